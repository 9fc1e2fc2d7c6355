"""Showing a season: its table (/saison), its evenings (/abende) and its review (/rueckblick)."""

from dataclasses import replace

from handlers.core import Button, File, Refusal, Reply, Request, Run, Show, button, in_rows
from handlers.files.drawing_jobs import draw_review
from handlers.history.season_closing import close_season, reopen_season, show_champions
from handlers.history.season_export import season_as_pdf
from handlers.history.selection import is_long_job, lists_of_season, meant_period, meant_season
from handlers.wording.list_words import named, no_games_in
from handlers.wording.season_words import champion_line, season_ranking, season_rules
from handlers.wording.text import counted, day, lines, signed
from skat.notation.patterns import NUMBER, in_order, maybe
from skat.periods import ALL_TIME, Period
from skat.season import Matchday

_SUBCOMMANDS = (
    ("abschliessen|abschluss|schliessen|beenden|ende", close_season),
    (in_order(maybe("wieder"), "oeffnen"), reopen_season),
    ("meister|meisterliste|ehrentafel", show_champions),
    (in_order(maybe("als"), "pdf|drucken"), season_as_pdf),
)
_EVENINGS_PER_PAGE = 15
_DATES_PER_ROW = 3
_MOST_WINNERS_NAMED = 3


async def season_command(request: Request) -> Reply:
    for words, handler in _SUBCOMMANDS:
        cursor = request.cursor(names=False)
        if cursor.take(words, anywhere=True):
            return await handler(request, cursor.rest())
    return await _show_season(request)


async def _show_season(request: Request) -> Reply:
    season = await meant_season(request, request.args)
    # A round that asks for its season's table gets news of the season from then on.
    if not request.store.settings.follows_season and not request.store.work.read_only:
        await request.store.change_settings(replace(request.store.settings, follows_season=True))
    title = season.period.title
    ranking = season_ranking(season, request.names)
    shows_moves = len(season.evenings) > 1 and ("▲" in ranking or "▼" in ranking)
    evenings = counted(len(season.evenings), "Abend", "Abende")
    text = lines(
        f"<b>Saison {title}</b> · {evenings}",
        f"🏆 {champion_line(season, request.names)}" if season.is_closed else None,
        ranking,
        f"▲▼: Plätze seit dem {day(season.evenings[-2].day)}" if shows_moves else None,
        season_rules(season.rules),
        await _late_lists(request, season.period) if season.is_closed else None,
    )
    more = [
        button("Abende", Run("abende", title)),
        button("Rückblick", Run("rueckblick", title)),
    ]
    return Reply(text, [more])


async def _late_lists(request: Request, closed: Period) -> str | None:
    count = await request.store.seasons.lists_left_out(closed)
    return f"Nach dem Abschluss dazugekommen und nicht gezählt: {counted(count, 'Liste', 'Listen')}" if count else None


async def show_evenings(request: Request) -> Reply:
    """Lists a period's evenings, newest first. The buttons that turn pages send "#15" to skip the newest 15."""
    cursor = request.cursor(names=False)
    [offset] = cursor.capture("#", NUMBER, anywhere=True) or [0]
    period_text = cursor.rest()
    period = await meant_period(request, period_text)
    evenings = await request.store.results.matchdays(period)
    if not evenings:
        raise Refusal(no_games_in(period if period_text else ALL_TIME))
    offset = min(offset, len(evenings) - 1)
    newest_first = evenings[::-1]
    page = newest_first[offset : offset + _EVENINGS_PER_PAGE]

    heading = f"<b>Abende {period.title}</b> ({len(evenings)}) und ihre Sieger"
    rows = [_evening_row(request, evening) for evening in page]
    dates = [button(day(evening.day), Run("stand", f"{day(evening.day)} Abend")) for evening in page]
    buttons = [*in_rows(dates, _DATES_PER_ROW), _page_buttons(period, offset, len(evenings))]
    return Reply(lines(heading, *rows), buttons)


def _evening_row(request: Request, evening: Matchday) -> str:
    winners = named(evening.winners[:_MOST_WINNERS_NAMED], request.names)
    best_total = evening.rows[0].total
    return f"{day(evening.day)} · {winners} {signed(best_total)}"


def _page_buttons(period: Period, offset: int, evening_count: int) -> list[Button]:
    newer = offset - _EVENINGS_PER_PAGE
    older = offset + _EVENINGS_PER_PAGE
    buttons = []
    if newer >= 0:
        buttons.append(button("‹ Neuere", Show("abende", f"{period.title} #{newer}")))
    if older < evening_count:
        buttons.append(button("Ältere ›", Show("abende", f"{period.title} #{older}")))
    return buttons


async def show_review(request: Request) -> Reply:
    season = await meant_season(request, request.args)
    period = season.period
    lists = await lists_of_season(request, season)
    round_name = request.incoming.chat_title
    content = await request.rendered(draw_review, season, lists, request.names, round_name, long=is_long_job(lists))
    return Reply(f"Rückblick {period.title}", file=File(f"rueckblick-{period.slug}.pdf", content))
