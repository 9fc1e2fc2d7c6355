"""/bezahlt, /einnahme, /ausgabe and fines, and taking them back."""

from collections.abc import Iterator
from dataclasses import replace
from html import escape
from itertools import groupby

from handlers.core import Refusal, Reply, Request, Run, button
from handlers.core.actions import StrikeCash
from handlers.core.command_calls import BookFine, StrikeCashEntries
from handlers.core.several_lines import about_line, game_lines
from handlers.money.balances import show_view
from handlers.money.cash_lines import read_entries
from handlers.wording.cash_words import summaries
from handlers.wording.text import day, dotted, euros, lines
from skat.cash.ledger import Accounts, CashEntry, CashKind
from skat.sheet.entries import KITTY

KINDS = {
    "einnahme": CashKind.INCOME,
    "ausgabe": CashKind.EXPENSE,
    "bezahlt": CashKind.PAYMENT,
    "strafe": CashKind.FINE,  # when a fine is edited
    "geldstrafe": CashKind.FINE,
    "umlage": CashKind.LEVY,
    "kassenbuch": CashKind.SHORTFALL,  # a count of the tin, which may as well find a surplus
}
_SAME_ENTRY_WITHIN = 120
_MOST_ENTRIES = 200
_MOST_BALANCES_TOLD = 6


async def book_cash(request: Request) -> Reply:
    """All lines or none. An edited message strikes what it had booked."""
    book, kind = request.store.cash, KINDS[request.invocation.command]
    earlier = await book.made_by(request.incoming.origin)
    before = [record for record in earlier if not record.struck_by]
    if earlier and not before:
        raise Refusal("Dieser Eintrag ist gestrichen. Schick ihn als neue Nachricht.")
    accounts = await request.store.accounts()
    accounts.add(replace(record.entry, cents=-record.entry.cents) for record in before)
    entries = await _read(request, kind, accounts)
    if entries and not before:
        await _check_not_booked_already(request, entries[-1])
    if accounts.cash_in_hand < 0 and (taken := -sum(entry.into_tin for entry in entries)) > 0:
        in_hand = accounts.cash_in_hand + taken
        question = f"In der Kasse sind nur {euros(in_hand)}. Soll ich trotzdem {euros(taken)} ausbuchen?"
        request.confirm("overdraft", question, "Trotzdem buchen")
    for record in before:
        await book.strike(record, request.stamp)
    replaced = summaries((record.entry for record in before), request.names)
    corrections = [f"Korrigiert, vorher: {escape(each)}" for each in replaced]
    if not entries:  # only a count can leave nothing to book
        return Reply(lines("<b>Die Kasse stimmt.</b>", *corrections, f"In der Kasse: {euros(accounts.cash_in_hand)}"))
    ids = await book.add(entries, request.stamp)
    text = lines(
        *(f"<b>{headline}</b>" for headline in _headlines(request, entries)),
        *corrections,
        await _state_after(request, entries),
    )
    return Reply(text, [[button("Rückgängig", StrikeCash(ids[0], ids[-1])), button("Kassenbuch", Run("kassenbuch"))]])


async def book_fine(request: Request, _: BookFine) -> Reply:
    return await book_cash(request)


async def _read(request: Request, kind: CashKind, accounts: Accounts) -> list[CashEntry]:
    """Adds them to `accounts`, so that each line sees those before it."""
    typed, entries = game_lines(request.args) or [""], []
    for place, line in enumerate(typed):
        with about_line(place, typed):
            for entry in await read_entries(request, kind, accounts, line):
                is_ahead = entry.is_payment and entry.into_tin > max(0, -accounts.balances[entry.player])
                entries.append(replace(entry, kind=CashKind.ADVANCE) if is_ahead else entry)
                accounts.add(entries[-1:])
        if len(entries) > _MOST_ENTRIES:
            raise Refusal(f"Ich buche höchstens {_MOST_ENTRIES} Einträge auf einmal. Teil sie auf.")
    return entries


def _headlines(request: Request, entries: list[CashEntry]) -> Iterator[str]:
    for _, group in groupby(entries, lambda entry: (entry.day, entry.kind, bool(entry.reason))):
        alike = list(group)
        first = alike[0]
        hides_its_kind = first.reason and first.kind in (CashKind.INCOME, CashKind.EXPENSE)
        for summary in summaries(alike, request.names):
            yield dotted(
                day(first.day) if first.day != request.today else None,
                first.kind if hides_its_kind else None,
                escape(summary),
            )


async def _check_not_booked_already(request: Request, entry: CashEntry) -> None:
    """Payer and payee may both write the same payment down."""
    for last in await request.store.cash.newest():
        is_same = last.entry.moves == entry.moves and last.entry.into_tin == entry.into_tin
        is_same &= bool(entry.moves) or last.entry.reason == entry.reason
        is_doubt = last.stamp.user_id != request.incoming.sender.id or last.stamp.origin in request.incoming.unanswered
        if is_same and is_doubt and not last.struck_by and request.incoming.at - last.stamp.at <= _SAME_ENTRY_WITHIN:
            question = f"{escape(last.stamp.name)} hat das eben schon gebucht. Ist das ein zweites Mal?"
            request.confirm("again", question, "Ja, noch einmal")


async def _state_after(request: Request, entries: list[CashEntry]) -> str:
    accounts, told = await request.store.accounts(), []
    for player in dict.fromkeys(player for entry in entries for player in entry.moves if player != KITTY):
        name, cents = request.name(player), accounts.balances[player]
        state = f"hat noch {euros(-cents)} offen" if cents < 0 else f"hat {euros(cents)} gut" if cents else "ist quitt"
        told += [f"{name} {state}."] if cents or len(entries) < 4 else []
    if len(told) > _MOST_BALANCES_TOLD and all(entry.kind is CashKind.LEVY for entry in entries):
        told = ["Wer wie viel offen hat, zeigt `/kasse gesamt`."]
    moved = any(entry.into_tin for entry in entries)
    return lines(*told, f"In der Kasse: {euros(accounts.cash_in_hand)}" if moved else None)


async def strike_entries(request: Request, call: StrikeCashEntries) -> Reply:
    return await strike(request, StrikeCash(call.first, call.last))


async def strike(request: Request, tap: StrikeCash) -> Reply:
    records = await request.store.cash.standing(range(tap.first, tap.last + 1))
    records = [each for each in records if each.stamp.origin == records[0].stamp.origin and not each.evening_id]
    if not records:
        raise Refusal("Das ist schon zurückgenommen. Was gilt, zeigt `/kassenbuch`.")
    for record in records:
        await request.store.cash.strike(record, request.stamp)
    entries, who = [record.entry for record in records], escape(request.actor_name)
    news = lines(*(f"<b>{who} streicht</b> {escape(each)}." for each in summaries(entries, request.names)))
    if tap.view:
        return await show_view(request, tap.view, news)
    return Reply(lines(news, await _state_after(request, entries)))
