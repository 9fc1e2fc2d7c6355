"""Settings, as they arrive from `.env` files and from Docker."""

from pathlib import Path

import pytest

from bot.settings import Settings, load_settings


@pytest.mark.parametrize(
    "content",
    [
        b"TELEGRAM_BOT_TOKEN=1:a\nSKATBOT_ALLOWED_CHATS=-5,7\n",
        b'\xef\xbb\xbfTELEGRAM_BOT_TOKEN = "1:a"\r\nexport skatbot_allowed_chats=-5; 7 # ours\r\nSKATBOT_DB=\r\n',
    ],
)
def test_env_files_as_people_save_them(no_settings, content):
    Path(".env").write_bytes(content)
    settings = load_settings()
    assert (settings.token, settings.allowed_chats, settings.database) == ("1:a", {-5, 7}, None)


@pytest.mark.parametrize("quote", ['"', "'"])
def test_quotes_that_docker_passes_on_are_no_part_of_a_setting(no_settings, monkeypatch, quote):
    for name, value in {"TELEGRAM_BOT_TOKEN": "1:a", "SKATBOT_ALLOWED_CHATS": "-5,7", "SKATBOT_DB": ""}.items():
        monkeypatch.setenv(name, f"{quote}{value}{quote}")
    assert load_settings() == Settings(token="1:a", allowed_chats=frozenset({-5, 7}))
