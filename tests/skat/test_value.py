from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skat.auction import Seat, run_auction
from skat.bidding import bids, rescues
from skat.cards import Trump
from skat.errors import Cause, Impossible
from skat.games import Call, Level, Margin
from skat.notation.cards.auction_calls import read_calls
from skat.notation.game.reader import GameReader
from skat.rules import DEFAULT_RULES, HouseRules
from skat.value import base_value, game_value, score
from tests.skat.strategies import BIDS, trump_games


def points(line, rules=DEFAULT_RULES):
    return score(GameReader(rules).read(line).game, rules).points


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Karo ohne 1", 18),
        ("Kreuz mit 11 ouvert", 216),
        ("Grand mit 4 ouvert", 264),
        ("Null", 23),
        ("Null Hand", 35),
        ("Null ouvert", 46),
        ("Null ouvert Hand verloren", -118),
        ("Herz mit 1, 61 Augen", 20),
        ("Herz mit 1, 60 Augen", -40),
        ("Herz mit 1, 89 Augen", 20),
        ("Herz mit 1, 90 Augen", 30),
        ("Herz mit 1, 31 Augen", -40),
        ("Herz mit 1, 30 Augen", -60),
        ("Herz mit 1, 120 Augen, nicht Schwarz", 30),
        ("Herz mit 1, 120 Augen, Schwarz", 40),
        ("Herz ohne 1, 14 Augen, Schwarz", -80),
        ("Herz ohne 1, 0 Augen, nicht Schwarz", -60),
        ("Herz mit 1 Hand verloren", -60),
        ("Herz mit 1 Schneider angesagt, 89 Augen", -100),
        ("Herz mit 1 Schneider angesagt, 12 Augen", -100),
        ("Herz mit 1 Schneider angesagt, Schwarz verloren", -100),
        ("Herz mit 1 Schneider angesagt, Schwarz gespielt", 60),
        ("Herz mit 1 Schwarz angesagt, 120 Augen, verloren", -140),
        ("Herz mit 1 Schwarz angesagt, 120 Augen, gewonnen", 70),
        ("Herz mit 1 gereizt 22, 88 Augen", -60),
        ("Herz mit 1 gereizt 22, 88 Augen, verloren", -60),
        ("Herz mit 1 gereizt 30, 90 Augen", 30),
        ("Herz mit 1 gereizt 33, 90 Augen", -80),
        ("Herz mit 4 gereizt 18 verloren", -100),
        ("Herz mit 1 gereizt 22 Kontra Bock, 70 Augen", -240),
        ("Null gereizt 24, Kreuz ohne 3", -96),
        ("Null Hand gereizt 36, Karo mit 1", -72),
        ("Pik mit 1 Re", 88),
        ("Pik mit 1 Hirsch verloren", -704),
        ("Ramsch 70 Jungfrau 2x geschoben Bock", -1120),
        ("Durchmarsch geschoben", 240),
        ("Ramsch 40 40 40", 0),
    ],
)
def test_points(line, expected):
    assert points(line) == expected


@pytest.mark.parametrize(
    ("rules", "line", "expected"),
    [
        (HouseRules(ramsch_cap=200), "Ramsch 70 Jungfrau Bock", -200),
        (HouseRules(ramsch_cap=200, durchmarsch=150), "Durchmarsch Bock", 300),
        (HouseRules(revolution=True), "Revolution verloren", -184),
        (HouseRules(grand_base=20), "Grand mit 2", 60),
        (HouseRules(hand_loss_single=True), "Pik mit 1 Hand verloren", -33),
        (HouseRules(hand_loss_single=True), "Pik mit 1 verloren", -44),
    ],
)
def test_house_rules(rules, line, expected):
    assert points(line, rules) == expected


def test_the_bids():
    assert len(BIDS) == 63
    assert BIDS[:12] == (18, 20, 22, 23, 24, 27, 30, 33, 35, 36, 40, 44)
    assert BIDS[-5:] == (198, 204, 216, 240, 264)
    assert 92 in bids(HouseRules(revolution=True))


@given(trump_games())
def test_every_value_is_a_bid_and_every_loss_covers_the_bid(game):
    scored = score(replace(game, call=Call.NONE, bock=False), DEFAULT_RULES)
    base = base_value(game.trump, DEFAULT_RULES)
    assert scored.value in BIDS
    assert scored.won == (game.made and scored.value >= (game.bid or 0))
    assert scored.points == (scored.value if scored.won else -2 * scored.amount)
    assert scored.amount % base == 0
    assert scored.amount - base < max(scored.value, game.bid or 0) <= scored.amount


@given(trump_games(), st.sampled_from(BIDS))
def test_a_rescue_reaches_the_bid_and_asks_no_schwarz_of_an_ohne(game, bid):
    for rescue in rescues(game, bid, DEFAULT_RULES):
        assert game_value(rescue, DEFAULT_RULES) >= bid
        if game.spitzen < 0 and game.margin < Margin.SCHWARZ:
            assert rescue.margin < Margin.SCHWARZ
            assert rescue.level < Level.SCHWARZ_ANGESAGT


def test_grand_has_four_spitzen_and_a_suit_eleven():
    assert [trump.most_spitzen for trump in Trump] == [11, 11, 11, 11, 4]


@pytest.mark.parametrize(
    ("calls", "declarer", "bid"),
    [
        ("18 ja 20 weg weg", Seat.MITTELHAND, 20),
        ("18 ja weg weg", Seat.VORHAND, 18),
        ("weg 24 ja 27 passe", Seat.HINTERHAND, 27),
        ("weg weg 18", Seat.VORHAND, 18),
        ("weg weg weg", None, 0),
        ("achtzehn, ja, zwanzig, ja, zwo, ja, null, nein, passe", Seat.MITTELHAND, 23),
    ],
)
def test_auctions(calls, declarer, bid):
    auction = run_auction(read_calls(calls), DEFAULT_RULES)
    assert (auction.declarer, auction.bid, auction.to_speak) == (declarer, bid, None)


@pytest.mark.parametrize(
    ("calls", "cause"),
    [
        ("20 weg 20", Cause.BID_NOT_HIGHER),
        ("ja 18", Cause.NOTHING_TO_HOLD),
        ("18 ja 21", Cause.NO_SUCH_BID),
        ("18 weg weg 20", Cause.AUCTION_OVER),
    ],
)
def test_impossible_auctions(calls, cause):
    with pytest.raises(Impossible) as refused:
        run_auction(read_calls(calls), DEFAULT_RULES)
    assert refused.value.cause is cause
