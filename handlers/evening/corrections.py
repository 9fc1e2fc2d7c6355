"""/storno, /korrektur, /nachtrag, and edited bookings. Each says who changed what."""

import re
from dataclasses import replace
from html import escape

from handlers.core.messages import Button, Buttons
from handlers.core.turn import Refusal, Turn, in_german
from handlers.evening.booking import SAME_GAME_WITHIN, about_line, game_lines
from handlers.evening.deals import DealReader
from handlers.evening.finding import is_finished, list_by_id, meant_list, replied_to, take_table, title
from handlers.evening.keypad import carries_keypad, say_with_keypad
from handlers.wording import text as words
from handlers.wording.games import assumptions
from handlers.wording.sheets import booking, entry_of, totals_line, whats_next
from skat.games import BarePoints, Passed
from skat.notation.reading import Reading
from skat.notation.text import folded
from skat.notation.writing import write_game
from skat.rules import LIST_FIELDS
from skat.sheet.entries import MOST_ENTRIES, Deal, PaperResult, Penalty
from skat.sheet.scoresheet import Line
from storage.stored_list import Record, StoredList

RESTORE = "restore"
_STRIKABLE = (Deal, Penalty, PaperResult)
_UNDO_WORDS = ("zurueck", "rueckgaengig")
_NUMBER = re.compile(r"(?:nr\.? ?|spiel |#)?(\d{1,9})[.:,]?(?:\s+|$)", re.IGNORECASE)


def _summary(turn: Turn, line: Line) -> str:
    game = line.deal.game
    says_more = not isinstance(game, Passed | BarePoints)
    return entry_of(line, turn.names) + f" ({write_game(game, line.rules)})" * says_more


def _described(turn: Turn, stored: StoredList, record: Record) -> str:
    match record.entry:
        case Penalty(player, points):
            return f"die Strafe von {points} Punkten für {turn.name(player)}"
        case PaperResult(player):
            return f"das Ergebnis von {turn.name(player)}"
    line = stored.line_of(record)
    return f"Spiel {line.number}: {_summary(turn, line)}"


def _label(turn: Turn, stored: StoredList, record: Record) -> str:
    entry = record.entry
    return (
        turn.names[entry.player]
        if isinstance(entry, Penalty | PaperResult)
        else f"Spiel {stored.line_of(record).number}"
    )


def _aftermath(turn: Turn, stored: StoredList) -> str:
    where = f"{title(stored)}: " if stored.closed or stored.table_number else ""
    totals = where + totals_line(stored.sheet, turn.names)
    return totals if stored.closed else words.lines(totals, whats_next(stored.sheet, turn.names))


def _dealer_button(stored: StoredList) -> list[Button]:
    table = f" Tisch {stored.table_number}" if stored.table_number else ""
    return [] if is_finished(stored) else [Button("Geber ändern", f"/geber{table}")]


def _take_number(text: str) -> tuple[int | None, str]:
    found = _NUMBER.match(text)
    return (int(found[1]), text[found.end() :].strip()) if found else (None, text)


def _numbered(stored: StoredList, number: int, most: int) -> int:
    if not 1 <= number <= most:
        count = words.games(len(stored.deals))
        raise Refusal(f"Ein Spiel {number} gibt es nicht: Die Liste hat {count}. Die Nummern zeigt /liste.")
    return number - 1


async def _meant_game(turn: Turn, needs_rest: bool) -> tuple[StoredList, Record | None, int | None, str]:
    """The list, the entry replied to or else the number given, and the rest of the text."""
    replied = await replied_to(turn, (Deal,) if needs_rest else _STRIKABLE)
    number, rest = _take_number(turn.args)
    if replied is None:
        stored, text = await meant_list(turn, turn.args)
        return stored, None, *_take_number(text)
    stored, records = replied
    if number is not None and (rest or not needs_rest):
        return stored, None, number, rest
    if folded(turn.args) in _UNDO_WORDS:
        return stored, next((each for each in records if each.struck), None), None, turn.args
    standing = {_label(turn, stored, each): each for each in records if not each.struck}
    if not standing:
        raise Refusal("Das ist schon gestrichen. Zurück holt es /storno zurück.")
    label = turn.ask("game", "Welchen Eintrag meinst du?", list(standing)[-60:]) if len(standing) > 1 else None
    return stored, standing[label or next(iter(standing))], None, turn.args


