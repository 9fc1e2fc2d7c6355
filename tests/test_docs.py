import re
from pathlib import Path

from handlers.commands import SECTIONS
from skat.rules import SETTINGS

TESTS = Path(__file__).parent
DOCS = TESTS.parent / "docs"
GUIDE = (DOCS / "anleitung.md").read_text(encoding="utf-8")
ALL_COMMANDS = [command for section in SECTIONS.values() for command in section]


def checked_commands(file_name):
    """The commands in a file of dialogues whose answers it checks, in their order."""
    dialogues = (TESTS / "dialogues" / file_name).read_text(encoding="utf-8")
    return re.findall(r"^Anna: (/.*)\n +[^!\s]", dialogues, re.MULTILINE)


def test_a_dialogue_checks_the_answer_to_each_command_in_the_guide():
    in_the_guide = re.findall(r"`(/[^`]+)`", GUIDE)
    assert checked_commands("guide_examples.txt") == in_the_guide


def test_a_dialogue_checks_the_answer_to_each_example_in_the_help():
    in_the_help = [f"/{command.name} {example}".strip() for command in ALL_COMMANDS for example in command.examples]
    assert sorted(checked_commands("help_examples.txt")) == sorted(in_the_help)


def test_each_python_file_that_the_docs_name_exists():
    root = TESTS.parent
    packages = ("bot", "handlers", "sheets", "skat", "storage", "tests", "tools")
    paths = [path.as_posix() for package in packages for path in (root / package).rglob("*.py")]
    text = "\n".join(page.read_text(encoding="utf-8") for page in DOCS.glob("*.md"))
    named = set(re.findall(r"`([\w/]+\.py)`", text))
    assert len(named) > 50
    assert [name for name in named if not any(path.endswith(f"/{name}") for path in paths)] == []


def test_the_docs_name_every_command_and_house_rule():
    rules = (DOCS / "rules.md").read_text(encoding="utf-8")
    assert [command.name for command in ALL_COMMANDS if f"/{command.name}" not in GUIDE] == []
    assert [name for name in SETTINGS if f"`{name}`" not in rules] == []
