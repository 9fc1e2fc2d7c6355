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
    not_before,
    number,
    spelled,
    standing_for,
    where,
    which_of,
)
from skat.notation.people.names import Roster
from skat.notation.phrases import Phrase
from skat.notation.tokens import as_typed, tokenise

_LONGEST_REPORT = 200  # characters
_MOST_NAME_TOKENS = 12
_DASHES = ("-", "−", "–", "—")
_REQUIRED_FIELDS = ("points", "won", "lost")
_FIELDS = (*_REQUIRED_FIELDS, "total")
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


FIGURE = Phrase[int](
    "a figure",
    [spelled(r"([-+]?(?:[1-9]\d{0,2}\.\d{3}|\d{1,6}))")],
    lambda digits: int(digits.replace(".", "")),
    examples={"402": "402", "−60": "-60", "1.020": "1020"},
)
_LABEL = in_order(which_of(_FIELD_OF_LABEL), maybe(NO_GAP, "."))
_FIGURE_OR_LABEL = in_order(either(FIGURE.pattern, _LABEL), many(any_of(*_SEPARATORS), most=2))
_FIGURES_AND_LABELS = in_order(many(_FIGURE_OR_LABEL, most=2 * len(_FIELDS)), END)
_PASSED = any_of("eingepasst", "eingepasste", "eingepasstes")
_COUNT = in_order(spelled(r"(\d{1,3})"), maybe("x|mal"))
PASSED_DEALS = Phrase[int](
    "the deals that were passed",
    [either(in_order(_COUNT, _PASSED), in_order(_PASSED, maybe(":"), _COUNT)), END],
    int,
    examples={"3 eingepasst": "3", "2x eingepasst": "2", "Eingepasst: 0": "0"},
)


_SIGN_AND_FIGURE = either(
    in_order(standing_for(1), FIGURE.pattern),
    in_order(standing_for(-1, "minus"), not_before("-|+"), either(FIGURE.pattern, number(most=999_999))),
)
_WORD_FOLLOWS = where(lambda tokens, at: at < len(tokens) and bool(tokens[at].gap))
_TOTAL_ENDS = either(in_order(maybe("."), END), ",|;|/|und", _WORD_FOLLOWS)
_TOTAL = in_order(_SIGN_AND_FIGURE, maybe("punkte|punkten|pkt"), _TOTAL_ENDS)
_START_NUMBER_LABEL = in_order(
    maybe("start", maybe("-")), "nr|nummer|startnr|startnummer|#", maybe("."), before(FIGURE.pattern)
)


def without_number_label(text: str) -> str:
    """Drops the label of a start number: "Start-Nr. 2 500" becomes "2 500"."""
    tokens = tokenise(text)
    label_end = _START_NUMBER_LABEL.end(tokens, 0)
    return text if label_end is None else as_typed(tokens[label_end:])


def read_totals(line: str, roster: Roster) -> list[Report] | None:
    """The totals of a plain list: "Anna 320, Heinz 150, Werner -40"."""
    tokens = roster.with_names_marked(tokenise(line))
    reports: list[Report] = []
    start = 0
    while start < len(tokens):
        next_total = _next_total(tokens, start)
        if next_total is None:
            return None
        start, report = next_total
        reports.append(report)
    return reports


def _next_total(tokens: Tokens, start: int) -> tuple[int, Report] | None:
    """Reads the name and total that begin at `start`. Returns where they end, and their report."""
    if tokens[start].text.isdecimal() and not _is_start_number(tokens, start):
        return None
    for at in range(start + 1, min(len(tokens), start + _MOST_NAME_TOKENS)):
        if not _may_follow_name(tokens, at):
            continue
        if way := _TOTAL.longest_way(tokens, at):
            end, (sign, figure) = way
            name = as_typed(tokens[start:at]).rstrip(" :=")
            # A dash that stands alone may or may not be a minus.
            if name.endswith(_DASHES):
                return None
            return end, Report(name, points=sign * figure, won=0, lost=0)
        # A figure that is no total, such as "32,50", must not become part of the next name.
        if FIGURE.pattern.matches(tokens, at):
            return None
    return None


def _is_start_number(tokens: Tokens, at: int) -> bool:
    """Whether this number stands for a player. The 9 in "Kurt 402 9 2" or "Kurt 402, 9, 2" does not."""
    begins_report = at == 0 or tokens[at - 1].text in (",", ";")
    comma_follows = any_of(",", ";").matches(tokens, at + 1)
    return begins_report and not comma_follows


def _is_between_reports(tokens: Tokens, at: int) -> bool:
    """Whether a comma or semicolon stands here, with a figure before it and a name after it."""
    following = tokens[at + 1].text
    name_follows = following.isalpha() and following not in _FIELD_OF_LABEL
    return tokens[at].text in (",", ";") and tokens[at - 1].text.isdecimal() and name_follows


def split_reports(line: str) -> list[str]:
    """Splits "Kurt 402 9 2, Inge 500 11 1" into one text per player."""
    tokens = tokenise(line)
    reports = []
    start = 0
    for at in range(1, len(tokens) - 1):
        if _is_between_reports(tokens, at):
            reports.append(as_typed(tokens[start:at]))
            start = at + 1
    return [*reports, as_typed(tokens[start:])]


def read_passed(text: str) -> int | None:
    """The number of passed deals, if the text is nothing but "3 eingepasst" or the like."""
    for _, (count,) in PASSED_DEALS.pattern.ways(tokenise(text), 0):
        return int(count)
    return None


def read_report(text: str, roster: Roster) -> Report | None:
    """Reads a name and its figures. They stand in the order of `Report`, unless each has its label."""
    if len(text) > _LONGEST_REPORT:
        return None
    tokens = roster.with_names_marked(tokenise(text))
    for at in range(1, len(tokens)):
        if _may_follow_name(tokens, at):
            for _, (items,) in _FIGURES_AND_LABELS.ways(tokens, at):
                name = as_typed(tokens[:at]).rstrip(" :,;")
                return _report(name, items)
    return None


def _may_follow_name(tokens: Tokens, at: int) -> bool:
    return bool(tokens[at].gap) or tokens[at - 1].text in (":", ",", ";")


def _report(name: str, items: tuple[int | str, ...]) -> Report | None:
    """Pairs the figures with their fields. `items` holds figures and labels' fields, in the order typed."""
    figures = [item for item in items if isinstance(item, int)]
    fields = [item for item in items if isinstance(item, str)]
    if len(fields) != len(figures):
        if not _labels_follow_their_figures(items):
            return None
        fields = list(_FIELDS)
    figure_of = dict(zip(fields, figures, strict=False))
    each_figure_has_a_field = len(figure_of) == len(figures)
    is_complete = all(field in figure_of for field in _REQUIRED_FIELDS)
    if not (each_figure_has_a_field and is_complete):
        return None
    if figure_of["won"] < 0 or figure_of["lost"] < 0:
        return None
    return Report(name, **figure_of)


def _labels_follow_their_figures(items: tuple[int | str, ...]) -> bool:
    """Whether each label stands right behind the figure that has its field in the usual order."""
    figures_seen = 0
    for item in items:
        if isinstance(item, int):
            figures_seen += 1
        elif item in _REQUIRED_FIELDS and figures_seen != _REQUIRED_FIELDS.index(item) + 1:
            return False
    return True
