"""The lists that a picture or an export is about: one list, an evening, or those of a period."""

from dataclasses import dataclass

from handlers.core import Refusal, Request
from handlers.lists.finding import only_meant_list, period_cursor
from handlers.wording.sheets import no_games_in
from handlers.wording.text import day
from skat.periods import Period
from storage.archive import ArchivedList


@dataclass(frozen=True)
class Selection:
    title: str
    slug: str
    lists: list[ArchivedList]
    period: Period | None = None


def is_long(lists: list[ArchivedList]) -> bool:
    """More than a weekly round plays in two years."""
    return len(lists) > 120


async def lists_of(request: Request, period: Period, may_be_none: bool = False) -> Selection:
    lists = await request.store.archive.lists(period)
    if not lists and not may_be_none:
        raise Refusal(no_games_in(period))
    return Selection(period.title, period.slug, lists, period)


async def meant_lists(request: Request, text: str, usage: str) -> Selection:
    cursor = period_cursor(request, text)
    period = cursor.period()
    if period and cursor.done():
        return await lists_of(request, period)
    evening = None if text else await request.store.evenings.latest()
    lists = await evening.lists() if evening else [await only_meant_list(request, text, usage)]
    archived = [ArchivedList.of(s.day, s.entries, s.series, s.table_number) for s in lists if not s.sheet.is_blank]
    if not archived:
        raise Refusal(f"Auf der Liste steht noch kein Spiel. Frühere gibt es so: {usage}")
    return Selection(day(lists[0].day), str(lists[0].day), archived)
