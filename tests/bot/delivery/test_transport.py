"""What goes over the wire, as a server on loopback reads it."""

import asyncio
import os
import shutil
import socket
import ssl
import subprocess
from contextlib import closing

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from telegram import Bot
from telegram.error import NetworkError, RetryAfter, TimedOut

from bot.delivery.transport import Transport, reason_for
from tools.loopback import TOKEN

AWKWARD = "Jörg & Co: +36; 100% =? #1 %41 a+b\n<b>♣️ 🃏</b>"
SENT = {"ok": True, "result": {"message_id": 1, "date": 1, "chat": {"id": 1, "type": "private"}}}


@pytest.fixture(autouse=True)
def no_proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture
async def bot_served_by(monkeypatch):
    to_close = []

    async def start(handler, as_proxy=False):
        server = RawTestServer(handler, host="127.0.0.1")
        await server.start_server()
        url = f"http://127.0.0.1:{server.port}"
        if as_proxy:
            monkeypatch.setenv("ALL_PROXY", url)
        request = Transport(url)
        to_close.extend([request.shutdown, server.close])
        return Bot(TOKEN, f"{url}/bot", request=request, get_updates_request=request)

    yield start
    for close in to_close:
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
    assert failure.value.message == ("the server hung up" if hangs_up else "the answer timed out")
    assert isinstance(failure.value, TimedOut) != hangs_up


@pytest.mark.parametrize("listed", ["127.0.0.1", "example.org, 127.0.0.1", "*"])
async def test_no_proxy_is_followed(bot_served_by, monkeypatch, listed):
    paths = []

    async def handler(request):
        paths.append(request.raw_path)
        return web.json_response(SENT)

    monkeypatch.setenv("NO_PROXY", listed)
    await (await bot_served_by(handler, as_proxy=True)).send_message(1, "-")
    assert paths == [f"/bot{TOKEN}/sendMessage"]


async def test_a_socks_proxy_is_greeted_as_one(monkeypatch):
    greetings = []

    async def hang_up(reader, writer):
        greetings.append(await reader.read(1))
        writer.close()

    async with await asyncio.start_server(hang_up, "127.0.0.1", 0) as proxy:
        monkeypatch.setenv("all_proxy", f"socks5://127.0.0.1:{proxy.sockets[0].getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "example.org")
        monkeypatch.delenv("http_proxy", raising=False)
        monkeypatch.delenv("HTTP_PROXY", raising=False)
        async with Transport("http://127.0.0.1:9") as transport:
            with pytest.raises(NetworkError):
                await transport.do_request("http://127.0.0.1:9/getMe", "POST")
    assert greetings == [b"\x05"]


@pytest.mark.parametrize("body", ['{"ok": true}', '{"ok": true, "result": null}', "[]", "<html>WLAN</html>", ""])
async def test_a_200_without_a_result_is_a_fault_of_the_network(bot_served_by, body):
    async def handler(request):
        return web.Response(text=body)

    with pytest.raises(NetworkError, match="no result"):
        await (await bot_served_by(handler)).do_api_request("getUpdates")


async def test_calls_that_are_held_open_hold_up_no_other(bot_served_by):
    held, release = asyncio.Queue(), asyncio.Event()

    async def handler(request):
        if (await request.post())["text"] == "slow":
            held.put_nowait(request)
            await release.wait()
        return web.json_response(SENT)

    bot = await bot_served_by(handler)
    slow = [asyncio.create_task(bot.send_message(1, "slow")) for _ in range(120)]
    async with asyncio.timeout(30):
        for _ in slow:
            await held.get()
        assert (await bot.send_message(1, "quick")).message_id == 1
    release.set()
    await asyncio.gather(*slow)


async def reason_of_failure(url):
    async with Transport(url) as request:
        with pytest.raises(NetworkError) as failure:
            await request.post(f"{url}/bot{TOKEN}/getMe")
    return reason_for(failure.value)


async def test_a_closed_port_and_an_unknown_host_are_told_apart(monkeypatch):
    def unknown(*_, **__):
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")

    with closing(socket.socket()) as closed:
        closed.bind(("127.0.0.1", 0))
        port = closed.getsockname()[1]
        assert await reason_of_failure(f"http://127.0.0.1:{port}") == "no connection to the host"
        monkeypatch.setattr(socket, "getaddrinfo", unknown)
        assert await reason_of_failure(f"http://localhost:{port}") == "DNS does not find the host"


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl makes the certificate")
async def test_an_unknown_certificate_is_named_and_ssl_cert_file_makes_it_known(monkeypatch, tmp_path):
    async def handler(request):
        return web.json_response(SENT)

    make = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out own.pem -subj /CN=own"
    subprocess.run([*make.split(), "-addext", "subjectAltName=IP:127.0.0.1"], cwd=tmp_path, check=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "own.pem", tmp_path / "key.pem")
    server = await asyncio.get_running_loop().create_server(web.Server(handler), "127.0.0.1", 0, ssl=tls)
    url = f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    with closing(server):
        assert "certificate is not trusted" in await reason_of_failure(url)
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "own.pem"))
        async with Transport(url) as request:
            assert await request.post(url) == SENT["result"]
