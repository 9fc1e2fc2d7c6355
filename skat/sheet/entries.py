"""The facts that a list is made of. Bock, totals and money are derived from them."""

from dataclasses import dataclass, fields, replace
from typing import Any

from skat.games import Game
from skat.rules import HouseRules
from skat.sheet.bock import Rounds

PlayerId = int
KITTY: PlayerId = 0
MOST_ENTRIES = 1000
MOST_ROUNDS_PER_CALL = 20


@dataclass(frozen=True, slots=True)
class Deal:
    """A game as it was played.

    `players` holds the declarer or, in a Ramsch, those for whom it counts. `dealer` is None if an import does not say.
    """

    game: Game
    players: tuple[PlayerId, ...]
    seats: tuple[PlayerId, ...]
    dealer: PlayerId | None


@dataclass(frozen=True, slots=True)
class Seating:
    """Who sits at the table from here on. `guests` are those who were guests then, whatever they have become since."""

    seats: tuple[PlayerId, ...]
    guests: tuple[PlayerId, ...] = ()


@dataclass(frozen=True, slots=True)
class NextDealer:
    player: PlayerId


@dataclass(frozen=True, slots=True)
class RuleChange:
    rules: HouseRules


@dataclass(frozen=True, slots=True)
class BockCall:
    """Queues that many Bock rounds; 0 calls off all Bock and Ramsch rounds that are left."""

    rounds: int


@dataclass(frozen=True, slots=True)
class RamschCall:
    """Queues that many Ramsch rounds; 0 calls off those that are left."""

    rounds: int


@dataclass(frozen=True, slots=True)
class KeptRounds:
    """Fixes the Bock and Ramsch rounds at this point as they were played, so that no correction above changes them."""

    rounds: Rounds


@dataclass(frozen=True, slots=True)
class Penalty:
    player: PlayerId
    points: int
    reason: str = ""


@dataclass(frozen=True, slots=True)
class PaperResult:
    """One player's sums from a table that plays on paper. A later one replaces an earlier one.

    A plain list reports only its totals, as points without games won or lost.
    """

    player: PlayerId
    points: int
    won: int
    lost: int


@dataclass(frozen=True, slots=True)
class Total:
    """One player's final total of an evening whose games are not known."""

    player: PlayerId
    points: int


Entry = Deal | Seating | NextDealer | RuleChange | BockCall | RamschCall | KeptRounds | Penalty | PaperResult | Total


def with_players(entry: Entry, new_ids: dict[PlayerId, PlayerId]) -> Entry:
    """The same entry with some players exchanged."""
    changes: dict[str, Any] = {}
    for field in fields(entry):
        old = getattr(entry, field.name)
        if field.name in ("player", "dealer"):
            changes[field.name] = new_ids.get(old, old)
        elif field.name in ("players", "seats", "guests"):
            exchanged = [new_ids.get(player, player) for player in old]
            changes[field.name] = tuple(dict.fromkeys(exchanged))  # two players may have become one
    return replace(entry, **changes)
