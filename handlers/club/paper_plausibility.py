"""Checks that what a table reports from paper adds up."""

from msgspec import Struct

from handlers.core import Request
from handlers.lists.finding import title
from handlers.refusals import explaining_errors
from handlers.wording.text import games, lines, number
from skat.sheet.entries import PlayerId
from skat.sheet.paper_checks import check_paper_total, check_passed_deals
from skat.sheet.scoresheet import Scoresheet
from skat.sheet.standings import paper_gains
from storage.stored_list import StoredList

_ALWAYS_PLAUSIBLE_PASSES = 3


class _ReportedTotals(Struct, forbid_unknown_fields=True):
    """The final results that a table worked out itself. They can be checked in full only with its last report."""

    by_player: dict[PlayerId, int] = {}


async def check_totals(request: Request, stored: StoredList, totals: dict[PlayerId, int | None]) -> None:
    """Compares the totals that players worked out themselves with the bot's.

    `totals` has every player whom this message reports, with None where it gives no total.
    """
    conversation = request.store.conversation
    sheet = stored.sheet
    key = f"paper totals {stored.id}"
    note = await conversation.note(key, _ReportedTotals) or _ReportedTotals()
    still_valid = sheet.paper.keys() - totals.keys()
    earlier = {player: total for player, total in note.by_player.items() if player in still_valid}
    new = {player: total for player, total in totals.items() if player in sheet.paper and total is not None}
    for player, total in new.items():
        with explaining_errors(f"{request.name(player)}: "):
            check_paper_total(player, total, sheet)

    if not sheet.series_complete:
        await conversation.put_note(key, _ReportedTotals(earlier | new))
        return
    await conversation.drop_note(key)
    if mismatches := _mismatches(request, sheet, earlier):
        question = lines(*mismatches, "Stimmen die verlorenen Spiele aller am Tisch?")
        request.confirm(key, question, "Ja, so eintragen")


def _mismatches(request: Request, sheet: Scoresheet, totals: dict[PlayerId, int]) -> list[str]:
    actual = paper_gains(sheet)
    return [
        f"Für {request.name(player)} waren {number(total)} gemeldet, ich komme jetzt auf {number(actual[player])}."
        for player, total in totals.items()
        if total != actual[player]
    ]


def check_number_of_games(request: Request, stored: StoredList, reported_passes: int | None) -> None:
    """Checks the deals that nobody won or lost, which count as passed. Asks if there are more than a few."""
    sheet = stored.sheet
    if reported_passes is not None:
        check_passed_deals(reported_passes, sheet)
        return
    if stored.was_finished:
        return
    plausible_passes = max(_ALWAYS_PLAUSIBLE_PASSES, sheet.series_length // 3)
    if sheet.passed_deals > plausible_passes:
        played = sheet.series_length - sheet.passed_deals
        question = (
            f"An {title(stored)} sind das nur {games(played)} von {sheet.series_length}."
            f" Wurden die anderen {sheet.passed_deals} eingepasst?"
        )
        request.confirm(f"passed {stored.id}", question, "Ja, eingepasst")
