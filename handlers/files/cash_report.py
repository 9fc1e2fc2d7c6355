"""A period's accounts, to hand to the round."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from handlers.files.export_format import Cell
from handlers.files.page import Pages
from handlers.files.spreadsheets import csv_file, xlsx_file
from handlers.wording.cash_words import in_short, purpose
from handlers.wording.list_words import Names
from handlers.wording.text import day, euros
from skat.cash.earnings import Earnings
from skat.cash.ledger import Accounts, CashEntry, CashKind
from skat.periods import Period
from skat.sheet.entries import KITTY
from skat.sheet.scoresheet import fold
from storage.archive import ArchivedList
from storage.cash import CashRecord

_ENTRIES = {"Datum": 1.25, "Zweck": 4.4, "Gebucht von": 1.5, "Ein": 1.3, "Aus": 1.3, "Bestand": 1.4}
_PLAYERS = {"Spieler": 2.4, **dict.fromkeys(("Übertrag", "Ergebnis", "Bezahlt", "Bekommen", "Offen", "Guthaben"), 1.3)}
_KINDS = {"Zweck": 5.5, "Einnahmen": 1.5, "Ausgaben": 1.5}
_EVENT_KINDS = (CashKind.FINE, CashKind.ENTRY_FEE, CashKind.PRIZE)
_EVENT_FIGURES = ("Spielgeld", "Strafen", "Startgeld", "Preise", "Für den Topf")
_EVENTS = {"Datum": 1.25, "Veranstaltung": 3, **dict.fromkeys(_EVENT_FIGURES, 1.35)}
_SUMMARY = {"Übersicht": 7, "Betrag": 1.5}


def _money(cents: int) -> Decimal:
    return Decimal(cents).scaleb(-2)


def _money_or_blank(cents: int) -> Decimal | None:
    return _money(cents) if cents else None


def _printed(cell: Cell) -> str:
    if isinstance(cell, Decimal):
        return euros(int(cell * 100))
    return day(cell) if isinstance(cell, date) else str(cell or "")


def _wealth(accounts: Accounts) -> int:
    """The cash, with what is owed to the kitty and without what it owes."""
    return accounts.cash_in_hand + accounts.balances[KITTY]


class _Part(NamedTuple):
    """A table of the accounts. `left` names the columns of text, and `bold` the rows of sums."""

    heading: str
    legend: str
    columns: dict[str, float]
    rows: list[list[Cell]]
    left: Sequence[int] = (0,)
    bold: Sequence[int] = ()


@dataclass(frozen=True)
class Statement:
    """`accounts` are those at the period's end."""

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
    def _standing(self) -> list[CashEntry]:
        return [record.entry for record in self.records if not record.struck_by]

    @cached_property
    def _earnings(self) -> Earnings:
        earnings = Earnings()
        earnings.add_lists((archived.day, fold(archived.entries())) for archived in self.lists)
        earnings.add_entries(self._standing)
        return earnings

    def _summary(self) -> _Part:
        moved = Counter[CashKind]()
        paid_out = 0
        for entry in self._standing:
            if entry.is_payment and entry.into_tin < 0:
                paid_out += entry.into_tin
            else:
                moved[entry.kind] += entry.into_tin
        sums = {
            "Übertrag": self.before.cash_in_hand,
            "Einzahlungen der Spieler": moved[CashKind.PAYMENT] + moved[CashKind.ADVANCE],
            "Sonstige Einnahmen": moved[CashKind.INCOME],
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
        return _Part("Bargeld", "Was durch die Kasse ging.", _SUMMARY, rows, bold=[in_hand_row])

    def _by_kind(self) -> _Part:
        income = self._earnings.income
        spending = self._earnings.spending
        rows: list[list[Cell]] = [[label, _money(cents), None] for label, cents in income.most_common()]
        rows += [[label, None, _money(cents)] for label, cents in spending.most_common()]
        sum_row = len(rows)
        if rows:
            rows.append(["Summe", _money(income.total()), _money(spending.total())])
        legend = (
            "Auch was noch offen oder nur ausgelegt ist. Das Vermögen, also Bestand und Offenes ohne die Guthaben,"
            f" ging damit von {euros(_wealth(self.before))} auf {euros(_wealth(self.accounts))}."
        )
        return _Part("Einnahmen und Ausgaben nach Art", legend, _KINDS, rows, bold=[sum_row])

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
        legend = "Spielgeld: was die Listen dem Topf brachten, etwa Punkte, Verlustgeld und Beitrag."
        return _Part("Abende und Veranstaltungen", legend, _EVENTS, rows, left=[0, 1], bold=[sum_row])

    def _players(self) -> list[list[Cell]]:
        paid, got, rows = Counter[int](), Counter[int](), list[list[Cell]]()
        for entry in (each.entry for each in self.records if each.entry.is_payment and not each.struck_by):
            paid[entry.player] += entry.cents
            got[entry.payee] += entry.cents
        for player in sorted(self.accounts.balances.keys() - {KITTY}, key=self.names.__getitem__):
            opening, closing = self.before.balances[player], self.accounts.balances[player]
            result = closing - opening - paid[player] + got[player]
            figures = opening, result, paid[player], got[player], max(0, -closing), max(0, closing)
            rows += [[self.names[player], *(_money(c) if c else None for c in figures)]] if any(figures) else []
        return rows

    def _entries(self) -> list[list[Cell]]:
        rows, in_hand = list[list[Cell]](), self.before.cash_in_hand
        for record in self.records:
            entry, moved = record.entry, 0 if record.struck_by else record.entry.into_tin
            what = purpose(entry, self.names) if moved else f"({in_short(entry, self.names)})"
            what = f"Gestrichen von {record.struck_by} {what}" if record.struck_by else what
            in_hand += moved
            sides = (_money(cents) if cents > 0 else None for cents in (moved, -moved))
            rows.append([entry.day, what, record.stamp.name, *sides, _money(in_hand)])
        return rows

    def as_pdf(self) -> bytes:
        pages = Pages(title := f"Kassenbuch {self.period.title}", self.round_name)
        pages.line(title, 22, bold=True)
        pages.line(f"Stand vom {day(min(self.today, self.period.last))}", 10)
        results = "Ergebnis: Spiele, Beiträge, Umlagen, Strafen, Startgeld, Preise, Auslagen und Erlassenes."
        brackets = "Was in Klammern steht, ging nicht durch die Kasse."
        parts = (
            self._summary(),
            self._by_kind(),
            self._events(),
            _Part("Spieler", results, _PLAYERS, self._players()),
            _Part("Einträge", brackets, _ENTRIES, self._entries(), left=[0, 1, 2]),
        )
        for part in parts:
            if part.rows:
                pages.heading(part.heading)
                pages.paragraph(part.legend, 8)
                printed = [[*map(_printed, row)] for row in part.rows]
                pages.table(part.columns, printed, 8.5, left=part.left, bold=part.bold)
        pages.make_room(50)
        pages.gap(30)
        pages.line("Kassenwart: ______________________________     Geprüft: ______________________________", 10)
        return pages.content()

    def as_xlsx(self) -> bytes:
        return xlsx_file(
            {
                "Kassenbuch": ([*_ENTRIES], self._with_carry()),
                "Übersicht": ([*_SUMMARY], self._summary().rows),
                "Nach Art": ([*_KINDS], self._by_kind().rows),
                "Abende": ([*_EVENTS], self._events().rows),
                "Spieler": ([*_PLAYERS], self._players()),
            }
        )

    def as_csv(self) -> bytes:
        return csv_file([*_ENTRIES], self._with_carry())

    def _with_carry(self) -> list[list[Cell]]:
        return [[None, "Übertrag", None, None, None, _money(self.before.cash_in_hand)], *self._entries()]
