"""A season's table on one page, with a column per evening. The table is scaled to fill the page."""

from collections.abc import Sequence
from fractions import Fraction
from io import BytesIO
from math import ceil
from typing import Any, NamedTuple

from reportlab.lib import colors
from reportlab.lib.pagesizes import A3, A4, landscape
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Table

from handlers.files.page import BOLD, MARGIN, REGULAR, register_fonts
from handlers.wording.list_words import Names
from handlers.wording.season_words import result_heading, result_words, season_rules, unit_words
from handlers.wording.text import listed, without_emoji
from skat.season import Matchday, Season, evening_results

_TYPE_SIZE = 8
_CELL_PADDING = 2.5
_ROW_HEIGHT = 14
_LARGEST_ZOOM = 1.6
_SMALLEST_READABLE_TYPE = 5
_MOST_BLOCKS = 4
_BLOCK_GAP = 8
_HEAD_HEIGHT = 56
_NOTES_HEIGHT = 40
_NAME_COLUMN = 1
_RESULT_COLUMN = 2
_FIRST_EVENING_COLUMN = 4


class _Layout(NamedTuple):
    """Many evenings of few players go into several blocks, one below the other."""

    paper: tuple[float, float]
    blocks: list[Table]
    zoom: float

    @property
    def readability(self) -> float:
        """Ranks the layouts. One block reads best, so several win only where its type would be too small."""
        if len(self.blocks) > 1:
            return min(self.zoom, 1)
        return self.zoom


class _Size(NamedTuple):
    width: float
    height: float


def season_sheet(season: Season, names: Names, letterhead: str | None) -> bytes:
    register_fonts()
    layout = _best_layout(season, names)
    paper = _Size(*layout.paper)
    width = paper.width - 2 * MARGIN
    top = paper.height - MARGIN

    file = BytesIO()
    canvas = Canvas(file, layout.paper)
    title = f"Saison {season.period.title}"
    canvas.setTitle(title)
    if season.champions:
        champions = listed(names[player] for player in season.champions)
        title += f" · Meister: {champions}"
    _write(canvas, letterhead or "", y=top - 10, width=width, font=REGULAR, size=10)
    _write(canvas, title, y=top - 38, width=width, font=BOLD, size=20)
    bottom = _draw_blocks(canvas, layout, top - _HEAD_HEIGHT)
    note_lines = simpleSplit(_notes(season), REGULAR, _TYPE_SIZE, width)
    for number, line in enumerate(note_lines, 1):
        _write(canvas, line, y=bottom - number * _TYPE_SIZE * 1.4, width=width, font=REGULAR, size=_TYPE_SIZE)
    canvas.save()
    return file.getvalue()


def _draw_blocks(canvas: Canvas, layout: _Layout, top: float) -> float:
    """Returns the height on the page at which they end."""
    y = top
    for block in layout.blocks:
        y -= _size_of(block).height * layout.zoom
        canvas.saveState()
        canvas.translate(MARGIN, y)
        canvas.scale(layout.zoom, layout.zoom)
        block.drawOn(canvas, 0, 0)
        canvas.restoreState()
        y -= _BLOCK_GAP * layout.zoom
    return y


def _size_of(block: Table) -> _Size:
    return _Size(*block.wrap(0, 0))


def _best_layout(season: Season, names: Names) -> _Layout:
    """Returns the layout with the largest type on A4, or on A3 if nobody could read that."""
    splits = [_blocks(season, count, names) for count in range(1, _MOST_BLOCKS + 1)]
    on_a4 = _best_layout_on(A4, splits)
    if on_a4.zoom * _TYPE_SIZE >= _SMALLEST_READABLE_TYPE:
        return on_a4
    return _best_layout_on(A3, splits)


def _best_layout_on(paper: tuple[float, float], splits: list[list[Table]]) -> _Layout:
    layouts = []
    for blocks in splits:
        layouts.append(_zoomed_to_fit(paper, blocks))
        layouts.append(_zoomed_to_fit(landscape(paper), blocks))
    return max(layouts, key=lambda layout: layout.readability)


