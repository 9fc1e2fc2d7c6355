"""How closed seasons affect other commands, and when the bot offers to close one."""

from collections.abc import Sequence
from datetime import date, timedelta

from handlers.core import Button, Refusal, Reply, Request, Run, button
from handlers.wording.season_words import champion_change
from skat.periods import Period, season_of
from skat.presets import with_fields_from
from skat.rules import DEFAULT_RULES, SEASON_FIELDS, HouseRules
from skat.season import Season
from storage.stored_list import StoredList


def _have_same_season_rules(one: HouseRules, other: HouseRules) -> bool:
    return with_fields_from(one, SEASON_FIELDS, other) == other


def follows_season(request: Request, rules: HouseRules) -> bool:
    """Whether the round has asked for its championship, or has a rule for it."""
    return request.store.settings.follows_season or not _have_same_season_rules(DEFAULT_RULES, rules)


def _how_to_open(period: Period) -> str:
    return f"`/saison öffnen {period.title}`"


def check_none_is_closed(touched: Sequence[Period]) -> None:
    """Refuses a change that would touch any of these closed seasons."""
    if not touched:
        return
    period = touched[0]
    raise Refusal(
        f"Die Saison {period.title} ist abgeschlossen, und das würde ihre Abende ändern."
        f" Öffne sie zuerst: {_how_to_open(period)}"
    )


async def closed_on(request: Request, days: Sequence[date]) -> list[Period]:
    """Returns the closed seasons in which any of these days lies."""
    closed = await request.store.seasons.closed()
    return [period for period in closed if any(period.first <= day <= period.last for day in days)]


def too_late_notice(closed: Sequence[Period]) -> str:
    """Says that lists which are added to the days of these closed seasons do not count for them."""
    return "\n".join(
        f"Die Saison {period.title} ist abgeschlossen. Was dazukommt, zählt für sie erst, wenn ihr sie wieder öffnet:"
        f" {_how_to_open(period)}"
        for period in closed
    )


async def season_to_close(request: Request, day: date, rules: HouseRules) -> Season | None:
    """Returns the season before that of this day, if it was played and is still open."""
    last_day = season_of(day, rules.season_start).first - timedelta(days=1)
    if await closed_on(request, [last_day]):
        return None
    season = await request.store.seasons.of(season_of(last_day, rules.season_start), rules)
    return season if season.evenings else None


async def offer_after_new_rules(request: Request, before: HouseRules) -> list[Button]:
    """Returns a button that closes the past season by its old rules, if the season's rules changed."""
    if _have_same_season_rules(before, request.rules) or not follows_season(request, before):
        return []
    await request.store.seasons.keep_former_rules(before, request.today)
    former = await request.store.seasons.former_rules() or before
    past = await season_to_close(request, request.today, former)
    if past is None:
        return []
    title = past.period.title
    return [button(f"{title} nach den bisherigen Regeln abschließen", Run("saison", f"abschließen {title} wie bisher"))]


async def follow_changes(request: Request) -> list[Reply]:
    """Returns the news on seasons after lists were saved, and records a closed season's new champions."""
    lists = request.store.lists
    if request.store.erased or not lists.changed():
        return []
    news = await _new_champions(request)
    for list_id in sorted(lists.created):
        if first_opened := await lists.by_id(list_id):
            return news + await _news_of_opening(request, first_opened)
    return news


async def _new_champions(request: Request) -> list[Reply]:
    """Records and announces the new champions of closed seasons that a correction has changed."""
    store = request.store
    news = []
    for period in await store.seasons.closed_with_lists(store.lists.changed()):
        season = await store.season(period)
        before = await store.seasons.named_champions(period)
        if set(before) != set(season.champions):
            await store.seasons.name_champions(season)
            news.append(Reply(champion_change(season, before, request.names)))
    return news


async def _news_of_opening(request: Request, stored: StoredList) -> list[Reply]:
    """Warns if a new list lies in a closed season. If it begins a season, offers to close the last."""
    if closed := await closed_on(request, [stored.day]):
        return [Reply(too_late_notice(closed))]
    if not follows_season(request, request.rules):
        return []
    new_season = season_of(stored.day, request.rules.season_start)
    last_day = await request.store.results.last_day()
    if last_day is None or last_day >= new_season.first:
        return []
    past = await season_to_close(request, stored.day, request.rules)
    if past is None:
        return []
    title = past.period.title
    text = f"Damit beginnt die Saison {new_season.title}. Soll ich {title} abschließen und den Meister festhalten?"
    close = button(f"Saison {title} abschließen", Run("saison", f"abschließen {title}"))
    return [Reply(text, [[close]], lasting=True)]
