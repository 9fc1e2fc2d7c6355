"""The bot's export of a whole round: what its further sheets say about the lists, and all the rest.

A round comes whole or not at all, so a fault in one of these sheets refuses the file.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import TypeVar
from zoneinfo import available_timezones

from handlers.files.export_format import MOMENT, NO, ROUND_COLUMNS, YES, RoundSheet, SettingRow
from handlers.importing import own_export
from handlers.importing.draft import DraftCash, ImportDraft
from handlers.importing.findings_in_german import explaining_sheet_errors
from handlers.refusals import Refusal, explaining_errors
from handlers.wording.text import listed, quoted
from sheets.cells import NumberedRow, key, whole_number
from sheets.reading import DraftList, Sheet
from skat.cash.ledger import LONGEST_REASON, MOST_CENTS_PER_ENTRY, CashEntry
from skat.notation.house_rules.by_name import read_rules
from skat.notation.people.names import clean_name
from skat.periods import Period
from skat.rules import HouseRules
from skat.sheet.entries import KITTY, PlayerId
from storage.players import Player
from storage.whole_round import (
    ClosedSeason,
    FormerRules,
    RoundCash,
    RoundEvening,
    RoundList,
    RoundSettings,
    WholeRound,
)

T = TypeVar("T")
_MOST_NAMED = 20
_LONGEST_LABEL = 130  # of an evening's name, a season's title, or who booked something
_STAYS_BEHIND = (
    "<b>Nicht dabei:</b> die Ämter (Kassenwart, Spielleiter), die Verknüpfungen mit Telegram-Konten, der nächste Termin"
    " mit seinen Zusagen, Anmeldungen und offene Rückfragen, stornierte Spiele und wer ein Spiel eingetragen oder"
    " korrigiert hat."
)
_FROM_A_SPREADSHEET = RoundList(evening=None, series=None, table=None, closed=True, played=False, touched_at=0)


def is_whole_round(sheets: Sequence[Sheet]) -> bool:
    """One sheet with its name and header tells, so that a missing one is noticed."""
    return any(ROUND_COLUMNS[name] == tuple(sheet.rows[0][1]) for sheet in sheets for name in _named(sheet))


def _named(sheet: Sheet) -> list[RoundSheet]:
    return [name for name in RoundSheet if name == sheet.name and sheet.rows]


def read_round(sheets: Sequence[Sheet], games: list[NumberedRow], draft: ImportDraft) -> None:
    """`games` are the rows of the lists, header first. The draft gets its lists in the order of the round's."""
    book = _Workbook(sheets, draft)
    players = {each.id: each for each in book.each_row(RoundSheet.PLAYERS, _player)}
    drafted = _numbered(own_export.read_lists(draft, games[0][1], games[1:]))
    lists = _lists(book, drafted)
    draft.lists = [drafted[number] for number in lists]
    evenings = _evenings(book, lists)
    # Somebody may have added money among the games, where other exports have it.
    cash = book.each_row(RoundSheet.CASH, _cash) + [_added_cash(each) for each in draft.cash]
    draft.cash = [DraftCash(each.entry, each.author, None) for each in cash if not each.struck_by]
    seasons = _seasons(book, lists)
    everyone = [players.get(player, Player(player, name)) for player, name in draft.names.items()]
    draft.round = WholeRound(_settings(book), everyone, evenings, lists, cash, seasons)
    draft.layout = "eine ganze Runde, von mir exportiert"
    draft.notes.append(_STAYS_BEHIND)


def _numbered(lists: Mapping[tuple[date, int], DraftList]) -> dict[int, DraftList]:
    numbered: dict[int, DraftList] = {}
    for (_, number), drafted in lists.items():
        if numbered.setdefault(number, drafted) is not drafted:
            raise Refusal(f"Die Liste {number} steht im Blatt mit den Spielen unter zwei verschiedenen Daten.")
    return numbered


def _added_cash(added: DraftCash) -> RoundCash:
    return RoundCash(added.entry, added.author, at=0, struck_by=None, evening=None, booking=0)


