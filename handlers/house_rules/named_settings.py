"""Picks the settings that an answer to /hausregeln should mention."""

from skat.notation.house_rules.by_name import Wish
from skat.rule_declaration import Section, Setting
from skat.rules import HouseRules


def settings_named_in(wishes: list[Wish]) -> list[Setting]:
    """Leaves out the wishes that name a preset."""
    return [wish.what for wish in wishes if isinstance(wish.what, Setting)]


def without_unused_bock_triggers(settings: list[Setting], rules: HouseRules) -> list[Setting]:
    """Leaves out the Bock triggers that are off. "Bock nur nach …" names them all, though most were never on."""
    return [
        setting for setting in settings if setting.section is not Section.BOCK_TRIGGERS or getattr(rules, setting.field)
    ]


def without_season_unit(settings: list[Setting]) -> list[Setting]:
    """Leaves out the season's unit. "mindestens 3 Abende" sets it too, which is news only if it changes."""
    return [setting for setting in settings if setting.field != "season_unit"]
