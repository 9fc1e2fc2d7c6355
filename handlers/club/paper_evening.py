"""Finding the evening and series that a report from paper is for, and saying what a correction of it changes."""

from dataclasses import replace
from datetime import date

from handlers.core import Refusal, Reply, Request, Run, button
from handlers.lists.finding import evening_on, is_idle, tables_of_series, title
from handlers.wording.evening_words import words_for
from handlers.wording.text import day, euros, lines, paragraphs
from skat.sheet.money import Balances
from storage.evenings import StoredEvening
from storage.stored_list import StoredList


async def meant_evening(request: Request, when: date | None) -> StoredEvening:
    """Returns the evening of that day, or else the latest. Asks before it takes an old single list."""
    if when:
        return await evening_on(request, when)
    evening = await request.store.evenings.latest()
    if evening is None:
        raise Refusal("Hier läuft kein Turnier und keine Liste. Sag erst, wer spielt: `/abend Anna Bernd Clara`")
    stored = evening.tables[0]
    if not evening.at_several_tables and (evening.is_over or is_idle(request, stored)):
        question = f"Meinst du die {title(stored)}? Für einen neuen Abend schick erst die Namen mit `/abend`."
        request.confirm(f"old list {stored.id}", question, "Ja, dort eintragen")
    return evening


async def meant_tables(
    request: Request, evening: StoredEvening, series: int | None, is_dated: bool
) -> list[StoredList]:
    """Returns the tables of the named series, or else of the latest. Asks if an earlier one might be meant."""
    if series is not None:
        return await tables_of_series(evening, series)
    # A report with a date, or for an evening that is over, is a correction, and may be for any series.
    surely_means_latest = evening.series == 1 if is_dated else not evening.is_over
    if surely_means_latest or not evening.at_several_tables:
        return evening.tables
    question = "Welche Serie soll ich berichtigen?"
    if evening.is_over:
        question = f"{words_for(evening.rules).at_start} ist beendet. {question}"
    options = {f"Serie {stored.series}": stored.series or 1 for stored in await evening.lists()}
    chosen_series = request.ask("series", question, options)
    return await tables_of_series(evening, chosen_series)


async def with_consequences(request: Request, reply: Reply, evening: StoredEvening, before: Balances) -> Reply:
    """Adds what a correction changes in money, and offers the new sheet of an evening that is over."""
    after = (await evening.whole()).balances
    text = paragraphs(reply.text, _money_changes(request, before, after))
    if not evening.is_over:
        return replace(reply, text=text)
    new_sheet = button("Neues Ergebnisblatt", Run("export", day(evening.billing.day)))
    return replace(reply, text=text, buttons=[[new_sheet]])


def _money_changes(request: Request, before: Balances, after: Balances) -> str | None:
    changes = []
    for player in after | before:
        old = before.get(player, 0)
        new = after.get(player, 0)
        if new != old:
            changes.append(f"{request.name(player)}: {euros(new)} (vorher {euros(old)})")
    return lines("<b>Das ändert das Geld</b>", *changes) if changes else None
