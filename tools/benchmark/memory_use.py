"""Measures the memory of the bot's processes."""

import re
from pathlib import Path

from tools.benchmark.scenes import BOOK, OPEN, burst
from tools.benchmark.stopwatch import running
from tools.benchmark.verdicts import report
from tools.loopback import SKATBOT

_CHATS_PER_BURST = 500


def megabytes(pid: int, measure: str) -> float:
    """The measure is "Rss", or "Pss", which counts shared pages only once across processes."""
    sizes = Path(f"/proc/{pid}/smaps_rollup").read_text()
    kilobytes = re.search(rf"^{measure}:\s+(\d+)", sizes, re.MULTILINE)[1]
    return int(kilobytes) / 1024


def with_descendants(pid: int) -> list[int]:
    family = [pid]
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in listing.read_text().split():
            family += with_descendants(int(child))
    return family


async def many_chats(database: Path) -> None:
    async with running(SKATBOT, database) as (api, bot):

        async def size_after_1500_chats(first_chat: int) -> float:
            for start in range(first_chat, first_chat + 1500, _CHATS_PER_BURST):
                chats = range(start, start + _CHATS_PER_BURST)
                await burst(api, chats, [OPEN, BOOK, "/wert Herz mit 2", "/stand"])
            return megabytes(bot.pid, "Rss")

        before = await size_after_1500_chats(first_chat=-10_000)
        after = await size_after_1500_chats(first_chat=-8_500)
    report("growth over 1,500 more chats, MB", f"{before:.1f} MB → {after:.1f} MB", after - before, limit=1.5)
