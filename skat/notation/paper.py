"""What a paper table reports: "Kurt 402 9 2", "Inge 11 gewonnen 1 verloren 500 Punkte", "3 eingepasst"."""

import re
from typing import NamedTuple

from skat.notation.text import folded, visible

_LABELS = {"points": "spielpunkte|punkte|pkt", "won": "gewonnen|gew", "lost": "verloren|verl", "total": "gesamt|summe"}
_LABEL = "|".join(_LABELS.values())
_FIGURE = r"[-+−–]?\d{1,6}"
_LINE = re.compile(rf"(.+?)[ :,;]+((?:(?:{_FIGURE}(?!\d)|(?:{_LABEL})\b\.?)[ ,;/:=]*){{3,8}})", re.IGNORECASE)
_PASSED = re.compile(r"(?=.*eingepasst)(?:eingepasst:? ?)?(\d{1,3})(?: ?x| ?mal)?(?: eingepasst\w*)?", re.IGNORECASE)


class Report(NamedTuple):
    name: str
    points: int
    won: int
    lost: int
    total: int | None = None  # as the table worked it out


def split_reports(line: str) -> list[str]:
    """A comma before a name begins the next one."""
    return re.split(rf"(?i)(?<=\d)[,;] *(?!(?:{_LABEL})\b)(?=[^\W\d])", line)


def read_passed(text: str) -> int | None:
    return int(found[1]) if (found := _PASSED.fullmatch(visible(text))) else None


def read_report(text: str) -> Report | None:
    """The figures stand in the order of `Report`, unless each has its label."""
    if len(text) > 200 or not (found := _LINE.fullmatch(visible(text))):
        return None
    figures = [int(each) for each in re.findall(_FIGURE, folded(found[2]))]
    words = re.findall(_LABEL, folded(found[2]))
    labels = [field for word in words for field, pattern in _LABELS.items() if re.fullmatch(pattern, word)]
    if len(labels) != len(figures):
        if not _fit_their_places(found[2]):
            return None
        labels = [*_LABELS][: len(figures)]
    named = dict(zip(labels, figures, strict=False))
    if len(named) != len(figures) or not {"points", "won", "lost"} <= named.keys():
        return None
    return Report(found[1], **named) if min(named["won"], named["lost"]) >= 0 else None


def _fit_their_places(text: str) -> bool:
    """Where only some figures have a label, it has to follow the one in its usual place."""
    after_figures = re.split(_FIGURE, folded(text))[1:]
    return all(
        not re.search(pattern, folded(text)) or re.search(pattern, after)
        for pattern, after in zip([*_LABELS.values()][:3], after_figures, strict=False)
    )
