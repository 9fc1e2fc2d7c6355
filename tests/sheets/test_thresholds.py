"""For each threshold, a sheet on either side of it."""

import pytest

from handlers.refusals import Refusal
from tests.sheets.sample_files import GAMES, TOTALS, question, read, totals

EVENINGS = (
    "Datum;Lena;Otto;Paul;Rita\n3.1.25;300;-85;10;{}\n4.1.25;-140;200;250;{}\n5.1.25;100;9;-150;{}\n6.1.25;-1;7;8;{}"
)


def test_the_header_stands_within_the_first_rows():
    assert totals(read("Notiz\n" * 25 + "Lena;Otto;Paul\n" + GAMES)) == TOTALS
    with pytest.raises(Refusal, match="Da finde ich keine Punkte"):
        read("Notiz\n" * 40 + "Lena;Otto;Paul\n" + GAMES)


def test_the_sample_reaches_a_player_who_comes_late():
    assert totals(read("Lena;Otto;Paul;Rita;Sven;Tina\n" + GAMES * 30 + ";;;36"))["Rita"] == 36


def test_numbers_below_the_lowest_game_are_counts():
    assert "Rita" not in totals(read(EVENINGS.format(9, 17, 12, 8)))
    assert totals(read("Lena;Otto;Paul;Rita\n" + GAMES + ";;;18"))["Rita"] == 18


def test_a_column_of_far_smaller_numbers_gets_a_question():
    assert "„Rita“ ein Spieler" in question(EVENINGS.format(25, 31, 22, 40)).text
    assert totals(read(EVENINGS.format(125, 31, 22, 40)))["Rita"] == 218


def test_a_far_fuller_column_without_a_loss_gets_a_question():
    sheet = "Lena;Otto;Paul;Rita\n48;;;{0}\n;-96;;{0}\n;;23;{0}\n-44;;;{0}\n;24;;{0}\n;;-46;{0}\n"
    assert "„Rita“ ein Spieler" in question(sheet.format(48)).text
    assert totals(read(sheet.format("") + ";;;48\n" * 4))["Rita"] == 192


def test_evenings_are_single_results_only_if_that_is_clear():
    assert totals(read(EVENINGS.format(-80, 90, -70, 60)))["Lena"] == 259
    unclear = "Datum;Lena;Otto;Paul\n3.1.25;200;85;-60\n10.1.25;60;100;70"
    assert "Laufende Summen" in question(unclear).options


def test_full_rows_are_games_if_few_are_slips():
    rows = ";-48;-48\n-23;-23;\n;-22;-22\n-36;;-36\n"
    assert len(read("Lena;Otto;Paul\n" + rows + "-11;-97;-5").doubts) == 1
    assert "Ergebnis je Abend" in question("Summen aufsummiert\nLena;Otto;Paul\n" + rows + "-11;-97;-5\n" * 6).options


def test_bare_numbers_beside_names_are_games_if_nearly_all_could_be():
    games = "Spieler;Punkte\n" + "Lena;48\nOtto;-96\nPaul;23\n" * 3
    assert len(read(games + "Lena;101").doubts) == 1
    assert totals(read(games + "Lena;1013\nOtto;907\nPaul;811\nLena;701"))["Lena"] == 1858


def test_a_column_of_rounds_divides_lists_only_if_they_are_not_too_short():
    games = GAMES.splitlines() * 4

    def lists(length):
        rows = [f"{1 + at // length};{game}" for at, game in enumerate(games)]
        return len(read("\n".join(["Runde;Lena;Otto;Paul", *rows])).lists)

    assert lists(8) == 2
    assert lists(3) == 1
