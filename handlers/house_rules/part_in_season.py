"""Sets whether an evening counts for the season, also for one that is over."""

from datetime import date, timedelta
from html import escape

from handlers.core import Reply, Request, Run, button
from handlers.house_rules.open_evening import evening_in_play
from handlers.lists import todays_rules
from handlers.lists.closed_seasons import check_none_is_closed, closed_on
from handlers.lists.finding import evening_on, has_lain_idle
from handlers.lists.todays_rules import night_of
from handlers.wording.text import day
from skat.notation.house_rules.occasion import Occasion
from storage.evenings import StoredEvening


def part_in_season_words(counts: bool) -> str:
    return "zählt zur Saison" if counts else "zählt nicht zur Saison"


async def meant_past_evening(request: Request, occasion: Occasion) -> StoredEvening | None:
    """Returns the evening of the named date, or the one that has just ended. None means the open or the next one."""
    if occasion.day:
        return await _evening_of_day(request, occasion.day)
    last = await request.store.evenings.latest()
    if last is None or await evening_in_play(request) or has_lain_idle(request, last):
        return None
    may_mean_the_next = occasion.only_today or await todays_rules.announced(request)
    if not may_mean_the_next:
        return last
    options = {"Den eben beendeten": last, "Den nächsten": None}
    return request.ask("evening", "Welchen Abend meinst du?", options)


async def _evening_of_day(request: Request, when: date) -> StoredEvening:
    """Asks which list is meant, unless all lists of the day are parts of one evening."""
    evenings = await request.store.evenings.on_day(when)
    if evenings:
        parts = await _all_parts(request, evenings[0])
        if all(evening in parts for evening in evenings):
            return evenings[0]
    return await evening_on(request, when)


async def change_past_evening(request: Request, evening: StoredEvening, counts: bool) -> Reply:
    check_none_is_closed(await closed_on(request, [evening.billing.day]))
    await set_part_in_season(request, evening, counts)
    latest = await request.store.evenings.latest()
    if latest and latest.tables == evening.tables:
        await todays_rules.note_whether_it_counts(request, evening, counts)

    when = day(evening.billing.day)
    text = f"<b>{escape(request.actor_name)} stellt ein:</b>\nDer Abend vom {when} {part_in_season_words(counts)}."
    opposite = part_in_season_words(not counts)
    undo = button(f"Er {opposite}", Run("hausregeln", f"{when} {opposite}"))
    return Reply(text, [[undo]])


async def set_part_in_season(request: Request, evening: StoredEvening, counts: bool) -> None:
    for part in await _all_parts(request, evening):
        await request.store.evenings.set_counts_for_season(part, counts)


async def _all_parts(request: Request, evening: StoredEvening) -> list[StoredEvening]:
    """Returns all parts of an evening. At one table, each list of that night with the evening's name is a part."""
    if evening.at_several_tables:
        return [evening]
    night = _night_begun(request, evening)
    parts = []
    # A night runs past midnight, so its lists may bear the date before or after.
    for offset in (-1, 0, 1):
        when = evening.billing.day + timedelta(days=offset)
        for other in await request.store.evenings.on_day(when):
            is_alike = not other.at_several_tables and other.billing.name == evening.billing.name
            if is_alike and _night_begun(request, other) == night:
                parts.append(other)
    return parts


def _night_begun(request: Request, evening: StoredEvening) -> date:
    """Returns the night of the first entry. A list that was entered afterwards belongs to its own date."""
    first_record = evening.tables[0].records[0]
    return min(evening.billing.day, night_of(request, first_record.stamp.at))
