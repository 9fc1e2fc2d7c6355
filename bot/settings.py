"""Settings from the environment and from `.env` in the working directory. The environment wins."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import dotenv_values
from platformdirs import user_data_path

_HIGHEST_PORT = 65535


class SetupError(Exception):
    """Something that the host has to put right. Its text is the one line that he gets."""


class DoNotRestart(SetupError):
    """Starting again would not help, or would disturb another instance."""

    exit_code = 78  # EX_CONFIG, on which deploy/skatbot.service does not restart


@dataclass(frozen=True)
class Webhook:
    url: str
    secret: str = field(repr=False)
    port: int


@dataclass(frozen=True)
class Settings:
    token: str = field(default="", repr=False)
    api_url: str = "https://api.telegram.org"
    database: Path | None = None
    allowed_chats: frozenset[int] = frozenset()
    webhook: Webhook | None = None
    backups: int = 7

    def database_path(self, default_name: str = "skatbot.db") -> Path:
        return self.database or user_data_path("skatbot") / default_name


def load_settings() -> Settings:
    try:
        from_file = dotenv_values(".env", encoding="utf-8-sig")
    except (UnicodeError, OSError):
        raise SetupError("Cannot read .env: it has to be a readable file, saved as UTF-8.") from None
    values = {name.upper(): value or "" for name, value in from_file.items()}
    values.update(os.environ)
    unquoted = {name: _unquoted(value) for name, value in values.items()}
    not_empty = {name: value for name, value in unquoted.items() if value}
    return read_settings(not_empty)


def _unquoted(value: str) -> str:
    """`docker --env-file` and the `set` of Windows pass quotes on as part of the value."""
    return re.sub(r"""^(["'])(.*)\1$""", r"\2", value.strip()).strip()


def read_settings(values: Mapping[str, str]) -> Settings:
    return Settings(
        token=values.get("TELEGRAM_BOT_TOKEN", ""),
        api_url=_api_url(values),
        backups=_backups(values),
        database=_database(values),
        allowed_chats=_allowed_chats(values),
        webhook=_webhook(values),
    )


def _api_url(values: Mapping[str, str]) -> str:
    api_url = values.get("TELEGRAM_API_URL", Settings.api_url).rstrip("/")
    if not re.match(r"https?://[^/]", api_url):
        raise SetupError("TELEGRAM_API_URL has to begin with http:// or https://.")
    return api_url


def _backups(values: Mapping[str, str]) -> int:
    backups = values.get("SKATBOT_BACKUPS", str(Settings.backups))
    if not re.fullmatch(r"[0-9]{1,4}", backups):
        raise SetupError("SKATBOT_BACKUPS has to be the number of daily backups to keep, or 0 for none.")
    return int(backups)


def _database(values: Mapping[str, str]) -> Path | None:
    if "SKATBOT_DB" not in values:
        return None
    return Path(values["SKATBOT_DB"]).expanduser()


def _allowed_chats(values: Mapping[str, str]) -> frozenset[int]:
    text = values.get("SKATBOT_ALLOWED_CHATS", "").replace("−", "-")
    chat_ids = re.findall(r"[^\s,;]+", text)
    for chat_id in chat_ids:
        if not re.fullmatch(r"-?[0-9]{1,18}", chat_id):
            raise SetupError(f"SKATBOT_ALLOWED_CHATS takes chat ids such as -1001234567890, not {chat_id[:12]!r}.")
    return frozenset(map(int, chat_ids))


def _webhook(values: Mapping[str, str]) -> Webhook | None:
    if "SKATBOT_WEBHOOK_URL" not in values:
        return None
    secret = values.get("SKATBOT_WEBHOOK_SECRET", "")
    port = values.get("SKATBOT_WEBHOOK_PORT", "8443")
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret):
        raise SetupError("A webhook needs SKATBOT_WEBHOOK_SECRET: up to 256 letters, digits, '_' or '-'.")
    if not re.fullmatch(r"[0-9]{1,5}", port) or not 1 <= int(port) <= _HIGHEST_PORT:
        raise SetupError("SKATBOT_WEBHOOK_PORT has to be a number from 1 to 65535.")
    return Webhook(values["SKATBOT_WEBHOOK_URL"], secret, int(port))
