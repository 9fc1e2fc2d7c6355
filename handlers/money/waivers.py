"""Reads debts that end without cash: how much is waived, and who bears it."""

from dataclasses import replace

from handlers.core import Refusal
from handlers.money.line_reader import LineReader
from handlers.wording.list_words import named
from handlers.wording.text import euros, quoted
from skat.cash.ledger import Accounts, CashEntry, CashKind
from skat.cash.settling import fewest_payments
from skat.notation.cash import parties, without_cash
from skat.notation.cash.sums import sums_in
from skat.sheet.entries import KITTY, PlayerId

# The cents that each player, or the kitty, does without.
Shares = dict[PlayerId, int]


async def read_waivers(reader: LineReader, accounts: Accounts) -> list[CashEntry]:
    """Reads "Anna 5 erlassen", "Anna erlassen" and "Bernd erlässt Anna 5"."""
    line = reader.line
    reader.kind = CashKind.WAIVER
    cents = reader.take_cents() if sums_in(line).candidates else None
    forgiver = line.take(without_cash.FORGIVER, without_cash.HAS_FORGIVEN)
    line.take_all(without_cash.WAIVED)
    line.take_all(without_cash.DEBT)
    debtors = await reader.take_leading_players()
    if not debtors or KITTY in debtors:
        raise Refusal("Wem wird das erlassen? So geht es: `/bezahlt Anna 5 erlassen`")
    if forgiver is None:
        forgiver = line.take(parties.PAYEE)
    if cents:
        reader.confirm_amount_is_for_each(debtors, cents)
    creditor = None if forgiver is None else reader.player(forgiver)

    entries = []
    for debtor in debtors:
        entries += waive(reader, accounts, debtor, cents, creditor)
    if not entries:
        raise Refusal(f"Bei {named(debtors, reader.request.names)} ist nichts offen, was ich erlassen könnte.")
    if cents is None and line.reason and not reader.doubts:
        total = euros(sum(entry.cents for entry in entries))
        question = f"In {quoted(line.reason)} finde ich keinen Betrag. Soll ich alles erlassen?"
        reader.confirm("all of it", question, f"Ja, {total} erlassen")
    return reader.confirmed(entries)


def waive(
    reader: LineReader, accounts: Accounts, debtor: PlayerId, cents: int | None, creditor: PlayerId | None = None
) -> list[CashEntry]:
    """Returns the entries that waive `cents` of a debt, or all of it if `cents` is None.

    A `creditor` with a claim bears the waiver himself. One without a claim only speaks for the round.
    """
    owed = max(0, -accounts.balances[debtor])
    claim = accounts.due.get(creditor, 0) if creditor else 0
    if creditor and claim > 0 and owed:
        waived = _cents_to_waive(reader, debtor, cents, owed=min(owed, claim))
        shares = {creditor: waived}
    else:
        waived = _cents_to_waive(reader, debtor, cents, owed)
        shares = _who_bears(reader, accounts, debtor, waived)
    template = reader.entry(CashKind.WAIVER, cents=0, player=debtor)
    return [replace(template, cents=share, payee=bearer) for bearer, share in shares.items() if share]


def _cents_to_waive(reader: LineReader, debtor: PlayerId, typed_cents: int | None, owed: int) -> int:
    """Asks if the typed amount is more than is owed."""
    if not typed_cents:
        return owed
    if typed_cents <= owed:
        return typed_cents
    options = {}
    if owed:
        options[f"Nur {euros(owed)} erlassen"] = owed
    options[f"{euros(typed_cents)} gutschreiben"] = typed_cents
    how_much = f"nur {euros(owed)}" if owed else "nichts"
    question = f"{reader.request.name(debtor)} hat da {how_much} offen. Was darüber geht, wäre ein Guthaben."
    return reader.ask(f"more than {debtor} owes", question, options)


def _who_bears(reader: LineReader, accounts: Accounts, debtor: PlayerId, cents: int) -> Shares:
    """The kitty bears what is owed to it. Another player's claim is given up only with a tap."""
    claims = {payment.payee: payment.cents for payment in fewest_payments(accounts.due) if payment.player == debtor}
    players = [creditor for creditor in claims if creditor != KITTY]
    owed_to_kitty = -accounts.with_kitty[debtor]
    if not players or cents <= owed_to_kitty:
        return {KITTY: cents}

    names = reader.request.names
    options = {}
    for player in players:
        if claims[player] >= cents:
            options[f"{names[player]} verzichtet auf {euros(cents)}"] = {player: cents}
    if not options:
        shares = _spread_over(claims, cents)
        shares_in_words = ", ".join(f"{names[bearer]} {euros(share)}" for bearer, share in shares.items())
        options[f"Verzicht: {shares_in_words}"] = shares
    options[f"Der Topf übernimmt {euros(cents)}"] = {KITTY: cents}
    question = f"{reader.request.name(debtor)} schuldet das {named(players, names)}. Wer trägt den Erlass?"
    return reader.ask(f"bearer for {debtor}", question, options)


def _spread_over(claims: Shares, cents: int) -> Shares:
    """Uses up one claim after the other, the kitty's first. The kitty also bears what exceeds all claims."""
    kitty_first = sorted(claims, key=lambda creditor: creditor != KITTY)
    shares = {}
    remaining = cents
    for creditor in kitty_first:
        shares[creditor] = min(remaining, claims[creditor])
        remaining -= shares[creditor]
    shares[KITTY] = shares.get(KITTY, 0) + remaining
    return {creditor: share for creditor, share in shares.items() if share}
