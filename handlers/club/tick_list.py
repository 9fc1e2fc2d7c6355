"""The members as pages of buttons, to tick off who has come."""

from collections.abc import Collection

from handlers.core import Button, Request, button, in_rows
from handlers.core.actions import Tick, TickLastTime, TurnTickPage
from skat.notation.spelling import folded
from storage.players import Player

# With the three other rows of buttons, this makes eight, which fit on a phone's screen.
_ROWS_OF_NAMES = 5
_LONGEST_NAME_IN_THREE_COLUMNS = 10


async def members_of_last_evening(request: Request) -> list[Player]:
    present = await request.store.results.players_of_last_day()
    return [player for player in request.store.players.members if player.id in present]


async def tick_rows(request: Request, signed_up: Collection[str], page: int) -> list[list[Button]]:
    """Returns one page of buttons. `signed_up` holds the folded names of those who have signed up.

    The members of the last evening come first. The order never depends on the ticks, so a tap moves no button.
    """
    regulars = set(await members_of_last_evening(request))
    members = sorted(request.store.players.members, key=lambda player: (player not in regulars, folded(player.name)))
    if not members:
        return []
    names_are_short = all(len(player.name) <= _LONGEST_NAME_IN_THREE_COLUMNS for player in members)
    columns = 3 if names_are_short else 2
    pages = in_rows(members, columns * _ROWS_OF_NAMES)
    page = min(page, len(pages) - 1)
    rows = in_rows([_name_button(player, signed_up, page) for player in pages[page]], columns)

    # `page` counts from 0, and the labels count from 1.
    controls = []
    if page > 0:
        controls.append(button(f"‹ Seite {page}", TurnTickPage(page - 1)))
    if any(folded(player.name) not in signed_up for player in regulars):
        controls.append(button(f"Alle {len(regulars)} von zuletzt", TickLastTime(page)))
    if page + 1 < len(pages):
        controls.append(button(f"Seite {page + 2} ›", TurnTickPage(page + 1)))
    if controls:
        rows.append(controls)
    return rows


def _name_button(player: Player, signed_up: Collection[str], page: int) -> Button:
    is_ticked = folded(player.name) in signed_up
    label = f"✓ {player.name}" if is_ticked else player.name
    return button(label, Tick(player.id, coming=not is_ticked, page=page))
