"""Pictures for a phone: large type, names at the lines, and the Okabe-Ito colours for colour-blind readers."""

import warnings
from collections.abc import Sequence
from datetime import date
from io import BytesIO
from itertools import groupby
from math import ceil, nan
from typing import Literal

from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from PIL import Image

from handlers.wording.list_words import Names
from handlers.wording.short_names import short_names
from handlers.wording.text import number, shortened, without_emoji
from skat.season import Matchday, Season, season_table
from skat.sheet.entries import PlayerId
from skat.sheet.scoresheet import Line, Scoresheet
from skat.sheet.standings import Standing, combined, running_totals, standings

_BLUE, _ORANGE = "#0072B2", "#E69F00"
_COLOURS = (_BLUE, "#D55E00", "#009E73", "#000000", "#CC79A7", _ORANGE, "#56B4E9", "#777777")
_MARKERS = "os^DvPX*"
_TYPE_SIZE = 17
_LONGEST_LABEL = 16
_PRINTED_WIDTH = 13
_PRINTED_HEIGHT = 7.4
_MOST_MOMENTS = 24
_WIDTH_OF_A_DIGIT = 0.024  # as a share of the room for bars
MOST_LINES = len(_COLOURS)
warnings.filterwarnings("ignore", "Glyph .* missing")

_Layout = Literal["constrained"] | None
History = Sequence[tuple[date, Scoresheet]]
# Each player's totals, by their place on the x axis.
Series = dict[PlayerId, dict[int, int]]


def _figure(title: str, height: float, width: float = 7.2, layout: _Layout = "constrained") -> tuple[Figure, Axes]:
    figure = Figure(figsize=(width, height), dpi=150, layout=layout)
    if title:
        figure.suptitle(
            shortened(without_emoji(title), 36), fontsize=_TYPE_SIZE + 3, fontweight="bold", parse_math=False
        )
    axes = figure.subplots()
    axes.tick_params(labelsize=_TYPE_SIZE - 2, length=0)
    axes.spines[:].set_visible(False)
    return figure, axes


def _image(figure: Figure) -> Image.Image:
    """Goes over the figure once, where `savefig` would do so twice."""
    pixels, size = FigureCanvasAgg(figure).print_to_buffer()  # type: ignore[no-untyped-call]
    return Image.frombytes("RGB", size, pixels, "raw", "RGBX")


def _png(figure: Figure) -> bytes:
    file = BytesIO()
    _image(figure).save(file, "png", compress_level=1)
    return file.getvalue()


def _by_game(sheet: Scoresheet) -> Series:
    series, played = {player: {0: 0} for player in sheet.players}, 0
    for event, totals in running_totals(sheet):
        # A penalty is no game: it moves the last point instead of adding one.
        played += isinstance(event, Line)
        for player, total in totals.items():
            series[player][played] = total
    return series


def _running(results: Sequence[Sequence[Standing]]) -> Series:
    """A player has a point only where he played, and one at zero just before his first."""
    series: Series = {}
    for place, rows in enumerate(results, 1):
        for row in rows:
            points = series.setdefault(row.player, {place - 1: 0})
            points[place] = next(reversed(points.values())) + row.total
    return series


def _spread(heights: list[float], gap: float) -> list[float]:
    """Moves labels apart, given from the top down, and keeps them centred on their lines."""
    placed: list[float] = []
    for height in heights:
        placed.append(min(height, placed[-1] - gap) if placed else height)
    lift = (heights[-1] - placed[-1]) / 2
    return [height + lift for height in placed]


def progress_chart(title: str, history: History, names: Names) -> bytes:
    """One list game by game, one day list by list, and more evening by evening."""
    days = groupby(history, lambda pair: pair[0])
    evenings = [Matchday(when, combined(row for _, sheet in own for row in standings(sheet))) for when, own in days]
    if len(evenings) > 1:
        return evenings_chart(title, evenings, names)
    by_game = len(history) == 1 and bool(history[0][1].lines)
    series = _by_game(history[0][1]) if by_game else _running([standings(sheet) for _, sheet in history])
    figure, axes = _figure(title, 7.2)
    _draw_lines(axes, series, names, room_for=9)
    axes.xaxis.set_major_locator(MaxNLocator(6, integer=True))
    axes.set_xlabel("Spiel" if by_game else "Liste", fontsize=_TYPE_SIZE - 2)
    return _png(figure)


def evenings_chart(title: str, evenings: Sequence[Matchday], names: Names) -> bytes:
    figure, axes = _figure(title, 7.2)
    _draw_lines(axes, _running([each.rows for each in evenings]), names, room_for=9)
    _mark_dates(axes, evenings, most=8)
    return _png(figure)


def printed_chart(evenings: Sequence[Matchday], players: Sequence[PlayerId], names: Names) -> Image.Image:
    """As wide as a page, with a line for each of these players."""
    figure, axes = _figure("", _PRINTED_HEIGHT, _PRINTED_WIDTH)
    series = _running([each.rows for each in evenings])
    _draw_lines(axes, {player: series[player] for player in players}, names, room_for=11)
    _mark_dates(axes, evenings, most=16)
    return _image(figure)


