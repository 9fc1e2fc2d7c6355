"""HTTP for python-telegram-bot through aiohttp, in which a call that Telegram holds open costs almost nothing."""

import os
import ssl
from functools import cached_property
from http import HTTPStatus
from io import BytesIO
from typing import Any
from urllib.request import getproxies, proxy_bypass

import certifi
import msgspec
from aiohttp import (
    ClientConnectorDNSError,
    ClientConnectorError,
    ClientHttpProxyError,
    ClientProxyConnectionError,
    ClientSession,
    ClientTimeout,
    ConnectionTimeoutError,
    FormData,
    Payload,
    ServerDisconnectedError,
    StringPayload,
    TCPConnector,
)
from telegram.error import BadRequest, Forbidden, NetworkError, RetryAfter, TelegramError, TimedOut
from telegram.request import BaseRequest, RequestData
from yarl import URL

from bot.settings import SetupError

# Telegram answers a send only once it is delivered, and sits out flood waits with the call open.
_READ_TIMEOUT = 90
_CONNECT_TIMEOUT = 5
_LONGEST_TRANSFER = 600
# Half of the 1,024 files that a process may usually have open.
_MOST_CONNECTIONS = 512
_SOCKS = ("socks5", "socks5h")
_DEFAULT_SOCKS_PORT = 1080
_BAD_PROXY = "Cannot use the proxy in ALL_PROXY or HTTPS_PROXY"
# What the log says for each error; the first that fits is taken. An error's own message may hold the token.
_CAUSES = {
    ssl.SSLCertVerificationError: "the certificate is not trusted; check the clock and SSL_CERT_FILE",
    ClientConnectorDNSError: "DNS does not find the host",
    ClientProxyConnectionError: "no connection to the proxy",
    ClientHttpProxyError: "the proxy refuses the call",
    ssl.SSLError: "the TLS handshake failed",
    ConnectionTimeoutError: "connecting timed out",
    ClientConnectorError: "no connection to the host",
    ServerDisconnectedError: "the server hung up",
}


class Unreachable(NetworkError):
    """The call failed on its way, for a cause that is fit for the log."""


class _Success(msgspec.Struct):
    """The shape of a successful answer of the Bot API."""

    result: dict[str, msgspec.Raw] | list[msgspec.Raw] | bool


def reason_for(error: TelegramError) -> str:
    """Says why a call failed, in Telegram's words or in ours. Any other message may hold the token."""
    is_safe = isinstance(error, BadRequest | Forbidden | RetryAfter | TimedOut | Unreachable)
    return error.message if is_safe else type(error).__name__


def _failure(error: Exception) -> NetworkError:
    """Translates an error of the HTTP client. `TimedOut` stands for a call that may well have been carried out."""
    for kind, cause in _CAUSES.items():
        if isinstance(error, kind) or isinstance(error.__cause__, kind):
            return Unreachable(cause)
    if isinstance(error, TimeoutError):
        return TimedOut("the answer timed out")
    return Unreachable(type(error).__name__)


def _check_answer(method: str, status: int, content: bytes) -> None:
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        raise Unreachable(f"the server fails with HTTP {status}")
    if method == "POST" and status < HTTPStatus.MULTIPLE_CHOICES:
        try:
            msgspec.json.decode(content, type=_Success)
        except ValueError:
            raise TimedOut("the answer holds no result") from None


def _proxy_for(api: URL) -> URL | None:
    proxies = getproxies()
    address = proxies.get(api.scheme) or proxies.get("all")
    if not address or proxy_bypass(f"{api.host}:{api.port}"):
        return None
    if "://" not in address:
        address = f"http://{address}"
    try:
        proxy = URL(address)
    except ValueError:
        raise SetupError(f"{_BAD_PROXY}: it is not an address.") from None
    if not proxy.host or proxy.scheme not in ("http", "https", *_SOCKS):
        raise SetupError(f"{_BAD_PROXY}: it has to be http://, https:// or socks5://, and a host.")
    return proxy


def _certificates() -> ssl.SSLContext:
    file = os.environ.get("SSL_CERT_FILE") or certifi.where()
    folder = os.environ.get("SSL_CERT_DIR") or None
    try:
        return ssl.create_default_context(cafile=file, capath=folder)
    except OSError as error:
        raise SetupError(f"Cannot read the certificates in SSL_CERT_FILE: {error.strerror}") from None


def _socks_connector(proxy: URL, tls: ssl.SSLContext) -> TCPConnector:
    from aiohttp_socks import ProxyConnector  # late, since few hosts need it

    address = proxy.with_scheme("socks5").with_port(proxy.port or _DEFAULT_SOCKS_PORT)
    connector: TCPConnector = ProxyConnector.from_url(str(address), rdns=True, ssl=tls, limit=_MOST_CONNECTIONS)
    return connector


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


class Transport(BaseRequest):
    """Reaches the Bot API at one address, through the proxy and with the certificates that the environment names."""

    def __init__(self, api_url: str) -> None:
        self._tls = _certificates()
        self._proxy = _proxy_for(URL(api_url))

    @cached_property
    def _session(self) -> ClientSession:
        if self._proxy and self._proxy.scheme in _SOCKS:
            return ClientSession(connector=_socks_connector(self._proxy, self._tls))
        return ClientSession(connector=TCPConnector(ssl=self._tls, limit=_MOST_CONNECTIONS), proxy=self._proxy)

    @property
    def read_timeout(self) -> float:
        return _READ_TIMEOUT

    async def initialize(self) -> None:
        """Makes the session now, since within a call a wrong set-up would pass for a fault of the network."""
        _ = self._session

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
                content = await answer.read()
        except Exception as error:  # the errors of SOCKS share no narrower class with aiohttp's
            raise _failure(error) from None
        _check_answer(method, answer.status, content)
        return answer.status, content
