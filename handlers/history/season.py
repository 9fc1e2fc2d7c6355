"""/saison, /abende, /duell and /rueckblick."""

from dataclasses import replace
from typing import Any

from handlers.core import File, Refusal, Reply, Request, Run, Show, button, in_rows
from handlers.history.selection import is_long, lists_of
from handlers.lists.finding import named_period
from handlers.lists.name_lists import known_names
from handlers.wording.season import result_words, season_rules
from handlers.wording.sheets import named, no_games_in
from handlers.wording.text import counted, day, lines, number, signed, table
from skat.notation.patterns import GAP, NUMBER, either, in_order, maybe
from skat.periods import ALL_TIME, Period, season_of
from skat.season import Matchday, places_gained, season_table

_EVENINGS_PER_PAGE = 15
_VERSUS = in_order(GAP, either("gegen|-", in_order("vs", maybe("."))), GAP)


async def _meant_evenings(request: Request, text: str, for_season: bool = True) -> tuple[Period, list[Matchday]]:
    """Unless a period is named, those of the season that was played in last."""
    command = request.invocation.command
    usage = f"`/{command} {request.today.year}`, `/{command} Dezember` oder `/{command} gesamt`"
    last_day = min(await request.store.results.last_day() or request.today, request.today)
    period = named_period(request, text, usage) or season_of(last_day, request.rules.season_start)
    results = request.store.results
    evenings = await (results.season_matchdays(period) if for_season else results.matchdays(period))
    if not evenings and await results.matchdays(period):
        raise Refusal(f"Bisher zählt kein Abend zur Saison {period.title}. Alle Abende zeigt `/abende`.")
    if not evenings:
        raise Refusal(no_games_in(period if text else ALL_TIME))
    return period, evenings


def _evenings(count: int) -> str:
    return counted(count, "Abend", "Abende")


async def show_season(request: Request) -> Reply:
    period, evenings = await _meant_evenings(request, request.args)
    if not request.store.settings.follows_season and not request.store.work.read_only:
        await request.store.change_settings(replace(request.store.settings, follows_season=True))
    rules, names = request.rules, request.names
    gained = places_gained(evenings, rules)
    rows = [
        [
            f"{f'{row.place}.' if row.place else '–'} {names[row.player]}",
            result_words(row.result),
            str(row.evenings),
            f"{'▲' if by > 0 else '▼'}{abs(by)}" if (by := gained.get(row.player)) else "",
        ]
        for row in season_table(evenings, rules)
    ]
    head = ["", "Ø" if rules.season_method == "schnitt" else "Punkte", "Ab.", ""]
    ranking = table([head, *rows], spare=[[2], [3]])
    shows_moves = "▲" in ranking or "▼" in ranking
    text = lines(
        f"<b>Saison {period.title}</b> · {_evenings(len(evenings))}",
        ranking,
        f"▲▼: Plätze seit dem {day(evenings[-2].day)}" if shows_moves and any(gained.values()) else None,
        season_rules(rules),
    )
    more = [
        button(label, Run(name, period.title)) for label, name in (("Abende", "abende"), ("Rückblick", "rueckblick"))
    ]
    return Reply(text, [more])


async def show_evenings(request: Request) -> Reply:
    cursor = request.cursor(names=False)
    [newer] = cursor.capture("#", NUMBER, anywhere=True) or [0]
    period, evenings = await _meant_evenings(request, cursor.rest(), for_season=False)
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
    period, evenings = await _meant_evenings(request, request.args)
    lists = (await lists_of(request, period)).lists
    content = await request.rendered(
        _review,
        period,
        evenings,
        lists,
        request.rules,
        request.names,
        request.incoming.chat_title,
        request.store.players.guests,
        long=is_long(lists),
    )
    return Reply(f"Rückblick {period.title}", file=File(f"rueckblick-{period.slug}.pdf", content))


def _review(*facts: Any) -> bytes:
    from handlers.files.review import year_review

    return year_review(*facts)
