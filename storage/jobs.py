"""The long jobs, which commit in steps so that other chats go on meanwhile.

A job is plain data, and runs on a store alone. It has no request with which it could ask or refuse.
"""

from dataclasses import dataclass, replace

from msgspec import Struct

from skat.cash.ledger import CashEntry
from skat.sheet.entries import PlayerId
from storage.imports import KnownList, NewList
from storage.moving_in import MoveIn, WayBack
from storage.players import Player
from storage.store import Store
from storage.stored_list import Stamp, StoredList


class Merge(Struct, frozen=True, forbid_unknown_fields=True, tag="merge"):
    """Gives all that is one player's to another."""

    player: PlayerId
    into: PlayerId

    async def lists(self, store: Store) -> list[StoredList]:
        """Returns the lists that still name the player."""
        blank = [stored for stored in await store.lists.without_results() if self.player in stored.sheet.players]
        return [*await store.lists.with_results_for(self.player), *blank]

    async def run(self, store: Store, stamp: Stamp) -> None:
        lists = await self.lists(store)
        with_fee = []
        for stored in lists:
            if has_entry_fee(stored):
                with_fee.append(stored)
                continue
            await stored.exchange_players({self.player: self.into})
            await stored.save()
            await store.work.let_others_in()
        # These are saved at the end, together with the fees and prizes that follow from them.
        for stored in with_fee:
            await stored.exchange_players({self.player: self.into})
        await store.cash.merge_players(self.player, self.into, stamp)
        await store.seasons.merge_players(self.player, self.into)
        await store.meetings.merge_players(self.player, self.into)
        await store.hand_over_keeping(self.player, self.into)
        await self._hand_over_offices(store)
        self._hand_over_names_and_account(store)

    async def _hand_over_offices(self, store: Store) -> None:
        if store.settings.treasurer == self.player:
            await store.change_settings(replace(store.settings, treasurer=self.into))
        if store.settings.director == self.player:
            await store.change_settings(replace(store.settings, director=self.into))

    def _hand_over_names_and_account(self, store: Store) -> None:
        old = store.players[self.player]
        kept = store.players[self.into]
        store.players.remove(self.player)
        store.players.put(replace(kept, nicknames=kept.nicknames + old.nicknames))
        if old.user_id and not kept.user_id:
            store.players.link(self.into, old.user_id, old.username)


def has_entry_fee(stored: StoredList) -> bool:
    return bool(stored.table_number and stored.sheet.rules.entry_fee)


@dataclass(frozen=True)
class Import:
    """Fills an import that has been begun. Nobody sees its steps before the last, so a crash leaves no half."""

    import_id: int
    lists: list[NewList]
    replaced: list[KnownList]
    cash: list[tuple[CashEntry, str]]  # each with who booked it, if the file says so
    new_players: dict[PlayerId, str]
    guests: set[PlayerId]
    move: MoveIn | None = None  # a whole round brings its own cash book and players

    async def run(self, store: Store, stamp: Stamp) -> None:
        list_ids = await store.imports.fill(self.import_id, self.lists, stamp)
        await store.imports.remove_lists(self.replaced)
        stamped = [(entry, replace(stamp, name=author or stamp.name, origin=None)) for entry, author in self.cash]
        await store.cash.add_many(stamped, self.import_id)
        for player, name in self.new_players.items():
            store.players.put(Player(player, name, guest=player in self.guests))
        if self.move:
            await self.move.run(store, self.import_id, list_ids, stamp)


class UndoImport(Struct, frozen=True, forbid_unknown_fields=True, tag="undo import"):
    """Removes an import, and forgets those of `players` who appear nowhere else."""

    import_id: int
    players: set[PlayerId]

    async def run(self, store: Store, stamp: Stamp) -> None:
        way_back = await WayBack.of(store, self.import_id)
        await store.imports.stop_evenings(self.import_id)
        await store.lists.delete_in_steps(self.import_id)
        await store.imports.remove(self.import_id)
        if way_back:
            await way_back.restore(store)
        else:
            await store.forget_unused_players(self.players)


class Erase(Struct, frozen=True, forbid_unknown_fields=True, tag="erase"):
    """Deletes all that is stored about the group."""

    async def run(self, store: Store, stamp: Stamp) -> None:
        await store.erase()


# Each step of these jobs takes effect at once. After a crash they are run again, and do what is left.
ResumableJob = Merge | UndoImport | Erase
LongJob = ResumableJob | Import
