"""/turnier and /serie: drawing a tournament and its further series."""

import random
from collections.abc import Sequence
from html import escape

from msgspec import Struct

from handlers.club import sign_up
from handlers.club.desk import desk_link
from handlers.club.ending import close_series, confirm_unfinished, finish, resume
from handlers.club.prize_money import prize_money_words
from handlers.core import Button, Outcome, Refusal, Reply, Request, Run, button
from handlers.core.calls import EndTournament, JoinNextDraw
from handlers.lists.enrolling import enrol, names_of_seating, typed_names
from handlers.lists.finding import shown_tournament, tables, title
from handlers.lists.offices import check_director
from handlers.lists.opening import replace_open_list
from handlers.lists.results import overall
from handlers.wording.house_rules import fee_words, rules_in_short
from handlers.wording.sheets import named
from handlers.wording.text import lines, paragraphs
from skat.notation.cursor import Cursor
from skat.notation.patterns import END, GAP, any_of, either, in_order, maybe, not_before, standing_for, which_of
from skat.rules import HouseRules
from skat.sheet.entries import PlayerId, RuleChange, Seating
from skat.sheet.table import SMALLEST_TABLE, check_table_size
from skat.sheet.tournament import check_field_size, check_prizes, rules_at_table, seat, tournament_rules
from storage.stored_list import StoredList

Seats = list[tuple[PlayerId, ...]]
MOST_SERIES = 20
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
    among = await tables(request)
    cursor = request.cursor(names=False)
    if cursor.take("ende", END):
        return EndTournament()
    if cursor.take("weiter", END):
        await check_director(request)
        return await resume(request)
    if cursor.done():
        return _seating_plan(request, among) if among else await sign_up.show(request)
    change = cursor.capture(_COMES_OR_GOES)
    if change and not among:
        return await sign_up.by_name(request, cursor.rest(), coming=change[0])
    await check_director(request)
    if change:
        return await _change_field(request, among, typed_names(request, cursor.rest()), coming=change[0])
    if among:
        raise Refusal(
            "Hier läuft schon ein Turnier. Die nächste Serie beginnt mit `/serie`, Schluss ist mit `/ende Turnier`."
        )
    seats = _drawn(await sign_up.take(request)) if cursor.take("auslosen", END) else _seating(request, request.args)
    check_prizes(sum(map(len, seats)), request.rules)
    await request.store.conversation.drop_note(_NEXT_FIELD)
    closed = await replace_open_list(request, [player for each in seats for player in each])
    tournament = await request.store.tournaments.create(request.incoming.thread_id)
    return await _begin_series(request, tournament, 1, seats, tournament_rules(request.rules), closed)


async def end_tournament(request: Request, _: EndTournament) -> Outcome:
    await check_director(request)
    return await finish(request, await tables(request))


async def join_next_draw(request: Request, call: JoinNextDraw) -> Reply:
    await check_director(request)
    return await _change_field(request, await tables(request), call.names, coming=True)


async def _begin_series(
    request: Request, tournament: int, series: int, seats: Seats, rules: HouseRules, news: str
) -> Reply:
    among = []
    for number, players in enumerate(seats, 1):
        stored = await request.store.lists.create(request.today, request.incoming.at, (tournament, series, number))
        await stored.append(RuleChange(rules_at_table(rules, len(players), max(map(len, seats)))), request.stamp)
        await stored.append(Seating(players), request.stamp)
        among.append(stored)
    return _seating_plan(request, among, news)


def _seating_plan(request: Request, among: list[StoredList], news: str = "") -> Reply:
    rules = among[0].sheet.rules
    costs = [f"{name} aus" for name, is_on in (("einsatz", rules.stake), ("verlustgeld", fee_words(rules))) if is_on]
    introduction = (
        rules_in_short(rules) + (f" (abschalten: `/hausregeln {', '.join(costs)}`)" if costs else ""),
        prize_money_words(sum(len(stored.sheet.table.seats) for stored in among), rules),
        "Spiele gehen mit `/s` an den Tisch des Alleinspielers, Papiertische melden mit `/ergebnis`."
        " Die Gruppe verträgt nur 20 Nachrichten pro Minute: Listenführer schreiben besser privat.",
    )
    text = paragraphs(
        news,
        lines(
            f"<b>Serie {among[0].series}</b> · der Erste gibt",
            *(f"{title(stored)}: {named(stored.sheet.table.seats, request.names)}" for stored in among),
        ),
        *(introduction if among[0].series == 1 else ()),
    )
    buttons = [
        [
            button(f"{title(stored)}: Tasten", Run("spiel", title(stored))),
            Button("privat führen", url=desk_link(request, stored)),
        ]
        for stored in among
    ]
    return Reply(text, buttons, lasting=True)


