"""/spiel and /eingepasst, and the games that come from the keypad."""

import re
from collections.abc import Sequence
from dataclasses import replace

from handlers.core import Button, Outcome, Refusal, Reply, Request, Run, button
from handlers.core.command_calls import BookTapped
from handlers.core.replies import Tone
from handlers.core.several_lines import about_line, game_lines
from handlers.evening.corrections import correct_record
from handlers.evening.deals import DealReader, GoesOnWithKeys, ReadDeal, Said, WantsSpitze
from handlers.evening.double_bookings import check_not_booked_already, game_to_correct
from handlers.lists.finding import is_idle, title
from handlers.lists.keypad import so_far, with_new_keypad
from handlers.lists.keypad_draft import Draft, Finish, Screen
from handlers.lists.keypad_facts import draft_of, tapped_facts
from handlers.lists.list_result import finished_table, result_of
from handlers.lists.opening import list_to_write_on
from handlers.lists.recent_bid_and_game import forget_noted, noted_bid
from handlers.lists.waiting_games import waiting_games
from handlers.wording.game_words import assumptions
from handlers.wording.list_words import booking, totals_line, whats_next
from handlers.wording.text import lines
from skat.evening import are_tournament_rules
from skat.notation.game.declarer import Company
from skat.notation.game.reader import GameReader
from skat.notation.game.verdict import Reading
from skat.sheet.entries import MOST_ENTRIES, PlayerId, RuleChange
from storage.evenings import StoredEvening
from storage.stored_list import Record, StoredList

# People who send several games begin each line alike, and a bare "s" would mean Schneider.
_REPEATED_COMMAND = re.compile(r"^ */s(?:piel)?(?:@\w+)? ", re.IGNORECASE | re.MULTILINE)


async def book(request: Request) -> Outcome:
    cursor = request.cursor()
    table = cursor.table(anywhere=True)
    typed = game_lines(_REPEATED_COMMAND.sub("", cursor.rest()))
    if not typed:
        return await _bring_keypad_back(request, table)
    evening = await request.store.evenings.current()
    declarer = _declarer_to_follow(request, evening, typed) if evening and table is None else None
    return await _book(request, table, typed, declarer)


async def book_passed(request: Request) -> Outcome:
    cursor = request.cursor()
    table = cursor.table(anywhere=True)
    # The command is the first word of its line, as in "/eingepasst ohne Ramsch".
    return await _book(request, table, game_lines(f"eingepasst {cursor.rest()}"))


async def book_tapped(request: Request, tapped: BookTapped) -> Outcome:
    draft = Draft(tapped.chosen, Screen(tapped.screen), tapped.digits)
    return await _book(request, tapped.table, [tapped_facts(draft, Finish(tapped.finish))])


async def _bring_keypad_back(request: Request, table: int | None) -> Reply:
    stored = await list_to_write_on(request, table, deals=True)
    if is_idle(request, stored):
        stored.touch(request.incoming.at)
    where = f"{title(stored)}, " if stored.table_number else ""
    heading = f"<b>{where}Spiel {len(stored.sheet.lines) + 1}</b>"
    return await with_new_keypad(request, stored, lines(heading, whats_next(stored.sheet, request.names)))


async def _book(
    request: Request, table: int | None, games: Sequence[Said], declarer: PlayerId | None = None
) -> Outcome:
    open_before = await request.store.lists.open()
    stored = await list_to_write_on(request, table, declarer, deals=True)
    latest = open_before if open_before and open_before.closed else stored
    try:
        read = await _read_all(request, stored, games, latest)
    except WantsSpitze:
        await _switch_on_spitze(request, stored)
        return await _book(request, table, games, declarer)
    except GoesOnWithKeys as begun:
        return await _go_on_with_keys(request, stored, begun)
    if len(read) == 1 and (mended := await game_to_correct(request, read[0])):
        return await _correct(request, *mended, read[0])
    for each in read:
        await stored.append(each.deal, request.stamp)
    await forget_noted(request)
    return await _confirm_booking(request, stored, [each.reading for each in read])


async def _correct(request: Request, stored: StoredList, record: Record, new: ReadDeal) -> Reply:
    """The game stays that player's, at the seats that it had."""
    deal = replace(stored.line_of(record).deal, game=new.deal.game)
    return await correct_record(request, stored, record, deal, new.reading)


