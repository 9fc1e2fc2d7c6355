"""An evening in words. Under tournament rules it is called "Turnier", and otherwise "Abend"."""

from dataclasses import dataclass
from html import escape

from handlers.wording.list_words import Names, standings_table
from handlers.wording.text import counted, day, dotted, games, lines
from skat.evening import Billing, Evening, PlayedTable, are_tournament_rules
from skat.rules import HouseRules
from skat.sheet.entries import PlayerId
from skat.sheet.scoresheet import Scoresheet


@dataclass(frozen=True)
class EveningWords:
    """The forms that sentences about an evening need, and the command that opens it."""

    noun: str
    subject: str
    object: str
    genitive: str
    the_whole: str
    standings: str
    command: str

    @property
    def at_start(self) -> str:
        """The subject as the first words of a sentence."""
        return self.subject[0].upper() + self.subject[1:]

    @property
    def how_to_end(self) -> str:
        return f"`/ende {self.noun}`"


_TOURNAMENT = EveningWords(
    noun="Turnier",
    subject="das Turnier",
    object="das Turnier",
    genitive="des Turniers",
    the_whole="Das ganze Turnier",
    standings="Turnierstand",
    command="turnier",
)
_ROUND = EveningWords(
    noun="Abend",
    subject="der Abend",
    object="den Abend",
    genitive="des Abends",
    the_whole="Den ganzen Abend",
    standings="Stand",
    command="abend",
)


def words_for(rules: HouseRules) -> EveningWords:
    return _TOURNAMENT if are_tournament_rules(rules) else _ROUND


def bold_name(billing: Billing) -> str | None:
    return f"<b>{escape(billing.name)}</b>" if billing.name else None


def season_note(billing: Billing) -> str | None:
    return None if billing.counts_for_season else "Zählt nicht zur Saison."


def paper_title(evening: Evening) -> str:
    """The title of a printed page, as plain text: "Skatabend am 18.12.2026"."""
    if evening.billing.name:
        name = evening.billing.name
    elif evening.entry_fee:
        name = "Preisskat"
    elif are_tournament_rules(evening.rules):
        name = "Skatturnier"
    else:
        name = "Skatabend"
    return f"{name} am {day(evening.billing.day)}"


def progress(number: int | None, sheet: Scoresheet) -> str:
    """How far the table of that number has come."""
    if sheet.paper:
        return f"Tisch {number} ({len(sheet.paper)} von {len(sheet.table.seats)} Ergebnissen)"
    if sheet.rules.series:
        return f"Tisch {number} ({len(sheet.lines)}/{sheet.series_length})"
    return f"Tisch {number} ({games(len(sheet.lines))})"


def ranking(evening: Evening, names: Names, series: int | None = None) -> str:
    """The standings of all tables together, over the whole evening or in one series."""
    words = words_for(evening.rules)
    if series:
        heading = dotted(f"<b>{words.standings}</b>", f"Serie {series}")
        evening = evening.only_series(series)
    elif evening.is_over:
        heading = dotted(f"<b>Endstand {words.genitive}</b>", day(evening.billing.day), _series_count(evening))
    else:
        heading = dotted(f"<b>{words.standings}</b>", _series_count(evening))
    playing = [table for table in evening.tables if not table.is_finished]
    marked = set[PlayerId]()
    if _marks_those_still_playing(evening):
        for table in playing:
            marked.update(table.sheet.table.seats)
    return lines(
        bold_name(evening.billing),
        heading,
        standings_table(evening.standings, evening.rules.scoring, names, marked),
        _still_playing(playing, are_marked=bool(marked)),
        season_note(evening.billing),
    )


def _series_count(evening: Evening) -> str | None:
    if len(evening.series) == 1 and not evening.rules.series:
        return None
    return counted(len(evening.series), "Serie", "Serien")


def _marks_those_still_playing(evening: Evening) -> bool:
    """Whether to mark players whose table still plays: only if the series has a length, or another table is done."""
    latest = evening.only_series(evening.series[-1])
    return bool(evening.rules.series) or any(table.is_finished for table in latest.tables)


def _still_playing(tables: list[PlayedTable], are_marked: bool) -> str:
    text = ", ".join(progress(table.number, table.sheet) for table in tables)
    return f"* spielt noch: {text}" if are_marked else text
