"""Builds a suit game, Grand or Null from the slots. Wherever points would be a guess, it takes each way."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from skat.bidding import bids, check_bid
from skat.cards import Card, Trump
from skat.errors import Answers, Cause, Impossible
from skat.games import Declared, Level, Margin, NullGame, TrumpGame
from skat.notation.game.choices import Choices
from skat.notation.game.figures import settle_next_number
from skat.notation.game.lexicon import TRUMP_WORDS, Word
from skat.notation.game.slots import Slots, level_of
from skat.notation.game.spitzen import settle_spitzen
from skat.notation.game.trump_outcome import settle_both_sides, with_outcome_of_augen, with_outcome_of_words
from skat.rules import HouseRules
from skat.value import Step, counted_spitzen, game_value, score

_STEPS_OF_A_NULL = {Step.SPIEL, Step.HAND, Step.OUVERT}
_MOST_BIDS_OFFERED = 6


@dataclass
class DeclaredGameBuilder:
    """Builds the game for one way through a line.

    The game may be built several times, once more for each stray number. Whatever a choice settles goes into the slots,
    so that it is not chosen again.
    `booking` is false for a line that only asks for a value, which may leave open how an overbid game ended.
    """

    slots: Slots
    rules: HouseRules
    choices: Choices
    answers: Answers
    booking: bool
    cards: Sequence[Card] = ()
    noted_bid: int | None = None

    def build(self) -> Declared:
        game = self._game_of_the_slots()
        while settle_next_number(game, self.slots, self.rules, self.choices):
            game = self._game_of_the_slots()
        return self._checked_against_the_bid(game)

    def _game_of_the_slots(self) -> Declared:
        slots = self.slots
        if slots.bid is not None:
            check_bid(slots.bid, self.rules)
        settle_both_sides(slots)
        trump = next((Trump(word) for word in slots.games if word in TRUMP_WORDS), None)
        if trump and len(slots.games) == 1:
            return self._trump_game(trump)
        return self._null(replacement=trump)

    # A suit game or Grand

    def _trump_game(self, trump: Trump) -> TrumpGame:
        slots = self.slots
        einfach = Word.EINFACH in slots.flags and not slots.has_spitzen_or_side and not self.cards
        spitzen = 1 if einfach else self._spitzen(trump)
        level = level_of(slots.steps)
        # The game is first built with the Spitzen as they were said, so that too many are refused.
        game = TrumpGame(trump, spitzen, level, bid=slots.bid, call=slots.call, bock=slots.bock)
        self._drop_spitze_if_off()
        game = replace(
            game,
            spitzen=counted_spitzen(spitzen, trump, self.rules),
            einfach=einfach,
            spitze=Step.SPITZE in slots.steps,
        )
        self._refuse_denial_of_implied_steps(level)
        if slots.augen is not None:
            return with_outcome_of_augen(game, slots.augen, slots, self.rules, self.choices)
        return with_outcome_of_words(game, slots, self.choices, self.booking)

    def _spitzen(self, trump: Trump) -> int:
        return settle_spitzen(trump, self.slots, self.cards, self.choices, self.answers)

    def _drop_spitze_if_off(self) -> None:
        """In a round that does not play the Spitze, "mit 1 Spitze" only counts the Spitzen."""
        slots = self.slots
        if Step.SPITZE in slots.steps and not self.rules.spitze:
            slots.steps.remove(Step.SPITZE)
            if slots.spitzen not in (1, -1):
                self.choices.doubt(Cause.SPITZE_IS_OFF)

    def _refuse_denial_of_implied_steps(self, level: Level) -> None:
        denied = self.slots.denied
        if level > Level.HAND and Word.HAND in denied:
            raise Impossible(Cause.NEEDS_HAND, word=Step[level.name])
        if level > Level.HAND and Word.ANGESAGT in denied:
            raise Impossible(Cause.CONTRADICTION, first=Step[level.name], second="nicht angesagt")
        if Step.SCHWARZ in self.slots.steps and Word.SCHNEIDER in denied:
            raise Impossible(Cause.CONTRADICTION, first=Word.SCHWARZ, second="kein Schneider")

    # A Null

    def _null(self, replacement: Trump | None) -> Declared:
        """Builds a Null. `replacement` is the trump as which an overbid Null is lost, if the line names one."""
        slots = self.slots
        revolution = Word.REVOLUTION in slots.games
        null = NullGame(
            hand=Step.HAND in slots.steps and not revolution,
            ouvert=Step.OUVERT in slots.steps and not revolution,
            revolution=revolution,
            made=slots.won is not False,
            call=slots.call,
            bock=slots.bock,
        )
        self._settle_bid(null.value)
        is_overbid = slots.bid is not None and slots.bid > null.value
        if replacement and not is_overbid:
            raise Impossible(Cause.TWO_GAMES, first=slots.games[0], second=slots.games[1])
        self._refuse_what_no_null_has()
        if is_overbid and (self.booking or replacement):
            return self._game_for_overbid_null(null, replacement)
        if slots.has_spitzen_or_side:
            raise Impossible(Cause.NOT_IN_GAME, word="Spitzen", game=Word.NULL)
        if is_overbid:
            return null  # a NullGame cannot hold a bid above its value
        return replace(null, bid=slots.bid)

    def _refuse_what_no_null_has(self) -> None:
        if foreign_steps := self.slots.steps - _STEPS_OF_A_NULL:
            raise Impossible(Cause.NOT_IN_GAME, word=min(foreign_steps), game=Word.NULL)
        if self.slots.augen is not None:
            raise Impossible(Cause.NOT_IN_GAME, word=Word.AUGEN, game=Word.NULL)

    def _game_for_overbid_null(self, null: NullGame, trump: Trump | None) -> TrumpGame:
        """An overbid Null is booked as a lost suit game or Grand."""
        bid = self.slots.bid
        if trump is None:
            trump = Trump(self.answers.choose(Cause.NULL_OVERBID, list(Trump), value=null.value, bid=bid))
        spitzen = counted_spitzen(self._spitzen(trump), trump, self.rules)
        level = Level.HAND if null.hand else Level.WITH_SKAT
        return TrumpGame(trump, spitzen, level, made=False, bid=bid, call=null.call, bock=null.bock, for_null=True)

    # The bid

    def _settle_bid(self, value: int) -> None:
        """Puts the bid that counts for a game of this value into the slots, if there is one."""
        slots = self.slots
        if slots.bid is None:
            slots.bid = self._unsaid_bid(value)
        self.noted_bid = None  # so that building the game again does not offer it again
        is_below_bid = slots.bid is not None and value < slots.bid
        if slots.says_overbid and not is_below_bid:
            raise Impossible(Cause.NOT_OVERBID, value=value, bid=slots.bid or value)

    def _unsaid_bid(self, value: int) -> int | None:
        """The bid of a line that names none. A noted bid counts only with "überreizt", or once a tap confirms it."""
        noted = self.noted_bid
        is_below_noted_bid = noted is not None and value < noted
        if self.slots.says_overbid:
            if is_below_noted_bid:
                return noted
            higher_bids = [bid for bid in bids(self.rules) if bid > value]
            if higher_bids:
                return self.choices.unsure(Cause.WHICH_BID, higher_bids[:_MOST_BIDS_OFFERED], value=value)
        elif is_below_noted_bid and self.booking:
            return self.choices.unsure(Cause.BELOW_NOTED_BID, [None, noted], bid=noted, value=value)
        return None

    def _checked_against_the_bid(self, game: Declared) -> Declared:
        """Adds the bid. A game below it is a doubt: it was overbid, or saved by a Schneider that nobody mentioned."""
        slots = self.slots
        if isinstance(game, NullGame) or game.for_null:
            return game  # a Null was checked when it was built
        if not self.booking and not slots.says_overbid:
            return game
        value = game_value(game, self.rules)
        self._settle_bid(value)
        game = replace(game, bid=slots.bid)
        outcome_is_certain = game.augen is not None or not game.made or slots.says_overbid
        if outcome_is_certain or not score(game, self.rules).overbid:
            return game
        return self.choices.unsure(Cause.BELOW_BID, [game, *self._saved_by_a_margin(game)], value=value, bid=game.bid)

    def _saved_by_a_margin(self, game: TrumpGame) -> list[TrumpGame]:
        """The game with each higher margin that would reach its bid."""
        # Without the highest trump, the declarer cannot take every trick.
        highest = Margin.SCHWARZ if game.spitzen > 0 else Margin.SCHNEIDER
        candidates = [replace(game, margin=margin) for margin in Margin if game.margin < margin <= highest]
        return [candidate for candidate in candidates if score(candidate, self.rules).won]
