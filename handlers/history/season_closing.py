"""Closing a season, opening it again, and listing the champions: `/saison abschließen`, `öffnen` and `meister`."""

from html import escape

from handlers.core import Refusal, Reply, Request, Run, button
from handlers.core.rights import Right
from handlers.history.selection import season_named, season_played_last
from handlers.lists.closed_seasons import season_to_close
from handlers.wording.list_words import no_games_in
from handlers.wording.season_words import champion_line, nobody_is_ranked, season_ranking, season_rules
from handlers.wording.text import day, lines
from skat.periods import Period, season_of
from skat.rules import HouseRules
from skat.season import Season


async def close_season(request: Request, text: str) -> Reply:
    request.demand(Right.CHANGE_SEASON)
    cursor = request.cursor(text, names=False)
    rules = request.rules
    if cursor.take("wie bisher", anywhere=True):
        rules = await request.store.seasons.former_rules() or rules
    season = await _season_meant_for_closing(request, cursor.rest(), rules)
    await _check_may_be_closed(request, season)
    closed = await request.store.seasons.close(season.period, rules)
    title = closed.period.title
    announcement = lines(
        f"<b>{escape(request.actor_name)} schließt die Saison {title} ab.</b>",
        f"🏆 {champion_line(closed, request.names)}",
        season_ranking(closed, request.names),
        season_rules(rules),
        "Regeln, Abende und Mitglieder dieser Saison bleiben jetzt, wie sie sind.",
    )
    undo = button("Rückgängig", Run("saison", f"öffnen {title}"))
    pdf = button("PDF", Run("saison", f"pdf {title}"))
    return Reply(announcement, [[undo, pdf]])


async def _season_meant_for_closing(request: Request, text: str, rules: HouseRules) -> Season:
    """Returns the named season, or else the latest or the one before it. Asks if both are open."""
    seasons = request.store.seasons
    if period := await season_named(request, text, f"`/saison abschließen {request.today.year}`", rules):
        return await seasons.of(period, rules)
    latest = await seasons.of(await season_played_last(request), rules)
    earlier = await season_to_close(request, latest.period.first, rules)
    if earlier is None:
        return latest
    if latest.is_closed or not latest.evenings:
        return earlier
    options = {f"Saison {season.period.title}": season for season in (earlier, latest)}
    return request.ask("season", "Welche Saison soll ich abschließen?", options)


async def _check_may_be_closed(request: Request, season: Season) -> None:
    period = season.period
    if season.is_closed:
        raise Refusal(f"Die Saison {period.title} ist schon abgeschlossen. {champion_line(season, request.names)}")
    if not _is_whole_season(period, season.rules):
        example = season_of(request.today, season.rules.season_start).title
        raise Refusal(f"Abschließen kann ich nur eine ganze Saison, bei euch etwa so: `/saison abschließen {example}`")
    if not season.evenings:
        if await request.store.results.matchdays(period):
            raise Refusal(f"Bisher zählt kein Abend zur Saison {period.title}.")
        raise Refusal(no_games_in(period))
    running = await request.store.evenings.current()
    if running and period.first <= running.billing.day <= period.last:
        raise Refusal(f"Der Abend vom {day(running.billing.day)} ist noch offen. Beende ihn zuerst: `/ende`")
    if not season.leaders:
        raise Refusal(f"{nobody_is_ranked(season.rules)} So hätte die Saison {period.title} keinen Meister.")


def _is_whole_season(period: Period, rules: HouseRules) -> bool:
    starts_with_season = (period.first.month, period.first.day) == rules.season_start
    return starts_with_season and period == season_of(period.first, rules.season_start)


async def reopen_season(request: Request, text: str) -> Reply:
    request.demand(Right.CHANGE_SEASON)
    closed = {period.title: period for period in await request.store.seasons.closed()}
    if not closed:
        raise Refusal("Es ist keine Saison abgeschlossen.")
    default = next(iter(closed.values()))
    period = await season_named(request, text, f"`/saison öffnen {default.title}`", request.rules) or default
    if period.title not in closed:
        raise Refusal(f"Die Saison {period.title} ist nicht abgeschlossen.")
    kept = await request.store.season(period)
    await _confirm_if_table_changes(request, kept)
    await request.store.seasons.reopen(period)
    heading = f"<b>{escape(request.actor_name)} öffnet die Saison {period.title} wieder.</b>"
    return Reply(lines(heading, "Für sie gelten wieder eure heutigen Regeln und Mitglieder."))


async def _confirm_if_table_changes(request: Request, kept: Season) -> None:
    """Asks before a season is reopened if today's rules and members would give it another table."""
    matchdays = await request.store.results.season_matchdays(kept.period)
    reopened = Season(kept.period, request.rules, matchdays)
    if reopened.table != kept.table or reopened.rules.season_start != kept.rules.season_start:
        question = lines(
            f"Saison {kept.period.title} · {champion_line(kept, request.names)}",
            "Mit euren heutigen Regeln, Abenden und Mitgliedern sieht ihre Tabelle anders aus. Soll ich sie öffnen?",
        )
        request.confirm("reopen", question, "Öffnen und neu rechnen", final=True)


async def show_champions(request: Request, text: str) -> Reply:
    closed = await request.store.seasons.closed()
    if asked_for := await season_named(request, text, "`/saison meister`", request.rules):
        closed = [period for period in closed if _overlap(period, asked_for)]
    if not closed:
        return Reply("Dafür ist noch keine Saison abgeschlossen. Den Meister hält `/saison abschließen` fest.")
    seasons = [await request.store.season(period) for period in closed]
    rows = [f"{season.period.title} · {champion_line(season, request.names)}" for season in seasons]
    return Reply(lines("<b>Eure Meister</b>", *rows))


def _overlap(one: Period, other: Period) -> bool:
    return one.first <= other.last and other.first <= one.last
