"""The topics that /regeln explains. Every figure in an example is computed by the scoring itself."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from handlers.wording.game_words import working
from handlers.wording.text import euros, listed, number, signed
from skat.bidding import bids, null_games
from skat.cards import Trump
from skat.games import AUGEN_FOR_SCHNEIDER, AUGEN_TO_WIN, SCHNEIDER_UP_TO
from skat.notation.game.reader import GameReader
from skat.notation.game.writing import game_name
from skat.rules import DEFAULT_RULES, HouseRules, Scoring
from skat.sheet.entries import Deal, RuleChange
from skat.sheet.gains import SEEGER_BONUS, opponents_bonus
from skat.sheet.money import balances
from skat.sheet.scoresheet import Scoresheet, fold
from skat.sheet.standings import standings
from skat.value import base_value, score

_DECLARER = 1
_OPPONENT = 2
_SEATS = (_DECLARER, _OPPONENT, 3)


class Topic(NamedTuple):
    """A topic of the rulebook. `words` are its keywords, of which the first is the title.

    An example is a game's line, which is valued under `rules`, or a function that works one out.
    """

    words: str
    text: str
    examples: tuple[str | Callable[[], str], ...] = ()
    rules: HouseRules = DEFAULT_RULES

    @property
    def title(self) -> str:
        return self.words.split()[0]

    def worked_examples(self) -> list[str]:
        return [example() if callable(example) else _value_example(example, self.rules) for example in self.examples]


def _value_example(line: str, rules: HouseRules) -> str:
    game = GameReader(rules).read(line).game
    scored = score(game, rules)
    return f"<i>{working(game, scored, rules)} → {signed(scored.points)}</i>"


def _list_of_one_game(line: str, rules: HouseRules) -> Scoresheet:
    game = GameReader().read(line).game
    deal = Deal(game, players=(_DECLARER,), seats=_SEATS, dealer=_DECLARER)
    return fold([RuleChange(rules), deal])


def _totals_example(line: str, scoring: Scoring) -> str:
    sheet = _list_of_one_game(line, HouseRules(scoring))
    totals = {row.player: signed(row.total) for row in standings(sheet)}
    return f"<i>{line}: Alleinspieler {totals[_DECLARER]}, jeder Gegner {totals[_OPPONENT]}</i>"


def _money_example() -> str:
    cents = balances(_list_of_one_game("Kreuz mit 2", HouseRules(stake=Fraction(1, 2))))
    amounts = f"Alleinspieler {euros(cents[_DECLARER])}, jeder Gegner {euros(cents[_OPPONENT])}"
    return f"<i>Kreuz mit 2 um einen halben Cent: {amounts}</i>"


_BASES = listed(f"{trump} {base_value(trump, DEFAULT_RULES)}" for trump in Trump)
_NULLS = listed(f"{game_name(game)} {game.value}" for game in null_games(DEFAULT_RULES))
_BIDS = bids(DEFAULT_RULES)
_LOWEST_BIDS = ", ".join(str(bid) for bid in _BIDS[:7])
TOPICS = (
    Topic(
        "Grundwerte grundwert wert spielwert farben karo herz pik kreuz grand",
        f"{_BASES}. Der Spielwert ist der Grundwert mal die Summe aus Spitzen und Stufen.",
        ("Kreuz mit 2",),
    ),
    Topic(
        "Reizen reizwert reizwerte sager hoerer sagen hoeren passen eingepasst",
        f"Gereizt werden nur mögliche Spielwerte: {_LOWEST_BIDS} … {_BIDS[-1]}. Der Sager muss immer"
        " höher gehen, der Hörer hält mit „ja“ oder passt mit „weg“. Wer übrig bleibt, spielt, was er will, solange es"
        " sein Gebot erreicht. Passen alle, gibt der Nächste.\n<i>Probier: `/reizen 18 ja 20 weg weg`</i>",
    ),
    Topic(
        "Sitze sitz vorhand mittelhand hinterhand geber geben gibt tisch aussetzen raus ausspielen anspiel",
        "Links vom Geber sitzt Vorhand, dann Mittelhand, dann Hinterhand. Geben, hören, sagen: Erst reizt Mittelhand"
        " Vorhand, dann Hinterhand den, der übrig ist. Vorhand spielt aus. Zu viert setzt der Geber aus, zu fünft"
        " auch der Dritte links von ihm.\n<i>Anna gibt zu dritt: Bernd hört, Clara sagt, Anna sagt weiter.</i>",
    ),
    Topic(
        "Ablauf bedienen druecken stechen abwerfen stich stiche karten reihenfolge",
        "Jeder bekommt zehn Karten, zwei liegen im Skat. Der Alleinspieler nimmt ihn auf, drückt zwei Karten, deren"
        " Augen ihm gehören, und sagt sein Spiel an. Die ausgespielte Farbe muss bedient werden; Buben zählen dabei als"
        " Trumpf. Wer nicht kann, sticht oder wirft ab. Wer den Stich bekommt, spielt aus."
        "\n<i>Von oben: ♣B ♠B ♥B ♦B, dann A 10 K D 9 8 7.</i>",
    ),
    Topic(
        "Spitzen buben mit ohne trumpf truempfe skat",
        "Zähl vom Kreuz-Buben abwärts, wie viele Trümpfe du lückenlos hast („mit“) oder nicht hast („ohne“): ♣B ♠B ♥B"
        " ♦B, im Farbspiel weiter A 10 K D 9 8 7. Der Skat zählt mit, auch bei Hand. Nur mit dem ♥B:",
        ("Herz ohne 2",),
    ),
    Topic(
        "Stufen gewinnstufen stufe hand ansage angesagt ansagen ouvert offen",
        "Je eine Stufe bringen Spiel, Hand (der Skat bleibt liegen), Schneider, Schwarz, jede der beiden Ansagen und"
        " ouvert. Ansagen geht nur aus der Hand; ouvert schließt „Schwarz angesagt“ ein. Wer eine Ansage verfehlt,"
        " verliert in der angesagten Stufe.",
        ("Pik mit 1 Hand Schneider angesagt",),
    ),
    Topic(
        "Schneider schwarz",
        f"Wer {SCHNEIDER_UP_TO} Augen oder weniger hat, ist Schneider; der Alleinspieler braucht dafür also"
        f" {AUGEN_FOR_SCHNEIDER}. Schwarz ist, wer keinen Stich bekommt. Beides zählt auch gegen den Alleinspieler.",
        ("Herz mit 1, 90 Augen", "Herz mit 1, 30 Augen"),
    ),
    Topic(
        "Null nullspiel",
        "Der Alleinspieler darf keinen Stich bekommen. Es gibt keinen Trumpf, die Reihenfolge ist A K D B 10 9 8 7,"
        f" und die Werte sind fest: {_NULLS}.",
        ("Null Hand verloren",),
    ),
    Topic(
        "Überreizt ueberreizen ueberreizung",
        "Bleibt der Spielwert unter dem Gebot, ist das Spiel verloren, egal mit wie vielen Augen. Es zählt das kleinste"
        " Vielfache des Grundwerts, das das Gebot erreicht, doppelt. Erspielter Schneider kann retten, Kontra und Bock"
        " nie. Ein überreizter Null gilt als verlorenes Farbspiel oder verlorener Grand.",
        ("Pik mit 1 gereizt 27 überreizt",),
    ),
    Topic(
        "Wertung punkte augen gewinnen verlieren verloren liste abrechnung",
        f"Ass 11, Zehn 10, König 4, Dame 3, Bube 2 Augen. Der Alleinspieler gewinnt ab {AUGEN_TO_WIN} von 120"
        " und bekommt den Spielwert gutgeschrieben. Verliert er, wird ihm das Doppelte abgezogen.",
        ("Karo mit 2, 60 Augen",),
    ),
    Topic(
        "Seeger-Fabian seeger fabian turnier turnierwertung serie gleichstand punktgleich punktgleichheit preisskat",
        f"Zu den Spielpunkten kommen {SEEGER_BONUS} je gewonnenes und {number(-SEEGER_BONUS)} je verlorenes Spiel."
        f" Verliert ein anderer, gibt es zu dritt {opponents_bonus(3)}, zu viert {opponents_bonus(4)}, zu fünft"
        f" {opponents_bonus(5)}. Bei Gleichstand entscheiden mehr Siege, dann weniger Niederlagen. Eine"
        " Turnierserie hat zwölf Spiele je Spieler am Tisch.",
        (lambda: _totals_example("Kreuz mit 2 verloren", Scoring.SEEGER),),
    ),
    Topic(
        "Bierlachs lachs minusliste",
        "Es gibt nur Minuspunkte: Ein gewonnenes Spiel wird allen anderen angeschrieben, ein verlorenes doppelt dem"
        f" Alleinspieler. Wer zuerst das Limit erreicht, meist {DEFAULT_RULES.bierlachs_limit}, zahlt die Runde.",
        (lambda: _totals_example("Herz mit 3", Scoring.BIERLACHS),),
    ),
    Topic(
        "Kontra contra re supra hirsch",
        "Hausregel: Ein Gegner verdoppelt mit Kontra, der Alleinspieler noch einmal mit Re; danach kommen Supra und"
        " Hirsch. Fürs Gebot zählt das nicht.",
        ("Herz mit 1 Kontra verloren",),
    ),
    Topic(
        "Bock bockrunde stapeln",
        "Hausregel: Eine Runde lang, also ein Spiel je Spieler am Tisch, zählt alles doppelt. Ihr setzt sie mit"
        " `/bock` an, auf Wunsch kommt sie auch nach 60 zu 60, gewonnenem Grand Hand, verlorenem Kontra, Re oder einem"
        " hohen Spiel. Weitere Runden warten, oder zwei laufen gestapelt und zählen vierfach.",
        ("Kreuz mit 1 Bock",),
    ),
    Topic(
        "Ramsch jungfrau jungfer schieben geschoben durchmarsch",
        "Hausregel, oft wenn alle passen: Jeder spielt für sich, und wer die meisten Augen hat, bekommt sie abgezogen,"
        " bei Gleichstand beide. Eine Jungfrau (ohne Stich) und jedes Schieben des Skats verdoppeln, bis zum"
        " Limit, wenn ihr eins habt. Alle Stiche sind ein Durchmarsch. In einer Ramschrunde geht sonst nur Grand Hand;"
        " danach gibt derselbe noch einmal.",
        ("Ramsch 68 Jungfrau", "Ramsch Durchmarsch"),
    ),
    Topic(
        "Geld einsatz kasse topf abreizgeld",
        "Nach jedem Spiel gleichen je zwei am Tisch ihren Punktunterschied aus, zum Einsatz je Punkt. Mit"
        " Topf zahlen die Verlierer dorthin statt an die Gewinner. Ein Verlustlimit deckelt, was einer je Liste"
        " verliert. Verlustgeld kostet jedes verlorene Spiel extra und geht in den Topf.",
        (_money_example,),
    ),
    Topic(
        "Strafe strafen strafpunkte",
        "Hausregel: Eine Strafe zieht Punkte ab, ist aber kein Spiel. Geber und Bockrunde bleiben, wie sie sind."
        "\n<i>`/strafe Kalle 50 falsch bedient`</i>",
    ),
    Topic(
        "Seltenes selten",
        "Alte Hausregeln: die Revolution, ein Null ouvert, bei dem die Gegner ihre Karten tauschen dürfen; der"
        " Grand mit Grundwert 20; und verlorene Handspiele, die nur einfach zählen.",
        ("Revolution", "Grand mit 1 Hand verloren"),
        rules=replace(DEFAULT_RULES, revolution=True, grand_base=20, hand_loss_single=True),
    ),
)
