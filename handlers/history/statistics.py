"""/statistik and /verlauf."""

from collections.abc import Callable
from html import escape

from handlers.core.messages import File
from handlers.core.turn import Refusal, Turn
from handlers.evening.finding import take_year
from handlers.history.period import Period, long_period, meant_period
from handlers.wording import text as words
from handlers.wording.sheets import Names
from skat.notation.writing import game_name
from skat.sheet.entries import PlayerId
from skat.sheet.scoresheet import fold
from skat.sheet.statistics import KINDS, Career, Feat, Statistics

_MOST_PLAYERS_SHOWN = 8
_LONGEST_CAPTION = 1000


async def show_progress(turn: Turn) -> None:
    period, names = await meant_period(turn, turn.args, "/verlauf gesamt"), turn.names

    def draw() -> bytes:
        from handlers.files.charts import progress_chart

        return progress_chart(f"Verlauf {period.title}", [(each.day, each.entries()) for each in period.lists], names)

    turn.say(f"Verlauf {period.title}", file=File(f"verlauf-{period.slug}.png", await turn.in_background(draw)))


async def show_statistics(turn: Turn) -> None:
    year, _, name = take_year(turn.args)
    player = turn.find_player(name) if name else None
    period, names = await long_period(turn, year), turn.names
    text, picture = await turn.in_background(lambda: _report(period, player, names))
    file = File(f"statistik-{period.slug}.png", picture) if picture else None
    if file and len(words.plain(text).encode("utf-16-le")) // 2 > _LONGEST_CAPTION:
        turn.say(text)
        text = ""
    turn.say(text, file=file)


def _report(period: Period, player: PlayerId | None, names: Names) -> tuple[str, bytes | None]:
    from handlers.files.charts import games_chart

    statistics = Statistics()
    for archived in period.lists:
        statistics.add(archived.day, fold(archived.entries()))
    if player and player not in statistics.players:
        raise Refusal(f"{escape(names[player])} hat in dieser Zeit nicht gespielt. Alles zeigt /statistik.")
    career = statistics.players[player] if player else statistics.group
    title = f"Statistik {names[player]} · {period.title}" if player else f"Statistik {period.title}"
    text = words.lines(
        f"<b>{escape(title)}</b>",
        _overview(career, of_group=player is None, lists=statistics.lists),
        _kinds_table(career) if player else _players_table(statistics, names),
        *_records(career, (lambda _: "") if player else (lambda feat: f"{escape(names[feat.player])}, ")),
    )
    bars = [(kind, career.won[kind], career.played[kind] - career.won[kind]) for kind in KINDS]
    return text, games_chart(title, bars) if any(career.played[kind] for kind in KINDS) else None


def _overview(career: Career, of_group: bool, lists: int) -> str:
    played, won = career.played.total(), career.won.total()
    if of_group:
        scope = f"{words.counted(lists, 'Liste', 'Listen')}, {words.games(career.deals)}."
    else:
        share = f" ({words.percent(played, career.deals)})" if career.deals else ""
        scope = f"{words.games(career.deals)} am Tisch, {played} selbst gespielt{share}."
    if not played:
        return scope
    favourite = max(KINDS, key=career.played.__getitem__)
    return words.lines(
        scope,
        f"{words.percent(won, played)} gewonnen, im Schnitt {words.signed(round(career.points / played))} Punkte.",
        f"Am liebsten: {favourite} ({career.played[favourite]}×)." if career.played[favourite] else None,
    )


def _kinds_table(career: Career) -> str:
    rows = [
        [kind, str(career.played[kind]), words.percent(career.won[kind], career.played[kind])]
        for kind in KINDS
        if career.played[kind]
    ]
    return words.table([["", "Spiele", "gewonnen"], *rows]) if rows else ""


def _players_table(statistics: Statistics, names: Names) -> str:
    active = [(player, career) for player, career in statistics.players.items() if career.played and career.deals]
    active.sort(key=lambda pair: -pair[1].played.total())
    rows = [
        [
            names[player],
            str(played := career.played.total()),
            words.percent(played, career.deals),
            words.percent(career.won.total(), played),
        ]
        for player, career in active[:_MOST_PLAYERS_SHOWN]
    ]
    more = len(active) - len(rows)
    return words.lines(
        words.table([["", "Sp.", "Anteil", "gew."], *rows]) if rows else None,
        f"… und {more} weitere: /statistik Name" if more else None,
    )


def _records(career: Career, holder: Callable[[Feat], str]) -> list[str]:
    records = [
        f"{label}: {holder(feat)}{words.signed(feat.size)}"
        + (f", {game_name(feat.game)}" if feat.game and game_name(feat.game) != "Punkte" else "")
        + f" ({words.day(feat.day)})"
        for label, feat in (
            ("Bestes Spiel", career.best_game),
            ("Teuerstes", career.worst_game),
            ("Beste Liste", career.best_list),
        )
        if feat
    ]
    records += [
        f"{label} in Folge: {holder(feat)}{feat.size}"
        for label, feat in (("Siege", career.winning_streak), ("Niederlagen", career.losing_streak))
        if feat and feat.size > 1
    ]
    return (
        [*records, f"Überreizt: {career.overbids}× · Ramsch verloren: {career.ramsch_lost}×"]
        if career.deals
        else records
    )
