"""/abend opens an evening under the round's own rules, at as many tables as it takes."""

from datetime import date

from handlers.core import Outcome, Refusal, Reply, Request
from handlers.core.rights import Right
from handlers.evening.end import go_on
from handlers.lists.asking_who_plays import ask_who_plays, games_waiting_for_a_list
from handlers.lists.attendance import coming_today
from handlers.lists.closing import check_may_be_replaced, replace_open_evening
from handlers.lists.enrolling import newcomers_line
from handlers.lists.evening_heading import day_of_opening, read_heading
from handlers.lists.finding import evening_at_tables, has_lain_idle, title
from handlers.lists.keypad import with_new_keypad
from handlers.lists.opening import begin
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
        return await go_on(request)
    running = await evening_at_tables(request)
    if running and not request.args and not has_lain_idle(request, running):
        return seating_plan(request, running)
    check_may_be_replaced(running)

    heading = read_heading(request)
    day = day_of_opening(request, heading)
    cursor = request.cursor(heading.rest)
    by_season = cursor.take(BY_SEASON, anywhere=True)
    groups = await _who_plays(request, cursor.rest(), day)
    player_count = sum(len(group) for group in groups)
    if player_count > LARGEST_TABLE:
        request.demand(Right.DRAW_AND_END)
        seating = await first_seating(request, groups, day, by_season)
        return await open_at_tables(request, seating, day, heading.name)
    if by_season:
        raise Refusal("Nach der Saison setze ich erst ab sechs Spielern. An einem Tisch gilt die Reihe der Namen.")
    return await _open_one_table(request, groups[0], day, heading.name)


async def _who_plays(request: Request, text: str, day: date) -> list[Seats]:
    """Returns the players in the groups in which they were written, and asks if the text names nobody."""
    groups = written_groups(request, text)
    if any(groups):
        return enrol_groups(request, groups, may_be_one_table=True)
    known_before = set(request.store.players.names)
    coming = await coming_today(request) if day == request.today else []
    players = await ask_who_plays(request, coming=coming)
    # Looking up who is coming may have made players of people who then do not play.
    stayed_away = set(coming) - known_before - set(players)
    if stayed_away:
        await request.store.forget_unused_players(stayed_away)
    return [players]


async def _open_one_table(request: Request, seats: Seats, day: date, name: str | None) -> Reply:
    note_on_old_list = await replace_open_evening(request, seats)
    stored = await begin(request, seats, day, name)
    evening = await request.store.evenings.of(stored)
    list_name = "Liste" if day == request.today else title(stored)
    text = lines(
        note_on_old_list,
        bold_name(evening.billing),
        f"<b>Neue {list_name}: {named(seats, request.names)}</b>",
        newcomers_line(request, seats),
        rules_in_short(stored.sheet.rules),
        season_note(evening.billing),
        whats_next(stored.sheet, request.names),
    )
    if await games_waiting_for_a_list(request):
        return Reply(text)
    return await with_new_keypad(request, stored, f"{text}\nTipp das Spiel unten an oder schreib: `/s Kreuz mit 2`")
