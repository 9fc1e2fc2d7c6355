"""The parts of a penalty in points: "Kalle 50 falsch bedient" or "50 Punkte für Kalle"."""

from typing import NamedTuple

from skat.notation.cash.amounts import Amount
from skat.notation.cash.line import CashLine
from skat.notation.patterns import START, maybe
from skat.notation.phrases import Match, Phrase
from skat.notation.tokens import Kind, as_typed

_POINTS = "punkte|punkt|strafpunkte|minuspunkte|pkt|miese"
POINTS = Phrase("the unit of a penalty", [START, _POINTS, maybe("abzug")], lambda: True, {"Punkte Abzug": "True"})
_FOR = Phrase("what leads to the name", [START, "fuer|an"], lambda: True, {"für Anna": "True"})
_GETS = Phrase("what leads to the points", [START, "bekommt|kriegt|erhaelt"], lambda: True, {"kriegt": "True"})


class PenaltyWords(NamedTuple):
    """`between` is what stands between the name and the points, such as "und Clara". It is in the reason too."""

    name: str
    reason: str
    between: str = ""


def says_points(line: CashLine, figure: Match[Amount]) -> bool:
    return CashLine(line.rest[figure.end :]).first(POINTS) is not None


def penalty_at(line: CashLine, points: Match[Amount]) -> PenaltyWords:
    """The name stands before the points or, if nothing does, right after them. All is as typed."""
    head = CashLine(line.rest[: points.start])
    tail = CashLine(line.rest[points.end :])
    tail.take(POINTS)
    head.take(_FOR)
    if not head.rest:
        tail.take(_FOR)
        return PenaltyWords(as_typed(tail.rest[:1]), CashLine(tail.rest[1:]).reason)
    if Kind.NAME not in head.rest[0].senses:
        return PenaltyWords(head.reason, tail.reason)
    between = CashLine(head.rest[1:])
    between.take(_GETS)
    return PenaltyWords(head.rest[0].typed, CashLine(between.rest + tail.rest).reason, between.reason)
