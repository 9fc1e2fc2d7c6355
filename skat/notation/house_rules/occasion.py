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
    """What a text says about the evening for which its rules hold.

    `rules` is the remaining text. `day` is that of an evening whose part in the season is meant.
    """

    rules: str
    only_today: bool = False
    counts_for_season: bool | None = None
    day: date | None = None
    as_always: bool = False


def _only_a_day(cursor: Cursor) -> date | None:
    """The day, if all that is left names one evening, as "der Abend vom 18.12." does."""
    trial = cursor.copy()
    trial.take(_EVENING, maybe("der|am|vom"))
    day = trial.day(anywhere=True)
    has_other_words = bool(trial.rest().strip(_LOOSE_ENDS))
    return None if has_other_words else day


def read_occasion(cursor: Cursor) -> Occasion:
    typed = cursor.rest()
    only_today = cursor.take(_TODAY, maybe(":"), anywhere=True)
    if only_today and cursor.take(maybe(","), _AS_ALWAYS):
        return Occasion(rules="", only_today=True, as_always=True)
    part_in_season = cursor.capture(_PART_IN_SEASON, maybe(".|!"), anywhere=True)
    rules = cursor.rest().strip(_LOOSE_ENDS)
    if part_in_season is None:
        return Occasion(rules, only_today=True) if only_today else Occasion(typed)
    [counts_for_season] = part_in_season
    if day := _only_a_day(cursor):
        return Occasion(rules="", only_today=only_today, counts_for_season=counts_for_season, day=day)
    return Occasion(rules, only_today, counts_for_season)
