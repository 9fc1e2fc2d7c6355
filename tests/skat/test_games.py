"""The edges of what a game is worth, of what can happen, and of what the house rules allow."""

import pytest

from skat.cards import DECK
from skat.errors import Cause, RuleIsOff, SkatError
from skat.games import BarePoints, NullGame, Ramsch
from skat.notation.game.reader import GameReader
from skat.presets import with_preset
from skat.rules import HouseRules
from skat.value import score
from tests.skat.played_lists import play, points

PLAIN = HouseRules()


def possible(build, *arguments, **keywords):
    try:
        build(*arguments, **keywords)
    except SkatError:
        return False
    return True


def test_the_augen_of_the_cards():
    assert [card.augen for card in DECK] == [2, 11, 10, 4, 3, 0, 0, 0] * 4


@pytest.mark.parametrize(
    ("line", "usual", "single"),
    [
        ("Null verloren", -46, -46),
        ("Null ouvert verloren", -92, -92),
        ("Null Hand", 35, 35),
        ("Null Hand verloren", -70, -35),
        ("Null ouvert Hand verloren", -118, -59),
        ("Null Hand Kontra verloren", -140, -70),
        ("Null Hand gereizt 36, Karo mit 3", -90, -45),
        ("Pik mit 1 Schneider angesagt verloren", -110, -55),
        ("Pik mit 1 Hand gereizt 36, 70 Augen", -88, -44),
    ],
)
def test_lost_hand_games_may_count_single(line, usual, single):
    assert [points(play(rules, line)) for rules in (PLAIN, HouseRules(hand_loss_single=True))] == [[usual], [single]]


@pytest.mark.parametrize(
    ("rules", "line", "expected"),
    [
        (HouseRules(ramsch_cap=200), "Ramsch 70 Jungfrau", -140),
        (PLAIN, "Ramsch 41", -41),
        (PLAIN, "Ramsch 61 Jungfrau", -122),
        (PLAIN, "Ramsch Anna 60 Bernd 60 Jungfrau", -120),
        (PLAIN, "Ramsch Anna und Bernd je 41", -41),
        (PLAIN, "Ramsch 70 3x geschoben", -560),
        (PLAIN, "Durchmarsch 2x geschoben Bock", 960),
        (PLAIN, "Null gereizt 23", 23),
        (PLAIN, "Herz ohne 1, 22 Augen, Schwarz", -80),
        (PLAIN, "Kreuz ohne 5, 24 Augen", -168),
        (PLAIN, "Grand mit 3 Schneider angesagt, 89 Augen", -336),
        (PLAIN, "Pik mit 1 Supra", 176),
        (PLAIN, "eingepasst", 0),
    ],
)
def test_points_at_the_edges(rules, line, expected):
    assert points(play(rules, line)) == [expected]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Grand ohne 5", Cause.TOO_MANY_SPITZEN),
        ("Herz ohne 12", Cause.TOO_MANY_SPITZEN),
        ("Herz mit 1, 119 Augen", Cause.NO_SUCH_AUGEN),
        ("Herz mit 1, 121 Augen", Cause.NO_SUCH_AUGEN),
        ("Herz ohne 1, 23 Augen, Schwarz", Cause.AUGEN_DISAGREE),
        ("Herz mit 1, 118 Augen, Schwarz", Cause.AUGEN_DISAGREE),
        ("Herz mit 1, 70 Augen, 80 Augen", Cause.CONTRADICTION),
        ("Herz mit 1 gereizt 19", Cause.NO_SUCH_BID),
        ("Herz mit 1 mit 2", Cause.CONTRADICTION),
        ("Null Herz mit 1", Cause.SEVERAL_GAMES),
        ("Ramsch 40", Cause.RAMSCH_TOO_FEW),
        ("Ramsch 119", Cause.NO_SUCH_AUGEN),
        ("Ramsch 70 gewonnen", Cause.NOT_IN_GAME),
        ("Ramsch Anna 70 Bernd 30 Clara 10", Cause.RAMSCH_SUM),
        ("Ramsch Anna 70 Bernd 48 Clara 2 Jungfrau", Cause.CONTRADICTION),
        ("Durchmarsch 4x geschoben", Cause.RAMSCH_PUSHES),
        ("Durchmarsch verloren", Cause.CONTRADICTION),
        ("eingepasst Kontra", Cause.NOT_IN_PASSED),
        ("Anna -48 gewonnen", Cause.NO_GAME),
    ],
)
def test_what_cannot_have_happened(line, cause):
    with pytest.raises(SkatError) as refused:
        play(PLAIN, line)
    assert refused.value.cause is cause


def test_a_game_checks_itself_however_it_is_built():
    assert [[augen for augen in range(122) if possible(Ramsch, augen, losers)] for losers in (1, 2, 3)] == [
        [*range(41, 119), 120],
        [*range(41, 61)],
        [40],
    ]
    assert [bid for bid in (18, 23, 24) if possible(NullGame, bid=bid)] == [18, 23]
    assert [score(BarePoints(each), PLAIN).points for each in (-1, 1)] == [-1, 1]
    assert not possible(BarePoints, 0)


@pytest.mark.parametrize(
    ("setting", "refused", "still_allowed"),
    [
        ("kontra", ["Null Kontra", "Pik mit 1 Re"], "Pik mit 1"),
        ("bock", ["Null Bock", "Ramsch 70 Bock"], "eingepasst"),
        ("ramsch", ["Ramsch 70", "Durchmarsch", "Ramsch -70"], "Anna -48"),
        ("jungfrau", ["Ramsch 70 Jungfrau"], "Ramsch 70"),
        ("schieben", ["Ramsch 70 geschoben", "Durchmarsch geschoben"], "Durchmarsch"),
        ("revolution", ["Revolution"], "Null ouvert Hand"),
    ],
)
def test_a_rule_that_is_off_refuses_its_games(setting, refused, still_allowed):
    on, off = HouseRules(**{setting: True}), HouseRules(**{setting: False})
    assert all(possible(play, on, line) for line in refused)
    assert [line for line in [*refused, still_allowed] if possible(play, off, line)] == [still_allowed]


@pytest.mark.parametrize("line", ["Null Kontra", "Null Bock", "Ramsch 70", "Revolution"])
def test_a_tournament_knows_no_pub_rules(line):
    with pytest.raises(RuleIsOff):
        GameReader(with_preset(PLAIN, "turnier")).read(line)


def test_passing_leads_to_a_ramsch_only_in_the_pub():
    assert [with_preset(PLAIN, name).ramsch_when_passed for name in ("einfach", "kneipe")] == [False, True]
