"""/kassenbuch gezählt compares the cash that was counted in the tin with what the book says."""

from handlers.core import Refusal, Request
from handlers.money.line_reader import LineReader, checked_reason
from handlers.wording.text import euros, lines, table
from skat.cash.ledger import Accounts, CashEntry, CashKind
from skat.notation.cash.amounts import AMOUNT, read_amount
from skat.notation.cash.line import CashLine
from skat.notation.cash.sums import COUNTED


def is_a_count(request: Request) -> bool:
    """Whether the arguments say "gezählt", or are nothing but a sum of money."""
    cursor = request.cursor(names=False)
    if CashLine(cursor.tokens).first(COUNTED):
        return True
    amount = read_amount(request.args)
    if amount is None or not amount.looks_like_money:
        return False
    # "11.2026" is a month, and "13.11" may be a day.
    return not (cursor.period() or cursor.day())


async def read_count(reader: LineReader, accounts: Accounts) -> list[CashEntry]:
    """Returns the entry that makes the book match the tin, or no entry if they match already."""
    if not is_a_count(reader.request):
        raise Refusal("Da steht nicht, was gezählt wurde. So geht es: `/kassenbuch gezählt 78,50`")
    reader.line.take_all(COUNTED)
    counted = _take_counted(reader)
    in_book = accounts.cash_in_hand - await _moved_since_counting(reader.request)
    difference = counted - in_book
    if not difference:
        return []

    too_much_or_little = "zu viel" if difference > 0 else "zu wenig"
    rows = [["Gezählt", euros(counted)], ["Laut Buch", euros(in_book)], ["Differenz", euros(difference)]]
    question = lines(
        f"In der Kasse liegen {euros(abs(difference))} {too_much_or_little}.",
        table(rows),
        "Fehlt nur ein Eintrag, trag lieber den nach.",
    )
    reader.confirm(f"difference {difference}", question, "Differenz buchen")
    kind = CashKind.SURPLUS if difference > 0 else CashKind.SHORTFALL
    reason = checked_reason(reader.line.reason) or f"gezählt {euros(counted)}"
    return [CashEntry(reader.request.today, kind, abs(difference), reason=reason)]


def _take_counted(reader: LineReader) -> int:
    """Takes the counted amount. It may be 0, which `take_cents` would refuse."""
    amounts = reader.line.all(AMOUNT)
    if len(amounts) == 1 and not amounts[0].meaning.cents():
        reader.line.consume(amounts[0])
        return 0
    return reader.take_cents()


async def _moved_since_counting(request: Request) -> int:
    """Returns the cash that others have booked since an edited count was first sent. For a new count, this is 0."""
    cash_book = request.store.cash
    origin = request.incoming.origin
    booked_before_edit = await cash_book.made_by(origin)
    if not booked_before_edit:
        return 0
    later = await cash_book.after(booked_before_edit[0].id)
    return sum(record.entry.into_tin for record in later if record.stamp.origin != origin)
