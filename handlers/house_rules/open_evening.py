"""Carries changed rules over to the evening that is being played."""

from handlers.core import Request
from handlers.lists import todays_rules
from handlers.lists.finding import gives_way_to_next_list
from handlers.lists.todays_rules import Exceptions
from handlers.wording.rule_words import differing
from skat.notation.house_rules.by_name import Wish, changed_rules
from skat.presets import with_fields_from
from skat.rule_declaration import Setting
from skat.rules import MONEY_FIELDS, HouseRules
from skat.sheet.entries import MOST_ENTRIES, RuleChange
from skat.sheet.tournament_tables import rules_at_table
from storage.evenings import StoredEvening

ONLY_MONEY = "Im laufenden Turnier ändert sich nur, was das Geld betrifft."
_NEXT_LIST = "Das gilt ab der nächsten Liste."


async def evening_in_play(request: Request) -> StoredEvening | None:
    """Returns the open evening, unless its list has ended or lies idle. Such a list keeps its rules."""
    evening = await request.store.evenings.current()
    if evening is None or gives_way_to_next_list(request, evening):
        return None
    return evening


async def exceptions_in_force(request: Request) -> Exceptions:
    """Returns what holds only today: for the open evening, or else for the next list."""
    evening = await evening_in_play(request)
    if evening is None:
        return await todays_rules.of_next_list(request)
    kept = await todays_rules.of_open_evening(request)
    if evening.billing.counts_for_season:
        return Exceptions(kept.values)
    return Exceptions(kept.values, counts_for_season=False)


async def pass_on_to_open_evening(request: Request, wishes: list[Wish]) -> str:
    """Gives the open evening what the chat has changed, and says what that means for it."""
    evening = await evening_in_play(request)
    if evening is None:
        return _NEXT_LIST
    today = await todays_rules.of_open_evening(request)
    if not evening.has_fixed_rules:
        return await apply_rules(request, evening, today.over(request.rules))
    with_tournament_money = with_fields_from(evening.rules, MONEY_FIELDS, request.rules)
    wished = changed_rules(wishes, with_tournament_money, request.answers)
    await apply_rules(request, evening, today.over(wished))
    return ONLY_MONEY


async def apply_rules(request: Request, evening: StoredEvening, rules: HouseRules) -> str:
    """Puts the rules on the evening's lists, and says from when they apply. A tournament takes only their money."""
    if evening.has_fixed_rules:
        await _change_money_of_tournament(request, evening, rules)
        return "Das gilt für das ganze laufende Turnier."
    if any(len(stored.records) >= MOST_ENTRIES for stored in evening.tables):
        return _NEXT_LIST
    old_rules = evening.rules
    if old_rules == rules:
        return ""
    most_seats = max(len(stored.sheet.table.seats) for stored in evening.tables)
    for stored in evening.tables:
        at_table = rules_at_table(rules, len(stored.sheet.table.seats), most_seats)
        await stored.append(RuleChange(at_table), request.stamp)
    return _from_when(differing(rules, old_rules))


async def _change_money_of_tournament(request: Request, evening: StoredEvening, rules: HouseRules) -> None:
    for stored in await evening.lists():
        with_new_money = with_fields_from(rules, MONEY_FIELDS, stored.sheet.rules)
        if with_new_money != stored.sheet.rules:
            await stored.append(RuleChange(with_new_money), request.stamp)


def _from_when(changed: list[Setting]) -> str:
    if all(setting.whole_list for setting in changed):
        return "Das gilt für die ganze offene Liste."
    if any(setting.whole_list for setting in changed):
        return "Wertung und Geld gelten für die ganze offene Liste, der Rest ab dem nächsten Spiel."
    return "Das gilt ab dem nächsten Spiel."
