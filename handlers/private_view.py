"""Lets a player see his round from the private chat, and change nothing there.

The conversation, with its questions and notes, stays the private chat's own. Only the handler gets the round's data,
and while it has them nothing can be written.
"""

import re
from collections.abc import Awaitable, Callable
from dataclasses import replace

from msgspec import structs

from handlers.commands import COMMANDS
from handlers.core import Button, Outcome, Refusal, Reply, Request, Show, button
from handlers.core.actions import RunInRound, ShowInRound, action_in, tapped_action
from handlers.core.command_calls import RunCommand
from handlers.core.incoming import IncomingKind
from handlers.core.request import PLAIN, Command
from handlers.refusals import Question, explaining_errors
from handlers.wording.text import paragraphs, shortened
from storage.chats import chat_of
from storage.database_errors import ReadOnly
from storage.store import Store

Handler = Callable[[Request], Awaitable[Outcome]]

WHICH_ROUND = "which round"
_NEED_NO_ROUND = {"hilfe", "regeln", "blatt", "wert", "reizen", "vordruck", "datenschutz"}
# Typed in private, these are about the chat's own books, and not about the round's.
_FOR_OWN_BOOKS = {"abend", "turnier", "import", "hausregeln", "loeschen"}
_OWN_CASH_BOOK = {"einnahme", "ausgabe"}
_LONGEST_CALLBACK_DATA = 64
_ASKS_FOR_VALUE = re.compile(r"\?|\bwert\b", re.IGNORECASE)

ONLY_THE_TABLE = "Privat führst du nur deinen Tisch. Alles andere änderst du in der Gruppe, wo es jeder sieht."
_NOT_BOOKED = "Gebucht ist nichts: Spiele trägst du in eurer Gruppe ein, mit `/s`."
_ONLY_IN_GROUP = "Das geht nur in eurer Gruppe. Hier kannst du nur nachsehen, gebucht ist nichts."
_OWN_LIST = "Eine eigene Liste, nur für diesen Chat, beginnt mit `/abend`."
_WHICH_CASH_BOOK = "Für eure Runde buchst du das in der Gruppe. Soll es in ein eigenes Kassenbuch, nur für diesen Chat?"
_NOT_A_MEMBER = (
    "Eine Runde zeige ich nur Mitgliedern ihrer Gruppe, und Telegram bestätigt mir nicht, dass du eins bist."
    " Frag mich in der Gruppe."
)


def works_at_private_table(command: Command) -> bool:
    """Whether a plain request from the private chat that keeps a table may end in this command."""
    return command.at_private_table or command.shown_in_private or command.name in _NEED_NO_ROUND


async def answer_in_scope(request: Request, handler: Handler) -> Outcome:
    """Runs the handler on the data that this chat may use for the command."""
    command = COMMANDS.get(request.invocation.command)
    if request.private_table and _only_looks_from_private_table(request, command):
        return await _run_read_only(request, handler, request.store.group_id)
    if not request.rounds:
        return await handler(request)
    if not request.is_guest and not _is_about_round(request):
        return await handler(request)
    if rounds := await _rounds_as_member(request):
        return await _answer_member(request, handler, rounds)
    if request.is_guest or (command and command.shown_in_private):
        raise Refusal(_NOT_A_MEMBER)
    return await handler(request)


def _only_looks_from_private_table(request: Request, command: Command | None) -> bool:
    """A plain request at a private table may end in a command that only the group has, such as /kasse."""
    if command is None or request.invocation.call is not None:
        return False
    return command.shown_in_private and not command.at_private_table


def _is_typed_command(request: Request) -> bool:
    return request.incoming.text.lstrip().startswith("/")


def _is_plain_text(request: Request) -> bool:
    return not _is_typed_command(request) and request.incoming.kind is not IncomingKind.TAP


def _is_plain_game(request: Request) -> bool:
    """Whether the text is a bare game like "Kreuz mit 2". It only gets its value, but may be meant as a booking."""
    if request.invocation.command != "wert" or not _is_plain_text(request):
        return False
    return not _ASKS_FOR_VALUE.search(request.incoming.text)


def _is_about_round(request: Request) -> bool:
    name = request.invocation.command
    if name == PLAIN or _is_plain_game(request):
        return True
    if name not in COMMANDS or name in _NEED_NO_ROUND:
        return False
    if name in _FOR_OWN_BOOKS:
        # "Wir spielen jetzt mit Bock" means the round. Only a command or its button means the chat's own books.
        return _is_plain_text(request) and request.incoming.document is None
    return True


async def _rounds_as_member(request: Request) -> list[int]:
    """Returns the rounds in whose group the actor is still a member.

    Telegram is asked every time, and before the round's turn is taken, so that no booking waits for it.
    """
    rounds = []
    for group in request.rounds:
        chat = await chat_of(request.store.work, group)
        if await request.gateway.is_member(chat, request.actor.id):
            rounds.append(group)
    return rounds


