"""Answers stay with their people, whatever happens to the players."""

from datetime import UTC, datetime, timedelta

from storage.meetings import forget_past_meetings
from storage.store import Store


async def test_an_answer_follows_a_merge(pub):
    await pub.play("/abend Anna Kalle Karl", "/s Null", "/termin übermorgen", "/termin dazu Kalle")
    async with pub.dispatcher._database.work() as work:
        store = await Store.open(work, pub.chat)
        await store.meetings.merge_players(store.players.named("Kalle").id, store.players.named("Karl").id)
    assert "Dabei (1): Karl" in await pub.play("/termin")


async def test_a_removed_players_answer_does_not_pass_to_whoever_gets_his_id(pub):
    await pub.play("/abend Anna Bernd Clara", "/termin übermorgen", "/termin dazu Clara", "/ende")
    await pub.play("/abend Uwe Vera Willi")
    assert "Dabei (1): Clara" in await pub.play("/termin")


async def test_two_accounts_of_one_first_name_are_two_people(pub):
    await pub.play("/termin übermorgen")
    await pub.tap("Peter", "Dabei")
    namesake = {"id": 4711, "is_bot": False, "first_name": "Peter"}
    assert "Dabei (2): Peter, Peter 2" in await pub.say("Peter", "/termin dazu", **{"from": namesake})


async def test_a_past_date_is_forgotten_with_its_answers(pub):
    await pub.play("/termin übermorgen", "/termin dazu Kurt")
    async with pub.dispatcher._database.work() as work:
        await forget_past_meetings(work, datetime.now(UTC).date() + timedelta(days=5))
        assert await work.read("SELECT name FROM attendance") == [("Kurt",)]
        await forget_past_meetings(work, datetime.now(UTC).date() + timedelta(days=12))
        assert await work.read("SELECT name FROM attendance") == []
