"""The readings of a table of numbers by player: games if its rows can be games, or else evenings."""

from sheets.evening_readings import evening_readings
from sheets.game_readings import game_readings
from sheets.point_table import PointTable
from sheets.reading import Reading
from sheets.unlabelled_sums import take_unlabelled_sums


def read_table(common: Reading, table: PointTable, is_headed: bool) -> list[Reading]:
    """Gives every reading of the table, each with the notes, doubts and columns of `common`."""
    subtotals = take_unlabelled_sums(table)
    unread_rows = [(row.where, row.cells) for row in subtotals if isinstance(row.where, int)]
    readings = game_readings(common, table) if table.may_be_games else []
    if not readings:
        readings = evening_readings(common, table)
    with_ramsch = [reading.if_ramsch for reading in readings if reading.if_ramsch]
    for reading in readings + with_ramsch:
        reading.is_headed = is_headed
        reading.notes += common.notes
        reading.note_unread_rows(unread_rows)
        reading.doubts += common.doubts
        reading.columns = common.columns
    return readings
