"""The bot's own export, entry by entry."""

import re
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from html import escape

from handlers.files.export_format import EntryKind, unguarded
from handlers.importing.draft import DraftCash, ImportDraft
from handlers.refusals import Refusal
from handlers.wording.text import quoted, signed
from sheets.cells import NumberedRow, key, whole_number
from sheets.headings import is_sum_row
from sheets.reading import DraftList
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

_NEEDED = {"datum", "liste", "art", "spieler", "eintrag", "punkte", "geber", "amtisch"}
CASH_KINDS = {key(kind): kind for kind in CashKind}
_KINDS = {key(kind): kind for kind in EntryKind}
_ONLY_LISTS = (
    "Darin stehen nur Listen und Kassenbuch. Die Regeln der Runde,"
    " Turniere und Saisons bringt `/export xlsx gesamt` mit."
)


def is_header(cells: list[str]) -> bool:
    return set(map(key, cells)) >= _NEEDED


def read(draft: ImportDraft, header: list[str], rows: list[NumberedRow]) -> None:
    lists = read_lists(draft, header, rows).values()
    draft.lists += [drafted for drafted in lists if not drafted.sheet.is_blank]
    draft.layout = "ein Export von mir"
    draft.notes.append(_ONLY_LISTS)


def read_lists(draft: ImportDraft, header: list[str], rows: list[NumberedRow]) -> dict[tuple[date, int], DraftList]:
    """Gives the lists by their day and number, blank ones too. Rows of the cash book go into the draft."""
    draft.is_own_export = True
    draft.checks.append("den Punkten neben jedem Spiel")
    lists: dict[tuple[date, int], tuple[DraftList, Scoresheet]] = {}
    for number, cells in rows:
        row = dict.fromkeys(_NEEDED, "") | {
            key(name): unguarded(cell) for name, cell in zip(header, cells, strict=False)
        }
        if is_header(cells) or (is_sum_row(cells) and not row["art"]):
            continue
        with draft.row(number):
            when = draft.calendar.day(row["datum"])
            which = (when, whole_number(row["liste"] or ("0" if key(row["art"]) in CASH_KINDS else "")))
            if kind := CASH_KINDS.get(key(row["art"])):
                paid = _RowReader(draft, row, Scoresheet()).cash_entry(when, kind)
                draft.cash.append(DraftCash(paid, row["geber"][:64], lists[which][0] if which in lists else None))
                continue
            if which not in lists:
                lists[which] = (DraftList(which[0], True, []), Scoresheet())
            into, sheet = lists[which]
            if len(into.entries) > 2 * MOST_ENTRIES:
                raise Refusal(f"Auf eine Liste passen {MOST_ENTRIES} Einträge.")
            entry = _RowReader(draft, row, sheet).entry()
            into.entries.append(entry)
            sheet.add(entry)
    return {which: drafted for which, (drafted, sheet) in lists.items() if sheet.players}


def has_fitting_sides(entry: CashEntry) -> bool:
    if not entry.moves:
        return True
    return entry.player != entry.payee and (entry.payee == KITTY or entry.may_have_payee)


@lru_cache(maxsize=4096)
def _game(text: str, tied: bool, rules: HouseRules) -> Game:
    if points := re.fullmatch(r"[-+−]?\d{1,9}", text):
        return BarePoints(whole_number(points[0]))  # also a number that no game gives, since it was confirmed once
    # A tie needs two names to be read as one; any two will do.
    reader = GameReader(rules, Roster({1: "Xa", 2: "Xb"} if tied else {}))
    return reader.read(f"Xa Xb {text}" if tied else text).game


