"""Where a line could mean several things, the reader tries each way through it in turn, the likeliest first."""

import heapq
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from skat.errors import Cause, SkatError, Unreadable

T = TypeVar("T")

# What it costs to take another option than the first. Costs only put the ways in order.
AS_LIKELY = 0
LIKELY = 10
POSSIBLE = 20
UNLIKELY = 30
_MOST_WAYS = 60


@dataclass
class Choices:
    """One way through a line: `path` holds the index of the option to take at each fork.

    At a fork beyond the end of `path`, it takes the first option, and notes the others in `not_taken`.
    """

    path: list[int] = field(default_factory=list)
    cost: int = 0
    doubts: list[SkatError] = field(default_factory=list)
    ambiguous_words: list[str] = field(default_factory=list)
    not_taken: list["Choices"] = field(default_factory=list)
    _forks_passed: int = 0

    def __lt__(self, other: "Choices") -> bool:
        return (self.cost, self.path) < (other.cost, other.path)

    def doubt(self, cause: Cause, **details: object) -> None:
        """Notes a doubt. A way with a doubt is never booked unasked."""
        self.doubts.append(Unreadable(cause, **details))

    def pick(self, options: Sequence[T], cost: int = LIKELY) -> T:
        """Returns the option that this way takes. Any but the first adds `cost` to the way."""
        return options[self._fork([cost] * len(options))]

    def pick_by_cost(self, costs: Mapping[T, int]) -> T:
        """Picks among options that each have their own cost. The first is free, whatever its cost says."""
        options = list(costs)
        return options[self._fork(list(costs.values()))]

    def unsure(self, cause: Cause, options: Sequence[T], **details: object) -> T:
        """Notes a doubt, and picks one of the options that it leaves."""
        self.doubt(cause, **details)
        return self.pick(options)

    def _fork(self, costs: Sequence[int]) -> int:
        """Returns the index of the option to take at the next fork."""
        is_new_fork = self._forks_passed == len(self.path)
        if is_new_fork:
            for index in range(1, len(costs)):
                self.not_taken.append(Choices(path=[*self.path, index], cost=self.cost + costs[index]))
            self.path.append(0)
        taken = self.path[self._forks_passed]
        self._forks_passed += 1
        return taken


def every_way(read: Callable[[Choices], T]) -> Iterator[tuple[Choices, T | SkatError]]:
    """Runs `read` once for each way, the cheapest first, and yields the way with its result or its error."""
    waiting = [Choices()]
    for _ in range(_MOST_WAYS):
        if not waiting:
            return
        choices = heapq.heappop(waiting)
        try:
            outcome: T | SkatError = read(choices)
        except SkatError as error:
            outcome = error
        yield choices, outcome
        for other_way in choices.not_taken:
            heapq.heappush(waiting, other_way)
