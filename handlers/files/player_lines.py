"""Draws a line for each player into a chart, with his name at its end instead of a legend."""

from collections.abc import Sequence
from math import ceil, nan
from typing import NamedTuple

from matplotlib.axes import Axes

from handlers.files.chart_canvas import BLUE, ORANGE, TYPE_SIZE
from handlers.wording.list_words import Names
from handlers.wording.short_names import short_names
from handlers.wording.text import number, without_emoji
from skat.sheet.entries import PlayerId

_COLOURS = (BLUE, "#D55E00", "#009E73", "#000000", "#CC79A7", ORANGE, "#56B4E9", "#777777")
_MARKERS = "os^DvPX*"
MOST_LINES = len(_COLOURS)
_MOST_MARKERS_ON_A_LINE = 24
_LONGEST_LABEL = 16

# The height of a line at each step on the x axis at which it has a point, from left to right.
Curve = dict[int, int]
Curves = dict[PlayerId, Curve]


class Point(NamedTuple):
    step: int
    height: int


def end_of(curve: Curve) -> Point:
    step = next(reversed(curve))
    return Point(step, curve[step])


def line_styles(players: Sequence[PlayerId]) -> dict[PlayerId, int]:
    """Gives each player the index of a colour and marker. He keeps it from chart to chart, unless it is taken."""
    styles: dict[PlayerId, int] = {}
    for player in sorted(players):
        in_turn = ((player - 1 + offset) % MOST_LINES for offset in range(MOST_LINES))
        styles[player] = next(style for style in in_turn if style not in styles.values())
    return styles


def draw_lines(axes: Axes, curves: Curves, names: Names, room_for_labels: int, as_places: bool = False) -> None:
    """Of many players, it draws only the best. With `as_places`, the heights are negative places, not points."""
    ends = {player: end_of(curve) for player, curve in curves.items()}
    last_step = max(end.step for end in ends.values())
    best_first = sorted(curves, key=lambda player: -ends[player].height)
    shown = best_first[:MOST_LINES]
    styles = line_styles(shown)

    if len(curves) > len(shown):
        axes.set_title(f"Die besten {len(shown)}", fontsize=TYPE_SIZE - 2)
    if not as_places:
        axes.axhline(0, color="#999999", linewidth=1)
    axes.grid(axis="y", color="#e4e4e4")
    for player in shown:
        _draw_curve(axes, curves[player], styles[player], last_step)

    label_heights = _make_room_for_labels(axes, [ends[player].height for player in shown], room_for_labels)
    axes.set_xlim(0, max(last_step, 1))
    labels = short_names([without_emoji(names[player]) for player in shown], room=_LONGEST_LABEL)
    for player, label, label_height in zip(shown, labels, label_heights, strict=True):
        end = ends[player]
        colour = _COLOURS[styles[player]]
        result = f"Platz {-end.height}" if as_places else number(end.height)
        connector = {"arrowstyle": "-", "color": colour, "relpos": (0, 0.5)}
        axes.annotate(
            f"{label}\n{result}",
            xy=(last_step, end.height),
            xytext=(1.05, label_height),
            textcoords=("axes fraction", "data"),
            arrowprops=connector if end.step == last_step else None,
            color=colour,
            fontsize=TYPE_SIZE - 2,
            fontweight="bold",
            va="center",
            parse_math=False,
        )


def _draw_curve(axes: Axes, curve: Curve, style: int, last_step: int) -> None:
    """The solid line has gaps where the player was absent, and a dotted one below it bridges them."""
    colour = _COLOURS[style]
    steps = list(curve)
    axes.plot(steps, list(curve.values()), ":", color=colour, linewidth=1.5)

    with_gaps = [curve.get(step, nan) for step in range(last_step + 1)]
    marker_spacing = max(ceil(last_step / _MOST_MARKERS_ON_A_LINE), 1)
    axes.plot(
        with_gaps,
        color=colour,
        linewidth=3,
        marker=_MARKERS[style],
        markersize=7,
        markevery=steps[1::marker_spacing],
        clip_on=False,
    )


def _make_room_for_labels(axes: Axes, end_heights: list[int], room_for_labels: int) -> list[float]:
    """Returns heights at which the labels do not overlap, and stretches the y axis to hold them."""
    low, high = axes.get_ylim()
    heights = _spread(end_heights, gap=(high - low) / room_for_labels)
    margin = (high - low) / 18
    axes.set_ylim(min(low, heights[-1] - margin), max(high, heights[0] + margin))
    return heights


def _spread(heights: list[int], gap: float) -> list[float]:
    """Moves labels apart, given from the top down, and keeps them centred on their lines."""
    placed: list[float] = [heights[0]]
    for height in heights[1:]:
        placed.append(min(height, placed[-1] - gap))
    lift = (heights[-1] - placed[-1]) / 2
    return [height + lift for height in placed]
