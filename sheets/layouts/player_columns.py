"""Finds a table with a column per player within a sheet: its header, its players, its rows and its own sums."""

from collections import defaultdict
from dataclasses import replace
from itertools import pairwise
from statistics import median

from sheets.boxes import numbers_by_name
from sheets.cells import NumberedRow, cell_at, is_number, number_in
from sheets.findings import Ask, Option, Query
from sheets.headings import Role, is_sum_row, name_in, names_in, role_of
from sheets.point_table import PointTable, looks_like_points
from sheets.reading import Reading, Sheet
from sheets.table_readings import read_table
from sheets.table_rows import COUNT_ROLES, SAMPLE, Column, add_rows, below, counts_rows, is_subheader
from skat.notation.text import folded
from skat.sheet.table import LARGEST_TABLE, SMALLEST_TABLE

_HEADER_WITHIN = 30
_POINT_ROLES = (Role.POINTS, Role.STANDING, None, Role.TOTAL)


def _columns(header: list[str], rows: list[NumberedRow]) -> list[Column]:
    """Those headed by a name, with numbers and little else below. A name may span points, won and lost."""
    second = rows[0][1] if rows and is_subheader(rows[0][1]) else []
    body = [row for row in rows[:SAMPLE] if row[1] != header and not is_subheader(row[1])]
    own: defaultdict[str, list[tuple[int, Role | None]]] = defaultdict(list)
    spelling, name = dict[str, str](), ""
    named = names_in(header)
    for place in range(max(len(header), len(second))):
        heading, under = cell_at(header, place), cell_at(second, place)
        name, role = named[place] if heading else (name if under else "", None)
        cells = below(body, place)
        if name and sum(map(is_number, cells)) * 2 >= len(cells) and not counts_rows(cells):
            own[folded(name)].append((place, role_of(under) or role))
            spelling.setdefault(folded(name), name)
    columns = []
    for name, places in own.items():
        usable = [(place, role) for place, role in places if role in _POINT_ROLES]
        filled = {place: len(below(body, place)) for place, _ in usable}
        usable = [(place, role) for place, role in usable if filled[place] * 3 >= max(filled.values())]
        usable = [each for each in usable if looks_like_points(below(body, each[0]))] or usable
        if usable:
            is_sparse = any(role is Role.POINTS for _, role in usable) and any(r in COUNT_ROLES for _, r in places)
            order = (Role.TOTAL, *_POINT_ROLES) if is_sparse and _is_dense(body, usable[0][0]) else _POINT_ROLES
            place = min(usable, key=lambda each: order.index(each[1]))[0]
            columns.append(Column(spelling[name], place, next((at for at, r in places if r is Role.BONUS), None)))
    return columns


def _is_dense(rows: list[NumberedRow], place: int) -> bool:
    """Filled as for evenings, where a total beside the points holds the bonuses, and not as for games."""
    return len(below(rows, place)) * 3 > len(rows) * 2


def _find_header(rows: list[NumberedRow]) -> int | None:
    """The row of names with the most numbers below them; of equals the lowest, since any above it is a title."""
    weights = {}
    for at, (_, cells) in enumerate(rows[:_HEADER_WITHIN]):
        body = rows[at + 1 : at + 1 + SAMPLE]
        if sum(bool(name) for name, _ in names_in(cells)) > 1 and len(columns := _columns(cells, body)) > 1:
            weights[at] = sum(is_number(cell) for each in columns for cell in below(body, each.place))
    best = max(weights, key=lambda at: (weights[at], at), default=None)
    return best if best is not None and weights[best] else None


