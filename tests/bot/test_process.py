"""The installed command as a process of its own, against a Bot API on loopback."""

import asyncio
import random
import socket
import sqlite3
from contextlib import closing

import pytest
from aiohttp import ClientSession

from handlers.wording.text import plain
from tests.harness import figures
from tools.loopback import SKATBOT, TOKEN

OPEN = "/abend Anna Bernd Clara"


@pytest.fixture
def database(tmp_path):
    return tmp_path / "new folder" / "skat.db"


async def outcome(process):
    output, _ = await asyncio.wait_for(process.communicate(), 60)
    return process.returncode, output.decode()


async def bernds_total(api, chat):
    api.say(chat, "/stand")
    await api.until(lambda: "<b>Stand</b>" in api.answers[chat][-1], 60)
    return figures(plain(api.answers[chat][-1]))["Bernd"]


async def more_answers(api, count):
    def so_far():
        return sum(map(len, api.answers.values()))

    wanted = so_far() + count
    await api.until(lambda: so_far() >= wanted, 60)


async def test_it_serves_stops_on_sigterm_and_logs_no_secrets(api, database):
    async with api.polling(*SKATBOT, database=database) as bot:
        await api.ask(-1, "/abend Anna Bernd Zacharias")
        assert "1 · Bernd +36" in await api.ask(-1, "/s Bernd Kreuz mit 2")
        await api.until(lambda: {"setMyCommands", "setMyDescription", "setMyShortDescription"} <= api.calls.keys(), 60)
        bot.terminate()
        code, log = await outcome(bot)
    assert code == 0
    assert "Polling as @loopback_bot" in log
    assert not [secret for secret in (TOKEN[2:], "Zacharias", "Traceback") if secret in log]


async def test_it_answers_while_telegram_sits_on_the_menus_and_refuses_them(api, database, monkeypatch):
    answered = asyncio.Event()
    respond = api._respond

    async def refusing_menus(path, body):
        if not path.endswith("setMyCommands"):
            return await respond(path, body)
        await answered.wait()
        return 400, b'{"ok": false, "description": "Bad Request"}'

    monkeypatch.setattr(api, "_respond", refusing_menus)
    async with api.polling(*SKATBOT, database=database):
        assert "Anna" in await api.ask(-1, OPEN)
        assert "setMyDescription" not in api.calls
        answered.set()
        await api.until(lambda: "setMyDescription" in api.calls, 60)


async def test_kills_lose_and_double_nothing(api, database):
    """Only three kills: a fourth could cut off the same update's last attempt, and the bot would rightly give it up."""
    chance, chats, expected = random.Random(3), range(-10, 0), 0
    for chat in chats:
        api.say(chat, OPEN)
    for spitzen in range(1, 4):
        async with api.polling(*SKATBOT, database=database):
            for line in (f"/s Bernd Kreuz mit {spitzen}", "/s Bernd Null", "/storno"):
                for chat in chats:
                    api.say(chat, line)
            expected += 12 * (spitzen + 1)
            await more_answers(api, chance.randint(1, 25))  # so the kill comes mid-work at any speed
    async with api.polling(*SKATBOT, database=database):
        await api.until(lambda: all(api.answers[chat] for chat in chats), 60)
        assert [await bernds_total(api, chat) for chat in chats] == [expected] * len(chats)


