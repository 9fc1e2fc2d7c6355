"""/spieler lists, adds, renames and retires players."""

from dataclasses import replace
from html import escape

from handlers.core import Outcome, Refusal, Reply, Request
from handlers.lists.enrolling import new_name
from handlers.lists.finding import NO_LIST
from handlers.players import nicknames
from handlers.players.adding import add_players
from handlers.players.arguments import SENTENCE_ENDS, text_before
from handlers.players.membership import set_guest
from handlers.players.merging import merge
from handlers.players.usage import HOW_TO_ADD, USAGE
from handlers.wording.text import lines, paragraphs, quoted
from skat.notation.cursor import Cursor
from skat.notation.patterns import either, in_order, many, maybe
from skat.sheet.entries import PlayerId
from storage.players import Player

# What may follow the name in "/spieler Kalle …".
_RETIRES = in_order(either("hoert auf", "ist raus", "raus", "in rente", "ruhestand"), SENTENCE_ENDS)
_RETURNS = in_order(either("spielt wieder", "ist zurueck", "zurueck"), SENTENCE_ENDS)
_NOW = many("jetzt|nun|noch", most=2)
_IS_CALLED = either("heisst|wird", "nennen wir")
_IS_ALSO_CALLED = in_order(_IS_CALLED, _NOW, "auch", _NOW)
_IS_NO_LONGER_CALLED = in_order(_IS_CALLED, _NOW, "nicht", maybe("mehr"))
_IS_RENAMED = in_order("heisst", maybe("jetzt"))
_IS_THE_SAME = "ist|="
_GUEST = "gast|gastspieler|gastspielerin|gaestin"
_MEMBER = "mitglied|vereinsmitglied|stammspieler|stammspielerin"
_PADDING = many("jetzt|nun|ab|heute|sofort|wieder|nur|noch|ein|eine|unser|unsere|neues|festes|zu|als", most=4)
_BECOMES = in_order(maybe("ist|wird|spielt"), _PADDING)
_BECOMES_GUEST = in_order(_BECOMES, either(_GUEST, in_order("kein", _MEMBER, maybe("mehr"))), SENTENCE_ENDS)
_BECOMES_MEMBER = in_order(_BECOMES, either(_MEMBER, in_order("kein", _GUEST, maybe("mehr"))), SENTENCE_ENDS)
_VERB = either(
    _RETIRES,
    _RETURNS,
    _BECOMES_GUEST,
    _BECOMES_MEMBER,
    _IS_ALSO_CALLED,
    _IS_NO_LONGER_CALLED,
    _IS_RENAMED,
    _IS_THE_SAME,
)


async def manage_players(request: Request) -> Outcome:
    if not request.args:
        return _list_players(request)
    cursor = request.cursor()
    if cursor.take("dazu", maybe(":")):
        return await add_players(request, cursor.rest())
    subject = text_before(cursor, _VERB)
    if not subject or cursor.done():
        raise _not_understood(request)
    player = request.find_player(subject)

    if cursor.take(_RETIRES):
        return await _retire(request, player)
    if cursor.take(_RETURNS):
        return _bring_back(request, player)
    if _says_guest(request, cursor.rest()):
        return await set_guest(request, player, is_guest=True)
    if cursor.take(_BECOMES_MEMBER):
        return await set_guest(request, player, is_guest=False)
    if cursor.take(_IS_ALSO_CALLED):
        return nicknames.teach(request, player, cursor)
    if cursor.take(_IS_NO_LONGER_CALLED):
        return nicknames.forget(request, player, cursor)
    return await _rename_or_merge(request, player, cursor)


async def _rename_or_merge(request: Request, player: PlayerId, cursor: Cursor) -> Outcome:
    is_renamed = cursor.take(_IS_RENAMED)
    has_verb = is_renamed or cursor.take(_IS_THE_SAME)
    if not has_verb or cursor.done():
        raise _not_understood(request)
    if is_renamed:
        return await _rename(request, player, new_name(cursor.rest()))
    same_person = request.find_player(text_before(cursor, SENTENCE_ENDS))
    return await merge(request, player, into=same_person)


def _says_guest(request: Request, text: str) -> bool:
    """The word "Gast" is a name only where somebody is called exactly that, and not where somebody is "Gast 1"."""
    is_a_name = request.store.players.named("Gast") is not None
    return bool(request.cursor(text, names=is_a_name).take(_BECOMES_GUEST))


def _not_understood(request: Request) -> Refusal:
    return Refusal(lines(f"{quoted(request.args)} verstehe ich nicht.", USAGE))


def _list_players(request: Request) -> Reply:
    players = sorted(request.store.players, key=lambda player: (player.retired, player.name.casefold()))
    if not players:
        return Reply(lines(NO_LIST, HOW_TO_ADD))
    rows = [_row(player) for player in players]
    return Reply(paragraphs(lines("<b>Spieler</b> (✓ mit Konto, siehe `/ich`)", *rows), USAGE))


def _row(player: Player) -> str:
    row = escape(player.name)
    if player.guest:
        row += " (Gast)"
    if player.user_id:
        row += " ✓"
    if player.nicknames:
        row += f", auch {escape(', '.join(player.nicknames))}"
    if player.retired:
        row += " (im Ruhestand)"
    return row


async def _retire(request: Request, player: PlayerId) -> Reply:
    name = request.name(player)
    evening = await request.store.evenings.current()
    if evening and evening.table_of(player):
        raise Refusal(f"{name} sitzt noch am Tisch. Erst `/weg {name}` oder `/ende`.")
    request.store.players.put(replace(request.store.players[player], retired=True))
    return Reply(
        f"{name} ist im Ruhestand. Die Punkte bleiben stehen; zurück geht es mit `/spieler {name} spielt wieder`"
    )


def _bring_back(request: Request, player: PlayerId) -> Reply:
    request.store.players.put(replace(request.store.players[player], retired=False))
    return Reply(f"{request.name(player)} ist wieder dabei.")


async def _rename(request: Request, player: PlayerId, name: str) -> Outcome:
    """Taking another player's name merges the two. A nickname that becomes the name is a nickname no more."""
    players = request.store.players
    namesake = players.named(name)
    if namesake and namesake.id != player:
        return await merge(request, player, into=namesake.id)
    old_name = request.name(player)
    without_that_nickname = nicknames.without(players[player], name)
    players.put(replace(without_that_nickname, name=name))
    return Reply(f"{old_name} heißt jetzt {escape(name)}, auch in allen alten Listen.")
