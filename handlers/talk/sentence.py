"""A plain sentence with the facts around it, from which its details are read."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from handlers.core import Request
from handlers.lists.finding import own_open_list
from handlers.lists.message_entries import entries_replied_to, replied_origin
from skat.notation.people.names import Roster
from skat.notation.tokens import Kind, Token
from skat.sheet.entries import Deal, PlayerId

_CASH_ENTRY = "Eintrag im Kassenbuch"


class Value(NamedTuple):
    """A detail as the command takes it, and as a button shows it."""

    arg: str
    label: str


def as_values(*details: object) -> list[Value]:
    """Makes values that a button shows just as the command takes them. None, 0 and "" are left out."""
    return [Value(str(detail), str(detail)) for detail in details if detail]


@dataclass(frozen=True)
class Sentence:
    """The text is the request's arguments. `seats` and `deals` are those of the sender's list, or of the latest."""

    request: Request
    seats: tuple[PlayerId, ...]
    deals: Sequence[Deal]
    last_number: int | None  # the game replied to, or else the latest; None for a reply to a game of another list
    replied_entry: str | None  # what the message replied to has booked, such as "Spiel 7"

    @classmethod
    async def of(cls, request: Request) -> "Sentence":
        stored = await own_open_list(request) or await request.store.lists.latest()
        seats = stored.sheet.table.seats if stored and not stored.closed else ()
        deals = [line.deal for line in stored.sheet.lines] if stored else []

        if replied := await entries_replied_to(request, (Deal,)):
            replied_list, records = replied
            if not records[-1].struck:
                number = replied_list.line_of(records[-1]).number
                last_number = number if replied_list is stored else None
                return cls(request, seats, deals, last_number, replied_entry=f"Spiel {number}")

        origin = await replied_origin(request)
        if origin is not None and await request.store.cash.made_by(origin):
            return cls(request, seats, deals, last_number=len(deals), replied_entry=_CASH_ENTRY)
        return cls(request, seats, deals, last_number=len(deals), replied_entry=None)

    @property
    def replies_to_cash(self) -> bool:
        return self.replied_entry == _CASH_ENTRY

    @property
    def roster(self) -> Roster:
        return self.request.roster(self.seats)

    @cached_property
    def tokens(self) -> list[Token]:
        """The sentence's tokens with the players' names marked, also in a genitive such as "Claras"."""
        players_by_name = self.roster.by_key
        tokens = []
        for token in self.request.cursor(seated=self.seats).tokens:
            owner = players_by_name.get(token.text.removesuffix("s"))
            if owner and Kind.WORD in token.senses:
                tokens.append(replace(token, senses=frozenset({Kind.NAME}), value=owner))
            else:
                tokens.append(token)
        return tokens

    @property
    def name_tokens(self) -> list[Token]:
        return [token for token in self.tokens if Kind.NAME in token.senses]
