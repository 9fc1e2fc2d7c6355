"""Which list, and which game on it, a command means."""

import re
from datetime import date

from handlers.core.turn import Refusal, Turn
from handlers.wording import text as words
from skat.notation.dates import take_date
from skat.sheet.entries import Deal, PlayerId
from storage.stored_list import Record, StoredList

IDLE_AFTER = 12 * 3600
NO_LIST = "Es gibt noch keine Liste. So beginnt eine: /abend Anna Bernd Clara"
_MOST_LISTS_A_DAY = 60


def title(stored: StoredList) -> str:
    return f"Tisch {stored.table_number}" if stored.table_number else f"Liste vom {words.day(stored.day)}"


def is_idle(turn: Turn, stored: StoredList) -> bool:
    return turn.incoming.at - stored.touched_at >= IDLE_AFTER


def is_finished(stored: StoredList) -> bool:
    return stored.closed or stored.sheet.series_complete


def take_table(text: str) -> tuple[int | None, str]:
    """The number of a "Tisch 2" anywhere in the text, and the text without it."""
    found = re.search(r"\btisch ?(\d{1,3})\b:?", text, re.IGNORECASE)
    return (int(found[1]), (text[: found.start()] + text[found.end() :]).strip()) if found else (None, text)


def take_year(text: str) -> tuple[int | None, bool, str]:
    """A year, whether a year or "gesamt" was said, and the rest."""
    found = re.search(r"(?<!\S)(?:((?:19|20)\d\d)|gesamt|alles?|ewig)(?!\S)", text, re.IGNORECASE)
    if not found:
        return None, False, text
    return int(found[1]) if found[1] else None, True, (text[: found.start()] + text[found.end() :]).strip()


async def tables(turn: Turn) -> list[StoredList]:
    """Those of the running tournament's current series; none without a tournament."""
    tournament = await turn.store.tournaments.running()
    return await turn.store.lists.of_tournament(*tournament) if tournament else []


def table_of(player: PlayerId | None, among: list[StoredList]) -> StoredList | None:
    return next((stored for stored in among if player in stored.sheet.table.seats), None)


def _numbered(number: int, among: list[StoredList]) -> StoredList:
    for stored in reversed(among):
        if stored.table_number == number:
            return stored
    raise Refusal(
        f"Einen Tisch {number} gibt es nicht. " + ("Alle Tische zeigt /turnier." if among else "Lass ihn weg.")
    )


def _own_table(turn: Turn, among: list[StoredList]) -> StoredList | None:
    return next((stored for stored in among if stored.id == turn.desk), None) or table_of(turn.own_player(), among)


async def own_open_list(turn: Turn) -> StoredList | None:
    """Never asks: for commands that can do without a list."""
    among = await tables(turn)
    return _own_table(turn, among) if among else await turn.store.lists.open()


async def current_list(turn: Turn, table: int | None = None, player: PlayerId | None = None) -> StoredList | None:
    """The open list; in a tournament the table that is named, the player's, or the sender's."""
    among = await tables(turn)
    if table is not None:
        stored: StoredList | None = _numbered(table, among)
    elif among:
        stored = table_of(player, among) or _own_table(turn, among) or _ask_which(turn, "Welcher Tisch?", among)
    else:
        stored = await turn.store.lists.open()
    turn.about_list = stored.id if stored else None
    return stored


def _ask_which(turn: Turn, question: str, among: list[StoredList]) -> StoredList:
    several_series = len({stored.series for stored in among}) > 1
    options = {}
    for place, stored in enumerate(among, 1):
        series = f"Serie {stored.series}, " if several_series else ""
        label = (
            series + title(stored) if stored.table_number else f"{place}. Liste, {words.games(len(stored.sheet.lines))}"
        )
        options[label if label not in options else f"{label} ({place})"] = stored
    return options[turn.ask("list", question, list(options))]


async def on_day(turn: Turn, day: date, table: int | None = None) -> StoredList:
    found = await turn.store.lists.on_day(day, _MOST_LISTS_A_DAY)
    found = [stored for stored in found if table in (None, stored.table_number)]
    if not found:
        raise Refusal(f"Vom {words.day(day)} habe ich keine Liste. Die letzte zeigt /liste.")
    return found[0] if len(found) == 1 else _ask_which(turn, f"Welche Liste vom {words.day(day)}?", found)


async def meant_list(turn: Turn, text: str) -> tuple[StoredList, str]:
    """The list of the date that the text begins with, or else the open or latest one; and the rest of the text."""
    table, text = take_table(text)
    day, text = take_date(text, turn.today)
    if day:
        stored = await on_day(turn, day, table)
    elif await turn.store.tournaments.running():
        stored = await current_list(turn, table) or await _latest(turn, table)
    else:
        stored = await _latest(turn, table)
    turn.about_list = stored.id
    return stored, text


async def _latest(turn: Turn, table: int | None) -> StoredList:
    stored = await turn.store.lists.latest()
    if stored is None:
        raise Refusal(NO_LIST)
    if stored.tournament_id is None:
        return stored if table is None else _numbered(table, [])
    among = await turn.store.lists.of_tournament(stored.tournament_id, stored.series)
    return _numbered(table, among) if table else _own_table(turn, among) or _ask_which(turn, "Welcher Tisch?", among)


async def made_by(turn: Turn, origin: str | None) -> tuple[StoredList, list[Record]] | None:
    """The games that a message or tap booked, struck ones included."""
    stored = await turn.store.lists.made_by(origin) if origin else None
    if stored is None:
        return None
    records = [each for each in stored.records if each.stamp.origin == origin and isinstance(each.entry, Deal)]
    if records:
        turn.about_list = stored.id
    return (stored, records) if records else None


async def replied_games(turn: Turn) -> tuple[StoredList, list[Record]] | None:
    """The games of the booking, or of the command behind it, that the message replies to."""
    incoming = turn.incoming
    if incoming.reply_to is None:
        return None
    origin = await turn.store.conversation.origin_of_answer(incoming.chat_id, incoming.reply_to)
    return await made_by(turn, origin or f"{incoming.chat_id}:{incoming.reply_to}")
