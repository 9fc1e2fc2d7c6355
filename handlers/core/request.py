"""One command being carried out: who asked what, and what it may read."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, replace
from datetime import date, datetime
from html import escape
from typing import Protocol, TypeVar
from zoneinfo import ZoneInfo

from msgspec import Struct

from handlers.core.command_calls import Call
from handlers.core.incoming import Incoming, Sender
from handlers.core.meanings import Meaning
from handlers.core.replies import Outcome
from handlers.core.rights import MissingRight, Office, Right, is_granted
from handlers.refusals import Question, Refusal, chosen
from handlers.wording.text import quoted
from handlers.workers import WORKERS
from skat.errors import Answers
from skat.notation.cursor import Cursor
from skat.notation.people.names import NOBODY, Roster
from skat.notation.spelling import folded
from skat.notation.times.named_periods import Calendar
from skat.rules import HouseRules
from skat.sheet.entries import KITTY, PlayerId
from storage.store import Store
from storage.stored_list import Stamp

T = TypeVar("T")
# Stands in for the command of a sentence that names none. The arguments are the sentence.
PLAIN = "plain request"


class Gateway(Protocol):
    """The little that commands need from Telegram while they run. If it fails, it raises a `Refusal`."""

    @property
    def bot_name(self) -> str: ...

    @property
    def in_privacy_mode(self) -> bool: ...

    async def is_admin(self, chat_id: int, user_id: int) -> bool: ...

    async def is_member(self, chat_id: int, user_id: int) -> bool | None:
        """Returns None if Telegram will not say."""

    async def download(self, file_id: str) -> bytes: ...

    def typing(self, incoming: Incoming) -> AbstractAsyncContextManager[None]: ...


class Turn(Protocol):
    """The command's place among those of its group."""

    async def step_aside(self) -> None:
        """Lets later commands go ahead. From then on, reads see their changes, and no list or player may change."""

    async def wait_for_those_aside(self) -> None: ...

    def visit(self, group_id: int) -> AbstractAsyncContextManager["Turn"]:
        """Takes a turn in another group as well. Call it before the first write."""


class Invocation(Struct, frozen=True, forbid_unknown_fields=True):
    """All that it takes to run a command again.

    For a tap on a button that sends no command, `command` is empty, and the button's action is in `incoming`.
    """

    incoming: Incoming
    command: str = ""
    args: str = ""
    answers: dict[str, str] = {}
    call: Call | None = None  # runs in place of the command's handler


