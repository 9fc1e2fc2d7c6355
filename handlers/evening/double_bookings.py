"""Notices that a new game is one that the list already has: written down twice, or meant as its correction."""

from html import escape
from typing import NamedTuple

from handlers.core import Request
from handlers.core.incoming import IncomingKind
from handlers.evening.deals import ReadDeal
from handlers.lists.message_entries import entries_replied_to
from handlers.wording.list_words import entry_of
from skat.games import BarePoints, Game, NullGame, TrumpGame
from skat.notation.game.talk import begins_like_a_correction
from skat.sheet.entries import Deal
from skat.sheet.scoresheet import Line
from storage.stored_list import Record, StoredList

_SAME_GAME_WITHIN_SECONDS = 90


class BookedGame(NamedTuple):
    stored: StoredList
    record: Record


async def game_to_correct(request: Request, new: ReadDeal) -> BookedGame | None:
    """Returns the booked game that a reply corrects, once the sender has said so. None means a new game.

    A reply of "Herz mit 1 Hand" to a booked Herz mit 1 is more likely a correction than a second game.
    """
    was_asked_already = request.incoming.kind is IncomingKind.EDIT  # by `edits`
    if was_asked_already or request.incoming.text.startswith("/"):
        return None
    replied = await entries_replied_to(request)
    if replied is None:
        return None
    stored, records = replied
    record = records[-1]
    if record.struck:
        return None
    old = stored.line_of(record)
    if not _looks_like_correction(request, old.deal, new):
        return None
    options = {f"Spiel {old.number} ändern": BookedGame(stored, record), "Neues Spiel": None}
    return request.ask("new game", f"Ist das ein neues Spiel, oder soll ich Spiel {old.number} ändern?", options)


def _looks_like_correction(request: Request, old: Deal, new: ReadDeal) -> bool:
    names_other_players = new.reading.names_a_player and new.deal.players != old.players
    if names_other_players or len(new.deal.players) != len(old.players):
        return False
    if new.deal.game == old.game:
        return False
    return _same_trump_and_spitzen(new.deal.game, old.game) or begins_like_a_correction(request.args)


def check_not_booked_already(request: Request, stored: StoredList, new: Line) -> None:
    """Asks if somebody else has just booked the same game, or the sender has and got no answer in time."""
    incoming = request.incoming
    for record, line in zip(reversed(stored.deals), reversed(stored.sheet.lines), strict=True):
        stamp = record.stamp
        is_recent = abs(incoming.at - stamp.at) <= _SAME_GAME_WITHIN_SECONDS
        if is_recent and stamp.user_id != incoming.sender.id:
            who_has = f"{escape(stamp.name)} hat das eben"
        elif stamp.origin in incoming.unanswered:
            who_has = "Meine Antwort kam spät, aber du hast das"
        else:
            continue
        if _is_same_game(line, new):
            question = (
                f"{who_has} schon eingetragen: Spiel {line.number}, {entry_of(line, request.names)}."
                " Gab es das Spiel wirklich zweimal?"
            )
            request.confirm("repeat", question, "Ja, noch einmal eintragen")
            return


def _same_trump_and_spitzen(one: Game, other: Game) -> bool:
    return (
        isinstance(one, TrumpGame)
        and isinstance(other, TrumpGame)
        and (one.trump, one.spitzen) == (other.trump, other.spitzen)
    )


def _is_same_game(old: Line, new: Line) -> bool:
    """Compares loosely, since two people may remember the result differently, or one may give bare points."""
    if set(old.deal.players) != set(new.deal.players):
        return False
    old_game = old.deal.game
    new_game = new.deal.game
    if isinstance(old_game, TrumpGame) and isinstance(new_game, TrumpGame):
        return _same_trump_and_spitzen(old_game, new_game)
    if isinstance(old_game, BarePoints) or isinstance(new_game, BarePoints):
        return old.score.points == new.score.points
    if isinstance(old_game, NullGame) and isinstance(new_game, NullGame):
        return old.score.value == new.score.value
    return type(old_game) is type(new_game)
