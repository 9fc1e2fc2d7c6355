"""House rules in words."""

from collections.abc import Iterable

from handlers.wording.list_words import SCORING_NAMES
from handlers.wording.text import dotted, listed
from skat.rule_declaration import Section, Setting
from skat.rules import DEFAULT_RULES, SETTINGS, HouseRules, Scoring
from skat.sheet.charges import charges_of_a_list


def setting_line(setting: Setting, rules: HouseRules) -> str:
    shown = _method(rules) if setting.field == "scoring" else setting.shown(rules)
    label = setting.worded_for(rules.season_unit).label
    return f"{label}: {'36, zu viert 48' if (setting.field, shown) == ('series', 'an') else shown}"


def _method(rules: HouseRules) -> str:
    if rules.scoring is Scoring.BIERLACHS:
        return f"Bierlachs bis {rules.bierlachs_limit}" if rules.bierlachs_limit else "Minusliste"
    return SCORING_NAMES[rules.scoring]


def differing(rules: HouseRules, before: HouseRules = DEFAULT_RULES) -> list[Setting]:
    return [setting for setting in SETTINGS.values() if setting.shown(rules) != setting.shown(before)]


def sentences(settings: Iterable[Setting], rules: HouseRules) -> str:
    """For those that are off their default."""
    told = {setting.name: setting.worded_for(rules.season_unit).told(setting.shown(rules)) for setting in settings}
    occasions = [told.pop(name) for name in list(told) if SETTINGS[name].section is Section.BOCK_TRIGGERS]
    return " ".join([*told.values(), *([f"Eine Bockrunde gibt es {listed(occasions)}."] if occasions else [])])


def rules_for_the_wall(rules: HouseRules) -> list[str]:
    """A paragraph per section that has something to say."""
    in_force = [each for each in differing(rules) if not each.needs or getattr(rules, each.needs)]
    return [
        text
        for section in Section
        if (text := sentences((each for each in in_force if each.section is section), rules))
    ]


def money_in_short(rules: HouseRules) -> str:
    return dotted(*(charge.terms(rules) for charge in charges_of_a_list(rules)))


def rules_in_short(rules: HouseRules) -> str:
    """Empty for the plain list."""
    triggers = [each for each in differing(rules) if each.section is Section.BOCK_TRIGGERS]
    return dotted(
        None if rules.scoring is Scoring.LIST else _method(rules),
        "Bock automatisch" if rules.bock and triggers else None,
        "Ramsch, wenn alle passen" if rules.ramsch and rules.ramsch_when_passed else None,
        money_in_short(rules),
    )
