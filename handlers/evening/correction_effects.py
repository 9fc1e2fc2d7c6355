"""What a correction did beyond its own game: to later games, to the running rounds and to the money."""

from dataclasses import astuple
from html import escape

from handlers.core import Button, Refusal, Reply, Request, Run, button
from handlers.core.actions import KeepAsPlayed, Strike
from handlers.lists.finding import is_finished, list_by_id, title
from handlers.lists.keypad import with_new_keypad
from handlers.wording.list_words import Names, entry_of, totals_line, whats_next
from handlers.wording.text import dotted, euros, lines, signed
from skat.sheet.bock import Rounds
from skat.sheet.entries import BockCall, KeptRounds, Penalty, RamschCall, Seating
from skat.sheet.money import balances
from skat.sheet.scoresheet import Line
from storage.stored_list import Record, StoredList

_MOST_GAMES_NAMED = 6


class Before:
    """A list as it was before its entry at `position` changed."""

    def __init__(self, stored: StoredList, position: int, inserting: bool = False) -> None:
        self._stored = stored
        self._position = position
        self._revision = stored.revision
        later = zip(stored.deals, stored.sheet.lines, strict=True)
        self._points = {deal.id: line.points for deal, line in later if deal.position + inserting > position}
        self._rounds_there = stored.sheet_before(position + (not inserting)).rounds
        self._rounds = stored.sheet.rounds
        self._cents = balances(stored.sheet)

    def told(self, request: Request, news: str) -> Reply:
        stored, buttons = self._stored, [_dealer_button(self._stored)]
        now = zip(stored.deals, stored.sheet.lines, strict=True)
        changed = [(line, old) for deal, line in now if (old := self._points.get(deal.id, line.points)) != line.points]
        moved = changed or (self._points and not stored.closed and stored.sheet.rounds != self._rounds)
        if moved:
            keep = KeepAsPlayed(stored.id, self._revision + 1, self._position + 1, astuple(self._rounds_there))
            buttons.insert(0, [button("Wie gespielt", keep)])
        shift = _shift(changed, request.names) if moved else None
        return Reply(lines(news, shift, standing_after(request, stored), self._money(request.names)), buttons)

    def _money(self, names: Names) -> str | None:
        cents = balances(self._stored.sheet)
        shifts = {player: cents.get(player, 0) - self._cents.get(player, 0) for player in cents | self._cents}
        told = [f"{escape(names[player])} {'+' if by > 0 else ''}{euros(by)}" for player, by in shifts.items() if by]
        return f"Das ändert sich beim Geld: {dotted(*told)}" if told and is_finished(self._stored) else None


def _shift(changed: list[tuple[Line, int]], names: Names) -> str:
    shown = [f"Spiel {line.number}: {entry_of(line, names)} statt {signed(old)}" for line, old in changed]
    more = len(shown) - _MOST_GAMES_NAMED
    return lines(
        "<b>Das verschiebt die Bock- oder Ramschrunde.</b>",
        *shown[:_MOST_GAMES_NAMED],
        f"… und {more} weitere" if more > 0 else None,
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
    where = f"{title(stored)}: " if stored.closed or stored.table_number else ""
    totals = where + totals_line(stored.sheet, request.names)
    return totals if stored.closed else lines(totals, whats_next(stored.sheet, request.names))


def _dealer_button(stored: StoredList) -> list[Button]:
    table = title(stored) if stored.table_number else ""
    return [] if is_finished(stored) else [button("Geber ändern", Run("geber", table))]


def undo_row(stored: StoredList, record: Record) -> list[Button]:
    return [button("Rückgängig", Strike(stored.id, record.id))]


async def tap_strike(request: Request, tap: Strike) -> Reply:
    stored = await list_by_id(request, tap.list_id)
    record = stored.record(tap.entry_id)
    if record is None or record.struck or not isinstance(record.entry, Penalty | BockCall | RamschCall | Seating):
        raise Refusal("Das ist schon zurückgenommen.")
    later = [each for each in stored.records if each.position > record.position and not each.struck]
    if not isinstance(record.entry, Penalty) and later:
        raise Refusal("Dafür ist es zu spät: Die Liste hat sich inzwischen geändert.")
    await stored.strike(record, request.stamp)
    text = lines(f"<b>{escape(request.actor_name)} nimmt das zurück.</b>", standing_after(request, stored))
    return Reply(text) if is_finished(stored) else await with_new_keypad(request, stored, text)
