"""A few sentences on each player of a season: those that set him apart most. No sentence is used twice."""

from bisect import bisect_left
from collections import Counter
from math import ceil
from typing import NamedTuple

from handlers.files.traits import TRAITS, Appearance, Profile
from handlers.wording.list_words import Names
from skat.season import Season, season_table
from skat.sheet.entries import PlayerId
from skat.sheet.standings import places
from skat.sheet.statistics import Statistics

_FEWEST_EVENINGS_FOR_A_HALF_TIME = 4


class _Candidate(NamedTuple):
    """`outdone` is the number of players whom he beats in that trait."""

    trait: int
    sentence: str
    outdone: int
    is_greatest: bool


def _appearances(season: Season) -> dict[PlayerId, list[Appearance]]:
    appearances: dict[PlayerId, list[Appearance]] = {row.player: [] for row in season.table}
    for index, evening in enumerate(season.evenings):
        for row, place in zip(evening.rows, places(evening.rows), strict=True):
            appearances[row.player].append(Appearance(index, evening.day, row, place, len(evening.rows)))
    return appearances


def _leads(own: list[Appearance], other: list[Appearance]) -> list[int]:
    totals = {each.evening: each.row.total for each in other}
    return [each.row.total - totals[each.evening] for each in own if each.evening in totals]


def _places_at_half_time(season: Season) -> dict[PlayerId, int | None]:
    if len(season.evenings) < _FEWEST_EVENINGS_FOR_A_HALF_TIME:
        return {}
    first_half = season.evenings[: len(season.evenings) // 2]
    return {row.player: row.place for row in season_table(first_half, season.rules)}


def _profiles(season: Season, statistics: Statistics, names: Names) -> dict[PlayerId, Profile]:
    appearances = _appearances(season)
    at_half_time = _places_at_half_time(season)
    smallest_field = min(len(evening.rows) for evening in season.evenings)
    players = [row.player for row in season.table]
    # Each is measured against the one above him, and the leader against the runner-up.
    rivals = [*players[1:2], *players]
    return {
        row.player: Profile(
            appearances=appearances[row.player],
            evenings_held=len(season.evenings),
            smallest_field=smallest_field,
            knows_all_games=not statistics.group.lists_without_games,
            career=statistics.players[row.player],
            place=row.place,
            place_at_half_time=at_half_time.get(row.player),
            rival=names[rival],
            duels=_leads(appearances[row.player], appearances[rival]),
        )
        for row, rival in zip(season.table, rivals, strict=False)
    }


def _candidates(profiles: dict[PlayerId, Profile]) -> dict[PlayerId, list[_Candidate]]:
    candidates: dict[PlayerId, list[_Candidate]] = {player: [] for player in profiles}
    for number, trait in enumerate(TRAITS):
        remarks = {player: remark for player, profile in profiles.items() if (remark := trait(profile))}
        sizes = sorted(remark.size for remark in remarks.values())
        for player, remark in remarks.items():
            if not remark.text:
                continue
            not_outdone = len(sizes) - bisect_left(sizes, remark.size)
            is_greatest = not_outdone == 1 and bool(remark.if_greatest)
            sentence = f"{remark.text}{remark.if_greatest if is_greatest else ''}."
            candidates[player].append(_Candidate(number, sentence, len(profiles) - not_outdone, is_greatest))
    return candidates


def portraits(season: Season, statistics: Statistics, names: Names, length: int) -> dict[PlayerId, list[str]]:
    """Up to `length` sentences each, in the order of the table."""
    candidates = _candidates(_profiles(season, statistics, names))
    fair_share = ceil(len(candidates) * length / len(TRAITS))
    told: dict[PlayerId, list[str]] = {player: [] for player in candidates}
    used_sentences = set[str]()
    uses = Counter[int]()

    def appeal(candidate: _Candidate) -> tuple[bool, int, int]:
        return candidate.is_greatest, -(uses[candidate.trait] // fair_share), candidate.outdone

    for _ in range(length):
        for player in sorted(candidates, key=lambda each: len(candidates[each])):
            fresh = [each for each in candidates[player] if each.sentence not in used_sentences]
            if fresh:
                chosen = max(fresh, key=appeal)
                told[player].append(chosen.sentence)
                used_sentences.add(chosen.sentence)
                uses[chosen.trait] += 1
    # Who is level with another in everything has nothing left that could be said of him alone.
    return {player: own or [f"Auch {names[player]} war mit von der Partie."] for player, own in told.items()}
