"""Which evening and series a report from paper is for, and what correcting it changes."""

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
    if series is not None:
        return await tables_of_series(evening, series)
    is_plain_which = evening.series == 1 if is_dated else not evening.is_over
    if is_plain_which or not evening.at_several_tables:
        return evening.tables
    options = {f"Serie {stored.series}": stored.series or 1 for stored in await evening.lists()}
    ended = f"{words_for(evening.rules).at_start} ist beendet. " if evening.is_over else ""
    return await tables_of_series(evening, request.ask("series", f"{ended}Welche Serie soll ich berichtigen?", options))


async def with_consequences(request: Request, reply: Reply, evening: StoredEvening, before: Balances) -> Reply:
    """Adds what a correction changes in money, and offers the new sheet of an evening that is over."""
    after = (await evening.whole()).balances
    changes = [
        f"{request.name(player)}: {euros(after.get(player, 0))} (vorher {euros(before.get(player, 0))})"
        for player in after | before
        if after.get(player, 0) != before.get(player, 0)
    ]
    text = paragraphs(reply.text, lines("<b>Das ändert das Geld</b>", *changes) if changes else None)
    if not evening.is_over:
        return replace(reply, text=text)
    new_sheet = button("Neues Ergebnisblatt", Run("export", day(evening.billing.day)))
    return replace(reply, text=text, buttons=[[new_sheet]])
