"""Settings from the environment and from `.env` in the working directory. The environment wins."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import dotenv_values
from platformdirs import user_data_path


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
    values = {name.upper(): value or "" for name, value in from_file.items()} | dict(os.environ)
    bare = {name: _unquoted(value) for name, value in values.items()}
    return read_settings({name: value for name, value in bare.items() if value})


def _unquoted(value: str) -> str:
    """`docker --env-file` and the `set` of Windows pass quotes on as part of the value."""
    return re.sub(r"""^(["'])(.*)\1$""", r"\2", value.strip()).strip()


def read_settings(values: Mapping[str, str]) -> Settings:
    api_url = values.get("TELEGRAM_API_URL", Settings.api_url).rstrip("/")
    if not re.match(r"https?://[^/]", api_url):
        raise SetupError("TELEGRAM_API_URL has to begin with http:// or https://.")
    if not re.fullmatch(r"[0-9]{1,4}", backups := values.get("SKATBOT_BACKUPS", str(Settings.backups))):
        raise SetupError("SKATBOT_BACKUPS has to be the number of daily backups to keep, or 0 for none.")
    return Settings(
        backups=int(backups),
        token=values.get("TELEGRAM_BOT_TOKEN", ""),
        api_url=api_url,
        database=Path(values["SKATBOT_DB"]).expanduser() if "SKATBOT_DB" in values else None,
        allowed_chats=_chat_ids(values.get("SKATBOT_ALLOWED_CHATS", "")),
        webhook=_webhook(values) if "SKATBOT_WEBHOOK_URL" in values else None,
    )


def _chat_ids(text: str) -> frozenset[int]:
    ids = re.findall(r"[^\s,;]+", text.replace("−", "-"))
    if wrong := [each for each in ids if not re.fullmatch(r"-?[0-9]{1,18}", each)]:
        raise SetupError(f"SKATBOT_ALLOWED_CHATS takes chat ids such as -1001234567890, not {wrong[0][:12]!r}.")
    return frozenset(map(int, ids))


def _webhook(values: Mapping[str, str]) -> Webhook:
    secret, port = values.get("SKATBOT_WEBHOOK_SECRET", ""), values.get("SKATBOT_WEBHOOK_PORT", "8443")
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret):
        raise SetupError("A webhook needs SKATBOT_WEBHOOK_SECRET: up to 256 letters, digits, '_' or '-'.")
    if not re.fullmatch(r"[0-9]{1,5}", port) or not 0 < int(port) < 2**16:
        raise SetupError("SKATBOT_WEBHOOK_PORT has to be a number from 1 to 65535.")
    return Webhook(values["SKATBOT_WEBHOOK_URL"], secret, int(port))
