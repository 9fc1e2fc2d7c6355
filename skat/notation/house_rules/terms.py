"""A line about house rules as terms. A term is one word, or the tokens that one phrase took."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from skat.notation.cash.amounts import AMOUNT, figure_end
from skat.notation.house_rules.quantities import COUNT
from skat.notation.house_rules.vocabulary import Role, senses_of, with_stems
from skat.notation.patterns import (
    GAP,
    NO_GAP,
    Part,
    Pattern,
    Tokens,
    Ways,
    before,
    either,
    in_order,
    many,
    maybe,
    not_before,
    where,
)
from skat.notation.phrases import Phrase, Phrasebook
from skat.notation.times.dates import DAY, MONTH
from skat.notation.tokens import Kind, Token, as_typed, tokenise
from skat.rule_declaration import A_DAY, MONEY

Senses = frozenset[str]
_LONGEST_ZONE = 12  # tokens


@dataclass(frozen=True)
class Term:
    tokens: Sequence[Token]
    senses: Senses

    def means(self, *senses: str) -> bool:
        return not self.senses.isdisjoint(senses)


def tokens_of(terms: Iterable[Term]) -> list[Token]:
    return [token for term in terms for token in term.tokens]


def quote(terms: Iterable[Term]) -> str:
    return as_typed(tokens_of(terms))


def _figure_ways(tokens: Tokens, at: int) -> Ways:
    if at < len(tokens) and tokens[at].text.isdecimal():
        yield figure_end(tokens, at), ()


def _follows(*senses: str) -> Pattern:
    return where(lambda tokens, at: at > 0 and not tokens[at - 1].senses.isdisjoint(senses))


def _is_after_loest(tokens: Tokens, at: int) -> bool:
    """Whether the last "loest" or "aus" before this place is a "loest", which still waits for its "aus"."""
    halves = [token.text for token in tokens[:at] if token.text in ("loest", "loesen", "aus")]
    return bool(halves) and halves[-1] != "aus"


def _meaning(senses: Sequence[str], parts: Sequence[Part], *examples: str) -> Phrase[Senses]:
    """A phrase whose tokens count as one word with these senses."""
    described: Mapping[str, str] = dict.fromkeys(examples, senses[0])
    return Phrase(examples[0], parts, lambda *_: frozenset(senses), described)


def _values() -> list[Phrase[Senses]]:
    """A value keeps its text, since only its rule can tell whether "1.9" is a day or an amount."""
    any_figure = Pattern(_figure_ways, frozenset({Kind.NUMBER}))
    return [
        Phrase(
            "money",
            [AMOUNT.pattern],
            lambda amount: frozenset({MONEY, Role.VALUE}) if amount.unit else None,
            {"ein halber Cent": MONEY},
        ),
        _meaning([A_DAY, Role.VALUE], [before(Kind.NUMBER), DAY.pattern], "1. September", "1.9."),
        _meaning([A_DAY, Role.VALUE], [_follows("im", "ab", "anfang"), MONTH.pattern], "ab September"),
        _meaning([Role.VALUE], [COUNT, maybe("%|prozent")], "100 Miese", "50 %"),
        # So that no comma or dash in it is taken for punctuation.
        _meaning([Role.VALUE], [maybe("-|+|.", NO_GAP), any_figure, maybe(NO_GAP, "%")], "50,30,20", "-0,5"),
    ]


def _idioms() -> list[Phrase[Senses]]:
    nobody = "keiner|niemand"
    wants_to_play = either("reizt|spielt|will", "spielen will", "will spielen")
    return [
        _meaning(["spaltarsch"], ["60 :|zu|/|- 60"], "60:60", "60 zu 60"),
        _meaning(["bock60"], ["bock", NO_GAP, "60", not_before(":|zu|/|- 60")], "bock60"),
        _meaning(["verlustgeld4"], ["verlustgeld", NO_GAP, "4"], "verlustgeld4"),
        _meaning(["vierten"], [_follows("dem"), "4", NO_GAP, ".", GAP], "ab dem 4. Spiel"),
        _meaning(["passen"], [nobody, wants_to_play], "keiner reizt", "niemand spielen will"),
        _meaning(["hoechstens"], [f"{nobody}|nicht|nie", before(maybe(Kind.WORD), "mehr als")], "nie mehr als"),
        _meaning(["bockrunde"], [either("runde bock", in_order("bock", maybe("-"), "runde"))], "Runde Bock"),
        _meaning(["ramschrunde"], [either("runde ramsch", in_order("ramsch", maybe("-"), "runde"))], "Runde Ramsch"),
        _meaning(["seeger"], ["erweiterte|erweiterter|erweitertes|erweitertem wertung|system"], "erweiterte Wertung"),
        _meaning(["revolution"], ["revolution", either("92", "( 92 )")], "Revolution (92)"),
        # No rule switches Re off alone, so this must not deny the Kontra beside it.
        _meaning(["ohne re"], ["ohne|kein re"], "Kontra ohne Re"),
        _meaning([Role.FILLER], ["ab heute|sofort|jetzt"], "ab sofort"),
        _meaning([Role.FILLER], ["mit oder ohne"], "mit oder ohne"),
        _meaning([Role.FILLER], [before("aus"), where(_is_after_loest), "aus"], "Re löst Bock aus"),
    ]


def _punctuation() -> list[Phrase[Senses]]:
    zone = many(NO_GAP, either(Kind.WORD, Kind.NUMBER, "/|_|-|+"), most=_LONGEST_ZONE)
    begins_another_rule = either(not_before("ohne|nur"), before("ohne bock|ramsch|kontra"))
    return [
        _meaning([Role.TIME_ZONE], ["zeitzone", many(":|="), maybe(Kind.WORD, zone)], "zeitzone Europe/Vienna"),
        _meaning([Role.FILLER], [_follows("max", "mind", "min", "ca"), "."], "max. 200"),
        _meaning([Role.PARTING, "und"], ["u ."], "Bock u. Ramsch"),
        _meaning([Role.PARTING], [".|!", GAP], "Grand 20. Kein Kontra"),
        _meaning([Role.PARTING, "aber"], ["aber", begins_another_rule], "Bock, aber kein Ramsch"),
        _meaning([Role.DASH, Role.FILLER], ["-", GAP, before(Kind.NUMBER)], "fehlpunkte - 100"),
    ]


@cache
def phrasebook() -> Phrasebook[Senses]:
    return Phrasebook(*_idioms(), *_values(), *_punctuation())


def terms_in(line: str) -> list[Term]:
    """Each token of the line is in exactly one of its terms."""
    tokens = [replace(token, senses=senses_of(token)) for token in tokenise(line)]
    terms = []
    at = 0
    while at < len(tokens):
        match = phrasebook().match_at(tokens, at)
        if match:
            terms.append(Term(tokens[at : match.end], with_stems(match.meaning)))
        else:
            terms.append(Term([tokens[at]], tokens[at].senses))
        at += len(terms[-1].tokens)
    return terms