@dataclass(frozen=True)
class _Row:
    draft: ImportDraft
    cells: Mapping[str, str]

    def text(self, column: str) -> str:
        return self.cells.get(column, "")

    def label(self, column: str) -> str | None:
        return self._at_most(_LONGEST_LABEL, column) or None

    def reason(self, column: str) -> str:
        return self._at_most(LONGEST_REASON, column)

    def _at_most(self, letters: int, column: str) -> str:
        if len(self.text(column)) > letters:
            raise Refusal(f"Unter „{column}“ haben höchstens {letters} Zeichen Platz.")
        return self.text(column)

    def number(self, column: str) -> int:
        if not self.text(column) or whole_number(self.text(column)) < 0:
            raise self.misfit(column, "eine Zahl ohne Minus")
        return whole_number(self.text(column))

    def number_if_any(self, column: str) -> int | None:
        return (self.number(column) or None) if self.text(column) else None

    def flag(self, column: str) -> bool:
        if key(self.text(column)) not in (YES, NO):
            raise self.misfit(column, f"„{YES}“ oder „{NO}“")
        return key(self.text(column)) == YES

    def day(self, column: str) -> date:
        return self.draft.calendar.day(self.text(column))

    def moment(self, column: str) -> int:
        try:
            return int(datetime.strptime(self.text(column), MOMENT).replace(tzinfo=UTC).timestamp())
        except ValueError:
            raise self.misfit(column, "eine Zeit wie „2026-03-06 19:30:00 UTC“") from None

    def rules(self, column: str) -> HouseRules:
        return read_rules(self.text(column))

    def timezone(self, column: str) -> str:
        if self.text(column) not in available_timezones():
            raise self.misfit(column, "eine Zeitzone wie „Europe/Berlin“")
        return self.text(column)

    def names(self, column: str) -> list[str]:
        return [clean_name(name) for name in self.text(column).split(",") if name.strip()]

    def players(self, column: str) -> list[PlayerId]:
        return [self.draft.player(name) for name in self.names(column)]

    def player_or_kitty(self, column: str) -> PlayerId:
        return self.draft.player(self.text(column)) if self.text(column) else KITTY

    def misfit(self, column: str, expected: str) -> Refusal:
        found = quoted(self.text(column)) if self.text(column) else "nichts"
        return Refusal(f"Unter „{column}“ steht {found}, da gehört {expected} hin.")


class _Workbook:
    def __init__(self, sheets: Sequence[Sheet], draft: ImportDraft) -> None:
        self._sheets = {name: sheet for sheet in sheets for name in _named(sheet)}
        self._draft = draft

    def each_row(self, name: RoundSheet, read: Callable[[_Row], T]) -> list[T]:
        if name not in self._sheets:
            raise Refusal(f"Diesem Export fehlt das Blatt „{name}“. Hol ihn neu mit `/export xlsx gesamt`.")
        (_, header), *rows = self._sheets[name].rows
        if missing := [column for column in ROUND_COLUMNS[name] if column not in header]:
            raise Refusal(f"Im Blatt „{name}“ fehlt die Spalte „{missing[0]}“.")
        if unread := [quoted(column) for column in header if column and column not in ROUND_COLUMNS[name]]:
            self._draft.notes.append(f"Nicht gelesene Spalten im Blatt „{name}“: {listed(unread[:_MOST_NAMED])}.")
        values = []
        for number, cells in rows:
            try:
                with explaining_errors(), explaining_sheet_errors():
                    values.append(read(_Row(self._draft, dict(zip(header, cells, strict=False)))))
            except Refusal as cause:
                raise Refusal(f"Blatt „{name}“, Zeile {number}: {cause.text}") from None
        return values


def _player(row: _Row) -> Player:
    player = row.draft.player(row.text("Name"))
    return Player(
        player,
        row.draft.names[player],
        retired=row.flag("Ausgeschieden"),
        nicknames=tuple(row.names("Spitznamen")),
        guest=row.flag("Gast"),
    )


def _lists(book: _Workbook, drafted: Mapping[int, DraftList]) -> dict[int, RoundList]:
    """Somebody may have deleted a list from among the games, or added one."""
    described = dict(book.each_row(RoundSheet.LISTS, _list))
    kept = {number: each for number, each in described.items() if number in drafted}
    return kept | {number: _FROM_A_SPREADSHEET for number in drafted if number not in described}


def _list(row: _Row) -> tuple[int, RoundList]:
    evening = row.number_if_any("Abend")
    series = row.number_if_any("Serie")
    table = row.number_if_any("Tisch")
    if (series or table) and not (evening and series and table):
        raise Refusal("Zu einem von mehreren Tischen gehören „Abend“, „Serie“ und „Tisch“.")
    state = row.flag("Beendet"), row.flag("Im Chat gespielt"), row.moment("Zuletzt benutzt")
    return row.number("Liste"), RoundList(evening, series, table, *state)


