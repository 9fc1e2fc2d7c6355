"""Remembers for a short while the chat's last bid, and the game that each person last asked about."""

from msgspec import Struct

from handlers.core import Request
from skat.games import Declared
from storage.codec import decode_game, encode_game

_NOTED_FOR = 15 * 60  # seconds
_KEY = "noted"


class _AskedGame(Struct, forbid_unknown_fields=True):
    at: int
    encoded: tuple[str, str]


class _Noted(Struct, forbid_unknown_fields=True):
    games: dict[int, _AskedGame]  # by the user who asked
    bid: int | None = None
    bid_at: int = 0
    bid_by: int = 0


def _is_fresh(request: Request, at: int) -> bool:
    return abs(request.incoming.at - at) <= _NOTED_FOR


async def _load(request: Request) -> _Noted:
    noted = await request.store.conversation.note(_KEY, _Noted) or _Noted(games={})
    noted.games = {user: asked for user, asked in noted.games.items() if _is_fresh(request, asked.at)}
    return noted


async def _save(request: Request, noted: _Noted) -> None:
    """Skips the write on a full disk, since no answer should fail for a mere convenience."""
    if not request.store.work.read_only:
        await request.store.conversation.put_note(_KEY, noted)


async def noted_bid(request: Request, only_own: bool = False) -> int | None:
    """Returns the recent bid. With several tables in one chat, `only_own` passes over other people's bids."""
    noted = await _load(request)
    if only_own and noted.bid_by != request.incoming.sender.id:
        return None
    return noted.bid if _is_fresh(request, noted.bid_at) else None


async def note_bid(request: Request, bid: int) -> Declared | None:
    """Notes the bid, and returns the game that the same person just asked about."""
    sender = request.incoming.sender
    noted = await _load(request)
    noted.bid = bid
    noted.bid_at = request.incoming.at
    noted.bid_by = sender.id
    await _save(request, noted)
    asked = noted.games.get(sender.id)
    if asked is None:
        return None
    game = decode_game(*asked.encoded)
    return game if isinstance(game, Declared) else None


async def note_game(request: Request, game: Declared) -> None:
    noted = await _load(request)
    noted.games[request.incoming.sender.id] = _AskedGame(request.incoming.at, encode_game(game))
    await _save(request, noted)


async def forget_bid_and_games(request: Request) -> None:
    await request.store.conversation.drop_note(_KEY)
