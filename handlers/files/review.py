"""A season on a page or two: champion, table, chart, records, and a few words on each player."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from handlers.files.page import WIDTH, Pages
from handlers.files.portraits import portraits
from handlers.files.traits import points_and_game
from handlers.wording.list_words import Names
from handlers.wording.season_words import result_words, season_rules
from handlers.wording.statistics_words import left_out
from handlers.wording.text import counted, day, dotted, games, listed, number
from skat.rules import HouseRules
from skat.season import Matchday, Season, SeasonRow, season_table
from skat.sheet.entries import PlayerId
from skat.sheet.scoresheet import fold
from skat.sheet.standings import combined
from skat.sheet.statistics import RecordHolder, Statistics
from storage.archive import ArchivedList

_LARGEST_PUB_ROUND = 8
_LINES_FOR_A_CLUB = 5
# Heights on the page, in points.
_CHART_HEIGHT = 350
_RECORD_HEIGHT = 20
_PORTRAIT_HEIGHT = 64
_CLUB_ROW_HEIGHT = 24


class _Column(NamedTuple):
    heading: str
    share: float
    cells: list[str]


def _is_sum_of_points(table: list[SeasonRow], evenings: Sequence[Matchday]) -> bool:
    points = Counter[PlayerId]()
    for evening in evenings:
        points.update(evening.totals)
    return all(row.result == points[row.player] for row in table)


def _season_columns(table: list[SeasonRow], evenings: Sequence[Matchday], names: Names) -> list[_Column]:
    sums = {row.player: row for row in combined(row for evening in evenings for row in evening.rows)}
    own = [sums[row.player] for row in table]
    wins = Counter(player for evening in evenings for player in evening.winners)
    columns = [
        _Column("Platz", 0.8, [str(row.place or "–") for row in table]),
        _Column("Name", 3.4, [names[row.player] for row in table]),
        _Column("Ergebnis", 1.3, [result_words(row.result) for row in table]),
        _Column("Abende", 1.1, [str(row.evenings) for row in table]),
    ]
    if any(row.played != row.evenings for row in table):
        columns.append(_Column("Serien", 1, [str(row.played) for row in table]))
    columns.append(_Column("Abendsiege", 1.6, [str(wins[row.player]) for row in table]))
    if not _is_sum_of_points(table, evenings):
        columns.append(_Column("Alle Punkte", 1.6, [number(row.total) for row in own]))
    if any(row.won or row.lost for row in own):  # imported totals have none
        columns.append(_Column("gewonnen", 1.4, [str(row.won) for row in own]))
        columns.append(_Column("verloren", 1.2, [str(row.lost) for row in own]))
    return columns


def add_season_table(pages: Pages, evenings: Sequence[Matchday], rules: HouseRules, names: Names) -> None:
    table = season_table(evenings, rules)
    columns = _season_columns(table, evenings, names)
    shares = {column.heading: column.share for column in columns}
    leaders = [at for at, row in enumerate(table) if row.place == 1]
    pages.table(shares, list(zip(*(column.cells for column in columns), strict=True)), 10, left=[1], bold=leaders)
    pages.gap(3)
    pages.paragraph(season_rules(rules), 8)
    if "gewonnen" in shares and any(not row.deals for evening in evenings for row in evening.rows):
        pages.paragraph("Bei „gewonnen“ und „verloren“ fehlen die Listen, von denen nur Summen eingetragen sind.", 8)


def _add_title(pages: Pages, title: str, season: Season, statistics: Statistics) -> None:
    evenings = season.evenings
    span = " bis ".join(dict.fromkeys([day(evenings[0].day), day(evenings[-1].day)]))
    knows_all_games = statistics.group.deals and not statistics.group.lists_without_games
    deals = games(statistics.group.deals) if knows_all_games else None
    pages.line(title, 26, bold=True)
    pages.line(dotted(span, counted(len(evenings), "Abend", "Abende"), f"{len(season.table)} Spieler", deals), 10)
    pages.gap(10)


def _add_champion(pages: Pages, season: Season, names: Names) -> None:
    if not season.leaders:
        return
    leading = "Es führt" if len(season.leaders) == 1 else "Es führen"
    honour = f"Meister {season.period.title}" if season.champions else leading
    who = listed(names[player] for player in season.leaders)
    pages.row([f"♣ ♠  {honour}: {who}  ♥ ♦"], [WIDTH], 56, 22, bold=True, shaded=[0])
    pages.gap(12)


def _add_chart(pages: Pages, season: Season, names: Names) -> None:
    """Points would mislead where the table is not their sum, and a club's lines would lie on top of each other."""
    from handlers.files.charts import MOST_LINES, places_chart, printed_chart

    players = [row.player for row in season.table]
    ranked = [row.player for row in season.table if row.place]
    is_large = len(players) > MOST_LINES
    most = _LINES_FOR_A_CLUB if is_large else MOST_LINES
    pages.make_room(_CHART_HEIGHT)
    if ranked and (is_large or not _is_sum_of_points(season.table, season.evenings)):
        pages.heading("Der Weg durch die Tabelle")
        pages.picture(places_chart(season, ranked[:most], names))
        return
    pages.heading("Alle Punkte, Abend für Abend")
    pages.picture(printed_chart(season.evenings, players[:most], names))
    if any(len(evening.rows) < len(players) for evening in season.evenings):
        pages.paragraph("Gepunktete Linien überbrücken Abende, an denen jemand fehlte.", 8)


