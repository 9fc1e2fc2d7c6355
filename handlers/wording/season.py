"""The championship in words."""

from collections.abc import Sequence
from fractions import Fraction

from handlers.wording.house_rules import differing, sentences
from handlers.wording.sheets import Names, named
from handlers.wording.text import number
from skat.periods import Period
from skat.rules import HouseRules
from skat.season import Matchday, places_gained, season_table
from skat.setting import Section


def result_words(result: Fraction) -> str:
    return (
        number(int(result)) if result.denominator == 1 else f"{float(result):.1f}".replace("-", "−").replace(".", ",")
    )


def season_rules(rules: HouseRules) -> str:
    """Plain text, and empty for a round that only adds up."""
    return sentences([each for each in differing(rules) if each.section is Section.SEASON], rules)


def season_news(season: Period, evenings: Sequence[Matchday], rules: HouseRules, names: Names) -> str:
    """What the last evening did to the table."""
    rows, gained = season_table(evenings, rules), places_gained(evenings, rules)
    leaders = [row.player for row in rows if row.place == 1]
    if not leaders:
        return f"Saison {season.title}: Noch hat niemand die {rules.least_evenings} Abende für einen Platz."
    verb = "führen" if len(leaders) > 1 else {0: "bleibt vorn"}.get(gained.get(leaders[0], 1), "übernimmt die Führung")
    news = f"Saison {season.title}: {named(leaders, names)} {verb} ({result_words(rows[0].result)})"
    climbers = [row for row in rows[len(leaders) :] if gained.get(row.player, 0) > 0]
    climber = max(climbers, key=lambda row: gained[row.player], default=None)
    return f"{news}, {named([climber.player], names)} steigt auf Platz {climber.place}." if climber else f"{news}."
