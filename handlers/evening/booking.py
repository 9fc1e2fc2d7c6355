"""/spiel and /eingepasst."""

from dataclasses import replace
from html import escape

from handlers.core import HandOver, Outcome, Refusal, Reply, Request
from handlers.core.actions import Slot
from handlers.core.replies import Tone
from handlers.core.several_lines import about_line, game_lines
from handlers.evening.deals import DealReader
from handlers.lists.finding import is_idle, replied_to, tables, take_table, title
from handlers.lists.keypad import with_new_keypad
from handlers.lists.keypad_draft import Draft, Screen
from handlers.lists.noted import forget_noted, noted_bid
from handlers.lists.opening import list_to_write_on
from handlers.lists.results import finished_table, result_of
from handlers.wording.games import assumptions
from handlers.wording.sheets import booking, entry_of, totals_line, whats_next
from handlers.wording.text import lines
from skat.errors import NO_ANSWERS, Cause, RuleIsOff
from skat.games import BarePoints, Game, NullGame, TrumpGame
from skat.notation.reading import GameReader, Reading
from skat.notation.settings import Wish, changed_rules
from skat.notation.text import folded
from skat.notation.undeclared import RamschWithoutAugen
from skat.rules import SETTINGS
from skat.sheet.entries import MOST_ENTRIES, Deal, PlayerId, RuleChange
from skat.sheet.scoresheet import Line
from storage.stored_list import StoredList

SAME_GAME_WITHIN = 90


async def book(request: Request) -> Outcome:
    table, text = take_table(request.args)
    typed = game_lines(text)
    if not typed:
        stored = await list_to_write_on(request, table, deals=True)
        if is_idle(request, stored):
            stored.touch(request.incoming.at)
        where = f"{title(stored)}, " if stored.table_number else ""
        text = f"<b>{where}Spiel {len(stored.sheet.lines) + 1}</b>\n{whats_next(stored.sheet, request.names)}"
        return await with_new_keypad(request, stored, text)
    ended = None if await request.store.tournaments.running() else await request.store.lists.open()
    stored = await list_to_write_on(request, table, await _declarer_in_tournament(request, typed), deals=True)
    try:
        deals, readings = await _read_all(request, stored, typed, ended if ended is not stored else None)
    except RuleIsOff as off:
        if not off.wanted or stored.tournament_id:
            raise
        await _switch_on(request, stored, off.word)
        return HandOver("spiel", request.args)
    except RamschWithoutAugen as begun:
        return await _ask_for_ramsch(request, stored, begun)
    if await _is_correction(request, deals, readings):
        return HandOver("korrektur", text)
    for deal in deals:
        await stored.append(deal, request.stamp)
    await forget_noted(request)
    return await _confirm_booking(request, stored, readings)


async def book_passed(request: Request) -> Outcome:
    table, rest = take_table(request.args)
    return HandOver("spiel", f"{f'Tisch {table} ' if table else ''}eingepasst {rest}")


async def _switch_on(request: Request, stored: StoredList, word: str) -> None:
    wishes = [Wish(SETTINGS[folded(word)], "an")]
    settings = request.store.settings
    await request.store.change_settings(replace(settings, rules=changed_rules(wishes, settings.rules, NO_ANSWERS)))
    await stored.append(RuleChange(changed_rules(wishes, stored.sheet.rules, NO_ANSWERS)), request.stamp)


async def _ask_for_ramsch(request: Request, stored: StoredList, begun: RamschWithoutAugen) -> Reply:
    chosen = dict(zip((Slot.PLAYER, Slot.TIED), map(str, begun.players), strict=False))
    chosen |= {Slot.JUNGFRAU: "Jungfrau"} if begun.jungfrau else {}
    chosen |= {Slot.PUSHES: f"{begun.pushes}x geschoben"} if begun.pushes else {}
    chosen |= {Slot.CALL: begun.call.name.capitalize()} if begun.call else {}
    chosen |= {Slot.BOCK: "Bock"} if begun.bock else {}
    text = (
        "Wie viele Augen hatte der Verlierer?"
        if begun.players
        else "Wer hat den Ramsch verloren, mit wie vielen Augen?"
    )
    text = "Wer hatte im Ramsch die wenigsten Augen?" if stored.sheet.rules.ramsch_winner else text
    why = "Wenn alle passen, spielt ihr Ramsch. " if begun.cause is Cause.RAMSCH_WHEN_PASSED else ""
    return replace(await with_new_keypad(request, stored, why + text, Draft(chosen, Screen.RAMSCH)), tone=Tone.QUESTION)


