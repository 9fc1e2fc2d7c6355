"""Games that were sent, but still wait for the answer to a question.

Every booking names them, so that none is forgotten, until they are discarded or the list's /ende has named them.
"""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from msgspec import structs

from handlers.core import Buttons, Refusal, Reply, Request, button, questions
from handlers.core.actions import DiscardGames
from handlers.core.incoming import Incoming
from handlers.core.questions import OpenQuestion
from handlers.core.request import Invocation
from handlers.lists.finding import IDLE_AFTER
from handlers.wording.text import counted, listed, quoted, shortened
from skat.notation.spelling import folded
from skat.sheet.entries import PlayerId

_MOST_NAMED = 5  # A button's data has no room for more tokens.
_LONGEST_GAME_ON_A_BUTTON = 30
_LEFT_BEHIND = "games left behind"  # the note with the tokens of the questions that were open at the last /ende


class Reminder(NamedTuple):
    """Both parts are empty if no game waits."""

    text: str
    buttons: Buttons


async def reminder_of_waiting_games(request: Request) -> Reminder:
    waiting = await _waiting_games(request)
    if not waiting:
        return Reminder("", [])
    named = waiting[:_MOST_NAMED]
    games = _quoted_games(named)
    if more := len(waiting) - len(named):
        games.append(counted(more, "weiteres Spiel", "weitere Spiele"))
    are_open = "ist eine Frage" if len(waiting) == 1 else "sind Fragen"
    text = f"Noch nicht gebucht, dazu {are_open} offen: {listed(games)}."

    label = "Nicht gebuchtes Spiel verwerfen" if len(named) == 1 else f"{len(named)} nicht gebuchte Spiele verwerfen"
    discard = DiscardGames(tuple(question.token for question in named))
    return Reminder(text, [[button(label, discard)]])


async def last_reminder_of_waiting_games(request: Request) -> Reminder:
    """Reminds at the end of a list. The next list does not name these games, though their questions stay open."""
    reminder = await reminder_of_waiting_games(request)
    if reminder.text:
        tokens = [question.token for question in await questions.open_questions(request.store)]
        await request.store.conversation.put_note(_LEFT_BEHIND, tokens)
    return reminder


async def remind_again(request: Request) -> None:
    """Lets bookings name the waiting games again, since the list has been reopened."""
    await request.store.conversation.drop_note(_LEFT_BEHIND)


async def discard_games(request: Request, tap: DiscardGames) -> Reply:
    open_questions = await questions.open_questions(request.store)
    discarded = [question for question in open_questions if question.token in tap.tokens]
    if not discarded:
        raise Refusal("Das ist schon erledigt.")
    for question in discarded:
        await questions.check_is_not_reserved(request, question)
        await questions.withdraw_question(request.store, question)
    return Reply(f"<b>{escape(request.actor_name)} verwirft</b> {listed(_quoted_games(discarded))}.")


async def withdraw_game_begun_on_keypad(request: Request) -> None:
    """A typed game that went on with the keys waits no longer, once its sender books with those keys."""
    tap = request.incoming
    question = await questions.question_in_message(request.store.conversation, tap.chat_id, tap.message_id)
    if question and question.invocation.incoming.sender.id == tap.sender.id and question.key == questions.TYPED:
        await questions.withdraw_question(request.store, question)


async def offers_for_newcomers(request: Request, newcomers: Sequence[PlayerId]) -> Buttons:
    """Offers to book the games that could not be read while these players were not at the table."""
    rows = []
    for question in await _waiting_games(request):
        if await request.store.lists.made_by(question.invocation.incoming.origin):
            continue  # The question is about an edit of a booked game, which was dealt without the newcomers.
        if any(_concerns(request, question, player) for player in newcomers):
            game = shortened(questions.arguments_of(question.invocation), _LONGEST_GAME_ON_A_BUTTON)
            rows.append([questions.try_again_button(f"„{game}“ eintragen", question)])
    return rows[:_MOST_NAMED]


def _concerns(request: Request, question: OpenQuestion, player: PlayerId) -> bool:
    """Whether the player sent the game or is named in it."""
    game = question.invocation
    first_name = folded(request.names[player]).split()[0]
    return request.player_of(game.incoming.sender) == player or first_name in folded(game.args)


def with_unanswered(game: Invocation, others: list[Incoming]) -> Invocation:
    """Returns the game with its sender's `others` marked as unanswered, so that a game sent twice is noticed."""
    incoming = game.incoming
    own_origins = [other.origin for other in others if other.sender.id == incoming.sender.id]
    incoming = structs.replace(incoming, unanswered=(*incoming.unanswered, *own_origins))
    return structs.replace(game, incoming=incoming)


async def _waiting_games(request: Request) -> list[OpenQuestion]:
    open_questions = await questions.open_questions(request.store)
    waiting = [question for question in open_questions if _is_another_recent_game(request, question)]
    if not waiting:
        return []
    left_behind = await request.store.conversation.note(_LEFT_BEHIND, list[str]) or []
    return [question for question in waiting if question.token not in left_behind]


def _quoted_games(waiting: Sequence[OpenQuestion]) -> list[str]:
    """A game that was sent twice is quoted once."""
    typed_games = dict.fromkeys(questions.arguments_of(question.invocation) for question in waiting)
    return [quoted(game) for game in typed_games]


def _is_another_recent_game(request: Request, question: OpenQuestion) -> bool:
    current = request.incoming
    earlier = question.invocation.incoming
    return (
        question.invocation.command in ("spiel", "nachtrag")
        and bool(questions.arguments_of(question.invocation))
        and earlier.chat_id == current.chat_id
        and earlier.origin != current.origin
        and current.at - earlier.at < IDLE_AFTER
    )
