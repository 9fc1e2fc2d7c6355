"""A season's table with all its evenings, as a PDF of one page."""

from handlers.core import File, Refusal, Reply, Request
from handlers.history.selection import meant_season
from handlers.wording.list_words import Names
from skat.season import Season

_MOST_EVENINGS_ON_A_PAGE = 110


async def season_as_pdf(request: Request, text: str) -> Reply:
    season = await meant_season(request, text)
    period = season.period
    if len(season.evenings) > _MOST_EVENINGS_ON_A_PAGE:
        raise Refusal(
            f"Auf eine Seite passen {_MOST_EVENINGS_ON_A_PAGE} Abende, das sind {len(season.evenings)}."
            f" Nimm einen kürzeren Zeitraum, oder die Tabelle ohne Abende: `/rueckblick {period.title}`"
        )
    content = await request.rendered(_render_season_sheet, season, request.names, request.incoming.chat_title)
    return Reply(f"Saison {period.title}", file=File(f"saison-{period.slug}.pdf", content))


def _render_season_sheet(season: Season, names: Names, letterhead: str | None) -> bytes:
    """Runs in a worker process, which alone loads the PDF library."""
    from handlers.files.season_sheet import season_sheet

    return season_sheet(season, names, letterhead)
