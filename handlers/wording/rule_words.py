"""House rules in words."""

from collections.abc import Iterable

from handlers.wording.list_words import SCORING_NAMES
from handlers.wording.text import dotted, listed
from skat.rule_declaration import Section, Setting
from skat.rules import DEFAULT_RULES, SETTINGS, HouseRules, Scoring
from skat.sheet.charges import charges_of_a_list


def setting_line(setting: Setting, rules: HouseRules) -> str:
    """The setting's label and its value: "Einsatz je Punkt: 2 Cent"."""
    label = setting.worded_for(rules.season_unit).label
    if setting.field == "scoring":
        return f"{label}: {_scoring_method(rules)}"
    if setting.field == "series" and rules.series is True:
        return f"{label}: 36, zu viert 48"
    return f"{label}: {setting.format.after_label(setting.shown(rules))}"


def _scoring_method(rules: HouseRules) -> str:
    if rules.scoring is Scoring.BIERLACHS:
        return f"Bierlachs bis {rules.bierlachs_limit}" if rules.bierlachs_limit else "Minusliste"
    return SCORING_NAMES[rules.scoring]


def differing(rules: HouseRules, before: HouseRules = DEFAULT_RULES) -> list[Setting]:
    """The settings whose value is not what it was `before`, or by default."""
    return [setting for setting in SETTINGS.values() if setting.shown(rules) != setting.shown(before)]


def sentences(settings: Iterable[Setting], rules: HouseRules) -> str:
    """Says what holds by these settings, which must be off their default. All Bock triggers share one sentence."""
    texts = {
        setting.name: setting.worded_for(rules.season_unit).sentence_for(setting.shown(rules)) for setting in settings
    }
    statements = []
    bock_triggers = []
    for name, text in texts.items():
        if SETTINGS[name].section is Section.BOCK_TRIGGERS:
            bock_triggers.append(text)
        else:
            statements.append(text)
    if bock_triggers:
        statements.append(f"Eine Bockrunde gibt es {listed(bock_triggers)}.")
    return " ".join(statements)


def rules_in_full(rules: HouseRules) -> list[str]:
    """All house rules that are off their default, with a paragraph for each section that has any."""
    in_force = [setting for setting in differing(rules) if not setting.needs or getattr(rules, setting.needs)]
    paragraphs = []
    for section in Section:
        settings = [setting for setting in in_force if setting.section is section]
        if paragraph := sentences(settings, rules):
            paragraphs.append(paragraph)
    return paragraphs


def money_in_short(rules: HouseRules) -> str:
    return dotted(*(charge.terms(rules) for charge in charges_of_a_list(rules)))


def rules_in_short(rules: HouseRules) -> str:
    """The rules that matter most, in one line. It is empty for the plain list."""
    has_triggers = any(setting.section is Section.BOCK_TRIGGERS for setting in differing(rules))
    return dotted(
        None if rules.scoring is Scoring.LIST else _scoring_method(rules),
        "Bock automatisch" if rules.bock and has_triggers else None,
        "Ramsch, wenn alle passen" if rules.ramsch and rules.ramsch_when_passed else None,
        money_in_short(rules),
    )
