"""What all tests share: the fixtures for a running bot, and the settings of the property tests."""

import asyncio
import gc
import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

from storage.start_up import open_database
from tests.harness import Pub
from tools.loopback import loopback

# Every run tries the same examples, and a slow machine fails none of them.
settings.register_profile(
    "seeded",
    max_examples=100,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# Dozens of tests start the bot as a process. Without cached bytecode, each would compile all of it again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_collection_finish():
    # As in `skatbot serve`: what is loaded by now stays, so the garbage collector need not search it again and again.
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Copying this file is much quicker than running all migrations for each test."""
    path = tmp_path_factory.mktemp("empty") / "skat.db"

    async def create():
        async with open_database(path):
            pass

    asyncio.run(create())
    return path


@pytest.fixture
async def pub(empty_database, tmp_path, caplog):
    """The real bot on a database of its own. A logged traceback fails the test, unless it sets `expects_failure`."""
    path = tmp_path / "skat.db"
    shutil.copy(empty_database, path)
    async with Pub(path) as pub:
        # Waiting for the disk at each commit guards only against a power cut, which no test can cause.
        async with pub.dispatcher._database.work() as work:
            await work.read("PRAGMA synchronous = OFF")
        yield pub
    if not pub.expects_failure:
        tracebacks = [record for record in caplog.get_records("call") if record.exc_info]
        assert tracebacks == []


@pytest.fixture
async def api():
    """A Bot API on loopback, for tests that start the bot as a process of its own."""
    async with loopback() as running:
        yield running


@pytest.fixture
def no_settings(tmp_path, monkeypatch):
    """Hides the developer's own settings, in the environment and in `.env`."""
    for name in list(os.environ):
        if name.startswith(("TELEGRAM", "SKATBOT")):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
