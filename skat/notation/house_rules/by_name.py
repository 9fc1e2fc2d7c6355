"""Changing house rules by name and value. Exports spell out every one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from skat.errors import Answers, Cause, Impossible, Unreadable
from skat.notation.spelling import folded
from skat.presets import with_preset
from skat.rule_declaration import Setting
from skat.rule_formats import TooHigh
from skat.rules import DEFAULT_RULES, SETTINGS, HouseRules

T = TypeVar("T")
_LONGEST_QUOTE = 40  # characters


class Wish(NamedTuple):
    """What a clause asks for: a preset by its name, or a setting with its value as typed.

    A setting without a value asks which values there are to choose from.
    """

    what: str | Setting
    value: str | None = None


def unknown_setting(part: str, nearest: Setting) -> Unreadable:
    """The refusal of a text that names no rule. Its example changes the nearest rule from its default."""
    default = nearest.shown(DEFAULT_RULES)
    value = next(choice for choice in reversed(nearest.choices) if choice != default)
    return Unreadable(Cause.UNKNOWN_SETTING, part=part, label=nearest.label, example=f"{nearest.name} {value}")


def as_shown(setting: Setting, value: str) -> str | None:
    """The value as the bot would show it, or None if the setting does not take it."""
    try:
        return setting.shown(_applied(setting, value, DEFAULT_RULES))
    except Impossible:
        return None


def _applied(setting: Setting, text: str, rules: HouseRules) -> HouseRules:
    spelling = text if setting.format.keeps_spelling else folded(text)
    quoted = text[:_LONGEST_QUOTE]
    try:
        return replace(rules, **{setting.field: setting.format.read(spelling)})
    except TooHigh as limit:
        raise Impossible(Cause.SETTING_TOO_HIGH, word=quoted, setting=setting.label, most=limit.most) from None
    except (ValueError, KeyError):
        choices = " · ".join(setting.choices)
        raise Impossible(Cause.BAD_SETTING, word=quoted, setting=setting.label, choices=choices) from None


def changed_rules(wishes: Sequence[Wish], rules: HouseRules, answers: Answers) -> HouseRules:
    """Applies all wishes or none, the presets first. Settings that contradict each other get a question."""
    for wish in wishes:
        if isinstance(wish.what, str):
            rules = with_preset(rules, wish.what)
    first_values: dict[str, str] = {}  # as shown, by the setting's name
    for setting, value in wishes:
        if not isinstance(setting, Setting):
            continue
        changed = _applied(setting, value or "an", rules)
        shown = setting.shown(changed)
        first_value = first_values.setdefault(setting.name, shown)
        if shown != first_value:
            options = {f"{setting.label}: {option}": option for option in (first_value, shown)}
            changed = _applied(setting, _ask_which(options, answers), rules)
        rules = changed
        if setting.field == "fee" and not rules.fee:
            rules = replace(rules, fee_from_fourth=0)
    for name in first_values:
        rules = _without_conflict(SETTINGS[name], rules, answers)
    return rules


def _ask_which(options: dict[str, T], answers: Answers) -> T:
    """Asks which of two labels holds, and returns what that label stands for."""
    first, second = options
    return options[answers.choose(Cause.SETTINGS_CONFLICT, [first, second], word=first, other=second)]


def _without_conflict(setting: Setting, rules: HouseRules, answers: Answers) -> HouseRules:
    """Switches on what the setting needs and switches off what it excludes, each after a question."""
    if not getattr(rules, setting.field):
        return rules
    if setting.needs and not getattr(rules, setting.needs):
        word = setting.needs.capitalize()
        answers.choose(Cause.SETTING_NEEDS, [f"{word} einschalten"], setting=setting.label, word=word)
        rules = _applied(SETTINGS[setting.needs], "an", rules)
    for name in setting.excludes:
        other = SETTINGS[name]
        if getattr(rules, other.field):
            # Choosing one of the two switches the other off.
            loser = _ask_which({setting.label: other, other.label: setting}, answers)
            rules = _applied(loser, "aus", rules)
    return rules


def write_rules(rules: HouseRules) -> str:
    """Every setting with its value, in the form that `read_rules` reads back."""
    return " | ".join(f"{setting.name} {setting.shown(rules)}" for setting in SETTINGS.values())


def read_rules(text: str) -> HouseRules:
    rules = DEFAULT_RULES
    for part in text.split("|"):
        name, _, value = part.strip().partition(" ")
        if folded(name) not in SETTINGS:
            raise unknown_setting(name, SETTINGS["einsatz"])
        rules = _applied(SETTINGS[folded(name)], value, rules)
    return rules
