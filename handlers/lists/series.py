"""Opening a series at several tables, and showing who sits where."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from handlers.core import Button, Reply, Request, Run, button
from handlers.lists.closing import close_series, replace_open_evening
from handlers.lists.enrolling import newcomers_line
from handlers.lists.finding import is_unplayed, title
from handlers.lists.opening_terms import opening_terms
from handlers.lists.seating import drawn
from handlers.wording.evening_words import bold_name, season_note
from handlers.wording.list_words import named
from handlers.wording.prize_words import prize_money_words
from handlers.wording.rule_words import rules_in_short
from handlers.wording.text import day, dotted, lines, paragraphs
from skat.evening import Billing, Seats
from skat.rules import HouseRules
from skat.sheet.charges import LOST_GAMES
from skat.sheet.entries import PlayerId, RuleChange
from skat.sheet.tournament_tables import check_prizes, rules_at_table, tournament_rules
from storage.evenings import StoredEvening
from storage.lists import Place
from storage.stored_list import StoredList

# The note that says who comes or goes with the next draw.
NEXT_FIELD = "next field"


async def begin_series(request: Request, first: Place, seats: Sequence[Seats], rules: HouseRules) -> StoredEvening:
    """Opens a list for each table. `first` is the place of the first of them."""
    most_seats = max(map(len, seats))
    for number, players in enumerate(seats, 1):
        stored = await request.store.lists.create(first._replace(table_number=number), request.incoming.at)
        await stored.append(RuleChange(rules_at_table(rules, len(players), most_seats)), request.stamp)
        await stored.append(request.store.players.seating(players), request.stamp)
    return await request.store.evenings.of(stored)


async def open_at_tables(
    request: Request, seats: Sequence[Seats], day: date, name: str | None, as_tournament: bool = False
) -> Reply:
    """Opens an evening at several tables in place of the open one, and returns its seating plan."""
    players = [player for table in seats for player in table]
    news_of_closing = await replace_open_evening(request, players)
    terms = await opening_terms(request)
    check_prizes(len(players), terms.rules)
    await request.store.conversation.drop_note(NEXT_FIELD)
    billing = Billing(day, name, terms.counts_for_season)
    evening_id = await request.store.evenings.create_for_several_tables(billing, request.incoming.thread_id)
    rules = tournament_rules(terms.rules) if as_tournament else terms.rules
    evening = await begin_series(request, Place(day, evening_id, series=1), seats, rules)
    return seating_plan(request, evening, news_of_closing)


async def split_table(request: Request, evening: StoredEvening, players: Sequence[PlayerId], news: str) -> Reply:
    """An evening that has outgrown its one table goes on at several, and its list becomes its first series."""
    [stored] = evening.tables
    await request.store.conversation.drop_note(NEXT_FIELD)
    evening_id = await request.store.evenings.spread_to_several_tables(evening, request.incoming.thread_id)
    await close_series(request, evening)
    if stored.sheet.is_blank:
        await request.store.lists.delete(stored)
        series = 1
    else:
        series = 2
    place = Place(stored.day, evening_id, series)
    # Nobody sat down for a Preisskat, so more tables must not make one of it.
    rules = replace(stored.sheet.rules, entry_fee=0)
    evening = await begin_series(request, place, drawn(players), rules)
    return seating_plan(request, evening, news, with_introduction=True)


def seating_plan(request: Request, evening: StoredEvening, news: str = "", with_introduction: bool = False) -> Reply:
    """Shows who sits where. The first series always has the introduction: the rules, and how to book."""
    when = None if evening.billing.day == request.today else day(evening.billing.day)
    tables = [f"{title(stored)}: {named(stored.sheet.table.seats, request.names)}" for stored in evening.tables]
    plan = lines(
        bold_name(evening.billing),
        dotted(f"<b>Serie {evening.series}</b>", when, "der Erste gibt"),
        *tables,
        newcomers_line(request, evening.seated),
    )
    introduction = _introduction(evening) if with_introduction or evening.series == 1 else []
    buttons = [_table_buttons(request, stored) for stored in evening.tables]
    if _may_be_seated_by_season(request, evening):
        buttons.append([button("Nach Saisonstand setzen", Run("serie", "neu nach Saison"))])
    return Reply(paragraphs(news, plan, *introduction), buttons, lasting=True)


def _may_be_seated_by_season(request: Request, evening: StoredEvening) -> bool:
    return evening.series == 1 and is_unplayed(evening) and request.store.settings.follows_season


def _introduction(evening: StoredEvening) -> list[str]:
    rules = evening.rules
    summary = rules_in_short(rules)
    if evening.has_fixed_rules:
        summary += _how_to_switch_money_off(rules)
        how_to_book = (
            "Spiele gehen mit `/s` an den Tisch des Alleinspielers, Papiertische melden mit `/ergebnis`."
            " Die Gruppe verträgt nur 20 Nachrichten pro Minute: Listenführer schreiben besser privat."
        )
    else:
        how_to_book = (
            "Spiele gehen mit `/s` an den Tisch des Alleinspielers. Neu mischen: `/serie`. Schluss: `/ende Abend`"
        )
    return [
        lines(summary, season_note(evening.billing)),
        prize_money_words(len(evening.seated), rules),
        how_to_book,
    ]


def _how_to_switch_money_off(rules: HouseRules) -> str:
    switches = []
    if rules.stake:
        switches.append("einsatz aus")
    if LOST_GAMES.applies(rules):
        switches.append("verlustgeld aus")
    return f" (abschalten: `/hausregeln {', '.join(switches)}`)" if switches else ""


def _table_buttons(request: Request, stored: StoredList) -> list[Button]:
    private_table_link = f"https://t.me/{request.gateway.bot_name}?start=tisch{stored.id}"
    return [
        button(f"{title(stored)}: Tasten", Run("spiel", title(stored))),
        Button("privat führen", url=private_table_link),
    ]
