"""Tells a game or a correction from talk, for messages that carry no command."""

from collections.abc import Sequence

from skat.notation.game.choices import Choices
from skat.notation.game.excerpts import GAME_NUMBER
from skat.notation.game.facts import SENDER, Augen, Fact, Figure, Person, Result, Role, Spitzen
from skat.notation.game.filler import COMMENTS, FILLER, SLIP_OF_THE_TONGUE
from skat.notation.game.lexicon import GAME_WORDS, TRUMP_WORDS, Word
from skat.notation.game.phrasebooks import Purpose
from skat.notation.game.scanned_line import ScannedLine
from skat.notation.game.scanning import scan_likeliest
from skat.notation.game.slot_filling import fill_slots
from skat.notation.game.slots import Slots
from skat.notation.patterns import END, any_of, either, in_order, many, maybe
from skat.notation.people.names import NOBODY, Roster
from skat.notation.small_talk import LITTLE_WORDS
from skat.notation.spelling import folded
from skat.notation.tokens import LONGEST_LINE, Kind, Token, tokenise
from skat.value import Step

# These are also words of everyday talk, so they count as a game only in capitals.
_ALSO_TALK = ("no", "n", "go", "ei", "he", "ka", "g", "h", "e", "k", "r", "s", "p", "passt")
_SMALL_TALK = frozenset({*LITTLE_WORDS, *FILLER, *COMMENTS})
_SAYINGS = (["null", "bock"], ["kein", "bock"])
_QUESTION_WORDS = ("was", "wie", "wieviel", "wer", "wann", "warum", "wieso", "welches", "welche")
_OBJECTIONS = frozenset({"nee", "neee", "ne", "nein", "noe", "doch", "falsch", "quatsch", "korrektur"})
_PAST_TENSE = ("war", "waren", "wars", "gespielt")
_RESULT_WORDS = (Word.WON, Word.LOST, Word.REACHED)
_PLAIN_RESULTS = ("gewonnen", "verloren", "gew", "verl", "verlorn")
_HAVE_A_LETTER_OR_EMOJI = (Word.HAND, Word.BOCK, Word.SCHNEIDER, Word.WON, Word.LOST)
_SAYS_NOTHING = (Word.COMMENT, Word.WHOSE)
_SHORTEST_WORD = 3
_OPENING_TOKENS = 2
_MOST_WORDS_OF_A_DETAIL = 4

_PADDING = many(any_of(Kind.SIGN, "bitte", *SLIP_OF_THE_TONGUE, "ups", "oh"))
_STRIKE_IT = either("storno|stornieren|streichen|loeschen", in_order("streich|loesch", maybe("das")))
_ONLY_A_STRIKE = in_order(_PADDING, _STRIKE_IT, _PADDING, END)


def _first_line(text: str) -> str:
    first_line, _, _ = text.strip().partition("\n")
    return first_line


def _scan_first_line(text: str, roster: Roster) -> ScannedLine:
    return scan_likeliest(_first_line(text), roster, Purpose.BOOKING)


def _without_signs(tokens: Sequence[Token]) -> list[Token]:
    return [token for token in tokens if Kind.SIGN not in token.senses]


def _informative_facts(line: ScannedLine) -> list[Fact]:
    return [fact for fact in line.facts if fact not in _SAYS_NOTHING]


def _is_a_saying(text: str) -> bool:
    """Whether the text is "null Bock" or "kein Bock", which only sound like Skat."""
    words = [token.text for token in _without_signs(tokenise(text))]
    return words in _SAYINGS


def _is_a_whole_game(slots: Slots) -> bool:
    if not slots.games:
        return False
    needs_spitzen = slots.games[0] in TRUMP_WORDS
    return not needs_spitzen or slots.spitzen is not None


# Replies to a booking


def is_strike(text: str) -> bool:
    """Whether a reply only asks to strike the game, such as "storno" or "ups, lösch das"."""
    return any(_ONLY_A_STRIKE.ways(tokenise(text[:LONGEST_LINE]), 0))


def is_correction(text: str, roster: Roster) -> bool:
    """Whether a reply is nothing but a correction, such as "verloren" or "nee mit 3". It counts without a tap."""
    if len(text) > LONGEST_LINE:
        return False
    line = scan_likeliest(text, roster, Purpose.CORRECTION)
    if line.unread or _is_a_saying(text) or any(_may_be_a_remark(token) for token in line.tokens):
        return False
    slots = fill_slots(line.facts, Choices())
    if slots.games and slots.spitzen is None and slots.players(Role.DECLARER):
        return False  # "Ottos Grand war verloren" may be about any of his games

    says_something = any(fact != Word.CORRECTS for fact in _informative_facts(line))
    if _is_an_objection(line):
        return says_something
    if _is_a_whole_game(slots):
        return False
    looks_back = any(token.text in _PAST_TENSE for token in line.tokens)
    if looks_back and slots.won is None:
        says_only_gespielt = slots == Slots(steps={Step.SPIEL})
        return says_something and not says_only_gespielt
    return _is_a_bare_detail(line, slots)


def _is_an_objection(line: ScannedLine) -> bool:
    """Whether the line begins with a word like "nee", or says what the game was not."""
    if any(not _OBJECTIONS.isdisjoint(token.senses) for token in line.tokens[:_OPENING_TOKENS]):
        return True
    corrections = [match for match in line.matches if match.meaning == (Word.CORRECTS,)]
    return any(Word.NOT in line.tokens[match.start].senses for match in corrections)


