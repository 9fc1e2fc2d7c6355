"""House rules: one value that the scoring takes. The defaults are a plain list with nothing automatic."""

from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction

from skat.errors import Cause, Impossible
from skat.games import Declared, Durchmarsch, Game, NullGame, Ramsch, is_ramsch


class Scoring(StrEnum):
    LIST = "liste"
    SEEGER = "seeger"
    BIERLACHS = "bierlachs"


@dataclass(frozen=True)
class HouseRules:
    """A limit, cap or fee of 0 is off. Money is in cents."""

    scoring: Scoring = Scoring.LIST
    series: bool = False
    bierlachs_limit: int = 501

    kontra: bool = True
    bock: bool = True
    bock_stacks: bool = False
    bock_on_split: bool = False
    bock_on_grand_hand: bool = False
    bock_on_lost_kontra: bool = False
    bock_on_re: bool = False
    bock_from_value: int = 0

    ramsch: bool = True
    ramsch_when_passed: bool = False
    ramsch_after_bock: bool = False
    ramsch_cap: int = 0
    jungfrau: bool = True
    schieben: bool = True
    durchmarsch: int = 120

    stake: Fraction = Fraction(0)
    kitty: bool = False
    loss_cap: int = 0
    fee: int = 0
    fee_from_fourth: int = 0

    revolution: bool = False
    grand_base: int = 24
    hand_loss_single: bool = False

    @property
    def has_money(self) -> bool:
        return bool(self.stake or self.fee or self.fee_from_fourth)


DEFAULT_RULES = HouseRules()
MONEY_FIELDS = ("stake", "kitty", "loss_cap", "fee", "fee_from_fourth")
# These apply to a whole list; the others from the next game on.
LIST_FIELDS = (*MONEY_FIELDS, "scoring", "series", "bierlachs_limit")
PRESETS = {
    "einfach": DEFAULT_RULES,
    "kneipe": HouseRules(
        bock_on_split=True, bock_on_grand_hand=True, bock_on_lost_kontra=True, ramsch_when_passed=True
    ),
    "turnier": HouseRules(scoring=Scoring.SEEGER, series=True, kontra=False, bock=False, ramsch=False),
    "bierlachs": HouseRules(scoring=Scoring.BIERLACHS),
}


def with_preset(rules: HouseRules, preset: str) -> HouseRules:
    """A preset says how a round plays, not what for: the money settings stay."""
    return replace(PRESETS[preset], **{name: getattr(rules, name) for name in MONEY_FIELDS})


def check_allowed(game: Game, rules: HouseRules) -> None:
    for word, used, allowed in (
        ("Ramsch", is_ramsch(game), rules.ramsch),
        ("Kontra", isinstance(game, Declared) and game.call, rules.kontra),
        ("Bock", getattr(game, "bock", False), rules.bock),
        ("Jungfrau", isinstance(game, Ramsch) and game.jungfrau, rules.jungfrau),
        ("Schieben", isinstance(game, Ramsch | Durchmarsch) and game.pushes, rules.schieben),
        ("Revolution", isinstance(game, NullGame) and game.revolution, rules.revolution),
    ):
        if used and not allowed:
            raise Impossible(Cause.FORBIDDEN, word=word, setting=word.lower())
