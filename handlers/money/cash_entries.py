"""Books what /bezahlt, /einnahme, /ausgabe, /umlage, a fine or a count of the tin says, and strikes it again."""

from collections.abc import Iterator
from dataclasses import replace
from html import escape
from itertools import chain, groupby

from handlers.core import Refusal, Reply, Request, Run, button
from handlers.core.actions import StrikeCash
from handlers.core.command_calls import BookFine, StrikeCashEntries
from handlers.core.several_lines import about_line, entry_lines
from handlers.money.balances import show_view
from handlers.money.cash_lines import read_entries
from handlers.money.repeated_levies import without_unwanted_repeats
from handlers.wording.cash_words import summaries
from handlers.wording.text import day, dotted, euros, lines, listed
from skat.cash.ledger import Accounts, CashEntry, CashKind
from skat.cash.settling import Payment, fewest_payments
from skat.sheet.entries import KITTY, PlayerId

KIND_OF_COMMAND = {
    "einnahme": CashKind.INCOME,
    "ausgabe": CashKind.EXPENSE,
    "bezahlt": CashKind.PAYMENT,
    "strafe": CashKind.FINE,  # when a fine is edited
    "geldstrafe": CashKind.FINE,
    "umlage": CashKind.LEVY,
    "kassenbuch": CashKind.SHORTFALL,  # a count of the tin, which may as well find a surplus
}
_SAME_ENTRY_WITHIN_SECONDS = 120
_MOST_ENTRIES = 200
_MOST_BALANCES_AFTER_LEVY = 6
_MOST_ENTRIES_TO_SAY_QUITT = 3


async def book_cash(request: Request) -> Reply:
    """Books all lines of the message or none. An edited message strikes what it had booked before."""
    cash_book = request.store.cash
    kind = KIND_OF_COMMAND[request.invocation.command]
    booked_before_edit = await cash_book.made_by(request.incoming.origin)
    old_records = [record for record in booked_before_edit if not record.struck_by]
    if booked_before_edit and not old_records:
        raise Refusal("Dieser Eintrag ist gestrichen. Schick ihn als neue Nachricht.")
    old_entries = [record.entry for record in old_records]

    # The lines are read against the accounts as they would be without the old entries.
    accounts = await request.store.accounts()
    accounts.add(replace(entry, cents=-entry.cents) for entry in old_entries)
    entries = await _read_lines(request, kind, accounts)
    if entries and not old_entries:
        entries = await _without_doubles(request, entries)
    _confirm_overdraft(request, accounts, entries)

    for record in old_records:
        await cash_book.strike(record, request.stamp)
    corrections = [f"Korrigiert, vorher: {escape(summary)}" for summary in summaries(old_entries, request.names)]
    if not entries:  # Only a count can leave nothing to book.
        return Reply(lines("<b>Die Kasse stimmt.</b>", *corrections, f"In der Kasse: {euros(accounts.cash_in_hand)}"))

    ids = await cash_book.add(entries, request.stamp)
    text = lines(
        *(f"<b>{headline}</b>" for headline in _headlines(request, entries)),
        *corrections,
        await _state_after(request, entries),
    )
    undo = button("Rückgängig", StrikeCash(first=ids[0], last=ids[-1]))
    return Reply(text, [[undo, button("Kassenbuch", Run("kassenbuch"))]])


async def book_fine(request: Request, _: BookFine) -> Reply:
    return await book_cash(request)


async def _read_lines(request: Request, kind: CashKind, accounts: Accounts) -> list[CashEntry]:
    """Adds each entry to `accounts` as well, so that a line sees those before it."""
    typed_lines = entry_lines(request.args) or [""]
    entries = []
    for index, typed in enumerate(typed_lines):
        with about_line(index, typed_lines):
            for entry in await read_entries(request, kind, accounts, typed):
                if _pays_ahead(entry, accounts):
                    entry = replace(entry, kind=CashKind.ADVANCE)
                entries.append(entry)
                accounts.add([entry])
        if len(entries) > _MOST_ENTRIES:
            raise Refusal(f"Ich buche höchstens {_MOST_ENTRIES} Einträge auf einmal. Teil sie auf.")
    return entries


def _pays_ahead(entry: CashEntry, accounts: Accounts) -> bool:
    """Whether a player pays more into the tin than he owes."""
    debt = max(0, -accounts.balances[entry.player])
    return entry.is_payment and entry.into_tin > debt


def _confirm_overdraft(request: Request, accounts_after: Accounts, entries: list[CashEntry]) -> None:
    taken_out = -sum(entry.into_tin for entry in entries)
    if accounts_after.cash_in_hand < 0 and taken_out > 0:
        in_tin_before = accounts_after.cash_in_hand + taken_out
        question = f"In der Kasse sind nur {euros(in_tin_before)}. Soll ich trotzdem {euros(taken_out)} ausbuchen?"
        request.confirm("overdraft", question, "Trotzdem buchen")


