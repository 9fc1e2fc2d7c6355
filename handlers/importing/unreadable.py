"""What every refusal of a table adds: what was found in it, and the template as the way out."""

from collections.abc import Iterator
from contextlib import contextmanager

from handlers.refusals import Question, Refusal
from handlers.wording.text import counted, lines, paragraphs, quoted
from sheets.reading import Sheet

_WAY_OUT = "Du kannst eure Punkte auch in meine Vorlage eintragen: `/import vorlage`"
_SHEETS_DESCRIBED = 3
_ROWS_QUOTED = 2


@contextmanager
def offering_the_template(sheets: list[Sheet]) -> Iterator[None]:
    """Adds to a refusal what the sheets hold, and the offer of the template. Questions pass as they are."""
    try:
        yield
    except Question:
        raise
    except Refusal as refusal:
        descriptions = map(_described, sheets[:_SHEETS_DESCRIBED])
        raise Refusal(paragraphs(refusal.text, *descriptions, _WAY_OUT)) from None


def _described(sheet: Sheet) -> str:
    rows = counted(len(sheet.rows), "Zeile", "Zeilen")
    columns = counted(max(len(cells) for _, cells in sheet.rows), "Spalte", "Spalten")
    where = f"Im Blatt {quoted(sheet.name)} sehe ich" if sheet.name else "Ich sehe"
    first_rows = [quoted(" | ".join(cells)) for _, cells in sheet.rows[:_ROWS_QUOTED]]
    return lines(f"{where} {rows} und {columns}. Oben steht:", *first_rows)
