"""What can be said about a player's season. Each trait has a size, by which players are compared."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial
from itertools import pairwise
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
_FEWEST_GAMES_WORTH_TELLING = 3
_PODIUM = 3
_SMALLEST_FIELD_FOR_A_PODIUM = 2 * _PODIUM


class Appearance(NamedTuple):
    """A player's result on one evening."""

    evening: int  # its index in the season
    day: date
    row: Standing
    place: int
    sharing: int  # the number of players on that place
    field: int  # the number of members who played then

    @property
    def last_place_of_tie(self) -> int:
        """The last of the places that a tie covers. Seven players on place 3 have not all reached the podium."""
        return self.place + self.sharing - 1

    @property
    def tie_note(self) -> str:
        return " (geteilt)" if self.sharing > 1 else ""


@dataclass(frozen=True)
class Profile:
    """All that the traits look at in a player's season."""

    appearances: list[Appearance]
    evenings_held: int
    smallest_field: int
    knows_all_games: bool
    career: Career
    place: int | None
    place_at_half_time: int | None
    rival: str  # the name of his neighbour in the table
    duels: list[int]  # by how many points he led his rival, on each evening that both played


class Remark(NamedTuple):
    """What a trait says of one player. `text` is a sentence without its full stop.

    `if_greatest` is appended for the player whose `size` beats all others. A remark with an empty text is never told,
    but its size still counts in that comparison.
    """

    size: float
    text: str
    if_greatest: str = ""


Trait = Callable[[Profile], Remark | None]


def points_and_game(record: RecordHolder) -> str:
    """Returns the record's points, with its game if that is known, as in "+96, Grand mit 3"."""
    if record.game is None or isinstance(record.game, BarePoints):
        return signed(record.size)
    return f"{signed(record.size)}, {game_name(record.game)}"


def _evenings_won(profile: Profile) -> Remark | None:
    won = [appearance for appearance in profile.appearances if appearance.place == 1]
    if not won:
        return None
    if len(won) == 1:
        return Remark(1, f"Gewann den Abend am {day(won[0].day)}{won[0].tie_note}")
    return Remark(len(won), f"Gewann {len(won)} von {len(profile.appearances)} Abenden", ", mehr als alle anderen")


def _best_evening(profile: Profile) -> Remark:
    best = max(profile.appearances, key=lambda appearance: appearance.row.total)
    total = best.row.total
    unit = "Punkt" if abs(total) == 1 else "Punkten"
    text = f"Holte am {day(best.day)} mit {number(total)} {unit} Platz {best.place} von {best.field}{best.tie_note}"
    return Remark(total, text)


def _second_places(profile: Profile) -> Remark | None:
    count = sum(1 for appearance in profile.appearances if appearance.place == 2)
    if count < 2:
        return None
    return Remark(count, f"Landete {count}-mal auf Platz 2", ", so oft wie niemand sonst")


def _podiums(profile: Profile) -> Remark | None:
    count = sum(1 for appearance in profile.appearances if appearance.last_place_of_tie <= _PODIUM)
    if count < 2 or profile.smallest_field < _SMALLEST_FIELD_FOR_A_PODIUM:
        return None
    text = f"Stand an {count} von {len(profile.appearances)} Abenden auf dem Treppchen"
    return Remark(count, text, ", öfter als alle anderen")


def _unbroken_runs(appearances: list[Appearance]) -> list[list[Appearance]]:
    """Splits the appearances wherever an evening was missed."""
    runs = [appearances[:1]]
    for previous, appearance in pairwise(appearances):
        if appearance.evening == previous.evening + 1:
            runs[-1].append(appearance)
        else:
            runs.append([appearance])
    return runs


def _loyalty(profile: Profile) -> Remark | None:
    longest = max(_unbroken_runs(profile.appearances), key=len)
    if len(longest) < _FEWEST_EVENINGS_FOR_A_TREND:
        return None
    if len(longest) == profile.evenings_held:
        return Remark(len(longest), f"Fehlte an keinem der {len(longest)} Abende", ", das schaffte sonst niemand")
    text = f"War ab dem {day(longest[0].day)} {len(longest)}-mal in Folge dabei"
    return Remark(len(longest), text, ", länger als alle anderen")


