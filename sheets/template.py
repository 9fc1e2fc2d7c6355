"""The filled template of `/import vorlage`. Its title says what its cells mean, so there is nothing to judge."""

from string import ascii_uppercase

from sheets.cells import NumberedRow, cell_at, is_blank, key, whole_number
from sheets.findings import Fault, Form, Note, Place, SheetError
from sheets.headings import Role, header_at, is_sum_row, name_in
from sheets.reading import Reading, Sheet
from skat.sheet.entries import PlayerId

TITLE = "Skatbot-Vorlage"
DATE_HEADING = "Datum"


def is_template(sheet: Sheet) -> bool:
    return bool(sheet.rows) and key(sheet.rows[0][1][0]) == key(TITLE) and _header_at(sheet) is not None


def read_template(sheets: list[Sheet], blank: Reading) -> Reading:
    """The template's sheet may have been copied, such as for each year."""
    reading = blank.afresh()
    reading.forms = [Form.TEMPLATE.of()]
    for sheet in filter(is_template, sheets):
        _read_sheet(sheet, reading, is_alone=len(sheets) == 1)
    if not reading.lists and reading.doubts:
        raise SheetError(Fault.NO_USABLE_ROW, doubts=reading.doubts[:5])
    if not reading.lists:
        raise SheetError(Fault.TEMPLATE_WITHOUT_POINTS if reading.columns else Fault.EMPTY_TEMPLATE)
    if others := [sheet.name for sheet in sheets if not is_template(sheet)]:
        reading.notes.append(Note.UNREAD_SHEETS.of(names=others))
    return reading


def _header_at(sheet: Sheet) -> int | None:
    return header_at(sheet.rows, lambda cells: key(cells[0]) == key(DATE_HEADING))


def _read_sheet(sheet: Sheet, reading: Reading, is_alone: bool) -> None:
    (_, header), *rows = sheet.rows[_header_at(sheet) :]
    _check_points_have_names(header, rows)
    players = _players(header, reading)
    sum_rows = {number: cells for number, cells in rows if is_sum_row(cells)}
    reading.note_unread_rows(sum_rows.items())
    evenings = [(number, cells) for number, cells in rows if number not in sum_rows]
    has_dates = any(cells[0] for _, cells in evenings)
    for number, cells in evenings:
        row = Place.ROW.of(number=number)
        with reading.row(row if is_alone else Place.IN_SHEET.of(name=sheet.name, where=row)):
            _read_evening(cells, players, has_dates, reading)


def _check_points_have_names(header: list[str], rows: list[NumberedRow]) -> None:
    for _, cells in rows:
        for place, cell in enumerate(cells):
            if not cell_at(header, place) and not is_blank(cell):
                raise SheetError(Fault.NAME_MISSING, column=_column_letters(place), cell=cell)


def _column_letters(place: int) -> str:
    before, last = divmod(place, len(ascii_uppercase))
    return (_column_letters(before - 1) if before else "") + ascii_uppercase[last]


def _players(header: list[str], reading: Reading) -> dict[PlayerId, int]:
    """Gives each player's column. Every heading is a name, except for a sum that somebody has added."""
    players = {}
    for place, heading in enumerate(header[1:], 1):
        if name_in(heading) == ("", Role.TOTAL):
            reading.note_unread_columns([heading])
        elif heading:
            player = reading.player(heading)
            if player in players:
                raise SheetError(Fault.DOUBLE_COLUMN, heading=heading)
            players[player] = place
            reading.columns.append(heading)
    return players


def _read_evening(cells: list[str], players: dict[PlayerId, int], has_dates: bool, reading: Reading) -> None:
    written = {player: cell_at(cells, place) for player, place in players.items()}
    totals = {player: whole_number(cell) for player, cell in written.items() if not is_blank(cell)}
    if not totals:
        raise SheetError(Fault.POINTS_MISSING)
    # Among rows with dates, one without could as well be their sum.
    if has_dates and not cells[0]:
        raise SheetError(Fault.DATE_MISSING)
    reading.add_totals(reading.calendar.day(cells[0]) if has_dates else None, totals)
