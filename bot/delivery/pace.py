"""How fast Telegram lets the bot write to a group, and how much of that each group has used."""

import time
from collections import OrderedDict
from typing import NamedTuple


class Pace(NamedTuple):
    """A group takes `calls` sends and edits within `seconds`.

    The tick on a key waits for `tick_delay`, since the next tap may outdate it.
    In a rush, the removal of old buttons waits for `rush_delay`, so that everybody's answers go first.
    """

    calls: int
    seconds: float
    tick_delay: float
    rush_delay: float = 0


TELEGRAM_PACE = Pace(calls=20, seconds=60, tick_delay=0.7, rush_delay=5)
UNLIMITED = Pace(calls=2**31, seconds=0, tick_delay=0)


class RecentCalls:
    """Remembers a chat only for as long as its calls count against the limit."""

    def __init__(self, pace: Pace) -> None:
        self._pace = pace
        self._times: OrderedDict[int, list[float]] = OrderedDict()  # by chat, the longest silent first

    def count(self, chat_id: int) -> None:
        now = time.monotonic()
        counts_from = now - self._pace.seconds
        self._forget_chats_silent_since(counts_from)
        earlier = [at for at in self._times.pop(chat_id, []) if at > counts_from]
        self._times[chat_id] = [*earlier, now]

    def room_for_cosmetics_at(self, chat_id: int) -> float:
        """Returns the time from which a cosmetic edit may go. Half of a group's calls are kept for answers."""
        is_group = chat_id < 0
        times = self._times.get(chat_id, [])
        share = self._pace.calls // 2
        if is_group and len(times) >= share:
            return times[-share] + self._pace.seconds
        return 0

    def _forget_chats_silent_since(self, moment: float) -> None:
        while self._times:
            chat_id, times = next(iter(self._times.items()))
            if times[-1] > moment:
                return
            del self._times[chat_id]
