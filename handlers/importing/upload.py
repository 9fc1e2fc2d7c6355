"""/import: preview, confirmation, all or nothing, and undoing it."""

import re
from html import escape

from handlers.core import InSteps, Refusal, Reply, Request, Run, button
from handlers.core.outgoing import File
from handlers.importing.chat_so_far import chat_so_far
from handlers.importing.confirmation import TemplateWanted, confirm, is_confirmed
from handlers.importing.plan import ImportPlan, plan_import
from handlers.importing.source import source_of
from handlers.lists.closed_seasons import check_none_is_closed, closed_on, too_late_notice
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
_UNDO = re.compile(r"(?:zurueck|rueckgaengig)(?: (\d{1,18}))?")


async def import_file(request: Request) -> InSteps | Reply:
    if undo := _UNDO.fullmatch(folded(request.args)):
        import_id = int(undo[1]) if undo[1] else None
        return await _undo(request, import_id)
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

    content = await request.in_background(import_template)
    return Reply(_HOW_TO_FILL, file=File("Skat-Vorlage.xlsx", content))


async def _import(request: Request) -> InSteps:
    answers = request.invocation.answers
    if not is_confirmed(answers):
        await request.turn.step_aside()
    store = request.store
    file_name, content = await source_of(request)
    chat = await chat_so_far(store, request.today)
    plan = await request.in_background(plan_import, content, file_name, chat, answers, long=True)
    replaced = confirm(answers, plan.preview, _ways_to_accept(plan))
    check_none_is_closed(await store.seasons.closed_with_lists(old.id for old in replaced))
    closed_seasons = await closed_on(request, [new.day for new in plan.lists])
    too_late = too_late_notice(closed_seasons)

    import_id = await store.imports.begin(file_name)
    job = Import(import_id, plan.lists, replaced, plan.cash, plan.new_players, plan.guests, plan.move)
    done = f"{escape(request.actor_name)} hat {_what_is_booked(plan)} aus „{escape(file_name)}“ übernommen."
    undo_button = button("Import zurücknehmen", Run("import", f"zurück {import_id}"))
    return InSteps(job, Reply(lines(done, too_late, "Die Tabelle zeigt `/stand gesamt`."), [[undo_button]]))


def _ways_to_accept(plan: ImportPlan) -> dict[str, list[KnownList]]:
    """Returns the label of each button, with the lists that it replaces."""
    if plan.outdated:
        return {"Übernehmen und ersetzen": plan.outdated, "Zusätzlich übernehmen": []}
    return {"Übernehmen": []}


def _what_is_booked(plan: ImportPlan) -> str:
    lists = counted(len(plan.lists), "Liste", "Listen")
    if plan.move:
        return f"die Runde mit {lists}"
    if plan.cash:
        return f"{lists} und das Kassenbuch"
    return lists


async def _undo(request: Request, wanted_id: int | None) -> InSteps:
    """Takes back the import with that id, or else the latest."""
    store = request.store
    id_and_name = await store.imports.find(wanted_id)
    if id_and_name is None:
        raise Refusal("Da ist kein Import zurückzunehmen.")
    import_id, file_name = id_and_name
    check_none_is_closed(await store.seasons.closed_with_import(import_id))
    question = f"Soll ich alles aus „{escape(file_name)}“ wieder entfernen, samt Korrekturen daran?"
    if way_back := await WayBack.of(store, import_id):
        question += " Was ihr an einem übernommenen Abend weitergespielt habt, geht mit."
        if way_back.settings_before:
            question += " Es gelten dann wieder die Regeln von vor dem Import."
    request.confirm(f"undo {import_id}", question, "Entfernen", final=True)
    players = await store.results.players() | await store.cash.players()
    done = f"{escape(request.actor_name)} hat den Import von „{escape(file_name)}“ zurückgenommen."
    return InSteps(UndoImport(import_id, players), Reply(done))
