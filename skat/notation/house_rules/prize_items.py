"""The prizes that a few words name: sums, percentages and things, as in "30 € 20 € eine Gans"."""

from collections.abc import Sequence
from typing import NamedTuple

from skat.errors import Answers, Cause
from skat.notation.cash.amounts import AMOUNT, Amount, Unit
from skat.notation.number_words import ARTICLES
from skat.notation.patterns import NUMBER, Tokens, in_order
from skat.notation.tokens import Kind, Token, as_typed
from skat.prizes import FixedPrize, Prize, prize_in_kind

QUOTES = frozenset('„“”"')
_PERCENT = in_order(NUMBER, "%|prozent")
_AS_ONE = "Ein Sachpreis, ohne Geld"
_IN_EUROS = "Euro"


class BareNumber(NamedTuple):
    """A number without a unit, which may be euros or a percentage."""

    size: int


class _Thing(NamedTuple):
    """A run of words that are no money, and so name a prize in kind."""

    words: list[Token]


Item = Prize | BareNumber


def word_end(tokens: Tokens, at: int) -> int:
    """Where the word ends that begins here. A quoted name and a figure such as "7,50" are one word each."""
    if tokens[at].text in QUOTES:
        for closing in range(at + 1, len(tokens)):
            if tokens[closing].text in QUOTES:
                return closing + 1
        return at + 1
    return AMOUNT.pattern.end(tokens, at) or at + 1


def _as_money(amount: Amount, may_count_things: bool) -> Item | None:
    is_whole_cents = amount.cents().denominator == 1
    if amount.size < 0 or not is_whole_cents:
        return None
    # The 2 of "2 Flaschen Wein" is no money.
    if may_count_things and amount.unit is None:
        return None
    if amount.looks_like_money:
        return FixedPrize(int(amount.cents()))
    return BareNumber(int(amount.size))


def _next_word(words: Tokens, at: int, after_bare_number: bool) -> tuple[Item | None, int]:
    """Reads the word that begins here. Returns the percentage, sum or bare number that it is, if any, and its end."""
    if way := _PERCENT.longest_way(words, at):
        end, (percent,) = way
        return int(percent), end
    if way := AMOUNT.pattern.longest_way(words, at):
        end, (amount,) = way
        word_follows = end < len(words) and Kind.NUMBER not in words[end].senses
        return _as_money(amount, may_count_things=word_follows and not after_bare_number), end
    return None, word_end(words, at)


def _parts(words: Tokens) -> list[Item | _Thing]:
    """The amounts, and the runs of other words between them."""
    parts: list[Item | _Thing] = []
    at = 0
    while at < len(words):
        last = parts[-1] if parts else None
        money, end = _next_word(words, at, after_bare_number=isinstance(last, BareNumber))
        # A bare number behind a name belongs to it, as in "Korn 38".
        if isinstance(last, _Thing) and (money is None or isinstance(money, BareNumber)):
            last.words.extend(words[at:end])
        elif money is None:
            parts.append(_Thing(list(words[at:end])))
        else:
            parts.append(money)
        at = end
    return parts


def _in_kind(words: Tokens) -> Prize:
    """The prize that these words name, without quotation marks and without the article of "eine Gans"."""
    if len(words) > 1 and words[0].text in ARTICLES and words[1].typed[0].isupper():
        words = words[1:]
    return prize_in_kind(as_typed(token for token in words if token.text not in QUOTES))


def is_only_money(words: Tokens) -> bool:
    return not any(isinstance(part, _Thing) for part in _parts(words))


def sums_named_in(words: Tokens) -> list[FixedPrize]:
    return [part for part in _parts(words) if isinstance(part, FixedPrize)]


def has_fixed_prize(items: Sequence[Item]) -> bool:
    return any(isinstance(item, FixedPrize) for item in items)


def _may_be_one_prize(parts: list[Item | _Thing]) -> bool:
    """Whether a sum beside a name may be that thing's worth, as in "Gutschein 20 €" and "20 € Gutschein"."""
    *earlier, last = parts
    if any(isinstance(part, _Thing) for part in earlier):
        return True
    return len(earlier) == 1 and isinstance(last, _Thing) and last.words[0].text not in ARTICLES


def items_in(words: Tokens, answers: Answers) -> list[Item]:
    """The prizes that the words name. It asks if they may be one prize or several."""
    parts = _parts(words)
    if _may_be_one_prize(parts):
        options = [_AS_ONE, f"{len(parts)} Preise"]
        if answers.choose(Cause.HOW_MANY_PRIZES, options, word=as_typed(words)) == _AS_ONE:
            return [_in_kind(words)]
    return [_in_kind(part.words) if isinstance(part, _Thing) else part for part in parts]


def with_units(row: list[Item], answers: Answers) -> tuple[Prize, ...]:
    """Turns bare numbers into percentages. Beside a fixed prize they may be euros, so it asks."""
    bare_numbers = " ".join(str(item.size) for item in row if isinstance(item, BareNumber))
    in_euros = False
    if bare_numbers and has_fixed_prize(row):
        in_euros = answers.choose(Cause.PRIZE_UNIT, [_IN_EUROS, "Prozent"], word=bare_numbers) == _IN_EUROS
    prizes: list[Prize] = []
    for item in row:
        if not isinstance(item, BareNumber):
            prizes.append(item)
        elif in_euros:
            prizes.append(FixedPrize(item.size * Unit.EURO))
        else:
            prizes.append(item.size)
    return tuple(prizes)
