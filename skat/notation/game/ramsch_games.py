"""Builds a Ramsch from the slots."""

from dataclasses import dataclass
from typing import NamedTuple

from skat.cards import ALL_AUGEN, can_be_augen
from skat.errors import Cause, Impossible, Unreadable
from skat.games import EVEN_RAMSCH, PLAYERS_IN_A_DEAL, BarePoints, Durchmarsch, Game, Ramsch, RamschWon
from skat.notation.game.bare_points import refuse_doublings
from skat.notation.game.choices import Choices
from skat.notation.game.declarer import Players
from skat.notation.game.facts import Role
from skat.notation.game.lexicon import Word
from skat.notation.game.slots import Slots
from skat.rules import HouseRules
from skat.value import Step, score

_MOST_WINNERS = 2


class BuiltGame(NamedTuple):
    """A game, and the players for whom it counts, as far as the line names them."""

    game: Game
    players: Players


@dataclass
class RamschBuilder:
    """Builds the Ramsch for one way through a line. Figures without a sign are Augen, and those with one are points."""

    slots: Slots
    rules: HouseRules
    choices: Choices
    playing: Players

    def build(self) -> BuiltGame:
        slots = self.slots
        self._refuse_what_no_ramsch_has()
        augen = [figure.value for figure in slots.figures if not figure.signed]
        stated_points = [figure.value for figure in slots.figures if figure.signed]
        players = self._named_players(augen)
        if len(stated_points) == 1 and not augen and Word.DURCHMARSCH not in slots.flags:
            refuse_doublings(slots)
            return BuiltGame(BarePoints(stated_points[0], ramsch=True), players)

        built = self._played_ramsch(players, augen)
        scored = score(built.game, self.rules)
        for points in stated_points:
            if points != scored.points:
                self.choices.doubt(Cause.STRAY_NUMBER, word=points, value=scored.value)
        return built

    def _refuse_what_no_ramsch_has(self) -> None:
        slots = self.slots
        foreign_words: list[str] = []
        if slots.spitzen is not None:
            foreign_words.append("Spitzen")
        foreign_words += sorted(slots.steps - {Step.SPIEL})
        if slots.says_overbid:
            foreign_words.append(Word.OVERBID)
        if slots.bid is not None:
            foreign_words.append("Reizwert")
        foreign_words += [f"× {factor}" for factor in slots.factors]
        if foreign_words:
            raise Impossible(Cause.NOT_IN_GAME, word=foreign_words[0], game=Word.RAMSCH)

    def _named_players(self, augen: list[int]) -> Players:
        """The players whom the line names. Without several Augen or a tie, only one can be meant, which is a doubt."""
        players = tuple(self.slots.players(Role.DECLARER, Role.SHARING))
        may_be_several = len(augen) > 1 or bool(self.slots.players(Role.SHARING))
        if len(players) > 1 and not may_be_several:
            return (self.choices.unsure(Cause.TWO_PLAYERS, players),)
        return players

    def _played_ramsch(self, players: Players, augen: list[int]) -> BuiltGame:
        if Word.DURCHMARSCH in self.slots.flags:
            self._refuse_what_no_durchmarsch_has(augen)
            return BuiltGame(self._durchmarsch(), players)
        if self.rules.ramsch_winner:
            return self._won_by_fewest_augen(players, augen)
        return self._lost_by_most_augen(players, augen)

    def _refuse_what_no_durchmarsch_has(self, augen: list[int]) -> None:
        lacks_augen = any(count != ALL_AUGEN for count in augen)
        if lacks_augen or self.slots.won is False:
            contradiction = f"{augen[0]} Augen" if augen else Word.LOST
            raise Impossible(Cause.CONTRADICTION, first=Word.DURCHMARSCH, second=contradiction)

    def _durchmarsch(self) -> Durchmarsch:
        return Durchmarsch(self.slots.pushes, self.slots.bock, self.slots.call)

    def _lost_by_most_augen(self, players: Players, augen: list[int]) -> BuiltGame:
        slots = self.slots
        if slots.won:
            raise Impossible(Cause.NOT_IN_GAME, word=Word.WON, game=Word.RAMSCH)
        if not augen:
            raise Unreadable(Cause.RAMSCH_AUGEN)
        if len(augen) == 1 and len(players) > 1:
            augen = augen * len(players)  # as in "Otto und Paul je 45"
        _check_augen(augen)
        most = max(augen)
        losers = self._players_with(most, players, augen)
        if set(losers) & set(slots.players(Role.JUNGFRAU)):
            losers = self._losers_if_one_is_called_jungfrau(losers)
        may_be_durchmarsch = most == ALL_AUGEN and Word.DURCHMARSCH not in slots.denied
        if may_be_durchmarsch and self.choices.unsure(Cause.WAS_IT_DURCHMARSCH, [True, False]):
            return BuiltGame(self._durchmarsch(), losers)
        ramsch = Ramsch(
            augen=most,
            losers=augen.count(most),
            jungfrau=self._has_jungfrau(augen),
            pushes=slots.pushes,
            bock=slots.bock,
            call=slots.call,
        )
        return BuiltGame(ramsch, losers)

    def _losers_if_one_is_called_jungfrau(self, losers: Players) -> Players:
        """One of the two names is a slip. If it is the loser's, the points belong to somebody else."""
        if len(losers) > 1:
            raise Unreadable(Cause.RAMSCH_NAMES)
        candidates = list(dict.fromkeys([*losers, *self.playing]))
        return (self.choices.unsure(Cause.WHOSE_AUGEN, candidates),)

    def _has_jungfrau(self, augen: list[int]) -> bool:
        """Whether somebody took no trick. A player with 0 Augen is only a doubt, since a trick may hold no Augen."""
        if Word.JUNGFRAU in self.slots.flags:
            if len(augen) == PLAYERS_IN_A_DEAL and min(augen) > 0:
                raise Impossible(Cause.CONTRADICTION, first=Word.JUNGFRAU, second=f"{min(augen)} Augen")
            return True
        if not self.rules.jungfrau or Word.JUNGFRAU in self.slots.denied:
            return False
        if 0 in augen and max(augen) < ALL_AUGEN:
            return self.choices.unsure(Cause.WAS_IT_JUNGFRAU, [True, False])
        return False

    def _won_by_fewest_augen(self, players: Players, augen: list[int]) -> BuiltGame:
        slots = self.slots
        if not augen and not slots.won:
            raise Unreadable(Cause.RAMSCH_AUGEN)
        if len(augen) == PLAYERS_IN_A_DEAL:
            _check_augen(augen)
            winners = self._players_with(min(augen), players, augen)
            if not winners:
                return BuiltGame(Ramsch(EVEN_RAMSCH, losers=PLAYERS_IN_A_DEAL), players=())
        elif self._names_only_winners(players, augen):
            winners = players
        else:
            raise Impossible(Cause.RAMSCH_WINNER)
        ramsch = RamschWon(
            winners=max(len(winners), 1),
            jungfrau=Word.JUNGFRAU in slots.flags,
            pushes=slots.pushes,
            bock=slots.bock,
            call=slots.call,
        )
        return BuiltGame(ramsch, winners)

    def _names_only_winners(self, players: Players, augen: list[int]) -> bool:
        if self.slots.won is False or len(players) > _MOST_WINNERS:
            return False
        all_have_the_same = len(set(augen)) <= 1
        return all_have_the_same and all(count < EVEN_RAMSCH for count in augen)

    def _players_with(self, count: int, players: Players, augen: list[int]) -> Players:
        """Returns those who have `count` Augen, or nobody if all three tie. Names and Augen pair up in their order."""
        if augen == [EVEN_RAMSCH] * PLAYERS_IN_A_DEAL:
            return ()
        if len(augen) == 1:
            return players
        if len(players) == len(augen):
            return tuple(player for player, own in zip(players, augen, strict=True) if own == count)
        if augen.count(count) > 1 or not self.playing:
            raise Unreadable(Cause.RAMSCH_NAMES)
        candidates = list(dict.fromkeys([*players, *self.playing]))
        return (self.choices.unsure(Cause.WHOSE_AUGEN, candidates),)


def _check_augen(augen: list[int]) -> None:
    for count in augen:
        if not can_be_augen(count):
            raise Impossible(Cause.NO_SUCH_AUGEN, augen=count)
    if len(augen) > PLAYERS_IN_A_DEAL:
        raise Impossible(Cause.RAMSCH_SKAT)
    total = sum(augen)
    left_over = ALL_AUGEN - total
    unlisted_players = PLAYERS_IN_A_DEAL - len(augen)
    if left_over < 0 or (left_over > 0 and unlisted_players == 0):
        raise Impossible(Cause.RAMSCH_SUM, total=total)
    if unlisted_players == 1 and left_over >= max(augen):
        raise Impossible(Cause.RAMSCH_TOO_FEW, augen=max(augen))
