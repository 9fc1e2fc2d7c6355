"""The button "Stimmt nicht" under a preview, and the ways that lead on from it."""

import pytest

from bot.cli import main
from tests.harness import figures

EVENINGS = b"""Datum;Anna;Bernd;Clara;Egon
6.3.2020;310;148;122;140
13.3.2020;420;196;175;190
20.3.2020;700;396;275;300"""
RESULTS = {"Anna": 1430, "Bernd": 740, "Egon": 630, "Clara": 572}
RUNNING = {"Anna": 700, "Bernd": 396, "Egon": 300, "Clara": 275}
NAMES_BOTH_WAYS = b";Anna;Bernd;Clara\nOtto;310;48;500\nEmil;420;196;20\nGerd;70;396;333"


def without(name, totals):
    return {player: total for player, total in totals.items() if player != name}


@pytest.fixture
async def previewed(pub):
    await pub.upload("Anna", EVENINGS)
    assert figures(await pub.tap("Anna", "Ergebnis je Abend")) == RESULTS
    assert pub.labels == ["Übernehmen", "Stimmt nicht", "Abbrechen"]
    return pub


async def test_another_reading_gives_what_its_button_says(previewed):
    assert figures(await previewed.tap("Anna", "Stimmt nicht", "Anna 700, Bernd 396")) == RUNNING
    await previewed.tap("Anna", "Übernehmen")
    assert await previewed.totals("/stand gesamt") == RUNNING


async def test_the_first_reading_can_be_had_again(previewed):
    assert figures(await previewed.tap("Anna", "Stimmt nicht", "Anna 700", "Stimmt nicht", "Anna 1430")) == RESULTS


async def test_a_column_left_out_is_named_and_the_chosen_reading_holds(previewed):
    await previewed.tap("Anna", "Stimmt nicht", "Anna 700")
    assert "weggelassen: „Egon“" in await previewed.tap("Anna", "Stimmt nicht", "Spalte weglassen", "Egon")
    await previewed.restart()
    await previewed.tap("Anna", "Übernehmen")
    assert await previewed.totals("/stand gesamt") == without("Egon", RUNNING)


async def test_a_column_that_the_table_needs_is_no_dead_end(pub):
    await pub.upload("Anna", b"Datum;Anna;Bernd\n1.2.2020;300;-20\n8.2.2020;-100;400")
    refusal = await pub.tap("Anna", "Ergebnis je Abend", "Stimmt nicht", "Spalte weglassen", "Ohne „Anna“")
    assert "Ohne „Anna“ kann ich die Tabelle nicht mehr lesen" in refusal
    await pub.tap("Anna", "Zurück", "Übernehmen")
    assert await pub.totals("/stand gesamt") == {"Bernd": 380, "Anna": 200}


async def test_starting_anew_forgets_wishes_and_answers(previewed):
    assert figures(await previewed.tap("Anna", "Stimmt nicht", "Spalte weglassen", "Egon")) == without("Egon", RESULTS)
    assert figures(await previewed.tap("Anna", "Stimmt nicht", "von vorn", "Laufende Summen")) == RUNNING


@pytest.mark.parametrize("taps", [["Zurück"], ["Spalte weglassen", "Zurück"]])
async def test_an_objection_can_be_taken_back(previewed, taps):
    await previewed.tap("Anna", "Stimmt nicht", *taps, "Übernehmen")
    assert await previewed.totals("/stand gesamt") == RESULTS


async def test_it_ends_at_the_template_and_books_nothing(previewed):
    await previewed.tap("Anna", "Stimmt nicht", "Vorlage")
    assert previewed.file[0] == "Skat-Vorlage.xlsx"
    assert await previewed.totals("/stand gesamt") == {}


async def test_a_table_can_be_turned(pub):
    await pub.upload("Anna", NAMES_BOTH_WAYS)
    preview = await pub.tap("Anna", "Punkte von Clara", "Stimmt nicht", "Drehen: Otto 858")
    assert "gedreht" in preview
    await pub.tap("Anna", "Übernehmen")
    assert await pub.totals("/stand gesamt") == {"Otto": 858, "Gerd": 799, "Emil": 636}


@pytest.mark.parametrize(
    ("answers", "totals"),
    [
        (["Ergebnis"], RESULTS),
        (["Ergebnis", "1"], RESULTS),
        (["Ergebnis", "nein", "1"], RUNNING),
        (["Ergebnis", "nein", "Spalte", "Egon"], without("Egon", RESULTS)),
    ],
)
def test_the_command_line_can_object_too(tmp_path, capsys, monkeypatch, answers, totals):
    file = tmp_path / "abende.csv"
    file.write_bytes(EVENINGS)
    monkeypatch.setattr("sys.argv", ["skatbot", "preview", str(file), *answers])
    assert main() == 0
    assert figures(capsys.readouterr().out) == totals
