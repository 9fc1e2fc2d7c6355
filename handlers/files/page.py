"""An A4 document of ruled tables. Text is drawn as it is, so no name is ever read as markup."""

from collections.abc import Collection, Mapping, Sequence
from enum import Enum
from functools import cache
from importlib.util import find_spec
from io import BytesIO
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from PIL.Image import Image
from reportlab import rl_config
from reportlab.lib.pagesizes import A4
from reportlab.lib.utils import ImageReader, simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from handlers.wording.text import without_emoji

# Lengths are in points, and heights count from the bottom of the page.
MARGIN = 32
WIDTH = A4[0] - 2 * MARGIN
REGULAR = "DejaVuSans"
BOLD = "DejaVuSans-Bold"
_SMALLEST_TYPE = 5.5
_TOP = A4[1] - MARGIN - 4
_BOTTOM = MARGIN - 8
_LETTERHEAD_AT = _TOP + 7
_PAGE_NUMBER_WIDTH = 100
_ROOM_FOR_NOTES = 44
_ROOM_FOR_A_HEADING = 80
_CELL_PADDING = 4
_CENTRED_CELL_PADDING = 1.5
_ROUNDING_ERROR = 0.01
# The heights of a line of text and of a table's row, in type sizes.
_LINE = 1.5
_USUAL_ROW = 1.9
_TIGHTEST_ROW = 1.35
# Encoding pictures and pages as ASCII85 is slow, and makes the file a quarter larger.
rl_config.useA85 = 0


@cache
def register_fonts() -> None:
    """Registers DejaVu, which has the suits and most letters. It comes from matplotlib's folder, without an import."""
    package = find_spec("matplotlib")
    assert package and package.origin
    folder = Path(package.origin).parent / "mpl-data/fonts/ttf"
    for name in (REGULAR, BOLD):
        registerFont(TTFont(name, folder / f"{name}.ttf"))


class Column(NamedTuple):
    heading: str
    share: float  # its width, relative to the other columns
    cells: list[str]


class _Align(Enum):
    """The value is the share of the spare room that stays to the left of the text."""

    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class _Style(NamedTuple):
    size: float
    bold: bool = False
    align: _Align = _Align.LEFT


_LETTERHEAD_STYLE = _Style(size=10)
_PAGE_NUMBER_STYLE = _Style(size=8, align=_Align.RIGHT)


def _alignment(column: int, left: Collection[int], right: Collection[int]) -> _Align:
    if column in left:
        return _Align.LEFT
    if column in right:
        return _Align.RIGHT
    return _Align.CENTRE


