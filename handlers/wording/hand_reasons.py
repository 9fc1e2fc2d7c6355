"""The reasons behind the advice on a hand: what the cards hold, and what a discard achieves."""

from collections.abc import Collection
from typing import NamedTuple

from handlers.wording.text import counted, listed
from skat.advice.null import gaps
from skat.advice.recommendation import Plan
from skat.auction import Seat
from skat.cards import BUBEN, Card, Rank, Suit, Trump, trumps
from skat.games import NullGame

_AUGEN_WORTH_TELLING = 7
_TOP_CARDS_ONLY = ({Rank.ASS}, {Rank.ASS, Rank.ZEHN})

_SideSuits = dict[Suit, set[Rank]]


class _Effect(NamedTuple):
    """Something that a discard achieves. It is split so that "du" can go behind the verb."""

    verb: str
    complement: str


def _side_suits(cards: Collection[Card], trump: Trump) -> _SideSuits:
    """The ranks held in each suit that is not trump, without the Buben."""
    side_suits: _SideSuits = {suit: set() for suit in Suit if suit is not trump.suit}
    for card in cards:
        if card not in trumps(trump):
            side_suits[card.suit].add(card.rank)
    return side_suits


def _suit_name(suit: Suit) -> str:
    return Trump[suit.name]


def strengths(cards: Collection[Card], trump: Trump) -> str:
    """What the cards hold for that game: "6 Trümpfe, davon 2 Buben, daneben 1 Ass, Karo frei"."""
    side_suits = _side_suits(cards, trump)
    buben = _buben_words(cards)
    aces = _ace_words(side_suits)
    if trump is Trump.GRAND:
        parts = [buben, aces]
    else:
        trump_count = sum(card in trumps(trump) for card in cards)
        parts = [counted(trump_count, "Trumpf", "Trümpfe"), f"davon {buben}", f"daneben {aces}"]
    voids = [_suit_name(suit) for suit, ranks in side_suits.items() if not ranks]
    if voids:
        parts.append(f"{listed(voids)} frei")
    return ", ".join(parts)


def _buben_words(cards: Collection[Card]) -> str:
    count = sum(card in BUBEN for card in cards)
    return counted(count, "Bube", "Buben") if count else "kein Bube"


def _ace_words(side_suits: _SideSuits) -> str:
    suits_with_ace = [ranks for ranks in side_suits.values() if Rank.ASS in ranks]
    if not suits_with_ace:
        return "kein Ass"
    aces = counted(len(suits_with_ace), "Ass", "Asse")
    with_ten = sum(Rank.ZEHN in ranks for ranks in suits_with_ace)
    return f"{aces} ({with_ten}× mit Zehn)" if with_ten else aces


def seat_words(seat: Seat | None) -> str:
    return f"in {seat}" if seat else "für Mittelhand gerechnet"


def null_safety(cards: Collection[Card]) -> str:
    """Which suits are safe in a Null: "Null: Kreuz und Pik sicher, Lücken unter ♥9 und ♦8"."""
    lowest_gaps: dict[Suit, Card] = {}
    for card in gaps(cards):
        lowest_gaps.setdefault(card.suit, card)
    if not lowest_gaps:
        return "Null: Alle Farben sind sicher."
    safe_suits = listed(_suit_name(suit) for suit in Suit if suit not in lowest_gaps) or "keine Farbe"
    noun = "Lücken" if len(lowest_gaps) > 1 else "Lücke"
    return f"Null: {safe_suits} sicher, {noun} unter {listed(lowest_gaps.values())}."


def why_discard(twelve: list[Card], plan: Plan, seat: Seat | None) -> str:
    """What the plan's discard achieves, and what it leaves in the hand."""
    kept = [card for card in twelve if card not in plan.discard]
    if isinstance(plan.game, NullGame):
        return null_safety(kept)
    trump = plan.game.trump
    effects = _effects_on_augen(twelve, plan.discard) + _effects_on_suits(_side_suits(kept, trump), plan.discard)
    if not effects:
        effects = [_Effect("bist", "zwei Karten los, die kaum einen Stich machen")]
    first, *others = effects
    clauses = [f"{first.verb} du {first.complement}"]
    clauses += [f"{effect.verb} {effect.complement}" for effect in others]
    return f"So {listed(clauses)}. Dir bleiben {strengths(kept, trump)}, {seat_words(seat)}."


def _effects_on_augen(twelve: list[Card], discard: tuple[Card, ...]) -> list[_Effect]:
    tens_without_ace = [card for card in discard if card.rank is Rank.ZEHN and Card(card.suit, Rank.ASS) not in twelve]
    if tens_without_ace:
        return [_Effect("bringst", f"{listed(tens_without_ace)} in Sicherheit")]
    augen = sum(card.augen for card in discard)
    if augen >= _AUGEN_WORTH_TELLING:
        return [_Effect("hast", f"{augen} Augen sicher")]
    return []


def _effects_on_suits(kept: _SideSuits, discard: tuple[Card, ...]) -> list[_Effect]:
    discarded_suits = {card.suit for card in discard}
    shortened_suits = {suit: ranks for suit, ranks in kept.items() if suit in discarded_suits}
    voids = [_suit_name(suit) for suit, ranks in shortened_suits.items() if not ranks]
    only_top_cards = [_suit_name(suit) for suit, ranks in shortened_suits.items() if ranks in _TOP_CARDS_ONLY]
    effects = []
    if voids:
        effects.append(_Effect("kannst", f"{listed(voids)} stechen"))
    if only_top_cards:
        effects.append(_Effect("gibst", f"in {listed(only_top_cards)} keine Lusche mehr ab"))
    return effects
