"""/ich and /spieler: accounts, names and retiring."""

from dataclasses import replace
from html import escape

from handlers.core import Outcome, Refusal, Reply, Request
from handlers.core.incoming import Sender
from handlers.core.rights import Approval, Right, officers, officers_with, offices_of
from handlers.lists.enrolling import new_name
from handlers.lists.finding import NO_LIST, own_open_list
from handlers.lists.needed_rights import has_first_name_of
from handlers.players import nicknames
from handlers.players.arguments import SENTENCE_ENDS, text_before
from handlers.players.membership import set_guest
from handlers.players.merging import merge
from handlers.players.usage import USAGE
from handlers.wording.text import lines, paragraphs, quoted
from skat.notation.patterns import either, in_order, many, maybe
from skat.sheet.entries import PlayerId
from storage.players import Player

_MOST_CHOICES = 40
_APPROVE = "Ja, bestätigen"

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


async def link_account(request: Request) -> Reply:
    players = request.store.players
    # Under an office, whoever taps may only be approving the claim.
    sender = request.incoming.sender if officers(request.store.settings) else request.actor
    if sender.anonymous:
        raise Refusal(
            "Du schreibst anonym, so erkenne ich dich nicht. Nenn beim Eintragen deinen Namen: `/s Anna Null`"
        )
    if not players:
        raise Refusal(NO_LIST)
    stored = await own_open_list(request)
    seats = stored.sheet.table.seats if stored else ()
    choices = seats or [player.id for player in players if not player.user_id][-_MOST_CHOICES:]
    cursor = request.cursor(seated=seats)
    cursor.take("bin|heisse")
    if cursor.done():
        player = request.ask_player("me", "Wer bist du?", choices)
    else:
        player = request.find_player(text_before(cursor, SENTENCE_ENDS), seats)
    if _needs_approval(request, sender, players[player]):
        await _get_approval(request, sender, player)
    elif players[player].user_id not in (None, sender.id):
        question = f"{request.name(player)} gehört schon zu einem anderen Konto. Bist du das wirklich?"
        request.confirm("relink", question, "Ja, das bin ich")
    players.link(player, sender.id, sender.username)
    if sender.id != request.actor.id:
        return Reply(f"{escape(request.actor_name)} bestätigt: {_account(sender)} ist {request.name(player)}.")
    return Reply(f"Gut, du bist {request.name(player)}. Deinen Namen kannst du jetzt weglassen: `/s Kreuz mit 2`")


def _needs_approval(request: Request, sender: Sender, player: Player) -> bool:
    settings = request.store.settings
    if not officers(settings) or request.player_of(sender) == player.id:
        return False
    changes_a_link = player.user_id is not None or request.store.players.linked_to(sender.id) is not None
    return changes_a_link or bool(offices_of(player.id, settings)) or not has_first_name_of(sender, player)


async def _get_approval(request: Request, sender: Sender, player: PlayerId) -> None:
    """An officer or admin needs nobody's approval, except that one officer cannot make himself the other."""
    settings = request.store.settings
    is_own_claim = sender.id == request.actor.id
    if is_own_claim and request.offices and offices_of(player, settings):
        request.demand(Right.CHANGE_OFFICER)
    if request.invocation.answers.get("approval") == _APPROVE:
        request.demand(Right.APPROVE_ACCOUNT)
        return
    if is_own_claim and (request.offices or await request.actor_is_admin()):
        request.demand(Right.APPROVE_ACCOUNT)
        if request.store.players[player].user_id is None:
            return
    approvers = dict.fromkeys(map(request.name, officers_with(Right.APPROVE_ACCOUNT, settings).values()))
    question = lines(
        f"Ist {_account(sender)} wirklich {request.name(player)}?",
        f"{request.name(player)} gehört bisher zu einem anderen Konto."
        if request.store.players[player].user_id
        else "",
        f"Das bestätigt {', '.join(approvers)} oder ein Admin.",
    )
    raise Approval("approval", question, _APPROVE, Right.APPROVE_ACCOUNT)


def _account(sender: Sender) -> str:
    username = f" (@{escape(sender.username)})" if sender.username else ""
    return f"das Konto {quoted(sender.name)}{username}"


async def manage_players(request: Request) -> Outcome:
    if not request.args:
        return _list_players(request)
    cursor = request.cursor()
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
    is_renamed = cursor.take(_IS_RENAMED)
    if not (is_renamed or cursor.take(_IS_THE_SAME)) or cursor.done():
        raise _not_understood(request)
    if is_renamed:
        return await _rename(request, player, new_name(cursor.rest()))
    return await merge(request, player, request.find_player(text_before(cursor, SENTENCE_ENDS)))


def _says_guest(request: Request, text: str) -> bool:
    """The word is a name only where somebody is called exactly that, and not as a part of "Gast 1"."""
    is_a_name = request.store.players.named("Gast") is not None
    return bool(request.cursor(text, names=is_a_name).take(_BECOMES_GUEST))


def _not_understood(request: Request) -> Refusal:
    return Refusal(lines(f"{quoted(request.args)} verstehe ich nicht.", USAGE))


def _list_players(request: Request) -> Reply:
    players = sorted(request.store.players, key=lambda player: (player.retired, player.name.casefold()))
    rows = [_row(player) for player in players]
    return Reply(paragraphs(lines("<b>Spieler</b> (✓ mit Konto, siehe `/ich`)", *rows), USAGE) if players else NO_LIST)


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
    namesake = request.store.players.named(name)
    old = request.name(player)
    if namesake and namesake.id != player:
        return await merge(request, player, namesake.id)
    request.store.players.put(replace(nicknames.without(request.store.players[player], name), name=name))
    return Reply(f"{old} heißt jetzt {escape(name)}, auch in allen alten Listen.")
