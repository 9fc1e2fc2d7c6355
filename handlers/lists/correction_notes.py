"""Under a director, a list says which of its games were corrected, and by whom."""

from collections import defaultdict
from html import escape

from handlers.core import Request
from handlers.wording.text import lines
from storage.stored_list import StoredList


async def corrections_line(request: Request, stored: StoredList) -> str:
    if request.store.settings.director is None:
        return ""
    correctors = await request.store.oversight.correctors(stored.id)
    numbers = defaultdict[str, list[str]](list)
    for record, line in zip(stored.deals, stored.sheet.lines, strict=True):
        if record.id in correctors:
            numbers[correctors[record.id]].append(str(line.number))
    return lines(*(f"✎ Von {escape(name)} korrigiert: Spiel {', '.join(own)}" for name, own in numbers.items()))
