"""Asks before a /storno strikes an entry that its sender may not mean."""

from html import escape

from handlers.core import Request
from handlers.evening.meant_entry import describe_entry
from handlers.lists.finding import IDLE_AFTER, is_idle
from handlers.wording.text import day
from skat.notation.times.dates import DAY
from storage.stored_list import Record, StoredList

_SAME_MISTAKE_WITHIN_SECONDS = 90


async def confirm_strike_if_doubtful(request: Request, stored: StoredList, record: Record, number: int | None) -> None:
    """`number` is the game's number as it was typed. Without one, `record` is the list's last entry."""
    first_striker = await _who_just_struck_the_same(request, stored, record, number)
    if first_striker is not None:
        entry = describe_entry(request, stored, record)
        question = f"{escape(first_striker)} hat eben schon gestrichen. Soll auch noch {entry} weg?"
        request.confirm(f"strike {record.id}", question, "Ja, auch streichen")
    elif number is None:
        _confirm_last_entry_is_meant(request, stored, record)


async def _who_just_struck_the_same(
    request: Request, stored: StoredList, record: Record, number: int | None
) -> str | None:
    """Two people who see the same mistake must not strike two games. Returns the name of the one who was first."""
    last_strike = await stored.last_strike()
    if last_strike is None:
        return None
    struck, stamp = last_strike
    is_recent = abs(request.incoming.at - stamp.at) <= _SAME_MISTAKE_WITHIN_SECONDS
    if not is_recent or stamp.user_id == request.incoming.sender.id:
        return None

    if number is None:
        was_booked_since = record.position > struck.position and record.stamp.at >= stamp.at
        may_mean_the_same = not was_booked_since
    else:
        games_before_struck = [deal for deal in stored.deals if deal.position < struck.position]
        may_mean_the_same = number == len(games_before_struck) + 1
    return stamp.name if may_mean_the_same else None


def _confirm_last_entry_is_meant(request: Request, stored: StoredList, last: Record) -> None:
    """Asks if the list is from a past evening, or if the /storno replies to a message that booked nothing."""
    entry = describe_entry(request, stored, last)
    is_past = is_idle(request, stored) or request.incoming.at - last.stamp.at >= IDLE_AFTER
    if is_past and not _names_a_day(request):
        question = f"Das ist die Liste vom {day(stored.day)}, der Abend ist vorbei. Soll ich dort {entry} streichen?"
    elif request.incoming.reply_to:
        question = f"Diese Nachricht gehört zu keinem Spiel. Soll ich {entry} streichen?"
    else:
        return
    request.confirm(f"strike {last.id}", question, "Ja, streichen")


def _names_a_day(request: Request) -> bool:
    return request.cursor(names=False).take(DAY.pattern, anywhere=True)
