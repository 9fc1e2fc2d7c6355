"""Gathers a whole round for its export."""

from datetime import date

from skat.periods import ALL_TIME, Period
from storage.codec import decode_rules
from storage.store import Store
from storage.whole_round import (
    ClosedSeason,
    FormerRules,
    RoundCash,
    RoundEvening,
    RoundList,
    RoundSettings,
    WholeRound,
)

# The round's number for each id in the database.
Numbers = dict[int, int]


async def whole_round(store: Store) -> WholeRound:
    """Gathers the group's round. Its lists are numbered in the order of the archive, blank ones included."""
    list_numbers = await _numbered(store, "SELECT id FROM lists WHERE group_id = ? ORDER BY day, id")
    evening_numbers = await _numbered(
        store, "SELECT DISTINCT evening_id FROM lists WHERE group_id = ? AND evening_id ORDER BY evening_id"
    )
    return WholeRound(
        await round_settings(store),
        list(store.players),
        await _evenings(store, evening_numbers),
        await _lists(store, list_numbers, evening_numbers),
        await _cash(store, evening_numbers),
        [await _season(store, period, list_numbers) for period in reversed(await store.seasons.closed())],
    )


async def round_settings(store: Store) -> RoundSettings:
    settings = store.settings
    former = await _former_rules(store)
    return RoundSettings(settings.rules, settings.timezone, bool(settings.follows_season), former)


async def _former_rules(store: Store) -> FormerRules | None:
    row = await store.work.read_first("SELECT changed_on, rules FROM former_rules WHERE group_id = ?", store.group_id)
    if row is None:
        return None
    changed_on, rules = row
    return FormerRules(date.fromisoformat(changed_on), decode_rules(rules))


async def _numbered(store: Store, sql: str) -> Numbers:
    """Numbers the ids that the query gives, from 1."""
    rows = await store.work.read(sql, store.group_id)
    return {row_id: number for number, (row_id,) in enumerate(rows, start=1)}


async def _evenings(store: Store, numbers: Numbers) -> dict[int, RoundEvening]:
    sql = "SELECT id, name, counts_for_season, running FROM evenings WHERE group_id = ? ORDER BY id"
    return {
        numbers[evening_id]: RoundEvening(name, bool(counts), bool(running))
        for evening_id, name, counts, running in await store.work.read(sql, store.group_id)
        if evening_id in numbers
    }


async def _lists(store: Store, numbers: Numbers, evenings: Numbers) -> dict[int, RoundList]:
    sql = """SELECT id, evening_id, series, table_number, closed, import_id IS NULL OR moved_in, touched_at
             FROM lists WHERE group_id = ? ORDER BY id"""
    rows = await store.work.read(sql, store.group_id)
    return {
        numbers[list_id]: RoundList(evenings.get(evening_id), series, table, bool(closed), bool(played), touched_at)
        for list_id, evening_id, series, table, closed, played, touched_at in rows
    }


async def _cash(store: Store, evenings: Numbers) -> list[RoundCash]:
    booking_numbers: dict[str | int, int] = {}
    cash = []
    for record in sorted(await store.cash.within(ALL_TIME), key=lambda record: record.id):
        stamp = record.stamp
        # Entries from one message share a booking. One without a message is a booking by itself.
        source = stamp.origin or record.id
        booking = booking_numbers.setdefault(source, len(booking_numbers) + 1)
        evening = evenings.get(record.evening_id) if record.evening_id else None
        cash.append(RoundCash(record.entry, stamp.name, stamp.at, record.struck_by, evening, booking))
    return cash


async def _season(store: Store, period: Period, list_numbers: Numbers) -> ClosedSeason:
    work = store.work
    sql = "SELECT id, rules FROM closed_seasons WHERE group_id = ? AND title = ?"
    [(season_id, rules)] = await work.read(sql, store.group_id, period.title)
    rows = await work.read("SELECT list_id FROM closed_season_lists WHERE season_id = ?", season_id)
    guests_by_list: dict[int, list[int]] = {list_numbers[list_id]: [] for (list_id,) in rows}
    sql = "SELECT list_id, player_id FROM closed_season_guests WHERE season_id = ?"
    for list_id, guest in await work.read(sql, season_id):
        guests_by_list[list_numbers[list_id]].append(guest)
    champions = await store.seasons.named_champions(period)
    return ClosedSeason(period, decode_rules(rules), champions, guests_by_list)
