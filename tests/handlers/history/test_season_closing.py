from io import BytesIO

from pypdf import PdfReader

GAMES = b"Datum;Spieler;Punkte\n14.02.2020;Lena;48\n14.02.2020;Otto;23\n14.02.2020;Paul;18\n"
LATER = b"Datum;Spieler;Punkte\n21.02.2020;Lena;20\n21.02.2020;Otto;240\n21.02.2020;Paul;22\n"


async def close_imported_season(pub):
    await pub.upload("Anna", GAMES)
    await pub.tap("Anna", "Übernehmen")
    assert "Meister: Lena" in await pub.play("/saison abschließen 2020")


async def test_an_import_neither_leaves_nor_joins_a_closed_season(pub):
    await close_imported_season(pub)
    assert "⚠ Die Saison 2020 ist abgeschlossen" in await pub.play("/import zurück")

    await pub.upload("Anna", LATER, "später.csv")
    assert "Die Saison 2020 ist abgeschlossen" in await pub.tap("Anna", "Übernehmen")
    assert await pub.totals("/saison 2020") == {"Lena": 48, "Otto": 23, "Paul": 18}

    await pub.play("/saison öffnen 2020")
    await pub.tap("Anna", "Öffnen und neu rechnen")
    assert "1. Otto" in await pub.play("/saison 2020")


async def test_the_table_comes_as_a_pdf(pub):
    await close_imported_season(pub)
    for command in ("/saison pdf", "/saison 2020 als PDF", "/export saison"):
        assert await pub.play(command) == "Saison 2020"
        assert len(PdfReader(BytesIO(pub.file[1])).pages) == 1
