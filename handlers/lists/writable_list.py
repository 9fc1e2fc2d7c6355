"""Finds the list that takes a new entry, and asks first where a new list may be meant."""

from dataclasses import replace

from handlers.core import Refusal, Request
from handlers.lists.asking_who_plays import open_list_for_a_game
from handlers.lists.closing import close
from handlers.lists.finding import current_list, is_idle, title
from handlers.lists.opening import begin
from handlers.lists.opening_terms import rules_to_go_on_with
from handlers.lists.room import check_has_room
from handlers.wording.evening_words import words_for
from handlers.wording.list_words import lachs_line, named, whats_next
from skat.sheet.entries import PlayerId, RuleChange
from skat.sheet.scoresheet import Scoresheet
from skat.sheet.standings import bierlachs_losers
from storage.stored_list import StoredList

_NEW_LIST = "Neue Liste"
_GO_ON = "Weiterschreiben"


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
        return await open_list_for_a_game(request)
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
