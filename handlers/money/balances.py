"""/kasse shows the balances and the fewest payments that settle them, with buttons to tick those off.

A "view" is the text that says whose balances are shown: "gesamt", an evening or a list. Buttons carry it, so that the
same page comes back after a tap.
"""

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
from skat.sheet.charges import has_money
from skat.sheet.entries import KITTY
from skat.sheet.money import Balances
from skat.sheet.scoresheet import Scoresheet
from skat.sheet.standings import gains_by_event
from storage.evenings import StoredEvening
from storage.stored_list import StoredList

_ALL = "gesamt"
_LATEST_EVENING = "turnier"  # Buttons in old messages still carry this word.
_EVENING_OF_LIST = in_order("abend", NO_GAP, number(most=2**62))  # "abend17" is the evening that has list 17.
_MOST_BUTTONS = 20
_LEAST_PAYMENTS_FOR_ALL_PAID = 4


class _Page(NamedTuple):
    """The balances that /kasse shows at its top."""

    view: str
    heading: str
    balances: Balances
    is_for_money: bool


async def show_money(request: Request) -> Reply:
    if account := named_account(request):
        return await show_account(request, account)
    if folded(request.args) in (_ALL, "alles", "offen"):
        return await show_view(request, _ALL)
    if not request.args and await request.store.lists.latest() is None:
        return await show_view(request, _ALL)
    return await show_view(request, request.args)


async def show_view(request: Request, view: str, news: str = "", undo: Button | None = None) -> Reply:
    """Shows the view's balances. The payments always settle all that is open, so that nothing is paid twice."""
    accounts = await request.store.accounts()
    if view == _ALL:
        page = _page_of_all(request, accounts, has_news=bool(news))
    else:
        page = await _page_of_evening_or_list(request, view)
    payments = fewest_payments(accounts.due)
    payouts = _payouts(accounts)
    tin_line = await _tin_line(request, accounts)

    is_settled = not payments and not payouts
    if not page.balances or (is_settled and not page.is_for_money):
        return Reply(paragraphs(_nothing_open(request), tin_line))

    text = paragraphs(
        lines(page.heading, money_table(page.balances, request.names)),
        news,
        _payments_paragraph(request, payments, page, accounts),
        _payouts_paragraph(request, payouts),
        "Es ist nichts offen." if is_settled else None,
        tin_line,
    )
    buttons = await _tick_buttons(request, payments, payouts, page.view)
    if undo:
        buttons.append([undo])
    return Reply(text, buttons)


def _page_of_all(request: Request, accounts: Accounts, has_news: bool) -> _Page:
    balances = {player: cents for player, cents in accounts.balances.items() if cents or player != KITTY}
    is_for_money = has_money(request.rules) or has_news
    return _Page(_ALL, "<b>Kasse gesamt</b> · noch offen", balances, is_for_money)


async def _page_of_evening_or_list(request: Request, view: str) -> _Page:
    evening = await _meant_evening(request, view)
    if evening is None:
        list_words = "" if view == _LATEST_EVENING else view
        stored = await only_meant_list(request, list_words, "`/kasse` oder `/kasse gesamt`")
        return await _page_of_list(request, stored)
    if evening.at_several_tables:
        return await _page_of_evening(evening)
    return await _page_of_list(request, evening.tables[0])


async def _meant_evening(request: Request, view: str) -> StoredEvening | None:
    """Returns None if the view names a single list or table."""
    if view in ("", _LATEST_EVENING):
        return await request.store.evenings.latest()
    cursor = request.cursor(view, names=False)
    if captured := cursor.capture(_EVENING_OF_LIST):
        stored = await list_by_id(request, captured[0])
        return await request.store.evenings.of(stored)
    when = await meant_day(request, cursor)
    if when and cursor.done():
        return await evening_on(request, when)
    return None


async def _page_of_list(request: Request, stored: StoredList) -> _Page:
    rules = stored.sheet.rules
    heading = lines(f"<b>Kasse</b> · {title(stored)}", money_in_short(rules), _note_on_seats([stored.sheet]))
    balances = await money_of(request, stored)
    is_for_money = has_money(rules) or any(balances.values())
    return _Page(reference(stored), heading, balances, is_for_money)


async def _page_of_evening(stored: StoredEvening) -> _Page:
    evening = await stored.whole()
    name = evening.billing.name or words_for(evening.rules).noun
    heading = lines(
        dotted("<b>Kasse</b>", escape(name), day(evening.billing.day)),
        money_in_short(evening.rules),
        "Mit Startgeld und Preisen." if evening.entry_fee else None,
        _note_on_seats(evening.sheets),
    )
    balances = evening.balances
    is_for_money = has_money(evening.rules) or any(balances.values())
    return _Page(f"abend{stored.tables[0].id}", heading, balances, is_for_money)


