"""Books games: those typed after /spiel or /eingepasst, and those that come from the keypad.

Every route ends in `_book_games`, which reads all games of the message, writes them to the list, and confirms them.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from handlers.core import Button, Outcome, Refusal, Reply, Request, Run, button
from handlers.core.command_calls import BookTapped
from handlers.core.replies import Tone
from handlers.core.several_lines import about_line, entry_lines
from handlers.evening.corrections import correct_record
from handlers.evening.deals import DealReader, GameInput, GoesOnWithKeys, ReadDeal, WantsSpitze
from handlers.evening.double_bookings import BookedGame, check_not_booked_already, game_to_correct
from handlers.lists.finding import is_idle, title
from handlers.lists.keypad import draft_in_words, with_new_keypad
from handlers.lists.keypad_draft import Draft, Finish, Screen
from handlers.lists.keypad_facts import draft_of, tapped_facts
from handlers.lists.list_result import finished_table, result_of
from handlers.lists.recent_bid_and_game import forget_bid_and_games, noted_bid
from handlers.lists.waiting_games import reminder_of_waiting_games, withdraw_game_begun_on_keypad
from handlers.lists.writable_list import list_to_write_on
from handlers.wording.game_words import assumptions
from handlers.wording.list_words import booking, totals_line, whats_next
from handlers.wording.text import lines
from skat.evening import are_tournament_rules
from skat.notation.game.declarer import Company
from skat.notation.game.reader import GameReader
from skat.notation.game.verdict import Reading
from skat.sheet.entries import MOST_ENTRIES, PlayerId, RuleChange
from storage.evenings import StoredEvening
from storage.stored_list import StoredList

# People who send several games begin each line alike, and a bare "s" would mean Schneider.
_REPEATED_COMMAND = re.compile(r"^ */s(?:piel)?(?:@\w+)? ", re.IGNORECASE | re.MULTILINE)


async def book(request: Request) -> Outcome:
    """Books one game per line, as in "/spiel Anna Kreuz mit 2". Without a game, it shows the keypad."""
    cursor = request.cursor()
    table = cursor.table(anywhere=True)
    text = _REPEATED_COMMAND.sub("", cursor.rest())
    typed_games = entry_lines(text)
    if not typed_games:
        return await _bring_keypad_back(request, table)

    evening = await request.store.evenings.current()
    declarer = None
    if evening and table is None:
        declarer = _declarer_deciding_the_table(request, evening, typed_games)
    return await _book_games(request, table, typed_games, declarer)


async def book_passed(request: Request) -> Outcome:
    cursor = request.cursor()
    table = cursor.table(anywhere=True)
    # The command is the first word of its line, as in "/eingepasst ohne Ramsch".
    return await _book_games(request, table, entry_lines(f"eingepasst {cursor.rest()}"))


async def book_tapped(request: Request, tapped: BookTapped) -> Outcome:
    draft = Draft(tapped.chosen, Screen(tapped.screen), tapped.digits)
    game = tapped_facts(draft, Finish(tapped.finish))
    await withdraw_game_begun_on_keypad(request)
    return await _book_games(request, tapped.table, [game])


async def _bring_keypad_back(request: Request, table: int | None) -> Reply:
    stored = await list_to_write_on(request, table, for_games=True)
    if is_idle(request, stored):
        stored.touch(request.incoming.at)
    table_prefix = f"{title(stored)}, " if stored.table_number else ""
    next_number = len(stored.sheet.lines) + 1
    text = lines(f"<b>{table_prefix}Spiel {next_number}</b>", whats_next(stored.sheet, request.names))
    return await with_new_keypad(request, stored, text)


async def _book_games(
    request: Request, table: int | None, games: Sequence[GameInput], declarer: PlayerId | None = None
) -> Outcome:
    """Books all of the games or none. Without a `table`, they go to the table of `declarer`, or else the sender's."""
    open_before = await request.store.lists.open()
    stored = await list_to_write_on(request, table, declarer, for_games=True)
    # Finding the list may have closed the open one. A game that was sent twice then stands on that old list.
    list_with_last_games = open_before if open_before and open_before.closed else stored
    try:
        new_deals = await _read_all(request, stored, games, list_with_last_games)
    except WantsSpitze:
        await _switch_on_spitze(request, stored)
        return await _book_games(request, table, games, declarer)  # reads them again, under the new rule
    except GoesOnWithKeys as unfinished:
        return await _go_on_with_keys(request, stored, unfinished)
    return await _write_deals(request, stored, new_deals)


async def _write_deals(request: Request, stored: StoredList, new_deals: list[ReadDeal]) -> Outcome:
    """Appends the deals to the list. A single one that replies to a booked game may correct that game instead."""
    if len(new_deals) == 1:
        [new] = new_deals
        if booked_game := await game_to_correct(request, new):
            return await _correct(request, booked_game, new)

    for new in new_deals:
        await stored.append(new.deal, request.stamp)
    await forget_bid_and_games(request)
    return await _answer_booking(request, stored, [new.reading for new in new_deals])


async def _correct(request: Request, booked: BookedGame, new: ReadDeal) -> Reply:
    """Only the game changes: the deal keeps its players and its seats."""
    old_deal = booked.stored.line_of(booked.record).deal
    corrected = ReadDeal(replace(old_deal, game=new.deal.game), new.reading)
    return await correct_record(request, booked.stored, booked.record, corrected)


