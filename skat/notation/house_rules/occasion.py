"""The words that tie house rules to one evening: "nur heute", "zählt nicht zur Saison"."""

from datetime import date
from typing import NamedTuple

from skat.notation.cursor import Cursor
from skat.notation.patterns import END, either, in_order, many, maybe, not_after, standing_for

_ONLY = many("nur|bloss|ausnahmsweise|fuer", most=3)
_TODAY = either(
    in_order(not_after("ab|seit|von|bis"), _ONLY, "heute|heut", maybe("abend|nacht|nachmittag")),
    in_order(_ONLY, "diesen", "abend"),
)
_EVENING = maybe(maybe("der|das|die|dieser|dieses|diese"), "abend|turnier|liste|preisskat", maybe("vom|am|von"))
_SEASON = in_order(
    either("zur", in_order("fuer|in|zu", "die|der")), "saison|saisonwertung|meisterschaft|jahreswertung", maybe("mit")
)
_COUNTS = in_order(_EVENING, maybe("es|das"), "zaehlt|zaehlen", many("aber|doch|wieder", most=2))
_PART_IN_SEASON = either(
    standing_for(False, _COUNTS, "nicht", maybe("mehr"), _SEASON),
    standing_for(False, _EVENING, maybe("ist|laeuft"), "ausser", "konkurrenz"),
    standing_for(False, "nicht", _SEASON, maybe("zaehlen|werten")),
    standing_for(True, _COUNTS, _SEASON),
)
_AS_ALWAYS = in_order(maybe("wieder"), either("aus|zurueck|normal", in_order("wie", "immer|sonst")), END)
_LOOSE_ENDS = " \n,;:"


class Occasion(NamedTuple):
    """`rules` is the rest of the text. `day` is that of an evening whose part in the season is meant."""

    rules: str
    only_today: bool = False
    counts_for_season: bool | None = None
    day: date | None = None
    as_always: bool = False


def read_occasion(cursor: Cursor) -> Occasion:
    typed = cursor.rest()
    only_today = cursor.take(_TODAY, maybe(":"), anywhere=True)
    if only_today and cursor.take(maybe(","), _AS_ALWAYS):
        return Occasion("", only_today, as_always=True)
    part = cursor.capture(_PART_IN_SEASON, maybe(".|!"), anywhere=True)
    if part is None:
        return Occasion(cursor.rest().strip(_LOOSE_ENDS) if only_today else typed, only_today)
    dated = cursor.copy()
    dated.take(_EVENING, maybe("der|am|vom"))
    day = dated.day(anywhere=True)
    if day and not dated.rest().strip(_LOOSE_ENDS):
        return Occasion("", only_today, part[0], day)
    return Occasion(cursor.rest().strip(_LOOSE_ENDS), only_today, part[0])
