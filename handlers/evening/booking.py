"""/spiel and /eingepasst."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from html import escape

from handlers.asking.noted import forget_noted, noted_bid
from handlers.club.ranking import announce_finished_table
from handlers.core.turn import Refusal, Turn, in_german
from handlers.evening.deals import DealReader
from handlers.evening.finding import is_idle, replied_to, tables, take_table, title
from handlers.evening.keypad import retire_keypad, say_with_keypad, take_tap
from handlers.evening.lists import list_to_write_on
from handlers.evening.standings import result_of
from handlers.wording import text as words
from handlers.wording.games import assumptions
from handlers.wording.sheets import booking, entry_of, totals_line, whats_next
from skat.games import BarePoints, Game, NullGame, TrumpGame
from skat.notation.reading import GameReader, Reading
from skat.sheet.entries import MOST_ENTRIES, Deal, PlayerId
from skat.sheet.scoresheet import Line
from storage.stored_list import StoredList

MOST_LINES = 200
SAME_GAME_WITHIN = 90


def game_lines(text: str) -> list[str]:
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if len(lines) > MOST_LINES:
        raise Refusal(f"Das sind {len(lines)} Zeilen, ich nehme höchstens {MOST_LINES} auf einmal. Teil sie auf.")
    return lines


@contextmanager
def about_line(place: int, lines: Sequence[str]) -> Iterator[None]:
    if len(lines) == 1:
        yield
        return
    with in_german(
        f"Zeile {place + 1}, „{escape(words.shortened(lines[place]))}“: ", "\nNoch ist keine Zeile gebucht."
    ):
        yield


async def book(turn: Turn) -> None:
    table, text = take_table(turn.args)
    lines = game_lines(text)
    if not lines:
        stored = await list_to_write_on(turn, table, deals=True)
        if is_idle(turn, stored):
            stored.touch(turn.incoming.at)
        where = f"{title(stored)}, " if stored.table_number else ""
        text = f"<b>{where}Spiel {len(stored.sheet.lines) + 1}</b>\n{whats_next(stored.sheet, turn.names)}"
        await say_with_keypad(turn, stored, text)
        return
    ended = None if await turn.store.tournaments.running() else await turn.store.lists.open()
    stored = await list_to_write_on(turn, table, await _declarer_in_tournament(turn, lines), deals=True)
    deals, readings = await _read_all(turn, stored, lines, ended if ended is not stored else None)
    await _check_not_a_correction(turn, deals, readings)
    for deal in deals:
        await stored.append(deal, turn.stamp)
    await forget_noted(turn)
    await _confirm_booking(turn, stored, readings)


async def book_passed(turn: Turn) -> None:
    table, rest = take_table(turn.args)
    turn.request.command, turn.request.args = "spiel", f"{f'Tisch {table} ' if table else ''}eingepasst {rest}"
    await book(turn)


async def tap_keypad(turn: Turn) -> None:
    if line := await take_tap(turn):
        turn.request.command, turn.request.args = "spiel", line
        await book(turn)


async def _declarer_in_tournament(turn: Turn, lines: list[str]) -> PlayerId | None:
    """A game goes to its declarer's table, so his name has to be read before the table is known."""
    among = await tables(turn)
    if not among:
        return None
    roster = turn.roster([player for stored in among for player in stored.sheet.table.seats])
    with about_line(0, lines):
        reading = GameReader(among[0].sheet.rules, roster, turn.answers.within(0)).read(lines[0])
    return next(iter(reading.players), None)


async def _read_all(
    turn: Turn, stored: StoredList, lines: list[str], ended: StoredList | None
) -> tuple[list[Deal], list[Reading]]:
    """Writes nothing, so that a fault in the last line still books none. `ended` is the list just replaced."""
    if stored.sheet.paper:
        raise Refusal(f"{title(stored)} spielt auf Papier. Dafür gibt es /ergebnis; zurück geht es mit /storno.")
    if len(stored.records) + len(lines) > MOST_ENTRIES:
        raise Refusal(f"Auf eine Liste passen {MOST_ENTRIES} Einträge. Beginne eine neue: /abend")
    trial, bid = stored.sheet.copy(), await noted_bid(turn, only_own=stored.tournament_id is not None)
    deals, readings = [], []
    for place, line in enumerate(lines):
        with about_line(place, lines):
            if trial.series_complete:
                raise Refusal(f"Die Serie ist schon nach {trial.series_length} Spielen zu Ende.")
            deal, reading = DealReader(turn, trial, stored.table_number, place, None if place else bid).read(line)
            trial.add(deal)
            _check_not_booked_already(turn, ended or stored, trial.lines[-1])
        deals.append(deal)
        readings.append(reading)
    return deals, readings


def _check_not_booked_already(turn: Turn, stored: StoredList, new: Line) -> None:
    for record, line in zip(reversed(stored.deals), reversed(stored.sheet.lines), strict=True):
        stamp = record.stamp
        recent = abs(turn.incoming.at - stamp.at) <= SAME_GAME_WITHIN
        if recent and stamp.user_id != turn.incoming.sender.id and _is_same_game(line, new):
            question = (
                f"{escape(stamp.name)} hat das eben schon eingetragen: Spiel {line.number},"
                f" {entry_of(line, turn.names)}. War das wirklich noch ein Spiel?"
            )
            turn.confirm("repeat", question, "Ja, noch einmal eintragen")
            return


async def _check_not_a_correction(turn: Turn, deals: list[Deal], readings: list[Reading]) -> None:
    """Replying "Herz mit 1 Hand" to a booked Herz mit 1 sooner mends that game than reports another."""
    replied = await replied_to(turn) if len(deals) == 1 and not turn.incoming.text.startswith("/") else None
    if replied is None or replied[1][-1].struck:
        return
    old, new = replied[0].line_of(replied[1][-1]), deals[0]
    same_player = not readings[0].players or new.players == old.deal.players
    if same_player and new.game != old.deal.game and _same_trump_and_spitzen(new.game, old.deal.game):
        question = f"Ist das ein neues Spiel? Spiel {old.number} änderst du mit /korrektur {old.number} …"
        turn.confirm("new game", question, "Ja, neues Spiel")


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


async def _confirm_booking(turn: Turn, stored: StoredList, readings: list[Reading]) -> None:
    sheet, names = stored.sheet, turn.names
    booked = sheet.lines[-len(readings) :]
    games = [words.lines(booking(line, names), assumptions(each)) for line, each in zip(booked, readings, strict=True)]
    where = f"{title(stored)}: " if stored.table_number else ""
    if not sheet.series_complete:
        text = words.lines(*games, where + totals_line(sheet, names), whats_next(sheet, names))
        await say_with_keypad(turn, stored, text)
        return
    await retire_keypad(turn, stored)
    text = words.lines(*games, whats_next(sheet, names))
    if stored.tournament_id:
        await announce_finished_table(turn, stored, text)
    else:
        result, buttons = result_of(turn, stored)
        turn.say(words.paragraphs(text, result), buttons)
