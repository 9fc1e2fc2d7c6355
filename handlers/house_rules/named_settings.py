"""Picks the settings that an answer to /hausregeln should mention."""

from skat.notation.house_rules.by_name import Wish
from skat.rule_declaration import Section, Setting
from skat.rules import HouseRules


def settings_named_in(wishes: list[Wish]) -> list[Setting]:
    """Leaves out the wishes that name a preset."""
    return [wish.what for wish in wishes if isinstance(wish.what, Setting)]


def without_unused_bock_triggers(settings: list[Setting], rules: HouseRules) -> list[Setting]:
    """A wish like "Bock nur nach …" switches all other occasions off, most of which never were on."""
    return [
        setting for setting in settings if setting.section is not Section.BOCK_TRIGGERS or getattr(rules, setting.field)
    ]


def without_season_unit(settings: list[Setting]) -> list[Setting]:
    """A wish like "mindestens 3 Abende" also sets what the season counts, which is news only if that changes."""
    return [setting for setting in settings if setting.field != "season_unit"]
