"""/export and /vordruck."""

import re
from html import escape

from handlers.core.messages import Button, File
from handlers.core.turn import Refusal, Turn
from handlers.history.period import Period, meant_period
from handlers.wording.sheets import Names
from skat.notation.text import folded
from skat.sheet.scoresheet import fold

# A page each; beyond this, the PDF would pass what Telegram lets a bot send.
MOST_LISTS_IN_PDF = 4000
_FORMATS = {"pdf": "pdf", "csv": "csv", "xlsx": "xlsx", "xls": "xlsx", "excel": "xlsx"}


async def export(turn: Turn) -> None:
    named = re.search(rf"(?<!\S)(?:als )?\.?({'|'.join(_FORMATS)})(?!\S)", turn.args, re.IGNORECASE)
    kind = _FORMATS[named[1].lower()] if named else "pdf"
    rest = turn.args.replace(named[0], "", 1).strip() if named else turn.args
    period, names = await meant_period(turn, rest, "/export xlsx gesamt"), turn.names
    if kind == "pdf" and len(period.lists) > MOST_LISTS_IN_PDF:
        raise Refusal(
            f"In ein PDF passen {MOST_LISTS_IN_PDF} Listen. Nimm ein einzelnes Jahr, oder /export xlsx gesamt"
        )
    content = await turn.in_background(lambda: _rendered(kind, period, names))
    scope = period.slug if rest else ""
    others = [] if named else [[Button(other.upper(), f"/export {other} {scope}") for other in ("xlsx", "csv")]]
    turn.say(f"Skatliste {period.title}", others, File(f"skatliste-{period.slug}.{kind}", content))


def _rendered(kind: str, period: Period, names: Names) -> bytes:
    if kind == "pdf":
        from handlers.files.pdf import score_lists

        return score_lists(((each, fold(each.entries())) for each in period.lists), names)
    from handlers.files import spreadsheets

    return (spreadsheets.as_csv if kind == "csv" else spreadsheets.as_xlsx)(period.lists, names)


async def blank_list(turn: Turn) -> None:
    seats = {"": 4, "3": 3, "4": 4, "5": 5, "drei": 3, "vier": 4, "fuenf": 5}.get(folded(turn.args))
    if seats is None:
        raise Refusal(f"„{escape(turn.args[:40])}“ geht nicht: Vordrucke gibt es für 3 bis 5 Spieler, etwa /vordruck 3")

    def render() -> bytes:
        from handlers.files.pdf import blank_form

        return blank_form(seats, turn.rules)

    turn.say(
        f"Skatliste für {seats} Spieler", file=File(f"skatliste-{seats}-spieler.pdf", await turn.in_background(render))
    )
