"""Blank Skatlisten to fill in by hand: one for any table, or one for each table of a series."""

from collections.abc import Iterable, Sequence

from handlers.files import score_form
from handlers.files.page import Pages
from handlers.files.score_form import FootRow, Row, ScoreForm, list_heading, player_heading
from handlers.wording.list_words import Names
from handlers.wording.text import dotted
from skat.bidding import null_games
from skat.cards import Trump
from skat.notation.game.writing import game_name
from skat.rules import HouseRules, Scoring
from skat.sheet.scoresheet import DEALS_PER_SEAT, fold
from skat.value import base_value
from storage.archive import ArchivedList

_MOST_DEALS_BY_DEFAULT = 50


def blank_form(seats: int, rules: HouseRules, round_name: str | None) -> bytes:
    pages = Pages("Skatliste", round_name)
    heading = "Skatliste     Datum: ______________   Serie: _____   Tisch: _____"
    player_headings = [" \nNr. ____"] * seats
    _add_blank_list(pages, heading, player_headings, _deals_in_a_series(seats, rules), rules, Scoring.SEEGER)
    return pages.content()


def _deals_in_a_series(seats: int, rules: HouseRules) -> int:
    if isinstance(rules.series, bool):  # The rule is merely on or off, and names no length.
        return min(seats * DEALS_PER_SEAT, _MOST_DEALS_BY_DEFAULT)
    return rules.series


def table_forms(tables: Iterable[ArchivedList], names: Names, letterhead: str | None) -> bytes:
    pages = Pages("Skatlisten", letterhead)
    for archived in tables:
        sheet = fold(archived.entries())
        player_headings = [player_heading(player, names, archived) for player in sheet.table.seats]
        heading = list_heading(archived)
        _add_blank_list(pages, heading, player_headings, sheet.series_length, sheet.rules, sheet.rules.scoring)
    return pages.content()


def _add_blank_list(
    pages: Pages, heading: str, player_headings: Sequence[str], deals: int, rules: HouseRules, scoring: Scoring
) -> None:
    seats = len(player_headings)
    rows = []
    for deal in range(deals):
        dealer = deal % seats
        rows.append(Row(number=str(deal + 1), game={}, dealer=dealer, ends_round=dealer == seats - 1))
    base_values = [f"{trump} {base_value(trump, rules)}" for trump in Trump]
    null_values = [f"{game_name(game)} {game.value}" for game in null_games(rules)]

    pages.line(heading, size=12, bold=True)
    ScoreForm(pages, player_headings).draw(rows, _blank_foot(scoring, seats))
    pages.line("Grundwerte: " + dotted(*base_values, "Grau: Geber"))
    pages.line(dotted(*null_values))
    pages.turn()


def _blank_foot(scoring: Scoring, seats: int) -> list[FootRow]:
    foot = [FootRow(score_form.WON_AND_LOST)]
    if scoring is Scoring.LIST:
        foot.append(FootRow(score_form.LIST_RESULT, is_result=True))
    elif scoring is Scoring.SEEGER:
        foot.append(FootRow(score_form.GAME_POINTS))
        foot.append(FootRow(score_form.SEEGER_OWN_GAMES))
        foot.append(FootRow(score_form.seeger_others_label(seats)))
        foot.append(FootRow(score_form.SEEGER_RESULT, is_result=True))
    else:
        foot.append(FootRow(score_form.GAME_POINTS))
        foot.append(FootRow(score_form.BIERLACHS_RESULT, is_result=True))
    return foot
