"""Reads a payment that names a charge in place of its amount: "Anna Beitrag" or "Anna das Startgeld"."""

from typing import NamedTuple

from handlers.core import Request
from handlers.money.line_reader import LineReader
from handlers.wording.list_words import named
from handlers.wording.text import euros, shortened
from skat.cash.ledger import CashEntry, CashKind
from skat.notation.spelling import folded
from skat.sheet.entries import KITTY, PlayerId

_ARTICLES = ("den", "das", "die", "sein", "seine", "seinen", "ihr", "ihre", "ihren")
_MOST_ENTRIES_SEARCHED = 1000
_MOST_OFFERED = 4


class _Charge(NamedTuple):
    name: str
    cents: int


async def pay_named_charge(reader: LineReader, payers: list[PlayerId]) -> list[CashEntry]:
    """Offers the charges whose name ends in what was typed, so that "Beitrag" finds the "Jahresbeitrag" too."""
    request = reader.request
    words = [word for word in folded(reader.line.reason).split() if word not in _ARTICLES]
    charges = await _charges_of(request, payers)
    meant = [charge for charge in charges if words and folded(charge.name).endswith(" ".join(words))]
    if not meant or KITTY in payers:
        raise reader.no_amount()

    options = {shortened(f"{euros(charge.cents)} {charge.name}"): charge for charge in meant[:_MOST_OFFERED]}
    names = named(payers, request.names)
    question = f"Was hat {names} eingezahlt?" if len(payers) == 1 else f"Was haben {names} jeweils eingezahlt?"
    paid = reader.ask("charge", question, options)
    return [CashEntry(request.today, CashKind.PAYMENT, paid.cents, payer, reason=paid.name) for payer in payers]


async def _charges_of(request: Request, payers: list[PlayerId]) -> list[_Charge]:
    """Returns the house rules' dues and entry fee, and then what the players were charged, the newest first."""
    evening = await request.store.evenings.current()
    rules = evening.rules if evening else request.rules
    charges = [_Charge("Beitrag", rules.dues), _Charge(CashKind.ENTRY_FEE.value, rules.entry_fee)]
    for record in await request.store.cash.newest(_MOST_ENTRIES_SEARCHED):
        entry = record.entry
        if entry.is_charge and entry.player in payers and not record.struck_by:
            charges.append(_Charge(entry.reason or entry.kind.value, entry.cents))
    return [charge for charge in dict.fromkeys(charges) if charge.cents]