async def _switch_on_spitze(request: Request, stored: StoredList) -> None:
    settings = request.store.settings
    await request.store.change_settings(replace(settings, rules=replace(settings.rules, spitze=True)))
    for table in (await request.store.evenings.of(stored)).tables:
        await table.append(RuleChange(replace(table.sheet.rules, spitze=True)), request.stamp)


async def _go_on_with_keys(request: Request, stored: StoredList, begun: GoesOnWithKeys) -> Reply:
    draft = draft_of(begun.understood, begun.is_ramsch)
    chosen = f"Gewählt ist: <b>{so_far(request, draft)}</b>" if draft.chosen else None
    reply = await with_new_keypad(request, stored, lines(begun.question or "Tipp das Spiel fertig.", chosen), draft)
    return replace(reply, tone=Tone.QUESTION)


def _declarer_to_follow(request: Request, evening: StoredEvening, typed: list[str]) -> PlayerId | None:
    """A game goes to its declarer's table, so his name has to be read before the table is known."""
    if len(evening.tables) == 1:
        return None
    reader = GameReader(evening.rules, request.roster(evening.seated), company=Company(sender=request.own_player))
    with about_line(0, typed):
        named = reader.possible_declarers(typed[0])
    if len({evening.table_of(player) for player in named}) > 1:
        return request.ask_player("table of", "Wer hat gespielt?", named)
    return next(iter(named), None)


async def _read_all(request: Request, stored: StoredList, games: Sequence[Said], latest: StoredList) -> list[ReadDeal]:
    """Writes nothing, so that a fault in the last line still books none. `latest` may be a list just replaced."""
    if stored.sheet.paper:
        raise Refusal(f"{title(stored)} schreibt auf Papier. Melden: `/ergebnis`. Meldung streichen: `/storno`")
    if len(stored.records) + len(games) > MOST_ENTRIES:
        raise Refusal(f"Auf eine Liste passen {MOST_ENTRIES} Einträge. Fang eine neue an: `/abend`")
    trial = stored.sheet.copy()
    bid = await noted_bid(request, only_own=stored.table_number is not None)
    has_fixed_rules = stored.table_number is not None and are_tournament_rules(trial.rules)
    reader = DealReader(
        request, trial, stored.table_number, has_keys=len(games) == 1, may_switch_rules=not has_fixed_rules
    )
    typed = [said if isinstance(said, str) else "" for said in games]
    read = []
    for place, said in enumerate(games):
        with about_line(place, typed):
            if trial.series_complete:
                raise Refusal(f"Die Serie ist schon nach {trial.series_length} Spielen zu Ende.")
            read.append(replace(reader, key=place, noted_bid=None if place else bid).read(said))
            trial.add(read[-1].deal)
            check_not_booked_already(request, latest, trial.lines[-1])
    return read


def _bock_offer(stored: StoredList, readings: list[Reading]) -> list[list[Button]]:
    """For "das gibt Bock", unless a house rule has just queued that round."""
    sheet = stored.sheet
    if not readings[-1].bock_next or not sheet.rules.bock or sheet.lines[-1].triggers:
        return []
    return [[button("Bockrunde ansetzen", Run("bock", title(stored) if stored.table_number else ""))]]


async def _confirm_booking(request: Request, stored: StoredList, readings: list[Reading]) -> Outcome:
    sheet = stored.sheet
    names = request.names
    booked = sheet.lines[-len(readings) :]
    told = [lines(booking(line, names), assumptions(each)) for line, each in zip(booked, readings, strict=True)]
    waiting = await waiting_games(request)
    if not sheet.series_complete:
        where = f"{title(stored)}: " if stored.table_number else ""
        text = lines(*told, where + totals_line(sheet, names), whats_next(sheet, names), waiting)
        reply = await with_new_keypad(request, stored, text)
        return replace(reply, buttons=[*_bock_offer(stored, readings), *reply.buttons])
    await request.store.conversation.drop_keypad(stored.id)
    text = lines(*told, whats_next(sheet, names), waiting)
    if stored.table_number:
        return await finished_table(request, stored, text)
    return await result_of(request, stored, text)