def _records(evenings: Sequence[Matchday], statistics: Statistics, names: Names) -> list[list[str]]:
    group = statistics.group
    results = [RecordHolder(row.total, row.player, each.day) for each in evenings for row in each.rows]
    results = [each for each in results if (each.day, each.player) not in statistics.with_bare_total]
    records = {
        "Bester Abend": max(results, key=lambda each: each.size, default=None),
        "Schwärzester Abend": min(results, key=lambda each: each.size, default=None),
        "Größtes Spiel": group.best_game,
        "Teuerstes Spiel": group.worst_game,
    }
    streaks = {"Längste Siegesserie": group.winning_streak, "Längste Pechsträhne": group.losing_streak}
    return [
        *([label, names[each.player], points_and_game(each), day(each.day)] for label, each in records.items() if each),
        *(
            [label, names[each.player], f"{games(each.size)} in Folge", day(each.day)]
            for label, each in streaks.items()
            if each and each.size > 1
        ),
    ]


def _add_records(pages: Pages, season: Season, statistics: Statistics, names: Names) -> None:
    records = _records(season.evenings, statistics, names)
    if not records:
        return
    pages.make_room(_RECORD_HEIGHT * (len(records) + 3))
    pages.heading("Rekorde")
    pages.table({"Rekord": 2.4, "Wer": 2.6, "Was": 3.6, "Wann": 1.4}, records, left=[0, 1, 2])
    pages.gap(3)
    if statistics.group.deals:
        pages.paragraph(left_out(statistics.group), 8)


def _add_portraits(pages: Pages, season: Season, statistics: Statistics, names: Names) -> None:
    is_pub_round = len(season.table) <= _LARGEST_PUB_ROUND
    told = portraits(season, statistics, names, length=3 if is_pub_round else 2)
    pages.make_room(2 * _PORTRAIT_HEIGHT)
    pages.heading("Die Runde")
    add_portrait = _add_large_portrait if is_pub_round else _add_portrait_row
    for row in season.table:
        name = f"{row.place}. {names[row.player]}" if row.place else names[row.player]
        add_portrait(pages, name, told[row.player])


def _add_large_portrait(pages: Pages, name: str, sentences: list[str]) -> None:
    pages.make_room(_PORTRAIT_HEIGHT)
    pages.line(name, 12, bold=True)
    for sentence in sentences:
        pages.line(sentence, 10)
    pages.gap(8)


def _add_portrait_row(pages: Pages, name: str, sentences: list[str]) -> None:
    pages.make_room(_CLUB_ROW_HEIGHT)
    pages.row([name, "\n".join(sentences)], [0.27 * WIDTH, 0.73 * WIDTH], _CLUB_ROW_HEIGHT, shaded=[0], left=[0, 1])


def year_review(season: Season, lists: Sequence[ArchivedList], names: Names, round_name: str | None) -> bytes:
    statistics = Statistics(guests=set(names) - {row.player for row in season.table})
    for archived in lists:
        statistics.add(archived.day, fold(archived.entries()))
    title = f"Skat-Rückblick {season.period.title}"
    pages = Pages(title, round_name)
    _add_title(pages, title, season, statistics)
    _add_champion(pages, season, names)
    add_season_table(pages, season.evenings, season.rules, names)
    if len(season.evenings) > 1:
        _add_chart(pages, season, names)
    _add_records(pages, season, statistics, names)
    _add_portraits(pages, season, statistics, names)
    return pages.content()
