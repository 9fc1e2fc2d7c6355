"""What goes over the wire, as a server on loopback reads it."""

import asyncio
import os

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from telegram import Bot
from telegram.error import NetworkError, RetryAfter

from bot.delivery.transport import transport
from tools.loopback import TOKEN

AWKWARD = "Jörg & Co: +36; 100% =? #1 %41 a+b\n<b>♣️ 🃏</b>"
SENT = {"ok": True, "result": {"message_id": 1, "date": 1, "chat": {"id": 1, "type": "private"}}}


@pytest.fixture
async def bot_served_by(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    closing = []

    async def start(handler, as_proxy=False):
        server = RawTestServer(handler, host="127.0.0.1")
        await server.start_server()
        url = f"http://127.0.0.1:{server.port}"
        if as_proxy:
            monkeypatch.setenv("ALL_PROXY", url)
        request = transport()
        closing.extend([request.shutdown, server.close])
        return Bot(TOKEN, f"{url}/bot", request=request, get_updates_request=request)

    yield start
    for close in closing:
        await close()


@pytest.mark.parametrize("as_proxy", [False, True])
async def test_text_arrives_as_written_and_a_proxy_is_used(bot_served_by, as_proxy):
    seen = {}

    async def handler(request):
        seen.update(await request.post(), proxied=request.raw_path.startswith("http://"))
        return web.json_response(SENT)

    await (await bot_served_by(handler, as_proxy)).send_message(-1, AWKWARD)
    assert seen == {"chat_id": "-1", "text": AWKWARD, "proxied": as_proxy}


async def test_a_file_arrives_with_its_name_and_caption(bot_served_by):
    seen, content = [], bytes(range(256)) * 100

    async def handler(request):
        form = await request.post()
        with form["document"].file as file:
            seen.extend([form["caption"], form["document"].filename, file.read()])
        return web.json_response(SENT)

    await (await bot_served_by(handler)).send_document(1, content, caption=AWKWARD, filename="Rückblick 2026.pdf")
    assert seen == [AWKWARD, "Rückblick 2026.pdf", content]


async def test_telegrams_refusal_keeps_its_meaning(bot_served_by):
    async def handler(request):
        return web.json_response({"ok": False, "description": "-", "parameters": {"retry_after": 3}}, status=429)

    with pytest.raises(RetryAfter):
        await (await bot_served_by(handler)).send_message(1, "-")


@pytest.mark.parametrize("hangs_up", [True, False])
async def test_no_answer_is_a_network_error_without_the_token(bot_served_by, hangs_up):
    given_up = asyncio.Event()

    async def handler(request):
        if hangs_up:
            request.transport.close()
        await given_up.wait()
        return web.json_response(SENT)

    with pytest.raises(NetworkError) as failure:
        await (await bot_served_by(handler)).send_message(1, "-", read_timeout=60 if hangs_up else 0.05)
    given_up.set()
    assert failure.value.message == ("ServerDisconnectedError" if hangs_up else "SocketTimeoutError")
