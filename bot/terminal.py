"""`skatbot chat`: a group chat with the real handlers, in a terminal."""

import asyncio
import re
import sys
import threading
from collections.abc import AsyncIterator
from itertools import count
from pathlib import Path

from bot.local_telegram import Json, LocalTelegram, Shown, buttons_of, user
from bot.logs import set_up_logging
from bot.settings import Settings
from bot.wiring import running

_GROUP = -1
_FILES = Path("skatbot-dateien")
_INTRO = """Probier /hilfe oder /wert Kreuz mit 2. „Anna: /s Null“ spricht als Anna, eine Zahl drückt die Taste,
\\n bricht die Zeile um, „/import DATEI“ lädt hoch. Ende mit Strg-D.
"""


class Terminal:
    def __init__(self, telegram: LocalTelegram) -> None:
        self._telegram = telegram
        self._speaker = "Du"
        self._buttons: list[tuple[Json, str]] = []

    def update_for(self, line: str) -> Json | None:
        """Whoever spoke last goes on speaking. Everyone here is an admin."""
        if spoken := re.fullmatch(r"([^/:\s][^/:]{0,40}):\s+(.*)", line):
            self._speaker, line = spoken[1].strip(), spoken[2].strip()
        telegram, sender = self._telegram, user(self._speaker)
        telegram.admins.add(self._speaker)
        if re.fullmatch(r"[0-9]{1,3}", line):
            if 1 <= int(line) <= len(self._buttons):
                return telegram.tap(sender, *self._buttons[int(line) - 1])
            print(f"(Eine Taste {line} gibt es gerade nicht.)")
            return None
        content: Json = {"text": line.replace("\\n", "\n")}
        if (upload := re.fullmatch(r"/import\s+(.*[./].*)", line)) and (path := Path(upload[1]).expanduser()):
            if not path.is_file():
                print(f"(Die Datei {path} finde ich nicht.)")
                return None
            content = {"caption": "/import", "document": telegram.document(path.name, path.read_bytes())}
        elif not line.startswith("/") and self._buttons:
            content["reply_to_message"] = self._buttons[0][0]
        return telegram.update(message=telegram.message(_GROUP, sender, **content))

    def show(self, shown: Shown) -> None:
        rows = [[each for each in row if "callback_data" in each] for row in buttons_of(shown.message)]
        parts = [shown.text, f"[gespeichert: {_save(*shown.file)}]" if shown.file else ""]
        offered = [(shown.message, button["callback_data"]) for row in rows for button in row]
        # Ticks on keys that are on the screen already would only repeat the toast.
        if offered and (shown.text or offered != self._buttons):
            self._buttons, numbers = offered, count(1)
            parts += [" ".join(f"[{next(numbers)} {button['text']}]" for button in row) for row in rows]
        if any(parts):
            print("\n".join(filter(None, parts)), end="\n\n", flush=True)


def _save(name: str, content: bytes) -> Path:
    _FILES.mkdir(exist_ok=True)
    path = _FILES / name
    for number in count(2):
        if not path.exists():
            break
        path = (_FILES / name).with_stem(f"{Path(name).stem}-{number}")
    path.write_bytes(content)
    return path


async def _typed_lines() -> AsyncIterator[str]:
    """Read in a daemon thread, since a blocked read would keep Ctrl-C from ending the process."""
    loop, lines = asyncio.get_running_loop(), asyncio.Queue[str | None]()

    def read() -> None:
        with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as typed:
            for line in typed:
                loop.call_soon_threadsafe(lines.put_nowait, line.strip())
        loop.call_soon_threadsafe(lines.put_nowait, None)

    threading.Thread(target=read, daemon=True).start()
    interactive = sys.stdin.isatty()
    while True:
        print("> " if interactive else "", end="", flush=True)
        if (line := await lines.get()) is None:
            return
        if line:
            print("" if interactive else f"> {line}\n", end="")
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
