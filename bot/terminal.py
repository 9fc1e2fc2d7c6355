"""`skatbot chat`: a group chat with the real handlers, in a terminal."""

import asyncio
import re
import sys
import threading
from collections.abc import AsyncIterator
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from bot.local_telegram import Json, LocalTelegram, Shown, Upload, buttons_of, user
from bot.logs import set_up_logging
from bot.settings import Settings
from bot.wiring import running

_GROUP = -1
_FILES = Path("skatbot-dateien")
_INTRO = """Probier /hilfe oder /wert Kreuz mit 2. „Anna: /s Null“ spricht als Anna, eine Zahl drückt die Taste,
\\n bricht die Zeile um, „/import DATEI“ lädt hoch. Ende mit Strg-D.
"""
_SPOKEN_BY = re.compile(r"(?P<speaker>[^/:\s][^/:]{0,40}):\s+(?P<text>.*)")  # "Anna: /s Null"
_BUTTON_NUMBER = re.compile(r"[0-9]{1,3}")
_IMPORT_OF_FILE = re.compile(r"/import\s+(?P<path>.*[./].*)")


class _Button(NamedTuple):
    message: Json
    data: str


class Terminal:
    def __init__(self, telegram: LocalTelegram) -> None:
        self._telegram = telegram
        self._speaker = "Du"
        self._buttons: list[_Button] = []  # those that were shown last, in the order of their numbers

    def update_for(self, line: str) -> Json | None:
        """Turns a typed line into an update. Whoever spoke last goes on speaking, and everyone here is an admin."""
        if spoken := _SPOKEN_BY.fullmatch(line):
            self._speaker = spoken["speaker"].strip()
            line = spoken["text"].strip()
        self._telegram.admins.add(self._speaker)
        if _BUTTON_NUMBER.fullmatch(line):
            return self._tap(line)
        if upload := _IMPORT_OF_FILE.fullmatch(line):
            return self._upload(Path(upload["path"]).expanduser())
        text = line.replace("\\n", "\n")
        if self._buttons and not line.startswith("/"):
            return self._message(text=text, reply_to_message=self._buttons[0].message)
        return self._message(text=text)

    def _tap(self, typed_number: str) -> Json | None:
        number = int(typed_number)
        if not 1 <= number <= len(self._buttons):
            print(f"(Eine Taste {typed_number} gibt es gerade nicht.)")
            return None
        button = self._buttons[number - 1]
        return self._telegram.tap(user(self._speaker), button.message, button.data)

    def _upload(self, path: Path) -> Json | None:
        if not path.is_file():
            print(f"(Die Datei {path} finde ich nicht.)")
            return None
        document = self._telegram.document(path.name, path.read_bytes())
        return self._message(caption="/import", document=document)

    def _message(self, **content: object) -> Json:
        message = self._telegram.message(_GROUP, user(self._speaker), **content)
        return self._telegram.update(message=message)

    def show(self, shown: Shown) -> None:
        lines = []
        if shown.text:
            lines.append(shown.text)
        if shown.file:
            lines.append(f"[gespeichert: {_save(shown.file)}]")
        rows = _tappable_rows(shown.message)
        buttons = [_Button(shown.message, button["callback_data"]) for button in chain.from_iterable(rows)]
        # Ticks on keys that are on the screen already would only repeat the toast.
        only_ticks = not shown.text and buttons == self._buttons
        if buttons and not only_ticks:
            self._buttons = buttons
            lines += _numbered(rows)
        if lines:
            print("\n".join(lines), end="\n\n", flush=True)


def _tappable_rows(message: Json) -> list[list[Json]]:
    """Returns the message's rows of buttons, without the buttons that are links."""
    rows = []
    for row in buttons_of(message):
        if tappable := [button for button in row if "callback_data" in button]:
            rows.append(tappable)
    return rows


def _numbered(rows: list[list[Json]]) -> list[str]:
    """Returns a line for each row, such as "[1 Karo] [2 Herz]". The numbers run on from row to row."""
    numbers = count(1)
    lines = []
    for row in rows:
        labels = []
        for button in row:
            labels.append(f"[{next(numbers)} {button['text']}]")
        lines.append(" ".join(labels))
    return lines


def _save(file: Upload) -> Path:
    """Saves the file under its name, or with a number if that is taken."""
    _FILES.mkdir(exist_ok=True)
    wanted = _FILES / file.name
    path = wanted
    number = 1
    while path.exists():
        number += 1
        path = wanted.with_stem(f"{wanted.stem}-{number}")
    path.write_bytes(file.content)
    return path


async def _typed_lines() -> AsyncIterator[str]:
    """Yields the typed lines. A daemon thread reads them, since a blocked read would keep Ctrl-C from working."""
    loop = asyncio.get_running_loop()
    lines = asyncio.Queue[str | None]()  # None marks the end of the input

    def read() -> None:
        with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as typed:
            for line in typed:
                loop.call_soon_threadsafe(lines.put_nowait, line.strip())
        loop.call_soon_threadsafe(lines.put_nowait, None)

    threading.Thread(target=read, daemon=True).start()
    interactive = sys.stdin.isatty()
    while True:
        prompt = "> " if interactive else ""
        print(prompt, end="", flush=True)
        line = await lines.get()
        if line is None:
            return
        if not line:
            continue
        if not interactive:  # no terminal has echoed the line
            print(f"> {line}")
        yield line


async def chat(settings: Settings) -> None:
    set_up_logging(settings.token)
    telegram = LocalTelegram()
    terminal = Terminal(telegram)
    async with running(telegram.bot, settings.database_path("terminal.db")) as dispatcher:
        await telegram.bot.initialize()
        print(_INTRO)
        async for line in _typed_lines():
            if update := terminal.update_for(line):
                await dispatcher.receive([update])
                await dispatcher.idle()
            while telegram.shown:
                terminal.show(telegram.shown.pop(0))
