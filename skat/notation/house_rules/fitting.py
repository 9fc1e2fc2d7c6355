"""Which house rule one clause names: by the rule's own name, or in one of the ways to say it."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from skat.notation.house_rules.by_name import Wish, as_shown
from skat.notation.house_rules.terms import Clause, Term, has, quote, terms_in, tokens_of
from skat.notation.house_rules.vocabulary import Role
from skat.notation.spelling import folded
from skat.notation.tokens import Kind, as_typed
from skat.presets import PRESETS
from skat.rule_declaration import Setting, Way
from skat.rules import DEFAULT_RULES, SCORING_WORDS, SETTINGS

_LONGEST_NAME = 3  # tokens, as in "bock null ouvert"


class Fit(NamedTuple):
    """One reading of a clause: a rule, the way in which it is said, and its value."""

    setting: Setting
    way: Way
    value: str | None
    unexplained: list[Term]


class _Distance(NamedTuple):
    """How far a fit is from its clause. Fits are ordered by these fields, and the smallest is the best."""

    unexplained_terms: int
    has_bad_value: bool
    lacks_value: bool
    vagueness: int  # the more words a way needs, the lower


def _label_words(setting: Setting) -> list[str]:
    terms = [term for term in terms_in(setting.label) if not term.means(Role.FILLER, Role.PARTING, Role.VALUE)]
    return [term.tokens[0].text for term in terms if term.means(Kind.WORD)]


def _ways_to_say(setting: Setting) -> Iterator[Way]:
    """Yields the ways to say a rule: its name, its label and its declared ways.

    The name may be accompanied by any word of those declared ways that imply no value.
    """
    companions = " ".join(f"{way.words} {way.also}" for way in setting.ways if not way.value)
    yield Way(setting.name, also=companions)
    label_words = _label_words(setting)
    if len(label_words) > 1:
        yield Way(" ".join(label_words))
    yield from setting.ways


@cache
def all_ways() -> list[tuple[Setting, Way]]:
    return [(setting, way) for setting in SETTINGS.values() for way in _ways_to_say(setting)]


def _accepts(setting: Setting, value: str | None) -> bool:
    return value is None or as_shown(setting, value) is not None


def _terms_beside(way: Way, clause: Clause) -> list[Term] | None:
    """The terms that are none of the way's words, or None if the clause is not said that way."""
    if has(clause, *way.unless.split("|")):
        return None
    others = list(clause)
    for word in way.needed:
        used = next((term for term in others if term.means(*word)), None)
        if used is None:
            return None
        others = [term for term in others if term.senses != used.senses]
    for word in way.optional:
        others = [term for term in others if not term.means(*word)]
    return others


def _unsaid_value(setting: Setting, way: Way, is_denied: bool) -> str | None:
    """The value that a clause without one implies: "Kontra" is "an", and "kein Kontra" is "aus"."""
    if way.value and is_denied:
        return "an" if way.value == "aus" else setting.shown(DEFAULT_RULES)
    if way.value:
        return way.value
    if is_denied:
        return "aus"
    return "an" if "an" in setting.choices else None


def _fit(setting: Setting, way: Way, clause: Clause) -> Fit | None:
    others = _terms_beside(way, clause)
    if others is None:
        return None
    values = [quote([term]) for term in clause if term.means(Role.VALUE)]
    denials = [term for term in others if term.means(Role.DENIAL)]
    dashes = [term for term in others if term.means(Role.DASH)]
    unexplained = [term for term in others if not term.means(Role.VALUE, Role.DENIAL, Role.FILLER, Role.PARTING)]
    # Neither "kein Bock ab 100" nor "nicht ohne Kontra" is plainly on or off.
    if values or len(denials) > 1:
        unexplained += denials
    # In "fehlpunkte - 100", the dash may or may not be a minus.
    if values and dashes and _accepts(setting, f"-{values[0]}"):
        unexplained += dashes
    value = " / ".join(values) or _unsaid_value(setting, way, is_denied=bool(denials))
    return Fit(setting, way, value, unexplained)


def _distance(fit: Fit) -> _Distance:
    return _Distance(
        unexplained_terms=len(fit.unexplained),
        has_bad_value=not _accepts(fit.setting, fit.value),
        lacks_value=fit.value is None,
        vagueness=-len(fit.way.needed),
    )


def fits(clause: Clause) -> list[Fit]:
    """Every rule that the clause may be about, the best first."""
    senses = frozenset[str]().union(*(term.senses for term in clause))
    readings = []
    for setting, way in all_ways():
        # This quick test rules out most ways.
        if senses.isdisjoint(way.needed[0]):
            continue
        if fit := _fit(setting, way, clause):
            readings.append(fit)
    return sorted(readings, key=_distance)


def _by_name(clause: Clause) -> Iterator[tuple[Setting, str | None]]:
    """Each rule whose name begins the clause, also in several words ("bock ab 100"), with the text after it."""
    tokens = tokens_of(clause)
    for length in range(min(_LONGEST_NAME, len(tokens)), 0, -1):
        setting = SETTINGS.get("".join(token.text for token in tokens[:length]))
        if setting is None:
            continue
        after_name = tokens[length:]
        if not after_name:
            yield setting, None
        elif after_name[0].text in (":", "="):
            yield setting, as_typed(after_name[1:]) or None
        elif after_name[0].gap:
            yield setting, as_typed(after_name)


def named_with_value(clause: Clause) -> Wish | None:
    """The wish of a clause that is a rule's name and a value that the rule takes."""
    for setting, value in _by_name(clause):
        if value and _accepts(setting, value):
            return Wish(setting, value)
    return None


def _named_without_value(clause: Clause) -> Wish | None:
    for setting, value in _by_name(clause):
        if not value:
            return Wish(setting)
    return None


def _named_wish(clause: Clause) -> Wish | None:
    text = folded(quote(clause))
    if text in PRESETS:
        return Wish(text)
    if text in SCORING_WORDS:
        return Wish(SETTINGS["wertung"], text)
    content = [term for term in clause if not term.means(Role.FILLER)]
    if len(content) == 1 and content[0].means("kneipenregeln"):
        return Wish("kneipe")
    return named_with_value(clause) or _named_without_value(clause)


def clear_wish(clause: Clause) -> Wish | None:
    """What the clause asks for, or None if one of its terms stays unexplained. The value is not checked yet."""
    if named := _named_wish(clause):
        return named
    for fit in fits(clause):
        if not fit.unexplained:
            return Wish(fit.setting, fit.value)
    # A name and any one word count too, so that "einsatz viel" is refused with the values that would work.
    for setting, value in _by_name(clause):
        if value and " " not in value:
            return Wish(setting, value)
    return None


def valid_wish(clause: Clause) -> Wish | None:
    """The clause's clear wish, if that is about a single rule and the rule takes its value."""
    wish = clear_wish(clause)
    if wish and isinstance(wish.what, Setting) and _accepts(wish.what, wish.value):
        return wish
    return None
