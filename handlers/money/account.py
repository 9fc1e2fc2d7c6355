"""/kasse Bernd: how one player's balance comes about."""

from collections import Counter
from datetime import date

from handlers.core import Reply, Request
from handlers.wording.text import euros, lines, table
from skat.cash.ledger import CashKind
from skat.sheet.entries import PlayerId

_LABELS = {CashKind.FINE: "Geldstrafen", CashKind.ENTRY_FEE: "Startgeld", CashKind.PRIZE: "Preise"}


def named_player(request: Request) -> PlayerId | None:
    """The player, if the arguments are nothing but a name or "ich"."""
    cursor = request.cursor()
    player = cursor.player(by_beginning=False)
    return player if cursor.done() else None


def _balance_label(cents: int) -> str:
    if cents == 0:
        return "Nichts offen"
    return "Noch offen" if cents < 0 else "Guthaben"


async def show_account(request: Request, player: PlayerId) -> Reply:
    parts = Counter({"Spiele und Beiträge": (await request.store.results.accounts(date.max)).balances[player]})
    for entry in await request.store.cash.sums():
        if cents := entry.moves.get(player):
            parts[_LABELS.get(entry.kind) or ("Bezahlt" if cents > 0 else "Bekommen")] += cents
    balance = parts.total()
    rows = [*parts.items(), (_balance_label(balance), balance)]
    return Reply(lines(f"<b>Konto {request.name(player)}</b>", table([[label, euros(cents)] for label, cents in rows])))
