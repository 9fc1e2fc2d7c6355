"""/import: preview, confirmation, all or nothing, and undoing it."""

import re
from dataclasses import replace
from html import escape

from handlers.core import Refusal, Reply, Request, Run, button
from handlers.importing.plan import ChatSoFar, plan_import
from handlers.wording.text import counted, lines, shortened
from skat.notation.text import folded
from skat.periods import ALL_TIME
from storage.players import Player

LARGEST_FILE = 20 * 2**20
_CONFIRMATION = "import"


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
    if _CONFIRMATION not in request.invocation.answers:
        await request.turn.step_aside()
    store, content = request.store, await request.gateway.download(document.file_id)
    known, booked = await store.imports.known_lists(), [each.entry for each in await store.cash.within(ALL_TIME)]
    chat = ChatSoFar(store.group_id, request.rules, request.today, store.players.names, known, booked)
    plan = await request.in_background(plan_import, content, name, chat, request.invocation.answers, long=True)
    options = (
        {"Übernehmen und ersetzen": plan.outdated, "Zusätzlich übernehmen": []} if plan.outdated else {"Übernehmen": []}
    )
    replaced = request.ask(_CONFIRMATION, plan.preview, options)
    import_id, stamp = await store.imports.add(name, plan.lists, request.stamp), replace(request.stamp, origin=None)
    await store.imports.remove_lists(replaced)
    await store.cash.add_many([(entry, replace(stamp, name=by or stamp.name)) for entry, by in plan.cash], import_id)
    for player, player_name in plan.new_players.items():
        store.players.put(Player(player, player_name))
    what = counted(len(plan.lists), "Liste", "Listen") + (" und das Kassenbuch" if plan.cash else "")
    done = f"{escape(request.actor_name)} hat {what} aus „{escape(name)}“ übernommen."
    return Reply(
        lines(done, "Die Tabelle zeigt `/stand gesamt`."),
        [[button("Import zurücknehmen", Run("import", f"zurück {import_id}"))]],
    )


async def _undo(request: Request, import_id: int | None) -> Reply:
    found = await request.store.imports.find(import_id)
    if found is None:
        raise Refusal("Da ist kein Import zurückzunehmen.")
    question = f"Soll ich alles aus „{escape(found[1])}“ wieder entfernen, samt Korrekturen daran?"
    request.confirm(f"undo {found[0]}", question, "Entfernen", final=True)
    before = await request.store.results.players() | await request.store.cash.players()
    await request.store.lists.delete_in_steps(found[0])
    await request.store.imports.remove(found[0])
    await request.store.forget_unused_players(before)
    return Reply(f"{escape(request.actor_name)} hat den Import von „{escape(found[1])}“ zurückgenommen.")
