"""Teaching and forgetting what else a player is called."""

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
    nicknames = _nicknames_at(cursor)
    for nickname in nicknames:
        _add(request, request.store.players[player], new_name(nickname))
    name = request.name(player)
    return Reply(
        f"{name} heißt jetzt auch {escape(' und '.join(nicknames))}."
        f" Zurück geht es mit `/spieler {name} heißt nicht mehr {escape(', '.join(nicknames))}`"
    )


def forget(request: Request, player: PlayerId, cursor: Cursor) -> Reply:
    players = request.store.players
    nicknames = _nicknames_at(cursor)
    for nickname in nicknames:
        if without(players[player], nickname) == players[player]:
            raise Refusal(f"{quoted(nickname)} ist kein Spitzname von {request.name(player)}. Alle zeigt `/spieler`.")
        players.put(without(players[player], nickname))
    return Reply(f"{request.name(player)} heißt nicht mehr {escape(' oder '.join(nicknames))}.")


def without(player: Player, nickname: str) -> Player:
    kept = tuple(each for each in player.nicknames if folded(each) != folded(nickname))
    return replace(player, nicknames=kept)


def _nicknames_at(cursor: Cursor) -> list[str]:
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
    nicknames = (*without(player, nickname).nicknames, nickname)
    if len(nicknames) > MOST_NICKNAMES:
        raise Refusal(
            f"Mehr als {MOST_NICKNAMES} Spitznamen je Spieler merke ich mir nicht. So wird einer frei:"
            f" `/spieler {escape(player.name)} heißt nicht mehr {escape(nicknames[0])}`"
        )
    request.store.players.put(replace(player, nicknames=nicknames))


def _check_free(request: Request, player: Player, nickname: str) -> None:
    """A nickname must not take a word away from another player, or from ordinary talk."""
    key = folded(nickname)
    name = escape(player.name)
    if key == folded(player.name):
        raise Refusal(f"So heißt {name} schon.")
    if key in LITTLE_WORDS or key in ("ich", "mir", "mich"):
        raise Refusal(f"{quoted(nickname)} steht in zu vielen Sätzen und taugt darum nicht als Spitzname.")
    owner = request.store.players.named(nickname)
    if owner is None and key not in folded(player.name).split():
        owner = next((each for each in request.store.players if key in folded(each.name).split()), None)
    if owner is None or owner.id == player.id:
        return
    other = escape(owner.name)
    if key in map(folded, owner.nicknames):
        raise Refusal(
            f"{quoted(nickname)} ist schon der Spitzname von {other}."
            f" So wird er frei: `/spieler {other} heißt nicht mehr {escape(nickname)}`"
        )
    raise Refusal(
        f"{quoted(nickname)} ist schon der Name eines anderen Spielers."
        f" Falls {other} und {name} dieselbe Person sind: `/spieler {other} ist {name}`"
    )
