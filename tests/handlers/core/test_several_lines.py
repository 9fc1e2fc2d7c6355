"""Many games in one message."""

import re

from handlers.core.several_lines import MOST_LINES

OPEN = "/abend Anna Bernd Clara"


async def test_long_answers_are_split_and_too_many_lines_refused(pub):
    await pub.play(OPEN)
    assert "höchstens 200" in await pub.play("/s " + "Null\n" * (MOST_LINES + 1))
    assert f"{MOST_LINES} · Anna +20" in await pub.play("/s " + "Herz mit 1\n" * MOST_LINES)
    assert len(re.findall("Anna +Herz mit 1", await pub.play("/liste"))) == MOST_LINES
