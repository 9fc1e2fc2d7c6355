"""Finds a table with a column per player within a sheet: its header, its players, its rows and its own sums."""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import median

from handlers.importing.cells import Calendar, NumberedRow, cell_at, is_blank, is_number, key, number_in, whole_number
from handlers.importing.draft import Ask, ImportDraft, Sheet
from handlers.importing.headings import Role, is_sum_row, name_in, role_of
from handlers.importing.point_table import PointRow, PointTable, looks_like_points
from handlers.wording.text import quoted
from skat.notation.text import folded
from skat.sheet.table import LARGEST_TABLE, SMALLEST_TABLE

_HEADER_WITHIN = 30
_SAMPLE = 200
_POINT_ROLES = (Role.POINTS, Role.STANDING, None, Role.TOTAL)
_COUNT_ROLES = (Role.WON, Role.LOST, Role.COUNT)


@dataclass(frozen=True)
class _Column:
    name: str
    place: int
    bonus: int | None = None


def _below(rows: list[NumberedRow], place: int) -> list[str]:
    return [cell for _, cells in rows[:_SAMPLE] if not is_blank(cell := cell_at(cells, place))]


def _is_subheader(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    return (
        len(filled) > 1 and not any(map(is_number, filled)) and sum(map(bool, map(role_of, filled))) * 2 > len(filled)
    )


def _counts_rows(cells: list[str]) -> bool:
    return [number_in(cell.rstrip(".")) for cell in cells[:3]] == [1, 2, 3]


def _columns(header: list[str], rows: list[NumberedRow]) -> list[_Column]:
    """Those headed by a name, with numbers and little else below. A name may span points, won and lost."""
    second = rows[0][1] if rows and _is_subheader(rows[0][1]) else []
    body = [row for row in rows[:_SAMPLE] if row[1] != header and not _is_subheader(row[1])]
    own: defaultdict[str, list[tuple[int, Role | None]]] = defaultdict(list)
    spelling, name = dict[str, str](), ""
    for place in range(max(len(header), len(second))):
        heading, under = cell_at(header, place), cell_at(second, place)
        name, role = name_in(heading) if heading else (name if under else "", None)
        cells = _below(body, place)
        if name and sum(map(is_number, cells)) * 2 >= len(cells) and not _counts_rows(cells):
            own[folded(name)].append((place, role_of(under) or role))
            spelling.setdefault(folded(name), name)
    columns = []
    for name, places in own.items():
        usable = [(place, role) for place, role in places if role in _POINT_ROLES]
        filled = {place: len(_below(body, place)) for place, _ in usable}
        usable = [(place, role) for place, role in usable if filled[place] * 3 >= max(filled.values())]
        usable = [each for each in usable if looks_like_points(_below(body, each[0]))] or usable
        if usable:
            is_sparse = any(role is Role.POINTS for _, role in usable) and any(r in _COUNT_ROLES for _, r in places)
            order = (Role.TOTAL, *_POINT_ROLES) if is_sparse and _is_dense(body, usable[0][0]) else _POINT_ROLES
            place = min(usable, key=lambda each: order.index(each[1]))[0]
            columns.append(_Column(spelling[name], place, next((at for at, r in places if r is Role.BONUS), None)))
    return columns


def _is_dense(rows: list[NumberedRow], place: int) -> bool:
    """Filled as for evenings, where a total beside the points holds the bonuses, and not as for games."""
    return len(_below(rows, place)) * 3 > len(rows) * 2


def _find_header(rows: list[NumberedRow]) -> int | None:
    """The row of names with the most numbers below them; of equals the lowest, since any above it is a title."""
    weights = {}
    for at, (_, cells) in enumerate(rows[:_HEADER_WITHIN]):
        below = rows[at + 1 : at + 1 + _SAMPLE]
        if sum(bool(name_in(cell)[0]) for cell in cells) > 1 and len(columns := _columns(cells, below)) > 1:
            weights[at] = sum(is_number(cell) for each in columns for cell in _below(below, each.place))
    best = max(weights, key=lambda at: (weights[at], at), default=None)
    return best if best is not None and weights[best] else None


def _players_among(columns: list[_Column], rows: list[NumberedRow], ask: Ask, sheet: str) -> list[_Column]:
    """Leaves out counts and sums under an unknown heading, and asks about a column that is unlike the others."""
    body = [row for row in rows[:_SAMPLE] if not is_sum_row(row[1])]
    numbers = {each: [n for cell in _below(body, each.place) if (n := number_in(cell)) is not None] for each in columns}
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
            text = f"Ist {quoted(each.name)} ein Spieler? Darunter steht: {', '.join(map(str, own[:6]))}"
            if not ask(f"player {sheet} {each.place}", text, {"Kein Spieler": False, "Ja, ein Spieler": True}):
                continue
        players.append(each)
    return players


def _place_of(role: Role, headers: list[list[str]], taken: set[int]) -> int | None:
    places = (at for cells in headers for at, cell in enumerate(cells) if role_of(cell) is role and at not in taken)
    return next(places, None)


def _date_column(headers: list[list[str]], rows: list[NumberedRow], taken: set[int], calendar: Calendar) -> int | None:
    """By its cells, since "Abend" may only count the evenings, and a date needs no heading."""
    for place in (at for at in range(max(len(cells) for _, cells in rows[:_SAMPLE])) if at not in taken):
        cells = [cell for cell in _below(rows, place) if re.search(r"\d", cell)][:10]
        is_named = any(role_of(cell_at(header, place)) is Role.DATE for header in headers)
        dates = [cell for cell in cells if calendar.day_within(cell, 2000) and (is_named or not is_number(cell))]
        if len(dates) * 2 > len(cells) or (cells and key(cell_at(headers[0], place)) == "datum"):
            return place
    return None


def _label(cells: list[str], first_player: int) -> Role | None:
    """What a row calls itself, left of its numbers."""
    texts = [cell for cell in cells[:first_player] if re.search(r"[^\W\d]|[€∑]", cell)]
    if any(re.search(r"[x×*] ?[2-5]0\b|\b[2-5]0 ?(er|[x×*])", cell) for cell in texts):
        return Role.BONUS
    roles = [role_of(cell) for cell in texts]
    return next((role for role in roles if role not in (None, Role.DATE, Role.SERIES, Role.NAME, Role.DETAIL)), None)


def _last_numbered(rows: list[NumberedRow], first_player: int) -> int:
    """Where a column numbers the rows, what follows its last number is the foot."""
    for place in range(first_player):
        if _counts_rows(_below(rows, place)):
            numbered = [at for at, (_, cells) in enumerate(rows) if is_number(cell_at(cells, place).rstrip("."))]
            if len(numbered) * 3 > numbered[-1] * 2:
                return numbered[-1]
    return len(rows)


def _fill(
    table: PointTable, columns: list[_Column], header: list[str], rows: list[NumberedRow], draft: ImportDraft
) -> None:
    """Adds the rows under one header."""
    places = {each.name: each for each in columns}
    ordered = [places.get(name) for name in table.players]
    taken, first = {each.place for each in columns}, min(each.place for each in columns)
    headers = [header, *([rows.pop(0)[1]] if _is_subheader(rows[0][1]) and len(rows) > 1 else [])]
    dates, series = _date_column(headers, rows, taken, draft.calendar), _place_of(Role.SERIES, headers, taken)
    # In a column of results, "gewonnen" is no label.
    games_at = [
        at for cells in headers for at, cell in enumerate(cells) if key(cell) in ("ergebnis", "ausgang", "status")
    ]
    labels = [_label(cells, min([first, *games_at])) for _, cells in rows]
    is_stacked = labels.count(None) * 2 < len(rows) and any(labels.count(role) > 1 for role in _COUNT_ROLES)
    wanted = _stacked_role(labels) if is_stacked else None
    table.may_be_games &= not is_stacked
    end, day, part = (
        len(rows) if is_stacked else _last_numbered(rows, first),
        table.rows[-1].day if table.rows else "",
        "",
    )
    for at, ((number, cells), label) in enumerate(zip(rows, labels, strict=True)):
        own = [cell_at(cells, each.place) if each else "" for each in ordered]
        is_empty = all(map(is_blank, own))
        if (label in (None, wanted) or is_stacked) and re.search(r"\d", cell_at(cells, dates)):
            day = cells[dates or 0]
        elif dates is None and is_empty and (named := draft.calendar.day_within(" ".join(filter(None, cells)))):
            day = named.isoformat()
            continue
        part = cell_at(cells, series) or part
        is_note = is_empty and sum(map(bool, cells)) == 1 and not is_number(max(cells)) and not cell_at(cells, dates)
        if label is wanted and at <= end and not is_note:
            bonuses = [cell_at(cells, each.bonus) if each and each.bonus is not None else None for each in ordered]
            remark = " ".join(cell for place, cell in enumerate(cells) if place not in taken and cell)
            table.rows.append(
                PointRow(
                    number,
                    day,
                    (rows[0][0], day, part),
                    own,
                    bonuses if any(each and each.bonus is not None for each in ordered) else (),
                    remark,
                )
            )
            continue
        table.elsewhere |= {n for cell in own if (n := number_in(cell)) is not None}
        if label is Role.TOTAL and any(map(is_number, own)):
            table.sum_rows.append(own)
    # A box of totals beside the table fills few of its column's cells.
    for place in set(range(max(len(cells) for _, cells in rows))) - taken:
        if len(beside := _below(rows, place)) <= len(columns) + 2 or len(beside) * 2 < len(rows[:_SAMPLE]):
            is_box = not any(role_of(cell_at(each, place)) in (Role.DETAIL, Role.POINTS) for each in headers)
            table.elsewhere |= {n for cell in beside if is_box and (n := number_in(cell)) is not None}


def _stacked_role(labels: list[Role | None]) -> Role | None:
    """Of several rows per evening, the total if each evening has one, else the points."""
    evenings = max(labels.count(role) for role in _COUNT_ROLES)
    return next(
        (role for role in (Role.TOTAL, Role.POINTS, Role.STANDING) if labels.count(role) >= max(2, evenings - 1)), None
    )


def find(sheet: Sheet, draft: ImportDraft, ask: Ask) -> PointTable | None:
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
        boxed = {n for cell in blocks.pop()[3][0][1] if (n := number_in(cell)) is not None}
    else:
        boxed = set()
    if not blocks or len(blocks[0][1]) < 2:
        return None
    above = [cell for _, cells in rows[: blocks[0][0] + 1] for cell in cells if cell]
    players = list(dict.fromkeys(each.name for _, columns, _, _ in blocks for each in columns))
    table = PointTable(players, [], " ".join([sheet.name, *above]), elsewhere=boxed)
    table.elsewhere |= {whole_number(n) for cell in above for n in re.findall(r"[-−]?\d{1,9}", cell.replace(".", ""))}
    for at, columns, header, body in blocks:
        begin = len(table.rows)
        _fill(table, columns, header, body, draft)
        titles = [cell for _, cells in rows[max(0, at - 3) if begin else 0 : at] for cell in cells] + [sheet.name]
        if (day := next(filter(None, map(draft.calendar.day_within, titles)), None)) and not _has_dates(table, begin):
            table.rows[begin:] = [replace(row, day=day.isoformat()) for row in table.rows[begin:]]
        read = {each.place for each in columns}
        draft.note_unread_columns(
            cell
            for place, cell in enumerate(header)
            if place not in read
            and _below(body, place)
            and (name := name_in(cell)[0])
            and folded(name) not in map(folded, players)
        )
    return table


def _has_dates(table: PointTable, begin: int) -> bool:
    inherited = table.rows[begin - 1].day if begin else ""
    return any(row.day != inherited for row in table.rows[begin:])


def _is_header_again(cells: list[str], known: set[str], header: list[str]) -> bool:
    named = [
        place for place, cell in enumerate(cells) if cell and not is_number(cell) and folded(name_in(cell)[0]) in known
    ]
    return sum(bool(name_in(cell_at(header, place))[0]) for place in named) > 1 and not any(map(is_number, cells))
