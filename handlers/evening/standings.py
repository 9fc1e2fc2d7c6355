"""/stand, /liste, and a list's result."""

import re
from html import escape

from handlers.club.ranking import ranking
from handlers.core.messages import Button, Buttons
from handlers.core.turn import Refusal, Turn
from handlers.evening.finding import (
    NO_LIST,
    is_finished,
    meant_list,
    reference,
    shown_tournament,
    take_series,
    take_year,
    title,
)
from handlers.wording import text as words
from handlers.wording.games import short_name
from handlers.wording.rules import money_in_short
from handlers.wording.sheets import SCORING_NAMES, Names, lachs_line, money_table, standings_table, whats_next
from skat.notation.text import folded
from skat.notation.writing import game_name
from skat.rules import Scoring
from skat.sheet.entries import Penalty
from skat.sheet.money import balances
from skat.sheet.scoresheet import Line, Scoresheet
from skat.sheet.standings import Standing, places, ranked, running_totals, standings
from skat.sheet.statistics import Statistics
from storage.results import LongTable
from storage.stored_list import StoredList

AVERAGE_PER = 36
_NAME_IN_LIST = 7


def _table(stored: StoredList, names: Names) -> str:
    return standings_table(standings(stored.sheet), stored.sheet.rules.scoring, names)


def _heading(word: str, stored: StoredList) -> str:
    sheet = stored.sheet
    method = SCORING_NAMES[sheet.rules.scoring] if sheet.rules.scoring is not Scoring.LIST else None
    count = words.games(len(sheet.lines)) if sheet.lines or sheet.is_blank else None
    where = title(stored) if stored.table_number else words.day(stored.day)
    return " · ".join(filter(None, [f"<b>{word}</b>", where, count, method]))


def _refuse_rest(rest: str, examples: str) -> None:
    if rest:
        raise Refusal(f"„{escape(rest[:40])}“ verstehe ich hier nicht. So geht es: {examples}")


async def show_standings(turn: Turn) -> None:
    args = "" if folded(turn.args) == "heute" else turn.args
    year, is_long, rest = take_year(str(turn.today.year) if folded(args) == "jahr" else args)
    series, beside_series = take_series(args)
    by_average = re.fullmatch(r"(?:schnitt|durchschnitt)(?: ab)? ?(\d{1,6})?", folded(rest))
    if by_average or (is_long and not rest):
        least = int(by_average[1] or AVERAGE_PER) if by_average else None
        _show_long_table(turn, await turn.store.results.table(year), year, least)
    elif not beside_series and (lists := await shown_tournament(turn, series)):
        turn.say(ranking(lists, turn.names, series))
    elif not args and not await turn.store.lists.latest():
        turn.say(NO_LIST)
    else:
        stored, rest = await meant_list(turn, args)
        _refuse_rest(rest, f"/stand, /stand {turn.today.year} oder /stand gesamt")
        after = lachs_line(stored.sheet, turn.names) if stored.closed else whats_next(stored.sheet, turn.names)
        heading = _heading("Endstand" if is_finished(stored) else "Stand", stored)
        turn.say(words.lines(heading, _table(stored, turn.names), after))


