"""Legal games, rules and lists for property tests."""

from fractions import Fraction

from hypothesis import assume
from hypothesis import strategies as st

from skat.bidding import bids
from skat.cards import Trump
from skat.errors import Impossible
from skat.games import (
    BarePoints,
    Call,
    Durchmarsch,
    Level,
    Margin,
    NullGame,
    Passed,
    Ramsch,
    TrumpGame,
    augen_needed,
    is_schneider,
)
from skat.rules import DEFAULT_RULES, HouseRules, Scoring
from skat.sheet.entries import BockCall, Deal, Penalty, RuleChange, Seating
from skat.sheet.scoresheet import Scoresheet
from skat.sheet.table import playing

BIDS = bids(DEFAULT_RULES)


@st.composite
def trump_games(draw):
    trump, level = draw(st.sampled_from(Trump)), draw(st.sampled_from(Level))
    spitzen = draw(st.integers(1, trump.most_spitzen)) * draw(st.sampled_from([1, -1]))
    augen = draw(st.none() | st.integers(0, 120))
    made = draw(st.booleans()) if augen is None else augen >= augen_needed(level)
    margin = draw(st.sampled_from(Margin)) if augen in (None, 0, 120) else Margin(is_schneider(augen))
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
    scoring=st.sampled_from(Scoring),
    **dict.fromkeys(["bock_stacks", "bock_on_split", "bock_on_re", "ramsch_after_bock", "kitty"], st.booleans()),
    ramsch_cap=st.sampled_from([0, 250]),
    stake=st.sampled_from([Fraction(1, n) for n in (1, 2, 3, 4, 8, 10)]),
    loss_cap=st.sampled_from([0, 1, 333]),
    fee=st.sampled_from([0, 50]),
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
