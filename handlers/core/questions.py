"""Questions with buttons. The command waits in the database, and a tap runs it again with one more answer."""

import secrets

from msgspec import Struct, structs

from handlers.core.actions import Answer, action_in, button, in_rows
from handlers.core.command_calls import BookTapped
from handlers.core.incoming import Incoming
from handlers.core.outgoing import Colour
from handlers.core.replies import InSteps, Reply, Tone
from handlers.core.request import Invocation, Request
from handlers.core.rights import Approval, Right
from handlers.refusals import Question, Refusal
from handlers.wording.text import quoted
from skat.notation.spelling import folded
from storage.conversation import Conversation
from storage.jobs import ResumableJob
from storage.store import Store

WHO_PLAYS = "who plays"
_OVERTAKEN = "overtaken"


class BegunJob(Struct, frozen=True, forbid_unknown_fields=True):
    """A long job that has committed a step. `answer` is the origin of the tap or reply that set it off."""

    job: ResumableJob
    reply_text: str | None
    answer: str


class OpenQuestion(Struct, frozen=True, forbid_unknown_fields=True):
    """`revisions` are those of the lists at the time, to notice a booking that overtakes the question."""

    invocation: Invocation
    key: str
    options: list[str]
    token: str
    revisions: dict[int, int]
    begun: BegunJob | None = None
    needs: Right | None = None  # to answer it, where it asks for an approval


def _note(origin: str) -> str:
    return f"question:{origin}"


async def pose(request: Request, question: Question, revisions: dict[int, int], before: OpenQuestion | None) -> Reply:
    """One that follows another question is as old as that one, until somebody says that the command still holds."""
    if before and question.key != _OVERTAKEN:
        revisions = before.revisions
    origin, token = request.incoming.origin, secrets.token_hex(3)
    begun = before.begun if before else None
    needs = question.right if isinstance(question, Approval) else None
    asked = OpenQuestion(request.invocation, question.key, question.options, token, revisions, begun, needs)
    await request.store.conversation.put_note(_note(origin), asked)
    message = origin.partition(":")[2]
    colour = Colour.RED if question.final else None
    options = [button(option, Answer(message, token, place), colour) for place, option in enumerate(question.options)]
    longest = max(map(len, question.options), default=0)
    rows = in_rows(options, 6 if longest < 4 else 4 if longest < 8 else 2 if longest < 17 else 1)
    text = question.text
    if request.incoming.sender.anonymous and (len(options) == 1 or question.confirms):
        # A tap is never anonymous, and Telegram may keep from the bot that the tapper is an admin.
        text += f"\nAnonym bestätigst du, indem du hierauf mit {quoted(question.options[0])} antwortest."
    return Reply(text, [*rows, [button("Abbrechen", Answer(message, token, None))]], tone=Tone.QUESTION)


async def note_begun(request: Request, question: OpenQuestion, steps: InSteps, answer: str) -> None:
    """Goes to disk with the job's first step, and leaves it with the last."""
    if isinstance(steps.job, ResumableJob):
        noted = structs.replace(question, begun=BegunJob(steps.job, steps.reply.text, answer))
        await request.store.conversation.put_note(_note(request.incoming.origin), noted)


def interrupted_job(question: OpenQuestion, answer: Incoming) -> InSteps | None:
    """The job that this very answer began before a crash. It was checked then, and only has to be finished."""
    if question.begun is None or question.begun.answer != answer.origin:
        return None
    return InSteps(question.begun.job, Reply(question.begun.reply_text))


async def withdraw(request: Request) -> None:
    await request.store.conversation.drop_note(_note(request.incoming.origin))


async def open_questions(store: Store) -> list[OpenQuestion]:
    """All of the chat's, oldest first."""
    asked = await store.conversation.notes(_note("*"), OpenQuestion)
    return sorted(asked, key=lambda each: (each.invocation.incoming.at, each.invocation.incoming.message_id))


async def waiting_for(store: Store, key: str) -> list[Invocation]:
    """The commands that are stuck at that question."""
    return [question.invocation for question in await open_questions(store) if question.key == key]


async def open_question_for(conversation: Conversation, answer: Incoming) -> OpenQuestion | None:
    """The question that a tapped button or a reply belongs to, if it is still open."""
    if answer.reply_to:
        origin = await conversation.origin_of_answer(answer.chat_id, answer.reply_to)
        return await conversation.note(_note(origin), OpenQuestion) if origin else None
    if not isinstance(tap := action_in(answer.text), Answer):
        return None
    question = await conversation.note(_note(f"{answer.chat_id}:{tap.message}"), OpenQuestion)
    return question if question and question.token == tap.token else None


def typed_option(question: OpenQuestion, text: str) -> str | None:
    return {folded(option): option for option in question.options}.get(folded(text).strip('.!„“"'))


def with_answer(question: OpenQuestion, answer: Incoming) -> Invocation | None:
    """None for "Abbrechen". Typed words that are no option join the game's line."""
    asked = question.invocation
    if not answer.reply_to and isinstance(tap := action_in(answer.text), Answer):
        choice = dict(enumerate(question.options)).get(-1 if tap.choice is None else tap.choice)
    elif not (choice := typed_option(question, answer.text)):
        is_one_line = asked.command in ("spiel", "wert", "reizen") and asked.call is None and "\n" not in asked.args
        if not is_one_line or question.key == _OVERTAKEN:
            raise Refusal("Das passt nicht zur Frage. Tipp auf eine ihrer Tasten.")
        return structs.replace(asked, args=f"{asked.args} {answer.text}")
    if question.begun and not choice:
        raise Refusal("Das ist schon zum Teil geschehen. Tipp auf die andere Taste, dann erledige ich den Rest.")
    return structs.replace(asked, answers=asked.answers | {question.key: choice}) if choice else None


def arguments_of(invocation: Invocation) -> str:
    """For showing them. A tapped game has its keys' words."""
    return invocation.call.words if isinstance(invocation.call, BookTapped) else invocation.args


def check_not_overtaken(request: Request, question: OpenQuestion) -> None:
    """Once the command has run: each list that it changed has to have been as it was when the question was asked."""
    lists = request.store.lists
    if any(lists.loaded_revisions.get(changed) != question.revisions.get(changed) for changed in lists.changed()):
        line = quoted(f"/{question.invocation.command} {arguments_of(question.invocation)}".strip(), 60)
        raise Question(_OVERTAKEN, f"Die Liste hat sich inzwischen geändert. Gilt {line} noch?", ["Ja, gilt noch"])
