"""Short and long jobs share their workers, and the bot does without one that has died."""

import asyncio
import os
import signal

import pytest

from handlers.workers import Workers
from tests.harness import PATIENCE, until
from tests.processes import living, needs_proc, workers_of
from tools.loopback import SKATBOT


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="The long jobs wait on named pipes.")
async def test_a_short_job_does_not_wait_for_long_ones(tmp_path):
    workers = Workers()
    pipes = [tmp_path / str(number) for number in range(5)]
    for pipe in pipes:
        os.mkfifo(pipe)
    # Each of them lasts until its pipe is written to.
    long_jobs = asyncio.gather(*(workers.run(pipe.read_text, long=True) for pipe in pipes))
    await asyncio.sleep(0)
    try:
        assert await asyncio.wait_for(workers.run(abs, -18), 60) == 18
    finally:
        for pipe in pipes:
            await asyncio.to_thread(pipe.write_text, pipe.name)
    assert await long_jobs == [pipe.name for pipe in pipes]


@needs_proc
async def test_a_worker_that_died_while_idle_does_not_fail_the_next_command(api, tmp_path):
    async with api.polling(*SKATBOT, database=tmp_path / "skat.db") as bot:
        api.say(-1, "/vordruck")
        api.say(-2, "/vordruck")
        await api.until(lambda: api.answers[-1] and api.answers[-2], PATIENCE)
        workers = workers_of(bot)
        os.kill(min(workers), signal.SIGKILL)
        assert await api.ask(-1, "/vordruck") == "sendDocument"
        await until(lambda: not workers & living().keys())
