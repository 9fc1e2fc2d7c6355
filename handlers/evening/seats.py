"""People come and go, and take turns to deal: /dazu, /weg and /geber."""

from dataclasses import replace
from enum import Enum, auto
from itertools import permutations

from handlers.core import Outcome, Refusal, Reply, Request
from handlers.core.command_calls import JoinNextDraw
from handlers.core.rights import Right
from handlers.evening.correction_effects import undo_row
from handlers.lists.enrolling import enrol
from handlers.lists.finding import current_list, evening_at_tables, is_finished, title
from handlers.lists.keypad import with_new_keypad
from handlers.lists.name_lists import known_names, one_or_several, typed_names, without_talk
from handlers.lists.opening import list_to_write_on
from handlers.lists.series import split_table
from handlers.wording.list_words import named, rounds_line, whats_next
from handlers.wording.text import lines
from skat.auction import Seat
from skat.notation.cursor import Cursor
from skat.notation.patterns import END, GAP, either, in_order, maybe, not_before, which_of
from skat.sheet.entries import NextDealer, PlayerId, RuleChange
from skat.sheet.table import LARGEST_TABLE, SMALLEST_TABLE, playing
from skat.sheet.tournament_tables import check_field_size, rules_at_table, seat
from storage.evenings import StoredEvening
from storage.stored_list import StoredList


class _Place(Enum):
    BEHIND = auto()
    BEFORE = auto()
    INSTEAD = auto()
    BETWEEN = auto()


_PLACE_WORDS = {
    "hinter": _Place.BEHIND,
    "nach": _Place.BEHIND,
    "vor": _Place.BEFORE,
    "fuer": _Place.INSTEAD,
    "statt": _Place.INSTEAD,
    "zwischen": _Place.BETWEEN,
}
_SITS_DOWN = in_order(maybe(",|und"), either("sitzt", "setzt sich"))
_PLACE = in_order(maybe(_SITS_DOWN), GAP, which_of(_PLACE_WORDS), GAP, not_before(END))
_ASKS_WHO = in_order("wer", maybe("gibt"), END)


async def seated_player(request: Request, text: str, question: str) -> tuple[StoredList, PlayerId]:
    """The player whom the text names, and his list. Without a name, asks."""
    cursor = request.cursor(text)
    table = cursor.table(anywhere=True)
    name = without_talk(request, cursor.rest())
    evening = await evening_at_tables(request)
    player = request.find_player(name, evening.seated) if name and evening else None
    stored = await list_to_write_on(request, table, player)
    seats = stored.sheet.table.seats
    player = player or (request.find_player(name, seats) if name else request.ask_player("player", question, seats))
    if player not in seats:
        raise Refusal(f"{request.name(player)} sitzt nicht am Tisch, dort sitzen {named(seats, request.names)}.")
    return stored, player


async def _announce(request: Request, stored: StoredList, news: str) -> Reply:
    where = title(stored) if stored.table_number else "Am Tisch"
    seats = f"{where}: {named(stored.sheet.table.seats, request.names)}"
    return await with_new_keypad(
        request, stored, lines(f"<b>{news}</b>", seats, whats_next(stored.sheet, request.names))
    )


async def join(request: Request) -> Outcome:
    cursor = request.cursor()
    table = cursor.table(anywhere=True)
    name = cursor.until(_PLACE)
    [place] = cursor.capture(_PLACE) or [None]
    if not name:
        raise Refusal("Wer kommt dazu? So geht es: `/dazu Dieter` oder `/dazu Dieter hinter Anna`")
    if not place and not request.private_table and await _is_between_series(request):
        return JoinNextDraw(tuple(typed_names(request, name)))
    if place is _Place.BETWEEN:
        stored, neighbour = await _first_of_neighbours(request, cursor)
    elif place:
        stored, neighbour = await seated_player(request, cursor.rest(), "")
    else:
        stored = await list_to_write_on(request, table)
        neighbour = None
    newcomers = enrol(request, one_or_several(request, name))
    seats = list(stored.sheet.table.seats)
    evening = await request.store.evenings.of(stored)
    for player in newcomers:
        if own := evening.table_of(player):
            where = f"an {title(own)}" if own.table_number else "am Tisch"
            raise Refusal(
                f"{request.name(player)} sitzt schon {where}. Zum Umsetzen erst `/weg {request.name(player)}`"
            )
    seats = _seated_beside(seats, newcomers, place, neighbour) if place and neighbour else [*seats, *newcomers]
    if len(seats) > LARGEST_TABLE:
        return await _outgrow_table(request, evening, seats, newcomers)
    if stored.sheet.paper:
        raise Refusal(f"Für {title(stored)} sind schon Ergebnisse vom Papier gemeldet. Streich sie erst: `/storno`")
    await _lengthen_series(request, evening, stored, len(seats))
    record = await stored.append(request.store.players.seating(tuple(seats)), request.stamp)
    news = _have_joined(request, newcomers)
    gone = f", {request.name(neighbour)} ist weg" if neighbour and neighbour not in seats else ""
    reply = await _announce(request, stored, f"{news}{gone}.")
    return replace(reply, buttons=[undo_row(stored, record), *reply.buttons]) if gone else reply


