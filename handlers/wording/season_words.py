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


_UNITS = {
    "abend": UnitWords(one="Abend", many="Abende", short="Ab."),
    "serie": UnitWords(one="Serie", many="Serien", short="Ser."),
}


def unit_words(rules: HouseRules) -> UnitWords:
    return _UNITS[rules.season_unit]


def result_heading(rules: HouseRules) -> str:
    return "Ø" if rules.season_method == "schnitt" else "Punkte"


def result_words(result: Fraction) -> str:
    """A whole number as it is, and any other with one decimal: "−12,5"."""
    if result.denominator == 1:
        return number(int(result))
    return f"{float(result):.1f}".replace("-", "−").replace(".", ",")


def season_rules(rules: HouseRules) -> str:
    """The season's rules as plain text. It is empty for a round that only adds up."""
    settings = [setting for setting in differing(rules) if setting.section is Section.SEASON]
    return sentences(settings, rules)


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
    """The season's table. An open season also shows what the last evening did to the places."""
    gained = {} if season.is_closed else places_gained(season.evenings, season.rules)
    rows = [["", result_heading(season.rules), unit_words(season.rules).short, ""]]
    for row in season.table:
        place = f"{row.place}." if row.place else "–"
        move = _move(gained.get(row.player, 0))
        rows.append([f"{place} {names[row.player]}", result_words(row.result), str(row.played), move])
    played_column = [2]
    move_column = [3]
    return table(rows, spare=[played_column, move_column])


def season_news(season: Season, names: Names) -> str:
    """Says what the last evening did to the table: who leads, and who else climbed the most."""
    heading = f"Saison {season.period.title}"
    leaders = season.leaders
    if not leaders:
        return f"{heading}: {nobody_is_ranked(season.rules)}"
    gained = places_gained(season.evenings, season.rules)
    best_result = result_words(season.table[0].result)
    news = f"{heading}: {named(leaders, names)} {_leading_verb(leaders, gained)} ({best_result})"
    pursuers = season.table[len(leaders) :]
    climbers = [row for row in pursuers if gained.get(row.player, 0) > 0]
    if not climbers:
        return f"{news}."
    climber = max(climbers, key=lambda row: gained[row.player])
    return f"{news}, {named([climber.player], names)} steigt auf Platz {climber.place}."


def _leading_verb(leaders: list[PlayerId], gained: dict[PlayerId, int]) -> str:
    if len(leaders) > 1:
        return "führen"
    kept_his_place = gained.get(leaders[0]) == 0
    return "bleibt vorn" if kept_his_place else "übernimmt die Führung"
