import re
from itertools import zip_longest
from pathlib import Path

from handlers.commands import SECTIONS
from skat.rules import SETTINGS

DOCS = Path(__file__).parents[1] / "docs"
GUIDE = (DOCS / "anleitung.md").read_text(encoding="utf-8")


async def test_each_command_in_the_guide_works_in_its_order(pub):
    pub.clock = 1_780_000_000  # in 2026
    commands = re.findall(r"`(/[^`]+)`", GUIDE)
    assert len(commands) > 50
    for command, following in zip_longest(commands, commands[1:]):
        answer = await pub.play(command)
        assert answer, command
        assert "⚠" not in answer, command
        if command == "/saison öffnen":
            await pub.play("/abend weiter")
        elif command == "/ende" and following != "/saison abschließen":
            await pub.play("/abend Anna Bernd Clara")
        elif "Abschließen und neu beginnen" in pub.labels:
            await pub.tap("Anna", "Abschließen")


def test_the_docs_name_every_command_and_house_rule():
    rules = (DOCS / "rules.md").read_text(encoding="utf-8")
    assert [each.name for section in SECTIONS.values() for each in section if f"/{each.name}" not in GUIDE] == []
    assert [name for name in SETTINGS if f"`{name}`" not in rules] == []