async def _answer_member(request: Request, handler: Handler, rounds: list[int]) -> Outcome:
    name = request.invocation.command
    if name == PLAIN:
        return await _answer_sentence(request, handler, rounds)
    if name in COMMANDS and COMMANDS[name].shown_in_private:
        return await _run_on_round(request, handler, await _meant_round(request, rounds))
    if _is_plain_game(request):
        return await _value_without_booking(request, handler, rounds[0])
    is_unknown_command = name not in COMMANDS and request.incoming.kind is not IncomingKind.TAP
    if name in _NEED_NO_ROUND or is_unknown_command:
        return await handler(request)
    if name in _OWN_CASH_BOOK and _is_typed_command(request) and not request.is_guest:
        request.confirm("own cash book", _WHICH_CASH_BOOK, "Ins eigene Kassenbuch")
        return await handler(request)
    refusal = _NOT_BOOKED if name == "spiel" else _ONLY_IN_GROUP
    if request.is_guest:
        raise Refusal(refusal)
    raise Refusal(f"{refusal} {_OWN_LIST}")


async def _answer_sentence(request: Request, handler: Handler, rounds: list[int]) -> Outcome:
    """Which round is meant is asked only once the sentence has turned out to be about one."""
    outcome = await _run_on_round(request, handler, rounds[0])
    if isinstance(outcome, RunCommand) and COMMANDS[outcome.name].shown_in_private:
        meant = await _meant_round(request, rounds)
        if meant != rounds[0]:
            return await _run_on_round(request, handler, meant)
    return outcome


async def _value_without_booking(request: Request, handler: Handler, group: int) -> Outcome:
    """Values a game that may name the round's players. The rules, and what is noted, are the private chat's own."""
    own_store = request.store
    round_store = await Store.open(own_store.work, group)
    mixed_store = Store(own_store.work, own_store.group_id, own_store.settings, round_store.players)
    with explaining_errors(after=f"\n\n{_NOT_BOOKED}"):
        outcome = await handler(replace(request, store=mixed_store))
    if isinstance(outcome, Reply):
        return replace(outcome, text=paragraphs(outcome.text, _NOT_BOOKED))
    return outcome


async def _meant_round(request: Request, rounds: list[int]) -> int:
    tap = tapped_action(request.incoming)
    if isinstance(tap, ShowInRound):
        if tap.group not in rounds:
            raise Refusal(_NOT_A_MEMBER)
        return tap.group
    if len(rounds) == 1:
        return rounds[0]
    options = {}
    for number, group in enumerate(rounds, 1):
        label = await _round_label(request, group)
        options[f"{number}. {label}"] = group
    return request.ask(WHICH_ROUND, "Welche Runde meinst du?", options)


async def _round_label(request: Request, group: int) -> str:
    """Names a round by the actor's fellow players, as in "Mit Bernd, Clara"."""
    store = await Store.open(request.store.work, group)
    others = [player.name for player in store.players if player.user_id != request.actor.id and not player.retired]
    if not others:
        return "Nur du"
    return shortened(f"Mit {', '.join(others)}")


async def _run_on_round(request: Request, handler: Handler, group: int) -> Outcome:
    """Runs the handler read-only on a round's data. It waits for that round's turn, so as not to see half a booking."""
    async with request.turn.visit(group) as turn:
        return await _run_read_only(replace(request, turn=turn), handler, group)


async def _run_read_only(request: Request, handler: Handler, group: int) -> Outcome:
    """Runs the handler on the group's data, with all writes barred."""
    work = request.store.work
    command = COMMANDS.get(request.invocation.command)
    try:
        with work.only_reading():
            store = await Store.open(work, group)
            outcome = await handler(replace(request, store=store, only_looks=True))
    except ReadOnly:
        raise Refusal(_ONLY_IN_GROUP) from None
    except Question:
        # A command that shows and also books, such as /kassenbuch, asks only what it should book.
        if command and command.changes:
            raise Refusal(_ONLY_IN_GROUP) from None
        raise
    tied_to = group if command and len(request.rounds) > 1 else None
    if isinstance(outcome, list):
        return [_with_read_only_buttons(reply, tied_to) for reply in outcome]
    if isinstance(outcome, Reply):
        return _with_read_only_buttons(outcome, tied_to)
    return outcome


def _with_read_only_buttons(reply: Reply, group: int | None) -> Reply:
    """Keeps the buttons that only show something, and ties them to the group if there is one."""
    rows = []
    for row in reply.buttons:
        kept = [_tied_to_group(key, group) for key in row if _only_shows(key)]
        if kept:
            rows.append(kept)
    return replace(reply, buttons=rows, keypad=None)


def _only_shows(key: Button) -> bool:
    action = action_in(key.data or "")
    if not isinstance(action, Show) or action.command not in COMMANDS:
        return False
    command = COMMANDS[action.command]
    may_book = command.changes and bool(action.args)
    return command.name in _NEED_NO_ROUND or (command.shown_in_private and not may_book)


def _tied_to_group(key: Button, group: int | None) -> Button:
    """Adds the group to the button's data. If that gets too long, the button stays as it is and asks for the round."""
    action = action_in(key.data or "")
    if group is None or not isinstance(action, Show):
        return key
    kind = ShowInRound if action.in_place else RunInRound
    data = button(key.label, kind(action.command, action.args, group)).data or ""
    if len(data.encode()) > _LONGEST_CALLBACK_DATA:
        return key
    return structs.replace(key, data=data)
