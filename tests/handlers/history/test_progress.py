"""/verlauf over several evenings is drawn from the stored results."""

ROWS = [
    "Datum;Spieler;Spiel;Spitzen;Status",
    "03.01.2025;Anna;Grand;2;G",
    "03.01.2025;Bernd;Herz;1;V",
    "03.01.2025;Clara;Pik;3;G",
    "10.01.2025;Anna;Karo;1;V",
    "10.01.2025;Bernd;Kreuz;2;G",
    "10.01.2025;Clara;Grand;1;G",
]


async def test_stored_results_give_the_picture_that_the_games_give(pub, monkeypatch):
    await pub.upload("Anna", "\n".join(ROWS).encode())
    await pub.tap("Anna", "Übernehmen")
    await pub.play("/abend Anna Bernd Clara", "/s Anna Null")
    await pub.play("/verlauf gesamt")
    from_results = pub.file

    async def no_results(*_):
        return []

    monkeypatch.setattr("storage.results.Results.matchdays_of_all_seated", no_results)
    await pub.play("/verlauf gesamt")
    assert pub.file is not from_results, "no second picture came"
    assert pub.file == from_results
