"""/export: lists and an evening's result as a PDF or a spreadsheet.

The `_render_…` functions run in a worker process. They import late, so that only the worker loads the heavy libraries.
"""

from handlers.core import Button, File, Refusal, Reply, Request, Run, button
from handlers.history.cash_export import export_accounts
from handlers.history.season_export import season_as_pdf
from handlers.history.selection import Selection, is_long_job, lists_of, meant_lists
from handlers.wording.list_words import Names, no_games_in
from skat.notation.cursor import Cursor
from skat.notation.patterns import END, GAP, in_order, maybe, which_of
from skat.periods import ALL_TIME
from skat.season import Season
from storage.archive import ArchivedList
from storage.cash import CashRecord
from storage.moving_out import whole_round
from storage.whole_round import WholeRound

# Each list takes a page. With more, the PDF would be larger than Telegram lets a bot send.
_MOST_LISTS_IN_PDF = 4000
_USAGE = "`/export xlsx gesamt`"
_FORMATS = {"pdf": "pdf", "csv": "csv", "xlsx": "xlsx", "xls": "xlsx", "excel": "xlsx"}
_FORMAT = in_order(GAP, maybe("als"), maybe("."), which_of(_FORMATS), GAP)


async def export(request: Request) -> Reply:
    cursor = request.cursor(names=False)
    named_format = cursor.capture(_FORMAT, anywhere=True)
    file_format = named_format[0] if named_format else "pdf"
    if cursor.take("kasse|kassenbuch|kassenbericht", anywhere=True):
        return await export_accounts(request, file_format, cursor.rest())
    if file_format != "pdf":
        return await _export_spreadsheet(request, file_format, cursor)
    if _asks_for_season_table(cursor):
        return await season_as_pdf(request, cursor.rest())
    return await _export_pdf(request, cursor.rest(), offer_spreadsheets=not named_format)


def _asks_for_season_table(cursor: Cursor) -> bool:
    """The word "Saison" means the table only if it stands alone. `/export letzte Saison` means that season's lists."""
    if cursor.take("saisontabelle|tabelle|meisterschaft", anywhere=True):
        return True
    return cursor.take("saison", END)


async def _export_pdf(request: Request, text: str, offer_spreadsheets: bool) -> Reply:
    selection = await meant_lists(request, text, _USAGE)
    if len(selection.lists) > _MOST_LISTS_IN_PDF:
        raise Refusal(f"In ein PDF passen {_MOST_LISTS_IN_PDF} Listen. Nimm ein einzelnes Jahr, oder {_USAGE}")
    season = await request.store.season(selection.period) if selection.period else None
    letterhead = selection.event_name or request.incoming.chat_title
    content = await request.rendered(
        _render_pdf, selection, season, request.names, letterhead, long=is_long_job(selection.lists)
    )

    buttons = []
    if offer_spreadsheets:
        scope = selection.title if text else ""
        buttons.append([_export_button("xlsx", scope), _export_button("csv", scope)])
    caption = "Ergebnis und Skatlisten" if selection.evening else "Skatliste"
    return Reply(f"{caption} {selection.title}", buttons, File(f"skatliste-{selection.slug}.pdf", content))


def _export_button(file_format: str, scope: str) -> Button:
    return button(file_format.upper(), Run("export", f"{file_format} {scope}".strip()))


async def _export_spreadsheet(request: Request, file_format: str, cursor: Cursor) -> Reply:
    """A period's spreadsheet holds its cash book too, and may then be without any list."""
    text = cursor.rest()
    period = cursor.period()
    cash = []
    if period and cursor.done():
        if period == ALL_TIME and file_format == "xlsx":
            return await _export_round(request)
        cash = await request.store.cash.within(period)
    if period and cash:
        selection = await lists_of(request, period, may_be_empty=True)
    else:
        selection = await meant_lists(request, text, _USAGE, whole_day=True)
    content = await request.rendered(
        _render_spreadsheet, file_format, selection.lists, request.names, cash, long=is_long_job(selection.lists)
    )
    return Reply(f"Skatliste {selection.title}", file=File(f"skatliste-{selection.slug}.{file_format}", content))


async def _export_round(request: Request) -> Reply:
    """Exports all that the round has stored, in the form that `/import` reads in another chat."""
    whole = await whole_round(request.store)
    if not whole.lists and not whole.cash:
        raise Refusal(no_games_in(ALL_TIME))
    lists = await request.store.archive.lists(ALL_TIME, blank_too=True)
    content = await request.rendered(_render_round, lists, request.names, whole, long=is_long_job(lists))
    caption = f"Skatliste {ALL_TIME.title}: eure ganze Runde. Mit `/import` zieht sie in einen anderen Chat um."
    return Reply(caption, file=File(f"skatliste-{ALL_TIME.slug}.xlsx", content))


def _render_round(lists: list[ArchivedList], names: Names, whole: WholeRound) -> bytes:
    from handlers.files import spreadsheets

    return spreadsheets.round_as_xlsx(lists, names, whole)


def _render_pdf(selection: Selection, season: Season | None, names: Names, letterhead: str | None) -> bytes:
    from handlers.files import page, poster, review, score_list

    pages = page.Pages(f"Skatliste {selection.title}", letterhead)
    if selection.evening:
        poster.add_result(pages, selection.evening, names)
        pages.turn()
    if season and len(season.evenings) > 1:
        pages.line(f"Tabelle {selection.title}", 20, bold=True)
        review.add_season_table(pages, season.evenings, season.rules, names)
        pages.turn()
    score_list.add_score_lists(pages, selection.lists, names)
    return pages.content()


def _render_spreadsheet(file_format: str, lists: list[ArchivedList], names: Names, cash: list[CashRecord]) -> bytes:
    from handlers.files import spreadsheets

    if file_format == "csv":
        return spreadsheets.as_csv(lists, names, cash)
    return spreadsheets.as_xlsx(lists, names, cash)
