"""The championship in words."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from handlers.wording.list_words import Names, named
from handlers.wording.rule_words import differing, sentences
from handlers.wording.text import number, table
from skat.rule_declaration import Section
from skat.rules import HouseRules
from skat.season import Season, places_gained
from skat.sheet.entries import PlayerId


class UnitWords(NamedTuple):
    one: str
    many: str
    short: str


_UNITS = {"abend": UnitWords("Abend", "Abende", "Ab."), "serie": UnitWords("Serie", "Serien", "Ser.")}


def unit_words(rules: HouseRules) -> UnitWords:
    return _UNITS[rules.season_unit]


def result_heading(rules: HouseRules) -> str:
    return "Ø" if rules.season_method == "schnitt" else "Punkte"


def result_words(result: Fraction) -> str:
    return (
        number(int(result)) if result.denominator == 1 else f"{float(result):.1f}".replace("-", "−").replace(".", ",")
    )


def season_rules(rules: HouseRules) -> str:
    """Plain text, and empty for a round that only adds up."""
    return sentences([each for each in differing(rules) if each.section is Section.SEASON], rules)


def nobody_is_ranked(rules: HouseRules) -> str:
    return f"Noch hat niemand die {rules.least_evenings} {unit_words(rules).many} für einen Platz."


def champion_line(season: Season, names: Names) -> str:
    if not season.champions:
        return "Kein Meister"
    return f"Meister: <b>{named(season.champions, names)}</b> ({result_words(season.table[0].result)})"


def champion_change(season: Season, before: Sequence[PlayerId], names: Names) -> str:
    former = f", bisher {named(before, names)}" if before else ""
    return f"Das ändert die abgeschlossene Saison {season.period.title}. {champion_line(season, names)}{former}."


def _move(places: int) -> str:
    if not places:
        return ""
    return f"▲{places}" if places > 0 else f"▼{-places}"


def season_ranking(season: Season, names: Names) -> str:
    """An open season also shows what the last evening did to the places."""
    gained = {} if season.is_closed else places_gained(season.evenings, season.rules)
    rows = [["", result_heading(season.rules), unit_words(season.rules).short, ""]]
    for row in season.table:
        place = f"{row.place}." if row.place else "–"
        move = _move(gained.get(row.player, 0))
        rows.append([f"{place} {names[row.player]}", result_words(row.result), str(row.played), move])
    return table(rows, spare=[[2], [3]])


def season_news(season: Season, names: Names) -> str:
    """What the last evening did to the table."""
    rows = season.table
    leaders = season.leaders
    title = season.period.title
    gained = places_gained(season.evenings, season.rules)
    if not leaders:
        return f"Saison {title}: {nobody_is_ranked(season.rules)}"
    verb = "führen" if len(leaders) > 1 else {0: "bleibt vorn"}.get(gained.get(leaders[0], 1), "übernimmt die Führung")
    news = f"Saison {title}: {named(leaders, names)} {verb} ({result_words(rows[0].result)})"
    climbers = [row for row in rows[len(leaders) :] if gained.get(row.player, 0) > 0]
    climber = max(climbers, key=lambda row: gained[row.player], default=None)
    return f"{news}, {named([climber.player], names)} steigt auf Platz {climber.place}." if climber else f"{news}."
