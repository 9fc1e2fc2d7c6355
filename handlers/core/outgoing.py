"""What goes out. The inbox stores it until it is sent, so a change here takes a migration."""

from msgspec import Struct

from storage.conversation import Exchange


class Button(Struct, frozen=True, forbid_unknown_fields=True):
    label: str
    data: str | None = None
    url: str | None = None


Buttons = list[list[Button]]


class File(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    content: bytes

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
    quotes: bool = False  # the message that it answers


class Response(Struct, forbid_unknown_fields=True):
    posts: list[Post] = []
    toast: str = ""
    erased: bool = False
