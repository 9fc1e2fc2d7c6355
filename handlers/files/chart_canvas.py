"""What all charts share: a bare figure with type large enough for a phone, and its pixels."""

import warnings
from io import BytesIO
from typing import Literal

from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from handlers.wording.text import shortened, without_emoji

TYPE_SIZE = 17
INCHES_ON_A_PHONE = 7.2
# All colours are from the Okabe-Ito palette, which colour-blind readers can tell apart.
BLUE = "#0072B2"
ORANGE = "#E69F00"
_LONGEST_TITLE = 36
warnings.filterwarnings("ignore", "Glyph .* missing")

_Layout = Literal["constrained"] | None


def new_figure(title: str, width: float, height: float, layout: _Layout = "constrained") -> tuple[Figure, Axes]:
    figure = Figure(figsize=(width, height), dpi=150, layout=layout)
    if title:
        shown_title = shortened(without_emoji(title), _LONGEST_TITLE)
        figure.suptitle(shown_title, fontsize=TYPE_SIZE + 3, fontweight="bold", parse_math=False)
    axes = figure.subplots()
    axes.tick_params(labelsize=TYPE_SIZE - 2, length=0)
    axes.spines[:].set_visible(False)
    return figure, axes


def as_image(figure: Figure) -> Image.Image:
    """Returns the figure's pixels. This draws it once, whereas `savefig` would draw it twice."""
    pixels, size = FigureCanvasAgg(figure).print_to_buffer()  # type: ignore[no-untyped-call]
    return Image.frombytes("RGB", size, pixels, "raw", "RGBX")


def as_png(figure: Figure) -> bytes:
    file = BytesIO()
    as_image(figure).save(file, "png", compress_level=1)
    return file.getvalue()
