"""Turns an update into the response to it. Begin reading at `respond`.

A command runs all or nothing. `dispatch` finds its handler, and `responding` saves what it changed, or words its
refusal or question.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

from handlers import permission
from handlers.addressing import invocation_in
from handlers.club.private_keeping import has_left_group, list_id_in_link
from handlers.core import InSteps, Refusal, Reply, Request, Toast, questions
from handlers.core.actions import TryAgain, tapped_action
from handlers.core.command_calls import Call, RunCommand
from handlers.core.incoming import Incoming, IncomingKind
from handlers.core.outgoing import Post, Response
from handlers.core.questions import OpenQuestion
from handlers.core.replies import Tone
from handlers.core.request import PLAIN, Gateway, Invocation, Turn
from handlers.core.rights import MissingRight
from handlers.dispatch import dispatch, handed_over
from handlers.edits import answer_to_replace, answer_to_talk, confirmed_edit, correct_booking
from handlers.lists.asking_who_plays import games_waiting_for_a_list, opening_for_several_games, takes_waiting_games
from handlers.lists.needed_rights import snapshot_if_needed
from handlers.lists.waiting_games import with_unanswered
from handlers.private_view import answer_in_scope
from handlers.refusals import explaining_errors
from handlers.replies_to_posts import as_posts, as_response
from handlers.responding import Occasion, accept, check_changes, decline, save_and_follow_up
from handlers.talk.understanding import understand
from handlers.typed_replies import ANSWER
from handlers.which_round import Scope
from storage.database import UnitOfWork
from storage.store import Store

_NO_OPEN_QUESTION = "Damit ist nichts gebucht. Tipp auf eine Taste der Frage, oder schick das ganze Spiel mit `/s`."
_EDITED_ANSWER = "Eine bearbeitete Antwort zählt nicht. Antworte noch einmal auf die Frage, sie ist noch offen."
_NOT_IN_GROUP = "Du bist nicht mehr in der Gruppe, also führst du auch den Tisch nicht mehr. Gebucht ist nichts."


async def respond(
    work: UnitOfWork,
    group_id: int,
    incoming: Incoming,
    gateway: Gateway,
    scope: Scope,
    turn: Turn,
) -> Response:
    """Makes the update's changes within `work`, which the caller commits."""
    request = await _request_for(work, group_id, incoming, gateway, scope, turn)
    try:
        await _check_keeper_is_in_group(request)
    except Refusal as refusal:
        return await _turn_away(request, refusal)

    if request.invocation.command == ANSWER:
        return await _continue_after_question(request)
    return await _run_command(request, _occasion_of(incoming))


async def _request_for(
    work: UnitOfWork, group_id: int, incoming: Incoming, gateway: Gateway, scope: Scope, turn: Turn
) -> Request:
    private_table = scope.private_table
    invocation = await invocation_in(work, incoming, gateway.bot_name, at_private_table=private_table is not None)
    request = Request(
        invocation=invocation or Invocation(incoming),
        actor=incoming.sender,
        store=await Store.open(work, group_id),
        gateway=gateway,
        turn=turn,
        private_table=private_table.list_id if private_table else None,
        rounds=scope.rounds,
        is_guest=scope.is_guest,
    )
    return permission.with_offices(request)


def _occasion_of(incoming: Incoming) -> Occasion:
    action = tapped_action(incoming)
    replacing = incoming.message_id if action and action.in_place else None
    return Occasion(replacing=replacing, by_tap=bool(incoming.query_id))


async def _check_keeper_is_in_group(request: Request) -> None:
    """Someone who keeps a table from his private chat loses it when he leaves the group."""
    if request.private_table is None or list_id_in_link(request.incoming):
        return
    if await has_left_group(request):
        await request.store.private_tables.leave(request.incoming.chat_id)
        raise Refusal(_NOT_IN_GROUP)


async def _turn_away(request: Request, refusal: Refusal) -> Response:
    """Refuses an update before any command has run. An open question stays as it is."""
    return await decline(request, refusal, Occasion(by_tap=bool(request.incoming.query_id)))


