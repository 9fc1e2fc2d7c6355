"""The filled template of `/import vorlage`. Its title says what its cells mean, so there is nothing to judge."""

from sheets.cells import NumberedRow, cell_at, column_letters, is_blank, key, whole_number
from sheets.findings import MOST_DOUBTS_NAMED, Fault, Note, Place, SheetError, SheetForm
from sheets.headings import Role, header_at, is_sum_row, name_in
from sheets.reading import Reading, Sheet
from skat.sheet.entries import PlayerId

TITLE = "Skatbot-Vorlage"
DATE_HEADING = "Datum"


def is_template(sheet: Sheet) -> bool:
    if not sheet.rows:
        return False
    _, first_row = sheet.rows[0]
    return key(first_row[0]) == key(TITLE) and _header_at(sheet) is not None


def read_template(sheets: list[Sheet], blank: Reading) -> Reading:
    """Reads every sheet that is the template, since it may have been copied, such as for each year."""
    reading = blank.afresh()
    reading.forms = [SheetForm.TEMPLATE.of()]
    for sheet in filter(is_template, sheets):
        _read_sheet(sheet, reading, is_alone=len(sheets) == 1)
    if not reading.lists and reading.doubts:
        raise SheetError(Fault.NO_USABLE_ROW, doubts=reading.doubts[:MOST_DOUBTS_NAMED])
    if not reading.lists:
        fault = Fault.TEMPLATE_WITHOUT_POINTS if reading.columns else Fault.EMPTY_TEMPLATE
        raise SheetError(fault)
    if others := [sheet.name for sheet in sheets if not is_template(sheet)]:
        reading.notes.append(Note.UNREAD_SHEETS.of(names=others))
    return reading


def _header_at(sheet: Sheet) -> int | None:
    return header_at(sheet.rows, lambda cells: key(cells[0]) == key(DATE_HEADING))


def _read_sheet(sheet: Sheet, reading: Reading, is_alone: bool) -> None:
    (_, header), *rows = sheet.rows[_header_at(sheet) :]
    _check_points_have_names(header, rows)
    player_places = _places_of_players(header, reading)
    sum_rows = {number: cells for number, cells in rows if is_sum_row(cells)}
    reading.note_unread_rows(sum_rows.items())
    evenings = [(number, cells) for number, cells in rows if number not in sum_rows]
    has_dates = any(cells[0] for _, cells in evenings)
    for number, cells in evenings:
        where = Place.ROW.of(number=number)
        if not is_alone:
            where = Place.IN_SHEET.of(name=sheet.name, where=where)
        with reading.errors_as_doubts(where):
            _read_evening(cells, player_places, has_dates, reading)


def _check_points_have_names(header: list[str], rows: list[NumberedRow]) -> None:
    for _, cells in rows:
        for place, cell in enumerate(cells):
            if not cell_at(header, place) and not is_blank(cell):
                raise SheetError(Fault.NAME_MISSING, column=column_letters(place), cell=cell)


def _places_of_players(header: list[str], reading: Reading) -> dict[PlayerId, int]:
    """Gives each player's column. Every heading is a name, except for a sum that somebody has added."""
    player_places = {}
    for place, heading in enumerate(header[1:], 1):
        name, role = name_in(heading)
        if role is Role.TOTAL and not name:
            reading.note_unread_columns([heading])
        elif heading:
            player = reading.player(heading)
            if player in player_places:
                raise SheetError(Fault.DOUBLE_COLUMN, heading=heading)
            player_places[player] = place
            reading.columns.append(heading)
    return player_places


def _read_evening(cells: list[str], player_places: dict[PlayerId, int], has_dates: bool, reading: Reading) -> None:
    written = {player: cell_at(cells, place) for player, place in player_places.items()}
    totals = {player: whole_number(cell) for player, cell in written.items() if not is_blank(cell)}
    if not totals:
        raise SheetError(Fault.POINTS_MISSING)
    # Among rows with dates, one without could as well be their sum.
    if has_dates and not cells[0]:
        raise SheetError(Fault.DATE_MISSING)
    day = reading.calendar.day(cells[0]) if has_dates else None
    reading.add_totals(day, totals)
