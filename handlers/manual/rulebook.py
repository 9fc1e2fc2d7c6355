"""/regeln. Every figure in an example is computed by the scoring itself."""

from collections.abc import Callable
from dataclasses import replace
from difflib import get_close_matches
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from handlers.core import Button, Refusal, Reply, Request, Show, button, in_rows
from handlers.core.replies import Tone
from handlers.manual.disputes import DISPUTES, Dispute
from handlers.manual.rule_finder import IDLE_WORDS, RuleFinder, examples
from handlers.wording.game_words import working
from handlers.wording.rule_words import sentences
from handlers.wording.text import euros, lines, listed, number, quoted, signed
from skat.bidding import bids, null_games
from skat.cards import Trump
from skat.errors import NO_ANSWERS
from skat.games import AUGEN_FOR_SCHNEIDER, AUGEN_TO_WIN, SCHNEIDER_UP_TO
from skat.notation.game.reader import GameReader
from skat.notation.game.writing import game_name
from skat.notation.house_rules.by_name import Wish, changed_rules
from skat.notation.small_talk import LITTLE_WORDS
from skat.notation.spelling import folded
from skat.notation.tokens import Kind, tokenise
from skat.rule_declaration import Setting
from skat.rules import DEFAULT_RULES, SETTINGS, HouseRules, Scoring
from skat.sheet.entries import Deal, RuleChange
from skat.sheet.gains import SEEGER_BONUS, opponents_bonus
from skat.sheet.money import balances
from skat.sheet.scoresheet import Scoresheet, fold
from skat.sheet.standings import standings
from skat.value import base_value, score


class Topic(NamedTuple):
    """The first of its `words` is the title. An example is a game's line, or a function that works one out."""

    words: str
    text: str
    examples: tuple[str | Callable[[], str], ...] = ()
    rules: HouseRules = DEFAULT_RULES

    @property
    def title(self) -> str:
        return self.words.split()[0]


def _example(line: str, rules: HouseRules = DEFAULT_RULES) -> str:
    game = GameReader(rules).read(line).game
    scored = score(game, rules)
    return f"<i>{working(game, scored, rules)} → {signed(scored.points)}</i>"


def _one_game(line: str, rules: HouseRules) -> Scoresheet:
    return fold([RuleChange(rules), Deal(GameReader().read(line).game, (1,), (1, 2, 3), 1)])


def _totals_example(line: str, scoring: Scoring) -> str:
    totals = {row.player: row.total for row in standings(_one_game(line, HouseRules(scoring)))}
    return f"<i>{line}: Alleinspieler {signed(totals[1])}, jeder Gegner {signed(totals[2])}</i>"


def _money_example() -> str:
    cents = balances(_one_game("Kreuz mit 2", HouseRules(stake=Fraction(1, 2))))
    return f"<i>Kreuz mit 2 um einen halben Cent: Alleinspieler {euros(cents[1])}, jeder Gegner {euros(cents[2])}</i>"


