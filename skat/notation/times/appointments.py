"""Finds days and times in a line such as "Freitag 19 Uhr bei Bernd", in any order. The rest stays as it was typed."""

from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import count
from typing import NamedTuple, TypeVar

from skat.errors import Cause, Impossible
from skat.notation.patterns import (
    END,
    NO_GAP,
    START,
    Part,
    Tokens,
    after,
    any_of,
    before,
    either,
    in_order,
    maybe,
    not_after,
    not_before,
    number,
    spelled,
    standing_for,
    where,
    which_of,
)
from skat.notation.phrases import Match, Phrase, Phrasebook
from skat.notation.spelling import folded
from skat.notation.times.clock_times import NO_UNIT, PART_OF_DAY, TIMES, PartOfDay, SaidTime
from skat.notation.times.dates import FORMS, MONTH, WORD_BEGINS, CalendarDay
from skat.notation.tokens import Kind, as_typed, tokenise
from skat.periods import MONTHS

T = TypeVar("T")
WEEKDAYS = ("Montag", "Dienstag", "Mittwoch", "Donnerstag", "Freitag", "Samstag", "Sonntag")
WEEK = timedelta(weeks=1)
_WEEKDAY_NUMBERS = {folded(name): place for place, name in enumerate(WEEKDAYS)} | {"sonnabend": 5}
_SHORT_WEEKDAYS = {folded(name[:2]): place for place, name in enumerate(WEEKDAYS)}
_DAYS_AHEAD = {"vorgestern": -2, "gestern": -1, "heute": 0, "heut": 0, "morgen": 1, "uebermorgen": 2}
_WHICH_ONE = {
    "letzte": -1,
    "vorige": -1,
    "vergangene": -1,
    "diese": 0,
    "naechste": 1,
    "kommende": 1,
    "uebernaechste": 2,
}
_SEPARATORS = " \n,;:·"


class Weekday(NamedTuple):
    """`which` is 1 for "nächsten Freitag", 2 for the one after, and -1 for the last."""

    number: int
    which: int | None = None

    def ahead_of(self, today: date) -> date:
        nearest = today + timedelta((self.number - today.weekday()) % len(WEEKDAYS))
        if self.which is None or self.which <= 0 or nearest == today:
            return nearest + WEEK * (self.which or 0)
        return nearest + WEEK * (self.which - 1)

    def in_week_of(self, day: date) -> date:
        return day + timedelta(self.number - day.weekday())


class Week(NamedTuple):
    """`is_a_day` is true of "in zwei Wochen", which needs no weekday, and false of "nächste Woche"."""

    ahead: int
    is_a_day: bool


class DaysAhead(NamedTuple):
    days: int

    def ahead_of(self, today: date) -> date:
        return today + timedelta(self.days)


class DayOfMonth(NamedTuple):
    day: int

    def ahead_of(self, today: date) -> date:
        days = (today + timedelta(ahead) for ahead in count())
        return next(each for each in days if each.day == self.day)


class ComingDate(NamedTuple):
    written: CalendarDay

    def ahead_of(self, today: date) -> date:
        """A date without a year lies ahead."""
        day, month, digits = self.written.day, self.written.month, self.written.year
        has_passed = (month, day) < (today.month, today.day)
        year = int(f"20{digits}"[-4:]) if digits else today.year + has_passed
        try:
            return date(year, month, day)
        except ValueError:
            raise Impossible(Cause.NO_SUCH_DATE, word=f"{day}.{month}.{digits or ''}") from None


FixedDay = DaysAhead | DayOfMonth | ComingDate


def _unless_an_amount(written: CalendarDay) -> ComingDate | None:
    """Without a last dot, a figure like 7.50 is no mistyped date."""
    return None if written.like_an_amount and written.month > len(MONTHS) else ComingDate(written)


def _is_no_little_word(tokens: Tokens, at: int) -> bool:
    """In the middle of a line, "so" is no Sunday."""
    return at == 0 or (at < len(tokens) and tokens[at].typed != "so")


def _ends_word(tokens: Tokens, at: int) -> bool:
    """What is glued to a figure or by a hyphen, as in "8.1.2" or "Freitag-Stube", is one word with it."""
    if at == len(tokens) or tokens[at].gap:
        return True
    following = tokens[at + 1 : at + 2]
    if tokens[at].text == "-":
        return not following or Kind.WORD not in following[0].senses
    continues_figure = bool(following) and not following[0].gap and following[0].text.isdecimal()
    return Kind.SIGN in tokens[at].senses and not (tokens[at].text in (".", ":") and continues_figure)