async def strike(turn: Turn) -> None:
    stored, record, number, rest = await _meant_game(turn, needs_rest=False)
    if folded(rest) in _UNDO_WORDS:
        struck = await stored.last_strike()
        await _restore(turn, stored, record or (struck[0] if struck else None))
        return
    if rest and folded(rest) != "strafe":
        raise Refusal(
            f"„{escape(rest[:40])}“ verstehe ich hier nicht. So geht es: /storno, /storno 7 oder /storno 18.12. 7"
        )
    if record is None:
        last = _last_entry(stored, (Penalty,) if rest else _STRIKABLE) if number is None else None
        record = last or stored.deals[_numbered(stored, number or 0, len(stored.deals))]
        await _check_not_struck_already(turn, stored, record, number)
        if last and turn.incoming.reply_to:
            question = f"Diese Nachricht gehört zu keinem Spiel. Soll ich {_described(turn, stored, last)} streichen?"
            turn.confirm(f"strike {last.id}", question, "Ja, streichen")
    what = _described(turn, stored, record)
    await stored.strike(record, turn.stamp)
    undo = Button("Zurückholen", f"{RESTORE} {stored.id} {record.id}")
    text = words.lines(f"<b>{escape(turn.actor_name)} streicht</b> {what}.", _aftermath(turn, stored))
    turn.say(text, [[undo, *_dealer_button(stored)]])


def _last_entry(stored: StoredList, kinds: tuple[type, ...]) -> Record:
    for record in reversed(stored.records):
        if isinstance(record.entry, kinds) and not record.struck:
            return record
    raise Refusal("Dafür finde ich keinen Eintrag. Was auf der Liste steht, zeigt /liste.")


async def _check_not_struck_already(turn: Turn, stored: StoredList, record: Record, number: int | None) -> None:
    """Two people who see the same mistake must not strike two games."""
    struck = await stored.last_strike()
    if struck is None:
        return
    gone, stamp = struck
    gone_number = 1 + sum(each.position < gone.position for each in stored.deals)
    booked_since = number is None and record.position > gone.position and record.stamp.at >= stamp.at
    recent = abs(turn.incoming.at - stamp.at) <= SAME_GAME_WITHIN
    if recent and stamp.user_id != turn.incoming.sender.id and number in (None, gone_number) and not booked_since:
        question = (
            f"{escape(stamp.name)} hat eben schon gestrichen. Soll auch noch {_described(turn, stored, record)} weg?"
        )
        turn.confirm(f"strike {record.id}", question, "Ja, auch streichen")


async def tap_restore(turn: Turn) -> None:
    found = re.fullmatch(r"(\d{1,18}) (\d{1,18})", turn.args)
    if not found:
        raise Refusal("Diese Taste ist überholt.")
    stored = await list_by_id(turn, int(found[1]))
    await _restore(turn, stored, stored.record(int(found[2])))


async def _restore(turn: Turn, stored: StoredList, record: Record | None) -> None:
    if record is None or not record.struck or not isinstance(record.entry, _STRIKABLE):
        raise Refusal("Da ist nichts Gestrichenes zurückzuholen.")
    if isinstance(record.entry, Deal):
        _check_room(stored)
    elif isinstance(record.entry, PaperResult) and (stored.sheet.lines or record.entry.player in stored.sheet.paper):
        raise Refusal("Dafür ist inzwischen etwas anderes eingetragen. Neu melden geht mit /ergebnis.")
    await stored.restore(record, turn.stamp)
    if turn.incoming.query_id:
        turn.rewrite = turn.incoming.message_id
    text = f"<b>{escape(turn.actor_name)} holt</b> {_described(turn, stored, record)} <b>zurück</b>."
    turn.say(words.lines(text, _aftermath(turn, stored)), _rows(_dealer_button(stored)))


def _check_room(stored: StoredList) -> None:
    if stored.sheet.paper:
        raise Refusal(f"{title(stored)} spielt auf Papier. Dafür gibt es /ergebnis.")
    if stored.sheet.series_complete or len(stored.records) > MOST_ENTRIES:
        raise Refusal(f"Die Liste ist mit {len(stored.deals)} Spielen voll. Streich erst eins: /storno")


def _rows(buttons: list[Button]) -> Buttons:
    return [buttons] if buttons else []


async def correct(turn: Turn) -> None:
    stored, record, number, line = await _meant_game(turn, needs_rest=True)
    if not line:
        raise Refusal("Ich brauche die Nummer und das richtige Spiel: /korrektur 3 Anna Herz mit 2")
    if record is None and number is None:
        record = _last_entry(stored, (Deal,))
        turn.confirm(f"last {record.id}", f"Da fehlt die Nummer. Meinst du {_described(turn, stored, record)}?", "Ja")
    record = record or stored.deals[_numbered(stored, number or 0, len(stored.deals))]
    deal, reading = _reread(turn, stored, record, line, amends=True)
    text = await _replace(turn, stored, record, deal, reading)
    turn.say(words.lines(text, _aftermath(turn, stored)), _rows(_dealer_button(stored)))


