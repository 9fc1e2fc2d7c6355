"""The examples that house rules and their phrases declare, and what holds for any sentence about them."""

import random

import pytest

from skat.errors import NO_ANSWERS, Cause, SkatError, Unclear
from skat.notation.house_rules.by_name import as_shown
from skat.notation.house_rules.clauses import statements_in
from skat.notation.house_rules.fitting import fits
from skat.notation.house_rules.quantities import COUNTS
from skat.notation.house_rules.terms import phrasebook, quote, terms_in
from skat.notation.house_rules.wishes import read_wishes, time_zones_in
from skat.notation.tokens import tokenise
from skat.rules import SETTINGS
from tests.skat.notation.house_rules.typed_rules import rules

EXAMPLES = [(setting, *example) for setting in SETTINGS.values() for example in setting.examples.items()]


def wished(text):
    return {wish.what.name: as_shown(wish.what, wish.value or "an") for wish in read_wishes(text, NO_ANSWERS)}


@pytest.mark.parametrize(("setting", "sentence", "value"), EXAMPLES, ids=[sentence for _, sentence, _ in EXAMPLES])
def test_each_example_sets_its_rule(setting, sentence, value):
    assert wished(sentence)[setting.name] == value


@pytest.mark.parametrize("setting", SETTINGS.values(), ids=SETTINGS)
def test_each_way_to_say_a_rule_has_an_example(setting):
    clauses = [statement.clause for sentence in setting.examples for statement in statements_in(sentence)]
    shown = {fit.way for clause in clauses for fit in fits(clause) if not fit.unexplained}
    assert set(setting.ways) <= shown


@pytest.mark.parametrize("phrase", phrasebook().phrases, ids=lambda phrase: phrase.name)
def test_each_phrase_gives_its_sense(phrase):
    for text, sense in phrase.examples.items():
        matches = phrasebook().scan(tokenise(text))
        assert any(match.phrase is phrase and sense in match.meaning for match in matches)


@pytest.mark.parametrize("phrase", COUNTS, ids=lambda phrase: phrase.name)
def test_each_way_to_write_a_number(phrase):
    for text, number in phrase.examples.items():
        tokens = tokenise(text)
        assert (len(tokens), (int(number),)) in phrase.pattern.ways(tokens, 0)


def test_terms_keep_all_that_was_typed():
    for _, sentence, _ in EXAMPLES:
        assert quote(terms_in(sentence)) == sentence


def test_a_strange_word_anywhere_keeps_a_sentence_from_being_taken():
    chance = random.Random(1)
    for _, sentence, _ in EXAMPLES:
        words = sentence.split()
        for stranger in ("vielleicht", "Vollmond", "?", "❌"):
            place = chance.randint(0, len(words))
            with pytest.raises(SkatError):
                rules(" ".join([*words[:place], stranger, *words[place:]]))


@pytest.mark.parametrize(
    ("sentence", "meant"),
    [
        ("verlustlimit 1.000 €", {"verlustlimit": "1000,00 €"}),
        ("beitrag 2,-", {"beitrag": "2,00 €"}),
        ("Beitrag 2 Euro 50", {"beitrag": "2,50 €"}),
        ("beitrag 2 € pro Kopf", {"beitrag": "2,00 €"}),
        ("verlustgeld 4", {"verlustgeld": "4,00 €"}),
        ("einsatz .5", {"einsatz": "0,5 Cent"}),
        ("preise 50,30,20", {"preise": "50 30 20"}),
        ("Durchmarsch - 150", {"durchmarsch": "150"}),
        ("Saison ab dem 4. September", {"saisonstart": "4.9."}),
        ("Grand 20. Kein Kontra.", {"grand": "20", "kontra": "aus"}),
        ("Bock nach Kontra und Re", {"bockkontra": "an", "bockre": "an"}),
        ("ohne Bock u. Ramsch", {"bock": "aus", "ramsch": "aus"}),
        ("Kontra, Bock und Ramsch aus", {"kontra": "aus", "bock": "aus", "ramsch": "aus"}),
        ("Bock und kein Ramsch", {"bock": "an", "ramsch": "aus"}),
        ("mit Kontra aber ohne Bock", {"kontra": "an", "bock": "aus"}),
        ("wer gibt, kriegt keine Minuspunkte", {"geberfrei": "an"}),
        ("Zeitzone Etc/GMT+1 einsatz 1", {"einsatz": "1 Cent"}),
    ],
)
def test_what_a_sentence_sets(sentence, meant):
    assert wished(sentence) == meant


@pytest.mark.parametrize(
    ("sentence", "offers"),
    [
        ("verlorener Ramsch kostet 50 Cent", ["Je verlorenes Spiel: 0,50 €"]),
        ("beitrag 2 € pro Monat", ["Beitrag je Abend: 2,00 €"]),
        ("kein Bock ab 100", ["Bock ab Spielwert: 100", "Bock ab Spielwert: aus"]),
        ("nicht ohne Kontra", ["Kontra und Re: aus", "Kontra und Re: an"]),
        ("fehlpunkte - 100", ["Punkte fürs Fehlen: -100", "Punkte fürs Fehlen: 100"]),
    ],
)
def test_what_is_offered(sentence, offers):
    with pytest.raises(Unclear) as question:
        rules(sentence)
    assert list(question.value.options) == offers


@pytest.mark.parametrize("sentence", ["Bier kostet 50 Cent", "Zuspätkommen 1 Euro", "jeder zahlt 50 Cent"])
def test_an_amount_alone_is_no_evidence_for_a_rule(sentence):
    with pytest.raises(SkatError) as error:
        rules(sentence)
    assert error.value.cause is Cause.UNKNOWN_SETTING


@pytest.mark.parametrize("zone", ["Europe/Vienna", "America/Argentina/Buenos_Aires", "Etc/GMT-1", "UTC"])
def test_a_time_zone_is_taken_whole(zone):
    assert time_zones_in(f"kneipe, Zeitzone: {zone}, ein Cent") == [zone]
