"""Reads one line as a game. Values, bookings, the keypad, corrections and imports all come through here."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

from skat.cards import HAND_SIZE, Card, Trump, count_spitzen, trumps
from skat.errors import NO_ANSWERS, Answers, Cause, Impossible, SkatError, Unclear, Unreadable
from skat.games import Declared, Game, Level, Passed, Ramsch, RamschWon, TrumpGame
from skat.notation.amending import complete
from skat.notation.cards import read_cards, split_off_cards
from skat.notation.declared import DeclaredGameReader
from skat.notation.figures import mend_figures
from skat.notation.game_tokens import (
    Name,
    NameOrWord,
    Number,
    Piece,
    Token,
    Tokenizer,
    Unread,
    meaning,
    spell_out,
    spelled,
)
from skat.notation.lexicon import TRUMP_WORDS, Word
from skat.notation.names import NOBODY, Roster
from skat.notation.sentence import Part, without_fillers
from skat.notation.slots import Slots, fill_slots
from skat.notation.undeclared import Players, read_bare_points, read_ramsch
from skat.notation.writing import write_game
from skat.presets import check_allowed
from skat.rules import DEFAULT_RULES, HouseRules
from skat.sheet.entries import Deal, PlayerId
from skat.value import Step

_MOST_DOUBTFUL_NAMES = 4


@dataclass(frozen=True)
class Reading:
    """`players` is empty if the line names nobody. `bid` may lie above a Null, which the game cannot hold."""

    game: Game
    players: Players = ()
    bid: int | None = None
    mended: tuple[tuple[str, str], ...] = ()
    hand_implied: bool = False
    provisional: bool = False
    bystanders: bool = False  # the line speaks of other players, so the sender need not be the declarer
    unread: tuple[str, ...] = ()
    only_buben: bool = False  # more Spitzen were named than this round counts
    shortened_by: Card | None = None  # a card of the skat that cut the Spitzen short


@dataclass(frozen=True)
class GameReader:
    """With `booking` false, the line only asks for a value. A line that is no whole game changes `amending`."""

    rules: HouseRules = DEFAULT_RULES
    roster: Roster = NOBODY
    answers: Answers = NO_ANSWERS
    booking: bool = True
    noted_bid: int | None = None
    amending: Deal | None = None
    in_ramsch_round: bool = False
    sender: PlayerId | None = None

    def read(self, line: str) -> Reading:
        words, card_text = split_off_cards(line)
        tokenizer = Tokenizer(words, self.roster, self.answers)
        pieces = tokenizer.pieces()
        cards = read_cards(card_text, self.answers) if card_text else []
        tokens = self._settle_names(pieces, cards)
        reading, slots = self._read_tokens(tokens, cards)
        if self.booking and reading.provisional:
            raise Impossible(Cause.BOOKING_NEEDS_SKAT)
        if slots.unread or Word.GLOOM in slots.flags or self._may_have_played(reading, slots):
            reading = self._settle_unread(reading, slots, tokens, cards)
        elif self.booking and Word.QUESTION in slots.flags:
            self.answers.choose(Cause.QUESTION_MARK, ["Ja, eintragen"], game=self._told(reading))
        return replace(reading, mended=(*tokenizer.mended, *reading.mended))

    def _read_tokens(self, tokens: list[Token], cards: Sequence[Card]) -> tuple[Reading, Slots]:
        if self.sender and any(isinstance(token, Name) for token in tokens):
            tokens = [Name(self.sender) if token is Word.ME else token for token in tokens]
        slots = fill_slots(tokens, self.answers)
        game, players = self._build(slots, tokens, cards)
        check_allowed(game, self.rules)
        is_trump = isinstance(game, TrumpGame)
        reading = Reading(
            game,
            players,
            slots.bid,
            hand_implied=isinstance(game, TrumpGame) and game.level > Level.HAND and Step.HAND not in slots.steps,
            provisional=is_trump and len(cards) == HAND_SIZE,
            bystanders=(Word.BYSTANDER in slots.flags or self.sender in slots.opponents) and Word.ME not in slots.flags,
            unread=tuple(dict.fromkeys(each.typed for each in slots.unread)),
            only_buben=isinstance(game, TrumpGame) and abs(slots.spitzen or 0) > abs(game.spitzen),
            shortened_by=_shortening_card(cards, game.trump) if isinstance(game, TrumpGame) else None,
        )
        return reading, slots

    def _may_have_played(self, reading: Reading, slots: Slots) -> list[PlayerId]:
        """Those named in talk, if the game names nobody."""
        is_open = self.booking and not reading.players and not isinstance(reading.game, Passed)
        return [player for player in slots.mentioned if player != self.sender] if is_open else []

    def _told(self, reading: Reading) -> str:
        players = reading.players or (self.amending.players if self.amending else (self.sender or 0,))
        names = [self.roster.names[player] for player in players if player in self.roster.names]
        nobodys = isinstance(reading.game, Passed) or (reading.bystanders and not reading.players)
        return ", ".join([*([] if nobodys else names), write_game(reading.game, self.rules)])

    def _settle_unread(self, reading: Reading, slots: Slots, tokens: list[Token], cards: Sequence[Card]) -> Reading:
        """Shows the game as understood, with each way to book it one tap away."""
        may_be_result = self.booking and isinstance(reading.game, Declared) and not slots.says_result
        if may_be_result:
            ways = {"Gewonnen": [*tokens, Word.WON], "Verloren": [*tokens, Word.LOST]}
        else:
            ways = {"So eintragen" if self.booking else "Weglassen": tokens}
        for unread in slots.unread[:2]:
            for guess in (meaning(spelling) or () for spelling in unread.guesses):
                mended = [each for token in tokens for each in (guess if token == unread else (token,))]
                ways[f"„{unread.typed}“ heißt {spelled(guess)}"] = mended
        for player in self._may_have_played(reading, slots)[:2]:
            ways[f"{self.roster.names[player]} hat gespielt"] = [Name(player), *tokens]
        options = {label: way for label, way in ways.items() if way is tokens or self._is_sound(way, cards)}
        was_asked = self.answers.count_given(other_than=(Cause.UNREAD, Cause.UNREAD_RESULT)) > 0
        if len(ways) == 1 and (was_asked or not self.booking or not slots.unread):
            return reading
        cause = Cause.UNREAD_RESULT if may_be_result else Cause.UNREAD
        said = " ".join([*(self.roster.names[player] for player in slots.mentioned), *reading.unread])
        chosen = self.answers.choose(
            cause if said else Cause.SOUNDS_LOST, list(options), words=said, game=self._told(reading)
        )
        chosen_reading, slots = self._read_tokens(options[chosen], cards)
        if may_be_result and not slots.says_result and (slots.unread or Word.GLOOM in slots.flags):
            return replace(self, answers=self.answers.within(chosen))._settle_unread(
                chosen_reading, slots, options[chosen], cards
            )
        return chosen_reading

    def _is_sound(self, tokens: list[Token], cards: Sequence[Card]) -> bool:
        try:
            self._read_tokens(tokens, cards)
        except SkatError as error:
            return isinstance(error, Unclear) or error.cause is Cause.RAMSCH_AUGEN
        return True

    def _settle_names(self, pieces: list[Piece], cards: Sequence[Card]) -> list[Token]:
        """Where a player is called like a Skat word, tries both readings and asks if both make a game."""
        doubtful = [piece for piece in pieces if isinstance(piece, NameOrWord)][:_MOST_DOUBTFUL_NAMES]
        if not doubtful:
            return _tokens(pieces, (), self.answers)
        choices = list(product((False, True), repeat=len(doubtful)))
        sound = [choice for choice in choices if self._makes_a_game(pieces, choice, cards)]
        as_words, as_names = [c for c in sound if not any(c)], [c for c in sound if any(c)]
        choice = (as_words or as_names or choices[-1:])[0]
        if as_words and as_names and self.booking:
            name = self.roster.names[doubtful[as_names[0].index(True)].player]
            options = (f"{name} hat gespielt", "Gehört zum Spiel")
            if self.answers.choose(Cause.NAME_OR_WORD, options, word=name) == options[0]:
                choice = as_names[0]
        return _tokens(pieces, choice, self.answers)

    def _makes_a_game(self, pieces: list[Piece], as_names: Sequence[bool], cards: Sequence[Card]) -> bool:
        try:
            tokens = _tokens(pieces, as_names, self.answers)
            slots = fill_slots(tokens, self.answers)
            if not slots.games and not slots.numbers:
                return False
            check_allowed(self._build(slots, tokens, cards)[0], self.rules)
        except Unclear as doubt:
            return doubt.cause not in (Cause.NO_GAME, Cause.WHAT_ANNOUNCED, Cause.TWO_PLAYERS)
        except SkatError as error:
            return error.cause is Cause.RAMSCH_AUGEN
        return True

    def _build(self, slots: Slots, tokens: list[Token], cards: Sequence[Card]) -> tuple[Game, Players]:
        _refuse_denied(slots)
        if old := self.amending:
            if len(old.players) == len(slots.players) == 1 and all(
                isinstance(token, Name) or token is Word.SPIEL for token in tokens
            ):
                return old.game, tuple(slots.players)
            written = Tokenizer(write_game(old.game, self.rules), NOBODY, NO_ANSWERS).pieces()
            complete(slots, old.game, old.players, fill_slots(_tokens(written, (), NO_ANSWERS), NO_ANSWERS))
        if not slots.games and not (self.booking and slots.is_bare_number):
            slots.games.append(self._missing_game(slots))
        if len(slots.games) > 1 and Word.PASSED in slots.games and Word.RAMSCH not in slots.games:
            slots.games.remove(Word.PASSED)  # said of the others, as in "Bernd hat gepasst"
            slots.unread.append(Unread("gepasst"))
        if len(slots.games) > 1 and {Word.RAMSCH, Word.PASSED} & set(slots.games):
            if set(slots.games) != {Word.RAMSCH, Word.PASSED}:
                raise Impossible(Cause.TWO_GAMES, first=slots.games[0], second=slots.games[1])
            slots.games = [Word.RAMSCH]
        game: Game
        players = tuple(slots.players)
        if slots.games == [Word.PASSED]:
            beside = (Word.PASSED, Word.BOCK, Word.BYSTANDER, Word.GLOOM, Word.ALLE, Word.SPIEL)
            if extra := [token for token in tokens if token not in beside and isinstance(token, Name | Word | Number)]:
                word = self.roster.names[extra[0].player] if isinstance(extra[0], Name) else extra[0].value
                raise Impossible(Cause.NOT_IN_GAME, word=word, game=Word.PASSED)
            return Passed(), ()
        if slots.games == [Word.RAMSCH]:
            game, players = read_ramsch(slots, tokens, self.rules, self.answers)
        elif slots.games:
            game = self._declared(slots, cards)
        else:
            game = read_bare_points(slots, self.rules, self.answers, self.in_ramsch_round)
        if isinstance(game, Ramsch | RamschWon) and len(players) > 1 and Word.ME not in slots.flags:
            return game, players
        return game, self._declarer(players, slots)

    def _declarer(self, named: Players, slots: Slots) -> Players:
        """Nobody if it is the sender."""
        options: dict[str, Players] = {self.roster.names[player]: (player,) for player in named}
        if Word.ME in slots.flags:
            options["Ich"] = ()
        if len(options) > 1 and self.booking:
            named = options[self.answers.choose(Cause.TWO_PLAYERS, list(options))]
        if self.booking and named and named[0] in slots.opponents and Word.KONTRA in slots.flags:
            self.answers.choose(Cause.OWN_KONTRA, ["Ja, von einem Gegner"], name=self.roster.names[named[0]])
        return named[:1]

    def _missing_game(self, slots: Slots) -> Word:
        if slots.ramsch_words:
            return Word.RAMSCH
        if slots.unread and not (slots.spitzen or slots.steps or slots.augen or slots.numbers):
            raise Unreadable(Cause.UNKNOWN_WORD, word=slots.unread[0].typed)
        options = [*TRUMP_WORDS, *([Word.NULL] if slots.spitzen is None else [])]
        if Number(0) in slots.numbers:
            slots.numbers.remove(Number(0))
            if slots.steps and slots.spitzen is None:
                return Word.NULL
        return Word(self.answers.choose(Cause.NO_GAME, options))

    def _declared(self, slots: Slots, cards: Sequence[Card]) -> Game:
        if ramsch_words := slots.ramsch_words:
            raise Impossible(Cause.NOT_IN_GAME, word=min(ramsch_words), game=slots.games[0])
        reader = DeclaredGameReader(slots, self.rules, self.answers, self.booking, cards, self.noted_bid)
        game = reader.read()
        while mend_figures(game, slots, self.rules, self.answers):
            game = reader.read()
        return game


def _tokens(pieces: list[Piece], as_names: Sequence[bool], answers: Answers) -> list[Token]:
    choices = iter(as_names)
    resolved: list[Part] = []
    for piece in pieces:
        if not isinstance(piece, NameOrWord):
            resolved.append(piece)
        else:
            resolved += [Name(piece.player)] if next(choices, False) else meaning(piece.spelling) or ()
    return spell_out(without_fillers(resolved, answers), answers)


def _shortening_card(cards: Sequence[Card], trump: Trump) -> Card | None:
    """Of twelve cards, the last two are taken for the skat."""
    hand, skat = cards[:HAND_SIZE], cards[HAND_SIZE:]
    is_shorter = skat and abs(count_spitzen(cards, trump)) < abs(count_spitzen(hand, trump))
    return next((card for card in trumps(trump) if card in skat), None) if is_shorter else None


def _refuse_denied(slots: Slots) -> None:
    for word in sorted(slots.denied & {*slots.steps, *slots.flags}):
        if f"{word} angesagt" not in slots.steps:
            raise Unreadable(Cause.CONTRADICTION, first=word, second=f"kein {word}")


def read_spitzen(text: str) -> int | None:
    """The Spitzen of a text that says nothing else, such as "mit 2" or "ohne dreien"."""
    try:
        tokens = _tokens(Tokenizer(text, NOBODY, NO_ANSWERS).pieces(), (), NO_ANSWERS)
        slots = fill_slots(tokens, NO_ANSWERS)
    except SkatError:
        return None
    if slots.spitzen == 0:
        raise Impossible(Cause.ZERO_SPITZEN)
    return slots.spitzen if slots == Slots(spitzen=slots.spitzen) else None
