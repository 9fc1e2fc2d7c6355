"""The classic Skatliste, filled in or blank, and a tournament's ranking to pin up."""

from collections.abc import Iterable, Sequence

from handlers.files.page import WIDTH, Pages
from handlers.wording.house_rules import rules_in_short
from handlers.wording.sheets import Names
from handlers.wording.text import day, dotted, euros, number
from skat.bidding import null_games
from skat.cards import Trump
from skat.games import Durchmarsch, NullGame, Passed, TrumpGame, counts_as_won_or_lost, is_ramsch
from skat.notation.writing import game_name
from skat.rules import HouseRules, Scoring
from skat.sheet.entries import Penalty, PlayerId
from skat.sheet.gains import SEEGER_BONUS, opponents_bonus
from skat.sheet.money import Balances, balances
from skat.sheet.scoresheet import DEALS_PER_SEAT, Adjustment, Line, Scoresheet, fold
from skat.sheet.standings import Standing, combined, places, standings
from skat.value import Step, base_of, base_value, steps
from storage.archive import ArchivedList

_LEVELS = [step for step in Step if step not in (Step.SPIEL, Step.SPITZE)]
_GAME_HEADS = ["Nr.", "Grundwert", "mit", "ohne", *_LEVELS, "verdoppelt", "Spielwert +", "Spielwert −"]
_GAME_WIDTHS = [20, 30, 15, 15, *[12] * len(_LEVELS), 22, 29, 29]
_ROW, _HEAD = 11.8, 74.0
_MOST_COLUMNS = 6


def _in_two_lines(name: str) -> str:
    spaces = [place for place, letter in enumerate(name) if letter == " " and len(name) > 12]
    cut = min(spaces, key=lambda place: abs(2 * place - len(name)), default=None)
    return f"{name[:cut]}\n{name[cut + 1 :]}" if cut else name


class _Form:
    """The ruling of one list: the game's columns, then total, won and lost for each player."""

    def __init__(self, pages: Pages, names: Sequence[str]) -> None:
        self.pages, self.names = pages, names
        self.share = (WIDTH - sum(_GAME_WIDTHS)) / len(names)
        self.widths = [*_GAME_WIDTHS, *[self.share - 28, 14, 14] * len(names)]

    def head(self) -> None:
        broad = [sum(_GAME_WIDTHS), *[self.share] * len(self.names)]
        self.pages.row(["", *map(_in_two_lines, self.names)], broad, 22, size=9, bold=True)
        heads = [*_GAME_HEADS, *["Punkte", "gewonnen", "verloren"] * len(self.names)]
        self.pages.row(heads, self.widths, _HEAD, size=7, upright=range(len(heads)))

    def game(self, cells: Sequence[str], dealer: int | None, height: float = _ROW) -> None:
        if not self.pages.has_room(height):
            self.pages.turn()
            self.head()
        first = len(_GAME_WIDTHS) + 3 * (dealer or 0)
        self.pages.row(cells, self.widths, height, size=7.5, shaded=() if dealer is None else range(first, first + 3))

    def foot(self, rows: Sequence[tuple[str, Sequence[str]]], result_at: int = 3) -> None:
        if not self.pages.has_room(13 * len(rows) + 26):
            self.pages.turn()
            self.head()
        for place, (label, cells) in enumerate(rows):
            widths = [sum(_GAME_WIDTHS), *[self.share] * len(self.names)]
            self.pages.row([label, *cells], widths, 13, bold=place == result_at, left=[0])


def _game_cells(event: Line | Adjustment) -> list[str]:
    if isinstance(event, Adjustment):
        return ["", "Strafe" if isinstance(event.entry, Penalty) else "Summe", *[""] * 9]
    game, score = event.deal.game, event.score
    base, spitzen, levels = "", ["", ""], dict[Step, bool]()
    if isinstance(game, TrumpGame):
        base, levels = str(base_of(game, event.rules)), dict.fromkeys(steps(game, event.rules), True)
        spitzen[game.spitzen < 0] = "(1)" if game.einfach else str(abs(game.spitzen))
    elif isinstance(game, NullGame):
        base, levels = str(game.value), {Step.HAND: game.hand, Step.OUVERT: game.ouvert}
    elif is_ramsch(game) or isinstance(game, Passed):
        base = "Durchm." if isinstance(game, Durchmarsch) else "Ramsch" if is_ramsch(game) else "gepasst"
    marks = (
        ("S" if levels.get(Step.SPITZE) else "")
        + ("ü" if score.overbid else "")
        + (f"×{score.doubling}" if score.factors else "")
    )
    return [str(event.number), base, *spitzen, *("×" if levels.get(step) else "" for step in _LEVELS), marks]


def _plus_minus(points: int) -> list[str]:
    return [str(points) if points > 0 else "", str(-points) if points < 0 else ""]


def _fill(form: _Form, sheet: Scoresheet, players: list[PlayerId]) -> None:
    """As on paper, a column runs the player's own game points, and the scoring comes at the foot."""
    running = {player: Standing(player) for player in players}
    for event in sheet.events:
        points = event.points
        cells = [*_game_cells(event), *_plus_minus(points)]
        concerned = event.deal.players if isinstance(event, Line) else (event.entry.player,)
        counts = isinstance(event, Line) and counts_as_won_or_lost(event.deal.game)
        for row in running.values():
            if row.player not in concerned:
                cells += ["", "", ""]
                continue
            row.points += points
            row.won += (won := counts and points > 0)
            row.lost += (lost := counts and points < 0)
            cells += [number(row.points), str(row.won) if won else "", str(row.lost) if lost else ""]
        dealer = event.deal.dealer if isinstance(event, Line) else None
        form.game(cells, players.index(dealer) if dealer in players else None)


