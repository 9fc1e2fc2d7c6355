"""A group's players. Changes stay in memory until `save`."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from skat.notation.spelling import folded
from skat.sheet.entries import PlayerId, Seating
from storage.database import UnitOfWork


@dataclass(frozen=True)
class Player:
    id: PlayerId
    name: str
    user_id: int | None = None
    username: str | None = None
    retired: bool = False
    nicknames: tuple[str, ...] = ()
    guest: bool = False


class Players:
    def __init__(self, work: UnitOfWork, group_id: int, players: list[Player]) -> None:
        self._work = work
        self._group_id = group_id
        self._saved = {player.id: player for player in players}
        self._players = dict(self._saved)
        self.newcomers: set[PlayerId] = set()  # those who were added within this unit of work

    @classmethod
    async def load(cls, work: UnitOfWork, group_id: int) -> "Players":
        nicknames = defaultdict[PlayerId, list[str]](list)
        sql = "SELECT player, nickname FROM nicknames WHERE group_id = ? ORDER BY player, position"
        for player, nickname in await work.read(sql, group_id):
            nicknames[player].append(nickname)
        sql = "SELECT id, name, user_id, username, retired, guest FROM players WHERE group_id = ?"
        players = [
            Player(player, name, user_id, username, retired, tuple(nicknames[player]), bool(guest))
            for player, name, user_id, username, retired, guest in await work.read(sql, group_id)
        ]
        return cls(work, group_id, players)

    def __iter__(self) -> Iterator[Player]:
        return iter(self._players.values())

    def __len__(self) -> int:
        return len(self._players)

    def __getitem__(self, player: PlayerId) -> Player:
        return self._players[player]

    @property
    def names(self) -> dict[PlayerId, str]:
        return {player.id: player.name for player in self}

    @property
    def members(self) -> list[Player]:
        """The players who belong to the round today: neither guests nor retired."""
        return [player for player in self if not player.guest and not player.retired]

    @property
    def guests(self) -> set[PlayerId]:
        return {player.id for player in self if player.guest}

    def seating(self, seats: tuple[PlayerId, ...]) -> Seating:
        """Returns the entry that seats these players, and records which of them are guests now."""
        return Seating(seats, tuple(player for player in seats if self[player].guest))

    def named(self, name: str) -> Player | None:
        """Returns the player with that name, or else with that nickname."""
        key = folded(name)
        for player in self:
            if folded(player.name) == key:
                return player
        for player in self:
            if key in map(folded, player.nicknames):
                return player
        return None

    def linked_to(self, user_id: int) -> Player | None:
        return next((player for player in self if player.user_id == user_id), None)

    def enrol(self, name: str) -> Player:
        """Returns the player of that name, and adds him if there is none."""
        if known := self.named(name):
            return known
        next_id = max(self._players, default=0) + 1
        player = Player(next_id, name)
        self.newcomers.add(player.id)
        return self.put(player)

    def put(self, player: Player) -> Player:
        self._players[player.id] = player
        return player

    def link(self, player: PlayerId, user_id: int, username: str | None) -> None:
        """Links a Telegram account to the player, and takes it from whoever had it."""
        if former_owner := self.linked_to(user_id):
            self.put(replace(former_owner, user_id=None, username=None))
        self.put(replace(self[player], user_id=user_id, username=username))

    def remove(self, player: PlayerId) -> None:
        del self._players[player]
        self.newcomers.discard(player)

    async def save(self) -> None:
        for gone in self._saved.keys() - self._players.keys():
            await self._work.write("DELETE FROM players WHERE group_id = ? AND id = ?", self._group_id, gone)
            await self._save_nicknames(gone, ())
        changed = [player for player in self if self._saved.get(player.id) != player]
        if changed:
            rows = [
                (self._group_id, player.id, player.name, player.user_id, player.username, player.retired, player.guest)
                for player in changed
            ]
            await self._work.write_many("REPLACE INTO players VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
        for player in changed:
            await self._save_nicknames(player.id, player.nicknames)
        self._saved = dict(self._players)

    async def _save_nicknames(self, player: PlayerId, nicknames: tuple[str, ...]) -> None:
        saved = self._saved[player].nicknames if player in self._saved else ()
        if nicknames == saved:
            return
        await self._work.write("DELETE FROM nicknames WHERE group_id = ? AND player = ?", self._group_id, player)
        rows = [(self._group_id, player, position, nickname) for position, nickname in enumerate(nicknames)]
        await self._work.write_many("INSERT INTO nicknames VALUES (?, ?, ?, ?)", rows)
