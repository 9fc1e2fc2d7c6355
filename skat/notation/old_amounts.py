"""Euro amounts as people write them: 5, 5,-, 2.50, 1.250,00, 50 ct."""

import re
from typing import NamedTuple

from skat.notation.numbers import ARTICLES, NUMBER_WORDS
from skat.notation.text import folded, visible

_AMOUNT = re.compile(
    r"""(?<![^\s:(])(?P<sign>[-−+]?)(?P<before>€\ ?)?
        (?P<whole>[1-9]\d{0,2}(?:\.\d{3})+|\d{1,12})(?:[.,](?P<part>\d\d?|[-–—]{1,2}))?
        (?:\ ?(?P<unit>€|euros?|eur|cents?|ct)\.?(?(part)|(?:\ (?P<small>\d\d)(?:\ ?(?:cent|ct))?$)?))?
        (?=[,;:.)]?(?:\s|$))""",
    re.IGNORECASE | re.VERBOSE,
)
_IN_WORDS = re.compile(
    r"\b(?:(?:einen|nen|ein) )?(?P<note>fünf|zehn|zwanzig|fünfzig)er\b|\b(?P<number>[^\W\d]+)(?= (?:euro|cent)\b)",
    re.IGNORECASE,
)
_COUNT = re.compile(r"(?<!\S)(\d{1,3}) ?(?:[x×*]|mal)(?!\S)|(?<!\S)(\d{1,3}) \D*\b(?:[aà]|je|zu)$", re.IGNORECASE)


class Amount(NamedTuple):
    """`cents` is None for a part of a cent. `before` and `after` are the rest of the text."""

    cents: int | None
    typed: str
    has_currency: bool
    before: str
    after: str

    @property
    def times(self) -> int:
        """The 5 in "5 x 3,50", "3,50 Schnaps 5x" and "5 Schnaps à 3,50"."""
        found = _COUNT.search(self.before) or _COUNT.search(self.after)
        return int(found[1] or found[2]) if found else 1


def in_digits(text: str) -> str:
    """With "zwanzig Euro" and "nen Zehner" as figures."""

    def figure(found: re.Match[str]) -> str:
        word = folded(found["number"] or found["note"])
        number = 1 if word in (*ARTICLES, "nen") else NUMBER_WORDS.get(word)
        return found[0] if number is None else f"{number} €" if found["note"] else str(number)

    return _IN_WORDS.sub(figure, text)


def amounts_in(text: str) -> list[Amount]:
    """Every number that could be the amount. If some are written as money, only those."""
    text, found = visible(text), []
    for match in _AMOUNT.finditer(text):
        part = int(match["part"].ljust(2, "0")) if (match["part"] or "").isdecimal() else int(match["small"] or 0)
        whole, in_cents = int(match["whole"].replace(".", "")), (match["unit"] or "")[:1].lower() == "c"
        cents = None if in_cents and part else whole if in_cents else 100 * whole + part
        cents = cents and (-cents if match["sign"] in ("-", "−") else cents)
        is_money = bool(match["unit"] or match["before"] or match["part"])
        rest = text[: match.start()].strip(" ,;:"), text[match.end() :].lstrip(" ,;:.")
        found.append(Amount(cents, match[0], is_money, *rest))
    return [amount for amount in found if amount.has_currency] or found