@dataclass(frozen=True)
class Request:
    """All that a handler works with. `actor` is who acts now, which after a question need not be the sender."""

    invocation: Invocation
    actor: Sender
    store: Store
    gateway: Gateway
    turn: Turn
    private_table: int | None = None  # the table that this private chat keeps
    offices: frozenset[Office] = frozenset()  # those that the actor held when the command began
    by_admin: bool = False  # Telegram has confirmed that the actor is an admin; it is asked only when it matters
    rounds: tuple[int, ...] = ()  # the groups that this private chat may look at, while its sender is their member
    is_guest: bool = False  # the operator has not allowed this chat, so it may only look at its `rounds`
    only_looks: bool = False  # the store is a round's, seen from a private chat, and nothing can be booked

    @property
    def incoming(self) -> Incoming:
        return self.invocation.incoming

    @property
    def args(self) -> str:
        return self.invocation.args

    @property
    def answers(self) -> Answers:
        return Answers(self.invocation.answers)

    @property
    def rules(self) -> HouseRules:
        return self.store.settings.rules

    @property
    def today(self) -> date:
        return datetime.fromtimestamp(self.incoming.at, ZoneInfo(self.store.settings.timezone)).date()

    @property
    def names(self) -> dict[PlayerId, str]:
        return self.store.players.names | {KITTY: "Topf"}

    def name(self, player: PlayerId) -> str:
        """Returns the player's name as HTML."""
        return escape(self.names[player])

    @property
    def actor_name(self) -> str:
        player = self.store.players.linked_to(self.actor.id)
        return player.name if player else self.actor.name

    @property
    def stamp(self) -> Stamp:
        return Stamp(self.actor.id, self.actor_name, self.incoming.at, self.incoming.origin)

    def roster(self, seated: Sequence[PlayerId] = ()) -> Roster:
        players = [player for player in self.store.players if not player.retired or player.id in seated]
        player_by_account = {player.user_id: player.id for player in players}
        aliases = {f"@{player.username}": player.id for player in players if player.username}
        for player in players:
            for nickname in player.nicknames:
                aliases[nickname] = player.id
        for mention, user_id in self.incoming.mentions.items():
            if user_id in player_by_account:
                aliases[mention] = player_by_account[user_id]
        names = {player.id: player.name for player in players}
        return Roster(names, seated, aliases)

    def roster_with_retired(self, seated: Sequence[PlayerId] = ()) -> Roster:
        """Returns a roster that also knows the retired players, but only by their whole names and nicknames."""
        roster = self.roster(seated)
        aliases = dict(roster.aliases)
        for player in self.store.players:
            if player.retired:
                for name in (player.name, *player.nicknames):
                    aliases[name] = player.id
        return replace(roster, aliases=aliases)

    def cursor(self, text: str | None = None, seated: Sequence[PlayerId] = (), names: bool = True) -> Cursor:
        """Returns a cursor over the arguments, or over `text`.

        Without `names`, "August" is a month even if somebody is called so.
        """
        calendar = Calendar(self.today, self.rules.season_start)
        roster = self.roster_with_retired(seated) if names else NOBODY
        if text is None:
            text = self.args
        return Cursor(text, calendar, roster, self.answers, self.own_player)

    @property
    def own_player(self) -> PlayerId | None:
        return self.player_of(self.incoming.sender)

    def player_of(self, sender: Sender) -> PlayerId | None:
        """Returns the player linked to the sender, or else an unlinked one with his name, username or first name."""
        if sender.anonymous:
            return None
        players = self.store.players
        if linked := players.linked_to(sender.id):
            return linked.id
        first_name = sender.name.split()[:1]
        for name in (sender.name, sender.username or "", *first_name):
            namesake = players.named(name)
            if namesake and not namesake.user_id:
                return namesake.id
        return None

    def find_player(self, text: str, seated: Sequence[PlayerId] = ()) -> PlayerId:
        if folded(text) in ("ich", "mir", "mich") and self.own_player:
            return self.own_player
        player = self.roster_with_retired(seated).find(text, self.answers)
        if not player:
            raise Refusal(f"{quoted(text)} kenne ich hier nicht. Alle Namen zeigt `/spieler`.")
        return player

    def ask(self, key: str, text: str, options: Mapping[str, T]) -> T:
        """Returns what the tapped option stands for. Until one is tapped, this ends the command with the question."""
        return chosen(self.invocation.answers, key, text, options)

    def confirm(self, key: str, text: str, yes: str, final: bool = False) -> None:
        """Ends the command with the question until `yes` is tapped. `final` is for what cannot be taken back."""
        if self.invocation.answers.get(key) != yes:
            raise Question(key, text, [yes], final)

    def ask_player(self, key: str, text: str, players: Sequence[PlayerId]) -> PlayerId:
        return self.ask(key, text, {self.names[player]: player for player in players})

    async def is_admin(self, sender: Sender) -> bool:
        # In a private chat, and for an anonymous admin, the sender is the chat itself.
        chat = await self.store.current_chat() if self.private_table else self.incoming.chat_id
        return sender.id == chat or await self.gateway.is_admin(chat, sender.id)

    async def actor_is_admin(self) -> bool:
        return self.by_admin or await self.is_admin(self.actor)

    def may(self, right: Right) -> bool:
        """Tells whether the actor has the right, as far as is known without asking Telegram who is an admin."""
        return self.by_admin or is_granted(right, self.offices, self.store.settings)

    def demand(self, right: Right) -> None:
        """Ends the command if the actor lacks the right. The router then refuses it, or runs it again for an admin."""
        if not self.may(right):
            raise MissingRight(right)

    async def in_background(self, job: Callable[..., T], *values: object, long: bool = False) -> T:
        """Runs the job in another process, while the chat sees "typing". Call it before the first write."""
        async with self.gateway.typing(self.incoming):
            return await WORKERS.run(job, *values, long=long)

    async def rendered(self, job: Callable[..., T], *values: object, long: bool = False) -> T:
        """Runs the job in another process, and lets the chat's later commands go ahead.

        It is only for a command that changes nothing, and has read all that it needs.
        """
        await self.turn.step_aside()
        return await self.in_background(job, *values, long=long)


@dataclass(frozen=True)
class Command:
    """An entry in the table of commands. Its `examples` are shown by /hilfe and run by the tests."""

    name: str
    handler: Callable[[Request], Awaitable[Outcome]]
    summary: str
    examples: tuple[str, ...] = ("",)
    details: str = ""
    aliases: tuple[str, ...] = ()
    meanings: tuple[Meaning, ...] = ()  # how it is asked for in plain German
    changes: bool = False  # it writes, so an edited message must not run it a second time
    at_private_table: bool = False  # works on the group's table from the private chat that keeps it
    shown_in_private: bool = False  # shows a player his round, in a private chat that keeps no list
    needs: Right | None = None  # the right that every use of it takes; what it changes is checked besides
    harmless: bool = False  # sent without arguments, it only shows something
