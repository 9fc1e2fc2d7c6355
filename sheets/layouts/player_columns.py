"""A column per player, and a row per game or evening."""

from dataclasses import replace

from sheets.blocks import Block, find_blocks
from sheets.boxes import numbers_by_name
from sheets.cells import Calendar, NumberedRow, cell_at, column_letters, filled_places, is_number, join_filled
from sheets.findings import Ask, Place
from sheets.headings import Role, role_of
from sheets.point_table import PointTable
from sheets.profile import Profile
from sheets.reading import Reading, Sheet
from sheets.table_readings import read_table
from sheets.table_rows import Used, add_rows
from skat.notation.people.names import LONGEST_NAME, clean_name
from skat.sheet.table import SMALLEST_TABLE

# A header that comes again has its date at most so many rows above it.
_TITLE_ROWS = 3


def read(sheet: Sheet, blank: Reading, ask: Ask) -> list[Reading]:
    blocks = find_blocks(sheet, ask)
    if not blocks:
        return []
    table = _empty_table(sheet, blocks)
    common = blank.afresh()
    used_rows: set[int] = set()
    unread_columns: list[str] = []
    for block in blocks:
        first_new_row = len(table.rows)
        used = add_rows(table, block, blank.calendar)
        _date_by_title(table, first_new_row, block, sheet, blank.calendar)
        header_rows = sheet.rows[block.start : block.start + len(block.headers)]
        used_rows |= used.rows
        used_rows |= {number for number, _ in header_rows}
        unread_columns += _unread_columns(block, used)
        _doubt_long_names(block, used, common)
    common.columns = _player_headings(blocks)
    common.note_unread_columns(unread_columns)
    common.note_unread_rows(_unread_rows(sheet.rows, used_rows, blocks[0].start))
    _add_boxes(table, sheet, width=max(block.width for block in blocks))
    has_several_days = len({row.day for row in table.rows}) > 1
    readings = read_table(common, table, is_headed=has_several_days)
    for reading in readings:
        reading.is_too_small = len(table.players) < SMALLEST_TABLE
    return readings


def _empty_table(sheet: Sheet, blocks: list[Block]) -> PointTable:
    """A table of the blocks' players, without rows. Its title is the sheet's name and all text down to the header."""
    names = [column.name for block in blocks for column in block.columns]
    top_lines = [join_filled(cells) for _, cells in sheet.rows[: blocks[0].start + 1] if any(cells)]
    return PointTable(players=list(dict.fromkeys(names)), rows=[], title=" ".join([sheet.name, *top_lines]))


def _player_headings(blocks: list[Block]) -> list[str]:
    headings = []
    for block in blocks:
        headings += [cell_at(block.headers[0], column.place) for column in block.columns]
    return [heading for heading in dict.fromkeys(headings) if heading]


def _date_by_title(table: PointTable, first_new_row: int, block: Block, sheet: Sheet, calendar: Calendar) -> None:
    """Gives the rows that the block added the date above their header, unless they have dates of their own."""
    if first_new_row:
        inherited_day = table.rows[first_new_row - 1].day
        title_start = max(0, block.start - _TITLE_ROWS)
    else:
        inherited_day = ""
        title_start = 0
    new_rows = table.rows[first_new_row:]
    if any(row.day != inherited_day for row in new_rows):
        return
    titles = [cell for _, cells in sheet.rows[title_start : block.start] for cell in cells]
    if day := calendar.first_day_within([*titles, sheet.name]):
        table.rows[first_new_row:] = [replace(row, day=day.isoformat()) for row in new_rows]


def _unread_columns(block: Block, used: Used) -> list[str]:
    """Names each filled column that was not read: by its heading, or else by its letters."""
    result_rows = [(number, cells) for number, cells in block.rows if number in used.results]
    headings = []
    for place in sorted(filled_places(result_rows) - used.places):
        heading = join_filled(cell_at(header, place) for header in block.headers)
        headings.append(heading or column_letters(place))
    return headings


def _doubt_long_names(block: Block, used: Used, reading: Reading) -> None:
    """Tells the user about a column of points that was passed over because its name is too long."""
    for place, heading in enumerate(block.headers[0]):
        is_long_name = len(heading) > LONGEST_NAME and role_of(heading) in (None, Role.DETAIL)
        if is_long_name and place not in used.places and Profile.of(block.rows, place).holds_points:
            with reading.errors_as_doubts(Place.COLUMN.of(heading=column_letters(place))):
                clean_name(heading)  # refuses the name, which records the doubt


def _unread_rows(rows: list[NumberedRow], used: set[int], first_header: int) -> list[NumberedRow]:
    """The rows that were not read. One above the table is only a title, unless it has three numbers or more."""
    above = [(number, cells) for number, cells in rows[:first_header] if sum(map(is_number, cells)) >= SMALLEST_TABLE]
    below = [(number, cells) for number, cells in rows[first_header:] if number not in used]
    return above + below


def _add_boxes(table: PointTable, sheet: Sheet, width: int) -> None:
    in_table = {row.where for row in table.rows if isinstance(row.where, int)}
    for name, numbers in numbers_by_name(sheet.rows, table.players, in_table, width).items():
        table.elsewhere[name] |= numbers
