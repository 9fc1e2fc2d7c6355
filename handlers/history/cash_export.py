"""/export kassenbuch: a period's accounts as a PDF or a spreadsheet."""

from typing import Any

from handlers.core import File, Reply, Request
from handlers.history.selection import is_long_job
from handlers.lists.finding import only_named_period
from skat.periods import whole_year


async def export_accounts(request: Request, file_format: str, text: str) -> Reply:
    store = request.store
    year = request.today.year
    period = only_named_period(request, text, f"`/export kassenbuch {year} xlsx`") or whole_year(year)
    lists = await store.archive.lists(period)
    statement_fields = {
        "period": period,
        "before": await store.accounts_before(period.first),
        "records": await store.cash.within(period),
        "accounts": await store.accounts(period.last),
        "names": request.names,
        "today": request.today,
        "round_name": request.incoming.chat_title,
        "lists": lists,
        "event_names": await store.cash.event_names(period),
    }
    content = await request.rendered(_render_statement, file_format, statement_fields, long=is_long_job(lists))
    return Reply(f"Kassenbuch {period.title}", file=File(f"kassenbuch-{period.slug}.{file_format}", content))


def _render_statement(file_format: str, fields: dict[str, Any]) -> bytes:
    """Runs in a worker process. The `Statement` is built only there, since its module loads the PDF library."""
    from handlers.files.cash_report import Statement

    statement = Statement(**fields)
    writers = {"pdf": statement.as_pdf, "xlsx": statement.as_xlsx, "csv": statement.as_csv}
    return writers[file_format]()
