"""Edited messages. An edit corrects what its message booked, or mends a refused one; nothing runs twice."""

from dataclasses import replace

from msgspec import structs

from handlers.commands import COMMANDS
from handlers.core import Refusal, Reply, Request, questions
from handlers.core.outgoing import Post
from handlers.core.request import PLAIN
from handlers.core.rights import Right
from handlers.evening.edited_games import correct_by_edit
from handlers.lists.message_entries import entries_replied_to, made_by
from handlers.money.cash_entries import KIND_OF_COMMAND, book_cash
from handlers.replies_to_posts import as_posts
from handlers.wording.text import quoted
from skat.games import Game
from skat.notation.game.writing import game_name
from skat.notation.spelling import folded
from skat.sheet.scoresheet import Line

_SECONDS_EDITABLE = 48 * 3600


async def correct_booking(request: Request, question_message: int | None) -> list[Post] | None:
    """Corrects what the edited message booked. Returns None if it booked nothing, so that it may run like a new one.

    `question_message` is the message in which the bot asked about this edit, if it did.
    """
    incoming = request.incoming
    exchange = await request.store.conversation.exchange(incoming.origin)
    # A reaction to a message also arrives as an edit.
    if exchange and exchange.digest == incoming.digest and not question_message:
        return []
    earlier_answer = exchange.answer_id if exchange else None

    booked = await made_by(request, incoming.origin)
    if booked is not None:
        reply = await correct_by_edit(request, *booked, earlier_answer)
        posts = as_posts([reply], incoming, earlier_answer or question_message)
        if earlier_answer and question_message:
            done = Reply("Erledigt, ich habe die Buchung geändert.")
            return as_posts([done], incoming, question_message) + posts
        return posts

    if await request.store.cash.made_by(incoming.origin):
        reply = await _correct_cash_entries(request)
        return as_posts([reply], incoming, question_message or earlier_answer)

    age_when_edited = (incoming.edited_at or incoming.at) - incoming.at
    # Exchanges are not kept for ever, so an old message without one may well have run before.
    is_forgotten = not exchange and age_when_edited > _SECONDS_EDITABLE
    return [] if is_forgotten else None


async def _correct_cash_entries(request: Request) -> Reply:
    request.demand(Right.BOOK_CASH)
    if request.invocation.command == PLAIN:
        raise Refusal("Der Eintrag steht noch wie gebucht. Antworte darauf mit `/storno`, und schick ihn neu.")
    if request.invocation.command not in KIND_OF_COMMAND:
        raise Refusal("In der bearbeiteten Nachricht steht kein Betrag mehr. Zum Streichen antworte mit `/storno`.")
    return await book_cash(request)


async def answer_to_replace(request: Request) -> int | None:
    """Returns the id of the bot's earlier answer to the edited message. Refuses if its command took effect."""
    exchange = await request.store.conversation.exchange(request.incoming.origin)
    if exchange is None:
        return None
    if exchange.settled and request.invocation.command:
        raise Refusal("Dieser Befehl ist schon ausgeführt, Bearbeiten ändert daran nichts. Schick lieber einen neuen.")
    return exchange.answer_id


async def answer_to_talk(request: Request) -> list[Reply]:
    """A message that was edited into talk takes its open question back, and with it the command that waited."""
    question = await questions.question_of(request)
    if question is None:
        return []
    await questions.withdraw(request)
    return [Reply("In der bearbeiteten Nachricht steht nichts mehr für mich. Die Frage entfällt, gebucht ist nichts.")]


async def confirmed_edit(request: Request) -> Request:
    """Returns the command that an edited message is to run, once its sender has said so where that is in doubt."""
    booked = await _game_replied_to(request)
    if booked is None:
        await _confirm_late_edit(request)
        return request

    # The reply may have answered the question that this booking has replaced. Then it is no game of its own.
    change = _without_name_of(booked.deal.game, request.args)
    options = {f"Spiel {booked.number} ändern": structs.replace(request.invocation, command="korrektur", args=change)}
    if request.invocation.command == "spiel":
        options["Neues Spiel"] = request.invocation
    question = f"Du hast deine Antwort bearbeitet. Soll {quoted(request.args)} für Spiel {booked.number} gelten?"
    return replace(request, invocation=request.ask("edited reply", question, options))


def _without_name_of(game: Game, text: str) -> str:
    """Unlike "Pik mit 3", a bare "mit 3" keeps the rest of the booked Pik, such as that it was lost."""
    name = folded(game_name(game)).split()[0]
    other_words = [word for word in text.split() if folded(word).strip(",") != name]
    return " ".join(other_words) or text


async def _game_replied_to(request: Request) -> Line | None:
    """Returns the booked game, but only for a reply that speaks of a game and has no typed command."""
    is_typed_command = request.incoming.text.lstrip().startswith("/")
    if is_typed_command or request.invocation.command not in ("spiel", "korrektur"):
        return None
    replied = await entries_replied_to(request)
    if replied is None:
        return None
    stored, records = replied
    if len(records) > 1 or records[0].struck:
        return None
    return stored.line_of(records[0])


async def _confirm_late_edit(request: Request) -> None:
    """Asks before an edited message changes something, unless it was answered and nothing has changed since."""
    command = COMMANDS.get(request.invocation.command)
    if command is None or not command.changes:
        return
    conversation = request.store.conversation
    exchange = await conversation.exchange(request.incoming.origin)
    if exchange is None or await conversation.changed_since(exchange):
        question = "Du hast eine ältere Nachricht bearbeitet. Soll ich sie jetzt als neuen Befehl ausführen?"
        request.confirm("edited", question, "Ja, ausführen")
