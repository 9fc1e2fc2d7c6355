"""What a file would book, for /import and `skatbot preview`."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeVar

from handlers.importing.confirmation import OBJECTION
from handlers.importing.draft import Ask, ImportDraft
from handlers.refusals import Question
from handlers.wording.list_words import SCORING_NAMES
from handlers.wording.text import counted, day, euros, games, lines, listed, number, table
from skat.notation.spelling import folded

T = TypeVar("T")
_MOST_PLAYERS_SHOWN = 30
_UNCHECKED = "Die Summen konnte ich an nichts prüfen. Vergleich sie bitte mit eurer Tabelle."


def preview(draft: ImportDraft, most_doubts: int | None = 100) -> str:
    deals, totals = sum(len(each.sheet.lines) for each in draft.lists), draft.standings()
    scorings = {SCORING_NAMES[each.sheet.rules.scoring] for each in draft.lists}
    days = sorted({each.day for each in draft.lists if each.dated})
    period = " bis ".join(map(day, dict.fromkeys([*days[:1], *days[-1:]])))
    unshown = len(totals) - _MOST_PLAYERS_SHOWN
    return lines(
        f"Ich lese: {draft.layout}.",
        ", ".join(
            filter(None, [counted(len(draft.lists), "Liste", "Listen"), games(deals) if deals else None, period])
        ),
        "Ohne Datum zählt es zu heute." if any(not each.dated for each in draft.lists) else None,
        "Daten wie 01/02/2024 lese ich als Tag/Monat/Jahr; sonst schreib sie als 02.01.2024."
        if draft.calendar.order_assumed
        else None,
        f"Wertung: {listed(sorted(scorings))}" if totals else None,
        table([[draft.names[row.player], number(row.total)] for row in totals[:_MOST_PLAYERS_SHOWN]]) if totals else "",
        f"Kassenbuch: {counted(len(draft.cash), 'Eintrag', 'Einträge')}, für die Kasse"
        f" {euros(sum(each.entry.into_tin for each in draft.cash))}."
        if draft.cash
        else None,
        f"… und {unshown} weitere Spieler" if unshown > 0 else None,
        f"Geprüft an {listed(dict.fromkeys(draft.checks))}." if draft.checks else _UNCHECKED,
        *dict.fromkeys(draft.notes),
        _doubts(draft.doubts, most_doubts),
    )


def answering_with(answers: Iterable[str]) -> Ask:
    """Answers questions in their order, each by an option's number or by words from it. None is asked twice."""
    waiting = iter(answers)
    given: dict[str, str] = {}

    def ask(key: str, text: str, options: Mapping[str, T]) -> T:
        if given.get(key) in options:
            return options[given[key]]
        answer = folded(next(waiting, ""))
        for place, (label, meaning) in enumerate(options.items(), 1):
            if answer and (answer == str(place) if answer.isdecimal() else answer in folded(label)):
                given[key] = label
                return meaning
        raise Question(key, text, list(options))

    return ask


def objecting_with(answers: Iterator[str]) -> Callable[[int], bool]:
    """Rejects a preview if the next answer is "nein" or "Stimmt nicht"."""
    return lambda _: folded(next(answers, "")) in ("nein", folded(OBJECTION))


def _doubts(doubts: list[tuple[str, str]], most: int | None) -> str:
    if not doubts:
        return "Keine Zeile ist zweifelhaft."
    # What follows the first sentence is advice for typing, which a file has no use for.
    shown = [f"{row}: {re.split(r'(?<=[.?]) (?=[A-ZÄÖÜ])', why)[0]}" for row, why in doubts[:most]]
    rest = len(doubts) - len(shown)
    return lines(
        f"<b>Zweifelhaft, lasse ich weg: {counted(len(doubts), 'Zeile', 'Zeilen')}</b>",
        *shown,
        f"… und {rest} weitere; alle nennt „skatbot preview“." if rest else None,
    )
