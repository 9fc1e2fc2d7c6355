"""The exceptions that `/hausregeln nur heute` has set.

One note holds them for the evening that was opened last, and another for the next one.
"""

from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from msgspec import Struct

from handlers.core import Request
from skat.notation.house_rules.by_name import read_rules
from skat.presets import with_fields_from
from skat.rules import SETTINGS, HouseRules
from storage.evenings import StoredEvening

_OPEN_EVENING_KEY = "exceptions of the evening"
_NEXT_EVENING_KEY = "exceptions of the next evening"
_NIGHT_ENDS = timedelta(hours=6)


class Exceptions(Struct, frozen=True):
    """How one evening differs from the chat's rules. In `earlier | later`, the later exceptions win."""

    values: dict[str, str] = {}  # each setting's name and value, as they are shown
    counts_for_season: bool | None = None  # None where nobody has said

    def __bool__(self) -> bool:
        return bool(self.values) or self.counts_for_season is not None

    def __or__(self, later: "Exceptions") -> "Exceptions":
        counts = self.counts_for_season if later.counts_for_season is None else later.counts_for_season
        return Exceptions(self.values | later.values, counts)

    def over(self, rules: HouseRules) -> HouseRules:
        """Returns those rules with these exceptions laid over them."""
        for name, value in self.values.items():
            as_if_typed = read_rules(f"{name} {value}")
            rules = with_fields_from(as_if_typed, [SETTINGS[name].field], rules)
        return rules


class _Note(Struct):
    day: date
    exceptions: Exceptions


def night_of(request: Request, at: int) -> date:
    """Returns the date of the evening to which that time belongs. The small hours belong to the day before."""
    local_time = datetime.fromtimestamp(at, ZoneInfo(request.store.settings.timezone))
    return (local_time - _NIGHT_ENDS).date()


def _tonight(request: Request) -> date:
    return night_of(request, request.incoming.at)


async def of_open_evening(request: Request) -> Exceptions:
    note = await request.store.conversation.note(_OPEN_EVENING_KEY, _Note)
    return note.exceptions if note else Exceptions()


async def announced(request: Request) -> Exceptions:
    """Returns what was set today while no evening was open."""
    note = await request.store.conversation.note(_NEXT_EVENING_KEY, _Note)
    if note and note.day in (request.today, _tonight(request)):
        return note.exceptions
    return Exceptions()


async def of_next_list(request: Request) -> Exceptions:
    """Returns the exceptions with which a list would open now."""
    carried_on = await _carried_on(request)
    return carried_on | await announced(request)


async def _carried_on(request: Request) -> Exceptions:
    """Returns the exceptions that a new list takes over from tonight's last one.

    At one table, an evening goes on from list to list all night. At several, it is over once it is ended.
    """
    note = await request.store.conversation.note(_OPEN_EVENING_KEY, _Note)
    if note is None or note.day != _tonight(request):
        return Exceptions()
    last = await request.store.evenings.last_at_tables()
    if last:
        last_touched = max(stored.touched_at for stored in last.tables)
        if night_of(request, last_touched) == note.day:
            return Exceptions()
    return note.exceptions


async def keep_for_open_evening(request: Request, exceptions: Exceptions) -> None:
    await _keep(request, _OPEN_EVENING_KEY, _Note(_tonight(request), exceptions))
    await request.store.conversation.drop_note(_NEXT_EVENING_KEY)


async def announce(request: Request, exceptions: Exceptions) -> None:
    await _keep(request, _NEXT_EVENING_KEY, _Note(request.today, exceptions))


async def forget_for_next_list(request: Request) -> None:
    await request.store.conversation.drop_note(_NEXT_EVENING_KEY)
    if await _carried_on(request):
        await request.store.conversation.drop_note(_OPEN_EVENING_KEY)


async def note_whether_it_counts(request: Request, latest: StoredEvening, counts: bool) -> None:
    """Notes whether an ended evening counts, so that a further list of the same night follows it."""
    night = night_of(request, latest.tables[0].touched_at)
    exceptions = await of_open_evening(request)
    exceptions |= Exceptions(counts_for_season=counts)
    await _keep(request, _OPEN_EVENING_KEY, _Note(night, exceptions))


async def _keep(request: Request, key: str, note: _Note) -> None:
    if note.exceptions:
        await request.store.conversation.put_lasting_note(key, note)
    else:
        await request.store.conversation.drop_note(key)
