"""Games that were sent, but still wait for the answer to a question."""

from handlers.core import Request, questions
from handlers.lists.finding import IDLE_AFTER
from handlers.wording.text import listed, quoted

_MOST_NAMED = 3


async def waiting_games(request: Request) -> str:
    """A line that names this evening's, so that none is forgotten. It is empty if there are none."""
    now = request.incoming
    waiting = [
        question.invocation
        for question in await questions.open_questions(request.store)
        if question.invocation.command in ("spiel", "nachtrag")
        and question.invocation.incoming.chat_id == now.chat_id
        and question.invocation.incoming.origin != now.origin
        and now.at - question.invocation.incoming.at < IDLE_AFTER
    ]
    games = [quoted(words) for each in waiting[-_MOST_NAMED:] if (words := questions.arguments_of(each))]
    return f"Noch nicht gebucht, dazu ist eine Frage offen: {listed(games)}." if games else ""
