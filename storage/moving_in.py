"""Gives a chat what a whole round brings besides the entries of its lists, and takes that back."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from msgspec import Struct

from skat.sheet.entries import PlayerId
from storage.cash import ENTRY_COLUMNS, STAMP_COLUMNS, entry_values
from storage.codec import decode_rules, encode_rules, from_json, to_json
from storage.database import placeholders
from storage.moving_out import round_settings
from storage.players import Player
from storage.store import Store
from storage.stored_list import Stamp
from storage.whole_round import ClosedSeason, RoundSettings, WholeRound

# The database's id for each of the round's numbers.
Ids = Mapping[int, int]


class _StoredSettings(Struct, frozen=True):
    rules: str
    timezone: str
    follows_season: bool
    former: tuple[str, str] | None  # the day of the change, and the rules before it

    @classmethod
    def of(cls, settings: RoundSettings) -> "_StoredSettings":
        former = settings.former
        stored_former = None
        if former:
            stored_former = (former.changed_on.isoformat(), encode_rules(former.rules))
        return cls(encode_rules(settings.rules), settings.timezone, settings.follows_season, stored_former)

    async def apply(self, store: Store) -> None:
        rules = decode_rules(self.rules)
        await store.change_settings(
            replace(store.settings, rules=rules, timezone=self.timezone, follows_season=self.follows_season)
        )
        await store.work.write("DELETE FROM former_rules WHERE group_id = ?", store.group_id)
        if self.former:
            await store.work.write("INSERT INTO former_rules VALUES (?, ?, ?)", store.group_id, *self.former)


class WayBack(Struct, frozen=True):
    """What is needed to undo the import of a whole round, beyond deleting its rows. It is stored with the import."""

    settings_before: _StoredSettings | None
    new_players: set[PlayerId]
    new_nicknames: set[str]

    @classmethod
    async def of(cls, store: Store, import_id: int) -> "WayBack | None":
        """Returns the import's way back. Only the import of a whole round has one."""
        sql = "SELECT way_back FROM imports WHERE id = ? AND way_back IS NOT NULL"
        rows = await store.work.read(sql, import_id)
        return from_json(rows[0][0], cls) if rows else None

    async def restore(self, store: Store) -> None:
        """Restores the chat, once the import itself is gone."""
        if self.settings_before:
            await self.settings_before.apply(store)
        for player in list(store.players):
            kept = tuple(nickname for nickname in player.nicknames if nickname not in self.new_nicknames)
            store.players.put(replace(player, nicknames=kept))
        await store.forget_unused_players(self.new_players & store.players.names.keys())


@dataclass(frozen=True)
class MoveIn:
    """Books a whole round. `round` is the part of it that the chat lacks, with the chat's ids for its players."""

    round: WholeRound
    takes_settings: bool

    async def run(self, store: Store, import_id: int, list_ids: Sequence[int], stamp: Stamp) -> None:
        """Adds all but the lists, which the import has written. `list_ids` are their ids, in the round's order."""
        lists = dict(zip(self.round.lists, list_ids, strict=True))
        await self._keep_way_back(store, import_id)
        evenings = await self._add_evenings(store, import_id)
        await self._place_lists(store, lists, evenings)
        await self._add_cash(store, import_id, evenings, stamp)
        for season in self.round.seasons:
            await _add_season(store, import_id, season, lists)
        for player in self.round.players:
            if player.id in store.players.names:
                store.players.put(replace(store.players[player.id], nicknames=player.nicknames))
            else:
                store.players.put(player)
        if self.takes_settings:
            await _StoredSettings.of(self.round.settings).apply(store)

    async def _keep_way_back(self, store: Store, import_id: int) -> None:
        settings_before = None
        if self.takes_settings:
            settings_before = _StoredSettings.of(await round_settings(store))
        new_players = {player.id for player in self.round.players} - store.players.names.keys()
        new_nicknames = _nicknames_of(self.round.players) - _nicknames_of(store.players)
        way_back = to_json(WayBack(settings_before, new_players, new_nicknames))
        await store.work.write("UPDATE imports SET way_back = ? WHERE id = ?", way_back, import_id)

    async def _add_evenings(self, store: Store, import_id: int) -> Ids:
        sql = """INSERT INTO evenings (group_id, import_id, name, counts_for_season, running)
                 VALUES (?, ?, ?, ?, ?) RETURNING id"""
        ids = {}
        for number, evening in self.round.evenings.items():
            ids[number] = await store.work.insert(
                sql, store.group_id, import_id, evening.name, evening.counts_for_season, evening.running
            )
        return ids

    async def _place_lists(self, store: Store, lists: Ids, evenings: Ids) -> None:
        rows = []
        for number, moved in self.round.lists.items():
            evening_id = evenings[moved.evening] if moved.evening else None
            place = (evening_id, moved.series, moved.table)
            rows.append((*place, moved.closed, moved.played, moved.touched_at, lists[number]))
        sql = """UPDATE lists SET evening_id = ?, series = ?, table_number = ?, closed = ?, moved_in = ?, touched_at = ?
                 WHERE id = ?"""
        await store.work.write_many(sql, rows)

    async def _add_cash(self, store: Store, import_id: int, evenings: Ids, stamp: Stamp) -> None:
        rows = []
        for cash in self.round.cash:
            evening_id = evenings.get(cash.evening) if cash.evening else None
            owners = (store.group_id, import_id, evening_id)
            origin = f"import {import_id}/{cash.booking}"
            stamp_values = (stamp.user_id, cash.author or stamp.name, cash.at, origin)
            struck_at = cash.at if cash.struck_by else None
            rows.append((*owners, *entry_values(cash.entry), *stamp_values, cash.struck_by, struck_at))
        columns = f"group_id, import_id, evening_id, {ENTRY_COLUMNS}, {STAMP_COLUMNS}, struck_by, struck_at"
        await store.work.write_many(f"INSERT INTO cash ({columns}) VALUES ({placeholders(15)})", rows)


def _nicknames_of(players: Iterable[Player]) -> set[str]:
    return {nickname for player in players for nickname in player.nicknames}


async def _add_season(store: Store, import_id: int, season: ClosedSeason, lists: Ids) -> None:
    work = store.work
    group_id = store.group_id
    period = season.period
    days = (period.first.isoformat(), period.last.isoformat())
    sql = """INSERT INTO closed_seasons (group_id, import_id, title, first_day, last_day, rules)
             VALUES (?, ?, ?, ?, ?, ?) RETURNING id"""
    season_id = await work.insert(sql, group_id, import_id, period.title, *days, encode_rules(season.rules))

    list_rows = []
    guest_rows = []
    for number, guests in season.lists.items():
        list_rows.append((season_id, lists[number], group_id))
        guest_rows += [(season_id, lists[number], guest, group_id) for guest in guests]
    champion_rows = [(season_id, player, group_id) for player in season.champions]
    await work.write_many("INSERT INTO closed_season_lists VALUES (?, ?, ?)", list_rows)
    await work.write_many("REPLACE INTO closed_season_guests VALUES (?, ?, ?, ?)", guest_rows)
    await work.write_many("REPLACE INTO named_champions VALUES (?, ?, ?)", champion_rows)
