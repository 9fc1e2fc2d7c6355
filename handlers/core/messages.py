"""What comes in and what goes out, free of Telegram's types. The inbox stores both, so add fields with defaults."""

import zlib
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Protocol, TypeVar

from storage.conversation import Exchange

T = TypeVar("T")


class Kind(StrEnum):
    MESSAGE = "message"
    EDIT = "edit"
    TAP = "tap"
    INLINE = "inline"
    JOINED = "joined"


@dataclass(frozen=True)
class Sender:
    """An anonymous admin or a channel has the id of its chat, and is never a player."""

    id: int
    name: str
    username: str | None = None
    anonymous: bool = False


@dataclass(frozen=True)
class Document:
    file_id: str
    name: str
    size: int


@dataclass(frozen=True)
class Incoming:
    """Of a tap, `text` is the button's data and `message_id` the message that carries the button."""

    kind: Kind
    chat_id: int
    sender: Sender
    at: int
    text: str = ""
    message_id: int = 0
    thread_id: int | None = None
    query_id: str | None = None
    reply_to: int | None = None
    quoted_answer: str | None = None  # the start of the bot's own message that this replies to
    document: Document | None = None
    mentions: dict[str, int] = field(default_factory=dict)

    @property
    def private(self) -> bool:
        return self.chat_id > 0

    @property
    def digest(self) -> int:
        """Tells whether an edit changed the text."""
        return zlib.crc32(self.text.encode(errors="replace"))

    @property
    def origin(self) -> str:
        return f"{self.chat_id}:{f't{self.query_id}' if self.query_id else self.message_id}"


@dataclass(frozen=True)
class Button:
    label: str
    data: str | None = None
    url: str | None = None


Buttons = list[list[Button]]


def in_rows(items: Sequence[T], width: int) -> list[list[T]]:
    return [list(items[start : start + width]) for start in range(0, len(items), width)]


@dataclass(frozen=True)
class File:
    name: str
    content: bytes

    @property
    def is_picture(self) -> bool:
        return self.name.endswith(".png")


@dataclass
class Post:
    """A new message, or with `edit` a change to that one. Without a text, only its buttons change."""

    text: str | None
    buttons: Buttons = field(default_factory=list)
    edit: int | None = None
    file: File | None = None
    other_chat: int | None = None
    keypad: tuple[int, str] | None = None  # the list and token of the keypad that it carries
    exchange: Exchange | None = None


@dataclass
class Response:
    posts: list[Post] = field(default_factory=list)
    toast: str = ""
    stale_keypads: list[tuple[int, int]] = field(default_factory=list)  # chat and message
    erased: bool = False


class Gateway(Protocol):
    """The little that commands need from Telegram while they run. If it fails, it raises a `Refusal`."""

    @property
    def bot_name(self) -> str: ...

    async def is_admin(self, chat_id: int, user_id: int) -> bool: ...

    async def is_member(self, chat_id: int, user_id: int) -> bool: ...

    async def download(self, file_id: str) -> bytes: ...

    def typing(self, incoming: Incoming) -> AbstractAsyncContextManager[None]: ...
