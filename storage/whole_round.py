"""All that a round has besides the entries of its lists, as it travels from one chat to another.

Lists and evenings are known by numbers that hold only within one such round.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date

from skat.cash.ledger import CashEntry
from skat.periods import Period
from skat.rules import HouseRules
from skat.sheet.entries import PlayerId
from storage.players import Player


@dataclass(frozen=True)
class FormerRules:
    changed_on: date
    rules: HouseRules


@dataclass(frozen=True)
class RoundSettings:
    rules: HouseRules
    timezone: str
    follows_season: bool
    former: FormerRules | None


@dataclass(frozen=True)
class RoundEvening:
    name: str | None
    counts_for_season: bool
    running: bool


@dataclass(frozen=True)
class RoundList:
    """A list's place and state. `played` is false for a list that came from a spreadsheet."""

    evening: int | None
    series: int | None
    table: int | None
    closed: bool
    played: bool
    touched_at: int


@dataclass(frozen=True)
class RoundCash:
    """Entries with the same `booking` were made by one message, and are struck together."""

    entry: CashEntry
    author: str
    at: int
    struck_by: str | None
    evening: int | None
    booking: int


@dataclass(frozen=True)
class ClosedSeason:
    """`lists` gives the guests of each list that belongs to the season."""

    period: Period
    rules: HouseRules
    champions: list[PlayerId]
    lists: dict[int, list[PlayerId]]

    def with_players(self, new_ids: Mapping[PlayerId, PlayerId]) -> "ClosedSeason":
        lists = {number: [new_ids[guest] for guest in guests] for number, guests in self.lists.items()}
        return replace(self, champions=[new_ids[player] for player in self.champions], lists=lists)


@dataclass(frozen=True)
class WholeRound:
    """`lists` are in the order in which they were opened, and `cash` in that of booking."""

    settings: RoundSettings
    players: list[Player]
    evenings: dict[int, RoundEvening]
    lists: dict[int, RoundList]
    cash: list[RoundCash]
    seasons: list[ClosedSeason]

    @property
    def is_playing(self) -> bool:
        has_open_list = any(not round_list.closed for round_list in self.lists.values())
        return has_open_list or any(evening.running for evening in self.evenings.values())
