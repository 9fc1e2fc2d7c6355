"""Gives a chat what a whole round brings besides the entries of its lists, and takes that back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from msgspec import Struct

from skat.sheet.entries import PlayerId
from storage.codec import decode_rules, encode_rules, from_json, to_json
from storage.moving_out import round_settings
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
        stored_former = (former.changed_on.isoformat(), encode_rules(former.rules)) if former else None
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
    """What a move changed that does not vanish with its import. It is stored with the import."""

    settings_before: _StoredSettings | None
    new_players: set[PlayerId]
    new_nicknames: set[str]

    @classmethod
    async def of(cls, store: Store, import_id: int) -> "WayBack | None":
        """Only the import of a whole round has one."""
        sql = "SELECT way_back FROM imports WHERE id = ? AND way_back IS NOT NULL"
        rows = await store.work.read(sql, import_id)
        return from_json(rows[0][0], cls) if rows else None

    async def go(self, store: Store) -> None:
        """Restores the chat, once the import itself is gone."""
        if self.settings_before:
            await self.settings_before.apply(store)
        for player in list(store.players):
            kept = tuple(nickname for nickname in player.nicknames if nickname not in self.new_nicknames)
            store.players.put(replace(player, nicknames=kept))
        await store.forget_unused_players(self.new_players & store.players.names.keys())


@dataclass(frozen=True)
class MoveIn:
    """`round` is the part that the chat lacks, with the chat's ids for its players."""

    round: WholeRound
    takes_settings: bool

    async def run(self, store: Store, import_id: int, list_ids: Sequence[int], stamp: Stamp) -> None:
        """`list_ids` are those of the round's lists, in their order."""
        lists = dict(zip(self.round.lists, list_ids, strict=True))
        await self._keep_way_back(store, import_id)
        evenings = await self._add_evenings(store, import_id)
        await self._place_lists(store, lists, evenings)
        await self._add_cash(store, import_id, evenings, stamp)
        for season in self.round.seasons:
            await _add_season(store, import_id, season, lists)
        for player in self.round.players:
            known = player.id in store.players.names
            store.players.put(replace(store.players[player.id], nicknames=player.nicknames) if known else player)
        if self.takes_settings:
            await _StoredSettings.of(self.round.settings).apply(store)

    async def _keep_way_back(self, store: Store, import_id: int) -> None:
        before = _StoredSettings.of(await round_settings(store)) if self.takes_settings else None
        players = {player.id for player in self.round.players} - store.players.names.keys()
        nicknames = {nickname for player in self.round.players for nickname in player.nicknames}
        nicknames -= {nickname for player in store.players for nickname in player.nicknames}
        way_back = to_json(WayBack(before, players, nicknames))
        await store.work.write("UPDATE imports SET way_back = ? WHERE id = ?", way_back, import_id)

    async def _add_evenings(self, store: Store, import_id: int) -> Ids:
        ids = {}
        for number, evening in self.round.evenings.items():
            [(ids[number],)] = await store.work.write_returning(
                """INSERT INTO evenings (group_id, import_id, name, counts_for_season, running)
                   VALUES (?, ?, ?, ?, ?) RETURNING id""",
                *(store.group_id, import_id, evening.name, evening.counts_for_season, evening.running),
            )
        return ids

    async def _place_lists(self, store: Store, lists: Ids, evenings: Ids) -> None:
        rows = []
        for number, each in self.round.lists.items():
            evening_id = evenings[each.evening] if each.evening else None
            rows.append((evening_id, each.series, each.table, each.closed, each.played, each.touched_at, lists[number]))
        await store.work.write_many(
            """UPDATE lists SET evening_id = ?, series = ?, table_number = ?, closed = ?, moved_in = ?, touched_at = ?
               WHERE id = ?""",
            rows,
        )

    async def _add_cash(self, store: Store, import_id: int, evenings: Ids, stamp: Stamp) -> None:
        rows = []
        for each in self.round.cash:
            entry = each.entry
            owners = store.group_id, import_id, evenings.get(each.evening) if each.evening else None
            facts = entry.day.isoformat(), entry.kind.value, entry.cents, entry.player, entry.payee, entry.reason
            booked = stamp.user_id, each.author or stamp.name, each.at, f"import {import_id}/{each.booking}"
            struck = each.struck_by, each.at if each.struck_by else None
            rows.append((*owners, *facts, *booked, *struck))
        await store.work.write_many(
            f"""INSERT INTO cash (group_id, import_id, evening_id, day, kind, cents, player, payee, reason,
                                  author_id, author, at, origin, struck_by, struck_at)
                VALUES ({", ".join("?" * 15)})""",
            rows,
        )


async def _add_season(store: Store, import_id: int, season: ClosedSeason, lists: Ids) -> None:
    work = store.work
    group_id = store.group_id
    period = season.period
    [(season_id,)] = await work.write_returning(
        """INSERT INTO closed_seasons (group_id, import_id, title, first_day, last_day, rules)
           VALUES (?, ?, ?, ?, ?, ?) RETURNING id""",
        *(group_id, import_id, period.title, period.first.isoformat(), period.last.isoformat()),
        encode_rules(season.rules),
    )
    await work.write_many(
        "INSERT INTO closed_season_lists VALUES (?, ?, ?)",
        [(season_id, lists[number], group_id) for number in season.lists],
    )
    await work.write_many(
        "REPLACE INTO closed_season_guests VALUES (?, ?, ?, ?)",
        [(season_id, lists[number], guest, group_id) for number, guests in season.lists.items() for guest in guests],
    )
    await work.write_many(
        "REPLACE INTO named_champions VALUES (?, ?, ?)", [(season_id, player, group_id) for player in season.champions]
    )
