"""People in a chat with the real bot. Only the transport is replaced, by one that is as strict as Telegram."""

import asyncio
import json
import math
import re
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from xml.etree import ElementTree

from bot.delivery.pace import UNLIMITED
from bot.local_telegram import BOT, LocalTelegram, buttons_of, user
from bot.wiring import running
from handlers.wording.text import plain


def units(text):
    return len(text.encode("utf-16-le")) // 2


class Hold:
    """Keeps one method's calls to one chat open until `release` is set, as Telegram does in a short flood wait."""

    def __init__(self, method, chat):
        self.method = method
        self.chat = chat
        self.reached = asyncio.Event()
        self.release = asyncio.Event()

    async def __call__(self, method, parameters):
        if method == self.method and parameters.get("chat_id") == self.chat:
            self.reached.set()
            await self.release.wait()


class StrictTelegram(LocalTelegram):
    def __init__(self):
        super().__init__()
        self.calls = []
        self.violations = []
        self.counted = defaultdict(list)  # when each group got a message or an edit
        self.pace = UNLIMITED
        self.no_media = set()
        self.faults = []  # (method, coroutine function that returns an error body or None)

    def hold(self, method, chat):
        self.faults.append(Hold(method, chat))
        return self.faults[-1]

    async def do_request(self, url, method, request_data=None, *args, **kwargs):
        name, parameters = url.rpartition("/")[2], request_data.parameters if request_data else {}
        self.calls.append((name, parameters))
        for fault in self.faults:
            if error := await fault(name, parameters):
                return error["error_code"], json.dumps({"ok": False, "description": "fault", **error}).encode()
        if error := self.rejection(name, parameters):
            return error["error_code"], json.dumps({"ok": False, **error}).encode()
        try:
            self.check(name, parameters)
        except AssertionError as fault:
            self.violations.append((fault, parameters))
        return await super().do_request(url, method, request_data, *args, **kwargs)

    def rejection(self, method, parameters):
        chat = parameters.get("chat_id", 0)
        if method in ("sendPhoto", "sendDocument") and chat in self.no_media:
            return {"error_code": 400, "description": "Bad Request: not enough rights to send documents to the chat"}
        if chat < 0 and method.startswith(("send", "edit")) and method != "sendChatAction":
            recent = [at for at in self.counted[chat] if at > time.monotonic() - self.pace.seconds]
            if len(recent) >= self.pace.calls:
                wait = math.ceil(recent[0] + self.pace.seconds - time.monotonic())
                return {"error_code": 429, "description": "Too Many Requests", "parameters": {"retry_after": wait}}
            self.counted[chat].append(time.monotonic())
        return None

    @staticmethod
    def check(method, parameters):
        if method == "answerCallbackQuery":
            assert units(parameters.get("text", "")) <= 200
            return
        for field, most in (("text", 4096), ("caption", 1024)):
            if html := parameters.get(field):
                tags = {element.tag for element in ElementTree.fromstring(f"<b>{re.sub(NOT_XML, '', html)}</b>").iter()}
                assert tags <= {"b", "i", "pre", "a", "code"}
                live = plain(re.sub(r"<(code|pre)>.*?</\1>", " ", html, flags=re.DOTALL))
                assert set(re.findall(r"(?<![\w/<>])/(\w+)", live, re.ASCII)) <= HARMLESS
                assert "`/" not in live
                assert 0 < units(plain(html).strip()) <= most
                assert html.count("</") + len(re.findall(r"(?<![\w/<>])/\w", live, re.ASCII)) <= 100  # entities
        rows = buttons_of(parameters)
        assert sum(map(len, rows)) <= 100
        assert all(len(row) <= 8 for row in rows)
        assert all(each["text"] and len(each.get("callback_data", "").encode()) <= 64 for row in rows for each in row)


# Sent without arguments, these only show something.
HARMLESS = {"hilfe", "stand", "liste", "kasse", "spieler", "hausregeln", "regeln", "reizen", "statistik", "verlauf"}
HARMLESS |= {"export", "vordruck", "datenschutz", "spiel", "abend", "kassenbuch", "saison", "abende", "rueckblick"}
HARMLESS |= {"termin"}
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class Pub:
    def __init__(self, path, allowed=frozenset(), pace=UNLIMITED):
        self.path, self.allowed = path, allowed
        self.telegram = StrictTelegram()
        self.telegram.pace = pace
        self.chat, self.clock = -100, None
        self.expects_failure = False
        self._stack = AsyncExitStack()

    async def __aenter__(self):
        self.dispatcher = await self._stack.enter_async_context(
            running(self.telegram.bot, self.path, self.allowed, self.telegram.pace)
        )
        await self.telegram.bot.initialize()
        await self.dispatcher.resume()
        await self.dispatcher.idle()
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()
        assert not self.telegram.violations

    async def restart(self):
        await self.__aexit__()
        await self.__aenter__()

    async def send(self, *updates):
        """Everything that people got to see because of them."""
        start = len(self.telegram.shown)
        await self.dispatcher.receive(updates)
        await self.dispatcher.idle()
        return "\n".join(shown.text for shown in self.telegram.shown[start:] if shown.text)

    def typed(self, name, text, **content):
        content = {"text": text, "date": self.clock or int(time.time())} | content
        return self.telegram.update(message=self.telegram.message(self.chat, user(name), **content))

    async def say(self, name, text, **content):
        return await self.send(self.typed(name, text, **content))

    async def play(self, *lines):
        return [await self.say("Anna", line) for line in lines][-1]

    def messages(self, sender):
        own = self.telegram.messages.values()
        return [each for each in own if each["from"] == sender and each["chat"]["id"] == self.chat]

    async def edit(self, name, text, back=1):
        message = self.messages(user(name))[-back]
        message |= {"text": text, "edit_date": self.clock or int(time.time())}
        return await self.send(self.telegram.update(edited_message=message))

    async def reply(self, name, text, back=1):
        return await self.say(name, text, reply_to_message=self.messages(BOT)[-back])

    def button(self, label):
        """The newest message's closest match."""
        for message in reversed(self.messages(BOT)):
            if found := [each for row in buttons_of(message) for each in row if label in each["text"]]:
                return dict(message), min(found, key=lambda each: len(each["text"]))
        raise LookupError(f"no button {label!r}")

    def tapped(self, name, label):
        message, button = self.button(label)
        return self.telegram.tap(user(name), message, button["callback_data"])

    async def tap(self, name, *labels):
        return [await self.send(self.tapped(name, label)) for label in labels][-1]

    @property
    def labels(self):
        return [each["text"] for row in buttons_of(self.messages(BOT)[-1]) for each in row]

    @property
    def file(self):
        return next(shown.file for shown in reversed(self.telegram.shown) if shown.file)

    async def upload(self, name, content, file_name="liste.csv"):
        self.telegram.admins.add(name)
        return await self.say(name, None, caption="/import", document=self.telegram.document(file_name, content))

    async def totals(self, command="/stand"):
        return figures(await self.say("Zaungast", command))


def figures(answer):
    """Each table row's name with its first number."""
    rows = re.findall(r"^(?: *\*?\d+\. |– )?(\S.*?) +(−?\d+(?:,\d\d)?)(?: +[−\d–]+)*(?: €)?$", answer, re.MULTILINE)
    rows = [row for row in rows if not re.search(r"[·:]|^Kassenbuch|^\d\d\.\d", row[0])]
    return {name: float(number.replace("−", "-").replace(",", ".")) for name, number in rows}
