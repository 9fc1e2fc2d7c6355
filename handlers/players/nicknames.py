"""Learns and forgets nicknames, as in "/spieler Karl heißt auch Kalle"."""

from dataclasses import replace
from html import escape

from handlers.core import Refusal, Reply, Request
from handlers.lists.enrolling import new_name
from handlers.players.arguments import SENTENCE_ENDS, text_before
from handlers.wording.text import quoted
from skat.notation.cursor import Cursor
from skat.notation.patterns import either, in_order, maybe
from skat.notation.people.names import clean_name
from skat.notation.small_talk import LITTLE_WORDS
from skat.notation.spelling import folded
from skat.sheet.entries import PlayerId
from storage.players import Player

MOST_NICKNAMES = 5
_LAST_NICKNAME_ENDS = in_order(maybe("genannt|gerufen"), SENTENCE_ENDS)
_NICKNAME_ENDS = either(",|;|und|oder", _LAST_NICKNAME_ENDS)
_QUOTATION_MARKS = "\"'„“”‚‘’»«"


def teach(request: Request, player: PlayerId, cursor: Cursor) -> Reply:
    nicknames = _take_nicknames(cursor)
    for nickname in nicknames:
        _add(request, request.store.players[player], new_name(nickname))
    name = request.name(player)
    return Reply(
        f"{name} heißt jetzt auch {escape(' und '.join(nicknames))}."
        f" Zurück geht es mit `/spieler {name} heißt nicht mehr {escape(', '.join(nicknames))}`"
    )


def forget(request: Request, player: PlayerId, cursor: Cursor) -> Reply:
    players = request.store.players
    nicknames = _take_nicknames(cursor)
    for nickname in nicknames:
        updated = without(players[player], nickname)
        if updated == players[player]:
            raise Refusal(f"{quoted(nickname)} ist kein Spitzname von {request.name(player)}. Alle zeigt `/spieler`.")
        players.put(updated)
    return Reply(f"{request.name(player)} heißt nicht mehr {escape(' oder '.join(nicknames))}.")


def without(player: Player, nickname: str) -> Player:
    kept = tuple(other for other in player.nicknames if folded(other) != folded(nickname))
    return replace(player, nicknames=kept)


def _take_nicknames(cursor: Cursor) -> list[str]:
    nicknames = []
    while not cursor.done():
        typed = text_before(cursor, _NICKNAME_ENDS).strip(_QUOTATION_MARKS)
        cursor.take(_NICKNAME_ENDS)
        if typed:
            nicknames.append(clean_name(typed))
    if not nicknames:
        raise Refusal("Da fehlt der Spitzname. So geht es: `/spieler Karl heißt auch Kalle`")
    return nicknames


def _add(request: Request, player: Player, nickname: str) -> None:
    _check_free(request, player, nickname)
    other_nicknames = without(player, nickname).nicknames
    nicknames = (*other_nicknames, nickname)
    if len(nicknames) > MOST_NICKNAMES:
        raise Refusal(
            f"Mehr als {MOST_NICKNAMES} Spitznamen je Spieler merke ich mir nicht. So wird einer frei:"
            f" `/spieler {escape(player.name)} heißt nicht mehr {escape(nicknames[0])}`"
        )
    request.store.players.put(replace(player, nicknames=nicknames))


def _check_free(request: Request, player: Player, nickname: str) -> None:
    """A nickname must not take a word away from another player, or from ordinary talk."""
    word = folded(nickname)
    name = escape(player.name)
    if word == folded(player.name):
        raise Refusal(f"So heißt {name} schon.")
    if word in LITTLE_WORDS or word in ("ich", "mir", "mich"):
        raise Refusal(f"{quoted(nickname)} steht in zu vielen Sätzen und taugt darum nicht als Spitzname.")

    owner = _who_answers_to(request, nickname, preferred=player)
    if owner is None or owner.id == player.id:
        return
    owner_name = escape(owner.name)
    if word in map(folded, owner.nicknames):
        raise Refusal(
            f"{quoted(nickname)} ist schon der Spitzname von {owner_name}."
            f" So wird er frei: `/spieler {owner_name} heißt nicht mehr {escape(nickname)}`"
        )
    raise Refusal(
        f"{quoted(nickname)} ist schon der Name eines anderen Spielers."
        f" Falls {owner_name} und {name} dieselbe Person sind: `/spieler {owner_name} ist {name}`"
    )


def _who_answers_to(request: Request, nickname: str, preferred: Player) -> Player | None:
    """Finds the player who is called exactly that, or else one whose name has that word, like "Karl" in "Karl Otto"."""
    players = request.store.players
    if namesake := players.named(nickname):
        return namesake
    for player in [preferred, *players]:
        if folded(nickname) in folded(player.name).split():
            return player
    return None
