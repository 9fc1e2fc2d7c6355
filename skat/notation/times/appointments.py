"""Finds days and times in a line such as "Freitag 19 Uhr bei Bernd", in any order. The rest stays as it was typed."""

from dataclasses import dataclass, replace
from typing import TypeVar

from skat.notation.patterns import (
    END,
    Part,
    Tokens,
    after,
    any_of,
    before,
    either,
    in_order,
    many,
    maybe,
    not_after,
    spelled,
    standing_for,
    where,
)
from skat.notation.phrases import Match, Phrase, Phrasebook
from skat.notation.spelling import folded, with_endings
from skat.notation.times.clock_times import PART_OF_DAY, TIMES, PartOfDay, SaidTime
from skat.notation.times.coming_days import (
    DAYS,
    NEAR_DAYS,
    SHORT_WEEKDAY_NUMBERS,
    WEEKDAY_NUMBERS,
    ComingDate,
    DayOfMonth,
    DaysAhead,
    FixedDay,
    Week,
    Weekday,
)
from skat.notation.times.dates import WORD_BEGINS
from skat.notation.tokens import Kind, as_typed, is_glued, tokenise
from skat.periods import MONTHS

T = TypeVar("T")
PLACE_BEGINS = "bei|beim|im|in"
_SEPARATORS = " \n,;:·"
_PUNCTUATION = ".!?-–()"


@dataclass(frozen=True)
class Appointment:
    """What a line says, before it is held against the calendar. Of several times, the later ones stay in the note."""

    fixed_days: list[FixedDay]
    weekdays: list[Weekday]
    weeks: list[Week]
    time: SaidTime | None
    part_of_day: PartOfDay | None
    note: str
    is_regular: bool  # It gives a rule, such as "jeden ersten Freitag im Monat", in place of one day.


def _ends_word(tokens: Tokens, at: int) -> bool:
    """Whether a word ends before this place. None ends within "8.1.2" or "Freitag-Stube"."""
    if at == len(tokens) or tokens[at].gap:
        return True
    following = at + 1
    if tokens[at].text == "-":
        return following == len(tokens) or Kind.WORD not in tokens[following].senses
    if tokens[at].text in (".", ":"):
        continues_figure = is_glued(tokens, following) and tokens[following].text.isdecimal()
        return not continues_figure
    return Kind.SIGN in tokens[at].senses


def _standing_alone(name: str, *parts: Part) -> Phrase[object]:
    """A phrase for parts that are no piece of a longer word. Its meaning is what they capture."""
    return Phrase(name, [WORD_BEGINS, *parts, where(_ends_word)], lambda meaning: meaning, examples={})


_ANY_TIME = either(*(phrase.pattern for phrase in TIMES))
_ANY_DAY = either(*(phrase.pattern for phrase in DAYS))
_MORNING_OF_A_DAY = standing_for(PartOfDay.MORNING, after(*WEEKDAY_NUMBERS, "heute"), "morgen")
_BARE_HOUR = Phrase[object](
    "a bare hour behind the day",
    [after(*WEEKDAY_NUMBERS, *SHORT_WEEKDAY_NUMBERS, *NEAR_DAYS), spelled(r"(\d\d?)(?:\.(00|15|30|45))?")],
    lambda hour, minute: SaidTime(int(hour), int(minute or 0)),
    examples={},
)
# After these, a day is part of a name, a place or a remark: "bei Herrn Freitag", "Anmeldung bis Montag".
_BEGINS_NO_DAY = ("bei", "herrn", "frau", "familie", "raum", "saal", "nr", "bis", "statt", "anstatt", "von", "vom")
_PART_OF_THE_NOTE = object()
_BOOK = Phrasebook(
    _standing_alone("a time", _ANY_TIME),
    _standing_alone("a bare hour", _BARE_HOUR.pattern, either(END, before(",|bei|beim|im|in"))),
    _standing_alone("a day", _ANY_DAY),
    _standing_alone("a part of the day", maybe("am"), either(PART_OF_DAY, _MORNING_OF_A_DAY)),
    _standing_alone("a day within the note", standing_for(_PART_OF_THE_NOTE, any_of(*_BEGINS_NO_DAY), _ANY_DAY)),
)
_END_OF_A_SPAN = in_order("-", Kind.NUMBER)
# The "doch erst" of "doch erst 20 Uhr" says that the plan has changed, and is no note.
_CHANGE_OF_PLAN = in_order(
    many("doch|erst|schon|bereits|lieber|besser|jetzt|nun|diesmal|leider|aber|bitte|,"),
    either(END, before(PLACE_BEGINS)),
)
_ANY_WEEKDAY = any_of(*WEEKDAY_NUMBERS)
_ORDINAL_STEMS = ("erste", "zweite", "dritte", "vierte", "letzte")
_ORDINAL = either(
    any_of(*with_endings(dict.fromkeys(_ORDINAL_STEMS), "", "n", "r")),
    in_order(Kind.NUMBER, "."),
)
_REGULARLY = either(
    in_order(not_after("wie"), "jeden|jede|immer", maybe("am"), maybe(_ORDINAL), either(_ANY_WEEKDAY, "woche|monat")),
    in_order(_ORDINAL, _ANY_WEEKDAY, "im|des|jeden", either("monat|monats", any_of(*map(folded, MONTHS)))),
    in_order("alle", Kind.NUMBER, "tage|wochen|monate"),
    any_of(*with_endings(WEEKDAY_NUMBERS, "s"), "woechentlich", "monatlich"),
)


