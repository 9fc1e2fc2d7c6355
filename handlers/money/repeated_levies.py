"""Notices a levy that is charged a second time, such as this year's dues."""

from handlers.core import Request
from handlers.wording.list_words import named
from handlers.wording.text import day, euros, lines, listed, quoted, shortened
from skat.cash.ledger import CashEntry, CashKind
from skat.notation.cash.levy_words import YEARLY
from skat.notation.cash.line import CashLine
from skat.notation.spelling import folded
from skat.notation.tokens import tokenise
from skat.periods import Period, whole_month, whole_year


async def without_unwanted_repeats(request: Request, entries: list[CashEntry]) -> list[CashEntry]:
    """If the book already holds some of these levies, asks whether to charge them again, or only the others."""
    booked = await _booked_levies(request, entries)
    repeats = [entry for entry in entries if any(_is_repeat(entry, earlier) for earlier in booked)]
    if not repeats:
        return entries

    options = {}
    if others := [entry for entry in entries if entry not in repeats]:
        other_names = listed(request.names[entry.player] for entry in others)
        options[shortened(f"Nur {other_names} berechnen")] = others
    options["Ja, noch einmal berechnen"] = entries
    first = repeats[0]
    last_day = max(earlier.day for earlier in booked if _is_repeat(first, earlier))
    what = quoted(first.reason) if first.reason else "Eine Umlage"
    question = lines(
        f"{what} über {euros(first.cents)} ist am {day(last_day)} schon gebucht.",
        f"Soll ich das {named([entry.player for entry in repeats], request.names)} noch einmal berechnen?",
    )
    return request.ask("levy again", question, options)


async def _booked_levies(request: Request, entries: list[CashEntry]) -> list[CashEntry]:
    levies = []
    for year in {entry.day.year for entry in entries}:
        records = await request.store.cash.within(whole_year(year))
        levies += [record.entry for record in records if record.entry.kind is CashKind.LEVY and not record.struck_by]
    return levies


def _is_repeat(levy: CashEntry, earlier: CashEntry) -> bool:
    if levy.moves != earlier.moves or folded(levy.reason) != folded(earlier.reason):
        return False
    period = _period_covered(levy)
    return period.first <= earlier.day <= period.last


def _period_covered(levy: CashEntry) -> Period:
    """Yearly dues come once a year. Any other levy may well come again the next month."""
    if CashLine(tokenise(levy.reason)).first(YEARLY):
        return whole_year(levy.day.year)
    return whole_month(levy.day.year, levy.day.month)
