"""/hausregeln nur heute changes settings for one evening, and leaves the round's own rules as they are."""

from html import escape

from handlers.core import Button, Refusal, Reply, Request, Run, button
from handlers.house_rules.named_settings import settings_named_in, without_unused_bock_triggers
from handlers.house_rules.open_evening import ONLY_MONEY, apply_rules, evening_in_play, exceptions_in_force
from handlers.house_rules.part_in_season import (
    change_past_evening,
    meant_past_evening,
    part_in_season_words,
    set_part_in_season,
)
from handlers.lists import todays_rules
from handlers.lists.finding import rules_in_force
from handlers.lists.todays_rules import Exceptions
from handlers.wording.rule_words import differing, setting_line
from handlers.wording.text import lines
from skat.notation.house_rules.by_name import changed_rules
from skat.notation.house_rules.occasion import Occasion
from skat.notation.house_rules.wishes import read_wishes, time_zones_in
from skat.presets import with_fields_from
from skat.rule_declaration import Section
from skat.rules import DEFAULT_RULES, SETTINGS
from skat.sheet.tournament_tables import tournament_rules
from storage.evenings import StoredEvening

_USAGE = "Was soll nur heute gelten? Zum Beispiel: `/hausregeln nur heute einsatz 2, zählt nicht zur Saison`"


def back_to_usual_button() -> Button:
    return button("Heute wieder wie immer", Run("hausregeln", "heute wie immer"))


def exception_lines(today: Exceptions) -> list[str]:
    rules = today.over(DEFAULT_RULES)
    rows = [setting_line(SETTINGS[name], rules) for name in today.values]
    if today.counts_for_season is not None:
        rows.append(f"Der Abend {part_in_season_words(today.counts_for_season)}.")
    return rows


async def change_for_today(request: Request, occasion: Occasion) -> Reply:
    if occasion.as_always:
        return await _back_to_usual(request)
    counts = occasion.counts_for_season
    if counts is not None and not occasion.rules:
        past_evening = await meant_past_evening(request, occasion)
        if past_evening:
            return await change_past_evening(request, past_evening, counts)

    evening = await evening_in_play(request)
    values = await _wished_values(request, occasion.rules, evening)
    wished = Exceptions(values, counts)
    if not wished:
        return await _show_exceptions(request)
    if evening:
        scope = await _change_open_evening(request, evening, wished)
    else:
        announced_before = await todays_rules.announced(request)
        await todays_rules.announce(request, announced_before | wished)
        scope = "Das gilt, sobald ihr heute die nächste Liste oder ein Turnier beginnt."

    text = lines(
        f"<b>{escape(request.actor_name)} stellt nur für heute ein:</b>",
        *exception_lines(wished),
        scope,
        "Eure Hausregeln bleiben, wie sie sind.",
    )
    return Reply(text, [[back_to_usual_button()]])


async def _show_exceptions(request: Request) -> Reply:
    today = await exceptions_in_force(request)
    if not today:
        return Reply(lines("Heute gelten eure üblichen Hausregeln.", _USAGE))
    return Reply(lines("<b>Nur heute</b>", *exception_lines(today)), [[back_to_usual_button()]])


async def _wished_values(request: Request, text: str, evening: StoredEvening | None) -> dict[str, str]:
    """Returns the new value, as it is shown, of each setting that the text names or changes."""
    if time_zones_in(text):
        raise Refusal("Die Zeitzone gilt für den ganzen Chat, nicht nur für heute. Stell sie für sich allein ein.")
    wishes = read_wishes(text, request.answers)
    named = settings_named_in(wishes)
    for setting in named:
        if setting.section is Section.SEASON:
            raise Refusal(f"„{setting.label}“ gilt für die ganze Saison, nicht nur für heute. Stell es für sich ein.")

    old_rules = await rules_in_force(request)
    rules = changed_rules(wishes, old_rules, request.answers)
    changed = differing(rules, old_rules)
    changes_more_than_money = any(setting.section is not Section.MONEY for setting in changed)
    if evening and evening.has_fixed_rules and changes_more_than_money:
        raise Refusal(ONLY_MONEY)
    settings = [*without_unused_bock_triggers(named, rules), *changed]
    return {setting.name: setting.shown(rules) for setting in settings}


async def _change_open_evening(request: Request, evening: StoredEvening, wished: Exceptions) -> str:
    """Returns the text that says from when the change holds."""
    kept_before = await todays_rules.of_open_evening(request)
    await todays_rules.keep_for_open_evening(request, kept_before | wished)
    if wished.counts_for_season is not None:
        await set_part_in_season(request, evening, wished.counts_for_season)
    if not wished.values:
        return ""
    return await apply_rules(request, evening, wished.over(evening.rules))


async def _back_to_usual(request: Request) -> Reply:
    today = await exceptions_in_force(request)
    if not today:
        return Reply("Heute gelten schon eure üblichen Hausregeln.")
    evening = await evening_in_play(request)
    if evening is None:
        await todays_rules.forget_for_next_list(request)
        return Reply("Die nächste Liste spielt ihr wieder nach euren üblichen Hausregeln.")
    await todays_rules.keep_for_open_evening(request, Exceptions())
    was_out_of_season = not evening.billing.counts_for_season
    if was_out_of_season:
        await set_part_in_season(request, evening, counts=True)
    usual = tournament_rules(request.rules) if evening.has_fixed_rules else request.rules
    fields = [SETTINGS[name].field for name in today.values]
    scope = await apply_rules(request, evening, with_fields_from(usual, fields, evening.rules))
    return Reply(
        lines(
            f"<b>{escape(request.actor_name)} stellt zurück auf eure üblichen Hausregeln.</b>",
            ONLY_MONEY if evening.has_fixed_rules else scope,
            "Der Abend zählt wieder zur Saison." if was_out_of_season else None,
        )
    )
