"""One group's data within one unit of work."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from skat.cash.ledger import Accounts
from skat.periods import Period
from skat.rules import DEFAULT_RULES, HouseRules
from skat.season import Season
from skat.sheet.entries import PlayerId
from storage.archive import Archive
from storage.cash import CashBook
from storage.chats import chat_of
from storage.codec import decode_rules, encode_rules
from storage.conversation import Conversation
from storage.database import UnitOfWork
from storage.erasing import OWNER_COLUMNS, deletions
from storage.evenings import Evenings
from storage.imports import Imports
from storage.lists import Lists
from storage.meetings import Meetings
from storage.oversight import Oversight
from storage.players import Players
from storage.private_tables import PrivateTables
from storage.results import Results, save_results
from storage.seasons import Seasons

_ENTERED_PLAYERS = "entered players"  # the note with the ids of those who were entered without a list


@dataclass(frozen=True)
class GroupSettings:
    rules: HouseRules = DEFAULT_RULES
    timezone: str = "Europe/Berlin"
    treasurer: PlayerId | None = None
    director: PlayerId | None = None
    follows_season: bool = False  # the round has asked for its championship


class Store:
    def __init__(self, work: UnitOfWork, group_id: int, settings: GroupSettings, players: Players) -> None:
        self.work = work
        self.group_id = group_id
        self.settings = settings
        self.players = players
        self.erased = False
        self.lists = Lists(work, group_id)
        self.results = Results(work, group_id)
        self.cash = CashBook(work, group_id)
        self.seasons = Seasons(work, group_id, self.results)
        self.meetings = Meetings(work, group_id, players)
        self.archive = Archive(work, group_id)
        self.imports = Imports(work, group_id)
        self.conversation = Conversation(work, group_id)
        self.evenings = Evenings(work, group_id, self.lists, self.results)
        self.private_tables = PrivateTables(work)
        self.oversight = Oversight(work, group_id)

    @classmethod
    async def open(cls, work: UnitOfWork, group_id: int) -> "Store":
        sql = "SELECT rules, timezone, treasurer, director, follows_season FROM groups WHERE id = ?"
        if row := await work.read_first(sql, group_id):
            rules, timezone, treasurer, director, follows_season = row
            settings = GroupSettings(decode_rules(rules), timezone, treasurer, director, follows_season)
        else:
            settings = GroupSettings()
        return cls(work, group_id, settings, await Players.load(work, group_id))

    async def change_settings(self, settings: GroupSettings) -> None:
        self.settings = settings
        await self.work.write(
            "REPLACE INTO groups VALUES (?, ?, ?, ?, ?, ?)",
            self.group_id,
            encode_rules(settings.rules),
            settings.timezone,
            settings.treasurer,
            settings.director,
            settings.follows_season,
        )

    async def accounts(self, until: date = date.max) -> Accounts:
        accounts = await self.results.accounts(until)
        accounts.add(await self.cash.sums(until))
        return accounts

    async def accounts_before(self, day: date) -> Accounts:
        if day == date.min:
            return Accounts()
        return await self.accounts(until=day - timedelta(days=1))

    async def season(self, period: Period) -> Season:
        return await self.seasons.of(period, self.settings.rules)

    async def current_chat(self) -> int:
        return await chat_of(self.work, self.group_id)

    async def save(self) -> None:
        await self.players.save()
        await self.lists.save()

    async def keep_players(self, players: Iterable[PlayerId]) -> None:
        """Notes that these players belong to the round even while they have no game."""
        kept = await self._entered_players() | set(players)
        await self.conversation.put_lasting_note(_ENTERED_PLAYERS, kept)

    async def hand_over_keeping(self, player: PlayerId, into: PlayerId) -> None:
        """Follows a merge, after which the id of `player` may go to somebody new."""
        kept = await self._entered_players()
        if player in kept:
            await self.conversation.put_lasting_note(_ENTERED_PLAYERS, (kept - {player}) | {into})

    async def _entered_players(self) -> set[PlayerId]:
        return await self.conversation.note(_ENTERED_PLAYERS, set[PlayerId]) or set()

    async def forget_unused_players(self, candidates: Iterable[PlayerId]) -> None:
        """Removes those of the candidates who are on no list, not in the cash book, hold no office and are not kept."""
        await self.lists.save()
        unused = set(candidates) - await self.results.players() - await self.cash.players()
        unused -= {self.settings.treasurer, self.settings.director}
        unused -= await self._entered_players()
        if not unused:
            return
        for stored in await self.lists.without_results():
            unused -= set(stored.sheet.players)
        for player in unused:
            self.players.remove(player)

    async def erase(self) -> None:
        """Deletes all of the group's data, and notes the erasure, so that the backups are cleaned too."""
        self.erased = True
        await self.lists.delete_in_steps()
        await self.work.write("REPLACE INTO erasures VALUES (?, random())", self.group_id)
        for sql in deletions(await self.work.read(OWNER_COLUMNS)):
            await self.work.write(sql, self.group_id)


async def fill_missing_results(work: UnitOfWork) -> None:
    """Scores the lists that have no results. A migration that empties `results` thus has every list scored anew."""
    sql = "SELECT DISTINCT group_id FROM lists WHERE NOT EXISTS (SELECT 1 FROM results WHERE list_id = id)"
    for (group_id,) in await work.read(sql):
        for stored in await Lists(work, group_id).without_results():
            if not stored.sheet.is_blank:
                await save_results(work, stored.id, group_id, stored.day, stored.sheet)
