"""What follows once a handler is done: its changes are checked and saved, or its refusal or question goes out."""

from dataclasses import dataclass

from msgspec import structs

from handlers import permission
from handlers.club import prize_money
from handlers.club.private_keeping import news_of_private_change
from handlers.commands import COMMANDS
from handlers.core import Button, Refusal, Reply, Request, Run, Toast, button, questions
from handlers.core.incoming import IncomingKind
from handlers.core.outgoing import Post, Response
from handlers.core.questions import OpenQuestion
from handlers.core.replies import Tone
from handlers.lists import closed_seasons
from handlers.lists.finding import may_switch_rules
from handlers.lists.needed_rights import Snapshot
from handlers.private_view import ONLY_THE_TABLE
from handlers.refusals import Question
from handlers.replies_to_posts import as_posts, as_response, as_toast
from storage.conversation import Exchange


@dataclass(frozen=True)
class Occasion:
    """What set a request off, as far as that decides what is checked and where the reply goes."""

    replacing: int | None = None  # the message whose place the reply takes
    by_tap: bool = False  # a button was tapped, so a refusal is only a toast
    question: OpenQuestion | None = None  # the question whose answer makes the command run again
    answer_origin: str = ""  # the origin of the tap or reply that answers that question
    answered_by_tap: bool = False
    before: Snapshot | None = None  # the round before the command, to tell which rights its changes need


async def accept(request: Request, occasion: Occasion, outcome: Reply | list[Reply] | Toast) -> Response:
    """Checks and saves what the handler has changed, and makes the response of its outcome."""
    response = as_response(outcome, request.incoming, occasion.replacing)
    if isinstance(outcome, Reply) and outcome.tone is Tone.QUESTION:
        return await _await_typed_answer(request, occasion, response)
    await check_changes(request, occasion)
    command = COMMANDS.get(request.invocation.command)
    is_writing_command = command is not None and command.changes
    return await save_and_follow_up(request, occasion, response, is_writing_command)


async def _await_typed_answer(request: Request, occasion: Occasion, response: Response) -> Response:
    """Keeps the command waiting after a question that brings its own buttons, so that a reply can answer it."""
    await permission.check_changes(request, occasion.before)
    await request.store.save()
    revisions = await request.store.lists.revisions()
    await questions.pose(request, Question(key=questions.TYPED, text="", options=[]), revisions, occasion.question)
    _attach_exchange(request, response.posts, took_effect=False, is_question=True)
    return response


async def check_changes(request: Request, occasion: Occasion) -> None:
    """Raises whatever is still to be refused or asked about the changes that the handler has made."""
    if request.private_table:
        other_lists = request.store.lists.changed() - {request.private_table}
        if other_lists:
            raise Refusal(ONLY_THE_TABLE)
    await permission.check_changes(request, occasion.before)
    if occasion.question:
        questions.check_not_overtaken(request, occasion.question)


async def save_and_follow_up(
    request: Request, occasion: Occasion, response: Response, is_writing_command: bool
) -> Response:
    """Saves changes that have been checked, and adds the posts on what follows from them."""
    store = request.store
    incoming = request.incoming
    _link_accounts(request, is_writing_command)
    await store.save()

    posts = list(response.posts)
    if prize_news := await prize_money.update_cash_book(request):
        posts += as_posts([Reply(prize_news)], incoming)
    posts += await news_of_private_change(request, posts)
    if not store.erased:
        took_effect = is_writing_command and store.work.has_written
        _attach_exchange(request, posts, took_effect)
    # These come after the exchange is attached, so that they do not count as the command's answer.
    posts += as_posts(await closed_seasons.follow_changes(request), incoming)

    is_answered_edit = incoming.kind is IncomingKind.EDIT and bool(posts)
    if occasion.question or is_answered_edit:
        await questions.withdraw(request)
    return structs.replace(response, posts=posts, erased=store.erased)


def _link_accounts(request: Request, is_writing_command: bool) -> None:
    """Ties a Telegram account to its player when he changes a list, or acts as an officer."""
    store = request.store
    sender = request.incoming.sender
    if store.lists.changed():
        player = request.own_player
        if player:
            store.players.link(player, sender.id, sender.username)
    has_acted = is_writing_command or store.work.has_written
    if has_acted and not store.erased and not store.work.read_only:
        permission.link_officer(request)


async def decline(request: Request, refusal: Refusal, occasion: Occasion) -> Response:
    """Makes the response of a command that ended without effect, with a refusal or a question."""
    if isinstance(refusal, Question):
        revisions = await request.store.lists.revisions()
        reply = await questions.pose(request, refusal, revisions, occasion.question)
    elif occasion.by_tap:
        return Response(toast=as_toast(refusal.text, Tone.REFUSAL), refused=True)
    else:
        offer = await _offer_to_switch_rule_on(request, refusal)
        reply = Reply(refusal.text, [offer], tone=Tone.REFUSAL)
        if occasion.question or request.incoming.kind is IncomingKind.EDIT:
            await questions.withdraw(request)
    posts = as_posts([reply], request.incoming, occasion.replacing)
    _attach_exchange(request, posts, took_effect=False, is_question=reply.tone is Tone.QUESTION)
    return Response(posts)


async def _offer_to_switch_rule_on(request: Request, refusal: Refusal) -> list[Button]:
    if refusal.switch and await may_switch_rules(request):
        return [button(f"{refusal.switch} einschalten", Run("hausregeln", f"{refusal.switch} an"))]
    return []


def _attach_exchange(request: Request, posts: list[Post], took_effect: bool, is_question: bool = False) -> None:
    """Marks the last post in this chat as the answer to the request.

    Once it is sent, the exchange is stored. Through it, an edit of the command or a reply to the answer finds what was
    booked or asked.
    """
    incoming = request.incoming
    posts_in_this_chat = [post for post in posts if not post.other_chat]
    tap_only_showed = incoming.kind is IncomingKind.TAP and not took_effect and not is_question
    if not posts_in_this_chat or tap_only_showed:
        return
    posts_in_this_chat[-1].exchange = Exchange(
        origin=incoming.origin,
        group_id=request.store.group_id,
        chat_id=incoming.chat_id,
        answer_id=None,  # known only once the post is sent
        digest=incoming.digest,
        settled=took_effect,
        at=incoming.at,
        asked=is_question,
    )