@dataclass
class _RowReader:
    draft: ImportDraft
    row: dict[str, str]
    sheet: Scoresheet

    def entry(self) -> Entry:
        text = self.row["eintrag"]
        match _KINDS.get(key(self.row["art"])):
            case EntryKind.DEAL:
                return self._deal()
            case EntryKind.SEATING:
                return self._seating()
            case EntryKind.DEALER:
                return entries.NextDealer(self._seated_player())
            case EntryKind.RULES:
                return entries.RuleChange(_rules(text))
            case EntryKind.BOCK:
                return entries.BockCall(min(self._figures(1)[0], entries.MOST_ROUNDS_PER_CALL))
            case EntryKind.RAMSCH:
                return entries.RamschCall(min(self._figures(1)[0], entries.MOST_ROUNDS_PER_CALL))
            case EntryKind.KEPT_ROUNDS:
                waiting, ramsch_waiting, ramsch_left, *running = (min(n, MOST_ENTRIES) for n in self._figures(3, 5))
                return entries.KeptRounds(Rounds(tuple(filter(None, running)), waiting, ramsch_left, ramsch_waiting))
            case EntryKind.PENALTY:
                return entries.Penalty(self._seated_player(), abs(whole_number(self.row["punkte"])), text[:100])
            case EntryKind.PAPER:
                return entries.PaperResult(self._seated_player(), whole_number(self.row["punkte"]), *self._figures(2))
            case EntryKind.TOTAL:
                return entries.Total(self._seated_player(), whole_number(self.row["punkte"]))
        raise Refusal(f"Die Art „{escape(self.row['art'][:30])}“ kenne ich nicht.")

    def cash_entry(self, when: date, kind: CashKind) -> CashEntry:
        found = re.fullmatch(r"(\d{1,9}) ?cent\b\s*(.*)", self.row["eintrag"], re.IGNORECASE | re.DOTALL)
        if not found:
            raise Refusal(f"In {quoted(self.row['eintrag'])} fehlt der Betrag in Cent.")
        player, payee = (next(iter(self._players(column)), KITTY) for column in ("spieler", "amtisch"))
        entry = CashEntry(when, kind, int(found[1]), player, payee, found[2][:LONGEST_REASON])
        if not has_fitting_sides(entry):
            raise Refusal("Wer unter „Spieler“ und „Am Tisch“ steht, passt nicht zu diesem Eintrag.")
        return entry

    def _players(self, column: str) -> tuple[PlayerId, ...]:
        return tuple(dict.fromkeys(self.draft.player(name) for name in self.row[column].split(",") if name.strip()))

    def _seats(self) -> tuple[PlayerId, ...]:
        if not (seats := self._players("amtisch")):
            raise Refusal("Unter „Am Tisch“ steht niemand.")
        return seats

    def _seating(self) -> entries.Seating:
        seats = self._seats()
        guests = self._players("spieler")
        if not set(guests) <= set(seats):
            raise Refusal("Wer unter „Spieler“ als Gast steht, muss auch am Tisch sitzen.")
        return entries.Seating(seats, guests)

    def _seated_player(self) -> PlayerId:
        players = self._players("spieler")
        if len(players) != 1 or players[0] not in self.sheet.players:
            raise Refusal("Unter „Spieler“ muss genau einer stehen, der am Tisch sitzt.")
        return players[0]

    def _figures(self, count: int, most: int = 0) -> list[int]:
        figures = [int(digits) for digits in re.findall(r"\d{1,9}", self.row["eintrag"])]
        if not count <= len(figures) <= max(count, most):
            raise Refusal(f"„{escape(self.row['eintrag'][:30])}“ verstehe ich nicht.")
        return figures

    def _deal(self) -> entries.Deal:
        players, seats = self._players("spieler"), self._seats()
        game = _game(self.row["eintrag"], len(players) == 2, self.sheet.rules)
        needed = game.losers % 3 if isinstance(game, Ramsch) else not isinstance(game, Passed)
        needed = game.winners if isinstance(game, RamschWon) else needed
        if len(players) != needed or not set(players) <= set(seats):
            raise Refusal("Wer unter „Spieler“ steht, passt nicht zum Spiel oder zum Tisch.")
        deal = entries.Deal(game, players, seats, next(iter(self._players("geber")), None))
        points, written = self.sheet.score_of(deal).points, whole_number(self.row["punkte"] or "0")
        if self.row["punkte"] and written != points:
            raise Refusal(f"Da stehen {signed(written)} Punkte, das Spiel ergibt {signed(points)}.")
        return deal


_rules = lru_cache(maxsize=64)(read_rules)