def _note_on_seats(sheets: list[Scoresheet]) -> str | None:
    """Where somebody came late or left early, the money does not follow from the totals."""
    if any(_is_settled_among_changing_players(sheet) for sheet in sheets):
        return "Abgerechnet ist Spiel für Spiel, jeweils unter denen, die am Tisch saßen."
    return None


def _is_settled_among_changing_players(sheet: Scoresheet) -> bool:
    goes_by_totals = isinstance(sheet.rules.kitty, str)
    if not sheet.rules.stake or goes_by_totals:
        return False
    companies = {frozenset(gains) for _, gains in gains_by_event(sheet)}
    return len(companies) > 1


def _payouts(accounts: Accounts) -> list[Payment]:
    """Returns what the kitty would pay to each player who has a credit, the largest first."""
    return [Payment(KITTY, player, cents) for player, cents in Counter(accounts.credits).most_common()]


def _nothing_open(request: Request) -> str:
    if has_money(request.rules):
        return "In der Kasse ist nichts offen. Noch ist nichts zu zahlen."
    return "In der Kasse ist nichts offen. Um Geld geht es mit `/hausregeln einsatz 0,5` (in Cent)."


def _payments_paragraph(request: Request, payments: list[Payment], page: _Page, accounts: Accounts) -> str | None:
    if not payments:
        return None
    follow_from_page = _without_zeros(page.balances) == _without_zeros(accounts.balances)
    remark = "" if follow_from_page else " (alles Offene, Bezahltes abgezogen)"
    names = request.names
    return lines(
        f"<b>Zu zahlen</b>{remark}:",
        *(escape(payment_words(payment, names)) for payment in payments),
        None if request.only_looks else "Bezahltes hakst du unten ab.",
    )


def _without_zeros(balances: Balances) -> Balances:
    return {player: cents for player, cents in balances.items() if cents}


def _payouts_paragraph(request: Request, payouts: list[Payment]) -> str | None:
    if not payouts:
        return None
    credits = [f"{request.name(payout.payee)} {euros(payout.cents)}" for payout in payouts]
    return f"<b>Guthaben im Topf</b>, für später oder zum Auszahlen: {dotted(*credits)}"


async def _tin_line(request: Request, accounts: Accounts) -> str | None:
    """Says what is in the tin, unless money was never due to it and never passed through it."""
    was_used = any(entry.into_tin for entry in await request.store.cash.sums())
    if was_used or any(accounts.with_kitty.values()):
        return f"Im Topf liegen {euros(accounts.cash_in_hand)}."
    return None


async def _tick_buttons(
    request: Request, payments: list[Payment], payouts: list[Payment], view: str
) -> list[list[Button]]:
    newest = await request.store.cash.newest()
    newest_id = newest[0].id if newest else 0
    names = request.names
    rows = []
    for payment in payments[:_MOST_BUTTONS] + payouts[:_MOST_BUTTONS]:
        tick = MarkPaid(payment.player, payment.payee, payment.cents, view, after=newest_id)
        rows.append([button(f"✓ {payment_words(payment, names)}", tick)])
    if len(payments) >= _LEAST_PAYMENTS_FOR_ALL_PAID:
        rows.append([button("Alle haben bezahlt", Run("bezahlt", "alle"))])
    return rows


async def mark_paid(request: Request, tap: MarkPaid) -> Reply:
    """Books the payment of a tapped button, unless it was booked since the button was made or is no longer due."""
    payment = Payment(tap.payer, tap.payee, tap.cents)
    accounts = await request.store.accounts()
    entry = CashEntry(request.today, CashKind.PAYMENT, tap.cents, tap.payer, tap.payee)
    booked_since = await request.store.cash.after(tap.after)
    is_ticked_already = any(record.entry.moves == entry.moves for record in booked_since)
    if is_ticked_already or not _is_still_due(payment, accounts):
        raise Refusal("Das ist schon abgehakt oder nicht mehr aktuell. Den neuen Stand zeigt `/kasse`.")
    comes_from_tin = entry.into_tin < 0
    if comes_from_tin and accounts.cash_in_hand < tap.cents:
        raise Refusal(f"Im Topf sind erst {euros(accounts.cash_in_hand)}. Hak zuerst ab, was eingezahlt wurde.")

    [entry_id] = await request.store.cash.add([entry], request.stamp)
    news = f"Bezahlt: {escape(payment_words(payment, request.names))} (abgehakt von {escape(request.actor_name)})."
    undo = button("Doch nicht bezahlt", StrikeCash(first=entry_id, last=entry_id, view=tap.view))
    return await show_view(request, tap.view, news, undo)


def _is_still_due(payment: Payment, accounts: Accounts) -> bool:
    due = accounts.due
    debt = -due.get(payment.player, 0)
    claim = due.get(payment.payee, 0)
    return 0 < payment.cents <= min(debt, claim) or payment in _payouts(accounts)