async def _continue_after_question(request: Request) -> Response:
    """Runs the command that asked a question once more, now with the answer that this request brings."""
    answer = request.incoming
    try:
        question = await _question_answered_by(request)
        answered_invocation = questions.with_answer(question, request.invocation)
    except questions.NoAnswer as refusal:
        return await _run_as_new_sentence(request, refusal)
    except Refusal as refusal:
        return await _turn_away(request, refusal)

    if isinstance(tapped_action(answer), TryAgain):
        await questions.withdraw_question(request.store, question)
        return await _run_anew(request, question.invocation)

    question_message = answer.reply_to or answer.message_id
    if answered_invocation is None:
        await questions.withdraw(replace(request, invocation=question.invocation))
        cancelled = Reply("Abgebrochen, es bleibt alles, wie es war.")
        return Response(as_posts([cancelled], answer, question_message))

    if opening := await opening_for_several_games(request, answered_invocation):
        occasion = Occasion(replacing=question_message, by_tap=bool(answer.query_id))
        return await _run_command(replace(request, invocation=opening), occasion)

    request = replace(request, invocation=answered_invocation)
    occasion = Occasion(
        replacing=question_message,
        question=question,
        answer_origin=answer.origin,
        answered_by_tap=bool(answer.query_id),
    )
    if interrupted := questions.interrupted_job(question, answer):
        await request.turn.wait_for_those_aside()
        return await _run_in_steps(request, occasion, interrupted)
    return await _run_command(request, occasion)


async def _run_as_new_sentence(request: Request, refusal: Refusal) -> Response:
    """Treats a reply that does not answer its question as a plain request, and refuses it if it is none."""
    understanding = await understand(request.args, request.roster())
    if not understanding.intents:
        return await _turn_away(request, refusal)
    sentence = Invocation(request.incoming, PLAIN, request.args)
    return await _run_command(replace(request, invocation=sentence), Occasion())


async def _question_answered_by(request: Request) -> OpenQuestion:
    question = await questions.open_question_for(request.store.conversation, request.incoming)
    if question is None and request.incoming.query_id:
        raise Refusal("Diese Frage ist schon erledigt.")
    if question is None:
        raise Refusal(_NO_OPEN_QUESTION)
    if request.incoming.kind is IncomingKind.EDIT:
        # The message that it replies to may show a later question by now.
        raise Refusal(_EDITED_ANSWER)
    if not questions.interrupted_job(question, request.incoming):
        await permission.check_may_answer(request, question)
    return question


class _CommandResult(NamedTuple):
    """A command's response, and the request of its last attempt, whose store knows what was changed."""

    request: Request
    response: Response


async def _run_command(request: Request, occasion: Occasion) -> Response:
    """Runs the command and, if it opened a list, the games that were sent while none was open."""
    request, response = await _run_with_admin_fallback(request, occasion)
    lists = request.store.lists
    opened_a_list = (lists.created or lists.reopened) and request.store.work.has_written
    if opened_a_list and await takes_waiting_games(request):
        response.posts += await _run_waiting_games(replace(request, rounds=()))
    return response


async def _run_waiting_games(opener: Request) -> list[Post]:
    """Withdraws every question of who plays, and books those of the waiting games that are still recent."""
    recent_games = await games_waiting_for_a_list(opener)
    for invocation in await questions.waiting_for(opener.store, questions.WHO_PLAYS):
        await questions.withdraw(replace(opener, invocation=invocation))

    posts = []
    run_before = [opener.incoming]
    for game in recent_games:
        response = await _run_anew(opener, with_unanswered(game, run_before))
        posts += response.posts
        run_before.append(game.incoming)
    return posts


async def _run_anew(request: Request, game: Invocation) -> Response:
    """Runs a game whose question has been withdrawn."""
    request = await _with_fresh_store(replace(request, invocation=game))
    occasion = Occasion()
    if game.incoming.kind is IncomingKind.EDIT:
        # An edit that comes a second time is passed over, unless it takes the place of its question.
        occasion = Occasion(replacing=await answer_to_replace(request))
    result = await _run_with_admin_fallback(request, occasion)
    return result.response


async def _with_fresh_store(request: Request) -> Request:
    return replace(request, store=await Store.open(request.store.work, request.store.group_id))


async def _run_with_admin_fallback(request: Request, occasion: Occasion) -> _CommandResult:
    """Runs the command. If the actor's offices do not allow it, it runs once more, provided that he is an admin.

    Asking Telegram who is an admin is slow, so it happens only after the first attempt has been taken back.
    """
    try:
        return await _attempt(request, occasion)
    except MissingRight as missing:
        missing_right = missing.right

    request = await _with_fresh_store(request)  # The old store still holds the changes that were taken back.
    try:
        is_admin = await request.actor_is_admin()
    except Refusal as telegram_failed:
        return _CommandResult(request, await _refuse_for_lack_of_right(request, telegram_failed, occasion))
    if is_admin:
        return await _attempt(replace(request, by_admin=True), occasion)
    refusal = permission.refusal_for(request, missing_right)
    return _CommandResult(request, await _refuse_for_lack_of_right(request, refusal, occasion))


