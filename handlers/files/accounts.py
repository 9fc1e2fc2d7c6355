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
_PLAYERS = {"Spieler": 4, "Eingezahlt": 1.5, "Noch offen": 1.5, "Guthaben": 1.5}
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
    """`carried` was in the tin at the beginning, and `accounts` are those at the end."""

    period: Period
    carried: int
    records: list[CashRecord]
    accounts: Accounts
    names: Names

    def _summary(self) -> list[list[Cell]]:
        moved = [each.entry for each in self.records if not each.struck_by]
        sums = {
            "Übertrag": self.carried,
            "Einzahlungen der Spieler": sum(e.into_tin for e in moved if e.is_payment and e.into_tin > 0),
            "Sonstige Einnahmen": sum(e.into_tin for e in moved if not e.is_payment and e.into_tin > 0),
            "Auszahlungen an Spieler": sum(e.into_tin for e in moved if e.is_payment and e.into_tin < 0),
            "Ausgaben": sum(e.into_tin for e in moved if not e.is_payment and e.into_tin < 0),
            "Bestand": self.accounts.cash_in_hand,
            "Dem Topf noch geschuldet": max(0, self.accounts.due[KITTY]),
        }
        return [[label, _money(cents)] for label, cents in sums.items()]

    def _players(self) -> list[list[Cell]]:
        paid, balances = Counter[int](), self.accounts.balances
        for entry in (each.entry for each in self.records if not each.struck_by):
            paid[entry.player] += max(0, entry.into_tin)
        return [
            [self.names[player], *(_money(c) if c > 0 else None for c in (paid[player], -cents, cents))]
            for player, cents in sorted(balances.items(), key=lambda pair: self.names[pair[0]])
            if player != KITTY and (cents or paid[player])
        ]

    def _entries(self) -> list[list[Cell]]:
        rows, in_hand = list[list[Cell]](), self.carried
        for record in self.records:
            entry, moved = record.entry, 0 if record.struck_by else record.entry.into_tin
            what = purpose(entry, self.names) if moved else f"({in_short(entry, self.names)})"
            what = f"Gestrichen von {record.struck_by} {what}" if record.struck_by else what
            in_hand += moved
            sides = (_money(cents) if cents > 0 else None for cents in (moved, -moved))
            rows.append([entry.day, what, record.stamp.name, *sides, _money(in_hand)])
        return rows

    def as_pdf(self) -> bytes:
        pages = Pages(title := f"Kassenbuch {self.period.title}")
        pages.line(title, 22, bold=True)
        pages.gap(6)
        pages.table(_SUMMARY, [[*map(_printed, row)] for row in self._summary()], 10, left=[0], bold=[5])
        for heading, columns, rows, left in (
            ("Spieler", _PLAYERS, self._players(), [0]),
            ("Einträge", _ENTRIES, self._entries(), [0, 1, 2]),
        ):
            if rows:
                pages.heading(heading)
                pages.table(columns, [[*map(_printed, row)] for row in rows], 8.5, left=left)
        pages.paragraph("Was in Klammern steht, ging nicht durch die Kasse.", 8)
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
        return [[None, "Übertrag", None, None, None, _money(self.carried)], *self._entries()]
