"""What the kitty earned and spent in a period, whether or not the money has changed hands yet."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date

from skat.cash.ledger import ABSENCE, CashEntry, CashKind
from skat.sheet.entries import KITTY, PlayerId
from skat.sheet.money import charged
from skat.sheet.scoresheet import Scoresheet
from skat.sheet.standings import had_deals

# These kinds are summed up whatever their reasons.
_LABELS = {
    CashKind.FINE: "Geldstrafen",
    CashKind.ENTRY_FEE: "Startgeld",
    CashKind.PRIZE: "Preise",
    CashKind.WAIVER: "Erlassene Schulden",
    CashKind.SURPLUS: "Mehrbetrag beim Zählen",
    CashKind.SHORTFALL: "Fehlbetrag beim Zählen",
}


@dataclass
class DayOfPlay:
    """What the evenings of one day brought the kitty. Prizes are negative."""

    from_lists: int = 0
    entries: Counter[CashKind] = field(default_factory=Counter)


@dataclass
class Earnings:
    """The kitty's `income` and `spending`, both in positive cents by label, and what each day of play brought."""

    income: Counter[str] = field(default_factory=Counter)
    spending: Counter[str] = field(default_factory=Counter)
    days: dict[date, DayOfPlay] = field(default_factory=lambda: defaultdict(DayOfPlay))

    def add_lists(self, lists: Iterable[tuple[date, Scoresheet]]) -> None:
        """Takes the lists in the order in which they were opened, since only a day's first list charges dues."""
        dues_paid = defaultdict[date, set[PlayerId]](set)
        for day, sheet in lists:
            for charge, owed in charged(sheet, dues_paid[day]).items():
                if cents := sum(owed.values()):
                    self.income[charge.label] += cents
                    self.days[day].from_lists += cents
            if sheet.rules.dues:
                dues_paid[day] |= had_deals(sheet)

    def add_entries(self, entries: Iterable[CashEntry]) -> None:
        """Adds entries of the cash book. A payment only turns a claim into cash, and so earns nothing.

        Nor does an opening balance, which the round had before.
        """
        for entry in entries:
            if entry.is_opening_balance:
                continue
            gain = entry.into_tin + entry.moves.get(KITTY, 0)
            if gain > 0:
                self.income[_label(entry)] += gain
            elif gain < 0:
                self.spending[_label(entry)] += -gain
            is_fine_at_play = entry.kind is CashKind.FINE and entry.day in self.days
            if is_fine_at_play or entry.kind in (CashKind.ENTRY_FEE, CashKind.PRIZE):
                self.days[entry.day].entries[entry.kind] += gain


def _label(entry: CashEntry) -> str:
    if entry.kind in _LABELS:
        return _LABELS[entry.kind]
    if entry.kind is CashKind.LEVY:
        purpose = ABSENCE if entry.reason.startswith(ABSENCE) else entry.reason
        return f"Umlage: {purpose}" if purpose else "Umlage"
    return entry.reason or "Ohne Angabe"
