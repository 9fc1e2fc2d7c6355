"""Plays the files in dialogues/. Each "## title" begins in a new group, with a new database.

    Anna: text           says it; "\\n" breaks the line
    Anna taps: a > b     taps buttons by a part of their label
    Anna edits: text     edits her last message; "edits 2:" the one before; "replies:" answers the bot likewise
    clock 2026-12-31 20:00 · chat -200 · chat Anna · admin Anna · restart

Indented lines check the last answer: it holds that text, or with "!" it does not. "-" is silence,
"[a] [b]" are buttons, and "/stand = Anna 0, Bernd 36" asks the bot and compares its table.
"""

import re
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from bot.local_telegram import user

DIALOGUES = {
    f"{path.stem}: {block.partition(chr(10))[0]}": block.splitlines()[1:]
    for path in sorted(Path(__file__).with_name("dialogues").glob("*.txt"))
    for block in re.split(r"^## ", path.read_text(encoding="utf-8"), flags=re.MULTILINE)[1:]
}


async def act(pub, line):
    if spoken := re.fullmatch(r"(\w+)(?: (taps|edits|replies)(?: (\d))?)?: (.*)", line):
        name, verb, back, text = spoken[1], spoken[2], int(spoken[3] or 1), spoken[4].replace("\\n", "\n")
        if verb == "taps":
            return await pub.tap(name, *text.split(" > "))
        return await (
            {"edits": pub.edit, "replies": pub.reply}[verb](name, text, back) if verb else pub.say(name, text)
        )
    match line.split(maxsplit=1):
        case ["clock", moment]:
            pub.clock = int(datetime.fromisoformat(moment).replace(tzinfo=ZoneInfo("Europe/Berlin")).timestamp())
        case ["chat", chat]:
            pub.chat = int(chat) if chat.startswith("-") else user(chat)["id"]
        case ["admin", name]:
            pub.telegram.admins.add(name)
        case ["restart"]:
            await pub.restart()
        case _:
            raise ValueError(line)
    return ""


async def check(pub, answer, expected):
    if table := re.fullmatch(r"(/.*) = (.*)", expected):
        rows = (row.rsplit(" ", 1) for row in table[2].split(", "))
        assert await pub.totals(table[1]) == {name: float(number) for name, number in rows}
    elif expected == "-":
        assert answer == ""
    elif expected.startswith("["):
        assert set(re.findall(r"\[(.*?)]", expected)) <= set(pub.labels)
    elif expected.startswith("! "):
        assert answer
        assert expected[2:] not in answer + " ".join(pub.labels)
    else:
        assert expected in re.sub(" +", " ", answer)


@pytest.mark.parametrize("title", DIALOGUES)
async def test_dialogue(pub, title):
    answer = ""
    for line in filter(str.strip, DIALOGUES[title]):
        print(line)
        if line.startswith(" "):
            await check(pub, answer, line.strip())
        else:
            print(answer := await act(pub, line))