async def _declarer_in_tournament(request: Request, typed: list[str]) -> PlayerId | None:
    """A game goes to its declarer's table, so his name has to be read before the table is known."""
    among = await tables(request)
    if not among:
        return None
    roster = request.roster([player for stored in among for player in stored.sheet.table.seats])
    with about_line(0, typed):
        reading = GameReader(among[0].sheet.rules, roster, request.answers.within(0), sender=request.own_player).read(
            typed[0]
        )
    return next(iter(reading.players), None)


async def _read_all(
    request: Request, stored: StoredList, typed: list[str], ended: StoredList | None
) -> tuple[list[Deal], list[Reading]]:
    """Writes nothing, so that a fault in the last line still books none. `ended` is the list just replaced."""
    if stored.sheet.paper:
        raise Refusal(f"{title(stored)} schreibt auf Papier. Melden: `/ergebnis`. Meldung streichen: `/storno`")
    if len(stored.records) + len(typed) > MOST_ENTRIES:
        raise Refusal(f"Auf eine Liste passen {MOST_ENTRIES} Einträge. Fang eine neue an: `/abend`")
    trial, bid = stored.sheet.copy(), await noted_bid(request, only_own=stored.tournament_id is not None)
    deals, readings = [], []
    for place, line in enumerate(typed):
        with about_line(place, typed):
            if trial.series_complete:
                raise Refusal(f"Die Serie ist schon nach {trial.series_length} Spielen zu Ende.")
            deal, reading = DealReader(request, trial, stored.table_number, place, None if place else bid).read(line)
            trial.add(deal)
            _check_not_booked_already(request, ended or stored, trial.lines[-1])
        deals.append(deal)
        readings.append(reading)
    return deals, readings


def _check_not_booked_already(request: Request, stored: StoredList, new: Line) -> None:
    for record, line in zip(reversed(stored.deals), reversed(stored.sheet.lines), strict=True):
        stamp, incoming = record.stamp, request.incoming
        by_another = stamp.user_id != incoming.sender.id and abs(incoming.at - stamp.at) <= SAME_GAME_WITHIN
        if (by_another or stamp.origin in incoming.unanswered) and _is_same_game(line, new):
            who = f"{escape(stamp.name)} hat das eben" if by_another else "Meine Antwort kam spät, aber du hast das"
            question = (
                f"{who} schon eingetragen: Spiel {line.number}, {entry_of(line, request.names)}."
                " Gab es das Spiel wirklich zweimal?"
            )
            request.confirm("repeat", question, "Ja, noch einmal eintragen")
            return


async def _is_correction(request: Request, deals: list[Deal], readings: list[Reading]) -> bool:
    """Replying "Herz mit 1 Hand" to a booked Herz mit 1 sooner mends that game than reports another."""
    replied = await replied_to(request) if len(deals) == 1 and not request.incoming.text.startswith("/") else None
    if replied is None or replied[1][-1].struck:
        return False
    old, new = replied[0].line_of(replied[1][-1]), deals[0]
    same_player = not readings[0].players or new.players == old.deal.players
    if same_player and new.game != old.deal.game and _same_trump_and_spitzen(new.game, old.deal.game):
        options = {f"Spiel {old.number} ändern": True, "Neues Spiel": False}
        return request.ask("new game", f"Ist das ein neues Spiel, oder soll ich Spiel {old.number} ändern?", options)
    return False


def _same_trump_and_spitzen(one: Game, other: Game) -> bool:
    return (
        isinstance(one, TrumpGame)
        and isinstance(other, TrumpGame)
        and (one.trump, one.spitzen) == (other.trump, other.spitzen)
    )


def _is_same_game(old: Line, new: Line) -> bool:
    """Two people may remember the result differently, or one may give bare points."""
    one, other = old.deal.game, new.deal.game
    if set(old.deal.players) != set(new.deal.players):
        return False
    if isinstance(one, TrumpGame) and isinstance(other, TrumpGame):
        return _same_trump_and_spitzen(one, other)
    if isinstance(one, BarePoints) or isinstance(other, BarePoints):
        return old.score.points == new.score.points
    return type(one) is type(other) and (not isinstance(one, NullGame) or old.score.value == new.score.value)


async def _confirm_booking(request: Request, stored: StoredList, readings: list[Reading]) -> Outcome:
    sheet, names = stored.sheet, request.names
    booked = sheet.lines[-len(readings) :]
    told = [lines(booking(line, names), assumptions(each)) for line, each in zip(booked, readings, strict=True)]
    where = f"{title(stored)}: " if stored.table_number else ""
    if not sheet.series_complete:
        text = lines(*told, where + totals_line(sheet, names), whats_next(sheet, names))
        return await with_new_keypad(request, stored, text)
    await request.store.conversation.drop_keypad(stored.id)
    text = lines(*told, whats_next(sheet, names))
    return (
        await finished_table(request, stored, text) if stored.tournament_id else await result_of(request, stored, text)
    )
