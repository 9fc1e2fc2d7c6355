"""Turns a typed line or the tapped keys into a deal at a table. Whatever is unclear about it becomes one question."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from handlers.core import Refusal, Request
from handlers.wording.causes import explain
from handlers.wording.offers import booking_labels, doubts_in_words, offer_question
from handlers.wording.text import dotted, lines
from skat.errors import Cause, SkatError, Unclear, Unreadable
from skat.games import BarePoints, Passed, is_grand_hand, is_ramsch
from skat.notation.game.declarer import Company
from skat.notation.game.facts import Facts
from skat.notation.game.lexicon import Word
from skat.notation.game.reader import GameReader
from skat.notation.game.slots import Slots
from skat.notation.game.verdict import Doubtful, Incomplete, Reading
from skat.sheet.entries import Deal, PlayerId
from skat.sheet.scoresheet import Line, Scoresheet

# A game arrives as a typed line, or as the facts that the tapped keys give.
GameInput = str | Facts

_USE_KEYPAD = "Tasten"
_SWITCH_ON_SPITZE = "Spitze einschalten"
_RAMSCH_GAPS = (Cause.RAMSCH_AUGEN, Cause.RAMSCH_WHEN_PASSED)


class GoesOnWithKeys(Exception):
    """Hands an unfinished game over to the keypad. `question` is empty if somebody asked for the keys."""

    def __init__(self, understood: Slots, is_ramsch: bool, question: str = "") -> None:
        self.understood = understood
        self.is_ramsch = is_ramsch
        self.question = question


class WantsSpitze(Exception):
    """Somebody has agreed to switch on the house rule "Spitze", so the game has to be read again under it."""


class ReadDeal(NamedTuple):
    """A deal that is ready for the list, with the reading that it came from."""

    deal: Deal
    reading: Reading


@dataclass(frozen=True)
class DealReader:
    """Reads one game as the next deal of a list."""

    request: Request
    sheet: Scoresheet  # the list up to this deal
    table_number: int | None = None
    line_index: int = 0  # keeps apart the answers for the lines of one message
    noted_bid: int | None = None
    offers_keypad: bool = False  # The keypad books one new game, so it is of no use for corrections or several lines.
    may_switch_rules: bool = False

    def read(self, game: GameInput, replacing: Deal | None = None, amends: bool = False) -> ReadDeal:
        """Reads the game, and asks whatever is unclear about it.

        A correction keeps the seats and dealer of the deal that it is `replacing`. If it `amends` that deal, it also
        keeps whatever it leaves unsaid.
        """
        reader = self._game_reader(replacing, amends)
        doubts: Sequence[SkatError] = ()
        try:
            reading = reader.read(game) if isinstance(game, str) else reader.read_facts(game)
            readings = [reading]
        except Doubtful as doubtful:
            readings = list(doubtful.readings)
            doubts = doubtful.doubts
        except Incomplete as incomplete:
            raise self._exception_for_gap(incomplete, reader, game) from None

        if not replacing and self._is_ramsch_after_passing(readings[0]):
            missing_ramsch = Incomplete(Unreadable(Cause.RAMSCH_WHEN_PASSED), ())
            raise self._exception_for_gap(missing_ramsch, reader, game)

        candidates = self._deals_at_this_table(readings, reader.company, replacing)
        warnings = [self._warning(candidate.deal, reader.company, replacing) for candidate in candidates]
        if not doubts and not warnings[0]:
            return candidates[0]
        return self._ask_which(candidates, doubts, warnings, reader, game)

    def _game_reader(self, replacing: Deal | None, amends: bool) -> GameReader:
        request = self.request
        table = replacing or self.sheet.table
        return GameReader(
            self.sheet.rules,
            request.roster(table.seats),
            request.answers.within(self.line_index),
            Company(table.seats, table.dealer, request.own_player),
            noted_bid=self.noted_bid,
            amending=replacing if amends else None,
            in_ramsch_round=not replacing and bool(self.sheet.coming_rounds.ramsch_left),
        )

    def _is_ramsch_after_passing(self, reading: Reading) -> bool:
        rules = self.sheet.rules
        plays_ramsch = rules.ramsch and rules.ramsch_when_passed and not reading.without_ramsch
        return isinstance(reading.game, Passed) and plays_ramsch

    def _handover_to_keypad(
        self, reader: GameReader, game: GameInput, is_ramsch: bool = False, question: str = ""
    ) -> GoesOnWithKeys:
        understood = reader.understood(game) if isinstance(game, str) else Slots()
        speaks_of_ramsch = Word.RAMSCH in understood.games or bool(understood.ramsch_words)
        shows_ramsch_keys = (is_ramsch or speaks_of_ramsch) and self.sheet.rules.ramsch
        return GoesOnWithKeys(understood, shows_ramsch_keys, question)

    def _exception_for_gap(self, incomplete: Incomplete, reader: GameReader, game: GameInput) -> Exception:
        """Returns what to raise for an incomplete game: a question, a refusal, or a handover to the keypad.

        One missing part gets its own buttons. If more is open, only the keypad can ask it all at once.
        """
        gap = incomplete.gap
        if not self.offers_keypad:
            return gap
        if gap.cause in _RAMSCH_GAPS:
            return self._handover_to_keypad(reader, game, is_ramsch=True, question=self._ramsch_question(incomplete))
        if not isinstance(gap, Unclear) or not isinstance(game, str):
            return gap
        if any(doubt.cause is not Cause.WHO_PLAYED for doubt in incomplete.doubts):
            question = lines(doubts_in_words(incomplete.doubts), explain(gap))
            return self._handover_to_keypad(reader, game, question=question)
        if self.request.invocation.answers.get(gap.key) == _USE_KEYPAD:
            return self._handover_to_keypad(reader, game)
        return Unclear(gap.cause, gap.key, [*gap.options, _USE_KEYPAD], **gap.details)

    def _ramsch_question(self, incomplete: Incomplete) -> str:
        if self.sheet.rules.ramsch_winner:
            question = "Wer hatte im Ramsch die wenigsten Augen?"
        else:
            question = "Wer hat den Ramsch verloren, mit wie vielen Augen?"
        why = "Wenn alle passen, spielt ihr Ramsch." if incomplete.cause is Cause.RAMSCH_WHEN_PASSED else None
        return lines(why, doubts_in_words(incomplete.doubts), question)

    def _deals_at_this_table(self, readings: list[Reading], company: Company, replacing: Deal | None) -> list[ReadDeal]:
        """Leaves out the readings whose player does not sit here, and refuses if that is all of them."""
        seated = set(company.seats)
        if replacing:
            seated.update(replacing.players)
        deals = []
        for reading in readings:
            if seated.issuperset(reading.players):
                deal = Deal(reading.game, reading.players, company.seats, company.dealer)
                deals.append(ReadDeal(deal, reading))
        if not deals:
            stranger = next(player for player in readings[0].players if player not in seated)
            raise self._not_seated(stranger)
        return deals

    def _not_seated(self, player: PlayerId) -> Refusal:
        name = self.request.name(player)
        if self.table_number:
            another_table = self.table_number % 2 + 1
            return Refusal(
                f"{name} sitzt bei diesem Spiel nicht an Tisch {self.table_number}. Schick für jeden Tisch eine eigene"
                f" Nachricht und schreib ihn dazu, etwa „Tisch {another_table}“."
            )
        return Refusal(f"{name} sitzt bei diesem Spiel nicht am Tisch. Spielt {name} mit? Dann: `/dazu {name}`")

    def _warning(self, deal: Deal, company: Company, replacing: Deal | None) -> str:
        """Says why the deal would be odd at this table. The text is empty if it would not."""
        accepted_before = replacing.players if replacing else ()
        for player in deal.players:
            if player not in company.playing and player not in accepted_before:
                why = "gibt und setzt deshalb aus" if player == deal.dealer else "setzt bei diesem Spiel aus"
                return f"{self.request.name(player)} {why} (den Geber änderst du mit `/geber`)."
        fits_ramsch_round = is_ramsch(deal.game) or is_grand_hand(deal.game) or isinstance(deal.game, BarePoints)
        if self.sheet.coming_rounds.ramsch_left and not fits_ramsch_round and not replacing:
            return "Es läuft eine Ramschrunde, da geht außer Ramsch nur Grand Hand."
        return ""

    def _scored(self, deal: Deal) -> Line:
        trial_sheet = self.sheet.copy()
        trial_sheet.add(deal)
        return trial_sheet.lines[-1]

    def _ask_which(
        self,
        candidates: list[ReadDeal],
        doubts: Sequence[SkatError],
        warnings: list[str],
        reader: GameReader,
        game: GameInput,
    ) -> ReadDeal:
        """Offers a button for each candidate, labelled with what it would book.

        The labels are made anew after the tap, so a button that would now book something else books nothing.
        """
        request = self.request
        scored = [self._scored(candidate.deal) for candidate in candidates]
        labels = booking_labels(scored, request.names)
        options: dict[str, ReadDeal | Exception] = {}
        for label, warning, candidate in zip(labels, warnings, candidates, strict=True):
            full_label = dotted(label, "trotzdem") if warning else label
            options.setdefault(full_label, candidate)
        if self.may_switch_rules and any(doubt.cause is Cause.SPITZE_IS_OFF for doubt in doubts):
            options[_SWITCH_ON_SPITZE] = WantsSpitze()
        if self.offers_keypad and isinstance(game, str):
            options[_USE_KEYPAD] = self._handover_to_keypad(reader, game)

        notes = [warnings[0], self._hint_to_link_account(doubts)]
        question = offer_question(scored, doubts, notes, request.names)
        chosen = request.ask(f"{self.line_index} booking", question, options)
        if isinstance(chosen, Exception):
            raise chosen
        return chosen

    def _hint_to_link_account(self, doubts: Sequence[SkatError]) -> str:
        could_link = self.request.own_player is None and not self.request.incoming.sender.anonymous
        asks_who = any(doubt.cause is Cause.WHO_PLAYED for doubt in doubts)
        return "Mit `/ich` merke ich mir, wer du bist." if could_link and asks_who else ""
