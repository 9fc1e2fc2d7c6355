"""Builds a suit game, Grand or Null from the slots, asking wherever points would be a guess."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from skat.bidding import bids, check_bid
from skat.cards import ALL_AUGEN, Card, Trump, count_spitzen, spitzen_words
from skat.errors import Answers, Cause, Impossible, RuleIsOff
from skat.games import Declared, Level, Margin, NullGame, TrumpGame, augen_needed, is_schneider, promised_margin
from skat.notation.game_tokens import Unread
from skat.notation.lexicon import TRUMP_WORDS, Word
from skat.notation.slots import Slots
from skat.rules import HouseRules
from skat.value import Step, counted_spitzen, game_value, score

_LEVELS = {
    Step.HAND: Level.HAND,
    Step.SCHNEIDER_ANGESAGT: Level.SCHNEIDER_ANGESAGT,
    Step.SCHWARZ_ANGESAGT: Level.SCHWARZ_ANGESAGT,
    Step.OUVERT: Level.OUVERT,
}
_MARGINS = {Step.SCHNEIDER: Margin.SCHNEIDER, Step.SCHWARZ: Margin.SCHWARZ}
_COMMON_SPITZEN = 4
_NEAR_BIDS = 15
_MORE = "mehr …"


def level_of(steps: set[Step] | frozenset[Step]) -> Level:
    return max((_LEVELS.get(step, Level.WITH_SKAT) for step in steps), default=Level.WITH_SKAT)


def margin_of(steps: set[Step] | frozenset[Step]) -> Margin:
    return max((_MARGINS.get(step, Margin.PLAIN) for step in steps), default=Margin.PLAIN)


@dataclass
class DeclaredGameReader:
    """A line that only asks for a value (`booking` is false) may leave open how an overbid game ended."""

    slots: Slots
    rules: HouseRules
    answers: Answers
    booking: bool
    cards: Sequence[Card] = ()
    noted_bid: int | None = None

    def read(self) -> Declared:
        slots = self.slots
        if slots.bid is not None:
            check_bid(slots.bid, self.rules)
        self._take_own_side()
        if len(set(slots.augen)) > 1:
            first, second = (f"{augen} Augen" for augen in sorted(set(slots.augen))[:2])
            raise Impossible(Cause.CONTRADICTION, first=first, second=second)
        trumps = [Trump(word) for word in slots.games if word in TRUMP_WORDS]
        if len(trumps) > 1:
            raise Impossible(Cause.TWO_GAMES, first=trumps[0], second=trumps[1])
        if len(trumps) < len(slots.games):
            return self._null(trumps[0] if trumps else None)
        game = self._trump_game(trumps[0])
        return self._against_bid(game) if self.booking or Word.OVERBID in slots.flags else game

    def _take_own_side(self) -> None:
        """The declarer's Augen come first, unless the result says that the winners' or losers' do."""
        slots = self.slots
        if slots.both_sides:
            (own, others), slots.both_sides = slots.both_sides, None
            if own + others != ALL_AUGEN:
                raise Impossible(Cause.AUGEN_SUM, own=own, others=others, total=own + others)
            is_swapped = slots.won is not None and slots.won != (own >= augen_needed(level_of(slots.steps)))
            slots.augen.append(others if is_swapped and Word.OVERBID not in slots.flags else own)

    def _null(self, instead: Trump | None) -> Declared:
        slots, steps = self.slots, self.slots.steps
        revolution = Word.REVOLUTION in slots.games
        game = NullGame(
            hand=Step.HAND in steps and not revolution,
            ouvert=Step.OUVERT in steps and not revolution,
            revolution=revolution,
            made=slots.won is not False,
            call=slots.call,
            bock=Word.BOCK in slots.flags,
        )
        overbid = self._settled_bid(game.value) > game.value
        if instead and not overbid:
            raise Impossible(Cause.TWO_GAMES, first=slots.games[0], second=slots.games[1])
        if extra := sorted(steps - {Step.SPIEL, Step.HAND, Step.OUVERT}):
            raise Impossible(Cause.NOT_IN_GAME, word=extra[0], game=Word.NULL)
        if slots.augen:
            raise Impossible(Cause.NOT_IN_GAME, word=Word.AUGEN, game=Word.NULL)
        if overbid and (self.booking or instead):
            return self._for_overbid_null(game, instead)
        if slots.spitzen is not None:
            raise Impossible(Cause.NOT_IN_GAME, word="Spitzen", game=Word.NULL)
        if slots.side is Word.OHNE:
            slots.unread.append(Unread(slots.side))
        return game if overbid else replace(game, bid=slots.bid)

    def _for_overbid_null(self, null: NullGame, trump: Trump | None) -> TrumpGame:
        details = {"value": null.value, "bid": self.slots.bid}
        trump = trump or Trump(self.answers.choose(Cause.NULL_OVERBID, list(Trump), **details))
        level = Level.HAND if null.hand else Level.WITH_SKAT
        game = TrumpGame(
            trump, counted_spitzen(self._spitzen(trump), trump, self.rules), level, made=False, for_null=True
        )
        return replace(game, bid=self.slots.bid, call=null.call, bock=null.bock)

    def _trump_game(self, trump: Trump) -> TrumpGame:
        slots = self.slots
        einfach = Word.EINFACH in slots.flags and slots.spitzen is None and not slots.side and not self.cards
        spitzen, level, margin = 1 if einfach else self._spitzen(trump), level_of(slots.steps), margin_of(slots.steps)
        plain = TrumpGame(trump, spitzen, level, bid=slots.bid, call=slots.call, bock=Word.BOCK in slots.flags)
        plain = replace(
            plain, spitzen=counted_spitzen(spitzen, trump, self.rules), einfach=einfach, spitze=self._spitze()
        )
        if level > Level.HAND and Word.HAND in slots.denied:
            raise Impossible(Cause.NEEDS_HAND, word=Step[level.name])
        if level > Level.HAND and Word.ANGESAGT in slots.denied:
            raise Impossible(Cause.CONTRADICTION, first=Step[level.name], second="nicht angesagt")
        if margin is Margin.SCHWARZ and Word.SCHNEIDER in slots.denied:
            raise Impossible(Cause.CONTRADICTION, first=Word.SCHWARZ, second="kein Schneider")
        if slots.augen:
            return self._by_augen(plain, slots.augen[0], margin)
        promised = promised_margin(level)
        missed = any(Word(step) in slots.denied for step, each in _MARGINS.items() if each <= promised)
        if missed and slots.won:
            raise Impossible(Cause.CONTRADICTION, first="Ansage verfehlt", second=Word.WON)
        if Word.WHOSE in slots.flags and slots.won is None and not missed and self.booking:
            word = Word.SCHWARZ if margin is Margin.SCHWARZ else Word.SCHNEIDER
            slots.won = self.answers.choose(Cause.WON_OR_LOST, ("Gewonnen", "Verloren"), word=word) == "Gewonnen"
        return replace(plain, made=slots.won is not False and not missed, margin=margin)

    def _spitze(self) -> bool:
        """While the rule is off, "mit 1 Spitze" is the count."""
        steps = self.slots.steps
        if Step.SPITZE in steps and not self.rules.spitze:
            options = ("Ohne Spitze", "Spitze einschalten")
            if self.slots.spitzen not in (1, -1) and self.answers.choose(Cause.SPITZE_IS_OFF, options) == options[1]:
                raise RuleIsOff(Word.SPITZE, wanted=True)
            steps.remove(Step.SPITZE)
        return Step.SPITZE in steps

    def _by_augen(self, game: TrumpGame, augen: int, margin: Margin) -> TrumpGame:
        slots, promised = self.slots, promised_margin(game.level)
        if margin <= promised and augen < augen_needed(game.level):
            margin = Margin.PLAIN  # these words only counted the announcement aloud
        if is_schneider(augen) and Word.SCHNEIDER not in slots.denied:
            margin = max(margin, Margin.SCHNEIDER)
        if promised is Margin.SCHWARZ and augen == ALL_AUGEN and slots.won is not None:
            margin = Margin.SCHWARZ if slots.won else Margin.SCHNEIDER
        elif augen == ALL_AUGEN or (augen == 0 and not promised):
            margin = self._schwarz_or_not(augen, margin)
        made = augen >= augen_needed(game.level) and margin >= promised
        game = replace(game, made=made, margin=margin, augen=augen)
        if slots.won is not None and slots.won != made and (slots.won or not score(game, self.rules).overbid):
            # The game refuses this itself, with the Augen it would have taken.
            return replace(game, made=slots.won)
        return game

    def _schwarz_or_not(self, augen: int, margin: Margin) -> Margin:
        if margin is not Margin.SCHNEIDER or Word.SCHWARZ in self.slots.denied:
            return margin
        chosen = self.answers.choose(Cause.WAS_IT_SCHWARZ, (Word.SCHWARZ, "nur Schneider"), augen=augen)
        return Margin.SCHWARZ if chosen == Word.SCHWARZ else margin

    def _spitzen(self, trump: Trump) -> int:
        slots = self.slots
        if self.cards:
            counted = count_spitzen(self.cards, trump)
            if slots.spitzen not in (None, counted):
                said = spitzen_words(slots.spitzen or 0)
                raise Impossible(Cause.CARDS_DISAGREE, word=said, counted=spitzen_words(counted))
            return counted
        if slots.spitzen is None:
            slots.spitzen = self._ask_spitzen(trump)
        elif slots.side is Word.OHNE and Word.ALLE not in slots.flags:
            slots.unread.append(Unread(slots.side))
        slots.side = None
        return slots.spitzen

    def _ask_spitzen(self, trump: Trump) -> int:
        slots = self.slots
        signs = {Word.MIT: (1,), Word.OHNE: (-1,)}.get(slots.side or Word.FILLER, (1, -1))
        if Word.ALLE in slots.flags and trump is Trump.GRAND:
            return signs[0] * trump.most_spitzen
        if loose := [number for number in slots.numbers if 0 < abs(number.value) <= trump.most_spitzen]:
            slots.numbers.remove(loose[0])
            size = abs(loose[0].value)
            return self._choose_spitzen(Cause.MIT_OR_OHNE, [size, -size], word=size) or 0
        common = [sign * n for sign in signs for n in range(1, _COMMON_SPITZEN + 1)]
        rare = [sign * n for sign in signs for n in range(_COMMON_SPITZEN + 1, trump.most_spitzen + 1)]
        chosen = self._choose_spitzen(Cause.NO_SPITZEN, common, more=bool(rare), game=trump)
        return chosen or self._choose_spitzen(Cause.MANY_SPITZEN, rare, game=trump) or 0

    def _choose_spitzen(self, cause: Cause, sizes: list[int], more: bool = False, **details: object) -> int | None:
        options = {spitzen_words(size): size for size in sizes}
        return options.get(self.answers.choose(cause, [*options, *([_MORE] if more else [])], **details))

    def _settled_bid(self, value: int) -> int:
        """The bid that counts, or 0. A noted bid counts only if the line or an answer says so."""
        slots, noted = self.slots, self.noted_bid or 0
        if slots.bid is None and Word.OVERBID in slots.flags:
            higher = {str(bid): bid for bid in bids(self.rules) if bid > value}
            if noted > value:
                slots.bid = noted
            elif higher:
                slots.bid = higher[self._choose_bid(list(higher), value)]
        elif slots.bid is None and noted > value and self.booking:
            options = (f"Ja, gereizt {noted}", "Nein, anderes Spiel")
            if self.answers.choose(Cause.BELOW_NOTED_BID, options, bid=noted, value=value) == options[0]:
                slots.bid = noted
        if Word.OVERBID in slots.flags and (slots.bid or 0) <= value:
            raise Impossible(Cause.NOT_OVERBID, value=value, bid=slots.bid or value)
        return slots.bid or 0

    def _choose_bid(self, higher: list[str], value: int) -> str:
        near, far = higher[:_NEAR_BIDS], higher[_NEAR_BIDS:]
        chosen = self.answers.choose(Cause.WHICH_BID, [*near, _MORE] if far else near, value=value)
        return self.answers.choose(Cause.WHICH_BID, far, value=value, word=_MORE) if chosen == _MORE else chosen

    def _against_bid(self, game: TrumpGame) -> TrumpGame:
        value = game_value(game, self.rules)
        game = replace(game, bid=self._settled_bid(value) or None)
        settled = game.augen is not None or not game.made or Word.OVERBID in self.slots.flags
        if settled or not score(game, self.rules).overbid:
            return game
        margins = [m for m in Margin if m > game.margin and (m < Margin.SCHWARZ or game.spitzen > 0)]
        saved = [each for m in margins if score(each := replace(game, margin=m), self.rules).won]
        options = {"Überreizt": game} | {f"{each.margin.name.capitalize()} erreicht": each for each in saved}
        loss = score(game, self.rules).points
        return options[self.answers.choose(Cause.BELOW_BID, list(options), value=value, bid=game.bid, loss=loss)]
