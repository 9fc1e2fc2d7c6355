"""Reads a line after /bezahlt: who paid whom, and how much."""

from copy import deepcopy
from dataclasses import replace
from html import escape
from typing import NamedTuple

from handlers.core import Refusal
from handlers.money.line_reader import USAGE, LineReader, checked_reason
from handlers.money.named_charges import pay_named_charge
from handlers.money.waivers import read_waivers, waive
from handlers.wording.list_words import payment_words
from handlers.wording.text import dotted, lines, shortened
from skat.cash.ledger import Accounts, CashEntry, CashKind
from skat.cash.settling import Payment, fewest_payments
from skat.notation.cash import parties, without_cash
from skat.notation.cash.doubtful_reasons import Cue
from skat.notation.cash.line import CashLine
from skat.notation.cash.sums import sums_in
from skat.sheet.entries import KITTY, PlayerId


class _Credit(NamedTuple):
    """Whose account a payment for somebody else goes to. `note` names the other of the two, for the entry's reason."""

    player: PlayerId
    note: str


async def read_payments(reader: LineReader, accounts: Accounts, is_refund: bool) -> list[CashEntry]:
    line = reader.line
    waives_the_rest = _has_amount(line) and bool(line.take(without_cash.REST_WAIVED))
    if without_cash.speaks_of_a_waiver(line):
        return await read_waivers(reader, accounts)
    if not _has_amount(line):
        return await _all_that_is_open(reader, accounts)

    payments = await _payments(reader, accounts, is_refund)
    if cashless_entries := _cashless_instead(reader, accounts, payments):
        return cashless_entries
    if waives_the_rest:
        return payments + _waivers_of_the_rest(reader, accounts, payments)
    return payments


def _has_amount(line: CashLine) -> bool:
    return bool(sums_in(line).candidates)


def _waivers_of_the_rest(reader: LineReader, accounts: Accounts, payments: list[CashEntry]) -> list[CashEntry]:
    """Waives what each payer still owes after his payment, as in "Anna 5, Rest erlassen"."""
    after_payments = deepcopy(accounts)
    after_payments.add(payments)
    waivers = []
    for payment in payments:
        waivers += waive(reader, after_payments, payment.player, cents=None, creditor=payment.payee)
    return waivers


def _cashless_instead(reader: LineReader, accounts: Accounts, payments: list[CashEntry]) -> list[CashEntry]:
    """Asks about doubtful words, and returns the entries to book instead if the writer says that no cash moved."""
    kind = reader.ask_about_doubts(payments, _cashless_options(reader, payments))
    if kind is None:
        return []
    if kind is CashKind.OUTLAY:
        return [replace(payment, kind=kind) for payment in payments]
    waivers = []
    for payment in payments:
        waivers += waive(reader, accounts, payment.player, payment.cents, payment.payee)
    return waivers


def _cashless_options(reader: LineReader, payments: list[CashEntry]) -> dict[str, CashKind]:
    if any(payment.player == KITTY for payment in payments):
        return {}
    options = {}
    if reader.suspects(Cue.WAIVER, Cue.DENIAL) or reader.line.first(without_cash.GIFT):
        options["Erlassen, es fließt kein Geld"] = CashKind.WAIVER
    if reader.suspects(Cue.LAID_OUT) and all(payment.payee == KITTY for payment in payments):
        options["Als Auslage gutschreiben"] = CashKind.OUTLAY
    return options


async def _payments(reader: LineReader, accounts: Accounts, is_refund: bool) -> list[CashEntry]:
    cents = reader.take_cents()
    reader.line.take_all(parties.REFUND)
    payers, payee = await _take_payers_and_payee(reader)
    reader.confirm_amount_is_for_each(payers, cents)

    note = ""
    debtor = reader.line.take(parties.DEBTOR) if len(payers) == 1 else None
    if debtor:
        credit = _ask_whom_to_credit(reader, payers[0], reader.player(debtor))
        payers = [credit.player]
        note = credit.note

    if payee is None:
        payee = _take_implied_payee(reader)
    if _is_meant_for_the_kitty(reader, accounts, payers, payee):
        payee = KITTY
    if len(payers) == 1 and _is_paid_out_by_treasurer(reader, accounts, payers[0], payee):
        payers = [KITTY]
    if payers == [payee]:
        raise Refusal("Zahler und Empfänger sind derselbe. So geht es: `/bezahlt Anna 5 an Bernd`")

    entries = [reader.entry(CashKind.PAYMENT, cents, payer, payee) for payer in payers if payer != payee]
    reason = checked_reason(f"{reader.line.reason} {note}".strip())
    entries = [replace(entry, reason=reason) for entry in entries]
    if is_refund and KITTY not in payers:
        return _ask_which_way(reader, entries)
    return entries


def _ask_which_way(reader: LineReader, as_typed: list[CashEntry]) -> list[CashEntry]:
    """In "Anna 8 zurück", she may get the money back from the kitty, or pay it back."""
    payouts = []
    for entry in as_typed:
        receiver = entry.player if entry.payee == KITTY else entry.payee
        payouts.append(replace(entry, player=KITTY, payee=receiver))
    options = {_in_words(reader, entries): entries for entries in (payouts, as_typed)}
    return reader.ask("refund", "Wer gibt wem das Geld?", options)


def _in_words(reader: LineReader, entries: list[CashEntry]) -> str:
    payments = [Payment(entry.player, entry.payee, entry.cents) for entry in entries]
    return shortened(dotted(*(payment_words(payment, reader.request.names) for payment in payments)))


