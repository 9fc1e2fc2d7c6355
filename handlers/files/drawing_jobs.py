"""Jobs for a worker. They import late, so that the main process never loads matplotlib or reportlab."""

from handlers.wording.list_words import Names
from skat.season import Matchday, Season
from skat.sheet.scoresheet import fold
from storage.archive import ArchivedList


def draw_evenings(title: str, evenings: list[Matchday], names: Names) -> bytes:
    from handlers.files.charts import evenings_chart

    return evenings_chart(title, evenings, names)


def draw_progress(title: str, lists: list[ArchivedList], names: Names) -> bytes:
    from handlers.files.charts import DatedList, progress_chart

    history = [DatedList(archived.day, fold(archived.entries()), archived.series) for archived in lists]
    return progress_chart(title, history, names)


def draw_review(season: Season, lists: list[ArchivedList], names: Names, round_name: str | None) -> bytes:
    from handlers.files.review import year_review

    return year_review(season, lists, names, round_name)
