"""The classic Skatliste, filled in or blank."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from handlers.files.page import WIDTH, Pages
from handlers.wording.game_words import list_words
from handlers.wording.list_words import Names
from handlers.wording.rule_words import rules_in_short
from handlers.wording.text import day, dotted, euros, number
from skat.bidding import null_games
from skat.cards import Trump
from skat.games import Declared, NullGame, Passed, counts_as_won_or_lost
from skat.notation.game.writing import game_name
from skat.rules import HouseRules, Scoring
from skat.sheet.charges import has_money
from skat.sheet.entries import Penalty, PlayerId
from skat.sheet.gains import SEEGER_BONUS, opponents_bonus
from skat.sheet.money import balances
from skat.sheet.scoresheet import DEALS_PER_SEAT, Adjustment, Line, Scoresheet, fold
from skat.sheet.standings import Standing, shown_standings, took_part
from skat.value import Step, base_of, base_value, steps
from storage.archive import ArchivedList

_LEVELS = [str(step) for step in Step if step not in (Step.SPIEL, Step.SPITZE)]
_SOMETIMES = ("Spitze", "überreizt", "Kontra, Re", "Bock")
_NAMES_ROW, _HEAD, _FOOT_ROW, _SIGNATURES, _NOTES = 24, 68, 13, 24, 36
_LOWEST_ROW, _HIGHEST_ROW, _ROWS_WITH_FOOT = 9.4, 16, 3
_TALL_NAMES_ROW = 33
_MOST_COLUMNS = 6

FootRow = tuple[str, Sequence[str]]


class _Row(NamedTuple):
    """`game` holds cells by their heading, or words that span them. `after` are the cells from the value on."""

    number: str
    game: dict[str, str] | str = ""
    after: Sequence[str] = ()
    dealer: int | None = None
    ends_round: bool = False


class _Form:
    """The ruling of one list: the game's columns, total, won and lost for each player, and the passed deals."""

    def __init__(self, pages: Pages, names: Sequence[str], extras: Iterable[str] = ()) -> None:
        self.pages, self.names = pages, names
        self.game = {"Grundwert": 19, "mit": 15, "ohne": 15} | dict.fromkeys(_LEVELS, 11) | dict.fromkeys(extras, 15)
        self.before = 20 + sum(self.game.values()) + 2 * 27
        self.share = (WIDTH - self.before - 16) / len(names)
        self.after = [27, 27, *[self.share - 28, 14, 14] * len(names), 16]
        self.broad = [self.before, *[self.share] * len(names), 16]

    def _head(self) -> None:
        has_three_lines = any(name.count("\n") > 1 for name in self.names)
        height = _TALL_NAMES_ROW if has_three_lines else _NAMES_ROW
        self.pages.row(["", *self.names], self.broad, height, size=9, bold=True)
        own = ["Punkte", "gewonnen", "verloren"] * len(self.names)
        heads = ["Nr.", *self.game, "Spielwert +", "Spielwert −", *own, "eingepasst"]
        self.pages.row(heads, [20, *self.game.values(), *self.after], _HEAD, size=6.5, upright=range(len(heads)))
        self.pages.rule()

    def draw(self, rows: Sequence[_Row], foot: Sequence[FootRow], result_at: int) -> None:
        """On one page if the rows stay readable, and never with the foot alone on the last."""
        self._head()
        below = _FOOT_ROW * len(foot) + _SIGNATURES + _NOTES
        fitting = (self.pages.room - below - 1) / max(len(rows), 1)
        height = min(fitting, _HIGHEST_ROW) if fitting >= _LOWEST_ROW else 12
        for left, row in zip(range(len(rows), 0, -1), rows, strict=True):
            if not self.pages.has_room(height if left > _ROWS_WITH_FOOT else left * height + below):
                self.pages.turn()
                self._head()
            self._game(row, height)
        self.pages.rule()
        for place, (label, cells) in enumerate(foot):
            self.pages.row([label, *cells], self.broad, _FOOT_ROW, size=7.5, bold=place == result_at, left=[0])
        self.pages.row(["Unterschriften"], self.broad, _SIGNATURES, size=7.5, left=[0])

    def _game(self, row: _Row, height: float) -> None:
        if isinstance(row.game, str):
            cells, widths = [row.game], [sum(self.game.values())]
        else:
            cells, widths = [row.game.get(head, "") for head in self.game], [*self.game.values()]
        first = 3 + len(cells) + 3 * (row.dealer or 0)
        shaded = () if row.dealer is None else range(first, first + 3)
        self.pages.row([row.number, *cells, *row.after], [20, *widths, *self.after], height, size=7.5, shaded=shaded)
        if row.ends_round:
            self.pages.rule()


