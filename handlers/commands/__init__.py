"""The one table of commands, with a module for each section of /hilfe.

It feeds the router, Telegram's menu, /hilfe, the reading of plain sentences, and a test that runs each example.
"""

from collections.abc import Awaitable, Callable
from typing import Any

from handlers.club import ending, next_series, private_keeping, sign_up
from handlers.commands import (
    bidding_and_rules,
    championship,
    data_and_help,
    every_evening,
    keeping_the_list,
    next_date,
    over_the_years,
    own_rules,
    paying,
    several_tables,
    who_plays,
)
from handlers.core import Outcome, Request, actions, command_calls
from handlers.core.request import Command
from handlers.evening import booking, striking
from handlers.evening.correction_effects import keep_as_played
from handlers.evening.end import reopen
from handlers.evening.undo_button import tap_undo
from handlers.house_rules import menu as house_rules
from handlers.lists.keypad import press_key
from handlers.lists.waiting_games import discard_games
from handlers.meeting import arranging, yes_or_no
from handlers.money import balances
from handlers.money import cash_entries as cash

SECTIONS: dict[str, tuple[Command, ...]] = {
    "Jeden Abend": every_evening.SECTION,
    "Liste führen": keeping_the_list.SECTION,
    "Spieler": (*who_plays.SECTION, next_date.TERMIN),
    "Reizen und Regeln": bidding_and_rules.SECTION,
    "Hausregeln": own_rules.SECTION,
    "Geld": paying.SECTION,
    "Saison": championship.SECTION,
    "Über die Jahre": over_the_years.SECTION,
    "Turnier": several_tables.SECTION,
}
SECTIONS["Daten und Hilfe"] = data_and_help.section(SECTIONS)


def _commands_by_name() -> dict[str, Command]:
    by_name = {}
    for section in SECTIONS.values():
        for command in section:
            for name in (command.name, *command.aliases):
                by_name[name] = command
    return by_name


COMMANDS = _commands_by_name()

# The handlers of those buttons that do not simply send a command.
ACTIONS: dict[type[actions.Action], Callable[[Request, Any], Awaitable[Outcome]]] = {
    actions.PressKey: press_key,
    actions.Restore: striking.tap_restore,
    actions.ShowRuleSection: house_rules.show_section,
    actions.ApproveKeeper: private_keeping.approve_keeper,
    actions.Attend: yes_or_no.tap,
    actions.RestoreMeeting: arranging.restore,
    actions.MarkPaid: balances.mark_paid,
    actions.StrikeCash: cash.strike,
    actions.Strike: tap_undo,
    actions.KeepAsPlayed: keep_as_played,
    actions.Reopen: reopen,
    actions.DiscardGames: discard_games,
    actions.SignUp: sign_up.tap,
    actions.Tick: sign_up.tick,
    actions.TickLastTime: sign_up.tick_last_time,
    actions.TurnTickPage: sign_up.turn_page,
}
# The buttons that also work in a private chat that keeps one of a group's tables.
ACTIONS_AT_PRIVATE_TABLE = (
    actions.StrikeCash,
    actions.PressKey,
    actions.Restore,
    actions.Strike,
    actions.Reopen,
    actions.DiscardGames,
    actions.KeepAsPlayed,
)

# The handlers through which one topic hands work to another, since topics do not import each other.
CALLS: dict[type[command_calls.Call], Callable[[Request, Any], Awaitable[Outcome]]] = {
    command_calls.EndEvening: ending.end_evening,
    command_calls.JoinNextDraw: next_series.join_next_draw,
    command_calls.ResumeEvening: ending.resume,
    command_calls.StrikeCashEntries: cash.strike_entries,
    command_calls.BookTapped: booking.book_tapped,
    command_calls.BookFine: cash.book_fine,
}
