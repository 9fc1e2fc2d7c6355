import pytest

from skat.auction import Seat, run_auction
from skat.bidding import check_bid, next_bid, other_games, rescues
from skat.errors import Impossible
from skat.notation.cards.auction_calls import read_calls, take_seat_and_bid
from skat.notation.game.reader import GameReader
from skat.rules import HouseRules
from skat.value import multiplier_for

PLAIN = HouseRules()


def game(line):
    return GameReader().read(line).game


def test_the_next_bid():
    assert [next_bid(bid, PLAIN) for bid in (0, 18, 24, 90, 240, 264)] == [18, 20, 27, 96, 264, None]


@pytest.mark.parametrize(("number", "neighbours"), [(17, [18]), (25, [24, 27]), (265, [264])])
def test_a_number_that_is_no_bid_is_refused_with_its_neighbours(number, neighbours):
    with pytest.raises(Impossible) as refused:
        check_bid(number, PLAIN)
    assert refused.value.details["neighbours"] == neighbours


def test_no_game_counts_its_base_value_less_than_twice():
    assert [multiplier_for(bid, 24) for bid in (18, 48, 50)] == [2, 2, 3]


@pytest.mark.parametrize(
    ("line", "bid", "ways"),
    [
        ("Herz mit 1", 30, ["Herz mit 1 Schneider", "Herz mit 1 Hand"]),
        ("Herz mit 1", 40, ["Herz mit 1 Schwarz", "Herz mit 1 Hand Schneider"]),
        ("Herz mit 1", 50, ["Herz mit 1 Hand Schwarz", "Herz mit 1 Schneider angesagt Schneider"]),
        ("Herz mit 1", 80, ["Herz mit 1 ouvert Schwarz"]),
        ("Herz mit 1", 81, []),
        ("Herz mit 1 Hand", 33, ["Herz mit 1 Hand Schneider"]),
        ("Herz mit 1 Schwarz", 50, ["Herz mit 1 Hand Schwarz"]),
        ("Herz mit 1 Schwarz verloren", 30, ["Herz mit 1 Schneider", "Herz mit 1 Hand"]),
        ("Herz ohne 1", 40, ["Herz ohne 1 Hand Schneider"]),
        ("Herz ohne 1", 50, ["Herz ohne 1 Schneider angesagt Schneider"]),
        ("Herz ohne 1", 54, []),
        ("Herz ohne 1 Schwarz", 50, ["Herz ohne 1 Hand Schwarz"]),
    ],
)
def test_the_smallest_changes_that_reach_a_bid(line, bid, ways):
    assert rescues(game(line), bid, PLAIN) == [game(way) for way in ways]


@pytest.mark.parametrize(
    ("line", "bid", "others"),
    [
        ("Herz mit 1", 24, ["Kreuz mit 1", "Grand mit 1"]),
        ("Kreuz ohne 2 Schneider angesagt", 48, ["Grand ohne 2 Hand"]),
        ("Karo mit 5", 60, ["Kreuz mit 4", "Grand mit 4"]),
        ("Karo ohne 6", 66, ["Grand ohne 4"]),
    ],
)
def test_other_games_that_reach_a_bid(line, bid, others):
    assert other_games(game(line), bid, PLAIN) == [game(other) for other in others]


def test_vorhand_alone_plays_for_eighteen_by_saying_yes():
    auction = run_auction(read_calls("weg weg ja"), PLAIN)
    assert (auction.declarer, auction.bid) == (Seat.VORHAND, 18)


def test_the_hearer_names_no_number():
    with pytest.raises(Impossible, match="HEARER_NAMES_NUMBER"):
        run_auction(read_calls("18 20"), PLAIN)


def test_bids_as_they_are_called_at_the_table():
    assert read_calls("zwo zwei null drei vier") == [22, 22, 23, 23, 24]


@pytest.mark.parametrize(
    ("text", "seat", "bid", "cards"),
    [
        ("Mittelhand ♣B ♥A 10 gereizt 24", Seat.MITTELHAND, 24, "♣B ♥A 10"),
        ("27 ♣B ♥A hh", Seat.HINTERHAND, 27, "♣B ♥A"),
        ("♣B ♥A 30", None, 30, "♣B ♥A"),
        ("♣B ♥A 98", None, None, "♣B ♥A 98"),
        ("99 ♣B ♥A", None, 99, "♣B ♥A"),
    ],
)
def test_a_seat_and_a_bid_beside_the_cards(text, seat, bid, cards):
    found = take_seat_and_bid(text)
    assert (*found[:2], found[2].split()) == (seat, bid, cards.split())
