"""An A4 document of ruled tables. Text is drawn as it is, so no name is ever read as markup."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from importlib.util import find_spec
from io import BytesIO
from itertools import accumulate
from pathlib import Path

from PIL.Image import Image
from reportlab import rl_config
from reportlab.lib.pagesizes import A4
from reportlab.lib.utils import ImageReader, simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from handlers.wording.text import without_emoji

MARGIN = 32
WIDTH = A4[0] - 2 * MARGIN
REGULAR, BOLD = "DejaVuSans", "DejaVuSans-Bold"
_SMALLEST_TYPE = 5.5
_TOP = A4[1] - MARGIN - 4
_LETTERHEAD_AT = _TOP + 7
_PAGE_NUMBER_WIDTH = 100
# The height of a row, in type sizes.
_USUAL_ROW = 1.9
_TIGHTEST_ROW = 1.35
_ROOM_FOR_NOTES = 44
# Spelling pictures and pages out in ASCII is slow, and makes the file a quarter larger.
rl_config.useA85 = 0


@cache
def register_fonts() -> None:
    """matplotlib ships DejaVu, which has the suits and most letters. It need not be imported for that."""
    package = find_spec("matplotlib")
    assert package and package.origin
    for name in (REGULAR, BOLD):
        registerFont(TTFont(name, Path(package.origin).parent / "mpl-data/fonts/ttf" / f"{name}.ttf"))


class Pages:
    """Every page carries the letterhead, which is the event's or the round's name, and its number if it has company."""

    def __init__(self, title: str, letterhead: str | None) -> None:
        register_fonts()
        self._file = BytesIO()
        self._canvas = Canvas(self._file, A4)
        self._canvas.setTitle(title)
        self._letterhead = without_emoji(letterhead or "") or title
        self._finished = 0
        self._y = _TOP

    @property
    def room(self) -> float:
        return self._y - (MARGIN - 8)

    def has_room(self, height: float) -> bool:
        return height <= self.room

    def rule(self) -> None:
        self._canvas.setLineWidth(1.3)
        self._canvas.line(MARGIN, self._y + 0.4, MARGIN + WIDTH, self._y + 0.4)

    def turn(self) -> None:
        self._finished += 1
        self._write(self._letterhead, MARGIN, WIDTH - _PAGE_NUMBER_WIDTH, _LETTERHEAD_AT, 10, False, "left")
        # The number of pages is known only in the end, so each page refers to a form that is filled in then.
        self._canvas.doForm(f"page{self._finished}")
        self._canvas.showPage()
        self._y = _TOP

    def content(self) -> bytes:
        if self._y < _TOP or not self._finished:
            self.turn()
        for page in range(1, self._finished + 1):
            self._canvas.beginForm(f"page{page}")
            if self._finished > 1:
                self._write(f"Seite {page} von {self._finished}", MARGIN, WIDTH, _LETTERHEAD_AT, 8, False, "right")
            self._canvas.endForm()
        self._canvas.save()
        return self._file.getvalue()

    def line(self, text: str, size: float = 8, bold: bool = False) -> None:
        self._y -= size * 1.5
        self._write(text, MARGIN, WIDTH, self._y + size * 0.4, size, bold, "left")

    def gap(self, height: float) -> None:
        self._y -= height

    def make_room(self, height: float) -> None:
        if not self.has_room(height):
            self.turn()

    def heading(self, text: str) -> None:
        """Never the last thing on its page."""
        self.make_room(80)
        self.gap(12)
        self.line(text, 13, bold=True)
        self.gap(2)

    def paragraph(self, text: str, size: float = 9) -> None:
        for line in simpleSplit(text, REGULAR, size, WIDTH):
            self.make_room(size * 1.5)
            self.line(line, size)

    def picture(self, picture: Image) -> None:
        """As wide as the page."""
        image = ImageReader(picture)
        across, down = image.getSize()
        self.make_room(height := WIDTH * down / across)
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
        """`columns` are the headings with their shares of the width, and `bold` names rows. The head repeats."""
        widths = [WIDTH * share / sum(columns.values()) for share in columns.values()]
        height = self._row_height(len(rows) + 1, size)
        figures = [column for column in range(len(columns)) if column not in left]
        for number, cells in enumerate(rows):
            if not number or not self.has_room(height):
                self.make_room(2 * height)
                self.row([*columns], widths, height, size - 1, True, range(len(columns)), left=left, right=figures)
            self.row(cells, widths, height, size, number in bold, left=left, right=figures)

    def _row_height(self, rows: int, size: float) -> float:
        """Rows move closer together if that keeps a table and its notes on one page."""
        fitting = (self.room - _ROOM_FOR_NOTES) / rows
        return fitting if _TIGHTEST_ROW <= fitting / size < _USUAL_ROW else size * _USUAL_ROW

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
        """`shaded`, `upright` (text turned on its side), `left` and `right` (not centred) name columns."""
        canvas = self._canvas
        self._y -= height
        edges = list(accumulate(widths, initial=float(MARGIN)))
        if shaded:
            canvas.setFillGray(0.9)
            for column in shaded:
                canvas.rect(edges[column], self._y, widths[column], height, stroke=0, fill=1)
            canvas.setFillGray(0)
        canvas.setLineWidth(0.4)
        canvas.grid(edges, [self._y, self._y + height])
        for column, text in enumerate(cells):
            if text and column in upright:
                canvas.saveState()
                canvas.translate(edges[column] + widths[column] / 2 + size / 3, self._y)
                canvas.rotate(90)
                self._write(text, 3, height - 4, 0, size, bold, "left")
                canvas.restoreState()
            elif text:
                parts, side = text.split("\n"), "left" if column in left else "right" if column in right else "centre"
                inset = 1.5 if side == "centre" else 4
                top = self._y + height / 2 - size / 3 + (len(parts) - 1) * size / 2
                for below, part in enumerate(parts):
                    self._write(
                        part, edges[column] + inset, widths[column] - 2 * inset, top - below * size, size, bold, side
                    )

    def _write(self, text: str, x: float, width: float, y: float, size: float, bold: bool, side: str) -> None:
        """Shrinks the type to fit, and cuts the text only past the smallest readable size."""
        font, text = BOLD if bold else REGULAR, without_emoji(text)
        per_point = stringWidth(text, font, 1)
        size = max(_SMALLEST_TYPE, min(size, width / per_point)) if per_point else size
        while per_point * size > width + 0.01 and len(text) > 2:
            text = text[:-2] + "…"
            per_point = stringWidth(text, font, 1)
        self._canvas.setFont(font, size)
        self._canvas.drawString(x + (width - per_point * size) * {"left": 0, "centre": 0.5, "right": 1}[side], y, text)
