"""From a line or the keypad to a deal at a table. Whatever is unclear about it becomes one question."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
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

# A typed line, or what the tapped keys say.
Said = str | Facts
_KEYS = "Tasten"
_SWITCH_ON_SPITZE = "Spitze einschalten"
_RAMSCH_GAPS = (Cause.RAMSCH_AUGEN, Cause.RAMSCH_WHEN_PASSED)


class GoesOnWithKeys(Exception):
    """The keypad takes over what was understood. `question` is empty if somebody asked for the keys."""

    def __init__(self, understood: Slots, is_ramsch: bool, question: str = "") -> None:
        self.understood = understood
        self.is_ramsch = is_ramsch
        self.question = question


class WantsSpitze(Exception):
    """Somebody has agreed to switch that house rule on."""


class ReadDeal(NamedTuple):
    deal: Deal
    reading: Reading


@dataclass(frozen=True)
class DealReader:
    """`sheet` is the list up to this deal. `key` keeps apart the answers for the lines of one message.

    The keypad books one new game, so `has_keys` is false for corrections and for messages of several lines.
    """

    request: Request
    sheet: Scoresheet
    table_number: int | None = None
    key: int = 0
    noted_bid: int | None = None
    has_keys: bool = False
    may_switch_rules: bool = False

    def read(self, said: Said, replacing: Deal | None = None, amends: bool = False) -> ReadDeal:
        """A correction keeps the seats and the dealer; one that `amends` also keeps what it leaves unsaid."""
        reader = self._reader(replacing, amends)
        try:
            readings = [reader.read(said) if isinstance(said, str) else reader.read_facts(said)]
            doubts: Sequence[SkatError] = ()
        except Doubtful as unclear:
            readings, doubts = list(unclear.readings), unclear.doubts
        except Incomplete as incomplete:
            raise self._asking_for(incomplete, reader, said) from None
        if not replacing and self._is_ramsch_after_passing(readings[0]):
            gap = Unreadable(Cause.RAMSCH_WHEN_PASSED)
            raise self._asking_for(Incomplete(gap, ()), reader, said)
        offered = self._at_this_table(readings, reader.company, replacing)
        warnings = [self._warning(each.deal, reader.company, replacing) for each in offered]
        if not doubts and not warnings[0]:
            return offered[0]
        return self._chosen(offered, doubts, warnings, reader, said)

    def _reader(self, replacing: Deal | None, amends: bool) -> GameReader:
        request = self.request
        table = replacing or self.sheet.table
        return GameReader(
            self.sheet.rules,
            request.roster(table.seats),
            request.answers.within(self.key),
            Company(table.seats, table.dealer, request.own_player),
            noted_bid=self.noted_bid,
            amending=replacing if amends else None,
            in_ramsch_round=not replacing and bool(self.sheet.coming_rounds.ramsch_left),
        )

    def _is_ramsch_after_passing(self, reading: Reading) -> bool:
        rules = self.sheet.rules
        plays_ramsch = rules.ramsch and rules.ramsch_when_passed and not reading.without_ramsch
        return isinstance(reading.game, Passed) and plays_ramsch

    def _keys(self, reader: GameReader, said: Said, is_ramsch: bool = False, question: str = "") -> GoesOnWithKeys:
        understood = reader.understood(said) if isinstance(said, str) else Slots()
        is_ramsch |= Word.RAMSCH in understood.games or bool(understood.ramsch_words)
        return GoesOnWithKeys(understood, is_ramsch and self.sheet.rules.ramsch, question)

    def _asking_for(self, incomplete: Incomplete, reader: GameReader, said: Said) -> Exception:
        """What is missing gets its own buttons. If more is open, only the keypad can ask it all at once."""
        gap = incomplete.gap
        if not self.has_keys:
            return gap
        if gap.cause in _RAMSCH_GAPS:
            return self._keys(reader, said, is_ramsch=True, question=self._ramsch_question(incomplete))
        if not isinstance(gap, Unclear) or not isinstance(said, str):
            return gap
        if any(doubt.cause is not Cause.WHO_PLAYED for doubt in incomplete.doubts):
            return self._keys(reader, said, question=lines(doubts_in_words(incomplete.doubts), explain(gap)))
        if self.request.invocation.answers.get(gap.key) == _KEYS:
            return self._keys(reader, said)
        return Unclear(gap.cause, gap.key, [*gap.options, _KEYS], **gap.details)

    def _ramsch_question(self, incomplete: Incomplete) -> str:
        if self.sheet.rules.ramsch_winner:
            question = "Wer hatte im Ramsch die wenigsten Augen?"
        else:
            question = "Wer hat den Ramsch verloren, mit wie vielen Augen?"
        why = "Wenn alle passen, spielt ihr Ramsch." if incomplete.cause is Cause.RAMSCH_WHEN_PASSED else None
        return lines(why, doubts_in_words(incomplete.doubts), question)

    def _at_this_table(self, readings: list[Reading], company: Company, replacing: Deal | None) -> list[ReadDeal]:
        """Leaves out the readings whose player does not sit here, and refuses if that is all of them."""
        seated = {*company.seats, *(replacing.players if replacing else ())}
        possible = [reading for reading in readings if seated.issuperset(reading.players)]
        if not possible:
            raise self._not_seated(next(player for player in readings[0].players if player not in seated))
        return [ReadDeal(Deal(each.game, each.players, company.seats, company.dealer), each) for each in possible]

    def _not_seated(self, player: PlayerId) -> Refusal:
        name = self.request.name(player)
        if self.table_number:
            return Refusal(
                f"{name} sitzt bei diesem Spiel nicht an Tisch {self.table_number}. Schick für jeden Tisch eine eigene"
                f" Nachricht und schreib ihn dazu, etwa „Tisch {self.table_number % 2 + 1}“."
            )
        return Refusal(f"{name} sitzt bei diesem Spiel nicht am Tisch. Spielt {name} mit? Dann: `/dazu {name}`")

    def _warning(self, deal: Deal, company: Company, replacing: Deal | None) -> str:
        """Why that deal would be odd at this table, if it would."""
        for player in deal.players:
            if player not in company.playing and not (replacing and player in replacing.players):
                why = "gibt und setzt deshalb aus" if player == deal.dealer else "setzt bei diesem Spiel aus"
                return f"{escape(self.request.names[player])} {why} (den Geber änderst du mit `/geber`)."
        fits_ramsch_round = is_ramsch(deal.game) or is_grand_hand(deal.game) or isinstance(deal.game, BarePoints)
        if self.sheet.coming_rounds.ramsch_left and not fits_ramsch_round and not replacing:
            return "Es läuft eine Ramschrunde, da geht außer Ramsch nur Grand Hand."
        return ""

    def _as_line(self, deal: Deal) -> Line:
        trial = self.sheet.copy()
        trial.add(deal)
        return trial.lines[-1]

    def _chosen(
        self, offered: list[ReadDeal], doubts: Sequence[SkatError], warnings: list[str], reader: GameReader, said: Said
    ) -> ReadDeal:
        """The labels are made anew after the tap, so a button that would now book something else books nothing."""
        request = self.request
        scored = [self._as_line(each.deal) for each in offered]
        labels = booking_labels(scored, request.names)
        options: dict[str, ReadDeal | Exception] = {}
        for label, warning, each in zip(labels, warnings, offered, strict=True):
            options.setdefault(dotted(label, "trotzdem" if warning else None), each)
        if self.may_switch_rules and any(doubt.cause is Cause.SPITZE_IS_OFF for doubt in doubts):
            options[_SWITCH_ON_SPITZE] = WantsSpitze()
        if self.has_keys and isinstance(said, str):
            options[_KEYS] = self._keys(reader, said)
        notes = [warnings[0], self._hint_to_link(doubts)]
        chosen = request.ask(f"{self.key} booking", offer_question(scored, doubts, notes, request.names), options)
        if isinstance(chosen, Exception):
            raise chosen
        return chosen

    def _hint_to_link(self, doubts: Sequence[SkatError]) -> str:
        is_unknown = self.request.own_player is None and not self.request.incoming.sender.anonymous
        asks_who = any(doubt.cause is Cause.WHO_PLAYED for doubt in doubts)
        return "Mit `/ich` merke ich mir, wer du bist." if is_unknown and asks_who else ""