def _have_joined(request: Request, newcomers: tuple[PlayerId, ...]) -> str:
    return f"{named(newcomers, request.names)} {'sind' if len(newcomers) > 1 else 'ist'} dabei"


async def _outgrow_table(
    request: Request, evening: StoredEvening, players: list[PlayerId], newcomers: tuple[PlayerId, ...]
) -> Reply:
    too_many = f"Mehr als {LARGEST_TABLE} passen nicht an den Tisch."
    if evening.at_several_tables:
        raise Refusal(f"{too_many} Nenn einen anderen, etwa „Tisch 2“, oder jemand geht erst: `/weg`")
    check_field_size(len(players))
    request.demand(Right.DRAW_AND_END)
    question = lines(
        f"{too_many} Soll ich euch auf mehrere Tische auslosen? Die Punkte bleiben stehen.",
        "Bock- und Ramschrunden, die noch laufen, enden damit." if rounds_line(evening.tables[0].sheet) else None,
    )
    request.confirm("split", question, f"Auf {len(seat(players))} Tische aufteilen")
    return await split_table(request, evening, players, f"<b>{_have_joined(request, newcomers)}.</b>")


async def _is_between_series(request: Request) -> bool:
    evening = await evening_at_tables(request)
    return evening is not None and all(map(is_finished, evening.tables))


def _seated_beside(
    seats: list[PlayerId], newcomers: tuple[PlayerId, ...], place: _Place, neighbour: PlayerId
) -> list[PlayerId]:
    at = seats.index(neighbour)
    earlier, later = seats[:at], seats[at + 1 :]
    if place is _Place.INSTEAD:
        return [*earlier, *newcomers, *later]
    if place is _Place.BEFORE:
        return [*earlier, *newcomers, neighbour, *later]
    return [*earlier, neighbour, *newcomers, *later]


async def _lengthen_series(request: Request, evening: StoredEvening, stored: StoredList, seats: int) -> None:
    """One of several tables that grows plays as many games as the others of its new size."""
    if evening.at_several_tables and seats > len(stored.sheet.table.seats):
        longest = max((each.sheet for each in evening.tables), key=lambda sheet: sheet.series_length)
        rules = replace(stored.sheet.rules, series=longest.rules.series)
        if (rules := rules_at_table(rules, seats, max(seats, len(longest.table.seats)))) != stored.sheet.rules:
            await stored.append(RuleChange(rules), request.stamp)


async def _first_of_neighbours(request: Request, cursor: Cursor) -> tuple[StoredList, PlayerId]:
    pair = [await seated_player(request, name, "") for name in known_names(request, cursor.rest())[:3]]
    for (stored, one), (_, other) in permutations(pair) if len(pair) == 2 else ():
        seats = stored.sheet.table.seats
        if seats[(seats.index(one) + 1) % len(seats)] == other:
            return stored, one
    raise Refusal("Dafür brauche ich zwei, die nebeneinander sitzen. Oder so: `/dazu Dieter hinter Anna`")


async def leave(request: Request) -> Reply:
    stored, player = await seated_player(request, request.args, "Wer geht?")
    seats, name = tuple(each for each in stored.sheet.table.seats if each != player), request.name(player)
    if len(seats) < SMALLEST_TABLE:
        raise Refusal(
            f"Ohne {name} seid ihr nur zu zweit. Springt jemand ein: `/dazu Dieter für {name}`. Sonst: `/ende`"
        )
    record = await stored.append(request.store.players.seating(seats), request.stamp)
    reply = await _announce(request, stored, f"{name} ist weg; die Punkte bleiben stehen.")
    return replace(reply, buttons=[undo_row(stored, record), *reply.buttons])


async def _show_dealer(request: Request, table: int | None) -> Reply:
    stored = await current_list(request, table)
    if stored is None:
        raise Refusal("Es ist keine Liste offen, also gibt niemand. So beginnt eine: `/abend Anna Bernd Clara`")
    sheet = stored.sheet
    if sheet.series_complete:
        return Reply(whats_next(sheet, request.names))
    if stored.closed:
        return Reply(f"{title(stored)} ist fertig.")
    dealer = sheet.table.dealer
    if dealer is None:
        return Reply(lines("Wer gibt, weiß ich nicht. Sag es mir mit `/geber`.", rounds_line(sheet)))
    players = playing(sheet.table.seats, dealer)
    seats = [f"{seat}: {request.name(player)}" for seat, player in zip(Seat, players, strict=False)]
    seats[0] += " (kommt raus)"
    rounds = rounds_line(sheet) or ("Gerade läuft keine Bockrunde." if sheet.rules.bock else "")
    return Reply(lines(f"<b>{request.name(dealer)} gibt.</b>", *seats, rounds))


async def set_dealer(request: Request) -> Reply:
    """`/geber wer` only asks."""
    cursor = request.cursor(request.args.rstrip("? "), names=False)
    table = cursor.table(anywhere=True)
    if cursor.take(_ASKS_WHO):
        return await _show_dealer(request, table)
    stored, player = await seated_player(request, request.args, "Wer gibt als Nächstes?")
    await stored.append(NextDealer(player), request.stamp)
    return await _announce(request, stored, "Geber geändert.")
