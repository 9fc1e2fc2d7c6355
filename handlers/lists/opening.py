"""Opening, continuing and closing a list, and making way for a new evening."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from handlers.core import Refusal, Request, questions
from handlers.core.request import Invocation
from handlers.lists.finding import IDLE_AFTER, current_list, is_idle, title
from handlers.lists.opening_terms import opening_terms, rules_to_go_on_with
from handlers.lists.waiting_games import remind_again
from handlers.wording.evening_words import words_for
from handlers.wording.list_words import lachs_line, named, whats_next
from handlers.wording.text import day as day_words
from handlers.wording.text import games, lines, quoted
from skat.evening import Billing, Seats
from skat.sheet.entries import MOST_ENTRIES, PlayerId, RuleChange
from skat.sheet.scoresheet import Scoresheet
from skat.sheet.standings import bierlachs_losers
from skat.sheet.table import LARGEST_TABLE, SMALLEST_TABLE
from skat.sheet.tournament_tables import LARGEST_FIELD
from storage.evenings import StoredEvening
from storage.lists import Place
from storage.stored_list import StoredList

_NEW_LIST = "Neue Liste"
_GO_ON = "Weiterschreiben"
_PLAY_ON = "Weiterspielen"
_AS_LAST_TIME = "Wie zuletzt"
_WHO_PLAYS = "Wer spielt mit? Schick die Namen in Sitzreihenfolge, der Erste gibt: `/abend Anna Bernd Clara`"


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
    """Returns the recent commands that still wait for an answer to "Wer spielt mit?"."""
    waiting = []
    for invocation in await questions.waiting_for(request.store, questions.WHO_PLAYS):
        is_this_command = invocation.incoming.origin == request.incoming.origin
        is_recent = request.incoming.at - invocation.incoming.at < IDLE_AFTER
        if is_recent and not is_this_command and invocation.command != "abend":
            waiting.append(invocation)
    return waiting


async def takes_waiting_games(request: Request) -> bool:
    """Whether the evening books games that were sent before it opened. A tournament does not."""
    evening = await request.store.evenings.current()
    return evening is None or not evening.has_fixed_rules


async def close(request: Request, stored: StoredList, staying: Sequence[PlayerId] = ()) -> None:
    """Closes a list. A single list without games is deleted, and so are the players who were only on it.

    `staying` are the players who are kept anyway, since they sit down at the next list.
    """
    await request.store.conversation.drop_keypad(stored.id)
    if stored.sheet.is_blank and not stored.table_number:
        await request.store.evenings.delete(await request.store.evenings.of(stored))
        await request.store.forget_unused_players(set(stored.sheet.players) - set(staying))
    else:
        await stored.close()


async def open_again(request: Request, stored: StoredList) -> None:
    await request.store.lists.reopen(stored, request.incoming.at)
    await remind_again(request)


async def close_series(request: Request, evening: StoredEvening) -> None:
    for stored in evening.tables:
        await close(request, stored)
        await request.store.private_tables.close_all_of(stored.id)


async def close_evening(request: Request, evening: StoredEvening, staying: Sequence[PlayerId] = ()) -> None:
    """Ends an evening at several tables, and deletes each series in which nothing was played."""
    whole = await evening.whole()
    if whole.is_blank:
        await request.store.evenings.delete(evening)
        await request.store.forget_unused_players(set(whole.players) - set(staying))
        return
    played_series = whole.ended().series
    await close_series(request, evening)
    await request.store.evenings.end(evening)
    for stored in await evening.lists():
        if stored.series not in played_series:
            await request.store.lists.delete(stored)
        elif stored.series == played_series[-1]:
            await stored.close()  # even if it was closed, since the prizes follow a changed table


async def ask_who_plays(request: Request, coming: Sequence[PlayerId]) -> Seats:
    """Asks for the players of a new evening. Buttons offer those who are `coming` and those who played last."""
    text = _WHO_PLAYS
    options = {}
    groups = {"Wie zugesagt": coming, _AS_LAST_TIME: await _who_played_last(request)}
    for label, players in groups.items():
        if _fit_one_table(players):
            options[_table_label(request, label, players)] = tuple(players)
        elif LARGEST_TABLE < len(players) <= LARGEST_FIELD:
            options[f"{label}: {len(players)} Spieler auslosen"] = tuple(players)
            text += f"\n{label}: {named(players, request.names)}"
    return request.ask(questions.WHO_PLAYS, text, options)


def _fit_one_table(players: Sequence[PlayerId]) -> bool:
    return SMALLEST_TABLE <= len(players) <= LARGEST_TABLE


def _table_label(request: Request, label: str, players: Sequence[PlayerId]) -> str:
    return f"{label}: {', '.join(request.names[player] for player in players)}"


async def _open_list_for_a_game(request: Request) -> StoredList:
    """Asks whether a game that finds no open list goes on the one that has just ended, or on a new one."""
    text = lines(_WHO_PLAYS, "Dein Spiel trage ich danach ein.")
    options: dict[str, StoredList | Seats] = {}
    if ended := await _list_that_could_go_on(request):
        options[_PLAY_ON] = ended
        text = lines(text, f"Mit {quoted(_PLAY_ON)} kommt es noch auf die beendete Liste.")
    players = await _who_played_last(request)
    if _fit_one_table(players):
        options[_table_label(request, _AS_LAST_TIME, players)] = tuple(players)

    chosen = request.ask(questions.WHO_PLAYS, text, options)
    if not isinstance(chosen, StoredList):
        return await begin(request, chosen)
    await open_again(request, chosen)
    check_has_room(chosen)
    return chosen


async def _list_that_could_go_on(request: Request) -> StoredList | None:
    """Returns the single list that was ended this evening, if its series has games left."""
    last = await request.store.lists.last_opened()
    if last is None or last is not await request.store.lists.latest():
        return None
    if last.table_number or last.sheet.series_complete or is_idle(request, last):
        return None
    return last


async def opening_for_several_games(request: Request, answered: Invocation) -> Invocation | None:
    """Returns the /abend that an answer to "Wer spielt mit?" stands for, if its game is one of several that wait.

    The games then follow in the order in which they were sent, whichever of their questions was answered.
    """
    origins = [game.incoming.origin for game in await games_waiting_for_a_list(request)]
    is_one_of_several = len(origins) > 1 and answered.incoming.origin in origins
    option = answered.answers.get(questions.WHO_PLAYS)
    if option is None or not is_one_of_several or await request.store.evenings.current():
        return None
    if option == _PLAY_ON:
        return Invocation(request.incoming, "abend", "weiter")
    return Invocation(request.incoming, "abend", answers={questions.WHO_PLAYS: option})


async def _who_played_last(request: Request) -> list[PlayerId]:
    """Returns the players of the last evening, unless it was a tournament, which is nobody's usual round."""
    last = await request.store.evenings.latest()
    if last is None or last.has_fixed_rules:
        return []
    return [player for player in last.seated if not request.store.players[player].retired]


