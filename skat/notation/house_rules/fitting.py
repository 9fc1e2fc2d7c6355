"""Which house rule one clause names: by the rule's own name, or in one of the ways to say it."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from skat.notation.house_rules.by_name import Wish, as_shown
from skat.notation.house_rules.terms import Term, quote, terms_in, tokens_of
from skat.notation.house_rules.vocabulary import Role
from skat.notation.spelling import folded
from skat.notation.tokens import Kind, as_typed
from skat.presets import PRESETS
from skat.rule_declaration import Setting, Way
from skat.rules import DEFAULT_RULES, SCORING_WORDS, SETTINGS

Clause = Sequence[Term]
_LONGEST_NAME = 3  # tokens, as in "bock null ouvert"


class Fit(NamedTuple):
    """`left` are the terms that this reading does not explain."""

    setting: Setting
    way: Way
    value: str | None
    left: list[Term]


def _label_words(setting: Setting) -> str:
    terms = [term for term in terms_in(setting.label) if not term.means(Role.FILLER, Role.PARTING, Role.VALUE)]
    return " ".join(term.tokens[0].text for term in terms if term.means(Kind.WORD))


@cache
def all_ways() -> list[tuple[Setting, Way]]:
    """A rule's name and its label say it too, and may come with any word of its plain ways."""
    ways = []
    for setting in SETTINGS.values():
        companions = " ".join(f"{way.words} {way.also}" for way in setting.said if not way.value)
        own = [Way(setting.name, also=companions)]
        if len(_label_words(setting).split()) > 1:
            own.append(Way(_label_words(setting)))
        ways += [(setting, way) for way in (*own, *setting.said)]
    return ways


def takes(setting: Setting, value: str | None) -> bool:
    return value is None or as_shown(setting, value) is not None


def _beside(way: Way, clause: Clause) -> list[Term] | None:
    """The terms that are none of the way's words, or None if the clause is not said that way."""
    if any(term.means(*way.unless.split("|")) for term in clause):
        return None
    rest = list(clause)
    for word in way.needed:
        found = next((term for term in rest if term.means(*word)), None)
        if found is None:
            return None
        rest = [term for term in rest if term.senses != found.senses]
    return [term for term in rest if not any(term.means(*word) for word in way.optional)]


def _unsaid_value(setting: Setting, way: Way, is_denied: bool) -> str | None:
    if way.value and is_denied:
        return "an" if way.value == "aus" else setting.shown(DEFAULT_RULES)
    if way.value:
        return way.value
    if is_denied:
        return "aus"
    return "an" if "an" in setting.choices else None


def _fit(setting: Setting, way: Way, clause: Clause) -> Fit | None:
    rest = _beside(way, clause)
    if rest is None:
        return None
    values = [quote([term]) for term in clause if term.means(Role.VALUE)]
    denials = [term for term in rest if term.means(Role.DENIAL)]
    left = [term for term in rest if not term.means(Role.VALUE, Role.DENIAL, Role.FILLER, Role.PARTING)]
    # Neither "kein Bock ab 100" nor "nicht ohne Kontra" is plainly on or off.
    if values or len(denials) > 1:
        left += denials
    if values and any(term.means(Role.DASH) for term in rest) and takes(setting, f"-{values[0]}"):
        left += [term for term in rest if term.means(Role.DASH)]
    return Fit(setting, way, " / ".join(values) or _unsaid_value(setting, way, bool(denials)), left)


def _doubts(fit: Fit) -> tuple[int, bool, bool, int]:
    """Of two fits that leave as little and have a good value, the one that needs more words is the closer."""
    return len(fit.left), not takes(fit.setting, fit.value), fit.value is None, -len(fit.way.needed)


def fits(clause: Clause) -> list[Fit]:
    """Every rule that the clause may be about, the best first."""
    senses = frozenset[str]().union(*(term.senses for term in clause))
    begun = [(setting, way) for setting, way in all_ways() if not senses.isdisjoint(way.needed[0])]
    found = [fit for setting, way in begun if (fit := _fit(setting, way, clause))]
    return sorted(found, key=_doubts)


def _by_name(clause: Clause) -> Iterator[tuple[Setting, str | None]]:
    """Each rule whose name begins the clause, also in several words ("bock ab 100"), with the text after it."""
    tokens = tokens_of(clause)
    for length in range(min(_LONGEST_NAME, len(tokens)), 0, -1):
        setting = SETTINGS.get("".join(token.text for token in tokens[:length]))
        rest = tokens[length:]
        if setting and rest and rest[0].text in (":", "="):
            yield setting, as_typed(rest[1:]) or None
        elif setting and (not rest or rest[0].gap):
            yield setting, as_typed(rest) or None


def named_with_value(clause: Clause) -> Wish | None:
    return next((Wish(setting, value) for setting, value in _by_name(clause) if value and takes(setting, value)), None)


def _named_wish(clause: Clause) -> Wish | None:
    text = folded(quote(clause))
    if text in PRESETS:
        return Wish(text)
    if text in SCORING_WORDS:
        return Wish(SETTINGS["wertung"], text)
    return named_with_value(clause) or next((Wish(setting) for setting, value in _by_name(clause) if not value), None)


def clear_wish(clause: Clause) -> Wish | None:
    """What the clause asks for, if that explains every one of its terms. Its value may still be a bad one."""
    if named := _named_wish(clause):
        return named
    for fit in fits(clause):
        if not fit.left:
            return Wish(fit.setting, fit.value)
    # "einsatz viel" can then be refused with the values that would work.
    return next((Wish(setting, value) for setting, value in _by_name(clause) if value and " " not in value), None)


def valid_wish(clause: Clause) -> Wish | None:
    wish = clear_wish(clause)
    return wish if wish and isinstance(wish.what, Setting) and takes(wish.what, wish.value) else None
