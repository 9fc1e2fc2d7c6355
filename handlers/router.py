"""From what came in to the response: picks the handler, and turns its refusal or question into an answer."""

from dataclasses import replace
from difflib import get_close_matches
from html import escape

from handlers.addressing import PLAIN_TEXT, command_for_plain_text, is_game, request_in
from handlers.asking.help import greet
from handlers.club.desk import linked_list
from handlers.commands import ACTIONS, ACTIONS_AT_DESK, COMMANDS
from handlers.core import questions
from handlers.core.messages import Gateway, Incoming, Kind, Response
from handlers.core.turn import Question, Refusal, Request, Turn, in_german
from handlers.edits import take_edit
from handlers.wording.text import plain, shortened
from storage.conversation import Exchange
from storage.database import Work
from storage.store import Store
from storage.tournaments import Desk, desk_of, table_of_running_tournament

# Telegram takes 200 UTF-16 units, and a name may be all emoji.
_LONGEST_TOAST = 140
_NO_OPEN_QUESTION = "Damit ist nichts gebucht. Tipp auf eine Taste der Frage, oder schick das ganze Spiel mit /s."


def _request(incoming: Incoming, bot_name: str) -> Request:
    if incoming.kind is Kind.TAP:
        name, _, args = incoming.text.partition(" ")
        return Request(incoming, name.lstrip("/~"), args.strip())
    return request_in(incoming, bot_name) or Request(incoming, "")


async def desk_for(work: Work, incoming: Incoming, bot_name: str) -> Desk | None:
    """The tournament table that this update works on, if it comes from the private chat that keeps one."""
    if list_id := linked_list(incoming):
        return await table_of_running_tournament(work, list_id)
    desk = await desk_of(work, incoming.chat_id) if incoming.private else None
    if desk is None:
        return None
    name = _request(incoming, bot_name).command
    if name in (questions.ACTION, questions.TYPED):
        return desk if await questions.behind(await Store.open(work, desk.group_id), incoming) else None
    at_desk = COMMANDS[name].at_desk if name in COMMANDS else name in (PLAIN_TEXT, *ACTIONS_AT_DESK)
    return desk if at_desk else None


async def respond(work: Work, group_id: int, incoming: Incoming, gateway: Gateway, desk: Desk | None) -> Response:
    """Makes the update's changes within `work`, which the caller commits."""
    request, store = _request(incoming, gateway.bot_name), await Store.open(work, group_id)
    turn = Turn(request, incoming.sender, store, gateway, desk=desk.list_id if desk else None)
    try:
        with in_german():
            await _run(turn)
    except Refusal as refusal:
        await work.end(commit=False)
        # An answer that was begun is void, but the message that it was to replace still is the place for this one.
        rewrite = turn.rewrite or next((post.edit for post in turn.response.posts[:1]), None)
        turn = replace(turn, store=await Store.open(work, group_id), response=Response(), rewrite=rewrite)
        await _decline(turn, refusal)
        return turn.response
    for waiting in turn.follow_ups:
        await _follow_up(turn.continued(waiting))
    return turn.response


async def _run(turn: Turn) -> None:
    incoming, request = turn.incoming, turn.request
    if incoming.kind is Kind.JOINED:
        await greet(turn)
    elif request.command == (questions.ACTION if incoming.kind is Kind.TAP else questions.TYPED):
        await _answer_question(turn)
    else:
        if request.command == PLAIN_TEXT:
            request.command = command_for_plain_text(request.args, turn.desk is not None)
            request.args = "" if request.command == "hilfe" else request.args
        if incoming.kind is Kind.TAP and incoming.text.startswith("~"):
            turn.rewrite = incoming.message_id
        await _check_admin(turn, request.command)
        await _carry_out(turn)
        if incoming.kind is Kind.EDIT and turn.response.posts:
            await questions.withdraw(turn, incoming.origin)


