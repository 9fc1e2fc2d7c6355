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

_TYPE = 8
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


def season_sheet(season: Season, names: Names, letterhead: str | None) -> bytes:
    register_fonts()
    paper, blocks, zoom = _best_layout(season, names)
    file = BytesIO()
    canvas = Canvas(file, paper)
    title = f"Saison {season.period.title}"
    canvas.setTitle(title)
    if season.champions:
        title += f" · Meister: {listed(names[player] for player in season.champions)}"
    width = paper[0] - 2 * MARGIN
    top = paper[1] - MARGIN
    _write(canvas, letterhead or "", top - 10, width, REGULAR, 10)
    _write(canvas, title, top - 38, width, BOLD, 20)
    bottom = top - _HEAD_HEIGHT
    for block in blocks:
        bottom -= block.wrap(0, 0)[1] * zoom
        canvas.saveState()
        canvas.translate(MARGIN, bottom)
        canvas.scale(zoom, zoom)
        block.drawOn(canvas, 0, 0)
        canvas.restoreState()
        bottom -= _BLOCK_GAP * zoom
    for number, note in enumerate(simpleSplit(_notes(season), REGULAR, _TYPE, width), 1):
        _write(canvas, note, bottom - number * _TYPE * 1.4, width, REGULAR, _TYPE)
    canvas.save()
    return file.getvalue()


def _best_layout(season: Season, names: Names) -> _Layout:
    """The one with the largest type on A4, or on A3 if nobody could read that."""
    splits = [_blocks(season, count, names) for count in range(1, _MOST_BLOCKS + 1)]
    for size in (A4, A3):
        layouts = [_layout(paper, blocks) for blocks in splits for paper in (size, landscape(size))]
        # One row per player reads best, so blocks are only for type that would be small.
        best = max(layouts, key=lambda layout: min(layout.zoom, 1) if len(layout.blocks) > 1 else layout.zoom)
        if best.zoom * _TYPE >= _SMALLEST_READABLE_TYPE:
            break
    return best


def _layout(paper: tuple[float, float], blocks: list[Table]) -> _Layout:
    sizes = [block.wrap(0, 0) for block in blocks]
    across = (paper[0] - 2 * MARGIN) / max(width for width, _ in sizes)
    down = (paper[1] - 2 * MARGIN - _HEAD_HEIGHT - _NOTES_HEIGHT) / sum(height + _BLOCK_GAP for _, height in sizes)
    return _Layout(paper, blocks, min(across, down, _LARGEST_ZOOM))


def _blocks(season: Season, count: int, names: Names) -> list[Table]:
    each = ceil(len(season.evenings) / count)
    return [_table(season, season.evenings[at : at + each], names) for at in range(0, len(season.evenings), each)]


def _write(canvas: Canvas, text: str, y: float, width: float, font: str, size: float) -> None:
    """Shrinks the type to fit."""
    text = without_emoji(text)
    canvas.setFont(font, size * width / max(width, stringWidth(text, font, size)))
    canvas.drawString(MARGIN, y, text)


def _notes(season: Season) -> str:
    what = "die Platzpunkte" if season.rules.place_points else "die Punkte"
    return f"Unter jedem Datum stehen {what} des ganzen Abends, die besten fett. {season_rules(season.rules)}"


def _cells(
    season: Season, evenings: Sequence[Matchday], results: list[dict[int, Fraction]], names: Names
) -> list[list[str]]:
    spans_years = season.evenings[0].day.year != season.evenings[-1].day.year
    dates = [each.day.strftime("%d.\n%m.\n%y" if spans_years else "%d.\n%m.") for each in evenings]
    rows = [["Platz", "Name", result_heading(season.rules), unit_words(season.rules).many, *dates]]
    for row in season.table:
        own = [result_words(each[row.player]) if row.player in each else "" for each in results]
        name = without_emoji(names[row.player])
        rows.append([str(row.place or "–"), name, result_words(row.result), str(row.played), *own])
    return rows


def _table(season: Season, evenings: Sequence[Matchday], names: Names) -> Table:
    """Its cells are plain strings, which reportlab never reads as markup."""
    results = [evening_results(evening, season.rules) for evening in evenings]
    cells = _cells(season, evenings, results, names)
    style: list[Any] = [
        ("FONT", (0, 0), (-1, -1), REGULAR, _TYPE),
        ("FONT", (0, 0), (-1, 0), BOLD, _TYPE),
        ("FONT", (_RESULT_COLUMN, 0), (_RESULT_COLUMN, -1), BOLD, _TYPE),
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
    line_of = {row.player: line for line, row in enumerate(season.table, 1)}
    bold = [(_NAME_COLUMN, line_of[player]) for player in season.leaders]
    for column, evening in enumerate(results, _FIRST_EVENING_COLUMN):
        best = max(evening.values())
        bold += [(column, line_of[player]) for player, result in evening.items() if result == best]
    style += [("FONT", cell, cell, BOLD, _TYPE) for cell in bold]
    return Table(cells, rowHeights=[None, *[_ROW_HEIGHT] * len(season.table)], style=style)
