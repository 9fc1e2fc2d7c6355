"""All tables of a tournament as one ranking."""

from collections.abc import Sequence

from handlers.core.messages import Button, Buttons, Post
from handlers.core.turn import Turn
from handlers.evening.finding import is_finished, shown_tournament, tables, title
from handlers.wording.sheets import Names, standings_table
from handlers.wording.text import counted, lines, paragraphs, split_message
from skat.rules import Scoring
from skat.sheet.standings import Standing, combined, standings
from storage.stored_list import StoredList


def overall(lists: Sequence[StoredList]) -> list[Standing]:
    return combined(row for stored in lists for row in standings(stored.sheet))


def progress(stored: StoredList) -> str:
    sheet = stored.sheet
    if sheet.paper:
        return f"{title(stored)} ({len(sheet.paper)} von {len(sheet.table.seats)} Ergebnissen)"
    return f"{title(stored)} ({len(sheet.lines)}/{sheet.series_length})"


def ranking(lists: Sequence[StoredList], names: Names, series: int | None = None, heading: str = "Turnierstand") -> str:
    playing = [stored for stored in lists if not is_finished(stored)]
    marked = {player for stored in playing for player in stored.sheet.table.seats}
    scope = f"Serie {series}" if series else counted(len({stored.series for stored in lists}), "Serie", "Serien")
    return lines(
        f"<b>{heading}</b> · {scope}",
        standings_table(overall(lists), Scoring.SEEGER, names, marked),
        f"* spielt noch: {', '.join(map(progress, playing))}" if playing else None,
    )


async def announce_finished_table(turn: Turn, stored: StoredList, news: str) -> None:
    """With the last table comes the ranking, and the choice of how to go on."""
    rows = standings_table(standings(stored.sheet), Scoring.SEEGER, turn.names)
    result = lines(f"<b>{title(stored)} ist fertig.</b>", rows)
    playing = [each for each in await tables(turn) if not is_finished(each)]
    buttons: Buttons = []
    if playing:
        outlook = f"Noch im Spiel: {', '.join(map(progress, playing))}"
    else:
        outlook = ranking(await shown_tournament(turn), turn.names)
        buttons = [[Button("Nächste Serie", "/serie"), Button("Turnier beenden", "/ende Turnier")]]
    if turn.desk is None:
        turn.say(paragraphs(news, result, outlook), buttons)
        return
    turn.say(paragraphs(news, result))
    group = await turn.store.current_chat()
    posts = [Post(part, other_chat=group) for part in split_message(paragraphs(result, outlook))]
    posts[-1].buttons = buttons
    turn.response.posts += posts
