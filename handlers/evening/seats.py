"""People come and go, and take turns to deal: /dazu, /weg and /geber."""

from dataclasses import replace
from enum import Enum, auto
from itertools import permutations

from handlers.core import Outcome, Refusal, Reply, Request
from handlers.core.command_calls import JoinNextDraw
from handlers.core.rights import Right
from handlers.evening.seated_players import SeatedPlayer, seated_player
from handlers.evening.undo_button import undo_row
from handlers.lists.enrolling import enrol
from handlers.lists.finding import current_list, evening_at_tables, is_finished, title
from handlers.lists.keypad import with_new_keypad
from handlers.lists.name_lists import known_names, one_or_several, typed_names
from handlers.lists.series import split_table
from handlers.lists.waiting_games import offers_for_newcomers
from handlers.lists.writable_list import list_to_write_on
from handlers.wording.list_words import named, rounds_line, whats_next
from handlers.wording.text import lines
from skat.auction import Seat
from skat.notation.cursor import Cursor
from skat.notation.patterns import END, GAP, either, in_order, maybe, not_before, which_of
from skat.sheet.entries import NextDealer, PlayerId, RuleChange
from skat.sheet.table import LARGEST_TABLE, SMALLEST_TABLE, playing
from skat.sheet.tournament_tables import check_field_size, rules_at_table, split_into_tables
from storage.evenings import StoredEvening
from storage.stored_list import Record, StoredList


class _Place(Enum):
    """Where a newcomer sits, seen from the neighbour that the command names."""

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
# Matches the words between the names in "Dieter hinter Anna" or "Dieter, sitzt vor Anna".
_PLACE = in_order(maybe(_SITS_DOWN), GAP, which_of(_PLACE_WORDS), GAP, not_before(END))
_ASKS_WHO = in_order("wer", maybe("gibt"), END)


async def _announce(request: Request, stored: StoredList, news: str) -> Reply:
    """Answers with the news, the players at the table, and a new keypad."""
    table_name = title(stored) if stored.table_number else "Am Tisch"
    text = lines(
        f"<b>{news}</b>",
        f"{table_name}: {named(stored.sheet.table.seats, request.names)}",
        whats_next(stored.sheet, request.names),
    )
    return await with_new_keypad(request, stored, text)


async def _announce_with_undo(request: Request, stored: StoredList, news: str, seating: Record) -> Reply:
    reply = await _announce(request, stored, news)
    return replace(reply, buttons=[undo_row(stored, seating), *reply.buttons])


async def join(request: Request) -> Outcome:
    """/dazu seats newcomers: at the end, or as in "/dazu Dieter hinter Anna" and "/dazu Dieter für Anna"."""
    cursor = request.cursor()
    table = cursor.table(anywhere=True)
    typed = cursor.until(_PLACE)
    [place] = cursor.capture(_PLACE) or [None]
    if not typed:
        await _confirm_sender_joins(request)
        typed = "ich"
    if not place and not request.private_table and await _is_between_series(request):
        return JoinNextDraw(tuple(typed_names(request, typed)))

    neighbour = None
    if place is _Place.BETWEEN:
        stored, neighbour = await _first_of_neighbours(request, cursor)
    elif place:
        stored, neighbour = await seated_player(request, cursor.rest())
    else:
        stored = await list_to_write_on(request, table)
    newcomers = enrol(request, one_or_several(request, typed))
    evening = await request.store.evenings.of(stored)
    _check_not_seated_yet(request, evening, newcomers)

    seats = _seats_with(stored.sheet.table.seats, newcomers, place, neighbour)
    if len(seats) > LARGEST_TABLE:
        return await _split_into_tables(request, evening, seats, newcomers)
    if stored.sheet.paper:
        raise Refusal(f"Für {title(stored)} sind schon Ergebnisse vom Papier gemeldet. Streich sie erst: `/storno`")
    await _lengthen_series(request, evening, stored, len(seats))
    record = await stored.append(request.store.players.seating(tuple(seats)), request.stamp)

    news = _joining_news(request, newcomers)
    if neighbour and neighbour not in seats:
        reply = await _announce_with_undo(request, stored, f"{news}, {request.name(neighbour)} ist weg.", record)
    else:
        reply = await _announce(request, stored, f"{news}.")
    offers = await offers_for_newcomers(request, newcomers)
    return replace(reply, buttons=[*offers, *reply.buttons])


async def _confirm_sender_joins(request: Request) -> None:
    """Without a name, /dazu may mean its sender, unless he is playing already."""
    text = "Wer kommt dazu? So geht es: `/dazu Dieter` oder `/dazu Dieter hinter Anna`"
    sender = request.incoming.sender
    player = request.own_player
    evening = await request.store.evenings.current()
    if evening is None or sender.anonymous or evening.table_of(player):
        raise Refusal(text)
    name = request.names[player] if player else sender.name
    request.confirm("sender joins", text, f"{name} dazu")