def check_may_be_replaced(evening: StoredEvening | None) -> None:
    """Refuses to open an evening over one with a final ranking or prizes, which must be ended on purpose."""
    if evening is None or not evening.at_several_tables:
        return
    if evening.has_fixed_rules or evening.rules.entry_fee:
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
    evening_title = f"Der Abend vom {day_words(evening.billing.day)}"
    has_games = not (await evening.whole()).is_blank
    if has_games:
        question = f"{evening_title} ist noch offen ({len(evening.tables)} Tische). Soll ich ihn abschließen?"
        request.confirm(f"close evening {evening.id}", question, "Abschließen und neu beginnen")
    await close_evening(request, evening, staying)
    return f"{evening_title} ist abgeschlossen." if has_games else ""


async def _replace_list(request: Request, old: StoredList, staying: Sequence[PlayerId]) -> str:
    if not old.sheet.is_blank and not old.sheet.series_complete:
        question = f"Die {title(old)} ist noch offen ({games(len(old.sheet.lines))}). Soll ich sie abschließen?"
        request.confirm(f"close {old.id}", question, "Abschließen und neu beginnen")
    await close(request, old, staying)
    return "" if old.sheet.is_blank else f"Die {title(old)} ist abgeschlossen."


def check_has_room(stored: StoredList) -> None:
    if len(stored.records) >= MOST_ENTRIES:
        raise Refusal(f"Die Liste ist mit {MOST_ENTRIES} Einträgen voll. Fang eine neue an: `/abend`")


