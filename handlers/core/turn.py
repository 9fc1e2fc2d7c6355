"""One command being carried out: what it may read, and how it answers, asks and refuses."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from html import escape
from typing import TypeVar
from zoneinfo import ZoneInfo

from handlers.core.messages import Buttons, File, Gateway, Incoming, Post, Response, Sender
from handlers.wording.causes import explain
from handlers.wording.text import split_message
from skat.errors import Answers, SkatError, Unclear
from skat.notation.names import Roster
from skat.notation.text import folded
from skat.rules import HouseRules
from skat.sheet.entries import KITTY, PlayerId
from storage.store import Store
from storage.stored_list import Stamp

T = TypeVar("T")
# Apart from asyncio's own threads, which long exports would otherwise take from /blatt and name look-ups.
_FILE_WORKERS = ThreadPoolExecutor(4, "files")


class Refusal(Exception):
    """Ends the command, undoes its changes and tells the chat why. The text is HTML."""

    def __init__(self, text: str) -> None:
        self.text = text


class Question(Refusal):
    """Like a refusal, but a tap on an option runs the command again with `key` answered."""

    def __init__(self, key: str, text: str, options: Sequence[str]) -> None:
        super().__init__(text)
        self.key = key
        self.options = [str(option) for option in options]


@contextmanager
def in_german(before: str = "", after: str = "") -> Iterator[None]:
    """Turns the rules' errors into refusals and questions, and puts words around all of them."""
    try:
        try:
            yield
        except Unclear as doubt:
            raise Question(doubt.key, explain(doubt), doubt.options) from None
        except SkatError as error:
            raise Refusal(explain(error)) from None
    except Refusal as refusal:
        refusal.text = f"{before}{refusal.text}{after}"
        raise


@dataclass
class Request:
    """All that it takes to run a command again."""

    incoming: Incoming
    command: str
    args: str = ""
    answers: dict[str, str] = field(default_factory=dict)


@dataclass
class Turn:
    """`actor` is who acts now: after a question, not always the one who sent the request."""

    request: Request
    actor: Sender
    store: Store
    gateway: Gateway
    response: Response = field(default_factory=Response)
    desk: int | None = None  # the tournament table that this private chat keeps
    rewrite: int | None = None  # the message that the answer replaces
    about_list: int | None = None  # a question lapses when this list changes
    is_replay: bool = False  # run again after a question
    follow_ups: list[Request] = field(default_factory=list)

    @property
    def incoming(self) -> Incoming:
        return self.request.incoming

    @property
    def args(self) -> str:
        return self.request.args

    @property
    def answers(self) -> Answers:
        return Answers(self.request.answers)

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
        """As HTML."""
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
        accounts = {player.user_id: player.id for player in players}
        aliases = {f"@{player.username}": player.id for player in players if player.username}
        aliases |= {text: accounts[user] for text, user in self.incoming.mentions.items() if user in accounts}
        return Roster({player.id: player.name for player in players}, seated, aliases)

    def own_player(self) -> PlayerId | None:
        """The sender's player. A first name or username that matches an unlinked one links by itself."""
        sender, players = self.incoming.sender, self.store.players
        if sender.anonymous:
            return None
        player = players.linked_to(sender.id)
        if player is None:
            called = (sender.name, sender.username or "", *sender.name.split()[:1])
            player = next((each for name in called if (each := players.named(name)) and not each.user_id), None)
        if player:
            players.link(player.id, sender.id, sender.username)
        return player.id if player else None

    def find_player(self, text: str, seated: Sequence[PlayerId] = ()) -> PlayerId:
        player = self.own_player() if folded(text) in ("ich", "mir", "mich") else None
        exact = self.store.players.named(text)  # also one who has retired
        player = player or (exact and exact.id) or self.roster(seated).find(text, self.answers)
        if not player:
            raise Refusal(f"„{escape(text[:40])}“ kenne ich hier nicht. Wen es gibt, zeigt /spieler.")
        return player

    def say(self, text: str, buttons: Buttons | None = None, file: File | None = None) -> Post:
        """Returns the post that carries the buttons, which is the last if the text had to be split."""
        posts = [Post(text, file=file)] if file else [Post(part) for part in split_message(text)]
        if self.rewrite and file:
            self.response.posts.append(Post(None, edit=self.rewrite))
        elif self.rewrite:
            posts[0].edit = self.rewrite
        self.rewrite = None
        posts[-1].buttons = buttons or []
        self.response.posts += posts
        return posts[-1]

    def ask(self, key: str, text: str, options: Sequence[str]) -> str:
        if self.request.answers.get(key) not in options:
            raise Question(key, text, options)
        return self.request.answers[key]

    def confirm(self, key: str, text: str, yes: str) -> None:
        self.ask(key, text, [yes])

    def ask_player(self, key: str, text: str, players: Sequence[PlayerId]) -> PlayerId:
        options = {self.names[player]: player for player in players}
        return options[self.ask(key, text, list(options))]

    async def in_background(self, job: Callable[[], T]) -> T:
        """Off the event loop, while the chat sees "typing". Call it before the first write."""
        async with self.gateway.typing(self.incoming):
            return await asyncio.get_running_loop().run_in_executor(_FILE_WORKERS, job)

    def continued(self, request: Request) -> "Turn":
        """Another request within the same transaction and response."""
        return replace(self, request=request, rewrite=None, about_list=None, is_replay=True, follow_ups=[])


Handler = Callable[[Turn], Awaitable[None]]


@dataclass(frozen=True)
class Command:
    """`examples` are shown by /hilfe and run by the tests."""

    name: str
    handler: Handler
    summary: str
    examples: tuple[str, ...] = ("",)
    details: str = ""
    aliases: tuple[str, ...] = ()
    changes: bool = False  # so an edited message must not run it a second time
    at_desk: bool = False  # works on the group's table from the private chat that keeps it
    admins_only: bool = False
