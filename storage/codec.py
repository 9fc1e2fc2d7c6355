"""The stored form of entries, games and house rules. Keys and values in the tables here never change once released."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, TypeVar, cast, get_type_hints

import msgspec

from skat import games
from skat.cards import Trump
from skat.games import Call, Game, Level, Margin
from skat.rules import SETTINGS, HouseRules, Scoring
from skat.sheet import entries
from skat.sheet.bock import Rounds
from skat.sheet.entries import Deal, Entry

T = TypeVar("T")

# Each type's kind, and its keys in the order written. "key=attribute" follows an attribute that was renamed.
_FORMS: dict[type, tuple[str, str]] = {
    games.TrumpGame: ("trump", "trump spitzen level made margin augen bid call bock for_null einfach spitze"),
    games.NullGame: ("null", "hand ouvert revolution made bid call bock"),
    games.Ramsch: ("ramsch", "augen losers jungfrau pushes bock call"),
    games.RamschWon: ("ramsch won", "winners jungfrau pushes bock call"),
    games.Durchmarsch: ("durchmarsch", "pushes bock call"),
    games.Passed: ("passed", ""),
    games.BarePoints: ("points", "points ramsch"),
    entries.Deal: ("", "game players seats dealer"),
    entries.Seating: ("seating", "seats guests"),
    entries.NextDealer: ("dealer", "player"),
    entries.RuleChange: ("rules", "rules"),
    entries.BockCall: ("bock", "rounds"),
    entries.RamschCall: ("ramsch rounds", "rounds"),
    entries.KeptRounds: ("kept", "rounds"),
    Rounds: ("", "running waiting ramsch_left ramsch_waiting"),
    entries.Penalty: ("penalty", "player points reason"),
    entries.PaperResult: ("paper", "player points won lost"),
    entries.Total: ("total", "player points"),
}
_ENUMS: dict[type, dict[object, object]] = {
    Trump: {"Karo": Trump.KARO, "Herz": Trump.HERZ, "Pik": Trump.PIK, "Kreuz": Trump.KREUZ, "Grand": Trump.GRAND},
    Level: {0: Level.WITH_SKAT, 1: Level.HAND, 2: Level.SCHNEIDER_ANGESAGT, 3: Level.SCHWARZ_ANGESAGT, 4: Level.OUVERT},
    Margin: {0: Margin.PLAIN, 1: Margin.SCHNEIDER, 2: Margin.SCHWARZ},
    Call: {0: Call.NONE, 1: Call.KONTRA, 2: Call.RE, 3: Call.SUPRA, 4: Call.HIRSCH},
    Scoring: {"liste": Scoring.LIST, "seeger": Scoring.SEEGER, "bierlachs": Scoring.BIERLACHS},
}
_TYPES = {kind: cls for cls, (kind, _) in _FORMS.items() if kind}
GAME_KINDS = {kind for kind, cls in _TYPES.items() if issubclass(cls, Game)}
_KEYS = {cls: {key.split("=")[0]: key.split("=")[-1] for key in keys.split()} for cls, (_, keys) in _FORMS.items()}
_KEYS[HouseRules] = {setting.stored_as: setting.field for setting in SETTINGS.values()}
_STORED_AS = {cls: {member: stored for stored, member in members.items()} for cls, members in _ENUMS.items()}
# Fraction is the only type that msgspec does not know.
_ENCODER = msgspec.json.Encoder(enc_hook=str)
_decoder = cache(lambda cls: msgspec.json.Decoder(cls, dec_hook=lambda _, text: Fraction(text)))


def to_json(value: object) -> str:
    return _ENCODER.encode(value).decode()


def from_json(data: str | msgspec.Raw, kind: type[T]) -> T:
    return cast(T, _decoder(cast(type, kind)).decode(data))


def _stored(value: object) -> object:
    if (cls := type(value)) in _KEYS:
        return {key: _stored(getattr(value, attribute)) for key, attribute in _KEYS[cls].items()}
    return _STORED_AS[cls][value] if cls in _STORED_AS else value


@cache
def _reader(cls: type, kind: str = "") -> Callable[[Any], Any]:
    """What makes a `cls` of its JSON. A missing key gives the default; `kind` tells which game a deal holds."""
    if cls == Game:  # the same few games come up again and again
        read_game = lru_cache(maxsize=1024)(_reader(_TYPES[kind]))
        return lambda data: read_game(bytes(data))
    if cls in _ENUMS:
        return lambda data: _ENUMS[cls][msgspec.json.decode(data)]
    if cls not in _KEYS:
        return _decoder(cls).decode
    keys, types, split = _KEYS[cls], get_type_hints(cls), _decoder(dict[str, msgspec.Raw]).decode
    readers = {key: _reader(types[attribute], kind) for key, attribute in keys.items()}
    return lambda data: cls(**{keys[key]: readers[key](value) for key, value in split(data).items()})


def _decode(cls: type | None, data: str, kind: str = "") -> Any:
    try:
        return _reader(cls or _TYPES[kind], kind)(data)
    except (KeyError, TypeError) as error:
        raise ValueError(f"Unknown or incomplete stored form: {error}") from error


def encode_rules(rules: HouseRules) -> str:
    return to_json(_stored(rules))


@lru_cache(maxsize=64)
def decode_rules(data: str) -> HouseRules:
    return cast(HouseRules, _decode(HouseRules, data))


def encode_game(game: Game) -> tuple[str, str]:
    return _FORMS[type(game)][0], to_json(_stored(game))


def decode_game(kind: str, data: str) -> Game:
    return cast(Game, _decode(None, data, kind))


def encode_entry(entry: Entry) -> tuple[str, str]:
    """The entry's kind and data. A deal's kind is that of its game."""
    return _FORMS[type(entry.game if isinstance(entry, Deal) else entry)][0], to_json(_stored(entry))


@lru_cache(maxsize=2048)
def decode_entry(kind: str, data: str) -> Entry:
    return cast(Entry, _decode(Deal if kind in GAME_KINDS else None, data, kind))
