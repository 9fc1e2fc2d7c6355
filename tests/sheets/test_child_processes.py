"""The processes that the real bot starts end with it."""

import os
import signal
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from xlsxwriter import Workbook

from tests.harness import until
from tests.processes import children_of, living, needs_proc, workers_of
from tools.loopback import SKATBOT


def long_workbook():
    """It has nearly as many cells as the bot reads."""
    empty, filled = BytesIO(), BytesIO()
    Workbook(empty).close()
    rows = b"<row>%b</row>" % (b"<c><v>24.5</v></c>" * 10) * 190_000
    with ZipFile(empty) as source, ZipFile(filled, "w", ZIP_DEFLATED) as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(b"<sheetData/>", b"<sheetData>%b</sheetData>" % rows))
    return filled.getvalue()


def is_reading(process):
    """A reader that has only just been started would end anyway, for lack of its orders."""
    with suppress(OSError):
        return "calamine" in Path(f"/proc/{process}/maps").read_text() and resident_megabytes(process) > 60
    return False


def resident_megabytes(process):
    pages = int(Path(f"/proc/{process}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") >> 20


@needs_proc
@pytest.mark.parametrize("stop", ["terminate", "kill"])
async def test_no_child_outlives_a_bot_that_is_stopped_during_an_import(api, tmp_path, stop):
    api.files["long"] = long_workbook()
    async with api.polling(*SKATBOT, database=tmp_path / "skat.db") as bot:
        api.say(-1, "/import", document={"file_id": "long", "file_unique_id": "long"})
        workers = await until(lambda: workers_of(bot))
        readers = await until(lambda: set(filter(is_reading, children_of(*workers))))
        family = children_of(bot.pid) | readers
        # Held still until the bot is gone, the reader cannot finish early on a fast machine.
        for reader in readers:
            os.kill(reader, signal.SIGSTOP)
        try:
            getattr(bot, stop)()
            await until(lambda: bot.pid not in living())
            for reader in readers:
                os.kill(reader, signal.SIGCONT)
            await until(lambda: not family & living().keys())
        finally:
            for survivor in family & living().keys():
                os.kill(survivor, signal.SIGKILL)
