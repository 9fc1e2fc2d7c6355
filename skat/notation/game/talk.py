"""Tells a game or a correction from talk, for messages that carry no command."""

from skat.notation.game import facts as fact
from skat.notation.game.choices import Choices
from skat.notation.game.doubts import ScannedLine
from skat.notation.game.excerpts import GAME_NUMBER
from skat.notation.game.filler import COMMENTS, FILLER, SLIP_OF_THE_TONGUE
from skat.notation.game.lexicon import GAME_WORDS, TRUMP_WORDS, Word
from skat.notation.game.phrasebooks import Purpose
from skat.notation.game.scanning import LineScanner
from skat.notation.game.slots import Slots, fill_slots
from skat.notation.patterns import END, any_of, either, in_order, many, maybe
from skat.notation.people.names import NOBODY, Roster
from skat.notation.small_talk import LITTLE_WORDS
from skat.notation.spelling import folded
from skat.notation.tokens import LONGEST_LINE, Kind, Token, tokenise
from skat.value import Step

# Also words of everyday talk, so they count as a game only in capitals.
_ALSO_TALK = ("no", "n", "go", "ei", "he", "ka", "g", "h", "e", "k", "r", "s", "p")
_PLAIN_RESULTS = ("gewonnen", "verloren", "gew", "verl", "verlorn")
_OBJECTIONS = frozenset({"nee", "neee", "ne", "nein", "noe", "doch", "falsch", "quatsch", "korrektur"})
_SHORTEST_WORD = 3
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
    """Whether a reply is nothing but a correction, such as "verloren" or "nee mit 3". It counts without a tap."""
    line = _scanned(text, roster, Purpose.CORRECTION)
    slots = fill_slots(line.facts, Choices())
    if line.unread or len(text) > LONGEST_LINE or _is_a_saying(text) or any(map(_may_be_a_remark, line.tokens)):
        return False
    says_something = any(each not in (Word.CORRECTS, Word.COMMENT, Word.WHOSE) for each in line.facts)
    if slots.games and slots.spitzen is None and slots.players(fact.Role.DECLARER):
        return False  # "Ottos Grand war verloren" may be about any of his games
    if _objects(line):
        return says_something
    if _is_a_whole_game(slots):
        return False
    if any(token.text in ("war", "waren", "wars", "gespielt") for token in line.tokens) and slots.won is None:
        return says_something and slots != Slots(steps={Step.SPIEL})
    return _is_a_bare_detail(line, slots)


def _objects(line: ScannedLine) -> bool:
    """It begins with a "nee", or says what it was not."""
    begins_so = any(not _OBJECTIONS.isdisjoint(token.senses) for token in line.tokens[:2])
    corrections = [match for match in line.matches if match.meaning == (Word.CORRECTS,)]
    return begins_so or any(Word.NOT in line.tokens[match.start].senses for match in corrections)


def _may_be_a_remark(token: Token) -> bool:
    """An emoji, a letter or "einfach" means something in a game's line, but not in a reply."""
    has_a_skat_sense = not token.senses.isdisjoint((Word.HAND, Word.BOCK, Word.SCHNEIDER, Word.WON, Word.LOST))
    return token.text == "einfach" or (has_a_skat_sense and len(token.text) < _SHORTEST_WORD)


def _is_a_bare_detail(line: ScannedLine, slots: Slots) -> bool:
    """Without a "nee", slang for a result is a comment, and so is anything said of somebody by name."""
    is_slang = any(
        not token.senses.isdisjoint((Word.WON, Word.LOST, Word.REACHED)) and token.text not in _PLAIN_RESULTS
        for token in line.tokens
    )
    if is_slang or slots.games or slots.players(fact.Role.DECLARER):
        return False
    is_marked = slots.call or Word.BOCK in slots.flags or Word.OVERBID in slots.flags or slots.denied
    return bool(slots.describes_a_game or slots.won is not None or is_marked)


def may_correct(text: str) -> bool:
    """Whether a reply with a whole game begins like a correction, as "das war Pik mit 2" does."""
    return any(token.text in ("war", "wars") for token in tokenise(text)[:2])


