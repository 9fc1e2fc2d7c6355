"""Bock and Ramsch rounds: what starts them, and how many deals they have left."""

from dataclasses import dataclass, replace

from skat.cards import ALL_AUGEN
from skat.games import Call, Declared, Game, TrumpGame, is_grand_hand
from skat.rules import HouseRules
from skat.value import Score

# Stacking ends at ×4; further rounds wait.
MOST_STACKED = 2


def triggers(game: Game, score: Score, rules: HouseRules) -> tuple[str, ...]:
    """The reasons for a Bock round, as the booking names them. Each one starts a round."""
    if not rules.bock or not isinstance(game, Declared):
        return ()
    met = {
        "60 zu 60": rules.bock_on_split and isinstance(game, TrumpGame) and game.augen == ALL_AUGEN // 2,
        "Grand Hand gewonnen": rules.bock_on_grand_hand and score.won and is_grand_hand(game),
        "Kontra-Spiel verloren": rules.bock_on_lost_kontra and game.call and not score.won,
        "Re": rules.bock_on_re and game.call >= Call.RE,
        "hohes Spiel": 0 < rules.bock_from_value <= score.value,
    }
    return tuple(reason for reason, is_met in met.items() if is_met)


@dataclass(frozen=True, slots=True)
class Rounds:
    """A round takes its length from the table only with its first deal; until then it waits."""

    running: tuple[int, ...] = ()
    waiting: int = 0
    ramsch_left: int = 0
    ramsch_waiting: int = 0

    def queued(self, count: int) -> "Rounds":
        return replace(self, waiting=self.waiting + count) if count else self

    def begun(self, players: int, rules: HouseRules) -> "Rounds":
        """As they stand for the coming deal."""
        if self.ramsch_left or not (self.waiting or self.ramsch_waiting):
            return self
        if self.ramsch_waiting and not self.running:
            return replace(self, ramsch_left=players, ramsch_waiting=self.ramsch_waiting - 1)
        room = (MOST_STACKED if rules.bock_stacks else 1) - len(self.running)
        starting = max(0, min(self.waiting, room))
        return replace(self, running=self.running + (players,) * starting, waiting=self.waiting - starting)

    def after_deal(self, rules: HouseRules) -> "Rounds":
        if self.ramsch_left:
            return replace(self, ramsch_left=self.ramsch_left - 1)
        if not self.running:
            return self
        owed = self.running.count(1) if rules.ramsch and rules.ramsch_after_bock else 0
        running = tuple(left - 1 for left in self.running if left > 1)
        return replace(self, running=running, ramsch_waiting=self.ramsch_waiting + owed)

    def under(self, rules: HouseRules) -> "Rounds":
        """Switching Bock or Ramsch off ends its rounds."""
        if not rules.bock:
            return Rounds()
        return self if rules.ramsch and rules.ramsch_after_bock else Rounds(self.running, self.waiting)

    def coming_deals(self, players: int, rules: HouseRules) -> list[int]:
        """For each deal until all rounds are over: how many Bock rounds run in it, or 0 for a Ramsch."""
        deals, rounds = [], self
        while rounds != Rounds():
            rounds = rounds.begun(players, rules)
            deals.append(len(rounds.running))
            rounds = rounds.after_deal(rules)
        return deals
