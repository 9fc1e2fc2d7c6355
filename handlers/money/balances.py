"""/kasse: balances, the fewest payments, and ticking them off."""

from collections import Counter
from html import escape

from handlers.core import Button, Refusal, Reply, Request, button
from handlers.core.actions import MarkPaid, MarkUnpaid
from handlers.lists.finding import only_meant_list, reference, shown_tournament, title
from handlers.wording.house_rules import money_in_short
from handlers.wording.sheets import money_table, payment_words
from handlers.wording.text import lines, paragraphs
from skat.notation.text import folded
from skat.sheet.entries import Payment
from skat.sheet.money import Balances, balances, fewest_payments
from storage.stored_list import StoredList

_ALL, _TOURNAMENT = "gesamt", "turnier"
_MOST_BUTTONS = 20


async def show_money(request: Request) -> Reply:
    return await _show(request, _ALL if folded(request.args) in (_ALL, "alles", "offen") else request.args)


async def _lists(request: Request, args: str) -> list[StoredList]:
    if not args and (tournament := await shown_tournament(request)):
        return tournament
    return [await only_meant_list(request, args, "`/kasse` oder `/kasse gesamt`")]


async def _show(request: Request, view: str, news: str = "", undo: Button | None = None) -> Reply:
    """The payments always settle everything that is open, so that nothing is paid twice."""
    owed, names = await request.store.results.open_balances(), request.names
    cents: Balances = owed
    if view == _ALL:
        head, has_money = "<b>Kasse gesamt</b> · noch offen", request.rules.has_money or bool(news)
    else:
        lists = await _lists(request, "" if view == _TOURNAMENT else view)
        view = _TOURNAMENT if len(lists) > 1 else reference(lists[0])
        cents = Counter()
        for stored in lists:
            cents.update(balances(stored.sheet))
        rules = lists[-1].sheet.rules
        head = lines(
            f"<b>Kasse</b> · {'Turnier' if lists[0].tournament_id else title(lists[0])}", money_in_short(rules)
        )
        has_money = rules.has_money
    payments = fewest_payments(owed)
    if not cents or not (has_money or payments):
        how = (
            "Noch ist nichts zu zahlen."
            if request.rules.has_money
            else "Um Geld geht es mit `/hausregeln einsatz 0,5` (in Cent)."
        )
        return Reply(f"In der Kasse ist nichts offen. {how}")
    carried = {p: c for p, c in cents.items() if c} != {p: c for p, c in owed.items() if c}
    to_pay = lines(
        "<b>Zu zahlen</b>" + (" (über alle Listen, Bezahltes abgezogen):" if carried else ":"),
        *(escape(payment_words(payment, names)) for payment in payments),
        "Bezahltes hakst du unten ab.",
    )
    buttons = [
        [button(f"✓ {payment_words(each, names)}", MarkPaid(each.player, each.payee, each.cents, view))]
        for each in payments[:_MOST_BUTTONS]
    ]
    text = paragraphs(lines(head, money_table(cents, names)), news, to_pay if payments else "Es ist nichts offen.")
    return Reply(text, [*buttons, [undo]] if undo else buttons)


async def mark_paid(request: Request, tap: MarkPaid) -> Reply:
    payment = Payment(tap.payer, tap.payee, tap.cents)
    owed, stored = await request.store.results.open_balances(), await request.store.lists.latest_with_results()
    if not stored or not _is_due(payment, owed):
        raise Refusal("Das ist schon abgehakt oder nicht mehr aktuell. Den neuen Stand zeigt `/kasse`.")
    touched = stored.touched_at
    record = await stored.append(payment, request.stamp)
    stored.touched_at = touched  # paying a week later does not revive the list
    await request.store.save()
    news = f"Bezahlt: {escape(payment_words(payment, request.names))} (abgehakt von {escape(request.actor_name)})."
    return await _show(
        request, tap.view, news, button("Doch nicht bezahlt", MarkUnpaid(stored.id, record.id, tap.view))
    )


def _is_due(payment: Payment, owed: Balances) -> bool:
    return 0 < payment.cents <= min(-owed.get(payment.player, 0), owed.get(payment.payee, 0))


async def mark_unpaid(request: Request, tap: MarkUnpaid) -> Reply:
    stored = await request.store.lists.by_id(tap.list_id)
    record = stored.record(tap.entry_id) if stored else None
    if not (stored and record and isinstance(record.entry, Payment)) or record.struck:
        raise Refusal("Diese Zahlung ist schon zurückgenommen.")
    await stored.strike(record, request.stamp)
    await request.store.save()
    return await _show(request, tap.view, news=f"Wieder offen: {escape(payment_words(record.entry, request.names))}.")
