"""Cuts text without separators into cells, such as "1. Arno Adler 1414" from a web page or a chat."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from sheets.cells import number_in
from sheets.headings import Role, role_of
from sheets.name_table import has_only_keywords

# A longer line is prose, and is not searched for a result.
LONGEST_LINE = 300
# This leaves room for a name that is too long to be booked, so that it is refused by name.
LONGEST_NAME_CELL = 80

_DASHES = ("-", "–", "—", "−")
_NUMBER = r"[-+−–]?\d[\d.,'’]*(?<![,'’])\**"
_UNIT = r"(?i:punkten?|pkte?|pts|p)\b\.?"
_RESULT = re.compile(
    rf"""
    (?P<rank> (?:Platz\ )? \d+ [.):]? (?:\ Platz:?)? (?=\ ) | \d+ [.)] )?
    (?: [^\w-] | -\  )*+
    (?P<name> [^\W\d] (?: [^\d,(] | ,(?=\ [^\W\d]) | (?<=[^\W\d])\d(?=[\ :]) ){{0,{LONGEST_NAME_CELL}}}? )
    (?: \ \( (?P<club> [^\W\d] [^)]*+ ) \) )?
    (?: \ mit\ | \ ?[:=]\ ? | \ \.{{2,}}\ | \ \( | \  | (?(rank) ,\  | (?!) ) )
    (?P<values> (?> (?:[-–—−]\ )*+ {_NUMBER} (?: \ (?:{_NUMBER}|[-–—]) (?=\ |$) )* ) )
    (?P<unit> \ ?{_UNIT} )?
    (?P<remark> \) | ,?\ .* )?
    """,
    re.VERBOSE,
)
_TITLE_WORD = re.compile(
    r"skat|turnier|meisterschaft|liste|tabelle|wertung|stand\b|ergebnis|pokal|cup\b", re.IGNORECASE
)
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
    return bool(_result_in(_tidy(line)) or _ONLY_VALUES.fullmatch(_tidy(line)))


def rows_of(text_lines: list[str]) -> list[list[str]]:
    """Gives a row of cells for each line. A line that holds neither numbers nor headings stays one cell."""
    lines = [_tidy(line) for line in text_lines]
    results = {at: result for at, line in enumerate(lines) if (result := _result_in(line))}
    if sum(bool(_ONLY_VALUES.fullmatch(line)) for line in lines) > len(results):
        return _columns_of_numbers(lines)
    return _ranking(lines, results)


def _tidy(line: str) -> str:
    without_grouping = re.sub(r"(?<=\d)[\u00a0\u202f\u2009](?=\d{3}\b)", ".", line)
    return " ".join(without_grouping.split())


def _result_in(line: str) -> _Result | None:
    if len(line) > LONGEST_LINE or ";" in line or "|" in line:
        return None
    found = _RESULT.fullmatch(line)
    if found is None:
        return None
    values = found["values"].split()
    remark = (found["remark"] or "").strip(" ,()")
    if remark.startswith(("€", "Euro", "EUR")):
        values[-1] += " €"
    name = found["name"].strip(" :")
    return _Result(found["rank"] or "", name, values, bool(found["unit"]), remark, found["club"] or "")


def _columns_of_numbers(lines: list[str]) -> list[list[str]]:
    """Spaces cannot show an empty cell, so a row of another length has no certain columns."""
    width = _most_common([len(line.split()) for line in lines if _ONLY_VALUES.fullmatch(line)])
    rows = []
    for line in lines:
        words = line.split()
        if len(words) == width:
            rows.append(["", *words])
        elif len(words) == width + 1 and role_of(words[0]) is Role.TOTAL:
            rows.append(words)
        elif re.match(_NUMBER, line):
            rows.append(["", *[_unplaced(words)] * width])
        else:
            rows.append([line])
    return rows


def _ranking(lines: list[str], results: dict[int, _Result]) -> list[list[str]]:
    results = _with_dashes_settled(_without_title(_without_prose(results)))
    above = [at for at in range(min(results, default=0)) if lines[at]]
    has_two_headings = bool(above and _header(lines[above[-1]], width=2))
    if not has_two_headings:
        results = _with_thousands_joined(results)
    width = _most_common([len(result.values) for result in results.values()])
    rows = [[line] for line in lines]
    for at, result in results.items():
        values = result.values
        if len(values) != width:
            values = [_unplaced(values)] * width
        rows[at] = [result.rank, result.name, *values, result.remark, result.club]
    if above and (header := _header(lines[above[-1]], width)):
        rows[above[-1]] = header
    return rows


def _without_prose(results: dict[int, _Result]) -> dict[int, _Result]:
    """A line such as "Nächstes Mal um 19 Uhr" has a number too, but not the form of the other lines."""
    ranked = [result for result in results.values() if result.rank]
    are_ranked = len(ranked) > len(results) - len(ranked)
    with_words = [result for result in results.values() if result.ends_in_words]
    end_in_words = len(with_words) > len(results) - len(with_words)
    ranked_values = {tuple(result.values) for result in ranked}

    def fits(result: _Result) -> bool:
        if are_ranked:
            return tuple(result.values) in ranked_values  # a shared place is written only once
        return not _is_caption(result) and (end_in_words or not result.ends_in_words)

    return {at: result for at, result in results.items() if result.rank or fits(result)}


def _without_title(results: dict[int, _Result]) -> dict[int, _Result]:
    """A first line such as "Herbstskat 2025" is a title. "Rita 2010" may be either, and becomes doubtful."""
    kept = dict(results)
    first = min(kept, default=0)
    if kept and _ends_in_a_year(kept[first]):
        suspect = kept.pop(first)
        if not _TITLE_WORD.search(suspect.name):
            kept[first] = replace(suspect, values=[f"{suspect.values[0]} (Jahr?)"])
    return kept


def _is_caption(result: _Result) -> bool:
    """Such as "Serie 2", or a line with a date."""
    has_date = any(re.search(r"\.$|\.\d\d?\.", value) for value in result.values)
    return has_date or (has_only_keywords(result.name) and role_of(result.name) is not Role.TOTAL)


def _ends_in_a_year(result: _Result) -> bool:
    is_bare = not result.rank and not result.has_unit
    return is_bare and bool(re.fullmatch(r"(?:19|20)\d\d", " ".join(result.values)))


def _with_dashes_settled(results: dict[int, _Result]) -> dict[int, _Result]:
    """A dash in every line only separates. In some lines, it is a minus sign or an empty cell."""
    widths = [len(result.values) for result in results.values() if not result.begins_with_dash]
    if not widths:
        return {at: replace(result, values=result.values[1:]) for at, result in results.items()}
    width = _most_common(widths)
    settled = dict(results)
    for at, result in results.items():
        if result.begins_with_dash and len(result.values) > width:
            settled[at] = replace(result, values=[f"-{result.values[1]}", *result.values[2:]])
    return settled


def _with_thousands_joined(results: dict[int, _Result]) -> dict[int, _Result]:
    """Takes "1 414" for one number if the ranking then runs downwards."""
    joined = {
        at: replace(result, values=re.sub(r"^(\d) (\d{3})$", r"\1.\2", " ".join(result.values)).split())
        for at, result in results.items()
    }
    points = [number_in(result.values[0]) or 0 for result in joined.values()]
    return joined if points == sorted(points, reverse=True) else results


def _header(line: str, width: int) -> list[str] | None:
    """Gives a heading to each column, if the line has as many after those for place and name."""
    words = re.findall(r"\d\. \S+|\S+ \d\b(?!\.)|\S+", line)
    before, headings = words[:-width], words[-width:]
    roles = [role_of(heading) for heading in headings]
    is_header = all(role_of(word) in (Role.OTHER, Role.NAME, Role.DETAIL) for word in before)
    if is_header and len(headings) == width and any(roles) and Role.NAME not in roles:
        return ["Platz", "Name", *headings]
    return None


def _unplaced(values: list[str]) -> str:
    """Makes one cell that is no number, so that its row is named as doubtful."""
    return f"{' / '.join(values)} (Spalte unklar)"


def _most_common(widths: list[int]) -> int:
    """Of equally common widths the largest counts, since cells are left out more often than added."""
    counts = Counter(widths)
    return max(counts, key=lambda width: (counts[width], width), default=1)
