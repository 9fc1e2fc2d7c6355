import pytest

from skat.errors import NO_ANSWERS, Cause, Impossible, Unclear
from skat.notation.house_rules.by_name import changed_rules, read_rules, write_rules
from skat.notation.house_rules.wishes import read_wishes
from skat.prizes import FixedPrize
from skat.rules import DEFAULT_RULES, HouseRules
from storage.codec import decode_rules, encode_rules

GOOSE = (FixedPrize(3000), FixedPrize(2000), FixedPrize(name="Gans"))
WINE = (*GOOSE[:2], FixedPrize(name="Flasche Wein"))


def rules(text):
    return changed_rules(read_wishes(text, NO_ANSWERS), DEFAULT_RULES, NO_ANSWERS)


@pytest.mark.parametrize(
    ("text", "prizes"),
    [
        ("preise 30 €, 20 €, Gans", GOOSE),
        ("Preise: 30€ / 20€ / Gans.", GOOSE),
        ("preise 30 Euro 20 Euro eine Gans", GOOSE),
        ("die Preise sind 30,- und 20,00 € und eine Gans", GOOSE),
        ("preise 1. 30 € 2. 20 € 3. Flasche Wein", WINE),
        ("preise\n1. Platz: 30 €\n2. Platz: 20 €\n3. Platz: Flasche Wein", WINE),
        ("preise Gans, 2 Flaschen Wein", (FixedPrize(name="Gans"), FixedPrize(name="2 Flaschen Wein"))),
        ('preise 7,50 €, "Brot und Bock, kalt"', (FixedPrize(750), FixedPrize(name="Brot und Bock, kalt"))),
        ("preise 50 %, 30 %, Skat-Buch", (50, 30, FixedPrize(name="Skat-Buch"))),
        ("preise 50, 30, 20", (50, 30, 20)),
        ("preise 50 % 30 % 20 %", (50, 30, 20)),
        ("preise 50-30-20", (50, 30, 20)),
        ("preise aus", ()),
        ("keine Preise mehr", ()),
        ("Preise in Prozent: 60 40", (60, 40)),
        ("Preisgeld 50 zu 30 zu 20", (50, 30, 20)),
    ],
)
@pytest.mark.parametrize("line", ["{}, startgeld 10", "startgeld 10, {}", "{}\nstartgeld 10"])
def test_prizes_are_read_beside_another_rule_and_survive_export_and_storage(text, prizes, line):
    read = rules(line.format(text))
    assert read == HouseRules(prizes=prizes, entry_fee=1000)
    assert read_rules(write_rules(read)) == read
    assert decode_rules(encode_rules(read)) == read


def test_a_rule_may_follow_without_a_comma():
    assert rules("preise 30 € 20 € Gans kein Kontra") == HouseRules(prizes=GOOSE, kontra=False)


def test_a_small_amount_after_the_prizes_is_the_stake():
    assert rules("preise 60 40, 1 Cent") == HouseRules(prizes=(60, 40), stake=1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("preise 30, 20, 10 €", Cause.PRIZE_UNIT),
        ("preise 30 €, Gutschein 20 €", Cause.HOW_MANY_PRIZES),
        ("preise löschen", Cause.IS_IT_A_PRIZE),
        ("preise 30 €, Schwein", Cause.IS_IT_A_PRIZE),
        ("preise 30 €, kontar aus", Cause.IS_IT_A_PRIZE),
        ("preise 30 €, <b>Gans</b>", Cause.BAD_PRIZE_NAME),
        ("preise 30 €, Gans|Ente", Cause.BAD_PRIZE_NAME),
        ("preise 30 €, " + "a" * 41, Cause.BAD_PRIZE_NAME),
        ("preise 1. 30 € 2.", Cause.PLACE_WITHOUT_PRIZE),
        ("preise 80 %, 30 %, Gans", Cause.PRIZES_TOO_HIGH),
        ("preise 5000 €", Cause.SETTING_TOO_HIGH),
    ],
)
def test_what_is_doubtful_or_impossible_is_not_taken(text, cause):
    with pytest.raises((Impossible, Unclear)) as raised:
        rules(text)
    assert raised.value.cause is cause


def test_the_stored_form_is_fixed():
    assert '"preise":[60,40]' in encode_rules(HouseRules(prizes=(60, 40)))
    assert '"preise":[{"cents":2000,"name":""},{"cents":0,"name":"Gans"}]' in encode_rules(HouseRules(prizes=GOOSE[1:]))
