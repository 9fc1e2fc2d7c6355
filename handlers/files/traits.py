"""What can be said about a player's season. Each trait has a size, by which players are compared."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial
from itertools import groupby
from statistics import mean
from typing import NamedTuple

from handlers.wording.text import day, number, percent, signed
from skat.games import BarePoints
from skat.notation.game.writing import game_name
from skat.sheet.standings import Standing
from skat.sheet.statistics import Career, RecordHolder

_FEWEST_EVENINGS_FOR_A_TREND = 4
_FEWEST_GAMES_FOR_A_SHARE = 5
_SHORTEST_STREAK = 3
_PODIUM = 3


class Appearance(NamedTuple):
    """`evening` counts through the season, and `field` is the number of members who played then."""

    evening: int
    day: date
    row: Standing
    place: int
    field: int


@dataclass(frozen=True)
class Profile:
    """`rival` is his neighbour in the table, and `duels` holds by how much he led him on each common evening."""

    appearances: list[Appearance]
    evenings_held: int
    smallest_field: int
    knows_all_games: bool
    career: Career
    place: int | None
    place_at_half_time: int | None
    rival: str
    duels: list[int]


class Remark(NamedTuple):
    """`text` is a sentence without its full stop. `if_greatest` ends it for the one player whom nobody equals.

    A remark without a text rests on too little to be told, but still keeps others from being called the greatest.
    """

    size: float
    text: str
    if_greatest: str = ""


Trait = Callable[[Profile], Remark | None]


def points_and_game(record: RecordHolder) -> str:
    name = "" if record.game is None or isinstance(record.game, BarePoints) else f", {game_name(record.game)}"
    return f"{signed(record.size)}{name}"


def _evenings_won(profile: Profile) -> Remark | None:
    won = [each for each in profile.appearances if each.place == 1]
    if not won:
        return None
    if len(won) == 1:
        return Remark(1, f"Gewann den Abend am {day(won[0].day)}")
    return Remark(len(won), f"Gewann {len(won)} von {len(profile.appearances)} Abenden", ", mehr als alle anderen")


def _best_evening(profile: Profile) -> Remark:
    best = max(profile.appearances, key=lambda each: each.row.total)
    text = f"Holte am {day(best.day)} mit {number(best.row.total)} Punkten Platz {best.place} von {best.field}"
    return Remark(best.row.total, text)


def _second_places(profile: Profile) -> Remark | None:
    count = sum(each.place == 2 for each in profile.appearances)
    return Remark(count, f"Landete {count}-mal auf Platz 2", ", so oft wie niemand sonst") if count > 1 else None


def _podiums(profile: Profile) -> Remark | None:
    if profile.smallest_field < 2 * _PODIUM:
        return None
    count = sum(each.place <= _PODIUM for each in profile.appearances)
    text = f"Stand an {count} von {len(profile.appearances)} Abenden auf dem Treppchen"
    return Remark(count, text, ", öfter als alle anderen") if count > 1 else None


def _loyalty(profile: Profile) -> Remark | None:
    runs = groupby(enumerate(profile.appearances), lambda pair: pair[1].evening - pair[0])
    longest = max(([each for _, each in run] for _, run in runs), key=len)
    if len(longest) < _FEWEST_EVENINGS_FOR_A_TREND:
        return None
    if len(longest) == profile.evenings_held:
        return Remark(len(longest), f"Fehlte an keinem der {len(longest)} Abende", ", das schaffte sonst niemand")
    text = f"War ab dem {day(longest[0].day)} {len(longest)}-mal in Folge dabei"
    return Remark(len(longest), text, ", länger als alle anderen")


def _climb(profile: Profile) -> Remark | None:
    before, now = profile.place_at_half_time, profile.place
    if not before or not now or before <= now:
        return None
    text = f"Kletterte seit der Halbzeit von Platz {before} auf Platz {now}"
    return Remark(before - now, text, ", die größte Aufholjagd der Runde")


def _comeback(profile: Profile) -> Remark | None:
    pairs = list(zip(profile.appearances, profile.appearances[1:], strict=False))
    if not pairs:
        return None
    low, high = max(pairs, key=lambda pair: pair[0].place - pair[1].place)
    text = f"Kam nach Platz {low.place} am {day(low.day)} beim nächsten Mal auf Platz {high.place}"
    return Remark(low.place - high.place, text) if low.place - high.place > 1 else None


def _final_spurt(profile: Profile) -> Remark | None:
    if len(profile.appearances) < _FEWEST_EVENINGS_FOR_A_TREND:
        return None
    totals = [each.row.total for each in profile.appearances]
    half = len(totals) // 2
    gain = round(mean(totals[-half:]) - mean(totals[:half]))
    text = f"Holte an den letzten {half} eigenen Abenden im Schnitt {gain} Punkte mehr als an den ersten {half}"
    return Remark(gain, text) if gain > 1 else None


def _never_far_behind(profile: Profile) -> Remark:
    worst = min(each.row.total for each in profile.appearances)
    if len(profile.appearances) < _FEWEST_EVENINGS_FOR_A_TREND or worst <= 1:
        return Remark(worst, "")
    return Remark(worst, f"Ging nie mit weniger als {worst} Punkten nach Hause", ", das kann sonst niemand sagen")


def _duel(profile: Profile) -> Remark | None:
    ahead = sum(lead > 0 for lead in profile.duels)
    if ahead < 2 or 2 * ahead < len(profile.duels):
        return None
    text = f"Lag an {ahead} von {len(profile.duels)} gemeinsamen Abenden vor {profile.rival}"
    return Remark(ahead / len(profile.duels), text)


def _won_and_played(profile: Profile) -> tuple[int, int]:
    won = sum(each.row.won for each in profile.appearances)
    return won, won + sum(each.row.lost for each in profile.appearances)


def _share_won(profile: Profile) -> Remark | None:
    won, played = _won_and_played(profile)
    if not played:
        return None
    if played < _FEWEST_GAMES_FOR_A_SHARE or 2 * won < played:
        return Remark(won / played, "")
    return Remark(won / played, f"Gewann {won} von {played} Spielen ({percent(won, played)})", ", die beste Quote")


def _daring(profile: Profile) -> Remark | None:
    _, played = _won_and_played(profile)
    text = f"Wagte {played} eigene Spiele"
    return Remark(played, text, ", mehr als alle anderen") if played >= _FEWEST_GAMES_FOR_A_SHARE else None


def _flawless_evening(profile: Profile) -> Remark | None:
    flawless = [each for each in profile.appearances if not each.row.lost and each.row.won >= _SHORTEST_STREAK]
    if not flawless:
        return None
    best = max(flawless, key=lambda each: each.row.won)
    return Remark(best.row.won, f"Gewann am {day(best.day)} alle {best.row.won} eigenen Spiele")


def _busiest_evening(profile: Profile) -> Remark | None:
    best = max(profile.appearances, key=lambda each: each.row.won)
    if best.row.won < _SHORTEST_STREAK or not best.row.lost:
        return None
    text = f"Brachte am {day(best.day)} gleich {best.row.won} Spiele durch"
    return Remark(best.row.won, text)


def _fondness(kind: str, profile: Profile) -> Remark | None:
    career = profile.career
    played = career.played[kind]
    if played < _SHORTEST_STREAK or not profile.knows_all_games:
        return None
    text = f"Spielte {played}-mal {kind} ({career.won[kind]} gewonnen)"
    return Remark(played, text, ", so oft wie niemand sonst")


def _best_game(profile: Profile) -> Remark | None:
    best = profile.career.best_game
    return Remark(best.size, f"Feierte am {day(best.day)} ein Spiel für {points_and_game(best)}") if best else None


def _winning_streak(profile: Profile) -> Remark | None:
    streak = profile.career.winning_streak
    if not streak or streak.size < _SHORTEST_STREAK or not profile.knows_all_games:
        return None
    return Remark(streak.size, f"Gewann {streak.size} eigene Spiele in Folge", ", die längste Serie der Runde")


# The most telling come first.
TRAITS: tuple[Trait, ...] = (
    _evenings_won,
    _climb,
    _share_won,
    partial(_fondness, "Grand"),
    partial(_fondness, "Null"),
    _loyalty,
    _daring,
    _second_places,
    _winning_streak,
    _podiums,
    _never_far_behind,
    _final_spurt,
    _flawless_evening,
    _duel,
    _comeback,
    _best_evening,
    _busiest_evening,
    _best_game,
)
