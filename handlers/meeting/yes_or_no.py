"""Saying yes or no to the date: by a tap, or by name for somebody else."""

from dataclasses import replace

from handlers.core import Refusal, Reply, Request, Toast
from handlers.core.actions import Attend
from handlers.lists.enrolling import Entrant, identify, numbered_names
from handlers.lists.name_lists import typed_names
from handlers.meeting.date_check import EXAMPLE
from handlers.meeting.date_notice import answer_buttons, notice
from handlers.wording.text import paragraphs, quoted
from skat.notation.spelling import folded
from storage.meetings import Attendee, Meeting

NO_DATE = f"Es steht kein Termin an. So legst du einen fest: {EXAMPLE}"
_ONESELF = ("ich", "mich")
_MOST_ANSWERS = 200


def notice_reply(request: Request, meeting: Meeting, news: str = "") -> Reply:
    text = paragraphs(notice(meeting, request.store.players, request.today), news)
    return Reply(text, answer_buttons(meeting), lasting=True)


async def tap(request: Request, action: Attend) -> Toast:
    meeting = await request.store.meetings.upcoming(request.today)
    if meeting is None or meeting.day != action.day:
        raise Refusal("Dieser Termin gilt nicht mehr. Den nächsten zeigt `/termin`.")
    answer = _answer_of_sender(request, meeting, action.coming)
    meeting = await _record(request, meeting, [answer])
    news = "Du bist dabei." if action.coming else "Du bist nicht dabei."
    return Toast(news, notice_reply(request, meeting))


async def answer_by_name(request: Request, text: str, coming: bool) -> Reply:
    """Records a yes or no for those who are named. Without a name, the sender answers for himself."""
    meeting = await request.store.meetings.upcoming(request.today)
    if meeting is None:
        raise Refusal(NO_DATE)
    names = typed_names(request, text) or ["ich"]
    _check_count(len(names))
    others = [name for name in names if folded(name) not in _ONESELF]
    answers = [_answer_of_entrant(request, meeting, entrant, coming) for entrant in identify(request, others)]
    includes_sender = len(others) < len(names)
    if includes_sender:
        answers.append(_answer_of_sender(request, meeting, coming))
    meeting = await _record(request, meeting, answers)
    return notice_reply(request, meeting)


def _check_count(answers: int) -> None:
    if answers > _MOST_ANSWERS:
        raise Refusal(f"Mehr als {_MOST_ANSWERS} Antworten kann ich mir zu einem Termin nicht merken.")


async def _record(request: Request, meeting: Meeting, answers: list[Attendee]) -> Meeting:
    meeting = meeting.with_answers(answers)
    _check_count(len(meeting.attendees))
    await request.store.meetings.save_answers(meeting)
    return meeting


def _answer_of_entrant(request: Request, meeting: Meeting, entrant: Entrant, coming: bool) -> Attendee:
    for attendee in meeting.attendees:
        if folded(attendee.name) == folded(entrant.name):
            return replace(attendee, coming=coming, is_guest=attendee.is_guest or entrant.is_guest)
    player = request.store.players.named(entrant.name)
    if player:
        return Attendee(player.name, coming, player.id, is_guest=entrant.is_guest)
    if not coming:
        raise Refusal(f"{quoted(entrant.name)} kenne ich hier nicht. Wer geantwortet hat, zeigt `/termin`.")
    return Attendee(entrant.name, coming, user_id=entrant.user_id, is_guest=entrant.is_guest)


def _answer_of_sender(request: Request, meeting: Meeting, coming: bool) -> Attendee:
    sender = request.incoming.sender
    if sender.anonymous:
        raise Refusal("Du schreibst anonym, so erkenne ich dich nicht. Nenn deinen Namen: `/termin dazu Anna`")
    for attendee in meeting.attendees:
        if attendee.user_id == sender.id:
            return replace(attendee, coming=coming)
    if player := request.own_player:
        request.store.players.link(player, sender.id, sender.username)
        return Attendee(request.names[player], coming, player, sender.id)
    return Attendee(_free_name(request, meeting), coming, user_id=sender.id)


def _free_name(request: Request, meeting: Meeting) -> str:
    """Returns the sender's name, with a number if a player or another account has it."""
    taken = {folded(attendee.name) for attendee in meeting.attendees if attendee.user_id}
    names = numbered_names(request.incoming.sender.name)
    return next(name for name in names if folded(name) not in taken and not request.store.players.named(name))