async def _answer_question(turn: Turn) -> None:
    answer = turn.incoming
    question = await questions.behind(turn.store, answer)
    if question is None:
        raise Refusal("Diese Frage ist schon erledigt." if answer.kind is Kind.TAP else _NO_OPEN_QUESTION)
    await _check_admin(turn, question.request.command)
    request = questions.answered(question, answer)
    turn.request, turn.rewrite, turn.is_replay = request or question.request, answer.reply_to or answer.message_id, True
    if request is None:
        turn.say("Abgebrochen, es bleibt alles, wie es war.")
    else:
        command = COMMANDS.get(turn.request.command)
        if command and command.changes and not command.admins_only:
            await questions.check_not_overtaken(turn, question)
        await _carry_out(turn)
    await questions.withdraw(turn, turn.incoming.origin)


async def _check_admin(turn: Turn, name: str) -> None:
    if name in COMMANDS and COMMANDS[name].admins_only:
        chat, user = turn.incoming.chat_id, turn.actor.id
        # In a private chat, and for an anonymous admin, the sender is the chat itself.
        if user != chat and not await turn.gateway.is_admin(chat, user):
            raise Refusal(f"/{name} dürfen nur Admins dieser Gruppe. Bitte einen von ihnen darum.")


async def _carry_out(turn: Turn) -> None:
    name, kind = turn.request.command, turn.incoming.kind
    if kind is Kind.EDIT and await take_edit(turn):
        changed = True
    elif name in COMMANDS:
        await COMMANDS[name].handler(turn)
        changed = COMMANDS[name].changes
    elif name in ACTIONS and kind is Kind.TAP:
        await ACTIONS[name](turn)
        changed = turn.request.command in COMMANDS  # the keypad's last tap turns into /spiel
    else:
        raise Refusal(f"Den Befehl /{escape(name)} habe ich nicht, es ist nichts gebucht. {_hint(name, turn.args)}")
    if turn.desk and turn.store.lists.changed() - {turn.desk}:
        raise Refusal("Privat führst du nur deinen Tisch. Alles andere änderst du in der Gruppe, wo es jeder sieht.")
    await turn.store.save()
    _link_answer(turn, settled=changed and turn.store.work.has_written)


def _hint(name: str, args: str) -> str:
    if is_game(name, args):
        return f"So geht es: /s {name.capitalize()} {escape(shortened(args))}"
    close = get_close_matches(name, COMMANDS, n=1)
    return f"Meinst du /{close[0]}?" if close else "Alle Befehle zeigt /hilfe."


async def _decline(turn: Turn, refusal: Refusal) -> None:
    if isinstance(refusal, Question):
        await questions.pose(turn, refusal)
    elif turn.incoming.kind is Kind.TAP and not turn.is_replay:
        turn.response.toast = shortened("⚠ " + plain(refusal.text), _LONGEST_TOAST)
    else:
        turn.say(f"⚠ {refusal.text}")
        if turn.is_replay or turn.incoming.kind is Kind.EDIT:
            await questions.withdraw(turn, turn.incoming.origin)
    _link_answer(turn, settled=False)


async def _follow_up(turn: Turn) -> None:
    """A game that waited for a list. No rollback may undo that list, and none is needed: faults come before writes."""
    try:
        with in_german():
            await _carry_out(turn)
    except Refusal as refusal:
        await turn.store.save()
        await _decline(turn, refusal)


def _link_answer(turn: Turn, settled: bool) -> None:
    """Lets a later edit of the message, or a reply to the answer, find its way back."""
    incoming, posts = turn.incoming, [post for post in turn.response.posts if not post.other_chat]
    if posts and not turn.response.erased and (settled or incoming.kind is not Kind.TAP):
        group = turn.store.group_id
        posts[-1].exchange = Exchange(
            incoming.origin, group, incoming.chat_id, None, incoming.digest, settled, incoming.at
        )
