"""What the bot prints, and how its rankings fit a phone."""

import pytest

from handlers.wording.text import PHONE_WIDTH
from tests.handlers.files.printing import FIELD, ROUND, printed

TABLES = "Zita Bernd Özlem / Dieter Emil Anna"
RESULTS = ("/ergebnis Zita 402 9 2\nBernd 500 10 1\nÖzlem 300 11 3", "/ergebnis Dieter 1 9 2\nEmil 2 10 1\nAnna 3 11 3")


@pytest.fixture
async def preisskat(pub):
    pub.clock = 1_794_596_400  # 13 November 2026, 20:00
    await pub.play("/hausregeln startgeld 10", "/hausregeln preise 100", f"/turnier {TABLES}", *RESULTS)
    return pub


@pytest.mark.parametrize(
    "command",
    ["/export", "/export 2026", "/export kassenbuch", "/rueckblick", "/vordruck", "/vordruck 3", "/vordruck tischplan"],
)
async def test_every_page_has_the_name_and_its_number_if_there_are_several(preisskat, command):
    pages = await printed(preisskat, command)
    for number, page in enumerate(pages, 1):
        assert ROUND in page
        assert (f"Seite {number} von {len(pages)}" in page) == (len(pages) > 1)


@pytest.mark.parametrize("when", ["13.11.", "letztes Mal"])
async def test_a_past_evening_is_printed_again_whole(preisskat, when):
    [poster] = await printed(preisskat, "/ende Turnier")
    assert ROUND in poster
    preisskat.clock += 7 * 86400
    await preisskat.play("/abend Anna Bernd Emil", "/s Emil Null")
    result, *lists = await printed(preisskat, f"/export {when}")
    for page in (poster, result):
        assert "1 Bernd 1150 500 10 1 0,50 € 60,00 € 49,50 €" in page
        assert "2 Zita 912 402 9 2 1,00 € −11,00 €" in page
    assert len(lists) == 2
    await preisskat.play(f"/export csv {when}")
    assert preisskat.file[1].decode().count(";Papier;") == 6


async def test_the_seating_plan_is_alphabetical(preisskat):
    [page] = await printed(preisskat, "/vordruck tischplan")
    assert "Anna 6 2 3 Bernd 2 1 2 Dieter 4 2 1 Emil 5 2 2 Özlem 3 1 3 Zita 1 1 1" in page


async def test_one_table_has_no_seating_plan(pub):
    assert "nur für einen Abend an mehreren Tischen" in await pub.play("/abend Anna Bernd Clara", "/vordruck tischplan")


@pytest.mark.parametrize(
    ("sentence", "file"),
    [
        ("druck bitte den Tischplan", "tischplan-serie-1.pdf"),
        ("Ergebnis vom 13.11. drucken", "skatliste-2026-11-13.pdf"),
    ],
)
async def test_paper_is_asked_for_in_plain_words(preisskat, sentence, file):
    preisskat.clock += 7 * 86400
    await preisskat.reply("Anna", sentence)
    assert preisskat.file[0] == file


async def test_statistics_say_what_they_leave_out(preisskat):
    await preisskat.play("/ende Turnier", "/abend Anna Bernd Clara", "/s Anna Null\nAnna Null")
    assert "fehlen 2 Listen" in await preisskat.play("/statistik")
    assert "fehlt 1 Liste" in await preisskat.play("/statistik Anna")
    assert "fehl" not in await preisskat.play("/statistik Clara")
    review = " ".join(await printed(preisskat, "/rueckblick"))
    assert "fehlen 2 Listen" in review


async def test_a_ranking_of_43_has_43_rows_that_fit(pub):
    answer = await pub.play(f"/turnier {', '.join(FIELD)}", "/stand")
    rows = [line for line in answer.splitlines() if line.lstrip(" *").startswith("1. ")]
    assert len(set(rows)) == 43
    assert max(map(len, rows)) <= PHONE_WIDTH
    assert len(await printed(pub, "/vordruck tischplan")) == 1


async def test_a_named_evening_under_list_scoring_has_a_result_sheet(pub):
    await pub.play(f"/abend Herbstpokal: {TABLES}", "/s Emil Null")
    result, score_list = await printed(pub, "/export")
    assert "1 Emil 23 1 0" in result
    assert "Herbstpokal" in score_list
    assert ROUND not in result + score_list


async def test_totals_make_no_records(pub):
    answer = await pub.play("/abend Anna Heinz Werner", "/ergebnis Anna 320, Heinz 150, Werner -40", "/statistik")
    assert "fehlt 1 Liste" in answer
    assert "Beste" not in answer
    assert "Rekorde" not in " ".join(await printed(pub, "/rueckblick"))
