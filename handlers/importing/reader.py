"""Reads each sheet by the layout that fits it, and finds the sheets that count."""

import re
from collections import Counter
from collections.abc import Callable
from datetime import date
from html import escape

from handlers.importing import game_rows, own_export, player_columns, player_rows
from handlers.importing.cells import Calendar, is_money, is_number
from handlers.importing.draft import Ask, ImportDraft, PastLimit, Sheet
from handlers.importing.grid import read_sheets
from handlers.importing.headings import Role, name_in, role_of
from handlers.importing.proof import read_table
from handlers.importing.seat_numbers import with_seats_named
from handlers.refusals import Question, Refusal, explaining_errors
from handlers.wording.text import lines, listed, number, quoted
from skat.notation.text import folded
from skat.rules import HouseRules
from skat.sheet.entries import PlayerId

_HEADER_WITHIN = 30
_MONEY, _COUNTS = "Da steht Geld, keine Punkte.", "Da wird nur gezählt, Punkte stehen dort nicht."
_NO_TABLE = "Da finde ich keine Punkte. Ich suche Namen über Spalten mit Punkten, oder Zeilen mit „Name“ und „Punkte“."


def read_file(content: bytes, rules: HouseRules, today: date, ask: Ask) -> ImportDraft:
    sheets = [sheet for sheet in read_sheets(content) if sheet.rows]
    slashed = (cell for sheet in sheets for _, cells in sheet.rows for cell in cells if "/" in cell)
    blank = ImportDraft(Calendar(today, slashed), rules.scoring)
    if not sheets:
        raise Refusal("Die Datei ist leer.")
    # The other sheets of an export only sum up its games.
    sheets = [sheet for sheet in sheets if _header_at(sheet, own_export.is_header) is not None] or sheets
    drafts, left_out = {}, {}
    for sheet in sheets:
        try:
            with explaining_errors():
                drafts[sheet.name] = _read_sheet(sheet, blank.afresh(), ask, is_alone=len(sheets) == 1)
        except (Question, PastLimit):
            raise
        except Refusal as cause:
            left_out[sheet.name] = cause.text
    told = [f"Blatt {quoted(name)}: {cause}" if name else cause for name, cause in left_out.items()]
    if not drafts:
        raise Refusal(lines(*told[:8]))
    chosen = _sheets_that_count(drafts, ask)
    whole = _together(blank, {name: drafts[name] for name in chosen}, several=len(sheets) > 1)
    if unused := [quoted(name) for name in [*drafts, *left_out] if name not in chosen]:
        whole.notes.append(f"Nicht gelesene Blätter: {listed(unused[:20])}.")
    return whole


def _header_at(sheet: Sheet, is_header: Callable[[list[str]], bool]) -> int | None:
    return next((at for at, (_, cells) in enumerate(sheet.rows[:_HEADER_WITHIN]) if is_header(cells)), None)


def _read_sheet(sheet: Sheet, draft: ImportDraft, ask: Ask, is_alone: bool) -> ImportDraft:
    rows = sheet.rows
    if not any(re.search(r"\d", cell) for _, cells in rows[1:] for cell in cells) and len(rows) < 3:
        raise Refusal("Da steht nur eine Kopfzeile, aber kein Spiel darunter.")
    if not is_alone and (cause := _named_as_no_points(sheet.name)):
        raise Refusal(cause)
    draft = _by_layout(with_seats_named(sheet), draft, ask)
    if not draft.lists and not draft.cash:
        raise Refusal(lines("Keine Zeile ist brauchbar.", *(f"{row}: {why}" for row, why in draft.doubts[:5])))
    return draft


def _named_as_no_points(sheet: str) -> str | None:
    if "punkt" in folded(sheet):
        return None
    return _MONEY if role_of(sheet) is Role.MONEY else _COUNTS if "anz" in folded(sheet) else None


