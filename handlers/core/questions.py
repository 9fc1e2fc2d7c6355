"""Questions with buttons. The request waits in the database, and a tap runs it again with one more answer."""

import secrets
from dataclasses import dataclass
from html import escape

from handlers.core.messages import Button, Buttons, Incoming, in_rows
from handlers.core.turn import Question, Request, Turn
from handlers.wording.text import shortened
from storage.store import Store

ACTION = "answer"
_CANCEL = "x"


@dataclass(frozen=True)
class OpenQuestion:
    """`seen` is the state of the list at the time, to notice a booking that overtakes the question."""

    request: Request
    key: str
    options: list[str]
    token: str
    about_list: int | None
    seen: str


def _note(origin: str) -> str:
    return f"question:{origin}"


async def _state_of_list(turn: Turn) -> str:
    lists = turn.store.lists
    stored = await lists.by_id(turn.about_list) if turn.about_list else await lists.latest()
    return f"{stored.id}/{stored.revision}" if stored else ""


def _buttons(question: OpenQuestion) -> Buttons:
    prefix = f"{ACTION} {question.request.incoming.origin.partition(':')[2]} {question.token}"
    buttons = [Button(option, f"{prefix} {place}") for place, option in enumerate(question.options)]
    longest = max(map(len, question.options), default=0)
    width = 6 if longest < 4 else 4 if longest < 8 else 2 if longest < 17 else 1
    return [*in_rows(buttons, width), [Button("Abbrechen", f"{prefix} {_CANCEL}")]]


async def pose(turn: Turn, question: Question) -> None:
    seen = await _state_of_list(turn)
    asked = OpenQuestion(turn.request, question.key, question.options, secrets.token_hex(3), turn.about_list, seen)
    await turn.store.conversation.put_note(_note(turn.incoming.origin), asked)
    turn.say(f"❓ {question.text}", _buttons(asked))


async def withdraw(turn: Turn, origin: str) -> None:
    await turn.store.conversation.drop_note(_note(origin))


async def waiting_for(turn: Turn, key: str) -> list[Request]:
    """The requests that are stuck at that question, oldest first."""
    asked = await turn.store.conversation.notes(_note("*"), OpenQuestion)
    requests = [question.request for question in asked if question.key == key]
    return sorted(requests, key=lambda request: (request.incoming.at, request.incoming.message_id))


async def behind(store: Store, tap: Incoming) -> OpenQuestion | None:
    """The question that a tapped button belongs to, if it is still open."""
    _, message, token = [*tap.text.split(), "", ""][:3]
    question = await store.conversation.note(_note(f"{tap.chat_id}:{message}"), OpenQuestion)
    return question if question and question.token == token else None


def chosen(question: OpenQuestion, tap: Incoming) -> str | None:
    """None for "Abbrechen"."""
    return {str(place): option for place, option in enumerate(question.options)}.get(tap.text.split()[-1])


async def check_not_overtaken(turn: Turn, question: OpenQuestion) -> None:
    turn.about_list = question.about_list
    if await _state_of_list(turn) != question.seen:
        line = escape(shortened(f"/{question.request.command} {question.request.args}".replace("@", "").strip()))
        raise Question("overtaken", f"Die Liste hat sich inzwischen geändert. Gilt „{line}“ noch?", ["Ja, gilt noch"])