def _evenings(book: _Workbook, lists: Mapping[int, RoundList]) -> dict[int, RoundEvening]:
    described = dict(book.each_row(RoundSheet.EVENINGS, _evening))
    tables = defaultdict[int, list[RoundList]](list)
    for each in lists.values():
        if each.evening:
            tables[each.evening].append(each)
    for number, own in tables.items():
        if number not in described or not _is_one_evening(described[number], own):
            raise Refusal(f"Abend {number} passt in den Blättern „Abende“ und „Listen“ nicht zusammen.")
    evenings = {number: each for number, each in described.items() if number in tables}
    open_alone = sum(not each.closed and not each.table for each in lists.values())
    if open_alone + sum(each.running for each in evenings.values()) > 1:
        raise Refusal("Laut den Blättern „Abende“ und „Listen“ laufen mehrere Abende zugleich. Es geht nur einer.")
    return evenings


def _evening(row: _Row) -> tuple[int, RoundEvening]:
    evening = RoundEvening(row.label("Name"), row.flag("Zählt zur Saison"), row.flag("Läuft an mehreren Tischen"))
    return row.number("Abend"), evening


def _is_one_evening(evening: RoundEvening, lists: list[RoundList]) -> bool:
    if not all(each.table for each in lists):
        return len(lists) == 1 and not evening.running
    return evening.running or all(each.closed for each in lists)


def _cash(row: _Row) -> RoundCash:
    kind = own_export.CASH_KINDS.get(key(row.text("Art")))
    if kind is None:
        raise row.misfit("Art", "eine Art wie „Zahlung“ oder „Ausgabe“")
    if row.number("Cent") > MOST_CENTS_PER_ENTRY:
        raise row.misfit("Cent", f"höchstens {MOST_CENTS_PER_ENTRY}")
    sides = row.player_or_kitty("Spieler"), row.player_or_kitty("An")
    entry = CashEntry(row.day("Datum"), kind, row.number("Cent"), *sides, row.reason("Zweck"))
    struck_by = row.label("Gestrichen von")
    if not struck_by and not own_export.has_fitting_sides(entry):
        raise Refusal("Wer unter „Spieler“ und „An“ steht, passt nicht zu diesem Eintrag.")
    booked = row.label("Gebucht von") or "", row.moment("Gebucht am")
    return RoundCash(entry, *booked, struck_by, row.number_if_any("Abend"), row.number("Buchung"))


def _seasons(book: _Workbook, lists: Mapping[int, RoundList]) -> list[ClosedSeason]:
    seasons = {season.period.title: season for season in book.each_row(RoundSheet.SEASONS, _season)}

    def add_list(row: _Row) -> None:
        if row.text("Saison") not in seasons:
            raise row.misfit("Saison", "eine Saison aus dem Blatt „Saisons“")
        if row.number("Liste") in lists:
            seasons[row.text("Saison")].lists[row.number("Liste")] = row.players("Gäste")

    book.each_row(RoundSheet.SEASON_LISTS, add_list)
    return [season for season in seasons.values() if season.lists]


def _season(row: _Row) -> ClosedSeason:
    title = row.label("Saison")
    if not title:
        raise row.misfit("Saison", "ihr Name")
    return ClosedSeason(Period(row.day("Von"), row.day("Bis"), title), row.rules("Regeln"), row.players("Meister"), {})


def _settings(book: _Workbook) -> RoundSettings:
    def setting(name: SettingRow, read: Callable[[_Row, str], T]) -> T | None:
        values = book.each_row(
            RoundSheet.SETTINGS, lambda row: read(row, "Wert") if row.text("Einstellung") == name else None
        )
        return next((value for value in values if value is not None), None)

    book.each_row(RoundSheet.SETTINGS, _check_is_setting)
    rules = setting(SettingRow.RULES, _Row.rules)
    timezone = setting(SettingRow.TIMEZONE, _Row.timezone)
    if rules is None or timezone is None:
        raise Refusal("Im Blatt „Runde“ fehlt die Zeile „Regeln“ oder „Zeitzone“.")
    former_rules = setting(SettingRow.FORMER_RULES, _Row.rules)
    changed_on = setting(SettingRow.CHANGED_ON, _Row.day)
    former = FormerRules(changed_on, former_rules) if changed_on and former_rules else None
    return RoundSettings(rules, timezone, bool(setting(SettingRow.FOLLOWS_SEASON, _Row.flag)), former)


def _check_is_setting(row: _Row) -> None:
    if row.text("Einstellung") not in list(SettingRow):
        raise Refusal(f"Die Einstellung {quoted(row.text('Einstellung'))} kenne ich nicht.")
