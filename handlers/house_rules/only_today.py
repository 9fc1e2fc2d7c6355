"""/hausregeln nur heute: settings for one evening, and its part in the season."""

from datetime import date, timedelta
from html import escape

from handlers.core import Button, Refusal, Reply, Request, Run, button
from handlers.house_rules.open_evening import ONLY_MONEY, exceptions_in_force, open_evening, play_by
from handlers.lists import todays_rules
from handlers.lists.closed_seasons import check_none_is_closed, closed_on
from handlers.lists.finding import evening_on, is_idle, rules_in_force
from handlers.lists.todays_rules import Exceptions, night_of
from handlers.wording.rule_words import differing, setting_line
from handlers.wording.text import day, lines
from skat.notation.house_rules.by_name import changed_rules
from skat.notation.house_rules.occasion import Occasion
from skat.notation.house_rules.wishes import read_wishes, time_zones_in
from skat.presets import taking_from
from skat.rule_declaration import Section, Setting
from skat.rules import DEFAULT_RULES, SETTINGS
from skat.sheet.tournament_tables import tournament_rules
from storage.evenings import StoredEvening

_MOST_LISTS_A_DAY = 60
_USAGE = "Was soll nur heute gelten? Zum Beispiel: `/hausregeln nur heute einsatz 2, zählt nicht zur Saison`"
_PART_IN_SEASON = {True: "zählt zur Saison", False: "zählt nicht zur Saison"}


def way_back() -> Button:
    return button("Heute wieder wie immer", Run("hausregeln", "heute wie immer"))


def exception_lines(today: Exceptions) -> list[str]:
    rules = today.over(DEFAULT_RULES)
    told = [setting_line(SETTINGS[name], rules) for name in today.values]
    if today.counts_for_season is not None:
        told.append(f"Der Abend {_PART_IN_SEASON[today.counts_for_season]}.")
    return told


async def change_for_today(request: Request, occasion: Occasion) -> Reply:
    if occasion.as_always:
        return await _back_to_usual(request)
    counts = occasion.counts_for_season
    if counts is not None and not occasion.rules and (past := await _past_evening(request, occasion)):
        return await _change_past_evening(request, past, counts)
    evening = await open_evening(request)
    wished = Exceptions(await _wished_values(request, occasion.rules, evening), counts)
    if not wished:
        return await _show(request)
    if evening:
        scope = await _change_open_evening(request, evening, wished)
    else:
        await todays_rules.announce(request, await todays_rules.announced(request) | wished)
        scope = "Das gilt, sobald ihr heute die nächste Liste oder ein Turnier beginnt."
    head = f"<b>{escape(request.actor_name)} stellt nur für heute ein:</b>"
    return Reply(lines(head, *exception_lines(wished), scope, "Eure Hausregeln bleiben, wie sie sind."), [[way_back()]])


async def _show(request: Request) -> Reply:
    today = await exceptions_in_force(request)
    if not today:
        return Reply(lines("Heute gelten eure üblichen Hausregeln.", _USAGE))
    return Reply(lines("<b>Nur heute</b>", *exception_lines(today)), [[way_back()]])


async def _wished_values(request: Request, text: str, evening: StoredEvening | None) -> dict[str, str]:
    if time_zones_in(text):
        raise Refusal("Die Zeitzone gilt für den ganzen Chat, nicht nur für heute. Stell sie für sich allein ein.")
    wishes = read_wishes(text, request.answers)
    named = [wish.what for wish in wishes if isinstance(wish.what, Setting)]
    for setting in named:
        if setting.section is Section.SEASON:
            raise Refusal(f"„{setting.label}“ gilt für die ganze Saison, nicht nur für heute. Stell es für sich ein.")
    before = await rules_in_force(request)
    rules = changed_rules(wishes, before, request.answers)
    changed = differing(rules, before)
    if evening and evening.has_fixed_rules and any(each.section is not Section.MONEY for each in changed):
        raise Refusal(ONLY_MONEY)
    # "Bock nur nach …" names all other occasions, most of which never were on.
    named = [each for each in named if each.section is not Section.BOCK_TRIGGERS or getattr(rules, each.field)]
    return {setting.name: setting.shown(rules) for setting in [*named, *changed]}


