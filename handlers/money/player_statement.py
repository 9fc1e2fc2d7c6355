"""/kasse Bernd shows how one player's balance comes about, day by day."""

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
_MOST_ENTRIES_A_DAY = 10


class Account(NamedTuple):
    """Whose account is asked for. Without a period, it shows the recent days."""

    player: PlayerId
    period: Period | None


class _Row(NamedTuple):
    label: str
    amount: str = ""
    remark: str = ""


def named_account(request: Request) -> Account | None:
    """Returns the account if the arguments are nothing but a name or "ich", and perhaps a period or a date."""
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
    history = await statement(request.store, player, period or ALL_TIME, most_days)

    rows = []
    if history.carried or history.last_day_left_out:
        rows.append(_Row("Übertrag", euros(history.carried)))
    for when, movements in history.days.items():
        day_rows = _charge_rows(movements) + _cash_rows(movements.entries, player, request.names)
        if day_rows:
            rows += [_Row(day(when)), *day_rows]
    is_past = period is not None and period.last < request.today
    balance_label = "Stand danach" if is_past else _balance_label(history.balance)
    rows.append(_Row(balance_label, euros(history.balance)))

    text = lines(
        dotted(f"<b>Konto {request.name(player)}</b>", period.title if period else None),
        table([[row.label, row.amount] for row in rows], below=[row.remark for row in rows]),
        _how_to_see_more(request, account, history.last_day_left_out) if history.last_day_left_out else None,
    )
    return Reply(text)


def _balance_label(cents: int) -> str:
    if cents == 0:
        return "Nichts offen"
    return "Noch offen" if cents < 0 else "Guthaben"


def _charge_rows(movements: StatementDay) -> list[_Row]:
    costs = movements.costs
    return [_Row(f" {charge.label}", euros(-costs[charge])) for charge in LIST_CHARGES if costs[charge]]


def _cash_rows(entries: list[CashEntry], player: PlayerId, names: Names) -> list[_Row]:
    """Each entry has a row. Those beyond what a chat can take are summed up in the last one."""
    rows = [
        _Row(f" {_label(entry, player)}", euros(entry.moves[player]), _remark(entry, player, names))
        for entry in entries[:_MOST_ENTRIES_A_DAY]
    ]
    if further := entries[_MOST_ENTRIES_A_DAY:]:
        cents = sum(entry.moves[player] for entry in further)
        rows.append(_Row(" Weitere", euros(cents), "einzeln im Kassenbuch"))
    return rows


def _label(entry: CashEntry, player: PlayerId) -> str:
    if entry.is_payment:
        return "Bezahlt" if entry.player == player else "Bekommen"
    if entry.kind in EVENING_CHARGES:
        return EVENING_CHARGES[entry.kind].label
    return entry.kind.value


def _remark(entry: CashEntry, player: PlayerId, names: Names) -> str:
    """Returns the entry's reason and, if the entry is between two players, the other one."""
    if KITTY in entry.moves:
        return entry.reason
    if entry.player == player:
        preposition = "an" if entry.is_payment else "von"
        other = entry.payee
    else:
        preposition = "von" if entry.is_payment else "für"
        other = entry.player
    return dotted(f"{preposition} {names[other]}", entry.reason)


def _how_to_see_more(request: Request, account: Account, last_day_left_out: date) -> str:
    period = str(last_day_left_out.year)
    if account.period:
        period = f"{MONTHS[last_day_left_out.month - 1]} {period}"
    return f"Früheres steckt im Übertrag. Einzeln zeigt es `/kasse {request.name(account.player)} {period}`."
