"""The user has the last word: after "Stimmt nicht" he chooses how else to read the table, and gets a new preview.

A tap runs the command again with one more answer, so each run retraces the previews that were rejected before.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum
from functools import partial
from typing import NamedTuple, TypeVar

from handlers.importing.confirmation import TemplateWanted
from handlers.importing.draft import Ask, ImportDraft
from handlers.importing.file_reading import open_file, read_opened
from handlers.refusals import Question, Refusal
from handlers.wording.text import lines, listed, number, paragraphs, plain, quoted, shortened
from sheets.all_sheets import AS_IT_IS, Wishes
from sheets.reading import Sheet
from sheets.template import is_template
from sheets.workbook import MOST_COLUMNS
from skat.rules import HouseRules

T = TypeVar("T")
_MOST_READINGS_OFFERED = 4
_MOST_COLUMNS_OFFERED = 90  # Telegram allows a hundred buttons
_TOTALS_ON_A_BUTTON = 2
_NAME_ON_A_BUTTON = 12
_WHICH_COLUMN = "Welche Spalte soll ich weglassen?"
_NO_OTHER_WAY = "Anders kann ich diese Tabelle nicht lesen. Willst du eure Punkte in meine Vorlage eintragen?"


class _Remedy(Enum):
    """What the user can do about a rejected preview, besides choosing another reading."""

    WITHOUT_COLUMN = "Eine Spalte weglassen"
    ANEW = "Noch mal von vorn"
    TEMPLATE = "Leere Vorlage schicken"
    BACK = "Zurück zur Vorschau"


class _Attempt(NamedTuple):
    """What one preview shows, and how it came about."""

    draft: ImportDraft
    readings: list[ImportDraft]  # all that the table has under these wishes, the likeliest first
    wishes: Wishes


def settled_draft(
    content: bytes, rules: HouseRules, today: date, ask: Ask, is_rejected: Callable[[int], bool]
) -> ImportDraft:
    """Returns the first reading whose preview was not rejected.

    `is_rejected` takes a preview's number, counted from 0.
    """
    file = _OpenFile(open_file(content), rules, today, ask)
    attempt = file.read(AS_IT_IS)
    previews = 0
    while is_rejected(previews):
        attempt = _next_attempt(file, attempt, previews)
        previews += 1
    attempt.draft.notes += _notes_on_wishes(attempt.wishes)
    return attempt.draft


@dataclass
class _OpenFile:
    """An opened file, which can be read again and again under different wishes."""

    sheets: list[Sheet]
    rules: HouseRules
    today: date
    ask: Ask
    fresh_starts: int = 0
    was_asked: bool = False

    def read(self, wishes: Wishes) -> _Attempt:
        return self._read(wishes, partial(self._ask_about_table, wishes))

    def read_anew(self) -> _Attempt:
        self.fresh_starts += 1
        return self.read(AS_IT_IS)

    def trial(self, wishes: Wishes) -> _Attempt | None:
        """Returns what the wishes would lead to, without a question to the user, or None if that is unreadable."""
        try:
            return self._read(wishes, _first_option)
        except Refusal:
            return None

    def can_be_turned(self) -> bool:
        return all(len(sheet.rows) <= MOST_COLUMNS and not is_template(sheet) for sheet in self.sheets)

    def _read(self, wishes: Wishes, ask: Ask) -> _Attempt:
        draft = read_opened(self.sheets, self.rules, self.today, ask, wishes)
        return _Attempt(draft, [draft, *draft.runners_up], wishes)

    def _ask_about_table(self, wishes: Wishes, key: str, text: str, options: Mapping[str, T]) -> T:
        """Asks a question of the sheet reader. Its answer lapses when the user starts anew or turns the table."""
        self.was_asked = True
        return self.ask(f"{key} {self.fresh_starts} {wishes.turned}", text, options)


def _first_option(key: str, text: str, options: Mapping[str, T]) -> T:
    return next(iter(options.values()))


def _next_attempt(file: _OpenFile, attempt: _Attempt, previews: int) -> _Attempt:
    """Asks what to do about the rejected attempt. `previews` were shown before it, and keep the questions apart."""
    others = [reading for reading in attempt.readings if reading is not attempt.draft][:_MOST_READINGS_OFFERED]
    options: dict[str, _Attempt | _Remedy] = {}
    for position, reading in enumerate(others, 1):
        options[f"{position}: {_leading_totals(reading)}"] = attempt._replace(draft=reading)
    turning = _option_to_turn(file, attempt)
    options |= turning
    options |= {remedy.value: remedy for remedy in _remedies(file, attempt)}
    can_be_read_otherwise = list(options.values()) != [_Remedy.TEMPLATE, _Remedy.BACK]
    question = _question_what_else(others, can_turn=bool(turning)) if can_be_read_otherwise else _NO_OTHER_WAY

    match file.ask(f"objection {previews}", question, options):
        case _Attempt() as other:
            return other
        case _Remedy.WITHOUT_COLUMN:
            return _ask_which_column_to_drop(file, attempt, previews)
        case _Remedy.ANEW:
            return file.read_anew()
        case _Remedy.TEMPLATE:
            raise TemplateWanted("Eine leere Tabelle zum Ausfüllen gibt dir `/import vorlage` im Chat.")
    return attempt


def _option_to_turn(file: _OpenFile, attempt: _Attempt) -> dict[str, _Attempt]:
    """Turning is offered only where it gives other totals."""
    if not file.can_be_turned():
        return {}
    wishes = Wishes(turned=not attempt.wishes.turned)
    turned = file.trial(wishes)
    if turned is None or _totals(turned.draft) == _totals(attempt.draft):
        return {}
    return {f"Drehen: {_leading_totals(turned.draft)}": turned}


def _remedies(file: _OpenFile, attempt: _Attempt) -> list[_Remedy]:
    remedies = []
    if attempt.draft.columns:
        remedies.append(_Remedy.WITHOUT_COLUMN)
    if file.was_asked or attempt.wishes != AS_IT_IS:
        remedies.append(_Remedy.ANEW)
    return [*remedies, _Remedy.TEMPLATE, _Remedy.BACK]


def _question_what_else(others: list[ImportDraft], can_turn: bool) -> str:
    readings = [f"<b>{position}:</b> {reading.layout}" for position, reading in enumerate(others, 1)]
    return paragraphs(
        "Wie soll ich die Tabelle lesen? Gebucht ist noch nichts.",
        lines("Möglich wäre auch:", *readings) if readings else None,
        "„Drehen“ vertauscht Zeilen und Spalten." if can_turn else None,
        "Wenn nichts passt, trag eure Punkte in meine Vorlage ein.",
    )


def _ask_which_column_to_drop(file: _OpenFile, attempt: _Attempt, previews: int) -> _Attempt:
    """Reads the table without the chosen column. If that fails, the other columns are offered again."""
    headings = attempt.draft.columns[:_MOST_COLUMNS_OFFERED]
    question = _WHICH_COLUMN
    while True:
        options = {f"Ohne {plain(quoted(heading))}": heading for heading in headings}
        options[_Remedy.BACK.value] = ""
        heading = file.ask(f"column {previews} {len(headings)}", question, options)
        if not heading:
            return attempt
        try:
            return _read_without_column(file, attempt, heading)
        except Question:
            raise
        except Refusal:
            headings.remove(heading)
            question = f"Ohne {quoted(heading)} kann ich die Tabelle nicht mehr lesen. {_WHICH_COLUMN}"


def _read_without_column(file: _OpenFile, attempt: _Attempt, heading: str) -> _Attempt:
    wishes = replace(attempt.wishes, without=attempt.wishes.without | {heading})
    narrowed = file.read(wishes)
    if attempt.draft is attempt.readings[0]:
        return narrowed
    # The user had chosen a reading himself, and that still holds.
    alike = (reading for reading in narrowed.readings if reading.layout == attempt.draft.layout)
    return narrowed._replace(draft=next(alike, narrowed.draft))


def _totals(draft: ImportDraft) -> dict[str, int]:
    return {draft.names[row.player]: row.total for row in draft.standings()}


def _leading_totals(draft: ImportDraft) -> str:
    totals = [f"{shortened(name, _NAME_ON_A_BUTTON)} {number(total)}" for name, total in _totals(draft).items()]
    more = " …" if len(totals) > _TOTALS_ON_A_BUTTON else ""
    return ", ".join(totals[:_TOTALS_ON_A_BUTTON]) + more


def _notes_on_wishes(wishes: Wishes) -> list[str]:
    notes = []
    if wishes.turned:
        notes.append("Wie gewünscht gedreht: Zeilen und Spalten sind vertauscht.")
    if wishes.without:
        notes.append(f"Wie gewünscht weggelassen: {listed(map(quoted, sorted(wishes.without)))}.")
    return notes
