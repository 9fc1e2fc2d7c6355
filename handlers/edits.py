"""Edited messages. An edit corrects what its message booked, or mends a refused one; nothing runs twice."""

from handlers.commands import COMMANDS
from handlers.core import Refusal, Reply, Request
from handlers.core.outgoing import Post
from handlers.core.rights import Right
from handlers.evening.corrections import correct_by_edit
from handlers.lists.message_entries import made_by
from handlers.money.cash_entries import KINDS, book_cash
from handlers.replies_to_posts import as_posts

_EDITABLE_FOR = 48 * 3600


async def correct_booking(request: Request, question_message: int | None) -> list[Post] | None:
    """None if the message booked nothing, so that it may run like a new one."""
    incoming = request.incoming
    before = await request.store.conversation.exchange(incoming.origin)
    # A reaction to a message also arrives as an edit.
    if before and before.digest == incoming.digest and not question_message:
        return []
    booked = await made_by(request, incoming.origin)
    if booked is None and await request.store.cash.made_by(incoming.origin):
        answer = before.answer_id if before else None
        return as_posts([await _cash_entry_anew(request)], incoming, question_message or answer)
    if booked is None:
        is_forgotten = not before and (incoming.edited_at or incoming.at) - incoming.at > _EDITABLE_FOR
        return [] if is_forgotten else None
    answer = before.answer_id if before else None
    posts = as_posts([await correct_by_edit(request, *booked, answer)], incoming, answer or question_message)
    done = [Reply("Erledigt, ich habe die Buchung geändert.")] if answer and question_message else []
    return as_posts(done, incoming, question_message) + posts


async def _cash_entry_anew(request: Request) -> Reply:
    request.demand(Right.BOOK_CASH)
    if request.invocation.command not in KINDS:
        raise Refusal("In der bearbeiteten Nachricht steht kein Betrag mehr. Zum Streichen antworte mit `/storno`.")
    return await book_cash(request)


async def answer_to_mend(request: Request) -> int | None:
    """The earlier answer, which the new one replaces."""
    before = await request.store.conversation.exchange(request.incoming.origin)
    if before and before.settled and request.invocation.command:
        raise Refusal("Dieser Befehl ist schon ausgeführt, Bearbeiten ändert daran nichts. Schick lieber einen neuen.")
    return before.answer_id if before else None


async def confirm_late_edit(request: Request) -> None:
    conversation, command = request.store.conversation, COMMANDS.get(request.invocation.command)
    before = await conversation.exchange(request.incoming.origin)
    if command and command.changes and (not before or await conversation.changed_since(before)):
        question = "Du hast eine ältere Nachricht bearbeitet. Soll ich sie jetzt als neuen Befehl ausführen?"
        request.confirm("edited", question, "Ja, ausführen")
