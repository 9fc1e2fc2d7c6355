"""/umlage: dues, a levy or a fee for being absent, charged to the members."""

from dataclasses import replace

from handlers.core import Refusal
from handlers.money.money_questions import Asking
from handlers.wording.list_words import named
from handlers.wording.text import day, euros, quoted
from skat.cash.ledger import ABSENCE, CashEntry, CashKind
from skat.notation.cash import levy_words
from skat.sheet.entries import PlayerId

_MOST_LISTS_A_DAY = 60


async def read_levy(asking: Asking, cents: int) -> list[CashEntry]:
    """The amount is already taken from the line."""
    line = asking.line
    asking.kind = CashKind.LEVY
    for_absence = line.take(levy_words.ABSENT)
    exempt = [asking.player(who) for who in line.take(levy_words.EXEMPT) or ()]
    line.take_all(levy_words.EVERY_MEMBER)
    members = [player.id for player in asking.request.store.players.members]
    usual_reason = ""
    if for_absence:
        absent, usual_reason = await _absent(asking, members)
        players = await asking.everybody(absent, exempt)
        usual_reason = await _absence_before_edit(asking) or usual_reason
    else:
        players = _take_named(asking, members, cents) or await asking.everybody(members, exempt)
    if not players:
        why = (
            "Von den Mitgliedern hat niemand gefehlt." if for_absence else "Ich kenne kein Mitglied, das zahlen müsste."
        )
        raise Refusal(f"{why} Alle Namen zeigt `/spieler`.")
    entries = [asking.entry(CashKind.LEVY, cents, player) for player in players]
    return asking.confirmed([replace(entry, reason=entry.reason or usual_reason) for entry in entries])


async def _absent(asking: Asking, members: list[PlayerId]) -> tuple[list[PlayerId], str]:
    """The members who missed the open or last evening, and a reason that names it."""
    evenings = asking.request.store.evenings
    latest = await evenings.latest()
    if latest is None:
        raise Refusal("Ihr habt noch keinen Abend gespielt. Nenn die Namen: `/umlage 3 Anna, Bernd gefehlt`")
    present = set()
    for evening in [latest, *await evenings.on_day(latest.billing.day, _MOST_LISTS_A_DAY)]:
        present.update((await evening.whole()).players)
    return [member for member in members if member not in present], f"{ABSENCE} am {day(latest.billing.day)}"


async def _absence_before_edit(asking: Asking) -> str | None:
    """An edited fee still names the evening that it was charged for."""
    earlier = await asking.request.store.cash.made_by(asking.request.incoming.origin)
    return next((record.entry.reason for record in earlier if record.entry.reason.startswith(ABSENCE)), None)


def _take_named(asking: Asking, members: list[PlayerId], cents: int) -> list[PlayerId]:
    """Nobody, if the line has no names or they belong to its reason."""
    line = asking.line
    match = line.first(levy_words.CHARGED)
    if match is None:
        return []
    players = list(dict.fromkeys(map(asking.player, match.meaning)))
    if not levy_words.surely_names_payers(line, match.start):
        options = {"Nur die Genannten": True, "Alle Mitglieder": False}
        question = f"Im Grund steht {quoted(line.typed(match))}. Wer zahlt die {euros(cents)}?"
        if not asking.ask("charged", question, options):
            line.settle(match)
            return []
    line.consume(match)
    if others := [player for player in players if player not in members]:
        question = f"Kein Mitglied: {named(others, asking.request.names)}. Eine Umlage zahlen sonst nur Mitglieder."
        own = [player for player in players if player in members]
        choices = {"Nur den Mitgliedern berechnen": own} if own else {}
        return asking.ask("no members", question, choices | {"Trotzdem berechnen": players})
    return players
