"""Cuts text without separators into cells, such as "1. Arno Adler 1414" from a web page or a chat."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from sheets.cells import number_in
from sheets.headings import Role, role_of
from sheets.name_table import has_only_keywords
from sheets.profile import most

# A longer line is prose, and is not searched for a result.
LONGEST_LINE = 300
# This leaves room for a name that is too long to be booked, so that it is refused by name.
LONGEST_NAME_CELL = 80

_DASHES = ("-", "–", "—", "−")
_NUMBER = r"[-+−–]?\d[\d.,'’]*(?<![,'’])\**"
_UNIT = r"(?i:punkten?|pkte?|pts|p)\b\.?"
_RESULT = re.compile(
    rf"""
    # "1.", "Platz 1:" or "1. Platz", and then any bullets or medals
    (?P<rank> (?:Platz\ )? \d+ [.):]? (?:\ Platz:?)? (?=\ ) | \d+ [.)] )?
    (?: [^\w-] | -\  )*+
    # "Arno Adler", "Adler, Arno" or "Arno2", and then perhaps his club in brackets
    (?P<name> [^\W\d] (?: [^\d,(] | ,(?=\ [^\W\d]) | (?<=[^\W\d])\d(?=[\ :]) ){{0,{LONGEST_NAME_CELL}}}? )
    (?: \ \( (?P<club> [^\W\d] [^)]*+ ) \) )?
    # What parts the name from the numbers. A comma does so only after a rank.
    (?: \ mit\ | \ ?[:=]\ ? | \ \.{{2,}}\ | \ \( | \  | (?(rank) ,\  | (?!) ) )
    # One or more numbers, among which dashes may stand alone
    (?P<values> (?> (?:[-–—−]\ )*+ {_NUMBER} (?: \ (?:{_NUMBER}|[-–—]) (?=\ |$) )* ) )
    (?P<unit> \ ?{_UNIT} )?
    (?P<remark> \) | ,?\ .* )?
    """,
    re.VERBOSE,
)
_TITLE_WORD = re.compile(
    r"skat|turnier|meisterschaft|liste|tabelle|wertung|stand\b|ergebnis|pokal|cup\b", re.IGNORECASE
)
_HEADING = re.compile(r"\d\. \S+|\S+ \d\b(?!\.)|\S+")  # "1. Serie", "Serie 1", or one word
_ONLY_VALUES = re.compile(rf"(?:{_NUMBER}|[-x])(?: (?:{_NUMBER}|[-x]))+")


@dataclass(frozen=True)
class _Result:
    """A line with a name and numbers. `values` may hold dashes that stand alone."""

    rank: str
    name: str
    values: list[str]
    has_unit: bool
    remark: str
    club: str

    @property
    def ends_in_words(self) -> bool:
        return any(map(str.isalpha, self.remark))

    @property
    def begins_with_dash(self) -> bool:
        return self.values[0] in _DASHES


def is_spaced(line: str) -> bool:
    """Whether the line holds a result, or a row of numbers, with only spaces between its parts."""
    if "\t" in line.strip() or len(line) > LONGEST_LINE:
        return False
    tidy_line = _tidy(line)
    return bool(_result_in(tidy_line) or _ONLY_VALUES.fullmatch(tidy_line))


def rows_of(text_lines: list[str]) -> list[list[str]]:
    """Gives a row of cells for each line. A line that holds neither numbers nor headings stays one cell."""
    lines = [_tidy(line) for line in text_lines]
    results = {index: result for index, result in enumerate(map(_result_in, lines)) if result}
    lines_of_numbers = [line for line in lines if _ONLY_VALUES.fullmatch(line)]
    if len(lines_of_numbers) > len(results):
        return _columns_of_numbers(lines)
    return _ranking(lines, results)


def _tidy(line: str) -> str:
    """Leaves single spaces only. A narrow or protected space before three digits groups thousands, as a dot does."""
    without_grouping = re.sub(r"(?<=\d)[\u00a0\u202f\u2009](?=\d{3}\b)", ".", line)
    return " ".join(without_grouping.split())


def _result_in(line: str) -> _Result | None:
    if len(line) > LONGEST_LINE or ";" in line or "|" in line:
        return None
    match = _RESULT.fullmatch(line)
    if match is None:
        return None
    values = match["values"].split()
    remark = (match["remark"] or "").strip(" ,()")
    if remark.startswith(("€", "Euro", "EUR")):
        values[-1] += " €"
    return _Result(
        rank=match["rank"] or "",
        name=match["name"].strip(" :"),
        values=values,
        has_unit=bool(match["unit"]),
        remark=remark,
        club=match["club"] or "",
    )


def _columns_of_numbers(lines: list[str]) -> list[list[str]]:
    """Splits lines of numbers into cells. Spaces cannot show an empty cell, so a row of another length is doubtful."""
    width = _most_common([len(line.split()) for line in lines if _ONLY_VALUES.fullmatch(line)])
    rows = []
    for line in lines:
        words = line.split()
        if len(words) == width:
            rows.append(["", *words])
        elif len(words) == width + 1 and role_of(words[0]) is Role.TOTAL:
            rows.append(words)
        elif re.match(_NUMBER, line):
            rows.append(["", *_unplaced(words, width)])
        else:
            rows.append([line])
    return rows


def _ranking(lines: list[str], results: dict[int, _Result]) -> list[list[str]]:
    """Lays out the lines as a ranking. `results` are those that look like a result, by their index."""
    results = _without_prose(results)
    results = _without_title(results)
    results = _with_dashes_settled(results)
    header_index = _last_filled_above(lines, min(results, default=0))
    header_line = "" if header_index is None else lines[header_index]
    has_two_headings = _header(header_line, width=2) is not None
    if not has_two_headings:
        results = _with_thousands_joined(results)
    width = _most_common([len(result.values) for result in results.values()])
    rows = [[line] for line in lines]
    for index, result in results.items():
        values = result.values if len(result.values) == width else _unplaced(result.values, width)
        rows[index] = [result.rank, result.name, *values, result.remark, result.club]
    header = _header(header_line, width)
    if header and header_index is not None:
        rows[header_index] = header
    return rows


def _last_filled_above(lines: list[str], end: int) -> int | None:
    return max((index for index in range(end) if lines[index]), default=None)


def _without_prose(results: dict[int, _Result]) -> dict[int, _Result]:
    """Drops lines such as "Nächstes Mal um 19 Uhr", which have a number but not the form of the other lines."""
    are_ranked = most(result.rank for result in results.values())
    end_in_words = most(result.ends_in_words for result in results.values())
    ranked_values = {tuple(result.values) for result in results.values() if result.rank}

    def fits(result: _Result) -> bool:
        if are_ranked:
            return tuple(result.values) in ranked_values  # a shared place is written only once
        return not _is_caption(result) and (end_in_words or not result.ends_in_words)

    return {index: result for index, result in results.items() if result.rank or fits(result)}


def _without_title(results: dict[int, _Result]) -> dict[int, _Result]:
    """Drops a first line such as "Herbstskat 2025". "Rita 2010" may be a title or a result, and becomes doubtful."""
    kept = dict(results)
    first = min(kept, default=0)
    if kept and _ends_in_a_year(kept[first]):
        suspect = kept.pop(first)
        if not _TITLE_WORD.search(suspect.name):
            kept[first] = replace(suspect, values=[f"{suspect.values[0]} (Jahr?)"])
    return kept


def _is_caption(result: _Result) -> bool:
    """Whether the line is a caption such as "Serie 2", or has a date."""
    has_date = any(re.search(r"\.$|\.\d\d?\.", value) for value in result.values)
    return has_date or (has_only_keywords(result.name) and role_of(result.name) is not Role.TOTAL)


def _ends_in_a_year(result: _Result) -> bool:
    is_bare = not result.rank and not result.has_unit
    return is_bare and bool(re.fullmatch(r"(?:19|20)\d\d", " ".join(result.values)))


def _with_dashes_settled(results: dict[int, _Result]) -> dict[int, _Result]:
    """Settles what a lone dash before the numbers means.

    If every line has one, it only separates. Otherwise it is a minus sign or an empty cell.
    """
    widths = [len(result.values) for result in results.values() if not result.begins_with_dash]
    if not widths:
        return {index: replace(result, values=result.values[1:]) for index, result in results.items()}
    width = _most_common(widths)
    settled = dict(results)
    for index, result in results.items():
        if result.begins_with_dash and len(result.values) > width:
            settled[index] = replace(result, values=[f"-{result.values[1]}", *result.values[2:]])
    return settled


def _with_thousands_joined(results: dict[int, _Result]) -> dict[int, _Result]:
    """Takes "1 414" for one number if the ranking then runs downwards."""
    joined = {}
    for index, result in results.items():
        text = re.sub(r"^(\d) (\d{3})$", r"\1.\2", " ".join(result.values))
        joined[index] = replace(result, values=text.split())
    points = [number_in(result.values[0]) or 0 for result in joined.values()]
    return joined if points == sorted(points, reverse=True) else results


def _header(line: str, width: int) -> list[str] | None:
    """Gives a heading to each column, if the line has as many after those for place and name."""
    words = _HEADING.findall(line)
    before = words[:-width]
    headings = words[-width:]
    roles = [role_of(heading) for heading in headings]
    begins_like_header = all(role_of(word) in (Role.OTHER, Role.NAME, Role.DETAIL) for word in before)
    if begins_like_header and len(headings) == width and any(roles) and Role.NAME not in roles:
        return ["Platz", "Name", *headings]
    return None


def _unplaced(values: list[str], width: int) -> list[str]:
    """Fills the row with cells that are no numbers, so that it is named as doubtful."""
    return [f"{' / '.join(values)} (Spalte unklar)"] * width


def _most_common(widths: list[int]) -> int:
    """The most common width. In a tie the largest wins, since cells are left out more often than added."""
    counts = Counter(widths)
    return max(counts, key=lambda width: (counts[width], width), default=1)
