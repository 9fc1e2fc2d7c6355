"""/serie: the further series of an evening at several tables, and who comes or goes with them."""

from collections.abc import Sequence
from html import escape

from msgspec import Struct

from handlers.club.ending import confirm_unfinished
from handlers.core import Refusal, Reply, Request
from handlers.core.command_calls import JoinNextDraw
from handlers.lists.enrolling import enrol
from handlers.lists.finding import has_lain_idle
from handlers.lists.opening import close_series
from handlers.lists.seating import BY_SEASON, drawn, enrol_groups, season_ranking, seated_by_rank, written_groups
from handlers.lists.series import NEXT_FIELD, begin_series, seating_plan
from handlers.wording.evening_words import words_for
from handlers.wording.list_words import named
from skat.evening import MOST_SERIES, Seats
from skat.notation.cursor import Cursor
from skat.notation.patterns import END, GAP, either, in_order, maybe, standing_for
from skat.sheet.entries import PlayerId
from storage.evenings import StoredEvening
from storage.lists import Place

_BY_STANDING = either(
    standing_for(False, "los|losen|auslosen"),
    standing_for(True, either(in_order(maybe("nach"), "stand", maybe("setzen")), "setzen|gesetzt")),
)


class _FieldChanges(Struct, forbid_unknown_fields=True):
    """By name, whether somebody comes or goes with the next draw."""

    coming: dict[str, bool] = {}


async def join_next_draw(request: Request, call: JoinNextDraw) -> Reply:
    return await change_field(request, call.names, coming=True)


async def _field_changes(request: Request) -> _FieldChanges:
    return await request.store.conversation.note(NEXT_FIELD, _FieldChanges) or _FieldChanges()


async def change_field(request: Request, typed: Sequence[str], coming: bool) -> Reply:
    evening = await _running_evening(request)
    changes = await _field_changes(request)
    players = enrol(request, typed) if coming else [request.find_player(name) for name in typed]
    changes.coming |= {request.names[player]: coming for player in players}
    await request.store.conversation.put_note(NEXT_FIELD, changes)
    verb = (
        f"{'spielen' if len(players) > 1 else 'spielt'} ab der nächsten Auslosung {'mit' if coming else 'nicht mehr'}"
    )
    command = "`/serie neu`" if all(stored.sheet.is_blank for stored in evening.tables) else "`/serie`"
    return Reply(f"{named(players, request.names)} {verb}: {command}")


async def _next_field(request: Request, evening: StoredEvening) -> list[PlayerId]:
    changes = (await _field_changes(request)).coming
    seated = [player for player in evening.seated if changes.get(request.names[player], True)]
    return list(dict.fromkeys([*seated, *enrol(request, [name for name, comes in changes.items() if comes])]))


async def _seating(request: Request, evening: StoredEvening, cursor: Cursor, series: int, anew: bool) -> list[Seats]:
    """Drawn, by standing, by the season's table, or as written."""
    so_far = await evening.whole()
    earlier_tables = so_far.seatings_before(series)
    field = await _next_field(request, evening)
    if cursor.take(BY_SEASON, END):
        return seated_by_rank(field, await season_ranking(request, evening.billing.day))
    by_standing = False if anew and cursor.done() else _by_standing(request, cursor, series)
    if by_standing:
        return seated_by_rank(field, [row.player for row in so_far.standings])
    if by_standing is not None:
        return drawn(field, earlier_tables)
    groups = enrol_groups(request, written_groups(request, cursor.rest()))
    return groups if len(groups) > 1 else drawn(groups[0], earlier_tables)


def _by_standing(request: Request, cursor: Cursor, series: int) -> bool | None:
    """Whether the series is seated by the standings or drawn. None if its seats are written out."""
    if cursor.done():
        options = {"Neu auslosen": False, "Nach Stand setzen": True}
        return request.ask("seating", f"Wie soll ich Serie {series} setzen?", options)
    said = cursor.capture(_BY_STANDING, END)
    return said[0] if said else None


async def _running_evening(request: Request) -> StoredEvening:
    evening = await request.store.evenings.last_at_tables()
    if evening is None:
        raise Refusal(
            "Hier läuft kein Turnier und kein Abend an mehreren Tischen."
            " Beides beginnt mit sechs oder mehr Namen hinter `/turnier` oder `/abend`."
        )
    if evening.is_over:
        words = words_for(evening.rules)
        raise Refusal(f"{words.at_start} ist beendet. Wieder öffnen: `/{words.command} weiter`")
    return evening


async def next_series(request: Request) -> Reply:
    """While nothing is booked in a series, "neu" draws that one again."""
    evening = await _running_evening(request)
    cursor = request.cursor(names=False)
    anew = cursor.take("neu", GAP)
    redraws = anew and all(stored.sheet.is_blank for stored in evening.tables)
    series = evening.series if redraws else evening.series + 1
    if series > MOST_SERIES:
        words = words_for(evening.rules)
        raise Refusal(f"{words.at_start} hat höchstens {MOST_SERIES} Serien. Abschließen: {words.how_to_end}")
    if not redraws:
        too_late = "Neu losen lässt sich diese Serie nicht mehr, es ist schon etwas gebucht." if anew else ""
        confirm_unfinished(request, evening, "Serie abschließen", too_late)
    seats = await _seating(request, evening, cursor, series, anew)
    is_another_day = not redraws and has_lain_idle(request, evening)
    day = request.today if is_another_day else evening.tables[0].day
    await request.store.conversation.drop_note(NEXT_FIELD)
    await close_series(request, evening)
    if redraws:
        for stored in evening.tables:
            await request.store.lists.delete(stored)
    evening = await begin_series(request, Place(day, evening.id, series), seats, evening.rules)
    news = f"{escape(request.actor_name)} setzt die Tische neu." if redraws else ""
    return seating_plan(request, evening, news)
