"""A tournament's entry fees and prizes, in the cash book and in words."""

from collections.abc import Sequence
from dataclasses import replace

from handlers.core import Request
from handlers.lists.finding import tables
from handlers.wording.text import dotted, euros, lines
from skat.cash.ledger import CashEntry, CashKind
from skat.rules import HouseRules
from skat.sheet.entries import Deal
from skat.sheet.tournament import check_prizes, field_standings, prizes
from storage.stored_list import StoredList

_MOST_PRIZES_NAMED = 20


def prize_money_words(players: int, rules: HouseRules) -> str:
    if not rules.entry_fee:
        return ""
    pot = players * rules.entry_fee
    shares = (f"{place}. {euros(pot * share // 100)}" for place, share in enumerate(rules.prizes, 1))
    return lines(f"<b>Startgeld</b> {players} × {euros(rules.entry_fee)} = {euros(pot)}", dotted(*shares))


async def follow_changes(request: Request) -> str:
    """Brings the cash book in line with the changed tables, and says so if that moves a prize."""
    changed = [each for each in request.store.lists.changed_tables() if not _only_got_a_game(each)]
    moved = [
        prize for number in {each.tournament_id or 0 for each in changed} for prize in await _rebook(request, number)
    ]
    awards = dotted(*(f"{request.name(each.player)} {euros(each.cents)}" for each in moved[:_MOST_PRIZES_NAMED]))
    return lines(f"Das ändert die Preise: {awards}", "Den neuen Stand zeigt `/kasse`.") if moved else ""


def _only_got_a_game(stored: StoredList) -> bool:
    return not stored.closed and stored.entries[:-1] == stored.as_loaded[1] and isinstance(stored.entries[-1], Deal)


def _wanted(lists: Sequence[StoredList], final: bool) -> list[CashEntry]:
    rules, day = lists[-1].sheet.rules, lists[0].day
    rows = field_standings([stored.sheet for stored in lists], final) if rules.entry_fee else []
    if not final and not any(stored.sheet.events or stored.sheet.paper for stored in lists):
        check_prizes(len(rows), rules)
    won = prizes(rows, rules) if final else {}
    fees = [CashEntry(day, CashKind.ENTRY_FEE, rules.entry_fee, row.player) for row in rows]
    return [*fees, *(CashEntry(day, CashKind.PRIZE, cents, player) for player, cents in won.items())]


async def _rebook(request: Request, tournament: int) -> list[CashEntry]:
    """All prizes, if they take the place of others that had been given."""
    store = request.store
    final = not await store.tournaments.running() or (await tables(request))[0].tournament_id != tournament
    wanted, moved = _wanted(await store.lists.of_tournament(tournament), final), False
    awards = [entry for entry in wanted if entry.kind is CashKind.PRIZE]
    for record in await store.cash.of_tournament(tournament):
        if record.entry in wanted:
            wanted.remove(record.entry)
        else:
            await store.cash.strike(record, request.stamp)
            moved |= final and record.entry.kind is CashKind.PRIZE
    stamp = replace(request.stamp, origin=None)
    await store.cash.add_many([(entry, stamp) for entry in wanted], tournament_id=tournament)
    return awards if moved else []
