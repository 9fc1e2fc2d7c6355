"""/storno, /korrektur, /nachtrag, and edited bookings. Each says who changed what."""

from dataclasses import dataclass, replace
from html import escape

from handlers.core import Outcome, Refusal, Reply, Request, button
from handlers.core.actions import Restore
from handlers.core.command_calls import StrikeCashEntries
from handlers.core.several_lines import about_line, game_lines
from handlers.evening.cash_or_game import meant_cash_entries
from handlers.evening.correction_effects import Before
from handlers.evening.deals import DealReader
from handlers.lists.finding import IDLE_AFTER, check_done, is_idle, list_by_id, meant_list, title
from handlers.lists.keypad import with_new_keypad
from handlers.lists.message_entries import replied_origin, replied_to
from handlers.refusals import explaining_errors
from handlers.wording.game_words import assumptions
from handlers.wording.list_words import booking, entry_of
from handlers.wording.text import day, games, lines, listed
from skat.games import BarePoints, Passed
from skat.notation.cursor import Cursor
from skat.notation.game.verdict import Reading
from skat.notation.game.writing import write_game
from skat.notation.patterns import END, GAP, NO_GAP, any_of, either, in_order, many, maybe, spelled
from skat.notation.times.dates import DAY, WORD_ENDS
from skat.presets import taking_from
from skat.rules import LIST_FIELDS
from skat.sheet.entries import MOST_ENTRIES, Deal, PaperResult, Penalty, Total
from skat.sheet.scoresheet import Line
from storage.stored_list import Record, StoredList

_SAME_MISTAKE_WITHIN = 90
_STRIKABLE = (Deal, Penalty, PaperResult)
_UNDO = any_of("zurueck", "rueckgaengig")
_DIGITS = spelled(r"(\d{1,9})")
_GAME_NUMBER = in_order(
    maybe(either(in_order("nr", maybe(".")), "spiel|nummer|#")),
    _DIGITS,
    maybe(NO_GAP, either(". spiel", ".|:|,")),
    GAP,
)
_THE_LAST = in_order(maybe("das|den"), "letzte|letztes|letzten|letzter", WORD_ENDS)
_WHY_STRUCK = """
war ist das falsch verkehrt doppelt vertippt verklickt eingetragen gebucht ein fehler versehen leider sorry bitte
streichen loeschen weg raus , . !
"""
_STRIKE_TALK = many(any_of(*_WHY_STRUCK.split()))


@dataclass(frozen=True)
class _Meant:
    """A list, and on it the entry that was replied to or the number that was given, if any."""

    stored: StoredList
    record: Record | None = None
    number: int | None = None


def _summary(request: Request, line: Line) -> str:
    game = line.deal.game
    entry = entry_of(line, request.names)
    return entry if isinstance(game, Passed | BarePoints) else f"{entry} ({write_game(game, line.rules)})"


def _described(request: Request, stored: StoredList, record: Record) -> str:
    match record.entry:
        case Penalty(player, points):
            return f"die Strafe von {points} Punkten für {request.name(player)}"
        case PaperResult(player):
            return f"das Ergebnis von {request.name(player)}"
    line = stored.line_of(record)
    return f"Spiel {line.number}: {_summary(request, line)}"


def _label(request: Request, stored: StoredList, record: Record) -> str:
    entry = record.entry
    return (
        request.names[entry.player]
        if isinstance(entry, Penalty | PaperResult)
        else f"Spiel {stored.line_of(record).number}"
    )


def _take_number(cursor: Cursor) -> int | None:
    found = cursor.capture(_GAME_NUMBER)
    return int(found[0]) if found else None


def _numbered(stored: StoredList, number: int, most: int) -> int:
    if not 1 <= number <= most:
        count = games(len(stored.deals))
        raise Refusal(f"Ein Spiel {number} gibt es nicht: Die Liste hat {count}. Die Nummern zeigt `/liste`.")
    return number - 1


