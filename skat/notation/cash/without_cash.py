"""Words for what is settled without the tin: a debt that is waived, and an expense from a player's own pocket."""

from skat.notation.cash.line import CashLine
from skat.notation.cash.parties import KNOWN, Who
from skat.notation.patterns import before, either, in_order, many, maybe, standing_for
from skat.notation.phrases import Phrase, flag

_WAIVED = "erlassen|erlass|schuldenerlass|abgeschrieben|abschreiben"
_IS = maybe("wird|werden|ist|sind|bekommt|kriegt|wurde|wurden")
_LAID_OUT = "ausgelegt|vorgestreckt|vorgeschossen|vorgelegt|verauslagt"
_IT = many("das|es|sie|privat", most=2)

WAIVED = flag(
    "a waiver",
    [_IS, _WAIVED],
    examples=["Anna 5 erlassen", "wird erlassen"],
)
REST_WAIVED = flag(
    "a payment that settles a larger debt",
    [maybe(",|und"), maybe("der|den"), "rest", _IS, either(_WAIVED, "geschenkt")],
    examples=["Anna 5, der Rest ist erlassen"],
)
FORGIVER = Phrase[Who](
    "who gives up his claim",
    [either(in_order(KNOWN, "erlaesst|erlasse"), in_order(_WAIVED, "von|durch", KNOWN))],
    lambda creditor: creditor,
    examples={"Bernd erlässt Anna 5": "2", "Anna 5 erlassen von Bernd": "2"},
)
HAS_FORGIVEN = Phrase[Who](
    "who has given up his claim, beside a word for a waiver",
    [KNOWN, "hat|hab|habe", before(KNOWN)],
    lambda creditor: creditor,
    examples={"Bernd hat Anna 5 erlassen": "2"},
)
GIFT = flag(
    "a present, to the debtor or from him",
    ["geschenkt|schenken|schenkt"],
    examples=["geschenkt"],
)
DEBT = flag(
    "the debt that is waived",
    [either("alles", in_order(maybe("die|seine|ihre|alle|den"), "schulden|schuld|rest"))],
    examples=["Anna ihre Schulden"],
)
LAID_OUT_BY = Phrase[Who](
    "who has laid out an expense",
    [
        either(
            in_order("hat|hab|habe|von", KNOWN, _IT, _LAID_OUT),
            in_order(KNOWN, "hat|hab|habe", _IT, _LAID_OUT),
            in_order(_LAID_OUT, "von|durch", KNOWN),
            standing_for("ich", "hab|habe", _LAID_OUT),
        )
    ],
    lambda player: player,
    examples={"Karten, hat Bernd ausgelegt": "2", "Bier, vorgestreckt von mir": "ich"},
)


def speaks_of_a_waiver(line: CashLine) -> bool:
    return bool(line.all(WAIVED)) or bool(line.all(FORGIVER))
