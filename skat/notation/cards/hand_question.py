"""What /blatt is asked: "Herz: <12 Karten> Vorhand gedrückt ♣7 ♦8"."""

import re
from typing import NamedTuple

from skat.auction import Seat
from skat.cards import HAND_SIZE, HAND_SIZE_WITH_SKAT, Card, Trump
from skat.errors import Answers, Cause, Impossible, Unreadable
from skat.notation.cards.auction_calls import take_seat_and_bid
from skat.notation.cards.card_names import read_cards
from skat.notation.game.lexicon import LEXICON, TRUMP_WORDS
from skat.notation.spelling import folded

NULL = "Null"
NULL_OUVERT = "Null ouvert"
_NULL_GAMES = {"null": NULL, "null ouvert": NULL_OUVERT}
_DISCARD_SIZE = HAND_SIZE_WITH_SKAT - HAND_SIZE
_GAME = re.compile(
    r"\s*(?:(?P<before_colon>[^\W\d]+(?: [^\W\d]+)?)\s*:|(?P<plain>grand|null(?: ouvert| offen)?)\b)", re.IGNORECASE
)
_FILLER = re.compile(r"\b(?:ich (?:bin|sitze|habe?)|(?:und |dazu )?(?:im )?skat(?: liegen| lagen)?)\b:?", re.IGNORECASE)
_PLAYING = re.compile(r"\b(?:und )?(?:ich )?spiele? (null ouvert|[^\W\d]+)\b:?", re.IGNORECASE)
_DISCARD = re.compile(r"\b(?:ich )?(?:gedr(?:ü|ue)ckt|dr(?:ü|ue)cke?n?)\b:?", re.IGNORECASE)


class HandQuestion(NamedTuple):
    """A hand and what is said about it. `cards` includes the cards of `discard`."""

    cards: list[Card]
    seat: Seat | None = None
    bid: int | None = None
    game: Trump | str | None = None
    discard: tuple[Card, ...] = ()


def _game_named(name: str) -> Trump | str | None:
    name = folded(name).replace("offen", "ouvert").removesuffix(" hand")
    if name in _NULL_GAMES:
        return _NULL_GAMES[name]
    trumps = (Trump(word) for word in LEXICON.get(name, ()) if word in TRUMP_WORDS)
    return next(trumps, None)


def _take_game(text: str) -> tuple[Trump | str | None, str]:
    """Returns the game that the text begins with, if any, and the text after it."""
    match = _GAME.match(text)
    if not match:
        return None, text
    after_game = text[match.end() :]
    # "Kreuz: B A 10, Pik: 7 8" names suits, and no game.
    if match["before_colon"] and ":" in _DISCARD.sub("", after_game):
        return None, text
    game = _game_named(match["before_colon"] or match["plain"])
    if not game:
        return None, text
    return game, after_game


def _with_game_in_front(text: str) -> str:
    """Turns "<cards> ich spiele Herz" into "Herz: <cards>"."""
    playing = _PLAYING.search(text)
    if not playing:
        return text
    cards = text.replace(playing[0], " ", 1)
    return f"{playing[1]}: {cards}"


def _read_discard(text: str, answers: Answers) -> list[Card]:
    text = re.sub(r"(?i)\bund\b", " ", text)
    try:
        return read_cards(text, answers, counts=(_DISCARD_SIZE,))
    except Impossible as error:
        if error.cause is Cause.CARD_COUNT:
            raise Unreadable(Cause.DISCARD_COUNT) from None
        raise


def _with_discard(cards: list[Card], discard: list[Card]) -> list[Card]:
    """Returns all twelve cards. A discard comes on top of ten cards, or is a part of twelve."""
    if len(cards) == HAND_SIZE:
        for card in discard:
            if card in cards:
                raise Impossible(Cause.DOUBLE_CARD, word=card)
        return cards + discard
    for card in discard:
        if card not in cards:
            raise Impossible(Cause.NOT_HELD, word=card)
    return cards


def read_hand(text: str, answers: Answers) -> HandQuestion:
    text = _with_game_in_front(_FILLER.sub(" ", text))
    seat, bid, text = take_seat_and_bid(text)
    game, text = _take_game(text)
    held, *discarded = _DISCARD.split(text, maxsplit=1)
    cards = read_cards(held, answers)
    if not discarded:
        return HandQuestion(cards, seat, bid, game)
    discard = _read_discard(discarded[0], answers)
    return HandQuestion(_with_discard(cards, discard), seat, bid, game, tuple(discard))
