"""House rules: one value that the scoring takes. The defaults are a plain list with nothing automatic."""

from dataclasses import dataclass, fields
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import Literal

from skat.games import MOST_POINTS
from skat.periods import NEW_YEAR, MonthAndDay
from skat.prizes import PRIZES, Prize
from skat.rule_declaration import A_DAY, MONEY, OTHER_VALUES, Section, Way, Wording, declared_settings, declaring
from skat.rule_formats import (
    BY_PLACE,
    DAY_OF_YEAR,
    MOST_CENTS,
    POINTS,
    STAKE,
    ValueFormat,
    euro_amount,
    number_between,
    one_of,
    one_of_numbers,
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
_SCORING_METHOD = ValueFormat(SCORING_WORDS.__getitem__, str)


_scoring = declaring(Section.SCORING, whole_list=True)
_games = declaring(Section.GAMES)
_bock = declaring(Section.BOCK, needs="bock")
_trigger = declaring(Section.BOCK_TRIGGERS, needs="bock")
_ramsch = declaring(Section.RAMSCH, needs="ramsch")
_money = declaring(Section.MONEY, whole_list=True)
_season = declaring(Section.SEASON)

_MOST_EVENINGS = 366

# Words that several ways to say a rule share.
_AT_MOST = "hoechstens|maximal|max|limit|bis|begrenzt"
_KITTY = "topf|*kasse"
_LOWER_PLACES = "dritte*|vierte*|fuenfte*"
_PASSED = "passen|passt|passe|gepasst*|einpassen|eingepasst*"
_PER_HEAD = "person|spieler|kopf|mann"
_RAMSCH = "ramsch*|geramscht"
SERIES_WORDS = "serie|serien|liste|listen"
EVENING_WORDS = "abend|abende|abenden"
_UNITS = f"{EVENING_WORDS}|{SERIES_WORDS}"
_RESULTS = f"{_UNITS}|ergebnis|ergebnisse"
_SCORED = "wertung|gewertet|werten|abrechnen|schreiben|aufschreiben"


@dataclass(frozen=True)
class HouseRules:
    """All house rules of a round. Commands, buttons, exports and the stored form follow from these declarations.

    A limit or fee of 0 is off, and money is in cents. `Setting` explains the parts of a declaration.
    """

    # How the list is scored
    scoring: Scoring = _scoring(
        default=Scoring.LIST,
        name="wertung",
        label="Wertung",
        sentence={
            "liste": "Es zählt die einfache Liste.",
            "seeger": "Gewertet wird nach Seeger-Fabian.",
            "bierlachs": "Ihr schreibt nur Minuspunkte.",
        },
        format=_SCORING_METHOD,
        choices=tuple(Scoring),
        stored_as="scoring",
        ways=(
            Way("seeger*|fabian|turnierwertung", also=f"fabian {_SCORED}", value="seeger"),
            Way("minusliste|minuspunkte|minus|bierlachs|lachs", also=_SCORED, value="bierlachs"),
            Way(f"einfach|einfache|normal|normale {_SCORED}|liste", value="liste"),
        ),
        examples={
            "gewertet wird nach Seeger-Fabian": "seeger",
            "wir schreiben nur Miese": "bierlachs",
            "normale Liste": "liste",
        },
    )
    series: bool | int = _scoring(
        default=False,
        name="serie",
        label="Spiele je Serie",
        sentence={
            "an": "Eine Liste endet nach 36 Spielen, zu viert nach 48.",
            OTHER_VALUES: "Eine Liste endet nach {} Spielen.",
        },
        format=switch_or(number_between(3, 240)),
        choices=("aus", "an", "12", "24", "32", "36"),
        stored_as="series",
        ways=(Way("serie|serien|liste|schluss|ende", also="spiele endet|ende|lang|laenge aus"),),
        examples={"Schluss nach 24 Spielen": "24", "36er Serie": "36"},
    )
    bierlachs_limit: int = _scoring(
        default=501,
        name="lachslimit",
        label="Bierlachs bis",
        sentence={"aus": "Die Minusliste hat kein Limit.", OTHER_VALUES: "Der Bierlachs geht bis {}."},
        format=number_between(1, MOST_POINTS, can_be_off=True),
        choices=("aus", "301", "401", "501"),
        stored_as="bierlachs_limit",
        ways=(
            Way("limit|bierlachslimit"),
            Way("bierlachs|lachs|minusliste", also="bis|limit|ende"),
            Way("oben offen", also="bierlachs|lachs|minusliste", value="aus"),
        ),
        examples={"kein Limit": "aus", "Bierlachs bis 301": "301", "Minusliste nach oben offen": "aus"},
    )
    dealer_spared: bool = _scoring(
        default=False,
        name="geberfrei",
        label="Minusliste schont den Geber",
        sentence="Auf der Minusliste bekommt nichts, wer aussetzt.",
        ways=(
            Way(
                "geber|aussetzer|aussetzt|gibt frei|verschont|geschont|nichts|nix|keine",
                also="minuspunkte angeschrieben",
            ),
        ),
        examples={"der Geber bekommt keine Minuspunkte": "an"},
    )

    # Which games there are, and what they count
    kontra: bool = _games(
        default=True,
        name="kontra",
        label="Kontra und Re",
        sentence={"aus": "Es gibt kein Kontra.", "an": "Kontra und Re verdoppeln."},
        ways=(Way("kontra", also="re supra hirsch"),),
        examples={"ohne Kontra und Re": "aus"},
    )
    most_spitzen: int = _games(
        default=0,
        name="spitzen",
        label="Spitzen höchstens",
        sentence="Als Spitzen zählen nur die vier Buben.",
        format=one_of_numbers(0, 4),
        choices=("aus", "4"),
        ways=(Way(f"spitzen {_AT_MOST}"), Way("buben", also="spitzen", value="4")),
        examples={"maximal 4 Spitzen": "4", "nur die Buben zählen als Spitzen": "4"},
    )
    spitze: bool = _games(
        default=False,
        name="spitze",
        label="Ansage „Spitze“",
        sentence="Wer „Spitze“ ansagt, muss den letzten Stich mit dem kleinsten Trumpf machen."
        " Das zählt eine Stufe mehr.",
        ways=(Way("spitze", also="ansag*|angesagt"),),
        examples={"Spitze darf angesagt werden": "an"},
    )
    grand_base: int = _games(
        default=24,
        name="grand",
        label="Grundwert des Grand",
        sentence="Der Grand hat den Grundwert {}.",
        format=one_of_numbers(18, 20, 22, 24),
        choices=("18", "20", "22", "24"),
        stored_as="grand_base",
        ways=(Way("grand", also="grundwert"),),
        examples={"der Grand zählt 20": "20"},
    )
    grand_ouvert_base: int = _games(
        default=0,
        name="grandouvert",
        label="Grundwert des Grand ouvert",
        sentence="Der Grand ouvert hat den Grundwert {}, ohne Stufe für ouvert.",
        format=one_of_numbers(0, 36),
        choices=("aus", "36"),
        ways=(Way("grand ouvert|offen", also="grundwert"), Way("alte|alter|alten grand ouvert", value="36")),
        examples={"Grand ouvert zählt 36": "36", "der alte Grand ouvert": "36"},
    )
    revolution: bool = _games(
        default=False,
        name="revolution",
        label="Revolution (92)",
        sentence="Die Revolution, ein Null ouvert, bei dem die Gegner Karten tauschen, zählt 92.",
        examples={"wir spielen mit Revolution": "an"},
    )
    hand_loss_single: bool = _games(
        default=False,
        name="handeinfach",
        label="Hand verloren zählt einfach",
        sentence="Verlorene Handspiele zählen nur einfach.",
        stored_as="hand_loss_single",
        ways=(
            Way("hand* einfach", also="verloren* spiel|spiele"),
            Way("hand* doppelt|verdoppelt", also="verloren* spiel|spiele", value="aus"),
        ),
        examples={"verlorene Handspiele einfach": "an", "Hand verloren zählt nicht doppelt": "an"},
    )

    # Bock rounds
    bock: bool = _bock(
        default=True,
        name="bock",
        label="Bock",
        sentence={"aus": "Es gibt keinen Bock.", "an": "Bockrunden verdoppeln."},
        needs=None,
        ways=(Way("bockrunde|bockrunden"),),
        examples={"keine Bockrunden": "aus"},
    )
    bock_stacks: bool = _bock(
        default=False,
        name="bockstapeln",
        label="Bockrunden stapeln (× 4)",
        sentence="Zwei Bockrunden laufen zugleich und zählen vierfach.",
        stored_as="bock_stacks",
        ways=(Way("stapeln|gestapelt|vierfach", also="bock*"), Way("doppelbock")),
        examples={"Böcke werden gestapelt": "an", "mit Doppelbock": "an"},
    )

    # What starts a Bock round
    bock_on_split: bool = _trigger(
        default=False,
        name="bock60",
        label="Bock bei 60 zu 60",
        sentence="bei 60 zu 60",
        stored_as="bock_on_split",
        ways=(Way("bock* spaltarsch|gespalten*", also="arsch|spiel"),),
        examples={"Bock nach 60:60": "an"},
    )
    bock_on_grand_hand: bool = _trigger(
        default=False,
        name="bockgrandhand",
        label="Bock nach Grand Hand",
        sentence="nach gewonnenem Grand Hand",
        stored_as="bock_on_grand_hand",
        ways=(Way("bock* grand hand", also="gewonnen*"), Way("bock* gh", also="gewonnen*")),
        examples={"gewonnener Grand Hand löst Bock aus": "an", "Bock nach GH": "an"},
    )
    bock_on_lost_kontra: bool = _trigger(
        default=False,
        name="bockkontra",
        label="Bock nach verlorenem Kontra",
        sentence="nach verlorenem Kontra-Spiel",
        stored_as="bock_on_lost_kontra",
        ways=(Way("bock* kontra*", also="verloren* spiel"),),
        examples={"Bock nach verlorenem Kontra-Spiel": "an"},
    )
    bock_on_re: bool = _trigger(
        default=False,
        name="bockre",
        label="Bock nach Re",
        sentence="nach Re",
        stored_as="bock_on_re",
        ways=(Way("bock* re", also="kontra"),),
        examples={"bei Re wird gebockt": "an"},
    )
    bock_from_value: int = _trigger(
        default=0,
        name="bockab",
        label="Bock ab Spielwert",
        sentence="ab dem Spielwert {}",
        format=number_between(18, 264, can_be_off=True),
        choices=("aus", "96", "100", "120"),
        stored_as="bock_from_value",
        ways=(Way("bock* ab|ueber", also="spielwert|spiel|spiele"),),
        examples={"Bock ab 100 Punkten": "100"},
    )
    bock_on_schneider: bool = _trigger(
        default=False,
        name="bockschneider",
        label="Bock nach Schneider",
        sentence="nach Schneider",
        ways=(Way("bock* schneider*"),),
        examples={"nach Schneider eine Runde Bock": "an"},
    )
    bock_on_schnapszahl: bool = _trigger(
        default=False,
        name="bockschnaps",
        label="Bock bei Schnapszahl",
        sentence="bei einer Schnapszahl wie 111 oder −222",
        ways=(Way("bock* schnaps*"),),
        examples={"Bock bei Schnapszahlen": "an"},
    )
    bock_on_null_ouvert: bool = _trigger(
        default=False,
        name="bocknullouvert",
        label="Bock nach Null ouvert",
        sentence="nach gewonnenem Null ouvert",
        ways=(Way("bock* null ouvert|offen*", also="gewonnen*"),),
        examples={"Bock nach offenem Null": "an"},
    )
    bock_on_passing: bool = _trigger(
        default=False,
        name="bockpassen",
        label="Bock, wenn alle passen",
        sentence="wenn alle passen",
        ways=(Way(f"bock* {_PASSED}", also="spiel*"),),
        examples={"wenn keiner reizt, gibt es Bock": "an"},
    )

    # Ramsch
    ramsch: bool = _ramsch(
        default=True,
        name="ramsch",
        label="Ramsch",
        sentence={"aus": "Es gibt keinen Ramsch.", "an": "Ihr könnt Ramsch spielen."},
        needs=None,
        ways=(Way("ramschen|geramscht"),),
        examples={"es wird nicht geramscht": "aus"},
    )
    ramsch_when_passed: bool = _ramsch(
        default=False,
        name="passramsch",
        label="Ramsch, wenn alle passen",
        sentence="Wenn alle passen, wird geramscht.",
        stored_as="ramsch_when_passed",
        ways=(Way(f"{_RAMSCH} {_PASSED}", also="spiel*"),),
        examples={"eingepasste Spiele werden geramscht": "an"},
    )
    ramsch_after_bock: bool | Literal["abwechselnd"] = _ramsch(
        default=False,
        name="ramschrunde",
        label="Ramschrunde nach Bock",
        sentence={
            "an": "Auf jede Bockrunde folgt eine Ramschrunde.",
            "abwechselnd": "In einer Bockrunde folgt auf jedes Spiel ein Ramsch.",
        },
        format=switch_or(one_of("abwechselnd")),
        choices=("aus", "an", "abwechselnd"),
        stored_as="ramsch_after_bock",
        ways=(
            Way(f"{_RAMSCH} bock* nach|danach|folgt|anschliessend", also="folgt"),
            Way("ramschrunden"),
            Way(f"{_RAMSCH} abwechselnd|wechsel", also="bock*", value="abwechselnd"),
        ),
        examples={"auf Bock folgt Ramsch": "an", "mit Ramschrunden": "an", "Bock und Ramsch im Wechsel": "abwechselnd"},
    )
    ramsch_cap: int = _ramsch(
        default=0,
        name="ramschlimit",
        label="Ramsch höchstens",
        sentence="Ein Ramsch kostet höchstens {}.",
        format=number_between(1, MOST_POINTS, can_be_off=True),
        choices=("aus", "120", "250", "500"),
        stored_as="ramsch_cap",
        ways=(Way(f"ramsch {_AT_MOST}", also=_AT_MOST), Way("ramsch oben offen", value="aus")),
        examples={"Ramsch max. 200": "200", "Ramsch nach oben offen": "aus"},
    )
    jungfrau: bool = _ramsch(
        default=True,
        name="jungfrau",
        label="Jungfrau",
        sentence={"aus": "Die Jungfrau zählt nicht.", "an": "Eine Jungfrau verdoppelt den Ramsch."},
        ways=(Way("jungfrau|jungfer", also="verdoppelt ramsch"),),
        examples={"Ramsch ohne Jungfer": "aus"},
    )
    schieben: bool = _ramsch(
        default=True,
        name="schieben",
        label="Schieben",
        sentence={"aus": "Geschoben wird nicht.", "an": "Jedes Schieben verdoppelt den Ramsch."},
        ways=(Way("schieben|geschoben|schieberamsch", also="ramsch"),),
        examples={"kein Schieberamsch": "aus"},
    )
    durchmarsch: int = _ramsch(
        default=120,
        name="durchmarsch",
        label="Durchmarsch zählt",
        sentence="Ein Durchmarsch zählt {}.",
        format=number_between(1, 9_999),
        choices=("120", "150", "240"),
        examples={"ein Durchmarsch bringt 150 Punkte": "150"},
    )
    ramsch_winner: int = _ramsch(
        default=0,
        name="ramschsieger",
        label="Wenigste Augen gewinnen",
        sentence="Den Ramsch gewinnt, wer die wenigsten Augen hat, und bekommt {}.",
        format=number_between(1, 999, can_be_off=True),
        choices=("aus", "10", "20", "23", "30"),
        excludes=("ramschteilen",),
        ways=(Way("ramschgewinner"), Way("ramsch sieger|wenigste*|gewinn*", also="augen gewinn* wenigste* plus")),
        examples={"der Ramschgewinner kriegt 23": "23", "wer im Ramsch die wenigsten Augen hat, gewinnt 20": "20"},
    )
    ramsch_tie_shared: bool = _ramsch(
        default=False,
        name="ramschteilen",
        label="Gleichstand wird geteilt",
        sentence="Verlieren zwei den Ramsch, teilen sie sich die Punkte.",
        excludes=("ramschsieger",),
        ways=(Way("ramsch|gleichstand teilen|geteilt*|teilt", also="ramsch|gleichstand verlust|verlierer"),),
        examples={"bei Gleichstand wird der Ramsch geteilt": "an"},
    )

    # Money
    stake: Fraction = _money(
        default=Fraction(0),
        name="einsatz",
        label="Einsatz je Punkt",
        sentence="Der Punkt kostet {}.",
        format=STAKE,
        choices=("aus", "0,1", "0,25", "0,5", "1", "2", "5"),
        stored_as="stake",
        ways=(Way("geld"), Way(f"punkt {MONEY}"), Way(MONEY, unless="jeder|nase")),
        examples={
            "ohne Geld": "aus",
            "jeder Punkt kostet 2 Cent": "2 Cent",
            "wir spielen um einen halben Cent": "0,5 Cent",
        },
    )
    kitty: bool | Literal["abstand", "alle", "minus"] = _money(
        default=False,
        name="topf",
        label="In den Topf spielen",
        sentence={
            "an": "Wer hinten liegt, zahlt in den Topf.",
            "abstand": "Jeder zahlt seinen Abstand zum Besten in den Topf.",
            "alle": "Jeder zahlt seine Abstände zu allen vor ihm in den Topf.",
            "minus": "Jeder zahlt seine Minuspunkte in den Topf.",
        },
        format=switch_or(one_of("abstand", "alle", "minus")),
        choices=("aus", "an", "abstand", "alle", "minus"),
        stored_as="kitty",
        ways=(
            Way(_KITTY, also="verlierer geld"),
            Way("abstand|differenz", also=f"{_KITTY} besten|ersten|sieger", value="abstand"),
            Way(f"minuspunkte {_KITTY}", also="seine|eigenen", value="minus"),
        ),
        examples={
            "Verlierer zahlen in die Kasse": "an",
            "jeder zahlt den Abstand zum Besten": "abstand",
            "jeder zahlt seine Miesen ins Sparschwein": "minus",
        },
    )
    loss_cap: int = _money(
        default=0,
        name="verlustlimit",
        label="Verlust je Liste höchstens",
        sentence="Niemand verliert mehr als {} je Liste.",
        format=euro_amount(MOST_CENTS),
        choices=("aus", "5 €", "10 €", "20 €"),
        stored_as="loss_cap",
        ways=(Way(f"{_AT_MOST} verlust|verlieren|verliert|zahlt|zahlen", also=f"liste|abend {_PER_HEAD}"),),
        examples={"keiner verliert mehr als 1.000 €": "1000,00 €"},
    )
    fee: int = _money(
        default=0,
        name="verlustgeld",
        label="Je verlorenes Spiel",
        sentence="Jedes verlorene Spiel kostet {}.",
        format=euro_amount(),
        choices=("aus", "0,50 €", "1 €"),
        stored_as="fee",
        ways=(Way("abreizgeld"), Way("verloren*", also=f"spiel|spiele {_KITTY}")),
        examples={"Abreizgeld 50 ct": "0,50 €", "verlorene Spiele kosten einen Euro": "1,00 €"},
    )
    fee_from_fourth: int = _money(
        default=0,
        name="verlustgeld4",
        label="Ab dem vierten verlorenen",
        sentence="Ab dem vierten verlorenen Spiel sind es {}.",
        format=euro_amount(),
        choices=("aus", "1 €", "2 €"),
        stored_as="fee_from_fourth",
        ways=(Way("ab vierten", also="verloren* spiel"),),
        examples={"ab dem 4. verlorenen Spiel 1 €": "1,00 €"},
    )
    dues: int = _money(
        default=0,
        name="beitrag",
        label="Beitrag je Abend",
        sentence="Jeder zahlt {} je Abend in den Topf.",
        format=euro_amount(MOST_CENTS),
        choices=("aus", "1 €", "2 €", "5 €"),
        ways=(Way("beitrag|abend|spielabend", also=f"abend|spielabend {_KITTY} {_PER_HEAD}"),),
        examples={"pro Abend 2,- in die Kasse": "2,00 €"},
    )
    passing_fee: int = _money(
        default=0,
        name="passgeld",
        label="Je eingepasstes Spiel",
        sentence="Ein eingepasstes Spiel kostet jeden am Tisch {}.",
        format=euro_amount(),
        choices=("aus", "0,10 €", "0,50 €"),
        ways=(Way(_PASSED, also=f"spiel* {_KITTY} {_PER_HEAD}"),),
        examples={"Einpassen kostet 10 Cent": "0,10 €"},
    )
    round_up_to: int = _money(
        default=0,
        name="aufrunden",
        label="Aufrunden auf",
        sentence="Was in den Topf geht, wird je Liste auf {} aufgerundet.",
        format=euro_amount(),
        choices=("aus", "0,10 €", "0,50 €", "1 €"),
        ways=(Way("aufrunden|aufgerundet|runden|gerundet", also=f"volle {_KITTY}"),),
        examples={"auf volle Euro aufgerundet": "1,00 €"},
    )
    entry_fee: int = _money(
        default=0,
        name="startgeld",
        label="Startgeld je Turnier",
        sentence="Ein Turnier kostet {} Startgeld.",
        format=euro_amount(MOST_CENTS),
        choices=("aus", "5 €", "10 €"),
        ways=(Way("startgeld", also=f"turnier|preisskat {_PER_HEAD}"), Way("einsatz turnier|preisskat")),
        examples={"ein Zehner Nenngeld pro Person": "10,00 €", "Einsatz beim Preisskat 5 Euro": "5,00 €"},
    )
    prizes: tuple[Prize, ...] = _money(
        default=(),
        name="preise",
        label="Preise",
        sentence="Die ersten Plätze gewinnen {}.",
        format=PRIZES,
        choices=("aus", "100", "60 40", "40 30 20 10", "50 30 20"),
        ways=(
            Way("preisgeld*|ausschuettung", also="prozent"),
            Way("erste*|sieger zweite*", also=_LOWER_PLACES, unless="punkt|punkte"),
        ),
        examples={"Ausschüttung 50/30/20": "50 30 20", "Erster 60 %, Zweiter 40 %": "60 40"},
    )

    # The season
    season_start: MonthAndDay = _season(
        default=NEW_YEAR,
        name="saisonstart",
        label="Saisonbeginn",
        sentence="Die Saison beginnt am {}",
        format=DAY_OF_YEAR,
        choices=("1.1.", "1.7.", "1.10.", "1.9."),
        ways=(
            Way("saisonbeginn"),
            Way(
                f"saison beginnt|startet|ab|faengt|los|laeuft|{A_DAY}",
                also="beginnt|startet|ab|faengt|los|laeuft anfang",
            ),
        ),
        examples={"Saisonbeginn ist der 1.7.": "1.7.", "die Saison beginnt im September": "1.9."},
    )
    season_method: Literal["summe", "schnitt"] = _season(
        default="summe",
        name="saisonwertung",
        label="Saisonwertung",
        sentence={"summe": "In der Saison zählt die Summe.", "schnitt": "In der Saison zählt der Schnitt je Abend."},
        format=one_of("summe", "schnitt"),
        choices=("summe", "schnitt"),
        for_series=Wording(
            label="Saisonwertung",
            sentence={
                "summe": "In der Saison zählt die Summe.",
                "schnitt": "In der Saison zählt der Schnitt je Serie.",
            },
        ),
        ways=(
            Way("schnitt|durchschnitt", also=f"saison|jahreswertung|tabelle {_UNITS}", value="schnitt"),
            Way("serienschnitt|seriendurchschnitt", also="saison|jahreswertung|tabelle", value="schnitt"),
            Way("summe", also="saison|jahreswertung", value="summe"),
        ),
        examples={
            "in der Saison zählt der Schnitt": "schnitt",
            "es zählt der Serienschnitt": "schnitt",
            "es zählt die Summe": "summe",
        },
    )
    season_unit: Literal["abend", "serie"] = _season(
        default="abend",
        name="saisoneinheit",
        label="Saisoneinheit",
        sentence={"abend": "Die Saison zählt Abende.", "serie": "Jede Serie zählt für sich."},
        format=one_of("abend", "serie"),
        choices=("abend", "serie"),
        ways=(
            Way(f"saison|jahreswertung|{_SCORED} serie|serien", also=f"saison {_SCORED}", value="serie"),
            Way(f"saison|jahreswertung|{_SCORED} abend|abende|abenden", also=f"saison {_SCORED}", value="abend"),
            Way("serienweise", also=f"saison {_SCORED}", value="serie"),
        ),
        examples={"die Saison zählt Serien": "serie", "gewertet wird nach Abenden": "abend", "serienweise": "serie"},
    )
    best_evenings: int = _season(
        default=0,
        name="beste",
        label="Beste Abende zählen",
        for_series=Wording(label="Beste Serien zählen", sentence="Es zählen die besten {} Serien."),
        sentence="Es zählen die besten {} Abende.",
        format=number_between(1, _MOST_EVENINGS, can_be_off=True),
        choices=("aus", "6", "8", "10"),
        excludes=("streichen",),
        ways=(Way("besten", also=f"{_RESULTS} wertung|gewertet"),),
        examples={"es zählen die besten 8 von 12 Abenden": "8"},
    )
    dropped_evenings: int = _season(
        default=0,
        name="streichen",
        label="Streichergebnisse",
        for_series=Wording(
            label="Streichergebnisse",
            sentence={
                "1": "Die schlechteste Serie wird gestrichen.",
                OTHER_VALUES: "Die schlechtesten {} Serien werden gestrichen.",
            },
        ),
        sentence={
            "1": "Der schlechteste Abend wird gestrichen.",
            OTHER_VALUES: "Die schlechtesten {} Abende werden gestrichen.",
        },
        format=number_between(1, _MOST_EVENINGS, can_be_off=True),
        choices=("aus", "1", "2", "3"),
        excludes=("beste",),
        ways=(
            Way("streichen|gestrichen|streichergebnis*", also=f"schlechteste* {_RESULTS}"),
            Way("ein|einen streichergebnis", value="1"),
            Way("schlechteste*", also=f"{_RESULTS} raus fliegt|fliegen gestrichen|streichen", value="1"),
        ),
        examples={"zwei Streicher": "2", "ein Streichergebnis": "1", "der schlechteste Abend fliegt raus": "1"},
    )
    least_evenings: int = _season(
        default=0,
        name="mindestens",
        label="Mindestens Abende",
        for_series=Wording(label="Mindestens Serien", sentence="Für einen Platz braucht es {} Serien."),
        sentence="Für einen Platz braucht es {} Abende.",
        format=number_between(1, _MOST_EVENINGS, can_be_off=True),
        choices=("aus", "3", "5", "10"),
        ways=(Way("mindestens", also=f"{_UNITS}|teilnahmen dabei"), Way("ab abenden|serien|teilnahmen")),
        examples={"mind. 5 Abende": "5", "ab drei Teilnahmen": "3"},
    )
    place_points: tuple[int, ...] = _season(
        default=(),
        name="platzpunkte",
        label="Punkte nach Platz",
        for_series=Wording(label="Punkte nach Platz", sentence="Eine Serie bringt nach Platz {} Punkte."),
        sentence="Ein Abend bringt nach Platz {} Punkte.",
        format=BY_PLACE,
        choices=("aus", "6 3 1"),
        ways=(Way("platz|platzierung", also=_UNITS), Way("*sieger|erste* zweite*", also=_LOWER_PLACES)),
        examples={
            "Punkte nach Platz 6, 3, 1": "6 3 1",
            "der Erste kriegt 5 Punkte, der Zweite 3 und der Dritte 1": "5 3 1",
        },
    )
    absence_points: int | None = _season(
        default=None,
        name="fehlpunkte",
        label="Punkte fürs Fehlen",
        for_series=Wording(label="Punkte fürs Fehlen", sentence="Eine versäumte Serie zählt {}."),
        sentence="Ein versäumter Abend zählt {}.",
        format=POINTS,
        choices=("aus", "0", "-100"),
        ways=(Way("fehlen|versaeumte*|verpasste*|abwesen*", also=_UNITS),),
        examples={"wer fehlt, kriegt 100 Miese": "-100"},
    )

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[type["HouseRules"], tuple[object, ...]]:
        """Pickles the values without the kept hash, which holds in this process only."""
        return HouseRules, self._values()

    @cached_property
    def _hash(self) -> int:
        """Kept, since every deal looks up its score by the rules."""
        return hash(self._values())

    def _values(self) -> tuple[object, ...]:
        return tuple(getattr(self, field.name) for field in fields(self))


DEFAULT_RULES = HouseRules()
SETTINGS = declared_settings(HouseRules)
MONEY_FIELDS = [setting.field for setting in SETTINGS.values() if setting.section is Section.MONEY]
SEASON_FIELDS = [setting.field for setting in SETTINGS.values() if setting.section is Section.SEASON]
LIST_FIELDS = [setting.field for setting in SETTINGS.values() if setting.whole_list]