async def test_the_webhook_takes_only_updates_with_its_secret_and_each_once(api, database):
    with closing(socket.create_server(("127.0.0.1", 0))) as free:
        port = str(free.getsockname()[1])
    settings = {"URL": "https://skat.example.org/hook", "SECRET": "s3cret", "PORT": port}
    environment = {f"SKATBOT_WEBHOOK_{name}": value for name, value in settings.items()}
    async with (
        api.process(*SKATBOT, database=database, **environment) as bot,
        ClientSession() as web,
    ):

        async def post(update, secret="s3cret"):
            headers = {"X-Telegram-Bot-Api-Secret-Token": secret}
            async with web.post(f"http://127.0.0.1:{port}/hook", json=update, headers=headers) as answer:
                return answer.status

        assert b"Listening" in await asyncio.wait_for(bot.stdout.readline(), 60)
        assert (api.calls["setWebhook"]["url"], api.calls["setWebhook"]["secret_token"]) == (settings["URL"], "s3cret")
        booking = api.update(-1, "/s Bernd Null")
        statuses = [await post(api.update(-1, OPEN)), await post(booking), await post(booking)]
        assert [*statuses, await post(api.update(-1, "/s Bernd Grand mit 4"), "wrong")] == [200, 200, 200, 403]
    # Killed right after the last 200: what was confirmed is there.
    async with api.polling(*SKATBOT, database=database):
        await api.until(lambda: api.answers[-1], 60)
        assert await bernds_total(api, -1) == 23


async def test_polling_says_that_it_deletes_a_webhook(api, database):
    api.webhook = "https://skat.example.org/hook"
    async with api.polling(*SKATBOT, database=database) as bot:
        assert "Null: 23" in await api.ask(-1, "/wert Null")
        bot.terminate()
        assert "Deleting this token's webhook" in (await outcome(bot))[1]


async def test_a_backup_taken_while_running_restores(api, database, tmp_path):
    backup = tmp_path / "backup.db"
    async with api.polling(*SKATBOT, database=database) as bot:
        await api.ask(-1, OPEN)
        await api.ask(-1, "/s Bernd Null")
        for expected in (0, 1):  # the second would overwrite the first
            async with api.process(SKATBOT[0], "backup", str(backup), database=database) as copy:
                assert (await outcome(copy))[0] == expected
        await api.ask(-1, "/s Bernd Grand mit 4")
        await api.until(lambda: not api.pending, 60)  # unconfirmed, the Grand would be delivered again
        bot.kill()
    for ending in ("", "-wal", "-shm"):
        database.with_name(database.name + ending).unlink()
    backup.rename(database)
    async with api.polling(*SKATBOT, database=database):
        assert await bernds_total(api, -1) == 23


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"TELEGRAM_BOT_TOKEN": ""}, "@BotFather"),
        ({"SKATBOT_DB": "."}, "Cannot use the database"),
        ({"SKATBOT_DB": "text/skat.db"}, "Cannot use the database"),
        ({"SKATBOT_DB": "text"}, "not a database"),
        ({"SKATBOT_DB": "future.db"}, "newer skatbot"),
        ({"ALL_PROXY": "socks4://127.0.0.1:9", "no_proxy": "example.org"}, "Cannot use the proxy"),
        ({"SSL_CERT_FILE": "missing.pem"}, "No such file"),
        ({"SKATBOT_ALLOWED_CHATS": "Stammtisch"}, "SKATBOT_ALLOWED_CHATS"),
        ({"SKATBOT_WEBHOOK_URL": "https://skat.example.org"}, "SKATBOT_WEBHOOK_SECRET"),
    ],
)
async def test_a_wrong_set_up_gives_one_line(api, database, tmp_path, settings, cause):
    (tmp_path / "text").write_text("no database " * 20)
    with closing(sqlite3.connect(tmp_path / "future.db")) as future:
        future.execute("PRAGMA user_version = 999")
    async with api.process(*SKATBOT, database=database, **settings) as bot:
        code, output = await outcome(bot)
    assert (code, output.count("\n"), cause in output) == (1, 1, True)


async def test_a_second_instance_gives_one_line_and_the_first_goes_on(api, database):
    async with api.polling(*SKATBOT, database=database), api.process(*SKATBOT, database=database) as second:
        code, output = await outcome(second)
        assert (code, output.count("\n"), "already running" in output) == (1, 1, True)
        assert "Null: 23" in await api.ask(-1, "/wert Null")
