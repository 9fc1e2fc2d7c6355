"""A group's players. Changes stay in memory until `save`."""

from collections.abc import Iterator
from dataclasses import astuple, dataclass, replace

from skat.notation.text import folded
from skat.sheet.entries import PlayerId
from storage.database import UnitOfWork


@dataclass(frozen=True)
class Player:
    id: PlayerId
    name: str
    user_id: int | None = None
    username: str | None = None
    retired: bool = False


class Players:
    def __init__(self, work: UnitOfWork, group_id: int, players: list[Player]) -> None:
        self._work = work
        self._group_id = group_id
        self._saved = {player.id: player for player in players}
        self._players = dict(self._saved)

    @classmethod
    async def load(cls, work: UnitOfWork, group_id: int) -> "Players":
        sql = "SELECT id, name, user_id, username, retired FROM players WHERE group_id = ?"
        return cls(work, group_id, [Player(*row) for row in await work.read(sql, group_id)])

    def __iter__(self) -> Iterator[Player]:
        return iter(self._players.values())

    def __len__(self) -> int:
        return len(self._players)

    def __getitem__(self, player: PlayerId) -> Player:
        return self._players[player]

    @property
    def names(self) -> dict[PlayerId, str]:
        return {player.id: player.name for player in self}

    def named(self, name: str) -> Player | None:
        key = folded(name)
        return next((player for player in self if folded(player.name) == key), None)

    def linked_to(self, user_id: int) -> Player | None:
        return next((player for player in self if player.user_id == user_id), None)

    def enrol(self, name: str) -> Player:
        """The player of that name, who is added if there is none."""
        return self.named(name) or self.put(Player(max(self._players, default=0) + 1, name))

    def put(self, player: Player) -> Player:
        self._players[player.id] = player
        return player

    def link(self, player: PlayerId, user_id: int, username: str | None) -> None:
        if before := self.linked_to(user_id):
            self.put(replace(before, user_id=None, username=None))
        self.put(replace(self[player], user_id=user_id, username=username))

    def remove(self, player: PlayerId) -> None:
        del self._players[player]

    async def save(self) -> None:
        for gone in self._saved.keys() - self._players.keys():
            await self._work.write("DELETE FROM players WHERE group_id = ? AND id = ?", self._group_id, gone)
        if changed := [player for player in self if self._saved.get(player.id) != player]:
            rows = [(self._group_id, *astuple(player)) for player in changed]
            await self._work.write_many("REPLACE INTO players VALUES (?, ?, ?, ?, ?, ?)", rows)
        self._saved = dict(self._players)
