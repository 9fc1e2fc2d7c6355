"""/reizen answers whatever is asked about bidding: the bids, a single bid, an auction, a hand, Spitzen or a game."""

import re

from handlers.core import Outcome, Reply, Request, in_rows
from handlers.lists.finding import own_open_list, rules_in_force
from handlers.lists.recent_bid_and_game import note_bid
from handlers.values.auction_words import SeatNames, auction_in_words, who_says_first
from handlers.values.game_value import value_of
from handlers.values.hand_advice import show_hand
from handlers.wording.text import counted, lines, paragraphs, table
from handlers.wording.value_words import verdict
from skat.auction import Seat, run_auction
from skat.bidding import bids, check_bid, highest_multiplier, next_bid, null_games
from skat.cards import Trump, spitzen_words
from skat.games import Level, TrumpGame
from skat.notation.cards.auction_calls import read_calls
from skat.notation.cards.card_names import looks_like_cards, split_off_cards
from skat.notation.game.reader import read_spitzen
from skat.notation.game.writing import game_name
from skat.notation.patterns import END, GAP, in_order, maybe, not_before, number, spelled
from skat.notation.spelling import folded
from skat.notation.times.dates import WORD_ENDS
from skat.rules import HouseRules
from skat.sheet.table import playing
from skat.value import base_value, game_value, most_spitzen, multiplier_for

_HIGHEST_MULTIPLIER_IN_TABLE = 8
_BIDS_PER_ROW = 7
_LETTER = re.compile(r"[^\W\d]")
_BID = number(least=10, most=999)
# These match the bid in "30 Herz mit 1" and in "Herz mit 1, 30". The number in "61 Augen" is no bid.
_BID_BEFORE_GAME = in_order(_BID, WORD_ENDS, not_before(spelled(r"aug\w*")), maybe(",|;"))
_BID_AFTER_GAME = in_order(",|;", GAP, _BID, END)


async def show_bidding(request: Request) -> Outcome:
    args = request.args
    rules = await rules_in_force(request)
    if not args:
        names = await _names_by_seat(request)
        return Reply(paragraphs(_all_bids(rules), who_says_first(names)))
    if folded(args).startswith("tab"):
        return Reply(_value_table(rules))
    if calls := read_calls(args):
        if len(calls) == 1 and isinstance(calls[0], int):
            return await _show_bid(request, calls[0], rules)
        auction = run_auction(calls, rules)
        return Reply(auction_in_words(auction, await _names_by_seat(request)))
    if _is_only_a_hand(args):
        return await show_hand(request)
    if spitzen := read_spitzen(args):
        return Reply(_limits_with_spitzen(spitzen, rules))

    cursor = request.cursor(names=False)
    [bid] = cursor.capture(_BID_BEFORE_GAME) or cursor.capture(_BID_AFTER_GAME, anywhere=True) or [None]
    return await value_of(request, cursor.rest(), bid)


def _is_only_a_hand(args: str) -> bool:
    """Cards behind words and a colon, as in "Kreuz Hand: …", belong to a game and ask for its value."""
    if not looks_like_cards(args):
        return False
    if ":" not in args:
        return True
    before_colon, _ = split_off_cards(args)
    return not _LETTER.search(before_colon)


async def _show_bid(request: Request, bid: int, rules: HouseRules) -> Reply:
    """Says what each game needs for that bid, and whether a game that was just asked about is enough."""
    check_bid(bid, rules)
    recent_game = await note_bid(request, bid)
    recent_verdict = None
    if recent_game:
        heading = f"<b>{game_name(recent_game)}: {game_value(recent_game, rules)}</b>"
        recent_verdict = lines(heading, verdict(recent_game, bid, rules))
    following = next_bid(bid, rules)
    needs = lines(
        f"<b>Für {bid} brauchst du mindestens:</b>",
        *(_least_trump_game(bid, trump, rules) for trump in Trump),
        _least_null_game(bid, rules),
        f"Danach kommt {following}." if following else "Höher geht es nicht.",
    )
    return Reply(paragraphs(recent_verdict, needs))


def _least_trump_game(bid: int, trump: Trump, rules: HouseRules) -> str:
    base = base_value(trump, rules)
    multiplier = multiplier_for(bid, base)
    if multiplier > highest_multiplier(trump, rules):
        return _least_ouvert(bid, trump, rules)
    beyond_the_game = multiplier - 1  # The game itself counts one.
    spitzen = min(beyond_the_game, most_spitzen(trump, rules))
    levels = beyond_the_game - spitzen
    more = f" und {counted(levels, 'Stufe', 'Stufen')} mehr" if levels else ""
    return f"{trump} mit/ohne {spitzen}{more} = {multiplier * base}"


def _least_ouvert(bid: int, trump: Trump, rules: HouseRules) -> str:
    """An ouvert with a base value of its own may reach a bid that no multiple of the usual one does."""
    for spitzen in range(1, Trump.GRAND.most_spitzen + 1):
        game = TrumpGame(trump, spitzen, Level.OUVERT)
        value = game_value(game, rules)
        if value >= bid:
            return f"{game_name(game)} = {value}"
    return f"{trump}: geht nicht mehr"


def _least_null_game(bid: int, rules: HouseRules) -> str:
    for game in null_games(rules):
        if game.value >= bid:
            return f"{game_name(game)} = {game.value}"
    return "Null: geht nicht mehr"


def _all_bids(rules: HouseRules) -> str:
    cells = [str(bid) for bid in bids(rules)]
    rows = in_rows(cells, _BIDS_PER_ROW)
    last_row = rows[-1]
    last_row += [""] * (_BIDS_PER_ROW - len(last_row))
    return lines(f"<b>Die {len(cells)} Reizwerte</b>", table(rows, left=0))


def _null_values(rules: HouseRules) -> str:
    return " · ".join(f"{game_name(game)} {game.value}" for game in null_games(rules))


def _value_table(rules: HouseRules) -> str:
    rows = [["", *Trump]]
    for multiplier in range(1, _HIGHEST_MULTIPLIER_IN_TABLE + 1):
        values = [str(multiplier * base_value(trump, rules)) for trump in Trump]
        rows.append([f"{multiplier}×", *values])
    note = "Spitzen + 1 fürs Spiel; dazu je 1 für Hand, Schneider, Schwarz, jede Ansage und ouvert."
    return lines("<b>Grundwert × Stufen</b>", table(rows), note, _null_values(rules))


def _limits_with_spitzen(spitzen: int, rules: HouseRules) -> str:
    """Shows how high each game may be bid. Negative Spitzen are "ohne"."""
    TrumpGame(Trump.KREUZ, spitzen)  # refuses Spitzen that no game has
    rows = [["", "mit Skat", "Hand"]]
    for trump in Trump:
        if abs(spitzen) <= trump.most_spitzen:
            with_skat = game_value(TrumpGame(trump, spitzen, Level.WITH_SKAT), rules)
            hand = game_value(TrumpGame(trump, spitzen, Level.HAND), rules)
            rows.append([trump, str(with_skat), str(hand)])
    return lines(
        f"<b>So hoch geht es {spitzen_words(spitzen)}</b>",
        table(rows),
        "Vorsicht bei „ohne“: Ein Trumpf im Skat kann die Spitzen kürzen." if spitzen < -1 else None,
        _null_values(rules),
    )


async def _names_by_seat(request: Request) -> SeatNames:
    stored = await own_open_list(request)
    if stored is None:
        return {}
    players = playing(stored.sheet.table.seats, stored.sheet.table.dealer)
    return {seat: request.names[player] for seat, player in zip(Seat, players, strict=False)}
