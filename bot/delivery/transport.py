"""HTTP for python-telegram-bot. Its own client, httpx, takes much more processor time for each call."""

from functools import cached_property
from io import BytesIO
from typing import Any
from urllib.request import getproxies

import httpx
from aiohttp import (
    ClientError,
    ClientSession,
    ClientTimeout,
    FormData,
    Payload,
    SocketTimeoutError,
    StringPayload,
    TCPConnector,
)
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, HTTPXRequest, RequestData
from yarl import URL

from bot.delivery.courier import IN_FLIGHT
from bot.settings import SetupError

_READ_TIMEOUT = 15
_CONNECT_TIMEOUT = 5
_LONGEST_TRANSFER = 600


def transport() -> BaseRequest:
    """Only httpx knows ALL_PROXY and SOCKS, so it stays in charge of every proxy."""
    if not getproxies().keys() & {"http", "https", "all"}:
        return DirectRequest()
    try:
        return HTTPXRequest(IN_FLIGHT + 8, read_timeout=_READ_TIMEOUT, pool_timeout=30, media_write_timeout=120)
    except (RuntimeError, ValueError):
        raise SetupError(
            "Cannot use the proxy in ALL_PROXY or HTTPS_PROXY. One with socks5:// needs: pip install 'httpx[socks]'"
        ) from None


def _body(data: RequestData) -> FormData | Payload:
    if not data.contains_files:
        # FormData would quote a keypad byte by byte in Python.
        fields = URL.build(query=data.json_parameters).raw_query_string
        return StringPayload(fields, content_type="application/x-www-form-urlencoded")
    form = FormData(data.json_parameters, quote_fields=False)
    for field, (filename, content, kind) in data.multipart_data.items():
        stream = BytesIO(content) if isinstance(content, bytes) else content
        form.add_field(field, stream, filename=filename, content_type=kind)
    return form


class DirectRequest(BaseRequest):
    def __init__(self) -> None:
        # The same certificates as behind a proxy. Loaded now, since within a call a fault would pass for the network's.
        self._tls = httpx.create_ssl_context()

    @cached_property
    def _session(self) -> ClientSession:
        return ClientSession(connector=TCPConnector(ssl=self._tls))

    @property
    def read_timeout(self) -> float:
        return _READ_TIMEOUT

    async def initialize(self) -> None:
        """Connections are opened when they are needed."""

    async def shutdown(self) -> None:
        await self._session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        patience = read_timeout if isinstance(read_timeout, int | float) else _READ_TIMEOUT
        timeout = ClientTimeout(_LONGEST_TRANSFER, sock_connect=_CONNECT_TIMEOUT, sock_read=patience)
        body = _body(request_data) if request_data else None
        try:
            async with self._session.request(method, url, data=body, timeout=timeout, allow_redirects=False) as answer:
                return answer.status, await answer.read()
        except SocketTimeoutError as error:
            raise TimedOut(type(error).__name__) from None
        except (ClientError, TimeoutError) as error:
            raise NetworkError(type(error).__name__) from None  # its message may hold the address, and so the token
