"""From what came in to the response: runs the command, and turns its refusal or question into a reply."""

from dataclasses import dataclass, replace
from difflib import get_close_matches
from html import escape

from msgspec import structs

from handlers import permission
from handlers.addressing import ANSWER, invocation_in, is_game
from handlers.club import prize_money
from handlers.club.private_keeping import announcement, has_left_group, linked_list
from handlers.commands import ACTIONS, CALLS, COMMANDS
from handlers.core import InSteps, Outcome, Refusal, Reply, Request, Run, Toast, button, questions
from handlers.core.actions import action_in
from handlers.core.command_calls import Call, RunCommand
from handlers.core.incoming import Incoming, IncomingKind
from handlers.core.outgoing import Post, Response
from handlers.core.questions import OpenQuestion
from handlers.core.replies import Tone
from handlers.core.request import PLAIN, Gateway, Invocation, Turn
from handlers.core.rights import MissingRight
from handlers.edits import answer_to_mend, confirm_late_edit, correct_booking
from handlers.lists import closed_seasons
from handlers.lists.finding import may_switch_rules
from handlers.lists.needed_rights import Snapshot, watch
from handlers.lists.opening import games_waiting_for_a_list, takes_waiting_games
from handlers.manual.help import greeting
from handlers.private_view import WHICH_ROUND, answer_in_scope, works_at_private_table
from handlers.refusals import Question, explaining_errors
from handlers.replies_to_posts import as_posts, as_response, as_toast
from handlers.talk.answering import answer_plain
from handlers.which_round import Scope
from handlers.wording.text import shortened
from storage.conversation import Exchange
from storage.database import UnitOfWork
from storage.store import Store

_NO_OPEN_QUESTION = "Damit ist nichts gebucht. Tipp auf eine Taste der Frage, oder schick das ganze Spiel mit `/s`."
_NOT_IN_GROUP = "Du bist nicht mehr in der Gruppe, also führst du auch den Tisch nicht mehr. Gebucht ist nichts."
_ONLY_THE_TABLE = "Privat führst du nur deinen Tisch. Alles andere änderst du in der Gruppe, wo es jeder sieht."
_OLD_BUTTON = "Diese Taste gilt nicht mehr. Schick den Befehl noch einmal."


@dataclass(frozen=True)
class _Occasion:
    """What set a request off, as far as that decides where its reply goes."""

    replacing: int | None = None
    question: OpenQuestion | None = None
    by_tap: bool = False
    answer: str = ""  # the origin of the tap or reply that answers the question
    answered_by_tap: bool = False
    before: Snapshot | None = None  # what the offices watch over, as the command found it


async def respond(
    work: UnitOfWork,
    group_id: int,
    incoming: Incoming,
    gateway: Gateway,
    scope: Scope,
    turn: Turn,
) -> Response:
    """Makes the update's changes within `work`, which the caller commits."""
    private_table = scope.private_table
    invocation = await invocation_in(work, incoming, gateway.bot_name, private_table is not None) or Invocation(
        incoming
    )
    store = await Store.open(work, group_id)
    request = Request(
        invocation,
        incoming.sender,
        store,
        gateway,
        turn,
        private_table=private_table.list_id if private_table else None,
        rounds=scope.rounds,
        is_guest=scope.is_guest,
    )
    request = permission.with_offices(request)
    action = action_in(incoming.text) if incoming.kind is IncomingKind.TAP else None
    occasion = _Occasion(incoming.message_id if action and action.in_place else None, by_tap=bool(incoming.query_id))
    try:
        if private_table and not linked_list(incoming) and await has_left_group(request):
            await store.private_tables.leave(incoming.chat_id)
            raise Refusal(_NOT_IN_GROUP)
        if invocation.command == ANSWER:
            question = await _question_answered_by(request)
            occasion = _Occasion(
                incoming.reply_to or incoming.message_id,
                question,
                answer=incoming.origin,
                answered_by_tap=occasion.by_tap,
            )
            answered = questions.with_answer(question, incoming)
            request = replace(request, invocation=answered or question.invocation)
            if answered is None:
                await questions.withdraw(request)
                cancelled = Reply("Abgebrochen, es bleibt alles, wie es war.")
                return Response(as_posts([cancelled], incoming, occasion.replacing))
    except Refusal as refusal:
        return await _decline(request, refusal, _Occasion(by_tap=bool(incoming.query_id)))
    if occasion.question and (interrupted := questions.interrupted_job(occasion.question, incoming)):
        await turn.wait_for_those_aside()
        return await _run_in_steps(request, occasion, interrupted)
    request, response = await _run_if_permitted(request, occasion)
    if request.store.lists.created and work.has_written and await takes_waiting_games(request):
        response.posts += await _games_that_waited(replace(request, rounds=()))
    return response


