"""Legal games, rules and lists for property tests."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from hypothesis import assume
from hypothesis import strategies as st

from skat.bidding import bids
from skat.cards import Trump
from skat.errors import Impossible, RuleIsOff
from skat.games import (
    BarePoints,
    Call,
    Durchmarsch,
    Level,
    Margin,
    NullGame,
    Passed,
    Ramsch,
    RamschWon,
    TrumpGame,
    augen_needed,
    is_schneider,
    promised_margin,
)
from skat.notation.spelling import folded
from skat.presets import check_allowed
from skat.rules import DEFAULT_RULES, SETTINGS, HouseRules
from skat.sheet.entries import BockCall, Deal, Penalty, RamschCall, RuleChange, Seating
from skat.sheet.scoresheet import Scoresheet
from skat.sheet.table import playing
from skat.value import counted_spitzen

BIDS = bids(DEFAULT_RULES)


@st.composite
def trump_games(draw):
    trump, level = draw(st.sampled_from(Trump)), draw(st.sampled_from(Level))
    spitzen = draw(st.integers(1, trump.most_spitzen)) * draw(st.sampled_from([1, -1]))
    augen = draw(st.none() | st.integers(0, 120))
    made = draw(st.booleans()) if augen is None else augen >= augen_needed(level)
    margin = draw(st.sampled_from(Margin)) if augen in (None, 0, 120) else Margin(is_schneider(augen))
    if augen == 120 and promised_margin(level) is Margin.SCHWARZ:
        made = margin is Margin.SCHWARZ
    rest = draw(st.none() | st.sampled_from(BIDS)), draw(st.sampled_from(Call)), draw(st.booleans())
    try:
        return TrumpGame(trump, spitzen, level, made, margin, augen, *rest)
    except Impossible:
        assume(False)


games = st.one_of(
    trump_games(),
    st.builds(NullGame, st.booleans(), st.booleans(), made=st.booleans(), call=st.sampled_from(Call)),
    st.builds(Ramsch, st.integers(61, 118), jungfrau=st.booleans(), pushes=st.integers(0, 3), bock=st.booleans()),
    st.builds(Durchmarsch, st.integers(0, 3), st.booleans()),
    st.builds(BarePoints, st.sampled_from([*BIDS, *(-2 * bid for bid in BIDS)])),
    st.just(Passed()),
)

house_rules = st.builds(
    HouseRules,
    **{
        setting.field: st.sampled_from([setting.format.read(folded(choice)) for choice in setting.choices])
        for setting in SETTINGS.values()
    }
    | {
        "stake": st.sampled_from([Fraction(1, n) for n in (1, 2, 3, 4, 8, 10)]),
        "loss_cap": st.sampled_from([0, 1, 333]),
    },
)
seatings = st.lists(st.integers(1, 6), min_size=3, max_size=5, unique=True).map(lambda seats: Seating(tuple(seats)))


@st.composite
def lists(draw):
    """The entries of an evening with people coming and going."""
    entries, sheet = [RuleChange(draw(house_rules)), draw(seatings)], Scoresheet()
    sheet.add(entries[1])
    for kind in draw(st.lists(st.sampled_from("ggggsbp"), max_size=12)):
        table = sheet.table
        player = draw(st.sampled_from(playing(table.seats, table.dealer)))
        if kind == "g":
            game = draw(games)
            entries.append(Deal(game, () if game == Passed() else (player,), table.seats, table.dealer))
        else:
            entries.append({"s": draw(seatings), "b": BockCall(1), "p": Penalty(player, 25)}[kind])
        sheet.add(entries[-1])
    return entries


@st.composite
def lists_by_the_rules(draw):
    """The same, with only such games as can be booked under its rules, and with Ramsch rounds."""
    first, *others = draw(lists())
    rules, entries = first.rules, [first]
    for entry in others:
        if isinstance(entry, Deal):
            game = entry.game
            if isinstance(game, TrumpGame):
                spitzen, bid = (
                    counted_spitzen(game.spitzen, game.trump, rules),
                    game.bid if game.bid in bids(rules) else None,
                )
                game = replace(game, spitzen=spitzen, bid=bid, spitze=rules.spitze and draw(st.booleans()))
            elif isinstance(game, Ramsch):
                game = replace(
                    RamschWon(pushes=game.pushes) if rules.ramsch_winner else game, call=draw(st.sampled_from(Call))
                )
            with suppress(RuleIsOff):
                check_allowed(game, rules)
                entries.append(replace(entry, game=game))
        else:
            entries.append(RamschCall(1) if entry == BockCall(1) and draw(st.booleans()) else entry)
    return entries
