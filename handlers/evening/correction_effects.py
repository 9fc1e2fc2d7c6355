"""Tells what a correction did beyond its own game: to later games, to Bock and Ramsch rounds, and to the money."""

from dataclasses import astuple
from html import escape
from typing import NamedTuple

from handlers.core import Button, Refusal, Reply, Request, Run, button
from handlers.core.actions import KeepAsPlayed
from handlers.lists.finding import is_finished, list_by_id, title
from handlers.wording.list_words import Names, entry_of, totals_line, whats_next
from handlers.wording.text import dotted, euros, lines, signed
from skat.sheet.bock import Rounds
from skat.sheet.entries import KeptRounds
from skat.sheet.money import balances
from skat.sheet.scoresheet import Line
from storage.stored_list import StoredList

_MOST_GAMES_NAMED = 6


class _RevaluedGame(NamedTuple):
    line: Line
    old_points: int


class Effects(NamedTuple):
    """The text on what a change did. `offers` has the button "Wie gespielt" if it shifted a Bock or Ramsch round."""

    text: str
    offers: list[list[Button]]


class ListChange:
    """Remembers a list just before the entry at `position` is changed or inserted, to tell the effects afterwards."""

    def __init__(self, stored: StoredList, position: int, inserting: bool = False) -> None:
        self._stored = stored
        self._position = position
        self._old_revision = stored.revision
        self._old_rounds = stored.sheet.rounds
        self._old_balances = balances(stored.sheet)

        # An insertion pushes back the entry that has its position now, so that entry is a later one too.
        first_later_position = position if inserting else position + 1
        self._old_rounds_after_entry = stored.sheet_before(first_later_position).rounds
        self._old_points_of_later_games = {
            record.id: line.points
            for record, line in zip(stored.deals, stored.sheet.lines, strict=True)
            if record.position >= first_later_position
        }

    def reply(self, request: Request, news: str) -> Reply:
        """Answers with the news of the change, followed by its effects."""
        effects = self.effects(request)
        return Reply(lines(news, effects.text), [*effects.offers, dealer_row(self._stored)])

    def effects(self, request: Request) -> Effects:
        text = lines(standing_after(request, self._stored), self._money_line(request.names))
        revalued = self._revalued_games()
        if not revalued and not self._shifts_coming_rounds():
            return Effects(text, offers=[])
        keep = KeepAsPlayed(
            list_id=self._stored.id,
            revision=self._old_revision + 1,
            position=self._position + 1,
            rounds=astuple(self._old_rounds_after_entry),
        )
        return Effects(lines(_shift_notice(revalued, request.names), text), offers=[[button("Wie gespielt", keep)]])

    def _revalued_games(self) -> list[_RevaluedGame]:
        revalued = []
        for record, line in zip(self._stored.deals, self._stored.sheet.lines, strict=True):
            old_points = self._old_points_of_later_games.get(record.id)
            if old_points is not None and old_points != line.points:
                revalued.append(_RevaluedGame(line, old_points))
        return revalued

    def _shifts_coming_rounds(self) -> bool:
        has_later_games = bool(self._old_points_of_later_games)
        return has_later_games and not self._stored.closed and self._stored.sheet.rounds != self._old_rounds

    def _money_line(self, names: Names) -> str | None:
        """Names the changes in money, but only on a finished list."""
        if not is_finished(self._stored):
            return None
        new_balances = balances(self._stored.sheet)
        changes = []
        for player in new_balances | self._old_balances:
            difference = new_balances.get(player, 0) - self._old_balances.get(player, 0)
            if difference:
                plus = "+" if difference > 0 else ""
                changes.append(f"{escape(names[player])} {plus}{euros(difference)}")
        return f"Das ändert sich beim Geld: {dotted(*changes)}" if changes else None


def _shift_notice(revalued: list[_RevaluedGame], names: Names) -> str:
    named_games = [
        f"Spiel {line.number}: {entry_of(line, names)} statt {signed(old_points)}"
        for line, old_points in revalued[:_MOST_GAMES_NAMED]
    ]
    left_out = len(revalued) - len(named_games)
    return lines(
        "<b>Das verschiebt die Bock- oder Ramschrunde.</b>",
        *named_games,
        f"… und {left_out} weitere" if left_out else None,
        "Mit „Wie gespielt“ bleiben die Runden, wie sie am Tisch liefen.",
    )


async def keep_as_played(request: Request, tap: KeepAsPlayed) -> Reply:
    stored = await list_by_id(request, tap.list_id)
    if stored.revision != tap.revision:
        raise Refusal("Die Liste hat sich seitdem geändert. Einzelne Spiele änderst du mit `/korrektur`.")
    await stored.insert(tap.position, KeptRounds(Rounds(*tap.rounds)), request.stamp)
    news = f"<b>{escape(request.actor_name)} lässt Bock und Ramsch, wie sie gespielt wurden.</b>"
    return Reply(lines(news, standing_after(request, stored)))


def standing_after(request: Request, stored: StoredList) -> str:
    """Returns the totals after a change and, on an open list, what comes next."""
    totals = totals_line(stored.sheet, request.names)
    if stored.closed or stored.table_number:
        totals = f"{title(stored)}: {totals}"
    if stored.closed:
        return totals
    return lines(totals, whats_next(stored.sheet, request.names))


def dealer_row(stored: StoredList) -> list[Button]:
    if is_finished(stored):
        return []
    table = title(stored) if stored.table_number else ""
    return [button("Geber ändern", Run("geber", table))]