async def _question_answered_by(request: Request) -> OpenQuestion:
    question = await questions.open_question_for(request.store.conversation, request.incoming)
    if question is None:
        raise Refusal("Diese Frage ist schon erledigt." if request.incoming.query_id else _NO_OPEN_QUESTION)
    if not questions.interrupted_job(question, request.incoming):
        await permission.check_may_answer(request, question)
    return question


async def _run_if_permitted(request: Request, occasion: _Occasion) -> tuple[Request, Response]:
    """A command that lacks a right is taken back, and run once more if Telegram says that the actor is an admin."""
    try:
        return request, await _run(request, occasion)
    except MissingRight as missing:
        request = replace(request, store=await Store.open(request.store.work, request.store.group_id))
        refusal = permission.refusal_for(request, missing.right)
    try:
        request = replace(request, by_admin=await request.actor_is_admin())
    except Refusal as cannot_tell:
        refusal = cannot_tell
    if request.by_admin:
        return request, await _run(request, occasion)
    if occasion.question is None:
        return request, await _decline(request, refusal, occasion)
    # The question stays, for someone who has the right.
    if occasion.answered_by_tap:
        return request, await _decline(request, refusal, _Occasion(by_tap=True))
    return request, Response(as_posts([Reply(refusal.text, tone=Tone.REFUSAL)], request.incoming))


async def _run(request: Request, occasion: _Occasion) -> Response:
    """All of the command's changes are made, or none."""
    store, incoming = request.store, request.incoming
    try:
        with explaining_errors():
            async with store.work.all_or_nothing():
                occasion = replace(occasion, before=await watch(request))
                if incoming.kind is IncomingKind.EDIT:
                    if (corrected := await correct_booking(request, occasion.replacing)) is not None:
                        await _check_changes(request, occasion)
                        return await _conclude(request, occasion, Response(corrected), changes=True)
                    occasion = replace(occasion, replacing=occasion.replacing or await answer_to_mend(request))
                    permission.check_declared(request)
                    await confirm_late_edit(request)
                permission.check_declared(request)
                while isinstance(outcome := await answer_in_scope(request, _dispatch), Call | RunCommand):
                    request = _handed_over(request, outcome)
                if not isinstance(outcome, InSteps):
                    return await _answer(request, occasion, outcome)
                for stored in outcome.changing:
                    stored.touch(stored.touched_at)
                # The right to a long job covers the lists that it will touch.
                await _check_changes(request, replace(occasion, before=None))
    except Refusal as refusal:
        store.lists.created.clear()
        return await _decline(request, refusal, occasion)
    return await _run_in_steps(request, occasion, outcome)


async def _answer(request: Request, occasion: _Occasion, outcome: Reply | list[Reply] | Toast) -> Response:
    response = as_response(outcome, request.incoming, occasion.replacing)
    if isinstance(outcome, Reply) and outcome.tone is Tone.QUESTION:
        return await _await_typed_answer(request, occasion, response)
    await _check_changes(request, occasion)
    command = COMMANDS.get(request.invocation.command)
    return await _conclude(request, occasion, response, changes=bool(command and command.changes))


async def _run_in_steps(request: Request, occasion: _Occasion, steps: InSteps) -> Response:
    """The only place where a command may commit before its end. Every check lies behind it."""
    if occasion.question:
        await questions.note_begun(request, occasion.question, steps, occasion.answer)
    await steps.job.run(request.store, request.stamp)
    response = as_response(steps.reply, request.incoming, occasion.replacing)
    return await _conclude(request, occasion, response, changes=True)


def _handed_over(request: Request, call: Call | RunCommand) -> Request:
    """The request for the command that answers in this one's place, if the actor may use that."""
    if isinstance(call, RunCommand):
        command = COMMANDS[call.name]
        if request.private_table and not works_at_private_table(command):
            raise Refusal(_ONLY_THE_TABLE)
        incoming = request.incoming if call.as_reply else structs.replace(request.incoming, reply_to=None)
        chosen_round = {key: answer for key, answer in request.invocation.answers.items() if key == WHICH_ROUND}
        invocation = Invocation(incoming, command.name, call.args, chosen_round)
    else:
        invocation = structs.replace(request.invocation, command=call.command, call=call)
    request = replace(request, invocation=invocation)
    permission.check_declared(request)
    return request


