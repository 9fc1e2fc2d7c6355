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
    """`hearer` is None when Vorhand is left alone without a number."""

    sayer: Seat
    hearer: Seat | None
    speaker: Seat
    call: AuctionCall
    bid: int


@dataclass
class Auction:
    sayer: Seat = Seat.MITTELHAND
    hearer: Seat | None = Seat.VORHAND
    to_speak: Seat | None = Seat.MITTELHAND
    bid: int = 0
    declarer: Seat | None = None
    calls: list[SpokenCall] = field(default_factory=list)

    def take(self, call: AuctionCall, rules: HouseRules) -> None:
        speaker = self.to_speak
        if speaker is None:
            raise Impossible(Cause.AUCTION_OVER, word=call)
        if self.hearer is None and call is HoldOrPass.HOLD:
            call = bids(rules)[0]
        self._check(speaker, call, rules)
        self.bid = call if isinstance(call, int) else self.bid
        self.calls.append(SpokenCall(self.sayer, self.hearer, speaker, call, self.bid))
        if self.hearer is None:
            self.to_speak, self.declarer = None, speaker if self.bid else None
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
        if self.sayer is Seat.MITTELHAND:
            self.sayer, self.hearer, self.to_speak = Seat.HINTERHAND, survivor, Seat.HINTERHAND
        elif self.bid:
            self.to_speak, self.declarer = None, survivor
        else:
            self.sayer, self.hearer, self.to_speak = survivor, None, survivor


def run_auction(calls: Iterable[AuctionCall], rules: HouseRules) -> Auction:
    auction = Auction()
    for call in calls:
        auction.take(call, rules)
    return auction
