"""/ergebnis: the sums of a table that plays on paper."""

from html import escape

from msgspec import Struct

from handlers.core import Refusal, Reply, Request
from handlers.core.several_lines import about_line, game_lines
from handlers.lists.finding import evening_at_tables, table_of, tables_of_series, title
from handlers.lists.results import finished_table
from handlers.refusals import explaining_errors
from handlers.wording.sheets import named
from handlers.wording.text import games, lines, number
from skat.notation.paper import read_passed, read_report, split_reports
from skat.sheet.entries import PaperResult, PlayerId
from skat.sheet.standings import paper_gains, took_part
from skat.sheet.tournament import check_paper_result, check_paper_total, check_passed_deals
from storage.stored_list import StoredList

_USAGE = "Ich brauche Name, Spielpunkte, gewonnene und verlorene Spiele: `/ergebnis Kurt 402 9 2`"


class _ReportedTotals(Struct, forbid_unknown_fields=True):
    """The final results that a table worked out itself. They can be checked in full only with its last report."""

    by_player: dict[PlayerId, int] = {}


async def enter_results(request: Request) -> list[Reply]:
    cursor = request.cursor()
    cursor.table(anywhere=True)
    series = cursor.series(anywhere=True)
    if not (texts := [part for line in game_lines(cursor.rest()) for part in split_reports(line)]):
        raise Refusal(_USAGE)
    running = await evening_at_tables(request)
    current = running.tables if running else []
    tables = current if series is None and current else await _earlier_series(request, series)
    field = [seat for each in tables for seat in each.sheet.table.seats]
    roster = request.roster(field)
    reports: dict[StoredList, list[str]] = {}
    passed, stored, totals = dict[StoredList, int](), None, dict[PlayerId, int | None]()
    for place, text in enumerate(texts):
        with about_line(place, texts):
            if stored and (count := read_passed(text)) is not None:
                passed[stored] = count
                continue
            if (report := read_report(text, roster)) is None:
                raise Refusal(_USAGE)
            player = request.find_player(report.name, field)
            stored, told = await _enter(request, PaperResult(player, report.points, report.won, report.lost), tables)
        reports.setdefault(stored, []).append(told)
        totals[player] = report.total
    for stored in reports:
        await _check_totals(request, stored, totals)
        _check_games(request, stored, passed.get(stored))
    replies = []
    for stored, news in reports.items():
        news += [f"Dazu {stored.sheet.passed_deals} eingepasst."] if stored.sheet.passed_deals else []
        news += [f"Geändert von {escape(request.actor_name)}."] if stored.was_finished else []
        missing = [player for player in stored.sheet.table.seats if player not in stored.sheet.paper]
        if missing or stored not in current:
            head = f"<b>Serie {stored.series}, {title(stored)}</b> · auf Papier"
            verb = "fehlen" if len(missing) > 1 else "fehlt"
            replies.append(
                Reply(lines(head, *news, f"Es {verb} noch {named(missing, request.names)}." if missing else None))
            )
        else:
            replies += await finished_table(request, stored, lines(*news))
    return replies


async def _earlier_series(request: Request, series: int | None) -> list[StoredList]:
    evening = await request.store.evenings.latest()
    if evening is None or not evening.at_several_tables:
        raise Refusal("Hier läuft kein Turnier. Einzelne Punkte trägst du so ein: `/s Kalle 48`")
    if series is None:
        options = {f"Serie {stored.series}": stored.series or 1 for stored in await evening.lists()}
        series = request.ask("series", "Das Turnier ist beendet. Welche Serie soll ich berichtigen?", options)
    return await tables_of_series(evening, series)


async def _enter(request: Request, result: PaperResult, tables: list[StoredList]) -> tuple[StoredList, str]:
    player = result.player
    stored = table_of(player, tables)
    if stored is None:
        raise Refusal(f"{request.name(player)} spielt in dieser Serie nicht mit. Die Tische zeigt `/turnier`.")
    if stored.sheet.lines:
        gone = [each for each in stored.sheet.players if each in took_part(stored.sheet) - {*stored.sheet.table.seats}]
        question = lines(
            f"{title(stored)} hat schon {games(len(stored.deals))} im Chat. Soll stattdessen das Papier gelten?",
            f"Für {named(gone, request.names)} zählt diese Serie dann nicht mehr." if gone else None,
        )
        request.confirm(f"paper {stored.id}", question, "Papier gilt")
        for record in stored.deals:
            await stored.strike(record, request.stamp)
        await request.store.conversation.drop_keypad(stored.id)
    check_paper_result(result, stored.sheet)
    before = stored.sheet.paper.get(player)
    await stored.append(result, request.stamp)
    return stored, f"{request.name(player)}: {_words(result)}" + (f" (vorher {_words(before)})" if before else "")


async def _check_totals(request: Request, stored: StoredList, totals: dict[PlayerId, int | None]) -> None:
    conversation, key, sheet = request.store.conversation, f"paper totals {stored.id}", stored.sheet
    earlier = (await conversation.note(key, _ReportedTotals) or _ReportedTotals()).by_player
    earlier = {player: total for player, total in earlier.items() if player in sheet.paper and player not in totals}
    new = {player: total for player, total in totals.items() if player in sheet.paper and total is not None}
    for player, total in new.items():
        with explaining_errors(f"{request.name(player)}: "):
            check_paper_total(player, total, sheet)
    if not sheet.series_complete:
        await conversation.put_note(key, _ReportedTotals(earlier | new))
        return
    await conversation.drop_note(key)
    actual = paper_gains(sheet)
    if wrong := [
        f"Für {request.name(player)} waren {number(total)} gemeldet, ich komme jetzt auf {number(actual[player])}."
        for player, total in earlier.items()
        if total != actual[player]
    ]:
        request.confirm(key, lines(*wrong, "Stimmen die verlorenen Spiele aller am Tisch?"), "Ja, so eintragen")


def _check_games(request: Request, stored: StoredList, passed: int | None) -> None:
    """What nobody won or lost was passed. More than a few such deals are likelier a slip."""
    sheet = stored.sheet
    if passed is not None:
        check_passed_deals(passed, sheet)
    elif not stored.was_finished and sheet.passed_deals > max(3, sheet.series_length // 3):
        question = (
            f"An {title(stored)} sind das nur {games(sheet.series_length - sheet.passed_deals)} von"
            f" {sheet.series_length}. Wurden die anderen {sheet.passed_deals} eingepasst?"
        )
        request.confirm(f"passed {stored.id}", question, "Ja, eingepasst")


def _words(result: PaperResult) -> str:
    return f"{number(result.points)} Spielpunkte, {result.won} gewonnen, {result.lost} verloren"
