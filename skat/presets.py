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


def taking_from(other: HouseRules, names: Iterable[str], rules: HouseRules) -> HouseRules:
    """`rules`, with those fields as in `other`."""
    return replace(rules, **{name: getattr(other, name) for name in names})


def with_preset(rules: HouseRules, preset: str) -> HouseRules:
    """A preset says how a round plays, not what for: the money and season settings stay."""
    return taking_from(rules, [*MONEY_FIELDS, *SEASON_FIELDS], PRESETS[preset])


def check_allowed(game: Game, rules: HouseRules) -> None:
    for word, used, allowed in (
        ("Ramsch", is_ramsch(game), rules.ramsch),
        ("Kontra", isinstance(game, Declared | AnyRamsch) and game.call, rules.kontra),
        ("Bock", getattr(game, "bock", False), rules.bock),
        ("Jungfrau", isinstance(game, Ramsch | RamschWon) and game.jungfrau, rules.jungfrau),
        ("Schieben", isinstance(game, AnyRamsch) and game.pushes, rules.schieben),
        ("Spitze", isinstance(game, TrumpGame) and game.spitze, rules.spitze),
        ("Revolution", isinstance(game, NullGame) and game.revolution, rules.revolution),
    ):
        if used and not allowed:
            raise RuleIsOff(word)