def places_chart(season: Season, players: Sequence[PlayerId], names: Names) -> Image.Image:
    """The way of these players through the table, as wide as a page."""
    figure, axes = _figure("", _PRINTED_HEIGHT, _PRINTED_WIDTH)
    count = len(season.evenings)
    # The heights are negative places, so that the first is on top.
    series: Series = {player: {} for player in players}
    for played in reversed(range(count, 0, -ceil(count / _MOST_MOMENTS))):
        for player, place in _places_after(played, season).items():
            if player in series:
                series[player][played] = -place
    _draw_lines(axes, series, names, room_for=11, as_places=True)
    lowest = -min(min(points.values()) for points in series.values())
    step = ceil(lowest / 10)
    axes.set_yticks(range(-1, -lowest - 1, -step), [f"{place}." for place in range(1, lowest + 1, step)])
    _mark_dates(axes, season.evenings, most=16)
    axes.set_xlim(left=1)
    return _image(figure)


def _places_after(evenings: int, season: Season) -> dict[PlayerId, int]:
    """Among those who have a place in the end, since early on nobody has played often enough for one."""
    ranked = {row.player for row in season.table if row.place}
    table = season_table(season.evenings[:evenings], season.rules)
    results = {row.player: row.result for row in table if row.player in ranked}
    best_first = sorted(results.values(), reverse=True)
    return {player: best_first.index(result) + 1 for player, result in results.items()}


def _mark_dates(axes: Axes, evenings: Sequence[Matchday], most: int) -> None:
    ticks = range(len(evenings), 0, -ceil(len(evenings) / most))
    spelling = "%d.%m." if (evenings[-1].day - evenings[0].day).days < 366 else "%m/%y"
    axes.set_xticks(ticks, [evenings[tick - 1].day.strftime(spelling) for tick in ticks])
    axes.tick_params(axis="x", labelsize=_TYPE_SIZE - 4, labelrotation=45)


def line_styles(players: Sequence[PlayerId]) -> dict[PlayerId, int]:
    """A different colour and marker for each. A player keeps his own from chart to chart, unless it is taken."""
    styles: dict[PlayerId, int] = {}
    for player in sorted(players):
        in_turn = ((player - 1 + step) % MOST_LINES for step in range(MOST_LINES))
        styles[player] = next(style for style in in_turn if style not in styles.values())
    return styles


def _draw_lines(axes: Axes, series: Series, names: Names, room_for: int, as_places: bool = False) -> None:
    """Of many players, the best. Dots bridge a player's absence."""
    ends = {player: next(reversed(points.items())) for player, points in series.items()}
    shown, last = sorted(series, key=lambda player: -ends[player][1])[:MOST_LINES], max(ends.values())[0]
    if len(series) > len(shown):
        axes.set_title(f"Die besten {len(shown)}", fontsize=_TYPE_SIZE - 2)
    if not as_places:
        axes.axhline(0, color="#999999", linewidth=1)
    axes.grid(axis="y", color="#e4e4e4")
    styles = line_styles(shown)
    colours = {player: _COLOURS[styles[player]] for player in shown}
    for player, colour in colours.items():
        points, marker = series[player], _MARKERS[styles[player]]
        axes.plot([*points], [*points.values()], ":", color=colour, linewidth=1.5)
        present = [points.get(place, nan) for place in range(last + 1)]
        marked = [*points][1 :: ceil(last / 24) or 1]
        axes.plot(present, color=colour, linewidth=3, marker=marker, markersize=7, markevery=marked, clip_on=False)
    low, high = axes.get_ylim()
    heights = _spread([ends[player][1] for player in shown], (high - low) / room_for)
    axes.set_ylim(min(low, heights[-1] - (high - low) / 18), max(high, heights[0] + (high - low) / 18))
    axes.set_xlim(0, max(last, 1))
    labels = short_names([without_emoji(names[player]) for player in shown], room=_LONGEST_LABEL)
    for player, label, height in zip(shown, labels, heights, strict=True):
        value = f"Platz {-ends[player][1]}" if as_places else number(ends[player][1])
        axes.annotate(
            f"{label}\n{value}",
            (last, ends[player][1]),
            (1.05, height),
            textcoords=("axes fraction", "data"),
            arrowprops={"arrowstyle": "-", "color": colours[player], "relpos": (0, 0.5)}
            if ends[player][0] == last
            else None,
            color=colours[player],
            fontsize=_TYPE_SIZE - 2,
            fontweight="bold",
            va="center",
            parse_math=False,
        )


def games_chart(title: str, bars: Sequence[tuple[str, int, int]]) -> bytes:
    """Won and lost games by kind."""
    kinds, won, lost = ([bar[column] for bar in bars] for column in range(3))
    # Its labels are always alike, so fixed margins do, and spare measuring every text.
    figure, axes = _figure(title, 5.4, layout=None)
    figure.subplots_adjust(left=0.15, right=0.99, top=0.9, bottom=0.1)
    axes.barh(kinds, won, color=_BLUE, label="gewonnen")
    ends = axes.barh(kinds, lost, left=won, color=_ORANGE, hatch="//", edgecolor="white", label="verloren")
    labels = [f"{wins} von {wins + losses}" if wins + losses else "–" for _, wins, losses in bars]
    share_for_labels = max(map(len, labels)) * _WIDTH_OF_A_DIGIT
    axes.bar_label(ends, labels, padding=8, fontsize=_TYPE_SIZE - 1)
    axes.invert_yaxis()
    axes.set_xticks([])
    axes.set_xlim(0, max(wins + losses for _, wins, losses in bars) / (0.97 - share_for_labels))
    axes.tick_params(labelsize=_TYPE_SIZE + 1)
    figure.legend(loc="lower center", ncols=2, frameon=False, fontsize=_TYPE_SIZE - 1)
    return _png(figure)
