"""The members as pages of buttons, to tick off who has come."""

from collections.abc import Collection

from handlers.core import Button, Request, button, in_rows
from handlers.core.actions import Tick, TickLastTime, TurnTickPage
from skat.notation.spelling import folded
from storage.players import Player

# With the three rows around them, a screen has eight.
_ROWS_OF_NAMES = 5
_LONGEST_NAME_IN_A_THIRD = 10


async def last_time(request: Request) -> list[Player]:
    """The members who played on the latest evening."""
    present = await request.store.results.players_of_last_day()
    return [player for player in request.store.players.members if player.id in present]


async def tick_rows(request: Request, signed: Collection[str], page: int) -> list[list[Button]]:
    """`signed` are folded names. Last time's members come first, and ticking moves no button."""
    regulars = set(await last_time(request))
    members = sorted(request.store.players.members, key=lambda player: (player not in regulars, folded(player.name)))
    if not members:
        return []
    width = 3 if all(len(player.name) <= _LONGEST_NAME_IN_A_THIRD for player in members) else 2
    pages = in_rows(members, width * _ROWS_OF_NAMES)
    page = min(page, len(pages) - 1)
    names = [_name_button(player, folded(player.name) in signed, page) for player in pages[page]]
    controls = []
    if page > 0:
        controls.append(button(f"‹ Seite {page}", TurnTickPage(page - 1)))
    if any(folded(player.name) not in signed for player in regulars):
        controls.append(button(f"Alle {len(regulars)} von zuletzt", TickLastTime(page)))
    if page + 1 < len(pages):
        controls.append(button(f"Seite {page + 2} ›", TurnTickPage(page + 1)))
    return [row for row in (*in_rows(names, width), controls) if row]


def _name_button(player: Player, is_signed: bool, page: int) -> Button:
    label = f"✓ {player.name}" if is_signed else player.name
    return button(label, Tick(player.id, not is_signed, page))
