"""What was just said: the chat's noted bid, and the game that each person last asked about."""

from msgspec import Struct

from handlers.core import Request
from skat.games import Declared
from storage.codec import decode_game, encode_game

NOTED_FOR = 15 * 60
_KEY = "noted"


class _AskedGame(Struct, forbid_unknown_fields=True):
    at: int
    encoded: tuple[str, str]


class _Noted(Struct, forbid_unknown_fields=True):
    games: dict[int, _AskedGame]
    bid: int | None = None
    bid_at: int = 0
    bid_by: int = 0


def _is_fresh(request: Request, at: int) -> bool:
    return abs(request.incoming.at - at) <= NOTED_FOR


async def _noted(request: Request) -> _Noted:
    noted = await request.store.conversation.note(_KEY, _Noted) or _Noted({})
    noted.games = {user: asked for user, asked in noted.games.items() if _is_fresh(request, asked.at)}
    return noted


async def _keep(request: Request, noted: _Noted) -> None:
    """A convenience, for which no answer fails on a full disk."""
    if not request.store.work.read_only:
        await request.store.conversation.put_note(_KEY, noted)


async def noted_bid(request: Request, only_own: bool = False) -> int | None:
    """With several tables in one chat, only a person's own bid can be about his game."""
    noted = await _noted(request)
    concerns_him = not only_own or noted.bid_by == request.incoming.sender.id
    return noted.bid if concerns_him and _is_fresh(request, noted.bid_at) else None


async def note_bid(request: Request, bid: int) -> Declared | None:
    """Returns the game that the same person just asked about."""
    noted = await _noted(request)
    noted.bid, noted.bid_at, noted.bid_by = bid, request.incoming.at, request.incoming.sender.id
    await _keep(request, noted)
    asked = noted.games.get(request.incoming.sender.id)
    game = decode_game(*asked.encoded) if asked else None
    return game if isinstance(game, Declared) else None


async def note_game(request: Request, game: Declared) -> None:
    noted = await _noted(request)
    noted.games[request.incoming.sender.id] = _AskedGame(request.incoming.at, encode_game(game))
    await _keep(request, noted)


async def forget_noted(request: Request) -> None:
    await request.store.conversation.drop_note(_KEY)
