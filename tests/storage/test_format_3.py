"""What format 3 adds, also to a database of an earlier format."""

import pytest

from tests.harness import Pub
from tests.storage.test_format_1 import WRITTEN_AT, restored
from tests.storage.test_format_2 import stored


@pytest.mark.parametrize("earlier", ["format_1", "format_1_full", "format_2"])
async def test_an_earlier_format_keeps_its_players_and_learns_nicknames(tmp_path, earlier):
    path = restored(tmp_path / "golden", earlier)
    players = stored(path, "SELECT group_id, id, name FROM players")
    async with Pub(path) as pub:
        pub.clock = WRITTEN_AT
        await pub.play("/spieler Bernd heißt auch Bernie")
        await pub.restart()
        assert "auch Bernie" in await pub.play("/spieler")
    assert stored(path, "SELECT group_id, id, name FROM players") == players


async def test_nicknames_are_erased_with_the_chat(pub):
    pub.telegram.admins.add("Anna")
    await pub.play("/abend Anna Otto Karl", "/spieler Karl heißt auch Kalle")
    assert stored(pub.path, "SELECT nickname FROM nicknames") == [("Kalle",)]
    await pub.play("/loeschen")
    await pub.tap("Anna", "löschen")
    assert stored(pub.path, "SELECT nickname FROM nicknames") == []


async def test_a_player_who_is_forgotten_leaves_no_nickname_to_the_next(pub):
    await pub.play("/abend Anna Otto Karl", "/spieler Karl heißt auch Kalle", "/abend Anna Otto Paul")
    assert stored(pub.path, "SELECT nickname FROM nicknames") == []