async def _dispatch(request: Request) -> Outcome:
    if (call := request.invocation.call) is not None:
        return await CALLS[type(call)](request, call)
    name, incoming = request.invocation.command, request.incoming
    if name == PLAIN:
        return await answer_plain(request)
    if name in COMMANDS:
        return await COMMANDS[name].handler(request)
    if incoming.kind is IncomingKind.JOINED:
        # An upgrade to a supergroup is reported as if the bot had been added.
        return greeting(request) if request.store.group_id == incoming.chat_id else []
    if incoming.kind is IncomingKind.TAP:
        if (action := action_in(incoming.text)) and type(action) in ACTIONS:
            return await ACTIONS[type(action)](request, action)
        raise Refusal(_OLD_BUTTON)
    if not name:
        return []
    close = get_close_matches(name, COMMANDS, n=1)
    hint = f"Meinst du `/{close[0]}`?" if close else "Alle Befehle zeigt `/hilfe`."
    if is_game(name, request.args):
        hint = f"So geht es: `/s {name.capitalize()} {escape(shortened(request.args))}`"
    raise Refusal(f"Den Befehl /{escape(name)} kenne ich nicht, es ist nichts gebucht. {hint}")


async def _check_changes(request: Request, occasion: _Occasion) -> None:
    """All that the router may still ask or refuse once the handler is done."""
    if request.private_table and request.store.lists.changed() - {request.private_table}:
        raise Refusal(_ONLY_THE_TABLE)
    await permission.check_changes(request, occasion.before)
    if occasion.question:
        questions.check_not_overtaken(request, occasion.question)


async def _conclude(request: Request, occasion: _Occasion, response: Response, changes: bool) -> Response:
    """Saves checked changes with all that follows from them."""
    store, sender, posts = request.store, request.incoming.sender, response.posts
    if store.lists.changed() and (player := request.own_player):
        store.players.link(player, sender.id, sender.username)
    if (changes or store.work.has_written) and not (store.erased or store.work.read_only):
        permission.link_officer(request)
    await store.save()
    if news := await prize_money.follow_changes(request):
        posts += as_posts([Reply(news)], request.incoming)
    posts += await announcement(request, posts)
    if not store.erased:
        _link_answer(request, posts, settled=changes and store.work.has_written)
    posts += as_posts(await closed_seasons.follow_changes(request), request.incoming)
    if occasion.question or (request.incoming.kind is IncomingKind.EDIT and posts):
        await questions.withdraw(request)
    return structs.replace(response, erased=store.erased)


async def _await_typed_answer(request: Request, occasion: _Occasion, response: Response) -> Response:
    """For a question that brings its own keys."""
    await permission.check_changes(request, occasion.before)
    await request.store.save()
    await questions.pose(request, Question("typed", "", []), await request.store.lists.revisions(), occasion.question)
    _link_answer(request, response.posts, settled=False, asked=True)
    return response


async def _decline(request: Request, refusal: Refusal, occasion: _Occasion) -> Response:
    if isinstance(refusal, Question):
        revisions = await request.store.lists.revisions()
        reply = await questions.pose(request, refusal, revisions, occasion.question)
    elif occasion.by_tap:
        return Response(toast=as_toast(refusal.text, Tone.REFUSAL), refused=True)
    else:
        can_switch = refusal.switch and await may_switch_rules(request)
        offer = (
            [button(f"{refusal.switch} einschalten", Run("hausregeln", f"{refusal.switch} an"))] if can_switch else []
        )
        reply = Reply(refusal.text, [offer], tone=Tone.REFUSAL)
        if occasion.question or request.incoming.kind is IncomingKind.EDIT:
            await questions.withdraw(request)
    posts = as_posts([reply], request.incoming, occasion.replacing)
    _link_answer(request, posts, settled=False, asked=reply.tone is Tone.QUESTION)
    return Response(posts)


async def _games_that_waited(opener: Request) -> list[Post]:
    """Runs what was sent while no list was open, now that one is."""
    posts, fresh = [], await games_waiting_for_a_list(opener)
    for invocation in await questions.waiting_for(opener.store, questions.WHO_PLAYS):
        store = await Store.open(opener.store.work, opener.store.group_id)
        await questions.withdraw(request := replace(opener, invocation=invocation, store=store))
        if invocation in fresh:
            _, response = await _run_if_permitted(request, _Occasion())
            posts += response.posts
    return posts


def _link_answer(request: Request, posts: list[Post], settled: bool, asked: bool = False) -> None:
    """Lets a later edit of the message, or a reply to the answer, find its way back."""
    incoming, own = request.incoming, [post for post in posts if not post.other_chat]
    if own and (settled or asked or incoming.kind is not IncomingKind.TAP):
        where = (incoming.origin, request.store.group_id, incoming.chat_id)
        own[-1].exchange = Exchange(*where, None, incoming.digest, settled, incoming.at, asked)
