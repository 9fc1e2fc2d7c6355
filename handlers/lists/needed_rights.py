"""The rights that a command needs for what it turned out to change, by whatever route.

The router looks at the round before and after the handler, and takes everything back if a right is missing.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from handlers.core import Request
from handlers.core.incoming import Sender
from handlers.core.rights import Right, officers
from handlers.lists import keeper_requests, todays_rules
from handlers.lists.finding import is_idle
from handlers.lists.todays_rules import Exceptions
from skat.notation.spelling import folded
from skat.rules import MONEY_FIELDS, SEASON_FIELDS, SETTINGS, HouseRules
from skat.sheet.entries import PlayerId, RuleChange
from skat.sheet.scoresheet import Scoresheet, fold
from skat.sheet.standings import bierlachs_losers
from storage.players import Player
from storage.store import GroupSettings
from storage.stored_list import StoredList


@dataclass(frozen=True)
class Snapshot:
    """All that an office watches over, except the lists, which remember how they were loaded."""

    settings: GroupSettings
    players: dict[PlayerId, Player]
    actor: PlayerId | None
    cash_mark: tuple[int, ...]
    running_evenings: set[int]
    outside_the_season: set[int]
    tonight: Exceptions
    announced: Exceptions


async def watch(request: Request) -> Snapshot | None:
    """Gives None where the actor may do everything, which spares a round without offices the queries."""
    if request.by_admin or request.offices.issuperset(officers(request.store.settings)):
        return None
    return await _snapshot(request)


async def _snapshot(request: Request) -> Snapshot:
    store = request.store
    return Snapshot(
        store.settings,
        {player.id: player for player in store.players},
        request.player_of(request.actor),
        await store.oversight.cash_mark(),
        await store.oversight.running_evenings(),
        await store.oversight.lists_outside_the_season(),
        await todays_rules.of_open_evening(request),
        await todays_rules.announced(request),
    )


async def rights_for_changes(request: Request, before: Snapshot) -> list[Right]:
    after = await _snapshot(request)
    rights = [
        *_for_the_books(before, after),
        *_for_exceptions(request, before, after),
        *_for_players(request, before),
    ]
    if await _changed_what_counts(request, before, after):
        rights.append(Right.CHANGE_SEASON)
    for list_id in sorted(request.store.lists.changed()):
        if stored := await request.store.lists.by_id(list_id):
            is_keeper = await keeper_requests.is_approved(request, stored)
            rights += _for_list(request, stored, before, is_keeper)
    return rights


def _differ(one: HouseRules, other: HouseRules, fields: Sequence[str]) -> bool:
    return any(getattr(one, field) != getattr(other, field) for field in fields)


def _for_the_books(before: Snapshot, after: Snapshot) -> Iterator[Right]:
    if officers(before.settings) != officers(after.settings):
        yield Right.ADMINISTER
    if before.cash_mark != after.cash_mark:
        yield Right.BOOK_CASH
    if _differ(before.settings.rules, after.settings.rules, MONEY_FIELDS):
        yield Right.CHANGE_MONEY_RULES
    if _differ(before.settings.rules, after.settings.rules, SEASON_FIELDS):
        yield Right.CHANGE_SEASON
    if before.running_evenings != after.running_evenings:
        yield Right.DRAW_AND_END


def _took_up_what_was_announced(request: Request, before: Snapshot, after: Snapshot) -> bool:
    """An evening that opens or goes on takes the exceptions that were set for it, whoever opens it."""
    lists = request.store.lists
    if lists.created:
        return True
    return bool(lists.changed() and before.announced) and after.tonight == before.tonight | before.announced


def _for_exceptions(request: Request, before: Snapshot, after: Snapshot) -> Iterator[Right]:
    if _took_up_what_was_announced(request, before, after):
        return
    for old, new in ((before.tonight, after.tonight), (before.announced, after.announced)):
        changed = old.values.items() ^ new.values.items()
        if any(SETTINGS[name].field in MONEY_FIELDS for name, _ in changed):
            yield Right.CHANGE_MONEY_RULES
        if old.counts_for_season != new.counts_for_season:
            yield Right.CHANGE_SEASON


async def _changed_what_counts(request: Request, before: Snapshot, after: Snapshot) -> bool:
    lists = request.store.lists
    moved = (before.outside_the_season ^ after.outside_the_season) - lists.created
    if _took_up_what_was_announced(request, before, after):
        moved -= lists.changed()
    remaining = [await lists.by_id(list_id) for list_id in moved]
    return any(remaining)


def _for_players(request: Request, before: Snapshot) -> Iterator[Right]:
    players = request.store.players
    for player in players:
        if player.id in players.newcomers:
            continue
        old = before.players[player.id]
        if (old.name, old.nicknames) != (player.name, player.nicknames) and player.id != before.actor:
            is_officer = player.id in officers(before.settings).values()
            yield Right.CHANGE_OFFICER if is_officer else Right.CHANGE_OTHER_PLAYERS
        if old.guest != player.guest:
            yield Right.CHANGE_SEASON
        if old.user_id != player.user_id and _link_needs_approval(request.actor, old, player, before):
            yield Right.APPROVE_ACCOUNT


def _link_needs_approval(actor: Sender, old: Player, new: Player, before: Snapshot) -> bool:
    if old.user_id is not None:
        return True
    is_actors_account = new.user_id == actor.id
    if is_actors_account and new.id == before.actor:
        return False
    if new.id in officers(before.settings).values():
        return True
    return is_actors_account and not has_first_name_of(actor, new)


def has_first_name_of(sender: Sender, player: Player) -> bool:
    return folded(sender.name).split()[:1] == folded(player.name).split()[:1]


def _for_list(request: Request, stored: StoredList, before: Snapshot, is_keeper: bool) -> Iterator[Right]:
    if stored.id in request.store.lists.created:
        if stored.table_number:
            yield Right.DRAW_AND_END
        elif stored.day < request.today:
            yield Right.BACKDATE
        return
    was_closed, old_entries = stored.as_loaded
    old = fold(old_entries)
    allowed_rules = (before.tonight | before.announced).over(before.settings.rules)
    if _differ(old.rules, stored.sheet.rules, MONEY_FIELDS) and _differ(
        allowed_rules, stored.sheet.rules, MONEY_FIELDS
    ):
        yield Right.CHANGE_MONEY_RULES
    if _only_got_money_rules(stored, old):
        return
    if stored.table_number:
        if stored.was_finished or not (is_keeper or before.actor in old.table.seats):
            yield Right.CHANGE_OTHER_LISTS
    elif stored.closed and not was_closed and stored.entries == old_entries:
        if not (old.series_complete or bierlachs_losers(old) or is_idle(request, stored)):
            yield Right.DRAW_AND_END
    elif was_closed or (old.series_complete and not _only_got_rules(stored)):
        yield Right.CHANGE_OTHER_LISTS


def _only_got_rules(stored: StoredList) -> bool:
    *earlier, last = stored.entries
    return (stored.closed, earlier) == stored.as_loaded and isinstance(last, RuleChange)


def _only_got_money_rules(stored: StoredList, old: Scoresheet) -> bool:
    """These reach all tables of the running evening, and are not the director's business."""
    others = [setting.field for setting in SETTINGS.values() if setting.field not in MONEY_FIELDS + SEASON_FIELDS]
    return _only_got_rules(stored) and not _differ(old.rules, stored.sheet.rules, others)
