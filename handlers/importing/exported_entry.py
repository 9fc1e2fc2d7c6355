"""Reads one row of the bot's own export, as an entry of a list or of the cash book."""

import re
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from html import escape

from handlers.files.export_format import EntryKind
from handlers.importing.draft import ImportDraft
from handlers.refusals import Refusal
from handlers.wording.text import quoted, signed
from sheets.cells import key, whole_number
from skat.cash.ledger import LONGEST_REASON, CashEntry, CashKind
from skat.games import BarePoints, Game, Passed, Ramsch, RamschWon
from skat.notation.game.reader import GameReader
from skat.notation.house_rules.by_name import read_rules
from skat.notation.people.names import Roster
from skat.rules import HouseRules
from skat.sheet import entries
from skat.sheet.bock import Rounds
from skat.sheet.entries import KITTY, MOST_ENTRIES, Entry, PlayerId
from skat.sheet.scoresheet import Scoresheet

CASH_KINDS = {key(kind): kind for kind in CashKind}
_ENTRY_KINDS = {key(kind): kind for kind in EntryKind}
_CENTS_AND_REASON = re.compile(r"(?P<cents>\d{1,9}) ?cent\b\s*(?P<reason>.*)", re.IGNORECASE | re.DOTALL)
_LONGEST_QUOTE = 30
_PLAYERS_IN_A_GAME = 3
_cached_rules = lru_cache(maxsize=64)(read_rules)


@dataclass
class EntryReader:
    draft: ImportDraft
    row: dict[str, str]  # the cells by the keys of their headings
    sheet: Scoresheet  # the list up to this row

    def entry(self) -> Entry:
        text = self.row["eintrag"]
        match _ENTRY_KINDS.get(key(self.row["art"])):
            case EntryKind.DEAL:
                return self._deal()
            case EntryKind.SEATING:
                return self._seating()
            case EntryKind.DEALER:
                return entries.NextDealer(self._seated_player())
            case EntryKind.RULES:
                return entries.RuleChange(_cached_rules(text))
            case EntryKind.BOCK:
                return entries.BockCall(self._rounds_called())
            case EntryKind.RAMSCH:
                return entries.RamschCall(self._rounds_called())
            case EntryKind.KEPT_ROUNDS:
                return self._kept_rounds()
            case EntryKind.PENALTY:
                return entries.Penalty(self._seated_player(), abs(self._points()), text[:LONGEST_REASON])
            case EntryKind.PAPER:
                return self._paper_result()
            case EntryKind.TOTAL:
                return entries.Total(self._seated_player(), self._points())
        raise Refusal(f"Die Art „{escape(self.row['art'][:_LONGEST_QUOTE])}“ kenne ich nicht.")

    def cash_entry(self, day: date, kind: CashKind) -> CashEntry:
        amount = _CENTS_AND_REASON.fullmatch(self.row["eintrag"])
        if not amount:
            raise Refusal(f"In {quoted(self.row['eintrag'])} fehlt der Betrag in Cent.")
        player = self._player_or_kitty("spieler")
        payee = self._player_or_kitty("amtisch")
        entry = CashEntry(day, kind, int(amount["cents"]), player, payee, amount["reason"][:LONGEST_REASON])
        if not has_fitting_sides(entry):
            raise Refusal("Wer unter „Spieler“ und „Am Tisch“ steht, passt nicht zu diesem Eintrag.")
        return entry

    def _deal(self) -> entries.Deal:
        players = self._players("spieler")
        seats = self._seats()
        game = _read_game(self.row["eintrag"], self.sheet.rules, is_tied=len(players) == 2)
        if len(players) != _players_named_with(game) or not set(players) <= set(seats):
            raise Refusal("Wer unter „Spieler“ steht, passt nicht zum Spiel oder zum Tisch.")
        dealer = next(iter(self._players("geber")), None)
        deal = entries.Deal(game, players, seats, dealer)
        due = self.sheet.score_of(deal).points
        if self.row["punkte"] and self._points() != due:
            raise Refusal(f"Da stehen {signed(self._points())} Punkte, das Spiel ergibt {signed(due)}.")
        return deal

    def _seating(self) -> entries.Seating:
        seats = self._seats()
        guests = self._players("spieler")
        if not set(guests) <= set(seats):
            raise Refusal("Wer unter „Spieler“ als Gast steht, muss auch am Tisch sitzen.")
        return entries.Seating(seats, guests)

    def _rounds_called(self) -> int:
        [rounds] = self._figures(fewest=1, most=1)
        return min(rounds, entries.MOST_ROUNDS_PER_CALL)

    def _kept_rounds(self) -> entries.KeptRounds:
        figures = [min(figure, MOST_ENTRIES) for figure in self._figures(fewest=3, most=5)]
        bock_waiting, ramsch_waiting, ramsch_left, *bock_left = figures
        running = tuple(deals for deals in bock_left if deals)
        return entries.KeptRounds(Rounds(running, bock_waiting, ramsch_left, ramsch_waiting))

    def _paper_result(self) -> entries.PaperResult:
        player = self._seated_player()
        points = self._points()
        won, lost = self._figures(fewest=2, most=2)
        return entries.PaperResult(player, points, won, lost)

    def _points(self) -> int:
        return whole_number(self.row["punkte"])

    def _figures(self, fewest: int, most: int) -> list[int]:
        """Returns the numbers within the text under "Eintrag"."""
        figures = [int(digits) for digits in re.findall(r"\d{1,9}", self.row["eintrag"])]
        if not fewest <= len(figures) <= most:
            raise Refusal(f"„{escape(self.row['eintrag'][:_LONGEST_QUOTE])}“ verstehe ich nicht.")
        return figures

    def _players(self, column: str) -> tuple[PlayerId, ...]:
        names = [name for name in self.row[column].split(",") if name.strip()]
        return tuple(dict.fromkeys(map(self.draft.player, names)))

    def _player_or_kitty(self, column: str) -> PlayerId:
        players = self._players(column)
        return players[0] if players else KITTY

    def _seats(self) -> tuple[PlayerId, ...]:
        seats = self._players("amtisch")
        if not seats:
            raise Refusal("Unter „Am Tisch“ steht niemand.")
        return seats

    def _seated_player(self) -> PlayerId:
        players = self._players("spieler")
        if len(players) != 1 or players[0] not in self.sheet.players:
            raise Refusal("Unter „Spieler“ muss genau einer stehen, der am Tisch sitzt.")
        return players[0]


def has_fitting_sides(entry: CashEntry) -> bool:
    """Whether the entry's payer and payee are possible for its kind."""
    if not entry.moves:
        return True
    if entry.player == entry.payee:
        return False
    return entry.payee == KITTY or entry.may_have_payee


@lru_cache(maxsize=4096)
def _read_game(text: str, rules: HouseRules, is_tied: bool) -> Game:
    if re.fullmatch(r"[-+−]?\d{1,9}", text):
        return BarePoints(whole_number(text))  # also a number that no game gives, since it was confirmed once
    if is_tied:
        # A tie needs two names to be read as one; any two will do.
        return GameReader(rules, Roster({1: "Xa", 2: "Xb"})).read(f"Xa Xb {text}").game
    return GameReader(rules, Roster({})).read(text).game


def _players_named_with(game: Game) -> int:
    match game:
        case Passed():
            return 0
        case Ramsch():
            is_even = game.losers == _PLAYERS_IN_A_GAME
            return 0 if is_even else game.losers
        case RamschWon():
            return game.winners
    return 1
