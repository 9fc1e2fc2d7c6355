"""/export: lists, an evening's result and the accounts as files."""

from typing import Any

from handlers.core import File, Refusal, Reply, Request, Run, button
from handlers.history.selection import Selection, is_long, lists_of, meant_lists, meant_season
from handlers.lists.finding import named_period
from handlers.wording.list_words import Names, no_games_in
from skat.notation.cursor import Cursor
from skat.notation.patterns import END, GAP, in_order, maybe, which_of
from skat.periods import ALL_TIME, whole_year
from skat.season import Season
from storage.archive import ArchivedList
from storage.cash import CashRecord
from storage.moving_out import whole_round
from storage.whole_round import WholeRound

# A page each; beyond this, the PDF would pass what Telegram lets a bot send.
MOST_LISTS_IN_PDF = 4000
_MOST_EVENINGS_ON_A_PAGE = 110
_FORMATS = {"pdf": "pdf", "csv": "csv", "xlsx": "xlsx", "xls": "xlsx", "excel": "xlsx"}
_FORMAT = in_order(GAP, maybe("als"), maybe("."), which_of(_FORMATS), GAP)


async def export(request: Request) -> Reply:
    cursor = request.cursor(names=False)
    named = cursor.capture(_FORMAT, anywhere=True)
    kind = named[0] if named else "pdf"
    if cursor.take("kasse|kassenbuch|kassenbericht", anywhere=True):
        return await _export_accounts(request, kind, cursor.rest())
    if kind == "pdf" and _names_season_table(cursor):
        return await season_as_pdf(request, cursor.rest())
    rest = cursor.rest()
    period = cursor.period()
    if kind == "xlsx" and period == ALL_TIME and cursor.done():
        return await _export_round(request)
    cash = await request.store.cash.within(period) if period and cursor.done() and kind != "pdf" else []
    if period and cash:
        meant = await lists_of(request, period, may_be_none=True)
    else:
        meant = await meant_lists(request, rest, "`/export xlsx gesamt`", whole_day=kind != "pdf")
    if kind != "pdf":
        content = await request.rendered(
            _spreadsheet, kind, meant.lists, request.names, cash, long=is_long(meant.lists)
        )
    elif len(meant.lists) <= MOST_LISTS_IN_PDF:
        season = await request.store.season(meant.period) if meant.period else None
        letterhead = meant.event_name or request.incoming.chat_title
        content = await request.rendered(_pdf, meant, season, request.names, letterhead, long=is_long(meant.lists))
    else:
        raise Refusal(
            f"In ein PDF passen {MOST_LISTS_IN_PDF} Listen. Nimm ein einzelnes Jahr, oder `/export xlsx gesamt`"
        )
    scope = meant.title if rest else ""
    others = [button(other.upper(), Run("export", f"{other} {scope}".strip())) for other in ("xlsx", "csv")]
    caption = "Ergebnis und Skatlisten" if meant.evening and kind == "pdf" else "Skatliste"
    return Reply(f"{caption} {meant.title}", [] if named else [others], File(f"skatliste-{meant.slug}.{kind}", content))


async def _export_round(request: Request) -> Reply:
    whole = await whole_round(request.store)
    if not whole.lists and not whole.cash:
        raise Refusal(no_games_in(ALL_TIME))
    lists = await request.store.archive.lists(ALL_TIME, blank_too=True)
    content = await request.rendered(_round_workbook, lists, request.names, whole, long=is_long(lists))
    caption = f"Skatliste {ALL_TIME.title}: eure ganze Runde. Mit `/import` zieht sie in einen anderen Chat um."
    return Reply(caption, file=File(f"skatliste-{ALL_TIME.slug}.xlsx", content))


def _round_workbook(lists: list[ArchivedList], names: Names, whole: WholeRound) -> bytes:
    from handlers.files import spreadsheets

    return spreadsheets.round_as_xlsx(lists, names, whole)


def _names_season_table(cursor: Cursor) -> bool:
    """The word "Saison" with a period names that period's lists, as in `/export letzte Saison`."""
    if cursor.take("saisontabelle|tabelle|meisterschaft", anywhere=True):
        return True
    return cursor.take("saison", END)


async def season_as_pdf(request: Request, text: str) -> Reply:
    season = await meant_season(request, text)
    period = season.period
    if len(season.evenings) > _MOST_EVENINGS_ON_A_PAGE:
        raise Refusal(
            f"Auf eine Seite passen {_MOST_EVENINGS_ON_A_PAGE} Abende, das sind {len(season.evenings)}."
            f" Nimm einen kürzeren Zeitraum, oder die Tabelle ohne Abende: `/rueckblick {period.title}`"
        )
    content = await request.rendered(_season_sheet, season, request.names, request.incoming.chat_title)
    return Reply(f"Saison {period.title}", file=File(f"saison-{period.slug}.pdf", content))


def _season_sheet(season: Season, names: Names, letterhead: str | None) -> bytes:
    from handlers.files.season_sheet import season_sheet

    return season_sheet(season, names, letterhead)


def _pdf(meant: Selection, season: Season | None, names: Names, letterhead: str | None) -> bytes:
    from handlers.files import page, poster, review, score_list

    pages = page.Pages(f"Skatliste {meant.title}", letterhead)
    if meant.evening:
        poster.add_result(pages, meant.evening, names)
        pages.turn()
    if season and len(season.evenings) > 1:
        pages.line(f"Tabelle {meant.title}", 20, bold=True)
        review.add_season_table(pages, season.evenings, season.rules, names)
        pages.turn()
    score_list.add_score_lists(pages, meant.lists, names)
    return pages.content()


def _spreadsheet(kind: str, lists: list[ArchivedList], names: Names, cash: list[CashRecord]) -> bytes:
    from handlers.files import spreadsheets

    return (spreadsheets.as_csv if kind == "csv" else spreadsheets.as_xlsx)(lists, names, cash)


async def _export_accounts(request: Request, kind: str, text: str) -> Reply:
    store, year = request.store, request.today.year
    period = named_period(request, text, f"`/export kassenbuch {year} xlsx`") or whole_year(year)
    before, records = await store.accounts_before(period.first), await store.cash.within(period)
    facts = period, before, records, await store.accounts(period.last), request.names, request.today
    lists = await store.archive.lists(period)
    play = lists, await store.cash.event_names(period)
    content = await request.rendered(_accounts, kind, *facts, request.incoming.chat_title, *play, long=is_long(lists))
    return Reply(f"Kassenbuch {period.title}", file=File(f"kassenbuch-{period.slug}.{kind}", content))


def _accounts(kind: str, *facts: Any) -> bytes:
    from handlers.files.cash_report import Statement

    statement = Statement(*facts)
    return {"pdf": statement.as_pdf, "xlsx": statement.as_xlsx, "csv": statement.as_csv}[kind]()
