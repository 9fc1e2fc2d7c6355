"""/abend: an evening under the round's own rules, at as many tables as it takes."""

from datetime import date

from handlers.core import Outcome, Refusal, Reply, Request
from handlers.core.command_calls import ResumeEvening
from handlers.core.rights import Right
from handlers.lists.attendance import coming_today
from handlers.lists.enrolling import newcomers_line
from handlers.lists.evening_heading import day_of_opening, read_heading
from handlers.lists.finding import evening_at_tables, has_lain_idle, title
from handlers.lists.keypad import with_new_keypad
from handlers.lists.opening import (
    ask_who_plays,
    begin,
    check_may_be_replaced,
    games_waiting_for_a_list,
    replace_open_evening,
)
from handlers.lists.seating import BY_SEASON, enrol_groups, first_seating, written_groups
from handlers.lists.series import open_at_tables, seating_plan
from handlers.wording.evening_words import bold_name, season_note
from handlers.wording.list_words import named, whats_next
from handlers.wording.rule_words import rules_in_short
from handlers.wording.text import lines
from skat.evening import Seats
from skat.notation.patterns import END
from skat.sheet.table import LARGEST_TABLE


async def open_evening(request: Request) -> Outcome:
    if request.cursor(names=False).take("weiter", END):
        return ResumeEvening()
    running = await evening_at_tables(request)
    if running and not request.args and not has_lain_idle(request, running):
        return seating_plan(request, running)
    check_may_be_replaced(running)
    heading = read_heading(request)
    day = day_of_opening(request, heading)
    cursor = request.cursor(heading.rest)
    by_season = cursor.take(BY_SEASON, anywhere=True)
    groups = await _who_plays(request, cursor.rest(), day)
    if sum(map(len, groups)) > LARGEST_TABLE:
        request.demand(Right.DRAW_AND_END)
        return await open_at_tables(request, await first_seating(request, groups, day, by_season), day, heading.name)
    if by_season:
        raise Refusal("Nach der Saison setze ich erst ab sechs Spielern. An einem Tisch gilt die Reihe der Namen.")
    return await _open_one_table(request, groups[0], day, heading.name)


async def _who_plays(request: Request, text: str, day: date) -> list[Seats]:
    groups = written_groups(request, text)
    if any(groups):
        return enrol_groups(request, groups, may_be_one_table=True)
    known = set(request.store.players.names)
    coming = await coming_today(request) if day == request.today else []
    players = await ask_who_plays(request, coming=coming)
    if stayed_away := set(coming) - known - set(players):
        await request.store.forget_unused_players(stayed_away)
    return [players]


async def _open_one_table(request: Request, seats: Seats, day: date, name: str | None) -> Reply:
    closed = await replace_open_evening(request, seats)
    stored = await begin(request, seats, day, name)
    billing = (await request.store.evenings.of(stored)).billing
    text = lines(
        closed,
        bold_name(billing),
        f"<b>Neue {'Liste' if day == request.today else title(stored)}: {named(seats, request.names)}</b>",
        newcomers_line(request, seats),
        rules_in_short(stored.sheet.rules),
        season_note(billing),
        whats_next(stored.sheet, request.names),
    )
    if await games_waiting_for_a_list(request):
        return Reply(text)
    return await with_new_keypad(request, stored, f"{text}\nTipp das Spiel unten an oder schreib: `/s Kreuz mit 2`")
