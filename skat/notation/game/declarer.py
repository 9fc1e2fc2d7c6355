"""Whose game it is. Only a line that names nobody at all is the sender's."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from skat.errors import Cause
from skat.notation.game.choices import LIKELY, POSSIBLE, UNLIKELY, Choices
from skat.notation.game.facts import SENDER, Role
from skat.notation.game.lexicon import Word
from skat.notation.game.slots import Slots
from skat.sheet.entries import PlayerId
from skat.sheet.table import playing

Players = tuple[PlayerId, ...]
_SEATS = ("vorhand", "mittelhand", "hinterhand")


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
        if self.dealer not in self.seats or len(self.playing) != len(_SEATS) or self.dealer is None:
            return {}
        return dict(zip(_SEATS, self.playing, strict=True)) | {"geber": self.dealer, "geberin": self.dealer}

    def with_sender_known(self, slots: Slots, choices: Choices) -> None:
        """Puts the sender in place of "ich". If he is not in this deal, he may be writing for any player."""
        sender = self.sender
        if self.seats and sender not in self.playing and SENDER in slots.players(Role.DECLARER, Role.SHARING):
            unnamed = [player for player in self.playing if player not in slots.players(*Role)]
            sender = choices.unsure(Cause.WHO_PLAYED, unnamed or self.playing)
        people = (replace(each, player=sender or SENDER) if each.player == SENDER else each for each in slots.people)
        slots.people = [each for each in people if each.player != SENDER]


@dataclass(frozen=True)
class Hints:
    """What the words that were not understood say about players."""

    is_unclear: bool = False
    mentioned: Sequence[PlayerId] = ()
    may_name_a_stranger: bool = False


def declarer(
    named: Players, default: PlayerId | None, slots: Slots, company: Company, hints: Hints, choices: Choices
) -> Players:
    """`default` is whose game it is if the line names nobody. The result is empty only without seats."""
    mentioned = [company.sender if player == SENDER else player for player in hints.mentioned]
    others = [player for player in [*slots.players(Role.BESIDE, Role.SPEAKER), *mentioned] if player is not None]
    if len(named) > 1:
        return (choices.unsure(Cause.TWO_PLAYERS, named),)
    if named:
        return (_named_one(named[0], others, slots, hints, choices),)
    if not company.seats:
        return ()
    opponents = slots.players(Role.OPPONENT)
    speaks_of_another = set(slots.players(Role.SPEAKER)) - {default} or slots.players(Role.BESIDE)
    if default is None or default in opponents or speaks_of_another or Word.PRONOUN in slots.flags:
        everyone = dict.fromkeys([*others, *company.playing, *company.seats])
        likeliest = sorted(everyone, key=lambda player: (player in opponents, player not in company.playing))
        choices.doubt(Cause.WHO_PLAYED)
        return (choices.pick_by_cost([(_cost_of(player, company, opponents), player) for player in likeliest]),)
    if not hints.is_unclear:
        return (default,)
    cost_of_others = LIKELY + 1 if hints.may_name_a_stranger else UNLIKELY + 1
    options = dict.fromkeys(company.playing, cost_of_others) | dict.fromkeys(others, LIKELY - 1)
    alternatives = [(cost, player) for player, cost in options.items() if player not in (default, *opponents)]
    return (choices.pick_by_cost([(0, default), *alternatives]),)


def _cost_of(player: PlayerId, company: Company, opponents: Sequence[PlayerId]) -> int:
    return UNLIKELY if player in opponents or player not in company.playing else 1


def _named_one(named: PlayerId, others: list[PlayerId], slots: Slots, hints: Hints, choices: Choices) -> PlayerId:
    everyone = slots.players(*Role)
    if named in slots.players(Role.OPPONENT):
        choices.doubt(Cause.OWN_OPPONENT)
    elif set(slots.players(Role.SPEAKER)) - {named} or (Word.PRONOUN in slots.flags and len(everyone) > 1):
        choices.doubt(Cause.TWO_PLAYERS)
    elif not hints.is_unclear:
        return named
    return choices.pick(list(dict.fromkeys([named, *others])), POSSIBLE + 1)
