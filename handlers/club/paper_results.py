"""/ergebnis: the sums of a table that plays on paper."""

from dataclasses import dataclass, field
from html import escape

from msgspec import Struct

from handlers.club.paper_evening import meant_evening, meant_tables, with_consequences
from handlers.core import Refusal, Reply, Request
from handlers.core.several_lines import about_line, game_lines
from handlers.lists.finding import rules_in_force, table_of, title
from handlers.lists.list_result import finished_table, result_of
from handlers.refusals import explaining_errors
from handlers.wording.evening_words import words_for
from handlers.wording.list_words import named
from handlers.wording.text import day, dotted, games, lines, number
from skat.notation.paper_reports import (
    Report,
    read_passed,
    read_report,
    read_totals,
    split_reports,
    without_number_label,
)
from skat.notation.people.names import Roster
from skat.rules import Scoring
from skat.sheet.entries import MOST_ENTRIES, PaperResult, PlayerId, Total
from skat.sheet.paper_checks import check_paper_result, check_paper_total, check_passed_deals
from skat.sheet.standings import paper_gains, took_part
from skat.sheet.tournament_tables import LARGEST_FIELD
from storage.evenings import StoredEvening
from storage.stored_list import StoredList

_USAGE = "Ich brauche Name, Spielpunkte, gewonnene und verlorene Spiele: `/ergebnis Kurt 402 9 2`"
_USAGE_OF_TOTALS = "Für eure Liste brauche ich je Spieler Name und Summe: `/ergebnis Anna 320, Heinz 150, Werner -40`"


class _ReportedTotals(Struct, forbid_unknown_fields=True):
    """The final results that a table worked out itself. They can be checked in full only with its last report."""

    by_player: dict[PlayerId, int] = {}


@dataclass
class _Reported:
    """What one message has entered."""

    news: dict[StoredList, list[str]] = field(default_factory=dict)
    passed: dict[StoredList, int] = field(default_factory=dict)
    totals: dict[PlayerId, int | None] = field(default_factory=dict)
    last_table: StoredList | None = None


async def enter_results(request: Request) -> list[Reply]:
    cursor = request.cursor()
    when = cursor.day()
    cursor.table(anywhere=True)
    series = cursor.series(anywhere=True)
    when = when or cursor.day()
    typed = game_lines(cursor.rest())
    if not typed:
        raise Refusal(_USAGE if (await rules_in_force(request)).scoring is Scoring.SEEGER else _USAGE_OF_TOTALS)
    evening = await meant_evening(request, when)
    tables = await meant_tables(request, evening, series, is_dated=when is not None)
    money_before = (await evening.whole()).balances
    reported = await _enter_lines(request, typed, tables)
    for stored in reported.news:
        await _check_totals(request, stored, reported.totals)
        _check_games(request, stored, reported.passed.get(stored))
    replies = []
    for stored, news in reported.news.items():
        replies += await _table_replies(request, evening, stored, news)
    if any(stored.was_finished for stored in reported.news):
        replies[-1] = await with_consequences(request, replies[-1], evening, money_before)
    return replies


async def _enter_lines(request: Request, typed: list[str], tables: list[StoredList]) -> _Reported:
    seated = [seat for each in tables for seat in each.sheet.table.seats]
    roster = request.roster(seated)
    scoring = tables[0].sheet.rules.scoring
    texts = [part for line in typed for part in split_reports(line)] if scoring is Scoring.SEEGER else typed
    reported = _Reported()
    for place, text in enumerate(texts):
        with about_line(place, texts):
            if scoring is Scoring.SEEGER and reported.last_table and (count := read_passed(text)) is not None:
                reported.passed[reported.last_table] = count
                continue
            for report in _read(without_number_label(text), roster, scoring):
                player = _player(request, report.name, seated)
                stored, told = await _enter(
                    request, PaperResult(player, report.points, report.won, report.lost), tables
                )
                reported.news.setdefault(stored, []).append(told)
                reported.totals[player] = report.total
                reported.last_table = stored
    return reported


def _read(text: str, roster: Roster, scoring: Scoring) -> list[Report]:
    if scoring is Scoring.SEEGER:
        report = read_report(text, roster)
        if report is None:
            raise Refusal(_USAGE)
        return [report]
    reports = read_totals(text, roster)
    if not reports:
        raise Refusal(_USAGE_OF_TOTALS)
    if len(reports) > LARGEST_FIELD:
        raise Refusal(f"Mehr als {LARGEST_FIELD} Summen lese ich nicht auf einmal.")
    if scoring is Scoring.BIERLACHS and any(report.points > 0 for report in reports):
        raise Refusal("Auf einer Minusliste gibt es keine Pluspunkte. Schreib sie mit Minus: `/ergebnis Anna -320`")
    return reports


def _player(request: Request, name: str, seated: list[PlayerId]) -> PlayerId:
    """The start number that the sheets print is the player's number in the chat."""
    if not name.isdecimal():
        return request.find_player(name, seated)
    for player in seated:
        if player == int(name):
            return player
    raise Refusal(f"Die Startnummer {name} hat an diesen Tischen niemand. Die Nummern stehen auf dem `/vordruck`.")


async def _table_replies(request: Request, evening: StoredEvening, stored: StoredList, news: list[str]) -> list[Reply]:
    sheet = stored.sheet
    needs_games = sheet.rules.fee or sheet.rules.fee_from_fourth or sheet.rules.passing_fee
    told = lines(
        *news,
        f"Dazu {sheet.passed_deals} eingepasst." if sheet.passed_deals else None,
        "Verlust- und Passgeld kann ich aus Summen nicht errechnen." if sheet.has_only_totals and needs_games else None,
        f"Geändert von {escape(request.actor_name)}." if stored.was_finished else None,
    )
    missing = [player for player in sheet.table.seats if player not in sheet.paper]
    if not missing and not evening.is_over and stored in evening.tables:
        if evening.at_several_tables:
            return await finished_table(request, stored, told)
        return [await result_of(request, stored, told)]
    where = f"Serie {stored.series}, {title(stored)}" if stored.table_number else title(stored)
    when = day(stored.day) if stored.table_number and evening.is_over else None
    verb = "fehlen" if len(missing) > 1 else "fehlt"
    awaited = f"Es {verb} noch {named(missing, request.names)}." if missing else None
    return [Reply(lines(dotted(f"<b>{where}</b>", "auf Papier", when), told, awaited))]


async def _enter(request: Request, result: PaperResult, tables: list[StoredList]) -> tuple[StoredList, str]:
    player = result.player
    stored = table_of(player, tables)
    if stored is None and tables[0].table_number:
        command = words_for(tables[0].sheet.rules).command
        raise Refusal(f"{request.name(player)} spielt in dieser Serie nicht mit. Die Tische zeigt `/{command}`.")
    if stored is None:
        raise Refusal(f"{request.name(player)} sitzt bei der {title(tables[0])} nicht am Tisch.")
    if len(stored.records) >= MOST_ENTRIES:
        raise Refusal(f"Die Liste ist mit {MOST_ENTRIES} Einträgen voll. Fang eine neue an: `/abend`")
    if any(isinstance(entry, Total) for entry in stored.entries):
        raise Refusal("Diese Liste hat importierte Summen. Berichtige die Datei, und schick sie mit `/import` neu.")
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
    if stored.sheet.rules.scoring is Scoring.SEEGER:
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
    if not result.won and not result.lost:
        return f"{number(result.points)} Punkte"
    return f"{number(result.points)} Spielpunkte, {result.won} gewonnen, {result.lost} verloren"