async def _attempt(request: Request, occasion: Occasion) -> _CommandResult:
    return _CommandResult(request, await _Attempt(request, occasion).run())


async def _refuse_for_lack_of_right(request: Request, refusal: Refusal, occasion: Occasion) -> Response:
    if occasion.question is None:
        return await decline(request, refusal, occasion)
    # The question stays, for someone who has the right.
    if occasion.answered_by_tap:
        return await decline(request, refusal, Occasion(by_tap=True))
    return Response(as_posts([Reply(refusal.text, tone=Tone.REFUSAL)], request.incoming))


@dataclass
class _Attempt:
    """One run of a command, which makes all of its changes or none.

    `request` changes when the command hands over to another, and `occasion` when an edit finds its earlier answer.
    Both are kept here, so that a refusal or question goes where the answer would have gone.
    """

    request: Request
    occasion: Occasion

    async def run(self) -> Response:
        store = self.request.store
        try:
            with explaining_errors():
                async with store.work.all_or_nothing():
                    result = await self._make_changes()
        except Refusal as refusal:
            # The database has been rolled back, but the store still remembers the lists that were opened.
            store.lists.created.clear()
            store.lists.reopened.clear()
            return await decline(self.request, refusal, self.occasion)
        if isinstance(result, InSteps):
            return await _run_in_steps(self.request, self.occasion, result)
        return result

    async def _make_changes(self) -> Response | InSteps:
        """Returns the response, or a long job that has passed every check and has yet to run."""
        snapshot = await snapshot_if_needed(self.request)
        self.occasion = replace(self.occasion, before=snapshot)
        if self.request.incoming.kind is IncomingKind.EDIT:
            return await self._follow_edit()
        return await self._run_and_check_command()

    async def _follow_edit(self) -> Response | InSteps:
        """An edit corrects what its message has booked. If that is nothing, it runs like a new command."""
        correction = await correct_booking(self.request, self.occasion.replacing)
        if correction is None:
            await self._prepare_edit_as_new_command()
            if not self.request.invocation.command:
                return await accept(self.request, self.occasion, await answer_to_talk(self.request))
            return await self._run_and_check_command()
        await check_changes(self.request, self.occasion)
        return await save_and_follow_up(self.request, self.occasion, Response(correction), is_writing_command=True)

    async def _run_and_check_command(self) -> Response | InSteps:
        permission.check_declared(self.request)
        outcome = await self._call_handlers()
        if isinstance(outcome, InSteps):
            await self._check_long_job(outcome)
            return outcome
        return await accept(self.request, self.occasion, outcome)

    async def _prepare_edit_as_new_command(self) -> None:
        """Lets the answer replace the earlier one, and asks first if the edit's effect is in doubt."""
        replacing = self.occasion.replacing or await answer_to_replace(self.request)
        self.occasion = replace(self.occasion, replacing=replacing)
        permission.check_declared(self.request)  # so that nobody confirms what is then refused
        self.request = await confirmed_edit(self.request)

    async def _call_handlers(self) -> Reply | list[Reply] | Toast | InSteps:
        """Calls the command's handler, and then that of each command to which it hands over."""
        outcome = await answer_in_scope(self.request, dispatch)
        while isinstance(outcome, Call | RunCommand):
            self.request = handed_over(self.request, outcome)
            outcome = await answer_in_scope(self.request, dispatch)
        return outcome

    async def _check_long_job(self, steps: InSteps) -> None:
        for stored in steps.changing:
            stored.touch(stored.touched_at)  # so that the checks count the list as changed
        # The right to a long job covers the lists that it will touch.
        await check_changes(self.request, replace(self.occasion, before=None))


async def _run_in_steps(request: Request, occasion: Occasion, steps: InSteps) -> Response:
    """Runs a long job that has passed every check. Nowhere else may a command commit before its end."""
    if occasion.question:
        await questions.note_begun(request, occasion.question, steps, occasion.answer_origin)
    await steps.job.run(request.store, request.stamp)
    response = as_response(steps.reply, request.incoming, occasion.replacing)
    return await save_and_follow_up(request, occasion, response, is_writing_command=True)
