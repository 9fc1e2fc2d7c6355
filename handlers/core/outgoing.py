"""What goes out. The inbox stores it until it is sent, so a change here takes a migration."""

from enum import StrEnum

from msgspec import Struct

from storage.conversation import Exchange


class Colour(StrEnum):
    GREEN = "success"
    RED = "danger"


class Button(Struct, frozen=True, forbid_unknown_fields=True):
    label: str
    data: str | None = None
    url: str | None = None
    colour: Colour | None = None


Buttons = list[list[Button]]


class File(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    content: bytes
    optional: bool = False  # if the file cannot be sent, its caption is worth sending alone

    @property
    def is_picture(self) -> bool:
        return self.name.endswith(".png")


class Post(Struct, forbid_unknown_fields=True):
    """A new message, or with `edit` a change to that one. Without a text, only its buttons change."""

    text: str | None
    buttons: Buttons = []
    edit: int | None = None
    file: File | None = None
    other_chat: int | None = None
    keypad: tuple[int, str] | None = None  # the list and token of the keypad that it carries
    exchange: Exchange | None = None
    quotes: bool = False  # it quotes the message that it answers
    other_thread: int | None = None
    can_wait: bool = False  # an edit that only shows what a toast has said already
    button_life: int | None = None  # its buttons are removed after that many new keypads in the chat


class Response(Struct, forbid_unknown_fields=True):
    posts: list[Post] = []
    toast: str = ""
    erased: bool = False  # the command has erased all of the chat's data
    refused: bool = False  # the toast is a refusal, and so must not get lost
