"""The sheets that make an export a whole round. Every later release has to read what this wrote."""

from collections.abc import Iterator
from datetime import UTC, datetime

from handlers.files.export_format import (
    MOMENT,
    NO,
    ROUND_COLUMNS,
    YES,
    Cell,
    RoundSheet,
    Rows,
    SettingRow,
    Sheet,
    joined_names,
)
from handlers.wording.list_words import Names
from skat.notation.house_rules.by_name import write_rules
from storage.whole_round import RoundSettings, WholeRound


def round_sheets(whole: WholeRound, names: Names) -> dict[str, Sheet]:
    """The cells of each row are in the order of `ROUND_COLUMNS`."""
    rows_by_sheet: dict[RoundSheet, Rows] = {
        RoundSheet.CASH: _cash(whole, names),
        RoundSheet.PLAYERS: _players(whole),
        RoundSheet.EVENINGS: _evenings(whole),
        RoundSheet.LISTS: _lists(whole),
        RoundSheet.SEASONS: _seasons(whole, names),
        RoundSheet.SEASON_LISTS: _season_lists(whole, names),
        RoundSheet.SETTINGS: _settings(whole.settings),
    }
    return {sheet.value: Sheet(ROUND_COLUMNS[sheet], rows) for sheet, rows in rows_by_sheet.items()}


def _cash(whole: WholeRound, names: Names) -> Iterator[list[Cell]]:
    for cash in whole.cash:
        entry = cash.entry
        yield [
            entry.day,
            entry.kind,
            entry.cents,
            joined_names([entry.player], names),
            joined_names([entry.payee], names),
            entry.reason,
            cash.struck_by,
            cash.author,
            _moment(cash.at),
            cash.booking,
            cash.evening,
        ]


def _players(whole: WholeRound) -> Iterator[list[Cell]]:
    for player in whole.players:
        yield [player.name, ", ".join(player.nicknames), _flag(player.guest), _flag(player.retired)]


def _evenings(whole: WholeRound) -> Iterator[list[Cell]]:
    for number, evening in whole.evenings.items():
        yield [number, evening.name, _flag(evening.counts_for_season), _flag(evening.running)]


def _lists(whole: WholeRound) -> Iterator[list[Cell]]:
    for number, round_list in whole.lists.items():
        yield [
            number,
            round_list.evening,
            round_list.series,
            round_list.table,
            _flag(round_list.closed),
            _flag(round_list.played),
            _moment(round_list.touched_at),
        ]


def _seasons(whole: WholeRound, names: Names) -> Iterator[list[Cell]]:
    for season in whole.seasons:
        period = season.period
        champions = joined_names(season.champions, names)
        yield [period.title, period.first, period.last, champions, write_rules(season.rules)]


def _season_lists(whole: WholeRound, names: Names) -> Iterator[list[Cell]]:
    for season in whole.seasons:
        for number, guests in season.lists.items():
            yield [season.period.title, number, joined_names(guests, names)]


def _settings(settings: RoundSettings) -> Iterator[list[Cell]]:
    yield [SettingRow.RULES, write_rules(settings.rules)]
    yield [SettingRow.TIMEZONE, settings.timezone]
    yield [SettingRow.FOLLOWS_SEASON, _flag(settings.follows_season)]
    if settings.former:
        yield [SettingRow.FORMER_RULES, write_rules(settings.former.rules)]
        yield [SettingRow.CHANGED_ON, settings.former.changed_on]


def _flag(is_set: bool) -> str:
    return YES if is_set else NO


def _moment(at: int) -> str:
    return datetime.fromtimestamp(at, UTC).strftime(MOMENT)
