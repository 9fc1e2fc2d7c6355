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
    """The state of a round that only an officer may change. Lists are left out: they remember how they were loaded."""

    settings: GroupSettings
    players: dict[PlayerId, Player]
    actor: PlayerId | None
    cash_mark: tuple[int, ...]  # changes whenever the cash book does
    running_evenings: set[int]
    outside_the_season: set[int]  # the ids of lists
    tonight: Exceptions  # what `/hausregeln nur heute` has set for the open evening
    announced: Exceptions  # what it has set for the next evening


async def snapshot_if_needed(request: Request) -> Snapshot | None:
    """Takes a snapshot, unless the actor may do everything. That spares a round without offices the queries."""
    holds_all_offices = request.offices.issuperset(officers(request.store.settings))
    if request.by_admin or holds_all_offices:
        return None
    return await _snapshot(request)


async def _snapshot(request: Request) -> Snapshot:
    store = request.store
    return Snapshot(
        settings=store.settings,
        players={player.id: player for player in store.players},
        actor=request.player_of(request.actor),
        cash_mark=await store.oversight.cash_mark(),
        running_evenings=await store.oversight.running_evenings(),
        outside_the_season=await store.oversight.lists_outside_the_season(),
        tonight=await todays_rules.of_open_evening(request),
        announced=await todays_rules.announced(request),
    )


async def rights_for_changes(request: Request, before: Snapshot) -> list[Right]:
    after = await _snapshot(request)
    rights = [
        *_rights_for_round(before, after),
        *_rights_for_exceptions(request, before, after),
        *_rights_for_players(request, before),
    ]
    if await _changed_which_lists_count(request, before, after):
        rights.append(Right.CHANGE_SEASON)
    if await _changed_who_pays_dues(request, before):
        rights.append(Right.CHANGE_WHO_PAYS_DUES)
    for list_id in sorted(request.store.lists.changed()):
        if stored := await request.store.lists.by_id(list_id):
            is_keeper = await keeper_requests.is_approved(request, stored)
            rights += _rights_for_list(request, stored, before, is_keeper)
    return rights


def _differ(one: HouseRules, other: HouseRules, fields: Sequence[str]) -> bool:
    return any(getattr(one, field) != getattr(other, field) for field in fields)


def _rights_for_round(before: Snapshot, after: Snapshot) -> Iterator[Right]:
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
    if not lists.changed() or not before.announced:
        return False
    return after.tonight == before.tonight | before.announced


def _rights_for_exceptions(request: Request, before: Snapshot, after: Snapshot) -> Iterator[Right]:
    if _took_up_what_was_announced(request, before, after):
        return
    for old, new in ((before.tonight, after.tonight), (before.announced, after.announced)):
        changed_values = old.values.items() ^ new.values.items()
        if any(SETTINGS[name].field in MONEY_FIELDS for name, _ in changed_values):
            yield Right.CHANGE_MONEY_RULES
        if old.counts_for_season != new.counts_for_season:
            yield Right.CHANGE_SEASON


async def _changed_which_lists_count(request: Request, before: Snapshot, after: Snapshot) -> bool:
    """Whether a list that existed before, and still does, was moved into or out of the season."""
    lists = request.store.lists
    moved = (before.outside_the_season ^ after.outside_the_season) - lists.created
    if _took_up_what_was_announced(request, before, after):
        moved -= lists.changed()
    remaining = [await lists.by_id(list_id) for list_id in moved]
    return any(remaining)


async def _changed_who_pays_dues(request: Request, before: Snapshot) -> bool:
    """Whether a known player became a guest or a member where that decides his dues."""
    store = request.store
    switched = {old.id for old in before.players.values() if old.guest != (old.id in store.players.guests)}
    if not switched:
        return False
    for list_id in store.lists.changed():
        stored = await store.lists.by_id(list_id)
        if stored and stored.sheet.rules.dues and not switched.isdisjoint(stored.sheet.players):
            return True
    # A director decides who is a member. Without one, anybody could turn guest just before he sits down.
    exceptions = before.tonight | before.announced
    has_dues = before.settings.rules.dues or exceptions.over(before.settings.rules).dues
    return bool(has_dues) and before.settings.director is None


