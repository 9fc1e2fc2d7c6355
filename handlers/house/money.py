"""/kasse: balances, the fewest payments, and ticking them off."""

import re
from collections import Counter
from html import escape

from handlers.core.messages import Button
from handlers.core.turn import Refusal, Turn
from handlers.evening.finding import meant_list, reference, shown_tournament, title
from handlers.wording.rules import money_in_short
from handlers.wording.sheets import money_table, payment_words
from handlers.wording.text import lines, paragraphs
from skat.notation.text import folded
from skat.sheet.entries import Payment
from skat.sheet.money import Balances, balances, fewest_payments
from storage.stored_list import StoredList

PAID, UNPAID = "paid", "unpaid"
_ALL, _TOURNAMENT = "gesamt", "turnier"
_MOST_BUTTONS = 20


async def show_money(turn: Turn) -> None:
    await _show(turn, _ALL if folded(turn.args) in (_ALL, "alles", "offen") else turn.args)


async def _lists(turn: Turn, args: str) -> list[StoredList]:
    if not args and (tournament := await shown_tournament(turn)):
        return tournament
    stored, rest = await meant_list(turn, args)
    if rest:
        raise Refusal(f"„{escape(rest[:40])}“ verstehe ich hier nicht. So geht es: /kasse oder /kasse gesamt")
    return [stored]


async def _show(turn: Turn, view: str, news: str = "", undo: Button | None = None) -> None:
    """The payments always settle everything that is open, so that nothing is paid twice."""
    await turn.store.save()
    owed, names = await turn.store.results.open_balances(), turn.names
    cents: Balances = owed
    if view == _ALL:
        head, has_money = "<b>Kasse gesamt</b> · noch offen", turn.rules.has_money or bool(news)
    else:
        lists = await _lists(turn, "" if view == _TOURNAMENT else view)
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
            if turn.rules.has_money
            else "Um Geld geht es mit /hausregeln einsatz 0,5 (in Cent)."
        )
        turn.say(f"In der Kasse ist nichts offen. {how}")
        return
    carried = {p: c for p, c in cents.items() if c} != {p: c for p, c in owed.items() if c}
    to_pay = lines(
        "<b>Zu zahlen</b>" + (" (über alle Listen, Bezahltes abgezogen):" if carried else ":"),
        *(escape(payment_words(payment, names)) for payment in payments),
        "Bezahltes hakst du unten ab.",
    )
    buttons = [
        [Button(f"✓ {payment_words(each, names)}", f"{PAID} {each.player} {each.payee} {each.cents} {view}")]
        for each in payments[:_MOST_BUTTONS]
    ]
    text = paragraphs(lines(head, money_table(cents, names)), news, to_pay if payments else "Es ist nichts offen.")
    turn.say(text, [*buttons, [undo]] if undo else buttons)


async def tap_paid(turn: Turn) -> None:
    found = re.fullmatch(r"(\d{1,9}) (\d{1,9}) (\d{1,15}) (\w+)", turn.args)
    payment = Payment(int(found[1]), int(found[2]), int(found[3])) if found else None
    owed, stored = await turn.store.results.open_balances(), await turn.store.lists.latest_with_results()
    if not (found and payment and stored) or not _is_due(payment, owed):
        raise Refusal("Das ist schon abgehakt oder nicht mehr aktuell. Den neuen Stand zeigt /kasse.")
    touched = stored.touched_at
    record = await stored.append(payment, turn.stamp)
    stored.touched_at = touched  # paying a week later does not revive the list
    turn.rewrite = turn.incoming.message_id
    news = f"Bezahlt: {escape(payment_words(payment, turn.names))} (abgehakt von {escape(turn.actor_name)})."
    await _show(
        turn,
        found[4],
        news=news,
        undo=Button("Doch nicht bezahlt", f"{UNPAID} {stored.id} {record.id} {found[4]}"),
    )


def _is_due(payment: Payment, owed: Balances) -> bool:
    return 0 < payment.cents <= min(-owed.get(payment.player, 0), owed.get(payment.payee, 0))


async def tap_unpaid(turn: Turn) -> None:
    found = re.fullmatch(r"(\d{1,18}) (\d{1,18}) (\w+)", turn.args)
    stored = await turn.store.lists.by_id(int(found[1])) if found else None
    record = stored.record(int(found[2])) if found and stored else None
    if not (found and stored and record and isinstance(record.entry, Payment)) or record.struck:
        raise Refusal("Diese Zahlung ist schon zurückgenommen.")
    await stored.strike(record, turn.stamp)
    turn.rewrite = turn.incoming.message_id
    await _show(turn, found[3], news=f"Wieder offen: {escape(payment_words(record.entry, turn.names))}.")
