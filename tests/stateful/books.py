"""What a round's database holds at one moment, and the sums that have to agree in it."""

from collections import Counter
from dataclasses import dataclass

import aiosqlite

from skat.periods import ALL_TIME
from skat.sheet.entries import KITTY, RuleChange
from skat.sheet.standings import standings
from storage.database import Database
from storage.statements import statement
from storage.store import Store

# These tables only remember the conversation, which a refusal is part of.
CONVERSATION = {"exchanges", "notes", "inbox", "buttoned_messages", "keypads", "sqlite_sequence"}


@dataclass(frozen=True)
class ClosedSeason:
    table: list
    list_ids: list


@dataclass(frozen=True)
class Outcome:
    """What the players care about, and what an undo has to restore."""

    points: dict  # by list and player
    balances: dict  # by player
    tin: int
    closed_seasons: set  # their titles


@dataclass(frozen=True)
class Books:
    rows: dict  # all that is stored, by table
    outcome: Outcome
    games: dict  # by list
    closed_seasons: dict  # by title


def without_zeros(amounts):
    return {key: amount for key, amount in amounts.items() if amount}


async def audited_books(pub):
    """Checks the books and returns them. It reads through a connection of its own, so it sees only what is on disk."""
    async with aiosqlite.connect(pub.path) as connection, Database(connection, pub.path).work(read_only=True) as work:
        store = await Store.open(work, pub.chat)
        lists = await store.lists.all()
        evenings = [await evening.whole() for evening in await store.evenings.of_each(lists)]
        accounts = await store.accounts()
        closed_seasons = await read_closed_seasons(store)
        rows = await read_rows(work)

        await check_money(store, evenings, accounts)
        await check_accounts(store, accounts)
        await check_season(store, evenings)

    outcome = Outcome(
        points=without_zeros(points_in(lists)),
        balances=without_zeros(accounts.balances),
        tin=accounts.cash_in_hand,
        closed_seasons=set(closed_seasons),
    )
    games = {stored.id: games_in(stored) for stored in lists}
    return Books(rows, outcome, games, closed_seasons)


def points_in(lists):
    points = {}
    for stored in lists:
        for row in standings(stored.sheet):
            points[stored.id, row.player] = row.total
    return points


def games_in(stored_list):
    return [entry for entry in stored_list.entries if not isinstance(entry, RuleChange)]


async def read_rows(work):
    tables = await work.read("SELECT name FROM sqlite_schema WHERE type = 'table'")
    return {name: await work.read(f"SELECT * FROM {name}") for (name,) in tables if name not in CONVERSATION}


async def read_closed_seasons(store):
    seasons = {}
    for period in await store.seasons.closed():
        sql = "SELECT list_id FROM closed_season_lists JOIN closed_seasons ON id = season_id WHERE title = ?"
        list_ids = [list_id for (list_id,) in await store.work.read(sql, period.title)]
        season = await store.season(period)
        seasons[period.title] = ClosedSeason(season.table, list_ids)
    return seasons


def check_closed_seasons(before, after):
    for title in before.closed_seasons.keys() & after.closed_seasons.keys():
        season = before.closed_seasons[title]
        has_same_games = all(after.games.get(list_id) == before.games[list_id] for list_id in season.list_ids)
        if has_same_games:
            assert after.closed_seasons[title].table == season.table, "a closed season changed without its games"


async def check_money(store, evenings, accounts):
    """Compares the stored sums with the evenings, which are worked out anew from their games."""
    records = [record for record in await store.cash.within(ALL_TIME) if not record.struck_by]
    expected = Counter()
    for evening in evenings:
        expected.update(evening.balances)
    for record in records:
        if record.evening_id is None:
            expected.update(record.entry.moves)
    assert accounts.balances.total() == 0, "the balances and the kitty do not add up to zero"
    assert without_zeros(accounts.balances) == without_zeros(expected), "the balances are not those of the evenings"
    assert accounts.cash_in_hand == sum(record.entry.into_tin for record in records), "the tin is not its entries"


async def check_accounts(store, accounts):
    """Each player's statement has to lead from what is carried over to the balance."""
    for player in set(accounts.balances) - {KITTY}:
        account = await statement(store, player, ALL_TIME, most_days=2)
        balance = account.carried
        for day in account.days.values():
            balance -= day.costs.total()
            balance += sum(entry.moves[player] for entry in day.entries)
        assert balance == accounts.balances[player], "an account does not add up"


async def check_season(store, evenings):
    """Compares the stored season with the members' points on the evenings that count."""
    guests = {player for (player,) in await store.work.read("SELECT id FROM players WHERE guest")}
    expected = Counter()
    for evening in evenings:
        if evening.billing.counts_for_season:
            for sheet in evening.sheets:
                expected.update({row.player: row.total for row in standings(sheet) if row.player not in guests})
    season = Counter()
    for matchday in await store.results.season_matchdays(ALL_TIME):
        season.update({row.player: row.total for row in matchday.rows})
    assert without_zeros(season) == without_zeros(expected), "the season is not the sum of its evenings"
