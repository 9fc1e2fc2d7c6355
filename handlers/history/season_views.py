"""/saison, /abende, /duell and /rueckblick."""

from dataclasses import replace

from handlers.core import File, Refusal, Reply, Request, Run, Show, button, in_rows
from handlers.files.drawing_jobs import draw_review
from handlers.history.export import season_as_pdf
from handlers.history.season_closing import close_season, reopen_season, show_champions
from handlers.history.selection import is_long, lists_of, meant_period, meant_season
from handlers.lists.name_lists import known_names
from handlers.wording.list_words import named, no_games_in
from handlers.wording.season_words import champion_line, season_ranking, season_rules
from handlers.wording.text import counted, day, lines, number, signed, table
from skat.notation.patterns import GAP, NUMBER, either, in_order, maybe
from skat.periods import ALL_TIME, Period

_CLOSE = "abschliessen|abschluss|schliessen|beenden|ende"
_REOPEN = in_order(maybe("wieder"), "oeffnen")
_EVENINGS_PER_PAGE = 15
_VERSUS = in_order(GAP, either("gegen|-", in_order("vs", maybe("."))), GAP)


def _evenings(count: int) -> str:
    return counted(count, "Abend", "Abende")


async def season_command(request: Request) -> Reply:
    for words, handler in (
        (_CLOSE, close_season),
        (_REOPEN, reopen_season),
        ("meister|meisterliste|ehrentafel", show_champions),
        (in_order(maybe("als"), "pdf|drucken"), season_as_pdf),
    ):
        cursor = request.cursor(names=False)
        if cursor.take(words, anywhere=True):
            return await handler(request, cursor.rest())
    return await _show_season(request)


async def _show_season(request: Request) -> Reply:
    season = await meant_season(request, request.args)
    if not request.store.settings.follows_season and not request.store.work.read_only:
        await request.store.change_settings(replace(request.store.settings, follows_season=True))
    title = season.period.title
    ranking = season_ranking(season, request.names)
    shows_moves = len(season.evenings) > 1 and ("▲" in ranking or "▼" in ranking)
    text = lines(
        f"<b>Saison {title}</b> · {_evenings(len(season.evenings))}",
        f"🏆 {champion_line(season, request.names)}" if season.is_closed else None,
        ranking,
        f"▲▼: Plätze seit dem {day(season.evenings[-2].day)}" if shows_moves else None,
        season_rules(season.rules),
        await _late_lists(request, season.period) if season.is_closed else None,
    )
    more = [
        button("Abende", Run("abende", title)),
        button("Rückblick", Run("rueckblick", title)),
    ]
    return Reply(text, [more])


async def _late_lists(request: Request, closed: Period) -> str | None:
    count = await request.store.seasons.lists_left_out(closed)
    return f"Nach dem Abschluss dazugekommen und nicht gezählt: {counted(count, 'Liste', 'Listen')}" if count else None


async def show_evenings(request: Request) -> Reply:
    cursor = request.cursor(names=False)
    [newer] = cursor.capture("#", NUMBER, anywhere=True) or [0]
    period = await meant_period(request, cursor.rest())
    evenings = await request.store.results.matchdays(period)
    if not evenings:
        raise Refusal(no_games_in(period if cursor.rest() else ALL_TIME))
    skipped = min(newer, len(evenings) - 1)
    shown = evenings[::-1][skipped : skipped + _EVENINGS_PER_PAGE]
    rows = (
        f"{day(each.day)} · {named(each.winners[:3], request.names)} {signed(each.rows[0].total)}" for each in shown
    )
    openers = [button(day(each.day), Run("stand", f"{day(each.day)} Abend")) for each in shown]
    pages = {"‹ Neuere": skipped - _EVENINGS_PER_PAGE, "Ältere ›": skipped + _EVENINGS_PER_PAGE}
    turns = [
        button(label, Show("abende", f"{period.title} #{at}")) for label, at in pages.items() if 0 <= at < len(evenings)
    ]
    head = f"<b>Abende {period.title}</b> · {len(evenings)}, mit ihren Siegern"
    return Reply(lines(head, *rows), [*in_rows(openers, 3), turns])


async def show_duel(request: Request) -> Reply:
    cursor = request.cursor()
    period = cursor.period(anywhere=True)
    typed = known_names(request, cursor.until(_VERSUS))
    cursor.take(_VERSUS)
    typed += known_names(request, cursor.rest())
    players = [request.find_player(name) for name in typed[:3]]
    players = [request.own_player, *players] if len(players) == 1 and request.own_player else players
    if len(set(players)) != 2 or len(players) != 2:
        raise Refusal("Für ein Duell brauche ich zwei Namen: `/duell Anna Bernd`")
    (one, other), period = players, period or ALL_TIME
    met = [each for each in await request.store.results.matchdays(period) if {one, other} <= each.totals.keys()]
    if not met:
        return Reply(f"{named(players, request.names)} haben in dieser Zeit an keinem Abend beide gespielt.")
    gaps = {each.day: each.totals[one] - each.totals[other] for each in met}
    rows, records, lead = [["", "vorn", "Punkte"]], [], sum(gaps.values())
    for player, side in ((one, 1), (other, -1)):
        ahead = {when: side * gap for when, gap in gaps.items() if side * gap > 0}
        rows.append([request.names[player], str(len(ahead)), number(sum(each.totals[player] for each in met))])
        if best := max(ahead, key=ahead.__getitem__, default=None):
            records.append(f"Größter Vorsprung für {request.name(player)}: {ahead[best]} ({day(best)})")
    level = sum(not gap for gap in gaps.values())
    return Reply(
        lines(
            f"<b>{request.name(one)} gegen {request.name(other)}</b> · {period.title} · {_evenings(len(met))}",
            table(rows),
            f"{request.name(one if lead > 0 else other)} liegt {abs(lead)} Punkte vorn."
            if lead
            else "Es steht gleich.",
            f"Gleichauf: {_evenings(level)}" if level else None,
            *records,
        )
    )


async def show_review(request: Request) -> Reply:
    season = await meant_season(request, request.args)
    period = season.period
    lists = (await lists_of(request, period)).lists
    round_name = request.incoming.chat_title
    content = await request.rendered(draw_review, season, lists, request.names, round_name, long=is_long(lists))
    return Reply(f"Rückblick {period.title}", file=File(f"rueckblick-{period.slug}.pdf", content))
