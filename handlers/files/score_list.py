"""The classic Skatliste, filled in with the games that were played."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date

from handlers.files import score_form
from handlers.files.page import Pages
from handlers.files.score_form import FootRow, Row, ScoreForm, list_heading, player_heading
from handlers.wording.game_words import name_and_remark
from handlers.wording.list_words import Names
from handlers.wording.rule_words import rules_in_short
from handlers.wording.text import dotted, euros, number
from skat.games import Declared, NullGame, Passed, counts_as_won_or_lost
from skat.rules import Scoring
from skat.sheet.charges import has_money
from skat.sheet.entries import Penalty, PlayerId
from skat.sheet.gains import SEEGER_BONUS
from skat.sheet.money import balances
from skat.sheet.scoresheet import Adjustment, Line, Scoresheet, fold
from skat.sheet.standings import Standing, had_deals, shown_standings
from skat.value import base_of, steps
from storage.archive import ArchivedList

# These get a column only on a list that needs it.
_RARE_HEADINGS = ("Spitze", "überreizt", "Kontra, Re", "Bock")
_MOST_PLAYERS_SIDE_BY_SIDE = 6
_TICK = "×"


def add_score_lists(pages: Pages, lists: Iterable[ArchivedList], names: Names) -> None:
    dues_paid = defaultdict[date, set[PlayerId]](set)
    for archived in lists:
        sheet = fold(archived.entries())
        cents = balances(sheet, dues_paid[archived.day])
        if sheet.rules.dues:
            dues_paid[archived.day] |= had_deals(sheet)
        for players in _players_by_sheet_of_paper(sheet):
            foot = _foot(sheet, players)
            if has_money(sheet.rules):
                foot.append(FootRow("Geld", [euros(cents[player]) for player in players]))
            rows = list(_rows(sheet, players))
            player_headings = [player_heading(player, names, archived) for player in players]
            legend = "Auf Papier geführt" if sheet.paper else "Grau: Geber"

            pages.line(list_heading(archived), size=13, bold=True)
            ScoreForm(pages, player_headings, _rare_headings_in(rows)).draw(rows, foot)
            pages.line(dotted(legend, rules_in_short(sheet.rules)), size=7)
            pages.turn()


def _players_by_sheet_of_paper(sheet: Scoresheet) -> Iterator[list[PlayerId]]:
    """More players than fit side by side go on a further sheet with the same games."""
    shown = {row.player for row in shown_standings(sheet)}
    players = [player for player in sheet.players if player in shown]
    for start in range(0, len(players), _MOST_PLAYERS_SIDE_BY_SIDE):
        yield players[start : start + _MOST_PLAYERS_SIDE_BY_SIDE]


def _rare_headings_in(rows: list[Row]) -> list[str]:
    used: set[str] = set()
    for row in rows:
        if isinstance(row.game, dict):
            used.update(row.game)
    return [heading for heading in _RARE_HEADINGS if heading in used]


def _rows(sheet: Scoresheet, players: list[PlayerId]) -> Iterator[Row]:
    """Yields the list's rows. As on paper, a player's column adds up his game points, and bonuses come at the foot."""
    tallies = [Standing(player) for player in players]
    passed_deals = 0
    deals_in_round = 0
    for event in sheet.events:
        figures = _value_cells(event.points)
        for tally in tallies:
            figures += _add_to_tally(tally, event)
        if isinstance(event, Adjustment):
            yield Row(number="", game=_adjustment_words(event), figures=figures)
            continue

        deal = event.deal
        if isinstance(deal.game, Passed):
            passed_deals += 1
            figures.append(str(passed_deals))
        deals_in_round += 1
        ends_round = deals_in_round >= len(deal.seats)
        if ends_round:
            deals_in_round = 0
        dealer = players.index(deal.dealer) if deal.dealer in players else None
        yield Row(str(event.number), _game_cells(event), figures, dealer, ends_round)


def _value_cells(points: int) -> list[str]:
    """Returns the cells under "Spielwert +" and "Spielwert −"."""
    if points > 0:
        return [str(points), ""]
    if points < 0:
        return ["", str(-points)]
    return ["", ""]


def _add_to_tally(tally: Standing, event: Line | Adjustment) -> list[str]:
    """Counts the event if it is the player's, and returns his cells under "Punkte", "gewonnen" and "verloren"."""
    concerned = event.deal.players if isinstance(event, Line) else (event.entry.player,)
    if tally.player not in concerned:
        return ["", "", ""]
    tally.points += event.points
    is_won_or_lost = isinstance(event, Line) and counts_as_won_or_lost(event.deal.game)
    if is_won_or_lost and event.points > 0:
        tally.won += 1
        return [number(tally.points), str(tally.won), ""]
    if is_won_or_lost and event.points < 0:
        tally.lost += 1
        return [number(tally.points), "", str(tally.lost)]
    return [number(tally.points), "", ""]


