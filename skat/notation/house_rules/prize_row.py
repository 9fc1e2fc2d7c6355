"""A row of prizes among house rules: "preise 30 €, 20 €, Gans". A prize's name is free text, so this is read first."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

from skat.errors import Answers, Cause, Impossible
from skat.notation.cash.amounts import AMOUNT, Unit
from skat.notation.house_rules.by_name import Wish
from skat.notation.house_rules.fitting import clear_wish, fits, valid_wish
from skat.notation.house_rules.prize_items import (
    QUOTES,
    BareNumber,
    Item,
    has_fixed_prize,
    is_only_money,
    items_in,
    sums_named_in,
    with_units,
    word_end,
)
from skat.notation.house_rules.terms import has, terms_in
from skat.notation.house_rules.vocabulary import Role
from skat.notation.patterns import GAP, NO_GAP, Pattern, Tokens, either, in_order, many, maybe, not_before
from skat.notation.tokens import Kind, as_typed, tokenise
from skat.prizes import write_prizes
from skat.rule_declaration import MONEY
from skat.rules import SETTINGS

_PARTINGS = frozenset({",", ";", "und", "sowie", "/"})
_NEARLY_A_RULE = 0.8
_LONGEST_NAME = 12  # tokens that are searched for the beginning of another rule
_HEAD = in_order(
    maybe("die|als"), "preise|sachpreise|geldpreise|preisgeld|preisgelder", many(":|=|sind|gibt|es", most=3)
)
_DOT_WITHIN_A_WORD = in_order(".", NO_GAP, Kind.WORD)
_ORDINALS = {1: "erste", 2: "zweite", 3: "dritte", 4: "vierte", 5: "fuenfte"}
_AS_PRIZE = "Ja, ein Sachpreis"


class _Piece(NamedTuple):
    """The words between two partings. `has_place` says that a "2." or "Platz 2" stood before them."""

    start: int
    words: Tokens
    has_place: bool


def _place_mark(place: int) -> Pattern:
    """The ways to announce a place: "2.", "2) Preis", "der Zweite bekommt", "Platz 2:"."""
    ordinal = in_order(str(place), NO_GAP, ".|)", either(GAP, not_before(Kind.NUMBER)))
    if word := _ORDINALS.get(place):
        ordinal = either(ordinal, in_order(maybe("der"), f"{word}|{word}r"))
    mark = either(in_order(ordinal, maybe("platz|preis")), in_order("platz", str(place)))
    return in_order(mark, maybe(":|=|bekommt|kriegt"))


def _is_parting(tokens: Tokens, at: int) -> bool:
    """Whether a comma, an "und" or a full stop stands here. The dot behind a number is no full stop."""
    if tokens[at].text != ".":
        return tokens[at].text in _PARTINGS
    return Kind.NUMBER not in tokens[at - 1].senses and not _DOT_WITHIN_A_WORD.matches(tokens, at)


def _pieces(tokens: Tokens, at: int) -> Iterator[_Piece]:
    next_place = 1
    while at < len(tokens):
        if _is_parting(tokens, at):
            at += 1
            continue
        mark_end = _place_mark(next_place).end(tokens, at)
        start = at
        if mark_end is not None:
            start = mark_end
            next_place += 1
        at = _piece_end(tokens, start, _place_mark(next_place))
        yield _Piece(start, tokens[start:at], has_place=mark_end is not None)


def _piece_end(tokens: Tokens, start: int, next_mark: Pattern) -> int:
    """A piece ends at a parting, a line break or the mark of the next place."""
    at = start
    while at < len(tokens) and not _is_parting(tokens, at):
        if at > start and (tokens[at].gap == "\n" or next_mark.matches(tokens, at)):
            break
        at = word_end(tokens, at)
    return at


def _is_another_rule(words: Tokens, row: list[Item]) -> bool:
    """Whether the words that follow the row so far are a house rule, and no prize."""
    terms = terms_in(as_typed(words))
    if has(terms[:1], Role.TIME_ZONE):
        return True
    if is_only_money(words):
        # A small amount is the stake, as in "preise 60 40, 1 Cent".
        is_in_cents = any(prize.cents < Unit.EURO for prize in sums_named_in(words))
        may_be_a_rule = is_in_cents or not has_fixed_prize(row)
        return may_be_a_rule and valid_wish(terms) is not None
    # A lone word such as "Schwein" may be either. Behind a fixed prize, it is a prize too.
    may_be_a_rule = len(terms) > 1 or not has_fixed_prize(row)
    return may_be_a_rule and clear_wish(terms) is not None


def _another_rule_begins(words: Tokens, at: int) -> bool:
    word = words[at]
    if not word.gap or Kind.WORD not in word.senses:
        return False
    belongs_to_an_amount = word.text in ("euro", "eur", "prozent") or AMOUNT.pattern.matches(words, at)
    if belongs_to_an_amount:
        return False
    terms = terms_in(as_typed(words[at:]))
    return len(terms) > 1 and valid_wish(terms) is not None


def _before_another_rule(words: Tokens) -> Tokens:
    """Cuts off a rule that follows a prize without a comma, as in "Gans startgeld 10"."""
    if words[0].text in QUOTES:
        return words
    for at in range(1, min(len(words), _LONGEST_NAME)):
        if _another_rule_begins(words, at):
            return words[:at]
    return words


def _says_nothing(words: Tokens) -> bool:
    has_no_word = not any(Kind.WORD in word.senses or word.text == "€" for word in words)
    return has_no_word or all(term.means(Role.FILLER) for term in terms_in(as_typed(words)))


def _sounds_like_a_rule(words: Tokens) -> bool:
    terms = terms_in(as_typed(words))
    is_misspelt_rule = any(get_close_matches(word.text, SETTINGS, n=1, cutoff=_NEARLY_A_RULE) for word in words)
    return is_misspelt_rule or has(terms, Role.DENIAL) or any(fit.way.words != MONEY for fit in fits(terms))


def _is_doubtful(words: Tokens, row: list[Item]) -> bool:
    # Without a capital letter or a sum before it, nothing says that "preise löschen" names a thing.
    lacks_a_noun = as_typed(words).islower() and not has_fixed_prize(row) and not sums_named_in(words)
    follows_bare_numbers = bool(row) and isinstance(row[-1], BareNumber)
    return lacks_a_noun or follows_bare_numbers or _sounds_like_a_rule(words)


def _is_a_prize(piece: _Piece, row: list[Item], answers: Answers) -> bool:
    words = piece.words
    if piece.has_place or words[0].text in QUOTES:
        return True
    if row and _is_another_rule(words, row):
        return False
    if is_only_money(words):
        return True
    if not row and valid_wish(terms_in(f"preise {as_typed(words)}")):
        return False  # as in "preise aus" and "Preise in Prozent 60 40"
    if _says_nothing(words):
        return False
    if _is_doubtful(words, row):
        return answers.choose(Cause.IS_IT_A_PRIZE, [_AS_PRIZE, "Nein"], word=as_typed(words)) == _AS_PRIZE
    return True


def _read_row(tokens: Tokens, start: int, answers: Answers) -> tuple[list[Item], int]:
    """Returns the prizes that begin at `start`, and where they end."""
    row: list[Item] = []
    end = start
    for piece in _pieces(tokens, start):
        if not piece.words:
            raise Impossible(Cause.PLACE_WITHOUT_PRIZE)
        if row and not piece.has_place and _is_another_rule(piece.words, row):
            break
        words = _before_another_rule(piece.words)
        if not _is_a_prize(piece._replace(words=words), row, answers):
            break
        row += items_in(words, answers)
        end = piece.start + len(words)
        another_rule_follows = len(words) < len(piece.words)
        if another_rule_follows:
            break
    while end < len(tokens) and _is_parting(tokens, end):
        end += 1
    return row, end


def _find_head(tokens: Tokens) -> tuple[int, int] | None:
    """Where the first "Preise:" or the like begins and ends."""
    for start in range(len(tokens)):
        if end := _HEAD.end(tokens, start):
            return start, end
    return None


def take_prizes(text: str, answers: Answers) -> tuple[list[Wish], str]:
    """Returns the wish for prizes, if the text has a row of them, and the text without that row."""
    tokens = tokenise(text)
    head = _find_head(tokens)
    if head is None:
        return [], text
    head_start, row_start = head
    row, row_end = _read_row(tokens, row_start, answers)
    is_numbered = bool(row) and _place_mark(1).matches(tokens, row_start)
    # A plain row of percentages holds no free text, so it is read like any other rule.
    if not (has_fixed_prize(row) or is_numbered):
        return [], text
    wish = Wish(SETTINGS["preise"], write_prizes(with_units(row, answers)))
    return [wish], f"{as_typed(tokens[:head_start])}\n{as_typed(tokens[row_end:])}"
