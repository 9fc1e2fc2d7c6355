"""What /blatt is asked: "Herz: <12 Karten> Vorhand gedrückt ♣7 ♦8"."""

import re
from typing import NamedTuple

from skat.auction import Seat
from skat.cards import HAND_SIZE, WITH_SKAT, Card, Trump
from skat.errors import Answers, Cause, Impossible, Unreadable
from skat.notation.cards.auction_calls import take_seat_and_bid
from skat.notation.cards.card_names import read_cards
from skat.notation.game.lexicon import LEXICON, TRUMP_WORDS
from skat.notation.spelling import folded

NULL, NULL_OUVERT = "Null", "Null ouvert"
_GAME = re.compile(
    r"\s*(?:(?P<before>[^\W\d]+(?: [^\W\d]+)?)\s*:|(?P<plain>grand|null(?: ouvert| offen)?)\b)", re.IGNORECASE
)
_FILLER = re.compile(r"\b(?:ich (?:bin|sitze|habe?)|(?:und |dazu )?(?:im )?skat(?: liegen| lagen)?)\b:?", re.IGNORECASE)
_PLAYING = re.compile(r"\b(?:und )?(?:ich )?spiele? (null ouvert|[^\W\d]+)\b:?", re.IGNORECASE)
_DISCARD = re.compile(r"\b(?:ich )?(?:gedr(?:ü|ue)ckt|dr(?:ü|ue)cke?n?)\b:?", re.IGNORECASE)


class HandQuestion(NamedTuple):
    """`cards` include a `discard`."""

    cards: list[Card]
    seat: Seat | None = None
    bid: int | None = None
    game: Trump | str | None = None
    discard: tuple[Card, ...] = ()


def _take_game(text: str) -> tuple[Trump | str | None, str]:
    found = _GAME.match(text)
    # "Kreuz: B A 10, Pik: 7 8" names suits, and no game.
    if not found or (found["before"] and ":" in _DISCARD.sub("", text[found.end() :])):
        return None, text
    word = folded(found["before"] or found["plain"]).replace("offen", "ouvert").removesuffix(" hand")
    trumps = (Trump(each) for each in LEXICON.get(word, ()) if each in TRUMP_WORDS)
    game = {"null": NULL, "null ouvert": NULL_OUVERT}.get(word) or next(trumps, None)
    return (game, text[found.end() :]) if game else (None, text)


def read_hand(text: str, answers: Answers) -> HandQuestion:
    text = _FILLER.sub(" ", text)
    if playing := _PLAYING.search(text):
        text = f"{playing[1]}: {text.replace(playing[0], ' ', 1)}"
    seat, bid, text = take_seat_and_bid(text)
    game, text = _take_game(text)
    held, *put_away = _DISCARD.split(text, maxsplit=1)
    cards = read_cards(held, answers)
    if not put_away:
        return HandQuestion(cards, seat, bid, game)
    typed = re.sub(r"(?i)\bund\b", " ", put_away[0])
    try:
        discard = read_cards(typed, answers, counts=(2,))
    except Impossible as error:
        raise Unreadable(Cause.DISCARD_COUNT) if error.cause is Cause.CARD_COUNT else error from None
    twelve = list(dict.fromkeys([*cards, *discard]))
    if len(twelve) != WITH_SKAT:
        odd = next(card for card in discard if (card in cards) == (len(cards) == HAND_SIZE))
        raise Impossible(Cause.DOUBLE_CARD if odd in cards else Cause.NOT_HELD, word=odd)
    return HandQuestion(twelve, seat, bid, game, tuple(discard))
