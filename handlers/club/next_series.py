"""/serie: the further series of an evening at several tables, and who comes or goes with them."""

from collections.abc import Sequence
from html import escape

from msgspec import Struct

from handlers.club.ending import confirm_unfinished
from handlers.core import Refusal, Reply, Request
from handlers.core.command_calls import JoinNextDraw
from handlers.lists.closing import close_series
from handlers.lists.enrolling import enrol
from handlers.lists.finding import has_lain_idle, is_unplayed
from handlers.lists.seating import (
    BY_SEASON,
    drawn,
    enrol_groups,
    players_by_season_rank,
    seated_by_rank,
    written_groups,
)
from handlers.lists.series import NEXT_FIELD, begin_series, seating_plan
from handlers.wording.evening_words import words_for
from handlers.wording.list_words import named
from skat.evening import MOST_SERIES, Seats
from skat.notation.cursor import Cursor
from skat.notation.patterns import END, GAP, either, in_order, maybe
from skat.sheet.entries import PlayerId
from storage.evenings import StoredEvening
from storage.lists import Place

_BY_LOT = "los|losen|auslosen"
_BY_STANDING = either(in_order(maybe("nach"), "stand", maybe("setzen")), "setzen|gesetzt")


class _FieldChanges(Struct, forbid_unknown_fields=True):
    """Who joins or leaves with the next draw. `coming` maps a name to True for joining, False for leaving."""

    coming: dict[str, bool] = {}


async def join_next_draw(request: Request, call: JoinNextDraw) -> Reply:
    return await change_field(request, call.names, coming=True)


async def _field_changes(request: Request) -> _FieldChanges:
    return await request.store.conversation.note(NEXT_FIELD, _FieldChanges) or _FieldChanges()


async def change_field(request: Request, typed: Sequence[str], coming: bool) -> Reply:
    """Notes that the named players join or leave with the next draw."""
    evening = await _running_evening(request)
    changes = await _field_changes(request)
    players = enrol(request, typed) if coming else [request.find_player(name) for name in typed]
    changes.coming |= {request.names[player]: coming for player in players}
    await request.store.conversation.put_note(NEXT_FIELD, changes)

    verb = "spielen" if len(players) > 1 else "spielt"
    whether = "mit" if coming else "nicht mehr"
    how_to_draw = "`/serie neu`" if is_unplayed(evening) else "`/serie`"
    return Reply(f"{named(players, request.names)} {verb} ab der nächsten Auslosung {whether}: {how_to_draw}")


async def _next_field(request: Request, evening: StoredEvening) -> list[PlayerId]:
    """Returns the players of the next series: those who stay, and then those who join."""
    coming = (await _field_changes(request)).coming
    staying = [player for player in evening.seated if coming.get(request.names[player], True)]
    joining = enrol(request, [name for name, comes in coming.items() if comes])
    return list(dict.fromkeys([*staying, *joining]))


async def _seating(
    request: Request, evening: StoredEvening, cursor: Cursor, series: int, says_anew: bool
) -> list[Seats]:
    """Seats a series as the arguments say: by lot, by today's standings, by the season's table, or as written."""
    so_far = await evening.whole()
    earlier_tables = so_far.seatings_before(series)
    field = await _next_field(request, evening)
    if cursor.take(BY_SEASON, END):
        return seated_by_rank(field, await players_by_season_rank(request, evening.billing.day))

    if cursor.done() and says_anew:
        by_standing = False
    elif cursor.done():
        options = {"Neu auslosen": False, "Nach Stand setzen": True}
        by_standing = request.ask("seating", f"Wie soll ich Serie {series} setzen?", options)
    elif cursor.take(_BY_LOT, END):
        by_standing = False
    elif cursor.take(_BY_STANDING, END):
        by_standing = True
    else:
        return _seating_from_names(request, cursor.rest(), earlier_tables)

    if by_standing:
        return seated_by_rank(field, [row.player for row in so_far.standings])
    return drawn(field, earlier_tables)


def _seating_from_names(request: Request, text: str, earlier_tables: list[Seats]) -> list[Seats]:
    """Names that are written table by table keep their seats. A single list of names is drawn."""
    groups = enrol_groups(request, written_groups(request, text))
    if len(groups) > 1:
        return groups
    return drawn(groups[0], earlier_tables)


async def _running_evening(request: Request) -> StoredEvening:
    evening = await request.store.evenings.last_at_tables()
    if evening is None:
        raise Refusal(
            "Hier läuft kein Turnier und kein Abend an mehreren Tischen."
            " Beides beginnt mit sechs oder mehr Namen hinter `/turnier` oder `/abend`."
        )
    if evening.is_over:
        words = words_for(evening.rules)
        raise Refusal(f"{words.at_start} ist beendet. Wieder öffnen: `/{words.command} weiter`")
    return evening


async def next_series(request: Request) -> Reply:
    """Opens the next series. While nothing is booked in the current one, `/serie neu` draws that one again."""
    evening = await _running_evening(request)
    cursor = request.cursor(names=False)
    says_anew = cursor.take("neu", GAP)
    redraws = says_anew and is_unplayed(evening)
    series = evening.series if redraws else evening.series + 1
    if series > MOST_SERIES:
        words = words_for(evening.rules)
        raise Refusal(f"{words.at_start} hat höchstens {MOST_SERIES} Serien. Abschließen: {words.how_to_end}")
    if not redraws:
        too_late = "Neu losen lässt sich diese Serie nicht mehr, es ist schon etwas gebucht." if says_anew else ""
        confirm_unfinished(request, evening, yes="Serie abschließen", note=too_late)

    seats = await _seating(request, evening, cursor, series, says_anew)
    is_another_day = not redraws and has_lain_idle(request, evening)
    day = request.today if is_another_day else evening.tables[0].day

    await request.store.conversation.drop_note(NEXT_FIELD)
    await close_series(request, evening)
    if redraws:
        for stored in evening.tables:
            await request.store.lists.delete(stored)
    evening = await begin_series(request, Place(day, evening.id, series), seats, evening.rules)
    news = f"{escape(request.actor_name)} setzt die Tische neu." if redraws else ""
    return seating_plan(request, evening, news)
