"""/ich links a Telegram account to a player. Where somebody holds an office, such a claim may need approval."""

from html import escape

from handlers.core import Refusal, Reply, Request
from handlers.core.incoming import Sender
from handlers.core.rights import Approval, Right, officers, officers_with, offices_of
from handlers.lists.finding import NO_LIST, own_open_list
from handlers.lists.needed_rights import has_first_name_of
from handlers.players.arguments import SENTENCE_ENDS, text_before
from handlers.wording.text import lines, quoted
from skat.sheet.entries import PlayerId
from storage.players import Player

_MOST_CHOICES = 40
_APPROVAL_KEY = "approval"
_APPROVE = "Ja, bestätigen"


async def link_account(request: Request) -> Reply:
    players = request.store.players
    # Where somebody holds an office, whoever taps may only be approving the claim of the command's sender.
    claimant = request.incoming.sender if officers(request.store.settings) else request.actor
    if claimant.anonymous:
        raise Refusal(
            "Du schreibst anonym, so erkenne ich dich nicht. Nenn beim Eintragen deinen Namen: `/s Anna Null`"
        )
    if not players:
        raise Refusal(NO_LIST)

    player = await _claimed_player(request)
    await _check_claim(request, claimant, player)
    players.link(player, claimant.id, claimant.username)
    name = request.name(player)
    if claimant.id != request.actor.id:
        return Reply(f"{escape(request.actor_name)} bestätigt: {_account_in_words(claimant)} ist {name}.")
    return Reply(f"Gut, du bist {name}. Deinen Namen kannst du jetzt weglassen: `/s Kreuz mit 2`")


async def _claimed_player(request: Request) -> PlayerId:
    """Reads "Anna" or "bin Anna". Without a name, it offers those at the table, or else those without an account."""
    stored = await own_open_list(request)
    seats = stored.sheet.table.seats if stored else ()
    cursor = request.cursor(seated=seats)
    cursor.take("bin|heisse")
    if not cursor.done():
        return request.find_player(text_before(cursor, SENTENCE_ENDS), seats)
    unlinked = [player.id for player in request.store.players if not player.user_id]
    return request.ask_player("me", "Wer bist du?", seats or unlinked[-_MOST_CHOICES:])


async def _check_claim(request: Request, claimant: Sender, player_id: PlayerId) -> None:
    """Returns only if the claimant's account may be linked to the player, and asks or refuses if not."""
    player = request.store.players[player_id]
    if _needs_approval(request, claimant, player):
        await _demand_approval(request, claimant, player)
    elif player.user_id not in (None, claimant.id):
        question = f"{escape(player.name)} gehört schon zu einem anderen Konto. Bist du das wirklich?"
        request.confirm("relink", question, "Ja, das bin ich")


def _needs_approval(request: Request, claimant: Sender, player: Player) -> bool:
    settings = request.store.settings
    if not officers(settings) or request.player_of(claimant) == player.id:
        return False
    changes_a_link = player.user_id is not None or request.store.players.linked_to(claimant.id) is not None
    claims_an_office = bool(offices_of(player.id, settings))
    return changes_a_link or claims_an_office or not has_first_name_of(claimant, player)


async def _demand_approval(request: Request, claimant: Sender, player: Player) -> None:
    """An officer or admin needs nobody's approval, except that one officer cannot make himself the other."""
    is_own_claim = claimant.id == request.actor.id
    if is_own_claim and request.offices and offices_of(player.id, request.store.settings):
        request.demand(Right.CHANGE_OFFICER)
    if request.invocation.answers.get(_APPROVAL_KEY) == _APPROVE:
        request.demand(Right.APPROVE_ACCOUNT)
        return
    if is_own_claim and await _is_officer_or_admin(request):
        request.demand(Right.APPROVE_ACCOUNT)
        if player.user_id is None:
            return
    raise Approval(_APPROVAL_KEY, _approval_question(request, claimant, player), _APPROVE, Right.APPROVE_ACCOUNT)


async def _is_officer_or_admin(request: Request) -> bool:
    return bool(request.offices) or await request.actor_is_admin()


def _approval_question(request: Request, claimant: Sender, player: Player) -> str:
    approvers = officers_with(Right.APPROVE_ACCOUNT, request.store.settings).values()
    approver_names = dict.fromkeys(request.name(approver) for approver in approvers)
    name = escape(player.name)
    return lines(
        f"Ist {_account_in_words(claimant)} wirklich {name}?",
        f"{name} gehört bisher zu einem anderen Konto." if player.user_id else None,
        f"Das bestätigt {', '.join(approver_names)} oder ein Admin.",
    )


def _account_in_words(sender: Sender) -> str:
    username = f" (@{escape(sender.username)})" if sender.username else ""
    return f"das Konto {quoted(sender.name)}{username}"