async def _switch_on_spitze(request: Request, stored: StoredList) -> None:
    """Switches the house rule on for the chat, and at every table of the list's evening."""
    settings = request.store.settings
    chat_rules = replace(settings.rules, spitze=True)
    await request.store.change_settings(replace(settings, rules=chat_rules))

    evening = await request.store.evenings.of(stored)
    for table in evening.tables:
        table_rules = replace(table.sheet.rules, spitze=True)
        await table.append(RuleChange(table_rules), request.stamp)


async def _go_on_with_keys(request: Request, stored: StoredList, unfinished: GoesOnWithKeys) -> Reply:
    draft = draft_of(unfinished.understood, unfinished.is_ramsch)
    question = unfinished.question or "Tipp das Spiel fertig."
    chosen = f"Gewählt ist: <b>{draft_in_words(request, draft)}</b>" if draft.chosen else None
    reply = await with_new_keypad(request, stored, lines(question, chosen), draft)
    return replace(reply, tone=Tone.QUESTION)


def _declarer_deciding_the_table(request: Request, evening: StoredEvening, typed_games: list[str]) -> PlayerId | None:
    """A game goes to its declarer's table, so his name has to be read before the table is known."""
    if len(evening.tables) == 1:
        return None
    reader = GameReader(evening.rules, request.roster(evening.seated), company=Company(sender=request.own_player))
    with about_line(0, typed_games):
        candidates = reader.possible_declarers(typed_games[0])
    tables = {evening.table_of(player) for player in candidates}
    if len(tables) > 1:
        return request.ask_player("table of", "Wer hat gespielt?", candidates)
    return candidates[0] if candidates else None


async def _read_all(
    request: Request, stored: StoredList, games: Sequence[GameInput], list_with_last_games: StoredList
) -> list[ReadDeal]:
    """Tries the games on a copy of the list and writes nothing, so that a fault in the last line still books none."""
    _check_takes_games(stored, len(games))
    trial_sheet = stored.sheet.copy()
    at_several_tables = stored.table_number is not None
    bid = await noted_bid(request, only_own=at_several_tables)
    has_fixed_rules = at_several_tables and are_tournament_rules(trial_sheet.rules)
    typed_games = [game if isinstance(game, str) else "" for game in games]

    new_deals = []
    for index, game in enumerate(games):
        reader = DealReader(
            request,
            trial_sheet,
            stored.table_number,
            line_index=index,
            noted_bid=bid if index == 0 else None,
            offers_keypad=len(games) == 1,
            may_switch_rules=not has_fixed_rules,
        )
        with about_line(index, typed_games):
            if trial_sheet.series_complete:
                raise Refusal(f"Die Serie ist schon nach {trial_sheet.series_length} Spielen zu Ende.")
            new = reader.read(game)
            trial_sheet.add(new.deal)
            check_not_booked_already(request, list_with_last_games, trial_sheet.lines[-1])
        new_deals.append(new)
    return new_deals


def _check_takes_games(stored: StoredList, game_count: int) -> None:
    if stored.sheet.paper:
        raise Refusal(f"{title(stored)} schreibt auf Papier. Melden: `/ergebnis`. Meldung streichen: `/storno`")
    if len(stored.records) + game_count > MOST_ENTRIES:
        raise Refusal(f"Auf eine Liste passen {MOST_ENTRIES} Einträge. Fang eine neue an: `/abend`")


async def _answer_booking(request: Request, stored: StoredList, readings: list[Reading]) -> Outcome:
    """Answers with the booked games, and then with the next keypad or, after the series' last game, the result."""
    sheet = stored.sheet
    names = request.names
    booked_lines = sheet.lines[-len(readings) :]
    bookings = [
        lines(booking(line, names), assumptions(reading)) for line, reading in zip(booked_lines, readings, strict=True)
    ]
    waiting = await reminder_of_waiting_games(request)

    if sheet.series_complete:
        return await _finish_series(request, stored, lines(*bookings, whats_next(sheet, names), waiting.text))

    table_prefix = f"{title(stored)}: " if stored.table_number else ""
    text = lines(*bookings, table_prefix + totals_line(sheet, names), whats_next(sheet, names), waiting.text)
    reply = await with_new_keypad(request, stored, text)
    return replace(reply, buttons=[*waiting.buttons, *_bock_offer(stored, readings[-1]), *reply.buttons])


async def _finish_series(request: Request, stored: StoredList, news: str) -> Outcome:
    await request.store.conversation.drop_keypad(stored.id)
    if stored.table_number:
        return await finished_table(request, stored, news)
    return await result_of(request, stored, news)


def _bock_offer(stored: StoredList, last_reading: Reading) -> list[list[Button]]:
    """Offers a Bock round if the line said "das gibt Bock", unless a house rule has just queued that round."""
    sheet = stored.sheet
    if not last_reading.bock_next or not sheet.rules.bock or sheet.lines[-1].triggers:
        return []
    table = title(stored) if stored.table_number else ""
    return [[button("Bockrunde ansetzen", Run("bock", table))]]
