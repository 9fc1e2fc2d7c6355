"""/statistik and /verlauf: figures about the games, and the chart of the points over time."""

from handlers.core import File, Outcome, Reply, Request
from handlers.files.drawing_jobs import draw_evenings, draw_progress
from handlers.files.statistics_report import statistics_report
from handlers.history.selection import is_long_job, lists_of, meant_lists
from handlers.lists.finding import period_cursor
from handlers.wording.text import telegram_length
from skat.notation.patterns import GAP
from skat.periods import ALL_TIME

_LONGEST_CAPTION = 1000


async def show_progress(request: Request) -> Reply:
    cursor = period_cursor(request, request.args)
    period = cursor.period()
    if period and cursor.done():
        evenings = await request.store.results.matchdays_of_all_seated(period)
        # Evening by evening, the stored results are enough, and no game has to be read.
        if len(evenings) > 1:
            title = f"Verlauf {period.title}"
            picture = await request.rendered(draw_evenings, title, evenings, request.names)
            return Reply(title, file=File(f"verlauf-{period.slug}.png", picture))
    selection = await meant_lists(request, request.args, "`/verlauf gesamt`")
    title = f"Verlauf {selection.title}"
    picture = await request.rendered(
        draw_progress, title, selection.lists, request.names, long=is_long_job(selection.lists)
    )
    return Reply(title, file=File(f"verlauf-{selection.slug}.png", picture))


async def show_statistics(request: Request) -> Outcome:
    cursor = request.cursor()
    period = cursor.period(anywhere=True)
    cursor.take("von|fuer", GAP)
    player = None if cursor.done() else request.find_player(cursor.rest())
    selection = await lists_of(request, period or ALL_TIME)
    text, picture = await request.rendered(
        statistics_report, selection.title, selection.lists, player, request.names, long=is_long_job(selection.lists)
    )
    if not picture:
        return Reply(text)
    file = File(f"statistik-{selection.slug}.png", picture, optional=True)
    if telegram_length(text) <= _LONGEST_CAPTION:
        return Reply(text, file=file)
    return [Reply(text), Reply("", file=file)]