async def _field_changes(request: Request) -> _FieldChanges:
    return await request.store.conversation.note(_NEXT_FIELD, _FieldChanges) or _FieldChanges()


async def _change_field(request: Request, among: list[StoredList], typed: Sequence[str], coming: bool) -> Reply:
    changes = await _field_changes(request)
    players = enrol(request, typed) if coming else [request.find_player(name) for name in typed]
    changes.coming |= {request.names[player]: coming for player in players}
    await request.store.conversation.put_note(_NEXT_FIELD, changes)
    verb = (
        f"{'spielen' if len(players) > 1 else 'spielt'} ab der nächsten Auslosung {'mit' if coming else 'nicht mehr'}"
    )
    command = "`/serie neu`" if all(stored.sheet.is_blank for stored in among) else "`/serie`"
    return Reply(f"{named(players, request.names)} {verb}: {command}")


async def _next_field(request: Request, among: list[StoredList]) -> list[PlayerId]:
    changes = (await _field_changes(request)).coming
    seated = [p for stored in among for p in stored.sheet.table.seats if changes.get(request.names[p], True)]
    return list(dict.fromkeys([*seated, *enrol(request, [name for name, comes in changes.items() if comes])]))


def _by_standing(request: Request, cursor: Cursor, series: int) -> bool | None:
    """Whether the series is seated by the standings or drawn. None if its seats are written out."""
    if cursor.done():
        options = {"Neu auslosen": False, "Nach Stand setzen": True}
        return request.ask("seating", f"Wie soll ich Serie {series} setzen?", options)
    said = cursor.capture(_BY_STANDING, END)
    return said[0] if said else None


async def next_series(request: Request) -> Reply:
    """While nothing is booked in a series, "neu" draws that one again."""
    among = await tables(request)
    if not among:
        raise Refusal(
            "Das Turnier ist beendet. Wieder öffnen: `/turnier weiter`"
            if await shown_tournament(request)
            else "Hier läuft kein Turnier. So beginnt eins: `/turnier` und dann sechs oder mehr Namen"
        )
    await check_director(request)
    cursor = request.cursor(names=False)
    anew = cursor.take("neu", GAP)
    redraws = anew and all(stored.sheet.is_blank for stored in among)
    tournament, series = among[0].tournament_id or 0, (among[0].series or 0) + (not redraws)
    if series > MOST_SERIES:
        raise Refusal(f"Ein Turnier hat höchstens {MOST_SERIES} Serien. Schließ es ab: `/ende Turnier`")
    if not redraws:
        too_late = "Neu losen lässt sich diese Serie nicht mehr, es ist schon etwas gebucht." if anew else ""
        confirm_unfinished(request, among, "Serie abschließen", too_late)
    field = await _next_field(request, among)
    by_standing = False if anew and cursor.done() else _by_standing(request, cursor, series)
    if by_standing:
        best = [row.player for row in overall(await shown_tournament(request)) if row.player in field]
        seats = seat(list(dict.fromkeys([*best, *field])))
    else:
        seats = _seating(request, cursor.rest()) if by_standing is None else _drawn(field)
    await request.store.conversation.drop_note(_NEXT_FIELD)
    await close_series(request, among)
    for stored in among if redraws else ():
        await request.store.lists.delete(stored)
    rules = max(among, key=lambda each: each.sheet.series_length).sheet.rules
    news = f"{escape(request.actor_name)} lost neu." if redraws else ""
    return await _begin_series(request, tournament, series, seats, rules, news)
