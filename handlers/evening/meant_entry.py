"""Finds the entry that /storno, /korrektur or /nachtrag means: by a reply, by its number, or as the last one."""

from dataclasses import dataclass

from handlers.core import Refusal, Request
from handlers.lists.finding import meant_list
from handlers.lists.message_entries import entries_replied_to
from handlers.wording.list_words import entry_of
from handlers.wording.text import games
from skat.games import BarePoints, Passed
from skat.notation.cursor import Cursor
from skat.notation.game.writing import write_game
from skat.notation.patterns import END, GAP, NO_GAP, any_of, either, in_order, maybe, spelled
from skat.notation.times.dates import WORD_ENDS
from skat.sheet.entries import Deal, PaperResult, Penalty, Total
from skat.sheet.scoresheet import Line
from storage.stored_list import Record, StoredList

STRIKABLE = (Deal, Penalty, PaperResult)
UNDO = any_of("zurueck", "rueckgaengig")
THE_LAST = in_order(maybe("das|den"), "letzte|letztes|letzten|letzter", WORD_ENDS)

_MOST_ENTRIES_OFFERED = 60
# Matches "7", "Nr. 7", "Spiel 7:" and "7. Spiel".
_GAME_NUMBER = in_order(
    maybe(either(in_order("nr", maybe(".")), "spiel|nummer|#")),
    spelled(r"(\d{1,9})"),
    maybe(NO_GAP, either(". spiel", ".|:|,")),
    GAP,
)


@dataclass(frozen=True)
class MeantEntry:
    """A list, and on it the entry that was replied to or the number that was given, if any."""

    stored: StoredList
    record: Record | None = None
    number: int | None = None


async def take_meant_entry(request: Request, cursor: Cursor, game_follows: bool) -> MeantEntry:
    """Takes the words that name a list and a game. With `game_follows`, the rest of the arguments is a game."""
    kinds = (Deal,) if game_follows else STRIKABLE
    replied = await entries_replied_to(request, kinds)
    if replied is None:
        stored = await meant_list(request, cursor)
        return MeantEntry(stored, number=take_game_number(cursor))

    stored, records = replied
    if _reply_begins_with_number(request, cursor, stored, game_follows):
        return MeantEntry(stored, number=take_game_number(cursor))
    if cursor.copy().take(UNDO, END):
        first_struck = next((record for record in records if record.struck), None)
        return MeantEntry(stored, first_struck)
    return MeantEntry(stored, _one_of_replied_entries(request, stored, records))


def take_game_number(cursor: Cursor) -> int | None:
    captured = cursor.capture(_GAME_NUMBER)
    return int(captured[0]) if captured else None


def _reply_begins_with_number(request: Request, cursor: Cursor, stored: StoredList, game_follows: bool) -> bool:
    """In a reply, "48" and "95 Augen" are the game and not its number."""
    after_number = cursor.copy()
    number = take_game_number(after_number)
    is_command = request.incoming.text.lstrip().startswith("/")
    if number is None or not is_command:
        return False
    if not game_follows:
        return True
    return not after_number.done() and number <= len(stored.deals) + 1


def _one_of_replied_entries(request: Request, stored: StoredList, records: list[Record]) -> Record:
    """Asks which entry is meant if the message has booked several that still stand."""
    standing = {_button_label(request, stored, record): record for record in records if not record.struck}
    if not standing:
        raise Refusal("Das ist schon gestrichen. Soll es wieder auf die Liste: `/storno zurück`")
    if len(standing) == 1:
        [record] = standing.values()
        return record
    options = dict(list(standing.items())[-_MOST_ENTRIES_OFFERED:])
    return request.ask("game", "Welchen Eintrag meinst du?", options)


def _button_label(request: Request, stored: StoredList, record: Record) -> str:
    if isinstance(record.entry, Penalty | PaperResult):
        return request.names[record.entry.player]
    return f"Spiel {stored.line_of(record).number}"


def check_game_number(stored: StoredList, number: int, highest: int) -> None:
    if not 1 <= number <= highest:
        count = games(len(stored.deals))
        raise Refusal(f"Ein Spiel {number} gibt es nicht: Die Liste hat {count}. Die Nummern zeigt `/liste`.")


def numbered_game(stored: StoredList, number: int) -> Record:
    check_game_number(stored, number, highest=len(stored.deals))
    return stored.deals[number - 1]


def last_entry(stored: StoredList, kinds: tuple[type, ...]) -> Record:
    for record in reversed(stored.records):
        if isinstance(record.entry, kinds) and not record.struck:
            return record
    if stored.sheet.paper:
        raise Refusal("Ein Ergebnis vom Papier meldest du einfach neu: `/ergebnis Kurt 402 9 2`")
    if any(isinstance(entry, Total) for entry in stored.entries):
        raise Refusal("Diese Liste hat nur importierte Summen. Berichtige die Datei, und schick sie mit `/import` neu.")
    raise Refusal("Dafür finde ich keinen Eintrag. Was auf der Liste steht, zeigt `/liste`.")


def describe_entry(request: Request, stored: StoredList, record: Record) -> str:
    """Names the entry as the object of a sentence, such as "die Strafe von 50 Punkten für Anna"."""
    match record.entry:
        case Penalty(player, points):
            return f"die Strafe von {points} Punkten für {request.name(player)}"
        case PaperResult(player):
            return f"das Ergebnis von {request.name(player)}"
    line = stored.line_of(record)
    return f"Spiel {line.number}: {describe_game(request, line)}"


def describe_game(request: Request, line: Line) -> str:
    game = line.deal.game
    entry = entry_of(line, request.names)
    if isinstance(game, Passed | BarePoints):
        return entry
    return f"{entry} ({write_game(game, line.rules)})"
