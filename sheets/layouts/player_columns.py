"""A column per player, and a row per game or evening."""

from dataclasses import replace

from sheets.blocks import Block, find_blocks
from sheets.boxes import numbers_by_name
from sheets.cells import NumberedRow, cell_at, is_number
from sheets.findings import Ask, Place
from sheets.headings import Role, role_of
from sheets.point_table import PointTable
from sheets.profile import Profile, column_letters
from sheets.reading import Reading, Sheet
from sheets.table_readings import read_table
from sheets.table_rows import Used, add_rows
from skat.notation.people.names import LONGEST_NAME, clean_name
from skat.sheet.table import SMALLEST_TABLE


def read(sheet: Sheet, blank: Reading, ask: Ask) -> list[Reading]:
    blocks = find_blocks(sheet, ask)
    if not blocks:
        return []
    players = list(dict.fromkeys(column.name for block in blocks for column in block.columns))
    above = [cell for _, cells in sheet.rows[: blocks[0].start + 1] for cell in cells if cell]
    table = PointTable(players, [], " ".join([sheet.name, *above]))
    common = blank.afresh()
    used_rows: set[int] = set()
    unread_columns: list[str] = []
    for block in blocks:
        begin = len(table.rows)
        used = add_rows(table, block, blank.calendar)
        _date_by_title(table, begin, block, sheet, blank)
        used_rows |= used.rows | {number for number, _ in sheet.rows[block.start : block.start + len(block.headers)]}
        unread_columns += _unread_columns(block, used)
        _doubt_long_names(block, used, common)
    headings = (cell_at(block.headers[0], column.place) for block in blocks for column in block.columns)
    common.columns = list(dict.fromkeys(filter(None, headings)))
    common.note_unread_columns(unread_columns)
    common.note_unread_rows(_unread_rows(sheet.rows, used_rows, blocks[0].start))
    _add_boxes(table, sheet, width=max(block.width for block in blocks))
    readings = read_table(common, table, is_headed=len({row.day for row in table.rows}) > 1)
    for reading in readings:
        reading.is_too_small = len(players) < SMALLEST_TABLE
    return readings


def _date_by_title(table: PointTable, begin: int, block: Block, sheet: Sheet, blank: Reading) -> None:
    """The rows from `begin` on take the date above their header, unless they have their own."""
    inherited = table.rows[begin - 1].day if begin else ""
    if any(row.day != inherited for row in table.rows[begin:]):
        return
    first = max(0, block.start - 3) if begin else 0
    titles = [cell for _, cells in sheet.rows[first : block.start] for cell in cells]
    if day := next(filter(None, map(blank.calendar.day_within, [*titles, sheet.name])), None):
        table.rows[begin:] = [replace(row, day=day.isoformat()) for row in table.rows[begin:]]


def _unread_columns(block: Block, used: Used) -> list[str]:
    """Gives their headings, or their letters where they have none."""
    filled = {place for number, cells in block.rows if number in used.games for place, c in enumerate(cells) if c}
    headings = []
    for place in sorted(filled - used.places):
        heading = " ".join(filter(None, (cell_at(header, place) for header in block.headers)))
        headings.append(heading or column_letters(place))
    return headings


def _doubt_long_names(block: Block, used: Used, reading: Reading) -> None:
    for place, heading in enumerate(block.headers[0]):
        is_long_name = len(heading) > LONGEST_NAME and role_of(heading) in (None, Role.DETAIL)
        if is_long_name and place not in used.places and Profile.of(block.rows, place).holds_points:
            with reading.row(Place.COLUMN.of(heading=column_letters(place))):
                clean_name(heading)


def _unread_rows(rows: list[NumberedRow], used: set[int], first_header: int) -> list[NumberedRow]:
    """What stands above the table is its title, unless it has numbers for several players."""
    above = [row for row in rows[:first_header] if sum(map(is_number, row[1])) >= SMALLEST_TABLE]
    return above + [row for row in rows[first_header:] if row[0] not in used]


def _add_boxes(table: PointTable, sheet: Sheet, width: int) -> None:
    in_table = {row.where for row in table.rows if isinstance(row.where, int)}
    for name, numbers in numbers_by_name(sheet.rows, table.players, in_table, width).items():
        table.elsewhere[name] |= numbers
