"""Tells a game or a correction from talk, for messages that carry no command."""

from skat.notation.game import facts as fact
from skat.notation.game.choices import Choices
from skat.notation.game.doubts import ScannedLine
from skat.notation.game.filler import COMMENTS, FILLER, SLIP_OF_THE_TONGUE
from skat.notation.game.phrasebooks import Purpose
from skat.notation.game.scanning import LineScanner
from skat.notation.game.slots import Slots, fill_slots
from skat.notation.lexicon import GAME_WORDS, TRUMP_WORDS, Word
from skat.notation.names import NOBODY, Roster
from skat.notation.patterns import END, any_of, either, in_order, many, maybe
from skat.notation.small_talk import LITTLE_WORDS
from skat.notation.text import folded
from skat.notation.tokens import LONGEST_LINE, Kind, tokenise
from skat.value import Step

# Also words of everyday talk, so they count as a game only in capitals.
_ALSO_TALK = ("no", "n", "go", "ei", "he", "ka", "g", "h", "e", "k", "r", "s", "p")
_PLAIN_RESULTS = ("gewonnen", "verloren", "gew", "verl", "verlorn")
_ASKS = ("was", "wie", "wieviel", "wer", "wann", "warum", "wieso", "welches", "welche")
_AROUND = many(any_of(Kind.SIGN, "bitte", *SLIP_OF_THE_TONGUE, "ups", "oh"))
_STRIKE = in_order(
    _AROUND, either("storno|stornieren|streichen|loeschen", in_order("streich|loesch", maybe("das"))), _AROUND, END
)
_MOST_WORDS_OF_A_DETAIL = 4


def _scanned(text: str, roster: Roster = NOBODY, purpose: Purpose = Purpose.BOOKING) -> ScannedLine:
    return LineScanner(text[:LONGEST_LINE], roster, {}, purpose).scan(Choices()).line


def _is_a_saying(text: str) -> bool:
    return [token.text for token in tokenise(text) if Kind.SIGN not in token.senses] in (
        ["null", "bock"],
        ["kein", "bock"],
    )


def is_strike(text: str) -> bool:
    return any(_STRIKE.ways(tokenise(text[:LONGEST_LINE]), 0))


def is_correction(text: str, roster: Roster) -> bool:
    """Whether a reply is nothing but a correction, such as "verloren" or "nee mit 3"."""
    line = _scanned(text, roster, Purpose.CORRECTION)
    slots = fill_slots(line.facts, Choices())
    if line.unread or len(text) > LONGEST_LINE or _is_a_saying(text) or _is_a_whole_game(slots):
        return False
    says_something = any(each not in (Word.CORRECTS, Word.COMMENT) for each in line.facts)
    if Word.CORRECTS in slots.flags or (slots.people and Step.SPIEL in slots.steps and not slots.says_result):
        return says_something
    # Without a "nee", slang for a result is a comment, and so is anything said of somebody by name.
    is_slang = any(
        not token.senses.isdisjoint((Word.WON, Word.LOST, Word.REACHED)) and token.text not in _PLAIN_RESULTS
        for token in line.tokens
    )
    if is_slang or slots.games or slots.players(fact.Role.DECLARER):
        return False
    is_marked = slots.call or Word.BOCK in slots.flags or Word.OVERBID in slots.flags or slots.denied
    return bool(slots.describes_a_game or slots.won is not None or is_marked)


def _is_a_whole_game(slots: Slots) -> bool:
    return bool(slots.games) and (slots.spitzen is not None or slots.games[0] not in TRUMP_WORDS)


def names_a_game(text: str) -> bool:
    """It takes a game with its Spitzen, or else little but Skat words. One strange word may be a name."""
    first_line = text.strip().partition("\n")[0]
    if not 0 < len(first_line) <= LONGEST_LINE:
        return False
    line = _scanned(first_line)
    if not any(each in GAME_WORDS for each in line.facts) or line.tokens[0].text in _ASKS:
        return False
    if any(isinstance(each, fact.Spitzen) for each in line.facts):
        return True
    words = [token for token in line.tokens if Kind.SIGN not in token.senses and token.typed]
    if not words or _is_a_saying(first_line) or "?" in first_line:
        return False
    if any(token.text in _ALSO_TALK and token.typed != token.text.upper() for token in words):
        return False
    says_more = sum(each not in (Word.COMMENT, fact.Person(fact.SENDER)) for each in line.facts) > 1
    has_small_talk = any(token.text in LITTLE_WORDS or token.text in FILLER | COMMENTS for token in words)
    if not line.unread:
        return says_more or not has_small_talk
    only_a_suit = not says_more and any(each in TRUMP_WORDS for each in line.facts)
    return len(line.unread) == 1 and not only_a_suit and (says_more or not has_small_talk)


def is_detail(text: str) -> bool:
    """A few Skat words or numbers and nothing else, such as "mit 2" or "68"."""
    line = _scanned(text)
    words = [token for token in line.tokens if Kind.SIGN not in token.senses]
    says_something = any(each is not Word.COMMENT for each in line.facts)
    return says_something and not line.unread and len(words) <= _MOST_WORDS_OF_A_DETAIL


def could_be_names(names: list[str]) -> bool:
    """Talk has little words, or mixes capitals with small letters."""
    little = any(folded(name) in LITTLE_WORDS for name in names)
    return not little and len({name[0].islower() for name in names}) == 1
