"""A hand in words: first what the rules allow, then, apart from that, what it is worth."""

from collections.abc import Collection
from dataclasses import replace

from handlers.wording.text import counted, lines, listed, paragraphs, percent, table
from skat.advice.limits import limits
from skat.advice.null import gaps
from skat.advice.recommendation import Band, Plan, advise_bid, advise_game, games_with_skat, plans_for
from skat.auction import Seat
from skat.bidding import null_games
from skat.cards import BUBEN, Card, Rank, Suit, Trump, spitzen_words, trumps
from skat.games import Declared, Margin, NullGame, TrumpGame
from skat.notation.cards.hand_question import HandQuestion
from skat.notation.game.writing import game_name
from skat.rules import HouseRules
from skat.value import counted_spitzen, game_value

# A smaller gain is within the model's error.
_WORTH_TELLING = 0.03
_BANDS = {Band.WEAK: "schwach", Band.RISKY: "gewagt", Band.PLAYABLE: "spielbar", Band.STRONG: "stark"}


def ten_cards(asked: HandQuestion, rules: HouseRules) -> str:
    cards, seat, bid, *_ = asked
    allowed, advice = limits(cards, rules), advise_bid(cards, seat or Seat.MITTELHAND, rules, _trump_in(asked))
    risky = any(limit.risk for limit in allowed)
    rows = [["", "", "bis", "Hand", "Risiko"]] + [
        [
            each.trump,
            spitzen_words(counted_spitzen(each.spitzen, each.trump, rules)),
            str(each.with_skat),
            str(each.hand),
            percent(float(each.risk)),
        ]
        for each in allowed
    ]
    remaining = [
        limit.trump if limit.with_skat >= bid else f"{limit.trump} Hand"
        for limit in allowed
        if bid and limit.hand >= bid
    ] + [game_name(game) for game in null_games(rules) if bid and game.value >= bid][:1]
    then = advice.bid_for
    highest = game_value(then, rules) if then else None
    is_other = then is not None and getattr(then, "trump", None) is not advice.trump
    which = f" (für {_name(then, rules)})" if then and (is_other or "Hand" in game_name(then)) else ""
    strength = f"{advice.trump} ist {_BANDS[advice.band]}: {_reasons(cards, advice.trump, seat)}."
    estimates = [strength, _null_line(cards)]
    if isinstance(then, NullGame):
        estimates.reverse()
    elif then and is_other:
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
            f"Ich würde <b>bis {highest}</b> reizen{which}." if highest else "Ich würde <b>passen</b>.",
        ),
    )


def _trump_in(asked: HandQuestion) -> Trump | None:
    return asked.game if isinstance(asked.game, Trump) else None


def _name(game: Declared, rules: HouseRules) -> str:
    return game_name(
        replace(game, spitzen=counted_spitzen(game.spitzen, game.trump, rules)) if isinstance(game, TrumpGame) else game
    )


def _tenths(plan: Plan) -> int:
    """Nothing is certain enough for 0 or 100."""
    return min(max(round(10 * plan.chance), 1), 9)


def _chance(plan: Plan) -> str:
    return f"Gewinnchance etwa {10 * _tenths(plan)} %" + (", eher mehr" if plan.chance >= 0.95 else "")


