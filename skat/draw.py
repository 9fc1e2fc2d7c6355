"""Drawing a series' tables, so that people meet new opponents and take turns at the tables of three."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import permutations

from skat.sheet.entries import PlayerId
from skat.sheet.table import SMALLEST_TABLE
from skat.sheet.tournament_tables import split_into_tables

_MOST_SWAPS = 1500
# Two players who have just swapped rest for up to this many swaps, or the search would keep undoing its last swap.
_LONGEST_REST = 3


def draw(
    players: Sequence[PlayerId], earlier_tables: Iterable[Sequence[PlayerId]], rng: random.Random
) -> list[tuple[PlayerId, ...]]:
    """Tables of four, and as few of three as needed, each in a random order of seats.

    `earlier_tables` are those of all the evening's series so far. The tables of three go to those who have sat at one
    least often. Within that, people are kept apart, and the more so the more often they have met.
    """
    turns_at_three = Counter[PlayerId]()
    meetings = Counter[tuple[PlayerId, PlayerId]]()
    for table in earlier_tables:
        meetings.update(permutations(table, 2))
        if len(table) == SMALLEST_TABLE:
            turns_at_three.update(table)
    shuffled = rng.sample(players, len(players))
    most_often_at_three_first = sorted(shuffled, key=lambda player: turns_at_three[player], reverse=True)
    hall = _Hall(split_into_tables(most_often_at_three_first), meetings, turns_at_three)
    return [tuple(rng.sample(table, len(table))) for table in _fewest_repeats(hall, rng)]


class _Hall:
    """A seating that is improved swap by swap. Its `repeats` are the earlier meetings of all who share a table."""

    def __init__(
        self,
        tables: Sequence[Sequence[PlayerId]],
        meetings: Counter[tuple[PlayerId, PlayerId]],
        turns_at_three: Counter[PlayerId],
    ) -> None:
        self._sizes = [len(table) for table in tables]
        self._turns_at_three = turns_at_three
        self._table_of: dict[PlayerId, int] = {}
        for number, table in enumerate(tables):
            self._table_of.update(dict.fromkeys(table, number))
        players = list(self._table_of)
        self._met = {one: {other: meetings[one, other] for other in players} for one in players}
        self._met_at = [self._meetings_with(table) for table in tables]
        # Both players of a pair count their meeting.
        self.repeats = sum(self._met_at[table][player] for player, table in self._table_of.items()) // 2

    def _meetings_with(self, table: Sequence[PlayerId]) -> dict[PlayerId, int]:
        """How often each player in the hall has met those who sit at this table."""
        return {player: sum(met[other] for other in table) for player, met in self._met.items()}

    def tables(self) -> list[list[PlayerId]]:
        tables: list[list[PlayerId]] = [[] for _ in self._sizes]
        for player, table in self._table_of.items():
            tables[table].append(player)
        return tables

    def meeting_again(self) -> list[PlayerId]:
        return [player for player, table in self._table_of.items() if self._met_at[table][player]]

    def swaps_for(self, player: PlayerId) -> dict[PlayerId, int]:
        """Everyone with whom the player may swap, and how many repeats that would add."""
        here = self._table_of[player]
        swaps = {}
        for other, there in self._table_of.items():
            if there == here:
                continue
            if self._sizes[there] == self._sizes[here] or self._are_equally_due(player, other):
                swaps[other] = self._added_repeats(player, other)
        return swaps

    def swap(self, one: PlayerId, other: PlayerId) -> None:
        self.repeats += self._added_repeats(one, other)
        here = self._table_of[one]
        there = self._table_of[other]
        for player, met in self._met.items():
            difference = met[other] - met[one]
            self._met_at[here][player] += difference
            self._met_at[there][player] -= difference
        self._table_of[one] = there
        self._table_of[other] = here

    def _are_equally_due(self, one: PlayerId, other: PlayerId) -> bool:
        return self._turns_at_three[one] == self._turns_at_three[other]

    def _added_repeats(self, one: PlayerId, other: PlayerId) -> int:
        here = self._met_at[self._table_of[one]]
        there = self._met_at[self._table_of[other]]
        before = here[one] + there[other]
        # The two do not meet at their new tables, since each takes the other's seat.
        after = there[one] + here[other] - 2 * self._met[one][other]
        return after - before


def _fewest_repeats(hall: _Hall, rng: random.Random) -> list[list[PlayerId]]:
    """A tabu search: somebody who meets an opponent again makes the best swap open to him, even if it is a bad one."""
    best = hall.tables()
    fewest = hall.repeats
    rests_until: dict[PlayerId, int] = {}
    for step in range(_MOST_SWAPS):
        if fewest == 0:
            break
        player = rng.choice(hall.meeting_again())
        swaps = {other: added for other, added in hall.swaps_for(player).items() if rests_until.get(other, 0) <= step}
        if not swaps:
            continue
        least_added = min(swaps.values())
        partner = rng.choice([other for other, added in swaps.items() if added == least_added])
        hall.swap(player, partner)
        end_of_rest = step + 1 + rng.randint(0, _LONGEST_REST)
        rests_until[player] = end_of_rest
        rests_until[partner] = end_of_rest
        if hall.repeats < fewest:
            best = hall.tables()
            fewest = hall.repeats
    return best
