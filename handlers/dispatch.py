"""Finds and calls the handler for a request: that of a command, a button, a call or a plain sentence."""

from dataclasses import replace
from difflib import get_close_matches
from html import escape

from msgspec import structs

from handlers import permission
from handlers.addressing import is_game
from handlers.commands import ACTIONS, CALLS, COMMANDS
from handlers.core import Outcome, Refusal, Request
from handlers.core.actions import tapped_action
from handlers.core.command_calls import Call, RunCommand
from handlers.core.incoming import IncomingKind
from handlers.core.request import PLAIN, Invocation
from handlers.manual.help import greeting
from handlers.private_view import ONLY_THE_TABLE, WHICH_ROUND, works_at_private_table
from handlers.talk.answering import answer_plain
from handlers.wording.text import shortened


async def dispatch(request: Request) -> Outcome:
    call = request.invocation.call
    if call is not None:
        return await CALLS[type(call)](request, call)

    name = request.invocation.command
    if name == PLAIN:
        return await answer_plain(request)
    if name in COMMANDS:
        return await COMMANDS[name].handler(request)
    if request.incoming.kind is IncomingKind.JOINED:
        return _greet_new_group(request)
    if request.incoming.kind is IncomingKind.TAP:
        return await _dispatch_tap(request)
    if name:
        raise _unknown_command(name, request.args)
    return []


def _greet_new_group(request: Request) -> Outcome:
    # An upgrade to a supergroup is reported as if the bot had been added.
    was_upgraded = request.store.group_id != request.incoming.chat_id
    return [] if was_upgraded else greeting(request)


async def _dispatch_tap(request: Request) -> Outcome:
    action = tapped_action(request.incoming)
    if action is None or type(action) not in ACTIONS:
        raise Refusal("Diese Taste gilt nicht mehr. Schick den Befehl noch einmal.")
    return await ACTIONS[type(action)](request, action)


def _unknown_command(name: str, args: str) -> Refusal:
    if is_game(name, args):
        hint = f"So geht es: `/s {name.capitalize()} {escape(shortened(args))}`"
    elif similar := get_close_matches(name, COMMANDS, n=1):
        hint = f"Meinst du `/{similar[0]}`?"
    else:
        hint = "Alle Befehle zeigt `/hilfe`."
    return Refusal(f"Den Befehl /{escape(name)} kenne ich nicht, es ist nichts gebucht. {hint}")


def handed_over(request: Request, call: Call | RunCommand) -> Request:
    """Returns the request for the command that answers in this one's place, if the actor may use that command."""
    if isinstance(call, RunCommand):
        invocation = _as_if_typed(request, call)
    else:
        invocation = structs.replace(request.invocation, command=call.command, call=call)
    request = replace(request, invocation=invocation)
    permission.check_declared(request)
    return request


def _as_if_typed(request: Request, run: RunCommand) -> Invocation:
    """Returns the new command's invocation. Of the answers given so far, it keeps only which round is meant."""
    command = COMMANDS[run.name]
    if request.private_table and not works_at_private_table(command):
        raise Refusal(ONLY_THE_TABLE)
    incoming = request.incoming
    if not run.as_reply:
        incoming = structs.replace(incoming, reply_to=None)
    chosen_round = {key: answer for key, answer in request.invocation.answers.items() if key == WHICH_ROUND}
    return Invocation(incoming, command.name, run.args, chosen_round)
