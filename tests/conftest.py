import pytest
from hypothesis import HealthCheck, settings

from tests.harness import Pub

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=150, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture
async def pub(tmp_path, caplog):
    """The real bot on a database of its own. No test may end in a logged traceback."""
    async with Pub(tmp_path / "skat.db") as running:
        yield running
    assert running.expects_failure or not [record for record in caplog.get_records("call") if record.exc_info]
