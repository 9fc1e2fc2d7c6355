"""Builds the entries that have no declared game: a Ramsch, and bare points."""

from functools import lru_cache

from skat.bidding import bids
from skat.cards import ALL_AUGEN, can_be_augen
from skat.errors import Answers, Cause, Impossible, Unreadable
from skat.games import EVEN_RAMSCH, BarePoints, Call, Durchmarsch, Game, Ramsch, RamschWon
from skat.notation.game_tokens import Name, Token
from skat.notation.lexicon import Word
from skat.notation.slots import CALL_WORDS, Slots
from skat.rules import HouseRules
from skat.sheet.entries import PlayerId
from skat.value import Step

Players = tuple[PlayerId, ...]
# Hirsch in a stacked Bock round.
_MOST_DOUBLINGS = 6


class RamschWithoutAugen(Unreadable):
    """Keeps what the line did say, for a keypad that asks for the rest."""

    def __init__(self, players: Players = (), slots: Slots | None = None, passed: bool = False) -> None:
        super().__init__(Cause.RAMSCH_WHEN_PASSED if passed else Cause.RAMSCH_AUGEN)
        self.players = players
        self.jungfrau, self.bock = (bool(slots and word in slots.flags) for word in (Word.JUNGFRAU, Word.BOCK))
        self.pushes, self.call = (slots.pushes, slots.call) if slots else (0, Call.NONE)


def read_ramsch(slots: Slots, tokens: list[Token], rules: HouseRules, answers: Answers) -> tuple[Game, Players]:
    _refuse_declared_words(slots)
    bock, jungfrau = Word.BOCK in slots.flags, Word.JUNGFRAU in slots.flags
    players, augen = tuple(slots.players), [number.value for number in slots.numbers]
    if len(players) > 1 and len(augen) < 2 and not _named_together(tokens):
        raise Unreadable(Cause.RAMSCH_NAMES)
    if len(augen) == 1 and slots.numbers[0].signed and Word.DURCHMARSCH not in slots.flags:
        _refuse_doublings(slots)
        return BarePoints(augen[0], ramsch=True), players
    if Word.DURCHMARSCH in slots.flags:
        if set(augen) - {ALL_AUGEN} or slots.won is False:
            other = f"{augen[0]} Augen" if augen else Word.LOST
            raise Impossible(Cause.CONTRADICTION, first=Word.DURCHMARSCH, second=other)
        return Durchmarsch(slots.pushes, bock, slots.call), players
    if rules.ramsch_winner:
        if not (augen or slots.won):
            raise RamschWithoutAugen(players, slots)
        count, winners = _winners(players, augen, slots.won)
        return RamschWon(count, jungfrau, slots.pushes, bock, slots.call) if count < 3 else Ramsch(
            EVEN_RAMSCH, 3
        ), winners
    if slots.won:
        raise Impossible(Cause.NOT_IN_GAME, word=Word.WON, game=Word.RAMSCH)
    if not augen:
        raise RamschWithoutAugen(players, slots)
    most, count, losers = _losers(players, augen)
    if most == ALL_AUGEN and Word.DURCHMARSCH not in slots.denied:
        options = (Word.DURCHMARSCH, "120 Augen, verloren")
        if answers.choose(Cause.WAS_IT_DURCHMARSCH, options) == Word.DURCHMARSCH:
            return Durchmarsch(slots.pushes, bock, slots.call), losers
    if jungfrau and len(augen) == 3 and min(augen) > 0:
        raise Impossible(Cause.CONTRADICTION, first=Word.JUNGFRAU, second=f"{min(augen)} Augen")
    if 0 in augen and most < ALL_AUGEN and rules.jungfrau and Word.JUNGFRAU not in slots.flags | slots.denied:
        jungfrau = answers.choose(Cause.WAS_IT_JUNGFRAU, (Word.JUNGFRAU, "keine Jungfrau")) == Word.JUNGFRAU
    return Ramsch(most, count, jungfrau, slots.pushes, bock, slots.call), losers


def _refuse_declared_words(slots: Slots) -> None:
    foreign = [
        *(["Spitzen"] if slots.spitzen is not None else []),
        *sorted(slots.steps - {Step.SPIEL}),
        *({Word.OVERBID} & slots.flags),
        *(["Reizwert"] if slots.bid is not None else []),
        *(f"× {factor}" for factor in slots.factors),
    ]
    if foreign:
        raise Impossible(Cause.NOT_IN_GAME, word=foreign[0], game=Word.RAMSCH)


def _named_together(tokens: list[Token]) -> bool:
    """Only then do several names share one number of Augen."""
    places = [place for place, token in enumerate(tokens) if isinstance(token, Name)]
    return places[-1] - places[0] < len(places)


