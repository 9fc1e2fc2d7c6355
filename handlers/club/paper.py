"""/ergebnis: the sums of a table that plays on paper."""

import re

from handlers.core import Refusal, Reply, Request
from handlers.core.several_lines import about_line, game_lines
from handlers.lists.finding import shown_tournament, table_of, tables, take_series, take_table, title
from handlers.lists.results import finished_table
from handlers.wording.sheets import named
from handlers.wording.text import lines, number
from skat.notation.text import visible
from skat.sheet.entries import PaperResult
from skat.sheet.tournament import check_paper_result
from storage.stored_list import StoredList

_USAGE = "Ich brauche Name, Spielpunkte, gewonnene und verlorene Spiele: `/ergebnis Kurt 402 9 2`"
_RESULT = re.compile(
    r"(.+?)[ :,;]+([-+−–]?\d{1,6})(?: punkte)?[ ,;/]+(\d{1,4})(?: gewonnen)?[ ,;/:]+(\d{1,4})(?: verloren)?",
    re.IGNORECASE,
)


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
    for place, text in enumerate(texts):
        with about_line(place, texts):
            stored, report = await _enter(request, text, among)
        reports.setdefault(stored, []).append(report)
    replies = []
    for stored, news in reports.items():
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
        raise Refusal(
            f"An {title(stored)} sind schon Spiele gebucht; sie würden doppelt zählen. Bucht dort mit `/s` weiter."
        )
    result = PaperResult(player, int(re.sub("[−–]", "-", found[2])), int(found[3]), int(found[4]))
    check_paper_result(result, stored.sheet)
    before = stored.sheet.paper.get(player)
    await stored.append(result, request.stamp)
    return stored, f"{request.name(player)}: {_words(result)}" + (f" (vorher {_words(before)})" if before else "")


def _words(result: PaperResult) -> str:
    return f"{number(result.points)} Spielpunkte, {result.won} gewonnen, {result.lost} verloren"