def _climb(profile: Profile) -> Remark | None:
    before = profile.place_at_half_time
    now = profile.place
    if not before or not now or before <= now:
        return None
    text = f"Kletterte seit der Halbzeit von Platz {before} auf Platz {now}"
    return Remark(before - now, text, ", die größte Aufholjagd der Runde")


def _comeback(profile: Profile) -> Remark | None:
    remarks = []
    for low, high in pairwise(profile.appearances):
        places_gained = low.place - high.place
        if places_gained > 1 and high.sharing == 1:
            text = f"Kam nach Platz {low.place} am {day(low.day)} beim nächsten Mal auf Platz {high.place}"
            remarks.append(Remark(places_gained, text))
    return max(remarks, key=lambda remark: remark.size, default=None)


def _final_spurt(profile: Profile) -> Remark | None:
    if len(profile.appearances) < _FEWEST_EVENINGS_FOR_A_TREND:
        return None
    totals = [appearance.row.total for appearance in profile.appearances]
    half = len(totals) // 2
    gain = round(mean(totals[-half:]) - mean(totals[:half]))
    text = f"Holte an den letzten {half} eigenen Abenden im Schnitt {gain} Punkte mehr als an den ersten {half}"
    return Remark(gain, text) if gain > 1 else None


def _never_far_behind(profile: Profile) -> Remark:
    worst = min(appearance.row.total for appearance in profile.appearances)
    if len(profile.appearances) < _FEWEST_EVENINGS_FOR_A_TREND or worst <= 1:
        return Remark(worst, "")
    return Remark(worst, f"Ging nie mit weniger als {worst} Punkten nach Hause", ", das kann sonst niemand sagen")


def _duel(profile: Profile) -> Remark | None:
    ahead = sum(1 for lead in profile.duels if lead > 0)
    if ahead < 2 or ahead < len(profile.duels) / 2:
        return None
    text = f"Lag an {ahead} von {len(profile.duels)} gemeinsamen Abenden vor {profile.rival}"
    return Remark(ahead / len(profile.duels), text)


def _won_and_played(profile: Profile) -> tuple[int, int]:
    won = sum(appearance.row.won for appearance in profile.appearances)
    lost = sum(appearance.row.lost for appearance in profile.appearances)
    return won, won + lost


def _share_won(profile: Profile) -> Remark | None:
    won, played = _won_and_played(profile)
    if not played:
        return None
    if played < _FEWEST_GAMES_FOR_A_SHARE or won < played / 2:
        return Remark(won / played, "")
    return Remark(won / played, f"Gewann {won} von {played} Spielen ({percent(won, played)})", ", die beste Quote")


def _daring(profile: Profile) -> Remark | None:
    _, played = _won_and_played(profile)
    if played < _FEWEST_GAMES_FOR_A_SHARE:
        return None
    return Remark(played, f"Wagte {played} eigene Spiele", ", mehr als alle anderen")


def _flawless_evening(profile: Profile) -> Remark | None:
    flawless = [
        appearance
        for appearance in profile.appearances
        if not appearance.row.lost and appearance.row.won >= _FEWEST_GAMES_WORTH_TELLING
    ]
    if not flawless:
        return None
    best = max(flawless, key=lambda appearance: appearance.row.won)
    return Remark(best.row.won, f"Gewann am {day(best.day)} alle {best.row.won} eigenen Spiele")


def _busiest_evening(profile: Profile) -> Remark | None:
    best = max(profile.appearances, key=lambda appearance: appearance.row.won)
    if best.row.won < _FEWEST_GAMES_WORTH_TELLING or not best.row.lost:
        return None
    text = f"Brachte am {day(best.day)} gleich {best.row.won} Spiele durch"
    return Remark(best.row.won, text)


def _fondness(kind: str, profile: Profile) -> Remark | None:
    career = profile.career
    played = career.played[kind]
    if played < _FEWEST_GAMES_WORTH_TELLING or not profile.knows_all_games:
        return None
    text = f"Spielte {played}-mal {kind} ({career.won[kind]} gewonnen)"
    return Remark(played, text, ", so oft wie niemand sonst")


def _best_game(profile: Profile) -> Remark | None:
    best = profile.career.best_game
    if not best:
        return None
    return Remark(best.size, f"Feierte am {day(best.day)} ein Spiel für {points_and_game(best)}")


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
