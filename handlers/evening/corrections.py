"""/storno, /korrektur and /nachtrag: striking, replacing and inserting a game. Each says who changed what."""

from html import escape

from handlers.core import Outcome, Refusal, Reply, Request, button
from handlers.core.actions import Restore
from handlers.core.command_calls import StrikeCashEntries
from handlers.evening.cash_or_game import meant_cash_entries
from handlers.evening.correction_effects import ListChange, dealer_row
from handlers.evening.deals import DealReader, ReadDeal
from handlers.evening.meant_entry import (
    STRIKABLE,
    UNDO,
    MeantEntry,
    check_game_number,
    describe_entry,
    describe_game,
    last_entry,
    numbered_game,
    take_meant_entry,
)
from handlers.evening.strike_doubts import confirm_strike_if_doubtful
from handlers.lists.finding import check_done, list_by_id, title
from handlers.lists.message_entries import replied_origin
from handlers.wording.game_words import assumptions
from handlers.wording.list_words import booking
from handlers.wording.text import lines, listed
from skat.notation.cursor import Cursor
from skat.notation.patterns import END, any_of, in_order, many, maybe
from skat.notation.times.dates import WORD_ENDS
from skat.presets import with_fields_from
from skat.rules import LIST_FIELDS
from skat.sheet.entries import MOST_ENTRIES, Deal, PaperResult, Penalty
from storage.stored_list import Record, StoredList

_THE_LAST = in_order(maybe("das|den"), "letzte|letztes|letzten|letzter", WORD_ENDS)
# People explain a /storno, as in "/storno war doppelt, sorry". These words change nothing.
_EXCUSE_WORDS = """
war ist das falsch verkehrt doppelt vertippt verklickt eingetragen gebucht ein fehler versehen leider sorry bitte
streichen loeschen weg raus , . !
"""
_EXCUSE = many(any_of(*_EXCUSE_WORDS.split()))


async def strike(request: Request) -> Outcome:
    """/storno strikes an entry, and "/storno zurück" brings it back."""
    if cash_records := await meant_cash_entries(request):
        return StrikeCashEntries(first=cash_records[0].id, last=cash_records[-1].id)

    cursor = request.cursor(names=False)
    meant = await take_meant_entry(request, cursor, game_follows=False)
    stored = meant.stored
    if cursor.take(UNDO, END):
        return await _restore(request, stored, meant.record or await _struck_last(stored))

    kinds = _take_kinds_to_strike(cursor)
    cursor.take(_EXCUSE)
    check_done(cursor, "`/storno`, `/storno 7` oder `/storno 18.12. 7`")
    if meant.record:
        return await _strike(request, stored, meant.record)
    record = last_entry(stored, kinds) if meant.number is None else numbered_game(stored, meant.number)
    await confirm_strike_if_doubtful(request, stored, record, meant.number)
    return await _strike(request, stored, record)


def _take_kinds_to_strike(cursor: Cursor) -> tuple[type, ...]:
    """Takes words like "das letzte Spiel" or "Strafe", which narrow down the kinds of entry that may be struck."""
    says_last = cursor.take(_THE_LAST)
    if cursor.take("strafe"):
        return (Penalty,)
    if says_last and cursor.take("spiel"):
        return (Deal,)
    cursor.take("eintrag")
    return STRIKABLE


async def _strike(request: Request, stored: StoredList, record: Record) -> Reply:
    news = f"<b>{escape(request.actor_name)} streicht</b> {describe_entry(request, stored, record)}."
    change = ListChange(stored, record.position)
    await stored.strike(record, request.stamp)
    effects = change.effects(request)
    undo = button("Rückgängig", Restore(stored.id, record.id))
    return Reply(lines(news, effects.text), [*effects.offers, [undo, *dealer_row(stored)]])


async def _struck_last(stored: StoredList) -> Record | None:
    last_strike = await stored.last_strike()
    if last_strike is None:
        return None
    record, _ = last_strike
    return record


async def tap_restore(request: Request, tap: Restore) -> Reply:
    stored = await list_by_id(request, tap.list_id)
    return await _restore(request, stored, stored.record(tap.entry_id))


