"""/turnier, /serie, and the end of a table or of the whole tournament."""

import random
import re
from collections.abc import Sequence
from html import escape

from handlers.club import sign_up
from handlers.club.desk import desk_link
from handlers.club.ranking import announce_finished_table, overall, progress, ranking
from handlers.core.messages import Button, Buttons, File, Kind
from handlers.core.turn import Refusal, Turn
from handlers.evening.finding import current_list, is_finished, shown_tournament, table_of, tables, take_table, title
from handlers.evening.lists import close, end_evening, enrol, replace_open_list, typed_names
from handlers.wording.rules import fee_words, rules_in_short
from handlers.wording.sheets import named
from handlers.wording.text import day, euros, lines, paragraphs, table
from skat.notation.text import folded
from skat.rules import HouseRules
from skat.sheet.entries import PlayerId, RuleChange, Seating
from skat.sheet.money import fees
from skat.sheet.standings import standings
from skat.sheet.table import check_table_size
from skat.sheet.tournament import check_field_size, seat, tournament_rules
from storage.stored_list import StoredList

Seats = list[tuple[PlayerId, ...]]
_DRAW, _BY_STANDING = "Neu auslosen", "Nach Stand setzen"
MOST_SERIES = 20


def _drawn(players: Sequence[PlayerId]) -> Seats:
    return seat(random.sample(players, len(players)))


def _seating(turn: Turn, text: str) -> Seats:
    """As written if "/" or line breaks part the tables, else drawn."""
    parts = [re.sub(r"^\s*tisch ?\d+:?", "", part, flags=re.IGNORECASE) for part in re.split(r"[/|\n]", text)]
    written = [names for part in parts if (names := typed_names(turn, part))]
    if not re.search("[/|]", text) and (len(written) == 1 or any(len(names) < 3 for names in written)):
        names = typed_names(turn, text)
        check_field_size(len(names))
        return _drawn(enrol(turn, names))
    check_field_size(sum(map(len, written)))
    for names in written:
        check_table_size(names)
    players = iter(enrol(turn, [name for names in written for name in names]))
    return [tuple(next(players) for _ in names) for names in written]


async def start_tournament(turn: Turn) -> None:
    among = await tables(turn)
    if folded(turn.args) == "ende":
        await _finish(turn, among)
    elif among and not turn.args:
        turn.say(*_seating_plan(turn, among))
    elif among:
        raise Refusal(
            "Hier läuft schon ein Turnier. Die nächste Serie beginnt mit /serie, Schluss ist mit /ende Turnier."
        )
    elif not turn.args:
        await sign_up.show(turn)
    elif change := re.fullmatch(r"(dazu|weg)\s+(.+)", turn.args, re.IGNORECASE | re.DOTALL):
        await sign_up.by_name(turn, change[2], coming=change[1].lower() == "dazu")
    else:
        seats = _drawn(await sign_up.take(turn)) if folded(turn.args) == "auslosen" else _seating(turn, turn.args)
        closed = await replace_open_list(turn, [player for each in seats for player in each])
        await _begin_series(turn, await turn.store.tournaments.create(), 1, seats, tournament_rules(turn.rules), closed)


async def _begin_series(turn: Turn, tournament: int, series: int, seats: Seats, rules: HouseRules, news: str) -> None:
    among = []
    for number, players in enumerate(seats, 1):
        stored = await turn.store.lists.create(turn.today, turn.incoming.at, tournament, series, number)
        await stored.append(RuleChange(rules), turn.stamp)
        await stored.append(Seating(players), turn.stamp)
        among.append(stored)
    text, buttons = _seating_plan(turn, among)
    turn.say(paragraphs(news, text), buttons)


def _seating_plan(turn: Turn, among: list[StoredList]) -> tuple[str, Buttons]:
    rules = among[0].sheet.rules
    introduction = (
        rules_in_short(rules) + " (abschalten: /hausregeln verlustgeld aus)" * bool(fee_words(rules)),
        "Spiele gehen mit /s an den Tisch des Alleinspielers, Papiertische melden mit /ergebnis."
        " Die Gruppe verträgt nur 20 Nachrichten pro Minute: Listenführer schreiben besser privat.",
    )
    text = paragraphs(
        lines(
            f"<b>Serie {among[0].series}</b> · der Erste gibt",
            *(f"{title(stored)}: {named(stored.sheet.table.seats, turn.names)}" for stored in among),
        ),
        *(introduction if among[0].series == 1 else ()),
    )
    buttons = [
        [
            Button(f"{title(stored)}: Tasten", f"/spiel {title(stored)}"),
            Button("privat führen", url=desk_link(turn, stored)),
        ]
        for stored in among
    ]
    return text, buttons


