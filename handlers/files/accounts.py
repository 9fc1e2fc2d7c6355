"""A period's accounts, to hand to the round."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from handlers.files.page import Pages
from handlers.files.spreadsheets import Cell, csv_file, xlsx_file
from handlers.wording.cash import in_short, purpose
from handlers.wording.sheets import Names
from handlers.wording.text import day, euros
from skat.cash.ledger import Accounts
from skat.periods import Period
from skat.sheet.entries import KITTY
from storage.cash import CashRecord

_ENTRIES = {"Datum": 1.25, "Zweck": 4.4, "Gebucht von": 1.5, "Ein": 1.3, "Aus": 1.3, "Bestand": 1.4}
_PLAYERS = {"Spieler": 2.4, **dict.fromkeys(("Übertrag", "Ergebnis", "Bezahlt", "Bekommen", "Offen", "Guthaben"), 1.3)}
_SUMMARY = {"Übersicht": 7, "Betrag": 1.5}


def _money(cents: int) -> Decimal:
    return Decimal(cents).scaleb(-2)


def _printed(cell: Cell) -> str:
    return (
        euros(int(cell * 100))
        if isinstance(cell, Decimal)
        else day(cell)
        if isinstance(cell, date)
        else str(cell or "")
    )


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

    def _summary(self) -> list[list[Cell]]:
        moved = [each.entry for each in self.records if not each.struck_by]
        sums = {
            "Übertrag": self.before.cash_in_hand,
            "Einzahlungen der Spieler": sum(e.into_tin for e in moved if e.is_payment and e.into_tin > 0),
            "Sonstige Einnahmen": sum(e.into_tin for e in moved if not e.is_payment and e.into_tin > 0),
            "Auszahlungen an Spieler": sum(e.into_tin for e in moved if e.is_payment and e.into_tin < 0),
            "Ausgaben": sum(e.into_tin for e in moved if not e.is_payment and e.into_tin < 0),
            "Bestand": self.accounts.cash_in_hand,
            "Dem Topf noch geschuldet": self.accounts.owed_to_kitty,
            "Guthaben der Spieler im Topf": self.accounts.owed_by_kitty,
        }
        return [[label, _money(cents)] for label, cents in sums.items()]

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
        pages.gap(6)
        pages.table(_SUMMARY, [[*map(_printed, row)] for row in self._summary()], 10, left=[0], bold=[5])
        for heading, legend, columns, rows, left in (
            ("Spieler", "Ergebnis: Spiele, Beiträge, Strafen, Startgeld und Preise.", _PLAYERS, self._players(), [0]),
            ("Einträge", "Was in Klammern steht, ging nicht durch die Kasse.", _ENTRIES, self._entries(), [0, 1, 2]),
        ):
            if rows:
                pages.heading(heading)
                pages.paragraph(legend, 8)
                pages.table(columns, [[*map(_printed, row)] for row in rows], 8.5, left=left)
        pages.make_room(50)
        pages.gap(30)
        pages.line("Kassenwart: ______________________________     Geprüft: ______________________________", 10)
        return pages.content()

    def as_xlsx(self) -> bytes:
        return xlsx_file(
            {
                "Kassenbuch": ([*_ENTRIES], self._with_carry()),
                "Übersicht": ([*_SUMMARY], self._summary()),
                "Spieler": ([*_PLAYERS], self._players()),
            }
        )

    def as_csv(self) -> bytes:
        return csv_file([*_ENTRIES], self._with_carry())

    def _with_carry(self) -> list[list[Cell]]:
        return [[None, "Übertrag", None, None, None, _money(self.before.cash_in_hand)], *self._entries()]
