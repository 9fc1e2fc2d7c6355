"""What one player's balance is made of, day by day."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date, timedelta

from skat.cash.ledger import CashEntry
from skat.periods import Period
from skat.sheet.charges import ListCharge
from skat.sheet.entries import PlayerId
from skat.sheet.money import charged
from storage.evenings import dues_paid_earlier
from storage.store import Store

# The rows that move a player's money. Both take the values of `_query_values`.
_OWN_RESULTS = """results WHERE group_id = ?1 AND player_id = ?2 AND day BETWEEN ?3 AND ?4
                  AND (owed OR to_kitty OR dues)"""
_OWN_CASH = "cash WHERE group_id = ?1 AND ?2 IN (player, payee) AND day BETWEEN ?3 AND ?4 AND struck_at IS NULL"


@dataclass
class StatementDay:
    """What the lists of a day cost the player, and that day's entries of the cash book that move his balance."""

    costs: Counter[ListCharge] = field(default_factory=Counter)
    entries: list[CashEntry] = field(default_factory=list)


@dataclass(frozen=True)
class Statement:
    """`carried` is the balance before the first of the days, and `balance` that at the end of the period."""

    carried: int
    days: dict[date, StatementDay]
    balance: int
    last_day_left_out: date | None  # if the period has more days than were asked for


async def statement(store: Store, player: PlayerId, period: Period, most_days: int) -> Statement:
    """Returns the player's statement for the last `most_days` days of the period on which his money moved.

    Only the lists of those days are read, however long the period is.
    """
    await store.lists.save()
    sql = f"SELECT day FROM {_OWN_RESULTS} UNION SELECT day FROM {_OWN_CASH} ORDER BY day DESC LIMIT ?5"
    latest_days = await store.work.read(sql, *_query_values(store, player, period), most_days + 1)
    left_out = None
    if len(latest_days) > most_days:
        (day_too_many,) = latest_days[-1]
        left_out = date.fromisoformat(day_too_many)
        period = period._replace(first=left_out + timedelta(days=1))
    before = await store.accounts_before(period.first)
    after = await store.accounts(period.last)
    days = await _days(store, player, period)
    return Statement(before.balances[player], days, after.balances[player], left_out)


def _query_values(store: Store, player: PlayerId, period: Period) -> tuple[object, ...]:
    return store.group_id, player, period.first.isoformat(), period.last.isoformat()


async def _days(store: Store, player: PlayerId, period: Period) -> dict[date, StatementDay]:
    days = defaultdict[date, StatementDay](StatementDay)
    values = _query_values(store, player, period)
    for (list_id,) in await store.work.read(f"SELECT list_id FROM {_OWN_RESULTS}", *values):
        stored = await store.lists.by_id(list_id)
        assert stored is not None
        dues_paid = await dues_paid_earlier(store.lists, store.results, stored)
        for charge, owed in charged(stored.sheet, dues_paid).items():
            days[stored.day].costs[charge] += owed.get(player, 0)
    for (iso_day,) in await store.work.read(f"SELECT DISTINCT day FROM {_OWN_CASH}", *values):
        day = date.fromisoformat(iso_day)
        for record in await store.cash.within(Period(day, day, iso_day)):
            if not record.struck_by and record.entry.moves.get(player):
                days[day].entries.append(record.entry)
    return dict(sorted(days.items()))
