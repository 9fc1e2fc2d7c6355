"""/import: preview, confirmation, all or nothing, and undoing it."""

import re
from collections.abc import Sequence
from datetime import date
from html import escape
from typing import TYPE_CHECKING

from handlers.core.messages import Button
from handlers.core.turn import Refusal, Turn
from handlers.evening.lists import MOST_PLAYERS
from handlers.wording.text import counted, lines, shortened
from skat.notation.text import folded
from skat.sheet.entries import with_players
from skat.sheet.scoresheet import fold
from storage.archive import NewList, prepare

if TYPE_CHECKING:
    from handlers.files.importing.found import Found

LARGEST_FILE = 20 * 2**20


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise Refusal(f"Die Datei ist zu groß: Ich lese höchstens {LARGEST_FILE >> 20} MB. Teil sie auf.")


async def import_file(turn: Turn) -> None:
    if undo := re.fullmatch(r"(?:zurueck|rueckgaengig)(?: (\d{1,18}))?", folded(turn.args)):
        await _undo(turn, int(undo[1]) if undo[1] else None)
        return
    document = turn.incoming.document
    if document is None:
        raise Refusal(
            "Da fehlt die Datei. Schick eine CSV-, XLSX- oder ODS-Datei mit /import als Beschriftung, oder"
            " antworte mit /import darauf."
        )
    check_size(document.size)
    content, known = await turn.gateway.download(document.file_id), await turn.store.archive.fingerprints()
    text, new_lists = await turn.in_background(lambda: _prepared(turn, content, known))
    turn.confirm("import", text, "Übernehmen")
    name = shortened(document.name)
    import_id = await turn.store.archive.add_import(name, new_lists, turn.stamp)
    done = (
        f"{escape(turn.actor_name)} hat {counted(len(new_lists), 'Liste', 'Listen')} aus „{escape(name)}“ übernommen."
    )
    turn.say(
        lines(done, "Die Tabelle zeigt /stand gesamt."),
        [[Button("Import zurücknehmen", f"/import zurück {import_id}")]],
    )


def _prepared(turn: Turn, content: bytes, known: set[tuple[date, str]]) -> tuple[str, list[NewList]]:
    from handlers.files.importing.preview import preview
    from handlers.files.importing.reader import read_file

    found = read_file(content, turn.rules, turn.today)
    had = {folded(player.name) for player in turn.store.players}
    encoded = _encoded(turn, found)
    marks = {mark for _, mark in known}
    is_new = [
        (each.day, new.fingerprint) not in known if each.dated else new.fingerprint not in marks
        for each, new in zip(found.lists, encoded, strict=True)
    ]
    if not any(is_new):
        raise Refusal("Alles in dieser Datei habe ich schon, es zählt nichts doppelt. Die Tabelle zeigt /stand gesamt.")
    found.lists = [each for each, keep in zip(found.lists, is_new, strict=True) if keep]
    same_day = len({each.day for each in found.lists if each.dated} & {day for day, _ in known})
    strangers = [name for name in found.names.values() if had and folded(name) not in had]
    notes = [
        f"{counted(is_new.count(False), 'Liste', 'Listen')} habe ich schon und lasse sie weg." * (not all(is_new)),
        f"Achtung: Zu {counted(same_day, 'Tag', 'Tagen')} daraus gibt es hier schon andere Listen." * bool(same_day),
        f"Neue Spieler: {escape(shortened(', '.join(strangers), 200))}" * bool(strangers),
    ]
    return lines(preview(found), *notes, "Soll ich das übernehmen?"), [
        n for n, keep in zip(encoded, is_new, strict=True) if keep
    ]


def _encoded(turn: Turn, found: "Found") -> Sequence[NewList]:
    """New players exist only in memory here; they are saved with the confirmed import or not at all."""
    ids = {own: turn.store.players.enrol(name).id for own, name in found.names.items()}
    if len(turn.store.players) > MOST_PLAYERS:
        raise Refusal(f"Mehr als {MOST_PLAYERS} Spieler kann ich mir in einem Chat nicht merken.")
    lists = ((each.day, [with_players(entry, ids) for entry in each.entries]) for each in found.lists)
    return [prepare(turn.store.group_id, day, entries, fold(entries)) for day, entries in lists]


async def _undo(turn: Turn, import_id: int | None) -> None:
    found = await turn.store.archive.find_import(import_id)
    if found is None:
        raise Refusal("Da ist kein Import zurückzunehmen.")
    question = f"Soll ich alle Listen aus „{escape(found[1])}“ wieder entfernen, samt Korrekturen daran?"
    turn.confirm(f"undo {found[0]}", question, "Entfernen")
    before = await turn.store.results.players()
    await turn.store.archive.remove_import(found[0])
    await turn.store.forget_unused_players(before)
    turn.say(f"{escape(turn.actor_name)} hat den Import von „{escape(found[1])}“ zurückgenommen.")
