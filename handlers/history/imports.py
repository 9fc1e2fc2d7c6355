"""/import: preview, confirmation, all or nothing, and undoing it."""

import re
from html import escape
from typing import TYPE_CHECKING

from handlers.core.messages import Button
from handlers.core.turn import Refusal, Turn
from handlers.evening.lists import check_player_count
from handlers.history.overlap import compare
from handlers.wording.text import counted, lines, shortened
from skat.notation.text import folded
from skat.sheet.entries import with_players
from storage.imports import KnownList, NewList

if TYPE_CHECKING:
    from handlers.files.importing.found import Found

LARGEST_FILE = 20 * 2**20
_REPLACE, _ADD = "Übernehmen und ersetzen", "Zusätzlich übernehmen"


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
    name = shortened(document.name)
    content, known = await turn.gateway.download(document.file_id), await turn.store.imports.known_lists()
    text, new_lists, outdated = await turn.in_background(lambda: _prepared(turn, content, name, known))
    replaces = turn.ask("import", text, [_REPLACE, _ADD] if outdated else ["Übernehmen"]) == _REPLACE
    await turn.store.imports.remove_lists(outdated if replaces else [])
    import_id = await turn.store.imports.add(name, new_lists, turn.stamp)
    done = f"{escape(turn.actor_name)} hat {_lists(len(new_lists))} aus „{escape(name)}“ übernommen."
    turn.say(
        lines(done, "Die Tabelle zeigt /stand gesamt."),
        [[Button("Import zurücknehmen", f"/import zurück {import_id}")]],
    )


def _prepared(
    turn: Turn, content: bytes, file_name: str, known: list[KnownList]
) -> tuple[str, list[NewList], list[KnownList]]:
    """The preview, the lists to book, and the imported ones that they seem to be a mended version of."""
    from handlers.files.importing.preview import preview
    from handlers.files.importing.reader import read_file

    found = read_file(content, turn.rules, turn.today)
    had = {folded(player.name) for player in turn.store.players}
    overlap = compare(_encoded(turn, found), [each.dated for each in found.lists], file_name, known)
    if not overlap.new:
        raise Refusal("Alles in dieser Datei habe ich schon, es zählt nichts doppelt. Die Tabelle zeigt /stand gesamt.")
    skipped = len(found.lists) - len(overlap.new)
    found.lists = [found.lists[place] for place in overlap.new]
    strangers = [name for name in found.names.values() if had and folded(name) not in had]
    notes = [
        f"Schon da, lasse ich weg: {_lists(skipped)}." * bool(skipped),
        f"Achtung: Zu {counted(overlap.busy_days, 'Tag', 'Tagen')} daraus habt ihr hier schon selbst geschrieben."
        * bool(overlap.busy_days),
        f"Neue Spieler: {escape(shortened(', '.join(strangers), 200))}" * bool(strangers),
        f"Ein früherer Import brachte schon {_lists(len(overlap.outdated))} mit diesen Spielern, aber anderen Punkten."
        " Ist das die berichtigte Fassung, ersetze ich das Alte." * bool(overlap.outdated),
    ]
    return lines(preview(found), *notes, "Soll ich das übernehmen?"), list(overlap.new.values()), overlap.outdated


def _lists(count: int) -> str:
    return counted(count, "Liste", "Listen")


def _encoded(turn: Turn, found: "Found") -> list[NewList]:
    """New players exist only in memory here; they are saved with the confirmed import or not at all."""
    ids = {own: turn.store.players.enrol(name).id for own, name in found.names.items()}
    check_player_count(turn)
    return [
        NewList.of(turn.store.group_id, each.day, [with_players(entry, ids) for entry in each.entries])
        for each in found.lists
    ]


async def _undo(turn: Turn, import_id: int | None) -> None:
    found = await turn.store.imports.find(import_id)
    if found is None:
        raise Refusal("Da ist kein Import zurückzunehmen.")
    question = f"Soll ich alle Listen aus „{escape(found[1])}“ wieder entfernen, samt Korrekturen daran?"
    turn.confirm(f"undo {found[0]}", question, "Entfernen")
    before = await turn.store.results.players()
    await turn.store.imports.remove(found[0])
    await turn.store.forget_unused_players(before)
    turn.say(f"{escape(turn.actor_name)} hat den Import von „{escape(found[1])}“ zurückgenommen.")