_BASES = listed(f"{trump} {base_value(trump, DEFAULT_RULES)}" for trump in Trump)
_NULLS = listed(f"{game_name(game)} {game.value}" for game in null_games(DEFAULT_RULES))
_BIDS = bids(DEFAULT_RULES)
TOPICS = (
    Topic(
        "Grundwerte grundwert wert spielwert farben karo herz pik kreuz grand",
        f"{_BASES}. Der Spielwert ist der Grundwert mal die Summe aus Spitzen und Stufen.",
        ("Kreuz mit 2",),
    ),
    Topic(
        "Reizen reizwert reizwerte sager hoerer sagen hoeren passen eingepasst",
        f"Gereizt werden nur mögliche Spielwerte: {', '.join(map(str, _BIDS[:7]))} … {_BIDS[-1]}. Der Sager muss immer"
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
_RULES: tuple[Topic | Dispute, ...] = (*TOPICS, *DISPUTES)
_BY_TITLE = {folded(rule.title): rule for rule in _RULES}
_BY_KEYWORD: dict[str, Topic | Dispute] = {
    **{word: topic for topic in TOPICS for word in folded(topic.words).split()},
    **{word: dispute for dispute in DISPUTES for word in folded(dispute.keywords).split()},
    **_BY_TITLE,
}
_OVERBID = _BY_TITLE["ueberreizt"]
RULE_TEXTS = {
    **{topic.title: f"{topic.words}. {topic.text}" for topic in TOPICS},
    **{dispute.title: f"{dispute.keywords}. {dispute.ruling}" for dispute in DISPUTES},
}
_LONGEST_QUESTION = 400
_LIKE_A_TYPO = 0.8
# "Bedienen" is a topic, but "nicht bedienen" is a dispute.
_FILLERS = IDLE_WORDS.union(LITTLE_WORDS) - {"nicht", *_BY_KEYWORD}
_ALL_RULES = button("Alle Regeln", Show("regeln"))
_ALL_DISPUTES = button("Streitfälle", Show("regeln", "Streitfälle"))


def is_rule(word: str) -> bool:
    return folded(word) in _BY_KEYWORD or folded(word) in SETTINGS


def _explain_setting(setting: Setting, rules: HouseRules) -> Reply:
    usual, own = setting.shown(DEFAULT_RULES), setting.shown(rules)
    value = own if own != usual else next(choice for choice in reversed(setting.choices) if choice != usual)
    example = changed_rules([Wish(setting, value)], DEFAULT_RULES, NO_ANSWERS)
    text = lines(f"<b>{setting.label}</b>", f"Hausregel: {sentences([setting], example)}", f"Bei euch: {own}.")
    return Reply(text, [[button("Einstellen", Show("hausregeln", setting.name)), _ALL_RULES]])


def _explain(rule: Topic | Dispute) -> Reply:
    title = f"<b>{rule.title}</b>"
    if isinstance(rule, Dispute):
        return Reply(lines(title, rule.ruling, "<i>Im Zweifel entscheidet der Schiedsrichter.</i>"), [[_ALL_DISPUTES]])
    worked = (each() if callable(each) else _example(each, rule.rules) for each in rule.examples)
    return Reply(lines(title, rule.text, *worked), [[_ALL_RULES]])


def _rule_button(rule: Topic | Dispute) -> Button:
    return button(rule.title, Show("regeln", rule.title))


def _named_rule(question: str) -> Topic | Dispute | None:
    """The rule, if the question holds nothing but its title or its keywords. A single word may have a typo."""
    if folded(question) in _BY_TITLE:
        return _BY_TITLE[folded(question)]
    words = [token.text for token in tokenise(question) if Kind.SIGN not in token.senses and token.text not in _FILLERS]
    if len(words) == 1:
        words = get_close_matches(words[0], _BY_KEYWORD, n=1, cutoff=_LIKE_A_TYPO)
    named = {_BY_KEYWORD.get(word) for word in words}
    if _OVERBID in named and None not in named:
        return _OVERBID  # It has its word on every kind of game.
    return named.pop() if len(named) == 1 else None


@cache
def _finder() -> RuleFinder:
    """It is built at the first question, so that the bot starts no slower."""
    return RuleFinder(examples(), RULE_TEXTS)


def _answer(question: str) -> Reply:
    if rule := _named_rule(question):
        return _explain(rule)
    nearest = [_BY_TITLE[folded(title)] for title in _finder().titles(question)]
    if not nearest:
        raise Refusal(f"Zu {quoted(question)} habe ich keine Regel. Alle Stichwörter zeigt `/regeln`.")
    if len(nearest) == 1:
        return _explain(nearest[0])
    text = "Da bin ich nicht sicher. Geht es um eine dieser Regeln? Alle anderen zeigt `/regeln`."
    return Reply(text, [[_rule_button(rule)] for rule in nearest], tone=Tone.QUESTION)


async def show_rule(request: Request) -> Reply:
    if not request.args:
        return Reply(
            "<b>Welche Regel soll ich erklären?</b>\nWas bei euch gilt, zeigt `/hausregeln`.",
            [[_ALL_DISPUTES], *in_rows([_rule_button(topic) for topic in TOPICS], 3)],
        )
    if folded(request.args).isalpha() and folded(request.args).startswith("streit"):
        disputes = [_rule_button(dispute) for dispute in DISPUTES]
        return Reply("<b>Worum geht der Streit?</b>", [*in_rows(disputes, 2), [_ALL_RULES]])
    name = folded(request.args).replace(" ", "")
    if name in SETTINGS and name not in _BY_KEYWORD:
        return _explain_setting(SETTINGS[name], request.rules)
    return _answer(request.args[:_LONGEST_QUESTION])
