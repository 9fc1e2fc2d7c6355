"""Reads one line as a game. Values, bookings, the keypad, corrections and imports all come through here."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from skat.cards import HAND_SIZE, Card, Trump, count_spitzen, trumps
from skat.errors import NO_ANSWERS, Answers, Cause, Impossible, Unreadable
from skat.games import PLAYERS_IN_A_DEAL, Game, Level, Passed, Ramsch, RamschWon, TrumpGame
from skat.notation.cards.card_names import read_cards, split_off_cards
from skat.notation.game.amending import complete_correction, names_only_a_player
from skat.notation.game.bare_points import build_bare_points
from skat.notation.game.choices import Choices, every_way
from skat.notation.game.declared import DeclaredGameBuilder
from skat.notation.game.declarer import Company, DeclarerFinder, Hints, Players
from skat.notation.game.doubts import facts_meant, try_both_results
from skat.notation.game.facts import Fact, Role
from skat.notation.game.lexicon import TRUMP_WORDS, Word
from skat.notation.game.phrasebooks import GameKind, Purpose
from skat.notation.game.ramsch_games import BuiltGame, RamschBuilder
from skat.notation.game.scanned_line import ScannedLine
from skat.notation.game.scanning import LineScanner
from skat.notation.game.several_games import refuse_several_games
from skat.notation.game.slot_filling import fill_slots
from skat.notation.game.slots import Slots
from skat.notation.game.verdict import Reading, TriedWay, proved_or_offered
from skat.notation.game.writing import write_game
from skat.notation.people.names import NOBODY, Roster
from skat.presets import check_allowed
from skat.rules import DEFAULT_RULES, HouseRules
from skat.sheet.entries import Deal, PlayerId
from skat.value import Step

_CONTRADICTIONS = (Cause.CONTRADICTION, Cause.AUGEN_DISAGREE, Cause.NEEDS_HAND)


@dataclass(frozen=True)
class GameReader:
    """Reads lines for one table under its house rules."""

    rules: HouseRules = DEFAULT_RULES
    roster: Roster = NOBODY
    answers: Answers = NO_ANSWERS
    company: Company = field(default_factory=Company)
    booking: bool = True  # false if the line only asks for a value
    bid: int | None = None  # given beside the line
    noted_bid: int | None = None  # said a while ago, and perhaps of another game
    amending: Deal | None = None  # the booked deal that the line corrects
    in_ramsch_round: bool = False

    def read(self, line: str) -> Reading:
        """Returns the line's reading. If it has several or leaves a doubt, raises `Doubtful` with those to offer."""
        words, card_text = split_off_cards(line)
        scanner = self._scanner(words)
        cards = read_cards(card_text, self.answers) if card_text else []
        ways = _all_ways(lambda choices: self._read_one_way(scanner, cards, choices))
        likeliest = ways[0]
        outcome = likeliest.outcome
        if self.booking and isinstance(outcome, Impossible) and outcome.cause in _CONTRADICTIONS:
            # The line contradicts itself, so the offers are what it says without one fact or another.
            ways = _all_ways(lambda choices: self._read_one_way(scanner, cards, choices, contradiction=outcome))
            ways.insert(0, likeliest)
        return proved_or_offered(ways, self.rules, self.booking)

    def read_facts(self, facts: Sequence[Fact]) -> Reading:
        """Reads a game that was tapped in on the keypad, and so has no words."""

        def read_one_way(choices: Choices) -> Reading:
            return self._read_slots(fill_slots(facts, choices), choices, Hints(), cards=())

        return proved_or_offered(_all_ways(read_one_way), self.rules, self.booking)

    def understood(self, line: str) -> Slots:
        """Returns what the line most likely says, even if that makes no game yet."""
        words, _ = split_off_cards(line)
        choices = Choices()
        scanned = self._scanner(words).scan(choices).line
        facts = facts_meant(scanned, choices, doubts_every_fact=False)
        slots = fill_slots(facts, choices, scanned.corrects_itself)
        # Without seats, "ich" stays the sender even if he sits out.
        replace(self.company, seats=()).resolve_sender(slots, choices)
        return slots

    def possible_declarers(self, line: str) -> list[PlayerId]:
        """Returns the players whom the line names as the declarer, on any way through it.

        If "Pik mit 2 Schneider" may name a player or nobody, the sender is among them.
        """
        words, _ = split_off_cards(line)
        scanner = self._scanner(words)

        def declarers_on_one_way(choices: Choices) -> list[PlayerId] | None:
            """Gives None if the way reads each word and finds no declarer, so that the game is the sender's."""
            scanned = scanner.scan(choices).line
            slots = fill_slots(scanned.facts, Choices())
            self.company.resolve_sender(slots, choices)
            named = slots.players(Role.DECLARER)
            return named if named or scanned.unread else None

        outcomes = [outcome for _, outcome in every_way(declarers_on_one_way)]
        declarers: list[PlayerId] = []
        for outcome in outcomes:
            if isinstance(outcome, list):
                declarers += outcome
        sender = self.company.sender
        if declarers and None in outcomes and sender is not None and sender in self.roster.seated:
            declarers.append(sender)
        return list(dict.fromkeys(declarers))

    # From words to slots

    def _scanner(self, words: str) -> LineScanner:
        if self.amending:
            kind = GameKind.of(self.amending.game)
            return LineScanner(words, self.roster, self.company.seat_words, Purpose.CORRECTION, kind)
        purpose = Purpose.BOOKING if self.booking else Purpose.VALUE
        return LineScanner(words, self.roster, self.company.seat_words, purpose)

    def _read_one_way(
        self, scanner: LineScanner, cards: Sequence[Card], choices: Choices, contradiction: Impossible | None = None
    ) -> Reading:
        if contradiction:
            choices.doubts.append(contradiction)
        line, mended = scanner.scan(choices)
        if not self.amending:
            refuse_several_games(line)
        slots = self._slots_of(line, choices, contradicts_itself=contradiction is not None)
        hints = Hints(
            has_unread_words=bool(line.unread),
            mentioned=line.unread_players,
            may_name_a_stranger=line.may_name_a_stranger,
        )
        reading = self._read_slots(slots, choices, hints, cards)
        return replace(reading, mended=mended, unread=line.unread_words)

    def _slots_of(self, line: ScannedLine, choices: Choices, contradicts_itself: bool) -> Slots:
        if line.unread:
            choices.doubt(Cause.UNREAD, words=" … ".join(line.unread_words))
        facts = facts_meant(line, choices, doubts_every_fact=contradicts_itself)
        slots = fill_slots(facts, choices, line.corrects_itself)
        is_about_a_game = slots.games or slots.figures or slots.describes_a_game or self.amending
        if line.unread and not is_about_a_game:
            raise Unreadable(Cause.UNKNOWN_WORD, word=line.unread_words[0])
        if not self.booking:
            return slots
        result_is_plain = slots.says_result and line.lacks_only_its_declarer
        if contradicts_itself or (line.unread and not result_is_plain):
            try_both_results(slots, choices, line.sounds_lost)
        elif not self.amending and _has_a_comment_instead_of_a_result(slots):
            choices.doubt(Cause.NO_RESULT)
            try_both_results(slots, choices, line.sounds_lost)
        return slots

    # From slots to a reading

    def _read_slots(self, slots: Slots, choices: Choices, hints: Hints, cards: Sequence[Card]) -> Reading:
        self.company.resolve_sender(slots, choices)
        names_a_player = bool(slots.players(Role.DECLARER))
        self._add_bid_given_beside(slots)
        game, named = self._build_game(slots, cards, choices)
        check_allowed(game, self.rules)
        players = self._players(game, named, slots, hints, choices) if self.booking else ()
        self._doubt_those_without_cards(slots, players, choices)
        reading = Reading(
            game,
            players,
            slots.bid,
            names_a_player=names_a_player,
            without_ramsch=Word.RAMSCH in slots.denied,
            bock_next=Word.BOCK_NEXT in slots.flags,
        )
        if not isinstance(game, TrumpGame):
            return reading
        lacks_the_skat = len(cards) == HAND_SIZE
        if self.booking and lacks_the_skat:
            raise Impossible(Cause.BOOKING_NEEDS_SKAT)
        return replace(
            reading,
            hand_implied=game.level > Level.HAND and Step.HAND not in slots.steps,
            provisional=lacks_the_skat,
            only_buben=slots.spitzen is not None and abs(slots.spitzen) > abs(game.spitzen),
            shortened_by=_card_that_shortens_the_spitzen(cards, game.trump),
        )

    def _add_bid_given_beside(self, slots: Slots) -> None:
        if self.bid is None:
            return
        if slots.bid is not None and slots.bid != self.bid:
            raise Impossible(Cause.CONTRADICTION, first=f"gereizt {self.bid}", second=f"gereizt {slots.bid}")
        slots.bid = self.bid

    def _build_game(self, slots: Slots, cards: Sequence[Card], choices: Choices) -> BuiltGame:
        _refuse_what_is_both_said_and_denied(slots)
        named = tuple(slots.players(Role.DECLARER))
        if deal := self.amending:
            if len(deal.players) == 1 and names_only_a_player(slots):
                return BuiltGame(deal.game, named)
            booked = GameReader(self.rules).understood(write_game(deal.game, self.rules))
            complete_correction(slots, deal, booked)

        if not slots.games:
            if self.booking and slots.is_bare_number:
                return BuiltGame(self._bare_points(slots, choices), named)
            slots.games = [self._missing_game(slots, choices)]
        if slots.games == [Word.PASSED]:
            return BuiltGame(_passed(slots, choices), players=())
        if slots.games == [Word.RAMSCH]:
            return RamschBuilder(slots, self.rules, choices, self.company.playing).build()
        if slots.ramsch_words:
            raise Impossible(Cause.NOT_IN_GAME, word=min(slots.ramsch_words), game=slots.games[0])
        builder = DeclaredGameBuilder(slots, self.rules, choices, self.answers, self.booking, cards, self.noted_bid)
        return BuiltGame(builder.build(), named)

    def _bare_points(self, slots: Slots, choices: Choices) -> Game:
        [figure] = slots.figures
        if self.amending and Word.CORRECTS in slots.flags and not figure.signed:
            choices.doubt(Cause.POINTS_OR_AUGEN, points=figure.value)  # as in "nee, 72"
        return build_bare_points(slots, self.rules, choices, self.in_ramsch_round)

    def _missing_game(self, slots: Slots, choices: Choices) -> Word:
        if slots.ramsch_words:
            return Word.RAMSCH
        if slots.spitzen is not None or Word.EINFACH in slots.flags:
            return choices.unsure(Cause.NO_GAME, TRUMP_WORDS)
        # Without Spitzen there is no booking to offer yet.
        return Word(self.answers.choose(Cause.NO_GAME, [*TRUMP_WORDS, Word.NULL]))

    def _players(self, game: Game, named: Players, slots: Slots, hints: Hints, choices: Choices) -> Players:
        """Returns the players for whom the game counts."""
        all_three_tie = isinstance(game, Ramsch) and game.losers == PLAYERS_IN_A_DEAL
        if isinstance(game, Passed) or all_three_tie:
            return ()
        if isinstance(game, Ramsch | RamschWon) and len(named) > 1:
            return named
        declarer = DeclarerFinder(slots, self.company, hints, choices).find(named, self._default_declarer())
        return () if declarer is None else (declarer,)

    def _doubt_those_without_cards(self, slots: Slots, players: Players, choices: Choices) -> None:
        """Whoever sits out has no Augen, is no Jungfrau and gives no Kontra, so the line or the dealer is wrong.

        The `players` for whom the game counts are checked when it is put on a list.
        """
        if not self.company.seats:
            return
        accepted = {*self.company.playing, *players}
        if self.amending:
            accepted.update(self.amending.players)
        for player in slots.card_holders:
            if player not in accepted:
                cause = Cause.DEALER_SITS_OUT if player == self.company.dealer else Cause.HOLDS_NO_CARDS
                name = self.roster.names.get(player, "„ich“")  # the roster lacks a sender who has retired
                choices.doubt(cause, name=name)

    def _default_declarer(self) -> PlayerId | None:
        if self.amending and len(self.amending.players) == 1:
            return self.amending.players[0]
        if self.company.sender in self.company.playing:
            return self.company.sender
        # A sender who is not in this deal is probably writing for someone else.
        return None


