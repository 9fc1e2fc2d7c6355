"""Who sits where, and who deals."""

from collections.abc import Sized
from typing import NamedTuple

from skat.errors import Cause, Impossible
from skat.sheet.entries import PlayerId

SMALLEST_TABLE = 3
LARGEST_TABLE = 5
# Vorhand, Mittelhand and Hinterhand, counted clockwise from the dealer.
_PLAYING = {3: (1, 2, 0), 4: (1, 2, 3), 5: (1, 2, 4)}


def check_table_size(seats: Sized) -> None:
    if not SMALLEST_TABLE <= len(seats) <= LARGEST_TABLE:
        raise Impossible(Cause.TABLE_SIZE, count=len(seats))


def playing(seats: tuple[PlayerId, ...], dealer: PlayerId | None) -> tuple[PlayerId, ...]:
    """Vorhand, Mittelhand and Hinterhand; everyone if that cannot be known."""
    if dealer not in seats or len(seats) not in _PLAYING:
        return seats
    start = seats.index(dealer)
    return tuple(seats[(start + offset) % len(seats)] for offset in _PLAYING[len(seats)])


class Table(NamedTuple):
    """`anchor` dealt last, or, if `anchor_deals`, is to deal next."""

    seats: tuple[PlayerId, ...] = ()
    anchor: PlayerId | None = None
    anchor_deals: bool = True

    @property
    def dealer(self) -> PlayerId | None:
        if self.anchor not in self.seats:
            return self.seats[0] if self.seats else None
        return self.seats[(self.seats.index(self.anchor) + (not self.anchor_deals)) % len(self.seats)]

    def reseated(self, seats: tuple[PlayerId, ...]) -> "Table":
        if self.anchor in seats or self.anchor not in self.seats:
            return Table(seats, self.anchor, self.anchor_deals)
        # The anchor left, so whoever sat before him counts as the last dealer.
        place = self.seats.index(self.anchor)
        before = (self.seats[place - step] for step in range(1, len(self.seats)))
        return Table(seats, next((player for player in before if player in seats), None), False)
