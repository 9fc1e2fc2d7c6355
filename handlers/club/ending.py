"""Closing a series, a tournament's final table, and taking its end back."""

from collections import Counter
from html import escape

from handlers.core import File, Refusal, Reply, Request, Run, button
from handlers.lists.finding import is_finished, shown_tournament, tables
from handlers.lists.opening import close
from handlers.lists.results import progress, ranking
from handlers.wording.house_rules import fee_words
from handlers.wording.sheets import Names, named
from handlers.wording.text import day, euros, lines, paragraphs, table
from skat.sheet.entries import PlayerId
from skat.sheet.money import fees
from skat.sheet.scoresheet import Scoresheet
from skat.sheet.standings import places, standings
from skat.sheet.tournament import field_standings, prizes
from storage.stored_list import StoredList


def confirm_unfinished(request: Request, among: list[StoredList], yes: str, note: str = "") -> None:
    if playing := ", ".join(progress(stored) for stored in among if not is_finished(stored)):
        question = lines(f"Noch nicht fertig: {playing}.", note, "Soll ich mit diesem Stand abschließen?")
        request.confirm("unfinished", question, yes)


def _who_is_missing(request: Request, lists: list[StoredList]) -> str:
    sheets, fee = [stored.sheet for stored in lists], lists[-1].sheet.rules.entry_fee
    ranked = {row.player for row in field_standings(sheets, final=True)}
    unranked = [row.player for row in field_standings(sheets) if row.player not in ranked]
    unreported = [player for each in sheets if each.paper for player in each.table.seats if player not in each.paper]
    return lines(
        f"Ohne Spiel, also nicht in der Wertung: {named(unranked, request.names)}." if unranked else None,
        f"An Startgeld bleiben dann {euros(fee * len(ranked))}." if unranked and fee else None,
        f"Ohne Ergebnis, also mit 0 Spielpunkten: {named(unreported, request.names)}." if unreported else None,
    )


async def close_series(request: Request, among: list[StoredList]) -> None:
    for stored in among:
        await close(request, stored)
        await request.store.tournaments.close_desks(stored.id)


async def finish(request: Request, among: list[StoredList]) -> list[Reply]:
    if not among:
        raise Refusal("Hier läuft kein Turnier. Eine einzelne Liste schließt `/ende`.")
    everything = await shown_tournament(request)
    played = sorted({stored.series or 0 for stored in everything if not stored.sheet.is_blank})
    lists = [stored for stored in everything if stored.series in played]
    if not lists:
        return [await _discard(request, everything)]
    if among[0] in lists:
        confirm_unfinished(request, among, "Turnier beenden", _who_is_missing(request, lists))
    else:
        question = f"Serie {among[0].series} ist gelost, aber nicht gespielt. Soll ich sie verwerfen und abschließen?"
        request.confirm("discard", question, "Turnier beenden", final=True)
    series = [[stored.sheet for stored in lists if stored.series == number] for number in played]
    rows, owed, names = field_standings([stored.sheet for stored in lists], final=True), _fees(lists), request.names
    rules = lists[-1].sheet.rules
    won, title = prizes(rows, rules), f"{'Preisskat' if rules.entry_fee else 'Skatturnier'} am {day(lists[0].day)}"
    poster = await request.in_background(_poster, title, series, names, {"Verlustgeld": owed, "Preis": won})
    await close_series(request, among)
    await request.store.tournaments.close(among[0].tournament_id or 0)
    for stored in everything:
        await (stored.close() if stored in lists else request.store.lists.delete(stored))
    ranked = zip(places(rows), (row.player for row in rows), strict=True)
    awards = [[f"{place}. {names[player]}", euros(won[player])] for place, player in ranked if player in won]
    dues = [[names[row.player], euros(owed[row.player])] for row in rows if owed[row.player]]
    final = paragraphs(
        ranking(lists, names, heading="Endstand des Turniers"),
        lines("<b>Preise</b>", table(awards)) if awards else None,
        lines(f"<b>Verlustgeld</b> · {fee_words(rules)}", table(dues)) if dues else None,
        "Dazu kommt der Einsatz je Punkt." if rules.stake and (dues or awards) else None,
        "Abhaken: `/kasse`" if dues or rules.entry_fee or rules.stake else None,
    )
    return [
        Reply(final, [[button("Weiterspielen", Run("turnier", "weiter"))]]),
        Reply("Zum Aushängen.", file=File(f"turnier-{lists[0].day}.pdf", poster)),
    ]


async def _discard(request: Request, lists: list[StoredList]) -> Reply:
    question = "In diesem Turnier wurde noch nichts gespielt. Soll ich es verwerfen?"
    request.confirm("discard", question, "Verwerfen", final=True)
    store = request.store
    for stored in lists:
        await store.lists.delete(stored)
    await store.tournaments.delete(lists[0].tournament_id or 0)
    await store.forget_unused_players({player for stored in lists for player in stored.sheet.players})
    return Reply("Im Turnier wurde nichts gespielt, ich habe es verworfen.")


async def resume(request: Request) -> Reply:
    if await tables(request):
        raise Refusal("Das Turnier läuft schon. Die Tische zeigt `/turnier`.")
    if not (lists := await shown_tournament(request)):
        raise Refusal("Seit dem letzten Turnier wurde anderes gespielt. Korrigieren kannst du es trotzdem.")
    await request.store.tournaments.reopen(lists[0].tournament_id or 0)
    for stored in await tables(request):
        await stored.reopen(request.incoming.at)
    return Reply(
        lines(f"<b>{escape(request.actor_name)} öffnet das Turnier wieder.</b>", ranking(lists, request.names))
    )


def _fees(lists: list[StoredList]) -> Counter[PlayerId]:
    owed = Counter[PlayerId]()
    for stored in lists:
        owed.update({row.player: fees(row.lost, stored.sheet.rules) for row in standings(stored.sheet)})
    return owed


def _poster(title: str, series: list[list[Scoresheet]], names: Names, money: dict[str, dict[PlayerId, int]]) -> bytes:
    from handlers.files.poster import tournament_poster

    return tournament_poster(title, series, names, money)