def _adjustment_words(adjustment: Adjustment) -> str:
    if isinstance(adjustment.entry, Penalty):
        return f"Strafe {adjustment.entry.reason}"
    return "Summe"


def _game_cells(line: Line) -> dict[str, str] | str:
    """Returns a declared game's cells by their heading, and words for any other, such as a Ramsch."""
    game = line.deal.game
    if not isinstance(game, Declared):
        return ", ".join(filter(None, name_and_remark(game, line.score, line.rules)))

    if isinstance(game, NullGame):
        cells = {"Grundwert": str(game.value)}
        if game.hand:
            cells["Hand"] = _TICK
        if game.ouvert:
            cells["ouvert"] = _TICK
    else:
        cells = {"Grundwert": str(base_of(game, line.rules))}
        spitzen_heading = "mit" if game.spitzen > 0 else "ohne"
        cells[spitzen_heading] = "(1)" if game.einfach else str(abs(game.spitzen))
        for step in steps(game, line.rules):
            cells[str(step)] = _TICK
        if line.score.overbid:
            cells["überreizt"] = _TICK

    kontra_factor = 2**game.call
    bock_factor = line.score.doubling // kontra_factor
    if kontra_factor > 1:
        cells["Kontra, Re"] = f"×{kontra_factor}"
    if bock_factor > 1:
        cells["Bock"] = f"×{bock_factor}"
    return cells


def _foot(sheet: Scoresheet, players: list[PlayerId]) -> list[FootRow]:
    by_player = {row.player: row for row in shown_standings(sheet)}
    standings = [by_player[player] for player in players]
    counts = [f"{row.won} / {row.lost}" for row in standings]
    passed = str(sheet.passed_deals) if sheet.passed_deals else ""
    points = [number(row.points) for row in standings]
    totals = [number(row.total) for row in standings]

    foot = [FootRow(score_form.WON_AND_LOST, [*counts, passed])]
    if sheet.rules.scoring is Scoring.LIST:
        foot.append(FootRow(score_form.LIST_RESULT, points, is_result=True))
    elif sheet.rules.scoring is Scoring.SEEGER:
        foot.append(FootRow(score_form.GAME_POINTS, points))
        foot += _seeger_bonuses(sheet, standings)
        foot.append(FootRow(score_form.SEEGER_RESULT, totals, is_result=True))
    else:
        foot.append(FootRow(score_form.GAME_POINTS, points))
        foot.append(FootRow(score_form.BIERLACHS_RESULT, totals, is_result=True))
    return foot


def _seeger_bonuses(sheet: Scoresheet, standings: list[Standing]) -> list[FootRow]:
    for_own_games = []
    for_others_losses = []
    for row in standings:
        own_bonus = (row.won - row.lost) * SEEGER_BONUS
        for_own_games.append(number(own_bonus))
        for_others_losses.append(number(row.total - row.points - own_bonus))
    table_sizes = {len(line.deal.seats) for line in sheet.lines} or {len(sheet.table.seats)}
    seats = table_sizes.pop() if len(table_sizes) == 1 else None
    return [
        FootRow(score_form.SEEGER_OWN_GAMES, for_own_games),
        FootRow(score_form.seeger_others_label(seats), for_others_losses),
    ]