def _show_long_table(turn: Turn, found: LongTable, year: int | None, least_deals: int | None) -> None:
    period = str(year or "gesamt")
    if not found.rows:
        turn.say(f"Für {year} habe ich keine Spiele." if year else "Hier gibt es noch keine Spiele.")
        return

    def average(row: Standing) -> float:
        return found.rated[row.player] * AVERAGE_PER / row.deals if row.deals else 0

    rows = ranked(found.rows)
    labels = [f"{place}." for place in places(rows)]
    if least_deals is not None:
        enough = max(least_deals, 1)
        rows.sort(key=lambda row: (row.deals >= enough, average(row)), reverse=True)
        labels = [f"{place}." if row.deals >= enough else "–" for place, row in enumerate(rows, 1)]
    names = turn.names
    cells = [
        [f"{label} {names[row.player]}", words.number(row.total)]
        + ([str(row.deals), words.number(round(average(row)))] if row.deals else ["–", "–"])
        for label, row in zip(labels, rows, strict=True)
    ]
    methods = words.listed(SCORING_NAMES[scoring] for scoring in Scoring if scoring in found.scorings)
    other = ("Nach Schnitt ordnen", " schnitt") if least_deals is None else ("Nach Summe ordnen", "")
    turn.say(
        words.lines(
            f"<b>Stand {period}</b>" + (f" · {methods}" if len(found.scorings) == 1 else ""),
            words.table([["", "Summe", "Sp.", "Ø"], *cells]),
            f"Ø: Punkte je {AVERAGE_PER} Spiele" + (f"; platziert ab {least_deals} Spielen." if least_deals else "."),
            f"Die Wertungen sind gemischt: {methods}." if len(found.scorings) > 1 else None,
        ),
        [[Button(other[0], f"~stand {period}{other[1]}")]],
    )


async def show_list(turn: Turn) -> None:
    stored, rest = await meant_list(turn, turn.args)
    _refuse_rest(rest, "/liste oder /liste 18.12.")
    sheet, names = stored.sheet, turn.names
    rows = _list_rows(sheet, names)
    legend = [
        *["+1: eine Stufe (Hand, Schneider …)"] * any("+" in row[2] for row in rows),
        *["*: verdoppelt (Kontra, Bock …)"] * any("*" in row[2] for row in rows),
    ]
    turn.say(
        words.lines(
            _heading("Liste", stored),
            words.table([["", "", "", "Pkt", "Summe"], *rows], left=3) if rows else None,
            *legend,
            _table(stored, names),
        )
    )


def _list_rows(sheet: Scoresheet, names: Names) -> list[list[str]]:
    """Each row ends with the running total of the player whose points it holds."""
    rows = []
    for event, totals in running_totals(sheet):
        if isinstance(event, Line):
            doubled = any(factor.name != "verloren" for factor in event.score.factors)
            number, what = str(event.number), short_name(event.deal.game) + "*" * doubled
            players, points = event.deal.players, event.score.points
        elif isinstance(event.entry, Penalty):
            number, what, players, points = "", "Strafe", (event.entry.player,), -event.entry.points
        else:
            continue
        number = number.rjust(len(str(len(sheet.lines))))
        rows += [
            [number, names[player][:_NAME_IN_LIST], what, words.signed(points), words.number(totals[player])]
            for player in players
        ] or [[number, "", what, "", ""]]
    return rows


def result_of(turn: Turn, stored: StoredList) -> tuple[str, Buttons]:
    sheet, names = stored.sheet, turn.names
    money = sheet.rules.has_money
    text = words.lines(
        _heading("Endstand", stored),
        _table(stored, names),
        lachs_line(sheet, names),
        f"<b>Geld</b> · {money_in_short(sheet.rules)}" if money else None,
        money_table(balances(sheet), names) if money else None,
        _highlights(stored, names),
    )
    commands = [("Wer zahlt wem?", "/kasse")] * money + [("Verlauf", "/verlauf"), ("PDF", "/export pdf")]
    return text, [[Button(label, f"{command} {reference(stored)}") for label, command in commands]]


def _highlights(stored: StoredList, names: Names) -> str:
    statistics = Statistics()
    statistics.add(stored.day, stored.sheet)
    best, streak = statistics.group.best_game, statistics.group.winning_streak
    return words.lines(
        f"Spiel des Abends: {escape(names[best.player])}, {game_name(best.game)} ({words.signed(best.size)})."
        if best and best.game
        else None,
        f"{escape(names[streak.player])} gewann {streak.size} eigene Spiele in Folge."
        if streak and streak.size > 2
        else None,
    )
