"""Settling balances with as few payments as possible."""

import pytest

from skat.cash.settling import fewest_payments
from tests.skat.played_lists import ANNA, paid


@pytest.mark.parametrize(
    ("cents", "count"),
    [
        ([0, 0, 0], 0),
        ([-5, 5, 0], 1),
        ([-5, 3, 2], 2),
        ([-3, -2, 5], 2),
        ([-7, -4, -3, 6, 4, 4], 4),
        ([-9, -8, -5, -2, 10, 9, 5], 4),
        ([-6, -4, -2, 1, 2, 4, 5], 4),
        ([*range(-8, 0), *range(1, 9)], 8),
    ],
)
def test_the_fewest_payments(cents, count):
    payments = fewest_payments(dict(enumerate(cents, ANNA)))
    assert len(payments) == count
    assert all(cents[payment.player - ANNA] < 0 < cents[payment.payee - ANNA] for payment in payments)
    assert paid(payments) == {player: -amount for player, amount in enumerate(cents, ANNA) if amount}
