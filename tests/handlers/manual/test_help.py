import re

import pytest

from handlers.commands import menus
from handlers.manual.help import DESCRIPTION, SHORT_DESCRIPTION


@pytest.mark.parametrize("names", [menus.IN_GROUPS, menus.FOR_GROUP_ADMINS, menus.IN_PRIVATE])
def test_a_menu_is_short_and_fit_for_telegram(names):
    assert len(set(names)) == len(names) <= 12
    assert "hilfe" in names
    for name, summary in menus.with_summaries(names):
        assert re.fullmatch("[a-z0-9_]{1,32}", name)
        assert 0 < len(summary) <= 256


def test_the_descriptions_fit_telegrams_limits():
    assert 0 < len(DESCRIPTION) <= 512
    assert 0 < len(SHORT_DESCRIPTION) <= 120


async def test_the_help_begins_with_talking_and_fits_one_screen(pub):
    answer = await pub.play("/hilfe")
    assert answer.index("Antworte mir einfach") < answer.index("/abend")
    assert len(answer) < 700