async def _restore(request: Request, stored: StoredList, record: Record | None) -> Reply:
    if record is None or not record.struck or not isinstance(record.entry, STRIKABLE):
        raise Refusal("Es ist nichts gestrichen, was ich zurückholen könnte.")
    if isinstance(record.entry, Deal):
        _check_room_for_a_game(stored)
    elif isinstance(record.entry, PaperResult):
        is_reported_anew = record.entry.player in stored.sheet.paper
        if is_reported_anew or stored.sheet.lines:
            raise Refusal("Dafür ist inzwischen etwas anderes eingetragen. Neu melden geht mit `/ergebnis`.")

    change = ListChange(stored, record.position)
    await stored.restore(record, request.stamp)
    news = f"<b>{escape(request.actor_name)} holt</b> {describe_entry(request, stored, record)} <b>zurück</b>."
    return change.reply(request, news)


def _check_room_for_a_game(stored: StoredList) -> None:
    if stored.sheet.paper:
        raise Refusal(f"{title(stored)} schreibt auf Papier. Gemeldet wird mit `/ergebnis`.")
    if stored.sheet.series_complete or len(stored.records) > MOST_ENTRIES:
        raise Refusal(f"Die Liste ist mit {len(stored.deals)} Spielen voll. Streich erst eins: `/storno`")


async def correct(request: Request) -> Reply:
    """/korrektur replaces a game, as in "/korrektur 3 Anna Herz mit 2"."""
    origin = await replied_origin(request)
    if origin and await request.store.cash.made_by(origin):
        raise Refusal("Geld korrigierst du, indem du deine Nachricht bearbeitest oder mit `/storno` antwortest.")

    cursor = request.cursor()
    meant = await take_meant_entry(request, cursor, game_follows=True)
    says_last = cursor.take(_THE_LAST, "spiel", maybe(":|,"))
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


async def insert_forgotten_game(request: Request) -> Reply:
    """/nachtrag puts a forgotten game in its place, as in "/nachtrag 3 Anna Herz mit 2"."""
    cursor = request.cursor()
    meant = await take_meant_entry(request, cursor, game_follows=True)
    stored = meant.stored
    typed = cursor.rest()
    names_a_place = meant.record is not None or meant.number is not None
    if not typed or not names_a_place:
        raise Refusal(
            "Ich brauche die Nummer, die das Spiel bekommen soll, und das Spiel: `/nachtrag 3 Anna Herz mit 2`"
        )
    _check_room_for_a_game(stored)
    index = _index_among_games(meant)
    has_later_games = index < len(stored.deals)
    position = _position_among_entries(request, stored, index)
    new = DealReader(request, stored.sheet_before(position), stored.table_number).read(typed)

    change = ListChange(stored, position, inserting=True)
    record = await stored.insert(position, new.deal, request.stamp)
    renumbered = "; die Spiele danach rutschen eins nach hinten" if has_later_games else ""
    credit = f"Nachgetragen von {escape(request.actor_name)}{renumbered}."
    news = lines(booking(stored.line_of(record), request.names), assumptions(new.reading), credit)
    return change.reply(request, news)


def _index_among_games(meant: MeantEntry) -> int:
    """A forgotten game takes the place of the game that is meant, or comes right after the last one."""
    deals = meant.stored.deals
    if meant.record:
        return deals.index(meant.record)
    number = meant.number or 0
    check_game_number(meant.stored, number, highest=len(deals) + 1)
    return number - 1


def _position_among_entries(request: Request, stored: StoredList, index: int) -> int:
    """Asks for the position if seats, rules or Bock changed between the two games around the forgotten one."""
    deals = stored.deals
    latest = deals[index].position if index < len(deals) else stored.records[-1].position + 1
    after = stored.sheet_before(latest)
    if not after.table.seats:
        raise Refusal("Von dieser Liste kenne ich die Sitzordnung nicht. Nachtragen geht hier nicht.")
    if index == 0:
        return latest

    earliest = deals[index - 1].position + 1
    before = stored.sheet_before(earliest)
    changes = []
    if before.table.seats != after.table.seats:
        changes.append("dem Wechsel am Tisch")
    if before.rounds != after.rounds:
        changes.append("`/bock`")
    # Rules that hold for the whole list make no difference to the position.
    if with_fields_from(after.rules, LIST_FIELDS, before.rules) != after.rules:
        changes.append("der Regeländerung")
    if not changes:
        return latest
    question = f"War das Spiel vor oder nach {listed(changes)}?"
    return request.ask("when", question, {"Vorher": earliest, "Danach": latest})