def twelve_cards(asked: HandQuestion, rules: HouseRules) -> str:
    cards, seat, bid = asked.cards, asked.seat or Seat.MITTELHAND, asked.bid or 0
    games, best = games_with_skat(cards), advise_game(cards, seat, bid, rules)
    rows = [[*_name(game, rules).split(maxsplit=1), str(game_value(game, rules))] for game in games[: len(Trump)]]
    allowed = "" if asked.game else lines("<b>Das erlauben die Regeln</b>", table(rows, left=2))
    named = (game for game in games if asked.game == getattr(game, "trump", game_name(game)))
    game = next(named, best.game if best else None)
    if game is None:
        return paragraphs(allowed, f"Kein Spiel kommt auf {bid}. Retten können dich nur noch Schneider oder Schwarz.")
    plans, value = plans_for(cards, game, seat), game_value(game, rules)
    own = next((plan for plan in plans if set(plan.discard) == set(asked.discard)), None)
    spiel, drueck = f"<b>{_name(game, rules)}</b> ({value})", f"drück <b>{listed(plans[0].discard)}</b>"
    if own is None:
        advice = [f"Spiel {spiel} und {drueck}.", f"{_chance(plans[0])}.", _why(cards, plans[0], asked.seat)]
    elif plans[0].chance - own.chance < _WORTH_TELLING:
        advice = [f"{spiel}, gedrückt {listed(own.discard)}: {_chance(own)}.", "Besser weiß ich es auch nicht."]
        advice.append(_why(cards, own, asked.seat))
    else:
        gain = f"etwa {10 * _tenths(plans[0])} %" if _tenths(plans[0]) > _tenths(own) else "etwas mehr"
        advice = [
            f"{spiel}, gedrückt {listed(own.discard)}: {_chance(own)}.",
            f"Besser: {drueck}, dann sind es {gain}.",
        ]
        advice.append(_why(cards, plans[0], asked.seat))
    if value < bid:
        rescue = ", außer mit Schneider" if _schneider_reaches(game, bid, rules) else ""
        advice.insert(0, f"<b>Bei {bid} ist das überreizt</b>{rescue}. Die Chance gilt nur für die Stiche:")
    if best and best.game != game:
        advice.append(f"Mehr Punkte erwarte ich von {_name(best.game, rules)}, mit {listed(best.discard)} im Skat.")
    return paragraphs(allowed, lines("<b>Meine Schätzung</b>" + (f" bei {bid}" if bid else ""), *advice))


def _schneider_reaches(game: Declared, bid: int, rules: HouseRules) -> bool:
    return isinstance(game, TrumpGame) and game_value(replace(game, margin=Margin.SCHNEIDER), rules) >= bid


def _why(twelve: list[Card], plan: Plan, seat: Seat | None) -> str:
    kept = [card for card in twelve if card not in plan.discard]
    if isinstance(plan.game, NullGame):
        return _null_line(kept)
    sides, augen = _side_suits(kept, plan.game.trump), sum(card.augen for card in plan.discard)
    suits = [suit for suit in sides if any(card.suit is suit for card in plan.discard)]
    tens = [card for card in plan.discard if card.rank is Rank.ZEHN and Card(card.suit, Rank.ASS) not in twelve]
    voids = [_suit_name(suit) for suit in suits if not sides[suit]]
    bare_aces = [
        Card(suit, Rank.ASS)
        for suit in suits
        if sides[suit] and sides[suit] <= {Rank.ASS, Rank.ZEHN} and Rank.ASS in sides[suit]
    ]
    effects = [
        f"bringst du {listed(tens)} in Sicherheit" if tens else f"hast du {augen} Augen sicher" if augen > 6 else "",
        f"kannst du {listed(voids)} stechen" if voids else "",
        f"gibst du in {listed(_suit_name(card.suit) for card in bare_aces)} keine Lusche mehr ab" if bare_aces else "",
    ]
    first, *others = [*filter(None, effects)] or [""]
    effect = (
        listed([first, *(each.replace(" du ", " ", 1) for each in others)])
        or "bist du zwei Karten los, die kaum einen Stich machen"
    )
    return f"So {effect}. Dir bleiben {_reasons(kept, plan.game.trump, seat)}."


def _side_suits(cards: Collection[Card], trump: Trump) -> dict[Suit, set[Rank]]:
    plain = [card for card in cards if card not in trumps(trump)]
    return {suit: {card.rank for card in plain if card.suit is suit} for suit in Suit if suit is not trump.suit}


def _suit_name(suit: Suit) -> str:
    return Trump[suit.name]


def _reasons(cards: Collection[Card], trump: Trump, seat: Seat | None, with_seat: bool = True) -> str:
    sides, is_grand = _side_suits(cards, trump), trump is Trump.GRAND
    jacks, length = (sum(card in among for card in cards) for among in (BUBEN, trumps(trump)))
    aces = sum(Rank.ASS in holding for holding in sides.values())
    tens = sum({Rank.ASS, Rank.ZEHN} <= holding for holding in sides.values())
    voids = [_suit_name(suit) for suit, holding in sides.items() if not holding]
    buben = counted(jacks, "Bube", "Buben") if jacks else "kein Bube"
    ace_words = counted(aces, "Ass", "Asse") + (f" ({tens}× mit Zehn)" if tens else "") if aces else "kein Ass"
    return ", ".join(
        [
            buben if is_grand else f"{counted(length, 'Trumpf', 'Trümpfe')}, davon {buben}",
            ace_words if is_grand else f"daneben {ace_words}",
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