def _rights_for_players(request: Request, before: Snapshot) -> Iterator[Right]:
    players = request.store.players
    for player in players:
        if player.id in players.newcomers:
            continue
        old = before.players[player.id]
        was_renamed = old.name != player.name or old.nicknames != player.nicknames
        if was_renamed and player.id != before.actor:
            is_officer = player.id in officers(before.settings).values()
            yield Right.CHANGE_OFFICER if is_officer else Right.CHANGE_OTHER_PLAYERS
        if old.guest != player.guest:
            yield Right.CHANGE_SEASON
        if old.user_id != player.user_id and _link_needs_approval(request.actor, old, player, before):
            yield Right.APPROVE_ACCOUNT


def _link_needs_approval(actor: Sender, old: Player, new: Player, before: Snapshot) -> bool:
    """Whether an officer must approve that this player's Telegram account has changed."""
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


def _rights_for_list(request: Request, stored: StoredList, before: Snapshot, is_keeper: bool) -> Iterator[Right]:
    if stored.id in request.store.lists.created:
        yield from _rights_for_new_list(request, stored)
        return
    _, loaded_entries = stored.as_loaded
    old = fold(loaded_entries)
    if _got_money_rules_of_its_own(stored, old, before):
        yield Right.CHANGE_MONEY_RULES
    if _only_got_money_rules(stored, old):
        return
    if stored.table_number:
        is_own_table = is_keeper or before.actor in old.table.seats
        if stored.was_finished or not is_own_table:
            yield Right.CHANGE_OTHER_LISTS
    else:
        yield from _rights_for_single_list(request, stored, old)


def _rights_for_new_list(request: Request, stored: StoredList) -> Iterator[Right]:
    if stored.table_number:
        yield Right.DRAW_AND_END
    elif stored.day < request.today:
        yield Right.BACKDATE


def _rights_for_single_list(request: Request, stored: StoredList, old: Scoresheet) -> Iterator[Right]:
    was_closed, loaded_entries = stored.as_loaded
    only_got_closed = stored.closed and not was_closed and stored.entries == loaded_entries
    if only_got_closed:
        was_over_anyway = old.series_complete or bierlachs_losers(old) or is_idle(request, stored)
        if not was_over_anyway:
            yield Right.DRAW_AND_END
    elif was_closed or (old.series_complete and not _only_got_a_rule_change(stored)):
        yield Right.CHANGE_OTHER_LISTS


def _got_money_rules_of_its_own(stored: StoredList, old: Scoresheet, before: Snapshot) -> bool:
    """Whether the list's money rules changed, to others than those that the round had already set."""
    rules = stored.sheet.rules
    exceptions = before.tonight | before.announced
    already_set = exceptions.over(before.settings.rules)
    return _differ(old.rules, rules, MONEY_FIELDS) and _differ(already_set, rules, MONEY_FIELDS)


def _only_got_a_rule_change(stored: StoredList) -> bool:
    was_closed, loaded_entries = stored.as_loaded
    *earlier, last = stored.entries
    return stored.closed == was_closed and earlier == loaded_entries and isinstance(last, RuleChange)


def _only_got_money_rules(stored: StoredList, old: Scoresheet) -> bool:
    """New rules for money or the season reach all tables of the evening, and are not the director's business."""
    all_fields = [setting.field for setting in SETTINGS.values()]
    other_fields = [field for field in all_fields if field not in MONEY_FIELDS + SEASON_FIELDS]
    return _only_got_a_rule_change(stored) and not _differ(old.rules, stored.sheet.rules, other_fields)
