"""The auction, call by call."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from skat.bidding import bids, check_bid
from skat.errors import Cause, Impossible
from skat.rules import HouseRules


class Seat(StrEnum):
    VORHAND = "Vorhand"
    MITTELHAND = "Mittelhand"
    HINTERHAND = "Hinterhand"


class HoldOrPass(StrEnum):
    HOLD = "ja"
    PASS = "weg"


AuctionCall = int | HoldOrPass


class SpokenCall(NamedTuple):
    """One call of the auction, with the highest `bid` after it.

    The sayer names numbers, and the hearer holds them or passes. There is no hearer when both others have passed
    without a number, and Vorhand decides alone.
    """

    sayer: Seat
    hearer: Seat | None
    speaker: Seat
    call: AuctionCall
    bid: int


@dataclass
class Auction:
    """The state of an auction. Once it is over, nobody is `to_speak`; if all passed, there is no `declarer` either."""

    sayer: Seat = Seat.MITTELHAND
    hearer: Seat | None = Seat.VORHAND
    to_speak: Seat | None = Seat.MITTELHAND
    bid: int = 0
    declarer: Seat | None = None
    calls: list[SpokenCall] = field(default_factory=list)

    def take(self, call: AuctionCall, rules: HouseRules) -> None:
        """Applies the call of the player who is to speak. Raises `Impossible` if he cannot make it."""
        speaker = self.to_speak
        if speaker is None:
            raise Impossible(Cause.AUCTION_OVER, word=call)
        if self.hearer is None and call is HoldOrPass.HOLD:
            call = bids(rules)[0]  # when Vorhand is left alone, "ja" means the lowest bid
        self._check(speaker, call, rules)
        if isinstance(call, int):
            self.bid = call
        self.calls.append(SpokenCall(self.sayer, self.hearer, speaker, call, self.bid))
        if self.hearer is None:
            self._end(declarer=speaker if self.bid else None)
            return
        other = self.hearer if speaker is self.sayer else self.sayer
        if call is HoldOrPass.PASS:
            self._go_on_with(other)
        else:
            self.to_speak = other

    def _check(self, speaker: Seat, call: AuctionCall, rules: HouseRules) -> None:
        if isinstance(call, int):
            check_bid(call, rules)
            if call <= self.bid:
                raise Impossible(Cause.BID_NOT_HIGHER, number=call, bid=self.bid)
            if speaker is not self.sayer:
                raise Impossible(Cause.HEARER_NAMES_NUMBER, number=call, seat=speaker, bid=self.bid)
        elif call is HoldOrPass.HOLD and speaker is self.sayer:
            raise Impossible(Cause.NOTHING_TO_HOLD, seat=speaker)

    def _go_on_with(self, survivor: Seat) -> None:
        """Continues after a pass, with the one of the pair who is still in."""
        if self.sayer is Seat.MITTELHAND:
            self._begin_turn(sayer=Seat.HINTERHAND, hearer=survivor)
        elif self.bid:
            self._end(declarer=survivor)
        else:
            self._begin_turn(sayer=survivor, hearer=None)

    def _begin_turn(self, sayer: Seat, hearer: Seat | None) -> None:
        self.sayer = sayer
        self.hearer = hearer
        self.to_speak = sayer

    def _end(self, declarer: Seat | None) -> None:
        self.to_speak = None
        self.declarer = declarer


def run_auction(calls: Iterable[AuctionCall], rules: HouseRules) -> Auction:
    auction = Auction()
    for call in calls:
        auction.take(call, rules)
    return auction