async def _meant_game(request: Request, cursor: Cursor, game_follows: bool) -> _Meant:
    replied = await replied_to(request, (Deal,) if game_follows else _STRIKABLE)
    if replied is None:
        stored = await meant_list(request, cursor)
        return _Meant(stored, number=_take_number(cursor))
    stored, records = replied
    if _begins_with_number(request, cursor, stored, game_follows):
        return _Meant(stored, number=_take_number(cursor))
    if cursor.copy().take(_UNDO, END):
        return _Meant(stored, next((each for each in records if each.struck), None))
    standing = {_label(request, stored, each): each for each in records if not each.struck}
    if not standing:
        raise Refusal("Das ist schon gestrichen. Soll es wieder auf die Liste: `/storno zurück`")
    if len(standing) == 1:
        return _Meant(stored, next(iter(standing.values())))
    return _Meant(stored, request.ask("game", "Welchen Eintrag meinst du?", dict([*standing.items()][-60:])))


def _begins_with_number(request: Request, cursor: Cursor, stored: StoredList, game_follows: bool) -> bool:
    """In a reply, "48" and "95 Augen" are the game and not its number."""
    trial = cursor.copy()
    number = _take_number(trial)
    if number is None or not request.incoming.text.lstrip().startswith("/"):
        return False
    return not game_follows or (not trial.done() and number <= len(stored.deals) + 1)


def _take_kinds(cursor: Cursor) -> tuple[type, ...]:
    """What "das letzte Spiel" or "Strafe" may strike."""
    is_last = cursor.take(_THE_LAST)
    if cursor.take("strafe"):
        return (Penalty,)
    if is_last and cursor.take("spiel"):
        return (Deal,)
    cursor.take("eintrag")
    return _STRIKABLE


def _confirm_last(request: Request, stored: StoredList, last: Record) -> None:
    """Asks where a /storno without a number may not mean the last entry."""
    what = _described(request, stored, last)
    is_past = is_idle(request, stored) or request.incoming.at - last.stamp.at >= IDLE_AFTER
    if is_past and not request.cursor(names=False).take(DAY.pattern, anywhere=True):
        question = f"Das ist die Liste vom {day(stored.day)}, der Abend ist vorbei. Soll ich dort {what} streichen?"
    elif request.incoming.reply_to:
        question = f"Diese Nachricht gehört zu keinem Spiel. Soll ich {what} streichen?"
    else:
        return
    request.confirm(f"strike {last.id}", question, "Ja, streichen")


async def strike(request: Request) -> Outcome:
    if cash := await meant_cash_entries(request):
        return StrikeCashEntries(cash[0].id, cash[-1].id)
    cursor = request.cursor(names=False)
    meant = await _meant_game(request, cursor, game_follows=False)
    stored = meant.stored
    if cursor.take(_UNDO, END):
        struck = await stored.last_strike()
        return await _restore(request, stored, meant.record or (struck[0] if struck else None))
    kinds = _take_kinds(cursor)
    cursor.take(_STRIKE_TALK)
    check_done(cursor, "`/storno`, `/storno 7` oder `/storno 18.12. 7`")
    if meant.record:
        return await _strike(request, stored, meant.record)
    if meant.number is None:
        record = _last_entry(stored, kinds)
        if not await _confirmed_after_other_strike(request, stored, record, None):
            _confirm_last(request, stored, record)
    else:
        record = stored.deals[_numbered(stored, meant.number, len(stored.deals))]
        await _confirmed_after_other_strike(request, stored, record, meant.number)
    return await _strike(request, stored, record)


async def _strike(request: Request, stored: StoredList, record: Record) -> Reply:
    what, before = _described(request, stored, record), Before(stored, record.position)
    await stored.strike(record, request.stamp)
    reply = before.told(request, f"<b>{escape(request.actor_name)} streicht</b> {what}.")
    *others, last_row = reply.buttons
    return replace(reply, buttons=[*others, [button("Rückgängig", Restore(stored.id, record.id)), *last_row]])


def _last_entry(stored: StoredList, kinds: tuple[type, ...]) -> Record:
    for record in reversed(stored.records):
        if isinstance(record.entry, kinds) and not record.struck:
            return record
    if stored.sheet.paper:
        raise Refusal("Ein Ergebnis vom Papier meldest du einfach neu: `/ergebnis Kurt 402 9 2`")
    if any(isinstance(entry, Total) for entry in stored.entries):
        raise Refusal("Diese Liste hat nur importierte Summen. Berichtige die Datei, und schick sie mit `/import` neu.")
    raise Refusal("Dafür finde ich keinen Eintrag. Was auf der Liste steht, zeigt `/liste`.")


