"""The terms on which an evening opens. Every opening asks here, so this is where they can differ from the chat's."""

from dataclasses import dataclass

from handlers.core import Request
from skat.rules import HouseRules


@dataclass(frozen=True)
class Terms:
    rules: HouseRules
    counts_for_season: bool = True


async def opening_terms(request: Request) -> Terms:
    """Asked once for each evening that opens, in the transaction that opens it. `/turnier` tightens the rules after."""
    return Terms(request.rules)
