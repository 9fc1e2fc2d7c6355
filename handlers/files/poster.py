"""The result of an evening at several tables, to pin up."""

from collections.abc import Mapping
from typing import NamedTuple

from handlers.files.page import Pages
from handlers.wording.evening_words import paper_title
from handlers.wording.list_words import SCORING_NAMES, Names
from handlers.wording.prize_words import lots_to_draw, prizes_won
from handlers.wording.rule_words import money_in_short
from handlers.wording.text import counted, dotted, euros, number, plain
from skat.evening import Evening
from skat.rules import Scoring
from skat.sheet.entries import KITTY, PlayerId
from skat.sheet.standings import places

_PODIUM = 3
_LETTERS_PER_SHARE = 5
_MOST_SERIES_BESIDE_THE_TOTAL = 3
_MOST_SERIES_IN_A_TABLE = 10


class _Column(NamedTuple):
    heading: str
    share: float
    cells: list[str]


def result_sheet(evening: Evening, names: Names, round_name: str | None) -> bytes:
    pages = Pages(paper_title(evening), evening.billing.name or round_name)
    add_result(pages, evening, names)
    return pages.content()


def add_result(pages: Pages, evening: Evening, names: Names) -> None:
    who = _who(evening, names)
    series = _series(evening)
    fit_beside = len(series) <= _MOST_SERIES_BESIDE_THE_TOTAL
    total = _Column("Gesamt", 1.4, [number(row.total) for row in evening.standings])
    pages.line(paper_title(evening), 22, bold=True)
    pages.line(_subtitle(evening), 10)
    pages.gap(6)
    _add_table(pages, evening, [*who, total, *(series if fit_beside else []), *_games(evening), *_money(evening)])
    pages.gap(4)
    for sentence in lots_to_draw(evening, names):
        pages.paragraph(sentence, 10)
    pages.paragraph("Bei Gleichstand zählen mehr gewonnene, dann weniger verlorene Spiele.", 8)
    pages.paragraph(_money_note(evening), 8)
    if not fit_beside:
        for start in range(0, len(series), _MOST_SERIES_IN_A_TABLE):
            pages.heading("Die Serien")
            _add_table(pages, evening, [*who, *series[start : start + _MOST_SERIES_IN_A_TABLE]])


def _subtitle(evening: Evening) -> str:
    return dotted(
        "Endstand" if evening.is_over else "Zwischenstand",
        f"{len(evening.standings)} Spieler",
        counted(len(evening.series), "Serie", "Serien"),
        SCORING_NAMES[evening.rules.scoring],
        None if evening.billing.counts_for_season else "zählt nicht zur Saison",
    )


def _add_table(pages: Pages, evening: Evening, columns: list[_Column]) -> None:
    podium = [at for at, place in enumerate(places(evening.standings)) if place <= _PODIUM]
    rows = list(zip(*(column.cells for column in columns), strict=True))
    pages.table({column.heading: column.share for column in columns}, rows, 9.5, left=[1], bold=podium)


def _who(evening: Evening, names: Names) -> list[_Column]:
    return [
        _Column("Platz", 1.1, [str(place) for place in places(evening.standings)]),
        _Column("Name", 5, [names[row.player] for row in evening.standings]),
    ]


def _series(evening: Evening) -> list[_Column]:
    if len(evening.series) == 1:
        return []
    columns = []
    for series in evening.series:
        totals = {row.player: number(row.total) for row in evening.only_series(series).standings}
        columns.append(_Column(f"Serie {series}", 1.4, [totals.get(row.player, "–") for row in evening.standings]))
    return columns


def _games(evening: Evening) -> list[_Column]:
    rows = evening.standings
    columns = []
    if evening.rules.scoring is not Scoring.LIST:
        columns.append(_Column("Spielpkt.", 1.6, [number(row.points) for row in rows]))
    if any(row.won or row.lost for row in rows):
        columns.append(_Column("gew.", 1, [str(row.won) for row in rows]))
        columns.append(_Column("verl.", 1, [str(row.lost) for row in rows]))
    return columns


def _money(evening: Evening) -> list[_Column]:
    won = prizes_won(evening)
    prizes = [won.get(row.player, "") for row in evening.standings]
    longest = max(map(len, prizes), default=0)
    columns = [
        _in_euros("Verlustgeld", evening.fees_for_lost_games, evening),
        _Column("Preis", max(2, longest / _LETTERS_PER_SHARE), prizes),
        _in_euros("Saldo", evening.balances, evening),
    ]
    return [column for column in columns if any(column.cells)]


def _in_euros(heading: str, by_player: Mapping[PlayerId, int], evening: Evening) -> _Column:
    cents = [by_player.get(row.player, 0) for row in evening.standings]
    return _Column(heading, 2, [euros(each) if each else "" for each in cents])


def _money_note(evening: Evening) -> str:
    if not any(evening.balances.values()):
        return ""
    terms = dotted(
        f"Startgeld {euros(evening.entry_fee)}" if evening.entry_fee else None,
        plain(money_in_short(evening.rules)),
        f"Topf: {euros(evening.balances[KITTY])}" if evening.balances.get(KITTY) else None,
    )
    return f"Saldo: alles Geld des Abends, ob schon bezahlt oder nicht. Wer im Minus steht, zahlt. {terms}"
