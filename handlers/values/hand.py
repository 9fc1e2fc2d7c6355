"""/blatt: first what the rules allow, then, apart from that, what the hand is worth."""

import asyncio
from collections.abc import Collection

from handlers.core import Button, Refusal, Reply, Request
from handlers.lists.finding import rules_in_force
from handlers.wording.causes import EXAMPLE_HAND
from handlers.wording.text import counted, lines, listed, paragraphs, percent, table
from skat.advice.features import split_hand
from skat.advice.limits import limits
from skat.advice.null import gaps
from skat.advice.recommendation import advise_bid, advise_game
from skat.advice.strength import Band, band
from skat.auction import Seat
from skat.bidding import check_bid, null_games
from skat.cards import HAND_SIZE, Card, Rank, Suit, Trump, count_spitzen, spitzen_words
from skat.games import NullGame, TrumpGame
from skat.notation.calls import take_seat_and_bid
from skat.notation.cards import read_cards
from skat.notation.writing import game_name
from skat.rules import HouseRules
from skat.value import counted_spitzen, game_value

_BANDS = {Band.WEAK: "schwach", Band.RISKY: "gewagt", Band.PLAYABLE: "spielbar", Band.STRONG: "stark"}


async def show_hand(request: Request) -> Reply:
    if not request.args:
        raise Refusal(f"Da fehlen die Karten. So geht es: `/blatt {EXAMPLE_HAND}`")
    seat, bid, text = take_seat_and_bid(request.args)
    cards, rules = read_cards(text, request.answers), await rules_in_force(request)
    if bid is not None:
        check_bid(bid, rules)
    describe = ten_cards if len(cards) == HAND_SIZE else twelve_cards
    answer = await asyncio.to_thread(describe, cards, seat, bid, rules)
    if request.incoming.private:
        return Reply(answer)
    link = f"https://t.me/{request.gateway.bot_name}"
    warning = f'Hier sehen die anderen deine Karten. Frag mich lieber <a href="{link}">privat</a>.'
    return Reply(paragraphs(answer, warning), [[Button("Zum privaten Chat", url=link)]])


def ten_cards(cards: list[Card], seat: Seat | None, bid: int | None, rules: HouseRules) -> str:
    allowed, advice = limits(cards, rules), advise_bid(cards, seat or Seat.MITTELHAND, rules)
    risky = any(limit.risk for limit in allowed)
    rows = [["", "", "bis", "Hand", "Risiko"]] + [
        [each.trump, spitzen_words(each.spitzen), str(each.with_skat), str(each.hand), percent(float(each.risk))]
        for each in allowed
    ]
    remaining = [
        limit.trump if limit.with_skat >= bid else f"{limit.trump} Hand"
        for limit in allowed
        if bid and limit.hand >= bid
    ] + [game_name(game) for game in null_games(rules) if bid and game.value >= bid][:1]
    highest, then = advice.highest_bid, advice.game_at_highest
    other_game = f" (für {game_name(then)})" if then and getattr(then, "trump", None) is not advice.trump else ""
    estimates = [f"{advice.trump} ist {_BANDS[advice.band]}: {_reasons(cards, advice.trump, seat)}.", _null_line(cards)]
    if isinstance(then, NullGame):
        estimates.reverse()
    elif then and other_game:
        estimates.insert(1, f"Auch {then.trump} geht: {_reasons(cards, then.trump, seat, with_seat=False)}.")
    return paragraphs(
        lines(
            "<b>Das erlauben die Regeln</b>",
            table(rows if risky else [row[:-1] for row in rows], left=2),
            "Risiko: So oft kürzt der Skat die Spitzen." if risky else "Kein Skat kann diese Spitzen kürzen.",
            f"Bei {bid} bleibt: {listed(remaining) or 'kein Spiel ohne Schneider oder Ansage'}." if bid else None,
        ),
        lines(
            "<b>Meine Schätzung</b>",
            *estimates,
            f"Ich würde <b>bis {highest}</b> reizen{other_game}." if highest else "Ich würde <b>passen</b>.",
        ),
    )


def twelve_cards(cards: list[Card], seat: Seat | None, bid: int | None, rules: HouseRules) -> str:
    games = [TrumpGame(trump, counted_spitzen(count_spitzen(cards, trump), trump, rules)) for trump in Trump]
    rows = [[game.trump, spitzen_words(game.spitzen), str(game_value(game, rules))] for game in games]
    allowed = lines("<b>Das erlauben die Regeln</b>", table(rows, left=2))
    advice = advise_game(cards, seat or Seat.MITTELHAND, bid or 0, rules)
    if advice is None:
        return paragraphs(allowed, f"Kein Spiel kommt auf {bid}. Retten können dich nur noch Schneider oder Schwarz.")
    kept, game = set(cards) - set(advice.discard), advice.game
    why = _null_line(kept) if isinstance(game, NullGame) else f"Dir bleiben {_reasons(kept, game.trump, seat)}."
    return paragraphs(
        allowed,
        lines(
            "<b>Meine Schätzung</b>" + (f" bei {bid}" if bid else ""),
            f"Spiel <b>{game_name(game)}</b> ({game_value(game, rules)}) und drück <b>{listed(advice.discard)}</b>.",
            f"Das ist {_BANDS[band(advice.strength)]}. {why}",
        ),
    )


def _suit_name(suit: Suit) -> str:
    return Trump[suit.name]


def _reasons(cards: Collection[Card], trump: Trump, seat: Seat | None, with_seat: bool = True) -> str:
    part, sides = split_hand(cards, trump, seat or Seat.MITTELHAND)
    aces = sum(Rank.ASS in holding for holding in sides.values())
    tens = sum({Rank.ASS, Rank.ZEHN} <= holding for holding in sides.values())
    voids = [_suit_name(suit) for suit, holding in sides.items() if not holding]
    buben = counted(len(part.buben), "Bube", "Buben") if part.buben else "kein Bube"
    ace_words = counted(aces, "Ass", "Asse") + (f" ({tens}× mit Zehn)" if tens else "") if aces else "kein Ass"
    return ", ".join(
        [
            buben if part.grand else f"{counted(part.trumps, 'Trumpf', 'Trümpfe')}, davon {buben}",
            ace_words if part.grand else f"daneben {ace_words}",
            *([f"{listed(voids)} frei"] if voids else []),
            *([f"in {seat}" if seat else "für Mittelhand gerechnet"] if with_seat else []),
        ]
    )


def _null_line(cards: Collection[Card]) -> str:
    open_cards = gaps(cards)
    if not open_cards:
        return "Null: Alle Farben sind sicher."
    safe = [_suit_name(suit) for suit in Suit if all(card.suit is not suit for card in open_cards)]
    lowest = {card.suit: card for card in reversed(open_cards)}
    holes = f"{'Lücken' if len(lowest) > 1 else 'Lücke'} unter {listed(reversed(lowest.values()))}"
    return f"Null: {listed(safe) or 'keine Farbe'} sicher, {holes}."
