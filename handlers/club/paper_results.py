"""/ergebnis: entering the sums of a table that plays on paper."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from html import escape

from handlers.club.paper_evening import meant_evening, meant_tables, with_consequences
from handlers.club.paper_plausibility import check_number_of_games, check_totals
from handlers.core import Refusal, Reply, Request
from handlers.core.several_lines import entry_lines
from handlers.lists.finding import rules_in_force, table_of, title
from handlers.lists.list_result import finished_table, list_standings, result_of
from handlers.lists.room import check_has_room
from handlers.refusals import explaining_errors
from handlers.wording.evening_words import words_for
from handlers.wording.list_words import named
from handlers.wording.text import day, dotted, games, lines, number, paragraphs, quoted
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
from skat.sheet.entries import PaperResult, PlayerId, Total
from skat.sheet.paper_checks import check_paper_result
from skat.sheet.standings import took_part
from skat.sheet.tournament_tables import LARGEST_FIELD
from storage.evenings import StoredEvening
from storage.stored_list import StoredList

_LONGEST_QUOTE = 60
_USAGE = "Ich brauche Name, Spielpunkte, gewonnene und verlorene Spiele: `/ergebnis Kurt 402 9 2`"
_USAGE_OF_TOTALS = "Für eure Liste brauche ich je Spieler Name und Summe: `/ergebnis Anna 320, Heinz 150, Werner -40`"


@dataclass
class _Reported:
    """What one message has entered."""

    news: dict[StoredList, list[str]] = field(default_factory=dict)  # a line for each result, by table
    passed_deals: dict[StoredList, int] = field(default_factory=dict)
    totals: dict[PlayerId, int | None] = field(default_factory=dict)  # as the players worked them out
    last_table: StoredList | None = None  # a line like "2 eingepasst" is about this one


async def enter_results(request: Request) -> list[Reply]:
    cursor = request.cursor()
    when = cursor.day()
    cursor.table(anywhere=True)  # Its number is not needed, since the names say which table it is.
    series = cursor.series(anywhere=True)
    when = when or cursor.day()  # The date may also follow the table and the series.
    typed_lines = entry_lines(cursor.rest())
    if not typed_lines:
        rules = await rules_in_force(request)
        raise Refusal(_USAGE if rules.scoring is Scoring.SEEGER else _USAGE_OF_TOTALS)

    evening = await meant_evening(request, when)
    tables = await meant_tables(request, evening, series, is_dated=when is not None)
    money_before = (await evening.whole()).balances
    reported = await _enter_lines(request, typed_lines, tables)
    for stored in reported.news:
        await check_totals(request, stored, reported.totals)
        check_number_of_games(request, stored, reported.passed_deals.get(stored))

    replies = await _replies(request, evening, reported)
    is_correction = any(stored.was_finished for stored in reported.news)
    if is_correction:
        replies[-1] = await with_consequences(request, replies[-1], evening, money_before)
    return replies


async def _enter_lines(request: Request, typed_lines: list[str], tables: list[StoredList]) -> _Reported:
    seated = [player for stored in tables for player in stored.sheet.table.seats]
    roster = request.roster(seated)
    scoring = tables[0].sheet.rules.scoring
    texts = typed_lines
    if scoring is Scoring.SEEGER:
        texts = [text for line in typed_lines for text in split_reports(line)]

    reported = _Reported()
    for text in texts:
        with _about_report(text, texts):
            if scoring is Scoring.SEEGER and reported.last_table:
                passed_deals = read_passed(text)
                if passed_deals is not None:
                    reported.passed_deals[reported.last_table] = passed_deals
                    continue
            for report in _read_reports(without_number_label(text), roster, scoring):
                player = _reported_player(request, report.name, seated)
                stored = _table_of_player(request, player, tables)
                result = PaperResult(player, report.points, report.won, report.lost)
                news = await _enter_result(request, stored, result)
                reported.news.setdefault(stored, []).append(news)
                reported.totals[player] = report.total
                reported.last_table = stored
    return reported


def _about_report(text: str, texts: list[str]) -> AbstractContextManager[None]:
    """Makes a refusal or question quote the report that it is about. One typed line may hold several."""
    if len(texts) == 1:
        return nullcontext()
    return explaining_errors(before=f"{quoted(text, _LONGEST_QUOTE)}: ", after="\nNoch ist nichts eingetragen.")


def _read_reports(text: str, roster: Roster, scoring: Scoring) -> list[Report]:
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


def _reported_player(request: Request, name: str, seated: list[PlayerId]) -> PlayerId:
    """Finds a player by name, or by the start number on the printed sheets, which is his id in the chat."""
    if not name.isdecimal():
        return request.find_player(name, seated)
    for player in seated:
        if player == int(name):
            return player
    raise Refusal(f"Die Startnummer {name} hat an diesen Tischen niemand. Die Nummern stehen auf dem `/vordruck`.")


def _table_of_player(request: Request, player: PlayerId, tables: list[StoredList]) -> StoredList:
    if stored := table_of(player, tables):
        return stored
    if tables[0].table_number:
        command = words_for(tables[0].sheet.rules).command
        raise Refusal(f"{request.name(player)} spielt in dieser Serie nicht mit. Die Tische zeigt `/{command}`.")
    raise Refusal(f"{request.name(player)} sitzt bei der {title(tables[0])} nicht am Tisch.")


async def _enter_result(request: Request, stored: StoredList, result: PaperResult) -> str:
    """Puts one player's result on the list, and returns the line that says so."""
    check_has_room(stored)
    if any(isinstance(entry, Total) for entry in stored.entries):
        raise Refusal("Diese Liste hat importierte Summen. Berichtige die Datei, und schick sie mit `/import` neu.")
    if stored.sheet.lines:
        await _strike_games_from_chat(request, stored)
    if stored.sheet.rules.scoring is Scoring.SEEGER:
        check_paper_result(result, stored.sheet)
    previous = stored.sheet.paper.get(result.player)
    await stored.append(result, request.stamp)

    news = f"{request.name(result.player)}: {_result_in_words(result)}"
    if previous:
        news += f" (vorher {_result_in_words(previous)})"
    return news


