"""Opening, continuing and closing a list, and making way for a new evening."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from handlers.core import Refusal, Request, questions
from handlers.core.request import Invocation
from handlers.lists.finding import IDLE_AFTER, current_list, is_idle, title
from handlers.lists.opening_terms import opening_terms, rules_to_go_on_with
from handlers.wording.evening_words import words_for
from handlers.wording.list_words import lachs_line, named, whats_next
from handlers.wording.text import day as day_words
from handlers.wording.text import games
from skat.evening import Billing, Seats
from skat.sheet.entries import MOST_ENTRIES, PlayerId, RuleChange
from skat.sheet.standings import bierlachs_losers
from skat.sheet.table import LARGEST_TABLE, SMALLEST_TABLE
from skat.sheet.tournament_tables import LARGEST_FIELD
from storage.evenings import StoredEvening
from storage.lists import Place
from storage.stored_list import StoredList

_NEW, _GO_ON = "Neue Liste", "Weiterschreiben"


async def begin(
    request: Request, seats: tuple[PlayerId, ...], day: date | None = None, name: str | None = None
) -> StoredList:
    """Opens an evening at one table."""
    terms = await opening_terms(request)
    billing = Billing(day or request.today, name, terms.counts_for_season)
    evening_id = await request.store.evenings.create_for_one_table(billing)
    stored = await request.store.lists.create(Place(billing.day, evening_id), request.incoming.at)
    await stored.append(RuleChange(terms.rules), request.stamp)
    await stored.append(request.store.players.seating(seats), request.stamp)
    return stored


async def games_waiting_for_a_list(request: Request) -> list[Invocation]:
    return [
        each
        for each in await questions.waiting_for(request.store, questions.WHO_PLAYS)
        if each.incoming.origin != request.incoming.origin and each.command != "abend"
        if request.incoming.at - each.incoming.at < IDLE_AFTER
    ]


async def takes_waiting_games(request: Request) -> bool:
    """A game that was sent before a tournament was drawn is none of its games."""
    evening = await request.store.evenings.current()
    return evening is None or not evening.has_fixed_rules


async def close(request: Request, stored: StoredList, staying: Sequence[PlayerId] = ()) -> None:
    """A list without games leaves no trace, and neither do the names that were only on it."""
    await request.store.conversation.drop_keypad(stored.id)
    if stored.sheet.is_blank and not stored.table_number:
        await request.store.evenings.delete(await request.store.evenings.of(stored))
        await request.store.forget_unused_players(set(stored.sheet.players) - set(staying))
    else:
        await stored.close()


async def close_series(request: Request, evening: StoredEvening) -> None:
    for stored in evening.tables:
        await close(request, stored)
        await request.store.private_tables.close_all_of(stored.id)


async def close_evening(request: Request, evening: StoredEvening, staying: Sequence[PlayerId] = ()) -> None:
    """Ends one at several tables. A series in which nothing was played leaves no trace."""
    whole = await evening.whole()
    if whole.is_blank:
        await request.store.evenings.delete(evening)
        await request.store.forget_unused_players(set(whole.players) - set(staying))
        return
    played = whole.ended().series
    await close_series(request, evening)
    await request.store.evenings.end(evening)
    for stored in await evening.lists():
        if stored.series not in played:
            await request.store.lists.delete(stored)
        elif stored.series == played[-1]:
            await stored.close()  # even if it was closed, since the prizes follow a changed table


async def ask_who_plays(
    request: Request, promise: str = "", coming: Sequence[PlayerId] = (), most: int = LARGEST_FIELD
) -> Seats:
    """Offers those who are `coming`, and those who played last, if they are enough and no more than `most`."""
    text = f"Wer spielt mit? Schick die Namen in Sitzreihenfolge, der Erste gibt: `/abend Anna Bernd Clara`{promise}"
    options = {}
    for label, players in (("Wie zugesagt", coming), ("Wie zuletzt", await _who_played_last(request))):
        if not SMALLEST_TABLE <= len(players) <= most:
            continue
        if len(players) <= LARGEST_TABLE:
            options[f"{label}: " + ", ".join(request.names[player] for player in players)] = tuple(players)
        else:
            options[f"{label}: {len(players)} Spieler auslosen"] = tuple(players)
            text += f"\n{label}: {named(players, request.names)}"
    return request.ask(questions.WHO_PLAYS, text, options)


async def _who_played_last(request: Request) -> list[PlayerId]:
    """A tournament's field is nobody's usual round."""
    last = await request.store.evenings.latest()
    if last is None or last.has_fixed_rules:
        return []
    return [player for player in last.seated if not request.store.players[player].retired]


def check_may_be_replaced(evening: StoredEvening | None) -> None:
    """An evening with a final table or prizes is ended on purpose, and never in passing."""
    if evening and evening.at_several_tables and (evening.has_fixed_rules or evening.rules.entry_fee):
        words = words_for(evening.rules)
        raise Refusal(
            f"{words.at_start} läuft noch. Die nächste Serie beginnt mit `/serie`, Schluss ist mit {words.how_to_end}."
        )


async def replace_open_evening(request: Request, staying: Sequence[PlayerId]) -> str:
    """Closes the evening that is being played, after asking if it has games, and says so."""
    evening = await request.store.evenings.current()
    if evening is None:
        return ""
    if not evening.at_several_tables:
        return await _replace_list(request, evening.tables[0], staying)
    which = f"Der Abend vom {day_words(evening.billing.day)}"
    has_games = not (await evening.whole()).is_blank
    if has_games:
        question = f"{which} ist noch offen ({len(evening.tables)} Tische). Soll ich ihn abschließen?"
        request.confirm(f"close evening {evening.id}", question, "Abschließen und neu beginnen")
    await close_evening(request, evening, staying)
    return f"{which} ist abgeschlossen." if has_games else ""


async def _replace_list(request: Request, old: StoredList, staying: Sequence[PlayerId]) -> str:
    if not old.sheet.is_blank and not old.sheet.series_complete:
        question = f"Die {title(old)} ist noch offen ({games(len(old.sheet.lines))}). Soll ich sie abschließen?"
        request.confirm(f"close {old.id}", question, "Abschließen und neu beginnen")
    await close(request, old, staying)
    return "" if old.sheet.is_blank else f"Die {title(old)} ist abgeschlossen."


async def list_to_write_on(
    request: Request, table: int | None = None, player: PlayerId | None = None, deals: bool = False
) -> StoredList:
    """The list that takes new entries. Asks first if there is none, or if it has ended or lain idle."""
    stored = await current_list(request, table, player)
    if stored is None and not deals:
        raise Refusal("Es ist keine Liste offen. So beginnt eine: `/abend Anna Bernd Clara`")
    if stored is None:
        return await begin(
            request, await ask_who_plays(request, "\nDein Spiel trage ich danach ein.", most=LARGEST_TABLE)
        )
    if len(stored.records) >= MOST_ENTRIES:
        raise Refusal(f"Die Liste ist mit {MOST_ENTRIES} Einträgen voll. Fang eine neue an: `/abend`")
    if stored.table_number:
        _check_table_goes_on(request, stored, deals)
    elif _wants_new_list(request, stored, deals):
        await close(request, stored, stored.sheet.table.seats)
        return await begin(request, stored.sheet.table.seats)
    elif is_idle(request, stored):
        # Rules that changed while the list lay idle reach it only now that it goes on.
        rules = await rules_to_go_on_with(request, stored)
        if rules != stored.sheet.rules:
            await stored.append(RuleChange(rules), request.stamp)
    return stored


def _check_table_goes_on(request: Request, stored: StoredList, deals: bool) -> None:
    """One of several tables cannot begin a new list by itself."""
    if stored.closed or (deals and stored.sheet.series_complete):
        raise Refusal(f"{title(stored)} ist fertig. Ändern: `/korrektur`. Nächste Serie: `/serie`")
    if is_idle(request, stored):
        words = words_for(stored.sheet.rules)
        question = f"{title(stored)} ruht seit über 12 Stunden. Geht {words.subject} weiter? Sonst: {words.how_to_end}"
        request.confirm("idle", question, _GO_ON)


def _wants_new_list(request: Request, stored: StoredList, deals: bool) -> bool:
    sheet, options = stored.sheet, {_NEW: True, _GO_ON: False}
    if deals and sheet.series_complete and sheet.paper:
        reason, options = f"Die {title(stored)} ist vom Papier gemeldet.", {_NEW: True}
    elif deals and sheet.series_complete:
        reason, options = whats_next(sheet, request.names), {_NEW: True}
    elif is_idle(request, stored):
        reason = f"Die {title(stored)} ist noch offen, ruht aber seit über 12 Stunden."
    elif deals and bierlachs_losers(sheet) and not bierlachs_losers(replace(sheet, events=sheet.events[:-1])):
        reason = f"Der Bierlachs ist entschieden: {lachs_line(sheet, request.names)}"
    else:
        return False
    question = f"{reason} Soll ich für {named(sheet.table.seats, request.names)} eine neue Liste beginnen?"
    return request.ask(f"new list {stored.id}", question, options)