def check_room_for_a_game(stored: StoredList) -> None:
    """Refuses to insert or restore a game on a list that is kept on paper, or is full."""
    if stored.sheet.paper:
        raise Refusal(f"{title(stored)} schreibt auf Papier. Gemeldet wird mit `/ergebnis`.")
    if stored.sheet.series_complete or len(stored.records) > MOST_ENTRIES:
        raise Refusal(f"Die Liste ist mit {len(stored.deals)} Spielen voll. Streich erst eins: `/storno`")


async def list_to_write_on(
    request: Request, table: int | None = None, player: PlayerId | None = None, for_games: bool = False
) -> StoredList:
    """Returns the list that takes new entries. Asks first if there is none, or if it has ended or lain idle.

    `for_games` says that the entries are games. Only those may open a list, and a complete list has no room for them.
    """
    stored = await current_list(request, table, player)
    if stored is None:
        if not for_games:
            raise Refusal("Es ist keine Liste offen. So beginnt eine: `/abend Anna Bernd Clara`")
        return await _open_list_for_a_game(request)
    check_has_room(stored)
    if stored.table_number:
        _check_table_goes_on(request, stored, for_games)
        return stored
    if _wants_new_list(request, stored, for_games):
        seats = stored.sheet.table.seats
        await close(request, stored, staying=seats)
        return await begin(request, seats)
    if is_idle(request, stored):
        # Rules that changed while the list lay idle reach it only now that it goes on.
        rules = await rules_to_go_on_with(request, stored)
        if rules != stored.sheet.rules:
            await stored.append(RuleChange(rules), request.stamp)
    return stored


def _check_table_goes_on(request: Request, stored: StoredList, for_games: bool) -> None:
    """Refuses a finished table, and asks about an idle one. One of several tables cannot begin a new list."""
    if stored.closed or (for_games and stored.sheet.series_complete):
        raise Refusal(f"{title(stored)} ist fertig. Ändern: `/korrektur`. Nächste Serie: `/serie`")
    if is_idle(request, stored):
        words = words_for(stored.sheet.rules)
        question = f"{title(stored)} ruht seit über 12 Stunden. Geht {words.subject} weiter? Sonst: {words.how_to_end}"
        request.confirm("idle", question, _GO_ON)


def _wants_new_list(request: Request, stored: StoredList, for_games: bool) -> bool:
    """Asks whether to begin a new list, if there is a reason to. A complete list leaves no other choice."""
    sheet = stored.sheet
    has_no_room = for_games and sheet.series_complete
    if has_no_room and sheet.paper:
        reason = f"Die {title(stored)} ist vom Papier gemeldet."
    elif has_no_room:
        reason = whats_next(sheet, request.names)
    elif is_idle(request, stored):
        reason = f"Die {title(stored)} ist noch offen, ruht aber seit über 12 Stunden."
    elif for_games and _bierlachs_was_just_decided(sheet):
        reason = f"Der Bierlachs ist entschieden: {lachs_line(sheet, request.names)}"
    else:
        return False
    question = f"{reason} Soll ich für {named(sheet.table.seats, request.names)} eine neue Liste beginnen?"
    options = {_NEW_LIST: True}
    if not has_no_room:
        options[_GO_ON] = False
    return request.ask(f"new list {stored.id}", question, options)


def _bierlachs_was_just_decided(sheet: Scoresheet) -> bool:
    if not bierlachs_losers(sheet):
        return False
    before_last_event = replace(sheet, events=sheet.events[:-1])
    return not bierlachs_losers(before_last_event)
