import pytest


@pytest.mark.parametrize("line", ["/geber wer", "/geber Wer?", "/geber wer gibt"])
async def test_asking_names_the_dealer_and_the_seats_and_changes_nothing(pub, line):
    await pub.play("/abend Anna Bernd Clara Werner", "/s Bernd Null")
    answer = await pub.play(line)
    assert "Bernd gibt.\nVorhand: Clara (kommt raus)\nMittelhand: Werner\nHinterhand: Anna" in answer
    assert "Clara gibt." in await pub.play("/s Anna Null")


async def test_asking_tells_the_bock_games_left(pub):
    await pub.play("/abend Anna Bernd Clara", "/bock", "/s Null")
    assert "Bock: noch 2 Spiele" in await pub.play("/geber wer")


async def test_asking_without_a_list_says_so(pub):
    assert "keine Liste offen" in await pub.play("/geber wer")
