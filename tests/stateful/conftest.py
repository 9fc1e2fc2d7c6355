"""The seeds of the random rounds. `SKATBOT_SEEDS=100-200 pytest tests/stateful` tries more of them than CI does."""

import os
import time
from random import Random
from types import SimpleNamespace

import pytest

from handlers.lists import seating

FIRST_SEED, LAST_SEED = map(int, os.environ.get("SKATBOT_SEEDS", "1-4").split("-"))


@pytest.fixture(params=range(FIRST_SEED, LAST_SEED + 1))
def dice(request, pub, monkeypatch):
    """A seeded source of chance, which makes the whole run repeatable."""
    seeded = Random(request.param)
    # The bot draws its tables with the same dice.
    monkeypatch.setattr(seating, "random", SimpleNamespace(Random=lambda: seeded, sample=seeded.sample))
    # A tap carries no date, so the bot looks at the time, which has to be the pub's.
    real_time = time.time
    monkeypatch.setattr(time, "time", lambda: pub.clock or real_time())
    return seeded
