"""What a run of lists says about its players."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from skat.games import Game, NullGame, TrumpGame, counts_as_won_or_lost, is_ramsch
from skat.sheet.entries import PlayerId, Total
from skat.sheet.scoresheet import Adjustment, Line, Scoresheet
from skat.sheet.standings import standings

KINDS = ("Karo", "Herz", "Pik", "Kreuz", "Grand", "Null")


class RecordHolder(NamedTuple):
    size: int
    player: PlayerId
    day: date
    game: Game | None = None


def kind_of(game: Game) -> str | None:
    return game.trump.value if isinstance(game, TrumpGame) else "Null" if isinstance(game, NullGame) else None


def _greater(old: RecordHolder | None, new: RecordHolder) -> RecordHolder:
    """A record stays with whoever set it first."""
    return new if old is None or abs(new.size) > abs(old.size) else old


def _with_bare_total(sheet: Scoresheet) -> set[PlayerId]:
    """A total may stand for an evening or for a year, so it makes no record."""
    if sheet.has_only_totals:
        return set(sheet.table.seats)
    entries = (event.entry for event in sheet.events if isinstance(event, Adjustment))
    return {entry.player for entry in entries if isinstance(entry, Total)}


@dataclass
class Career:
    """Of one player, or of the whole group. `played` and `won` count by kind; bare points are kind None."""

    deals: int = 0
    points: int = 0
    overbids: int = 0
    ramsch_lost: int = 0
    lists_without_games: int = 0  # only their result is known, from paper or as a total
    played: Counter[str | None] = field(default_factory=Counter)
    won: Counter[str | None] = field(default_factory=Counter)
    best_game: RecordHolder | None = None
    worst_game: RecordHolder | None = None
    best_list: RecordHolder | None = None
    winning_streak: RecordHolder | None = None
    losing_streak: RecordHolder | None = None

    @property
    def favourite(self) -> str | None:
        """The kind that was played more often than any other. One game makes no favourite."""
        first, second, *_ = sorted(KINDS, key=self.played.__getitem__, reverse=True)
        return first if self.played[first] > max(1, self.played[second]) else None

    def add_game(self, line: Line, player: PlayerId, day: date, streak: int) -> None:
        kind, score = kind_of(line.deal.game), line.score
        self.played[kind] += 1
        self.won[kind] += score.won
        self.points += score.points
        self.overbids += score.overbid or getattr(line.deal.game, "for_null", False)
        record, run = RecordHolder(score.points, player, day, line.deal.game), RecordHolder(abs(streak), player, day)
        if score.won:
            self.best_game = _greater(self.best_game, record)
            self.winning_streak = _greater(self.winning_streak, run)
        else:
            self.worst_game = _greater(self.worst_game, record)
            self.losing_streak = _greater(self.losing_streak, run)


@dataclass
class Statistics:
    """A streak counts a player's own games in a row, across lists. `guests` set none of the group's records."""

    guests: Collection[PlayerId] = ()
    lists: int = 0
    group: Career = field(default_factory=Career)
    players: defaultdict[PlayerId, Career] = field(default_factory=lambda: defaultdict(Career))
    with_bare_total: set[tuple[date, PlayerId]] = field(default_factory=set)
    _streaks: Counter[PlayerId] = field(default_factory=Counter)

    def add(self, day: date, sheet: Scoresheet) -> None:
        self.lists += 1
        self.group.deals += len(sheet.lines)
        for line in sheet.lines:
            self._add_line(line, day)
        with_total = _with_bare_total(sheet)
        self.with_bare_total.update((day, player) for player in with_total)
        self._add_results_without_games(with_total.union(sheet.table.seats if sheet.paper else ()))
        for row in standings(sheet):
            if row.player in with_total:
                continue
            for career in self._careers_of(row.player):
                if career.best_list is None or row.total > career.best_list.size:
                    career.best_list = RecordHolder(row.total, row.player, day)

    def _careers_of(self, player: PlayerId) -> list[Career]:
        own = self.players[player]
        return [own] if player in self.guests else [self.group, own]

    def _add_results_without_games(self, players: set[PlayerId]) -> None:
        self.group.lists_without_games += bool(players)
        for player in players:
            self.players[player].lists_without_games += 1

    def _add_line(self, line: Line, day: date) -> None:
        for player in line.deal.seats:
            self.players[player].deals += 1
        for player in line.deal.players:
            careers = self._careers_of(player)
            if counts_as_won_or_lost(line.deal.game) and not is_ramsch(line.deal.game):
                before = self._streaks[player]
                self._streaks[player] = max(before, 0) + 1 if line.score.won else min(before, 0) - 1
                for career in careers:
                    career.add_game(line, player, day, self._streaks[player])
            elif is_ramsch(line.deal.game) and not line.score.won:
                for career in careers:
                    career.ramsch_lost += 1
