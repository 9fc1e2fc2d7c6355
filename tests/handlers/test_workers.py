"""Short and long jobs share their workers."""

import asyncio
import os

import pytest

from handlers.workers import Workers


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
