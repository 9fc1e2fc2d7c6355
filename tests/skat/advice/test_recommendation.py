from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skat.advice.limits import limits
from skat.advice.null import gaps
from skat.advice.recommendation import Band, advise_bid, advise_game, games_with_skat, plans_for
from skat.auction import Seat
from skat.cards import DECK, Trump
from skat.errors import NO_ANSWERS
from skat.notation.cards.card_names import read_cards
from skat.notation.game.writing import game_name
from skat.rules import DEFAULT_RULES
from skat.value import game_value
from tests.skat.strategies import BIDS


def cards(text):
    return read_cards(text, NO_ANSWERS)


@pytest.mark.parametrize(("bube", "spitzen", "spoiling"), [("♣", 1, 0), ("♠", -1, 0), ("♥", -2, 40), ("♦", -3, 60)])
def test_the_risk_is_counted_over_all_skats(bube, spitzen, spoiling):
    grand = limits(cards(f"{bube}B ♣A10K9 ♠A7 ♥987"), DEFAULT_RULES)[-1]
    assert (grand.spitzen, grand.risk) == (spitzen, Fraction(spoiling, 231))


def test_null_gaps():
    assert list(map(str, gaps(cards("♣79B ♠78D ♥8 ♦7910")))) == ["♠D", "♥8"]


@pytest.mark.parametrize(
    ("hand", "trump", "band", "bid"),
    [
        ("♣B ♠B ♥B ♣A10K ♠A10 ♥A7", Trump.GRAND, Band.STRONG, 96),
        ("♣B ♥10KD987 ♠A10 ♦7", Trump.HERZ, Band.STRONG, 20),
        ("♣KD9 ♠K8 ♥AD ♦KD9", None, Band.WEAK, None),
    ],
)
def test_bid_advice(hand, trump, band, bid):
    advice = advise_bid(cards(hand), Seat.HINTERHAND, DEFAULT_RULES)
    assert (advice.band, advice.trump) == (band, trump or advice.trump)
    assert advice.bid_for is None if bid is None else game_value(advice.bid_for, DEFAULT_RULES) >= bid


@pytest.mark.parametrize(
    ("hand", "seat", "good", "bad"),
    [
        ("♣B ♠B ♥B ♣10 ♣9 ♠A ♠K ♠D ♠7 ♥7 ♦A ♦D", Seat.HINTERHAND, "♦D ♥7", "♠K ♠D"),
        ("♣B ♠B ♥B ♣9 ♣7 ♠A ♠10 ♥10 ♥8 ♦10 ♦K ♦7", Seat.MITTELHAND, "♣9 ♣7", "♦10 ♦K"),
    ],
)
def test_a_good_discard_for_a_grand_beats_a_bad_one(hand, seat, good, bad):
    plans = plans_for(cards(hand), games_with_skat(cards(hand))[4], seat)
    chances = {frozenset(map(str, plan.discard)): plan.chance for plan in plans}
    assert chances[frozenset(good.split())] > chances[frozenset(bad.split())] + 0.1


def test_two_buben_and_one_ass_are_no_grand():
    assert advise_bid(cards("♣B ♥B ♣7 ♠8 ♥D8 ♦AK87"), Seat.MITTELHAND, DEFAULT_RULES).trump is Trump.KARO


@pytest.mark.parametrize(
    ("hand", "game", "discard"),
    [
        ("♦B ♥B ♠A10D97 ♣A7 ♥10 ♦K ♣9", "Pik ohne 2", {"♥10", "♦K"}),
        ("♣789 ♠79B ♥78 ♦78 ♥A ♦K", "Null ouvert", {"♥A", "♦K"}),
    ],
)
def test_game_and_discard(hand, game, discard):
    advice = advise_game(cards(hand), Seat.HINTERHAND, 18, DEFAULT_RULES)
    assert (game_name(advice.game), set(map(str, advice.discard))) == (game, discard)


def test_the_long_suit_of_a_grand_is_kept():
    advice = advise_game(cards("♣B ♠B ♥A10K97 ♠A8 ♦710 ♣7"), Seat.MITTELHAND, 48, DEFAULT_RULES)
    assert len(advice.discard) == 2
    assert not [card for card in advice.discard if str(card).startswith("♥")]


@settings(max_examples=60)
@given(st.permutations(DECK), st.sampled_from(BIDS[:20]), st.sampled_from(Seat))
def test_the_advised_game_never_lies_below_the_bid(deck, bid, seat):
    advice = advise_game(deck[:12], seat, bid, DEFAULT_RULES)
    assert advice or bid > 48
    if advice:
        assert game_value(advice.game, DEFAULT_RULES) >= bid
        assert len(set(advice.discard) & set(deck[:12])) == 2
