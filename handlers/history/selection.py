"""Selecting the lists that a picture or an export is about: one list, an evening, a period, or a season."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import date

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

# About what a weekly round plays in two years.
_MANY_LISTS = 120


@dataclass(frozen=True)
class Selection:
    """Some lists, with what they are called."""

    title: str
    slug: str  # the title as part of a file name
    lists: list[ArchivedList]
    period: Period | None = None
    event_name: str | None = None
    evening: Evening | None = None  # only for a whole evening at several tables, which has a result of its own


def is_long_job(lists: list[ArchivedList]) -> bool:
    """Whether drawing these lists counts as a long job for the workers."""
    return len(lists) > _MANY_LISTS


def as_archived(stored: StoredList) -> ArchivedList:
    return ArchivedList.of(stored.day, stored.entries, stored.series, stored.table_number)


async def lists_of(request: Request, period: Period, may_be_empty: bool = False) -> Selection:
    lists = await request.store.archive.lists(period)
    if not lists and not may_be_empty:
        raise Refusal(no_games_in(period))
    return Selection(period.title, period.slug, lists, period)


async def lists_of_season(request: Request, season: Season) -> list[ArchivedList]:
    """Returns the lists of the evenings that count for the season, oldest first."""
    lists_by_day = defaultdict(list)
    for archived in await request.store.archive.lists(season.period):
        lists_by_day[archived.day].append(archived)
    all_matchdays = await request.store.results.matchdays(season.period)
    series_played = {matchday.day: len(matchday.series) for matchday in all_matchdays}

    lists = []
    for matchday in season.evenings:
        whole_day_counts = len(matchday.series) == series_played[matchday.day]
        if whole_day_counts:
            lists += lists_by_day[matchday.day]
        else:
            lists += await _lists_that_count_on(request, matchday.day)
    return lists


async def _lists_that_count_on(request: Request, when: date) -> list[ArchivedList]:
    lists = []
    for evening in await request.store.evenings.on_day(when):
        if evening.billing.counts_for_season:
            lists += await evening.lists()
    lists.sort(key=lambda stored: stored.id)
    return [as_archived(stored) for stored in lists if not stored.sheet.is_blank]


async def season_named(request: Request, text: str, usage: str, rules: HouseRules) -> Period | None:
    """Returns the period that the text names, if any, and refuses other words.

    A closed season keeps its name, even if seasons begin on another day by now.
    """
    for closed in await request.store.seasons.closed():
        title_without_century = closed.title[2:]
        if text.strip() in (closed.title, title_without_century):
            return closed
    cursor = Cursor(text, Calendar(request.today, rules.season_start), NOBODY, request.answers, None)
    period = cursor.period(anywhere=True)
    check_done(cursor, usage)
    return period


async def season_played_last(request: Request) -> Period:
    last_day = await request.store.results.last_day()
    if last_day is None or last_day > request.today:
        last_day = request.today
    for closed in await request.store.seasons.closed():
        if closed.first <= last_day <= closed.last:
            return closed
    return season_of(last_day, request.rules.season_start)


async def meant_period(request: Request, text: str) -> Period:
    """Returns the named period, or else the season of the last game."""
    command = request.invocation.command
    usage = f"`/{command} {request.today.year}`, `/{command} Dezember` oder `/{command} gesamt`"
    return await season_named(request, text, usage, request.rules) or await season_played_last(request)


async def meant_season(request: Request, text: str) -> Season:
    """Returns the season that the text means, and refuses one without evenings."""
    period = await meant_period(request, text)
    season = await request.store.season(period)
    if season.evenings:
        return season
    if await request.store.results.matchdays(period):
        raise Refusal(f"Bisher zählt kein Abend zur Saison {period.title}. Alle Abende zeigt `/abende`.")
    raise Refusal(no_games_in(period if text else ALL_TIME))


async def meant_lists(request: Request, text: str, usage: str, whole_day: bool = False) -> Selection:
    """Returns the lists of the period, date or table in the text, or else those of the latest evening.

    If a date has several evenings, this asks which one, or with `whole_day` takes them all.
    """
    cursor = period_cursor(request, text)
    period = cursor.period()
    if period and cursor.done():
        return await lists_of(request, period)
    cursor = request.cursor(text, names=False)
    when = await meant_day(request, cursor)
    if when and cursor.done():
        if whole_day:
            of_that_day = await lists_of(request, Period(when, when, f"den {day(when)}"))
            return Selection(day(when), str(when), of_that_day.lists)
        return await _whole_evening(await evening_on(request, when), usage)
    if not text:
        latest = await request.store.evenings.latest()
        if latest:
            return await _whole_evening(latest, usage)
    stored = await only_meant_list(request, text, usage)
    evening = await request.store.evenings.of(stored)
    return _selection(evening, [stored], usage)


async def _whole_evening(evening: StoredEvening, usage: str) -> Selection:
    selection = _selection(evening, await evening.lists(), usage)
    if evening.at_several_tables:
        return replace(selection, evening=await evening.whole())
    return selection


def _selection(evening: StoredEvening, lists: list[StoredList], usage: str) -> Selection:
    archived = [as_archived(stored) for stored in lists if not stored.sheet.is_blank]
    if not archived:
        raise Refusal(f"Auf der Liste steht noch kein Spiel. Frühere gibt es so: {usage}")
    first_day = lists[0].day
    return Selection(day(first_day), str(first_day), archived, event_name=evening.billing.name)
