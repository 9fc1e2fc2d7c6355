"""What was just said: the chat's noted bid, and the game that each person last asked about."""

from dataclasses import dataclass

from handlers.core.turn import Turn
from skat.games import Declared, NullGame, TrumpGame

NOTED_FOR = 15 * 60
_KEY = "noted"


@dataclass(frozen=True)
class _AskedGame:
    at: int
    trump_game: TrumpGame | None
    null_game: NullGame | None


@dataclass
class _Noted:
    games: dict[int, _AskedGame]
    bid: int | None = None
    bid_at: int = 0
    bid_by: int = 0


def _is_fresh(turn: Turn, at: int) -> bool:
    return abs(turn.incoming.at - at) <= NOTED_FOR


async def _noted(turn: Turn) -> _Noted:
    noted = await turn.store.conversation.note(_KEY, _Noted) or _Noted({})
    noted.games = {user: asked for user, asked in noted.games.items() if _is_fresh(turn, asked.at)}
    return noted


async def noted_bid(turn: Turn, only_own: bool = False) -> int | None:
    """With several tables in one chat, only a person's own bid can be about his game."""
    noted = await _noted(turn)
    concerns_him = not only_own or noted.bid_by == turn.incoming.sender.id
    return noted.bid if concerns_him and _is_fresh(turn, noted.bid_at) else None


async def note_bid(turn: Turn, bid: int) -> Declared | None:
    """Returns the game that the same person just asked about."""
    noted = await _noted(turn)
    noted.bid, noted.bid_at, noted.bid_by = bid, turn.incoming.at, turn.incoming.sender.id
    await turn.store.conversation.put_note(_KEY, noted)
    asked = noted.games.get(turn.incoming.sender.id)
    return (asked.trump_game or asked.null_game) if asked else None


async def note_game(turn: Turn, game: Declared) -> None:
    noted = await _noted(turn)
    games = (game, None) if isinstance(game, TrumpGame) else (None, game)
    noted.games[turn.incoming.sender.id] = _AskedGame(turn.incoming.at, *games)
    await turn.store.conversation.put_note(_KEY, noted)


async def forget_noted(turn: Turn) -> None:
    await turn.store.conversation.drop_note(_KEY)
