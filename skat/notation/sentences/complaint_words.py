"""Tells whether a reply to a booking says that the booking is wrong."""

from skat.notation.people.names import Roster
from skat.notation.small_talk import LITTLE_WORDS
from skat.notation.tokens import LONGEST_LINE, Kind, Token, tokenise

_WRONG = frozenset({"falsch", "falsche", "falscher", "verkehrt", "fehler", "vertippt", "vertan", "verschrieben"})
_RIGHT = frozenset({"stimmt", "richtig", "korrekt"})
_INSTEAD = frozenset({"nee", "ne", "nein", "noe", "nicht", "sondern", "statt", "war", "waren", "nur", "doch", "meinte"})
_ASIDES = frozenset({"ups", "oh", "halt", "stopp", "moment", "sorry", "leider", "eigentlich", "ich", "ein", "etwas"})
_MONEY = frozenset({"euro", "cent", "betrag"})
_WORDS_OF_AN_OBJECTION = LITTLE_WORDS | _WRONG | _RIGHT | _INSTEAD | _ASIDES | _MONEY


def is_complaint(text: str) -> bool:
    """Whether the text only says that something is wrong, as "ups, falsch" and "das stimmt so nicht" do."""
    tokens = tokenise(text[:LONGEST_LINE])
    if not _has_no_other_topic(tokens) or _has_name_or_number(tokens):
        return False
    is_negated = _has_any(tokens, frozenset({"nicht"}))
    return _has_any(tokens, _RIGHT if is_negated else _WRONG)


def corrects_cash_entry(text: str, roster: Roster) -> bool:
    """Whether the text only names another amount or player, as "nee, 20" and "das war Frieda, nicht Emil" do."""
    tokens = roster.with_names_marked(tokenise(text[:LONGEST_LINE]))
    objects = _has_any(tokens, _INSTEAD | _WRONG)
    return objects and _has_no_other_topic(tokens) and _has_name_or_number(tokens)


def _has_any(tokens: list[Token], words: frozenset[str]) -> bool:
    return any(not token.senses.isdisjoint(words) for token in tokens)


def _has_name_or_number(tokens: list[Token]) -> bool:
    return _has_any(tokens, frozenset({Kind.NAME, Kind.NUMBER}))


def _has_no_other_topic(tokens: list[Token]) -> bool:
    words = [token for token in tokens if Kind.WORD in token.senses]
    return all(not word.senses.isdisjoint(_WORDS_OF_AN_OBJECTION) for word in words)
