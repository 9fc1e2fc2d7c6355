"""House rules: one value that the scoring takes. The defaults are a plain list with nothing automatic."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from fractions import Fraction
from typing import Any

from skat.errors import Cause, Impossible
from skat.games import Declared, Durchmarsch, Game, NullGame, Ramsch, is_ramsch
from skat.setting import MOST_CENTS, STAKE, Section, Setting, ValueFormat, euro_amount, number_between


class Scoring(StrEnum):
    LIST = "liste"
    SEEGER = "seeger"
    BIERLACHS = "bierlachs"


SCORING_WORDS = {scoring.value: scoring for scoring in Scoring} | {
    "seeger-fabian": Scoring.SEEGER,
    "seeger fabian": Scoring.SEEGER,
    "turnier": Scoring.SEEGER,
    "einfach": Scoring.LIST,
    "lachs": Scoring.BIERLACHS,
}
_METHOD = ValueFormat(SCORING_WORDS.__getitem__, str)
_GRAND = ValueFormat({"24": 24, "20": 20}.__getitem__, str)
_LOSS_CAP = euro_amount(MOST_CENTS)


def _declaring(section: Section, **shared: Any) -> Callable[..., Any]:
    """Declares a rule by its default, and then what `Setting` takes from `name` on."""

    def declare(default: object, *details: Any, **named: Any) -> Any:
        return field(default=default, metadata={Setting: Setting("", section, *details, **shared | named)})

    return declare


_scoring, _money = _declaring(Section.SCORING, whole_list=True), _declaring(Section.MONEY, whole_list=True)
_bock, _ramsch = _declaring(Section.BOCK, needs="bock"), _declaring(Section.RAMSCH, needs="ramsch")
_rare = _declaring(Section.RARE)


@dataclass(frozen=True)
class HouseRules:
    """Commands, buttons, exports and the stored form follow from these. A limit or fee of 0 is off; money is cents."""

    scoring: Scoring = _scoring(Scoring.LIST, "wertung", "scoring", "Wertung", _METHOD, tuple(Scoring))
    series: bool = _scoring(False, "serie", "series", "Ende nach 36/48 Spielen")
    bierlachs_limit: int = _scoring(
        501, "lachslimit", "bierlachs_limit", "Bierlachs bis", number_between(1, 99_999), ("301", "401", "501")
    )
    kontra: bool = _scoring(True, "kontra", "kontra", "Kontra und Re", whole_list=False)

    bock: bool = _bock(True, "bock", "bock", "Bock", needs=None)
    bock_stacks: bool = _bock(False, "bockstapeln", "bock_stacks", "Bockrunden stapeln (× 4)")
    bock_on_split: bool = _bock(False, "bock60", "bock_on_split", "Bock bei 60 zu 60")
    bock_on_grand_hand: bool = _bock(False, "bockgrandhand", "bock_on_grand_hand", "Bock nach Grand Hand")
    bock_on_lost_kontra: bool = _bock(False, "bockkontra", "bock_on_lost_kontra", "Bock nach verlorenem Kontra")
    bock_on_re: bool = _bock(False, "bockre", "bock_on_re", "Bock nach Re")
    bock_from_value: int = _bock(
        0, "bockab", "bock_from_value", "Bock ab Spielwert", number_between(18, 264, True), ("aus", "96", "100", "120")
    )

    ramsch: bool = _ramsch(True, "ramsch", "ramsch", "Ramsch", needs=None)
    ramsch_when_passed: bool = _ramsch(False, "passramsch", "ramsch_when_passed", "Ramsch, wenn alle passen")
    ramsch_after_bock: bool = _ramsch(False, "ramschrunde", "ramsch_after_bock", "Ramschrunde nach Bock")
    ramsch_cap: int = _ramsch(
        0,
        "ramschlimit",
        "ramsch_cap",
        "Ramsch höchstens",
        number_between(1, 99_999, True),
        ("aus", "120", "250", "500"),
    )
    jungfrau: bool = _ramsch(True, "jungfrau", "jungfrau", "Jungfrau")
    schieben: bool = _ramsch(True, "schieben", "schieben", "Schieben")
    durchmarsch: int = _ramsch(
        120, "durchmarsch", "durchmarsch", "Durchmarsch zählt", number_between(1, 9_999), ("120", "150", "240")
    )

    stake: Fraction = _money(
        Fraction(0), "einsatz", "stake", "Einsatz je Punkt", STAKE, ("aus", "0,1", "0,25", "0,5", "1", "2", "5")
    )
    kitty: bool = _money(False, "topf", "kitty", "In den Topf spielen")
    loss_cap: int = _money(
        0, "verlustlimit", "loss_cap", "Verlust je Liste höchstens", _LOSS_CAP, ("aus", "5 €", "10 €", "20 €")
    )
    fee: int = _money(0, "verlustgeld", "fee", "Je verlorenes Spiel", euro_amount(), ("aus", "0,50 €", "1 €"))
    fee_from_fourth: int = _money(
        0, "verlustgeld4", "fee_from_fourth", "Ab dem vierten verlorenen", euro_amount(), ("aus", "1 €", "2 €")
    )

    revolution: bool = _rare(False, "revolution", "revolution", "Revolution (92)")
    grand_base: int = _rare(24, "grand", "grand_base", "Grundwert des Grand", _GRAND, ("24", "20"))
    hand_loss_single: bool = _rare(False, "handeinfach", "hand_loss_single", "Hand verloren zählt einfach")

    @property
    def has_money(self) -> bool:
        return bool(self.stake or self.fee or self.fee_from_fourth)


DEFAULT_RULES = HouseRules()
SETTINGS: dict[str, Setting] = {
    each.metadata[Setting].name: replace(each.metadata[Setting], field=each.name) for each in fields(HouseRules)
}
MONEY_FIELDS = [setting.field for setting in SETTINGS.values() if setting.section is Section.MONEY]
LIST_FIELDS = [setting.field for setting in SETTINGS.values() if setting.whole_list]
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
    """A preset says how a round plays, not what for: the money settings stay."""
    return taking_from(rules, MONEY_FIELDS, PRESETS[preset])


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
