"""People in a chat with the real bot. Only the transport is replaced, by one that is as strict as Telegram.

A test gets a `Pub` from the fixture `pub`:

    await pub.play("/abend Anna Bernd Clara")
    assert "Bernd +36" in await pub.say("Bernd", "/spiel Kreuz mit 2")
    assert await pub.totals() == {"Anna": 0, "Bernd": 36, "Clara": 0}
"""

import asyncio
import re
import time
from contextlib import AsyncExitStack

from bot.delivery.pace import UNLIMITED
from bot.local_telegram import BOT, user
from bot.wiring import running
from tests.strict_telegram import StrictTelegram, all_buttons

GROUP = -100
PATIENCE = 60  # seconds; only a test that fails waits that long
TABLE_ROW = re.compile(
    r"""
    ^(?:[ ]*\*?\d+\.[ ] | –[ ])?        # a place, or a dash for none
    (?P<name>\S.*?)
    [ ]+(?P<number>−?\d+(?:,\d\d)?)     # points or euros
    (?:[ ]+[−\d–]+)*                    # further columns
    (?:[ ]€)?$
    """,
    re.MULTILINE | re.VERBOSE,
)
# Headings and dated lines may end in a number too.
NOT_A_NAME = re.compile(r"[·:]|^Kassenbuch|^\d\d\.\d")


class Pub:
    """Runs the bot on the database at `path`. What people do here returns the text that the bot answers."""

    def __init__(self, path, allowed=frozenset(), pace=UNLIMITED):
        self.path = path
        self.allowed = allowed
        self.telegram = StrictTelegram(pace)
        self.chat = GROUP  # where people write
        self.clock = None  # the Unix time that their messages carry, or None for the real one
        self.expects_failure = False  # whether the bot may log a traceback
        self._stack = AsyncExitStack()

    async def __aenter__(self):
        bot = running(self.telegram.bot, self.path, self.allowed, self.telegram.pace)
        self.dispatcher = await self._stack.enter_async_context(bot)
        await self.telegram.bot.initialize()
        await self.dispatcher.resume()
        await self.dispatcher.idle()
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()
        assert not self.telegram.violations, self.telegram.violations

    async def restart(self):
        await self.__aexit__()
        await self.__aenter__()

    # What people do

    async def say(self, name, text, **content):
        return await self.send(self.typed(name, text, **content))

    async def play(self, *lines):
        """Anna says each line. Returns the answer to the last."""
        answers = [await self.say("Anna", line) for line in lines]
        return answers[-1]

    async def tap(self, name, *labels):
        """Taps one button after the other. Returns the answer to the last."""
        answers = [await self.send(self.tapped(name, label)) for label in labels]
        return answers[-1]

    async def edit(self, name, text, back=1):
        """Edits the person's last message, or with `back=2` the one before."""
        message = self.messages(user(name))[-back]
        message.update(text=text, edit_date=self._now())
        return await self.send(self.telegram.update(edited_message=message))

    async def reply(self, name, text, back=1):
        """Replies to the bot's last message, or with `back=2` to the one before."""
        return await self.say(name, text, reply_to_message=self.messages(BOT)[-back])

    async def upload(self, name, content, file_name="liste.csv"):
        """Makes the person an admin, who then sends a file to be imported."""
        self.telegram.admins.add(name)
        document = self.telegram.document(file_name, content)
        return await self.say(name, None, caption="/import", document=document)

    # Updates that a test makes first and sends later, or several at once

    def typed(self, name, text, **content):
        content = {"text": text, "date": self._now(), **content}
        message = self.telegram.message(self.chat, user(name), **content)
        return self.telegram.update(message=message)

    def tapped(self, name, label):
        message, button = self.button(label)
        return self.telegram.tap(user(name), message, button["callback_data"])

    async def send(self, *updates):
        """Waits until the bot is done with the updates, and returns all the text that it has shown since."""
        shown_before = len(self.telegram.shown)
        await self.dispatcher.receive(updates)
        await self.dispatcher.idle()
        return "\n".join(shown.text for shown in self.telegram.shown[shown_before:] if shown.text)

    def _now(self):
        return self.clock or int(time.time())

    # What people see

    def messages(self, sender):
        """Returns the sender's messages in this chat, oldest first."""
        in_chat = [message for message in self.telegram.messages.values() if message["chat"]["id"] == self.chat]
        return [message for message in in_chat if message["from"] == sender]

    def button(self, label):
        """Returns the newest message with a button whose label holds this text, and its shortest such button."""
        for message in reversed(self.messages(BOT)):
            matches = [button for button in all_buttons(message) if label in button["text"]]
            if matches:
                shortest = min(matches, key=lambda button: len(button["text"]))
                return dict(message), shortest
        raise LookupError(f"no button {label!r}")

    @property
    def labels(self):
        """The labels of the buttons under the bot's last message."""
        return [button["text"] for button in all_buttons(self.messages(BOT)[-1])]

    @property
    def file(self):
        """The name and content of the last file or picture that the bot has sent."""
        return next(shown.file for shown in reversed(self.telegram.shown) if shown.file)

    async def totals(self, command="/stand"):
        """An onlooker asks for a table. Returns its `figures`."""
        return figures(await self.say("Zaungast", command))


def figures(answer):
    """Reads the tables in an answer, and maps each row's name to its first number."""
    numbers = {}
    for row in TABLE_ROW.finditer(answer):
        if not NOT_A_NAME.search(row["name"]):
            numbers[row["name"]] = float(row["number"].replace("−", "-").replace(",", "."))
    return numbers


async def until(condition):
    """Waits until the condition gives something true, and returns that."""
    async with asyncio.timeout(PATIENCE):
        while True:
            if result := condition():
                return result
            await asyncio.sleep(0.02)
