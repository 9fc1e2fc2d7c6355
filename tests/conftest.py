"""What all tests share: the fixture `pub`, and the settings of the property tests."""

import pytest
from hypothesis import HealthCheck, settings

from tests.harness import Pub

# Every run tries the same examples, and a slow machine fails none of them.
settings.register_profile(
    "seeded",
    max_examples=150,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
async def pub(tmp_path, caplog):
    """The real bot on a database of its own. A logged traceback fails the test, unless it sets `expects_failure`."""
    async with Pub(tmp_path / "skat.db") as pub:
        yield pub
    if not pub.expects_failure:
        tracebacks = [record for record in caplog.get_records("call") if record.exc_info]
        assert tracebacks == []
