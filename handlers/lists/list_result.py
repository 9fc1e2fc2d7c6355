"""A list's result, and what follows when one of several tables is done."""

from html import escape

from handlers.core import Buttons, Reply, Request, Run, button
from handlers.lists.closed_seasons import follows_season
from handlers.lists.finding import is_finished, reference, title
from handlers.wording.evening_words import bold_name, progress, ranking, words_for
from handlers.wording.list_words import SCORING_NAMES, Names, lachs_line, money_table, standings_table
from handlers.wording.rule_words import money_in_short
from handlers.wording.season_words import season_news
from handlers.wording.text import day, dotted, games, lines, paragraphs, signed
from skat.evening import Billing
from skat.notation.game.writing import game_name
from skat.periods import season_of
from skat.rules import Scoring
from skat.sheet.charges import has_money
from skat.sheet.money import Balances, balances
from skat.sheet.standings import shown_standings
from skat.sheet.statistics import Statistics
from storage.evenings import dues_paid_earlier
from storage.stored_list import StoredList


async def finished_table(request: Request, stored: StoredList, news: str) -> list[Reply]:
    """With the last table comes the ranking, and the choice of how to go on."""
    evening = await request.store.evenings.of(stored)
    result = lines(f"<b>{title(stored)} ist fertig.</b>", list_standings(stored, request.names))
    playing = [progress(each.table_number, each.sheet) for each in evening.tables if not is_finished(each)]
    noun = words_for(evening.rules).noun
    end = button(f"{noun} beenden", Run("ende", noun))
    buttons: Buttons
    if playing:
        outlook = f"Noch im Spiel: {', '.join(playing)}"
        buttons = [] if evening.rules.series else [[end]]
    else:
        outlook = ranking(await evening.whole(), request.names)
        buttons = [[button("Nächste Serie", Run("serie")), end]]
    if request.private_table is None:
        return [Reply(paragraphs(news, result, outlook), buttons)]
    group = await request.store.current_chat(), evening.topic
    return [Reply(paragraphs(news, result)), Reply(paragraphs(result, outlook), buttons, to_chat=group)]


def list_standings(stored: StoredList, names: Names) -> str:
    return standings_table(shown_standings(stored.sheet), stored.sheet.rules.scoring, names)


def list_heading(word: str, stored: StoredList) -> str:
    sheet = stored.sheet
    method = SCORING_NAMES[sheet.rules.scoring] if sheet.rules.scoring is not Scoring.LIST else None
    count = games(len(sheet.lines)) if sheet.lines or sheet.is_blank else None
    where = title(stored) if stored.table_number else day(stored.day)
    return dotted(f"<b>{word}</b>", where, count, method)


async def money_of(request: Request, stored: StoredList) -> Balances:
    """What one list brought each player."""
    return balances(stored.sheet, await dues_paid_earlier(request.store.lists, request.store.results, stored))


async def season_news_after(request: Request, billing: Billing) -> str:
    """Only for a round that keeps a championship, after an evening that counts for it."""
    if not billing.counts_for_season or not follows_season(request, request.rules):
        return ""
    await request.store.lists.save()
    season = await request.store.season(season_of(billing.day, request.rules.season_start))
    return "" if season.is_closed else season_news(season, request.names)


async def result_of(request: Request, stored: StoredList, news: str = "") -> Reply:
    sheet, names = stored.sheet, request.names
    money = has_money(sheet.rules)
    billing = (await request.store.evenings.of(stored)).billing
    text = lines(
        bold_name(billing),
        list_heading("Endstand", stored),
        list_standings(stored, names),
        lachs_line(sheet, names),
        _unplayed_rounds(stored),
        f"<b>Geld</b> · {money_in_short(sheet.rules)}" if money else None,
        money_table(await money_of(request, stored), names) if money else None,
        _highlights(stored, names),
        await season_news_after(request, billing),
    )
    which = reference(stored)
    more = [button("Verlauf", Run("verlauf", which)), button("PDF", Run("export", f"pdf {which}"))]
    return Reply(paragraphs(news, text), [[button("Wer zahlt wem?", Run("kasse", which)), *more] if money else more])


def _unplayed_rounds(stored: StoredList) -> str | None:
    sheet = stored.sheet
    deals = sheet.rounds.coming_deals(len(sheet.table.seats), sheet.rules)
    bock = sum(map(bool, deals))
    counts = {"Bock": bock, "Ramsch": len(deals) - bock}
    left = [f"{games(count)} {kind}" for kind, count in counts.items() if count]
    return f"Nicht mehr gespielt: {' und '.join(left)}." if left else None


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
