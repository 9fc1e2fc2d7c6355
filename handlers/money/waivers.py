"""Debts that end without cash: how much is waived, and who bears it."""

from dataclasses import replace

from handlers.core import Refusal
from handlers.money.money_questions import Asking
from handlers.wording.list_words import named
from handlers.wording.text import euros, quoted
from skat.cash.ledger import Accounts, CashEntry, CashKind
from skat.cash.settling import fewest_payments
from skat.notation.cash import parties, without_cash
from skat.notation.cash.sums import sums_in
from skat.sheet.entries import KITTY, PlayerId

Shares = dict[PlayerId, int]


async def read_waivers(asking: Asking, accounts: Accounts) -> list[CashEntry]:
    """Reads "Anna 5 erlassen", "Anna erlassen" and "Bernd erlässt Anna 5"."""
    line = asking.line
    asking.kind = CashKind.WAIVER
    cents = asking.take_cents() if sums_in(line).candidates else None
    forgiver = line.take(without_cash.FORGIVER, without_cash.HAS_FORGIVEN)
    line.take_all(without_cash.WAIVED)
    line.take_all(without_cash.DEBT)
    debtors = await asking.take_leading_players()
    if not debtors or KITTY in debtors:
        raise Refusal("Wem wird das erlassen? So geht es: `/bezahlt Anna 5 erlassen`")
    if forgiver is None:
        forgiver = line.take(parties.PAYEE)
    if cents:
        asking.take_each(debtors, cents)
    creditor = None if forgiver is None else asking.player(forgiver)
    entries = [entry for debtor in debtors for entry in waive(asking, accounts, debtor, cents, creditor)]
    if not entries:
        raise Refusal(f"Bei {named(debtors, asking.request.names)} ist nichts offen, was ich erlassen könnte.")
    if cents is None and line.reason and not asking.doubts:
        total = euros(sum(entry.cents for entry in entries))
        question = f"In {quoted(line.reason)} finde ich keinen Betrag. Soll ich alles erlassen?"
        asking.ask("all of it", question, {f"Ja, {total} erlassen": True})
    return asking.confirmed(entries)


def waive(
    asking: Asking, accounts: Accounts, debtor: PlayerId, cents: int | None, creditor: PlayerId | None = None
) -> list[CashEntry]:
    """Without `cents`, all that is owed. A `creditor` who has no claim only speaks for the round."""
    owed = max(0, -accounts.balances[debtor])
    claim = accounts.due.get(creditor, 0) if creditor else 0
    if creditor and claim > 0 and owed:
        shares = {creditor: _amount(asking, debtor, cents, min(owed, claim))}
    else:
        shares = _bearers(asking, accounts, debtor, _amount(asking, debtor, cents, owed))
    waiver = asking.entry(CashKind.WAIVER, 0, debtor)
    return [replace(waiver, cents=share, payee=bearer) for bearer, share in shares.items() if share]


def _amount(asking: Asking, debtor: PlayerId, cents: int | None, owed: int) -> int:
    if cents is None or cents <= owed:
        return cents or owed
    options = {f"Nur {euros(owed)} erlassen": owed} if owed else {}
    options[f"{euros(cents)} gutschreiben"] = cents
    state = f"nur {euros(owed)}" if owed else "nichts"
    question = f"{asking.request.name(debtor)} hat da {state} offen. Was darüber geht, wäre ein Guthaben."
    return asking.ask(f"more than {debtor} owes", question, options)


def _bearers(asking: Asking, accounts: Accounts, debtor: PlayerId, cents: int) -> Shares:
    """The kitty bears what is owed to it. Another player's claim is given up only with a tap."""
    claims = {each.payee: each.cents for each in fewest_payments(accounts.due) if each.player == debtor}
    players = [creditor for creditor in claims if creditor != KITTY]
    if not players or cents <= -accounts.with_kitty[debtor]:
        return {KITTY: cents}
    names = asking.request.names
    options = {
        f"{names[each]} verzichtet auf {euros(cents)}": {each: cents} for each in players if claims[each] >= cents
    }
    if not options:
        shares = _in_turn(claims, cents)
        options["Verzicht: " + ", ".join(f"{names[each]} {euros(share)}" for each, share in shares.items())] = shares
    options[f"Der Topf übernimmt {euros(cents)}"] = {KITTY: cents}
    question = f"{asking.request.name(debtor)} schuldet das {named(players, names)}. Wer trägt den Erlass?"
    return asking.ask(f"bearer for {debtor}", question, options)


def _in_turn(claims: Shares, cents: int) -> Shares:
    """The kitty's claim goes first. It also bears what exceeds all claims."""
    shares = {}
    for creditor in sorted(claims, key=lambda each: each != KITTY):
        shares[creditor] = min(cents, claims[creditor])
        cents -= shares[creditor]
    shares[KITTY] = shares.get(KITTY, 0) + cents
    return {creditor: share for creditor, share in shares.items() if share}
