"""A period's accounts, to hand to the round."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from handlers.files.export_format import Cell, Sheet
from handlers.files.page import Pages
from handlers.files.table_files import csv_file, xlsx_file
from handlers.wording.cash_words import in_short, purpose
from handlers.wording.list_words import Names
from handlers.wording.text import day, euros
from skat.cash.earnings import Earnings
from skat.cash.ledger import Accounts, CashEntry, CashKind
from skat.periods import Period
from skat.sheet.entries import KITTY, PlayerId
from skat.sheet.scoresheet import fold
from storage.archive import ArchivedList
from storage.cash import CashRecord

_PLAYER_FIGURES = ("Übertrag", "Ergebnis", "Bezahlt", "Bekommen", "Offen", "Guthaben")
_EVENT_FIGURES = ("Spielgeld", "Strafen", "Startgeld", "Preise", "Für den Topf")
_EVENT_KINDS = (CashKind.FINE, CashKind.ENTRY_FEE, CashKind.PRIZE)

# Each table's headings, with their shares of the page's width.
_SUMMARY_COLUMNS = {"Übersicht": 7, "Betrag": 1.5}
_KIND_COLUMNS = {"Zweck": 5.5, "Einnahmen": 1.5, "Ausgaben": 1.5}
_EVENT_COLUMNS = {"Datum": 1.25, "Veranstaltung": 3, **dict.fromkeys(_EVENT_FIGURES, 1.35)}
_PLAYER_COLUMNS = {"Spieler": 2.4, **dict.fromkeys(_PLAYER_FIGURES, 1.3)}
_ENTRY_COLUMNS = {"Datum": 1.25, "Zweck": 4.4, "Gebucht von": 1.5, "Ein": 1.3, "Aus": 1.3, "Bestand": 1.4}


def _money(cents: int) -> Decimal:
    return Decimal(cents).scaleb(-2)


def _money_or_blank(cents: int) -> Decimal | None:
    return _money(cents) if cents else None


def _printed(cell: Cell) -> str:
    if isinstance(cell, Decimal):
        return euros(int(cell * 100))
    if isinstance(cell, date):
        return day(cell)
    return str(cell or "")


def _wealth(accounts: Accounts) -> int:
    """Returns the cash in hand, plus what is owed to the kitty, less what it owes."""
    return accounts.cash_in_hand + accounts.balances[KITTY]


class _Part(NamedTuple):
    """A table of the accounts. `left` names the columns of text, and `bold` the rows of sums."""

    heading: str
    legend: str
    columns: dict[str, float]
    rows: list[list[Cell]]
    left: Sequence[int] = (0,)
    bold: Sequence[int] = ()

    def as_sheet(self) -> Sheet:
        return Sheet(list(self.columns), self.rows)

    def add_to(self, pages: Pages) -> None:
        pages.heading(self.heading)
        pages.paragraph(self.legend, size=8)
        printed_rows = []
        for row in self.rows:
            printed_rows.append([_printed(cell) for cell in row])
        pages.table(self.columns, printed_rows, size=8.5, left=self.left, bold=self.bold)


@dataclass(frozen=True)
class Statement:
    """The cash book of a period. `before` are the accounts at its start, and `accounts` those at its end."""

    period: Period
    before: Accounts
    records: list[CashRecord]
    accounts: Accounts
    names: Names
    today: date
    round_name: str | None
    lists: list[ArchivedList]
    event_names: dict[date, str]

    @cached_property
    def _unstruck_entries(self) -> list[CashEntry]:
        return [record.entry for record in self.records if not record.struck_by]

    @cached_property
    def _earnings(self) -> Earnings:
        earnings = Earnings()
        earnings.add_lists((archived.day, fold(archived.entries())) for archived in self.lists)
        earnings.add_entries(self._unstruck_entries)
        return earnings

    @cached_property
    def _opening_balance(self) -> int:
        return sum(entry.cents for entry in self._unstruck_entries if entry.is_opening_balance)

    def _summary(self) -> _Part:
        moved = Counter[CashKind]()
        paid_out = 0
        for entry in self._unstruck_entries:
            if entry.is_payment and entry.into_tin < 0:
                paid_out += entry.into_tin
            else:
                moved[entry.kind] += entry.into_tin
        sums = {"Übertrag": self.before.cash_in_hand}
        if self._opening_balance:
            sums["Anfangsbestand"] = self._opening_balance
        sums |= {
            "Einzahlungen der Spieler": moved[CashKind.PAYMENT] + moved[CashKind.ADVANCE],
            "Sonstige Einnahmen": moved[CashKind.INCOME] - self._opening_balance,
            "Auszahlungen an Spieler": paid_out,
            "Ausgaben": moved[CashKind.EXPENSE],
        }
        if difference := moved[CashKind.SURPLUS] + moved[CashKind.SHORTFALL]:
            sums["Differenz beim Zählen"] = difference
        in_hand_row = len(sums)
        sums["Bestand"] = self.accounts.cash_in_hand
        sums["Dem Topf noch geschuldet"] = self.accounts.owed_to_kitty
        sums["Guthaben der Spieler im Topf"] = self.accounts.owed_by_kitty
        rows: list[list[Cell]] = [[label, _money(cents)] for label, cents in sums.items()]
        return _Part("Bargeld", "Was durch die Kasse ging.", _SUMMARY_COLUMNS, rows, bold=[in_hand_row])

    def _by_kind(self) -> _Part:
        income = self._earnings.income
        spending = self._earnings.spending
        rows: list[list[Cell]] = [[label, _money(cents), None] for label, cents in income.most_common()]
        rows += [[label, None, _money(cents)] for label, cents in spending.most_common()]
        sum_row = len(rows)
        if rows:
            rows.append(["Summe", _money(income.total()), _money(spending.total())])
        wealth_before = _wealth(self.before) + self._opening_balance
        legend = (
            "Auch was noch offen oder nur ausgelegt ist. Das Vermögen, also Bestand und Offenes ohne die Guthaben,"
            f" ging damit von {euros(wealth_before)} auf {euros(_wealth(self.accounts))}."
        )
        return _Part("Einnahmen und Ausgaben nach Art", legend, _KIND_COLUMNS, rows, bold=[sum_row])

    def _events(self) -> _Part:
        rows: list[list[Cell]] = []
        totals = [0] * len(_EVENT_FIGURES)
        for when, played in sorted(self._earnings.days.items()):
            figures = [played.from_lists, *(played.entries[kind] for kind in _EVENT_KINDS)]
            figures.append(sum(figures))
            totals = [total + cents for total, cents in zip(totals, figures, strict=True)]
            rows.append([when, self.event_names.get(when, "Spielabend"), *map(_money_or_blank, figures)])
        sum_row = len(rows)
        if rows:
            rows.append([None, "Summe", *map(_money_or_blank, totals)])
        legend = (
            "Spielgeld: was die Listen dem Topf brachten, etwa Punkte, Verlustgeld und Beitrag."
            " Strafen: alle Geldstrafen dieses Tages, auch die vor und nach dem Spielen."
        )
        return _Part("Abende und Veranstaltungen", legend, _EVENT_COLUMNS, rows, left=[0, 1], bold=[sum_row])

    def _players(self) -> _Part:
        paid = Counter[PlayerId]()
        received = Counter[PlayerId]()
        for entry in self._unstruck_entries:
            if entry.is_payment:
                paid[entry.player] += entry.cents
                received[entry.payee] += entry.cents

        rows: list[list[Cell]] = []
        players = self.accounts.balances.keys() - {KITTY}
        for player in sorted(players, key=lambda player: self.names[player]):
            opening = self.before.balances[player]
            closing = self.accounts.balances[player]
            result = closing - opening - paid[player] + received[player]
            debt = max(0, -closing)
            credit = max(0, closing)
            figures = (opening, result, paid[player], received[player], debt, credit)
            if any(figures):
                rows.append([self.names[player], *map(_money_or_blank, figures)])
        legend = "Ergebnis: Spiele, Beiträge, Umlagen, Strafen, Startgeld, Preise, Auslagen und Erlassenes."
        return _Part("Spieler", legend, _PLAYER_COLUMNS, rows)

    def _entries(self) -> _Part:
        rows: list[list[Cell]] = []
        in_hand = self.before.cash_in_hand
        for record in self.records:
            into_tin = 0 if record.struck_by else record.entry.into_tin
            in_hand += into_tin
            cash_in = _money_or_blank(max(0, into_tin))
            cash_out = _money_or_blank(max(0, -into_tin))
            booked_by = record.stamp.name
            rows.append([record.entry.day, self._purpose(record), booked_by, cash_in, cash_out, _money(in_hand)])
        legend = "Was in Klammern steht, ging nicht durch die Kasse."
        return _Part("Einträge", legend, _ENTRY_COLUMNS, rows, left=[0, 1, 2])

    def _purpose(self, record: CashRecord) -> str:
        """Returns the entry's text, in brackets if it moved no cash."""
        if record.struck_by:
            return f"Gestrichen von {record.struck_by} ({in_short(record.entry, self.names)})"
        if not record.entry.into_tin:
            return f"({in_short(record.entry, self.names)})"
        return purpose(record.entry, self.names)

    def _entries_with_carry_over(self) -> Sheet:
        carry: list[Cell] = [None, "Übertrag", None, None, None, _money(self.before.cash_in_hand)]
        return Sheet(list(_ENTRY_COLUMNS), [carry, *self._entries().rows])

    def as_pdf(self) -> bytes:
        title = f"Kassenbuch {self.period.title}"
        pages = Pages(title, self.round_name)
        pages.line(title, size=22, bold=True)
        pages.line(f"Stand vom {day(min(self.today, self.period.last))}", size=10)
        for part in (self._summary(), self._by_kind(), self._events(), self._players(), self._entries()):
            if part.rows:
                part.add_to(pages)
        pages.make_room(50)
        pages.gap(30)
        pages.line("Kassenwart: ______________________________     Geprüft: ______________________________", size=10)
        return pages.content()

    def as_xlsx(self) -> bytes:
        sheets = {
            "Kassenbuch": self._entries_with_carry_over(),
            "Übersicht": self._summary().as_sheet(),
            "Nach Art": self._by_kind().as_sheet(),
            "Abende": self._events().as_sheet(),
            "Spieler": self._players().as_sheet(),
        }
        return xlsx_file(sheets)

    def as_csv(self) -> bytes:
        sheet = self._entries_with_carry_over()
        return csv_file(sheet.columns, sheet.rows)
