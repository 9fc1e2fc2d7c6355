"""A Bot API in memory, in place of the HTTP transport. The terminal chat and the dialogue tests run on it."""

import json
import time
import zlib
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from http import HTTPStatus
from itertools import count
from typing import Any, NamedTuple

from telegram import Bot
from telegram.request import BaseRequest, RequestData

from handlers.wording.text import plain

Json = dict[str, Any]
BOT: Json = {"id": 1, "is_bot": True, "first_name": "skatbot", "username": "skatbot"}


class Upload(NamedTuple):
    name: str
    content: bytes


@dataclass
class Shown:
    """Something that a person sees: a message, a change to one, or a toast."""

    method: str
    text: str
    message: Json = field(default_factory=dict)
    file: Upload | None = None


def user(name: str) -> Json:
    """Returns an account for the name. It is the same in every run, and never the bot's."""
    account_id = BOT["id"] + 1 + zlib.crc32(name.encode())
    return {"id": account_id, "is_bot": False, "first_name": name}


def buttons_of(message: Json) -> list[list[Json]]:
    return list(message.get("reply_markup", {}).get("inline_keyboard", []))


def _upload_in(request_data: RequestData) -> Upload | None:
    for name, content, _ in request_data.multipart_data.values():
        if isinstance(content, bytes):
            return Upload(name, content)
    return None


class LocalTelegram(BaseRequest):
    def __init__(self) -> None:
        self.bot = Bot("1:local", base_url="local:", base_file_url="local:file", request=self, get_updates_request=self)
        self.shown: list[Shown] = []
        self.messages: dict[int, Json] = {}
        self.files: dict[str, bytes] = {}
        self.admins: set[str] = set()
        # Ids go on from run to run, as the database remembers them.
        self._ids: Iterator[int] = count(time.time_ns() // 1000)

    @property
    def read_timeout(self) -> None:
        return None

    async def initialize(self) -> None:
        """There is no connection to open."""

    async def shutdown(self) -> None:
        """There is no connection to close."""

    def update(self, **content: Json) -> Json:
        """Wraps the content as an update from Telegram."""
        return deepcopy({"update_id": next(self._ids), **content})

    def message(self, chat: int, sender: Json, **content: object) -> Json:
        chat_type = "private" if chat > 0 else "group"
        message: Json = {
            "message_id": next(self._ids),
            "date": int(time.time()),
            "chat": {"id": chat, "type": chat_type},
            "from": sender,
            **content,
        }
        return self.messages.setdefault(message["message_id"], message)

    def document(self, name: str, content: bytes) -> Json:
        file_id = str(next(self._ids))
        self.files[file_id] = content
        return {"file_id": file_id, "file_unique_id": file_id, "file_name": name, "file_size": len(content)}

    def tap(self, sender: Json, message: Json, data: str) -> Json:
        query = {"id": str(next(self._ids)), "from": sender, "chat_instance": "", "message": message, "data": data}
        return self.update(callback_query=query)

    async def do_request(
        self, url: str, method: str, request_data: RequestData | None = None, *_: object, **__: object
    ) -> tuple[int, bytes]:
        name = url.rpartition("/")[2]  # of a file, or of a method of the Bot API
        if url.startswith("local:file"):
            return HTTPStatus.OK, self.files[name]
        if request_data:
            result = self.answer(name, request_data.parameters, _upload_in(request_data))
        else:
            result = self.answer(name, {}, None)
        return HTTPStatus.OK, json.dumps({"ok": True, "result": result}).encode()

    def answer(self, method: str, parameters: Json, file: Upload | None) -> object:
        """Carries out a call of the Bot API, notes what a person would see of it, and returns its result."""
        text = plain(parameters.get("text") or parameters.get("caption") or "")
        markup = {"reply_markup": parameters["reply_markup"]} if "reply_markup" in parameters else {}
        if method in ("sendMessage", "sendPhoto", "sendDocument"):
            message = self.message(parameters["chat_id"], BOT, text=text, **markup)
        elif method.startswith("editMessage"):
            # A message from an earlier run is no longer here.
            message = self.messages.get(parameters["message_id"]) or self.message(parameters["chat_id"], BOT)
            message.pop("reply_markup", None)
            message.update(markup)
            if text:
                message["text"] = text
        else:
            return self._answer_other(method, parameters)
        self.shown.append(Shown(method, text, message, file))
        return message

    def _answer_other(self, method: str, parameters: Json) -> object:
        match method:
            case "getMe":
                return BOT
            case "getFile":
                return dict.fromkeys(("file_id", "file_unique_id", "file_path"), parameters["file_id"])
            case "getChatAdministrators":
                return [{"status": "creator", "is_anonymous": False, "user": user(name)} for name in self.admins]
            case "getChatMember":
                is_member = self._has_written_in(parameters["chat_id"], parameters["user_id"])
                return {"status": "member" if is_member else "left", "user": BOT}
            case "answerCallbackQuery" if "text" in parameters:
                self.shown.append(Shown(method, parameters["text"]))
        return True

    def _has_written_in(self, chat_id: int, user_id: int) -> bool:
        in_chat = (message for message in self.messages.values() if message["chat"]["id"] == chat_id)
        return any(message["from"]["id"] == user_id for message in in_chat)
