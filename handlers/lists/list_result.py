"""Showing a list's result, and what comes next when one of several tables is done."""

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

_SHORTEST_STREAK_NAMED = 3


async def finished_table(request: Request, stored: StoredList, news: str) -> list[Reply]:
    """Announces that one of several tables is done. The last one brings the ranking and the choice of how to go on."""
    evening = await request.store.evenings.of(stored)
    result = lines(f"<b>{title(stored)} ist fertig.</b>", list_standings(stored, request.names))
    playing = [progress(table.table_number, table.sheet) for table in evening.tables if not is_finished(table)]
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
    group = await request.store.current_chat()
    to_keeper = Reply(paragraphs(news, result))
    to_group = Reply(paragraphs(result, outlook), buttons, to_chat=(group, evening.topic))
    return [to_keeper, to_group]


def list_standings(stored: StoredList, names: Names) -> str:
    return standings_table(shown_standings(stored.sheet), stored.sheet.rules.scoring, names)


def list_heading(word: str, stored: StoredList) -> str:
    """Returns a heading like "Endstand · 03.05.2025 · 24 Spiele"."""
    sheet = stored.sheet
    method = SCORING_NAMES[sheet.rules.scoring] if sheet.rules.scoring is not Scoring.LIST else None
    has_only_sums = not sheet.lines and not sheet.is_blank
    count = None if has_only_sums else games(len(sheet.lines))
    where = title(stored) if stored.table_number else day(stored.day)
    return dotted(f"<b>{word}</b>", where, count, method)


async def money_of(request: Request, stored: StoredList) -> Balances:
    """Returns the money that one list brought each player."""
    free_of_dues = await dues_paid_earlier(request.store.lists, request.store.results, stored)
    return balances(stored.sheet, free_of_dues)


async def season_news_after(request: Request, billing: Billing) -> str:
    """Says how the season stands, if the round keeps a championship and the evening counts for it."""
    if not billing.counts_for_season or not follows_season(request, request.rules):
        return ""
    await request.store.lists.save()
    season = await request.store.season(season_of(billing.day, request.rules.season_start))
    return "" if season.is_closed else season_news(season, request.names)


async def result_of(request: Request, stored: StoredList, news: str = "") -> Reply:
    """Returns the final result of a single list, below the `news`."""
    names = request.names
    evening = await request.store.evenings.of(stored)
    text = lines(
        bold_name(evening.billing),
        list_heading("Endstand", stored),
        list_standings(stored, names),
        lachs_line(stored.sheet, names),
        _unplayed_rounds(stored),
        await _money_summary(request, stored),
        _highlights(stored, names),
        await season_news_after(request, evening.billing),
    )
    return Reply(paragraphs(news, text), _result_buttons(stored))


def _unplayed_rounds(stored: StoredList) -> str | None:
    sheet = stored.sheet
    # Each coming deal is given as the number of its Bock rounds, which is 0 for a Ramsch.
    deals = sheet.rounds.coming_deals(len(sheet.table.seats), sheet.rules)
    ramsch_deals = deals.count(0)
    counts = {"Bock": len(deals) - ramsch_deals, "Ramsch": ramsch_deals}
    left = [f"{games(count)} {kind}" for kind, count in counts.items() if count]
    return f"Nicht mehr gespielt: {' und '.join(left)}." if left else None


async def _money_summary(request: Request, stored: StoredList) -> str | None:
    rules = stored.sheet.rules
    if not has_money(rules):
        return None
    money = await money_of(request, stored)
    return lines(f"<b>Geld</b> · {money_in_short(rules)}", money_table(money, request.names))


def _highlights(stored: StoredList, names: Names) -> str:
    statistics = Statistics()
    statistics.add(stored.day, stored.sheet)
    highlights = []
    best = statistics.group.best_game
    if best and best.game:
        declarer = escape(names[best.player])
        highlights.append(f"Spiel des Abends: {declarer}, {game_name(best.game)} ({signed(best.size)}).")
    streak = statistics.group.winning_streak
    if streak and streak.size >= _SHORTEST_STREAK_NAMED:
        highlights.append(f"{escape(names[streak.player])} hat {streak.size} Spiele in Folge gewonnen.")
    return lines(*highlights)


def _result_buttons(stored: StoredList) -> Buttons:
    this_list = reference(stored)
    row = []
    if has_money(stored.sheet.rules):
        row.append(button("Wer zahlt wem?", Run("kasse", this_list)))
    row.append(button("Verlauf", Run("verlauf", this_list)))
    row.append(button("PDF", Run("export", f"pdf {this_list}")))
    return [row]
