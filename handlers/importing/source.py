"""Where the table of an /import comes from: a file, the lines below the command, or the message replied to."""

import re
from typing import NamedTuple

from handlers.core import Refusal, Request
from handlers.wording.text import shortened

_LARGEST_MEGABYTES = 20
LARGEST_FILE = _LARGEST_MEGABYTES * 2**20
# Matches the command before a pasted table. It spares a tab, which may be the empty first cell of the header.
_COMMAND = re.compile(r"\A\s*/import\S*[ ]*\n*", re.IGNORECASE)
_PASTED = "Eingefügte Tabelle"
_MISSING = (
    "Da fehlt die Datei oder Tabelle. Schick eine CSV-, XLSX- oder ODS-Datei mit `/import` als Beschriftung, oder füg"
    " die Tabelle unter `/import` ein. Du kannst auch mit `/import` darauf antworten.\n"
    "Eine leere Tabelle zum Ausfüllen gibt dir `/import vorlage`."
)


class Source(NamedTuple):
    name: str
    content: bytes


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise Refusal(f"Die Datei ist zu groß: Ich lese höchstens {_LARGEST_MEGABYTES} MB. Teil sie auf.")


async def source_of(request: Request) -> Source:
    incoming = request.incoming
    if document := incoming.document:
        check_size(document.size)
        content = await request.gateway.download(document.file_id)
        return Source(shortened(document.name), content)
    own_text = incoming.text if request.args else ""
    for message in (own_text, incoming.replied_text):
        table = _COMMAND.sub("", message)
        if _could_be_table(table):
            return Source(_PASTED, table.encode(errors="replace"))
    raise Refusal(_MISSING)


def _could_be_table(text: str) -> bool:
    return "\n" in text.strip() or any(character.isdecimal() for character in text)
