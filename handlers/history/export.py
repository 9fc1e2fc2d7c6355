"""/export and /vordruck."""

import re

from handlers.core import File, Refusal, Reply, Request, Run, button
from handlers.history.period import Period, meant_period
from handlers.wording.sheets import Names
from handlers.wording.text import quoted
from skat.notation.text import folded
from skat.sheet.scoresheet import fold

# A page each; beyond this, the PDF would pass what Telegram lets a bot send.
MOST_LISTS_IN_PDF = 4000
_FORMATS = {"pdf": "pdf", "csv": "csv", "xlsx": "xlsx", "xls": "xlsx", "excel": "xlsx"}


async def export(request: Request) -> Reply:
    named = re.search(rf"(?<!\S)(?:als )?\.?({'|'.join(_FORMATS)})(?!\S)", request.args, re.IGNORECASE)
    kind = _FORMATS[named[1].lower()] if named else "pdf"
    rest = request.args.replace(named[0], "", 1).strip() if named else request.args
    period, names = await meant_period(request, rest, "`/export xlsx gesamt`"), request.names
    if kind == "pdf" and len(period.lists) > MOST_LISTS_IN_PDF:
        raise Refusal(
            f"In ein PDF passen {MOST_LISTS_IN_PDF} Listen. Nimm ein einzelnes Jahr, oder `/export xlsx gesamt`"
        )
    content = await request.in_background(lambda: _rendered(kind, period, names))
    scope = period.slug if rest else ""
    others = (
        []
        if named
        else [[button(other.upper(), Run("export", f"{other} {scope}".strip())) for other in ("xlsx", "csv")]]
    )
    return Reply(f"Skatliste {period.title}", others, File(f"skatliste-{period.slug}.{kind}", content))


def _rendered(kind: str, period: Period, names: Names) -> bytes:
    if kind == "pdf":
        from handlers.files.pdf import score_lists

        return score_lists(((each, fold(each.entries())) for each in period.lists), names)
    from handlers.files import spreadsheets

    return (spreadsheets.as_csv if kind == "csv" else spreadsheets.as_xlsx)(period.lists, names)


async def blank_list(request: Request) -> Reply:
    seats = {"": 4, "3": 3, "4": 4, "5": 5, "drei": 3, "vier": 4, "fuenf": 5}.get(folded(request.args))
    if seats is None:
        raise Refusal(f"{quoted(request.args)} geht nicht: Vordrucke gibt es für 3 bis 5 Spieler, etwa `/vordruck 3`")

    def render() -> bytes:
        from handlers.files.pdf import blank_form

        return blank_form(seats, request.rules)

    return Reply(
        f"Skatliste für {seats} Spieler",
        file=File(f"skatliste-{seats}-spieler.pdf", await request.in_background(render)),
    )
