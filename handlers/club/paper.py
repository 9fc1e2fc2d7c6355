"""/ergebnis: the sums of a table that plays on paper."""

import re
from html import escape

from handlers.core import Refusal, Reply, Request
from handlers.core.several_lines import about_line, game_lines
from handlers.lists.finding import shown_tournament, table_of, tables, take_series, take_table, title
from handlers.lists.results import finished_table
from handlers.wording.sheets import named
from handlers.wording.text import games, lines, number
from skat.notation.text import visible
from skat.sheet.entries import PaperResult
from skat.sheet.tournament import check_paper_result, check_paper_total, check_passed_deals
from storage.stored_list import StoredList

_USAGE = "Ich brauche Name, Spielpunkte, gewonnene und verlorene Spiele: `/ergebnis Kurt 402 9 2`"
_RESULT = re.compile(
    r"(.+?)[ :,;]+([-+−–]?\d{1,6})(?: punkte)?[ ,;/]+(\d{1,4})(?: gewonnen)?[ ,;/:]+(\d{1,4})(?: verloren)?"
    r"(?:[ ,;/=]+(?:gesamt |summe )?([-+−–]?\d{1,6}))?",
    re.IGNORECASE,
)
_PASSED = re.compile(r"(?=.*eingepasst)(?:eingepasst:? ?)?(\d{1,3})(?: ?x| ?mal)?(?: eingepasst\w*)?", re.IGNORECASE)


async def enter_results(request: Request) -> list[Reply]:
    series, args = take_series(take_table(request.args)[1])
    current = await tables(request)
    among = current if series is None else await shown_tournament(request, series)
    if not among:
        raise Refusal(
            "Hier läuft kein Turnier. Einzelne Punkte trägst du so ein: `/s Kalle 48`."
            " Das letzte Turnier berichtigst du so: `/ergebnis Serie 1 Kurt 402 9 2`"
        )
    texts = game_lines(args)
    if not texts:
        raise Refusal(_USAGE)
    reports: dict[StoredList, list[str]] = {}
    passed, stored = dict[StoredList, int](), None
    for place, text in enumerate(texts):
        with about_line(place, texts):
            if stored and (found := _PASSED.fullmatch(visible(text))):
                passed[stored] = int(found[1])
                continue
            stored, report = await _enter(request, text, among)
        reports.setdefault(stored, []).append(report)
    _check_totals(request, texts, among)
    for stored in reports:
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


async def _enter(request: Request, text: str, among: list[StoredList]) -> tuple[StoredList, str]:
    found = _RESULT.fullmatch(visible(text)[:200])
    if not found:
        raise Refusal(_USAGE)
    player = request.find_player(found[1], [player for stored in among for player in stored.sheet.table.seats])
    stored = table_of(player, among)
    if stored is None:
        raise Refusal(f"{request.name(player)} spielt in dieser Serie nicht mit. Die Tische zeigt `/turnier`.")
    if stored.sheet.lines:
        question = f"{title(stored)} hat schon {games(len(stored.deals))} im Chat. Soll stattdessen das Papier gelten?"
        request.confirm(f"paper {stored.id}", question, "Papier gilt")
        for record in stored.deals:
            await stored.strike(record, request.stamp)
        await request.store.conversation.drop_keypad(stored.id)
    result = PaperResult(player, _number(found[2]), int(found[3]), int(found[4]))
    check_paper_result(result, stored.sheet)
    before = stored.sheet.paper.get(player)
    await stored.append(result, request.stamp)
    return stored, f"{request.name(player)}: {_words(result)}" + (f" (vorher {_words(before)})" if before else "")


def _number(typed: str) -> int:
    return int(re.sub("[−–]", "-", typed))


def _check_totals(request: Request, texts: list[str], among: list[StoredList]) -> None:
    """A fourth figure is the final result that the table worked out itself."""
    for place, text in enumerate(texts):
        if (found := _RESULT.fullmatch(visible(text)[:200])) and found[5]:
            player = request.find_player(found[1], [player for each in among for player in each.sheet.table.seats])
            with about_line(place, texts):
                check_paper_total(player, _number(found[5]), next(s.sheet for s in among if player in s.sheet.paper))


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
