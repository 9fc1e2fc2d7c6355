"""The sheets that make an export a whole round. Every later release has to read what this wrote."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from handlers.files.export_format import MOMENT, NO, ROUND_COLUMNS, YES, Cell, RoundSheet, Rows, SettingRow
from handlers.wording.list_words import Names
from skat.notation.house_rules.by_name import write_rules
from skat.sheet.entries import KITTY, PlayerId
from storage.whole_round import RoundCash, RoundSettings, WholeRound


def round_sheets(whole: WholeRound, names: Names) -> dict[str, tuple[tuple[str, ...], Rows]]:
    rows: dict[RoundSheet, Rows] = {
        RoundSheet.CASH: (_cash(each, names) for each in whole.cash),
        RoundSheet.PLAYERS: (
            [each.name, ", ".join(each.nicknames), _flag(each.guest), _flag(each.retired)] for each in whole.players
        ),
        RoundSheet.EVENINGS: (
            [number, each.name, _flag(each.counts_for_season), _flag(each.running)]
            for number, each in whole.evenings.items()
        ),
        RoundSheet.LISTS: (
            [
                *(number, each.evening, each.series, each.table),
                *(_flag(each.closed), _flag(each.played), _moment(each.touched_at)),
            ]
            for number, each in whole.lists.items()
        ),
        RoundSheet.SEASONS: (
            [
                *(each.period.title, each.period.first, each.period.last),
                *(_joined(each.champions, names), write_rules(each.rules)),
            ]
            for each in whole.seasons
        ),
        RoundSheet.SEASON_LISTS: (
            [season.period.title, number, _joined(guests, names)]
            for season in whole.seasons
            for number, guests in season.lists.items()
        ),
        RoundSheet.SETTINGS: _settings(whole.settings),
    }
    return {sheet.value: (ROUND_COLUMNS[sheet], own) for sheet, own in rows.items()}


def _settings(settings: RoundSettings) -> Iterator[list[Cell]]:
    yield [SettingRow.RULES, write_rules(settings.rules)]
    yield [SettingRow.TIMEZONE, settings.timezone]
    yield [SettingRow.FOLLOWS_SEASON, _flag(settings.follows_season)]
    if settings.former:
        yield [SettingRow.FORMER_RULES, write_rules(settings.former.rules)]
        yield [SettingRow.CHANGED_ON, settings.former.changed_on]


def _cash(cash: RoundCash, names: Names) -> list[Cell]:
    entry = cash.entry
    return [
        *(entry.day, entry.kind, entry.cents, _joined([entry.player], names), _joined([entry.payee], names)),
        *(entry.reason, cash.struck_by, cash.author, _moment(cash.at), cash.booking, cash.evening),
    ]


def _joined(players: Iterable[PlayerId], names: Names) -> str:
    return ", ".join(names[player] for player in players if player != KITTY)


def _flag(is_set: bool) -> str:
    return YES if is_set else NO


def _moment(at: int) -> str:
    return datetime.fromtimestamp(at, UTC).strftime(MOMENT)
