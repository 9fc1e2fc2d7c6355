"""The ways to write a day."""

from datetime import date

import pytest

from skat.notation.times.dates import read_day


@pytest.mark.parametrize(
    "text", ["18.12.", "18.12.25", "18.12.2025", "2025-12-18", "18/12/2025", "18. Dezember", "Do, 18. Dez. 2025"]
)
def test_dates(text):
    assert read_day(text, date(2026, 3, 1)) == date(2025, 12, 18)


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("heute", date(2026, 3, 1)),
        ("gestern", date(2026, 2, 28)),
        ("vorgestern", date(2026, 2, 27)),
        ("1.3.", date(2026, 3, 1)),
        ("2.3.", date(2025, 3, 2)),
        ("2.3.98", date(1998, 3, 2)),
    ],
)
def test_dates_count_back_from_today(text, day):
    assert read_day(text, date(2026, 3, 1)) == day
