"""The stored form of entries, games and house rules. Keys and values in the tables here never change once released."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeVar, cast, get_type_hints

import msgspec

from skat import games
from skat.cards import Trump
from skat.games import Call, Game, Level, Margin
from skat.rules import SETTINGS, HouseRules, Scoring
from skat.sheet import entries
from skat.sheet.bock import Rounds
from skat.sheet.entries import Deal, Entry

T = TypeVar("T")


class _Form(NamedTuple):
    """How a type is stored: its kind, if it has one of its own, and its keys in the order written.

    A key is the name of its attribute. If the attribute is renamed, write "key=attribute".
    """

    kind: str
    keys: str

    def attributes_by_key(self) -> dict[str, str]:
        attributes = {}
        for word in self.keys.split():
            key, _, renamed = word.partition("=")
            attributes[key] = renamed or key
        return attributes


_FORMS: dict[type, _Form] = {
    games.TrumpGame: _Form("trump", "trump spitzen level made margin augen bid call bock for_null einfach spitze"),
    games.NullGame: _Form("null", "hand ouvert revolution made bid call bock"),
    games.Ramsch: _Form("ramsch", "augen losers jungfrau pushes bock call"),
    games.RamschWon: _Form("ramsch won", "winners jungfrau pushes bock call"),
    games.Durchmarsch: _Form("durchmarsch", "pushes bock call"),
    games.Passed: _Form("passed", ""),
    games.BarePoints: _Form("points", "points ramsch"),
    entries.Deal: _Form("", "game players seats dealer"),
    entries.Seating: _Form("seating", "seats guests"),
    entries.NextDealer: _Form("dealer", "player"),
    entries.RuleChange: _Form("rules", "rules"),
    entries.BockCall: _Form("bock", "rounds"),
    entries.RamschCall: _Form("ramsch rounds", "rounds"),
    entries.KeptRounds: _Form("kept", "rounds"),
    Rounds: _Form("", "running waiting ramsch_left ramsch_waiting"),
    entries.Penalty: _Form("penalty", "player points reason"),
    entries.PaperResult: _Form("paper", "player points won lost"),
    entries.Total: _Form("total", "player points"),
}
_ENUMS: dict[type, dict[object, object]] = {
    Trump: {"Karo": Trump.KARO, "Herz": Trump.HERZ, "Pik": Trump.PIK, "Kreuz": Trump.KREUZ, "Grand": Trump.GRAND},
    Level: {0: Level.WITH_SKAT, 1: Level.HAND, 2: Level.SCHNEIDER_ANGESAGT, 3: Level.SCHWARZ_ANGESAGT, 4: Level.OUVERT},
    Margin: {0: Margin.PLAIN, 1: Margin.SCHNEIDER, 2: Margin.SCHWARZ},
    Call: {0: Call.NONE, 1: Call.KONTRA, 2: Call.RE, 3: Call.SUPRA, 4: Call.HIRSCH},
    Scoring: {"liste": Scoring.LIST, "seeger": Scoring.SEEGER, "bierlachs": Scoring.BIERLACHS},
}

_TYPES = {form.kind: cls for cls, form in _FORMS.items() if form.kind}
GAME_KINDS = {kind for kind, cls in _TYPES.items() if issubclass(cls, Game)}
# For each type, the attribute that each of its keys stands for.
_KEYS = {cls: form.attributes_by_key() for cls, form in _FORMS.items()}
_KEYS[HouseRules] = {setting.stored_as: setting.field for setting in SETTINGS.values()}
# For each enum, the stored value of each of its members.
_STORED_AS = {cls: {member: stored for stored, member in members.items()} for cls, members in _ENUMS.items()}
# Fraction is the only type that msgspec does not know. It is stored as text.
_ENCODER = msgspec.json.Encoder(enc_hook=str)

# Makes a value of its JSON.
_Reader = Callable[[Any], Any]


@cache
def _decoder(cls: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(cls, dec_hook=lambda _, text: Fraction(text))


def to_json(value: object) -> str:
    return _ENCODER.encode(value).decode()


def from_json(data: str | msgspec.Raw, kind: type[T]) -> T:
    return cast(T, _decoder(cast(type, kind)).decode(data))


def _stored(value: object) -> object:
    """Turns a value into the plain data that is written as JSON."""
    cls = type(value)
    if cls in _KEYS:
        return {key: _stored(getattr(value, attribute)) for key, attribute in _KEYS[cls].items()}
    if cls in _STORED_AS:
        return _STORED_AS[cls][value]
    return value


@cache
def _reader(cls: type, kind: str) -> _Reader:
    """Returns the function that makes a `cls` of its JSON. `kind` tells which game a deal holds."""
    if cls == Game:
        return _game_reader(kind)
    if cls in _ENUMS:
        return lambda data: _ENUMS[cls][msgspec.json.decode(data)]
    if cls in _KEYS:
        return _object_reader(cls, kind)
    return _decoder(cls).decode


def _game_reader(kind: str) -> _Reader:
    """Remembers what it has read, since the same few games come up again and again."""
    read_game = lru_cache(maxsize=1024)(_reader(_TYPES[kind], kind))
    return lambda data: read_game(bytes(data))


def _object_reader(cls: type, kind: str) -> _Reader:
    """A key that is missing from the JSON gives the attribute's default."""
    attributes = _KEYS[cls]
    types = get_type_hints(cls)
    readers = {key: _reader(types[attribute], kind) for key, attribute in attributes.items()}
    split_by_key = _decoder(dict[str, msgspec.Raw]).decode

    def read_object(data: Any) -> Any:
        values = {attributes[key]: readers[key](value) for key, value in split_by_key(data).items()}
        return cls(**values)

    return read_object


def _decode(data: str, cls: type | None = None, kind: str = "") -> Any:
    """Reads a `cls`, or without one the type that is stored as `kind`."""
    try:
        read = _reader(cls or _TYPES[kind], kind)
        return read(data)
    except (KeyError, TypeError) as error:
        raise ValueError(f"Unknown or incomplete stored form: {error}") from error


def encode_rules(rules: HouseRules) -> str:
    return to_json(_stored(rules))


@lru_cache(maxsize=64)
def decode_rules(data: str) -> HouseRules:
    return cast(HouseRules, _decode(data, HouseRules))


def encode_game(game: Game) -> tuple[str, str]:
    return _FORMS[type(game)].kind, to_json(_stored(game))


def decode_game(kind: str, data: str) -> Game:
    return cast(Game, _decode(data, kind=kind))


def encode_entry(entry: Entry) -> tuple[str, str]:
    """Returns the entry's kind and data. A deal's kind is that of its game."""
    cls = type(entry.game) if isinstance(entry, Deal) else type(entry)
    return _FORMS[cls].kind, to_json(_stored(entry))


@lru_cache(maxsize=2048)
def decode_entry(kind: str, data: str) -> Entry:
    if kind in GAME_KINDS:
        return cast(Deal, _decode(data, Deal, kind))
    return cast(Entry, _decode(data, kind=kind))
