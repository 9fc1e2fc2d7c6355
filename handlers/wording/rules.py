"""House rules in words."""

from handlers.wording.sheets import SCORING_NAMES
from handlers.wording.text import euros
from skat.notation.settings import SETTINGS
from skat.rules import DEFAULT_RULES, HouseRules, Scoring

SECTIONS = {
    "Wertung": {
        "wertung": "Wertung",
        "serie": "Ende nach 36/48 Spielen",
        "lachslimit": "Bierlachs bis",
        "kontra": "Kontra und Re",
    },
    "Bock": {
        "bock": "Bock",
        "bock60": "Bock bei 60 zu 60",
        "bockgrandhand": "Bock nach Grand Hand",
        "bockkontra": "Bock nach verlorenem Kontra",
        "bockre": "Bock nach Re",
        "bockab": "Bock ab Spielwert",
        "bockstapeln": "Bockrunden stapeln (× 4)",
    },
    "Ramsch": {
        "ramsch": "Ramsch",
        "passramsch": "Ramsch, wenn alle passen",
        "ramschrunde": "Ramschrunde nach Bock",
        "ramschlimit": "Ramsch höchstens",
        "jungfrau": "Jungfrau",
        "schieben": "Schieben",
        "durchmarsch": "Durchmarsch zählt",
    },
    "Geld": {
        "einsatz": "Einsatz je Punkt",
        "topf": "In den Topf spielen",
        "verlustlimit": "Verlust je Liste höchstens",
        "verlustgeld": "Je verlorenes Spiel",
        "verlustgeld4": "Ab dem vierten verlorenen",
    },
    "Seltenes": {
        "revolution": "Revolution (92)",
        "grand": "Grundwert des Grand",
        "handeinfach": "Hand verloren zählt einfach",
    },
}
LABELS = {name: label for section in SECTIONS.values() for name, label in section.items()}


def setting_line(name: str, rules: HouseRules) -> str:
    return f"{LABELS[name]}: {SCORING_NAMES[rules.scoring] if name == 'wertung' else SETTINGS[name].shown(rules)}"


def differences(rules: HouseRules, before: HouseRules = DEFAULT_RULES) -> list[str]:
    return [setting_line(name, rules) for name in LABELS if SETTINGS[name].shown(rules) != SETTINGS[name].shown(before)]


def fee_words(rules: HouseRules) -> str:
    later = f", ab dem vierten {euros(rules.fee_from_fourth)}" if rules.fee_from_fourth else ""
    return f"{euros(rules.fee)} je verlorenes Spiel{later}" if rules.fee or later else ""


def money_in_short(rules: HouseRules) -> str:
    parts = [
        f"{SETTINGS['einsatz'].shown(rules)} je Punkt" * bool(rules.stake),
        "in den Topf" * bool(rules.stake and rules.kitty),
        f"höchstens {euros(rules.loss_cap)} Verlust" * bool(rules.stake and rules.loss_cap),
        fee_words(rules),
    ]
    return " · ".join(filter(None, parts))


def rules_in_short(rules: HouseRules) -> str:
    """Empty for the plain list."""
    triggers = (rules.bock_on_split, rules.bock_on_grand_hand, rules.bock_on_lost_kontra, rules.bock_on_re)
    parts = [
        SCORING_NAMES[rules.scoring] * (rules.scoring is not Scoring.LIST)
        + f" bis {rules.bierlachs_limit}" * (rules.scoring is Scoring.BIERLACHS),
        "Bock automatisch" * (rules.bock and (any(triggers) or rules.bock_from_value > 0)),
        "Ramsch, wenn alle passen" * (rules.ramsch and rules.ramsch_when_passed),
        money_in_short(rules),
    ]
    return " · ".join(filter(None, parts))
