"""The parts of a penalty in points: "Kalle 50 falsch bedient" or "50 Punkte für Kalle"."""

from typing import NamedTuple

from skat.notation.cash.amounts import Amount
from skat.notation.cash.line import CashLine
from skat.notation.patterns import START, maybe
from skat.notation.people.names import MAY_NAME_ANOTHER
from skat.notation.phrases import Match, flag
from skat.notation.tokens import Kind, as_typed

_POINTS = "punkte|punkt|strafpunkte|minuspunkte|pkt|miese"
POINTS = flag(
    "the unit of a penalty",
    [START, _POINTS, maybe("abzug")],
    examples=["Punkte Abzug"],
)
_FOR = flag("what leads to the name", [START, "fuer|an"], examples=["für Anna"])
_GETS = flag(
    "what leads to the points",
    [START, "bekommt|kriegt|erhaelt"],
    examples=["kriegt"],
)


class PenaltyWords(NamedTuple):
    """A penalty's words, as typed.

    `between` is what stands between the name and the points, such as "und Clara". After the points, it is a second
    name right behind the first. It is in the reason too.
    """

    name: str
    reason: str
    between: str = ""


def says_points(line: CashLine, figure: Match[Amount]) -> bool:
    return CashLine(line.rest[figure.end :]).first(POINTS) is not None


def penalty_at(line: CashLine, points: Match[Amount]) -> PenaltyWords:
    """Splits the line around its points. The name stands before them or, if nothing does, right after them."""
    head = CashLine(line.rest[: points.start])
    tail = CashLine(line.rest[points.end :])
    tail.take(POINTS)
    head.take(_FOR)
    if not head.rest:
        tail.take(_FOR)
        second_name = [token for token in tail.rest[1:2] if token.senses & {Kind.NAME, MAY_NAME_ANOTHER}]
        reason = CashLine(tail.rest[1:]).reason
        return PenaltyWords(name=as_typed(tail.rest[:1]), reason=reason, between=as_typed(second_name))
    first, *after_first = head.rest
    if Kind.NAME not in first.senses:
        return PenaltyWords(name=head.reason, reason=tail.reason)
    between = CashLine(after_first)
    between.take(_GETS)
    reason = CashLine(between.rest + tail.rest).reason
    return PenaltyWords(name=first.typed, reason=reason, between=between.reason)
