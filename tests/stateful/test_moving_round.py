"""A random round moves to an empty chat, where every command that only reads answers as it did before."""

from datetime import date

import pytest

from tests.stateful.club_history import play_club_history
from tests.stateful.moves import NAMES, Moves
from tests.stateful.test_random_rounds import dice  # noqa: F401
from tests.test_dialogues import act

MOVES = 50
CLUB_DAYS = (date(2025, 4, 4), date(2025, 10, 10))
HAS_ACCOUNT = " ✓"
OLD_CHAT = -100
NEW_CHAT = -200
READING = (
    *("/stand", "/stand gesamt", "/stand 2026", "/liste", "/abende", "/abende gesamt", "/spieler", "/hausregeln"),
    *("/saison", "/saison 2025", "/saison 2026", "/saison 2027", "/saison gesamt", "/statistik", "/statistik gesamt"),
    *("/kasse", "/kasse gesamt", "/kassenbuch", "/kassenbuch gesamt", "/kasse Berni", "/kassenbuch 2025"),
    *(f"/{command} {name}" for command in ("kasse", "statistik") for name in NAMES[:2]),
)


async def answers(pub, chat, days=()):
    pub.chat = chat
    by_day = [f"/{command} {day:%d.%m.%Y}" for day in days for command in ("stand", "liste", "kasse")]
    found = {}
    for command in (*READING, *by_day):
        answer = await pub.say("Zaungast", command)
        found[command] = answer.replace(HAS_ACCOUNT, ""), pub.labels
    await pub.say("Zaungast", "/export csv gesamt")
    return found


async def test_a_random_round_answers_the_same_after_a_move(pub, dice):  # noqa: F811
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
    exported = await whole_export(pub)
    ending = ("/spiel Anna Null", "/spiel Bernd Grand mit 2", "/ende Abend")
    in_old_chat = [await pub.say("Anna", line) for line in ending]
    pub.chat = NEW_CHAT
    assert "der Abend, der noch läuft" in await pub.upload("Anna", exported, "runde.xlsx")
    await pub.tap("Anna", "Übernehmen")
    assert "habe ich schon" in await pub.upload("Anna", exported, "runde.xlsx")
    assert [await pub.say("Anna", line) for line in ending] == in_old_chat


async def whole_export(pub):
    await pub.say("Anna", "/export xlsx gesamt")
    _, content = pub.file
    return content


async def check_move(pub, days):
    before = await answers(pub, OLD_CHAT, days)
    lists_and_cash = pub.file
    exported = await whole_export(pub)
    empty = await answers(pub, NEW_CHAT)

    assert "Keine Zeile ist zweifelhaft" in await pub.upload("Anna", exported, "runde.xlsx")
    await pub.tap("Anna", "Übernehmen")
    assert await answers(pub, NEW_CHAT, days) == before
    assert pub.file == lists_and_cash

    assert "habe ich schon, es zählt nichts doppelt" in await pub.upload("Anna", exported, "runde.xlsx")
    await pub.say("Anna", "/import zurück")
    await pub.tap("Anna", "Entfernen")
    assert await answers(pub, NEW_CHAT) == empty
