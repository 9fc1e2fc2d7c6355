"""Games that were sent, but still wait for the answer to a question."""

from handlers.core import Request, questions
from handlers.core.request import Invocation
from handlers.lists.finding import IDLE_AFTER
from handlers.wording.text import listed, quoted

_MOST_NAMED = 3


async def waiting_games_line(request: Request) -> str:
    """Names this evening's waiting games, so that none is forgotten. The line is empty if there are none."""
    invocations = [question.invocation for question in await questions.open_questions(request.store)]
    waiting = [invocation for invocation in invocations if _is_another_recent_game(request, invocation)]
    typed_games = map(questions.arguments_of, waiting[-_MOST_NAMED:])
    games = [quoted(game) for game in typed_games if game]
    return f"Noch nicht gebucht, dazu ist eine Frage offen: {listed(games)}." if games else ""


def _is_another_recent_game(request: Request, invocation: Invocation) -> bool:
    current = request.incoming
    earlier = invocation.incoming
    return (
        invocation.command in ("spiel", "nachtrag")
        and earlier.chat_id == current.chat_id
        and earlier.origin != current.origin
        and current.at - earlier.at < IDLE_AFTER
    )
