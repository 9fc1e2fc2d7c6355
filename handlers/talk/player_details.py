"""The people in a plain sentence: players, the sender, and newcomers."""

from handlers.talk.sentence import Sentence, Value, as_values
from handlers.talk.understanding import is_known_word
from handlers.wording.text import listed
from skat.notation.patterns import Tokens, either, in_order
from skat.notation.people.names import LONGEST_NAME
from skat.notation.sentences.negations import NOT_THIS_PLAYER
from skat.notation.small_talk import LITTLE_WORDS, TALK_WORDS
from skat.notation.tokens import Kind, Token, as_typed
from skat.sheet.entries import PlayerId
from skat.sheet.table import SMALLEST_TABLE

_WORDS_FOR_THE_SENDER = frozenset(
    {"ich", "mir", "mich", "mein", "meine", "meinen", "meiner", "meins", "hab", "habe", "bin"}
)
_WORDS_FOR_THE_OWNER = _WORDS_FOR_THE_SENDER - {"mir", "mich"}
_SEAT = either(in_order("zwischen", Kind.NAME, "und", Kind.NAME), in_order("hinter|vor|nach", Kind.NAME))
_MOST_NEWCOMERS = 2


def _without_denied_names(tokens: Tokens) -> list[Token]:
    """Drops the "Bernd" of "Clara gibt, nicht Bernd"."""
    return [token for at, token in enumerate(tokens) if at == 0 or not NOT_THIS_PLAYER.matches(tokens, at - 1)]


def players_named_by(tokens: Tokens) -> set[PlayerId]:
    return {token.value for token in _without_denied_names(tokens) if Kind.NAME in token.senses}


def players_in(sentence: Sentence, with_sender: bool) -> list[str]:
    """Returns the players' names in the sentence's order. With `with_sender`, a word like "ich" names the sender."""
    own_player = sentence.request.own_player
    players = []
    for token in _without_denied_names(sentence.tokens):
        if Kind.NAME in token.senses:
            players.append(token.value)
        elif with_sender and own_player and not _WORDS_FOR_THE_SENDER.isdisjoint(token.senses):
            players.append(own_player)
    return [sentence.request.names[player] for player in dict.fromkeys(players)]


def subject(sentence: Sentence) -> list[Value]:
    """The player whom the sentence is about. In "zeig mir Bernds Statistik" the sender only listens, so it is Bernd."""
    subjects = [token for token in sentence.tokens if Kind.NAME in token.senses or "ich" in token.senses]
    name_comes_first = bool(subjects) and Kind.NAME in subjects[0].senses
    players = players_in(sentence, with_sender=not name_comes_first)
    return as_values(*players[:1])


def account_holder(sentence: Sentence) -> list[Value]:
    """The player whose debts are asked about. "Zeig mir die Schulden" and "wem schulde ich was" ask for more."""
    if named := first_named(sentence):
        return named
    if not sentence.request.rules.kitty:
        return []  # Without a kitty, the sender needs to know whom to pay, which his account does not say.
    words = {sense for token in sentence.tokens for sense in token.senses}
    if words.isdisjoint(_WORDS_FOR_THE_OWNER) or not words.isdisjoint(("wer", "wem", "wen")):
        return []
    return sender(sentence)


def first_named(sentence: Sentence) -> list[Value]:
    players = players_in(sentence, with_sender=False)
    return as_values(*players[:1])


def other_than_subject(sentence: Sentence) -> list[Value]:
    subjects = [value.arg for value in subject(sentence)]
    others = [name for name in players_in(sentence, with_sender=True) if name not in subjects]
    return as_values(*others[:1])


def sender(sentence: Sentence) -> list[Value]:
    own_player = sentence.request.own_player
    if not own_player:
        return []
    return as_values(sentence.request.names[own_player])


def newcomer(sentence: Sentence) -> list[Value]:
    """A player who is not at the table, or a word that could be a new name."""
    not_seated = [token.typed for token in sentence.name_tokens if token.value not in sentence.seats]
    # In "mein Schwager Uwe", the name comes last.
    unknown_words = list(reversed(_unknown_words(sentence)))
    unknown_words.sort(key=_unlikeness_to_a_name)
    new_names = [token.typed[0].upper() + token.typed[1:] for token in unknown_words]
    names = list(dict.fromkeys(not_seated + new_names))
    return as_values(*names[:_MOST_NEWCOMERS])


def arriving_sender(sentence: Sentence) -> list[Value]:
    """The sender, if he is not at the table and speaks of nobody but himself, as in "bin jetzt auch da"."""
    request = sentence.request
    speaks_of_himself = any(not token.senses.isdisjoint(("ich", "bin", "mich")) for token in sentence.tokens)
    strangers = [token for token in _unknown_words(sentence) if not token.typed.islower()]
    is_anonymous = request.incoming.sender.anonymous
    if not speaks_of_himself or strangers or sentence.name_tokens or is_anonymous:
        return []
    if request.own_player in sentence.seats:
        return []
    return sender(sentence) or as_values(*request.incoming.sender.name.split()[:1])


def seat(sentence: Sentence) -> list[Value]:
    """Where a newcomer sits, such as "zwischen Anna und Bernd"."""
    for start in range(len(sentence.tokens)):
        if end := _SEAT.end(sentence.tokens, start):
            return as_values(as_typed(sentence.tokens[start:end]))
    return []


def several_players(sentence: Sentence) -> list[Value]:
    players = players_in(sentence, with_sender=False)
    return as_values(listed(players)) if len(players) > 1 else []


def _unlikeness_to_a_name(token: Token) -> tuple[bool, bool]:
    """A capital speaks for a name, though less so at the start of a line."""
    begins_a_line = token.gap == "\n"
    return token.typed.islower(), begins_a_line


def table_of_names(sentence: Sentence) -> list[Value]:
    """All the names, known or new, as one value, if they are enough for a table."""
    strangers = [token for token in _unknown_words(sentence) if not token.typed.islower()]
    names = []
    if any("ich" in token.senses for token in sentence.tokens):
        names += [value.arg for value in sender(sentence)]
    names += [token.typed for token in sentence.tokens if Kind.NAME in token.senses or token in strangers]
    distinct_names = list(dict.fromkeys(names))
    if len(distinct_names) < SMALLEST_TABLE:
        return []
    return as_values(", ".join(distinct_names))


def _unknown_words(sentence: Sentence) -> list[Token]:
    return [token for token in sentence.tokens if _could_be_a_new_name(token)]


def _could_be_a_new_name(token: Token) -> bool:
    if Kind.WORD not in token.senses or not 1 < len(token.typed) <= LONGEST_NAME:
        return False
    return not is_known_word(token.text) and token.senses.isdisjoint(LITTLE_WORDS | TALK_WORDS)
