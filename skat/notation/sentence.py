"""Heeds the little words and commas before they are dropped: in "Kontra von Kalle", Kalle is not the declarer."""

from itertools import takewhile

from skat.errors import Answers, Cause
from skat.notation.game_tokens import Filler, Mention, Name, Number, Opponent, ShortForm, Token, Unread
from skat.notation.lexicon import GAME_WORDS, Word

Part = Token | ShortForm | Filler
_COMMA, _DASH = Filler(","), Filler("-")
# What is often said of someone who neither declared the game nor lost the Ramsch.
_SIDE_WORDS = (Word.KONTRA, Word.SUPRA, Word.JUNGFRAU, Word.PUSHED)


def _fillers(spellings: str) -> list[Filler]:
    return [Filler(spelling) for spelling in spellings.split()]


_GIVES = _fillers("gibt gab")
_DOES = _fillers("hat hab habe hatte sagt ist war bin")
_IS = _fillers("ist war bin wird wurde sind waren wurden im")
_TRUMPS = _fillers("trumpf truempfe truempfen")


def without_fillers(parts: list[Part], answers: Answers) -> list[Token | ShortForm]:
    """A bystander's name becomes `Word.BYSTANDER`, and "war Schneider" adds `Word.WHOSE`."""
    parts = _without_trump_count(_with_sign(parts, answers))
    kept: list[Token | ShortForm] = []
    for place, part in enumerate(parts):
        before, after = parts[:place][::-1], parts[place + 1 :]
        if _is_person(part) and _is_bystander(before, after):
            beside = _words(_clause(before))[:1] + _words(_clause(after))[:1]
            opposes = Word.KONTRA in beside or Filler("gegen") in _clause(before)
            kept.append(Opponent(part.player) if opposes and isinstance(part, Name) else Word.BYSTANDER)
        elif _is_person(part) and _is_only_talked_about(before, after):
            kept += [Mention(part.player)] if isinstance(part, Name) else []
        elif part in _IS and _is_margin(_words(_clause(after))):
            kept.append(Word.WHOSE)
        elif not isinstance(part, Filler):
            kept.append(part)
    return kept


def _is_person(part: Part) -> bool:
    return isinstance(part, Name) or part is Word.ME


def _words(parts: list[Part]) -> list[Part]:
    return [part for part in parts if not isinstance(part, Filler | Unread) and part is not Word.GLOOM]


def _clause(parts: list[Part]) -> list[Part]:
    return list(takewhile(lambda part: part != _COMMA, parts))


def _is_margin(words: list[Part]) -> bool:
    return words[:1] in ([Word.SCHNEIDER], [Word.SCHWARZ]) and words[1:2] != [Word.ANGESAGT]


def _side_word_first(words: list[Part]) -> bool:
    match words:
        case [Number(), Word.TIMES, Word.PUSHED, *_]:
            return True
    return bool(words) and words[0] in _SIDE_WORDS


def _is_bystander(before: list[Part], after: list[Part]) -> bool:
    """`before` runs backwards from the name. Saying yes too often costs only the question who played."""
    left, right = _words(_clause(before)), _words(_clause(after))
    if Filler("gegen") in takewhile(lambda part: _is_person(part) or isinstance(part, Filler), _clause(before)):
        return True
    if after and after[0] in _GIVES:
        return right[:1] != [Word.RE]
    leads, follows = _side_word_first(right), _side_word_first(left)
    if (leads and after[0] in _DOES) or (follows and before[0] in _fillers("von durch")):
        return True
    in_a_row = any(map(_is_person, left[:1] + right[:1]))
    has_augen = not leads and any(isinstance(word, Number) for word in right[:1])
    if in_a_row or has_augen or not (leads or follows):
        return False
    stands_apart = _COMMA in before + after and all(word in _SIDE_WORDS for word in left + right)
    return stands_apart or any(map(_is_person, before + after))


def _is_only_talked_about(before: list[Part], after: list[Part]) -> bool:
    """As in "Grand mit 2, Bernd holt Bier": the game is named elsewhere, and nothing here is about it."""
    follows_game = any(part in GAME_WORDS for part in before)
    if follows_game and after[:1] == [Word.KONTRA]:
        return True
    has_something = {*before[:1], *after[:1]} & {*_fillers("hat hatte")}
    in_talk = (
        _COMMA in before
        and not any(part in GAME_WORDS for part in _clause(before))
        and any(map(_is_talk, _clause(before) + _clause(after)))
    )
    if follows_game and (has_something or in_talk) and not any(map(_tells_of_the_game, _clause(after))):
        return True
    apart = _clause(after) if follows_game else _clause(before) + _clause(after)
    only_talk = all(_is_talk(part) or isinstance(part, Filler) or part is Word.NOT for part in apart)
    return only_talk and any(map(_is_talk, apart)) and (follows_game or any(map(_is_person, after)))


def _is_talk(part: Part) -> bool:
    return part is Word.GLOOM or isinstance(part, Unread) or (isinstance(part, Filler) and part.talk)


def _tells_of_the_game(part: Part) -> bool:
    return isinstance(part, Number) or part in (Word.WON, Word.LOST, Word.SPIEL, Word.HAND, Word.RE, Word.OVERBID)


def _without_trump_count(parts: list[Part]) -> list[Part]:
    """A count of trumps, as in "mit 7 Trumpf", says nothing about the Spitzen."""
    for place in range(len(parts)):
        match parts[place:]:
            case [Word.MIT, Number(), trumps, *rest] if trumps in _TRUMPS and not set(_words(rest)[:1]) & {*GAME_WORDS}:
                return parts[:place] + rest
    return parts


def _with_sign(parts: list[Part], answers: Answers) -> list[Part]:
    """In "Kalle - 48", the dash may be a minus."""
    match [part for part in _words(parts) if not _is_person(part)]:
        case [Number(size, False) as number] if _DASH in parts and size:
            options = {f"−{size}": -size, f"+{size}": size}
            points = options[answers.choose(Cause.DASH_OR_MINUS, list(options), word=size)]
            return [Number(points, signed=True) if part == number else part for part in parts]
    return parts
