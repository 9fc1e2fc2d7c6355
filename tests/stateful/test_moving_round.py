"""A random round moves to an empty chat, where every command that only reads answers as it did before."""

import re

from tests.stateful.moves import NAMES, Moves
from tests.stateful.test_random_rounds import dice  # noqa: F401
from tests.test_dialogues import act

MOVES = 70
OLD_CHAT = -100
NEW_CHAT = -200
# What random rounds do not do by themselves.
SPECIALS = (
    "/abend Herbstpokal: Anna Bernd Clara / Dieter Emil Gerd",
    "/abend Anna Bernd Clara ohne Saison",
    "/spieler Bernd heißt auch Berni",
    "/spieler Heinz ausgeschieden",
    "/hausregeln zeitzone Europe/Lisbon",
    "/hausregeln bock an",
    "/bock",
)
READING = (
    *("/stand", "/stand gesamt", "/stand 2026", "/liste", "/abende", "/abende gesamt", "/spieler", "/hausregeln"),
    *("/saison", "/saison 2026", "/saison 2027", "/saison gesamt", "/statistik", "/statistik gesamt"),
    *("/kasse", "/kasse gesamt", "/kassenbuch", "/kassenbuch gesamt", "/kasse Berni"),
    *(f"/{command} {name}" for command in ("kasse", "statistik") for name in NAMES[:2]),
)


async def answers(pub, chat, days=()):
    pub.chat = chat
    by_day = [f"/{command} {day:%d.%m.%Y}" for day in days for command in ("stand", "liste", "kasse")]
    found = {}
    for command in (*READING, *by_day):
        answer = await pub.say("Zaungast", command)
        found[command] = without_accounts(answer), pub.labels
    await pub.say("Zaungast", "/export csv gesamt")
    return found


def without_accounts(answer):
    return re.sub(r"</?a\b[^>]*>| ?✓", "", answer)


async def play(pub, moves, seeded):
    for line in moves.beginning():
        await act(pub, line)
    for _ in range(MOVES):
        line = f"Anna: {seeded.choice(SPECIALS)}" if seeded.random() < 0.12 else moves.next()
        print(line, "→", (await act(pub, line)).partition("\n")[0])


async def test_a_moved_round_answers_the_same(pub, dice):  # noqa: F811
    moves = Moves(pub, dice)
    await play(pub, moves, dice)
    await pub.say("Anna", "/saison")  # the first one turns the championship on
    before = await answers(pub, OLD_CHAT, moves.days)
    lists_and_cash = pub.file
    await pub.say("Anna", "/export xlsx gesamt")
    _, exported = pub.file
    empty = await answers(pub, NEW_CHAT)

    assert "Keine Zeile ist zweifelhaft" in await pub.upload("Anna", exported, "runde.xlsx")
    await pub.tap("Anna", "Übernehmen")
    assert await answers(pub, NEW_CHAT, moves.days) == before
    assert pub.file == lists_and_cash

    assert "habe ich schon, es zählt nichts doppelt" in await pub.upload("Anna", exported, "runde.xlsx")
    await pub.say("Anna", "/import zurück")
    await pub.tap("Anna", "Entfernen")
    assert await answers(pub, NEW_CHAT) == empty
