"""/ergebnis: the sums of a table that plays on paper."""

import re

from handlers.club.ranking import announce_finished_table
from handlers.core.turn import Refusal, Turn
from handlers.evening.booking import about_line, game_lines
from handlers.evening.finding import table_of, tables, take_table, title
from handlers.wording.sheets import named
from handlers.wording.text import lines, number
from skat.notation.text import visible
from skat.sheet.entries import PaperResult
from skat.sheet.tournament import check_paper_result
from storage.stored_list import StoredList

_USAGE = "Ich brauche Name, Spielpunkte, gewonnene und verlorene Spiele: /ergebnis Kurt 402 9 2"
_RESULT = re.compile(
    r"(.+?)[ :,;]+([-+−–]?\d{1,6})(?: punkte)?[ ,;/]+(\d{1,4})(?: gewonnen)?[ ,;/:]+(\d{1,4})(?: verloren)?",
    re.IGNORECASE,
)


async def enter_results(turn: Turn) -> None:
    among = await tables(turn)
    if not among:
        raise Refusal("/ergebnis gibt es nur im Turnier. Einzelne Punkte trägst du so ein: /s Kalle 48")
    texts = game_lines(take_table(turn.args)[1])
    if not texts:
        raise Refusal(_USAGE)
    reports: dict[StoredList, list[str]] = {}
    for place, text in enumerate(texts):
        with about_line(place, texts):
            stored, report = await _enter(turn, text, among)
        reports.setdefault(stored, []).append(report)
    for stored, news in reports.items():
        if missing := [player for player in stored.sheet.table.seats if player not in stored.sheet.paper]:
            turn.say(
                lines(f"<b>{title(stored)}, auf Papier</b>", *news, f"Es fehlt noch: {named(missing, turn.names)}.")
            )
        else:
            await announce_finished_table(turn, stored, lines(*news))


async def _enter(turn: Turn, text: str, among: list[StoredList]) -> tuple[StoredList, str]:
    found = _RESULT.fullmatch(visible(text)[:200])
    if not found:
        raise Refusal(_USAGE)
    player = turn.find_player(found[1], [player for stored in among for player in stored.sheet.table.seats])
    stored = table_of(player, among)
    if stored is None:
        raise Refusal(f"{turn.name(player)} spielt in dieser Serie nicht mit. Die Tische zeigt /turnier.")
    if stored.sheet.lines:
        raise Refusal(
            f"An {title(stored)} sind schon Spiele gebucht; sie würden doppelt zählen. Bucht dort mit /s weiter."
        )
    result = PaperResult(player, int(re.sub("[−–]", "-", found[2])), int(found[3]), int(found[4]))
    check_paper_result(result, stored.sheet)
    before = stored.sheet.paper.get(player)
    await stored.append(result, turn.stamp)
    return stored, f"{turn.name(player)}: {_words(result)}" + (f" (vorher {_words(before)})" if before else "")


def _words(result: PaperResult) -> str:
    return f"{number(result.points)} Spielpunkte, {result.won} gewonnen, {result.lost} verloren"
