import os
import re
import subprocess
from pathlib import Path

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
