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
    games_by_corrector = defaultdict[str, list[str]](list)
    for record, line in zip(stored.deals, stored.sheet.lines, strict=True):
        if record.id in correctors:
            games_by_corrector[correctors[record.id]].append(str(line.number))
    notes = [f"✎ Von {escape(name)} korrigiert: Spiel {', '.join(games)}" for name, games in games_by_corrector.items()]
    return lines(*notes)
