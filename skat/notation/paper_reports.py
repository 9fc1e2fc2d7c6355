"""What a paper table reports: "Kurt 402 9 2", "Inge 11 gewonnen 1 verloren 500 Punkte", "3 eingepasst"."""

from typing import NamedTuple

from skat.notation.patterns import (
    END,
    NO_GAP,
    Tokens,
    any_of,
    before,
    either,
    in_order,
    many,
    maybe,
    number,
    spelled,
    standing_for,
    where,
    which_of,
)
from skat.notation.people.names import Roster
from skat.notation.phrases import Phrase
from skat.notation.tokens import as_typed, tokenise

_LONGEST_REPORT = 200
_MOST_NAME_TOKENS = 12
_DASHES = ("-", "−", "–", "—")
_FIELDS = ("points", "won", "lost", "total")
_NEEDED = _FIELDS[:3]
_FIELD_OF_LABEL = {
    "spielpunkte": "points",
    "punkte": "points",
    "pkt": "points",
    "gewonnen": "won",
    "gew": "won",
    "verloren": "lost",
    "verl": "lost",
    "gesamt": "total",
    "summe": "total",
}
_SEPARATORS = (",", ";", "/", ":", "=")


class Report(NamedTuple):
    name: str
    points: int
    won: int
    lost: int
    total: int | None = None  # as the table worked it out


FIGURE = Phrase[int]("a figure", [spelled(r"([-+]?\d{1,6})")], int, {"402": "402", "−60": "-60"})
_LABEL = in_order(which_of(_FIELD_OF_LABEL), maybe(NO_GAP, "."))
_FIGURES_AND_LABELS = in_order(
    many(either(FIGURE.pattern, _LABEL), many(any_of(*_SEPARATORS), most=2), most=2 * len(_FIELDS)), END
)
_PASSED = any_of("eingepasst", "eingepasste", "eingepasstes")
_COUNT = in_order(spelled(r"(\d{1,3})"), maybe("x|mal"))
PASSED_DEALS = Phrase[int](
    "the deals that were passed",
    [either(in_order(_COUNT, _PASSED), in_order(_PASSED, maybe(":"), _COUNT)), END],
    int,
    {"3 eingepasst": "3", "2x eingepasst": "2", "Eingepasst: 0": "0"},
)


_TOTAL = in_order(
    either(in_order(standing_for(1), FIGURE.pattern), in_order(standing_for(-1, "minus"), number(most=999_999))),
    maybe("punkte|punkten|pkt"),
    either(in_order(maybe("."), END), ",|;|/|und", where(lambda tokens, at: at < len(tokens) and bool(tokens[at].gap))),
)
_START_NUMBER_LABEL = in_order(maybe("start", maybe("-")), "nr|nummer|startnr|startnummer|#", maybe("."))


def without_number_label(text: str) -> str:
    """Makes "2 500" of "Start-Nr. 2 500"."""
    tokens = tokenise(text)
    ends = [end for end, _ in in_order(_START_NUMBER_LABEL, before(FIGURE.pattern)).ways(tokens, 0)]
    return as_typed(tokens[max(ends) :]) if ends else text


def read_totals(line: str, roster: Roster) -> list[Report] | None:
    """The totals of a plain list: "Anna 320, Heinz 150, Werner -40"."""
    tokens = roster.with_names_marked(tokenise(line))
    reports: list[Report] = []
    start = 0
    while start < len(tokens):
        found = _next_total(tokens, start)
        if found is None:
            return None
        start, report = found
        reports.append(report)
    return reports


def _next_total(tokens: Tokens, start: int) -> tuple[int, Report] | None:
    """The total that begins there, and where it ends."""
    if tokens[start].text.isdecimal() and not _is_start_number(tokens, start):
        return None
    for at in range(start + 1, min(len(tokens), start + _MOST_NAME_TOKENS)):
        ways = _TOTAL.ways(tokens, at) if _may_follow_name(tokens, at) else ()
        if way := max(ways, key=lambda each: each[0], default=None):
            end, (sign, figure) = way
            name = as_typed(tokens[start:at]).rstrip(" :=")
            # A dash that stands alone may or may not be a minus.
            if name.endswith(_DASHES):
                return None
            return end, Report(name, sign * figure, 0, 0)
    return None


def _is_start_number(tokens: Tokens, at: int) -> bool:
    """The 9 in "Kurt 402 9 2" or "Kurt 402, 9, 2" is none."""
    begins_report = at == 0 or tokens[at - 1].text in (",", ";")
    return begins_report and not any(any_of(",", ";").ways(tokens, at + 1))


def split_reports(line: str) -> list[str]:
    """A comma between a figure and a name begins the next one."""
    tokens = tokenise(line)
    reports = []
    start = 0
    for at in range(1, len(tokens) - 1):
        following = tokens[at + 1].text
        name_follows = following.isalpha() and following not in _FIELD_OF_LABEL
        if tokens[at].text in (",", ";") and tokens[at - 1].text.isdecimal() and name_follows:
            reports.append(as_typed(tokens[start:at]))
            start = at + 1
    return [*reports, as_typed(tokens[start:])]


def read_passed(text: str) -> int | None:
    return next((count for _, (count,) in PASSED_DEALS.pattern.ways(tokenise(text), 0)), None)


def read_report(text: str, roster: Roster) -> Report | None:
    """The figures stand in the order of `Report`, unless each has its label."""
    if len(text) > _LONGEST_REPORT:
        return None
    tokens = roster.with_names_marked(tokenise(text))
    for at in range(1, len(tokens)):
        if _may_follow_name(tokens, at):
            for _, (items,) in _FIGURES_AND_LABELS.ways(tokens, at):
                return _report(as_typed(tokens[:at]).rstrip(" :,;"), items)
    return None


def _may_follow_name(tokens: Tokens, at: int) -> bool:
    return bool(tokens[at].gap) or tokens[at - 1].text in (":", ",", ";")


def _report(name: str, items: tuple[int | str, ...]) -> Report | None:
    figures = [item for item in items if isinstance(item, int)]
    fields = [item for item in items if isinstance(item, str)]
    if len(fields) != len(figures):
        if not _labels_follow_their_figures(items):
            return None
        fields = list(_FIELDS)
    named = dict(zip(fields, figures, strict=False))
    if len(named) != len(figures) or not named.keys() >= set(_NEEDED):
        return None
    return Report(name, **named) if min(named["won"], named["lost"]) >= 0 else None


def _labels_follow_their_figures(items: tuple[int | str, ...]) -> bool:
    """Where only some figures have a label, it has to follow the one in its usual place."""
    figures_seen = 0
    for item in items:
        if isinstance(item, int):
            figures_seen += 1
        elif item in _NEEDED and figures_seen != _NEEDED.index(item) + 1:
            return False
    return True
