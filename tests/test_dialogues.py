r"""Plays the files in dialogues/. Each "## title" is one test, in a new group with a new database.

A line at the margin does something:

    Anna: text                 Anna says it; "\n" breaks the line
    Anna taps: a > b           she taps two buttons, each named by a part of its label
    Anna edits: text           she edits her last message; "edits 2:" the one before
    Anna replies: text         she replies to the bot's last message; "replies 2:" to the one before
    clock 2026-12-31 20:00     messages carry this time in Berlin from now on
    chat -200                  people go on in another group
    chat Anna                  they go on in Anna's private chat with the bot
    admin Anna                 Anna becomes an admin
    restart                    the bot stops and starts again

An indented line checks the last answer:

    text                       the answer holds this text, in which one space stands for several
    ! text                     there is an answer, and neither it nor its buttons hold this text
    -                          the bot stays silent
    [a] [b]                    these are among its buttons
    /stand = Anna 0, Bernd 36  the bot answers this command with exactly this table
"""

import re
from pathlib import Path

import pytest

from tests.dialogue_lines import act

FOLDER = Path(__file__).with_name("dialogues")
TABLE_CHECK = re.compile(r"(?P<command>/.*) = (?P<rows>.*)")


def all_dialogues():
    for path in sorted(FOLDER.glob("*.txt")):
        _preface, *dialogues = re.split(r"^## ", path.read_text(encoding="utf-8"), flags=re.MULTILINE)
        for dialogue in dialogues:
            title, *lines = dialogue.splitlines()
            yield pytest.param([line for line in lines if line.strip()], id=f"{path.stem}: {title}")


def read_table(rows):
    """Turns "Anna 0, Bernd 36" into {"Anna": 0, "Bernd": 36}."""
    table = {}
    for row in rows.split(", "):
        name, number = row.rsplit(" ", 1)
        table[name] = float(number)
    return table


async def check(pub, answer, expected):
    if table_check := TABLE_CHECK.fullmatch(expected):
        assert await pub.totals(table_check["command"]) == read_table(table_check["rows"])
    elif expected == "-":
        assert answer == ""
    elif expected.startswith("["):
        labels = re.findall(r"\[(.*?)]", expected)
        assert set(labels) <= set(pub.labels)
    elif expected.startswith("! "):
        assert answer
        assert expected.removeprefix("! ") not in answer + " ".join(pub.labels)
    else:
        assert expected in re.sub(" +", " ", answer)


@pytest.mark.parametrize("lines", list(all_dialogues()))
async def test_dialogue(pub, lines):
    """Prints as it goes, so that a failure shows the dialogue up to that line."""
    answer = ""
    for line in lines:
        print(line)
        if line.startswith(" "):
            await check(pub, answer, line.strip())
        else:
            answer = await act(pub, line)
            print(answer)
