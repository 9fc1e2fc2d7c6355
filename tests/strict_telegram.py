"""An in-memory Bot API that is as strict as Telegram, and that a test can make slow or faulty."""

import asyncio
import json
import math
import re
import time
from collections import defaultdict
from xml.etree import ElementTree

from bot.delivery.pace import UNLIMITED
from bot.local_telegram import LocalTelegram, buttons_of
from handlers.wording.text import plain

# Telegram's limits. It measures texts in UTF-16 units.
LONGEST_TEXTS = {"text": 4096, "caption": 1024}
LONGEST_TOAST = 200
MOST_ENTITIES = 100
MOST_BUTTONS = 100
MOST_BUTTONS_IN_A_ROW = 8
MOST_CALLBACK_BYTES = 64

ALLOWED_TAGS = {"b", "i", "pre", "a", "code"}
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
CODE_BLOCK = re.compile(r"<(code|pre)>.*?</\1>", re.DOTALL)
# Outside a code block, Telegram makes "/stand" a link, and a tap on it sends the command without its arguments.
COMMAND_LINK = re.compile(r"(?<![\w/<>])/(\w+)", re.ASCII)
# Sent without arguments, these commands only show something. No other may appear as a link.
HARMLESS = {
    "abend",
    "abende",
    "datenschutz",
    "export",
    "hausregeln",
    "hilfe",
    "kasse",
    "kassenbuch",
    "liste",
    "regeln",
    "reizen",
    "rueckblick",
    "saison",
    "spiel",
    "spieler",
    "stand",
    "statistik",
    "termin",
    "verlauf",
    "vordruck",
}


def all_buttons(message):
    return [button for row in buttons_of(message) for button in row]


def utf16_length(text):
    return len(text.encode("utf-16-le")) // 2


def check_html(html, longest):
    tree = ElementTree.fromstring(f"<b>{NOT_XML.sub('', html)}</b>")
    tags = {element.tag for element in tree.iter()}
    assert tags <= ALLOWED_TAGS, "an unknown tag"
    assert 0 < utf16_length(plain(html).strip()) <= longest, "the text is empty or too long"

    outside_code = plain(CODE_BLOCK.sub(" ", html))
    linked_commands = COMMAND_LINK.findall(outside_code)
    assert set(linked_commands) <= HARMLESS, "a tap on a command would change something"
    assert "`/" not in outside_code, "a command stands in backticks"
    assert html.count("</") + len(linked_commands) <= MOST_ENTITIES, "too many entities"


def check_buttons(message):
    buttons = all_buttons(message)
    assert len(buttons) <= MOST_BUTTONS, "too many buttons"
    for row in buttons_of(message):
        assert len(row) <= MOST_BUTTONS_IN_A_ROW, "too many buttons in a row"
    for button in buttons:
        assert button["text"], "a button without a label"
        assert len(button.get("callback_data", "").encode()) <= MOST_CALLBACK_BYTES, "too much callback data"


def error_response(error):
    body = {"ok": False, "description": "fault", **error}
    return error["error_code"], json.dumps(body).encode()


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
    def __init__(self, pace=UNLIMITED):
        super().__init__()
        self.pace = pace
        self.calls = []  # each as its method and parameters
        self.violations = []  # the calls that failed `check`
        self.counted = defaultdict(list)  # for each group, when it got a message or an edit
        self.no_media = set()  # the chats in which the bot may send no files
        # A fault is awaited with each call's method and parameters. It may wait, raise, or return an error body.
        self.faults = []

    def hold(self, method, chat):
        hold = Hold(method, chat)
        self.faults.append(hold)
        return hold

    async def do_request(self, url, method, request_data=None, *args, **kwargs):
        api_method = url.rpartition("/")[2]
        parameters = request_data.parameters if request_data else {}
        self.calls.append((api_method, parameters))
        for fault in self.faults:
            if error := await fault(api_method, parameters):
                return error_response(error)
        if error := self.rejection(api_method, parameters):
            return error_response(error)
        try:
            self.check(api_method, parameters)
        except AssertionError as violation:
            # The bot would catch an exception, so the test fails at its end instead.
            self.violations.append((violation, parameters))
        return await super().do_request(url, method, request_data, *args, **kwargs)

    def rejection(self, method, parameters):
        """Returns the error with which Telegram turns down a well-formed call, if it does."""
        chat = parameters.get("chat_id", 0)
        if method in ("sendPhoto", "sendDocument") and chat in self.no_media:
            return {"error_code": 400, "description": "Bad Request: not enough rights to send documents to the chat"}
        is_group = chat < 0
        is_paced = method.startswith(("send", "edit")) and method != "sendChatAction"
        if is_group and is_paced:
            return self._count_or_reject(chat)
        return None

    def _count_or_reject(self, group):
        now = time.monotonic()
        recent = [moment for moment in self.counted[group] if moment > now - self.pace.seconds]
        if len(recent) >= self.pace.calls:
            wait = math.ceil(recent[0] + self.pace.seconds - now)
            return {"error_code": 429, "description": "Too Many Requests", "parameters": {"retry_after": wait}}
        self.counted[group].append(now)
        return None

    @staticmethod
    def check(method, parameters):
        """Fails for a call that the bot must never make."""
        if method == "answerCallbackQuery":
            assert utf16_length(parameters.get("text", "")) <= LONGEST_TOAST, "the toast is too long"
            return
        for field, longest in LONGEST_TEXTS.items():
            if html := parameters.get(field):
                check_html(html, longest)
        check_buttons(parameters)
