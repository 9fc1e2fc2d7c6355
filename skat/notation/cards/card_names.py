"""Cards in symbols, in words, and in German or English letters."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from skat.cards import HAND_SIZE, HAND_SIZE_WITH_SKAT, Card, Rank, Suit
from skat.errors import Answers, Cause, Impossible, Unreadable
from skat.notation.game.lexicon import BY_EAR, LEXICON
from skat.notation.spelling import folded, visible
from skat.notation.tokens import LONGEST_LINE

_FEWEST_CARDS = 3  # in a text that is taken for a hand


def _suits_by_spelling() -> dict[str, Suit]:
    meanings = {spelling: words[0] for spelling, words in LEXICON.items()} | BY_EAR
    suits = {spelling: Suit[word.name] for spelling, word in meanings.items() if word.name in Suit.__members__}
    # Among cards, "kar" is no short form of Karo.
    return {spelling: suit for spelling, suit in suits.items() if spelling != "kar"}


_SUITS = _suits_by_spelling()
_RANK_SPELLINGS = {
    Rank.BUBE: "b j u bube buben unter bauer junge wenzel",
    Rank.ASS: "a ass as daus sau",
    Rank.ZEHN: "10 t x z zehn zehner",
    Rank.KOENIG: "k koenig konig",
    Rank.DAME: "d q o dame ober",
    Rank.NEUN: "9 neun neuner",
    Rank.ACHT: "8 acht achter",
    Rank.SIEBEN: "7 sieben siebener",
}
_RANKS = {spelling: rank for rank, spellings in _RANK_SPELLINGS.items() for spelling in spellings.split()}
# Suits by their letter: Clubs, Spades, Hearts and Diamonds, or Eichel, Grün, Rot or Herz, and Schellen.
_ENGLISH_SUITS = {"c": Suit.KREUZ, "s": Suit.PIK, "h": Suit.HERZ, "d": Suit.KARO}
_GERMAN_SUITS = {"e": Suit.KREUZ, "g": Suit.PIK, "r": Suit.HERZ, "h": Suit.HERZ, "s": Suit.KARO}


_UNTER_AND_OBER = ("u", "o")


def _any_of(spellings: list[str]) -> str:
    """A regex for any of the spellings, which tries the longest first."""
    return "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))


_RANK = _any_of(list(_RANKS))
# Two letters such as "ka" are a suit only at the start, since "♥KA" is König and Ass.
_FULL_SUIT = _any_of([spelling for spelling in _SUITS if len(spelling) > 2 or not spelling.isalpha()])
_SHORT_SUIT = _any_of([spelling for spelling in _SUITS if len(spelling) <= 2])
_SUIT_OR_RANK = re.compile(rf"{_FULL_SUIT}|^(?:{_SHORT_SUIT})|{_RANK}")
# One letter for the suit, and then its ranks: "CJ" or "EU".
_LETTERED = re.compile(rf"(?P<suit>[cshdegr])(?P<ranks>(?:{_RANK})+)")
_SPITZEN = re.compile(r"\b(mit|ohne|[mo]\d)")


class _Chunk(NamedTuple):
    """A piece of the text between separators, such as "♥KA" or "Kreuz"."""

    text: str  # in folded spelling
    typed: str


class _Part(NamedTuple):
    """A suit or a rank, with the chunk that holds it."""

    spelling: str
    chunk: _Chunk


class _LetteredCard(NamedTuple):
    suit: str
    rank: str


def _chunks(text: str) -> list[_Chunk]:
    pieces = re.findall(r"[^\s,;.:/|+()\[\]„“\"-]+", visible(text))
    return [_Chunk(folded(piece), piece) for piece in pieces if folded(piece) != "und"]


def _suits_and_ranks(text: str) -> list[str]:
    """Splits "♥ka" into "♥", "k" and "a". The list is empty if the text holds anything else."""
    spellings = _SUIT_OR_RANK.findall(text)
    return spellings if "".join(spellings) == text else []


def _names_suit(chunk: _Chunk) -> bool:
    """Whether the chunk has a suit as a symbol or a word, and not just as a letter."""
    return any(spelling in _SUITS for spelling in _suits_and_ranks(chunk.text))


def _is_lettered(chunk: _Chunk) -> bool:
    return _LETTERED.fullmatch(chunk.text) is not None


def _lettered_cards(chunk: _Chunk) -> list[_LetteredCard]:
    match = _LETTERED.fullmatch(chunk.text)
    if not match:
        return []
    return [_LetteredCard(match["suit"], rank) for rank in re.findall(_RANK, match["ranks"])]


def looks_like_cards(text: str) -> bool:
    """Whether the text is meant as a hand. This is lenient, so that a hand with a slip in it is refused as a hand."""
    if len(text) > LONGEST_LINE or _SPITZEN.search(folded(text)):
        return False
    chunks = _chunks(text)
    spellings = chain.from_iterable(_suits_and_ranks(chunk.text) for chunk in chunks)
    ranks = [spelling for spelling in spellings if spelling in _RANKS]
    lettered = [chunk for chunk in chunks if _is_lettered(chunk)]
    return len(ranks) >= _FEWEST_CARDS or len(lettered) >= _FEWEST_CARDS


def _begins_with_card(chunk: _Chunk) -> bool:
    return bool(_suits_and_ranks(chunk.text) or _is_lettered(chunk) or re.match(_FULL_SUIT, chunk.text))


def _is_row_of_cards(text: str) -> bool:
    """Whether the text begins with a card and names suits. Before a further colon, it may hold nothing but cards."""
    chunks = _chunks(text)
    if not chunks or not _begins_with_card(chunks[0]):
        return False
    if not any(_names_suit(chunk) or _is_lettered(chunk) for chunk in chunks):
        return False
    before_colon, colon, _ = text.partition(":")
    if colon and not all(_suits_and_ranks(chunk.text) for chunk in _chunks(before_colon)):
        return False
    return looks_like_cards(text)


def split_off_cards(line: str) -> tuple[str, str]:
    """Returns the words before a colon and the cards after it, or the whole line and no cards."""
    for colon in re.finditer(":", line[:LONGEST_LINE]):
        after_colon = line[colon.end() :]
        if _is_row_of_cards(after_colon):
            return line[: colon.start()], after_colon
    return line, ""


def read_cards(text: str, answers: Answers, counts: tuple[int, ...] = (HAND_SIZE, HAND_SIZE_WITH_SKAT)) -> list[Card]:
    """Reads cards that must all differ. `counts` says how many there may be."""
    if len(text) > LONGEST_LINE:
        raise Unreadable(Cause.LINE_TOO_LONG, most=LONGEST_LINE)
    chunks = _chunks(text)
    lettered = [chunk for chunk in chunks if _is_lettered(chunk) and not _names_suit(chunk)]
    spelled_out = [chunk for chunk in chunks if _names_suit(chunk)]
    if len(lettered) > len(spelled_out):
        cards = list(_read_by_letters(chunks, answers))
    else:
        cards = list(_read_by_suits(chunks))
    for place, card in enumerate(cards):
        if card in cards[:place]:
            raise Impossible(Cause.DOUBLE_CARD, word=card)
    if len(cards) not in counts:
        raise Impossible(Cause.CARD_COUNT, count=len(cards))
    return cards


def _parts(chunk: _Chunk) -> list[_Part]:
    # Among "KrB" and "PiA", a bare "H" can only be Herz.
    spellings = _suits_and_ranks(chunk.text) or _suits_and_ranks(re.sub("^h", "♥", chunk.text))
    if not spellings:
        raise Impossible(Cause.NO_SUCH_CARD, word=chunk.typed)
    return [_Part(spelling, chunk) for spelling in spellings]


def _read_by_suits(chunks: list[_Chunk]) -> Iterator[Card]:
    """Reads cards whose suit holds for the ranks after it, or, as in "B♣ A♥", for those before it."""
    parts = [part for chunk in chunks for part in _parts(chunk)]
    if parts and parts[0].spelling in _RANKS and parts[-1].spelling in _SUITS:
        parts.reverse()
    suit = None
    for part in parts:
        if part.spelling in _SUITS:
            suit = _SUITS[part.spelling]
        elif suit is None:
            raise Impossible(Cause.NO_SUCH_CARD, word=part.chunk.typed)
        else:
            yield Card(suit, _RANKS[part.spelling])


def _read_by_letters(chunks: list[_Chunk], answers: Answers) -> Iterator[Card]:
    """Reads cards whose suit is one letter, in English ("CJ") or in German ("EU")."""
    all_lettered = [card for chunk in chunks for card in _lettered_cards(chunk)]
    is_german = _is_german(all_lettered, answers)
    suits = _GERMAN_SUITS if is_german else _ENGLISH_SUITS
    ranks = dict(_RANKS)
    # Beside Unter and Ober, "D" is the Daus.
    if is_german and any(card.rank in _UNTER_AND_OBER for card in all_lettered):
        ranks["d"] = Rank.ASS
    for chunk in chunks:
        lettered = _lettered_cards(chunk)
        if _names_suit(chunk):
            yield from _read_by_suits([chunk])
        elif lettered and lettered[0].suit in suits:
            yield from (Card(suits[card.suit], ranks[card.rank]) for card in lettered)
        else:
            raise Impossible(Cause.NO_SUCH_CARD, word=chunk.typed)


def _is_german(cards: list[_LetteredCard], answers: Answers) -> bool:
    """Whether the letters are German. S is Spades or Schellen, so it asks if the other letters do not tell."""
    german = [card for card in cards if card.suit in "egr" or card.rank in _UNTER_AND_OBER]
    english = [card for card in cards if card.suit in "cd" or card.rank in ("j", "q", "t")]
    if len(german) == len(english) and any(card.suit == "s" for card in cards):
        return answers.choose(Cause.SPADES_OR_SCHELLEN, ("Pik", "Schellen")) == "Schellen"
    return len(german) > len(english)