def _headlines(request: Request, entries: list[CashEntry]) -> Iterator[str]:
    """Yields the entries' summaries. The day is added unless it is today, and the kind where the summary hides it."""
    for _, group in groupby(entries, key=lambda entry: (entry.day, entry.kind, bool(entry.reason))):
        alike = list(group)
        first = alike[0]
        other_day = day(first.day) if first.day != request.today else None
        hides_its_kind = first.reason and first.kind in (CashKind.INCOME, CashKind.EXPENSE)
        kind = first.kind if hides_its_kind else None
        for summary in summaries(alike, request.names):
            yield dotted(other_day, kind, escape(summary))


async def _without_doubles(request: Request, entries: list[CashEntry]) -> list[CashEntry]:
    if _are_levies(entries):
        return await without_unwanted_repeats(request, entries)
    await _confirm_if_just_booked(request, entries[-1])
    return entries


def _are_levies(entries: list[CashEntry]) -> bool:
    return all(entry.kind is CashKind.LEVY for entry in entries)


async def _confirm_if_just_booked(request: Request, entry: CashEntry) -> None:
    """Asks if the entry repeats the last one: payer and payee may both write it down, or a message got no answer."""
    newest = await request.store.cash.newest()
    if not newest:
        return
    last = newest[0]
    if last.struck_by or not _is_same_money(last.entry, entry):
        return
    incoming = request.incoming
    is_recent = incoming.at - last.stamp.at <= _SAME_ENTRY_WITHIN_SECONDS
    may_be_unaware = last.stamp.user_id != incoming.sender.id or last.stamp.origin in incoming.unanswered
    if is_recent and may_be_unaware:
        question = f"{escape(last.stamp.name)} hat das eben schon gebucht. Ist das ein zweites Mal?"
        request.confirm("again", question, "Ja, noch einmal")


def _is_same_money(one: CashEntry, other: CashEntry) -> bool:
    """Entries that move nobody's balance are told apart by their reasons."""
    if one.moves != other.moves or one.into_tin != other.into_tin:
        return False
    return bool(one.moves) or one.reason == other.reason


async def _state_after(request: Request, entries: list[CashEntry]) -> str:
    """Returns the new balance of each player whom the entries concern, and the tin's if it has changed."""
    accounts = await request.store.accounts()
    players = _players_concerned(entries)
    if len(entries) > _MOST_ENTRIES_TO_SAY_QUITT:
        players = [player for player in players if accounts.balances[player]]

    if _are_levies(entries) and len(players) > _MOST_BALANCES_AFTER_LEVY:
        sentences = ["Wer wie viel offen hat, zeigt `/kasse gesamt`."]
    elif any(entry.is_payment and KITTY not in entry.moves for entry in entries):
        sentences = _sentences_with_payees(request, accounts, players)
    else:
        sentences = [_balance_sentence(request.name(player), accounts.balances[player]) for player in players]
    if any(entry.into_tin for entry in entries):
        sentences.append(f"In der Kasse: {euros(accounts.cash_in_hand)}")
    return lines(*sentences)


def _players_concerned(entries: list[CashEntry]) -> list[PlayerId]:
    parties = dict.fromkeys(chain.from_iterable(entry.moves for entry in entries))
    return [player for player in parties if player != KITTY]


def _sentences_with_payees(request: Request, accounts: Accounts, players: list[PlayerId]) -> list[str]:
    """Says to whom a debt is owed. A bare "offen" would be a riddle for a winner who was paid too much."""
    payments = fewest_payments(accounts.due)
    sentences = []
    for player in players:
        own_payments = [payment for payment in payments if payment.player == player]
        if any(payment.payee != KITTY for payment in own_payments):
            sentences.append(_sentence_on_payments(request, player, own_payments))
        else:
            sentences.append(_balance_sentence(request.name(player), accounts.balances[player]))
    return sentences


def _sentence_on_payments(request: Request, player: PlayerId, payments: list[Payment]) -> str:
    parts = []
    for payment in payments:
        payee = "in den Topf" if payment.payee == KITTY else f"an {request.name(payment.payee)}"
        parts.append(f"{euros(payment.cents)} {payee}")
    return f"{request.name(player)} muss noch {listed(parts)} zahlen."


def _balance_sentence(name: str, cents: int) -> str:
    if cents < 0:
        return f"{name} hat noch {euros(-cents)} offen."
    if cents > 0:
        return f"{name} hat {euros(cents)} gut."
    return f"{name} ist quitt."


async def strike_entries(request: Request, call: StrikeCashEntries) -> Reply:
    return await strike(request, StrikeCash(call.first, call.last))


async def strike(request: Request, tap: StrikeCash) -> Reply:
    """Strikes the entries of one message in that range of ids, but never those that an evening has booked."""
    in_range = await request.store.cash.not_struck(range(tap.first, tap.last + 1))
    origin = in_range[0].stamp.origin if in_range else None
    records = [record for record in in_range if record.stamp.origin == origin and not record.evening_id]
    if not records:
        raise Refusal("Das ist schon zurückgenommen. Was gilt, zeigt `/kassenbuch`.")
    for record in records:
        await request.store.cash.strike(record, request.stamp)

    entries = [record.entry for record in records]
    actor = escape(request.actor_name)
    news = lines(*(f"<b>{actor} streicht</b> {escape(summary)}." for summary in summaries(entries, request.names)))
    if tap.view:
        return await show_view(request, tap.view, news)
    return Reply(lines(news, await _state_after(request, entries)))
