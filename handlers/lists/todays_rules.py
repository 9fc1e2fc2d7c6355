"""What `/hausregeln nur heute` has set. One note holds it for the evening opened last, another for the next one."""

from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from msgspec import Struct

from handlers.core import Request
from skat.notation.house_rules.by_name import read_rules
from skat.presets import taking_from
from skat.rules import SETTINGS, HouseRules
from storage.evenings import StoredEvening

_OPENED = "exceptions of the evening"
_NEXT = "exceptions of the next evening"
_NIGHT_ENDS = timedelta(hours=6)


class Exceptions(Struct, frozen=True):
    """`values` are by the settings' names, as they are shown. `counts_for_season` is None where nobody has said."""

    values: dict[str, str] = {}
    counts_for_season: bool | None = None

    def __bool__(self) -> bool:
        return bool(self.values) or self.counts_for_season is not None

    def __or__(self, later: "Exceptions") -> "Exceptions":
        counts = self.counts_for_season if later.counts_for_season is None else later.counts_for_season
        return Exceptions(self.values | later.values, counts)

    def over(self, rules: HouseRules) -> HouseRules:
        for name, value in self.values.items():
            rules = taking_from(read_rules(f"{name} {value}"), [SETTINGS[name].field], rules)
        return rules


class _Note(Struct):
    day: date
    exceptions: Exceptions


def night_of(request: Request, at: int) -> date:
    """The small hours belong to the day before."""
    return (datetime.fromtimestamp(at, ZoneInfo(request.store.settings.timezone)) - _NIGHT_ENDS).date()


def _tonight(request: Request) -> date:
    return night_of(request, request.incoming.at)


async def of_open_evening(request: Request) -> Exceptions:
    note = await request.store.conversation.note(_OPENED, _Note)
    return note.exceptions if note else Exceptions()


async def announced(request: Request) -> Exceptions:
    """What was set today while no evening was open."""
    note = await request.store.conversation.note(_NEXT, _Note)
    return note.exceptions if note and note.day in (request.today, _tonight(request)) else Exceptions()


async def of_next_list(request: Request) -> Exceptions:
    return await _carried_on(request) | await announced(request)


async def _carried_on(request: Request) -> Exceptions:
    """At one table, an evening goes on from list to list all night. At several, it is over once it is ended."""
    note = await request.store.conversation.note(_OPENED, _Note)
    if note is None or note.day != _tonight(request):
        return Exceptions()
    last = await request.store.evenings.last_at_tables()
    if last:
        last_touched = max(stored.touched_at for stored in last.tables)
        if night_of(request, last_touched) == note.day:
            return Exceptions()
    return note.exceptions


async def keep_for_open_evening(request: Request, exceptions: Exceptions) -> None:
    await _keep(request, _OPENED, _Note(_tonight(request), exceptions))
    await request.store.conversation.drop_note(_NEXT)


async def announce(request: Request, exceptions: Exceptions) -> None:
    await _keep(request, _NEXT, _Note(request.today, exceptions))


async def forget_for_next_list(request: Request) -> None:
    await request.store.conversation.drop_note(_NEXT)
    if await _carried_on(request):
        await request.store.conversation.drop_note(_OPENED)


async def note_part_in_season(request: Request, latest: StoredEvening, counts: bool) -> None:
    """For an evening that has ended, so that a further list of the same night follows it."""
    night = night_of(request, latest.tables[0].touched_at)
    await _keep(request, _OPENED, _Note(night, await of_open_evening(request) | Exceptions({}, counts)))


async def _keep(request: Request, key: str, note: _Note) -> None:
    if note.exceptions:
        await request.store.conversation.put_lasting_note(key, note)
    else:
        await request.store.conversation.drop_note(key)
