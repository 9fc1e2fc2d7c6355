"""/stand for a year or another period: the sum of all its lists, ordered by points or by average."""

from handlers.core import Button, Reply, Request, Show, button
from handlers.wording.list_words import SCORING_NAMES, Names, no_games_in
from handlers.wording.text import lines, listed, number, table
from skat.notation.cursor import Cursor
from skat.notation.patterns import END, in_order, maybe
from skat.notation.patterns import number as whole_number
from skat.periods import ALL_TIME, Period
from skat.rules import Scoring
from skat.sheet.standings import Standing, places, ranked
from storage.results import LongTable

_LEAST_DEALS_FOR_AVERAGE = 36
# Matches "schnitt" and "nach Durchschnitt ab 100", where the number says how many deals it takes to get a place.
_BY_AVERAGE = in_order(maybe("nach"), "schnitt|durchschnitt", maybe("ab"), maybe(whole_number()), END)

_HEADER = ["", "Summe", "Sp.", "Ø"]
_SUM_COLUMN = 1
_DEALS_COLUMN = 2
_AVERAGE_COLUMN = 3


async def long_table_if_asked(request: Request, cursor: Cursor) -> Reply | None:
    """Returns None unless the arguments are a period, "schnitt", or both."""
    period = cursor.period(anywhere=True)
    least_deals = None
    if by_average := cursor.capture(_BY_AVERAGE):
        [typed_least] = by_average
        least_deals = _LEAST_DEALS_FOR_AVERAGE if typed_least is None else typed_least
    elif not period or not cursor.done():
        return None
    period = period or ALL_TIME
    results = await request.store.results.table(period)
    return _show_long_table(results, period, least_deals, request.names)


def _show_long_table(results: LongTable, period: Period, least_deals: int | None, names: Names) -> Reply:
    """With `least_deals`, the table is ordered by average, and places only players with that many deals."""
    if not results.rows:
        return Reply(no_games_in(period))

    if least_deals is None:
        rows = _rows_by_sum(results, names)
        spare_column = _AVERAGE_COLUMN
        other_order = _order_button("Nach Schnitt ordnen", f"{period.title} schnitt")
    else:
        rows = _rows_by_average(results, least_deals, names)
        spare_column = _SUM_COLUMN
        other_order = _order_button("Nach Summe ordnen", period.title)

    scorings = listed(SCORING_NAMES[scoring] for scoring in Scoring if scoring in results.scorings)
    heading = f"<b>Stand {period.title}</b>"
    if len(results.scorings) == 1:
        heading += f" · {scorings}"
    threshold = f"; platziert ab {least_deals} Spielen" if least_deals else ""
    text = lines(
        heading,
        table([_HEADER, *rows], spare=[[_DEALS_COLUMN], [spare_column]]),
        f"Ø: Punkte je Serie (36 Spiele zu dritt, 48 zu viert){threshold}.",
        f"Die Wertungen sind gemischt: {scorings}." if len(results.scorings) > 1 else None,
    )
    return Reply(text, [[other_order]])


def _order_button(label: str, arguments: str) -> Button:
    return button(label, Show("stand", arguments))


def _rows_by_sum(results: LongTable, names: Names) -> list[list[str]]:
    standings = ranked(results.rows)
    return [
        _row(f"{place}.", standing, results, names)
        for place, standing in zip(places(standings), standings, strict=True)
    ]


def _rows_by_average(results: LongTable, least_deals: int, names: Names) -> list[list[str]]:
    """Players with too few deals come last, and get a dash for a place."""

    def is_placed(standing: Standing) -> bool:
        return standing.deals >= max(least_deals, 1)

    standings = ranked(results.rows)
    standings.sort(key=lambda standing: (is_placed(standing), results.averages[standing.player]), reverse=True)
    rows = []
    for place, standing in enumerate(standings, 1):
        place_label = f"{place}." if is_placed(standing) else "–"
        rows.append(_row(place_label, standing, results, names))
    return rows


def _row(place_label: str, standing: Standing, results: LongTable, names: Names) -> list[str]:
    player = f"{place_label} {names[standing.player]}"
    total = number(standing.total)
    if not standing.deals:
        return [player, total, "–", "–"]
    average = number(round(results.averages[standing.player]))
    return [player, total, str(standing.deals), average]
