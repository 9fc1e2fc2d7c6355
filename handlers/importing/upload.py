"""/import: preview, confirmation, all or nothing, and undoing it."""

import re
from html import escape
from typing import TYPE_CHECKING

from handlers.core import Refusal, Reply, Request, Run, button
from handlers.importing.overlap import compare
from handlers.lists.enrolling import check_player_count
from handlers.wording.text import counted, lines, shortened
from skat.notation.text import folded
from skat.sheet.entries import with_players
from storage.imports import KnownList, NewList

if TYPE_CHECKING:
    from handlers.importing.draft import ImportDraft

LARGEST_FILE = 20 * 2**20


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise Refusal(f"Die Datei ist zu groß: Ich lese höchstens {LARGEST_FILE >> 20} MB. Teil sie auf.")


async def import_file(request: Request) -> Reply:
    if undo := re.fullmatch(r"(?:zurueck|rueckgaengig)(?: (\d{1,18}))?", folded(request.args)):
        return await _undo(request, int(undo[1]) if undo[1] else None)
    document = request.incoming.document
    if document is None:
        raise Refusal(
            "Da fehlt die Datei. Schick eine CSV-, XLSX- oder ODS-Datei mit `/import` als Beschriftung, oder"
            " antworte mit `/import` darauf."
        )
    check_size(document.size)
    name = shortened(document.name)
    content, known = await request.gateway.download(document.file_id), await request.store.imports.known_lists()
    text, new_lists, outdated = await request.in_background(lambda: _prepared(request, content, name, known))
    options = {"Übernehmen und ersetzen": outdated, "Zusätzlich übernehmen": []} if outdated else {"Übernehmen": []}
    await request.store.imports.remove_lists(request.ask("import", text, options))
    import_id = await request.store.imports.add(name, new_lists, request.stamp)
    done = f"{escape(request.actor_name)} hat {_lists(len(new_lists))} aus „{escape(name)}“ übernommen."
    return Reply(
        lines(done, "Die Tabelle zeigt `/stand gesamt`."),
        [[button("Import zurücknehmen", Run("import", f"zurück {import_id}"))]],
    )


def _prepared(
    request: Request, content: bytes, file_name: str, known: list[KnownList]
) -> tuple[str, list[NewList], list[KnownList]]:
    """The preview, the lists to book, and the imported ones that they seem to be a mended version of."""
    from handlers.importing.preview import preview
    from handlers.importing.reader import read_file

    draft = read_file(content, request.rules, request.today, request.ask)
    had = {folded(player.name) for player in request.store.players}
    overlap = compare(_encoded(request, draft), [each.dated for each in draft.lists], file_name, known)
    if not overlap.new:
        raise Refusal(
            "Alles in dieser Datei habe ich schon, es zählt nichts doppelt. Die Tabelle zeigt `/stand gesamt`."
        )
    skipped = len(draft.lists) - len(overlap.new)
    draft.lists = [draft.lists[place] for place in overlap.new]
    strangers = [name for name in draft.names.values() if had and folded(name) not in had]
    notes = [
        f"Schon da, lasse ich weg: {_lists(skipped)}." if skipped else None,
        f"Achtung: Zu {counted(overlap.busy_days, 'Tag', 'Tagen')} daraus habt ihr hier schon selbst geschrieben."
        if overlap.busy_days
        else None,
        f"Neue Spieler: {escape(shortened(', '.join(strangers), 200))}" if strangers else None,
        f"Ein früherer Import brachte schon {_lists(len(overlap.outdated))} mit diesen Spielern, aber anderen Punkten."
        " Ist das die berichtigte Fassung, ersetze ich das Alte."
        if overlap.outdated
        else None,
    ]
    return lines(preview(draft), *notes, "Soll ich das übernehmen?"), list(overlap.new.values()), overlap.outdated


def _lists(count: int) -> str:
    return counted(count, "Liste", "Listen")


def _encoded(request: Request, draft: "ImportDraft") -> list[NewList]:
    """New players exist only in memory here; they are saved with the confirmed import or not at all."""
    ids = {own: request.store.players.enrol(name).id for own, name in draft.names.items()}
    check_player_count(request)
    return [
        NewList.of(request.store.group_id, each.day, [with_players(entry, ids) for entry in each.entries])
        for each in draft.lists
    ]


async def _undo(request: Request, import_id: int | None) -> Reply:
    found = await request.store.imports.find(import_id)
    if found is None:
        raise Refusal("Da ist kein Import zurückzunehmen.")
    question = f"Soll ich alle Listen aus „{escape(found[1])}“ wieder entfernen, samt Korrekturen daran?"
    request.confirm(f"undo {found[0]}", question, "Entfernen", final=True)
    before = await request.store.results.players()
    await request.store.imports.remove(found[0])
    await request.store.forget_unused_players(before)
    return Reply(f"{escape(request.actor_name)} hat den Import von „{escape(found[1])}“ zurückgenommen.")
