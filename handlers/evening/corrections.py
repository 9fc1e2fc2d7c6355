"""/korrektur replaces a game, and says who changed what."""

from html import escape

from handlers.core import Refusal, Reply, Request
from handlers.evening.correction_effects import ListChange
from handlers.evening.deals import DealReader, ReadDeal
from handlers.evening.meant_entry import (
    THE_LAST,
    MeantEntry,
    describe_entry,
    describe_game,
    last_entry,
    numbered_game,
    take_meant_entry,
)
from handlers.lists.message_entries import replied_origin
from handlers.wording.game_words import assumptions
from handlers.wording.list_words import booking
from handlers.wording.text import lines
from skat.notation.patterns import maybe
from skat.sheet.entries import Deal
from storage.stored_list import Record, StoredList


async def correct(request: Request) -> Reply:
    """/korrektur replaces a game, as in "/korrektur 3 Anna Herz mit 2"."""
    origin = await replied_origin(request)
    if origin and await request.store.cash.made_by(origin):
        raise Refusal("Geld korrigierst du, indem du deine Nachricht bearbeitest oder mit `/storno` antwortest.")

    cursor = request.cursor()
    meant = await take_meant_entry(request, cursor, game_follows=True)
    says_last = cursor.take(THE_LAST, "spiel", maybe(":|,"))
    typed = cursor.rest()
    if not typed:
        raise Refusal("Ich brauche die Nummer und das richtige Spiel: `/korrektur 3 Anna Herz mit 2`")
    record = _record_to_correct(request, meant, says_last)
    new = read_replacement(request, meant.stored, record, typed, amends=True)
    return await correct_record(request, meant.stored, record, new)


def _record_to_correct(request: Request, meant: MeantEntry, says_last: bool) -> Record:
    if meant.number is not None:
        return numbered_game(meant.stored, meant.number)
    if meant.record:
        return meant.record
    last = last_entry(meant.stored, (Deal,))
    if not says_last:
        question = f"Da fehlt die Nummer. Meinst du {describe_entry(request, meant.stored, last)}?"
        request.confirm(f"last {last.id}", question, "Ja")
    return last


def read_replacement(
    request: Request, stored: StoredList, record: Record, typed: str, amends: bool, line_index: int = 0
) -> ReadDeal:
    """Reads the line at the record's place in the list, with the seats and rules that held there."""
    reader = DealReader(request, stored.sheet_before(record.position), stored.table_number, line_index)
    return reader.read(typed, replacing=stored.line_of(record).deal, amends=amends)


async def correct_record(request: Request, stored: StoredList, record: Record, new: ReadDeal) -> Reply:
    """Replaces the record's deal, and answers with all that follows from that."""
    change = ListChange(stored, record.position)
    news = await replace_deal(request, stored, record, new)
    return change.reply(request, news)


async def replace_deal(request: Request, stored: StoredList, record: Record, new: ReadDeal) -> str:
    """Replaces the record's deal, and returns the text that shows the new game and the old one."""
    old = stored.line_of(record)
    if new.deal == old.deal:
        return lines(booking(old, request.names), assumptions(new.reading), "Das stand schon so.")
    await stored.correct(record, new.deal, request.stamp)
    credit = f"Korrigiert von {escape(request.actor_name)}, vorher: {describe_game(request, old)}"
    return lines(booking(stored.line_of(record), request.names), assumptions(new.reading), credit)
