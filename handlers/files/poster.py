"""A tournament's ranking, to pin up."""

from collections.abc import Mapping, Sequence

from handlers.files.page import Pages
from handlers.wording.sheets import Names
from handlers.wording.text import euros, number
from skat.sheet.entries import PlayerId
from skat.sheet.scoresheet import Scoresheet
from skat.sheet.standings import places
from skat.sheet.tournament import field_standings


def tournament_poster(
    title: str, series: Sequence[Sequence[Scoresheet]], names: Names, money: Mapping[str, Mapping[PlayerId, int]]
) -> bytes:
    """`money` holds a column for each heading."""
    rows = field_standings([sheet for sheets in series for sheet in sheets], final=True)
    totals = [{row.player: number(row.total) for row in field_standings(sheets, final=True)} for sheets in series]
    several, money = totals if len(totals) > 1 else [], {head: own for head, own in money.items() if any(own.values())}
    columns = {"Platz": 0.9, "Name": 3.6, "Gesamt": 1.3} | {f"Serie {n}": 1.2 for n, _ in enumerate(several, 1)}
    columns |= {"Spielpkt.": 1.4, "gew.": 0.9, "verl.": 0.9} | dict.fromkeys(money, 1.7)
    cells = [
        [
            *(str(place), names[row.player], number(row.total), *(each.get(row.player, "–") for each in several)),
            *map(number, (row.points, row.won, row.lost)),
            *(euros(cents[row.player]) if cents.get(row.player) else "" for cents in money.values()),
        ]
        for place, row in zip(places(rows), rows, strict=True)
    ]
    pages = Pages(title)
    pages.line(title, 22, bold=True)
    pages.line("Nach Seeger-Fabian. Bei Gleichstand zählen mehr gewonnene, dann weniger verlorene Spiele.", 9)
    pages.table(columns, cells, 11.5, left=[1], bold=[at for at, place in enumerate(places(rows)) if place <= 3])
    return pages.content()
