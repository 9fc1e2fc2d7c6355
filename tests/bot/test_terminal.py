import os
import re
import subprocess
from pathlib import Path

import pytest

from bot.settings import load_settings
from tools.loopback import SKATBOT

README = Path(__file__).parents[2] / "README.md"


def skatbot(folder, *arguments, typed=""):
    environment = {"SKATBOT_DB": str(folder / "chat.db"), "HOME": str(folder), "PATH": os.environ["PATH"]}
    command = [SKATBOT[0], *arguments]
    return subprocess.run(
        command, input=typed, capture_output=True, encoding="utf-8", cwd=folder, env=environment, check=False
    )


def without_buttons(dialogue):
    return [line for line in dialogue.splitlines() if line and not line.startswith("[")]


def test_the_readme_dialogue_is_what_the_bot_says(tmp_path):
    dialogue = re.search(r"```text\n(.*?)```", README.read_text(encoding="utf-8"), re.DOTALL)[1]
    typed = "\n".join(re.findall(r"^> (.*)", dialogue, re.MULTILINE))
    output = skatbot(tmp_path, typed=typed).stdout
    assert "@BotFather" in output
    assert without_buttons(output[output.index("> ") :]) == without_buttons(dialogue)
    for label in re.findall(r"\[(.*?)]", dialogue):
        assert f" {label}]" in output


def test_buttons_by_number_files_and_a_second_run(tmp_path):
    assert (
        "1 · Lena +24" in skatbot(tmp_path, "chat", typed="Lena: /abend Lena Otto Paul\n4\n12\n25\n/export csv").stdout
    )
    [export] = (tmp_path / "skatbot-dateien").iterdir()
    assert "Lena 24" in skatbot(tmp_path, "preview", str(export)).stdout
    assert "habe ich schon" in skatbot(tmp_path, "chat", typed=f"/import {export}").stdout


def test_previewing_what_is_no_list_fails_with_its_cause(tmp_path):
    (tmp_path / "notes.csv").write_text("Milch")
    notes = skatbot(tmp_path, "preview", "notes.csv")
    assert notes.returncode == 1
    assert notes.stderr.startswith("⚠ Da steht nur eine Kopfzeile")
    missing = skatbot(tmp_path, "preview", "missing.csv")
    assert (missing.returncode, missing.stderr.count("\n")) == (1, 1)


@pytest.mark.parametrize(
    "content",
    [
        b"TELEGRAM_BOT_TOKEN=1:a\nSKATBOT_ALLOWED_CHATS=-5,7\n",
        b'\xef\xbb\xbfTELEGRAM_BOT_TOKEN = "1:a"\r\nexport skatbot_allowed_chats=-5; 7 # ours\r\nSKATBOT_DB=\r\n',
    ],
)
def test_env_files_as_people_save_them(tmp_path, monkeypatch, content):
    for name in [name for name in os.environ if name.startswith(("TELEGRAM", "SKATBOT"))]:
        monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    Path(".env").write_bytes(content)
    settings = load_settings()
    assert (settings.token, settings.allowed_chats, settings.database) == ("1:a", {-5, 7}, None)
