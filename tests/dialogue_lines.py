"""Carries out one line of a dialogue, such as "Anna taps: Kreuz". `test_dialogues.py` lists the kinds of line."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.local_telegram import user

PERSON_LINE = re.compile(r"(?P<name>\w+)(?: (?P<verb>taps|edits|replies)(?: (?P<back>\d))?)?: (?P<text>.*)")


async def act(pub, line):
    """Returns the bot's answer. A line that only sets the scene has none."""
    if person_line := PERSON_LINE.fullmatch(line):
        return await act_as_person(pub, **person_line.groupdict())
    await set_scene(pub, line)
    return ""


async def act_as_person(pub, name, verb, back, text):
    text = text.replace("\\n", "\n")
    back = int(back or 1)
    match verb:
        case "taps":
            return await pub.tap(name, *text.split(" > "))
        case "edits":
            return await pub.edit(name, text, back)
        case "replies":
            return await pub.reply(name, text, back)
        case _:
            return await pub.say(name, text)


async def set_scene(pub, line):
    match line.split(maxsplit=1):
        case ["clock", moment]:
            in_berlin = datetime.fromisoformat(moment).replace(tzinfo=ZoneInfo("Europe/Berlin"))
            pub.clock = int(in_berlin.timestamp())
        case ["chat", group] if group.startswith("-"):
            pub.chat = int(group)
        case ["chat", name]:
            pub.chat = user(name)["id"]
        case ["admin", name]:
            pub.telegram.admins.add(name)
        case ["restart"]:
            await pub.restart()
        case _:
            raise ValueError(f"not a line of a dialogue: {line!r}")
