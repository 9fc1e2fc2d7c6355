"""Where a line is open, the reader takes every way in turn, the likeliest first."""

import heapq
from collections.abc import Callable, Iterator, Sequence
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
    """One way through a line. Past the end of `path`, it takes each first option and notes the others."""

    path: list[int] = field(default_factory=list)
    cost: int = 0
    doubts: list[SkatError] = field(default_factory=list)
    open_words: list[str] = field(default_factory=list)  # those with several meanings
    not_taken: list["Choices"] = field(default_factory=list)
    _step: int = 0

    def __lt__(self, other: "Choices") -> bool:
        return (self.cost, self.path) < (other.cost, other.path)

    def doubt(self, cause: Cause, **details: object) -> None:
        """A way with a doubt is never booked unasked."""
        self.doubts.append(Unreadable(cause, **details))

    def pick_by_cost(self, options: Sequence[tuple[int, T]]) -> T:
        """The first option is free, whatever its cost says."""
        if self._step == len(self.path):
            for place, (cost, _) in enumerate(options[1:], 1):
                self.not_taken.append(Choices([*self.path, place], self.cost + cost))
            self.path.append(0)
        self._step += 1
        return options[self.path[self._step - 1]][1]

    def pick(self, options: Sequence[T], cost: int = LIKELY) -> T:
        return self.pick_by_cost([(cost, option) for option in options])

    def unsure(self, cause: Cause, options: Sequence[T], **details: object) -> T:
        self.doubt(cause, **details)
        return self.pick(options)


def every_way(read: Callable[[Choices], T]) -> Iterator[tuple[Choices, T | SkatError]]:
    """What each way leads to, the cheapest first."""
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
        for other in choices.not_taken:
            heapq.heappush(waiting, other)