def _zoomed_to_fit(paper: tuple[float, float], blocks: list[Table]) -> _Layout:
    paper_width, paper_height = paper
    room = _Size(paper_width - 2 * MARGIN, paper_height - 2 * MARGIN - _HEAD_HEIGHT - _NOTES_HEIGHT)
    sizes = [_size_of(block) for block in blocks]
    needed = _Size(max(size.width for size in sizes), sum(size.height + _BLOCK_GAP for size in sizes))
    zoom = min(room.width / needed.width, room.height / needed.height, _LARGEST_ZOOM)
    return _Layout(paper, blocks, zoom)


def _blocks(season: Season, count: int, names: Names) -> list[Table]:
    evenings = season.evenings
    per_block = ceil(len(evenings) / count)
    return [_table(season, evenings[start : start + per_block], names) for start in range(0, len(evenings), per_block)]


def _write(canvas: Canvas, text: str, y: float, width: float, font: str, size: float) -> None:
    """Shrinks the type to fit the width."""
    text = without_emoji(text)
    needed_width = max(width, stringWidth(text, font, size))
    canvas.setFont(font, size * width / needed_width)
    canvas.drawString(MARGIN, y, text)


def _notes(season: Season) -> str:
    what = "die Platzpunkte" if season.rules.place_points else "die Punkte"
    return f"Unter jedem Datum stehen {what} des ganzen Abends, die besten fett. {season_rules(season.rules)}"


def _cells(
    season: Season, evenings: Sequence[Matchday], results: list[dict[int, Fraction]], names: Names
) -> list[list[str]]:
    spans_years = season.evenings[0].day.year != season.evenings[-1].day.year
    date_format = "%d.\n%m.\n%y" if spans_years else "%d.\n%m."
    dates = [evening.day.strftime(date_format) for evening in evenings]
    rows = [["Platz", "Name", result_heading(season.rules), unit_words(season.rules).many, *dates]]
    for row in season.table:
        name = without_emoji(names[row.player])
        cells = [str(row.place or "–"), name, result_words(row.result), str(row.played)]
        for by_player in results:
            cells.append(result_words(by_player[row.player]) if row.player in by_player else "")
        rows.append(cells)
    return rows


def _table(season: Season, evenings: Sequence[Matchday], names: Names) -> Table:
    """The cells are plain strings, which reportlab never reads as markup. Styles name cells as (column, row)."""
    results = [evening_results(evening, season.rules) for evening in evenings]
    cells = _cells(season, evenings, results, names)
    style: list[Any] = [
        ("FONT", (0, 0), (-1, -1), REGULAR, _TYPE_SIZE),
        ("FONT", (0, 0), (-1, 0), BOLD, _TYPE_SIZE),
        ("FONT", (_RESULT_COLUMN, 0), (_RESULT_COLUMN, -1), BOLD, _TYPE_SIZE),
        ("ALIGN", (0, 0), (-1, -1), "RIGHT"),
        ("ALIGN", (_NAME_COLUMN, 0), (_NAME_COLUMN, -1), "LEFT"),
        ("VALIGN", (0, 0), (-1, -1), "MIDDLE"),
        ("LEFTPADDING", (0, 0), (-1, -1), _CELL_PADDING),
        ("RIGHTPADDING", (0, 0), (-1, -1), _CELL_PADDING),
        ("ROWBACKGROUNDS", (0, 1), (-1, -1), [colors.white, colors.Color(0.94, 0.94, 0.94)]),
        ("BACKGROUND", (0, 0), (-1, 0), colors.Color(0.86, 0.86, 0.86)),
        ("GRID", (0, 0), (-1, -1), 0.3, colors.grey),
        ("LINEBEFORE", (_FIRST_EVENING_COLUMN, 0), (_FIRST_EVENING_COLUMN, -1), 1, colors.black),
    ]
    style += [("FONT", cell, cell, BOLD, _TYPE_SIZE) for cell in _bold_cells(season, results)]
    row_heights = [_ROW_HEIGHT] * len(season.table)
    return Table(cells, rowHeights=[None, *row_heights], style=style)  # The head takes the height that it needs.


def _bold_cells(season: Season, results: list[dict[int, Fraction]]) -> list[tuple[int, int]]:
    """Returns the cells of the leaders' names and of each evening's best result."""
    line_of = {row.player: line for line, row in enumerate(season.table, 1)}
    bold = [(_NAME_COLUMN, line_of[player]) for player in season.leaders]
    for column, evening in enumerate(results, _FIRST_EVENING_COLUMN):
        best = max(evening.values())
        bold += [(column, line_of[player]) for player, result in evening.items() if result == best]
    return bold