async def _confirmed_after_other_strike(
    request: Request, stored: StoredList, record: Record, number: int | None
) -> bool:
    """Two people who see the same mistake must not strike two games. True if that was asked and confirmed."""
    struck = await stored.last_strike()
    if struck is None:
        return False
    gone, stamp = struck
    gone_number = 1 + sum(each.position < gone.position for each in stored.deals)
    booked_since = number is None and record.position > gone.position and record.stamp.at >= stamp.at
    recent = abs(request.incoming.at - stamp.at) <= _SAME_MISTAKE_WITHIN
    if recent and stamp.user_id != request.incoming.sender.id and number in (None, gone_number) and not booked_since:
        question = (
            f"{escape(stamp.name)} hat eben schon gestrichen. Soll auch noch {_described(request, stored, record)} weg?"
        )
        request.confirm(f"strike {record.id}", question, "Ja, auch streichen")
        return True
    return False


async def tap_restore(request: Request, tap: Restore) -> Reply:
    stored = await list_by_id(request, tap.list_id)
    return await _restore(request, stored, stored.record(tap.entry_id))


async def _restore(request: Request, stored: StoredList, record: Record | None) -> Reply:
    if record is None or not record.struck or not isinstance(record.entry, _STRIKABLE):
        raise Refusal("Es ist nichts gestrichen, was ich zurückholen könnte.")
    if isinstance(record.entry, Deal):
        _check_room(stored)
    elif isinstance(record.entry, PaperResult) and (stored.sheet.lines or record.entry.player in stored.sheet.paper):
        raise Refusal("Dafür ist inzwischen etwas anderes eingetragen. Neu melden geht mit `/ergebnis`.")
    before = Before(stored, record.position)
    await stored.restore(record, request.stamp)
    text = f"<b>{escape(request.actor_name)} holt</b> {_described(request, stored, record)} <b>zurück</b>."
    return before.told(request, text)


def _check_room(stored: StoredList) -> None:
    if stored.sheet.paper:
        raise Refusal(f"{title(stored)} schreibt auf Papier. Gemeldet wird mit `/ergebnis`.")
    if stored.sheet.series_complete or len(stored.records) > MOST_ENTRIES:
        raise Refusal(f"Die Liste ist mit {len(stored.deals)} Spielen voll. Streich erst eins: `/storno`")


async def correct(request: Request) -> Reply:
    if (origin := await replied_origin(request)) and await request.store.cash.made_by(origin):
        raise Refusal("Geld korrigierst du, indem du deine Nachricht bearbeitest oder mit `/storno` antwortest.")
    cursor = request.cursor()
    meant = await _meant_game(request, cursor, game_follows=True)
    stored = meant.stored
    says_last = cursor.take(_THE_LAST, "spiel", maybe(":|,"))
    if not cursor.rest():
        raise Refusal("Ich brauche die Nummer und das richtige Spiel: `/korrektur 3 Anna Herz mit 2`")
    if meant.number is not None:
        record = stored.deals[_numbered(stored, meant.number, len(stored.deals))]
    else:
        record = meant.record or _last_entry(stored, (Deal,))
        if not meant.record and not says_last:
            question = f"Da fehlt die Nummer. Meinst du {_described(request, stored, record)}?"
            request.confirm(f"last {record.id}", question, "Ja")
    deal, reading = _reread(request, stored, record, cursor.rest(), amends=True)
    return await correct_record(request, stored, record, deal, reading)


async def correct_record(request: Request, stored: StoredList, record: Record, deal: Deal, reading: Reading) -> Reply:
    """Puts a deal that is already read in the place of the record's, and says what follows from that."""
    before = Before(stored, record.position)
    text = await _replace(request, stored, record, deal, reading)
    return before.told(request, text)


def _reread(
    request: Request, stored: StoredList, record: Record, line: str, amends: bool, key: int = 0
) -> tuple[Deal, Reading]:
    reader = DealReader(request, stored.sheet_before(record.position), stored.table_number, key)
    return reader.read(line, stored.line_of(record).deal, amends)


async def _replace(request: Request, stored: StoredList, record: Record, deal: Deal, reading: Reading) -> str:
    old = stored.line_of(record)
    if deal == old.deal:
        return lines(booking(old, request.names), assumptions(reading), "Das stand schon so.")
    await stored.correct(record, deal, request.stamp)
    before = f"Korrigiert von {escape(request.actor_name)}, vorher: {_summary(request, old)}"
    return lines(booking(stored.line_of(record), request.names), assumptions(reading), before)


