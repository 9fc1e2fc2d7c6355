"""What a line after /bezahlt means: who paid whom, and how much."""

from copy import deepcopy
from dataclasses import replace
from html import escape

from handlers.core import Refusal
from handlers.money.money_questions import USAGE, Asking, checked_reason
from handlers.money.waivers import read_waivers, waive
from handlers.wording.list_words import payment_words
from handlers.wording.text import lines
from skat.cash.ledger import Accounts, CashEntry, CashKind
from skat.cash.settling import fewest_payments
from skat.notation.cash import parties, without_cash
from skat.notation.cash.doubtful_reasons import Cue
from skat.notation.cash.sums import sums_in
from skat.sheet.entries import KITTY, PlayerId


async def read_payments(asking: Asking, accounts: Accounts) -> list[CashEntry]:
    waives_the_rest = bool(sums_in(asking.line).candidates and asking.line.take(without_cash.REST_WAIVED))
    if without_cash.speaks_of_a_waiver(asking.line):
        return await read_waivers(asking, accounts)
    if not sums_in(asking.line).candidates:
        return await _all_that_is_open(asking, accounts)
    payments = await _payments(asking, accounts)
    if other_entries := _without_cash(asking, accounts, payments):
        return other_entries
    if not waives_the_rest:
        return payments
    after = deepcopy(accounts)
    after.add(payments)
    return payments + [waiver for paid in payments for waiver in waive(asking, after, paid.player, None, paid.payee)]


def _without_cash(asking: Asking, accounts: Accounts, payments: list[CashEntry]) -> list[CashEntry]:
    """Asks about doubtful words, and gives the entries to book if the writer says that no cash moved."""
    others = {}
    if all(paid.player != KITTY for paid in payments):
        if asking.suspects(Cue.WAIVER, Cue.DENIAL) or asking.line.first(without_cash.GIFT):
            others["Erlassen, es fließt kein Geld"] = CashKind.WAIVER
        if asking.suspects(Cue.LAID_OUT) and all(paid.payee == KITTY for paid in payments):
            others["Als Auslage gutschreiben"] = CashKind.OUTLAY
    kind = asking.instead_of(payments, others)
    if kind is CashKind.WAIVER:
        return [each for paid in payments for each in waive(asking, accounts, paid.player, paid.cents, paid.payee)]
    return [replace(paid, kind=kind) for paid in payments] if kind else []


async def _payments(asking: Asking, accounts: Accounts) -> list[CashEntry]:
    cents = asking.take_cents()
    payers, payee = await _take_payers_and_payee(asking)
    asking.take_each(payers, cents)
    note = ""
    if len(payers) == 1 and (debtor := asking.line.take(parties.DEBTOR)):
        credited, note = _credited(asking, payers[0], asking.player(debtor))
        payers = [credited]
    if payee is None:
        payee = _asked_payee(asking)
    payee = _through_the_treasurer(asking, accounts, payers, payee)
    if len(payers) == 1 and _is_paid_out_by_treasurer(asking, accounts, payers[0], payee):
        payers = [KITTY]
    if payers == [payee]:
        raise Refusal("Zahler und Empfänger sind derselbe. So geht es: `/bezahlt Anna 5 an Bernd`")
    entries = [asking.entry(CashKind.PAYMENT, cents, payer, payee) for payer in payers if payer != payee]
    return [replace(each, reason=checked_reason(f"{each.reason} {note}".strip())) for each in entries]


def _through_the_treasurer(asking: Asking, accounts: Accounts, payers: list[PlayerId], payee: PlayerId) -> PlayerId:
    """Money handed to whoever keeps the tin is the kitty's. Where it may as well be her own, this asks."""
    request = asking.request
    treasurer = request.store.settings.treasurer
    if payee == KITTY or KITTY in payers:
        return payee
    if asking.line.take(parties.FOR_THE_TIN) or (payee == treasurer and request.rules.kitty):
        return KITTY
    says_to_me = any(token.text == "mir" for token in asking.line.tokens)
    may_keep_the_tin = payee == treasurer or (treasurer is None and request.rules.kitty and says_to_me)
    if may_keep_the_tin and payers != [payee] and any(accounts.with_kitty[payer] < 0 for payer in payers):
        options = {"Für den Topf": KITTY, f"Für {request.names[payee]} selbst": payee}
        return asking.ask("tin", "Für wen ist das Geld?", options)
    return payee


def _is_paid_out_by_treasurer(asking: Asking, accounts: Accounts, payer: PlayerId, payee: PlayerId) -> bool:
    if payer != asking.request.store.settings.treasurer or payee not in accounts.credits:
        return False
    options = {"Aus dem Topf": True, f"Von {asking.request.names[payer]} selbst": False}
    return asking.ask("pocket", "Woher kam das Geld?", options)


async def _take_payers_and_payee(asking: Asking) -> tuple[list[PlayerId], PlayerId | None]:
    line = asking.line
    if paid_by_me := line.take(parties.PAID_BY_ME_TO):
        line.take_all(parties.PAYING)
        return [asking.player("ich")], asking.player(paid_by_me)
    receiver = line.take(parties.RECEIVER)
    line.take_all(parties.PAYING)
    if receiver:
        return [_giver(asking)], asking.player(receiver)
    payers = await _take_payers(asking)
    payee = line.take(parties.PAYEE)
    return payers, None if payee is None else asking.player(payee)


def _giver(asking: Asking) -> PlayerId:
    """The line "Anna kriegt 5" leaves open whose money she gets."""
    payer = asking.line.take(parties.PAYER)
    if payer is not None:
        return asking.player(payer)
    options = {"Aus dem Topf": KITTY}
    if own := asking.request.own_player:
        options[f"Von {asking.request.names[own]}"] = own
    return asking.ask("payer", "Woher kam das Geld?", options)


async def _take_payers(asking: Asking) -> list[PlayerId]:
    line = asking.line
    payer = line.take(parties.PAYER)
    if payer is not None:
        return [asking.player(payer)]
    if line.rest and not line.first(parties.NOBODY_LEADS):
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
    match = asking.line.first(parties.PLAYER)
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
    line.take_all(parties.PAYING)
    line.take(parties.ALL_OF_IT)
    due = fewest_payments(accounts.due)
    everybody = line.first(parties.EVERYBODY)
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