def _game_cells(event: Line | Adjustment) -> dict[str, str] | str:
    if isinstance(event, Adjustment):
        return f"Strafe {event.entry.reason}" if isinstance(event.entry, Penalty) else "Summe"
    game, score = event.deal.game, event.score
    if not isinstance(game, Declared):
        return ", ".join(filter(None, list_words(game, score, event.rules)))
    if isinstance(game, NullGame):
        cells, ticks = {"Grundwert": str(game.value)}, {"Hand": game.hand, "ouvert": game.ouvert}
    else:
        spitzen = {"mit" if game.spitzen > 0 else "ohne": "(1)" if game.einfach else str(abs(game.spitzen))}
        cells = {"Grundwert": str(base_of(game, event.rules))} | spitzen
        ticks = dict.fromkeys(map(str, steps(game, event.rules)), True) | {"überreizt": score.overbid}
    doublings = {"Kontra, Re": 2**game.call, "Bock": score.doubling // 2**game.call}
    cells |= {head: f"×{times}" for head, times in doublings.items() if times > 1}
    return cells | {head: "×" for head, ticked in ticks.items() if ticked}


def _rows(sheet: Scoresheet, players: list[PlayerId]) -> Iterator[_Row]:
    """As on paper, a column runs the player's own game points, and the scoring comes at the foot."""
    running, passed, in_round = {player: Standing(player) for player in players}, 0, 0
    for event in sheet.events:
        points, deal = event.points, event.deal if isinstance(event, Line) else None
        cells = [str(points) if points > 0 else "", str(-points) if points < 0 else ""]
        concerned = event.deal.players if isinstance(event, Line) else (event.entry.player,)
        counts = deal is not None and counts_as_won_or_lost(deal.game)
        for row in running.values():
            if row.player not in concerned:
                cells += ["", "", ""]
                continue
            row.points += points
            row.won += (won := counts and points > 0)
            row.lost += (lost := counts and points < 0)
            cells += [number(row.points), str(row.won) if won else "", str(row.lost) if lost else ""]
        if not isinstance(event, Line):
            yield _Row("", _game_cells(event), cells)
            continue
        passed += (is_passed := isinstance(event.deal.game, Passed))
        in_round = (in_round + 1) * (in_round + 1 < len(event.deal.seats))
        dealer = players.index(event.deal.dealer) if event.deal.dealer in running else None
        yield _Row(
            str(event.number), _game_cells(event), [*cells, str(passed) if is_passed else ""], dealer, not in_round
        )


def _seeger_labels(bonus: str) -> list[str]:
    return [
        f"+ (gewonnene − verlorene Spiele) × {SEEGER_BONUS}",
        f"+ verlorene Spiele der anderen{bonus}",
        "Endergebnis nach Seeger-Fabian",
    ]


def _foot(sheet: Scoresheet, players: list[PlayerId]) -> list[FootRow]:
    """Its last row is the result."""
    by_player = {row.player: row for row in shown_standings(sheet)}
    rows, scoring = [by_player[player] for player in players], sheet.rules.scoring
    counts = [*(f"{row.won} / {row.lost}" for row in rows), str(sheet.passed_deals or "")]
    figures = {"Endergebnis" if scoring is Scoring.LIST else "Spielpunkte": [row.points for row in rows]}
    if scoring is Scoring.SEEGER:
        sizes = {len(line.deal.seats) for line in sheet.lines} or {len(sheet.table.seats)}
        own = [(row.won - row.lost) * SEEGER_BONUS for row in rows]
        others = [row.total - row.points - bonus for row, bonus in zip(rows, own, strict=True)]
        labels = _seeger_labels(f" × {opponents_bonus(sizes.pop())}" if len(sizes) == 1 else "")
        figures |= dict(zip(labels, (own, others, [row.total for row in rows]), strict=True))
    elif scoring is Scoring.BIERLACHS:
        figures["Endergebnis (Minusliste)"] = [row.total for row in rows]
    return [("gewonnen / verloren", counts), *((label, [*map(number, each)]) for label, each in figures.items())]


def _heading(archived: ArchivedList) -> str:
    table = f"Serie {archived.series} · Tisch {archived.table_number}" if archived.table_number else None
    return dotted(f"Skatliste vom {day(archived.day)}", table)


def _column_head(player: PlayerId, names: Names, archived: ArchivedList) -> str:
    """A player's start number is his number in the chat, so that it holds through all series."""
    name = _on_two_lines(names[player])
    return f"{name}\nStart-Nr. {player}" if archived.table_number else name


def _on_two_lines(name: str) -> str:
    spaces = [place for place, letter in enumerate(name) if letter == " " and len(name) > 12]
    cut = min(spaces, key=lambda place: abs(2 * place - len(name)), default=None)
    return f"{name[:cut]}\n{name[cut + 1 :]}" if cut else name


def add_score_lists(pages: Pages, lists: Iterable[ArchivedList], names: Names) -> None:
    dues_paid = defaultdict[date, set[PlayerId]](set)
    for archived in lists:
        sheet = fold(archived.entries())
        cents = balances(sheet, dues_paid[archived.day])
        dues_paid[archived.day] |= took_part(sheet) if sheet.rules.dues else set()
        shown = {row.player for row in shown_standings(sheet)}
        everyone = [player for player in sheet.players if player in shown]
        # More players than fit side by side go on a further sheet of the same games.
        for start in range(0, len(everyone), _MOST_COLUMNS):
            players = everyone[start : start + _MOST_COLUMNS]
            rows, foot = [*_rows(sheet, players)], _foot(sheet, players)
            used = {head for row in rows if isinstance(row.game, dict) for head in row.game}
            money = [("Geld", [euros(cents[player]) for player in players])] if has_money(sheet.rules) else []
            pages.line(_heading(archived), 13, bold=True)
            heads = [_column_head(player, names, archived) for player in players]
            _Form(pages, heads, (head for head in _SOMETIMES if head in used)).draw(rows, foot + money, len(foot) - 1)
            pages.line(dotted("Auf Papier geführt" if sheet.paper else "Grau: Geber", rules_in_short(sheet.rules)), 7)
            pages.turn()


def _add_blank(
    pages: Pages, heading: str, names: Sequence[str], deals: int, rules: HouseRules, scoring: Scoring
) -> None:
    seats = len(names)
    rows = [_Row(str(deal + 1), {}, (), deal % seats, deal % seats == seats - 1) for deal in range(deals)]
    sums = {
        Scoring.LIST: ["Endergebnis"],
        Scoring.SEEGER: ["Spielpunkte", *_seeger_labels(f" × {opponents_bonus(seats)}")],
        Scoring.BIERLACHS: ["Spielpunkte", "Endergebnis (Minusliste)"],
    }
    labels = ["gewonnen / verloren", *sums[scoring]]
    pages.line(heading, 12, bold=True)
    _Form(pages, names).draw(rows, [(label, ()) for label in labels], len(labels) - 1)
    pages.line("Grundwerte: " + dotted(*(f"{trump} {base_value(trump, rules)}" for trump in Trump), "Grau: Geber"))
    pages.line(dotted(*(f"{game_name(game)} {game.value}" for game in null_games(rules))))
    pages.turn()


def blank_form(seats: int, rules: HouseRules, round_name: str | None) -> bytes:
    pages = Pages("Skatliste", round_name)
    heading = "Skatliste     Datum: ______________   Serie: _____   Tisch: _____"
    deals = min(seats * DEALS_PER_SEAT, 50) if isinstance(rules.series, bool) else rules.series
    _add_blank(pages, heading, [" \nNr. ____"] * seats, deals, rules, Scoring.SEEGER)
    return pages.content()


def table_forms(tables: Iterable[ArchivedList], names: Names, letterhead: str | None) -> bytes:
    pages = Pages("Skatlisten", letterhead)
    for archived in tables:
        sheet = fold(archived.entries())
        heads = [_column_head(player, names, archived) for player in sheet.table.seats]
        _add_blank(pages, _heading(archived), heads, sheet.series_length, sheet.rules, sheet.rules.scoring)
    return pages.content()
