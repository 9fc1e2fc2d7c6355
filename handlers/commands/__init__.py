"""The one table of commands, with a module for each section of /hilfe.

It feeds the router, Telegram's menu, /hilfe, the reading of plain sentences, and a test that runs each example.
"""

from collections.abc import Awaitable, Callable
from typing import Any

from handlers.club import desk as desk
from handlers.club import paper as paper
from handlers.club import sign_up, tournament
from handlers.commands import (
    bidding_and_rules,
    championship,
    data_and_help,
    every_evening,
    keeping_the_list,
    over_the_years,
    own_rules,
    paying,
    several_tables,
    who_plays,
)
from handlers.core import Outcome, Request, actions, calls
from handlers.core.request import Command
from handlers.evening import booking, corrections
from handlers.evening import extras as extras
from handlers.evening import penalties as penalties
from handlers.evening import seats as seats
from handlers.evening.aftermath import keep_as_played, tap_strike
from handlers.evening.standings import show_list as show_list
from handlers.evening.standings import show_standings as show_standings
from handlers.evening.start_and_end import end_evening as end_evening
from handlers.evening.start_and_end import open_evening as open_evening
from handlers.evening.start_and_end import reopen
from handlers.history import export as export
from handlers.history import season as season
from handlers.history import statistics as statistics
from handlers.house_rules import menu as house_rules
from handlers.importing import upload as upload
from handlers.lists.keypad import press_key
from handlers.manual import privacy as privacy
from handlers.manual.help import show_help as show_help
from handlers.manual.rulebook import show_rule as show_rule
from handlers.money import balances
from handlers.money import entries as cash
from handlers.money.cash_book import show_cash_book as show_cash_book
from handlers.players import accounts as accounts
from handlers.players import offices as offices
from handlers.values.bidding import show_bidding as show_bidding
from handlers.values.hand import show_hand as show_hand
from handlers.values.value import show_value as show_value
from handlers.wording.causes import EXAMPLE_HAND as EXAMPLE_HAND

SECTIONS: dict[str, tuple[Command, ...]] = {
    "Jeden Abend": every_evening.SECTION,
    "Liste führen": keeping_the_list.SECTION,
    "Spieler": who_plays.SECTION,
    "Reizen und Regeln": bidding_and_rules.SECTION,
    "Hausregeln": own_rules.SECTION,
    "Geld": paying.SECTION,
    "Saison": championship.SECTION,
    "Über die Jahre": over_the_years.SECTION,
    "Turnier": several_tables.SECTION,
}
SECTIONS["Daten und Hilfe"] = data_and_help.section(SECTIONS)
COMMANDS = {name: each for section in SECTIONS.values() for each in section for name in (each.name, *each.aliases)}

# Buttons that are no commands.
ACTIONS: dict[type[actions.Action], Callable[[Request, Any], Awaitable[Outcome]]] = {
    actions.PressKey: press_key,
    actions.Restore: corrections.tap_restore,
    actions.ShowRuleSection: house_rules.show_section,
    actions.MarkPaid: balances.mark_paid,
    actions.StrikeCash: cash.strike,
    actions.Strike: tap_strike,
    actions.KeepAsPlayed: keep_as_played,
    actions.Reopen: reopen,
    actions.SignUp: sign_up.tap,
}
ACTIONS_AT_DESK = (
    actions.StrikeCash,
    actions.PressKey,
    actions.Restore,
    actions.Strike,
    actions.Reopen,
    actions.KeepAsPlayed,
)

# What one command asks of another.
CALLS: dict[type[calls.Call], Callable[[Request, Any], Awaitable[Outcome]]] = {
    calls.EndTournament: tournament.end_tournament,
    calls.JoinNextDraw: tournament.join_next_draw,
    calls.StrikeCashEntries: cash.strike_entries,
    calls.BookTapped: booking.book_tapped,
    calls.BookFine: cash.book_fine,
}


def menu() -> list[tuple[str, str]]:
    """Everyday commands first, then /hilfe."""
    everyday, *others = SECTIONS.values()
    ordered = dict.fromkeys([*everyday, COMMANDS["hilfe"], *(command for section in others for command in section)])
    return [(command.name, command.summary) for command in ordered]
