"""What a handler gives back. `handlers.replies_to_posts` decides whether that becomes a message, an edit or a toast."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from handlers.core.command_calls import Call, RunCommand
from handlers.core.outgoing import Buttons, File
from storage.conversation import Keypad
from storage.jobs import LongJob
from storage.stored_list import StoredList


class Tone(Enum):
    ANSWER = auto()
    REFUSAL = auto()
    QUESTION = auto()


@dataclass(frozen=True)
class Reply:
    """The text is HTML. Without one, only the buttons of the tapped message change."""

    text: str | None
    buttons: Buttons = field(default_factory=list)
    file: File | None = None
    tone: Tone = Tone.ANSWER
    keypad: Keypad | None = None
    to_chat: tuple[int, int | None] | None = None  # another chat and topic than the request came from
    lasting: bool = False  # its buttons stay when the evening moves on


@dataclass(frozen=True)
class Toast:
    """Answers a tap at once. The tapped message shows `then` when the group's message budget allows."""

    text: str
    then: Reply | None = None


@dataclass(frozen=True)
class InSteps:
    """A long job, from a handler that has asked all it will ask. The router checks it, runs it, and gives the reply.

    Before the first step, the lists in `changing` are checked as if they had been changed already.
    """

    job: LongJob
    reply: Reply
    changing: Sequence[StoredList] = ()


Outcome = Reply | list[Reply] | Toast | InSteps | Call | RunCommand
