import random
from io import BytesIO

import pytest
from python_calamine import CalamineWorkbook

NAMES = ("Anna", "Bernd", "Clara")
GAMES = ("Null", "Grand mit 2", "Karo ohne 1 verloren", "Pik mit 3 Hand verloren")


def cents(figures):
    return {name: round(100 * euros) for name, euros in figures.items()}


@pytest.mark.parametrize("seed", range(8))
async def test_whatever_happens_the_books_balance_and_travel_with_the_export(pub, seed):
    chance, in_hand, pub.clock = random.Random(seed), 100_000, 1774034800
    kitty = chance.choice(["aus", "an", "abstand", "alle", "minus"])
    await pub.play(f"/hausregeln einsatz 0,25, topf {kitty}, beitrag 1,25, passgeld 0,10, aufrunden 0,20")
    await pub.play("/einnahme 1000", "/abend Anna Bernd Clara", "/s Null")
    for _ in range(25):
        (one, other), amount, pub.clock = chance.sample(NAMES, 2), chance.randint(1, 900), pub.clock + 600
        line, moved = chance.choice(
            [
                (f"/s {one} {chance.choice(GAMES)}", 0),
                (f"/korrektur 1 {one} {chance.choice(GAMES)}", 0),
                ("/eingepasst", 0),
                (f"/strafe {one} {amount} ct", 0),
                (f"/bezahlt {one} {amount} ct an {other}", 0),
                (f"/bezahlt {one} {amount} ct", amount),
                (f"/bezahlt Topf {amount} ct an {one}", -amount),
                (f"/ausgabe {amount} ct Bier", -amount),
                (f"/ausgabe {amount} ct Karten, hat {one} ausgelegt", 0),
                (f"/umlage {amount} ct Ausflug", 0),
            ]
        )
        assert (await pub.play(line))[0] not in "⚠❓"
        if moved and chance.random() < 0.3:
            await pub.tap("Anna", "Rückgängig")
        else:
            in_hand += moved
        assert cents(await pub.totals("/kassenbuch"))["Bestand"] == in_hand
        assert sum(cents(await pub.totals("/kasse gesamt")).values()) == 0
    books = await pub.totals("/kasse gesamt"), await pub.totals("/kassenbuch")
    await pub.play("/export kassenbuch xlsx")
    book = CalamineWorkbook.from_filelike(BytesIO(pub.file[1]))
    _, income, spending = book.get_sheet_by_name("Nach Art", load_merged_cells=False).to_python()[-1]
    assert round(100 * (income - spending)) == in_hand + cents(books[0]).get("Topf", 0)
    await pub.play("/export csv gesamt")
    pub.chat, export = -200, pub.file[1]
    await pub.upload("Anna", export)
    await pub.tap("Anna", "Übernehmen")
    assert (await pub.totals("/kasse gesamt"), await pub.totals("/kassenbuch")) == books
    assert "habe ich schon" in await pub.upload("Anna", export)


async def test_the_years_accounts_carry_the_balance_over(pub):
    pub.clock = 1762542000
    await pub.play("/einnahme 80 Spende")
    pub.clock = 1774034800
    await pub.play("/ausgabe 12,50 =Karten", "/export kassenbuch xlsx")
    book = CalamineWorkbook.from_filelike(BytesIO(pub.file[1]))
    rows = book.get_sheet_by_index(0, load_merged_cells=False).to_python()
    assert [row[1:] for row in rows[1:]] == [["Übertrag", "", "", "", 80], ["=Karten", "Anna", "", 12.5, 67.5]]


async def test_an_export_from_before_a_renaming_doubles_no_payment(pub):
    await pub.play("/abend Anna Bernd Kalle", "/s Null", "/bezahlt Kalle 20", "/ende", "/export csv gesamt")
    await pub.play("/spieler Kalle heißt Karl")
    assert "habe ich schon" in await pub.upload("Anna", pub.file[1])


async def test_an_edited_payment_is_no_advance(pub):
    await pub.play("/abend Anna Bernd Clara", "/strafe Bernd 5 €", "/bezahlt Bernd 4")
    await pub.edit("Anna", "/bezahlt Bernd 5")
    await pub.play("/export csv gesamt")
    assert b"Zahlung" in pub.file[1] and b"Vorauszahlung" not in pub.file[1]


async def test_waivers_and_differences_travel_with_the_export(pub):
    await pub.play("/hausregeln einsatz 1", "/abend Anna Bernd Clara", "/s Anna Grand mit 1", "/einnahme 80")
    await pub.play("/bezahlt Anna erlässt Bernd 0,20", "/umlage 5 Clara", "/bezahlt Clara 2 erlassen")
    await pub.play("/kassenbuch gezählt 78,50")
    await pub.tap("Anna", "Differenz buchen")
    await pub.play("/export csv gesamt")
    pub.chat, export = -200, pub.file[1]
    await pub.upload("Anna", export)
    await pub.tap("Anna", "Übernehmen")
    assert cents(await pub.totals("/kasse gesamt")) == {"Anna": 76, "Bernd": -28, "Clara": -348, "Topf": 300}
    assert cents(await pub.totals("/kassenbuch"))["Bestand"] == 7850


async def test_the_opening_balance_is_no_income_of_the_year(pub):
    await pub.play("/einnahme 143,20 Anfangsbestand", "/einnahme 10 Spende", "/export kassenbuch xlsx")
    book = CalamineWorkbook.from_filelike(BytesIO(pub.file[1]))
    summary = dict(book.get_sheet_by_name("Übersicht", load_merged_cells=False).to_python())
    assert (summary["Anfangsbestand"], summary["Sonstige Einnahmen"], summary["Bestand"]) == (143.2, 10, 153.2)
    _, *by_kind = book.get_sheet_by_name("Nach Art", load_merged_cells=False).to_python()
    assert by_kind == [["Spende", 10, ""], ["Summe", 10, 0]]


async def test_a_long_cash_book_shows_its_last_entries(pub):
    await pub.play("/einnahme 5 Pfand", "/einnahme " + "\n".join(f"{euros} Spende" for euros in range(1, 13)))
    answer = await pub.play("/kassenbuch")
    assert "Die letzten 12 Einträge; alle stehen im PDF." in answer
    assert answer.count("Spende") == 12
    assert "Pfand" not in answer
