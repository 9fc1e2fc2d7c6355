"""A list in words: its lines, its standings and what comes next."""

from collections.abc import Collection, Mapping
from html import escape
from itertools import groupby
from typing import NamedTuple

from handlers.wording.game_words import working
from handlers.wording.text import euros, games, lines, listed, number, signed, table
from skat.cash.settling import Payment
from skat.games import BarePoints, is_ramsch
from skat.periods import ALL_TIME, Period
from skat.rules import Scoring
from skat.sheet.entries import KITTY, PlayerId
from skat.sheet.money import Balances
from skat.sheet.scoresheet import Line, Scoresheet
from skat.sheet.standings import Standing, bierlachs_losers, places, shown_standings

Names = Mapping[PlayerId, str]
_MOST_LATER_RUNS = 4
SCORING_NAMES = {Scoring.LIST: "einfache Liste", Scoring.SEEGER: "Seeger-Fabian", Scoring.BIERLACHS: "Bierlachs"}


def named(players: Collection[PlayerId], names: Names) -> str:
    """The players' names as HTML: "Anna, Bernd und Clara"."""
    return listed(escape(names[player]) for player in players)


def entry_of(line: Line, names: Names) -> str:
    """Who got which points in a deal: "Anna −80"."""
    if not line.deal.players:
        return "Ramsch ohne Verlierer" if is_ramsch(line.deal.game) else "eingepasst"
    return " · ".join(f"{escape(names[player])} {signed(line.score.points)}" for player in line.deal.players)


def booking(line: Line, names: Names) -> str:
    """The confirmation of a deal: its number and points, the working, and any Bock round that it starts."""
    bare_in_bock = line.in_bock_round and isinstance(line.deal.game, BarePoints)
    return lines(
        f"<b>{line.number} · {entry_of(line, names)}</b>",
        working(line.deal.game, line.score, line.rules),
        "Bock verdoppelt fertige Punkte nicht noch einmal." if bare_in_bock else None,
        *(f"{trigger}: Das gibt eine Bockrunde." for trigger in line.triggers),
    )


def totals_line(sheet: Scoresheet, names: Names) -> str:
    return " · ".join(f"{escape(names[row.player])} {number(row.total)}" for row in shown_standings(sheet))


class _Run(NamedTuple):
    """Coming deals in a row that are all "Bock" or all "Ramsch"."""

    kind: str
    length: int


def rounds_line(sheet: Scoresheet) -> str:
    """The coming Bock and Ramsch rounds, if any: "Bock: noch 2 Spiele, dann 3 Ramsch, 3 Bock"."""
    bock_rounds_by_deal = sheet.rounds.coming_deals(len(sheet.table.seats), sheet.rules)
    if not bock_rounds_by_deal:
        return ""
    kinds = ["Bock" if bock_rounds else "Ramsch" for bock_rounds in bock_rounds_by_deal]
    if sheet.rules.ramsch_after_bock == "abwechselnd" and "Bock" in kinds:
        return f"Bock und Ramsch im Wechsel: noch {games(len(kinds))}, als Nächstes {kinds[0]}."

    current, *later = [_Run(kind, len(list(deals))) for kind, deals in groupby(kinds)]
    heading = "Bock" if current.kind == "Bock" else "Ramschrunde"
    text = f"{heading}: noch {games(current.length)}"
    stacked = bock_rounds_by_deal[0]
    if stacked > 1:
        text += f", das nächste × {2**stacked}"
    if later:
        text += f", dann {_later_runs(later)}"
    return f"{text}."


def _later_runs(runs: list[_Run]) -> str:
    words = [f"{run.length} {run.kind}" for run in runs[:_MOST_LATER_RUNS]]
    if len(runs) > _MOST_LATER_RUNS:
        words.append("…")
    return ", ".join(words)


def lachs_line(sheet: Scoresheet, names: Names) -> str:
    """Says who has lost the Bierlachs, if anybody has."""
    losers = bierlachs_losers(sheet)
    if not losers:
        return ""
    limit = sheet.rules.bierlachs_limit
    if len(losers) > 1:
        return f"🍺 {named(losers, names)} haben die {limit} erreicht und zahlen."
    return f"🍺 {named(losers, names)} hat die {limit} erreicht und zahlt."


def whats_next(sheet: Scoresheet, names: Names) -> str:
    if sheet.has_only_totals:
        return "Die Summen vom Papier sind eingetragen."
    if sheet.series_complete:
        return f"Die Serie ist nach {sheet.series_length} Spielen zu Ende."
    dealer = sheet.table.dealer
    dealer_line = f"{escape(names[dealer])} gibt." if dealer else None
    return lines(lachs_line(sheet, names), rounds_line(sheet), dealer_line)


def standings_table(rows: list[Standing], scoring: Scoring, names: Names, marked: Collection[PlayerId] = ()) -> str:
    """The standings, with a star before the `marked` players.

    The total comes first. Game points get a column only where they differ from it.
    """
    cells = [["", "Summe", "Pkt", "G", "V"]]
    for label, row in zip(_place_labels(rows, marked), rows, strict=True):
        figures = [number(row.total), number(row.points), str(row.won), str(row.lost)]
        cells.append([f"{label} {names[row.player]}", *figures])
    if scoring is Scoring.SEEGER:
        points_column = [2]
        games_columns = [3, 4]
        return table(cells, spare=[points_column, games_columns])
    # Totals from paper say nothing of games.
    has_only_totals = any(row.total for row in rows) and not any(row.won or row.lost for row in rows)
    if has_only_totals:
        return table([[player, total] for player, total, *_ in cells])
    without_points = [[player, total, won, lost] for player, total, _, won, lost in cells]
    games_columns = [2, 3]
    return table(without_points, spare=[games_columns])


def _place_labels(rows: list[Standing], marked: Collection[PlayerId]) -> list[str]:
    """The rows' places, all of one width: " 1.", "*2."."""
    all_places = places(rows)
    width = len(f"{max(all_places, default=1)}.")
    if marked:
        width += len("*")
    labels = []
    for place, row in zip(all_places, rows, strict=True):
        star = "*" if row.player in marked else ""
        labels.append(f"{star}{place}.".rjust(width))
    return labels


def money_table(cents: Balances, names: Names) -> str:
    """The balances from the highest to the lowest, with the kitty last."""
    order = sorted(cents, key=lambda player: (player == KITTY, -cents[player]))
    return table([[names[player], euros(cents[player])] for player in order])


def payment_words(payment: Payment, names: Names) -> str:
    """A payment as plain text, since it also labels a button: "2,50 € von Anna an Bernd"."""
    payer = "aus dem Topf" if payment.player == KITTY else f"von {names[payment.player]}"
    payee = "in den Topf" if payment.payee == KITTY else f"an {names[payment.payee]}"
    return f"{euros(payment.cents)} {payer} {payee}"


def no_games_in(period: Period) -> str:
    if period == ALL_TIME:
        return "Hier gibt es noch keine Spiele. Los geht es mit `/abend`."
    return f"Für {period.title} habe ich keine Spiele. Alle Abende zeigt `/abende gesamt`."