async def _change_open_evening(request: Request, evening: StoredEvening, wished: Exceptions) -> str:
    await todays_rules.keep_for_open_evening(request, await todays_rules.of_open_evening(request) | wished)
    if wished.counts_for_season is not None:
        await _set_part_in_season(request, evening, wished.counts_for_season)
    return await play_by(request, evening, wished.over(evening.rules)) if wished.values else ""


async def _back_to_usual(request: Request) -> Reply:
    today = await exceptions_in_force(request)
    if not today:
        return Reply("Heute gelten schon eure üblichen Hausregeln.")
    evening = await open_evening(request)
    if evening is None:
        await todays_rules.forget_for_next_list(request)
        return Reply("Die nächste Liste spielt ihr wieder nach euren üblichen Hausregeln.")
    await todays_rules.keep_for_open_evening(request, Exceptions())
    if not evening.billing.counts_for_season:
        await _set_part_in_season(request, evening, True)
    usual = tournament_rules(request.rules) if evening.has_fixed_rules else request.rules
    fields = [SETTINGS[name].field for name in today.values]
    scope = await play_by(request, evening, taking_from(usual, fields, evening.rules))
    return Reply(
        lines(
            f"<b>{escape(request.actor_name)} stellt zurück auf eure üblichen Hausregeln.</b>",
            ONLY_MONEY if evening.has_fixed_rules else scope,
            None if evening.billing.counts_for_season else "Der Abend zählt wieder zur Saison.",
        )
    )


async def _past_evening(request: Request, occasion: Occasion) -> StoredEvening | None:
    """The one of the date that is named, or the one that has just ended."""
    if occasion.day:
        return await _evening_of_day(request, occasion.day)
    last = await request.store.evenings.latest()
    if last is None or await open_evening(request) or all(is_idle(request, stored) for stored in last.tables):
        return None
    if not occasion.only_today and not await todays_rules.announced(request):
        return last
    options = {"Den eben beendeten": last, "Den nächsten": None}
    return request.ask("evening", "Welchen Abend meinst du?", options)


async def _evening_of_day(request: Request, when: date) -> StoredEvening:
    """Does not ask which list is meant where all of them are one evening."""
    evenings = await request.store.evenings.on_day(when, _MOST_LISTS_A_DAY)
    if evenings:
        parts = await _all_parts(request, evenings[0])
        if all(each in parts for each in evenings):
            return evenings[0]
    return await evening_on(request, when)


async def _change_past_evening(request: Request, evening: StoredEvening, counts: bool) -> Reply:
    check_none_is_closed(await closed_on(request, [evening.billing.day]))
    await _set_part_in_season(request, evening, counts)
    latest = await request.store.evenings.latest()
    if latest and latest.tables == evening.tables:
        await todays_rules.note_part_in_season(request, evening, counts)
    when = day(evening.billing.day)
    opposite = _PART_IN_SEASON[not counts]
    text = f"<b>{escape(request.actor_name)} stellt ein:</b>\nDer Abend vom {when} {_PART_IN_SEASON[counts]}."
    return Reply(text, [[button(f"Er {opposite}", Run("hausregeln", f"{when} {opposite}"))]])


async def _set_part_in_season(request: Request, evening: StoredEvening, counts: bool) -> None:
    for part in await _all_parts(request, evening):
        await request.store.evenings.set_counts_for_season(part, counts)


async def _all_parts(request: Request, evening: StoredEvening) -> list[StoredEvening]:
    """An evening at one table consists of all single lists of that night that have its name."""
    if evening.at_several_tables:
        return [evening]
    night = _night_begun(request, evening)
    nearby = []
    for offset in (-1, 0, 1):
        nearby += await request.store.evenings.on_day(evening.billing.day + timedelta(offset), _MOST_LISTS_A_DAY)
    alike = [each for each in nearby if not each.at_several_tables and each.billing.name == evening.billing.name]
    return [each for each in alike if _night_begun(request, each) == night]


def _night_begun(request: Request, evening: StoredEvening) -> date:
    """A list that was entered afterwards has only its date."""
    return min(evening.billing.day, night_of(request, evening.tables[0].records[0].stamp.at))
