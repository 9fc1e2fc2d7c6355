"""Who sits where, and who deals."""

from collections.abc import Sized
from typing import NamedTuple

from skat.errors import Cause, Impossible
from skat.sheet.entries import PlayerId

SMALLEST_TABLE = 3
LARGEST_TABLE = 5
# For each size of table: how many seats clockwise from the dealer Vorhand, Mittelhand and Hinterhand sit.
_SEATS_FROM_DEALER = {3: (1, 2, 0), 4: (1, 2, 3), 5: (1, 2, 4)}


def check_table_size(seats: Sized) -> None:
    if not SMALLEST_TABLE <= len(seats) <= LARGEST_TABLE:
        raise Impossible(Cause.TABLE_SIZE, count=len(seats))


def playing(seats: tuple[PlayerId, ...], dealer: PlayerId | None) -> tuple[PlayerId, ...]:
    """Returns Vorhand, Mittelhand and Hinterhand, or everybody at the table if they cannot be known."""
    if dealer not in seats or len(seats) not in _SEATS_FROM_DEALER:
        return seats
    start = seats.index(dealer)
    return tuple(seats[(start + offset) % len(seats)] for offset in _SEATS_FROM_DEALER[len(seats)])


class Table(NamedTuple):
    """The seats in clockwise order, and the player from whom the next dealer follows.

    If `anchor_deals`, the `anchor` is to deal next. Otherwise he dealt last, and the deal passes to his neighbour.
    """

    seats: tuple[PlayerId, ...] = ()
    anchor: PlayerId | None = None
    anchor_deals: bool = True

    @property
    def dealer(self) -> PlayerId | None:
        if self.anchor not in self.seats:
            return self.seats[0] if self.seats else None
        if self.anchor_deals:
            return self.anchor
        next_seat = (self.seats.index(self.anchor) + 1) % len(self.seats)
        return self.seats[next_seat]

    def reseated(self, seats: tuple[PlayerId, ...]) -> "Table":
        """The table with these seats. The deal passes on as it would have, even if the anchor has left."""
        anchor_left = self.anchor in self.seats and self.anchor not in seats
        if not anchor_left:
            return Table(seats, self.anchor, self.anchor_deals)
        # Of those who stay, whoever sat closest before the anchor counts as the last dealer.
        place = self.seats.index(self.anchor)
        backwards = (self.seats[place - step] for step in range(1, len(self.seats)))
        last_dealer = next((player for player in backwards if player in seats), None)
        return Table(seats, anchor=last_dealer, anchor_deals=False)
