"""Opening a series at several tables, and showing who sits where."""

from collections.abc import Sequence

from handlers.core import Button, Reply, Request, Run, button
from handlers.lists.enrolling import newcomers_line
from handlers.lists.finding import title
from handlers.lists.opening import close
from handlers.wording.evenings import bold_name, prize_money_words
from handlers.wording.house_rules import fee_words, rules_in_short
from handlers.wording.sheets import named
from handlers.wording.text import day, dotted, lines, paragraphs
from skat.evening import Seats
from skat.rules import HouseRules
from skat.sheet.entries import RuleChange
from skat.sheet.tournament import rules_at_table
from storage.evenings import StoredEvening
from storage.lists import Place
from storage.stored_list import StoredList


async def begin_series(request: Request, first: Place, seats: Sequence[Seats], rules: HouseRules) -> StoredEvening:
    """Opens a list for each table. `first` is the place of the first of them."""
    most_seats = max(map(len, seats))
    for number, players in enumerate(seats, 1):
        stored = await request.store.lists.create(first._replace(table_number=number), request.incoming.at)
        await stored.append(RuleChange(rules_at_table(rules, len(players), most_seats)), request.stamp)
        await stored.append(request.store.players.seating(players), request.stamp)
    return await request.store.evenings.of(stored)


async def close_series(request: Request, evening: StoredEvening) -> None:
    for stored in evening.tables:
        await close(request, stored)
        await request.store.desks.close_all_of(stored.id)


def seating_plan(request: Request, evening: StoredEvening, news: str = "", introduced: bool = False) -> Reply:
    """The first series is always `introduced` with the rules, and with how games are booked."""
    when = None if evening.billing.day == request.today else day(evening.billing.day)
    plan = lines(
        bold_name(evening.billing),
        dotted(f"<b>Serie {evening.series}</b>", when, "der Erste gibt"),
        *(f"{title(stored)}: {named(stored.sheet.table.seats, request.names)}" for stored in evening.tables),
        newcomers_line(request, evening.seated),
    )
    introduction = _introduction(evening) if introduced or evening.series == 1 else []
    buttons = [_table_buttons(request, stored) for stored in evening.tables]
    return Reply(paragraphs(news, plan, *introduction), buttons, lasting=True)


def _introduction(evening: StoredEvening) -> list[str]:
    rules = evening.rules
    summary = rules_in_short(rules)
    how_to_book = "Spiele gehen mit `/s` an den Tisch des Alleinspielers: `/s Name Kreuz mit 2`"
    if evening.has_fixed_rules:
        summary += _how_to_play_for_nothing(rules)
        how_to_book = (
            "Spiele gehen mit `/s` an den Tisch des Alleinspielers, Papiertische melden mit `/ergebnis`."
            " Die Gruppe verträgt nur 20 Nachrichten pro Minute: Listenführer schreiben besser privat."
        )
    return [
        lines(summary, None if evening.billing.counts_for_season else "Zählt nicht zur Saison."),
        prize_money_words(len(evening.seated), rules),
        how_to_book,
    ]


def _how_to_play_for_nothing(rules: HouseRules) -> str:
    costs = [f"{name} aus" for name, is_on in (("einsatz", rules.stake), ("verlustgeld", fee_words(rules))) if is_on]
    return f" (abschalten: `/hausregeln {', '.join(costs)}`)" if costs else ""


def _table_buttons(request: Request, stored: StoredList) -> list[Button]:
    desk_link = f"https://t.me/{request.gateway.bot_name}?start=tisch{stored.id}"
    return [button(f"{title(stored)}: Tasten", Run("spiel", title(stored))), Button("privat führen", url=desk_link)]
