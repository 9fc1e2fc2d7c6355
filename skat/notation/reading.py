"""Reads one line as a game. Values, bookings, the keypad, corrections and imports all come through here."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from skat.cards import HAND_SIZE, Card
from skat.errors import NO_ANSWERS, Answers, Cause, Impossible, SkatError, Unclear, Unreadable
from skat.games import Declared, Game, Level, Passed, Ramsch, TrumpGame
from skat.notation.cards import read_cards, split_off_cards
from skat.notation.declared import DeclaredGameReader
from skat.notation.figures import mend_figures
from skat.notation.lexicon import TRUMP_WORDS, Word
from skat.notation.names import NOBODY, Roster
from skat.notation.sentence import Part, without_fillers
from skat.notation.slots import Slots, fill_slots
from skat.notation.tokens import Name, NameOrWord, Number, Piece, Token, Tokenizer, meaning, spell_out
from skat.notation.undeclared import Players, read_bare_points, read_ramsch
from skat.notation.writing import write_game
from skat.rules import DEFAULT_RULES, HouseRules, check_allowed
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


@dataclass(frozen=True)
class GameReader:
    """With `booking` false, the line only asks for a value. A line that names no game changes details of `amending`."""

    rules: HouseRules = DEFAULT_RULES
    roster: Roster = NOBODY
    answers: Answers = NO_ANSWERS
    booking: bool = True
    noted_bid: int | None = None
    amending: Game | None = None

    def read(self, line: str) -> Reading:
        words, card_text = split_off_cards(line)
        tokenizer = Tokenizer(words, self.roster, self.answers)
        pieces = tokenizer.pieces()
        cards = read_cards(card_text, self.answers) if card_text else []
        tokens = self._settle_names(pieces, cards)
        slots = fill_slots(tokens, self.answers)
        game, players = self._build(slots, tokens, cards)
        check_allowed(game, self.rules)
        provisional = len(cards) == HAND_SIZE and isinstance(game, TrumpGame)
        if self.booking and provisional:
            raise Impossible(Cause.BOOKING_NEEDS_SKAT)
        if self.booking and Word.QUESTION in slots.flags:
            self.answers.choose(Cause.QUESTION_MARK, ["Ja, eintragen"])
        implied = isinstance(game, TrumpGame) and game.level > Level.HAND and Step.HAND not in slots.steps
        bystanders = Word.BYSTANDER in slots.flags and Word.ME not in slots.flags
        return Reading(game, players, slots.bid, tuple(tokenizer.mended), implied, provisional, bystanders)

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
            return doubt.cause not in (Cause.NO_GAME, Cause.WHAT_ANNOUNCED)
        except SkatError as error:
            return error.cause is Cause.RAMSCH_AUGEN
        return True

    def _build(self, slots: Slots, tokens: list[Token], cards: Sequence[Card]) -> tuple[Game, Players]:
        _refuse_denied(slots)
        if self.amending and _has_one_player(self.amending) and len(tokens) == len(slots.players) == 1:
            return self.amending, tuple(slots.players)
        if isinstance(self.amending, Declared) and not slots.games and not _is_bare_points(slots, self.booking):
            written = Tokenizer(write_game(self.amending, self.rules), NOBODY, NO_ANSWERS).pieces()
            slots.complete_from(fill_slots(_tokens(written, (), NO_ANSWERS), NO_ANSWERS))
        if not slots.games and not _is_bare_points(slots, self.booking):
            slots.games.append(self._missing_game(slots))
        if len(slots.games) > 1 and {Word.RAMSCH, Word.PASSED} & set(slots.games):
            if set(slots.games) != {Word.RAMSCH, Word.PASSED}:
                raise Impossible(Cause.TWO_GAMES, first=slots.games[0], second=slots.games[1])
            slots.games = [Word.RAMSCH]
        game: Game
        players = tuple(slots.players)
        if slots.games == [Word.PASSED]:
            if extra := [token for token in tokens if token not in (Word.PASSED, Word.BOCK, Word.BYSTANDER)]:
                word = self.roster.names[extra[0].player] if isinstance(extra[0], Name) else extra[0].value
                raise Impossible(Cause.NOT_IN_GAME, word=word, game=Word.PASSED)
            return Passed(), ()
        if slots.games == [Word.RAMSCH]:
            game, players = read_ramsch(slots, tokens, self.rules, self.answers)
        elif slots.games:
            game = self._declared(slots, cards)
        else:
            game = read_bare_points(slots, self.rules, self.answers)
        named = [*(self.roster.names[player] for player in players), *({Word.ME} & slots.flags)]
        if len(named) > 1 and (Word.ME in slots.flags or not isinstance(game, Ramsch)):
            raise Impossible(Cause.TWO_PLAYERS, first=named[0], second=named[1])
        return game, players

    def _missing_game(self, slots: Slots) -> Word:
        if _ramsch_words(slots):
            return Word.RAMSCH
        options = [*TRUMP_WORDS, *([Word.NULL] if slots.spitzen is None else [])]
        if Number(0) in slots.numbers:
            slots.numbers.remove(Number(0))
            if slots.steps and slots.spitzen is None:
                return Word.NULL
        return Word(self.answers.choose(Cause.NO_GAME, options))

    def _declared(self, slots: Slots, cards: Sequence[Card]) -> Game:
        if ramsch_words := _ramsch_words(slots):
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


def _ramsch_words(slots: Slots) -> set[Word]:
    return {Word.JUNGFRAU, Word.DURCHMARSCH} & slots.flags | ({Word.PUSHED} if slots.pushes else set())


def _has_one_player(game: Game) -> bool:
    return game.losers == 1 if isinstance(game, Ramsch) else not isinstance(game, Passed)


def _refuse_denied(slots: Slots) -> None:
    for word in sorted(slots.denied & {*slots.steps, *slots.flags}):
        if f"{word} angesagt" not in slots.steps:
            raise Unreadable(Cause.CONTRADICTION, first=word, second=f"kein {word}")


def _is_bare_points(slots: Slots, booking: bool) -> bool:
    of_a_game = slots.spitzen is not None or slots.side or slots.steps - {Step.SPIEL} or slots.augen or slots.bid
    of_a_ramsch = _ramsch_words(slots)
    return booking and len(slots.numbers) == 1 and slots.numbers[0].value != 0 and not (of_a_game or of_a_ramsch)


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
