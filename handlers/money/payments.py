"""What a line after /bezahlt means: who paid whom, and how much."""

from dataclasses import replace
from html import escape

from handlers.core import Refusal
from handlers.money.asking import USAGE, Asking, checked_reason
from handlers.wording.sheets import payment_words
from handlers.wording.text import lines
from skat.cash.ledger import Accounts, CashEntry, CashKind
from skat.cash.settling import fewest_payments
from skat.notation.cash import people
from skat.notation.cash.sums import sums_in
from skat.sheet.entries import KITTY, PlayerId


async def read_payments(asking: Asking, accounts: Accounts) -> list[CashEntry]:
    if not sums_in(asking.line).candidates:
        return await _all_that_is_open(asking, accounts)
    cents = asking.take_cents()
    payers, payee = await _take_payers_and_payee(asking)
    asking.take_each(payers, cents)
    note = ""
    if len(payers) == 1 and (debtor := asking.line.take(people.DEBTOR)):
        credited, note = _credited(asking, payers[0], asking.player(debtor))
        payers = [credited]
    if payee is None:
        payee = _asked_payee(asking)
    if payers == [payee]:
        raise Refusal("Zahler und Empfänger sind derselbe. So geht es: `/bezahlt Anna 5 an Bernd`")
    entries = [asking.entry(CashKind.PAYMENT, cents, payer, payee) for payer in payers if payer != payee]
    return asking.confirmed([replace(each, reason=checked_reason(f"{each.reason} {note}".strip())) for each in entries])


async def _take_payers_and_payee(asking: Asking) -> tuple[list[PlayerId], PlayerId | None]:
    line = asking.line
    if paid_by_me := line.take(people.PAID_BY_ME_TO):
        line.take_all(people.PAYING)
        return [asking.player("ich")], asking.player(paid_by_me)
    receiver = line.take(people.RECEIVER)
    line.take_all(people.PAYING)
    if receiver:
        return [_giver(asking)], asking.player(receiver)
    payers = await _take_payers(asking)
    payee = line.take(people.PAYEE)
    return payers, None if payee is None else asking.player(payee)


def _giver(asking: Asking) -> PlayerId:
    """The line "Anna kriegt 5" leaves open whose money she gets."""
    payer = asking.line.take(people.PAYER)
    if payer is not None:
        return asking.player(payer)
    options = {"Aus dem Topf": KITTY}
    if own := asking.request.own_player:
        options[f"Von {asking.request.names[own]}"] = own
    return asking.ask("payer", "Woher kam das Geld?", options)


async def _take_payers(asking: Asking) -> list[PlayerId]:
    line = asking.line
    payer = line.take(people.PAYER)
    if payer is not None:
        return [asking.player(payer)]
    if line.rest and not line.first(people.NOBODY_LEADS):
        payers = await asking.take_leading_players()
    else:
        own = asking.request.own_player
        payers = [own] if own else []
    if not payers:
        raise Refusal("Wer hat bezahlt? So geht es: `/bezahlt Anna 5`")
    return payers


def _credited(asking: Asking, payer: PlayerId, debtor: PlayerId) -> tuple[PlayerId, str]:
    """Who pays for another may be treating him, or lending. The note names the one who is not credited."""
    if debtor == payer:
        return payer, ""
    names = asking.request.names
    options = {names[debtor]: (debtor, f"von {names[payer]}"), names[payer]: (payer, f"(für {names[debtor]})")}
    return asking.ask("debtor", "Wem schreibe ich das gut?", options)


def _asked_payee(asking: Asking) -> PlayerId:
    """The kitty, unless another player is named and the writer says that he got the money."""
    match = asking.line.first(people.PLAYER)
    if match is None:
        return KITTY
    player = asking.player(match.meaning)
    options = {f"An {asking.request.names[player]}": player, "In den Topf": KITTY}
    payee = asking.ask("payee", "Wer hat das Geld bekommen?", options)
    if payee == KITTY:
        asking.line.settle(match)
    else:
        asking.line.consume(match)
    return payee


async def _all_that_is_open(asking: Asking, accounts: Accounts) -> list[CashEntry]:
    line = asking.line
    line.take_all(people.PAYING)
    line.take(people.ALL_OF_IT)
    due = fewest_payments(accounts.due)
    everybody = line.first(people.EVERYBODY)
    if everybody and not everybody.meaning.named:
        line.consume(everybody)
    else:
        payers = await _take_payers(asking)
        due = [each for each in due if each.player in payers]
    if line.reason:
        raise asking.no_amount()
    if not due:
        raise Refusal(f"Da ist nichts offen. Mit Betrag geht es so: {USAGE[CashKind.PAYMENT]}")
    question = lines("Ist das bezahlt?", *(escape(payment_words(each, asking.request.names)) for each in due))
    asking.ask(f"paid {[*map(tuple, due)]}", question, {"Ja, bezahlt": True})
    return [asking.entry(CashKind.PAYMENT, each.cents, each.player, each.payee) for each in due]
