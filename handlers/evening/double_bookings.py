"""Whether a game that is sent is one that the list already has: written down twice, or meant as its correction."""

from html import escape

from handlers.core import Request
from handlers.evening.deals import ReadDeal
from handlers.lists.message_entries import replied_to
from handlers.wording.list_words import entry_of
from skat.games import BarePoints, Game, NullGame, TrumpGame
from skat.notation.game.talk import may_correct
from skat.sheet.scoresheet import Line
from storage.stored_list import Record, StoredList

_SAME_GAME_WITHIN = 90


async def game_to_correct(request: Request, new: ReadDeal) -> tuple[StoredList, Record] | None:
    """Replying "Herz mit 1 Hand" to a booked Herz mit 1 sooner mends that game than reports another."""
    replied = None if request.incoming.text.startswith("/") else await replied_to(request)
    if replied is None:
        return None
    stored, records = replied
    if records[-1].struck:
        return None
    old = stored.line_of(records[-1])
    same_player = not new.reading.names_a_player or new.deal.players == old.deal.players
    is_near = _same_trump_and_spitzen(new.deal.game, old.deal.game) or may_correct(request.args)
    if (
        not same_player
        or new.deal.game == old.deal.game
        or not is_near
        or len(new.deal.players) != len(old.deal.players)
    ):
        return None
    options = {f"Spiel {old.number} ändern": (stored, records[-1]), "Neues Spiel": None}
    return request.ask("new game", f"Ist das ein neues Spiel, oder soll ich Spiel {old.number} ändern?", options)


def check_not_booked_already(request: Request, stored: StoredList, new: Line) -> None:
    for record, line in zip(reversed(stored.deals), reversed(stored.sheet.lines), strict=True):
        stamp, incoming = record.stamp, request.incoming
        by_another = stamp.user_id != incoming.sender.id and abs(incoming.at - stamp.at) <= _SAME_GAME_WITHIN
        if (by_another or stamp.origin in incoming.unanswered) and _is_same_game(line, new):
            who = f"{escape(stamp.name)} hat das eben" if by_another else "Meine Antwort kam spät, aber du hast das"
            question = (
                f"{who} schon eingetragen: Spiel {line.number}, {entry_of(line, request.names)}."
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
    """Two people may remember the result differently, or one may give bare points."""
    one, other = old.deal.game, new.deal.game
    if set(old.deal.players) != set(new.deal.players):
        return False
    if isinstance(one, TrumpGame) and isinstance(other, TrumpGame):
        return _same_trump_and_spitzen(one, other)
    if isinstance(one, BarePoints) or isinstance(other, BarePoints):
        return old.score.points == new.score.points
    return type(one) is type(other) and (not isinstance(one, NullGame) or old.score.value == new.score.value)