def _confirm_unfinished(turn: Turn, among: list[StoredList], yes: str) -> None:
    if playing := [stored for stored in among if not is_finished(stored)]:
        turn.confirm(
            "unfinished",
            f"Noch nicht fertig: {', '.join(map(progress, playing))}. Soll ich mit diesem Stand abschließen?",
            yes,
        )


async def _close_series(turn: Turn, among: list[StoredList]) -> None:
    for stored in among:
        await close(turn, stored)
        await turn.store.tournaments.close_desks(stored.id)


async def next_series(turn: Turn) -> None:
    among = await tables(turn)
    if not among:
        raise Refusal("Hier läuft kein Turnier. So beginnt eins: /turnier und dann sechs oder mehr Namen")
    tournament, series = among[0].tournament_id or 0, (among[0].series or 0) + 1
    if series > MOST_SERIES:
        raise Refusal(f"Ein Turnier hat höchstens {MOST_SERIES} Serien. Schließ es ab: /ende Turnier")
    _confirm_unfinished(turn, among, "Serie abschließen")
    field = [player for stored in among for player in stored.sheet.table.seats]
    ways = dict.fromkeys(["los", "losen", "auslosen", "neu", folded(_DRAW)], _DRAW)
    ways |= dict.fromkeys(["stand", "nach stand", "setzen", "gesetzt", folded(_BY_STANDING)], _BY_STANDING)
    question = f"Wie soll ich Serie {series} setzen?"
    way = ways.get(folded(turn.args)) if turn.args else turn.ask("seating", question, [_DRAW, _BY_STANDING])
    if way == _BY_STANDING:
        seats = seat([row.player for row in overall(await shown_tournament(turn)) if row.player in field])
    else:
        seats = _drawn(field) if way else _seating(turn, turn.args)
    await _close_series(turn, among)
    await _begin_series(turn, tournament, series, seats, among[0].sheet.rules, "")


async def end(turn: Turn) -> None:
    """/ende: the list of a round; in a tournament the sender's table, or everything."""
    among = await tables(turn)
    number, rest = take_table(turn.args)
    whole = folded(rest) in ("turnier", "alle", "alles")
    if not among and not whole:
        await end_evening(turn)
        return
    if rest and not whole:
        raise Refusal(f"„{escape(rest[:40])}“ verstehe ich hier nicht. So geht es: /ende Tisch 2 oder /ende Turnier")
    playing = [stored for stored in among if not is_finished(stored)]
    if number is None and not whole and playing and not turn.desk and not table_of(turn.own_player(), playing):
        options = {title(stored): stored.table_number for stored in playing}
        number = options.get(turn.ask("what", "Was soll ich beenden?", [*options, "Das ganze Turnier"]))
        whole = number is None
    if turn.desk and (whole or not playing):
        raise Refusal("Das ganze Turnier beendet ihr in der Gruppe: /ende Turnier")
    if whole or (number is None and not playing):
        await _finish(turn, among)
    elif stored := await current_list(turn, number):
        if is_finished(stored):
            raise Refusal(f"{title(stored)} ist schon fertig. Alles beendet /ende Turnier.")
        await close(turn, stored)
        await announce_finished_table(turn, stored, "")


async def _finish(turn: Turn, among: list[StoredList]) -> None:
    if not among:
        raise Refusal("Hier läuft kein Turnier. Eine einzelne Liste schließt /ende.")
    everything, names = await shown_tournament(turn), turn.names
    played = {stored.series for stored in everything if not stored.sheet.is_blank}
    lists = [stored for stored in everything if stored.series in played]
    if lists:
        _confirm_unfinished(turn, [stored for stored in among if stored in lists], "Turnier beenden")
    elif turn.incoming.kind is Kind.TAP:
        turn.confirm("discard", "In diesem Turnier wurde noch nichts gespielt. Soll ich es verwerfen?", "Verwerfen")
    owed = _fees(lists)
    poster = await turn.in_background(lambda: _poster(lists, dict(names), owed)) if lists else None
    await _close_series(turn, among)
    await turn.store.tournaments.close(among[0].tournament_id or 0)
    for stored in (stored for stored in everything if stored not in lists):
        await turn.store.lists.delete(stored)
    if poster is None:
        await turn.store.forget_unused_players({player for stored in everything for player in stored.sheet.players})
        turn.say("Im Turnier wurde nichts gespielt, ich habe es verworfen.")
        return
    rows = [[names[player], euros(cents)] for player, cents in owed.items() if cents]
    due = (
        lines(f"<b>Verlustgeld</b> · {fee_words(lists[-1].sheet.rules)}", table(rows), "Abhaken: /kasse")
        if rows
        else ""
    )
    turn.say(paragraphs(ranking(lists, names, heading="Endstand des Turniers"), due))
    turn.say("Zum Aushängen.", file=poster)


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
