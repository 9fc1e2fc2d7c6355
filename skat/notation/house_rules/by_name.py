"""Changing house rules by name and value. Exports spell out every one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from skat.errors import Answers, Cause, Impossible, Unreadable
from skat.notation.spelling import folded
from skat.presets import with_preset
from skat.rule_declaration import Setting
from skat.rules import DEFAULT_RULES, SETTINGS, HouseRules

T = TypeVar("T")


class Wish(NamedTuple):
    """A preset's name, or a setting with its value as typed. Without a value, it asks what there is to choose."""

    what: str | Setting
    value: str | None = None


def unknown_setting(part: str, nearest: Setting) -> Unreadable:
    value = next(choice for choice in reversed(nearest.choices) if choice != nearest.shown(DEFAULT_RULES))
    return Unreadable(Cause.UNKNOWN_SETTING, part=part, label=nearest.label, example=f"{nearest.name} {value}")


def as_shown(setting: Setting, value: str) -> str | None:
    """None if the setting does not take that value."""
    try:
        return setting.shown(_applied(setting, value, DEFAULT_RULES))
    except Impossible:
        return None


def _applied(setting: Setting, text: str, rules: HouseRules) -> HouseRules:
    spelling = text if setting.format.keeps_spelling else folded(text)
    try:
        return replace(rules, **{setting.field: setting.format.read(spelling)})
    except (ValueError, KeyError):
        choices = " · ".join(setting.choices)
        raise Impossible(Cause.BAD_SETTING, word=text[:40], setting=setting.label, choices=choices) from None


def changed_rules(wishes: Sequence[Wish], rules: HouseRules, answers: Answers) -> HouseRules:
    """All or none. Settings that contradict each other get a question."""
    given: dict[str, str] = {}
    for what, value in sorted(wishes, key=lambda wish: isinstance(wish.what, Setting)):
        if isinstance(what, str):
            rules = with_preset(rules, what)
            continue
        changed = _applied(what, value or "an", rules)
        if given.setdefault(what.name, shown := what.shown(changed)) != shown:
            changed = _applied(
                what, _settled({f"{what.label}: {each}": each for each in (given[what.name], shown)}, answers), rules
            )
        rules = replace(changed, fee_from_fourth=0) if what.field == "fee" and not changed.fee else changed
    for setting in (SETTINGS[name] for name in given):
        rules = _without_conflict(setting, rules, answers)
    return rules


def _settled(options: dict[str, T], answers: Answers) -> T:
    first, second = options
    return options[answers.choose(Cause.SETTINGS_CONFLICT, [first, second], word=first, other=second)]


def _without_conflict(setting: Setting, rules: HouseRules, answers: Answers) -> HouseRules:
    if not getattr(rules, setting.field):
        return rules
    if setting.needs and not getattr(rules, setting.needs):
        word = setting.needs.capitalize()
        answers.choose(Cause.SETTING_NEEDS, [f"{word} einschalten"], setting=setting.label, word=word)
        rules = _applied(SETTINGS[setting.needs], "an", rules)
    for other in (SETTINGS[name] for name in setting.excludes if getattr(rules, SETTINGS[name].field)):
        rules = _applied(_settled({setting.label: other, other.label: setting}, answers), "aus", rules)
    return rules


def write_rules(rules: HouseRules) -> str:
    return " | ".join(f"{setting.name} {setting.shown(rules)}" for setting in SETTINGS.values())


def read_rules(text: str) -> HouseRules:
    rules = DEFAULT_RULES
    for name, _, value in (part.strip().partition(" ") for part in text.split("|")):
        if folded(name) not in SETTINGS:
            raise unknown_setting(name, SETTINGS["einsatz"])
        rules = _applied(SETTINGS[folded(name)], value, rules)
    return rules
