"""House rules: one value that the scoring takes. The defaults are a plain list with nothing automatic."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields, replace
from enum import StrEnum
from fractions import Fraction
from typing import Any, Literal

from skat.setting import (
    BY_PLACE,
    DAY_OF_YEAR,
    MOST_CENTS,
    PERCENTAGES,
    POINTS,
    STAKE,
    Section,
    Setting,
    ValueFormat,
    among,
    euro_amount,
    number_between,
    one_of,
    switch_or,
)


class Scoring(StrEnum):
    LIST = "liste"
    SEEGER = "seeger"
    BIERLACHS = "bierlachs"


SCORING_WORDS = {scoring.value: scoring for scoring in Scoring} | {
    "seeger-fabian": Scoring.SEEGER,
    "seeger fabian": Scoring.SEEGER,
    "turnier": Scoring.SEEGER,
    "einfach": Scoring.LIST,
    "lachs": Scoring.BIERLACHS,
}
_METHOD = ValueFormat(SCORING_WORDS.__getitem__, str)


def _declaring(section: Section, **shared: Any) -> Callable[..., Any]:
    """Declares a rule by its default, and then what `Setting` takes from `name` on."""

    def declare(default: object, *details: Any, **named: Any) -> Any:
        return field(default=default, metadata={Setting: Setting("", section, *details, **shared | named)})

    return declare


_scoring, _money = _declaring(Section.SCORING, whole_list=True), _declaring(Section.MONEY, whole_list=True)
_games, _ramsch = _declaring(Section.GAMES), _declaring(Section.RAMSCH, needs="ramsch")
_bock, _trigger = _declaring(Section.BOCK, needs="bock"), _declaring(Section.BOCK_TRIGGERS, needs="bock")
_season = _declaring(Section.SEASON)
_SCORED, _KITTY = r"wertung|gewertet|werten|abrechnen|(auf)?schreiben", r"topf|\w*kasse|pott"
_BOCK, _RAMSCH, _AT_MOST = r"bock\w*", r"(ge)?ramsch\w*", r"hoechstens|maximal|max|limit|deckel|gedeckelt|bis|begrenzt"


@dataclass(frozen=True)
class HouseRules:
    """Commands, buttons, exports and the stored form follow from these. A limit or fee of 0 is off; money is cents."""

    scoring: Scoring = _scoring(
        Scoring.LIST,
        "wertung",
        "Wertung",
        {
            "liste": "Es zählt die einfache Liste.",
            "seeger": "Gewertet wird nach Seeger-Fabian.",
            "bierlachs": "Ihr schreibt nur Minuspunkte.",
        },
        rf"seeger\S*|fabian|turnierwertung ?fabian ?{_SCORED} = seeger / minusliste|minuspunkte|minus|bierlachs|lachs"
        rf" ?{_SCORED} = bierlachs / einfache?|normale? {_SCORED}|liste = liste",
        _METHOD,
        tuple(Scoring),
        "scoring",
    )
    series: bool | int = _scoring(
        False,
        "serie",
        "Spiele je Serie",
        {"an": "Eine Liste endet nach 36 Spielen, zu viert nach 48.", "": "Eine Liste endet nach {} Spielen."},
        r"serien?|liste|schluss|ende ?spielen? ?endet|ende|lang|laenge",
        switch_or(number_between(3, 240)),
        ("aus", "an", "12", "24", "32", "36"),
        "series",
    )
    bierlachs_limit: int = _scoring(
        501,
        "lachslimit",
        "Bierlachs bis",
        {"aus": "Die Minusliste hat kein Limit.", "": "Der Bierlachs geht bis {}."},
        r"limit|bierlachslimit / bierlachs|lachs|minusliste ?bis|limit|ende",
        number_between(1, 99_999, True),
        ("aus", "301", "401", "501"),
        "bierlachs_limit",
    )
    dealer_spared: bool = _scoring(
        False,
        "geberfrei",
        "Minusliste schont den Geber",
        "Auf der Minusliste bekommt nichts, wer aussetzt.",
        r"geber|aussetzer|aussetzt|gibt frei|verschont|geschont|nichts|nix|keine ?minuspunkte ?angeschrieben",
    )

    kontra: bool = _games(
        True,
        "kontra",
        "Kontra und Re",
        {"aus": "Es gibt kein Kontra.", "an": "Kontra und Re verdoppeln."},
        r"kontra|contra / [kc]ontra re ?supra ?hirsch",
    )
    most_spitzen: int = _games(
        0,
        "spitzen",
        "Spitzen höchstens",
        "Als Spitzen zählen nur die vier Buben.",
        rf"spitzen {_AT_MOST} / buben ?spitzen = 4",
        among(0, 4),
        ("aus", "4"),
    )
    spitze: bool = _games(
        False,
        "spitze",
        "Ansage „Spitze“",
        "Wer „Spitze“ ansagt, muss den letzten Stich mit dem kleinsten Trumpf machen. Das zählt eine Stufe mehr.",
        r"spitze ?ansag\w*|angesagt",
    )
    grand_base: int = _games(
        24,
        "grand",
        "Grundwert des Grand",
        "Der Grand hat den Grundwert {}.",
        "grand ?grundwert",
        among(18, 20, 22, 24),
        ("18", "20", "22", "24"),
        "grand_base",
    )
    grand_ouvert_base: int = _games(
        0,
        "grandouvert",
        "Grundwert des Grand ouvert",
        "Der Grand ouvert hat den Grundwert {}, ohne Stufe für ouvert.",
        r"grand ouvert|offen ?grundwert / alte[rn]? grand ouvert = 36",
        among(0, 36),
        ("aus", "36"),
    )
    revolution: bool = _games(
        False,
        "revolution",
        "Revolution (92)",
        "Die Revolution, ein Null ouvert, bei dem die Gegner Karten tauschen, zählt 92.",
    )
    hand_loss_single: bool = _games(
        False,
        "handeinfach",
        "Hand verloren zählt einfach",
        "Verlorene Handspiele zählen nur einfach.",
        r"hand\w* einfach ?verloren\w* / hand\w* doppelt|verdoppelt ?verloren\w* = aus",
        stored_as="hand_loss_single",
    )

    bock: bool = _bock(
        True, "bock", "Bock", {"aus": "Es gibt keinen Bock.", "an": "Bockrunden verdoppeln."}, "bockrunden?", needs=None
    )
    bock_stacks: bool = _bock(
        False,
        "bockstapeln",
        "Bockrunden stapeln (× 4)",
        "Zwei Bockrunden laufen zugleich und zählen vierfach.",
        rf"?{_BOCK} stapeln|gestapelt|vierfach / doppelbock",
        stored_as="bock_stacks",
    )
    bock_on_split: bool = _trigger(
        False,
        "bock60",
        "Bock bei 60 zu 60",
        "bei 60 zu 60",
        rf"{_BOCK} spaltarsch|gespalten\w* ?arsch|spiel",
        stored_as="bock_on_split",
    )
    bock_on_grand_hand: bool = _trigger(
        False,
        "bockgrandhand",
        "Bock nach Grand Hand",
        "nach gewonnenem Grand Hand",
        rf"{_BOCK} grand hand ?gewonnen\w*",
        stored_as="bock_on_grand_hand",
    )
    bock_on_lost_kontra: bool = _trigger(
        False,
        "bockkontra",
        "Bock nach verlorenem Kontra",
        "nach verlorenem Kontra-Spiel",
        rf"{_BOCK} [kc]ontra\S* ?verloren\w* ?spiel",
        stored_as="bock_on_lost_kontra",
    )
    bock_on_re: bool = _trigger(
        False, "bockre", "Bock nach Re", "nach Re", rf"{_BOCK} re ?[kc]ontra", stored_as="bock_on_re"
    )
    bock_from_value: int = _trigger(
        0,
        "bockab",
        "Bock ab Spielwert",
        "ab dem Spielwert {}",
        rf"{_BOCK} ab|ueber ?spielwert|spielen?",
        number_between(18, 264, True),
        ("aus", "96", "100", "120"),
        "bock_from_value",
    )
    bock_on_schneider: bool = _trigger(
        False, "bockschneider", "Bock nach Schneider", "nach Schneider", rf"{_BOCK} schneider\w*"
    )
    bock_on_schnapszahl: bool = _trigger(
        False, "bockschnaps", "Bock bei Schnapszahl", "bei einer Schnapszahl wie 111 oder −222", rf"{_BOCK} schnaps\w*"
    )
    bock_on_null_ouvert: bool = _trigger(
        False,
        "bocknullouvert",
        "Bock nach Null ouvert",
        "nach gewonnenem Null ouvert",
        rf"{_BOCK} null ouvert|offen\w* ?gewonnen\w*",
    )
    bock_on_passing: bool = _trigger(
        False, "bockpassen", "Bock, wenn alle passen", "wenn alle passen", rf"{_BOCK} (ein)?(ge)?pass\w+ ?spiel\w*"
    )

    ramsch: bool = _ramsch(
        True,
        "ramsch",
        "Ramsch",
        {"aus": "Es gibt keinen Ramsch.", "an": "Ihr könnt Ramsch spielen."},
        "ramschen|geramscht",
        needs=None,
    )
    ramsch_when_passed: bool = _ramsch(
        False,
        "passramsch",
        "Ramsch, wenn alle passen",
        "Wenn alle passen, wird geramscht.",
        rf"{_RAMSCH} (ein)?(ge)?pass\w+ ?spiel\w*",
        stored_as="ramsch_when_passed",
    )
    ramsch_after_bock: bool | Literal["abwechselnd"] = _ramsch(
        False,
        "ramschrunde",
        "Ramschrunde nach Bock",
        {
            "an": "Auf jede Bockrunde folgt eine Ramschrunde.",
            "abwechselnd": "In einer Bockrunde folgt auf jedes Spiel ein Ramsch.",
        },
        rf"{_RAMSCH} {_BOCK} nach|danach|folgt|anschliessend ?folgt / ramschrunden"
        rf" / ?{_BOCK} {_RAMSCH} abwechselnd|wechsel = abwechselnd",
        one_of("abwechselnd", switch=True),
        ("aus", "an", "abwechselnd"),
        "ramsch_after_bock",
    )
    ramsch_cap: int = _ramsch(
        0,
        "ramschlimit",
        "Ramsch höchstens",
        "Ein Ramsch kostet höchstens {}.",
        rf"ramsch {_AT_MOST} ?{_AT_MOST}",
        number_between(1, 99_999, True),
        ("aus", "120", "250", "500"),
        "ramsch_cap",
    )
    jungfrau: bool = _ramsch(
        True,
        "jungfrau",
        "Jungfrau",
        {"aus": "Die Jungfrau zählt nicht.", "an": "Eine Jungfrau verdoppelt den Ramsch."},
        "jungfrau|jungfer ?verdoppelt ?ramsch",
    )
    schieben: bool = _ramsch(
        True,
        "schieben",
        "Schieben",
        {"aus": "Geschoben wird nicht.", "an": "Jedes Schieben verdoppelt den Ramsch."},
        "schieben|geschoben|schieberamsch ?ramsch",
    )
    durchmarsch: int = _ramsch(
        120,
        "durchmarsch",
        "Durchmarsch zählt",
        "Ein Durchmarsch zählt {}.",
        "",
        number_between(1, 9_999),
        ("120", "150", "240"),
    )
    ramsch_winner: int = _ramsch(
        0,
        "ramschsieger",
        "Wenigste Augen gewinnen",
        "Den Ramsch gewinnt, wer die wenigsten Augen hat, und bekommt {}.",
        r"ramschsieger|ramschgewinner ?bekommt|kriegt / ramsch sieger|gewinner|wenigsten?"
        r"|gewinn\w+ ?augen ?gewinn\w+ ?bekommt|kriegt ?wenigsten? ?plus",
        number_between(1, 999, True),
        ("aus", "10", "20", "23", "30"),
        excludes=("ramschteilen",),
    )
    ramsch_tie_shared: bool = _ramsch(
        False,
        "ramschteilen",
        "Gleichstand wird geteilt",
        "Verlieren zwei den Ramsch, teilen sie sich die Punkte.",
        r"ramsch|gleichstand teilen|geteilt\w*|teilt ?ramsch|gleichstand ?verlust|verlierer",
        excludes=("ramschsieger",),
    )

    stake: Fraction = _money(
        Fraction(0),
        "einsatz",
        "Einsatz je Punkt",
        "Der Punkt kostet {}.",
        "?einsatz ?geld",
        STAKE,
        ("aus", "0,1", "0,25", "0,5", "1", "2", "5"),
        "stake",
    )
    kitty: bool | Literal["abstand", "alle", "minus"] = _money(
        False,
        "topf",
        "In den Topf spielen",
        {
            "an": "Wer hinten liegt, zahlt in den Topf.",
            "abstand": "Jeder zahlt seinen Abstand zum Besten in den Topf.",
            "alle": "Jeder zahlt seine Abstände zu allen vor ihm in den Topf.",
            "minus": "Jeder zahlt seine Minuspunkte in den Topf.",
        },
        rf"{_KITTY} ?verlierer ?geld / abstand|differenz ?{_KITTY} ?besten|ersten|sieger = abstand"
        rf" / minuspunkte {_KITTY} ?seine|eigenen = minus",
        one_of("abstand", "alle", "minus", switch=True),
        ("aus", "an", "abstand", "alle", "minus"),
        "kitty",
    )
    loss_cap: int = _money(
        0,
        "verlustlimit",
        "Verlust je Liste höchstens",
        "Niemand verliert mehr als {} je Liste.",
        rf"{_AT_MOST} verlust|verlieren|verliert|zahlt|zahlen ?liste|abend",
        euro_amount(MOST_CENTS),
        ("aus", "5 €", "10 €", "20 €"),
        "loss_cap",
    )
    fee: int = _money(
        0,
        "verlustgeld",
        "Je verlorenes Spiel",
        "Jedes verlorene Spiel kostet {}.",
        rf"abreizgeld / verloren\w* ?spiele? ?{_KITTY}",
        euro_amount(),
        ("aus", "0,50 €", "1 €"),
        "fee",
    )
    fee_from_fourth: int = _money(
        0,
        "verlustgeld4",
        "Ab dem vierten verlorenen",
        "Ab dem vierten verlorenen Spiel sind es {}.",
        r"ab vierten ?verloren\w* ?spiel",
        euro_amount(),
        ("aus", "1 €", "2 €"),
        "fee_from_fourth",
    )

    dues: int = _money(
        0,
        "beitrag",
        "Beitrag je Abend",
        "Jeder zahlt {} je Abend in den Topf.",
        rf"(abend|mitglieds|spiel)?beitrag|abend|spielabend ?abend ?{_KITTY}",
        euro_amount(MOST_CENTS),
        ("aus", "1 €", "2 €", "5 €"),
    )
    passing_fee: int = _money(
        0,
        "passgeld",
        "Je eingepasstes Spiel",
        "Ein eingepasstes Spiel kostet jeden am Tisch {}.",
        rf"(ein)?(ge)?pass\w+ ?spiel\w* ?{_KITTY}",
        euro_amount(),
        ("aus", "0,10 €", "0,50 €"),
    )
    round_up_to: int = _money(
        0,
        "aufrunden",
        "Aufrunden auf",
        "Was in den Topf geht, wird je Liste auf {} aufgerundet.",
        rf"aufrunden|aufgerundet|runden|gerundet ?volle ?{_KITTY}",
        euro_amount(),
        ("aus", "0,10 €", "0,50 €", "1 €"),
    )
    entry_fee: int = _money(
        0,
        "startgeld",
        "Startgeld je Turnier",
        "Ein Turnier kostet {} Startgeld.",
        r"startgeld|startgebuehr ?turnier|preisskat ?spieler|person / einsatz turnier|preisskat",
        euro_amount(MOST_CENTS),
        ("aus", "5 €", "10 €"),
    )
    prizes: tuple[int, ...] = _money(
        (),
        "preise",
        "Preise in Prozent",
        "Vom Startgeld gehen {} Prozent an die ersten Plätze.",
        r"preise|preisgeld\w*|ausschuettung ?prozent"
        r" / erste[rn]?|sieger zweite[rn]? ?dritte[rn]? ?vierte[rn]? ?prozent",
        PERCENTAGES,
        ("aus", "100", "60 40", "40 30 20 10", "50 30 20"),
    )

    season_start: tuple[int, int] = _season(
        (1, 1),
        "saisonstart",
        "Saisonbeginn",
        "Die Saison beginnt am {}",
        r"saisonbeginn / saison beginnt|startet|ab|faengt|los|laeuft ?ab",
        DAY_OF_YEAR,
        ("1.1.", "1.7.", "1.10.", "1.9."),
    )
    season_method: Literal["summe", "schnitt"] = _season(
        "summe",
        "saisonwertung",
        "Saisonwertung",
        {"summe": "In der Saison zählt die Summe.", "schnitt": "In der Saison zählt der Schnitt je Abend."},
        r"schnitt|durchschnitt ?saison|jahreswertung|tabelle ?abend = schnitt / summe ?saison|jahreswertung = summe",
        one_of("summe", "schnitt"),
        ("summe", "schnitt"),
    )
    best_evenings: int = _season(
        0,
        "beste",
        "Beste Abende zählen",
        "Es zählen die besten {} Abende.",
        r"besten? ?abenden?|ergebnisse ?wertung|gewertet",
        number_between(1, 366, True),
        ("aus", "6", "8", "10"),
        excludes=("streichen",),
    )
    dropped_evenings: int = _season(
        0,
        "streichen",
        "Streichergebnisse",
        {"1": "Der schlechteste Abend wird gestrichen.", "": "Die schlechtesten {} Abende werden gestrichen."},
        r"streichen|gestrichen|streichergebnis\w* ?schlechtesten? ?abende?|ergebnisse"
        r" / schlechtesten? ?abende?|ergebnis(se)? ?raus ?flieg(t|en) = 1",
        number_between(1, 366, True),
        ("aus", "1", "2", "3"),
        excludes=("beste",),
    )
    least_evenings: int = _season(
        0,
        "mindestens",
        "Mindestens Abende",
        "Für einen Platz braucht es {} Abende.",
        r"mindestens ?abende|teilnahmen ?dabei / ab abenden|teilnahmen",
        number_between(1, 366, True),
        ("aus", "3", "5", "10"),
    )
    place_points: tuple[int, ...] = _season(
        (),
        "platzpunkte",
        "Punkte nach Platz",
        "Ein Abend bringt nach Platz {} Punkte.",
        r"platz|platzierung ?abend / \w*sieger|erste[rn]? zweite[rn]? ?dritte[rn]? ?vierte[rn]?",
        BY_PLACE,
        ("aus", "6 3 1"),
    )
    absence_points: int | None = _season(
        None,
        "fehlpunkte",
        "Punkte fürs Fehlen",
        "Ein versäumter Abend zählt {}.",
        r"fehlt|fehlen|gefehlt|versaeumte[rn]|verpasste[rn]|abwesen\w+|schwaenzt ?abend",
        POINTS,
        ("aus", "0", "-100"),
    )

    @property
    def has_money(self) -> bool:
        return bool(self.stake or self.fee or self.fee_from_fourth or self.dues or self.passing_fee)


DEFAULT_RULES = HouseRules()
SETTINGS: dict[str, Setting] = {
    setting.name: replace(setting, field=each.name, stored_as=setting.stored_as or setting.name)
    for each in fields(HouseRules)
    for setting in each.metadata.values()
}
MONEY_FIELDS = [setting.field for setting in SETTINGS.values() if setting.section is Section.MONEY]
SEASON_FIELDS = [setting.field for setting in SETTINGS.values() if setting.section is Section.SEASON]
LIST_FIELDS = [setting.field for setting in SETTINGS.values() if setting.whole_list]