def _reread(
    turn: Turn, stored: StoredList, record: Record, line: str, amends: bool, key: int = 0
) -> tuple[Deal, Reading]:
    reader = DealReader(turn, stored.sheet_before(record.position), stored.table_number, key)
    return reader.read(line, stored.line_of(record).deal, amends)


async def _replace(turn: Turn, stored: StoredList, record: Record, deal: Deal, reading: Reading) -> str:
    old = stored.line_of(record)
    if deal == old.deal:
        return words.lines(booking(old, turn.names), assumptions(reading))
    await stored.correct(record, deal, turn.stamp)
    before = f"Korrigiert von {escape(turn.actor_name)}, vorher: {_summary(turn, old)}"
    return words.lines(booking(stored.line_of(record), turn.names), assumptions(reading), before)


async def correct_by_edit(turn: Turn, stored: StoredList, records: list[Record], answer_id: int | None) -> None:
    """An edit changes the games that its message booked, and never their number."""
    text = take_table(turn.args)[1]
    if turn.request.command == "nachtrag":
        text = turn.args if turn.incoming.reply_to else _take_number((await meant_list(turn, turn.args))[1])[1]
    lines = game_lines(f"eingepasst {text}" if turn.request.command == "eingepasst" else text)
    with in_german(after="\nGeändert habe ich nichts."):
        if turn.request.command not in ("spiel", "nachtrag", "eingepasst") or not lines:
            raise Refusal("In der bearbeiteten Nachricht steht kein Spiel mehr. Streichen geht mit /storno.")
        if len(lines) != len(records):
            raise Refusal(
                f"Diese Nachricht hat {words.games(len(records))} gebucht, jetzt stehen {len(lines)} darin."
                " Einfügen geht mit /nachtrag, Streichen mit /storno."
            )
        if all(record.struck for record in records):
            raise Refusal("Dieses Spiel ist gestrichen. Trag es mit /spiel neu ein.")
        texts = []
        for place, (record, line) in enumerate(zip(records, lines, strict=True)):
            if record.struck:
                continue
            with about_line(place, lines):
                deal, reading = _reread(turn, stored, record, line, amends=False, key=place)
            # A line that was left alone must not undo a correction that its game got since.
            if len(lines) > 1 and deal in await stored.overruled(record):
                deal = stored.line_of(record).deal
            texts.append(await _replace(turn, stored, record, deal, reading))
    text = words.lines(*texts, _aftermath(turn, stored))
    if turn.rewrite and answer_id:
        turn.say("Erledigt, ich habe die Buchung geändert.")  # in place of the question that the edit raised
    turn.rewrite = answer_id or turn.rewrite
    if await carries_keypad(turn, stored):
        await say_with_keypad(turn, stored, text)
    else:
        turn.say(text)


async def insert(turn: Turn) -> None:
    stored, record, number, line = await _meant_game(turn, needs_rest=True)
    if not line or (record is None and number is None):
        raise Refusal("Ich brauche die Nummer, die das Spiel bekommen soll, und das Spiel: /nachtrag 3 Anna Herz mit 2")
    _check_room(stored)
    deals = stored.deals
    place = deals.index(record) if record else _numbered(stored, number or 0, len(deals) + 1)
    latest = deals[place].position if place < len(deals) else stored.records[-1].position + 1
    if not stored.sheet_before(latest).table.seats:
        raise Refusal("Von dieser Liste kenne ich die Sitzordnung nicht. Nachtragen geht hier nicht.")
    position = _position(turn, stored, deals[place - 1].position + 1, latest) if place else latest
    deal, reading = DealReader(turn, stored.sheet_before(position), stored.table_number).read(line)
    added = await stored.insert(position, deal, turn.stamp)
    text = words.lines(
        booking(stored.line_of(added), turn.names),
        assumptions(reading),
        f"Nachgetragen von {escape(turn.actor_name)}"
        + ("; die Spiele danach rücken auf." if place < len(deals) else "."),
        _aftermath(turn, stored),
    )
    turn.say(text, _rows(_dealer_button(stored)))


def _position(turn: Turn, stored: StoredList, earliest: int, latest: int) -> int:
    """Seats, rules or Bock may have changed between the two games around a forgotten one."""
    before, after = stored.sheet_before(earliest), stored.sheet_before(latest)
    changes = {
        "dem Wechsel am Tisch": before.table.seats != after.table.seats,
        "/bock": before.rounds != after.rounds,
        "der Regeländerung": replace(before.rules, **{n: getattr(after.rules, n) for n in LIST_FIELDS}) != after.rules,
    }
    if what := words.listed(name for name, changed in changes.items() if changed):
        return (
            earliest
            if turn.ask("when", f"War das Spiel vor oder nach {what}?", ["Vorher", "Danach"]) == "Vorher"
            else latest
        )
    return latest
