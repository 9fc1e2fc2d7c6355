"""Prizes in words: what an opening promises, and who has won what."""

from html import escape

from handlers.wording.list_words import Names
from handlers.wording.text import dotted, euros, lines, listed
from skat.evening import Evening
from skat.prizes import hundredths_of_a_cent, name_of
from skat.rules import HouseRules
from skat.sheet.entries import PlayerId
from skat.sheet.tournament_tables import AwardInKind, awards_in_kind


def prize_money_words(players: int, rules: HouseRules) -> str:
    """The entry fees of that many players and the prizes, with a warning if the fees do not cover them."""
    fees = players * rules.entry_fee
    offered = []
    prize_money = 0
    for place, prize in enumerate(rules.prizes[:players], start=1):
        cents = hundredths_of_a_cent(prize, fees) // 100
        prize_money += cents
        if name := name_of(prize):
            offered.append(f"{place}. {escape(name)}")
        elif cents:
            offered.append(f"{place}. {euros(cents)}")
    missing = prize_money - fees
    warning = f"Achtung: Die Preise übersteigen das Startgeld um {euros(missing)}. Das legt der Topf drauf."
    return lines(
        f"<b>Startgeld</b> {players} × {euros(rules.entry_fee)} = {euros(fees)}" if fees else None,
        f"<b>Preise</b> {dotted(*offered)}" if offered else None,
        warning if missing > 0 else None,
    )


def _awards(evening: Evening) -> list[AwardInKind]:
    is_decided = evening.is_over and evening.at_several_tables
    return awards_in_kind(evening.standings, evening.rules) if is_decided else []


def prizes_won(evening: Evening) -> dict[PlayerId, str]:
    """Each winner's prize as plain text, best player first. A prize for which lots are drawn is nobody's yet."""
    won = {player: euros(cents) for player, cents in evening.prizes.items()}
    won |= {award.players[0]: award.names[0] for award in _awards(evening) if len(award.players) == 1}
    return {row.player: won[row.player] for row in evening.standings if row.player in won}


def lots_to_draw(evening: Evening, names: Names) -> list[str]:
    """A sentence of plain text for each tie in which lots must be drawn for a prize in kind."""
    sentences = []
    for award in _awards(evening):
        if len(award.players) > 1:
            players = listed(names[player] for player in award.players)
            prizes = listed(f"„{name}“" for name in award.names)
            sentences.append(f"{players} liegen gleichauf: Über {prizes} entscheidet das Los.")
    return sentences
