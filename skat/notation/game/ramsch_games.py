"""Builds a Ramsch from the slots."""

from dataclasses import dataclass

from skat.cards import ALL_AUGEN, can_be_augen
from skat.errors import Cause, Impossible, Unreadable
from skat.games import EVEN_RAMSCH, BarePoints, Durchmarsch, Game, Ramsch, RamschWon
from skat.notation.game.bare_points import refuse_doublings
from skat.notation.game.choices import Choices
from skat.notation.game.declarer import Players
from skat.notation.game.facts import Role
from skat.notation.game.lexicon import Word
from skat.notation.game.slots import Slots
from skat.rules import HouseRules
from skat.value import Step, score

_PLAYERS = 3


@dataclass
class RamschBuilder:
    slots: Slots
    rules: HouseRules
    choices: Choices
    playing: Players

    def build(self) -> tuple[Game, Players]:
        """The game, and those whom it counts for as far as the line names them."""
        slots = self.slots
        self._refuse_declared_words()
        players = tuple(slots.players(Role.DECLARER, Role.SHARING))
        augen = [figure.value for figure in slots.figures if not figure.signed]
        points = [figure.value for figure in slots.figures if figure.signed]
        if len(players) > 1 and len(augen) < 2 and not slots.players(Role.SHARING):
            players = (self.choices.unsure(Cause.TWO_PLAYERS, players),)
        if len(points) == 1 and not augen and Word.DURCHMARSCH not in slots.flags:
            refuse_doublings(slots)
            return BarePoints(points[0], ramsch=True), players
        game, players = self._game(players, augen)
        scored = score(game, self.rules)
        for number in points:
            if number != scored.points:
                self.choices.doubt(Cause.STRAY_NUMBER, word=number, value=scored.value)
        return game, players

    def _game(self, players: Players, augen: list[int]) -> tuple[Game, Players]:
        slots = self.slots
        if Word.DURCHMARSCH in slots.flags:
            if set(augen) - {ALL_AUGEN} or slots.won is False:
                other = f"{augen[0]} Augen" if augen else Word.LOST
                raise Impossible(Cause.CONTRADICTION, first=Word.DURCHMARSCH, second=other)
            return self._durchmarsch(), players
        if self.rules.ramsch_winner:
            return self._won(players, augen)
        if slots.won:
            raise Impossible(Cause.NOT_IN_GAME, word=Word.WON, game=Word.RAMSCH)
        if not augen:
            raise Unreadable(Cause.RAMSCH_AUGEN)
        return self._lost(players, augen)

    def _durchmarsch(self) -> Durchmarsch:
        return Durchmarsch(self.slots.pushes, Word.BOCK in self.slots.flags, self.slots.call)

    def _lost(self, players: Players, augen: list[int]) -> tuple[Game, Players]:
        slots = self.slots
        if len(augen) == 1:
            augen = augen * max(len(players), 1)
        _check_augen(augen)
        most = max(augen)
        losers = self._those_with(most, players, augen)
        may_be_durchmarsch = most == ALL_AUGEN and Word.DURCHMARSCH not in slots.denied
        if may_be_durchmarsch and self.choices.unsure(Cause.WAS_IT_DURCHMARSCH, [True, False]):
            return self._durchmarsch(), losers
        bock = Word.BOCK in slots.flags
        return Ramsch(most, augen.count(most), self._has_jungfrau(augen), slots.pushes, bock, slots.call), losers

    def _has_jungfrau(self, augen: list[int]) -> bool:
        if Word.JUNGFRAU in self.slots.flags:
            if len(augen) == _PLAYERS and min(augen) > 0:
                raise Impossible(Cause.CONTRADICTION, first=Word.JUNGFRAU, second=f"{min(augen)} Augen")
            return True
        is_open = self.rules.jungfrau and Word.JUNGFRAU not in self.slots.denied
        if is_open and 0 in augen and max(augen) < ALL_AUGEN:
            return self.choices.unsure(Cause.WAS_IT_JUNGFRAU, [True, False])
        return False

    def _those_with(self, count: int, players: Players, augen: list[int]) -> Players:
        """Names and Augen pair up in their order."""
        if augen == [EVEN_RAMSCH] * _PLAYERS:
            return ()
        if len(augen) == 1:
            return players
        if len(players) == len(augen):
            return tuple(player for player, own in zip(players, augen, strict=True) if own == count)
        if augen.count(count) > 1 or not self.playing:
            raise Unreadable(Cause.RAMSCH_NAMES)
        return (self.choices.unsure(Cause.WHOSE_AUGEN, list(dict.fromkeys([*players, *self.playing]))),)

    def _won(self, players: Players, augen: list[int]) -> tuple[Game, Players]:
        """In a round where the fewest Augen win."""
        slots = self.slots
        if not augen and not slots.won:
            raise Unreadable(Cause.RAMSCH_AUGEN)
        if len(augen) == _PLAYERS:
            _check_augen(augen)
            players = self._those_with(min(augen), players, augen)
            if not players:
                return Ramsch(EVEN_RAMSCH, _PLAYERS), ()
        elif slots.won is False or len(set(augen)) > 1 or len(players) > 2 or max(augen, default=0) >= EVEN_RAMSCH:
            raise Impossible(Cause.RAMSCH_WINNER)
        jungfrau = Word.JUNGFRAU in slots.flags
        return RamschWon(max(len(players), 1), jungfrau, slots.pushes, Word.BOCK in slots.flags, slots.call), players

    def _refuse_declared_words(self) -> None:
        slots = self.slots
        foreign = [
            *(["Spitzen"] if slots.spitzen is not None else []),
            *sorted(slots.steps - {Step.SPIEL}),
            *({Word.OVERBID} & slots.flags),
            *(["Reizwert"] if slots.bid is not None else []),
            *(f"× {factor}" for factor in slots.factors),
        ]
        if foreign:
            raise Impossible(Cause.NOT_IN_GAME, word=foreign[0], game=Word.RAMSCH)


def _check_augen(augen: list[int]) -> None:
    for each in augen:
        if not can_be_augen(each):
            raise Impossible(Cause.NO_SUCH_AUGEN, augen=each)
    if len(augen) > _PLAYERS:
        raise Impossible(Cause.RAMSCH_SKAT)
    if sum(augen) > ALL_AUGEN or (len(augen) == _PLAYERS and sum(augen) != ALL_AUGEN):
        raise Impossible(Cause.RAMSCH_SUM, total=sum(augen))
    if len(augen) == 2 and ALL_AUGEN - sum(augen) >= max(augen):
        raise Impossible(Cause.RAMSCH_TOO_FEW, augen=max(augen))
