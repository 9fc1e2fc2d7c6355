"""Finds whose game it is. Only a line that names nobody at all is the sender's."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from skat.errors import Cause
from skat.notation.game.choices import AS_LIKELY, LIKELY, POSSIBLE, UNLIKELY, Choices
from skat.notation.game.facts import SENDER, Role
from skat.notation.game.lexicon import SEAT_WORDS, Word
from skat.notation.game.slots import Slots
from skat.sheet.entries import PlayerId
from skat.sheet.table import playing

Players = tuple[PlayerId, ...]

# The costs of taking another player for the declarer, as in `choices.py`.
# Adding or subtracting 1 puts such a way just after or before other ways of the same cost.
_COST_IF_NOBODY_IS_LIKELIER = AS_LIKELY + 1
_COST_IF_MENTIONED = LIKELY - 1
_COST_IF_A_WORD_MAY_MEAN_HIM = LIKELY + 1
_COST_IF_ANOTHER_IS_NAMED = POSSIBLE + 1
_COST_IF_NOTHING_POINTS_TO_HIM = UNLIKELY + 1


@dataclass(frozen=True)
class Company:
    """The table at one deal, and who writes. Without seats, a line's players are just those that it names."""

    seats: Players = ()
    dealer: PlayerId | None = None
    sender: PlayerId | None = None

    @property
    def playing(self) -> Players:
        return playing(self.seats, self.dealer)

    @property
    def seat_words(self) -> dict[str, PlayerId]:
        """Whom words such as "vorhand" and "geber" mean in this deal, if that is known."""
        if self.dealer is None or self.dealer not in self.seats or len(self.playing) != len(SEAT_WORDS):
            return {}
        by_seat = dict(zip(SEAT_WORDS, self.playing, strict=True))
        return by_seat | {"geber": self.dealer, "geberin": self.dealer}

    def resolve_sender(self, slots: Slots, choices: Choices) -> None:
        """Puts a player in place of "ich" in the slots. If the sender is unknown, "ich" is left out."""
        meant = self._meant_by_ich(slots, choices)
        people = []
        for person in slots.people:
            if person.player != SENDER:
                people.append(person)
            elif meant:
                people.append(replace(person, player=meant))
        slots.people = people

    def _meant_by_ich(self, slots: Slots, choices: Choices) -> PlayerId | None:
        """The player whom "ich" means. A sender who is not in this deal may be writing for anybody."""
        claims_the_game = SENDER in slots.players(Role.DECLARER, Role.SHARING)
        if claims_the_game and self.seats and self.sender not in self.playing:
            named = slots.players(*Role)
            unnamed = [player for player in self.playing if player not in named]
            return choices.unsure(Cause.WHO_PLAYED, unnamed or self.playing)
        return self.sender


@dataclass(frozen=True)
class Hints:
    """What the words that were not understood say about players."""

    has_unread_words: bool = False
    mentioned: Sequence[PlayerId] = ()
    may_name_a_stranger: bool = False


@dataclass
class DeclarerFinder:
    """Chooses the one player for whom a game counts."""

    slots: Slots
    company: Company
    hints: Hints
    choices: Choices

    def find(self, named: Players, default: PlayerId | None) -> PlayerId | None:
        """Returns the declarer. `default` is taken if the line names nobody; without seats, the result is then None."""
        if len(named) > 1:
            return self.choices.unsure(Cause.TWO_PLAYERS, named)
        if named:
            return self._named_or_another(named[0])
        if not self.company.seats:
            return None
        if default is None or self._points_away_from(default):
            return self._anyone_at_the_table()
        if self.hints.has_unread_words:
            return self._default_or_another(default)
        return default

    @property
    def _opponents(self) -> list[PlayerId]:
        return self.slots.players(Role.OPPONENT)

    def _also_mentioned(self) -> list[PlayerId]:
        """The players who occur in the line, but neither as the declarer nor as his opponents."""
        players = self.slots.players(Role.BESIDE, Role.SPEAKER)
        for player in self.hints.mentioned:
            if player != SENDER:
                players.append(player)
            elif self.company.sender is not None:
                players.append(self.company.sender)
        return players

    def _has_a_speaker_other_than(self, player: PlayerId) -> bool:
        return any(speaker != player for speaker in self.slots.players(Role.SPEAKER))

    def _named_or_another(self, named: PlayerId) -> PlayerId:
        pronoun_is_ambiguous = Word.PRONOUN in self.slots.flags and len(self.slots.players(*Role)) > 1
        if named in self._opponents:
            self.choices.doubt(Cause.OWN_OPPONENT)
        elif self._has_a_speaker_other_than(named) or pronoun_is_ambiguous:
            self.choices.doubt(Cause.TWO_PLAYERS)
        elif not self.hints.has_unread_words:
            return named
        candidates = list(dict.fromkeys([named, *self._also_mentioned()]))
        return self.choices.pick(candidates, _COST_IF_ANOTHER_IS_NAMED)

    def _points_away_from(self, default: PlayerId) -> bool:
        return (
            default in self._opponents
            or self._has_a_speaker_other_than(default)
            or bool(self.slots.players(Role.BESIDE))
            or Word.PRONOUN in self.slots.flags
        )

    def _anyone_at_the_table(self) -> PlayerId:
        """Notes a doubt, and tries everybody: first those in the deal, then those who sit out, and opponents last."""
        opponents = self._opponents
        in_the_deal = self.company.playing
        everyone = [*self._also_mentioned(), *in_the_deal, *self.company.seats]
        everyone.sort(key=lambda player: (player in opponents, player not in in_the_deal))
        costs = {}
        for player in everyone:
            is_plausible = player in in_the_deal and player not in opponents
            costs[player] = _COST_IF_NOBODY_IS_LIKELIER if is_plausible else UNLIKELY
        self.choices.doubt(Cause.WHO_PLAYED)
        return self.choices.pick_by_cost(costs)

    def _default_or_another(self, default: PlayerId) -> PlayerId:
        """Tries the default player and then the others, since the unread words may say that one of them played."""
        cost = _COST_IF_A_WORD_MAY_MEAN_HIM if self.hints.may_name_a_stranger else _COST_IF_NOTHING_POINTS_TO_HIM
        costs = dict.fromkeys([default, *self.company.playing], cost)
        for player in self._also_mentioned():
            costs[player] = _COST_IF_MENTIONED
        for opponent in self._opponents:
            costs.pop(opponent, None)
        return self.choices.pick_by_cost(costs)