def _check_not_seated_yet(request: Request, evening: StoredEvening, newcomers: tuple[PlayerId, ...]) -> None:
    for player in newcomers:
        if own_table := evening.table_of(player):
            name = request.name(player)
            where = f"an {title(own_table)}" if own_table.table_number else "am Tisch"
            raise Refusal(f"{name} sitzt schon {where}. Zum Umsetzen erst `/weg {name}`")


def _joining_news(request: Request, newcomers: tuple[PlayerId, ...]) -> str:
    verb = "sind" if len(newcomers) > 1 else "ist"
    return f"{named(newcomers, request.names)} {verb} dabei"


async def _split_into_tables(
    request: Request, evening: StoredEvening, players: list[PlayerId], newcomers: tuple[PlayerId, ...]
) -> Reply:
    """Offers to draw several tables when the evening's only table gets too large."""
    too_many = f"Mehr als {LARGEST_TABLE} passen nicht an den Tisch."
    if evening.at_several_tables:
        raise Refusal(f"{too_many} Nenn einen anderen, etwa „Tisch 2“, oder jemand geht erst: `/weg`")
    check_field_size(len(players))
    request.demand(Right.DRAW_AND_END)
    has_running_rounds = bool(rounds_line(evening.tables[0].sheet))
    question = lines(
        f"{too_many} Soll ich euch auf mehrere Tische auslosen? Die Punkte bleiben stehen.",
        "Bock- und Ramschrunden, die noch laufen, enden damit." if has_running_rounds else None,
    )
    table_count = len(split_into_tables(players))
    request.confirm("split", question, f"Auf {table_count} Tische aufteilen")
    return await split_table(request, evening, players, f"<b>{_joining_news(request, newcomers)}.</b>")


async def _is_between_series(request: Request) -> bool:
    evening = await evening_at_tables(request)
    return evening is not None and all(map(is_finished, evening.tables))


def _seats_with(
    seats: tuple[PlayerId, ...], newcomers: tuple[PlayerId, ...], place: _Place | None, neighbour: PlayerId | None
) -> list[PlayerId]:
    if neighbour is None:
        return [*seats, *newcomers]
    index = seats.index(neighbour)
    earlier = seats[:index]
    later = seats[index + 1 :]
    if place is _Place.INSTEAD:
        return [*earlier, *newcomers, *later]
    if place is _Place.BEFORE:
        return [*earlier, *newcomers, neighbour, *later]
    return [*earlier, neighbour, *newcomers, *later]


async def _lengthen_series(request: Request, evening: StoredEvening, stored: StoredList, new_size: int) -> None:
    """Lengthens the series of a table that grows, to that of the evening's other tables of its new size."""
    grows = new_size > len(stored.sheet.table.seats)
    if not evening.at_several_tables or not grows:
        return
    longest = max((table.sheet for table in evening.tables), key=lambda sheet: sheet.series_length)
    most_seats = max(new_size, len(longest.table.seats))
    with_longest_series = replace(stored.sheet.rules, series=longest.rules.series)
    rules = rules_at_table(with_longest_series, new_size, most_seats)
    if rules != stored.sheet.rules:
        await stored.append(RuleChange(rules), request.stamp)


async def _first_of_neighbours(request: Request, cursor: Cursor) -> SeatedPlayer:
    """For "zwischen Anna und Bernd", returns the one of the two behind whom the other sits."""
    names = known_names(request, cursor.rest())[:3]  # A third name is enough to see that there are too many.
    neighbours = [await seated_player(request, name) for name in names]
    if len(neighbours) == 2:
        for first, second in permutations(neighbours):
            seats = first.stored.sheet.table.seats
            next_seat = (seats.index(first.player) + 1) % len(seats)
            if seats[next_seat] == second.player:
                return first
    raise Refusal("Dafür brauche ich zwei, die nebeneinander sitzen. Oder so: `/dazu Dieter hinter Anna`")


async def leave(request: Request) -> Reply:
    stored, player = await seated_player(request, request.args, "Wer geht?")
    name = request.name(player)
    seats = tuple(other for other in stored.sheet.table.seats if other != player)
    if len(seats) < SMALLEST_TABLE:
        raise Refusal(
            f"Ohne {name} seid ihr nur zu zweit. Springt jemand ein: `/dazu Dieter für {name}`. Sonst: `/ende`"
        )
    record = await stored.append(request.store.players.seating(seats), request.stamp)
    return await _announce_with_undo(request, stored, f"{name} ist weg; die Punkte bleiben stehen.", record)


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
    rounds = rounds_line(sheet)
    if not rounds and sheet.rules.bock:
        rounds = "Gerade läuft keine Bockrunde."
    return Reply(lines(f"<b>{request.name(dealer)} gibt.</b>", *seats, rounds))


async def set_dealer(request: Request) -> Reply:
    """/geber names the next dealer. "/geber wer" only shows who it is."""
    cursor = request.cursor(request.args.rstrip("? "), names=False)
    table = cursor.table(anywhere=True)
    if cursor.take(_ASKS_WHO):
        return await _show_dealer(request, table)
    stored, player = await seated_player(request, request.args, "Wer gibt als Nächstes?")
    await stored.append(NextDealer(player), request.stamp)
    return await _announce(request, stored, "Geber geändert.")
