"""/import: preview, confirmation, all or nothing, and undoing it."""

import re
from html import escape

from handlers.core import InSteps, Refusal, Reply, Request, Run, button
from handlers.core.outgoing import File
from handlers.importing.chat_so_far import chat_so_far
from handlers.importing.confirmation import TemplateWanted, confirm, is_confirmed
from handlers.importing.plan import plan_import
from handlers.importing.source import source_of
from handlers.lists.closed_seasons import check_none_is_closed, closed_on, comes_too_late
from handlers.wording.text import counted, lines
from skat.notation.spelling import folded
from storage.imports import KnownList
from storage.jobs import Import, UndoImport
from storage.moving_in import WayBack

_TEMPLATE_WORDS = ("vorlage", "muster")
_HOW_TO_FILL = (
    "Das ist die Vorlage: Schreib eure Namen in die gelben Felder und darunter pro Abend das Datum und die Punkte."
    " Dann schick sie mit `/import` als Beschriftung hierher."
)


async def import_file(request: Request) -> InSteps | Reply:
    if undo := re.fullmatch(r"(?:zurueck|rueckgaengig)(?: (\d{1,18}))?", folded(request.args)):
        return await _undo(request, int(undo[1]) if undo[1] else None)
    # As the caption of a file, "/import Vorlage" sends the filled one back.
    is_caption = request.incoming.document is not None and request.incoming.reply_to is None
    if folded(request.args) in _TEMPLATE_WORDS and not is_caption:
        await request.turn.step_aside()
        return await _template(request)
    try:
        return await _import(request)
    except TemplateWanted:
        return await _template(request)


async def _template(request: Request) -> Reply:
    from handlers.files.import_template import import_template

    return Reply(_HOW_TO_FILL, file=File("Skat-Vorlage.xlsx", await request.in_background(import_template)))


async def _import(request: Request) -> InSteps:
    if not is_confirmed(request.invocation.answers):
        await request.turn.step_aside()
    store = request.store
    name, content = await source_of(request)
    chat = await chat_so_far(store, request.today)
    plan = await request.in_background(plan_import, content, name, chat, request.invocation.answers, long=True)
    options = {"Übernehmen": list[KnownList]()}
    if plan.outdated:
        options = {"Übernehmen und ersetzen": plan.outdated, "Zusätzlich übernehmen": []}
    replaced = confirm(request.invocation.answers, plan.preview, options)
    check_none_is_closed(await store.seasons.closed_with_lists(each.id for each in replaced))
    too_late = comes_too_late(await closed_on(request, [each.day for each in plan.lists]))
    import_id = await store.imports.begin(name)
    what = counted(len(plan.lists), "Liste", "Listen") + (" und das Kassenbuch" if plan.cash else "")
    if plan.move:
        what = f"die Runde mit {counted(len(plan.lists), 'Liste', 'Listen')}"
    done = f"{escape(request.actor_name)} hat {what} aus „{escape(name)}“ übernommen."
    undo_button = button("Import zurücknehmen", Run("import", f"zurück {import_id}"))
    return InSteps(
        Import(import_id, plan.lists, replaced, plan.cash, plan.new_players, plan.guests, plan.move),
        Reply(lines(done, too_late, "Die Tabelle zeigt `/stand gesamt`."), [[undo_button]]),
    )


async def _undo(request: Request, import_id: int | None) -> InSteps:
    found = await request.store.imports.find(import_id)
    if found is None:
        raise Refusal("Da ist kein Import zurückzunehmen.")
    check_none_is_closed(await request.store.seasons.closed_with_import(found[0]))
    question = f"Soll ich alles aus „{escape(found[1])}“ wieder entfernen, samt Korrekturen daran?"
    if way_back := await WayBack.of(request.store, found[0]):
        question += " Was ihr an einem übernommenen Abend weitergespielt habt, geht mit."
        question += " Es gelten dann wieder die Regeln von vor dem Import." if way_back.settings_before else ""
    request.confirm(f"undo {found[0]}", question, "Entfernen", final=True)
    players = await request.store.results.players() | await request.store.cash.players()
    done = f"{escape(request.actor_name)} hat den Import von „{escape(found[1])}“ zurückgenommen."
    return InSteps(UndoImport(found[0], players), Reply(done))