def _foot_labels(bonus: str) -> list[str]:
    return [
        "Spielpunkte",
        f"+ (gewonnene − verlorene Spiele) × {SEEGER_BONUS}",
        f"+ verlorene Spiele der anderen{bonus}",
        "Endergebnis nach Seeger-Fabian",
    ]


def _sums(sheet: Scoresheet, players: list[PlayerId], cents: Balances) -> list[tuple[str, Sequence[str]]]:
    seeger = sheet.copy()
    seeger.rules = HouseRules(Scoring.SEEGER)
    own, scored = ({row.player: row for row in standings(each)} for each in (sheet, seeger))
    columns = []
    for row in (scored[player] for player in players):
        games = (row.won - row.lost) * SEEGER_BONUS
        columns.append([number(n) for n in (row.points, games, row.total - row.points - games, row.total)])
    sizes = {len(line.deal.seats) for line in sheet.lines} or {len(sheet.table.seats)}
    labels = _foot_labels(f" × {opponents_bonus(sizes.pop())}" if len(sizes) == 1 else "")
    rows: list[tuple[str, Sequence[str]]] = list(zip(labels, zip(*columns, strict=True), strict=True))
    if sheet.rules.scoring is not Scoring.SEEGER:
        rows[-1] = ("= zum Vergleich: Seeger-Fabian", rows[-1][1])
        method = "Bierlachs" if sheet.rules.scoring is Scoring.BIERLACHS else "einfache Liste"
        rows.append((f"Endergebnis ({method})", [number(own[player].total) for player in players]))
    if sheet.rules.has_money:
        rows.append(("Geld", [euros(cents[player]) for player in players]))
    return rows


def add_score_lists(pages: Pages, lists: Iterable[ArchivedList], names: Names) -> None:
    day_before, dues_paid = None, set[PlayerId]()
    for archived in lists:
        sheet = fold(archived.entries())
        dues_paid, day_before = dues_paid if archived.day == day_before else set(), archived.day
        cents = balances(sheet, dues_paid)
        dues_paid |= {player for line in sheet.lines for player in line.deal.seats if sheet.rules.dues}
        table = f" · Serie {archived.series}, Tisch {archived.table_number}" if archived.table_number else ""
        # More players than fit side by side go on a further sheet of the same games.
        for start in range(0, len(sheet.players), _MOST_COLUMNS):
            players = sheet.players[start : start + _MOST_COLUMNS]
            pages.line(f"Skatliste vom {day(archived.day)}{table}", 13, bold=True)
            form = _Form(pages, [names[player] for player in players])
            form.head()
            _fill(form, sheet, players)
            form.foot(_sums(sheet, players, cents), result_at=3 if sheet.rules.scoring is Scoring.SEEGER else 4)
            pages.line(
                dotted(
                    "Grau: Geber",
                    "ü: überreizt",
                    "S: Spitze" if sheet.rules.spitze else None,
                    rules_in_short(sheet.rules),
                ),
                7,
            )
            pages.turn()


def blank_form(seats: int, rules: HouseRules) -> bytes:
    pages, deals = Pages("Skatliste"), min(seats * DEALS_PER_SEAT, 50)
    pages.line("Skatliste     Datum: ______________   Serie: _____   Tisch: _____", 12, bold=True)
    form = _Form(pages, [""] * seats)
    form.head()
    for deal in range(deals):
        form.game([str(deal + 1)], deal % seats, 576 / deals)
    form.foot([(label, [""] * seats) for label in _foot_labels(f" × {opponents_bonus(seats)}")])
    pages.line("Grundwerte: " + " · ".join(f"{trump} {base_value(trump, rules)}" for trump in Trump) + " · Grau: Geber")
    pages.line(" · ".join(f"{game_name(game)} {game.value}" for game in null_games(rules)))
    return pages.content()


def tournament_poster(
    title: str, series: Sequence[Sequence[Scoresheet]], names: Names, fees: dict[PlayerId, int]
) -> bytes:
    results = [{row.player: row for sheet in sheets for row in standings(sheet)} for sheets in series]
    rows = combined(row for result in results for row in result.values())
    several, with_fees = results if len(results) > 1 else [], any(fees.values())
    columns = {"Platz": 0.8, "Name": 4, "Gesamt": 1.3} | {f"Serie {n}": 1.1 for n, _ in enumerate(several, 1)}
    columns |= {"Spielpkt.": 1.3, "gew.": 0.8, "verl.": 0.8} | ({"Verlustgeld": 1.6} if with_fees else {})
    heads, shares = list(columns), columns.values()
    widths = [WIDTH * share / sum(shares) for share in shares]
    pages = Pages(title)
    pages.line(title, 22, bold=True)
    pages.line("Nach Seeger-Fabian. Bei Gleichstand zählen mehr gewonnene, dann weniger verlorene Spiele.", 9)
    pages.row(heads, widths, 22, size=10, bold=True, shaded=range(len(heads)), left=[1])
    for place, row in zip(places(rows), rows, strict=True):
        if not pages.has_room(24):
            pages.turn()
            pages.row(heads, widths, 22, size=10, bold=True, shaded=range(len(heads)), left=[1])
        each = [number(result[row.player].total) if row.player in result else "–" for result in several]
        figures = [number(row.total), *each, number(row.points), str(row.won), str(row.lost)]
        figures += [euros(fees[row.player])] if with_fees else []
        pages.row([str(place), names[row.player], *figures], widths, 24, size=12, bold=place <= 3, left=[1])
    return pages.content()
