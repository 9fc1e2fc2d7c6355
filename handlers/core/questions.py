"""Questions with buttons. The command waits in the database, and a tap runs it again with one more answer."""

import secrets
from html import escape

from msgspec import Struct, structs

from handlers.core.actions import Answer, TryAgain, action_in, button, in_rows, tapped_action
from handlers.core.command_calls import BookTapped
from handlers.core.incoming import Incoming, IncomingKind
from handlers.core.outgoing import Button, Buttons, Colour
from handlers.core.replies import InSteps, Reply, Tone
from handlers.core.request import Invocation, Request
from handlers.core.rights import Approval, Right, officers, offices_of
from handlers.core.typed_answers import ShortAnswer, named_option, short_answer
from handlers.refusals import Question, Refusal
from handlers.wording.text import quoted
from skat.notation.game.talk import is_strike, names_a_game_number
from storage.conversation import Conversation
from storage.jobs import ResumableJob
from storage.store import Store

WHO_PLAYS = "who plays"
TYPED = "typed"  # the key of a question that brings buttons of its own, such as a keypad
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
    yes: str | None = None  # the option that a typed "ja" chooses


class NoAnswer(Refusal):
    """A reply to a question has nothing to do with it, and may be a sentence of its own."""


def _note_key(origin: str) -> str:
    return f"question:{origin}"


async def pose(request: Request, question: Question, revisions: dict[int, int], before: OpenQuestion | None) -> Reply:
    """Stores the question and returns the reply that asks it. `before` is the same command's previous question."""
    # A follow-up question keeps the first one's revisions, so that a change since then is still noticed.
    # Only the question whether the command still holds starts from the current ones.
    if before and question.key != _OVERTAKEN:
        revisions = before.revisions
    is_confirmation = len(question.options) == 1 or question.confirms
    # A typed "ja" is not enough for what cannot be taken back: that needs the button, or its exact label.
    takes_a_yes = is_confirmation and not question.final
    open_question = OpenQuestion(
        invocation=request.invocation,
        key=question.key,
        options=question.options,
        token=secrets.token_hex(3),
        revisions=revisions,
        begun=before.begun if before else None,
        needs=question.right if isinstance(question, Approval) else None,
        yes=question.options[0] if takes_a_yes else None,
    )
    origin = request.incoming.origin
    await request.store.conversation.put_note(_note_key(origin), open_question)

    text = question.text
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


def try_again_button(label: str, question: OpenQuestion) -> Button:
    _chat, _, message = question.invocation.incoming.origin.partition(":")
    return button(label, TryAgain(message, question.token, choice=None))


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


async def question_of(request: Request) -> OpenQuestion | None:
    """Returns the question that this request's message has open."""
    return await request.store.conversation.note(_note_key(request.incoming.origin), OpenQuestion)


async def withdraw(request: Request) -> None:
    """Withdraws the question that this request's message has open, if any."""
    await request.store.conversation.drop_note(_note_key(request.incoming.origin))


async def withdraw_question(store: Store, question: OpenQuestion) -> None:
    await store.conversation.drop_note(_note_key(question.invocation.incoming.origin))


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


async def question_in_message(conversation: Conversation, chat_id: int, message_id: int) -> OpenQuestion | None:
    """Returns the question that this message of the bot asks, if it is still open."""
    origin = await conversation.origin_of_answer(chat_id, message_id)
    if not origin:
        return None
    return await conversation.note(_note_key(origin), OpenQuestion)


async def _question_about_edit(conversation: Conversation, reply: Incoming) -> OpenQuestion | None:
    """Returns the sender's latest question about an edit of a booking, if he replies to a message that may ask it.

    Such a question has no exchange, since that stays with the booking.
    """
    if await conversation.origin_of_answer(reply.chat_id, reply.reply_to or 0):
        return None
    questions = await conversation.notes(_note_key(f"{reply.chat_id}:*"), OpenQuestion)
    for question in sorted(questions, key=_when_sent, reverse=True):
        edit = question.invocation.incoming
        if edit.kind is not IncomingKind.EDIT or edit.sender.id != reply.sender.id:
            continue
        booking = await conversation.exchange(edit.origin)
        if booking and booking.settled and (reply.reply_to or 0) > (booking.answer_id or 0):
            return question
    return None


