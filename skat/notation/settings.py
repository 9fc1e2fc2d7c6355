"""House rules as people type them: "einsatz 0,5". Exports spell them the same way."""

import re
from dataclasses import replace
from difflib import get_close_matches

from skat.errors import Cause, Impossible, Unreadable
from skat.notation.text import folded
from skat.rules import PRESETS, SCORING_WORDS, SETTINGS, HouseRules, with_preset
from skat.setting import Setting

_ALIASES = {"limit": "lachslimit", "contra": "kontra", "kasse": "topf", "abreizgeld": "verlustgeld"}
_ALIASES |= {"bierlachs": "lachslimit", "bierlachslimit": "lachslimit", "stapeln": "bockstapeln"}


def _applied(setting: Setting, text: str, rules: HouseRules) -> HouseRules:
    try:
        return replace(rules, **{setting.field: setting.format.read(folded(text))})
    except (ValueError, KeyError):
        raise Impossible(Cause.BAD_SETTING, word=text[:40], setting=setting.name, choices=setting.choices) from None


def split_setting(text: str) -> tuple[Setting, str]:
    """The setting that a text names, also in two words ("bock ab 100"), and its value."""
    words = re.sub("[:=]", " ", text).split()
    for length in (3, 2, 1):
        name = folded("".join(words[:length]))
        if len(words) >= length and (setting := SETTINGS.get(_ALIASES.get(name, name))):
            return setting, " ".join(words[length:])
    word = "".join(words[:1])[:40]
    close = get_close_matches(folded(word), [*SETTINGS, *PRESETS], n=1)
    raise Unreadable(Cause.UNKNOWN_SETTING, word=word, example=close[0] if close else "einsatz 0,5")


def changed_rules(text: str, rules: HouseRules) -> HouseRules:
    """The rules after a preset or one typed setting."""
    if folded(text) in PRESETS:
        return with_preset(rules, folded(text))
    if folded(text) in SCORING_WORDS:
        return replace(rules, scoring=SCORING_WORDS[folded(text)])
    setting, value = split_setting(text)
    changed = _applied(setting, value, rules)
    if setting.needs and not getattr(rules, setting.needs) and getattr(changed, setting.field):
        raise Impossible(Cause.FORBIDDEN, word=setting.needs.capitalize(), setting=setting.needs)
    if setting.field == "fee" and not changed.fee:
        return replace(changed, fee_from_fourth=0)
    return changed


def write_rules(rules: HouseRules) -> str:
    return " | ".join(f"{setting.name} {setting.shown(rules)}" for setting in SETTINGS.values())


def read_rules(text: str) -> HouseRules:
    rules = HouseRules()
    for part in text.split("|"):
        setting, value = split_setting(part)
        rules = _applied(setting, value, rules)
    return rules
