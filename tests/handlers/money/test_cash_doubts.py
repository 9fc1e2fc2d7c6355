import pytest

DOUBTFUL = {
    "/bezahlt Otto 3 verrechnet": "verrechnet",
    "/bezahlt Otto zahlt nächste Woche 20": "nächste",
    "/bezahlt Otto zahlt Freitag 20": "Freitag",
    "/bezahlt Otto hat 5 nicht bezahlt": "nicht",
    "/bezahlt Otto hat noch 5": "noch",
    "/bezahlt Otto 5 für Bier, wird überwiesen": "wird",
    "/bezahlt Otto 5 € von 10": "10",
    "/einnahme jeder 10 Euro Essen": "jeder",
    "/einnahme 50 vom Wirt zugesagt": "zugesagt",
    "/einnahme 20 Dollar Spende": "Dollar",
    "/ausgabe 12 Karten, hat der Wirt ausgelegt": "ausgelegt",
    "/ausgabe 12 Karten, hab ich bezahlt": "ich",
    "/ausgabe 30 Geschenk für Paul": "Paul",
    "/geldstrafe Otto 1 € erlassen": "erlassen",
    "/geldstrafe Otto keine 50 cent": "keine",
    "/geldstrafe Otto 1 € gleich bezahlt": "bezahlt",
    "/strafe Otto 1 €, genau wie Paul": "Paul",
}


@pytest.mark.parametrize(("line", "word"), DOUBTFUL.items())
async def test_a_word_that_may_change_the_entry_is_named_and_takes_a_tap(pub, line, word):
    await pub.play("/abend Lena Otto Paul", "/einnahme 100")
    before = await pub.say("Anna", "/kassenbuch")
    answer = await pub.say("Anna", line)
    assert answer.startswith("❓")
    assert f"„{word}“" in answer
    assert await pub.say("Anna", "/kassenbuch") == before
    await pub.tap("Anna", "Ja, ")
    assert await pub.say("Anna", "/kassenbuch") != before
