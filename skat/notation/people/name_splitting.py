"""Where each name ends in a text that lists several, or goes on with talk."""

from skat.notation.patterns import Tokens
from skat.notation.people.names import NOBODY, Roster
from skat.notation.tokens import Token, as_typed, is_glued, tokenise

_COMMAS = (",", ";")
_BULLETS = ("-", "•", "*")
_VERBS = "ist is sind hat muss geht kommt will spielt sitzt macht steigt setzt bleibt"
_AFTER_A_NAME = frozenset([*_VERBS.split(), "auch", "jetzt", "bitte", "wieder", "noch"])


def name_before_talk(text: str) -> str:
    """The "Dieter" of "Dieter spielt jetzt mit", or the whole text if no sentence follows the name."""
    tokens = tokenise(text)
    for at, token in enumerate(tokens[1:], 1):
        begins_a_word = bool(token.gap) or tokens[at - 1].text == ","
        if begins_a_word and token.typed in _AFTER_A_NAME:
            return as_typed(tokens[:at]).rstrip(" ,") or text
    return text


def _name_tokens(text: str) -> list[Token]:
    return tokenise(text.strip().removesuffix(".").strip(",; \n"))


def is_listed(text: str) -> bool:
    """Whether commas or line breaks part the names, so that spaces do not."""
    return any(token.text in _COMMAS or token.gap == "\n" for token in _name_tokens(text)[1:])


def _is_separator(tokens: Tokens, at: int) -> bool:
    """Whether a comma stands here, or an "und" or "&" with spaces around it."""
    if tokens[at].text in _COMMAS:
        return True
    stands_alone = not is_glued(tokens, at) and not is_glued(tokens, at + 1)
    return stands_alone and tokens[at].text in ("und", "&")


def split_names(text: str, known: Roster = NOBODY) -> list[str]:
    """Splits a text at its commas or line breaks if it has any, else at spaces. A known name stays whole."""
    tokens = known.with_names_marked(_name_tokens(text))
    gaps_between_names = ("\n",) if is_listed(text) else ("\n", " ")
    names: list[list[Token]] = [[]]
    for at, token in enumerate(tokens):
        if _is_separator(tokens, at):
            names.append([])
        elif token.gap in gaps_between_names:
            names.append([token])
        else:
            names[-1].append(token)
    names = [name for name in names if name]
    return [as_typed(name) for name in _without_bullets(names)]


def _bullet_length(name: list[Token]) -> int:
    """How many tokens the "1.", "2)" or "-" before a name has."""
    if len(name) > 2 and name[0].text.isdecimal() and name[1].text in (".", ")"):
        return 2
    if len(name) > 1 and name[0].text in _BULLETS:
        return 1
    return 0


def _without_bullets(names: list[list[Token]]) -> list[list[Token]]:
    """Drops the bullets of a list. A single bullet stays, since it is part of a name like "1. Vorsitzender"."""
    with_bullet = [name for name in names if _bullet_length(name)]
    if len(with_bullet) < 2:
        return names
    return [name[_bullet_length(name) :] for name in names]
