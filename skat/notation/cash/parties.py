"""Who pays, who gets the money, and who is fined."""

from typing import NamedTuple

from skat.notation.cash.amounts import AMOUNT
from skat.notation.cash.line import CashLine
from skat.notation.patterns import (
    END,
    NAME,
    NO_GAP,
    START,
    Pattern,
    Tokens,
    Ways,
    before,
    either,
    in_order,
    many,
    maybe,
    not_before,
    spelled,
    standing_for,
)
from skat.notation.phrases import Phrase, flag
from skat.notation.small_talk import LITTLE_WORDS
from skat.notation.tokens import Kind
from skat.sheet.entries import KITTY, PlayerId

# A player, the kitty, or a word that is yet to be looked up: "ich", or the beginning of a name.
Who = PlayerId | str
_MOST_NAMES = 40


class Group(NamedTuple):
    """The players who are named or, with `everybody`, all but them."""

    named: tuple[Who, ...]
    everybody: bool = False


def _word_ways(tokens: Tokens, at: int) -> Ways:
    """Captures, as typed, any word that could be a name."""
    if at < len(tokens) and Kind.WORD in tokens[at].senses and tokens[at].text not in LITTLE_WORDS:
        yield at + 1, (tokens[at].typed,)


def _everybody_but(first: Who | None, more: tuple[Who, ...]) -> Group:
    if first is None:
        return Group(named=(), everybody=True)
    return Group(named=(first, *more), everybody=True)


_ANY_WORD = Pattern(_word_ways, frozenset({Kind.WORD}), captures=1)
_ME = standing_for("ich", "ich|mir|mich")
# A player who needs no guessing: a marked name, or the writer.
KNOWN = either(NAME, _ME)
_TIN = standing_for(KITTY, maybe("dem|den|der|die"), "topf|kasse|pott")
_ANYONE = either(KNOWN, _TIN, _ANY_WORD)
_HAVE = "hab|habe"
_MORE_NAMES = many(",|und|&|+", KNOWN, most=_MOST_NAMES)
NAMES = in_order(KNOWN, many(maybe(",|und|&|+"), KNOWN, most=_MOST_NAMES))
_EACH = "je|jeweils|jeder"

PLAYER = Phrase[Who]("a player", [NAME], lambda player: player, examples={"Beitrag Anna": "1"})
FINED = Phrase[Who](
    "who is fined",
    [maybe("fuer|an"), KNOWN, maybe("kriegt|bekommt|zahlt")],
    lambda player: player,
    examples={"zu spät, für Anna": "1"},
)
PAYING = flag(
    "a verb of paying",
    ["hat|haben|hab|habe|zahlt|zahlen|zahle|bezahlt|gezahlt|eingezahlt|gibt|gegeben"],
    examples=["Anna hat 5 gegeben"],
)
EACH = flag(
    "for each of them",
    [either(_EACH, "pro kopf|nase|person|mann")],
    examples=["je 2", "pro Nase"],
)
PAID_BY_ME_TO = Phrase[Who](
    "I have paid somebody",
    [START, maybe("ich"), _HAVE, NAME],
    lambda payee: payee,
    examples={"hab Bernd 6 Euro überwiesen": "2"},
)
RECEIVER = Phrase[Who](
    "somebody gets it",
    [KNOWN, either("kriegt|bekommt|erhaelt|kriege|bekomme", "hat|hab|habe bekommen|erhalten|gekriegt")],
    lambda payee: payee,
    examples={"Bernd kriegt 5 von Anna": "2"},
)
PAYER = Phrase[Who](
    "from whom",
    [either(in_order("von", KNOWN, not_before("und")), in_order("aus|vom|von", _TIN))],
    lambda payer: payer,
    examples={"5 von Anna": "1", "aus der Kasse": "0", "5 von mir": "ich"},
)
PAYEE = Phrase[Who](
    "to whom",
    [
        either(
            in_order("an|→", KNOWN),
            in_order("an|in|zur|fuer", _TIN),
            in_order(START, "an", _ANY_WORD),
            in_order(START, _TIN),
            standing_for("ich", "mir"),
        )
    ],
    lambda payee: payee,
    examples={"an Bernd": "2", "in den Topf": "0", "hat mir 5 gegeben": "ich", "an Ber": "Ber"},
)
FOR_THE_TIN = flag(
    "money that is meant for the kitty",
    ["fuer|in", _TIN],
    examples=["für die Kasse"],
)
REFUND = flag(
    "money that goes back, or out of the tin",
    [
        either(
            "auszahlung|auszahlen|ausgezahlt|ausbezahlt|erstattet|erstatten|erstattung|retour|raus|wechselgeld",
            spelled(r"(?:zu)?rueck(?:ge|be|zahl|erstatt|ueberw)\w*|zurueck"),
        )
    ],
    examples=["Anna 8 zurück", "Rückzahlung"],
)
PAYOUT = flag(
    "money that goes to a player",
    [either(REFUND.pattern, standing_for(True, "bekommt|kriegt"))],
    examples=["Auszahlung Anna"],
)
DEBTOR = Phrase[Who](
    "in whose place",
    ["fuer", NAME, not_before(NO_GAP, "'")],
    lambda debtor: debtor,
    examples={"3 für Bernd": "2"},
)
NOBODY_LEADS = flag(
    "a line that does not begin with who paid",
    [START, "an|in|fuer"],
    examples=["an Bernd"],
)
EVERYBODY = Phrase(
    "everybody, or all but some",
    [START, maybe("von|fuer|an"), "alle|allen|jeder", maybe(either("ausser|ohne", "bis auf"), _ANYONE, _MORE_NAMES)],
    _everybody_but,
    examples={"alle": "((), True)", "alle außer Anna und mir": "((1, 'ich'), True)"},
)
LEADING = Phrase(
    "the players that a line begins with",
    # "Anna Bernd je 2" lists two, but in "Anna und Bernd Clara je 2", Clara may get the money.
    [START, maybe("von|fuer|an"), _ANYONE, either(_MORE_NAMES, in_order(many(KNOWN, most=_MOST_NAMES), before(_EACH)))],
    lambda first, more: Group((first, *more)),
    examples={
        "Anna, Bernd und ich": "((1, 2, 'ich'), False)",
        "Anna Bernd je": "((1, 2), False)",
        "Topf an Anna": "((0,), False)",
    },
)
# This also matches "an Anna", with the meaning False, so that Anna is not taken for the next payer.
_NEXT_PAYER = Phrase(
    "a player with an amount of his own",
    [
        either(
            standing_for(False, "an|von|fuer|ausser|ohne", KNOWN),
            standing_for(True, KNOWN, maybe(":|nur|=|hat|zahlt"), before(AMOUNT.pattern)),
        )
    ],
    lambda pays: pays,
    examples={"Anna 2": "True", "an Anna 2": "False"},
)
_JOINT = flag(
    "what joins two parts of a line",
    [many(",|;|/"), maybe("und"), END],
    examples=["Anna 2, und"],
)
ALL_OF_IT = flag(
    "all that is open",
    [either("alles", "den rest", "seine|ihre schulden")],
    examples=["hat alles bezahlt"],
)


def one_part_per_payer(line: CashLine) -> list[CashLine]:
    """Splits "Anna 2, Emil 3" into "Anna 2" and "Emil 3"."""
    starts = [match.start for match in line.all(_NEXT_PAYER) if match.meaning]
    parts = list(line.cut_before(starts[1:]))
    for part in parts[:-1]:
        part.take(_JOINT)
    return parts
