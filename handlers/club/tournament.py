"""/turnier and /serie: a tournament from its draw to its final table."""

import random
import re
from collections.abc import Sequence

from handlers.club import sign_up
from handlers.club.desk import desk_link
from handlers.core import Button, File, Outcome, Refusal, Reply, Request, Run, button
from handlers.core.incoming import IncomingKind
from handlers.lists.enrolling import enrol, typed_names
from handlers.lists.finding import is_finished, shown_tournament, tables, title
from handlers.lists.opening import close, replace_open_list
from handlers.lists.results import overall, progress, ranking
from handlers.wording.house_rules import fee_words, rules_in_short
from handlers.wording.sheets import named
from handlers.wording.text import day, euros, lines, paragraphs, table
from skat.notation.text import folded
from skat.rules import HouseRules
from skat.sheet.entries import PlayerId, RuleChange, Seating
from skat.sheet.money import fees
from skat.sheet.standings import standings
from skat.sheet.table import check_table_size
from skat.sheet.tournament import check_field_size, rules_at_table, seat, tournament_rules
from storage.stored_list import StoredList

Seats = list[tuple[PlayerId, ...]]
MOST_SERIES = 20


def _drawn(players: Sequence[PlayerId]) -> Seats:
    return seat(random.sample(players, len(players)))


def _seating(request: Request, text: str) -> Seats:
    """As written if "/" or line breaks part the tables, else drawn."""
    parts = [re.sub(r"^\s*tisch ?\d+:?", "", part, flags=re.IGNORECASE) for part in re.split(r"[/|\n]", text)]
    written = [names for part in parts if (names := typed_names(request, part))]
    if not re.search("[/|]", text) and (len(written) == 1 or any(len(names) < 3 for names in written)):
        names = typed_names(request, text)
        check_field_size(len(names))
        return _drawn(enrol(request, names))
    check_field_size(sum(map(len, written)))
    for names in written:
        check_table_size(names)
    players = iter(enrol(request, [name for names in written for name in names]))
    return [tuple(next(players) for _ in names) for names in written]


async def start_tournament(request: Request) -> Outcome:
    among, args = await tables(request), request.args
    if folded(args) == "ende":
        return await _finish(request, among)
    if not args:
        return _seating_plan(request, among) if among else await sign_up.show(request)
    if among:
        raise Refusal(
            "Hier läuft schon ein Turnier. Die nächste Serie beginnt mit `/serie`, Schluss ist mit `/ende Turnier`."
        )
    if change := re.fullmatch(r"(dazu|weg)\s+(.+)", args, re.IGNORECASE | re.DOTALL):
        return await sign_up.by_name(request, change[2], coming=change[1].lower() == "dazu")
    seats = _drawn(await sign_up.take(request)) if folded(args) == "auslosen" else _seating(request, args)
    closed = await replace_open_list(request, [player for each in seats for player in each])
    tournament = await request.store.tournaments.create(request.incoming.thread_id)
    return await _begin_series(request, tournament, 1, seats, tournament_rules(request.rules), closed)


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
    introduction = (
        rules_in_short(rules) + (" (abschalten: `/hausregeln verlustgeld aus`)" if fee_words(rules) else ""),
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


def _confirm_unfinished(request: Request, among: list[StoredList], yes: str) -> None:
    if playing := [stored for stored in among if not is_finished(stored)]:
        request.confirm(
            "unfinished",
            f"Noch nicht fertig: {', '.join(map(progress, playing))}. Soll ich mit diesem Stand abschließen?",
            yes,
        )


async def _close_series(request: Request, among: list[StoredList]) -> None:
    for stored in among:
        await close(request, stored)
        await request.store.tournaments.close_desks(stored.id)


async def next_series(request: Request) -> Reply:
    among = await tables(request)
    if not among:
        raise Refusal("Hier läuft kein Turnier. So beginnt eins: `/turnier` und dann sechs oder mehr Namen")
    tournament, series = among[0].tournament_id or 0, (among[0].series or 0) + 1
    if series > MOST_SERIES:
        raise Refusal(f"Ein Turnier hat höchstens {MOST_SERIES} Serien. Schließ es ab: `/ende Turnier`")
    _confirm_unfinished(request, among, "Serie abschließen")
    field = [player for stored in among for player in stored.sheet.table.seats]
    ways = dict.fromkeys(["los", "losen", "auslosen", "neu", "neu auslosen"], False)
    ways |= dict.fromkeys(["stand", "nach stand", "setzen", "gesetzt", "nach stand setzen"], True)
    question, options = f"Wie soll ich Serie {series} setzen?", {"Neu auslosen": False, "Nach Stand setzen": True}
    by_standing = ways.get(folded(request.args)) if request.args else request.ask("seating", question, options)
    if by_standing:
        seats = seat([row.player for row in overall(await shown_tournament(request)) if row.player in field])
    else:
        seats = _seating(request, request.args) if by_standing is None else _drawn(field)
    await _close_series(request, among)
    return await _begin_series(
        request, tournament, series, seats, max(among, key=lambda each: each.sheet.series_length).sheet.rules, ""
    )


async def _finish(request: Request, among: list[StoredList]) -> Outcome:
    if not among:
        raise Refusal("Hier läuft kein Turnier. Eine einzelne Liste schließt `/ende`.")
    everything, names = await shown_tournament(request), request.names
    played = {stored.series for stored in everything if not stored.sheet.is_blank}
    lists = [stored for stored in everything if stored.series in played]
    if lists:
        _confirm_unfinished(request, [stored for stored in among if stored in lists], "Turnier beenden")
    elif request.incoming.kind is IncomingKind.TAP:
        request.confirm("discard", "In diesem Turnier wurde noch nichts gespielt. Soll ich es verwerfen?", "Verwerfen")
    owed = _fees(lists)
    poster = await request.in_background(lambda: _poster(lists, dict(names), owed)) if lists else None
    await _close_series(request, among)
    await request.store.tournaments.close(among[0].tournament_id or 0)
    for stored in (stored for stored in everything if stored not in lists):
        await request.store.lists.delete(stored)
    if poster is None:
        await request.store.forget_unused_players({player for stored in everything for player in stored.sheet.players})
        return Reply("Im Turnier wurde nichts gespielt, ich habe es verworfen.")
    rows = [[names[player], euros(cents)] for player, cents in owed.items() if cents]
    due = (
        lines(f"<b>Verlustgeld</b> · {fee_words(lists[-1].sheet.rules)}", table(rows), "Abhaken: `/kasse`")
        if rows
        else ""
    )
    final = paragraphs(ranking(lists, names, heading="Endstand des Turniers"), due)
    return [Reply(final), Reply("Zum Aushängen.", file=poster)]


def _fees(lists: list[StoredList]) -> dict[PlayerId, int]:
    owed = dict.fromkeys((row.player for row in overall(lists)), 0)
    for stored in lists:
        for row in standings(stored.sheet):
            owed[row.player] += fees(row.lost, stored.sheet.rules)
    return owed


def _poster(lists: list[StoredList], names: dict[PlayerId, str], owed: dict[PlayerId, int]) -> File:
    from handlers.files.pdf import tournament_poster

    series = [[stored.sheet for stored in lists if stored.series == n] for n in sorted({s.series or 0 for s in lists})]
    content = tournament_poster(f"Skatturnier am {day(lists[0].day)}", series, names, owed)
    return File(f"turnier-{lists[0].day}.pdf", content)
