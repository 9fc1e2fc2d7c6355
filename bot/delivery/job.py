"""An update on its way from the inbox to its answer."""

import asyncio
from dataclasses import dataclass, field

from handlers.core.incoming import Incoming
from handlers.core.outgoing import Response


@dataclass(slots=True, eq=False)
class Job:
    row: int | None  # its id in the inbox; None if it could not be stored, and so may only read
    group: int
    incoming: Incoming
    response: Response | None = None  # set if it took effect before a restart
    attempts: int | None = None  # how often it was run after a restart; None if it came in during this run
    counts_against_limit: bool = False  # against `intake.MOST_WAITING`; a backlog from a downtime does not
    toast: asyncio.Future[str] | None = None  # cancelled if the tap had to be answered without it
    lets_next_go: asyncio.Event = field(default_factory=asyncio.Event)
    is_aside: bool = False  # it is slow and changes nothing, so the group's next jobs have gone ahead
    in_rush: bool = False  # many groups were waiting when its turn came

    def step_aside(self) -> None:
        self.is_aside = True
        self.lets_next_go.set()
