"""What comes in, free of Telegram's types. The inbox stores it, so a change here takes a migration."""

import zlib
from enum import StrEnum

from msgspec import Struct

# What a reply refers to when Telegram does not say.
UNKNOWN_MESSAGE = -1
_MARK_OF_A_TAP = ":t"


class IncomingKind(StrEnum):
    MESSAGE = "message"
    EDIT = "edit"
    TAP = "tap"
    INLINE = "inline"
    JOINED = "joined"


class Sender(Struct, frozen=True, forbid_unknown_fields=True):
    """An anonymous admin or a channel has the id of its chat, and is never a player."""

    id: int
    name: str
    username: str | None = None
    anonymous: bool = False


class Document(Struct, frozen=True, forbid_unknown_fields=True):
    file_id: str
    name: str
    size: int


class Incoming(Struct, frozen=True, forbid_unknown_fields=True):
    """A message, edit or tap. For a tap, `text` is the button's data and `message_id` the message that carries it."""

    kind: IncomingKind
    chat_id: int
    sender: Sender
    at: int
    text: str = ""
    message_id: int = 0
    thread_id: int | None = None
    query_id: str | None = None
    reply_to: int | None = None
    replies_to_bot: bool = False
    replied_text: str = ""  # what a person wrote in the message replied to; it is kept only for /import
    document: Document | None = None
    mentions: dict[str, int] = {}
    edited_at: int | None = None
    unanswered: tuple[str, ...] = ()  # the origins of the sender's earlier messages that had no answer yet
    chat_title: str | None = None  # the name of the round, for PDFs; a private chat has none

    @property
    def private(self) -> bool:
        return self.chat_id > 0

    @property
    def digest(self) -> int:
        """A checksum of the text, which tells whether an edit changed it."""
        return zlib.crc32(self.text.encode(errors="replace"))

    @property
    def origin(self) -> str:
        """The key of the message or tap. An edited message keeps its origin."""
        if self.query_id:
            return f"{self.chat_id}{_MARK_OF_A_TAP}{self.query_id}"
        return f"{self.chat_id}:{self.message_id}"


def is_origin_of_a_tap(origin: str) -> bool:
    return _MARK_OF_A_TAP in origin
