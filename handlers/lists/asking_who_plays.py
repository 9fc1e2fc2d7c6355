"""The question "Wer spielt mit?", which /abend asks without names, and a game without an open list."""

from collections.abc import Sequence

from handlers.core import Request, questions
from handlers.core.request import Invocation
from handlers.lists.finding import IDLE_AFTER, is_idle
from handlers.lists.opening import begin, open_again
from handlers.lists.room import check_has_room
from handlers.wording.list_words import named
from handlers.wording.text import lines, quoted
from skat.evening import Seats
from skat.sheet.entries import PlayerId
from skat.sheet.table import LARGEST_TABLE, SMALLEST_TABLE
from skat.sheet.tournament_tables import LARGEST_FIELD
from storage.stored_list import StoredList

_PLAY_ON = "Weiterspielen"
_AS_LAST_TIME = "Wie zuletzt"
_WHO_PLAYS = "Wer spielt mit? Schick die Namen in Sitzreihenfolge, der Erste gibt: `/abend Anna Bernd Clara`"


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


async def open_list_for_a_game(request: Request) -> StoredList:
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


async def _list_that_could_go_on(request: Request) -> StoredList | None:
    """Returns the single list that was ended this evening, if its series has games left."""
    last = await request.store.lists.last_opened()
    if last is None or last is not await request.store.lists.latest():
        return None
    if last.table_number or last.sheet.series_complete or is_idle(request, last):
        return None
    return last


def _fit_one_table(players: Sequence[PlayerId]) -> bool:
    return SMALLEST_TABLE <= len(players) <= LARGEST_TABLE


def _table_label(request: Request, label: str, players: Sequence[PlayerId]) -> str:
    return f"{label}: {', '.join(request.names[player] for player in players)}"
