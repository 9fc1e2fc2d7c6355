"""/kasse: balances, the fewest payments, and ticking them off."""

from collections import Counter
from html import escape
from typing import NamedTuple

from handlers.core import Button, Refusal, Reply, Request, Run, button
from handlers.core.actions import MarkPaid, StrikeCash
from handlers.lists.finding import evening_on, list_by_id, meant_day, only_meant_list, reference, title
from handlers.lists.list_result import money_of
from handlers.money.player_statement import named_account, show_account
from handlers.wording.evening_words import words_for
from handlers.wording.list_words import money_table, payment_words
from handlers.wording.rule_words import money_in_short
from handlers.wording.text import day, dotted, euros, lines, paragraphs
from skat.cash.ledger import Accounts, CashEntry, CashKind
from skat.cash.settling import Payment, fewest_payments
from skat.notation.patterns import NO_GAP, in_order, number
from skat.notation.spelling import folded
from skat.rules import HouseRules
from skat.sheet.charges import has_money
from skat.sheet.entries import KITTY
from skat.sheet.money import Balances
from storage.evenings import StoredEvening

_ALL = "gesamt"
_LATEST_EVENING = "turnier"  # as in the buttons that were sent already
_EVENING_OF_LIST = in_order("abend", NO_GAP, number(most=2**62))
_MOST_BUTTONS = 20


async def show_money(request: Request) -> Reply:
    if account := named_account(request):
        return await show_account(request, account)
    is_all = folded(request.args) in (_ALL, "alles", "offen") or not (
        request.args or await request.store.lists.latest()
    )
    return await show_view(request, _ALL if is_all else request.args)


class _Shown(NamedTuple):
    """The money of an evening or a list. `view` makes a button show the same again."""

    view: str
    heading: str
    rules: HouseRules
    cents: Balances


async def _meant_evening(request: Request, view: str) -> StoredEvening | None:
    """The evening, unless the view names a single list or table."""
    if view in ("", _LATEST_EVENING):
        return await request.store.evenings.latest()
    cursor = request.cursor(view, names=False)
    if referred := cursor.capture(_EVENING_OF_LIST):
        return await request.store.evenings.of(await list_by_id(request, referred[0]))
    when = await meant_day(request, cursor)
    return await evening_on(request, when) if when and cursor.done() else None


async def _shown(request: Request, view: str) -> _Shown:
    meant = await _meant_evening(request, view)
    if meant and meant.at_several_tables:
        return await _whole_evening(meant)
    args = "" if view == _LATEST_EVENING else view
    stored = meant.tables[0] if meant else await only_meant_list(request, args, "`/kasse` oder `/kasse gesamt`")
    heading = lines(f"<b>Kasse</b> · {title(stored)}", money_in_short(stored.sheet.rules))
    return _Shown(reference(stored), heading, stored.sheet.rules, await money_of(request, stored))


async def _whole_evening(stored: StoredEvening) -> _Shown:
    evening = await stored.whole()
    name = evening.billing.name or words_for(evening.rules).noun
    heading = lines(
        dotted("<b>Kasse</b>", escape(name), day(evening.billing.day)),
        money_in_short(evening.rules),
        "Mit Startgeld und Preisen." if evening.entry_fee else None,
    )
    return _Shown(f"abend{stored.tables[0].id}", heading, evening.rules, evening.balances)


async def show_view(request: Request, view: str, news: str = "", undo: Button | None = None) -> Reply:
    """The payments always settle everything that is open, so that nothing is paid twice."""
    accounts, names = await request.store.accounts(), request.names
    if view == _ALL:
        cents = {player: amount for player, amount in accounts.balances.items() if amount or player != KITTY}
        head = "<b>Kasse gesamt</b> · noch offen"
        is_for_money = has_money(request.rules) or bool(news)
    else:
        view, head, rules, cents = await _shown(request, view)
        is_for_money = has_money(rules) or any(cents.values())
    payments, payouts = fewest_payments(accounts.due), _payouts(accounts)
    tin = await _tin(request, accounts)
    if not cents or not (is_for_money or payments or payouts):
        how = (
            "Noch ist nichts zu zahlen."
            if has_money(request.rules)
            else "Um Geld geht es mit `/hausregeln einsatz 0,5` (in Cent)."
        )
        return Reply(paragraphs(f"In der Kasse ist nichts offen. {how}", tin))
    carried = {p: c for p, c in cents.items() if c} != {p: c for p, c in accounts.balances.items() if c}
    to_pay = lines(
        "<b>Zu zahlen</b>" + (" (alles Offene, Bezahltes abgezogen):" if carried else ":"),
        *(escape(payment_words(payment, names)) for payment in payments),
        None if request.only_looks else "Bezahltes hakst du unten ab.",
    )
    credits = dotted(*(f"{request.name(each.payee)} {euros(each.cents)}" for each in payouts))
    newest = max((record.id for record in await request.store.cash.newest()), default=0)
    buttons = [
        [button(f"✓ {payment_words(each, names)}", MarkPaid(*each, view, newest))]
        for each in [*payments[:_MOST_BUTTONS], *payouts[:_MOST_BUTTONS]]
    ]
    buttons += [[button("Alle haben bezahlt", Run("bezahlt", "alle"))]] if len(payments) > 3 else []
    text = paragraphs(
        lines(head, money_table(cents, names)),
        news,
        to_pay if payments else None if payouts else "Es ist nichts offen.",
        f"<b>Guthaben im Topf</b>, für später oder zum Auszahlen: {credits}" if payouts else None,
        tin,
    )
    return Reply(text, [*buttons, [undo]] if undo else buttons)


async def _tin(request: Request, accounts: Accounts) -> str | None:
    """A round has a tin once money was due to it or has passed through it."""
    was_used = any(entry.into_tin for entry in await request.store.cash.sums())
    if was_used or any(accounts.with_kitty.values()):
        return f"Im Topf liegen {euros(accounts.cash_in_hand)}."
    return None


def _payouts(accounts: Accounts) -> list[Payment]:
    return [Payment(KITTY, player, cents) for player, cents in Counter(accounts.credits).most_common()]


async def mark_paid(request: Request, tap: MarkPaid) -> Reply:
    payment, accounts = Payment(tap.payer, tap.payee, tap.cents), await request.store.accounts()
    owed = accounts.due
    is_due = 0 < tap.cents <= min(-owed.get(tap.payer, 0), owed.get(tap.payee, 0))
    entry = CashEntry(request.today, CashKind.PAYMENT, tap.cents, tap.payer, tap.payee)
    is_ticked = any(record.entry.moves == entry.moves for record in await request.store.cash.after(tap.after))
    if is_ticked or (not is_due and payment not in _payouts(accounts)):
        raise Refusal("Das ist schon abgehakt oder nicht mehr aktuell. Den neuen Stand zeigt `/kasse`.")
    if entry.into_tin < 0 and accounts.cash_in_hand < tap.cents:
        raise Refusal(f"Im Topf sind erst {euros(accounts.cash_in_hand)}. Hak zuerst ab, was eingezahlt wurde.")
    [entry_id] = await request.store.cash.add([entry], request.stamp)
    news = f"Bezahlt: {escape(payment_words(payment, request.names))} (abgehakt von {escape(request.actor_name)})."
    return await show_view(
        request, tap.view, news, button("Doch nicht bezahlt", StrikeCash(entry_id, entry_id, tap.view))
    )
