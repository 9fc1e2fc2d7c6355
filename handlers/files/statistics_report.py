"""The text and the picture of /statistik."""

from collections.abc import Callable
from html import escape

from handlers.refusals import Refusal
from handlers.wording.list_words import Names
from handlers.wording.statistics_words import left_out
from handlers.wording.text import counted, day, games, lines, percent, signed, table
from skat.games import BarePoints
from skat.notation.game.writing import game_name
from skat.sheet.entries import PlayerId
from skat.sheet.scoresheet import fold
from skat.sheet.statistics import KINDS, Career, RecordHolder, Statistics
from storage.archive import ArchivedList

_MOST_PLAYERS_SHOWN = 8


def statistics_report(
    period_title: str, lists: list[ArchivedList], player: PlayerId | None, names: Names
) -> tuple[str, bytes | None]:
    from handlers.files.charts import games_chart  # only a worker loads matplotlib

    statistics = Statistics()
    for archived in lists:
        statistics.add(archived.day, fold(archived.entries()))
    if player and player not in statistics.players:
        raise Refusal(f"{escape(names[player])} hat in dieser Zeit nicht gespielt. Alles zeigt `/statistik`.")
    career = statistics.players[player] if player else statistics.group
    title = f"Statistik {names[player]} · {period_title}" if player else f"Statistik {period_title}"
    text = lines(
        f"<b>{escape(title)}</b>",
        _overview(career, of_group=player is None, lists=statistics.lists),
        _kinds_table(career) if player else _players_table(statistics, names),
        *_records(career, (lambda _: "") if player else (lambda record: f"{escape(names[record.player])}, ")),
        left_out(career),
    )
    bars = [(kind, career.won[kind], career.played[kind] - career.won[kind]) for kind in KINDS]
    return text, games_chart(title, bars) if any(career.played[kind] for kind in KINDS) else None


def _overview(career: Career, of_group: bool, lists: int) -> str:
    played, won = career.played.total(), career.won.total()
    if of_group:
        scope = f"{counted(lists, 'Liste', 'Listen')}, {games(career.deals)}."
    else:
        share = f" ({percent(played, career.deals)})" if career.deals else ""
        scope = f"{games(career.deals)} am Tisch, {played} selbst gespielt{share}."
    if not played:
        return scope
    favourite = career.favourite
    return lines(
        scope,
        f"{percent(won, played)} gewonnen, im Schnitt {signed(round(career.points / played))} Punkte.",
        f"Am liebsten: {favourite} ({career.played[favourite]}×)." if favourite else None,
    )


def _kinds_table(career: Career) -> str:
    rows = [
        [kind, str(career.played[kind]), percent(career.won[kind], career.played[kind])]
        for kind in KINDS
        if career.played[kind]
    ]
    return table([["", "Spiele", "gewonnen"], *rows]) if rows else ""


def _players_table(statistics: Statistics, names: Names) -> str:
    active = [(player, career) for player, career in statistics.players.items() if career.played and career.deals]
    active.sort(key=lambda pair: -pair[1].played.total())
    rows = [
        [
            names[player],
            str(played := career.played.total()),
            percent(played, career.deals),
            percent(career.won.total(), played),
        ]
        for player, career in active[:_MOST_PLAYERS_SHOWN]
    ]
    more = len(active) - len(rows)
    return lines(
        table([["", "Sp.", "Anteil", "gew."], *rows]) if rows else None,
        f"… und {more} weitere: `/statistik Name`" if more else None,
    )


def _records(career: Career, holder: Callable[[RecordHolder], str]) -> list[str]:
    records = [
        f"{label}: {holder(record)}{signed(record.size)}"
        + (f", {game_name(record.game)}" if record.game and not isinstance(record.game, BarePoints) else "")
        + f" ({day(record.day)})"
        for label, record in (
            ("Bestes Spiel", career.best_game),
            ("Teuerstes", career.worst_game),
            ("Beste Liste", career.best_list),
        )
        if record
    ]
    records += [
        f"{label} in Folge: {holder(record)}{record.size}"
        for label, record in (("Siege", career.winning_streak), ("Niederlagen", career.losing_streak))
        if record and record.size > 1
    ]
    return (
        [*records, f"Überreizt: {career.overbids}× · Ramsch verloren: {career.ramsch_lost}×"]
        if career.deals
        else records
    )
