"""Questions with buttons. The command waits in the database, and a tap runs it again with one more answer."""

import secrets

from msgspec import Struct, structs

from handlers.core.actions import Answer, action_in, button, in_rows
from handlers.core.command_calls import BookTapped
from handlers.core.incoming import Incoming
from handlers.core.outgoing import Buttons, Colour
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
# Words typed in reply to a question of these commands may add to the game that they were given.
_COMMANDS_WITH_A_GAME = ("spiel", "wert", "reizen")
_LONGEST_QUOTED_COMMAND = 60


class BegunJob(Struct, frozen=True, forbid_unknown_fields=True):
    """A long job that has committed a step. `answer` is the origin of the tap or reply that set it off."""

    job: ResumableJob
    reply_text: str | None
    answer: str


class OpenQuestion(Struct, frozen=True, forbid_unknown_fields=True):
    """A command that waits for an answer.

    `revisions` are those of the lists when it asked, to notice a booking that overtakes the question.
    """

    invocation: Invocation
    key: str
    options: list[str]
    token: str
    revisions: dict[int, int]
    begun: BegunJob | None = None
    needs: Right | None = None  # the right that it takes to answer, if the question asks for an approval


def _note_key(origin: str) -> str:
    return f"question:{origin}"


async def pose(request: Request, question: Question, revisions: dict[int, int], before: OpenQuestion | None) -> Reply:
    """Stores the question and returns the reply that asks it. `before` is the same command's previous question."""
    # A follow-up question is as old as the first, until somebody says that the command still holds.
    if before and question.key != _OVERTAKEN:
        revisions = before.revisions
    open_question = OpenQuestion(
        invocation=request.invocation,
        key=question.key,
        options=question.options,
        token=secrets.token_hex(3),
        revisions=revisions,
        begun=before.begun if before else None,
        needs=question.right if isinstance(question, Approval) else None,
    )
    origin = request.incoming.origin
    await request.store.conversation.put_note(_note_key(origin), open_question)

    text = question.text
    is_confirmation = len(question.options) == 1 or question.confirms
    if request.incoming.sender.anonymous and is_confirmation:
        # A tap is never anonymous, and Telegram may keep from the bot that the tapper is an admin.
        text += f"\nAnonym bestätigst du, indem du hierauf mit {quoted(question.options[0])} antwortest."
    return Reply(text, _buttons(question, origin, open_question.token), tone=Tone.QUESTION)


def _buttons(question: Question, origin: str, token: str) -> Buttons:
    _chat, _, message = origin.partition(":")
    colour = Colour.RED if question.final else None
    options = [button(option, Answer(message, token, index), colour) for index, option in enumerate(question.options)]
    cancel = button("Abbrechen", Answer(message, token, choice=None))
    return [*in_rows(options, _buttons_per_row(question.options)), [cancel]]


def _buttons_per_row(labels: list[str]) -> int:
    longest = max(map(len, labels), default=0)
    if longest < 4:
        return 6
    if longest < 8:
        return 4
    if longest < 17:
        return 2
    return 1


async def note_begun(request: Request, question: OpenQuestion, steps: InSteps, answer_origin: str) -> None:
    """Notes that an answer has begun a job. The note is committed with the first step, and dropped with the last."""
    if isinstance(steps.job, ResumableJob):
        begun = BegunJob(steps.job, steps.reply.text, answer_origin)
        noted = structs.replace(question, begun=begun)
        await request.store.conversation.put_note(_note_key(request.incoming.origin), noted)


def interrupted_job(question: OpenQuestion, answer: Incoming) -> InSteps | None:
    """Returns the job that this very answer began before a crash. It was checked then, and only has to be finished."""
    if question.begun is None or question.begun.answer != answer.origin:
        return None
    return InSteps(question.begun.job, Reply(question.begun.reply_text))


async def withdraw(request: Request) -> None:
    await request.store.conversation.drop_note(_note_key(request.incoming.origin))


async def open_questions(store: Store) -> list[OpenQuestion]:
    """Returns all of the chat's open questions, oldest first."""
    questions = await store.conversation.notes(_note_key("*"), OpenQuestion)
    return sorted(questions, key=_when_sent)


def _when_sent(question: OpenQuestion) -> tuple[int, int]:
    incoming = question.invocation.incoming
    return incoming.at, incoming.message_id


async def waiting_for(store: Store, key: str) -> list[Invocation]:
    """Returns the commands that wait for an answer to the question with this key."""
    return [question.invocation for question in await open_questions(store) if question.key == key]


async def open_question_for(conversation: Conversation, answer: Incoming) -> OpenQuestion | None:
    """Returns the question that a tapped button or a reply belongs to, if it is still open."""
    if answer.reply_to:
        origin = await conversation.origin_of_answer(answer.chat_id, answer.reply_to)
        if not origin:
            return None
        return await conversation.note(_note_key(origin), OpenQuestion)

    tap = action_in(answer.text)
    if not isinstance(tap, Answer):
        return None
    question = await conversation.note(_note_key(f"{answer.chat_id}:{tap.message}"), OpenQuestion)
    if question and question.token == tap.token:
        return question
    return None


def typed_option(question: OpenQuestion, text: str) -> str | None:
    options = {folded(option): option for option in question.options}
    return options.get(folded(text).strip('.!„“"'))


def with_answer(question: OpenQuestion, answer: Incoming) -> Invocation | None:
    """Returns the waiting command with the answer added, or None for "Abbrechen"."""
    tap = None if answer.reply_to else action_in(answer.text)
    if isinstance(tap, Answer):
        option = _tapped_option(question, tap)
    else:
        option = typed_option(question, answer.text)
        if not option:
            return _with_longer_game_line(question, answer.text)

    if option:
        answers = question.invocation.answers | {question.key: option}
        return structs.replace(question.invocation, answers=answers)
    if question.begun:
        raise Refusal("Das ist schon zum Teil geschehen. Tipp auf die andere Taste, dann erledige ich den Rest.")
    return None


def _tapped_option(question: OpenQuestion, tap: Answer) -> str | None:
    if tap.choice is None or tap.choice >= len(question.options):
        return None
    return question.options[tap.choice]


def _with_longer_game_line(question: OpenQuestion, words: str) -> Invocation:
    """Typed words that are no option join the game's line, as "mit 2" joins "Kreuz"."""
    asked = question.invocation
    is_one_typed_game = asked.command in _COMMANDS_WITH_A_GAME and asked.call is None and "\n" not in asked.args
    if not is_one_typed_game or question.key == _OVERTAKEN:
        raise Refusal("Das passt nicht zur Frage. Tipp auf eine ihrer Tasten.")
    return structs.replace(asked, args=f"{asked.args} {words}")


def arguments_of(invocation: Invocation) -> str:
    """Returns the arguments as they are shown to people. For a tapped game, those are the words of its keys."""
    if isinstance(invocation.call, BookTapped):
        return invocation.call.words
    return invocation.args


def check_not_overtaken(request: Request, question: OpenQuestion) -> None:
    """Asks whether the command still holds, if it has changed a list that others changed while it waited."""
    lists = request.store.lists
    for list_id in lists.changed():
        if lists.loaded_revisions.get(list_id) != question.revisions.get(list_id):
            command = f"/{question.invocation.command} {arguments_of(question.invocation)}".strip()
            text = f"Die Liste hat sich inzwischen geändert. Gilt {quoted(command, _LONGEST_QUOTED_COMMAND)} noch?"
            raise Question(_OVERTAKEN, text, ["Ja, gilt noch"])
