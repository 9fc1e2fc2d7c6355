"""From a line to a deal at a table: who played, and whether that can be."""

import re
from dataclasses import dataclass, replace
from html import escape

from handlers.core import Refusal, Request
from skat.games import BarePoints, Durchmarsch, Passed, Ramsch, RamschWon, is_grand_hand, is_ramsch
from skat.notation.reading import GameReader, Reading
from skat.notation.undeclared import RamschWithoutAugen
from skat.sheet.entries import Deal, PlayerId
from skat.sheet.scoresheet import Scoresheet
from skat.sheet.table import Table, playing

_WITHOUT_RAMSCH = re.compile(r"\b(ohne|kein) ramsch\b", re.IGNORECASE)
_ANYWAY = "Trotzdem eintragen"


@dataclass(frozen=True)
class DealReader:
    """`sheet` is the list up to this deal. `key` keeps apart the answers for the lines of one message."""

    request: Request
    sheet: Scoresheet
    table_number: int | None = None
    key: int = 0
    noted_bid: int | None = None

    def read(self, line: str, replacing: Deal | None = None, amends: bool = False) -> tuple[Deal, Reading]:
        """A correction keeps the seats and the dealer; one that `amends` also keeps what it leaves unsaid."""
        table = Table(replacing.seats, replacing.dealer) if replacing else self.sheet.table
        dealer = replacing.dealer if replacing else table.dealer
        without_ramsch = _WITHOUT_RAMSCH.search(line)
        line = _WITHOUT_RAMSCH.sub("", line)
        reading = self._reading(line, table.seats, replacing if amends else None, is_new=not replacing)
        rules = self.sheet.rules
        plays_ramsch = rules.ramsch and rules.ramsch_when_passed and not (replacing or without_ramsch)
        if isinstance(reading.game, Passed) and plays_ramsch:
            raise RamschWithoutAugen(passed=True)
        game, players = reading.game, reading.players
        if not players and not isinstance(game, Passed) and not (isinstance(game, Ramsch) and game.losers == 3):
            kept = replacing.players if replacing and amends and len(replacing.players) == 1 else ()
            players = kept or (self._unnamed_player(reading, table.seats, dealer),)
        for player in players:
            if not replacing or player not in replacing.players:
                self._check_plays(player, table.seats, dealer)
        fits_ramsch_round = is_ramsch(game) or is_grand_hand(game) or isinstance(game, BarePoints)
        if self.sheet.coming_rounds.ramsch_left and not (fits_ramsch_round or replacing):
            self._confirm("ramsch round", "Es läuft eine Ramschrunde, da geht außer Ramsch nur Grand Hand.")
        return Deal(game, players, table.seats, dealer), reading

    def _reading(self, line: str, seats: tuple[PlayerId, ...], amending: Deal | None, is_new: bool) -> Reading:
        request, in_ramsch_round = self.request, is_new and bool(self.sheet.coming_rounds.ramsch_left)
        reader = GameReader(
            self.sheet.rules, request.roster(seats), request.answers.within(self.key), True, self.noted_bid
        )
        return replace(reader, amending=amending, in_ramsch_round=in_ramsch_round, sender=request.own_player).read(line)

    def _confirm(self, key: str, text: str) -> None:
        self.request.confirm(f"{self.key} {key}", f"{text} Soll ich das Spiel trotzdem eintragen?", _ANYWAY)

    def _unnamed_player(self, reading: Reading, seats: tuple[PlayerId, ...], dealer: PlayerId | None) -> PlayerId:
        """The sender, unless he is not in this deal and is probably writing for someone else."""
        own, active = self.request.own_player, playing(seats, dealer)
        if own is not None and own in active and not reading.bystanders:
            return own
        is_lost_ramsch = is_ramsch(reading.game) and not isinstance(reading.game, Durchmarsch)
        verb = "gewonnen" if isinstance(reading.game, RamschWon) else "verloren" if is_lost_ramsch else "gespielt"
        hint = (
            " Mit `/ich` merke ich mir, wer du bist."
            if own is None and not self.request.incoming.sender.anonymous
            else ""
        )
        order = [*active, *(player for player in seats if player not in active)]
        return self.request.ask_player(f"{self.key} who", f"Wer hat {verb}?{hint}", order[:20])

    def _check_plays(self, player: PlayerId, seats: tuple[PlayerId, ...], dealer: PlayerId | None) -> None:
        name = escape(self.request.names[player])
        if player not in seats and self.table_number:
            raise Refusal(
                f"{name} sitzt bei diesem Spiel nicht an Tisch {self.table_number}. Schick für jeden Tisch eine eigene"
                f" Nachricht und schreib ihn dazu, etwa „Tisch {self.table_number % 2 + 1}“."
            )
        if player not in seats:
            raise Refusal(f"{name} sitzt bei diesem Spiel nicht am Tisch. Spielt {name} mit? Dann: `/dazu {name}`")
        if player not in playing(seats, dealer):
            why = "gibt und setzt deshalb aus" if player == dealer else "setzt bei diesem Spiel aus"
            self._confirm(f"sits out {player}", f"{name} {why} (den Geber änderst du mit `/geber`).")
