"""Bock and Ramsch rounds: what starts them, and how many deals they have left."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from skat.cards import ALL_AUGEN
from skat.games import Call, Declared, Game, NullGame, Passed, TrumpGame, is_grand_hand, promised_margin
from skat.rules import HouseRules
from skat.value import Score

# At most this many Bock rounds run at once, which makes ×4. Further rounds wait.
MOST_STACKED = 2
_LOWEST_SCHNAPSZAHL = 111


def _is_schnapszahl(total: int) -> bool:
    """Whether the total has three or more digits that are all the same, like 111 or −222."""
    size = abs(total)
    return size >= _LOWEST_SCHNAPSZAHL and len(set(str(size))) == 1


def _had_schneider(game: TrumpGame) -> bool:
    promised = promised_margin(game.level)
    if game.made:
        return bool(game.margin or promised)
    if game.augen is not None:
        return bool(game.margin)
    # In a lost game without Augen, a margin up to the announced one may only repeat the announcement.
    return game.margin > promised


def triggers(game: Game, score: Score, rules: HouseRules, new_totals: Iterable[int]) -> tuple[str, ...]:
    """The reasons for a Bock round, as the booking names them. Each one starts a round."""
    if not rules.bock:
        return ()
    reasons = []
    if isinstance(game, Declared):
        reasons += _reasons_in_declared_game(game, score, rules)
    if rules.bock_on_schnapszahl and any(_is_schnapszahl(total) for total in new_totals):
        reasons.append("Schnapszahl")
    if rules.bock_on_null_ouvert and _is_open_null(game) and score.won:
        reasons.append("Null ouvert gewonnen")
    if rules.bock_on_passing and isinstance(game, Passed):
        reasons.append("Eingepasst")
    return tuple(reasons)


def _reasons_in_declared_game(game: Declared, score: Score, rules: HouseRules) -> list[str]:
    reasons = []
    if rules.bock_on_split and isinstance(game, TrumpGame) and game.augen == ALL_AUGEN // 2:
        reasons.append("60 zu 60")
    if rules.bock_on_grand_hand and score.won and is_grand_hand(game):
        reasons.append("Grand Hand gewonnen")
    if rules.bock_on_lost_kontra and game.call and not score.won:
        reasons.append("Kontra-Spiel verloren")
    if rules.bock_on_re and game.call >= Call.RE:
        reasons.append("Re")
    if rules.bock_from_value and score.value >= rules.bock_from_value:
        reasons.append("Hohes Spiel")
    if rules.bock_on_schneider and isinstance(game, TrumpGame) and _had_schneider(game):
        reasons.append("Schneider")
    return reasons


def _is_open_null(game: Game) -> bool:
    return isinstance(game, NullGame) and (game.ouvert or game.revolution)


@dataclass(frozen=True, slots=True)
class Rounds:
    """The Bock and Ramsch rounds of a list.

    `running` holds the deals left in each Bock round that has begun, and `ramsch_left` those of a Ramsch round.
    `waiting` and `ramsch_waiting` count whole rounds, since a round takes its length from the table only with its
    first deal.
    """

    running: tuple[int, ...] = ()
    waiting: int = 0
    ramsch_left: int = 0
    ramsch_waiting: int = 0

    @property
    def bock_now(self) -> int:
        """How many Bock rounds double the coming deal. They rest during a Ramsch."""
        return 0 if self.ramsch_left else len(self.running)

    def with_ramsch_queued(self, count: int) -> "Rounds":
        return replace(self, ramsch_waiting=self.ramsch_waiting + count)

    def without_ramsch(self) -> "Rounds":
        return Rounds(running=self.running, waiting=self.waiting)

    def with_bock_queued(self, count: int) -> "Rounds":
        return replace(self, waiting=self.waiting + count) if count else self

    def begun(self, players: int, rules: HouseRules) -> "Rounds":
        """The rounds as they stand for the coming deal: waiting rounds begin if it is their turn."""
        any_waiting = self.waiting or self.ramsch_waiting
        if self.ramsch_left or not any_waiting:
            return self
        if self.ramsch_waiting and not self.running:
            return replace(self, ramsch_left=players, ramsch_waiting=self.ramsch_waiting - 1)
        most_at_once = MOST_STACKED if rules.bock_stacks else 1
        room = max(0, most_at_once - len(self.running))
        starting = min(self.waiting, room)
        return replace(self, running=self.running + (players,) * starting, waiting=self.waiting - starting)

    def after_deal(self, rules: HouseRules) -> "Rounds":
        if self.ramsch_left:
            return replace(self, ramsch_left=self.ramsch_left - 1)
        if not self.running:
            return self
        running = tuple(left - 1 for left in self.running if left > 1)
        if not rules.ramsch or not rules.ramsch_after_bock:
            return replace(self, running=running)
        if rules.ramsch_after_bock == "abwechselnd":
            return replace(self, running=running, ramsch_left=1)
        finished = len(self.running) - len(running)
        return replace(self, running=running, ramsch_waiting=self.ramsch_waiting + finished)

    def after_rule_change(self, old: HouseRules, new: HouseRules) -> "Rounds":
        """Switching Bock or Ramsch off ends its rounds."""
        if old.bock and not new.bock:
            return Rounds()
        ramsch_rounds_switched_off = old.ramsch_after_bock and not new.ramsch_after_bock
        if not new.ramsch or ramsch_rounds_switched_off:
            return self.without_ramsch()
        return self

    def coming_deals(self, players: int, rules: HouseRules) -> list[int]:
        """For each deal until all rounds are over: how many Bock rounds run in it, or 0 for a Ramsch."""
        deals = []
        rounds = self
        while rounds != Rounds():
            rounds = rounds.begun(players, rules)
            deals.append(rounds.bock_now)
            rounds = rounds.after_deal(rules)
        return deals
