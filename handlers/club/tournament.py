"""/turnier: an evening at several tables under tournament rules."""

from datetime import date

from msgspec import Struct

from handlers.club import sign_up
from handlers.club.next_series import change_field
from handlers.core import Outcome, Reply, Request
from handlers.core.command_calls import EndEvening, ResumeEvening
from handlers.core.rights import Right
from handlers.lists.closing import check_may_be_replaced
from handlers.lists.evening_heading import Heading, day_of_opening, read_heading
from handlers.lists.finding import evening_at_tables
from handlers.lists.name_lists import typed_names
from handlers.lists.seating import BY_SEASON, enrol_groups, first_seating, written_groups
from handlers.lists.series import open_at_tables, seating_plan
from skat.notation.patterns import END, GAP, in_order, not_before, which_of

_ANNOUNCED = "announced"
_COMES_OR_GOES = in_order(which_of({"dazu": True, "weg": False}), GAP, not_before(END))


class _Announced(Struct, forbid_unknown_fields=True):
    """The date and name with which a sign-up was opened, kept for its draw."""

    day: date | None = None
    name: str | None = None


async def start_tournament(request: Request) -> Outcome:
    evening = await evening_at_tables(request)
    cursor = request.cursor(names=False)
    if cursor.take("ende", END):
        return EndEvening()
    if cursor.take("weiter", END):
        return ResumeEvening()
    if cursor.done():
        if evening:
            return seating_plan(request, evening)
        return await sign_up.show(request)
    if change := cursor.capture(_COMES_OR_GOES):
        [coming] = change
        if evening is None:
            return await sign_up.by_name(request, cursor.rest(), coming)
        request.demand(Right.DRAW_AND_END)
        return await change_field(request, typed_names(request, cursor.rest()), coming)
    request.demand(Right.DRAW_AND_END)
    check_may_be_replaced(evening)
    return await _open(request, read_heading(request))


async def _open(request: Request, heading: Heading) -> Reply:
    """Seats those who are named or have signed up. A heading alone opens the sign-up instead."""
    conversation = request.store.conversation
    cursor = request.cursor(heading.rest)
    by_season = cursor.take(BY_SEASON, anywhere=True)
    if cursor.done() and not by_season:
        await conversation.put_note(_ANNOUNCED, _Announced(heading.day, heading.name))
        return await sign_up.show(request)
    if cursor.take("auslosen", END) or cursor.done():
        heading = await _as_announced(request, heading)
        groups = [await sign_up.finish(request)]
    else:
        groups = enrol_groups(request, written_groups(request, cursor.rest()))
    day = day_of_opening(request, heading)
    seats = await first_seating(request, groups, day, by_season)
    await conversation.drop_note(_ANNOUNCED)
    return await open_at_tables(request, seats, day, heading.name, as_tournament=True)


async def _as_announced(request: Request, heading: Heading) -> Heading:
    """Fills in the date and name of the sign-up. A tournament drawn before its day takes place today."""
    announced = await request.store.conversation.note(_ANNOUNCED, _Announced) or _Announced()
    announced_day = announced.day or request.today
    day = heading.day or min(announced_day, request.today)
    return heading._replace(day=day, name=heading.name or announced.name)
