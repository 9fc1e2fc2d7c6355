"""/duell: how two players have done against each other on the evenings on which both played."""

from datetime import date

from handlers.core import Refusal, Reply, Request
from handlers.lists.name_lists import known_names
from handlers.wording.list_words import named
from handlers.wording.text import counted, day, lines, number, table
from skat.notation.cursor import Cursor
from skat.notation.patterns import GAP, either, in_order, maybe
from skat.periods import ALL_TIME
from skat.season import Matchday
from skat.sheet.entries import PlayerId

_VERSUS = in_order(GAP, either("gegen|-", in_order("vs", maybe("."))), GAP)
# A third name is enough to know that there are too many.
_MOST_NAMES_LOOKED_UP = 3


async def show_duel(request: Request) -> Reply:
    cursor = request.cursor()
    period = cursor.period(anywhere=True) or ALL_TIME
    one, other = _read_opponents(request, cursor)
    all_evenings = await request.store.results.matchdays(period)
    evenings = [evening for evening in all_evenings if {one, other} <= evening.totals.keys()]
    if not evenings:
        return Reply(f"{named([one, other], request.names)} haben in dieser Zeit an keinem Abend beide gespielt.")

    leads = {one: _leads(evenings, one, other), other: _leads(evenings, other, one)}
    points = {one: _points(evenings, one), other: _points(evenings, other)}
    rows = [["", "vorn", "Punkte"]]
    for player in (one, other):
        rows.append([request.names[player], str(len(leads[player])), number(points[player])])
    ties = len(evenings) - len(leads[one]) - len(leads[other])
    text = lines(
        f"<b>{request.name(one)} gegen {request.name(other)}</b> · {period.title} · {_evenings(len(evenings))}",
        table(rows),
        _who_is_ahead(request, points),
        f"Gleichauf: {_evenings(ties)}" if ties else None,
        _largest_lead(request, one, leads[one]),
        _largest_lead(request, other, leads[other]),
    )
    return Reply(text)


def _read_opponents(request: Request, cursor: Cursor) -> tuple[PlayerId, PlayerId]:
    """Reads "Anna Bernd" or "Anna gegen Bernd". With a single name, the sender is the other player."""
    names = known_names(request, cursor.until(_VERSUS))
    cursor.take(_VERSUS)
    names += known_names(request, cursor.rest())
    players = [request.find_player(name) for name in names[:_MOST_NAMES_LOOKED_UP]]
    if len(players) == 1 and request.own_player:
        players.insert(0, request.own_player)
    if len(players) != 2 or players[0] == players[1]:
        raise Refusal("Für ein Duell brauche ich zwei Namen: `/duell Anna Bernd`")
    return players[0], players[1]


def _leads(evenings: list[Matchday], player: PlayerId, opponent: PlayerId) -> dict[date, int]:
    """Returns the days on which the player finished ahead of his opponent, and by how many points."""
    leads = {}
    for evening in evenings:
        lead = evening.totals[player] - evening.totals[opponent]
        if lead > 0:
            leads[evening.day] = lead
    return leads


def _points(evenings: list[Matchday], player: PlayerId) -> int:
    return sum(evening.totals[player] for evening in evenings)


def _who_is_ahead(request: Request, points: dict[PlayerId, int]) -> str:
    behind, ahead = sorted(points, key=lambda player: points[player])
    lead = points[ahead] - points[behind]
    if lead == 0:
        return "Es steht gleich."
    return f"{request.name(ahead)} liegt {counted(lead, 'Punkt', 'Punkte')} vorn."


def _largest_lead(request: Request, player: PlayerId, leads: dict[date, int]) -> str | None:
    if not leads:
        return None
    best_day = max(leads, key=lambda when: leads[when])
    return f"Größter Vorsprung für {request.name(player)}: {leads[best_day]} ({day(best_day)})"


def _evenings(count: int) -> str:
    return counted(count, "Abend", "Abende")
