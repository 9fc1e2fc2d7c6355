"""Ending an evening at several tables with its final ranking, and taking that end back."""

from html import escape

from handlers.core import File, Refusal, Reply, Request, Run, button
from handlers.core.command_calls import EndEvening, ResumeEvening
from handlers.lists.closing import close_evening
from handlers.lists.finding import evening_at_tables, is_finished, is_unplayed
from handlers.lists.list_result import season_news_after
from handlers.lists.opening import open_again
from handlers.lists.waiting_games import reminder_of_waiting_games
from handlers.wording.evening_words import progress, ranking, words_for
from handlers.wording.list_words import Names, money_table, named
from handlers.wording.prize_words import lots_to_draw, prizes_won
from handlers.wording.rule_words import money_in_short
from handlers.wording.text import dotted, euros, lines, paragraphs
from skat.evening import Evening
from skat.rules import Scoring
from skat.sheet.standings import places
from storage.evenings import StoredEvening
from storage.stored_list import StoredList


def confirm_unfinished(request: Request, evening: StoredEvening, yes: str, note: str = "") -> None:
    """Asks for a confirmation if a table is still playing. `yes` is the label of the button that gives it."""
    awaited = [stored for stored in evening.tables if _is_awaited(stored, evening)]
    playing = [progress(stored.table_number, stored.sheet) for stored in awaited]
    if playing:
        question = lines(f"Noch nicht fertig: {', '.join(playing)}.", note, "Soll ich mit diesem Stand abschließen?")
        request.confirm("unfinished", question, yes)


def _is_awaited(stored: StoredList, evening: StoredEvening) -> bool:
    """A table that books its games in the chat and has no set length is done whenever its players say so."""
    if is_finished(stored):
        return False
    has_known_end = bool(stored.sheet.rules.series or stored.sheet.paper)
    has_yet_to_report = stored.sheet.is_blank and not is_unplayed(evening)
    return has_known_end or has_yet_to_report


def _who_is_missing(evening: Evening, names: Names) -> str:
    """Says what ending now would mean for those who have not played, or whose result has not been reported."""
    ranked = {row.player for row in evening.ended().standings}
    unranked = [row.player for row in evening.standings if row.player not in ranked]
    unreported = []
    for sheet in evening.sheets:
        if sheet.paper:
            unreported += [player for player in sheet.table.seats if player not in sheet.paper]

    warnings = []
    if unranked:
        warnings.append(f"Ohne Spiel, also nicht in der Wertung: {named(unranked, names)}.")
        if fees_left := evening.entry_fee * len(ranked):
            warnings.append(f"An Startgeld bleiben dann {euros(fees_left)}.")
    if unreported:
        warnings.append(f"Ohne Ergebnis, also mit 0 Spielpunkten: {named(unreported, names)}.")
    return lines(*warnings)


async def end_evening(request: Request, _: EndEvening) -> list[Reply]:
    evening = await evening_at_tables(request)
    if evening is None:
        raise Refusal("Hier läuft kein Turnier. Eine einzelne Liste schließt `/ende`.")
    so_far = await evening.whole()
    if so_far.is_blank:
        return [await _discard(request, evening)]
    final = so_far.ended()
    words = words_for(final.rules)
    end_label = f"{words.noun} beenden"
    if evening.series in final.series:
        confirm_unfinished(request, evening, yes=end_label, note=_who_is_missing(so_far, request.names))
    else:
        question = f"Serie {evening.series} ist gelost, aber nicht gespielt. Soll ich sie verwerfen und abschließen?"
        request.confirm("discard", question, end_label, final=True)

    # Drawing is slow, so it comes before the first write.
    posters = []
    if final.rules.scoring is Scoring.SEEGER:
        posters.append(await _poster_reply(request, final))
    await close_evening(request, evening)
    text = paragraphs(
        ranking(final, request.names),
        _prize_list(final, request.names),
        _money_summary(final, request.names),
        await season_news_after(request, final.billing),
        (await reminder_of_waiting_games(request)).text,
    )
    # "/abend weiter" would reopen a single list that has been played since.
    play_on = button("Weiterspielen", Run("turnier", "weiter"))
    return [Reply(text, [[play_on]]), *posters]


def _prize_list(final: Evening, names: Names) -> str | None:
    won = prizes_won(final)
    placed = zip(places(final.standings), final.standings, strict=True)
    awards = [f"{place}. {names[row.player]}: {won[row.player]}" for place, row in placed if row.player in won]
    awards += lots_to_draw(final, names)
    if not awards:
        return None
    return lines("<b>Preise</b>", *map(escape, awards))


def _money_summary(final: Evening, names: Names) -> str | None:
    if not any(final.balances.values()):
        return None
    heading = dotted("<b>Geld</b>", money_in_short(final.rules), _what_money_includes(final))
    paying = {player: -cents for player, cents in final.balances.items() if cents < 0}
    getting = {player: cents for player, cents in final.balances.items() if cents > 0}
    return lines(
        heading,
        "Zu zahlen:",
        money_table(paying, names),
        "Zu bekommen:",
        money_table(getting, names),
        "Abhaken: `/kasse`",
    )


def _what_money_includes(final: Evening) -> str | None:
    included = []
    if final.entry_fee:
        included.append("Startgeld")
    if final.prizes:
        included.append("Preisen")
    return f"mit {' und '.join(included)}" if included else None


async def _poster_reply(request: Request, final: Evening) -> Reply:
    poster = await request.in_background(_draw_poster, final, request.names, request.incoming.chat_title)
    file_name = f"{words_for(final.rules).command}-{final.billing.day}.pdf"
    return Reply("Zum Aushängen.", file=File(file_name, poster))


def _draw_poster(final: Evening, names: Names, round_name: str | None) -> bytes:
    from handlers.files.poster import result_sheet

    return result_sheet(final, names, round_name)


async def _discard(request: Request, evening: StoredEvening) -> Reply:
    words = words_for(evening.rules)
    question = f"Es wurde noch nichts gespielt. Soll ich {words.object} verwerfen?"
    request.confirm("discard", question, "Verwerfen", final=True)
    await close_evening(request, evening)
    return Reply(f"Es wurde nichts gespielt, ich habe {words.object} verworfen.")


async def resume(request: Request, _: ResumeEvening) -> Reply:
    evening = await request.store.evenings.last_at_tables()
    if evening is None:
        raise Refusal("Zuletzt wurde nicht an mehreren Tischen gespielt. Frühere Abende kannst du noch korrigieren.")
    words = words_for(evening.rules)
    if not evening.is_over:
        raise Refusal(f"{words.at_start} läuft schon. Die Tische zeigt `/{words.command}`.")
    await request.store.evenings.resume(evening)
    for stored in evening.tables:
        await open_again(request, stored)
    resumed = await request.store.evenings.of(evening.tables[0])
    news = f"<b>{escape(request.actor_name)} öffnet {words.object} wieder.</b>"
    return Reply(lines(news, ranking(await resumed.whole(), request.names)))