def _is_meant_for_the_kitty(reader: LineReader, accounts: Accounts, payers: list[PlayerId], payee: PlayerId) -> bool:
    """Whether money handed to the keeper of the tin is for the kitty. Asks where it may as well be the keeper's own."""
    if payee == KITTY:
        return True
    if KITTY in payers:
        return False
    if reader.line.take(parties.FOR_THE_TIN):
        return True
    request = reader.request
    treasurer = request.store.settings.treasurer
    if payee == treasurer and request.rules.kitty:
        return True

    says_to_me = any(token.text == "mir" for token in reader.line.tokens)
    writer_may_keep_the_tin = treasurer is None and request.rules.kitty and says_to_me
    may_keep_the_tin = payee == treasurer or writer_may_keep_the_tin
    kitty_is_owed = any(accounts.with_kitty[payer] < 0 for payer in payers)
    if not may_keep_the_tin or not kitty_is_owed or payers == [payee]:
        return False
    options = {"Für den Topf": True, f"Für {request.names[payee]} selbst": False}
    return reader.ask("tin", "Für wen ist das Geld?", options)


def _is_paid_out_by_treasurer(reader: LineReader, accounts: Accounts, payer: PlayerId, payee: PlayerId) -> bool:
    if payer != reader.request.store.settings.treasurer or payee not in accounts.credits:
        return False
    options = {"Aus dem Topf": True, f"Von {reader.request.names[payer]} selbst": False}
    return reader.ask("pocket", "Woher kam das Geld?", options)


async def _take_payers_and_payee(reader: LineReader) -> tuple[list[PlayerId], PlayerId | None]:
    """The payee is None if the line does not say clearly who got the money."""
    line = reader.line
    if paid_by_writer := line.take(parties.PAID_BY_ME_TO):
        line.take_all(parties.PAYING)
        return [reader.player("ich")], reader.player(paid_by_writer)

    receiver = line.take(parties.RECEIVER)
    line.take_all(parties.PAYING)
    if receiver:
        return [_take_giver(reader)], reader.player(receiver)

    payers = await _take_payers(reader)
    payee = line.take(parties.PAYEE)
    if payee is None:
        return payers, None
    return payers, reader.player(payee)


def _take_giver(reader: LineReader) -> PlayerId:
    """Returns who gave the money. A line like "Anna kriegt 5" leaves that open, so this asks."""
    payer = reader.line.take(parties.PAYER)
    if payer is not None:
        return reader.player(payer)
    options = {"Aus dem Topf": KITTY}
    if writer := reader.request.own_player:
        options[f"Von {reader.request.names[writer]}"] = writer
    return reader.ask("payer", "Woher kam das Geld?", options)


async def _take_payers(reader: LineReader) -> list[PlayerId]:
    line = reader.line
    payer = line.take(parties.PAYER)
    if payer is not None:
        return [reader.player(payer)]
    if line.rest and not line.first(parties.NOBODY_LEADS):
        payers = await reader.take_leading_players()
    else:
        writer = reader.request.own_player
        payers = [writer] if writer else []
    if not payers:
        raise Refusal("Wer hat bezahlt? So geht es: `/bezahlt Anna 5`")
    return payers


def _ask_whom_to_credit(reader: LineReader, payer: PlayerId, debtor: PlayerId) -> _Credit:
    """Asks whose account "Anna 5 für Bernd" goes to: she may be treating him, or lending to him."""
    if debtor == payer:
        return _Credit(payer, note="")
    names = reader.request.names
    options = {
        names[debtor]: _Credit(debtor, note=f"von {names[payer]}"),
        names[payer]: _Credit(payer, note=f"(für {names[debtor]})"),
    }
    return reader.ask("debtor", "Wem schreibe ich das gut?", options)


def _take_implied_payee(reader: LineReader) -> PlayerId:
    """The payee is the kitty, unless another player is named and the writer says that he got the money."""
    match = reader.line.first(parties.PLAYER)
    if match is None:
        return KITTY
    player = reader.player(match.meaning)
    options = {f"An {reader.request.names[player]}": player, "In den Topf": KITTY}
    payee = reader.ask("payee", "Wer hat das Geld bekommen?", options)
    if payee == KITTY:
        reader.line.settle(match)
    else:
        reader.line.consume(match)
    return payee


async def _all_that_is_open(reader: LineReader, accounts: Accounts) -> list[CashEntry]:
    """A line without an amount, like "Anna" or "alle", pays all that is due from those players."""
    line = reader.line
    line.take_all(parties.PAYING)
    line.take(parties.ALL_OF_IT)
    due = fewest_payments(accounts.due)
    everybody = line.first(parties.EVERYBODY)
    if everybody and not everybody.meaning.named:
        line.consume(everybody)
    else:
        payers = await _take_payers(reader)
        if line.reason:
            return await pay_named_charge(reader, payers)
        due = [payment for payment in due if payment.player in payers]
    if line.reason:
        raise reader.no_amount()
    if not due:
        raise Refusal(f"Da ist nichts offen. Mit Betrag geht es so: {USAGE[CashKind.PAYMENT]}")

    names = reader.request.names
    question = lines("Ist das bezahlt?", *(escape(payment_words(payment, names)) for payment in due))
    # The key holds the payments, so that a yes no longer counts once they have changed.
    key = f"paid {[tuple(payment) for payment in due]}"
    reader.confirm(key, question, "Ja, bezahlt")
    return [reader.entry(CashKind.PAYMENT, payment.cents, payment.player, payment.payee) for payment in due]
