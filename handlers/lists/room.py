"""Whether a list has room for another entry."""

from handlers.core import Refusal
from handlers.lists.finding import title
from skat.sheet.entries import MOST_ENTRIES
from storage.stored_list import StoredList


def check_has_room(stored: StoredList) -> None:
    if len(stored.records) >= MOST_ENTRIES:
        raise Refusal(f"Die Liste ist mit {MOST_ENTRIES} Einträgen voll. Fang eine neue an: `/abend`")


def check_room_for_a_game(stored: StoredList) -> None:
    """Refuses to insert or restore a game on a list that is kept on paper, or is full."""
    if stored.sheet.paper:
        raise Refusal(f"{title(stored)} schreibt auf Papier. Gemeldet wird mit `/ergebnis`.")
    if stored.sheet.series_complete:
        raise Refusal(f"Die Liste ist mit {len(stored.deals)} Spielen voll. Streich erst eins: `/storno`")
