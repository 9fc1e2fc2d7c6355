"""Compares a reading's totals with those that the sheet states, always by name."""

from sheets.reading import Reading
from sheets.repeated_results import without_zeros
from skat.rules import Scoring
from skat.sheet.entries import PlayerId


def _ways_to_total(reading: Reading) -> list[dict[PlayerId, int]]:
    """The totals as a sheet may state them: as they are, without bonuses, and on a minus list without the sign."""
    rows = reading.standings()
    ways = [{row.player: row.total for row in rows}, {row.player: row.points for row in rows}]
    if reading.scoring is Scoring.BIERLACHS:
        ways.append({row.player: -row.total for row in rows})
    return ways


def totals_are_stated(reading: Reading) -> bool:
    """Whether each player's total stands by that player's name."""
    if not reading.sums and not reading.stated:
        return False
    return any(_are_the_sums(totals, reading) or _stand_by_names(totals, reading) for totals in _ways_to_total(reading))


def _are_the_sums(totals: dict[PlayerId, int], reading: Reading) -> bool:
    return any(totals.values()) and not _differences(totals, reading.sums)


def _stand_by_names(totals: dict[PlayerId, int], reading: Reading) -> bool:
    scored = without_zeros(totals)
    return len(scored) > 1 and all(total in reading.stated.get(player, ()) for player, total in scored.items())


def _differences(totals: dict[PlayerId, int], sums: dict[PlayerId, int]) -> dict[PlayerId, int]:
    """Gives the stated sum of each player whose total differs from it. Whoever is missing on one side has 0 there."""
    differing = {}
    for player in sums | totals:
        stated = sums.get(player, 0)
        if stated != totals.get(player, 0):
            differing[player] = stated
    return differing


def contradictions(reading: Reading) -> dict[PlayerId, int]:
    """What the sheet states in place of a player's total: another sum, or the total of somebody else."""
    if reading.sums:
        return _differences(reading.totals(), reading.sums)
    if not reading.stated:
        return {}
    totals = reading.totals()
    anybodys_totals = set(totals.values()) - {0}
    swapped = {}
    for player, numbers in reading.stated.items():
        of_others = numbers & anybodys_totals
        if of_others and totals.get(player) not in numbers:
            swapped[player] = min(of_others)
    return swapped if len(swapped) > 1 else {}
