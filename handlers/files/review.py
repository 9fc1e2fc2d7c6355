"""A season on a page or two: champion, table, chart, records, and a line on each player."""

from collections import Counter
from collections.abc import Collection, Sequence

from handlers.files.page import Pages
from handlers.wording.season import result_words, season_rules
from handlers.wording.sheets import Names
from handlers.wording.statistics import left_out
from handlers.wording.text import counted, day, dotted, games, listed, number, percent, signed
from skat.games import BarePoints
from skat.notation.writing import game_name
from skat.periods import Period
from skat.rules import HouseRules
from skat.season import Matchday, season_table
from skat.sheet.entries import PlayerId
from skat.sheet.scoresheet import fold
from skat.sheet.standings import combined
from skat.sheet.statistics import KINDS, Career, RecordHolder, Statistics
from storage.archive import ArchivedList


def add_season_table(pages: Pages, evenings: Sequence[Matchday], rules: HouseRules, names: Names) -> None:
    sums = {row.player: row for row in combined(row for evening in evenings for row in evening.rows)}
    wins = Counter(player for evening in evenings for player in evening.winners)
    table = season_table(evenings, rules)
    columns = {"Platz": 0.8, "Name": 3.4, "Ergebnis": 1.3, "Abende": 1.1, "Abendsiege": 1.6, "Alle Punkte": 1.6}
    if any(row.won or row.lost for row in sums.values()):  # imported totals have none
        columns |= {"gewonnen": 1.4, "verloren": 1.2}
    rows = [
        [
            *(str(row.place or "–"), names[row.player], result_words(row.result), str(row.evenings)),
            *map(number, (wins[row.player], sums[row.player].total, sums[row.player].won, sums[row.player].lost)),
        ][: len(columns)]
        for row in table
    ]
    leaders = [at for at, row in enumerate(table) if row.place == 1]
    pages.table(columns, rows, 10, left=[1], bold=leaders)
    pages.paragraph(season_rules(rules), 8)
    if "gewonnen" in columns and any(not row.deals for evening in evenings for row in evening.rows):
        pages.paragraph("Bei „gewonnen“ und „verloren“ fehlen die Listen, von denen nur Summen eingetragen sind.", 8)


def _game(record: RecordHolder) -> str:
    name = "" if record.game is None or isinstance(record.game, BarePoints) else f", {game_name(record.game)}"
    return f"{signed(record.size)}{name}"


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
        *([label, names[each.player], _game(each), day(each.day)] for label, each in records.items() if each),
        *(
            [label, names[each.player], f"{games(each.size)} in Folge", day(each.day)]
            for label, each in streaks.items()
            if each and each.size > 1
        ),
    ]


def _portrait(player: PlayerId, evenings: Sequence[Matchday], career: Career) -> str:
    own = [each for each in evenings if player in each.totals]
    best, wins = max(own, key=lambda each: each.totals[player]), sum(player in each.winners for each in own)
    presence = "War immer dabei" if len(own) == len(evenings) else f"War {len(own)}-mal dabei"
    played, favourite = career.played.total(), max(KINDS, key=career.played.__getitem__)
    which = "einzeln eingetragenen " if career.lists_without_games else ""
    told = [
        f"{presence} und gewann {'einen Abend' if wins == 1 else f'{wins} Abende'}." if wins else f"{presence}.",
        f"Am besten lief es am {day(best.day)} mit {number(best.totals[player])} Punkten.",
        f"Gewann {career.won.total()} von {played} {which}Spielen ({percent(career.won.total(), played)})."
        if played > 1
        else "",
        f"Spielte am liebsten {favourite}." if career.played[favourite] > 1 else "",
        f"Größtes Spiel: {_game(career.best_game)}." if career.best_game else "",
    ]
    return " ".join(filter(None, told))


def year_review(
    period: Period,
    evenings: Sequence[Matchday],
    lists: Sequence[ArchivedList],
    rules: HouseRules,
    names: Names,
    round_name: str | None,
    guests: Collection[PlayerId] = (),
) -> bytes:
    from handlers.files.charts import evenings_chart

    statistics, table = Statistics(guests), season_table(evenings, rules)
    for archived in lists:
        statistics.add(archived.day, fold(archived.entries()))
    pages = Pages(title := f"Skat-Rückblick {period.title}", round_name)
    pages.line(title, 26, bold=True)
    span = " bis ".join(dict.fromkeys([day(evenings[0].day), day(evenings[-1].day)]))
    deals = games(statistics.group.deals) if statistics.group.deals else None
    pages.line(dotted(span, counted(len(evenings), "Abend", "Abende"), deals), 10)
    if champions := [names[row.player] for row in table if row.place == 1]:
        pages.gap(8)
        pages.line(f"♣ ♠ ♥ ♦  Platz 1: {listed(champions)}", 19, bold=True)
    pages.gap(8)
    add_season_table(pages, evenings, rules, names)
    if len(evenings) > 1:
        pages.heading("Alle Punkte, Abend für Abend")
        pages.picture(evenings_chart("", evenings, names, for_print=True))
        if any(len(evening.rows) < len(table) for evening in evenings):
            pages.paragraph("Gepunktete Linien überbrücken Abende, an denen jemand fehlte.", 8)
    if records := _records(evenings, statistics, names):
        pages.make_room(160)
        pages.heading("Rekorde")
        pages.table({"Rekord": 2.4, "Wer": 2.2, "Was": 4, "Wann": 1.4}, records, left=[0, 1, 2])
        pages.paragraph(left_out(statistics.group), 8)
    pages.make_room(30 + 48 * min(len(table), 4))
    pages.heading("Die Runde")
    pages.paragraph(left_out(statistics.group), 8)
    for row in table:
        pages.make_room(48)
        pages.line(names[row.player], 10.5, bold=True)
        pages.paragraph(_portrait(row.player, evenings, statistics.players[row.player]))
        pages.gap(4)
    return pages.content()
