from skat.sheet.entries import MOST_ENTRIES

OPENING_ENTRIES = 2  # the rules and the seating
GAMES_A_MESSAGE = 200


async def book_nulls(pub, count):
    for booked in range(0, count, GAMES_A_MESSAGE):
        games = ["Null"] * min(GAMES_A_MESSAGE, count - booked)
        await pub.play("/spiel " + "\n".join(games))


async def test_a_full_list_takes_no_further_game_but_a_struck_one_comes_back(pub):
    room = MOST_ENTRIES - OPENING_ENTRIES
    await pub.play("/abend Anna Bernd Clara")
    await book_nulls(pub, room)

    assert "mit 1000 Einträgen voll" in await pub.play("/spiel Kreuz mit 2")
    assert "mit 1000 Einträgen voll" in await pub.play("/nachtrag 3 Kreuz mit 2")
    await pub.play("/storno", "/storno zurück")
    assert (await pub.totals())["Anna"] == room * 23
