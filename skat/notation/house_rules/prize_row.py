"""A row of prizes among house rules: "preise 30 €, 20 €, Gans". A prize's name is free text, so this is read first."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from skat.errors import Answers, Cause, Impossible
from skat.notation.cash.amounts import AMOUNT, Amount, Unit
from skat.notation.house_rules.by_name import Wish
from skat.notation.house_rules.clauses import has
from skat.notation.house_rules.fitting import clear_wish, fits, valid_wish
from skat.notation.house_rules.terms import terms_in
from skat.notation.house_rules.vocabulary import Role
from skat.notation.number_words import ARTICLES
from skat.notation.patterns import GAP, NO_GAP, NUMBER, Pattern, either, in_order, many, maybe, not_before
from skat.notation.tokens import Kind, Token, as_typed, tokenise
from skat.prizes import FixedPrize, Prize, prize_in_kind, write_prizes
from skat.rule_declaration import MONEY
from skat.rules import SETTINGS

Words = Sequence[Token]
_QUOTES = frozenset('„“”"')
_PARTINGS = frozenset({",", ";", "und", "sowie", "/"})
_NEARLY_A_RULE = 0.8
_LONGEST_NAME = 12  # tokens that are searched for the beginning of another rule
_HEAD = in_order(
    maybe("die|als"), "preise|sachpreise|geldpreise|preisgeld|preisgelder", many(":|=|sind|gibt|es", most=3)
)
_PERCENT = in_order(NUMBER, "%|prozent")
_ORDINALS = ("erste", "zweite", "dritte", "vierte", "fuenfte")
_AS_PRIZE = "Ja, ein Sachpreis"
_AS_ONE = "Ein Sachpreis, ohne Geld"
_IN_EUROS = "Euro"


class _BareNumber(NamedTuple):
    """It may be euros or a percentage."""

    size: int


_Item = Prize | _BareNumber


class _Piece(NamedTuple):
    """The words between two partings. `has_place` says that a "2." or "Platz 2" stood before them."""

    start: int
    words: Words
    has_place: bool


def _end_of(pattern: Pattern, tokens: Words, at: int) -> int | None:
    return max((end for end, _ in pattern.ways(tokens, at)), default=None)


def _place_mark(place: int) -> Pattern:
    figure = in_order(str(place), NO_GAP, ".|)", either(GAP, not_before(Kind.NUMBER)))
    words = [in_order(maybe("der"), f"{word}|{word}r") for word in _ORDINALS[place - 1 : place]]
    ordinal = in_order(either(figure, *words), maybe("platz|preis"))
    return in_order(either(ordinal, in_order("platz", str(place))), maybe(":|=|bekommt|kriegt"))


def _word_end(tokens: Words, at: int) -> int:
    """A name in quotation marks and a figure such as "7,50" are one word, whatever signs they hold."""
    if tokens[at].text in _QUOTES:
        closing = (end + 1 for end in range(at + 1, len(tokens)) if tokens[end].text in _QUOTES)
        return next(closing, at + 1)
    return _end_of(AMOUNT.pattern, tokens, at) or at + 1


def _is_parting(tokens: Words, at: int) -> bool:
    ends_a_sentence = tokens[at].text == "." and not _end_of(in_order(".", NO_GAP, Kind.WORD), tokens, at)
    return tokens[at].text in _PARTINGS or (ends_a_sentence and Kind.NUMBER not in tokens[at - 1].senses)


def _pieces(tokens: Words, at: int) -> Iterator[_Piece]:
    place = 1
    while at < len(tokens):
        if _is_parting(tokens, at):
            at += 1
            continue
        after_mark = _end_of(_place_mark(place), tokens, at)
        place += after_mark is not None
        start = after_mark or at
        at = _piece_end(tokens, start, _place_mark(place))
        yield _Piece(start, tokens[start:at], after_mark is not None)


def _piece_end(tokens: Words, start: int, next_mark: Pattern) -> int:
    at = start
    while at < len(tokens) and not _is_parting(tokens, at):
        if at > start and (tokens[at].gap == "\n" or _end_of(next_mark, tokens, at)):
            break
        at = _word_end(tokens, at)
    return at


def _money_at(words: Words, at: int, after_bare_number: bool) -> tuple[int, _Item] | None:
    """The 2 of "2 Flaschen Wein" is no money."""
    for end, (percent,) in _PERCENT.ways(words, at):
        return end, int(percent)
    for end, (found,) in AMOUNT.pattern.ways(words, at):
        amount = Amount(*found)
        counts_things = end < len(words) and Kind.NUMBER not in words[end].senses and not after_bare_number
        if amount.size < 0 or amount.cents().denominator != 1 or (counts_things and amount.unit is None):
            return None
        return end, FixedPrize(int(amount.cents())) if amount.looks_like_money else _BareNumber(int(amount.size))
    return None


def _parts(words: Words) -> list[_Item | list[Token]]:
    """The amounts, and the runs of other words between them."""
    parts: list[_Item | list[Token]] = []
    at = 0
    while at < len(words):
        last = parts[-1] if parts else None
        money = _money_at(words, at, isinstance(last, _BareNumber))
        end = money[0] if money else _word_end(words, at)
        if money and not (isinstance(last, list) and isinstance(money[1], _BareNumber)):
            parts.append(money[1])
        elif isinstance(last, list):
            last.extend(words[at:end])
        else:
            parts.append(list(words[at:end]))
        at = end
    return parts


def _name(words: Words) -> str:
    if len(words) > 1 and words[0].text in ARTICLES and words[1].typed[0].isupper():
        words = words[1:]
    return as_typed(token for token in words if token.text not in _QUOTES)


def _is_only_money(words: Words) -> bool:
    return not any(isinstance(part, list) for part in _parts(words))


def _has_fixed_prize(items: Sequence[object]) -> bool:
    return any(isinstance(item, FixedPrize) for item in items)


def _is_another_rule(words: Words, row: list[_Item]) -> bool:
    """A lone word such as "Schwein" may be either. A small amount is the stake, as in "preise 60 40, 1 Cent"."""
    terms = terms_in(as_typed(words))
    if has(terms[:1], Role.TIME_ZONE):
        return True
    if _is_only_money(words):
        is_in_cents = any(isinstance(part, FixedPrize) and part.cents < Unit.EURO for part in _parts(words))
        return (is_in_cents or not _has_fixed_prize(row)) and bool(valid_wish(terms))
    return bool(clear_wish(terms)) and (len(terms) > 1 or not _has_fixed_prize(row))


def _before_another_rule(words: Words) -> Words:
    """As in "Gans startgeld 10", where no comma parts the two."""
    for at in range(1, min(len(words), _LONGEST_NAME)):
        terms = terms_in(as_typed(words[at:]))
        begins_a_word = words[at].gap and Kind.WORD in words[at].senses and not _end_of(AMOUNT.pattern, words, at)
        is_unit = words[at].text in ("euro", "eur", "prozent")
        if begins_a_word and not is_unit and len(terms) > 1 and valid_wish(terms) and words[0].text not in _QUOTES:
            return words[:at]
    return words


def _sounds_like_a_rule(words: Words) -> bool:
    terms = terms_in(as_typed(words))
    is_misspelt_rule = any(get_close_matches(word.text, SETTINGS, n=1, cutoff=_NEARLY_A_RULE) for word in words)
    return is_misspelt_rule or has(terms, Role.DENIAL) or any(fit.way.words != MONEY for fit in fits(terms))


def _is_a_prize(piece: _Piece, row: list[_Item], answers: Answers) -> bool:
    words = piece.words
    if piece.has_place or words[0].text in _QUOTES:
        return True
    if row and _is_another_rule(words, row):
        return False
    if _is_only_money(words):
        return True
    if not row and valid_wish(terms_in(f"preise {as_typed(words)}")):
        return False  # as in "preise aus" and "Preise in Prozent 60 40"
    if _says_nothing(words):
        return False
    if _is_doubtful(words, row):
        return answers.choose(Cause.IS_IT_A_PRIZE, [_AS_PRIZE, "Nein"], word=as_typed(words)) == _AS_PRIZE
    return True


def _says_nothing(words: Words) -> bool:
    has_no_word = not any(Kind.WORD in word.senses or word.text == "€" for word in words)
    return has_no_word or all(term.means(Role.FILLER) for term in terms_in(as_typed(words)))


def _is_doubtful(words: Words, row: list[_Item]) -> bool:
    """Without a capital letter or a sum before it, nothing says that "preise löschen" names a thing."""
    lacks_a_noun = as_typed(words).islower() and not _has_fixed_prize([*row, *_parts(words)])
    follows_bare_numbers = bool(row) and isinstance(row[-1], _BareNumber)
    return lacks_a_noun or follows_bare_numbers or _sounds_like_a_rule(words)


def _items(words: Words, answers: Answers) -> list[_Item]:
    """A sum beside a name may be its worth, as in "Gutschein 20 €"."""
    parts = _parts(words)
    *first, last = parts
    only_last_is_named = not any(isinstance(part, list) for part in first)
    last_stands_alone = not isinstance(last, list) or len(first) != 1 or last[0].text in ARTICLES
    if not (only_last_is_named and last_stands_alone):
        options = [_AS_ONE, f"{len(parts)} Preise"]
        if answers.choose(Cause.HOW_MANY_PRIZES, options, word=as_typed(words)) == _AS_ONE:
            return [prize_in_kind(_name(words))]
    return [prize_in_kind(_name(part)) if isinstance(part, list) else part for part in parts]


def _read_row(tokens: Words, start: int, answers: Answers) -> tuple[list[_Item], int]:
    """Gives the prizes, and where they end."""
    row: list[_Item] = []
    end = start
    for piece in _pieces(tokens, start):
        if not piece.words:
            raise Impossible(Cause.PLACE_WITHOUT_PRIZE)
        if row and not piece.has_place and _is_another_rule(piece.words, row):
            break
        words = _before_another_rule(piece.words)
        if not _is_a_prize(piece._replace(words=words), row, answers):
            break
        row += _items(words, answers)
        end = piece.start + len(words)
        if len(words) < len(piece.words):
            break
    while end < len(tokens) and _is_parting(tokens, end):
        end += 1
    return row, end


def _with_units(row: list[_Item], answers: Answers) -> tuple[Prize, ...]:
    bare = " ".join(str(item.size) for item in row if isinstance(item, _BareNumber))
    unit_is_open = bool(bare) and _has_fixed_prize(row)
    in_euros = unit_is_open and answers.choose(Cause.PRIZE_UNIT, [_IN_EUROS, "Prozent"], word=bare) == _IN_EUROS

    def settled(size: int) -> Prize:
        return FixedPrize(size * Unit.EURO) if in_euros else size

    return tuple(settled(item.size) if isinstance(item, _BareNumber) else item for item in row)


def take_prizes(text: str, answers: Answers) -> tuple[list[Wish], str]:
    """Gives the wish for prizes, if the text has a row of them, and the text without that row."""
    tokens = tokenise(text)
    for at in range(len(tokens)):
        if start := _end_of(_HEAD, tokens, at):
            row, end = _read_row(tokens, start, answers)
            is_numbered = bool(row) and _end_of(_place_mark(1), tokens, start)
            if _has_fixed_prize(row) or is_numbered:
                wish = Wish(SETTINGS["preise"], write_prizes(_with_units(row, answers)))
                return [wish], f"{as_typed(tokens[:at])}\n{as_typed(tokens[end:])}"
            break
    return [], text