def _may_be_a_remark(token: Token) -> bool:
    """Whether the token is an emoji, a letter or "einfach", which in a reply is more likely talk than a Skat word."""
    if token.text == "einfach":
        return True
    return len(token.text) < _SHORTEST_WORD and not token.senses.isdisjoint(_HAVE_A_LETTER_OR_EMOJI)


def _is_slang_for_a_result(token: Token) -> bool:
    return not token.senses.isdisjoint(_RESULT_WORDS) and token.text not in _PLAIN_RESULTS


def _is_a_bare_detail(line: ScannedLine, slots: Slots) -> bool:
    """Whether the line only gives a detail of a game, such as "mit 3" or "verloren".

    Slang for a result, and anything that is said of somebody by name, is taken for a comment.
    """
    has_slang = any(_is_slang_for_a_result(token) for token in line.tokens)
    if has_slang or slots.games or slots.players(Role.DECLARER):
        return False
    says_result = slots.won is not None or slots.says_overbid
    return bool(slots.describes_a_game or says_result or slots.call or slots.bock or slots.denied)


def begins_like_a_correction(text: str) -> bool:
    """Whether a reply with a whole game begins like a correction, as "das war Pik mit 2" does."""
    return any(token.text in ("war", "wars") for token in tokenise(text)[:_OPENING_TOKENS])


# Any message


def names_a_game(text: str, roster: Roster = NOBODY) -> bool:
    """Whether the first line has a game with its Spitzen, result or Augen, or a game and little but Skat words."""
    first_line = _first_line(text)
    if not 0 < len(first_line) <= LONGEST_LINE:
        return False
    line = scan_likeliest(first_line, roster, Purpose.BOOKING)
    has_a_game = any(fact in GAME_WORDS for fact in line.facts) or Word.DURCHMARSCH in line.facts
    if not has_a_game or line.tokens[0].text in _QUESTION_WORDS:
        return False
    if any(isinstance(fact, Spitzen) for fact in line.facts):
        return True
    if _is_a_saying(first_line) or "?" in first_line:
        return False
    has_an_outcome = any(isinstance(fact, Result | Augen | Figure) for fact in line.facts)
    needs_no_spitzen = Word.NULL in line.facts or Word.RAMSCH in line.facts
    if has_an_outcome and needs_no_spitzen:
        return True
    return _is_little_but_skat_words(line)


def _is_little_but_skat_words(line: ScannedLine) -> bool:
    """Whether the line is Skat words and no small talk. One unread word is allowed, since it may be a name."""
    words = [token for token in _without_signs(line.tokens) if token.typed]
    if not words or len(line.unread) > 1:
        return False
    if any(token.text in _ALSO_TALK and token.typed != token.text.upper() for token in words):
        return False
    facts = [fact for fact in _informative_facts(line) if fact != Person(SENDER)]
    says_more_than_the_game = len(facts) > 1
    if says_more_than_the_game:
        return True
    if line.unread and any(fact in TRUMP_WORDS for fact in facts):
        return False  # as in "Mein Herz"
    return not any(token.text in _SMALL_TALK for token in words)


def names_a_whole_game(text: str, roster: Roster) -> bool:
    """Whether the first line could be booked: a suit needs its Spitzen for that, and a Ramsch its Augen."""
    slots = fill_slots(_scan_first_line(text, roster).facts, Choices())
    lacks_ramsch_augen = Word.RAMSCH in slots.games and not slots.figures
    return _is_a_whole_game(slots) and not lacks_ramsch_augen


def count_unread(text: str, roster: Roster) -> int:
    """Counts the words and signs of the first line that no phrase of a game takes."""
    return len(_scan_first_line(text, roster).unread)


def is_about_a_game(text: str) -> bool:
    """Whether the first line has Skat words or points, and before them at most one word, which may be a name."""
    line = _scan_first_line(text, NOBODY)
    facts = [fact for fact in _informative_facts(line) if not isinstance(fact, Person)]
    if not line.unread:
        return bool(facts)
    first = line.tokens[0]
    only_a_name_is_unread = line.unread == [first] and first.text not in _QUESTION_WORDS
    has_a_game_or_number = any(fact in GAME_WORDS or isinstance(fact, Figure | Spitzen) for fact in facts)
    return only_a_name_is_unread and has_a_game_or_number


def names_a_game_number(text: str) -> bool:
    """Whether the text speaks of a game on the list by its number, as in "Spiel 2 war mit 3"."""
    tokens = tokenise(text[:LONGEST_LINE])
    return any(any(GAME_NUMBER.pattern.ways(tokens, at)) for at in range(len(tokens)))


def is_detail(text: str) -> bool:
    """Whether the text is a few Skat words or numbers and nothing else, such as "mit 2" or "68"."""
    line = scan_likeliest(text, NOBODY, Purpose.BOOKING)
    is_short = len(_without_signs(line.tokens)) <= _MOST_WORDS_OF_A_DETAIL
    return is_short and not line.unread and bool(_informative_facts(line))


def could_be_names(names: list[str]) -> bool:
    """Whether the words may be a list of names. Talk has little words, or capitalises only some of its words."""
    has_a_little_word = any(folded(name) in LITTLE_WORDS for name in names)
    if has_a_little_word:
        return False
    cases = {name[0].islower() for name in names}
    return len(cases) == 1
