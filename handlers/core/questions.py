"""Questions with buttons. The request waits in the database, and a tap runs it again with one more answer."""

import secrets
from dataclasses import dataclass, replace
from html import escape

from handlers.core.messages import Button, Buttons, Incoming, in_rows
from handlers.core.turn import Question, Refusal, Request, Turn
from handlers.wording.text import shortened
from skat.notation.text import folded
from storage.store import Store

ACTION = "answer"
TYPED = "typed answer"
MARK = "❓"
_CANCEL = "x"
_OVERTAKEN = "overtaken"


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
    turn.say(f"{MARK} {question.text}", _buttons(asked))


async def withdraw(turn: Turn, origin: str) -> None:
    await turn.store.conversation.drop_note(_note(origin))


async def waiting_for(turn: Turn, key: str) -> list[Request]:
    """The requests that are stuck at that question, oldest first."""
    asked = await turn.store.conversation.notes(_note("*"), OpenQuestion)
    requests = [question.request for question in asked if question.key == key]
    return sorted(requests, key=lambda request: (request.incoming.at, request.incoming.message_id))


async def behind(store: Store, answer: Incoming) -> OpenQuestion | None:
    """The question that a tapped button or a reply belongs to, if it is still open."""
    if answer.reply_to:
        origin = await store.conversation.origin_of_answer(answer.chat_id, answer.reply_to)
        return await store.conversation.note(_note(origin), OpenQuestion) if origin else None
    _, message, token = [*answer.text.split(), "", ""][:3]
    question = await store.conversation.note(_note(f"{answer.chat_id}:{message}"), OpenQuestion)
    return question if question and question.token == token else None


def answered(question: OpenQuestion, answer: Incoming) -> Request | None:
    """The request with the answer in it; None for "Abbrechen". Typed words that are no option join the game's line."""
    request = question.request
    if not answer.reply_to:
        choice = {str(place): option for place, option in enumerate(question.options)}.get(answer.text.split()[-1])
    elif not (choice := {folded(option): option for option in question.options}.get(folded(answer.text))):
        if request.command not in ("spiel", "wert") or "\n" in request.args or question.key == _OVERTAKEN:
            raise Refusal("Das passt nicht zur Frage. Tipp auf eine ihrer Tasten.")
        return replace(request, args=f"{request.args} {answer.text}")
    return replace(request, answers=request.answers | {question.key: choice}) if choice else None


async def check_not_overtaken(turn: Turn, question: OpenQuestion) -> None:
    turn.about_list = question.about_list
    if await _state_of_list(turn) != question.seen:
        line = escape(shortened(f"/{question.request.command} {question.request.args}".replace("@", "").strip()))
        raise Question(_OVERTAKEN, f"Die Liste hat sich inzwischen geändert. Gilt „{line}“ noch?", ["Ja, gilt noch"])
