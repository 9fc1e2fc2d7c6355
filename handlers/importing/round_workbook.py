"""Access to the sheets that only the export of a whole round has. A cell that does not fit refuses the file."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import TypeVar
from zoneinfo import available_timezones

from handlers.files.export_format import MOMENT, NO, ROUND_COLUMNS, YES, RoundSheet
from handlers.importing.draft import ImportDraft
from handlers.importing.findings_in_german import explaining_sheet_errors
from handlers.refusals import Refusal, explaining_errors
from handlers.wording.text import listed, quoted
from sheets.cells import key, whole_number
from sheets.reading import Sheet
from skat.cash.ledger import LONGEST_REASON
from skat.notation.house_rules.by_name import read_rules
from skat.notation.people.names import clean_name
from skat.rules import HouseRules
from skat.sheet.entries import KITTY, PlayerId

T = TypeVar("T")
_MOST_NAMED = 20
_LONGEST_LABEL = 130  # of an evening's name, a season's title, or who booked something


def is_whole_round(sheets: Sequence[Sheet]) -> bool:
    """Whether any sheet has the name and header of a round's sheet. One is enough, so that missing ones are named."""
    for name, sheet in _round_sheets(sheets).items():
        _, header = sheet.rows[0]
        if tuple(header) == ROUND_COLUMNS[name]:
            return True
    return False


def _round_sheets(sheets: Sequence[Sheet]) -> dict[RoundSheet, Sheet]:
    names = set(RoundSheet)
    return {RoundSheet(sheet.name): sheet for sheet in sheets if sheet.name in names and sheet.rows}


@dataclass(frozen=True)
class RoundRow:
    """One row, whose cells are read by their heading as the kind of value that belongs there."""

    draft: ImportDraft
    cells: Mapping[str, str]

    def text(self, column: str) -> str:
        return self.cells.get(column, "")

    def label(self, column: str) -> str | None:
        return self._at_most(_LONGEST_LABEL, column) or None

    def reason(self, column: str) -> str:
        return self._at_most(LONGEST_REASON, column)

    def _at_most(self, letters: int, column: str) -> str:
        if len(self.text(column)) > letters:
            raise Refusal(f"Unter „{column}“ haben höchstens {letters} Zeichen Platz.")
        return self.text(column)

    def number(self, column: str) -> int:
        if not self.text(column) or whole_number(self.text(column)) < 0:
            raise self.misfit(column, "eine Zahl ohne Minus")
        return whole_number(self.text(column))

    def number_if_any(self, column: str) -> int | None:
        """Returns the number, or None for an empty cell and for 0."""
        if not self.text(column):
            return None
        return self.number(column) or None

    def flag(self, column: str) -> bool:
        if key(self.text(column)) not in (YES, NO):
            raise self.misfit(column, f"„{YES}“ oder „{NO}“")
        return key(self.text(column)) == YES

    def day(self, column: str) -> date:
        return self.draft.calendar.day(self.text(column))

    def moment(self, column: str) -> int:
        try:
            moment = datetime.strptime(self.text(column), MOMENT).replace(tzinfo=UTC)
            return int(moment.timestamp())
        except ValueError:
            raise self.misfit(column, "eine Zeit wie „2026-03-06 19:30:00 UTC“") from None

    def rules(self, column: str) -> HouseRules:
        return read_rules(self.text(column))

    def timezone(self, column: str) -> str:
        if self.text(column) not in available_timezones():
            raise self.misfit(column, "eine Zeitzone wie „Europe/Berlin“")
        return self.text(column)

    def names(self, column: str) -> list[str]:
        return [clean_name(name) for name in self.text(column).split(",") if name.strip()]

    def players(self, column: str) -> list[PlayerId]:
        return [self.draft.player(name) for name in self.names(column)]

    def player_or_kitty(self, column: str) -> PlayerId:
        return self.draft.player(self.text(column)) if self.text(column) else KITTY

    def misfit(self, column: str, expected: str) -> Refusal:
        content = quoted(self.text(column)) if self.text(column) else "nichts"
        return Refusal(f"Unter „{column}“ steht {content}, da gehört {expected} hin.")


class RoundWorkbook:
    def __init__(self, sheets: Sequence[Sheet], draft: ImportDraft) -> None:
        self._sheets = _round_sheets(sheets)
        self._draft = draft

    def read_rows(self, name: RoundSheet, read: Callable[[RoundRow], T]) -> list[T]:
        """Applies `read` to each row below the sheet's header, and adds the row's number to any refusal."""
        if name not in self._sheets:
            raise Refusal(f"Diesem Export fehlt das Blatt „{name}“. Hol ihn neu mit `/export xlsx gesamt`.")
        (_, header), *rows = self._sheets[name].rows
        self._check_header(name, header)
        values = []
        for number, cells in rows:
            row = RoundRow(self._draft, dict(zip(header, cells, strict=False)))
            try:
                with explaining_errors(), explaining_sheet_errors():
                    values.append(read(row))
            except Refusal as cause:
                raise Refusal(f"Blatt „{name}“, Zeile {number}: {cause.text}") from None
        return values

    def _check_header(self, name: RoundSheet, header: list[str]) -> None:
        for column in ROUND_COLUMNS[name]:
            if column not in header:
                raise Refusal(f"Im Blatt „{name}“ fehlt die Spalte „{column}“.")
        unread = [quoted(column) for column in header if column and column not in ROUND_COLUMNS[name]]
        if unread:
            self._draft.notes.append(f"Nicht gelesene Spalten im Blatt „{name}“: {listed(unread[:_MOST_NAMED])}.")
