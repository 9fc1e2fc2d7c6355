"""/kassenbuch gezählt: what was counted in the tin, against what the book says."""

from handlers.core import Refusal, Request
from handlers.money.money_questions import Asking
from handlers.wording.text import euros, lines, table
from skat.cash.ledger import Accounts, CashEntry, CashKind
from skat.notation.cash.amounts import AMOUNT
from skat.notation.cash.line import CashLine
from skat.notation.cash.sums import COUNTED


def is_a_count(request: Request) -> bool:
    return CashLine(request.cursor(names=False).tokens).first(COUNTED) is not None


async def read_count(asking: Asking, accounts: Accounts) -> list[CashEntry]:
    """The entry that makes the book match the tin, or none if it does."""
    if not asking.line.first(COUNTED):
        raise Refusal("Da steht nicht, was gezählt wurde. So geht es: `/kassenbuch gezählt 78,50`")
    asking.line.take_all(COUNTED)
    counted = _take_counted(asking)
    in_book = accounts.cash_in_hand - await _moved_since_counting(asking.request)
    difference = counted - in_book
    if not difference:
        return []
    rows = [["Gezählt", euros(counted)], ["Laut Buch", euros(in_book)], ["Differenz", euros(difference)]]
    question = lines(
        f"In der Kasse liegen {euros(abs(difference))} {'zu viel' if difference > 0 else 'zu wenig'}.",
        table(rows),
        "Fehlt nur ein Eintrag, trag lieber den nach.",
    )
    asking.ask(f"difference {difference}", question, {"Differenz buchen": True})
    kind = CashKind.SURPLUS if difference > 0 else CashKind.SHORTFALL
    reason = asking.entry(kind, counted).reason or f"gezählt {euros(counted)}"
    return [CashEntry(asking.request.today, kind, abs(difference), reason=reason)]


def _take_counted(asking: Asking) -> int:
    """An empty tin is a count too, although no entry may be of nothing."""
    amounts = asking.line.all(AMOUNT)
    if len(amounts) == 1 and not amounts[0].meaning.cents():
        asking.line.consume(amounts[0])
        return 0
    return asking.take_cents()


async def _moved_since_counting(request: Request) -> int:
    """An edited count is compared with the book as it stood when the tin was counted."""
    book = request.store.cash
    own = await book.made_by(request.incoming.origin)
    later = await book.after(own[0].id) if own else []
    return sum(record.entry.into_tin for record in later if record.stamp.origin != request.incoming.origin)