class Pages:
    """A document that is written from top to bottom.

    Every page carries the letterhead, which is the event's or the round's name, and its number if there are several.
    """

    def __init__(self, title: str, letterhead: str | None) -> None:
        register_fonts()
        self._file = BytesIO()
        self._canvas = Canvas(self._file, A4)
        self._canvas.setTitle(title)
        self._letterhead = letterhead or ""
        self._finished_pages = 0
        self._y = _TOP

    @property
    def room(self) -> float:
        """The height that is left on this page."""
        return self._y - _BOTTOM

    def has_room(self, height: float) -> bool:
        return height <= self.room

    def rule(self) -> None:
        """Draws a thick line across the page."""
        self._canvas.setLineWidth(1.3)
        self._canvas.line(MARGIN, self._y + 0.4, MARGIN + WIDTH, self._y + 0.4)

    def turn(self) -> None:
        """Finishes this page and begins the next."""
        self._finished_pages += 1
        self._write(self._letterhead, MARGIN, WIDTH - _PAGE_NUMBER_WIDTH, _LETTERHEAD_AT, _LETTERHEAD_STYLE)
        # The number of pages is known only in the end, so each page refers to a form that is filled in then.
        self._canvas.doForm(f"page{self._finished_pages}")
        self._canvas.showPage()
        self._y = _TOP

    def content(self) -> bytes:
        """Finishes the document and returns it as a PDF."""
        page_is_begun = self._y < _TOP
        if page_is_begun or not self._finished_pages:
            self.turn()
        for page in range(1, self._finished_pages + 1):
            self._canvas.beginForm(f"page{page}")
            if self._finished_pages > 1:
                page_number = f"Seite {page} von {self._finished_pages}"
                self._write(page_number, MARGIN, WIDTH, _LETTERHEAD_AT, _PAGE_NUMBER_STYLE)
            self._canvas.endForm()
        self._canvas.save()
        return self._file.getvalue()

    def line(self, text: str, size: float = 8, bold: bool = False) -> None:
        self._y -= size * _LINE
        baseline = self._y + size * 0.4
        self._write(text, MARGIN, WIDTH, baseline, _Style(size, bold))

    def gap(self, height: float) -> None:
        self._y -= height

    def make_room(self, height: float) -> None:
        """Turns the page if less than this height is left on it."""
        if not self.has_room(height):
            self.turn()

    def heading(self, text: str) -> None:
        """Writes a heading, on a new page if it would be the last thing on this one."""
        self.make_room(_ROOM_FOR_A_HEADING)
        self.gap(12)
        self.line(text, size=13, bold=True)
        self.gap(2)

    def paragraph(self, text: str, size: float = 9) -> None:
        for line in simpleSplit(text, REGULAR, size, WIDTH):
            self.make_room(size * _LINE)
            self.line(line, size)

    def picture(self, picture: Image) -> None:
        """Draws the picture as wide as the page."""
        image = ImageReader(picture)
        across, down = image.getSize()
        height = WIDTH * down / across
        self.make_room(height)
        self.gap(height)
        self._canvas.drawImage(image, MARGIN, self._y, WIDTH, height)

    def table(
        self,
        columns: Mapping[str, float],
        rows: Sequence[Sequence[str]],
        size: float = 9,
        left: Collection[int] = (),
        bold: Collection[int] = (),
    ) -> None:
        """Draws a table whose headings repeat on every page.

        `columns` are the headings with their shares of the width. `left` are the indexes of the columns of text, while
        the others are aligned right. `bold` are indexes of rows.
        """
        headings = list(columns)
        widths = [WIDTH * share / sum(columns.values()) for share in columns.values()]
        height = self._row_height(len(rows) + 1, size)
        all_columns = range(len(columns))
        right = [column for column in all_columns if column not in left]
        for index, cells in enumerate(rows):
            if index == 0 or not self.has_room(height):
                self.make_room(2 * height)
                self.row(headings, widths, height, size - 1, bold=True, shaded=all_columns, left=left, right=right)
            self.row(cells, widths, height, size, bold=index in bold, left=left, right=right)

    def table_by_columns(
        self, columns: Sequence[Column], size: float, left: Collection[int], bold: Collection[int]
    ) -> None:
        shares = {column.heading: column.share for column in columns}
        cells_by_column = [column.cells for column in columns]
        rows = list(zip(*cells_by_column, strict=True))
        self.table(shares, rows, size, left, bold)

    def _row_height(self, rows: int, size: float) -> float:
        """Rows move closer together if that keeps a table and its notes on one page."""
        fitting = (self.room - _ROOM_FOR_NOTES) / rows
        if _TIGHTEST_ROW <= fitting / size < _USUAL_ROW:
            return fitting
        return size * _USUAL_ROW

    def row(
        self,
        cells: Sequence[str],
        widths: Sequence[float],
        height: float,
        size: float = 8,
        bold: bool = False,
        shaded: Collection[int] = (),
        upright: Collection[int] = (),
        left: Collection[int] = (),
        right: Collection[int] = (),
    ) -> None:
        """Draws a ruled row, whose cells are centred by default.

        `shaded`, `upright` (text turned on its side), `left` and `right` are indexes of columns.
        """
        self._y -= height
        edges = list(accumulate(widths, initial=float(MARGIN)))
        if shaded:
            self._canvas.setFillGray(0.9)
            for column in shaded:
                self._canvas.rect(edges[column], self._y, widths[column], height, stroke=0, fill=1)
            self._canvas.setFillGray(0)
        self._canvas.setLineWidth(0.4)
        self._canvas.grid(edges, [self._y, self._y + height])

        for column, text in enumerate(cells):
            if not text:
                continue
            if column in upright:
                self._write_upright_cell(text, edges[column], widths[column], height, _Style(size, bold))
            else:
                style = _Style(size, bold, _alignment(column, left, right))
                self._write_cell(text, edges[column], widths[column], height, style)

    def _write_cell(self, text: str, x: float, width: float, height: float, style: _Style) -> None:
        """Centres the text's lines vertically in the current row."""
        lines = text.split("\n")
        padding = _CENTRED_CELL_PADDING if style.align is _Align.CENTRE else _CELL_PADDING
        middle_baseline = self._y + height / 2 - style.size / 3
        first_baseline = middle_baseline + (len(lines) - 1) * style.size / 2
        for index, line in enumerate(lines):
            self._write(line, x + padding, width - 2 * padding, first_baseline - index * style.size, style)

    def _write_upright_cell(self, text: str, x: float, width: float, height: float, style: _Style) -> None:
        self._canvas.saveState()
        self._canvas.translate(x + width / 2 + style.size / 3, self._y)
        self._canvas.rotate(90)
        self._write(text, x=3, width=height - _CELL_PADDING, y=0, style=style)
        self._canvas.restoreState()

    def _write(self, text: str, x: float, width: float, y: float, style: _Style) -> None:
        """Shrinks the type to fit the width, and cuts the text only past the smallest readable size."""
        font = BOLD if style.bold else REGULAR
        text = without_emoji(text)
        size = style.size
        width_at_size_one = stringWidth(text, font, 1)
        if width_at_size_one:
            size = max(_SMALLEST_TYPE, min(size, width / width_at_size_one))
        while width_at_size_one * size > width + _ROUNDING_ERROR and len(text) > 2:
            text = text[:-2] + "…"
            width_at_size_one = stringWidth(text, font, 1)
        spare_room = width - width_at_size_one * size
        self._canvas.setFont(font, size)
        self._canvas.drawString(x + spare_room * style.align.value, y, text)
