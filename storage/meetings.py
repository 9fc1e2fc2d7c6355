"""A group's next date, and who has said whether he comes."""

from collections.abc import Iterable, Mapping
from dataclasses import astuple, dataclass, replace
from datetime import date, time, timedelta

from skat.notation.spelling import folded
from skat.sheet.entries import PlayerId
from storage.conversation import KEPT_FOR
from storage.database import UnitOfWork
from storage.players import Player, Players


@dataclass(frozen=True)
class Attendee:
    """Somebody who has answered. He need not be a player, nor have an account."""

    name: str
    coming: bool
    player: PlayerId | None = None
    user_id: int | None = None
    is_guest: bool = False

    @property
    def identity(self) -> PlayerId | str:
        return self.player or folded(self.name)


@dataclass(frozen=True)
class Meeting:
    """A date to play. Its day and time are those of the chat's time zone."""

    day: date
    time: time | None
    note: str
    thread_id: int | None
    announced_at: int
    attendees: tuple[Attendee, ...] = ()
    reminded: bool = False

    @property
    def coming(self) -> list[Attendee]:
        return [attendee for attendee in self.attendees if attendee.coming]

    def with_answers(self, answers: Iterable[Attendee]) -> "Meeting":
        """A person's later answer takes the place of his earlier one."""
        latest = {attendee.identity: attendee for attendee in (*self.attendees, *answers)}
        return replace(self, attendees=tuple(latest.values()))


class Meetings:
    def __init__(self, work: UnitOfWork, group_id: int, players: Players) -> None:
        self._work = work
        self._group_id = group_id
        self._players = players

    async def upcoming(self, today: date) -> Meeting | None:
        """Returns the next date. A date holds until its day is over."""
        return await self._load(today, called_off=False)

    async def called_off(self, today: date) -> Meeting | None:
        """Returns the date that was last called off or replaced, unless it has passed."""
        return await self._load(today, called_off=True)

    async def _load(self, today: date, called_off: bool) -> Meeting | None:
        sql = """SELECT day, time, note, thread_id, announced_at, reminded FROM meetings
                 WHERE group_id = ? AND day >= ? AND called_off = ?"""
        row = await self._work.read_first(sql, self._group_id, today.isoformat(), called_off)
        if row is None:
            return None
        day, clock, note, thread_id, announced_at, reminded = row
        starts = time.fromisoformat(clock) if clock else None
        meeting = Meeting(date.fromisoformat(day), starts, note, thread_id, announced_at, reminded=bool(reminded))
        return meeting.with_answers(await self._attendees(day))

    async def _attendees(self, day: str) -> list[Attendee]:
        sql = """SELECT name, coming, player, user_id, is_guest FROM attendance
                 WHERE group_id = ? AND day = ? ORDER BY position"""
        rows = await self._work.read(sql, self._group_id, day)
        return [self._as_known_today(Attendee(*row)) for row in rows]

    def _as_known_today(self, attendee: Attendee) -> Attendee:
        """Since he answered, he may have been renamed, or have become a player."""
        player = self._player_behind(attendee)
        return replace(attendee, name=player.name, player=player.id) if player else attendee

    def _player_behind(self, attendee: Attendee) -> Player | None:
        linked = self._players.linked_to(attendee.user_id) if attendee.user_id else None
        if linked:
            return linked
        if attendee.player:
            return self._players[attendee.player]
        return self._players.named(attendee.name)

    async def put(self, meeting: Meeting) -> None:
        """Makes the meeting the next date, and calls off a date on another day."""
        day = meeting.day.isoformat()
        sql = "DELETE FROM meetings WHERE group_id = ? AND day != ? AND called_off"
        await self._work.write(sql, self._group_id, day)
        await self._work.write("UPDATE meetings SET called_off = 1 WHERE group_id = ?", self._group_id)
        # The reminder may have gone out since the date was read, so `reminded` is left as it is.
        sql = """INSERT INTO meetings (group_id, day, time, note, thread_id, announced_at) VALUES (?, ?, ?, ?, ?, ?)
                 ON CONFLICT (group_id, day) DO UPDATE SET time = excluded.time, note = excluded.note,
                 thread_id = excluded.thread_id, announced_at = excluded.announced_at, called_off = 0"""
        clock = meeting.time.isoformat() if meeting.time else None
        await self._work.write(sql, self._group_id, day, clock, meeting.note, meeting.thread_id, meeting.announced_at)
        await self.save_answers(meeting)

    async def save_answers(self, meeting: Meeting) -> None:
        key = (self._group_id, meeting.day.isoformat())
        await self._work.write("DELETE FROM attendance WHERE group_id = ? AND day = ?", *key)
        rows = [(*key, position, *astuple(attendee)) for position, attendee in enumerate(meeting.attendees)]
        await self._work.write_many("INSERT INTO attendance VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)

    async def call_off(self) -> None:
        await self._work.write("DELETE FROM meetings WHERE group_id = ? AND called_off", self._group_id)
        await self._work.write("UPDATE meetings SET called_off = 1 WHERE group_id = ?", self._group_id)

    async def claim_reminder(self, day: date) -> bool:
        """Marks the reminder as sent, and returns True for the one caller who may send it."""
        sql = """UPDATE meetings SET reminded = 1
                 WHERE group_id = ? AND day = ? AND NOT called_off AND NOT reminded RETURNING day"""
        return bool(await self._work.write_returning(sql, self._group_id, day.isoformat()))

    async def release_reminder(self, day: date) -> None:
        sql = "UPDATE meetings SET reminded = 0 WHERE group_id = ? AND day = ?"
        await self._work.write(sql, self._group_id, day.isoformat())

    async def merge_players(self, player: PlayerId, into: PlayerId) -> None:
        sql = "UPDATE attendance SET player = ? WHERE group_id = ? AND player = ?"
        await self._work.write(sql, into, self._group_id, player)

    async def take_over(self, other: "Meetings", new_ids: Mapping[PlayerId, PlayerId]) -> None:
        """Takes the other group's date, if it has one. `new_ids` gives its players' ids in this group."""
        meeting = await other.upcoming(date.min)
        if meeting is None:
            return
        attendees = tuple(_with_new_id(attendee, new_ids) for attendee in meeting.attendees)
        await self.put(replace(meeting, attendees=attendees))


def _with_new_id(attendee: Attendee, new_ids: Mapping[PlayerId, PlayerId]) -> Attendee:
    if not attendee.player:
        return attendee
    return replace(attendee, player=new_ids[attendee.player])


async def groups_to_remind(work: UnitOfWork, first: date, last: date) -> list[int]:
    """Returns the groups with a date on one of those days, of which they have not been reminded."""
    sql = "SELECT group_id FROM meetings WHERE day BETWEEN ? AND ? AND NOT called_off AND NOT reminded"
    return [group for (group,) in await work.read(sql, first.isoformat(), last.isoformat())]


async def forget_past_meetings(work: UnitOfWork, today: date) -> None:
    oldest_kept = today - timedelta(seconds=KEPT_FOR)
    await work.write("DELETE FROM meetings WHERE day < ?", oldest_kept.isoformat())
