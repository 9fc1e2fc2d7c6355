"""The result of an evening at several tables, to pin up."""

from collections.abc import Mapping

from handlers.files.page import Column, Pages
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
_NAME_COLUMN = 1
_LETTERS_PER_SHARE = 5
_MOST_SERIES_BESIDE_THE_TOTAL = 3
_MOST_SERIES_IN_A_TABLE = 10


def result_sheet(evening: Evening, names: Names, round_name: str | None) -> bytes:
    pages = Pages(paper_title(evening), evening.billing.name or round_name)
    add_result(pages, evening, names)
    return pages.content()


def add_result(pages: Pages, evening: Evening, names: Names) -> None:
    player_columns = _player_columns(evening, names)
    series_columns = _series_columns(evening)
    series_fit_beside = len(series_columns) <= _MOST_SERIES_BESIDE_THE_TOTAL
    columns = [*player_columns, Column("Gesamt", 1.4, [number(row.total) for row in evening.standings])]
    if series_fit_beside:
        columns += series_columns
    columns += _game_columns(evening)
    columns += _money_columns(evening)

    pages.line(paper_title(evening), size=22, bold=True)
    pages.line(_subtitle(evening), size=10)
    pages.gap(6)
    _add_table(pages, evening, columns)
    pages.gap(4)
    for sentence in lots_to_draw(evening, names):
        pages.paragraph(sentence, size=10)
    pages.paragraph("Bei Gleichstand zählen mehr gewonnene, dann weniger verlorene Spiele.", size=8)
    pages.paragraph(_money_note(evening), size=8)

    if not series_fit_beside:
        for start in range(0, len(series_columns), _MOST_SERIES_IN_A_TABLE):
            pages.heading("Die Serien")
            _add_table(pages, evening, player_columns + series_columns[start : start + _MOST_SERIES_IN_A_TABLE])


def _subtitle(evening: Evening) -> str:
    return dotted(
        "Endstand" if evening.is_over else "Zwischenstand",
        f"{len(evening.standings)} Spieler",
        counted(len(evening.series), "Serie", "Serien"),
        SCORING_NAMES[evening.rules.scoring],
        None if evening.billing.counts_for_season else "zählt nicht zur Saison",
    )


def _add_table(pages: Pages, evening: Evening, columns: list[Column]) -> None:
    podium_rows = [index for index, place in enumerate(places(evening.standings)) if place <= _PODIUM]
    pages.table_by_columns(columns, size=9.5, left=[_NAME_COLUMN], bold=podium_rows)


def _player_columns(evening: Evening, names: Names) -> list[Column]:
    return [
        Column("Platz", 1.1, [str(place) for place in places(evening.standings)]),
        Column("Name", 5, [names[row.player] for row in evening.standings]),
    ]


def _series_columns(evening: Evening) -> list[Column]:
    if len(evening.series) == 1:
        return []
    columns = []
    for series in evening.series:
        totals = {row.player: number(row.total) for row in evening.only_series(series).standings}
        columns.append(Column(f"Serie {series}", 1.4, [totals.get(row.player, "–") for row in evening.standings]))
    return columns


def _game_columns(evening: Evening) -> list[Column]:
    rows = evening.standings
    columns = []
    if evening.rules.scoring is not Scoring.LIST:
        columns.append(Column("Spielpkt.", 1.6, [number(row.points) for row in rows]))
    if any(row.won or row.lost for row in rows):
        columns.append(Column("gew.", 1, [str(row.won) for row in rows]))
        columns.append(Column("verl.", 1, [str(row.lost) for row in rows]))
    return columns


def _money_columns(evening: Evening) -> list[Column]:
    won = prizes_won(evening)
    prizes = [won.get(row.player, "") for row in evening.standings]
    longest = max(map(len, prizes), default=0)
    columns = [
        _in_euros("Verlustgeld", evening.fees_for_lost_games, evening),
        Column("Preis", max(2, longest / _LETTERS_PER_SHARE), prizes),
        _in_euros("Saldo", evening.balances, evening),
    ]
    return [column for column in columns if any(column.cells)]


def _in_euros(heading: str, by_player: Mapping[PlayerId, int], evening: Evening) -> Column:
    amounts = [by_player.get(row.player, 0) for row in evening.standings]
    return Column(heading, 2, [euros(cents) if cents else "" for cents in amounts])


def _money_note(evening: Evening) -> str:
    if not any(evening.balances.values()):
        return ""
    terms = dotted(
        f"Startgeld {euros(evening.entry_fee)}" if evening.entry_fee else None,
        plain(money_in_short(evening.rules)),
        f"Topf: {euros(evening.balances[KITTY])}" if evening.balances.get(KITTY) else None,
    )
    return f"Saldo: alles Geld des Abends, ob schon bezahlt oder nicht. Wer im Minus steht, zahlt. {terms}"