_ON = maybe("am|den|dem|der")
_WHICH = which_of({stem + ending: which for stem, which in _WHICH_ONE.items() for ending in ("", "n", "r")})
_SHORT_WEEKDAY = in_order(where(_is_no_little_word), which_of(_SHORT_WEEKDAYS), maybe(NO_GAP, "."))
_SHORT_STANDS_CLEAR = either(END, before(Kind.NUMBER), before(",|um|ab|gegen|halb|den|der|abend|bei|beim|im|in"))
_WEEKDAY = either(
    which_of(_WEEKDAY_NUMBERS),
    in_order(START, _SHORT_WEEKDAY),
    in_order(_SHORT_WEEKDAY, _SHORT_STANDS_CLEAR),
    which_of({name + part: day for name, day in _WEEKDAY_NUMBERS.items() for part in ("abend", "nachmittag")}),
)
_COUNT = either(number(1, 99), standing_for(1, "einer|einem"))
_DAYS = (
    Phrase[object](
        "a weekday",
        [_ON, maybe(_WHICH), _WEEKDAY],
        lambda which, weekday: Weekday(weekday, which),
        {},
    ),
    Phrase[object]("a near day", [not_after(*_WEEKDAY_NUMBERS, "heute"), which_of(_DAYS_AHEAD)], DaysAhead, {}),
    Phrase[object]("in some days", ["in", _COUNT, "tagen"], DaysAhead, {}),
    Phrase[object]("in some weeks", ["in", _COUNT, "woche|wochen"], lambda weeks: Week(weeks, is_a_day=True), {}),
    Phrase[object]("a near week", [_WHICH, "woche"], lambda which: Week(which, is_a_day=False), {}),
    Phrase[object]("a date", [_ON, either(*(form.pattern for form in FORMS)), NO_UNIT], _unless_an_amount, {}),
    Phrase[object](
        "a loosely written date",
        [_ON, number(1, 31), either(MONTH.pattern, in_order(".", number(1, 12), NO_GAP, "."))],
        lambda day, month: ComingDate(CalendarDay(day, month)),
        {},
    ),
    Phrase[object](
        "a day of the month",
        ["am|den|dem|der", number(1, 31), NO_GAP, ".", not_before(spelled(r"stock|etage|og|tisch"))],
        DayOfMonth,
        {},
    ),
)
# After these, a day is part of a name, a place or a remark: "bei Herrn Freitag", "Anmeldung bis Montag".
_BEGINS_NO_DAY = ("bei", "herrn", "frau", "familie", "raum", "saal", "nr", "bis", "statt", "anstatt", "von", "vom")
_PART_OF_DAY = either(PART_OF_DAY, standing_for(PartOfDay.MORNING, after(*_WEEKDAY_NUMBERS, "heute"), "morgen"))


def _standing_alone(name: str, *parts: Part) -> Phrase[object]:
    return Phrase(name, [WORD_BEGINS, *parts, where(_ends_word)], lambda meaning: meaning, {})


_PART_OF_THE_NOTE = object()
_ANY_TIME = either(*(phrase.pattern for phrase in TIMES))
_ANY_DAY = either(*(phrase.pattern for phrase in _DAYS))
_BARE_HOUR = Phrase[object](
    "a bare hour behind the day",
    [after(*_WEEKDAY_NUMBERS, *_SHORT_WEEKDAYS, *_DAYS_AHEAD), spelled(r"(\d\d?)(?:\.(00|15|30|45))?")],
    lambda hour, minute: SaidTime(int(hour), int(minute or 0)),
    {},
)
_BOOK = Phrasebook(
    _standing_alone("a time", _ANY_TIME),
    _standing_alone("a bare hour", _BARE_HOUR.pattern, either(END, before(",|bei|beim|im|in"))),
    _standing_alone("a day", _ANY_DAY),
    _standing_alone("a part of the day", maybe("am"), _PART_OF_DAY),
    _standing_alone("a day within the note", standing_for(_PART_OF_THE_NOTE, any_of(*_BEGINS_NO_DAY), _ANY_DAY)),
)


@dataclass(frozen=True)
class Appointment:
    """What a line says, before it is held against the calendar. Of several times, the later ones stay in the note."""

    fixed_days: list[FixedDay]
    weekdays: list[Weekday]
    weeks: list[Week]
    time: SaidTime | None
    part_of_day: PartOfDay | None
    note: str


def _saying(matches: list[Match[object]], *kinds: type) -> list[Match[object]]:
    return [match for match in matches if isinstance(match.meaning, kinds)]


def _meanings(matches: list[Match[object]], kind: type[T]) -> list[T]:
    return [match.meaning for match in matches if isinstance(match.meaning, kind)]


def _note(tokens: Tokens, taken: list[Match[object]]) -> str:
    pieces = []
    start = 0
    for match in sorted(taken, key=lambda match: match.start):
        pieces.append(tokens[start : match.start])
        start = match.end
    pieces.append(tokens[start:])
    texts = (as_typed(_with_span_spelled_out(piece)).strip(_SEPARATORS) for piece in pieces)
    return ", ".join(text.removeprefix("- ") for text in texts if text.strip(".!?-–()"))


def _with_span_spelled_out(piece: Tokens) -> Tokens:
    """What "19-23 Uhr" leaves behind reads "bis 23 Uhr"."""
    if any(in_order("-", Kind.NUMBER).ways(piece, 0)):
        return [replace(piece[0], typed="bis"), replace(piece[1], gap=" "), *piece[2:]]
    return piece


def read_appointment(text: str) -> Appointment:
    tokens = tokenise(text)
    matches = _BOOK.scan(tokens).matches
    taken = _saying(matches, DaysAhead, DayOfMonth, ComingDate, Weekday, Week)
    if times := _saying(matches, SaidTime):
        taken += times[:1] + _saying(matches, PartOfDay)[:1]
    return Appointment(
        fixed_days=[*_meanings(taken, ComingDate), *_meanings(taken, DayOfMonth), *_meanings(taken, DaysAhead)],
        weekdays=_meanings(taken, Weekday),
        weeks=_meanings(taken, Week),
        time=next(iter(_meanings(taken, SaidTime)), None),
        part_of_day=next(iter(_meanings(taken, PartOfDay)), None),
        note=_note(tokens, taken),
    )
