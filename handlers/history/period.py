"""The lists that a picture or an export is about: one list, a tournament, a year or all time."""

from dataclasses import dataclass

from handlers.core import Refusal, Request
from handlers.lists.finding import only_meant_list, shown_tournament, take_year
from handlers.wording.text import day
from storage.archive import ArchivedList


@dataclass(frozen=True)
class Period:
    title: str
    slug: str
    lists: list[ArchivedList]


async def long_period(request: Request, year: int | None) -> Period:
    lists = await request.store.archive.lists(year)
    if not lists:
        raise Refusal(
            f"Für {year} habe ich keine Spiele."
            if year
            else "Hier gibt es noch keine Spiele. Los geht es mit `/abend`."
        )
    return Period(str(year or "gesamt"), str(year or "gesamt"), lists)


async def meant_period(request: Request, text: str, usage: str) -> Period:
    year, is_long, rest = take_year(text)
    if is_long and not rest:
        return await long_period(request, year)
    lists = ([] if text else await shown_tournament(request)) or [await only_meant_list(request, text, usage)]
    archived = [ArchivedList.of(s.day, s.entries, s.series, s.table_number) for s in lists if not s.sheet.is_blank]
    if not archived:
        raise Refusal(f"Auf der Liste steht noch kein Spiel. Frühere gibt es so: {usage}")
    return Period(day(lists[0].day), str(lists[0].day), archived)
