"""Pictures for a phone: large type, names at the lines, and the Okabe-Ito colours for colour-blind readers."""

import warnings
from collections.abc import Mapping, Sequence
from datetime import date
from io import BytesIO
from itertools import cycle
from threading import Lock

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from handlers.wording.text import day, number, shortened
from skat.sheet.entries import Entry, PlayerId
from skat.sheet.scoresheet import Line, fold
from skat.sheet.standings import running_totals, standings

_BLUE, _ORANGE = "#0072B2", "#E69F00"
_COLOURS = (_BLUE, "#D55E00", "#009E73", "#000000", "#CC79A7", _ORANGE, "#56B4E9", "#777777")
_DASHES = ("-", "--", "-", ":", "-.", "-", "--", ":")
_TYPE_SIZE = 17
_MOST_LINES = len(_COLOURS)
# matplotlib shares its fonts between figures, and is not safe across threads.
_DRAWING = Lock()
warnings.filterwarnings("ignore", "Glyph .* missing")

History = Sequence[tuple[date, Sequence[Entry]]]
Series = dict[PlayerId, list[int]]


def _figure(title: str, height: float) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(7.2, height), dpi=150, layout="constrained")
    figure.suptitle(shortened(title, 36), fontsize=_TYPE_SIZE + 3, fontweight="bold", parse_math=False)
    axes = figure.subplots()
    axes.tick_params(labelsize=_TYPE_SIZE - 2, length=0)
    axes.spines[:].set_visible(False)
    return figure, axes


def _png(figure: Figure) -> bytes:
    file = BytesIO()
    figure.savefig(file, format="png")
    return file.getvalue()


def _by_game(entries: Sequence[Entry]) -> Series:
    sheet = fold(entries)
    series = {player: [0] for player in sheet.players}
    for event, totals in running_totals(sheet):
        for player, points in series.items():
            # A penalty is no game: it moves the last point instead of adding one.
            points[len(points) - (not isinstance(event, Line)) :] = [totals[player]]
    return series


def _by_list(history: History) -> Series:
    results = [{row.player: row.total for row in standings(fold(entries))} for _, entries in history]
    series = {player: [0] for result in results for player in result}
    for result in results:
        for player, points in series.items():
            points.append(points[-1] + result.get(player, 0))
    return series


def _spread(heights: list[float], gap: float) -> list[float]:
    """Moves labels apart, given from the top down, and keeps them centred on their lines."""
    placed: list[float] = []
    for height in heights:
        placed.append(min(height, placed[-1] - gap) if placed else height)
    lift = (heights[-1] - placed[-1]) / 2
    return [height + lift for height in placed]


def progress_chart(title: str, history: History, names: Mapping[PlayerId, str]) -> bytes:
    """One list game by game, several list by list. Of many players, the best."""
    by_game = len(history) == 1 and bool(fold(history[0][1]).lines)
    series = _by_game(history[0][1]) if by_game else _by_list(history)
    shown = sorted(series, key=lambda player: -series[player][-1])[:_MOST_LINES]
    with _DRAWING:
        figure, axes = _figure(f"{title} · Top {_MOST_LINES}" if len(series) > _MOST_LINES else title, 7.2)
        axes.axhline(0, color="#999999", linewidth=1)
        axes.grid(axis="y", color="#e4e4e4")
        styles = dict(zip(shown, zip(cycle(_COLOURS), cycle(_DASHES)), strict=False))
        for player, (colour, dashes) in styles.items():
            axes.plot(series[player], color=colour, linestyle=dashes, linewidth=3)
        low, high = axes.get_ylim()
        last = len(series[shown[0]]) - 1
        heights = _spread([series[player][-1] for player in shown], (high - low) / 9)
        axes.set_ylim(min(low, heights[-1] - (high - low) / 18), max(high, heights[0] + (high - low) / 18))
        axes.set_xlim(0, max(last, 1))
        for player, height in zip(shown, heights, strict=True):
            colour = styles[player][0]
            axes.annotate(
                f"{shortened(names[player], 16)}\n{number(series[player][-1])}",
                (last, series[player][-1]),
                (1.05, height),
                textcoords=("axes fraction", "data"),
                arrowprops={"arrowstyle": "-", "color": colour, "relpos": (0, 0.5)},
                color=colour,
                fontsize=_TYPE_SIZE - 2,
                fontweight="bold",
                va="center",
                parse_math=False,
            )
        _label_x_axis(axes, [] if by_game else [when for when, _ in history])
        return _png(figure)


def _label_x_axis(axes: Axes, days: list[date]) -> None:
    by_date = len(set(days)) > 1
    axes.xaxis.set_major_locator(MaxNLocator(3 if by_date else 6, integer=True))
    if by_date:
        dated = FuncFormatter(lambda x, _: day(days[int(x) - 1]) if 1 <= x <= len(days) else "")
        axes.xaxis.set_major_formatter(dated)
        axes.tick_params(axis="x", labelsize=_TYPE_SIZE - 4, labelrotation=30)
    else:
        axes.set_xlabel("Liste" if days else "Spiel", fontsize=_TYPE_SIZE - 2)


def games_chart(title: str, bars: Sequence[tuple[str, int, int]]) -> bytes:
    """Won and lost games by kind."""
    kinds, won, lost = ([bar[column] for bar in bars] for column in range(3))
    with _DRAWING:
        figure, axes = _figure(title, 5.4)
        axes.barh(kinds, won, color=_BLUE, label="gewonnen")
        ends = axes.barh(kinds, lost, left=won, color=_ORANGE, hatch="//", edgecolor="white", label="verloren")
        labels = [f"{wins} von {wins + losses}" if wins + losses else "–" for _, wins, losses in bars]
        axes.bar_label(ends, labels, padding=8, fontsize=_TYPE_SIZE - 1)
        axes.invert_yaxis()
        axes.set_xticks([])
        axes.set_xlim(0, max(wins + losses for _, wins, losses in bars) * 1.05)
        axes.tick_params(labelsize=_TYPE_SIZE + 1)
        figure.legend(loc="outside lower center", ncols=2, frameon=False, fontsize=_TYPE_SIZE - 1)
        return _png(figure)
