"""Opening, continuing and closing a list: /abend and /ende."""

from collections.abc import Sequence
from dataclasses import replace
from html import escape

from handlers.core import questions
from handlers.core.turn import Question, Refusal, Turn
from handlers.evening.finding import IDLE_AFTER, current_list, is_idle, title
from handlers.evening.keypad import retire_keypad, say_with_keypad
from handlers.evening.standings import result_of
from handlers.wording import text as words
from handlers.wording.rules import rules_in_short
from handlers.wording.sheets import lachs_line, named, whats_next
from skat.notation.names import check_distinct, clean_name, split_names
from skat.notation.text import folded
from skat.sheet.entries import MOST_ENTRIES, PlayerId, RuleChange, Seating
from skat.sheet.standings import bierlachs_losers
from skat.sheet.table import LARGEST_TABLE, SMALLEST_TABLE, check_table_size
from storage.stored_list import StoredList

WHO_PLAYS = "Wer spielt mit?"
MOST_PLAYERS = 1000
_NO_LIST_KEY = "who plays"
_NEW, _GO_ON = "Neue Liste", "Weiterschreiben"


def typed_names(turn: Turn, text: str) -> list[str]:
    return split_names(text, [*turn.store.players.names.values(), *turn.incoming.mentions])


def check_player_count(turn: Turn) -> None:
    if len(turn.store.players) > MOST_PLAYERS:
        raise Refusal(f"Mehr als {MOST_PLAYERS} Spieler kann ich mir in einem Chat nicht merken.")


def enrol(turn: Turn, typed: Sequence[str]) -> tuple[PlayerId, ...]:
    """The players of those names or mentions. New names become players."""
    players, known = turn.store.players, turn.roster().by_key
    own = turn.own_player()
    if not turn.incoming.sender.anonymous:
        known = {"ich": own} | known if own else known
        typed = [turn.incoming.sender.name if folded(name) == "ich" and not own else name for name in typed]
    names = [turn.names[known[folded(name)]] if folded(name) in known else clean_name(name) for name in typed]
    check_distinct(names)
    seated = [players.put(replace(players.enrol(name), retired=False)) for name in names]
    check_player_count(turn)
    for name, player in zip(typed, seated, strict=True):
        user_id = turn.incoming.mentions.get(name)
        if user_id and not player.user_id and not players.linked_to(user_id):
            players.link(player.id, user_id, None)
    turn.own_player()
    return tuple(player.id for player in seated)


async def begin(turn: Turn, seats: tuple[PlayerId, ...]) -> StoredList:
    """Also brings up the games that were sent while no list was open."""
    stored = await turn.store.lists.create(turn.today, turn.incoming.at)
    await stored.append(RuleChange(turn.rules), turn.stamp)
    await stored.append(Seating(seats), turn.stamp)
    for request in await questions.waiting_for(turn, _NO_LIST_KEY):
        await questions.withdraw(turn, request.incoming.origin)
        is_other = request.incoming.origin != turn.incoming.origin and request.command != "abend"
        if is_other and turn.incoming.at - request.incoming.at < IDLE_AFTER:
            turn.follow_ups.append(request)
    return stored


async def close(turn: Turn, stored: StoredList, staying: Sequence[PlayerId] = ()) -> None:
    """A list without games leaves no trace, and neither do the names that were only on it."""
    await retire_keypad(turn, stored)
    if stored.sheet.is_blank and not stored.tournament_id:
        await turn.store.lists.delete(stored)
        await turn.store.forget_unused_players(set(stored.sheet.players) - set(staying))
    else:
        stored.close()


async def _ask_who_plays(turn: Turn, promise: str = "") -> tuple[PlayerId, ...]:
    last = await turn.store.lists.latest()
    seats = last.sheet.table.seats if last and not last.tournament_id else ()
    text = f"{WHO_PLAYS} Schick die Namen in Sitzreihenfolge, der Erste gibt: /abend Anna Bernd Clara{promise}"
    if not SMALLEST_TABLE <= len(seats) <= LARGEST_TABLE:
        raise Question(_NO_LIST_KEY, text, [])
    turn.confirm(_NO_LIST_KEY, text, "Wie zuletzt: " + ", ".join(turn.names[player] for player in seats))
    return seats


