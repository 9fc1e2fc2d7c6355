"""A season on a page or two: champion, table, chart, records, and a few words on each player."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from handlers.files.page import WIDTH, Column, Pages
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
from skat.sheet.standings import Standing, combined
from skat.sheet.statistics import RecordHolder, Statistics
from storage.archive import ArchivedList

_LARGEST_PUB_ROUND = 8
_LINES_FOR_A_CLUB = 5
_NAME_COLUMN = 1
_RECORD_COLUMNS = {"Rekord": 2.4, "Wer": 2.6, "Was": 3.6, "Wann": 1.4}
_WITHOUT_GUESTS = "Plätze und Abendsiege zählen unter den Mitgliedern, ohne Gäste."
# Heights on the page, in points.
_CHART_HEIGHT = 350
_RECORD_HEIGHT = 20
_PORTRAIT_HEIGHT = 64
_CLUB_ROW_HEIGHT = 24
_BANNER_HEIGHT = 56


def year_review(season: Season, lists: Sequence[ArchivedList], names: Names, round_name: str | None) -> bytes:
    members = {row.player for row in season.table}
    statistics = Statistics(guests=set(names) - members)
    for archived in lists:
        statistics.add(archived.day, fold(archived.entries()))
    title = f"Skat-Rückblick {season.period.title}"
    pages = Pages(title, round_name)
    _add_title(pages, title, season, statistics)
    _add_champion(pages, season, names)
    add_season_table(pages, season.evenings, season.rules, names)
    if _guests_played(statistics):
        pages.paragraph(_WITHOUT_GUESTS, size=8)
    if len(season.evenings) > 1:
        _add_chart(pages, season, names)
    _add_records(pages, season, statistics, names)
    _add_portraits(pages, season, statistics, names)
    return pages.content()


def _guests_played(statistics: Statistics) -> bool:
    careers = [career for player, career in statistics.players.items() if player in statistics.guests]
    return any(career.deals or career.lists_without_games for career in careers)


def _is_sum_of_points(table: list[SeasonRow], evenings: Sequence[Matchday]) -> bool:
    points = Counter[PlayerId]()
    for evening in evenings:
        points.update(evening.totals)
    return all(row.result == points[row.player] for row in table)


def _all_rows(evenings: Sequence[Matchday]) -> list[Standing]:
    return list(chain.from_iterable(evening.rows for evening in evenings))


def _season_columns(table: list[SeasonRow], evenings: Sequence[Matchday], names: Names) -> list[Column]:
    sums_by_player = {row.player: row for row in combined(_all_rows(evenings))}
    sums = [sums_by_player[row.player] for row in table]
    wins = Counter[PlayerId]()
    for evening in evenings:
        wins.update(evening.winners)
    columns = [
        Column("Platz", 0.8, [str(row.place or "–") for row in table]),
        Column("Name", 3.4, [names[row.player] for row in table]),
        Column("Ergebnis", 1.3, [result_words(row.result) for row in table]),
        Column("Abende", 1.1, [str(row.evenings) for row in table]),
    ]
    if any(row.played != row.evenings for row in table):
        columns.append(Column("Serien", 1, [str(row.played) for row in table]))
    columns.append(Column("Abendsiege", 1.6, [str(wins[row.player]) for row in table]))
    if not _is_sum_of_points(table, evenings):
        columns.append(Column("Alle Punkte", 1.6, [number(row.total) for row in sums]))
    return columns + _game_columns(sums)


def _game_columns(sums: list[Standing]) -> list[Column]:
    """A season of imported totals has no games to count, and so lacks these columns."""
    if not any(row.won or row.lost for row in sums):
        return []
    return [
        Column("gewonnen", 1.4, [str(row.won) for row in sums]),
        Column("verloren", 1.2, [str(row.lost) for row in sums]),
    ]


def add_season_table(pages: Pages, evenings: Sequence[Matchday], rules: HouseRules, names: Names) -> None:
    table = season_table(evenings, rules)
    columns = _season_columns(table, evenings, names)
    leader_rows = [index for index, row in enumerate(table) if row.place == 1]
    pages.table_by_columns(columns, size=10, left=[_NAME_COLUMN], bold=leader_rows)
    pages.gap(3)
    pages.paragraph(season_rules(rules), size=8)
    shows_games = any(column.heading == "gewonnen" for column in columns)
    if shows_games and any(not row.deals for row in _all_rows(evenings)):
        note = "Bei „gewonnen“ und „verloren“ fehlen die Listen, von denen nur Summen eingetragen sind."
        pages.paragraph(note, size=8)


def _add_title(pages: Pages, title: str, season: Season, statistics: Statistics) -> None:
    first_day = day(season.evenings[0].day)
    last_day = day(season.evenings[-1].day)
    knows_all_games = statistics.group.deals and not statistics.group.lists_without_games
    subtitle = dotted(
        first_day if first_day == last_day else f"{first_day} bis {last_day}",
        counted(len(season.evenings), "Abend", "Abende"),
        f"{len(season.table)} Spieler",
        games(statistics.group.deals) if knows_all_games else None,
    )
    pages.line(title, size=26, bold=True)
    pages.line(subtitle, size=10)
    pages.gap(10)


def _add_champion(pages: Pages, season: Season, names: Names) -> None:
    if not season.leaders:
        return
    if season.champions:
        honour = f"Meister {season.period.title}"
    elif len(season.leaders) == 1:
        honour = "Es führt"
    else:
        honour = "Es führen"
    leaders = listed(names[player] for player in season.leaders)
    pages.row([f"♣ ♠  {honour}: {leaders}  ♥ ♦"], [WIDTH], _BANNER_HEIGHT, size=22, bold=True, shaded=[0])
    pages.gap(12)


def _add_chart(pages: Pages, season: Season, names: Names) -> None:
    """Charts the places instead of the points if the table is not their sum, or a club's lines would overlap."""
    # An export of lists needs only this module's table, and should not load matplotlib.
    from handlers.files.charts import places_chart, printed_chart
    from handlers.files.player_lines import MOST_LINES

    players = [row.player for row in season.table]
    ranked = [row.player for row in season.table if row.place]
    is_large = len(players) > MOST_LINES
    most_lines = _LINES_FOR_A_CLUB if is_large else MOST_LINES
    pages.make_room(_CHART_HEIGHT)
    if ranked and (is_large or not _is_sum_of_points(season.table, season.evenings)):
        pages.heading("Der Weg durch die Tabelle")
        pages.picture(places_chart(season, ranked[:most_lines], names))
        if season.rules.least_evenings > 1:
            pages.paragraph("Das Bild vergleicht von Anfang an nur, wer in der Tabelle einen Platz hat.", size=8)
        return
    pages.heading("Alle Punkte, Abend für Abend")
    pages.picture(printed_chart(season.evenings, players[:most_lines], names))
    if any(len(evening.rows) < len(players) for evening in season.evenings):
        pages.paragraph("Gepunktete Linien überbrücken Abende, an denen jemand fehlte.", size=8)


