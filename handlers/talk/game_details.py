"""What a plain sentence says about a game: which one is meant, what was played, and what was bid."""

from handlers.talk.sentence import Sentence, Value, as_values
from skat.bidding import bids
from skat.cards import spitzen_words
from skat.notation.game.excerpts import GAME_NUMBER, change_in, game_in
from skat.notation.game.reader import GameReader
from skat.notation.game.writing import game_name
from skat.notation.patterns import NUMBER, not_before
from skat.notation.tokens import Kind

_MOST_DESCRIBED_GAMES = 2
_NOUN_WORDS = """
kreuz pik herz karo eichel gruen schellen grand null ramsch revolution durchmarsch jungfrau
hand schneider kontra re bock augen buben spitzen spiel
"""
_NOUNS = frozenset(_NOUN_WORDS.split())


def game_number(sentence: Sentence) -> list[Value]:
    cursor = sentence.request.cursor()
    if cursor.take("vorletzte|vorletzten|vorletztes", anywhere=True) and sentence.last_number:
        return as_values(sentence.last_number - 1)
    if captured := cursor.capture(GAME_NUMBER.pattern, anywhere=True):
        return as_values(captured[0])
    return _numbers_of_described_games(sentence)


def _numbers_of_described_games(sentence: Sentence) -> list[Value]:
    """The latest games that fit a description such as "Claras Null" or "mein Kreuz"."""
    kinds = GameReader(roster=sentence.roster).understood(sentence.request.args).games
    players = {token.value for token in sentence.name_tokens}
    own_player = sentence.request.own_player
    if own_player and not players and sentence.request.cursor().take("mein|meine|meinen", anywhere=True):
        players = {own_player}
    numbers = []
    for number, deal in enumerate(sentence.deals, 1):
        if players.intersection(deal.players) and game_name(deal.game).split()[0] in kinds:
            numbers.append(number)
    numbers.reverse()
    return as_values(*numbers[:_MOST_DESCRIBED_GAMES])


def replied_entry(sentence: Sentence) -> list[Value]:
    return as_values(sentence.replied_entry)


def last_number(sentence: Sentence) -> list[Value]:
    return as_values(sentence.last_number)


def game(sentence: Sentence) -> list[Value]:
    return _with_capitals(game_in(_without_game_number(sentence), sentence.roster), sentence)


def change(sentence: Sentence) -> list[Value]:
    return _with_capitals(change_in(_without_game_number(sentence), sentence.roster), sentence)


def _with_capitals(words: str, sentence: Sentence) -> list[Value]:
    """The button spells nouns and names with a capital, however they were typed."""
    label = ""
    for token in sentence.request.cursor(words).tokens:
        is_noun = Kind.NAME in token.senses or token.text in _NOUNS
        spelled = token.typed.title() if is_noun and token.typed.islower() else token.typed
        label += token.gap + spelled
    return [Value(words, label.strip())] if words else []


def _without_game_number(sentence: Sentence) -> str:
    cursor = sentence.request.cursor()
    cursor.take(GAME_NUMBER.pattern, anywhere=True)
    return cursor.rest()


def spitzen(sentence: Sentence) -> list[Value]:
    count = GameReader(booking=False).understood(sentence.request.args).spitzen
    if not count:
        return []
    return as_values(spitzen_words(count))


def bid(sentence: Sentence) -> list[Value]:
    """The first number that is high enough for a bid, and is no count of Augen."""
    lowest_bid = min(bids(sentence.request.rules))
    cursor = sentence.request.cursor()
    while captured := cursor.capture(NUMBER, not_before("augen"), anywhere=True):
        if captured[0] >= lowest_bid:
            return as_values(captured[0])
    return []