def _of_kind(matches: list[Match[object]], *kinds: type) -> list[Match[object]]:
    return [match for match in matches if isinstance(match.meaning, kinds)]


def _meanings(matches: list[Match[object]], kind: type[T]) -> list[T]:
    return [match.meaning for match in matches if isinstance(match.meaning, kind)]


def _first_meaning(matches: list[Match[object]], kind: type[T]) -> T | None:
    meanings = _meanings(matches, kind)
    return meanings[0] if meanings else None


def _pieces_between(tokens: Tokens, taken: list[Match[object]]) -> list[Tokens]:
    pieces = []
    start = 0
    for match in sorted(taken, key=lambda match: match.start):
        pieces.append(tokens[start : match.start])
        start = match.end
    pieces.append(tokens[start:])
    return pieces


def _with_span_spelled_out(piece: Tokens) -> Tokens:
    """Turns the "-23 Uhr" that is left of "19-23 Uhr" into "bis 23 Uhr"."""
    if not _END_OF_A_SPAN.matches(piece, 0):
        return piece
    dash, hour, *others = piece
    return [replace(dash, typed="bis"), replace(hour, gap=" "), *others]


def _without_change_of_plan(piece: Tokens) -> Tokens:
    start = _CHANGE_OF_PLAN.end(piece, 0) or 0
    return piece[start:]


def _note(tokens: Tokens, taken: list[Match[object]]) -> str:
    """The text that the matches leave, with commas between its pieces."""
    texts = []
    for piece in _pieces_between(tokens, taken):
        words = _with_span_spelled_out(_without_change_of_plan(piece))
        text = as_typed(words).strip(_SEPARATORS)
        if text.strip(_PUNCTUATION):
            texts.append(text.removeprefix("- "))
    return ", ".join(texts)


def read_appointment(text: str) -> Appointment:
    tokens = tokenise(text)
    matches = _BOOK.scan(tokens)
    taken = _of_kind(matches, DaysAhead, DayOfMonth, ComingDate, Weekday, Week)
    # Without a time, a part of the day stays in the note.
    if times := _of_kind(matches, SaidTime):
        taken += times[:1]
        taken += _of_kind(matches, PartOfDay)[:1]
    return Appointment(
        fixed_days=[*_meanings(taken, ComingDate), *_meanings(taken, DayOfMonth), *_meanings(taken, DaysAhead)],
        weekdays=_meanings(taken, Weekday),
        weeks=_meanings(taken, Week),
        time=_first_meaning(taken, SaidTime),
        part_of_day=_first_meaning(taken, PartOfDay),
        note=_note(tokens, taken),
        is_regular=any(_REGULARLY.matches(tokens, at) for at in range(len(tokens))),
    )
