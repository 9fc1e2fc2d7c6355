"""A small Bot API on loopback, for running the real process in tests and in the benchmark."""

import asyncio
import json
import os
import re
import sys
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from itertools import chain, count
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

TOKEN = "7:only-for-loopback"
SKATBOT = (str(Path(sys.executable).with_name("skatbot")), "serve")
_SETTING = re.compile(r"(SKATBOT|TELEGRAM).*|.*_PROXY", re.IGNORECASE)
_BOT = {"id": 7, "is_bot": True, "first_name": "Skat", "username": "loopback_bot"}
_SENDER = {"id": 100, "is_bot": False, "first_name": "Anna"}
_MOST_UPDATES_PER_POLL = 100


def _content_length(head: str) -> int:
    header = re.search(r"content-length:\s*(\d+)", head, re.IGNORECASE)
    return int(header[1]) if header else 0


def _parameters(method: str, body: bytes) -> dict:
    """Of an upload, only the chat is read. The method's name stands in for its text."""
    is_upload = body.startswith(b"--")
    if not is_upload:
        return dict(parse_qsl(body.decode()))
    _, _, after_name = body.partition(b'name="chat_id"')
    chat_id = after_name.split()[0].decode()
    return {"chat_id": chat_id, "text": method}


class Loopback:
    def __init__(self, latency: float = 0) -> None:
        self.latency = latency
        self.url = ""
        self.webhook = ""
        self.token = TOKEN
        self.answers: dict[int, list[str]] = defaultdict(list)
        self.buttons: dict[int, list[dict]] = {}
        self.calls: dict[str, dict] = {}  # the last one of each method
        self.files: dict[str, bytes] = {}
        self.pending: list[dict] = []
        self.polls = 0
        self.toasts = 0
        self.last_call = 0.0
        self._ids = count(1)
        self._changed = asyncio.Event()

    def update(self, chat: int, text: str, **content: Any) -> dict:
        """Returns an update with a message whose first word is marked as a command."""
        chat_type = "private" if chat > 0 else "group"
        command = {"type": "bot_command", "offset": 0, "length": len(text.split()[0])}
        message = {
            "message_id": next(self._ids),
            "date": int(time.time()),
            "chat": {"id": chat, "type": chat_type},
            "from": _SENDER,
            "text": text,
            "entities": [command],
            **content,
        }
        return {"update_id": next(self._ids), "message": message}

    def say(self, chat: int, text: str, **content: Any) -> None:
        self.pending.append(self.update(chat, text, **content))
        self._notify()

    def tap(self, chat: int, label: str) -> None:
        message = self.update(chat, "-")["message"]
        buttons = chain.from_iterable(self.buttons[chat])
        data = next(button["callback_data"] for button in buttons if label in button["text"])
        query = {"id": str(next(self._ids)), "from": message["from"], "chat_instance": "", "message": message}
        self.pending.append({"update_id": next(self._ids), "callback_query": {**query, "data": data}})
        self._notify()

    async def ask(self, chat: int, text: str, **content: Any) -> str:
        """Sends a message, and returns the chat's next answer."""
        before = len(self.answers[chat])
        self.say(chat, text, **content)
        await self.until(lambda: len(self.answers[chat]) > before)
        return self.answers[chat][before]

    async def until(self, condition: Callable[[], object], timeout: float = 300) -> None:
        async with asyncio.timeout(timeout):
            while not condition():
                await self._changed.wait()

    async def quiet(self, seconds: float) -> None:
        """Waits until the bot has made no call, other than polls, for that long."""
        self.last_call = time.monotonic()
        while True:
            time_left = self.last_call + seconds - time.monotonic()
            if time_left <= 0:
                return
            await asyncio.sleep(time_left)

    @asynccontextmanager
    async def process(self, *command: str, database: Path, **settings: str) -> AsyncIterator[Any]:
        """Runs a process for the block, in the database's folder, so that no `.env` of the checkout is read."""
        inherited = {name: value for name, value in os.environ.items() if not _SETTING.fullmatch(name)}
        ours = {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": self.url, "SKATBOT_DB": str(database)}
        environment = {**inherited, **ours, "no_proxy": "127.0.0.1", **settings}
        folder = next(parent for parent in database.parents if parent.is_dir())
        process = await asyncio.create_subprocess_exec(
            *command, env=environment, cwd=folder, stdout=asyncio.subprocess.PIPE, stderr=asyncio.subprocess.STDOUT
        )
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    @asynccontextmanager
    async def polling(self, *command: str, database: Path) -> AsyncIterator[Any]:
        """Runs a bot for the block, which begins once the bot has polled."""
        polls = self.polls
        async with self.process(*command, database=database) as process:
            await self.until(lambda: self.polls > polls, timeout=60)
            yield process

    def _notify(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def _connection(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(asyncio.IncompleteReadError, ConnectionError, asyncio.CancelledError):
            while True:
                head = (await reader.readuntil(b"\r\n\r\n")).decode()
                body = await reader.readexactly(_content_length(head))
                _, path, _ = head.split(maxsplit=2)
                status, content = await self._respond(path, body)
                writer.write(b"HTTP/1.1 %d -\r\nContent-Length: %d\r\n\r\n%b" % (status, len(content), content))
        writer.close()

    async def _respond(self, path: str, body: bytes) -> tuple[int, bytes]:
        method = path.rpartition("/")[2]
        if path.startswith("/file/"):
            return 200, self.files[method]
        parameters = _parameters(method, body)
        await asyncio.sleep(self.latency)
        if not path.startswith(f"/bot{self.token}/"):
            return 401, b'{"ok": false, "error_code": 401, "description": "Unauthorized"}'
        if method in ("setWebhook", "deleteWebhook"):
            self.webhook = parameters.get("url", "")
        if method == "getUpdates" and self.webhook:
            return 409, b'{"ok": false, "description": "Conflict: cannot use getUpdates while webhook is active"}'
        if method == "getUpdates":
            result = await self._poll(parameters)
        else:
            result = self._call(method, parameters)
        self._notify()
        if result is None:
            return 409, b'{"ok": false, "description": "Conflict: terminated by other getUpdates request"}'
        return 200, json.dumps({"ok": True, "result": result}).encode()

    async def _poll(self, parameters: dict) -> list[dict] | None:
        """Returns the pending updates, or None if a later poll has ousted this one."""
        self.polls += 1
        number = self.polls
        offset = int(parameters.get("offset", 0))
        timeout = float(parameters.get("timeout", 0))
        self.pending = [update for update in self.pending if update["update_id"] >= offset]
        self._notify()
        with suppress(TimeoutError):
            await self.until(lambda: self.pending or self.polls > number, timeout)
        return self.pending[:_MOST_UPDATES_PER_POLL] if self.polls == number else None

    def _call(self, method: str, parameters: dict) -> object:
        self.calls[method] = parameters
        self.last_call = time.monotonic()
        if method == "answerCallbackQuery":
            self.toasts += 1
        if method == "getMe":
            return _BOT
        if method == "getFile":
            return dict.fromkeys(("file_id", "file_unique_id", "file_path"), parameters["file_id"])
        if method == "getChatAdministrators":
            return [{"status": "creator", "is_anonymous": False, "user": _SENDER}]
        if method in ("sendMessage", "sendPhoto", "sendDocument", "editMessageText"):
            return self._take_answer(parameters)
        return True

    def _take_answer(self, parameters: dict) -> dict:
        """Notes what the bot has said, and returns it as a message."""
        chat = int(parameters["chat_id"])
        self.answers[chat].append(parameters["text"])
        markup = json.loads(parameters.get("reply_markup", "{}"))
        self.buttons[chat] = markup.get("inline_keyboard", [])
        message = self.update(chat, parameters["text"])["message"]
        message["from"] = _BOT
        if markup:  # Telegram sends the keyboard back, and reading it again is part of a bot's work
            message["reply_markup"] = markup
        return message


@asynccontextmanager
async def loopback(latency: float = 0) -> AsyncIterator[Loopback]:
    api = Loopback(latency)
    server = await asyncio.start_server(api._connection, "127.0.0.1", 0)
    api.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    try:
        yield api
    finally:
        server.close()
