"""The ruling and the headings of the classic Skatliste, which filled-in and blank lists share."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from handlers.files.page import WIDTH, Pages
from handlers.wording.list_words import Names
from handlers.wording.text import day, dotted
from skat.sheet.entries import PlayerId
from skat.sheet.gains import SEEGER_BONUS, opponents_bonus
from skat.value import Step
from storage.archive import ArchivedList

_LEVELS = [str(step) for step in Step if step not in (Step.SPIEL, Step.SPITZE)]
_VALUE_HEADINGS = ("Spielwert +", "Spielwert −")
_PLAYER_HEADINGS = ("Punkte", "gewonnen", "verloren")

# Widths of columns, in points.
_NUMBER_WIDTH = 20
_BASE_VALUE_WIDTH = 19
_FIGURE_WIDTH = 15
_TICK_WIDTH = 11
_VALUE_WIDTH = 27
_COUNT_WIDTH = 14
_PASSED_WIDTH = 16

# Heights of rows, in points.
_NAMES_HEIGHT = 24
_TALL_NAMES_HEIGHT = 33
_HEADINGS_HEIGHT = 68
_LOWEST_ROW = 9.4
_USUAL_ROW = 12
_HIGHEST_ROW = 16
_FOOT_ROW_HEIGHT = 13
_SIGNATURES_HEIGHT = 24
_NOTES_HEIGHT = 36

_TYPE_SIZE = 7.5
_ROWS_KEPT_WITH_FOOT = 3
_LONGEST_NAME_ON_ONE_LINE = 12


class Row(NamedTuple):
    """A game, a penalty or a total on the list."""

    number: str
    game: dict[str, str] | str  # the game's cells by their heading, or words that span them
    figures: Sequence[str] = ()  # the cells from the game's value on
    dealer: int | None = None  # the index of the player whose cells are shaded
    ends_round: bool = False


class FootRow(NamedTuple):
    label: str
    cells: Sequence[str] = ()
    is_result: bool = False


class ScoreForm:
    """The columns of one list: number, game, value, then points, won and lost for each player, and passed deals."""

    def __init__(self, pages: Pages, names: Sequence[str], extra_headings: Iterable[str] = ()) -> None:
        self._pages = pages
        self._names = names
        self._game_columns = {"Grundwert": _BASE_VALUE_WIDTH, "mit": _FIGURE_WIDTH, "ohne": _FIGURE_WIDTH}
        self._game_columns |= dict.fromkeys(_LEVELS, _TICK_WIDTH)
        self._game_columns |= dict.fromkeys(extra_headings, _FIGURE_WIDTH)

        before_players = _NUMBER_WIDTH + sum(self._game_columns.values()) + 2 * _VALUE_WIDTH
        player_width = (WIDTH - before_players - _PASSED_WIDTH) / len(names)
        player_columns = [player_width - 2 * _COUNT_WIDTH, _COUNT_WIDTH, _COUNT_WIDTH]
        self._figure_widths = [_VALUE_WIDTH, _VALUE_WIDTH, *player_columns * len(names), _PASSED_WIDTH]
        # The names and the foot have one cell for each player.
        self._merged_widths = [before_players, *[player_width] * len(names), _PASSED_WIDTH]

    def draw(self, rows: Sequence[Row], foot: Sequence[FootRow]) -> None:
        """Keeps to one page if the rows stay readable, and never leaves the foot alone on the last."""
        self._draw_head()
        foot_height = _FOOT_ROW_HEIGHT * len(foot) + _SIGNATURES_HEIGHT + _NOTES_HEIGHT
        height = self._row_height(len(rows), foot_height)
        for index, row in enumerate(rows):
            rows_left = len(rows) - index
            needed = height if rows_left > _ROWS_KEPT_WITH_FOOT else rows_left * height + foot_height
            if not self._pages.has_room(needed):
                self._pages.turn()
                self._draw_head()
            self._draw_row(row, height)
        self._draw_foot(foot)

    def _row_height(self, rows: int, foot_height: float) -> float:
        fitting = (self._pages.room - foot_height - 1) / max(rows, 1)
        if fitting < _LOWEST_ROW:
            return _USUAL_ROW
        return min(fitting, _HIGHEST_ROW)

    def _draw_head(self) -> None:
        has_three_lines = any(name.count("\n") > 1 for name in self._names)
        height = _TALL_NAMES_HEIGHT if has_three_lines else _NAMES_HEIGHT
        self._pages.row(["", *self._names], self._merged_widths, height, size=9, bold=True)

        player_headings = _PLAYER_HEADINGS * len(self._names)
        headings = ["Nr.", *self._game_columns, *_VALUE_HEADINGS, *player_headings, "eingepasst"]
        widths = [_NUMBER_WIDTH, *self._game_columns.values(), *self._figure_widths]
        self._pages.row(headings, widths, _HEADINGS_HEIGHT, size=6.5, upright=range(len(headings)))
        self._pages.rule()

    def _draw_row(self, row: Row, height: float) -> None:
        if isinstance(row.game, str):
            game_cells = [row.game]
            game_widths = [sum(self._game_columns.values())]
        else:
            game_cells = [row.game.get(heading, "") for heading in self._game_columns]
            game_widths = list(self._game_columns.values())

        shaded = range(0)
        if row.dealer is not None:
            cells_before_players = 1 + len(game_cells) + len(_VALUE_HEADINGS)
            first = cells_before_players + row.dealer * len(_PLAYER_HEADINGS)
            shaded = range(first, first + len(_PLAYER_HEADINGS))

        cells = [row.number, *game_cells, *row.figures]
        widths = [_NUMBER_WIDTH, *game_widths, *self._figure_widths]
        self._pages.row(cells, widths, height, _TYPE_SIZE, shaded=shaded)
        if row.ends_round:
            self._pages.rule()

    def _draw_foot(self, foot: Sequence[FootRow]) -> None:
        self._pages.rule()
        for row in foot:
            cells = [row.label, *row.cells]
            self._pages.row(cells, self._merged_widths, _FOOT_ROW_HEIGHT, _TYPE_SIZE, bold=row.is_result, left=[0])
        self._pages.row(["Unterschriften"], self._merged_widths, _SIGNATURES_HEIGHT, _TYPE_SIZE, left=[0])


# The labels of the foot's rows.
WON_AND_LOST = "gewonnen / verloren"
GAME_POINTS = "Spielpunkte"
LIST_RESULT = "Endergebnis"
BIERLACHS_RESULT = "Endergebnis (Minusliste)"
SEEGER_OWN_GAMES = f"+ (gewonnene − verlorene Spiele) × {SEEGER_BONUS}"
SEEGER_RESULT = "Endergebnis nach Seeger-Fabian"


def seeger_others_label(seats: int | None) -> str:
    """Without `seats`, as when the table's size changed on the way, the label names no factor."""
    label = "+ verlorene Spiele der anderen"
    if seats is None:
        return label
    return f"{label} × {opponents_bonus(seats)}"


def list_heading(archived: ArchivedList) -> str:
    table = f"Serie {archived.series} · Tisch {archived.table_number}" if archived.table_number else None
    return dotted(f"Skatliste vom {day(archived.day)}", table)


def player_heading(player: PlayerId, names: Names, archived: ArchivedList) -> str:
    """A player's start number is his number in the chat, so that it holds through all series."""
    name = _on_two_lines(names[player])
    return f"{name}\nStart-Nr. {player}" if archived.table_number else name


def _on_two_lines(name: str) -> str:
    """Breaks a long name at the space nearest to its middle."""
    spaces = [index for index, letter in enumerate(name) if letter == " "]
    if len(name) <= _LONGEST_NAME_ON_ONE_LINE or not spaces:
        return name
    middle = len(name) / 2
    cut = min(spaces, key=lambda index: abs(index - middle))
    return f"{name[:cut]}\n{name[cut + 1 :]}"
