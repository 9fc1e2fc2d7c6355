"""/turnier and /serie: drawing a tournament and its further series."""

import random
from collections.abc import Sequence
from html import escape

from msgspec import Struct

from handlers.club import sign_up
from handlers.club.ending import confirm_unfinished, resume
from handlers.core import Outcome, Refusal, Reply, Request
from handlers.core.calls import EndEvening, JoinNextDraw
from handlers.lists.enrolling import enrol
from handlers.lists.finding import evening_at_tables
from handlers.lists.name_lists import names_of_seating, typed_names
from handlers.lists.offices import check_director
from handlers.lists.opening import replace_open_list
from handlers.lists.series import begin_series, close_series, seating_plan
from handlers.lists.terms import opening_terms
from handlers.wording.evenings import words_for
from handlers.wording.sheets import named
from skat.evening import MOST_SERIES, Billing
from skat.notation.cursor import Cursor
from skat.notation.patterns import END, GAP, any_of, either, in_order, maybe, not_before, standing_for, which_of
from skat.sheet.entries import PlayerId
from skat.sheet.table import SMALLEST_TABLE, check_table_size
from skat.sheet.tournament import check_field_size, check_prizes, seat, tournament_rules
from storage.evenings import StoredEvening
from storage.lists import Place

Seats = list[tuple[PlayerId, ...]]
_NEXT_FIELD = "next field"
_BETWEEN_TABLES = any_of("/", "|")
_COMES_OR_GOES = in_order(which_of({"dazu": True, "weg": False}), GAP, not_before(END))
_BY_STANDING = either(
    standing_for(False, "los|losen|auslosen"),
    standing_for(True, either(in_order(maybe("nach"), "stand", maybe("setzen")), "setzen|gesetzt")),
)


class _FieldChanges(Struct, forbid_unknown_fields=True):
    """By name, whether somebody comes or goes with the next draw."""

    coming: dict[str, bool] = {}


def _drawn(players: Sequence[PlayerId]) -> Seats:
    return seat(random.sample(players, len(players)))


def _written_tables(request: Request, text: str) -> list[list[str]]:
    written = []
    for line in text.splitlines():
        cursor = request.cursor(line)
        while not cursor.done():
            cursor.table()
            written.append(names_of_seating(request, cursor.until(_BETWEEN_TABLES)))
            cursor.take(_BETWEEN_TABLES)
    return [names for names in written if names]


def _seating(request: Request, text: str) -> Seats:
    """As written if "/" or line breaks part the tables, else drawn."""
    written = _written_tables(request, text)
    is_parted = request.cursor(text).take(_BETWEEN_TABLES, anywhere=True)
    if not is_parted and (len(written) == 1 or any(len(names) < SMALLEST_TABLE for names in written)):
        names = names_of_seating(request, text)
        check_field_size(len(names))
        return _drawn(enrol(request, names))
    check_field_size(sum(map(len, written)))
    for names in written:
        check_table_size(names)
    players = iter(enrol(request, [name for names in written for name in names]))
    return [tuple(next(players) for _ in names) for names in written]


async def start_tournament(request: Request) -> Outcome:
    evening = await evening_at_tables(request)
    cursor = request.cursor(names=False)
    if cursor.take("ende", END):
        return EndEvening()
    if cursor.take("weiter", END):
        return await resume(request)
    if cursor.done():
        return seating_plan(request, evening) if evening else await sign_up.show(request)
    change = cursor.capture(_COMES_OR_GOES)
    if change and not evening:
        return await sign_up.by_name(request, cursor.rest(), coming=change[0])
    await check_director(request)
    if change:
        return await _change_field(request, typed_names(request, cursor.rest()), coming=change[0])
    if evening:
        raise Refusal(
            "Hier läuft schon ein Turnier. Die nächste Serie beginnt mit `/serie`, Schluss ist mit `/ende Turnier`."
        )
    seats = _drawn(await sign_up.take(request)) if cursor.take("auslosen", END) else _seating(request, request.args)
    terms = await opening_terms(request)
    check_prizes(sum(map(len, seats)), terms.rules)
    await request.store.conversation.drop_note(_NEXT_FIELD)
    closed = await replace_open_list(request, [player for each in seats for player in each])
    billing = Billing(request.today, None, terms.counts_for_season)
    evening_id = await request.store.evenings.create_for_several_tables(billing, request.incoming.thread_id)
    opened = await begin_series(request, Place(billing.day, evening_id, 1), seats, tournament_rules(terms.rules))
    return seating_plan(request, opened, closed)


async def join_next_draw(request: Request, call: JoinNextDraw) -> Reply:
    await check_director(request)
    return await _change_field(request, call.names, coming=True)


async def _field_changes(request: Request) -> _FieldChanges:
    return await request.store.conversation.note(_NEXT_FIELD, _FieldChanges) or _FieldChanges()


async def _change_field(request: Request, typed: Sequence[str], coming: bool) -> Reply:
    evening = await _running_evening(request)
    changes = await _field_changes(request)
    players = enrol(request, typed) if coming else [request.find_player(name) for name in typed]
    changes.coming |= {request.names[player]: coming for player in players}
    await request.store.conversation.put_note(_NEXT_FIELD, changes)
    verb = (
        f"{'spielen' if len(players) > 1 else 'spielt'} ab der nächsten Auslosung {'mit' if coming else 'nicht mehr'}"
    )
    command = "`/serie neu`" if all(stored.sheet.is_blank for stored in evening.tables) else "`/serie`"
    return Reply(f"{named(players, request.names)} {verb}: {command}")


async def _next_field(request: Request, evening: StoredEvening) -> list[PlayerId]:
    changes = (await _field_changes(request)).coming
    seated = [player for player in evening.seated if changes.get(request.names[player], True)]
    return list(dict.fromkeys([*seated, *enrol(request, [name for name, comes in changes.items() if comes])]))


def _by_standing(request: Request, cursor: Cursor, series: int) -> bool | None:
    """Whether the series is seated by the standings or drawn. None if its seats are written out."""
    if cursor.done():
        options = {"Neu auslosen": False, "Nach Stand setzen": True}
        return request.ask("seating", f"Wie soll ich Serie {series} setzen?", options)
    said = cursor.capture(_BY_STANDING, END)
    return said[0] if said else None


async def _running_evening(request: Request) -> StoredEvening:
    evening = await request.store.evenings.latest()
    if evening is None or not evening.at_several_tables:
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
    await check_director(request)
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
    field = await _next_field(request, evening)
    by_standing = False if anew and cursor.done() else _by_standing(request, cursor, series)
    if by_standing:
        best = [row.player for row in (await evening.whole()).standings if row.player in field]
        seats = seat(list(dict.fromkeys([*best, *field])))
    else:
        seats = _seating(request, cursor.rest()) if by_standing is None else _drawn(field)
    await request.store.conversation.drop_note(_NEXT_FIELD)
    await close_series(request, evening)
    if redraws:
        for stored in evening.tables:
            await request.store.lists.delete(stored)
    evening = await begin_series(request, Place(evening.billing.day, evening.id, series), seats, evening.rules)
    return seating_plan(request, evening, f"{escape(request.actor_name)} lost neu." if redraws else "")