async def correct_by_edit(request: Request, stored: StoredList, records: list[Record], answer_id: int | None) -> Reply:
    """An edit changes the games that its message booked, and never their number."""
    cursor = request.cursor()
    if request.invocation.command == "nachtrag" and not request.incoming.reply_to:
        await meant_list(request, cursor)
        _take_number(cursor)
    cursor.table(anywhere=True)
    text = cursor.rest()
    typed = game_lines(f"eingepasst {text}" if request.invocation.command == "eingepasst" else text)
    with explaining_errors(after="\nGeändert habe ich nichts."):
        if request.invocation.command not in ("spiel", "nachtrag", "eingepasst") or not typed:
            raise Refusal("In der bearbeiteten Nachricht steht kein Spiel mehr. Streichen geht mit `/storno`.")
        if len(typed) != len(records):
            raise Refusal(
                f"In der Nachricht hattest du {games(len(records))}, jetzt zähle ich {len(typed)}."
                " Einfügen geht mit `/nachtrag`, Streichen mit `/storno`."
            )
        if all(record.struck for record in records):
            raise Refusal("Dieses Spiel ist gestrichen. Trag es mit `/spiel` neu ein.")
        texts, before = [], Before(stored, records[-1].position)
        for place, (record, line) in enumerate(zip(records, typed, strict=True)):
            if record.struck:
                continue
            with about_line(place, typed):
                deal, reading = _reread(request, stored, record, line, amends=False, key=place)
            # A line that was left alone must not undo a correction that its game got since.
            if len(typed) > 1 and deal in await stored.overruled(record):
                deal = stored.line_of(record).deal
            texts.append(await _replace(request, stored, record, deal, reading))
    reply = before.told(request, lines(*texts))
    *offers, _ = reply.buttons
    if answer_id and await request.store.conversation.shows_keypad(request.incoming.chat_id, answer_id):
        keyed = await with_new_keypad(request, stored, reply.text or "")
        return replace(keyed, buttons=[*offers, *keyed.buttons])
    return replace(reply, buttons=offers)


async def insert(request: Request) -> Reply:
    cursor = request.cursor()
    meant = await _meant_game(request, cursor, game_follows=True)
    stored = meant.stored
    line = cursor.rest()
    if not line or (meant.record is None and meant.number is None):
        raise Refusal(
            "Ich brauche die Nummer, die das Spiel bekommen soll, und das Spiel: `/nachtrag 3 Anna Herz mit 2`"
        )
    _check_room(stored)
    deals = stored.deals
    place = deals.index(meant.record) if meant.record else _numbered(stored, meant.number or 0, len(deals) + 1)
    latest = deals[place].position if place < len(deals) else stored.records[-1].position + 1
    if not stored.sheet_before(latest).table.seats:
        raise Refusal("Von dieser Liste kenne ich die Sitzordnung nicht. Nachtragen geht hier nicht.")
    position = _position(request, stored, deals[place - 1].position + 1, latest) if place else latest
    deal, reading = DealReader(request, stored.sheet_before(position), stored.table_number).read(line)
    before = Before(stored, position, inserting=True)
    line_added = stored.line_of(await stored.insert(position, deal, request.stamp))
    renumbered = "; die Spiele danach rutschen eins nach hinten" if place < len(deals) else ""
    credit = f"Nachgetragen von {escape(request.actor_name)}{renumbered}."
    return before.told(request, lines(booking(line_added, request.names), assumptions(reading), credit))


def _position(request: Request, stored: StoredList, earliest: int, latest: int) -> int:
    """Seats, rules or Bock may have changed between the two games around a forgotten one."""
    before, after = stored.sheet_before(earliest), stored.sheet_before(latest)
    changes = {
        "dem Wechsel am Tisch": before.table.seats != after.table.seats,
        "`/bock`": before.rounds != after.rounds,
        "der Regeländerung": taking_from(after.rules, LIST_FIELDS, before.rules) != after.rules,
    }
    if what := listed(name for name, changed in changes.items() if changed):
        return request.ask("when", f"War das Spiel vor oder nach {what}?", {"Vorher": earliest, "Danach": latest})
    return latest
