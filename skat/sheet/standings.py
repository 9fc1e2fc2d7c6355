"""The players' totals and places on a list, by the three scoring methods."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from skat.games import counts_as_won_or_lost
from skat.rules import Scoring
from skat.sheet.entries import PaperResult, PlayerId
from skat.sheet.gains import SEEGER_BONUS, Gains, deal_gains, opponents_bonus
from skat.sheet.scoresheet import Adjustment, Line, Scoresheet


@dataclass(slots=True)
class Standing:
    """A player's sums. `points` are game points and penalties; `total` is what the scoring method makes of them."""

    player: PlayerId
    total: int = 0
    points: int = 0
    won: int = 0
    lost: int = 0
    deals: int = 0

    @property
    def merit(self) -> tuple[int, int, int]:
        """What the players are ranked by: the total, then more games won, then fewer lost."""
        return self.total, self.won, -self.lost

    def add_own_game(self, line: Line) -> None:
        self.points += line.score.points
        if not counts_as_won_or_lost(line.deal.game):
            return
        if line.score.won:
            self.won += 1
        else:
            self.lost += 1


def gains_by_event(sheet: Scoresheet) -> Iterator[tuple[Line | Adjustment, Gains]]:
    for event in sheet.events:
        if isinstance(event, Line):
            yield event, deal_gains(event.deal, event.score, sheet.rules)
        else:
            yield event, dict.fromkeys(event.seats, 0) | {event.entry.player: event.points}


def paper_gains(sheet: Scoresheet) -> Gains:
    """The totals of a table on paper, by Seeger-Fabian. The opponents' bonus follows from the others' lost games."""
    bonus = opponents_bonus(len(sheet.table.seats))
    all_lost = sum(result.lost for result in sheet.paper.values())
    totals = dict.fromkeys(sheet.table.seats, all_lost * bonus)
    for player, result in sheet.paper.items():
        lost_by_others = all_lost - result.lost
        totals[player] = own_seeger_points(result) + lost_by_others * bonus
    return totals


def own_seeger_points(result: PaperResult) -> int:
    """What Seeger-Fabian gives a player for his own games, without the bonus for the others' lost ones."""
    return result.points + (result.won - result.lost) * SEEGER_BONUS


def standings(sheet: Scoresheet) -> list[Standing]:
    """A row for everybody who has been on the list, best first."""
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
        row.won = result.won
        row.lost = result.lost
        row.deals = sheet.series_length
    return ranked(rows.values())


def took_part(sheet: Scoresheet) -> set[PlayerId]:
    """The players who sat at a deal, in the chat or on paper, or have points of another kind."""
    players = set[PlayerId]()
    for event in sheet.events:
        if isinstance(event, Line):
            players.update(event.deal.seats)
        else:
            players.add(event.entry.player)
    if sheet.paper:
        players.update(sheet.paper, sheet.table.seats)
    return players


def had_deals(sheet: Scoresheet) -> set[PlayerId]:
    """The players who sat at a deal, in the chat or on paper. Only they can owe dues for the list."""
    return {row.player for row in standings(sheet) if row.deals}


def shown_standings(sheet: Scoresheet) -> list[Standing]:
    """The standings without those who gave up their seat before they had played."""
    seats = sheet.table.seats
    return [row for row in standings(sheet) if row.deals or row.player in seats or row.player in took_part(sheet)]


def ranked(rows: Iterable[Standing]) -> list[Standing]:
    """Sorts the rows, best first. Ties go to more games won, then to fewer lost."""
    return sorted(rows, key=lambda row: row.merit, reverse=True)


def places(rows: list[Standing]) -> list[int]:
    """The place of each of the ranked rows. Players who are level after the tie-breaks share a place."""
    merits = [row.merit for row in rows]
    return [merits.index(merit) + 1 for merit in merits]


def shares_by_place(rows: list[Standing], awards: Sequence[int]) -> dict[PlayerId, Fraction]:
    """Hands out the awards for the first places. Players on one place share what their places bring together."""
    all_places = places(rows)
    shares = {}
    for row, place in zip(rows, all_places, strict=True):
        sharing = all_places.count(place)
        first = place - 1
        shares[row.player] = Fraction(sum(awards[first : first + sharing]), sharing)
    return shares


def combined(rows: Iterable[Standing]) -> list[Standing]:
    """Adds up each player's rows from several lists, and ranks the sums."""
    sums: dict[PlayerId, Standing] = {}
    for row in rows:
        summed = sums.setdefault(row.player, Standing(row.player))
        summed.total += row.total
        summed.points += row.points
        summed.won += row.won
        summed.lost += row.lost
        summed.deals += row.deals
    return ranked(sums.values())


def running_totals(sheet: Scoresheet) -> Iterator[tuple[Line | Adjustment, Gains]]:
    totals = dict.fromkeys(sheet.players, 0)
    for event, gained in gains_by_event(sheet):
        totals = {player: total + gained.get(player, 0) for player, total in totals.items()}
        yield event, totals


def bierlachs_losers(sheet: Scoresheet) -> list[PlayerId]:
    """The players who reached the limit first. If several did so at once, only those with the lowest total lose."""
    limit = sheet.rules.bierlachs_limit
    if sheet.rules.scoring is not Scoring.BIERLACHS or not limit:
        return []
    for _, totals in running_totals(sheet):
        lowest = min(totals.values())
        if lowest <= -limit:
            return [player for player, total in totals.items() if total == lowest]
    return []
