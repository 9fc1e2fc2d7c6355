"""An A4 document of ruled tables. Text is drawn as it is, so no name is ever read as markup."""

from collections.abc import Collection, Sequence
from functools import cache
from importlib.util import find_spec
from io import BytesIO
from itertools import accumulate
from pathlib import Path
from threading import Lock

from reportlab.lib.pagesizes import A4
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

MARGIN = 32
WIDTH = A4[0] - 2 * MARGIN
_REGULAR, _BOLD = "DejaVuSans", "DejaVuSans-Bold"
_SMALLEST_TYPE = 5.5
# reportlab's fonts are shared, and embedding one is not safe across threads.
_FONTS = Lock()


@cache
def _register_fonts() -> None:
    """matplotlib ships DejaVu, which has the suits and most letters. It need not be imported for that."""
    package = find_spec("matplotlib")
    assert package and package.origin
    for name in (_REGULAR, _BOLD):
        registerFont(TTFont(name, Path(package.origin).parent / "mpl-data/fonts/ttf" / f"{name}.ttf"))


class Pages:
    def __init__(self, title: str) -> None:
        with _FONTS:
            _register_fonts()
        self._file = BytesIO()
        self._canvas = Canvas(self._file, A4)
        self._canvas.setTitle(title)
        self._y = A4[1] - MARGIN

    def has_room(self, height: float) -> bool:
        return self._y - height >= MARGIN - 8

    def turn(self) -> None:
        self._canvas.showPage()
        self._y = A4[1] - MARGIN

    def content(self) -> bytes:
        with _FONTS:
            self._canvas.save()
        return self._file.getvalue()

    def line(self, text: str, size: float = 8, bold: bool = False) -> None:
        self._y -= size * 1.5
        self._write(text, MARGIN, WIDTH, self._y + size * 0.4, size, bold, "left")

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
    ) -> None:
        """`shaded`, `upright` (text turned on its side) and `left` (not centred) name columns."""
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
                parts, side = text.split("\n"), "left" if column in left else "centre"
                top = self._y + height / 2 - size / 3 + (len(parts) - 1) * size / 2
                for below, part in enumerate(parts):
                    self._write(part, edges[column] + 1.5, widths[column] - 3, top - below * size, size, bold, side)

    def _write(self, text: str, x: float, width: float, y: float, size: float, bold: bool, side: str) -> None:
        """Shrinks the type to fit, and cuts the text only past the smallest readable size."""
        font = _BOLD if bold else _REGULAR
        per_point = stringWidth(text, font, 1)
        size = max(_SMALLEST_TYPE, min(size, width / per_point)) if per_point else size
        while per_point * size > width + 0.01 and len(text) > 2:
            text = text[:-2] + "…"
            per_point = stringWidth(text, font, 1)
        self._canvas.setFont(font, size)
        self._canvas.drawString(x if side == "left" else x + (width - per_point * size) / 2, y, text)
