"""The words of a levy: whom it charges, whether they share its amount, and what tells it from a house rule."""

from typing import NamedTuple

from skat.notation.cash.line import CashLine
from skat.notation.cash.parties import NAMES, Who
from skat.notation.patterns import either, in_order, many, maybe, number, spelled
from skat.notation.phrases import Phrase, flag
from skat.notation.tokens import Kind

_MISSING = either("fehlt|fehlen|fehlte|gefehlt|schwaenzt|abwesend", "nicht da|kommt|kommen|erscheint|dabei")
_ABSENTEES = "abwesende|abwesenden|fehlende|fehlenden|abwesenheit|nichterscheinen|fernbleiben|fehlgeld"
_MOST_HEADS = 200
_DIVIDED = "geteilt|aufgeteilt|verteilt|umgelegt|teilen|aufteilen|verteilen|umlegen|aufzuteilen"
_IN_ALL = "insgesamt|zusammen|gesamt|gemeinsam|anteilig|summe|gesamtsumme|gesamtbetrag|gesamtkosten"
_HEADS = maybe("mitglieder|spieler|leute|personen|mann|koepfe|nasen")


class Sharing(NamedTuple):
    """The amount is a total. `heads` is the number of shares, if the line names it."""

    heads: int | None = None


ABSENT = flag(
    "those who are absent",
    [
        either(
            in_order(
                maybe("von|fuer"),
                either("wer", in_order("alle|allen|jeder|jeden", maybe(","), "die|der")),
                many("heute|unentschuldigt|mal|beim|am|skat|spielabend", most=3),
                _MISSING,
                maybe("ist|war|hat|sind|waren|haben"),
                maybe(","),
            ),
            in_order(maybe("von|fuer|bei"), maybe("alle|allen|die|den"), _ABSENTEES),
            "fuers|bei fehlen",
            "fehlen kostet",
        )
    ],
    examples=["wer fehlt, zahlt 3 Euro", "3 für alle Abwesenden", "wer nicht da war"],
)
SHARED = Phrase(
    "the amount is for all together",
    [either(_IN_ALL, _DIVIDED, "zu gleichen teilen", in_order("durch|auf|unter", "alle|allen|uns", _HEADS))],
    Sharing,
    examples={"insgesamt": "(None,)", "durch alle": "(None,)"},
)
SHARED_BY = Phrase(
    "the amount is divided by a number",
    [either("durch", in_order(_DIVIDED, "auf|unter")), number(2, _MOST_HEADS), _HEADS],
    Sharing,
    examples={"durch 8": "(8,)", "verteilt auf acht Leute": "(8,)"},
)
PER_HEAD = flag(
    "the amount is for each, as dues always are",
    [either("je|jeweils|pro|jeder|jeden|jedem|jedes", spelled(r"\w*beitrag"))],
    examples=["pro Nase", "Jahresbeitrag"],
)
YEARLY = flag(
    "a levy that is due once a year",
    [spelled(r"(?:jahr|jaehrlich|saison|mitglieds|vereins)\w*")],
    examples=["Jahresbeitrag", "Beitrag im Jahr"],
)
EVERY_MEMBER = flag(
    "words that only say that everybody pays",
    [
        either(
            in_order(maybe("von|fuer|an"), "alle|allen|jeder|jeden|jedem|jedes", maybe("mitglied|mitglieder|spieler")),
            "pro|je kopf|nase|person|mann|mitglied|spieler",
            "je|jeweils|zahlt|zahlen|kostet",
            "in den|die topf|kasse",
        )
    ],
    examples=["für jedes Mitglied", "pro Nase"],
)
EXEMPT = Phrase[tuple[Who, ...]](
    "who is left out",
    [either("ausser|ohne", "bis auf", "nicht fuer"), NAMES],
    lambda first, more: (first, *more),
    examples={"außer Anna und Bernd": "(1, 2)"},
)
CHARGED = Phrase[tuple[Who, ...]](
    "who is named in a levy",
    [maybe("nur"), maybe("von|fuer|an"), NAMES],
    lambda first, more: (first, *more),
    examples={"für Anna und Bernd": "(1, 2)"},
)
LEVY_NOUN = flag(
    "a charge that no evening brings about",
    [
        either(
            spelled(r"(?:\w*jahres|monats|quartals|saison|mitglieds|vereins)beitrag|\w*umlage"),
            "im|pro|je jahr|monat|quartal",
            "jaehrlich|monatlich",
        )
    ],
    examples=["Jahresbeitrag 60", "Beitrag 5 Euro im Monat"],
)
_POINTS = flag("points", ["punkte|punkt|minuspunkte|schnitt"], examples=["500 Punkte"])


def speaks_of_a_levy(line: CashLine) -> bool:
    return bool(line.first(LEVY_NOUN, ABSENT)) and not line.first(_POINTS)


def surely_names_payers(line: CashLine, start: int) -> bool:
    """Whether the names at that place are charged. In "Geschenk für Anna" they belong to the reason."""
    if start == 0 or line.rest[start].text == "nur":
        return True
    previous = line.rest[start - 1]
    return Kind.WORD not in previous.senses or previous.text.endswith(("beitrag", "gefehlt", "fehlen"))
