"""What ends the real process for good, so that no service starts it again."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.delivery.receiving import until_reached
from bot.settings import DoNotRestart
from tools.loopback import SKATBOT, TOKEN

UNIT = Path(__file__).parents[2] / "deploy" / "skatbot.service"


async def last_words(process):
    output, _ = await asyncio.wait_for(process.communicate(), 60)
    assert f"RestartPreventExitStatus={process.returncode}\n" in UNIT.read_text()
    assert TOKEN[2:] not in output.decode()
    return output.decode().splitlines()[-1]


async def test_a_wrong_token(api, tmp_path):
    api.token = "7:another"
    async with api.process(*SKATBOT, database=tmp_path / "skat.db") as bot:
        assert "does not accept TELEGRAM_BOT_TOKEN" in await last_words(bot)


async def test_a_token_that_is_revoked_while_polling(api, tmp_path):
    async with api.polling(*SKATBOT, database=tmp_path / "skat.db") as bot:
        await api.ask(-1, "/wert Null")
        api.token = "7:another"
        api.say(-1, "Prost")
        assert "does not accept TELEGRAM_BOT_TOKEN" in await last_words(bot)


async def test_a_bot_that_was_logged_out_of_this_server(pub):
    async def logged_out(*_):
        return {"error_code": 400, "description": "Logged out"}

    pub.telegram.faults.append(logged_out)
    with pytest.raises(DoNotRestart, match="does not accept TELEGRAM_BOT_TOKEN"):
        await asyncio.wait_for(until_reached(pub.telegram.bot.get_me), 60)


async def test_a_second_instance_gives_way_before_it_takes_a_game(api, tmp_path):
    async with api.polling(*SKATBOT, database=tmp_path / "first.db"):
        await api.ask(-1, "/abend Anna Bernd Clara")
        await api.until(lambda: not api.pending, 60)
        async with api.polling(*SKATBOT, database=tmp_path / "second.db") as second:
            assert "1 · Anna +23" in await api.ask(-1, "/s Null")
            assert "Another instance" in await last_words(second)
        assert "2 · Anna +23" in await api.ask(-1, "/s Null")
    with closing(sqlite3.connect(tmp_path / "second.db")) as database:
        assert database.execute("SELECT count(*) FROM inbox").fetchone() == (0,)
