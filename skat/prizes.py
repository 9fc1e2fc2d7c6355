"""What the places of a tournament win, and how that is written in the house rules."""

import re
from dataclasses import dataclass

from skat.errors import Cause, Impossible
from skat.notation.spelling import folded, visible
from skat.rule_formats import MOST_CENTS, PERCENTAGES, ValueFormat, as_figures, euro_amount, write_euros

LONGEST_PRIZE_NAME = 40
# Only these signs may stand in a name, so that it needs no escaping in HTML, in an export or between quotation marks.
SIGNS_IN_A_NAME = "-.,'/()+%€!"
_SUM_OF_MONEY = euro_amount(MOST_CENTS)
_WRITTEN_PRIZE = re.compile(r"(?:(?P<percent>\d{1,4}) %|(?P<sum>[\d,]+ €)|„(?P<name>[^“]+)“)(?:, |$)")


@dataclass(frozen=True)
class FixedPrize:
    """A sum of money, or a prize in kind, which has a name and moves no money. The fields' names are stored."""

    cents: int = 0
    name: str = ""


# A bare number is a percentage of the entry fees.
Prize = int | FixedPrize


def hundredths_of_a_cent(prize: Prize, entry_fees: int) -> int:
    """What the prize pays, in a unit in which no percentage has to be rounded."""
    if isinstance(prize, int):
        return prize * entry_fees
    return prize.cents * 100


def name_of(prize: Prize) -> str:
    """The name of a prize in kind. It is empty for money."""
    return "" if isinstance(prize, int) else prize.name


def prize_in_kind(name: str) -> FixedPrize:
    has_only_plain_signs = all(sign.isalnum() or sign in f" {SIGNS_IN_A_NAME}" for sign in name)
    if not name or len(name) > LONGEST_PRIZE_NAME or not has_only_plain_signs:
        shown = name[:LONGEST_PRIZE_NAME]
        raise Impossible(Cause.BAD_PRIZE_NAME, word=shown, most=LONGEST_PRIZE_NAME, signs=" ".join(SIGNS_IN_A_NAME))
    return FixedPrize(name=name)


def _write_prize(prize: Prize) -> str:
    if isinstance(prize, int):
        return f"{prize} %"
    if prize.name:
        return f"„{prize.name}“"
    return write_euros(prize.cents)


def write_prizes(prizes: tuple[Prize, ...]) -> str:
    if all(isinstance(prize, int) for prize in prizes):
        return PERCENTAGES.write(prizes)
    return ", ".join(map(_write_prize, prizes))


def _read_prize(written: re.Match[str]) -> Prize:
    if written["percent"]:
        return int(written["percent"])
    if written["name"]:
        return prize_in_kind(written["name"])
    return FixedPrize(cents=_SUM_OF_MONEY.read(written["sum"]))


def _read_prizes(typed: str) -> tuple[Prize, ...]:
    """Takes percentages, or what `write_prizes` wrote. Other spellings are the job of `prize_row.py`."""
    text = visible(typed)
    written = list(_WRITTEN_PRIZE.finditer(text))
    is_fully_matched = "".join(match.group() for match in written) == text
    if not text or not is_fully_matched:
        return tuple(PERCENTAGES.read(folded(text)))
    prizes = tuple(map(_read_prize, written))
    percent = sum(prize for prize in prizes if isinstance(prize, int))
    if percent > 100:
        raise Impossible(Cause.PRIZES_TOO_HIGH, percent=percent)
    return prizes


def _are_percentages(written: str) -> bool:
    return written.replace(" ", "").isdecimal()


def _in_a_sentence(written: str) -> str:
    return f"{as_figures(written)} Prozent vom Startgeld" if _are_percentages(written) else written


def _after_label(written: str) -> str:
    return f"{as_figures(written)} %" if _are_percentages(written) else written


PRIZES = ValueFormat(
    _read_prizes, write_prizes, keeps_spelling=True, in_a_sentence=_in_a_sentence, after_label=_after_label
)