async def open_question_for(conversation: Conversation, answer: Incoming) -> OpenQuestion | None:
    """Returns the question that a tapped button or a reply belongs to, if it is still open."""
    if answer.reply_to:
        question = await question_in_message(conversation, answer.chat_id, answer.reply_to)
        return question or await _question_about_edit(conversation, answer)

    tap = action_in(answer.text)
    if not isinstance(tap, Answer):
        return None
    question = await conversation.note(_note_key(f"{answer.chat_id}:{tap.message}"), OpenQuestion)
    if question and question.token == tap.token:
        return question
    return None


async def check_is_not_reserved(request: Request, question: OpenQuestion) -> None:
    """Refuses an actor who would answer or cancel the question of another officer."""
    asked = question.invocation
    if await _was_sent_by_another_officer(request, asked) and not await request.actor_is_admin():
        raise Refusal(f"Diese Frage beantwortet {escape(asked.incoming.sender.name)} oder ein Admin.")


async def _was_sent_by_another_officer(request: Request, asked: Invocation) -> bool:
    """In a round with offices an admin counts as an officer, except while he merely writes down a game."""
    asker = asked.incoming.sender
    if asker.id == request.actor.id or not officers(request.store.settings):
        return False
    if offices_of(request.player_of(asker), request.store.settings):
        return True
    return asked.command != "spiel" and await request.is_admin(asker)


def is_answered_by(question: OpenQuestion, text: str) -> bool:
    """Whether a reply names one of the question's options, or says yes, no or "abbrechen"."""
    return bool(named_option(question.options, text) or _short_answer_to(question, text))


def with_answer(question: OpenQuestion, answer: Invocation) -> Invocation | None:
    """Returns the waiting command with the answer added, or None for "Abbrechen"."""
    tap = tapped_action(answer.incoming)
    if isinstance(tap, Answer):
        option = _tapped_option(question, tap)
    elif is_answered_by(question, answer.args):
        option = _typed_option(question, answer.args)
    else:
        return _with_longer_game_line(question, answer.args)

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


def _short_answer_to(question: OpenQuestion, text: str) -> ShortAnswer | None:
    asked = question.invocation
    if asked.command == "spiel" and is_strike(text):
        return ShortAnswer.CANCEL  # "storno" means the game that waits, not the one booked before it.
    # Said of a game, "kein Kontra" mends the line and does not withdraw it.
    return short_answer(text, about="" if asked.command in _COMMANDS_WITH_A_GAME else asked.args)


def _typed_option(question: OpenQuestion, text: str) -> str | None:
    """Returns the option that a reply chooses, or None if it cancels. "ja" and "nein" answer only a confirmation."""
    if option := named_option(question.options, text):
        return option
    answer = _short_answer_to(question, text)
    if answer is ShortAnswer.YES and question.yes:
        return question.yes
    is_confirmation = question.yes or len(question.options) == 1
    if answer is ShortAnswer.CANCEL or (answer is ShortAnswer.NO and is_confirmation):
        return None
    raise Refusal(f"{quoted(text)} reicht mir hier nicht, es ist noch nichts geschehen. Tipp auf eine Taste der Frage.")


def _with_longer_game_line(question: OpenQuestion, words: str) -> Invocation:
    """Typed words that are no option join the game's line, as "mit 2" joins "Kreuz"."""
    asked = question.invocation
    is_one_typed_game = asked.command in _COMMANDS_WITH_A_GAME and asked.call is None and "\n" not in asked.args
    if not is_one_typed_game or question.key == _OVERTAKEN or names_a_game_number(words):
        raise NoAnswer("Das passt nicht zur Frage. Tipp auf eine ihrer Tasten.")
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
