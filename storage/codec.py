"""Values as JSON. Field names and enum values are the stored format: renaming one takes a migration."""

from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, TypeVar

import msgspec

from skat.games import BarePoints, Durchmarsch, NullGame, Passed, Ramsch, TrumpGame
from skat.sheet import entries
from skat.sheet.entries import Deal, Entry

T = TypeVar("T")
_GAMES = {
    "trump": TrumpGame,
    "null": NullGame,
    "ramsch": Ramsch,
    "durchmarsch": Durchmarsch,
    "passed": Passed,
    "points": BarePoints,
}
_OTHERS = {
    "seating": entries.Seating,
    "dealer": entries.NextDealer,
    "rules": entries.RuleChange,
    "bock": entries.BockCall,
    "penalty": entries.Penalty,
    "paper": entries.PaperResult,
    "total": entries.Total,
    "payment": entries.Payment,
}
_KINDS = {kind: name for name, kind in (_GAMES | _OTHERS).items()}
# Fraction is the only type that msgspec does not know.
_ENCODER = msgspec.json.Encoder(enc_hook=str)


class _StoredDeal(msgspec.Struct):
    game: msgspec.Raw
    players: tuple[int, ...]
    seats: tuple[int, ...]
    dealer: int | None


@cache
def _decoder(kind: type) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind, dec_hook=lambda _, text: Fraction(text))


def to_json(value: object) -> str:
    return _ENCODER.encode(value).decode()


def from_json(data: str | msgspec.Raw, kind: type[T]) -> T:
    value: T = _decoder(kind).decode(data)  # type: ignore[arg-type]
    return value


def encode_entry(entry: Entry) -> tuple[str, str]:
    """The entry's kind and data. A deal's kind is that of its game."""
    return _KINDS[type(entry.game if isinstance(entry, Deal) else entry)], to_json(entry)


@lru_cache(maxsize=2048)
def decode_entry(kind: str, data: str) -> Entry:
    if kind in _GAMES:
        deal = from_json(data, _StoredDeal)
        return Deal(from_json(deal.game, _GAMES[kind]), deal.players, deal.seats, deal.dealer)
    entry: Entry = from_json(data, _OTHERS[kind])
    return entry
