"""The text and the picture of /statistik."""

from html import escape

from handlers.files.traits import points_and_game
from handlers.refusals import Refusal
from handlers.wording.list_words import Names
from handlers.wording.statistics_words import left_out
from handlers.wording.text import counted, day, games, lines, percent, signed, table
from skat.sheet.entries import PaperResult, PlayerId
from skat.sheet.scoresheet import fold
from skat.sheet.statistics import KINDS, Career, RecordHolder, Statistics
from storage.archive import ArchivedList

_MOST_PLAYERS_SHOWN = 8


def statistics_report(
    period_title: str, lists: list[ArchivedList], player: PlayerId | None, names: Names
) -> tuple[str, bytes | None]:
    """Returns the text, and a picture if there are games to show. Without a player, both are about the whole round."""
    statistics = Statistics()
    on_paper: list[PaperResult] = []
    for archived in lists:
        sheet = fold(archived.entries())
        statistics.add(archived.day, sheet)
        on_paper += sheet.paper.values()
    if player and player not in statistics.players:
        raise Refusal(f"{escape(names[player])} hat in dieser Zeit nicht gespielt. Alles zeigt `/statistik`.")

    if player:
        career = statistics.players[player]
        title = f"Statistik {names[player]} · {period_title}"
        body = _player_report(career, [result for result in on_paper if result.player == player])
    else:
        career = statistics.group
        title = f"Statistik {period_title}"
        body = _round_report(statistics, on_paper, names)
    text = lines(f"<b>{escape(title)}</b>", body, left_out(career))
    return text, _picture(title, career)


def _picture(title: str, career: Career) -> bytes | None:
    from handlers.files.bar_chart import Bar, games_chart  # only a worker loads matplotlib

    bars = [Bar(kind, career.won[kind], career.played[kind]) for kind in KINDS]
    if not any(bar.played for bar in bars):
        return None
    return games_chart(title, bars)


def _player_report(career: Career, on_paper: list[PaperResult]) -> str:
    return lines(
        _paper_games(on_paper),
        _games_at_the_table(career),
        _success(career),
        _kinds_table(career),
        _records(career, names=None),
    )


def _round_report(statistics: Statistics, on_paper: list[PaperResult], names: Names) -> str:
    career = statistics.group
    lists = counted(statistics.lists, "Liste", "Listen")
    how = " einzeln gebucht" if career.lists_without_games else ""
    return lines(
        f"{lists}, {games(career.deals)}{how}.",
        _success(career),
        _players_table(statistics, names),
        _records(career, names),
        _paper_games(on_paper),
    )


def _paper_games(results: list[PaperResult]) -> str:
    won = sum(result.won for result in results)
    played = won + sum(result.lost for result in results)
    if not played:
        return ""
    return f"Auf Papier: {counted(played, 'Alleinspiel', 'Alleinspiele')}, {percent(won, played)} gewonnen."


def _games_at_the_table(career: Career) -> str:
    if not career.deals:
        return "" if career.lists_without_games else "Noch kein Spiel am Tisch."
    played = career.played.total()
    where = "Einzeln gebucht: " if career.lists_without_games else ""
    return f"{where}{games(career.deals)} am Tisch, {played} selbst gespielt ({percent(played, career.deals)})."


def _success(career: Career) -> str:
    played = career.played.total()
    if not played:
        return ""
    average = round(career.points / played)
    unit = "Punkt" if abs(average) == 1 else "Punkte"
    favourite = career.favourite
    return lines(
        f"{percent(career.won.total(), played)} gewonnen, im Schnitt {signed(average)} {unit}.",
        f"Am liebsten: {favourite} ({career.played[favourite]}×)." if favourite else None,
    )


def _kinds_table(career: Career) -> str:
    rows = []
    for kind in KINDS:
        if played := career.played[kind]:
            rows.append([kind, str(played), percent(career.won[kind], played)])
    if not rows:
        return ""
    return table([["", "Spiele", "gewonnen"], *rows])


def _players_table(statistics: Statistics, names: Names) -> str:
    careers = statistics.players
    active = [player for player, career in careers.items() if career.played and career.deals]
    if not active:
        return ""
    active.sort(key=lambda player: -careers[player].played.total())
    rows = [["", "gespielt", "gewonnen"]]
    for player in active[:_MOST_PLAYERS_SHOWN]:
        career = careers[player]
        played = career.played.total()
        rows.append([names[player], f"{played} von {career.deals}", percent(career.won.total(), played)])
    not_shown = len(active) - _MOST_PLAYERS_SHOWN
    if not_shown > 0:
        return lines(table(rows), f"… und {counted(not_shown, 'weiterer', 'weitere')}: `/statistik Name`")
    return table(rows)


def _records(career: Career, names: Names | None) -> str:
    """With `names`, each record says who holds it."""
    records = {"Bestes Spiel": career.best_game, "Teuerstes": career.worst_game, "Beste Liste": career.best_list}
    streaks = {"Siege": career.winning_streak, "Niederlagen": career.losing_streak}
    rows = []
    for label, record in records.items():
        if record:
            rows.append(f"{label}: {_holder(record, names)}{points_and_game(record)} ({day(record.day)})")
    for label, streak in streaks.items():
        if streak and streak.size > 1:
            rows.append(f"{label} in Folge: {_holder(streak, names)}{streak.size}")
    if career.deals:
        rows.append(f"Überreizt: {career.overbids}× · Ramsch verloren: {career.ramsch_lost}×")
    return lines(*rows)


def _holder(record: RecordHolder, names: Names | None) -> str:
    if names is None:
        return ""
    return f"{escape(names[record.player])}, "
