"""A line about house rules as terms. A term is one word, or the tokens that one phrase took."""

from collections.abc import Iterable, Sequence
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
    after,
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


# The terms that speak of one rule.
Clause = Sequence[Term]


def has(clause: Clause, *senses: str) -> bool:
    """Whether any term of the clause has one of these senses."""
    return any(term.means(*senses) for term in clause)


def tokens_of(terms: Iterable[Term]) -> list[Token]:
    return [token for term in terms for token in term.tokens]


def quote(terms: Iterable[Term]) -> str:
    return as_typed(tokens_of(terms))


def _figure_ways(tokens: Tokens, at: int) -> Ways:
    if at < len(tokens) and tokens[at].text.isdecimal():
        yield figure_end(tokens, at), ()


def _is_after_loest(tokens: Tokens, at: int) -> bool:
    """Whether an "aus" at this place ends the verb of "Re löst Bock aus", and so denies nothing."""
    halves = [token.text for token in tokens[:at] if token.text in ("loest", "loesen", "aus")]
    return bool(halves) and halves[-1] != "aus"


def _term(senses: Sequence[str], parts: Sequence[Part], *examples: str) -> Phrase[Senses]:
    """A phrase whose tokens count as one word with these senses."""
    name = examples[0]
    return Phrase(name, parts, lambda *_: frozenset(senses), examples=dict.fromkeys(examples, senses[0]))


def _values() -> list[Phrase[Senses]]:
    """The phrases for values. A value keeps its text, since only its rule can tell if "1.9" is a day or an amount."""
    any_figure = Pattern(_figure_ways, frozenset({Kind.NUMBER}))
    return [
        Phrase(
            "money",
            [AMOUNT.pattern],
            lambda amount: frozenset({MONEY, Role.VALUE}) if amount.unit else None,
            examples={"ein halber Cent": MONEY},
        ),
        _term([A_DAY, Role.VALUE], [before(Kind.NUMBER), DAY.pattern], "1. September", "1.9."),
        _term([A_DAY, Role.VALUE], [after("im", "ab", "anfang"), MONTH.pattern], "ab September"),
        _term([Role.VALUE], [COUNT, maybe("%|prozent")], "100 Miese", "50 %"),
        # Any other figure is one term too, so that no comma or dash in it is taken for punctuation.
        _term([Role.VALUE], [maybe("-|+|.", NO_GAP), any_figure, maybe(NO_GAP, "%")], "50,30,20", "-0,5"),
    ]


def _idioms() -> list[Phrase[Senses]]:
    nobody = "keiner|niemand"
    wants_to_play = either("reizt|spielt|will", "spielen will", "will spielen")
    return [
        _term(["spaltarsch"], ["60 :|zu|/|- 60"], "60:60", "60 zu 60"),
        _term(["bock60"], ["bock", NO_GAP, "60", not_before(":|zu|/|- 60")], "bock60"),
        _term(["verlustgeld4"], ["verlustgeld", NO_GAP, "4"], "verlustgeld4"),
        _term(["vierten"], [after("dem"), "4", NO_GAP, ".", GAP], "ab dem 4. Spiel"),
        _term(["passen"], [nobody, wants_to_play], "keiner reizt", "niemand spielen will"),
        _term(["hoechstens"], [f"{nobody}|nicht|nie", before(maybe(Kind.WORD), "mehr als")], "nie mehr als"),
        _term(["bockrunde"], [either("runde bock", in_order("bock", maybe("-"), "runde"))], "Runde Bock"),
        _term(["ramschrunde"], [either("runde ramsch", in_order("ramsch", maybe("-"), "runde"))], "Runde Ramsch"),
        _term(["seeger"], ["erweiterte|erweiterter|erweitertes|erweitertem wertung|system"], "erweiterte Wertung"),
        _term(["revolution"], ["revolution", either("92", "( 92 )")], "Revolution (92)"),
        # No rule switches Re off alone, so this must not deny the Kontra beside it.
        _term(["ohne re"], ["ohne|kein re"], "Kontra ohne Re"),
        _term([Role.FILLER], ["ab heute|sofort|jetzt"], "ab sofort"),
        _term([Role.FILLER], ["mit oder ohne"], "mit oder ohne"),
        _term([Role.FILLER], [before("aus"), where(_is_after_loest), "aus"], "Re löst Bock aus"),
    ]


def _punctuation() -> list[Phrase[Senses]]:
    zone = many(NO_GAP, either(Kind.WORD, Kind.NUMBER, "/|_|-|+"), most=_LONGEST_ZONE)
    begins_another_rule = either(not_before("ohne|nur"), before("ohne bock|ramsch|kontra"))
    return [
        _term([Role.TIME_ZONE], ["zeitzone", many(":|="), maybe(Kind.WORD, zone)], "zeitzone Europe/Vienna"),
        _term([Role.FILLER], [after("max", "mind", "min", "ca"), "."], "max. 200"),
        _term([Role.PARTING, "und"], ["u ."], "Bock u. Ramsch"),
        _term([Role.PARTING], [".|!", GAP], "Grand 20. Kein Kontra"),
        _term([Role.PARTING, "aber"], ["aber", begins_another_rule], "Bock, aber kein Ramsch"),
        _term([Role.DASH, Role.FILLER], ["-", GAP, before(Kind.NUMBER)], "fehlpunkte - 100"),
    ]


@cache
def phrasebook() -> Phrasebook[Senses]:
    return Phrasebook(*_idioms(), *_values(), *_punctuation())


def terms_in(line: str) -> list[Term]:
    """The terms of a line. Each of its tokens is in exactly one of them."""
    tokens = [replace(token, senses=senses_of(token)) for token in tokenise(line)]
    terms = []
    at = 0
    while at < len(tokens):
        if match := phrasebook().match_at(tokens, at):
            terms.append(Term(tokens[at : match.end], with_stems(match.meaning)))
            at = match.end
        else:
            terms.append(Term([tokens[at]], tokens[at].senses))
            at += 1
    return terms
