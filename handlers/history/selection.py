"""The lists that a picture or an export is about: one list, an evening, those of a period, or a season."""

from dataclasses import dataclass, replace

from handlers.core import Refusal, Request
from handlers.lists.finding import check_done, evening_on, meant_day, only_meant_list, period_cursor
from handlers.wording.list_words import no_games_in
from handlers.wording.text import day
from skat.evening import Evening
from skat.notation.cursor import Cursor
from skat.notation.people.names import NOBODY
from skat.notation.times.named_periods import Calendar
from skat.periods import ALL_TIME, Period, season_of
from skat.rules import HouseRules
from skat.season import Season
from storage.archive import ArchivedList
from storage.evenings import StoredEvening
from storage.stored_list import StoredList


@dataclass(frozen=True)
class Selection:
    """`evening` is set where the lists are a whole evening at several tables, which has a result of its own."""

    title: str
    slug: str
    lists: list[ArchivedList]
    period: Period | None = None
    event_name: str | None = None
    evening: Evening | None = None


def is_long(lists: list[ArchivedList]) -> bool:
    """More than a weekly round plays in two years."""
    return len(lists) > 120


async def lists_of(request: Request, period: Period, may_be_none: bool = False) -> Selection:
    lists = await request.store.archive.lists(period)
    if not lists and not may_be_none:
        raise Refusal(no_games_in(period))
    return Selection(period.title, period.slug, lists, period)


async def season_named(request: Request, text: str, usage: str, rules: HouseRules) -> Period | None:
    """The period in a text that may say nothing else. A closed season keeps its name, whenever seasons begin today."""
    for closed in await request.store.seasons.closed():
        if text.strip() in (closed.title, closed.title[2:]):
            return closed
    cursor = Cursor(text, Calendar(request.today, rules.season_start), NOBODY, request.answers, None)
    period = cursor.period(anywhere=True)
    check_done(cursor, usage)
    return period


async def season_played_last(request: Request) -> Period:
    last_day = min(await request.store.results.last_day() or request.today, request.today)
    for closed in await request.store.seasons.closed():
        if closed.first <= last_day <= closed.last:
            return closed
    return season_of(last_day, request.rules.season_start)


async def meant_period(request: Request, text: str) -> Period:
    """Unless a period is named, the season that was played in last."""
    command = request.invocation.command
    usage = f"`/{command} {request.today.year}`, `/{command} Dezember` oder `/{command} gesamt`"
    return await season_named(request, text, usage, request.rules) or await season_played_last(request)


async def meant_season(request: Request, text: str) -> Season:
    """Refuses one without evenings."""
    period = await meant_period(request, text)
    season = await request.store.season(period)
    if season.evenings:
        return season
    if await request.store.results.matchdays(period):
        raise Refusal(f"Bisher zählt kein Abend zur Saison {period.title}. Alle Abende zeigt `/abende`.")
    raise Refusal(no_games_in(period if text else ALL_TIME))


async def meant_lists(request: Request, text: str, usage: str, whole_day: bool = False) -> Selection:
    """A date means its evening, or with `whole_day` all of them, should it have several."""
    cursor = period_cursor(request, text)
    period = cursor.period()
    if period and cursor.done():
        return await lists_of(request, period)
    cursor = request.cursor(text, names=False)
    when = await meant_day(request, cursor)
    if when and cursor.done():
        if whole_day:
            found = await lists_of(request, Period(when, when, f"den {day(when)}"))
            return Selection(day(when), str(when), found.lists)
        return await _whole_evening(await evening_on(request, when), usage)
    if not text and (latest := await request.store.evenings.latest()):
        return await _whole_evening(latest, usage)
    stored = await only_meant_list(request, text, usage)
    return _selection(await request.store.evenings.of(stored), [stored], usage)


async def _whole_evening(evening: StoredEvening, usage: str) -> Selection:
    selection = _selection(evening, await evening.lists(), usage)
    return replace(selection, evening=await evening.whole()) if evening.at_several_tables else selection


def _selection(evening: StoredEvening, lists: list[StoredList], usage: str) -> Selection:
    archived = [ArchivedList.of(s.day, s.entries, s.series, s.table_number) for s in lists if not s.sheet.is_blank]
    if not archived:
        raise Refusal(f"Auf der Liste steht noch kein Spiel. Frühere gibt es so: {usage}")
    return Selection(day(lists[0].day), str(lists[0].day), archived, event_name=evening.billing.name)
