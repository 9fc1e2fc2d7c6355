"""What a run of lists says about its players."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from skat.games import Game, NullGame, TrumpGame, counts_as_won_or_lost, is_ramsch
from skat.sheet.entries import PlayerId, Total
from skat.sheet.scoresheet import Adjustment, Line, Scoresheet
from skat.sheet.standings import Standing, standings

KINDS = ("Karo", "Herz", "Pik", "Kreuz", "Grand", "Null")


class RecordHolder(NamedTuple):
    """A record and who set it when. `size` is a number of points, or the length of a streak."""

    size: int
    player: PlayerId
    day: date
    game: Game | None = None


def kind_of(game: Game) -> str | None:
    if isinstance(game, TrumpGame):
        return str(game.trump)
    return "Null" if isinstance(game, NullGame) else None


def _beats(size: int, record: RecordHolder | None) -> bool:
    """Whether `size` sets a new record. Equalling one is not enough."""
    return record is None or abs(size) > abs(record.size)


def _with_bare_total(sheet: Scoresheet) -> set[PlayerId]:
    """The players of whom only a total is known. It may stand for an evening or for a year, so it makes no record."""
    if sheet.has_only_totals:
        return set(sheet.table.seats)
    entries = (event.entry for event in sheet.events if isinstance(event, Adjustment))
    return {entry.player for entry in entries if isinstance(entry, Total)}


@dataclass
class Career:
    """The figures of one player, or of the whole group.

    `played` and `won` count by kind of game. Bare points have the kind None.
    """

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
        first, second, *_ = sorted(KINDS, key=lambda kind: self.played[kind], reverse=True)
        return first if self.played[first] > max(1, self.played[second]) else None

    def count_game(self, line: Line, kind: str | None) -> None:
        score = line.score
        self.played[kind] += 1
        self.points += score.points
        if score.won:
            self.won[kind] += 1
        if score.overbid or getattr(line.deal.game, "for_null", False):
            self.overbids += 1

    def note_records(self, line: Line, player: PlayerId, day: date, streak: int) -> bool:
        """Notes the records that the game, or the streak that it continues, has set. Returns whether there were any.

        A `streak` of losses is negative.
        """
        points = line.score.points
        if line.score.won:
            sets_game_record = _beats(points, self.best_game)
            sets_streak_record = _beats(streak, self.winning_streak)
            if sets_game_record:
                self.best_game = RecordHolder(points, player, day, line.deal.game)
            if sets_streak_record:
                self.winning_streak = RecordHolder(streak, player, day)
        else:
            sets_game_record = _beats(points, self.worst_game)
            sets_streak_record = _beats(streak, self.losing_streak)
            if sets_game_record:
                self.worst_game = RecordHolder(points, player, day, line.deal.game)
            if sets_streak_record:
                self.losing_streak = RecordHolder(-streak, player, day)
        return sets_game_record or sets_streak_record


@dataclass
class Statistics:
    """The careers of a group and its players, to which list after list is added.

    A streak counts a player's own games in a row, across lists. `guests` set none of the group's records.
    """

    guests: Collection[PlayerId] = ()
    lists: int = 0
    group: Career = field(default_factory=Career)
    players: defaultdict[PlayerId, Career] = field(default_factory=lambda: defaultdict(Career))
    with_bare_total: set[tuple[date, PlayerId]] = field(default_factory=set)
    _streaks: Counter[PlayerId] = field(default_factory=Counter)

    def add(self, day: date, sheet: Scoresheet) -> None:
        self.lists += 1
        self._add_deals(sheet)
        for line in sheet.lines:
            if is_ramsch(line.deal.game):
                self._add_ramsch(line)
            elif counts_as_won_or_lost(line.deal.game):
                self._add_own_game(line, day)
        with_total = _with_bare_total(sheet)
        self.with_bare_total.update((day, player) for player in with_total)
        on_paper = sheet.table.seats if sheet.paper else ()
        self._add_results_without_games(with_total.union(on_paper))
        for row in standings(sheet):
            if row.player not in with_total:
                self._note_best_list(row, day)

    def _add_deals(self, sheet: Scoresheet) -> None:
        self.group.deals += len(sheet.lines)
        deals_by_seating = Counter(line.deal.seats for line in sheet.lines)
        for seats, deals in deals_by_seating.items():
            for player in seats:
                self.players[player].deals += deals

    def _note_best_list(self, row: Standing, day: date) -> None:
        for career in self._careers_of(row.player):
            if career.best_list is None or row.total > career.best_list.size:
                career.best_list = RecordHolder(row.total, row.player, day)

    def _careers_of(self, player: PlayerId) -> list[Career]:
        """The careers that a player's results count for: his own and, unless he is a guest, the group's."""
        own = self.players[player]
        return [own] if player in self.guests else [self.group, own]

    def _add_results_without_games(self, players: set[PlayerId]) -> None:
        if players:
            self.group.lists_without_games += 1
        for player in players:
            self.players[player].lists_without_games += 1

    def _add_ramsch(self, line: Line) -> None:
        for player in line.deal.players:
            for career in self._careers_of(player):
                if not line.score.won:
                    career.ramsch_lost += 1

    def _continue_streak(self, player: PlayerId, won: bool) -> int:
        """Returns the player's streak with this game: positive for wins in a row, negative for losses."""
        before = self._streaks[player]
        streak = max(before, 0) + 1 if won else min(before, 0) - 1
        self._streaks[player] = streak
        return streak

    def _add_own_game(self, line: Line, day: date) -> None:
        kind = kind_of(line.deal.game)
        for player in line.deal.players:
            streak = self._continue_streak(player, line.score.won)
            own = self.players[player]
            own.count_game(line, kind)
            is_own_record = own.note_records(line, player, day, streak)
            if player in self.guests:
                continue
            self.group.count_game(line, kind)
            if is_own_record:  # only a player's own record can be a record of the group
                self.group.note_records(line, player, day, streak)
