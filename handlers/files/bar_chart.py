"""The bar chart of /statistik: won and lost games by kind."""

from collections.abc import Sequence
from typing import NamedTuple

from handlers.files.chart_canvas import BLUE, INCHES_ON_A_PHONE, ORANGE, TYPE_SIZE, as_png, new_figure

_HEIGHT = 5.4
# As shares of the axes' width.
_WIDTH_OF_A_DIGIT = 0.024
_WIDTH_OF_BAR_AND_LABEL = 0.97


class Bar(NamedTuple):
    kind: str
    won: int
    played: int

    @property
    def label(self) -> str:
        return f"{self.won} von {self.played}" if self.played else "–"


def games_chart(title: str, bars: Sequence[Bar]) -> bytes:
    kinds = [bar.kind for bar in bars]
    won = [bar.won for bar in bars]
    lost = [bar.played - bar.won for bar in bars]
    labels = [bar.label for bar in bars]

    # The labels are always about the same size, so fixed margins are enough. That saves measuring every text.
    figure, axes = new_figure(title, INCHES_ON_A_PHONE, _HEIGHT, layout=None)
    figure.subplots_adjust(left=0.15, right=0.99, top=0.9, bottom=0.1)
    axes.barh(kinds, won, color=BLUE, label="gewonnen")
    lost_bars = axes.barh(kinds, lost, left=won, color=ORANGE, hatch="//", edgecolor="white", label="verloren")
    axes.bar_label(lost_bars, labels, padding=8, fontsize=TYPE_SIZE - 1)
    axes.invert_yaxis()
    axes.set_xticks([])

    share_for_bars = _WIDTH_OF_BAR_AND_LABEL - max(map(len, labels)) * _WIDTH_OF_A_DIGIT
    most_played = max(bar.played for bar in bars)
    axes.set_xlim(0, most_played / share_for_bars)
    axes.tick_params(labelsize=TYPE_SIZE + 1)
    figure.legend(loc="lower center", ncols=2, frameon=False, fontsize=TYPE_SIZE - 1)
    return as_png(figure)
