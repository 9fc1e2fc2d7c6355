"""/reizen in all its forms."""

import re
from html import escape

from handlers.core import Outcome, Reply, Request, in_rows
from handlers.lists.finding import own_open_list, rules_in_force
from handlers.lists.recent_bid_and_game import note_bid
from handlers.values.game_value import value_of
from handlers.values.hand_advice import show_hand
from handlers.wording.text import lines, paragraphs, table
from handlers.wording.value_words import verdict
from skat.auction import Auction, HoldOrPass, Seat, SpokenCall, run_auction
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

_TABLE_UP_TO = 8
_BID = number(least=10, most=999)
_BID_BEFORE_GAME = in_order(_BID, WORD_ENDS, not_before(spelled(r"aug\w*")), maybe(",|;"))
_BID_AFTER_GAME = in_order(",|;", GAP, _BID, END)


async def show_bidding(request: Request) -> Outcome:
    args, rules = request.args, await rules_in_force(request)
    if not args:
        return Reply(paragraphs(_all_bids(rules), _who_says(await _seat_names(request))))
    if folded(args).startswith("tab"):
        return Reply(_value_table(rules))
    if calls := read_calls(args):
        if len(calls) == 1 and isinstance(calls[0], int):
            return await _show_bid(request, calls[0])
        return Reply(_told(run_auction(calls, rules), await _seat_names(request)))
    if looks_like_cards(args) and not re.search(r"[^\W\d]", split_off_cards(args)[0] if ":" in args else ""):
        return await show_hand(request)
    if spitzen := read_spitzen(args):
        return Reply(_limits(spitzen, rules))
    cursor = request.cursor(names=False)
    bid = cursor.capture(_BID_BEFORE_GAME) or cursor.capture(_BID_AFTER_GAME, anywhere=True)
    return await value_of(request, cursor.rest(), bid[0] if bid else None)


async def _show_bid(request: Request, bid: int) -> Reply:
    rules = await rules_in_force(request)
    check_bid(bid, rules)
    asked = await note_bid(request, bid)
    nulls = [game for game in null_games(rules) if game.value >= bid]
    following = next_bid(bid, rules)
    return Reply(
        paragraphs(
            lines(f"<b>{game_name(asked)}: {game_value(asked, rules)}</b>", verdict(asked, bid, rules))
            if asked
            else None,
            lines(
                f"<b>Für {bid} brauchst du mindestens:</b>",
                *(_least_for(bid, trump, rules) for trump in Trump),
                f"{game_name(nulls[0])} = {nulls[0].value}" if nulls else "Null: geht nicht mehr",
                f"Danach kommt {following}." if following else "Höher geht es nicht.",
            ),
        )
    )


def _least_for(bid: int, trump: Trump, rules: HouseRules) -> str:
    times = multiplier_for(bid, base_value(trump, rules))
    if times > highest_multiplier(trump, rules):
        ouverts = (TrumpGame(trump, spitzen, Level.OUVERT) for spitzen in range(1, Trump.GRAND.most_spitzen + 1))
        enough = next((game for game in ouverts if game_value(game, rules) >= bid), None)
        return f"{game_name(enough)} = {game_value(enough, rules)}" if enough else f"{trump}: geht nicht mehr"
    spitzen = min(times - 1, most_spitzen(trump, rules))
    levels = times - 1 - spitzen
    more = f" und {levels} {'Stufe' if levels == 1 else 'Stufen'} mehr" if levels else ""
    return f"{trump} mit/ohne {spitzen}{more} = {times * base_value(trump, rules)}"


def _all_bids(rules: HouseRules) -> str:
    rows = in_rows([str(bid) for bid in bids(rules)], 7)
    return lines(f"<b>Die {len(bids(rules))} Reizwerte</b>", table([row + [""] * (7 - len(row)) for row in rows], 0))


def _null_values(rules: HouseRules) -> str:
    return " · ".join(f"{game_name(game)} {game.value}" for game in null_games(rules))


def _value_table(rules: HouseRules) -> str:
    rows = [["", *Trump], ["1×", *(str(base_value(trump, rules)) for trump in Trump)]]
    rows += [[f"{n}×", *(str(n * base_value(trump, rules)) for trump in Trump)] for n in range(2, _TABLE_UP_TO + 1)]
    note = "Spitzen + 1 fürs Spiel; dazu je 1 für Hand, Schneider, Schwarz, jede Ansage und ouvert."
    return lines("<b>Grundwert × Stufen</b>", table(rows), note, _null_values(rules))


def _limits(spitzen: int, rules: HouseRules) -> str:
    TrumpGame(Trump.KREUZ, spitzen)  # refuses Spitzen that no game has
    rows = [
        [trump, *(str(game_value(TrumpGame(trump, spitzen, level), rules)) for level in (Level.WITH_SKAT, Level.HAND))]
        for trump in Trump
        if abs(spitzen) <= trump.most_spitzen
    ]
    return lines(
        f"<b>So hoch geht es {spitzen_words(spitzen)}</b>",
        table([["", "mit Skat", "Hand"], *rows]),
        "Vorsicht bei „ohne“: Ein Trumpf im Skat kann die Spitzen kürzen." if spitzen < -1 else None,
        _null_values(rules),
    )


async def _seat_names(request: Request) -> dict[Seat, str]:
    stored = await own_open_list(request)
    if stored is None:
        return {}
    table = stored.sheet.table
    return {seat: request.names[player] for seat, player in zip(Seat, playing(table.seats, table.dealer), strict=False)}


def _called(seat: Seat, names: dict[Seat, str]) -> str:
    return f"{seat} ({escape(names[seat])})" if names else seat


def _who_says(names: dict[Seat, str]) -> str:
    vorhand, mittelhand, hinterhand = (_called(seat, names) for seat in Seat)
    return f"{mittelhand} sagt, {vorhand} hört. Danach sagt {hinterhand} weiter."


def _told(auction: Auction, names: dict[Seat, str]) -> str:
    if auction.declarer:
        head = f"{auction.declarer} spielt für {auction.bid}" + (
            f": {escape(names[auction.declarer])}" if names else ""
        )
    elif auction.to_speak:
        head = f"Noch offen: {_called(auction.to_speak, names)} ist dran"
    else:
        head = "Alle passen: eingepasst"
    told, pair = [f"<b>{head}</b>"], None
    for each in auction.calls:
        if pair != (pair := (each.sayer, each.hearer)):
            sayer = _called(each.sayer, names)
            told.append(
                f"\n<i>Sager {sayer}, Hörer {_called(each.hearer, names)}</i>"
                if each.hearer
                else f"\n<i>{sayer} bleibt ohne Gebot übrig</i>"
            )
        words = _call_words(each, names)
        if each.speaker is each.hearer:
            told[-1] += f", {words}"
        else:
            told.append(words)
    return lines(*told)


def _call_words(spoken: SpokenCall, names: dict[Seat, str]) -> str:
    speaker = escape(names.get(spoken.speaker, spoken.speaker))
    if isinstance(spoken.call, int):
        return f"{speaker} sagt {spoken.call}"
    return f"{speaker} {'hält' if spoken.call is HoldOrPass.HOLD else 'passt'}"