async def _strike_games_from_chat(request: Request, stored: StoredList) -> None:
    """A list is kept either in the chat or on paper, so its booked games give way once the sender agrees."""
    sheet = stored.sheet
    no_longer_seated = took_part(sheet) - set(sheet.table.seats)
    dropped = [player for player in sheet.players if player in no_longer_seated]
    question = f"{title(stored)} hat schon {games(len(stored.deals))} im Chat. Soll stattdessen das Papier gelten?"
    if dropped:
        question += f"\nFür {named(dropped, request.names)} zählt diese Serie dann nicht mehr."
    request.confirm(f"paper {stored.id}", question, "Papier gilt")
    for record in stored.deals:
        await stored.strike(record, request.stamp)
    await request.store.conversation.drop_keypad(stored.id)


def _result_in_words(result: PaperResult) -> str:
    if not result.won and not result.lost:
        return f"{number(result.points)} Punkte"
    return f"{number(result.points)} Spielpunkte, {result.won} gewonnen, {result.lost} verloren"


async def _replies(request: Request, evening: StoredEvening, reported: _Reported) -> list[Reply]:
    """Says for each table what was entered, and then its result or whose report is still missing."""
    being_played = [] if evening.is_over else evening.tables
    finished = [stored for stored in reported.news if stored in being_played and not _unreported(stored)]
    replies = []
    for stored, news in reported.news.items():
        entered = lines(*news, *_remarks(request, stored))
        if stored not in finished:
            awaited = _who_is_awaited(request, _unreported(stored))
            replies.append(Reply(lines(_heading(evening, stored), entered, awaited)))
        elif not evening.at_several_tables:
            replies.append(await result_of(request, stored, entered))
        elif stored is finished[-1]:  # Only the last one says how the evening stands and goes on.
            replies += await finished_table(request, stored, entered)
        else:
            result = lines(f"<b>{title(stored)} ist fertig.</b>", list_standings(stored, request.names))
            replies.append(Reply(paragraphs(entered, result)))
    return replies


def _unreported(stored: StoredList) -> list[PlayerId]:
    return [player for player in stored.sheet.table.seats if player not in stored.sheet.paper]


def _remarks(request: Request, stored: StoredList) -> list[str]:
    sheet = stored.sheet
    remarks = []
    if sheet.passed_deals:
        remarks.append(f"Dazu {sheet.passed_deals} eingepasst.")
    charges_by_the_game = sheet.rules.fee or sheet.rules.fee_from_fourth or sheet.rules.passing_fee
    if sheet.has_only_totals and charges_by_the_game:
        remarks.append("Verlust- und Passgeld kann ich aus Summen nicht errechnen.")
    if stored.was_finished:
        remarks.append(f"Geändert von {escape(request.actor_name)}.")
    return remarks


def _heading(evening: StoredEvening, stored: StoredList) -> str:
    if not stored.table_number:
        return dotted(f"<b>{title(stored)}</b>", "auf Papier")
    when = day(stored.day) if evening.is_over else None
    return dotted(f"<b>Serie {stored.series}, {title(stored)}</b>", "auf Papier", when)


def _who_is_awaited(request: Request, missing: list[PlayerId]) -> str | None:
    if not missing:
        return None
    verb = "fehlen" if len(missing) > 1 else "fehlt"
    return f"Es {verb} noch {named(missing, request.names)}."
