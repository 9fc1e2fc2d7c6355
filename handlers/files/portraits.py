"""A few sentences on each player of a season: those that set him apart most. No sentence is used twice."""

from bisect import bisect_left
from collections import Counter
from math import ceil
from typing import NamedTuple

from handlers.files.traits import TRAITS, Appearance, Profile, Remark, Trait
from handlers.wording.list_words import Names
from skat.season import Season, SeasonRow, season_table
from skat.sheet.entries import PlayerId
from skat.sheet.standings import places
from skat.sheet.statistics import Statistics

_FEWEST_EVENINGS_FOR_A_HALF_TIME = 4


class _Candidate(NamedTuple):
    """A sentence that could be said of a player."""

    trait: int  # its index in `TRAITS`
    sentence: str
    outdone: int  # the number of players whom he beats in that trait
    is_greatest: bool


def _appearances(season: Season) -> dict[PlayerId, list[Appearance]]:
    appearances: dict[PlayerId, list[Appearance]] = {row.player: [] for row in season.table}
    for index, evening in enumerate(season.evenings):
        all_places = places(evening.rows)
        for row, place in zip(evening.rows, all_places, strict=True):
            sharing = all_places.count(place)
            appearances[row.player].append(Appearance(index, evening.day, row, place, sharing, len(evening.rows)))
    return appearances


def _leads(appearances: list[Appearance], rivals_appearances: list[Appearance]) -> list[int]:
    """Returns by how many points a player was ahead of his rival, for each evening on which both played."""
    rivals_totals = {appearance.evening: appearance.row.total for appearance in rivals_appearances}
    return [
        appearance.row.total - rivals_totals[appearance.evening]
        for appearance in appearances
        if appearance.evening in rivals_totals
    ]


def _rival_of(index: int, table: list[SeasonRow]) -> PlayerId:
    """Each player is measured against the one above him in the table, and the leader against the runner-up."""
    if index > 0:
        return table[index - 1].player
    runner_up = min(1, len(table) - 1)  # A lone player has only himself.
    return table[runner_up].player


def _places_at_half_time(season: Season) -> dict[PlayerId, int | None]:
    if len(season.evenings) < _FEWEST_EVENINGS_FOR_A_HALF_TIME:
        return {}
    first_half = season.evenings[: len(season.evenings) // 2]
    return {row.player: row.place for row in season_table(first_half, season.rules)}


def _profiles(season: Season, statistics: Statistics, names: Names) -> dict[PlayerId, Profile]:
    appearances = _appearances(season)
    at_half_time = _places_at_half_time(season)
    smallest_field = min(len(evening.rows) for evening in season.evenings)
    profiles = {}
    for index, row in enumerate(season.table):
        rival = _rival_of(index, season.table)
        profiles[row.player] = Profile(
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
    return profiles


def _remarks(trait: Trait, profiles: dict[PlayerId, Profile]) -> dict[PlayerId, Remark]:
    remarks = {}
    for player, profile in profiles.items():
        if remark := trait(profile):
            remarks[player] = remark
    return remarks


def _candidates(profiles: dict[PlayerId, Profile]) -> dict[PlayerId, list[_Candidate]]:
    candidates: dict[PlayerId, list[_Candidate]] = {player: [] for player in profiles}
    for index, trait in enumerate(TRAITS):
        remarks = _remarks(trait, profiles)
        sizes = sorted(remark.size for remark in remarks.values())
        for player, remark in remarks.items():
            if not remark.text:
                continue
            at_least_as_great = len(sizes) - bisect_left(sizes, remark.size)  # counts the player himself
            is_greatest = at_least_as_great == 1 and bool(remark.if_greatest)
            ending = remark.if_greatest if is_greatest else ""
            outdone = len(profiles) - at_least_as_great
            candidates[player].append(_Candidate(index, f"{remark.text}{ending}.", outdone, is_greatest))
    return candidates


def portraits(season: Season, statistics: Statistics, names: Names, length: int) -> dict[PlayerId, list[str]]:
    """Returns up to `length` sentences for each player, in the order of the table."""
    candidates = _candidates(_profiles(season, statistics, names))
    fair_uses_of_a_trait = ceil(len(candidates) * length / len(TRAITS))
    sentences: dict[PlayerId, list[str]] = {player: [] for player in candidates}
    used_sentences = set[str]()
    trait_uses = Counter[int]()

    def appeal(candidate: _Candidate) -> tuple[bool, int, int]:
        """Being the greatest counts most, then a trait that is not overused, then outdoing many."""
        overuse = trait_uses[candidate.trait] // fair_uses_of_a_trait
        return candidate.is_greatest, -overuse, candidate.outdone

    fewest_choices_first = sorted(candidates, key=lambda player: len(candidates[player]))
    for _ in range(length):
        for player in fewest_choices_first:
            unused = [candidate for candidate in candidates[player] if candidate.sentence not in used_sentences]
            if unused:
                chosen = max(unused, key=appeal)
                sentences[player].append(chosen.sentence)
                used_sentences.add(chosen.sentence)
                trait_uses[chosen.trait] += 1

    # A player who is level with another in everything has nothing left that could be said of him alone.
    for player, portrait in sentences.items():
        if not portrait:
            portrait.append(f"Auch {names[player]} war mit von der Partie.")
    return sentences
