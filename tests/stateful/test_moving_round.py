"""A random round moves to an empty chat, where every command that only reads answers as it did before."""

from datetime import date

import pytest

from tests.dialogue_lines import act
from tests.stateful.club_history import play_club_history
from tests.stateful.moves import Moves

MOVES = 50
CLUB_DAYS = (date(2025, 4, 4), date(2025, 10, 10))
# In /spieler, this marks a player with a Telegram account. Accounts stay behind in a move.
HAS_ACCOUNT = " ✓"
OLD_CHAT = -100
NEW_CHAT = -200
READING_COMMANDS = (
    "/stand",
    "/stand gesamt",
    "/stand 2026",
    "/liste",
    "/abende",
    "/abende gesamt",
    "/spieler",
    "/hausregeln",
    "/saison",
    "/saison 2025",
    "/saison 2026",
    "/saison 2027",
    "/saison gesamt",
    "/statistik",
    "/statistik gesamt",
    "/kasse",
    "/kasse gesamt",
    "/kassenbuch",
    "/kassenbuch gesamt",
    "/kasse Berni",
    "/kassenbuch 2025",
    "/kasse Anna",
    "/kasse Bernd",
    "/statistik Anna",
    "/statistik Bernd",
)


async def answers(pub, chat, days=()):
    """Goes to the chat, and returns the text and the buttons with which each reading command is answered there."""
    pub.chat = chat
    commands = list(READING_COMMANDS)
    for day in days:
        commands += [f"/{command} {day:%d.%m.%Y}" for command in ("stand", "liste", "kasse")]
    by_command = {}
    for command in commands:
        answer = await pub.say("Zaungast", command)
        by_command[command] = (answer.replace(HAS_ACCOUNT, ""), pub.labels)
    return by_command


async def whole_export(pub, file_format):
    await pub.say("Anna", f"/export {file_format} gesamt")
    return pub.file


async def check_move(pub, days):
    """Moves the round, tries to move it a second time, and takes the move back."""
    in_old_chat = await answers(pub, OLD_CHAT, days)
    old_csv = await whole_export(pub, "csv")
    workbook = await whole_export(pub, "xlsx")
    in_empty_chat = await answers(pub, NEW_CHAT)

    assert "Keine Zeile ist zweifelhaft" in await pub.upload("Anna", workbook.content, "runde.xlsx")
    await pub.tap("Anna", "Übernehmen")
    assert await answers(pub, NEW_CHAT, days) == in_old_chat
    assert await whole_export(pub, "csv") == old_csv

    assert "habe ich schon, es zählt nichts doppelt" in await pub.upload("Anna", workbook.content, "runde.xlsx")

    await pub.say("Anna", "/import zurück")
    await pub.tap("Anna", "Entfernen")
    assert await answers(pub, NEW_CHAT) == in_empty_chat


async def test_a_random_round_answers_the_same_after_a_move(pub, dice):
    await play_club_history(pub)
    moves = Moves(pub, dice)
    for line in moves.beginning():
        await act(pub, line)
    for _ in range(MOVES):
        line = moves.next()
        print(line)
        await act(pub, line)
    await check_move(pub, [*CLUB_DAYS, *moves.days])


@pytest.mark.parametrize(
    "opening", ["/abend Anna Bernd Clara", "/turnier Winterpokal: Anna Bernd Clara / Dieter Emil Peter"]
)
async def test_an_evening_goes_on_after_a_move(pub, opening):
    await act(pub, "clock 2026-01-09 19:00")
    await pub.play("/hausregeln startgeld 5", "/hausregeln preise 100", opening)
    workbook = await whole_export(pub, "xlsx")
    ending = ("/spiel Anna Null", "/spiel Bernd Grand mit 2", "/ende Abend")
    in_old_chat = [await pub.say("Anna", line) for line in ending]
    pub.chat = NEW_CHAT
    assert "der Abend, der noch läuft" in await pub.upload("Anna", workbook.content, "runde.xlsx")
    await pub.tap("Anna", "Übernehmen")
    assert "habe ich schon" in await pub.upload("Anna", workbook.content, "runde.xlsx")
    assert [await pub.say("Anna", line) for line in ending] == in_old_chat