def _players_among(columns: list[Column], rows: list[NumberedRow], ask: Ask, sheet: str) -> list[Column]:
    """Leaves out counts and sums under an unknown heading, and asks about a column that is unlike the others."""
    body = [row for row in rows[:SAMPLE] if not is_sum_row(row[1])]
    numbers = {each: [n for cell in below(body, each.place) if (n := number_in(cell)) is not None] for each in columns}
    with_points = [each for each in columns if looks_like_points(map(str, numbers[each]))]
    if not with_points:
        return []
    usual_size = median(max(map(abs, numbers[each])) for each in with_points)
    usual_fill = median(sum(map(bool, numbers[each])) for each in with_points)
    players = []
    for each in columns:
        own = numbers[each]
        if each not in with_points:
            if not any(own) and len(columns) <= LARGEST_TABLE:
                players.append(each)  # somebody who never played
            continue
        others_lose = all(min(numbers[other]) < 0 for other in with_points if other is not each)
        is_odd = max(map(abs, own)) * 4 < usual_size or (others_lose and sum(map(bool, own)) > 2 * usual_fill)
        if is_odd and min(own) >= 0 and len(own) > 3 and len(with_points) > SMALLEST_TABLE:
            question = Query.IS_PLAYER.of(name=each.name, numbers=own[:6])
            options = [(Option.NO_PLAYER.of(), False), (Option.A_PLAYER.of(), True)]
            if not ask(f"player {sheet} {each.place}", question, options):
                continue
        players.append(each)
    return players


def read(sheet: Sheet, blank: Reading, ask: Ask) -> list[Reading]:
    common = blank.afresh()
    table = _find(sheet, common, ask)
    if table is None:
        return []
    return read_table(common, table, is_headed=len({row.day for row in table.rows}) > 1)


def _find(sheet: Sheet, draft: Reading, ask: Ask) -> PointTable | None:
    rows, start = sheet.rows, _find_header(sheet.rows)
    if start is None:
        return None
    known = {folded(each.name) for each in _columns(rows[start][1], rows[start + 1 :])}
    # A header that comes again, perhaps with other players, begins another block of the same table.
    starts = [at for at in range(len(rows)) if at == start or _is_header_again(rows[at][1], known, rows[start][1])]
    blocks = []
    for at, end in pairwise([*starts, len(rows)]):
        header, body = rows[at][1], rows[at + 1 : end]
        if columns := _players_among(_columns(header, body), body, ask, sheet.name):
            blocks.append((at, columns, header, body))
    if len(blocks) > 1 and len(blocks[-1][3]) == 1 < len(blocks[-2][3]):
        blocks.pop()
    if not blocks or len(blocks[0][1]) < 2:
        return None
    above = [cell for _, cells in rows[: blocks[0][0] + 1] for cell in cells if cell]
    players = list(dict.fromkeys(each.name for _, columns, _, _ in blocks for each in columns))
    table = PointTable(players, [], " ".join([sheet.name, *above]))
    used: set[tuple[int, int]] = set()
    for at, columns, header, body in blocks:
        begin = len(table.rows)
        add_rows(table, columns, header, body, draft.calendar)
        titles = [cell for _, cells in rows[max(0, at - 3) if begin else 0 : at] for cell in cells] + [sheet.name]
        if (day := next(filter(None, map(draft.calendar.day_within, titles)), None)) and not _has_dates(table, begin):
            table.rows[begin:] = [replace(row, day=day.isoformat()) for row in table.rows[begin:]]
        read = {each.place for each in columns}
        used |= {(number, place) for number, _ in body for place in read}
        draft.columns += [header[place] for place in sorted(read) if cell_at(header, place)]
        draft.note_unread_columns(
            cell
            for place, cell in enumerate(header)
            if place not in read
            and below(body, place)
            and (name := name_in(cell)[0])
            and folded(name) not in map(folded, players)
        )
    in_table = {row.where for row in table.rows}
    for name, numbers in numbers_by_name(rows, players, {cell for cell in used if cell[0] in in_table}).items():
        table.elsewhere[name] |= numbers
    return table


def _has_dates(table: PointTable, begin: int) -> bool:
    inherited = table.rows[begin - 1].day if begin else ""
    return any(row.day != inherited for row in table.rows[begin:])


def _is_header_again(cells: list[str], known: set[str], header: list[str]) -> bool:
    named = [
        place for place, cell in enumerate(cells) if cell and not is_number(cell) and folded(name_in(cell)[0]) in known
    ]
    return sum(bool(name_in(cell_at(header, place))[0]) for place in named) > 1 and not any(map(is_number, cells))