def _by_layout(sheet: Sheet, draft: ImportDraft, ask: Ask) -> ImportDraft:
    rows = sheet.rows
    if (at := _header_at(sheet, own_export.is_header)) is not None:
        own_export.read(draft, rows[at][1], rows[at + 1 :])
        return draft
    at = _header_at(sheet, game_rows.is_header)
    lists_games = at is not None and game_rows.lists_games(rows[at][1], rows[at + 1 :])
    table = None
    if not lists_games or _names_head_columns(sheet, at or 0):
        if not _names_head_columns(sheet, at or 0) and (by_rows := player_rows.read(sheet, draft, ask, headed=True)):
            return by_rows
        table = player_columns.find(sheet, draft, ask)
    if table:
        return read_table(draft, table, ask, sheet.name)
    if lists_games and at is not None:
        game_rows.read(draft, rows[at][1], rows[at + 1 :], [sheet.name, *(c for _, cells in rows[:at] for c in cells)])
        return draft
    cells = [cell for _, row in rows[:200] for cell in row]
    if sum(map(is_money, cells)) > sum(map(is_number, cells)):
        raise Refusal(_MONEY)
    if by_rows := player_rows.read(sheet, draft, ask, headed=False):
        return by_rows
    raise Refusal(_NO_TABLE)


def _names_head_columns(sheet: Sheet, near: int) -> bool:
    """Whether the names in the rows also stand above columns, as in a list that says who declared."""
    headings = {folded(name_in(cell)[0]) for _, cells in sheet.rows[max(0, near - 1) : near + 1] for cell in cells}
    return (
        len(({folded(cell) for _, cells in sheet.rows[near + 2 : near + 50] for cell in cells} & headings) - {""}) > 1
    )


def _sheets_that_count(drafts: dict[str, ImportDraft], ask: Ask) -> list[str]:
    """An overview is left out, and proves the others. Sheets that may hold the same evenings get a question."""
    totals = {name: Counter({row.player: row.total for row in each.standings()}) for name, each in drafts.items()}
    names = sorted(drafts, key=lambda name: sum(len(each.entries) for each in drafts[name].lists))
    for name in list(names) if len(names) > 1 else ():
        others, together = [other for other in names if other != name], Counter[PlayerId]()
        for other in others:
            together.update(totals[other])
        if totals[name] in (together, *(totals[other] for other in others)):
            names = others
            for other in (each for each in others if totals[name] in (together, totals[each])):
                drafts[other].checks.append(f"dem Blatt {quoted(name)}")
    names = [name for name in drafts if name in names]
    days = [{each.day if each.dated else None for each in drafts[name].lists} for name in names]
    if len(names) == 1 or (sum(map(len, days)) == len(every_day := set().union(*days)) and None not in every_day):
        return names
    leaders = {name: drafts[name].standings()[0] for name in names[:20] if drafts[name].lists}
    shown = [f"{quoted(n)}: {escape(drafts[n].names[row.player])} {number(row.total)} …" for n, row in leaders.items()]
    options = {"Alle zusammen": names} | {f"Nur „{name}“": [name] for name in leaders}
    return ask("sheets", lines("In mehreren Blättern stehen Punkte. Welche soll ich lesen?", *shown), options)


def _together(blank: ImportDraft, drafts: dict[str, ImportDraft], several: bool) -> ImportDraft:
    whole = blank.afresh()
    whole.layout = "; ".join(dict.fromkeys(each.layout for each in drafts.values()))
    for name, each in drafts.items():
        whole.lists += each.lists
        whole.cash += each.cash
        whole.doubts += [(f"Blatt {quoted(name)}, {row}" if several else row, why) for row, why in each.doubts]
        whole.notes += each.notes
    # Only what holds for every sheet holds for the totals.
    whole.checks = [check for check in each.checks if all(check in other.checks for other in drafts.values())]
    used = {player for listed_ in whole.lists for player in listed_.sheet.players}
    used |= {side for paid in whole.cash for side in (paid.entry.player, paid.entry.payee)}
    whole.names = {player: name for player, name in blank.names.items() if player in used}
    return whole
