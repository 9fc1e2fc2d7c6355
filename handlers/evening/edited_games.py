"""Corrects the games of a message that was edited. An edit changes those games, and never their number."""

from dataclasses import replace

from handlers.core import Refusal, Reply, Request
from handlers.core.several_lines import about_line, entry_lines
from handlers.evening.correction_effects import ListChange
from handlers.evening.corrections import read_replacement, replace_deal
from handlers.evening.deals import ReadDeal
from handlers.evening.meant_entry import take_game_number
from handlers.lists.finding import meant_list
from handlers.lists.keypad import with_new_keypad
from handlers.refusals import explaining_errors
from handlers.wording.text import games, lines
from storage.stored_list import Record, StoredList

_BOOKING_COMMANDS = ("spiel", "nachtrag", "eingepasst")


async def correct_by_edit(request: Request, stored: StoredList, records: list[Record], answer_id: int | None) -> Reply:
    """`records` are what the message has booked, and `answer_id` is the bot's earlier answer to it."""
    typed_games = await _typed_games(request)
    with explaining_errors(after="\nGeändert habe ich nichts."):
        _check_games_match_records(request, typed_games, records)
        change = ListChange(stored, records[-1].position)
        bookings = await _replace_all(request, stored, records, typed_games)

    effects = change.effects(request)
    text = lines(*bookings, effects.text)
    if answer_id and await request.store.conversation.shows_keypad(request.incoming.chat_id, answer_id):
        reply = await with_new_keypad(request, stored, text)
        return replace(reply, buttons=[*effects.offers, *reply.buttons])
    return Reply(text, effects.offers)


async def _typed_games(request: Request) -> list[str]:
    """Returns the lines of the message, without the words that name a list, a table or a game's number."""
    command = request.invocation.command
    cursor = request.cursor()
    if command == "nachtrag" and not request.incoming.reply_to:
        await meant_list(request, cursor)
        take_game_number(cursor)
    cursor.table(anywhere=True)
    if command == "eingepasst":
        return entry_lines(f"eingepasst {cursor.rest()}")
    return entry_lines(cursor.rest())


def _check_games_match_records(request: Request, typed_games: list[str], records: list[Record]) -> None:
    if request.invocation.command not in _BOOKING_COMMANDS or not typed_games:
        raise Refusal("In der bearbeiteten Nachricht steht kein Spiel mehr. Streichen geht mit `/storno`.")
    if len(typed_games) != len(records):
        raise Refusal(
            f"In der Nachricht hattest du {games(len(records))}, jetzt zähle ich {len(typed_games)}."
            " Einfügen geht mit `/nachtrag`, Streichen mit `/storno`."
        )
    if all(record.struck for record in records):
        raise Refusal("Dieses Spiel ist gestrichen. Trag es mit `/spiel` neu ein.")


async def _replace_all(
    request: Request, stored: StoredList, records: list[Record], typed_games: list[str]
) -> list[str]:
    """Replaces each game that still stands with its line, and returns a text for each."""
    bookings = []
    for index, (record, typed) in enumerate(zip(records, typed_games, strict=True)):
        if record.struck:
            continue
        with about_line(index, typed_games):
            new = read_replacement(request, stored, record, typed, amends=False, line_index=index)
        # A line that was left alone must not undo a correction that its game got since.
        if len(typed_games) > 1 and new.deal in await stored.overruled(record):
            new = ReadDeal(stored.line_of(record).deal, new.reading)
        bookings.append(await replace_deal(request, stored, record, new))
    return bookings
