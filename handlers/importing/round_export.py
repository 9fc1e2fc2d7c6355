"""The bot's export of a whole round: what its further sheets say about the lists, and all the rest.

A round comes whole or not at all, so a fault in one of these sheets refuses the file.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from handlers.files.export_format import RoundSheet, SettingRow
from handlers.importing import own_export
from handlers.importing.draft import DraftCash, ImportDraft
from handlers.importing.exported_entry import CASH_KINDS, has_fitting_sides
from handlers.importing.round_workbook import RoundRow, RoundWorkbook
from handlers.refusals import Refusal
from handlers.wording.text import quoted
from sheets.cells import NumberedRow, key
from sheets.reading import DraftList, Sheet
from skat.cash.ledger import MOST_CENTS_PER_ENTRY, CashEntry
from skat.periods import Period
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
_STAYS_BEHIND = (
    "<b>Nicht dabei:</b> die Ämter (Kassenwart, Spielleiter), die Verknüpfungen mit Telegram-Konten, der nächste Termin"
    " mit seinen Zusagen, Anmeldungen und offene Rückfragen, stornierte Spiele und wer ein Spiel eingetragen oder"
    " korrigiert hat."
)
_FROM_A_SPREADSHEET = RoundList(evening=None, series=None, table=None, closed=True, played=False, touched_at=0)


def read_round(sheets: Sequence[Sheet], header: list[str], rows: list[NumberedRow], draft: ImportDraft) -> None:
    """Fills the draft from a whole round, whose sheet of games has that header and those rows.

    The draft gets its lists in the same order as `draft.round` has them.
    """
    book = RoundWorkbook(sheets, draft)
    players = {player.id: player for player in book.read_rows(RoundSheet.PLAYERS, _player_from_row)}
    drafted = _by_number(own_export.read_lists(draft, header, rows))
    lists = _lists(book, drafted)
    draft.lists = [drafted[number] for number in lists]
    evenings = _evenings(book, lists)
    cash = book.read_rows(RoundSheet.CASH, _cash_from_row)
    # Somebody may have added money among the games, where other exports have it.
    cash += map(_added_cash, draft.cash)
    draft.cash = [DraftCash(booked.entry, booked.author) for booked in cash if not booked.struck_by]
    seasons = _seasons(book, lists)
    everyone = [players.get(player, Player(player, name)) for player, name in draft.names.items()]
    draft.round = WholeRound(_settings(book), everyone, evenings, lists, cash, seasons)
    draft.layout = "eine ganze Runde, von mir exportiert"
    draft.notes.append(_STAYS_BEHIND)


def _by_number(lists: Mapping[own_export.ListKey, DraftList]) -> dict[int, DraftList]:
    by_number = {}
    for (_, number), drafted in lists.items():
        if number in by_number:
            raise Refusal(f"Die Liste {number} steht im Blatt mit den Spielen unter zwei verschiedenen Daten.")
        by_number[number] = drafted
    return by_number


def _added_cash(added: DraftCash) -> RoundCash:
    return RoundCash(added.entry, added.author, at=0, struck_by=None, evening=None, booking=0)


def _player_from_row(row: RoundRow) -> Player:
    player = row.draft.player(row.text("Name"))
    return Player(
        player,
        row.draft.names[player],
        retired=row.flag("Ausgeschieden"),
        nicknames=tuple(row.names("Spitznamen")),
        guest=row.flag("Gast"),
    )


def _lists(book: RoundWorkbook, drafted: Mapping[int, DraftList]) -> dict[int, RoundList]:
    """Returns the description of each list that has games. Somebody may have deleted such a list, or added one."""
    described = dict(book.read_rows(RoundSheet.LISTS, _list_from_row))
    kept = {number: round_list for number, round_list in described.items() if number in drafted}
    added = {number: _FROM_A_SPREADSHEET for number in drafted if number not in described}
    return kept | added


def _list_from_row(row: RoundRow) -> tuple[int, RoundList]:
    evening = row.number_if_any("Abend")
    series = row.number_if_any("Serie")
    table = row.number_if_any("Tisch")
    if (series or table) and not (evening and series and table):
        raise Refusal("Zu einem von mehreren Tischen gehören „Abend“, „Serie“ und „Tisch“.")
    round_list = RoundList(
        evening,
        series,
        table,
        closed=row.flag("Beendet"),
        played=row.flag("Im Chat gespielt"),
        touched_at=row.moment("Zuletzt benutzt"),
    )
    return row.number("Liste"), round_list


def _evenings(book: RoundWorkbook, lists: Mapping[int, RoundList]) -> dict[int, RoundEvening]:
    described = dict(book.read_rows(RoundSheet.EVENINGS, _evening_from_row))
    lists_by_evening = defaultdict[int, list[RoundList]](list)
    for round_list in lists.values():
        if round_list.evening:
            lists_by_evening[round_list.evening].append(round_list)
    for number, its_lists in lists_by_evening.items():
        if number not in described or not _fit_together(described[number], its_lists):
            raise Refusal(f"Abend {number} passt in den Blättern „Abende“ und „Listen“ nicht zusammen.")
    evenings = {number: evening for number, evening in described.items() if number in lists_by_evening}
    running_at_one_table = sum(not round_list.closed and not round_list.table for round_list in lists.values())
    running_at_several = sum(evening.running for evening in evenings.values())
    if running_at_one_table + running_at_several > 1:
        raise Refusal("Laut den Blättern „Abende“ und „Listen“ laufen mehrere Abende zugleich. Es geht nur einer.")
    return evenings


def _evening_from_row(row: RoundRow) -> tuple[int, RoundEvening]:
    evening = RoundEvening(
        name=row.label("Name"),
        counts_for_season=row.flag("Zählt zur Saison"),
        running=row.flag("Läuft an mehreren Tischen"),
    )
    return row.number("Abend"), evening


def _fit_together(evening: RoundEvening, lists: list[RoundList]) -> bool:
    is_at_several_tables = all(round_list.table for round_list in lists)
    if is_at_several_tables:
        return evening.running or all(round_list.closed for round_list in lists)
    return len(lists) == 1 and not evening.running


def _cash_from_row(row: RoundRow) -> RoundCash:
    kind = CASH_KINDS.get(key(row.text("Art")))
    if kind is None:
        raise row.misfit("Art", "eine Art wie „Zahlung“ oder „Ausgabe“")
    if row.number("Cent") > MOST_CENTS_PER_ENTRY:
        raise row.misfit("Cent", f"höchstens {MOST_CENTS_PER_ENTRY}")
    player = row.player_or_kitty("Spieler")
    payee = row.player_or_kitty("An")
    entry = CashEntry(row.day("Datum"), kind, row.number("Cent"), player, payee, row.reason("Zweck"))
    struck_by = row.label("Gestrichen von")
    if not struck_by and not has_fitting_sides(entry):
        raise Refusal("Wer unter „Spieler“ und „An“ steht, passt nicht zu diesem Eintrag.")
    return RoundCash(
        entry,
        author=row.label("Gebucht von") or "",
        at=row.moment("Gebucht am"),
        struck_by=struck_by,
        evening=row.number_if_any("Abend"),
        booking=row.number("Buchung"),
    )


def _seasons(book: RoundWorkbook, lists: Mapping[int, RoundList]) -> list[ClosedSeason]:
    seasons = {season.period.title: season for season in book.read_rows(RoundSheet.SEASONS, _season_from_row)}

    def add_list(row: RoundRow) -> None:
        season = seasons.get(row.text("Saison"))
        if season is None:
            raise row.misfit("Saison", "eine Saison aus dem Blatt „Saisons“")
        list_number = row.number("Liste")
        if list_number in lists:
            season.lists[list_number] = row.players("Gäste")

    book.read_rows(RoundSheet.SEASON_LISTS, add_list)
    return [season for season in seasons.values() if season.lists]


def _season_from_row(row: RoundRow) -> ClosedSeason:
    title = row.label("Saison")
    if not title:
        raise row.misfit("Saison", "ihr Name")
    period = Period(row.day("Von"), row.day("Bis"), title)
    return ClosedSeason(period, row.rules("Regeln"), champions=row.players("Meister"), lists={})


def _settings(book: RoundWorkbook) -> RoundSettings:
    book.read_rows(RoundSheet.SETTINGS, _check_is_setting)
    rules = _setting(book, SettingRow.RULES, RoundRow.rules)
    timezone = _setting(book, SettingRow.TIMEZONE, RoundRow.timezone)
    if rules is None or timezone is None:
        raise Refusal("Im Blatt „Runde“ fehlt die Zeile „Regeln“ oder „Zeitzone“.")
    former_rules = _setting(book, SettingRow.FORMER_RULES, RoundRow.rules)
    changed_on = _setting(book, SettingRow.CHANGED_ON, RoundRow.day)
    former = FormerRules(changed_on, former_rules) if changed_on and former_rules else None
    follows_season = bool(_setting(book, SettingRow.FOLLOWS_SEASON, RoundRow.flag))
    return RoundSettings(rules, timezone, follows_season, former)


def _setting(book: RoundWorkbook, name: SettingRow, read_cell: Callable[[RoundRow, str], T]) -> T | None:
    """Returns the value in the first row for that setting, or None if there is no such row."""

    def value_in(row: RoundRow) -> T | None:
        return read_cell(row, "Wert") if row.text("Einstellung") == name else None

    values = book.read_rows(RoundSheet.SETTINGS, value_in)
    return next((value for value in values if value is not None), None)


def _check_is_setting(row: RoundRow) -> None:
    if row.text("Einstellung") not in list(SettingRow):
        raise Refusal(f"Die Einstellung {quoted(row.text('Einstellung'))} kenne ich nicht.")