def _winners(players: Players, augen: list[int], won: bool | None) -> tuple[int, Players]:
    """How many players have the fewest Augen, and who."""
    if len(augen) == 3:
        _losers(players, augen)  # checks the sum and the names
        winners = tuple(player for player, own in zip(players, augen, strict=False) if own == min(augen))
        return (3, ()) if len(set(augen)) == 1 else (len(winners), winners)
    if won is False or len(set(augen)) > 1 or len(players) > 2 or max(augen, default=0) >= EVEN_RAMSCH:
        raise Impossible(Cause.RAMSCH_WINNER)
    return max(len(players), 1), players


def _losers(players: Players, augen: list[int]) -> tuple[int, int, Players]:
    """The most Augen, how many players have them, and who."""
    if len(augen) == 1:
        augen = augen * max(len(players), 1)
    if impossible := [each for each in augen if not can_be_augen(each)]:
        raise Impossible(Cause.NO_SUCH_AUGEN, augen=impossible[0])
    if len(augen) > 3:
        raise Impossible(Cause.RAMSCH_SKAT)
    if sum(augen) > ALL_AUGEN or (len(augen) == 3 and sum(augen) != ALL_AUGEN):
        raise Impossible(Cause.RAMSCH_SUM, total=sum(augen))
    most = max(augen)
    if augen == [EVEN_RAMSCH] * 3:
        return most, 3, ()
    if len(augen) == 2 and ALL_AUGEN - sum(augen) >= most:
        raise Impossible(Cause.RAMSCH_TOO_FEW, augen=most)
    if len(augen) == 1:
        return most, 1, players
    if len(players) != len(augen):
        raise Unreadable(Cause.RAMSCH_NAMES)
    return most, augen.count(most), tuple(p for p, own in zip(players, augen, strict=True) if own == most)


def _refuse_doublings(slots: Slots) -> None:
    doubling = (*CALL_WORDS, Word.BOCK, Word.JUNGFRAU, Word.OVERBID)
    words: list[str] = [*(word for word in doubling if word in slots.flags), *([Word.PUSHED] if slots.pushes else [])]
    if words := words + [f"× {factor}" for factor in slots.factors]:
        raise Impossible(Cause.POINTS_ARE_FINAL, word=words[0])


@lru_cache(maxsize=4096)
def a_game_gives(points: int, rules: HouseRules) -> bool:
    fewest = 0 if points > 0 or rules.hand_loss_single else 1
    most = fewest + (_MOST_DOUBLINGS if rules.kontra or rules.bock else 0)
    return any(abs(points) / 2**doublings in bids(rules) for doublings in range(fewest, max(most, points < 0) + 1))


def read_bare_points(slots: Slots, rules: HouseRules, answers: Answers, in_ramsch_round: bool) -> Game:
    _refuse_doublings(slots)
    [number] = slots.numbers
    points = BarePoints(number.value).points
    if slots.won is False and not number.signed:
        losses = {f"−{2 * points}": -2 * points, f"−{points}": -points}
        points = losses[answers.choose(Cause.POINTS_OR_VALUE, list(losses), points=points)]
    elif slots.won not in (None, points > 0):
        raise Impossible(Cause.CONTRADICTION, first=f"{points:+}", second=Word.WON if slots.won else Word.LOST)
    if a_game_gives(points, rules) and not in_ramsch_round:
        return BarePoints(points)
    size, options = abs(points), dict[str, Game]()
    if points < 0 and size in bids(rules) and not in_ramsch_round:
        options[f"Verloren: −{2 * size}"] = BarePoints(2 * points)
    if points > 0 and rules.ramsch_winner and in_ramsch_round:
        options[f"Ramsch gewonnen: +{size}"] = BarePoints(size, ramsch=True)
    elif points > 0 and number.signed and in_ramsch_round:
        options[f"Durchmarsch: +{size}"] = BarePoints(size, ramsch=True)
    elif (
        rules.ramsch
        and not rules.ramsch_winner
        and size > EVEN_RAMSCH
        and (points < 0 or not (number.signed or slots.won))
    ):
        # In a Ramsch round, a number without a sign is the loser's Augen, which Bock and a cap still change.
        are_augen = in_ramsch_round and not number.signed and can_be_augen(size) and size < ALL_AUGEN
        options[f"Ramsch: −{size}"] = Ramsch(size) if are_augen else BarePoints(-size, ramsch=True)
    options[f"Trotzdem {points:+}".replace("-", "−")] = BarePoints(points)
    cause = Cause.POINTS_IN_RAMSCH_ROUND if in_ramsch_round else Cause.ODD_POINTS
    return options[answers.choose(cause, list(options), points=points)]
