"""Jobs that commit in steps ask and refuse before their first step, or never."""

import asyncio
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from typing import get_args

import pytest

from bot.delivery import dispatcher
from bot.local_telegram import BOT
from storage.database import UnitOfWork
from storage.database_errors import StorageError
from storage.jobs import Erase, Import, LongJob, Merge, ResumableJob, UndoImport
from storage.start_up import open_database

DAYS = [date(2020, 1, 1) + timedelta(days) for days in range(60)]
GAMES = [f"{day:%d.%m.%Y};{name};Null;gewonnen;23" for day in DAYS for name in ("Kalle", "Lena", "Otto")]
OLD_LISTS = "\n".join(["Datum;Spieler;Spiel;Ergebnis;Punkte", *GAMES]).encode()
BOOKS = ("lists", "entries", "results", "cash", "players", "groups")

# For each job: its command, its button, its answer, and Kalle's and Karl's points afterwards.
JOBS = {
    Merge: ("/spieler Kalle ist Karl", "Zusammenlegen", "zusammengelegt", (None, 61 * 23)),
    Import: (None, "Übernehmen", "übernommen", (60 * 23, 23)),
    UndoImport: ("/import zurück", "Entfernen", "zurückgenommen", (None, 23)),
    Erase: ("/loeschen", "Endgültig löschen", "Alles gelöscht", (None, None)),
}


def books(pub):
    with closing(sqlite3.connect(pub.path)) as connection:
        return {table: connection.execute(f"SELECT * FROM {table}").fetchall() for table in BOOKS}


async def points_of_kalle_and_karl(pub):
    totals = await pub.totals("/stand gesamt")
    return totals.get("Kalle"), totals.get("Karl")


async def ask_for(pub, job):
    await pub.play("/abend Anna Bernd Karl", "/s Karl Null")
    await pub.upload("Anna", OLD_LISTS)
    if command := JOBS[job][0]:
        await pub.tap("Anna", "Übernehmen")
        await pub.say("Anna", command)


def after_the_first_step(patch, mishap):
    commit = UnitOfWork.let_others_in

    async def commit_and_stumble(work):
        await commit(work)
        await mishap()

    patch.setattr(UnitOfWork, "let_others_in", commit_and_stumble)


async def crash_after_the_first_step(pub, label):
    reached = asyncio.Event()

    async def hang():
        reached.set()
        await asyncio.Event().wait()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(dispatcher, "_STOP_WITHIN", 0)
        after_the_first_step(patch, hang)
        await pub.dispatcher.receive([pub.tapped("Anna", label)])
        await asyncio.wait_for(reached.wait(), 30)
        await pub.__aexit__()


async def overtake_a_merge_at_a_prize_skat(pub, director, merger):
    pub.telegram.admins.add("Anna")
    await pub.play("/hausregeln einsatz 1", "/abend Anna Bernd Kalle", "/s Kalle Null", "/ende")
    await pub.play("/abend Anna Bernd Karl", "/s Karl Grand mit 2", "/ende")
    await pub.play("/hausregeln startgeld 10", "/turnier Anna Bernd Kalle / Dieter Emil Gerd")
    if director:
        assert "leitet" in await pub.say("Anna", f"/spielleiter {director}")
    await pub.say(merger, "/spieler Kalle ist Karl")
    tap = pub.tapped(merger, "Zusammenlegen")
    assert "Bernd +" in await pub.say("Bernd", "/s Bernd Null")
    before = books(pub)
    assert "inzwischen geändert" in await pub.send(tap)
    return before


MERGERS = pytest.mark.parametrize(("director", "merger"), [(None, "Bernd"), ("Gerd", "Gerd"), ("Gerd", "Anna")])


@MERGERS
async def test_an_overtaken_merge_that_is_cancelled_has_changed_nothing(pub, director, merger):
    before = await overtake_a_merge_at_a_prize_skat(pub, director, merger)
    assert "es bleibt alles, wie es war" in await pub.tap(merger, "Abbrechen")
    assert books(pub) == before


@MERGERS
async def test_an_overtaken_merge_that_still_holds_moves_all_money(pub, director, merger):
    await overtake_a_merge_at_a_prize_skat(pub, director, merger)
    money = await pub.totals("/kasse gesamt")
    assert "zusammengelegt" in await pub.tap(merger, "Ja, gilt noch")
    money["Karl"] = pytest.approx(money["Karl"] + money.pop("Kalle"))
    assert await pub.totals("/kasse gesamt") == money


async def test_under_a_director_a_players_tap_merges_nothing(pub):
    before = await overtake_a_merge_at_a_prize_skat(pub, "Gerd", "Gerd")
    assert "Gerd" in await pub.tap("Bernd", "Ja, gilt noch")
    assert books(pub) == before


@pytest.mark.parametrize("job", get_args(LongJob))
async def test_a_job_that_is_overtaken_at_another_table_is_done_whole(pub, job):
    _, label, done, points = JOBS[job]
    await ask_for(pub, job)
    tap = pub.tapped("Anna", label)
    await pub.play("/s Bernd Null")
    assert done in await pub.send(tap)
    assert await points_of_kalle_and_karl(pub) == points


@pytest.mark.parametrize("job", get_args(LongJob))
async def test_a_crash_after_the_first_step_ends_in_the_whole_job(pub, job):
    _, label, done, points = JOBS[job]
    await ask_for(pub, job)
    await crash_after_the_first_step(pub, label)
    await pub.__aenter__()
    assert done in pub.messages(BOT)[-1]["text"]
    assert await points_of_kalle_and_karl(pub) == points


@pytest.mark.parametrize("job", get_args(ResumableJob))
async def test_a_job_that_has_begun_is_not_refused_after_a_crash(pub, job):
    _, label, _, points = JOBS[job]
    await ask_for(pub, job)
    await crash_after_the_first_step(pub, label)
    pub.telegram.admins.clear()
    await pub.__aenter__()
    assert await points_of_kalle_and_karl(pub) == points


@pytest.mark.parametrize("job", get_args(ResumableJob))
async def test_a_job_that_a_full_disk_broke_off_cannot_be_cancelled_but_finished(pub, job):
    async def run_out_of_room():
        raise StorageError("database or disk is full")

    _, label, done, points = JOBS[job]
    await ask_for(pub, job)
    confirm, cancel, confirm_again = (pub.tapped("Anna", each) for each in (label, "Abbrechen", label))
    pub.expects_failure = True
    with pytest.MonkeyPatch.context() as patch:
        after_the_first_step(patch, run_out_of_room)
        await pub.send(confirm)
    assert "schon zum Teil geschehen" in await pub.send(cancel)
    assert done in await pub.send(confirm_again)
    assert await points_of_kalle_and_karl(pub) == points


async def test_what_may_still_be_refused_cannot_commit(tmp_path):
    async with open_database(tmp_path / "skat.db") as database, database.work() as work:
        with pytest.raises(RuntimeError, match="cannot commit in steps"):
            async with work.all_or_nothing():
                await work.write("INSERT INTO erasures VALUES (1, 1)")
                await work.let_others_in()
        assert await work.read("SELECT * FROM erasures") == []
