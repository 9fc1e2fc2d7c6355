"""Cards in symbols, in words, and in German or English letters."""

import re
from collections.abc import Iterator

from skat.cards import HAND_SIZE, WITH_SKAT, Card, Rank, Suit
from skat.errors import Answers, Cause, Impossible, Unreadable
from skat.notation.game.lexicon import BY_EAR, LEXICON
from skat.notation.spelling import folded, visible
from skat.notation.tokens import LONGEST_LINE

_SUITS = {
    spelling: Suit[words[0].name]
    for spelling, words in (LEXICON | {spelling: (word,) for spelling, word in BY_EAR.items()}).items()
    if words[0].name in Suit.__members__ and spelling != "kar"
}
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
_ENGLISH = {"c": Suit.KREUZ, "s": Suit.PIK, "h": Suit.HERZ, "d": Suit.KARO}
_GERMAN = {"e": Suit.KREUZ, "g": Suit.PIK, "r": Suit.HERZ, "h": Suit.HERZ, "s": Suit.KARO}


def _any_of(spellings: list[str]) -> str:
    return "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))


_RANK = _any_of(list(_RANKS))
# Two letters such as "ka" are a suit only at the start, since "♥KA" is König and Ass.
_FULL_SUIT = _any_of([spelling for spelling in _SUITS if len(spelling) > 2 or not spelling.isalpha()])
_SHORT_SUIT = _any_of([spelling for spelling in _SUITS if len(spelling) <= 2])
_PART = re.compile(rf"{_FULL_SUIT}|^(?:{_SHORT_SUIT})|{_RANK}")
_LETTERED = re.compile(rf"([cshdegr])((?:{_RANK})+)")


def _chunks(text: str) -> list[tuple[str, str]]:
    """Each piece between separators, folded and as typed."""
    typed = re.findall(r"[^\s,;.:/|+()\[\]„“\"-]+", visible(text))
    return [(folded(chunk), chunk) for chunk in typed if folded(chunk) != "und"]


def looks_like_cards(text: str) -> bool:
    """Lenient, so that a hand with a slip in it is refused as a hand."""
    if len(text) > LONGEST_LINE:
        return False
    parts = [_parts(chunk) for chunk, _ in _chunks(text)]
    ranks = sum(part in _RANKS for each in parts if each for part in each)
    lettered = sum(bool(_LETTERED.fullmatch(chunk)) for chunk, _ in _chunks(text))
    has_spitzen = re.search(r"\b(mit|ohne|[mo]\d)", folded(text))
    return max(ranks, lettered) >= 3 and not has_spitzen


def split_off_cards(line: str) -> tuple[str, str]:
    """The words before a colon, and the cards after it."""
    for colon in re.finditer(":", line[:LONGEST_LINE]):
        rest = line[colon.end() :]
        first = next((chunk for chunk, _ in _chunks(rest)), "")
        starts_with_card = _parts(first) or _LETTERED.fullmatch(first) or re.match(_FULL_SUIT, first)
        before_colon, colon_follows, _ = rest.partition(":")
        only_cards = not colon_follows or all(_parts(chunk) for chunk, _ in _chunks(before_colon))
        names_suits = any(_names_suit(chunk) or _LETTERED.fullmatch(chunk) for chunk, _ in _chunks(rest))
        if starts_with_card and names_suits and only_cards and looks_like_cards(rest):
            return line[: colon.start()], rest
    return line, ""


def _parts(chunk: str) -> list[str] | None:
    parts = _PART.findall(chunk)
    return parts if parts and "".join(parts) == chunk else None


def read_cards(text: str, answers: Answers, counts: tuple[int, ...] = (HAND_SIZE, WITH_SKAT)) -> list[Card]:
    """Different cards, as many as one of `counts`."""
    if len(text) > LONGEST_LINE:
        raise Unreadable(Cause.LINE_TOO_LONG, most=LONGEST_LINE)
    chunks = _chunks(text)
    lettered = sum(bool(_LETTERED.fullmatch(chunk)) and not _names_suit(chunk) for chunk, _ in chunks)
    spelled = sum(_names_suit(chunk) for chunk, _ in chunks)
    cards = list(_by_letters(chunks, answers) if lettered > spelled else _by_suits(chunks))
    for place, card in enumerate(cards):
        if card in cards[:place]:
            raise Impossible(Cause.DOUBLE_CARD, word=card)
    if len(cards) not in counts:
        raise Impossible(Cause.CARD_COUNT, count=len(cards))
    return cards


def _names_suit(chunk: str) -> bool:
    return any(part in _SUITS for part in _parts(chunk) or ())


def _by_suits(chunks: list[tuple[str, str]]) -> Iterator[Card]:
    """A suit holds for the ranks after it, or, as in "B♣ A♥", for those before it."""
    parts = []
    for chunk, typed in chunks:
        # Among "KrB" and "PiA", a bare "H" can only be Herz.
        if not (found := _parts(chunk) or _parts(re.sub("^h", "♥", chunk))):
            raise Impossible(Cause.NO_SUCH_CARD, word=typed)
        parts += [(part, typed) for part in found]
    if parts and parts[0][0] in _RANKS and parts[-1][0] in _SUITS:
        parts.reverse()
    suit = None
    for part, typed in parts:
        if part in _SUITS:
            suit = _SUITS[part]
        elif suit is None:
            raise Impossible(Cause.NO_SUCH_CARD, word=typed)
        else:
            yield Card(suit, _RANKS[part])


def _by_letters(chunks: list[tuple[str, str]], answers: Answers) -> Iterator[Card]:
    matches = [(_LETTERED.fullmatch(chunk), chunk, typed) for chunk, typed in chunks]
    pairs = [(match[1], rank) for match, *_ in matches if match for rank in re.findall(_RANK, match[2])]
    german = _is_german(pairs, answers)
    suits = _GERMAN if german else _ENGLISH
    # Beside Unter and Ober, "D" is the Daus.
    ranks = _RANKS | ({"d": Rank.ASS} if german and any(rank in ("u", "o") for _, rank in pairs) else {})
    for match, chunk, typed in matches:
        if _names_suit(chunk):
            yield from _by_suits([(chunk, typed)])
        elif match and match[1] in suits:
            yield from (Card(suits[match[1]], ranks[rank]) for rank in re.findall(_RANK, match[2]))
        else:
            raise Impossible(Cause.NO_SUCH_CARD, word=typed)


def _is_german(pairs: list[tuple[str, str]], answers: Answers) -> bool:
    """The letter S is Spades or Schellen; the other letters tell which."""
    german = sum(suit in "egr" or rank in ("u", "o") for suit, rank in pairs)
    english = sum(suit in "cd" or rank in ("j", "q", "t") for suit, rank in pairs)
    if german == english and any(suit == "s" for suit, _ in pairs):
        return answers.choose(Cause.SPADES_OR_SCHELLEN, ("Pik", "Schellen")) == "Schellen"
    return german > english
