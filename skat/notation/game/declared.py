"""Builds a suit game, Grand or Null from the slots. Wherever points would be a guess, it takes each way."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace

from skat.bidding import bids, check_bid
from skat.cards import ALL_AUGEN, BUBEN, Card, Trump, count_spitzen, spitzen_words
from skat.errors import Answers, Cause, Impossible
from skat.games import Declared, Level, Margin, NullGame, TrumpGame, augen_needed, is_schneider, promised_margin
from skat.notation.game.choices import Choices
from skat.notation.game.lexicon import TRUMP_WORDS, Word
from skat.notation.game.slots import Slots
from skat.rules import HouseRules
from skat.value import Step, counted_spitzen, game_value, score

_LEVELS = {
    Step.HAND: Level.HAND,
    Step.SCHNEIDER_ANGESAGT: Level.SCHNEIDER_ANGESAGT,
    Step.SCHWARZ_ANGESAGT: Level.SCHWARZ_ANGESAGT,
    Step.OUVERT: Level.OUVERT,
}
_MARGINS = {Step.SCHNEIDER: Margin.SCHNEIDER, Step.SCHWARZ: Margin.SCHWARZ}
_SIGNS = {Word.MIT: (1,), Word.OHNE: (-1,), None: (1, -1)}
_COMMON_SPITZEN = 4
_NEAR_BIDS = 6
_MORE = "mehr …"


def level_of(steps: Set[Step]) -> Level:
    return max((_LEVELS.get(step, Level.WITH_SKAT) for step in steps), default=Level.WITH_SKAT)


def margin_of(steps: Set[Step]) -> Margin:
    return max((_MARGINS.get(step, Margin.PLAIN) for step in steps), default=Margin.PLAIN)


@dataclass
class DeclaredGameBuilder:
    """A line that only asks for a value (`booking` is false) may leave open how an overbid game ended.

    What a choice settles goes into the slots, so that building the game again does not choose again.
    """

    slots: Slots
    rules: HouseRules
    choices: Choices
    answers: Answers
    booking: bool
    cards: Sequence[Card] = ()
    noted_bid: int | None = None

    def build(self) -> Declared:
        slots = self.slots
        if slots.bid is not None:
            check_bid(slots.bid, self.rules)
        self._take_own_side()
        trump = next((Trump(word) for word in slots.games if word in TRUMP_WORDS), None)
        if trump and len(slots.games) == 1:
            return self._trump_game(trump)
        return self._null(instead=trump)

    def _take_own_side(self) -> None:
        """The declarer's Augen come first, unless the result says that the winners' or losers' do."""
        slots = self.slots
        if slots.both_sides is None:
            return
        own, others = slots.both_sides.first, slots.both_sides.second
        if own + others != ALL_AUGEN:
            raise Impossible(Cause.AUGEN_SUM, own=own, others=others, total=own + others)
        is_enough = own >= augen_needed(level_of(slots.steps))
        if slots.won not in (None, is_enough) and Word.OVERBID not in slots.flags:
            own = others
        if slots.augen not in (None, own):
            raise Impossible(Cause.CONTRADICTION, first=f"{slots.augen} Augen", second=f"{own} Augen")
        slots.augen = own
        slots.both_sides = None

    def _null(self, instead: Trump | None) -> Declared:
        slots = self.slots
        revolution = Word.REVOLUTION in slots.games
        game = NullGame(
            hand=Step.HAND in slots.steps and not revolution,
            ouvert=Step.OUVERT in slots.steps and not revolution,
            revolution=revolution,
            made=slots.won is not False,
            call=slots.call,
            bock=Word.BOCK in slots.flags,
        )
        overbid = self._settled_bid(game.value) > game.value
        if instead and not overbid:
            raise Impossible(Cause.TWO_GAMES, first=slots.games[0], second=slots.games[1])
        if extra := sorted(slots.steps - {Step.SPIEL, Step.HAND, Step.OUVERT}):
            raise Impossible(Cause.NOT_IN_GAME, word=extra[0], game=Word.NULL)
        if slots.augen is not None:
            raise Impossible(Cause.NOT_IN_GAME, word=Word.AUGEN, game=Word.NULL)
        if overbid and (self.booking or instead):
            return self._for_overbid_null(game, instead)
        if slots.spitzen is not None or slots.side:
            raise Impossible(Cause.NOT_IN_GAME, word="Spitzen", game=Word.NULL)
        return game if overbid else replace(game, bid=slots.bid)

    def _for_overbid_null(self, null: NullGame, trump: Trump | None) -> TrumpGame:
        bid = self.slots.bid
        trump = trump or Trump(self.answers.choose(Cause.NULL_OVERBID, list(Trump), value=null.value, bid=bid))
        spitzen = counted_spitzen(self._spitzen(trump), trump, self.rules)
        level = Level.HAND if null.hand else Level.WITH_SKAT
        return TrumpGame(trump, spitzen, level, made=False, bid=bid, call=null.call, bock=null.bock, for_null=True)

    def _trump_game(self, trump: Trump) -> TrumpGame:
        slots = self.slots
        einfach = Word.EINFACH in slots.flags and slots.spitzen is None and not slots.side and not self.cards
        spitzen = 1 if einfach else self._spitzen(trump)
        level = level_of(slots.steps)
        # First with the Spitzen as said, so that too many are refused.
        game = TrumpGame(trump, spitzen, level, bid=slots.bid, call=slots.call, bock=Word.BOCK in slots.flags)
        game = replace(game, spitzen=counted_spitzen(spitzen, trump, self.rules), einfach=einfach)
        game = replace(game, spitze=self._has_spitze())
        self._check_denials(level)
        if slots.augen is not None:
            return self._by_augen(game, slots.augen)
        return self._by_words(game)

    def _check_denials(self, level: Level) -> None:
        denied = self.slots.denied
        if level > Level.HAND and Word.HAND in denied:
            raise Impossible(Cause.NEEDS_HAND, word=Step[level.name])
        if level > Level.HAND and Word.ANGESAGT in denied:
            raise Impossible(Cause.CONTRADICTION, first=Step[level.name], second="nicht angesagt")
        if Step.SCHWARZ in self.slots.steps and Word.SCHNEIDER in denied:
            raise Impossible(Cause.CONTRADICTION, first=Word.SCHWARZ, second="kein Schneider")

    def _has_spitze(self) -> bool:
        """While the rule is off, "mit 1 Spitze" is the count."""
        steps = self.slots.steps
        if Step.SPITZE in steps and not self.rules.spitze:
            steps.remove(Step.SPITZE)
            if self.slots.spitzen not in (1, -1):
                self.choices.doubt(Cause.SPITZE_IS_OFF)
        return Step.SPITZE in steps

    def _by_words(self, game: TrumpGame) -> TrumpGame:
        slots = self.slots
        margin = margin_of(slots.steps)
        promised = promised_margin(game.level)
        missed = any(Word(step) in slots.denied for step, each in _MARGINS.items() if each <= promised)
        if missed and slots.won:
            raise Impossible(Cause.CONTRADICTION, first="Ansage verfehlt", second=Word.WON)
        if Word.WHOSE in slots.flags and margin and slots.won is None and not missed and self.booking:
            slots.won = self.choices.unsure(Cause.WON_OR_LOST, [True, False], word=margin.name.capitalize())
        return replace(game, made=slots.won is not False and not missed, margin=margin)

    def _by_augen(self, game: TrumpGame, augen: int) -> TrumpGame:
        said = self.slots.won
        margin = self._margin_with(augen, game.level)
        made = augen >= augen_needed(game.level) and margin >= promised_margin(game.level)
        game = replace(game, made=made, margin=margin, augen=augen)
        if said is None or said == made or (not said and score(game, self.rules).overbid):
            return game
        # The game refuses this itself, with the Augen it would have taken.
        return replace(game, made=said)

    def _margin_with(self, augen: int, level: Level) -> Margin:
        slots = self.slots
        margin = margin_of(slots.steps)
        promised = promised_margin(level)
        if margin <= promised and augen < augen_needed(level):
            margin = Margin.PLAIN  # these words only counted the announcement aloud
        if is_schneider(augen) and Word.SCHNEIDER not in slots.denied:
            margin = max(margin, Margin.SCHNEIDER)
        if promised is Margin.SCHWARZ and augen == ALL_AUGEN and slots.won is not None:
            return Margin.SCHWARZ if slots.won else Margin.SCHNEIDER
        may_be_schwarz = augen == ALL_AUGEN or (augen == 0 and not promised)
        if not may_be_schwarz or margin is not Margin.SCHNEIDER or Word.SCHWARZ in slots.denied:
            return margin
        if self.choices.unsure(Cause.WAS_IT_SCHWARZ, [True, False], augen=augen):
            slots.steps.add(Step.SCHWARZ)
            return Margin.SCHWARZ
        slots.denied.add(Word.SCHWARZ)
        return margin

    def _spitzen(self, trump: Trump) -> int:
        slots = self.slots
        if self.cards:
            counted = count_spitzen(self.cards, trump)
            if slots.spitzen is not None and slots.spitzen != counted:
                said = spitzen_words(slots.spitzen)
                raise Impossible(Cause.CARDS_DISAGREE, word=said, counted=spitzen_words(counted))
            return counted
        if slots.spitzen is None:
            slots.spitzen = self._missing_spitzen(trump)
            slots.side = None
        return slots.spitzen

    def _missing_spitzen(self, trump: Trump) -> int:
        slots = self.slots
        signs = _SIGNS[slots.side]
        fewest = len(BUBEN) if Word.ALLE in slots.flags else 1
        if fewest == trump.most_spitzen:
            return signs[0] * fewest
        for figure in slots.figures:
            if 0 < (size := abs(figure.value)) <= trump.most_spitzen:
                slots.figures.remove(figure)
                return self.choices.unsure(Cause.MIT_OR_OHNE, [size, -size], word=size)
        sizes = range(fewest, trump.most_spitzen + 1)
        common = {spitzen_words(sign * size): sign * size for sign in signs for size in sizes[:_COMMON_SPITZEN]}
        rare = {spitzen_words(sign * size): sign * size for sign in signs for size in sizes[_COMMON_SPITZEN:]}
        chosen = self.answers.choose(Cause.NO_SPITZEN, [*common, _MORE] if rare else [*common], game=trump)
        return common.get(chosen) or rare[self.answers.choose(Cause.MANY_SPITZEN, [*rare], game=trump)]

    def _settled_bid(self, value: int) -> int:
        """The bid that counts, or 0. A noted bid counts only if the line or a tap says so."""
        slots = self.slots
        noted = self.noted_bid or 0
        self.noted_bid = None
        if slots.bid is None and Word.OVERBID in slots.flags:
            higher = [bid for bid in bids(self.rules) if bid > value][:_NEAR_BIDS]
            if noted > value:
                slots.bid = noted
            elif higher:
                slots.bid = self.choices.unsure(Cause.WHICH_BID, higher, value=value)
        elif slots.bid is None and noted > value and self.booking:
            slots.bid = self.choices.unsure(Cause.BELOW_NOTED_BID, [None, noted], bid=noted, value=value)
        if Word.OVERBID in slots.flags and (slots.bid or 0) <= value:
            raise Impossible(Cause.NOT_OVERBID, value=value, bid=slots.bid or value)
        return slots.bid or 0

    def against_bid(self, game: Declared) -> Declared:
        """The last step: a game below its bid is overbid, or was saved by a Schneider that nobody mentioned."""
        says_overbid = Word.OVERBID in self.slots.flags
        if isinstance(game, NullGame) or game.for_null or not (self.booking or says_overbid):
            return game
        value = game_value(game, self.rules)
        game = replace(game, bid=self._settled_bid(value) or None)
        is_settled = game.augen is not None or not game.made or says_overbid
        if is_settled or not score(game, self.rules).overbid:
            return game
        highest = Margin.SCHWARZ if game.spitzen > 0 else Margin.SCHNEIDER
        higher = [replace(game, margin=margin) for margin in Margin if game.margin < margin <= highest]
        saved = [each for each in higher if score(each, self.rules).won]
        return self.choices.unsure(Cause.BELOW_BID, [game, *saved], value=value, bid=game.bid)
