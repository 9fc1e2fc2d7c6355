from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skat.draw import draw
from skat.errors import Impossible


def evening(size, series, seed):
    chance, tables = Random(seed), []
    for _ in range(series):
        tables += draw(range(1, size + 1), tables, chance)
    return tables


def repeats(tables):
    pairs = [pair for table in tables for pair in combinations(sorted(table), 2)]
    return len(pairs) - len(set(pairs))


def turns_at_three(tables):
    return Counter(player for table in tables if len(table) == 3 for player in table)


@pytest.mark.parametrize("size", [9, 16, 24, 100])
def test_nobody_meets_twice_in_three_series(size):
    assert {repeats(evening(size, 3, seed)) for seed in range(30)} == {0}


@pytest.mark.parametrize(("size", "least"), [(6, 2), (8, 4), (12, 3)])
def test_a_small_field_repeats_only_the_pairs_that_it_must(size, least):
    assert {repeats(evening(size, 2, seed)) for seed in range(3)} == {least}


def test_of_eleven_nobody_sits_at_the_table_of_three_twice():
    for seed in range(5):
        assert list(turns_at_three(evening(11, 3, seed)).values()) == [1] * 9


@settings(max_examples=15)
@given(st.lists(st.integers(6, 30), min_size=2, max_size=4), st.integers())
def test_whoever_comes_and_goes_all_are_seated_and_the_tables_of_three_go_round(sizes, seed):
    chance, earlier = Random(seed), []
    for size in sizes:
        players = chance.sample(range(1, 31), size)
        tables = draw(players, earlier, chance)
        assert sorted(player for table in tables for player in table) == sorted(players)
        assert Counter(map(len, tables)) == Counter({3: -size % 4, 4: (size - 3 * (-size % 4)) // 4})
        turns, at_three = turns_at_three(earlier), set(turns_at_three(tables))
        assert all(turns[one] <= turns[other] for one in at_three for other in set(players) - at_three)
        earlier += tables


def test_the_first_series_gives_everyone_every_seat_equally_often():
    seats = Counter(place for seed in range(1400) for place in enumerate(sum(evening(7, 1, seed), ())))
    assert len(seats) == 7 * 7
    assert all(150 < count < 250 for count in seats.values())


def test_a_turn_at_the_table_of_three_does_not_decide_who_deals():
    earlier = [(1, 2, 3)]
    dealers = Counter(table[0] for seed in range(400) for table in draw(range(1, 17), earlier, Random(seed)))
    assert all(65 < dealers[player] < 135 for player in range(1, 17))


@pytest.mark.parametrize("size", [5, 101])
def test_a_field_has_six_to_a_hundred_players(size):
    with pytest.raises(Impossible, match="FIELD_SIZE"):
        evening(size, 1, seed=0)
