"""A list's result, and all tables of a tournament as one ranking."""

from collections import Counter
from collections.abc import Sequence
from html import escape

from handlers.core import Buttons, Reply, Request, Run, button
from handlers.lists.finding import is_finished, reference, shown_tournament, tables, title
from handlers.wording.house_rules import money_in_short
from handlers.wording.season import season_news
from handlers.wording.sheets import SCORING_NAMES, Names, lachs_line, money_table, standings_table
from handlers.wording.text import counted, day, dotted, games, lines, paragraphs, signed
from skat.notation.writing import game_name
from skat.periods import season_of
from skat.presets import taking_from
from skat.rules import DEFAULT_RULES, SEASON_FIELDS, Scoring
from skat.sheet.entries import PlayerId
from skat.sheet.money import Balances, balances
from skat.sheet.standings import Standing, shown_standings
from skat.sheet.statistics import Statistics
from skat.sheet.tournament import field_standings
from storage.stored_list import StoredList


def overall(lists: Sequence[StoredList]) -> list[Standing]:
    return field_standings([stored.sheet for stored in lists], final=all(stored.closed for stored in lists))


def progress(stored: StoredList) -> str:
    sheet = stored.sheet
    if sheet.paper:
        return f"{title(stored)} ({len(sheet.paper)} von {len(sheet.table.seats)} Ergebnissen)"
    return f"{title(stored)} ({len(sheet.lines)}/{sheet.series_length})"


def ranking(lists: Sequence[StoredList], names: Names, series: int | None = None, heading: str = "Turnierstand") -> str:
    playing = [stored for stored in lists if not is_finished(stored)]
    marked = {player for stored in playing for player in stored.sheet.table.seats}
    scope = f"Serie {series}" if series else counted(len({stored.series for stored in lists}), "Serie", "Serien")
    return lines(
        f"<b>{heading}</b> · {scope}",
        standings_table(overall(lists), Scoring.SEEGER, names, marked),
        f"* spielt noch: {', '.join(map(progress, playing))}" if playing else None,
    )


async def finished_table(request: Request, stored: StoredList, news: str) -> list[Reply]:
    """With the last table comes the ranking, and the choice of how to go on."""
    rows = standings_table(shown_standings(stored.sheet), Scoring.SEEGER, request.names)
    result = lines(f"<b>{title(stored)} ist fertig.</b>", rows)
    playing = [each for each in await tables(request) if not is_finished(each)]
    buttons: Buttons = []
    if playing:
        outlook = f"Noch im Spiel: {', '.join(map(progress, playing))}"
    else:
        outlook = ranking(await shown_tournament(request), request.names)
        buttons = [[button("Nächste Serie", Run("serie")), button("Turnier beenden", Run("ende", "Turnier"))]]
    if request.desk is None:
        return [Reply(paragraphs(news, result, outlook), buttons)]
    group = await request.store.current_chat(), await request.store.tournaments.topic()
    return [Reply(paragraphs(news, result)), Reply(paragraphs(result, outlook), buttons, to_chat=group)]


def list_standings(stored: StoredList, names: Names) -> str:
    return standings_table(shown_standings(stored.sheet), stored.sheet.rules.scoring, names)


def list_heading(word: str, stored: StoredList) -> str:
    sheet = stored.sheet
    method = SCORING_NAMES[sheet.rules.scoring] if sheet.rules.scoring is not Scoring.LIST else None
    count = games(len(sheet.lines)) if sheet.lines or sheet.is_blank else None
    where = title(stored) if stored.table_number else day(stored.day)
    return dotted(f"<b>{word}</b>", where, count, method)


async def money_of(request: Request, lists: Sequence[StoredList]) -> Balances:
    """What one list, or all of a tournament, brought each player."""
    await request.store.lists.save()
    cents = Counter[PlayerId]()
    for stored in lists:
        paid = await request.store.results.dues_paid_before(stored.id, stored.day) if stored.sheet.rules.dues else ()
        cents.update(balances(stored.sheet, paid))
    for record in await request.store.cash.of_tournament(lists[0].tournament_id or 0) if len(lists) > 1 else ():
        cents.update(record.entry.moves)
    return dict(cents)


async def _season_news(request: Request, stored: StoredList) -> str:
    """Only for a round that keeps a championship."""
    rules = request.rules
    if not request.store.settings.follows_season and taking_from(DEFAULT_RULES, SEASON_FIELDS, rules) == rules:
        return ""
    await request.store.lists.save()
    season = season_of(stored.day, rules.season_start)
    return season_news(season, await request.store.results.evenings(season), rules, request.names)


async def result_of(request: Request, stored: StoredList, news: str = "") -> Reply:
    sheet, names = stored.sheet, request.names
    money = sheet.rules.has_money
    text = lines(
        list_heading("Endstand", stored),
        list_standings(stored, names),
        lachs_line(sheet, names),
        f"<b>Geld</b> · {money_in_short(sheet.rules)}" if money else None,
        money_table(await money_of(request, [stored]), names) if money else None,
        _highlights(stored, names),
        await _season_news(request, stored),
    )
    which = reference(stored)
    more = [button("Verlauf", Run("verlauf", which)), button("PDF", Run("export", f"pdf {which}"))]
    return Reply(paragraphs(news, text), [[button("Wer zahlt wem?", Run("kasse", which)), *more] if money else more])


def _highlights(stored: StoredList, names: Names) -> str:
    statistics = Statistics()
    statistics.add(stored.day, stored.sheet)
    best, streak = statistics.group.best_game, statistics.group.winning_streak
    return lines(
        f"Spiel des Abends: {escape(names[best.player])}, {game_name(best.game)} ({signed(best.size)})."
        if best and best.game
        else None,
        f"{escape(names[streak.player])} hat {streak.size} Spiele in Folge gewonnen."
        if streak and streak.size > 2
        else None,
    )
