"""What an import understood of a whole file, with all that there is to say about it in German."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, TypeVar

from handlers.importing.findings_in_german import worded
from handlers.refusals import Refusal, explaining_errors
from sheets.findings import PastLimit, SheetError
from sheets.reading import Draft, DraftList
from skat.cash.ledger import CashEntry
from storage.whole_round import WholeRound

T = TypeVar("T")


class Ask(Protocol):
    """Returns what the chosen option stands for, or raises the `Question`."""

    def __call__(self, key: str, text: str, options: Mapping[str, T]) -> T: ...


class DraftCash(NamedTuple):
    entry: CashEntry
    author: str
    # The first release exported a payment as part of a list. It is then booked or left out with that list.
    part_of: DraftList | None = None


class RowDoubt(NamedTuple):
    """A row that is left out, and why."""

    where: str
    why: str


@dataclass
class ImportDraft(Draft):
    """The lists and cash entries of a file. Its `layout`, `doubts`, `checks` and `notes` are HTML."""

    layout: str = ""
    is_own_export: bool = False
    round: WholeRound | None = None  # if the file holds a whole round
    cash: list[DraftCash] = field(default_factory=list)
    doubts: list[RowDoubt] = field(default_factory=list)
    checks: list[str] = field(default_factory=list)  # what the totals were checked against
    notes: list[str] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)  # the headings that the user may leave out
    runners_up: "list[ImportDraft]" = field(default_factory=list)  # readings with other totals, the likeliest first

    @contextmanager
    def row(self, number: int) -> Iterator[None]:
        """Whatever is refused or asked within makes the row of that number doubtful."""
        try:
            with explaining_errors():
                yield
        except PastLimit:
            raise
        except SheetError as error:
            self.doubts.append(RowDoubt(f"Zeile {number}", worded(error.finding)))
        except Refusal as doubt:
            self.doubts.append(RowDoubt(f"Zeile {number}", doubt.text))
