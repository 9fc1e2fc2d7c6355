"""/import: preview, confirmation, all or nothing, and undoing it."""

import re
from collections import Counter
from dataclasses import replace
from html import escape
from typing import TYPE_CHECKING

from handlers.core import Refusal, Reply, Request, Run, button
from handlers.importing.overlap import compare
from handlers.lists.enrolling import check_player_count
from handlers.wording.text import counted, lines, shortened
from skat.notation.text import folded
from skat.periods import ALL_TIME
from skat.sheet.entries import PlayerId, with_players
from storage.cash import CashRecord
from storage.imports import KnownList, NewList

if TYPE_CHECKING:
    from handlers.importing.draft import DraftCash, ImportDraft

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
    store, content = request.store, await request.gateway.download(document.file_id)
    known, booked = await store.imports.known_lists(), await store.cash.within(ALL_TIME)
    text, new_lists, outdated, cash = await request.in_background(_prepared, request, content, name, known, booked)
    options = {"Übernehmen und ersetzen": outdated, "Zusätzlich übernehmen": []} if outdated else {"Übernehmen": []}
    await store.imports.remove_lists(request.ask("import", text, options))
    import_id = await store.imports.add(name, new_lists, request.stamp)
    stamp = replace(request.stamp, origin=None)
    await store.cash.add_many(
        [(each.entry, replace(stamp, name=each.author or stamp.name)) for each in cash], import_id
    )
    what = _lists(len(new_lists)) + (" und das Kassenbuch" if cash else "")
    done = f"{escape(request.actor_name)} hat {what} aus „{escape(name)}“ übernommen."
    return Reply(
        lines(done, "Die Tabelle zeigt `/stand gesamt`."),
        [[button("Import zurücknehmen", Run("import", f"zurück {import_id}"))]],
    )


def _prepared(
    request: Request, content: bytes, file_name: str, known: list[KnownList], booked: list[CashRecord]
) -> tuple[str, list[NewList], list[KnownList], list["DraftCash"]]:
    """The preview, the lists to book, and the imported ones that they seem to mend, and the new cash entries."""
    from handlers.importing.preview import preview
    from handlers.importing.reader import read_file

    draft = read_file(content, request.rules, request.today, request.ask)
    had = {folded(player.name) for player in request.store.players}
    # New players exist only in memory here; they are saved with the confirmed import or not at all.
    ids = {own: request.store.players.enrol(name).id for own, name in draft.names.items()}
    check_player_count(request)
    overlap = compare(_encoded(request, draft, ids), [each.dated for each in draft.lists], file_name, known)
    old_lists = {id(each) for place, each in enumerate(draft.lists) if place not in overlap.new}
    cash = [
        each._replace(entry=each.entry.with_players(ids)) for each in draft.cash if id(each.part_of) not in old_lists
    ]
    draft.cash = _not_yet_booked(cash, booked)
    if not overlap.new and not draft.cash:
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
    text = lines(preview(draft), *notes, "Soll ich das übernehmen?")
    return text, list(overlap.new.values()), overlap.outdated, draft.cash


def _not_yet_booked(cash: list["DraftCash"], booked: list[CashRecord]) -> list["DraftCash"]:
    """Each entry of the book, struck or not, accounts for one equal entry of the file."""
    unmatched, new = Counter(each.entry for each in booked), []
    for each in cash:
        unmatched[each.entry] -= 1
        new += [each] if unmatched[each.entry] < 0 else []
    return new


def _lists(count: int) -> str:
    return counted(count, "Liste", "Listen")


def _encoded(request: Request, draft: "ImportDraft", ids: dict[PlayerId, PlayerId]) -> list[NewList]:
    return [
        NewList.of(request.store.group_id, each.day, [with_players(entry, ids) for entry in each.entries])
        for each in draft.lists
    ]


async def _undo(request: Request, import_id: int | None) -> Reply:
    found = await request.store.imports.find(import_id)
    if found is None:
        raise Refusal("Da ist kein Import zurückzunehmen.")
    question = f"Soll ich alles aus „{escape(found[1])}“ wieder entfernen, samt Korrekturen daran?"
    request.confirm(f"undo {found[0]}", question, "Entfernen", final=True)
    before = await request.store.results.players() | await request.store.cash.players()
    await request.store.imports.remove(found[0])
    await request.store.forget_unused_players(before)
    return Reply(f"{escape(request.actor_name)} hat den Import von „{escape(found[1])}“ zurückgenommen.")
