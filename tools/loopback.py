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
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

TOKEN = "7:only-for-loopback"
SKATBOT = (str(Path(sys.executable).with_name("skatbot")), "serve")
_SETTING = re.compile(r"(SKATBOT|TELEGRAM).*|.*_PROXY", re.IGNORECASE)
_BOT = {"id": 7, "is_bot": True, "first_name": "Skat", "username": "loopback_bot"}
_SENDER = {"id": 100, "is_bot": False, "first_name": "Anna"}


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
        where = {"id": chat, "type": "private" if chat > 0 else "group"}
        command = [{"type": "bot_command", "offset": 0, "length": len(text.split()[0])}]
        message = {"message_id": next(self._ids), "date": int(time.time()), "chat": where, "from": _SENDER}
        return {"update_id": next(self._ids), "message": {**message, "text": text, "entities": command, **content}}

    def say(self, chat: int, text: str, **content: Any) -> None:
        self.pending.append(self.update(chat, text, **content))
        self._notify()

    def tap(self, chat: int, label: str) -> None:
        message = self.update(chat, "-")["message"]
        data = next(each["callback_data"] for row in self.buttons[chat] for each in row if label in each["text"])
        query = {"id": str(next(self._ids)), "from": message["from"], "chat_instance": "", "message": message}
        self.pending.append({"update_id": next(self._ids), "callback_query": {**query, "data": data}})
        self._notify()

    async def ask(self, chat: int, text: str, **content: Any) -> str:
        before = len(self.answers[chat])
        self.say(chat, text, **content)
        await self.until(lambda: len(self.answers[chat]) > before)
        return self.answers[chat][before]

    async def until(self, condition: Callable[[], object], timeout: float = 300) -> None:
        async with asyncio.timeout(timeout):
            while not condition():
                await self._changed.wait()

    async def quiet(self, seconds: float) -> None:
        self.last_call = time.monotonic()
        while (left := self.last_call + seconds - time.monotonic()) > 0:
            await asyncio.sleep(left)

    @asynccontextmanager
    async def process(self, *command: str, database: Path, **settings: str) -> AsyncIterator[Any]:
        """Runs in the database's folder, so that no `.env` of the checkout is read."""
        inherited = {name: value for name, value in os.environ.items() if not _SETTING.fullmatch(name)}
        ours = {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": self.url, "SKATBOT_DB": str(database)}
        environment = {**inherited, **ours, "no_proxy": "127.0.0.1", **settings}
        folder = next(each for each in database.parents if each.is_dir())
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
        polls = self.polls
        async with self.process(*command, database=database) as process:
            await self.until(lambda: self.polls > polls, 60)
            yield process

    def _notify(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def _connection(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(asyncio.IncompleteReadError, ConnectionError, asyncio.CancelledError):
            while True:
                head = (await reader.readuntil(b"\r\n\r\n")).decode()
                size = head.lower().partition("content-length:")[2].split()[:1]
                body = await reader.readexactly(int(size[0])) if size else b""
                status, content = await self._respond(head.split()[1], body)
                writer.write(b"HTTP/1.1 %d -\r\nContent-Length: %d\r\n\r\n%b" % (status, len(content), content))
        writer.close()

    async def _respond(self, path: str, body: bytes) -> tuple[int, bytes]:
        method = path.rpartition("/")[2]
        if path.startswith("/file/"):
            return 200, self.files[method]
        if body.startswith(b"--"):  # an upload, of which only the chat matters
            parameters = {"chat_id": body.partition(b'name="chat_id"')[2].split()[0].decode(), "text": method}
        else:
            parameters = dict(parse_qsl(body.decode()))
        await asyncio.sleep(self.latency)
        if not path.startswith(f"/bot{self.token}/"):
            return 401, b'{"ok": false, "error_code": 401, "description": "Unauthorized"}'
        if method in ("setWebhook", "deleteWebhook"):
            self.webhook = parameters.get("url", "")
        if method == "getUpdates" and self.webhook:
            return 409, b'{"ok": false, "description": "Conflict: cannot use getUpdates while webhook is active"}'
        result = await self._poll(parameters) if method == "getUpdates" else self._call(method, parameters)
        self._notify()
        if result is None:
            return 409, b'{"ok": false, "description": "Conflict: terminated by other getUpdates request"}'
        return 200, json.dumps({"ok": True, "result": result}).encode()

    async def _poll(self, parameters: dict) -> list[dict] | None:
        """None if a later poll has ousted this one."""
        self.polls += 1
        number = self.polls
        self.pending = [each for each in self.pending if each["update_id"] >= int(parameters.get("offset", 0))]
        self._notify()
        with suppress(TimeoutError):
            await self.until(lambda: self.pending or self.polls > number, float(parameters.get("timeout", 0)))
        return self.pending[:100] if self.polls == number else None

    def _call(self, method: str, parameters: dict) -> object:
        self.calls[method], self.last_call = parameters, time.monotonic()
        self.toasts += method == "answerCallbackQuery"
        if method == "getMe":
            return _BOT
        if method == "getFile":
            return dict.fromkeys(("file_id", "file_unique_id", "file_path"), parameters["file_id"])
        if method == "getChatAdministrators":
            return [{"status": "creator", "is_anonymous": False, "user": _SENDER}]
        if method not in ("sendMessage", "sendPhoto", "sendDocument", "editMessageText"):
            return True
        chat = int(parameters["chat_id"])
        self.answers[chat].append(parameters["text"])
        markup = json.loads(parameters.get("reply_markup", "{}"))
        self.buttons[chat] = markup.get("inline_keyboard", [])
        # Telegram sends the keyboard back, and reading it again is part of a bot's work.
        message = self.update(chat, parameters["text"], **({"reply_markup": markup} if markup else {}))["message"]
        return message | {"from": _BOT}


@asynccontextmanager
async def loopback(latency: float = 0) -> AsyncIterator[Loopback]:
    api = Loopback(latency)
    server = await asyncio.start_server(api._connection, "127.0.0.1", 0)
    api.url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    try:
        yield api
    finally:
        server.close()
