"""Totals by the three scoring methods."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from skat.games import counts_as_won_or_lost
from skat.rules import Scoring
from skat.sheet.entries import PlayerId
from skat.sheet.gains import SEEGER_BONUS, Gains, deal_gains, opponents_bonus
from skat.sheet.scoresheet import Adjustment, Line, Scoresheet


@dataclass(slots=True)
class Standing:
    """`points` are the game points and penalties; `total` is what the scoring method makes of them."""

    player: PlayerId
    total: int = 0
    points: int = 0
    won: int = 0
    lost: int = 0
    deals: int = 0

    @property
    def merit(self) -> tuple[int, int, int]:
        return self.total, self.won, -self.lost

    def add_own_game(self, line: Line) -> None:
        self.points += line.score.points
        if counts_as_won_or_lost(line.deal.game):
            self.won += line.score.won
            self.lost += not line.score.won


def gains(sheet: Scoresheet) -> Iterator[tuple[Line | Adjustment, Gains]]:
    for event in sheet.events:
        if isinstance(event, Line):
            yield event, deal_gains(event.deal, event.score, sheet.rules)
        else:
            yield event, dict.fromkeys(event.seats, 0) | {event.entry.player: event.points}


def paper_gains(sheet: Scoresheet) -> Gains:
    """Paper tables play by Seeger-Fabian; the opponents' bonus follows from the others' lost games."""
    seats, all_lost = sheet.table.seats, sum(result.lost for result in sheet.paper.values())
    totals = dict.fromkeys(seats, all_lost * opponents_bonus(len(seats)))
    for player, result in sheet.paper.items():
        bonus = (all_lost - result.lost) * opponents_bonus(len(seats))
        totals[player] = result.points + (result.won - result.lost) * SEEGER_BONUS + bonus
    return totals


def standings(sheet: Scoresheet) -> list[Standing]:
    """Best first."""
    rows = {player: Standing(player) for player in sheet.players}
    for event in sheet.events:
        if isinstance(event, Adjustment):
            rows[event.entry.player].points += event.points
            rows[event.entry.player].total += event.points
            continue
        for player, points in deal_gains(event.deal, event.score, sheet.rules).items():
            rows[player].total += points
            rows[player].deals += 1
        for player in event.deal.players:
            rows[player].add_own_game(event)
    for player, total in paper_gains(sheet).items():
        rows[player].total += total
    for player, result in sheet.paper.items():
        row = rows[player]
        row.points += result.points
        row.won, row.lost, row.deals = result.won, result.lost, sheet.series_length
    return ranked(rows.values())


def took_part(sheet: Scoresheet) -> set[PlayerId]:
    """Those who sat at a deal, in the chat or on paper, or have points of another kind."""
    seats = (event.deal.seats if isinstance(event, Line) else [event.entry.player] for event in sheet.events)
    return {player for each in seats for player in each} | {*sheet.paper, *(sheet.table.seats if sheet.paper else ())}


def shown_standings(sheet: Scoresheet) -> list[Standing]:
    """Without those who gave up their seat before they had played."""
    rows, seats = standings(sheet), sheet.table.seats
    return [row for row in rows if row.deals or row.player in seats or row.player in took_part(sheet)]


def ranked(rows: Iterable[Standing]) -> list[Standing]:
    """Ties go to more games won, then to fewer lost."""
    return sorted(rows, key=lambda row: row.merit, reverse=True)


def places(rows: list[Standing]) -> list[int]:
    """Players who are level after the tie-breaks share a place."""
    merits = [row.merit for row in rows]
    return [merits.index(merit) + 1 for merit in merits]


def shares_by_place(rows: list[Standing], awards: Sequence[int]) -> dict[PlayerId, Fraction]:
    """Players on one place share what their places bring together."""
    taken = places(rows)
    return {
        row.player: Fraction(sum(awards[place - 1 : place - 1 + taken.count(place)]), taken.count(place))
        for row, place in zip(rows, taken, strict=True)
    }


def combined(rows: Iterable[Standing]) -> list[Standing]:
    sums: dict[PlayerId, Standing] = {}
    for row in rows:
        into = sums.setdefault(row.player, Standing(row.player))
        into.total += row.total
        into.points += row.points
        into.won += row.won
        into.lost += row.lost
        into.deals += row.deals
    return ranked(sums.values())


def running_totals(sheet: Scoresheet) -> Iterator[tuple[Line | Adjustment, Gains]]:
    totals = dict.fromkeys(sheet.players, 0)
    for event, gained in gains(sheet):
        totals = {player: total + gained.get(player, 0) for player, total in totals.items()}
        yield event, totals


def bierlachs_losers(sheet: Scoresheet) -> list[PlayerId]:
    """Whoever reached the limit first; of several at once, the deepest."""
    if sheet.rules.scoring is Scoring.BIERLACHS and sheet.rules.bierlachs_limit:
        for _, totals in running_totals(sheet):
            if (deepest := min(totals.values())) <= -sheet.rules.bierlachs_limit:
                return [player for player, total in totals.items() if total == deepest]
    return []
