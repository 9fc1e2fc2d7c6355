from tests.handlers.files.printing import printed


async def test_the_poster_names_all_prizes_and_the_lot(pub):
    await pub.play(
        "/hausregeln startgeld 10, serie 3, preise 30 €, Gans, 10 €, Flasche Wein",
        "/turnier Lena Otto Paul / Rita Sven Tina",
        "/ergebnis Lena 96 1 0, Otto 48 1 0, Paul 23 1 0, Rita 48 1 0, Sven 20 1 0, Tina 22 1 0",
    )
    [poster] = await printed(pub, "/ende Turnier")
    assert "Lena 146 96 1 0 30,00 € 20,00 €" in poster
    assert "Otto 98 48 1 0 5,00 € −5,00 €" in poster
    assert "Paul 73 23 1 0 Flasche Wein −10,00 €" in poster
    assert "Otto und Rita liegen gleichauf: Über „Gans“ entscheidet das Los." in poster