async def open_evening(turn: Turn) -> None:
    if await turn.store.tournaments.running():
        raise Refusal("Hier läuft gerade ein Turnier. Beende es zuerst: /ende Turnier")
    typed = typed_names(turn, turn.args)
    if typed:
        check_table_size(typed)
    seats = enrol(turn, typed) if typed else await _ask_who_plays(turn)
    closed = await replace_open_list(turn, seats)
    stored = await begin(turn, seats)
    text = words.lines(
        closed,
        f"<b>Neue Liste: {named(seats, turn.names)}</b>",
        rules_in_short(turn.rules),
        whats_next(stored.sheet, turn.names),
    )
    if turn.follow_ups:
        turn.say(text)
    else:
        await say_with_keypad(turn, stored, words.lines(text, "Tipp das Spiel unten an oder schreib: /s Kreuz mit 2"))


async def replace_open_list(turn: Turn, staying: Sequence[PlayerId]) -> str:
    """Closes the open list, after asking if it has games, and says so."""
    old = await current_list(turn)
    if old is None:
        return ""
    if not old.sheet.is_blank and not old.sheet.series_complete:
        question = f"Die {title(old)} ist noch offen ({words.games(len(old.sheet.lines))}). Soll ich sie abschließen?"
        turn.confirm(f"close {old.id}", question, "Abschließen und neu beginnen")
    await close(turn, old, staying)
    return "" if old.sheet.is_blank else f"Die {title(old)} ist abgeschlossen."


async def list_to_write_on(
    turn: Turn, table: int | None = None, player: PlayerId | None = None, deals: bool = False
) -> StoredList:
    """The list that takes new entries. Asks first if there is none, or if it has ended or lain idle."""
    stored = await current_list(turn, table, player)
    if stored is None and not deals:
        raise Refusal("Es ist keine Liste offen. So beginnt eine: /abend Anna Bernd Clara")
    if stored is None:
        return await begin(turn, await _ask_who_plays(turn, "\nDein Spiel trage ich danach ein."))
    if len(stored.records) >= MOST_ENTRIES:
        raise Refusal(f"Die Liste ist mit {MOST_ENTRIES} Einträgen voll. Beginne eine neue: /abend")
    if stored.tournament_id:
        if stored.closed or (deals and stored.sheet.series_complete):
            raise Refusal(f"{title(stored)} ist fertig. Ändern geht mit /korrektur, weiter geht es mit /serie.")
        if is_idle(turn, stored):
            turn.confirm("idle", f"{title(stored)} ruht seit über 12 Stunden. Geht das Turnier weiter?", _GO_ON)
    elif _wants_new_list(turn, stored, deals):
        await close(turn, stored, stored.sheet.table.seats)
        return await begin(turn, stored.sheet.table.seats)
    elif is_idle(turn, stored) and stored.sheet.rules != turn.rules:
        # Rules that changed while the list lay idle reach it only now that it goes on.
        await stored.append(RuleChange(turn.rules), turn.stamp)
    return stored


def _wants_new_list(turn: Turn, stored: StoredList, deals: bool) -> bool:
    sheet, options = stored.sheet, [_NEW, _GO_ON]
    if deals and sheet.series_complete:
        reason, options = whats_next(sheet, turn.names), [_NEW]
    elif is_idle(turn, stored):
        reason = f"Die {title(stored)} ist noch offen, ruht aber seit über 12 Stunden."
    elif deals and bierlachs_losers(sheet) and not bierlachs_losers(replace(sheet, events=sheet.events[:-1])):
        reason = f"Der Bierlachs ist entschieden: {lachs_line(sheet, turn.names)}"
    else:
        return False
    question = f"{reason} Soll ich für {named(sheet.table.seats, turn.names)} eine neue Liste beginnen?"
    return turn.ask(f"new list {stored.id}", question, options) == _NEW


async def end_evening(turn: Turn) -> None:
    stored = await current_list(turn)
    if stored is None:
        raise Refusal("Es ist keine Liste offen. Die letzte zeigt /stand, eine neue beginnt mit /abend.")
    if turn.args and folded(turn.args) not in ("liste", "abend", "heute"):
        turn.confirm("end", f"„{escape(turn.args[:40])}“ sagt mir hier nichts. Soll ich die Liste abschließen?", "Ja")
    if stored.sheet.is_blank:
        turn.say("Die Liste war leer, ich habe sie verworfen.")
    else:
        turn.say(*result_of(turn, stored))
    await close(turn, stored)
