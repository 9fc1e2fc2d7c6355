"""Words in a reason that may change what the entry means. They are never kept as a note without a question."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from skat.cash.ledger import CashKind
from skat.notation.cash.amounts import AMOUNT
from skat.notation.cash.line import CashLine
from skat.notation.patterns import END, Part, Pattern, any_of, either, in_order, spelled, standing_for
from skat.notation.people.names import MAY_NAME_ANOTHER
from skat.notation.phrases import Phrase, flag
from skat.notation.spelling import folded
from skat.notation.tokens import Kind
from skat.periods import MONTHS


class Cue(Enum):
    """What a doubtful word may say about the entry."""

    PROMISE = auto()
    DENIAL = auto()
    WAIVER = auto()
    LAID_OUT = auto()
    EACH = auto()
    OTHER_SUM = auto()
    PAID = auto()
    PERSON = auto()
    UNKNOWN = auto()
    STRANGER = auto()
    TOTAL = auto()
    SHARED = auto()


class Doubt(NamedTuple):
    cue: Cue
    typed: str


def _words(words: str) -> Pattern:
    """Any one of the words, which are separated by spaces."""
    return any_of(*words.split())


def _cue(name: str, cue: Cue, ways: list[Part], examples: list[str]) -> Phrase[Cue]:
    pattern = either(*(standing_for(cue, way) for way in ways))
    return Phrase(name, [pattern], lambda meaning: meaning, examples=dict.fromkeys(examples, str(cue)))


_NEGATION = _words("nicht nichts nix nie kein keine keinen keiner ❌")
_PROMISES = """
naechste naechsten naechster naechstes spaeter nachher morgen uebermorgen demnaechst bald will wollte wollen wird werden
soll sollte sollen muss muesste muessen schuldet schuldig offen fehlt fehlen verspricht versprochen zugesagt
angekuendigt geplant folgt erwartet faellig anschreiben angeschrieben ausstehend aussteht unbezahlt pump gestundet
wenn falls sobald
"""
_WAIVERS = """
erlassen erlass erlaesst verzichtet verzicht verrechnet verrechnen gutschrift gutgeschrieben gutschreiben gestrichen
streichen abgeschrieben storno storniert entfaellt aufgehoben erlasse abschreiben verzichten nachlass
"""
_OTHER_SUMS = """
haelfte abzueglich zuzueglich plus minus statt anstatt ca circa ungefaehr vielleicht oder ? $ £ dollar franken chf dm
kronen zloty tausend tsd mio
"""

PROMISE = _cue(
    "money that is still to come",
    Cue.PROMISE,
    [_words(_PROMISES), "kommt|kommen|steht|stehen|zahlt|zahlen|bringt noch|aus"],
    examples=["zahlt nächste Woche", "kommt noch"],
)
DENIAL = _cue("a negation", Cue.DENIAL, [_NEGATION], examples=["noch nicht bezahlt"])
WAIVER = _cue(
    "a debt that ends without cash",
    Cue.WAIVER,
    [_words(_WAIVERS)],
    examples=["erlassen", "mit dem Bier verrechnet"],
)
LAID_OUT = _cue(
    "money from somebody's own pocket",
    Cue.LAID_OUT,
    [
        _words("ausgelegt auslage auslagen vorgestreckt vorgeschossen vorgelegt verauslagt geliehen privat"),
        "eigener|eigenen tasche",
        in_order("auf", either(Kind.WORD, Kind.NAME), "rechnung|kosten|deckel"),
        "in vorleistung|vorkasse",
    ],
    examples=["hat der Wirt ausgelegt", "aus eigener Tasche"],
)
FOR_EACH = _cue(
    "an amount for each",
    Cue.EACH,
    [_words("je jeder jede jeden jedem jeweils pro umlage"), "an|fuer|von alle|allen|spieler", "alle zahlen"],
    examples=["jeder", "pro Kopf", "von allen"],
)
OTHER_SUM = _cue(
    "a word that changes the sum",
    Cue.OTHER_SUM,
    [_words(_OTHER_SUMS)],
    examples=["die Hälfte", "20 Dollar"],
)
SECOND_AMOUNT = Phrase(
    "a second amount",
    [AMOUNT.pattern],
    lambda amount: Cue.OTHER_SUM if amount.looks_like_money else None,
    examples={"und 3,50 für Bier": "Cue.OTHER_SUM"},
)
PERSON = _cue("a player", Cue.PERSON, [Kind.NAME, "ich|mir|mich"], examples=["von Anna", "hab ich bezahlt"])
_NAMESAKE = _cue("half of another name", Cue.PERSON, [MAY_NAME_ANOTHER], examples=["Ute Maier"])
# What somebody is fined for is often a negation: "nicht bedient".
NO_FINE = _cue(
    "a fine that is none",
    Cue.DENIAL,
    [in_order(_NEGATION, "strafe|geldstrafe"), in_order(_NEGATION, END), "zurueck|weniger|punkte|strafpunkte"],
    examples=["keine Strafe", "doch nicht"],
)
PAID = _cue("a fine that is paid", Cue.PAID, ["bezahlt|gezahlt|kassiert|bar"], examples=["gleich bezahlt"])
_PAID_BACK = _cue(
    "an outlay that is paid back",
    Cue.PAID,
    ["zurueck|erstattet|zurueckgezahlt|ausgezahlt|bekommen"],
    examples=["erstattet"],
)
_PAYS = _cue("cash beside a waiver", Cue.PAID, ["zahlt|gibt|gegeben|ueberwiesen"], examples=["zahlt"])
_NUMBER = _cue("any number", Cue.OTHER_SUM, [spelled(r"\d{1,3}")], examples=["von den 5"])
_UNEQUAL = _cue(
    "a levy that is not simply the same for all",
    Cue.OTHER_SUM,
    ["ausser|gaeste|wer"],
    examples=["auch Gäste", "wer mitfährt"],
)
_ALL = _cue("everybody", Cue.EACH, ["alle|allen|mitglieder"], examples=["für alle"])

_ALWAYS = (WAIVER, FOR_EACH, OTHER_SUM, SECOND_AMOUNT, PERSON)
_OF_CASH = (*_ALWAYS, PROMISE, DENIAL, LAID_OUT)
_CUES_OF_KIND: Mapping[CashKind, tuple[Phrase[Cue], ...]] = {
    CashKind.INCOME: (*_OF_CASH, _ALL),
    CashKind.EXPENSE: _OF_CASH,
    CashKind.PAYMENT: (*_OF_CASH, _NUMBER, _ALL),
    CashKind.FINE: (*_ALWAYS, NO_FINE, PAID, _NAMESAKE),
    CashKind.LEVY: (WAIVER, OTHER_SUM, SECOND_AMOUNT, PERSON, PAID, _UNEQUAL),
    CashKind.WAIVER: (OTHER_SUM, SECOND_AMOUNT, PERSON, PROMISE, DENIAL, PAID, _PAYS, _NUMBER, _NAMESAKE),
    CashKind.OUTLAY: (WAIVER, FOR_EACH, OTHER_SUM, SECOND_AMOUNT, DENIAL, _PAID_BACK, _NAMESAKE),
}
_PLAIN_PAYMENT = """
bar in per mit paypal ueberwiesen ueberweisung eben gerade grad jetzt heute schon auch nur danke als im zum vom von
der die das den dem sein seine seinen ihr ihre ihren ein eine und rest anzahlung vorauszahlung voraus vorschuss abschlag
bier getraenke essen karten skat abend einsatz erledigt passend
erste zweite dritte letzte rate teil teilzahlung restzahlung
"""
_PLAIN = flag(
    "what is usual beside a payment",
    [either(_words(_PLAIN_PAYMENT), spelled(r"\w*(?:geld|beitrag|strafen?|spielschulden)"))],
    examples=["bar", "Jahresbeitrag"],
)
_PLAIN_LEVY = """
fuer fuers zum zur im am vom von der die das den dem ein eine einen und neue neuen neues erstes zweites drittes viertes
pro monat quartal jahr halbjahr saison jaehrlich monatlich gefehlt fehlen unentschuldigt bier bus nur ohne bis auf
"""
_PURPOSES = """
beitrag umlage geld kosten gebuehr miete kasse spende fahrt reise ausflug feier fest essen getraenke grillen abend
turnier skat karten pokal pokale preise geschenk geburtstag kranz blumen
"""
_PURPOSE = flag(
    "what is usual as the reason of a levy",
    [
        either(
            _words(_PLAIN_LEVY),
            any_of(*map(folded, MONTHS)),
            spelled(rf"\w*(?:{'|'.join(_PURPOSES.split())})"),
        )
    ],
    examples=["Weihnachtsfeier", "Beitrag März"],
)


def _unknown_word(line: CashLine) -> Doubt | None:
    """The first word of a payment that is neither usual nor follows a "für". A payment seldom has a reason."""
    plain = {match.start for match in line.all(_PLAIN)}
    for place, token in enumerate(line.rest):
        if token.text == "fuer":
            break
        if Kind.WORD in token.senses and place not in plain:
            return Doubt(Cue.UNKNOWN, token.typed)
    return None


def _possible_stranger(line: CashLine) -> Doubt | None:
    """The first word of a levy that is no usual purpose. It may name a payer who is unknown here, or is misspelled."""
    usual = {match.start for match in line.all(_PURPOSE)}
    for place, token in enumerate(line.rest):
        if Kind.WORD in token.senses and place not in usual:
            return Doubt(Cue.STRANGER, token.typed)
    return None


_UNUSUAL_WORD_OF_KIND = {CashKind.PAYMENT: _unknown_word, CashKind.LEVY: _possible_stranger}


def doubts_in(line: CashLine, kind: CashKind) -> list[Doubt]:
    """The doubtful words among the tokens that nothing has taken. Of several with the same cue, the first counts."""
    doubts: dict[Cue, Doubt] = {}
    for match in line.all(*_CUES_OF_KIND[kind]):
        doubts.setdefault(match.meaning, Doubt(match.meaning, line.typed(match)))
    if doubts or kind not in _UNUSUAL_WORD_OF_KIND:
        return list(doubts.values())
    find_unusual_word = _UNUSUAL_WORD_OF_KIND[kind]
    unusual = find_unusual_word(line)
    return [unusual] if unusual else []


def doubts_beside(line: CashLine, start: int, end: int) -> list[Doubt]:
    """The doubtful words right beside the amount between these places: "keine 5 Euro", "2 Euro 50 für Bier"."""
    doubts = []
    if start > 0 and _NEGATION.matches(line.rest, start - 1):
        doubts.append(Doubt(Cue.DENIAL, line.rest[start - 1].typed))
    if end < len(line.rest) and Kind.NUMBER in line.rest[end].senses:
        doubts.append(Doubt(Cue.OTHER_SUM, line.rest[end].typed))
    return doubts
