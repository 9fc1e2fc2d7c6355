"""Edited messages. An edit corrects what its message booked, or mends a refused one; nothing runs twice."""

from handlers.commands import COMMANDS
from handlers.core.turn import Refusal, Turn
from handlers.evening.corrections import correct_by_edit
from handlers.evening.finding import made_by


async def take_edit(turn: Turn) -> bool:
    """True if that settles it; False if the request is to run like a new one."""
    conversation, incoming = turn.store.conversation, turn.incoming
    before = await conversation.exchange(incoming.origin)
    if before and before.digest == incoming.digest and not turn.request.answers:
        return True
    if booked := await made_by(turn, incoming.origin):
        await correct_by_edit(turn, *booked, before.answer_id if before else None)
        return True
    if not turn.request.command:
        return True
    if before and before.settled:
        raise Refusal("Dieser Befehl ist schon ausgeführt, Bearbeiten ändert daran nichts. Schick lieber einen neuen.")
    turn.rewrite = turn.rewrite or (before.answer_id if before else None)
    command = COMMANDS.get(turn.request.command)
    if command and command.changes and (not before or await conversation.changed_since(before)):
        question = "Du hast eine ältere Nachricht bearbeitet. Soll ich sie jetzt als neuen Befehl ausführen?"
        turn.confirm("edited", question, "Ja, ausführen")
    return False