def _evening_results(evenings: Sequence[Matchday], statistics: Statistics) -> list[RecordHolder]:
    """Leaves out results that are known only as a bare total."""
    results = []
    for evening in evenings:
        for row in evening.rows:
            if (evening.day, row.player) not in statistics.with_bare_total:
                results.append(RecordHolder(row.total, row.player, evening.day))
    return results


def _records(evenings: Sequence[Matchday], statistics: Statistics, names: Names) -> list[list[str]]:
    group = statistics.group
    results = _evening_results(evenings, statistics)
    records = {
        "Bester Abend": max(results, key=lambda result: result.size, default=None),
        "Schwärzester Abend": min(results, key=lambda result: result.size, default=None),
        "Größtes Spiel": group.best_game,
        "Teuerstes Spiel": group.worst_game,
    }
    streaks = {"Längste Siegesserie": group.winning_streak, "Längste Pechsträhne": group.losing_streak}
    rows = []
    for label, record in records.items():
        if record:
            rows.append([label, names[record.player], points_and_game(record), day(record.day)])
    for label, streak in streaks.items():
        if streak and streak.size > 1:
            rows.append([label, names[streak.player], f"{games(streak.size)} in Folge", day(streak.day)])
    return rows


def _add_records(pages: Pages, season: Season, statistics: Statistics, names: Names) -> None:
    records = _records(season.evenings, statistics, names)
    if not records:
        return
    pages.make_room(_RECORD_HEIGHT * (len(records) + 3))
    pages.heading("Rekorde")
    pages.table(_RECORD_COLUMNS, records, left=[0, 1, 2])
    pages.gap(3)
    if statistics.group.deals:
        pages.paragraph(left_out(statistics.group), size=8)
    if statistics.with_bare_total:
        pages.paragraph("Ergebnisse, von denen nur die Summe eingetragen ist, zählen für keinen Rekord.", size=8)


def _add_portraits(pages: Pages, season: Season, statistics: Statistics, names: Names) -> None:
    is_pub_round = len(season.table) <= _LARGEST_PUB_ROUND
    sentences = portraits(season, statistics, names, length=3 if is_pub_round else 2)
    pages.make_room(2 * _PORTRAIT_HEIGHT)
    pages.heading("Die Runde")
    if _guests_played(statistics):
        pages.paragraph(_WITHOUT_GUESTS, size=8)
        pages.gap(3)
    add_portrait = _add_large_portrait if is_pub_round else _add_portrait_row
    for row in season.table:
        name = f"{row.place}. {names[row.player]}" if row.place else names[row.player]
        add_portrait(pages, name, sentences[row.player])


def _add_large_portrait(pages: Pages, name: str, sentences: list[str]) -> None:
    pages.make_room(_PORTRAIT_HEIGHT)
    pages.line(name, size=12, bold=True)
    for sentence in sentences:
        pages.line(sentence, size=10)
    pages.gap(8)


def _add_portrait_row(pages: Pages, name: str, sentences: list[str]) -> None:
    pages.make_room(_CLUB_ROW_HEIGHT)
    widths = [0.27 * WIDTH, 0.73 * WIDTH]
    pages.row([name, "\n".join(sentences)], widths, _CLUB_ROW_HEIGHT, shaded=[0], left=[0, 1])