def _all_ways(read_one_way: Callable[[Choices], Reading]) -> list[TriedWay]:
    return [TriedWay(choices, outcome) for choices, outcome in every_way(read_one_way)]


def _has_a_comment_instead_of_a_result(slots: Slots) -> bool:
    """Whether the line has a comment but no result. "Na toll" may be scorn, so the game cannot be taken for won."""
    has_no_declarer = slots.ramsch_words or Word.RAMSCH in slots.games or Word.PASSED in slots.games
    return Word.COMMENT in slots.flags and not has_no_declarer and not slots.says_result


def _passed(slots: Slots, choices: Choices) -> Passed:
    if slots.describes_a_game or slots.figures or slots.call or slots.won is not None:
        raise Impossible(Cause.NOT_IN_PASSED)
    if slots.people:
        choices.doubt(Cause.ONE_PASSED)
    return Passed()


def _card_that_shortens_the_spitzen(cards: Sequence[Card], trump: Trump) -> Card | None:
    """The trump in the skat that cuts the Spitzen short, if any. Of twelve cards, the last two are the skat."""
    hand = cards[:HAND_SIZE]
    skat = cards[HAND_SIZE:]
    if not skat or abs(count_spitzen(cards, trump)) >= abs(count_spitzen(hand, trump)):
        return None
    return next((card for card in trumps(trump) if card in skat), None)


def _refuse_what_is_both_said_and_denied(slots: Slots) -> None:
    """Refuses "Hand, nicht Hand". "Schneider angesagt, kein Schneider" passes, as an announcement that was missed."""
    stated = {*slots.steps, *slots.flags, *slots.games}
    for word in sorted(slots.denied & stated):
        if f"{word} angesagt" not in slots.steps:
            raise Impossible(Cause.CONTRADICTION, first=word, second=f"kein {word}")


def read_spitzen(text: str) -> int | None:
    """Returns the Spitzen of a text that says nothing else, such as "mit 2" or "ohne dreien"."""
    choices = Choices()
    line = LineScanner(text, NOBODY, seat_words={}, purpose=Purpose.VALUE).scan(choices).line
    slots = fill_slots(line.facts, choices)
    says_more = slots != Slots(spitzen=slots.spitzen)
    if line.unread or choices.doubts or says_more:
        return None
    if slots.spitzen == 0:
        raise Impossible(Cause.ZERO_SPITZEN)
    return slots.spitzen
