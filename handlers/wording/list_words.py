"""A list in words: its lines, its standings and what comes next."""

from collections.abc import Collection, Mapping
from html import escape
from itertools import groupby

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
_MOST_RUNS = 4
SCORING_NAMES = {Scoring.LIST: "einfache Liste", Scoring.SEEGER: "Seeger-Fabian", Scoring.BIERLACHS: "Bierlachs"}


def named(players: Collection[PlayerId], names: Names) -> str:
    return listed(escape(names[player]) for player in players)


def entry_of(line: Line, names: Names) -> str:
    """Anna −80"""
    if not line.deal.players:
        return "Ramsch ohne Verlierer" if is_ramsch(line.deal.game) else "eingepasst"
    return " · ".join(f"{escape(names[player])} {signed(line.score.points)}" for player in line.deal.players)


def booking(line: Line, names: Names) -> str:
    bare_in_bock = line.in_bock_round and isinstance(line.deal.game, BarePoints)
    return lines(
        f"<b>{line.number} · {entry_of(line, names)}</b>",
        working(line.deal.game, line.score, line.rules),
        "Bock verdoppelt fertige Punkte nicht noch einmal." if bare_in_bock else None,
        *(f"{trigger}: Das gibt eine Bockrunde." for trigger in line.triggers),
    )


def totals_line(sheet: Scoresheet, names: Names) -> str:
    return " · ".join(f"{escape(names[row.player])} {number(row.total)}" for row in shown_standings(sheet))


def rounds_line(sheet: Scoresheet) -> str:
    """Bock: noch 2 Spiele, dann 3 Ramsch, 3 Bock."""
    deals = sheet.rounds.coming_deals(len(sheet.table.seats), sheet.rules)
    if not deals:
        return ""
    if sheet.rules.ramsch_after_bock == "abwechselnd" and any(deals):
        return f"Bock und Ramsch im Wechsel: noch {games(len(deals))}, als Nächstes {'Bock' if deals[0] else 'Ramsch'}."
    (first, count), *later = [
        ("Bock" if is_bock else "Ramsch", len(list(run))) for is_bock, run in groupby(deals, bool)
    ]
    doubled = f", das nächste × {2 ** deals[0]}" if deals[0] > 1 else ""
    then = [f"{length} {kind}" for kind, length in later[:_MOST_RUNS]] + (["…"] if len(later) > _MOST_RUNS else [])
    head = "Bock" if first == "Bock" else "Ramschrunde"
    return f"{head}: noch {games(count)}{doubled}" + (f", dann {', '.join(then)}." if then else ".")


def lachs_line(sheet: Scoresheet, names: Names) -> str:
    losers = bierlachs_losers(sheet)
    verbs = ("haben", "zahlen") if len(losers) > 1 else ("hat", "zahlt")
    limit = sheet.rules.bierlachs_limit
    return f"🍺 {named(losers, names)} {verbs[0]} die {limit} erreicht und {verbs[1]}." if losers else ""


def whats_next(sheet: Scoresheet, names: Names) -> str:
    if sheet.has_only_totals:
        return "Die Summen vom Papier sind eingetragen."
    if sheet.series_complete:
        return f"Die Serie ist nach {sheet.series_length} Spielen zu Ende."
    dealer = sheet.table.dealer
    return lines(lachs_line(sheet, names), rounds_line(sheet), f"{escape(names[dealer])} gibt." if dealer else None)


def standings_table(rows: list[Standing], scoring: Scoring, names: Names, marked: Collection[PlayerId] = ()) -> str:
    """The total comes first. Game points get a column only where they differ from it."""
    cells = [["", "Summe", "Pkt", "G", "V"]]
    width = len(f"{max(places(rows), default=1)}.") + bool(marked)
    for place, row in zip(places(rows), rows, strict=True):
        label = f"{'*' if row.player in marked else ''}{place}.".rjust(width) + f" {names[row.player]}"
        cells.append([label, number(row.total), number(row.points), str(row.won), str(row.lost)])
    if scoring is Scoring.SEEGER:
        return table(cells, spare=[[2], [3, 4]])
    if any(row.total for row in rows) and not any(row.won or row.lost for row in rows):
        return table([row[:2] for row in cells])  # totals from paper say nothing of games
    return table([row[:2] + row[3:] for row in cells], spare=[[2, 3]])


def money_table(cents: Balances, names: Names) -> str:
    order = sorted(cents, key=lambda player: (player == KITTY, -cents[player]))
    return table([[names[player], euros(cents[player])] for player in order])


def payment_words(payment: Payment, names: Names) -> str:
    """Plain text, since it also labels a button."""
    payer = "aus dem Topf" if payment.player == KITTY else f"von {names[payment.player]}"
    payee = "in den Topf" if payment.payee == KITTY else f"an {names[payment.payee]}"
    return f"{euros(payment.cents)} {payer} {payee}"


def no_games_in(period: Period) -> str:
    if period == ALL_TIME:
        return "Hier gibt es noch keine Spiele. Los geht es mit `/abend`."
    return f"Für {period.title} habe ich keine Spiele. Alle Abende zeigt `/abende gesamt`."
