"""Whole sets of house rules, and which games a set allows."""

from collections.abc import Iterable
from dataclasses import replace

from skat.errors import RuleIsOff
from skat.games import AnyRamsch, Declared, Game, NullGame, Ramsch, RamschWon, TrumpGame, is_ramsch
from skat.rules import DEFAULT_RULES, MONEY_FIELDS, SEASON_FIELDS, HouseRules, Scoring

PRESETS = {
    "einfach": DEFAULT_RULES,
    "kneipe": HouseRules(
        bock_on_split=True, bock_on_grand_hand=True, bock_on_lost_kontra=True, ramsch_when_passed=True
    ),
    "turnier": HouseRules(scoring=Scoring.SEEGER, series=True, kontra=False, bock=False, ramsch=False),
    "bierlachs": HouseRules(scoring=Scoring.BIERLACHS),
}


def with_fields_from(other: HouseRules, names: Iterable[str], rules: HouseRules) -> HouseRules:
    """Returns `rules` with the named fields copied from `other`."""
    return replace(rules, **{name: getattr(other, name) for name in names})


def with_preset(rules: HouseRules, preset: str) -> HouseRules:
    """A preset says how a round plays, not what for: the money and season settings stay."""
    return with_fields_from(rules, [*MONEY_FIELDS, *SEASON_FIELDS], PRESETS[preset])


def check_allowed(game: Game, rules: HouseRules) -> None:
    """Raises `RuleIsOff` if the game uses something that the rules have switched off."""
    if not rules.ramsch and is_ramsch(game):
        raise RuleIsOff("Ramsch")
    if not rules.kontra and isinstance(game, Declared | AnyRamsch) and game.call:
        raise RuleIsOff("Kontra")
    if not rules.bock and isinstance(game, Declared | AnyRamsch) and game.bock:
        raise RuleIsOff("Bock")
    if not rules.jungfrau and isinstance(game, Ramsch | RamschWon) and game.jungfrau:
        raise RuleIsOff("Jungfrau")
    if not rules.schieben and isinstance(game, AnyRamsch) and game.pushes:
        raise RuleIsOff("Schieben")
    if not rules.spitze and isinstance(game, TrumpGame) and game.spitze:
        raise RuleIsOff("Spitze")
    if not rules.revolution and isinstance(game, NullGame) and game.revolution:
        raise RuleIsOff("Revolution")
