"""Reads one line as a game. Values, bookings, the keypad, corrections and imports all come through here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from skat.cards import HAND_SIZE, Card, Trump, count_spitzen, trumps
from skat.errors import NO_ANSWERS, Answers, Cause, Impossible, SkatError, Unreadable
from skat.games import Game, Level, Passed, Ramsch, RamschWon, TrumpGame
from skat.notation.cards.card_names import read_cards, split_off_cards
from skat.notation.game.amending import complete, names_only_a_player
from skat.notation.game.bare_points import build_bare_points
from skat.notation.game.choices import Choices, every_way
from skat.notation.game.declared import DeclaredGameBuilder
from skat.notation.game.declarer import Company, Hints, Players, declarer
from skat.notation.game.doubts import take_either_result
from skat.notation.game.facts import Fact, Role
from skat.notation.game.figures import settle_a_figure
from skat.notation.game.lexicon import TRUMP_WORDS, Word
from skat.notation.game.phrasebooks import GameKind, Purpose
from skat.notation.game.ramsch_games import RamschBuilder
from skat.notation.game.scanning import LineScanner
from skat.notation.game.slots import Slots, fill_slots
from skat.notation.game.verdict import Reading, Way, proved_or_offered
from skat.notation.game.writing import write_game
from skat.notation.people.names import NOBODY, Roster
from skat.presets import check_allowed
from skat.rules import DEFAULT_RULES, HouseRules
from skat.sheet.entries import Deal, PlayerId
from skat.sheet.table import SMALLEST_TABLE
from skat.value import Step

_CONTRADICTIONS = (Cause.CONTRADICTION, Cause.AUGEN_DISAGREE, Cause.NEEDS_HAND)


@dataclass(frozen=True)
class GameReader:
    """With `booking` false, the line only asks for a value. A line that is no whole game changes `amending`."""

    rules: HouseRules = DEFAULT_RULES
    roster: Roster = NOBODY
    answers: Answers = NO_ANSWERS
    company: Company = field(default_factory=Company)
    booking: bool = True
    bid: int | None = None  # given beside the line
    noted_bid: int | None = None  # said a while ago, and perhaps of another game
    amending: Deal | None = None
    in_ramsch_round: bool = False

    def read(self, line: str) -> Reading:
        """Raises `Doubtful` with the readings to offer, unless the line has just one and leaves no doubt."""
        words, card_text = split_off_cards(line)
        scanner = self._scanner(words)
        cards = read_cards(card_text, self.answers) if card_text else []
        ways = self._ways(partial(self._read_line, scanner, cards, None))
        likeliest = ways[0].outcome
        if self.booking and isinstance(likeliest, Impossible) and likeliest.cause in _CONTRADICTIONS:
            ways = [ways[0], *self._ways(partial(self._read_line, scanner, cards, likeliest))]
        return proved_or_offered(ways, self.rules, self.booking)

    def read_facts(self, facts: Sequence[Fact]) -> Reading:
        """For a game that was tapped in, and so has no words."""
        ways = self._ways(lambda choices: self._reading(fill_slots(facts, choices), Hints(), (), choices))
        return proved_or_offered(ways, self.rules, self.booking)

    def understood(self, line: str) -> Slots:
        """What the line most likely says, also if that makes no game yet."""
        choices = Choices()
        scanned = self._scanner(split_off_cards(line)[0]).scan(choices).line
        slots = fill_slots(scanned.facts_meant(choices, trusts_none=False), choices, scanned.corrects_itself)
        replace(self.company, seats=()).with_sender_known(slots, choices)
        return slots

    def possible_declarers(self, line: str) -> list[PlayerId]:
        """Those whom the line names as the declarer, on any way through it."""
        scanner = self._scanner(split_off_cards(line)[0])

        def named(choices: Choices) -> list[PlayerId]:
            slots = fill_slots(scanner.scan(choices).line.facts, Choices())
            self.company.with_sender_known(slots, choices)
            return slots.players(Role.DECLARER)

        ways = [players for _, players in every_way(named) if not isinstance(players, SkatError)]
        return list(dict.fromkeys(player for players in ways for player in players))

    @staticmethod
    def _ways(read: Callable[[Choices], Reading]) -> list[Way]:
        return [Way(choices, outcome) for choices, outcome in every_way(read)]

    def _scanner(self, words: str) -> LineScanner:
        if self.amending:
            kind = GameKind.of(self.amending.game)
            return LineScanner(words, self.roster, self.company.seat_words, Purpose.CORRECTION, kind)
        purpose = Purpose.BOOKING if self.booking else Purpose.VALUE
        return LineScanner(words, self.roster, self.company.seat_words, purpose)

    def _read_line(
        self, scanner: LineScanner, cards: Sequence[Card], contradiction: Impossible | None, choices: Choices
    ) -> Reading:
        if contradiction:
            choices.doubts.append(contradiction)
        line, mended = scanner.scan(choices)
        if line.unread:
            choices.doubt(Cause.UNREAD, words=" … ".join(line.unread_words))
        facts = line.facts_meant(choices, trusts_none=contradiction is not None)
        slots = fill_slots(facts, choices, line.corrects_itself)
        if line.unread and not (slots.games or slots.figures or slots.describes_a_game or self.amending):
            raise Unreadable(Cause.UNKNOWN_WORD, word=line.unread_words[0])
        is_unclear = bool(line.unread)
        result_is_open = is_unclear or contradiction is not None
        if self.booking and not result_is_open and _only_comments_on_the_result(slots) and not self.amending:
            choices.doubt(Cause.NO_RESULT)
            result_is_open = True
        if self.booking and result_is_open:
            take_either_result(slots, choices, line.sounds_lost)
        hints = Hints(is_unclear, line.mentioned, line.may_name_a_stranger)
        return replace(self._reading(slots, hints, cards, choices), mended=mended, unread=line.unread_words)

    def _reading(self, slots: Slots, hints: Hints, cards: Sequence[Card], choices: Choices) -> Reading:
        self.company.with_sender_known(slots, choices)
        names_a_player = bool(slots.players(Role.DECLARER))
        if self.bid is not None and slots.bid not in (None, self.bid):
            raise Impossible(Cause.CONTRADICTION, first=f"gereizt {self.bid}", second=f"gereizt {slots.bid}")
        slots.bid = slots.bid if self.bid is None else self.bid
        game, players = self._game(slots, cards, choices)
        check_allowed(game, self.rules)
        reading = Reading(
            game,
            self._players(game, players, slots, hints, choices) if self.booking else (),
            slots.bid,
            names_a_player=names_a_player,
            without_ramsch=Word.RAMSCH in slots.denied,
            bock_next=Word.BOCK_NEXT in slots.flags,
        )
        if not isinstance(game, TrumpGame):
            return reading
        if self.booking and len(cards) == HAND_SIZE:
            raise Impossible(Cause.BOOKING_NEEDS_SKAT)
        return replace(
            reading,
            hand_implied=game.level > Level.HAND and Step.HAND not in slots.steps,
            provisional=len(cards) == HAND_SIZE,
            only_buben=abs(slots.spitzen or 0) > abs(game.spitzen),
            shortened_by=_shortening_card(cards, game.trump),
        )

    def _game(self, slots: Slots, cards: Sequence[Card], choices: Choices) -> tuple[Game, Players]:
        """The game, and the players that the line names for it."""
        _refuse_denied(slots)
        named = tuple(slots.players(Role.DECLARER))
        if old := self.amending:
            if len(old.players) == 1 and names_only_a_player(slots):
                return old.game, named
            complete(slots, old, GameReader(self.rules).understood(write_game(old.game, self.rules)))
        if not slots.games and self.booking and slots.is_bare_number:
            if old and Word.CORRECTS in slots.flags and not slots.figures[0].signed:
                choices.doubt(Cause.POINTS_OR_AUGEN, points=slots.figures[0].value)
            return build_bare_points(slots, self.rules, choices, self.in_ramsch_round), named
        slots.games = slots.games or [self._missing_game(slots, choices)]
        if slots.games == [Word.PASSED]:
            return _passed(slots, choices), ()
        if slots.games == [Word.RAMSCH]:
            return RamschBuilder(slots, self.rules, choices, self.company.playing).build()
        if slots.ramsch_words:
            raise Impossible(Cause.NOT_IN_GAME, word=min(slots.ramsch_words), game=slots.games[0])
        builder = DeclaredGameBuilder(slots, self.rules, choices, self.answers, self.booking, cards, self.noted_bid)
        game = builder.build()
        while settle_a_figure(game, slots, self.rules, choices):
            game = builder.build()
        return builder.against_bid(game), named

    def _missing_game(self, slots: Slots, choices: Choices) -> Word:
        if slots.ramsch_words:
            return Word.RAMSCH
        if slots.spitzen is not None or Word.EINFACH in slots.flags:
            return choices.unsure(Cause.NO_GAME, TRUMP_WORDS)
        # Without Spitzen there is no booking to offer yet.
        return Word(self.answers.choose(Cause.NO_GAME, [*TRUMP_WORDS, Word.NULL]))

    def _players(self, game: Game, named: Players, slots: Slots, hints: Hints, choices: Choices) -> Players:
        is_even = isinstance(game, Ramsch) and game.losers == SMALLEST_TABLE
        if isinstance(game, Passed) or is_even:
            return ()
        if isinstance(game, Ramsch | RamschWon) and len(named) > 1:
            return named
        if self.amending and len(self.amending.players) == 1:
            default: PlayerId | None = self.amending.players[0]
        else:
            # A sender who is not in this deal is probably writing for someone else.
            default = self.company.sender if self.company.sender in self.company.playing else None
        return declarer(named, default, slots, self.company, hints, choices)


def _only_comments_on_the_result(slots: Slots) -> bool:
    has_a_result = not slots.ramsch_words and not {Word.RAMSCH, Word.PASSED} & set(slots.games)
    return Word.COMMENT in slots.flags and has_a_result and not slots.says_result


def _passed(slots: Slots, choices: Choices) -> Passed:
    if slots.describes_a_game or slots.figures or slots.call or slots.won is not None:
        raise Impossible(Cause.NOT_IN_PASSED)
    if slots.people:
        choices.doubt(Cause.ONE_PASSED)
    return Passed()


def _shortening_card(cards: Sequence[Card], trump: Trump) -> Card | None:
    """Of twelve cards, the last two are taken for the skat."""
    hand, skat = cards[:HAND_SIZE], cards[HAND_SIZE:]
    is_shorter = skat and abs(count_spitzen(cards, trump)) < abs(count_spitzen(hand, trump))
    return next((card for card in trumps(trump) if card in skat), None) if is_shorter else None


def _refuse_denied(slots: Slots) -> None:
    for word in sorted(slots.denied & {*slots.steps, *slots.flags, *slots.games}):
        if f"{word} angesagt" not in slots.steps:
            raise Impossible(Cause.CONTRADICTION, first=word, second=f"kein {word}")


def read_spitzen(text: str) -> int | None:
    """The Spitzen of a text that says nothing else, such as "mit 2" or "ohne dreien"."""
    choices = Choices()
    line = LineScanner(text, NOBODY, {}, Purpose.VALUE).scan(choices).line
    slots = fill_slots(line.facts, choices)
    if line.unread or choices.doubts or slots != Slots(spitzen=slots.spitzen):
        return None
    if slots.spitzen == 0:
        raise Impossible(Cause.ZERO_SPITZEN)
    return slots.spitzen
