"""Line charts of how the points or places went, for a phone or for a printed page."""

from collections.abc import Iterable, Sequence
from datetime import date
from itertools import groupby
from math import ceil
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator
from PIL import Image

from handlers.files.chart_canvas import INCHES_ON_A_PHONE, TYPE_SIZE, as_image, as_png, new_figure
from handlers.files.player_lines import Curves, draw_lines, end_of
from handlers.wording.list_words import Names
from skat.season import Matchday, Season, season_table
from skat.sheet.entries import PlayerId
from skat.sheet.scoresheet import Line, Scoresheet
from skat.sheet.standings import Standing, combined, running_totals, standings


class _Medium(NamedTuple):
    """A chart's size in inches, and how many names and dates fit along its edges."""

    width: float
    height: float
    most_labels: int
    most_dates: int


_PHONE = _Medium(width=INCHES_ON_A_PHONE, height=INCHES_ON_A_PHONE, most_labels=9, most_dates=8)
_PAGE = _Medium(width=13, height=7.4, most_labels=11, most_dates=16)
_MOST_TABLES_COMPUTED = 24
_MOST_PLACES_MARKED = 10
_DAYS_OF_A_LONG_YEAR = 366


class DatedList(NamedTuple):
    day: date
    sheet: Scoresheet
    series: int | None  # None at an evening's only table


def progress_chart(title: str, history: Sequence[DatedList], names: Names) -> bytes:
    """Shows one list game by game, one day series by series, and more than that evening by evening."""
    evenings = _by_day(history)
    if len(evenings) > 1:
        return evenings_chart(title, evenings, names)

    if len(history) == 1 and history[0].sheet.lines:
        curves = _totals_by_game(history[0].sheet)
        unit = "Spiel"
    else:
        results = _by_series(history)
        curves = _running_totals(results)
        unit = "Serie" if len(results) < len(history) else "Liste"
    figure, axes = new_figure(title, _PHONE.width, _PHONE.height)
    draw_lines(axes, curves, names, _PHONE.most_labels)
    axes.xaxis.set_major_locator(MaxNLocator(nbins=6, integer=True))
    axes.set_xlabel(unit, fontsize=TYPE_SIZE - 2)
    return as_png(figure)


def evenings_chart(title: str, evenings: Sequence[Matchday], names: Names) -> bytes:
    curves = _running_totals([evening.rows for evening in evenings])
    figure, axes = new_figure(title, _PHONE.width, _PHONE.height)
    draw_lines(axes, curves, names, _PHONE.most_labels)
    _mark_dates(axes, evenings, _PHONE.most_dates)
    return as_png(figure)


def printed_chart(evenings: Sequence[Matchday], players: Sequence[PlayerId], names: Names) -> Image.Image:
    """Shows these players' points evening by evening, as wide as a page."""
    all_curves = _running_totals([evening.rows for evening in evenings])
    curves = {player: all_curves[player] for player in players}
    figure, axes = new_figure("", _PAGE.width, _PAGE.height)
    draw_lines(axes, curves, names, _PAGE.most_labels)
    _mark_dates(axes, evenings, _PAGE.most_dates)
    return as_image(figure)


def places_chart(season: Season, players: Sequence[PlayerId], names: Names) -> Image.Image:
    """Shows these players' way through the table, as wide as a page."""
    curves = _negative_places(season, players)
    figure, axes = new_figure("", _PAGE.width, _PAGE.height)
    draw_lines(axes, curves, names, _PAGE.most_labels, as_places=True)

    worst_place = -min(min(curve.values()) for curve in curves.values())
    marked = range(1, worst_place + 1, ceil(worst_place / _MOST_PLACES_MARKED))
    axes.set_yticks([-place for place in marked], [f"{place}." for place in marked])
    _mark_dates(axes, season.evenings, _PAGE.most_dates)
    axes.set_xlim(left=1)
    return as_image(figure)


def _by_day(history: Sequence[DatedList]) -> list[Matchday]:
    return [Matchday(day, _joint_standings(lists)) for day, lists in groupby(history, key=lambda dated: dated.day)]


def _by_series(history: Sequence[DatedList]) -> list[list[Standing]]:
    """Returns one result for the tables that played side by side, and one for each other list."""
    results = []
    for series, lists in groupby(history, key=lambda dated: dated.series):
        if series:
            results.append(_joint_standings(lists))
        else:
            results += [standings(dated.sheet) for dated in lists]
    return results


def _joint_standings(lists: Iterable[DatedList]) -> list[Standing]:
    rows: list[Standing] = []
    for dated in lists:
        rows += standings(dated.sheet)
    return combined(rows)


def _totals_by_game(sheet: Scoresheet) -> Curves:
    curves = {player: {0: 0} for player in sheet.players}
    games = 0
    for event, totals in running_totals(sheet):
        # A penalty is no game: it moves the last point instead of adding one.
        if isinstance(event, Line):
            games += 1
        for player, total in totals.items():
            curves[player][games] = total
    return curves


def _running_totals(results: Sequence[Sequence[Standing]]) -> Curves:
    """A player has a point only where he played, and one at zero just before his first."""
    curves: Curves = {}
    for step, rows in enumerate(results, 1):
        for row in rows:
            curve = curves.setdefault(row.player, {step - 1: 0})
            curve[step] = end_of(curve).height + row.total
    return curves


def _negative_places(season: Season, players: Sequence[PlayerId]) -> Curves:
    """Returns each player's places over the season, negated so that first place is on top."""
    curves: Curves = {player: {} for player in players}
    for evenings in reversed(_evenly_back_from(len(season.evenings), _MOST_TABLES_COMPUTED)):
        for player, place in _places_after(evenings, season).items():
            if player in curves:
                curves[player][evenings] = -place
    return curves


def _places_after(evenings: int, season: Season) -> dict[PlayerId, int]:
    """Ranks those who have a place in the end, since early on nobody has played often enough for one."""
    ranked = {row.player for row in season.table if row.place}
    table = season_table(season.evenings[:evenings], season.rules)
    results = {row.player: row.result for row in table if row.player in ranked}
    best_first = sorted(results.values(), reverse=True)
    return {player: best_first.index(result) + 1 for player, result in results.items()}


def _evenly_back_from(last: int, most: int) -> range:
    """Picks at most `most` of the numbers from `last` down to 1, evenly spaced."""
    return range(last, 0, -ceil(last / most))


def _mark_dates(axes: Axes, evenings: Sequence[Matchday], most: int) -> None:
    ticks = _evenly_back_from(len(evenings), most)
    span = evenings[-1].day - evenings[0].day
    date_format = "%d.%m." if span.days < _DAYS_OF_A_LONG_YEAR else "%m/%y"
    axes.set_xticks(ticks, [evenings[tick - 1].day.strftime(date_format) for tick in ticks])
    axes.tick_params(axis="x", labelsize=TYPE_SIZE - 4, labelrotation=45)