def _is_a_whole_game(slots: Slots) -> bool:
    return bool(slots.games) and (slots.spitzen is not None or slots.games[0] not in TRUMP_WORDS)


def names_a_game(text: str, roster: Roster = NOBODY) -> bool:
    """It takes a game with its Spitzen, result or Augen, or else little but Skat words."""
    first_line = text.strip().partition("\n")[0]
    if not 0 < len(first_line) <= LONGEST_LINE:
        return False
    line = _scanned(first_line, roster)
    if not any(each in (*GAME_WORDS, Word.DURCHMARSCH) for each in line.facts) or line.tokens[0].text in _ASKS:
        return False
    if any(isinstance(each, fact.Spitzen) for each in line.facts):
        return True
    if _is_a_saying(first_line) or "?" in first_line:
        return False
    has_an_outcome = any(isinstance(each, fact.Result | fact.Augen | fact.Figure) for each in line.facts)
    is_whole_without_spitzen = Word.NULL in line.facts or Word.RAMSCH in line.facts
    return (has_an_outcome and is_whole_without_spitzen) or _is_little_but_skat_words(line)


def _is_little_but_skat_words(line: ScannedLine) -> bool:
    """One strange word may be a name."""
    words = [token for token in line.tokens if Kind.SIGN not in token.senses and token.typed]
    if not words or any(token.text in _ALSO_TALK and token.typed != token.text.upper() for token in words):
        return False
    says_more = sum(each not in (Word.COMMENT, Word.WHOSE, fact.Person(fact.SENDER)) for each in line.facts) > 1
    has_small_talk = any(token.text in LITTLE_WORDS or token.text in FILLER | COMMENTS for token in words)
    if not line.unread:
        return says_more or not has_small_talk
    only_a_suit = not says_more and any(each in TRUMP_WORDS for each in line.facts)
    return len(line.unread) == 1 and not only_a_suit and (says_more or not has_small_talk)


def names_a_whole_game(text: str, roster: Roster) -> bool:
    """A suit needs its Spitzen for that, and a Ramsch its Augen."""
    slots = fill_slots(_scanned(text.strip().partition("\n")[0], roster).facts, Choices())
    return _is_a_whole_game(slots) and (Word.RAMSCH not in slots.games or bool(slots.figures))


def count_unread(text: str, roster: Roster) -> int:
    """The words and signs of its first line that no phrase of a game takes."""
    return len(_scanned(text.strip().partition("\n")[0], roster).unread)


def is_about_a_game(text: str) -> bool:
    """Skat words or points, and beside them at most one word, which may be a name."""
    line = _scanned(text.strip().partition("\n")[0])
    telling = [
        each for each in line.facts if not isinstance(each, fact.Person) and each not in (Word.COMMENT, Word.WHOSE)
    ]
    if line.unread:
        is_a_name = line.unread == list(line.tokens[:1]) and line.tokens[0].text not in _ASKS
        return is_a_name and any(isinstance(each, fact.Figure | fact.Spitzen) or each in GAME_WORDS for each in telling)
    return bool(telling)


def names_a_number(text: str) -> bool:
    """Whether it speaks of a game on the list, as in "Spiel 2 war mit 3"."""
    tokens = tokenise(text[:LONGEST_LINE])
    return any(any(GAME_NUMBER.pattern.ways(tokens, at)) for at in range(len(tokens)))


def is_detail(text: str) -> bool:
    """A few Skat words or numbers and nothing else, such as "mit 2" or "68"."""
    line = _scanned(text)
    words = [token for token in line.tokens if Kind.SIGN not in token.senses]
    says_something = any(each not in (Word.COMMENT, Word.WHOSE) for each in line.facts)
    return says_something and not line.unread and len(words) <= _MOST_WORDS_OF_A_DETAIL


def could_be_names(names: list[str]) -> bool:
    """Talk has little words, or mixes capitals with small letters."""
    little = any(folded(name) in LITTLE_WORDS for name in names)
    return not little and len({name[0].islower() for name in names}) == 1
