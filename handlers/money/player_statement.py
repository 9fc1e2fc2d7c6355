"""/kasse Bernd: how one player's balance comes about."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from handlers.core import Reply, Request
from handlers.lists.finding import period_cursor
from handlers.wording.list_words import Names
from handlers.wording.text import day, dotted, euros, lines, table
from skat.cash.ledger import CashEntry
from skat.notation.cursor import Cursor
from skat.periods import ALL_TIME, MONTHS, Period
from skat.sheet.charges import EVENING_CHARGES, LIST_CHARGES
from skat.sheet.entries import KITTY, PlayerId
from storage.statements import StatementDay, statement

_RECENT_DAYS = 5
_MOST_DAYS_ON_REQUEST = 60
_MOST_REASONS_A_DAY = 10


class Account(NamedTuple):
    """Whose account is asked for. Without a period, it shows the recent days."""

    player: PlayerId
    period: Period | None


class _Row(NamedTuple):
    label: str
    amount: str = ""
    remark: str = ""


def named_account(request: Request) -> Account | None:
    """The account, if the arguments are nothing but a name or "ich", and perhaps a period or a date."""
    without_name = period_cursor(request, request.args)
    if without_name.period() and without_name.done():
        return None
    cursor = request.cursor()
    player = cursor.player(by_beginning=False)
    if player is None:
        return None
    rest = request.cursor(cursor.rest(), names=False)
    period = _period_or_day(rest)
    return Account(player, period) if rest.done() else None


def _period_or_day(cursor: Cursor) -> Period | None:
    if when := cursor.day():
        return Period(when, when, day(when))
    return cursor.period()


async def show_account(request: Request, account: Account) -> Reply:
    player, period = account
    most_days = _MOST_DAYS_ON_REQUEST if period else _RECENT_DAYS
    found = await statement(request.store, player, period or ALL_TIME, most_days)
    rows = [_Row("Übertrag", euros(found.carried))] if found.carried or found.last_day_left_out else []
    for when, moved in found.days.items():
        if of_day := [*_charges(moved), *_cash_entries(moved.entries, player, request.names)]:
            rows += [_Row(day(when)), *of_day]
    is_past = period is not None and period.last < request.today
    rows.append(_Row("Stand danach" if is_past else _balance_label(found.balance), euros(found.balance)))
    text = lines(
        dotted(f"<b>Konto {request.name(player)}</b>", period.title if period else None),
        table([[row.label, row.amount] for row in rows], below=[row.remark for row in rows]),
        _how_to_see_more(request, account, found.last_day_left_out) if found.last_day_left_out else None,
    )
    return Reply(text)


def _balance_label(cents: int) -> str:
    if cents == 0:
        return "Nichts offen"
    return "Noch offen" if cents < 0 else "Guthaben"


def _charges(moved: StatementDay) -> list[_Row]:
    return [_Row(f" {charge.label}", euros(-moved.costs[charge])) for charge in LIST_CHARGES if moved.costs[charge]]


def _cash_entries(entries: list[CashEntry], player: PlayerId, names: Names) -> list[_Row]:
    """Entries that read alike share a row. Those beyond what a chat can take are summed up in the last one."""
    sums = Counter[tuple[str, str]]()
    for entry in entries:
        words = _label(entry, player), _remark(entry, player, names)
        if words not in sums and len(sums) >= _MOST_REASONS_A_DAY:
            words = "Weitere", "einzeln im Kassenbuch"
        sums[words] += entry.moves[player]
    return [_Row(f" {label}", euros(cents), remark) for (label, remark), cents in sums.items()]


def _label(entry: CashEntry, player: PlayerId) -> str:
    if entry.is_payment:
        return "Bezahlt" if entry.player == player else "Bekommen"
    return EVENING_CHARGES[entry.kind].label if entry.kind in EVENING_CHARGES else entry.kind.value


def _remark(entry: CashEntry, player: PlayerId, names: Names) -> str:
    if KITTY in entry.moves:
        return entry.reason
    if entry.player == player:
        other = f"{'an' if entry.is_payment else 'von'} {names[entry.payee]}"
    else:
        other = f"{'von' if entry.is_payment else 'für'} {names[entry.player]}"
    return dotted(other, entry.reason)


def _how_to_see_more(request: Request, account: Account, earlier: date) -> str:
    month = f"{MONTHS[earlier.month - 1]} " if account.period else ""
    return (
        f"Früheres steckt im Übertrag. Einzeln zeigt es `/kasse {request.name(account.player)} {month}{earlier.year}`."
    )
