"""/hausregeln shows a round's rules and changes them: by a preset, a typed sentence or the menu's buttons."""

import asyncio
from dataclasses import replace
from html import escape
from zoneinfo import available_timezones

from handlers.core import Button, Buttons, Refusal, Reply, Request, Show, button, in_rows
from handlers.core.actions import ShowRuleSection
from handlers.core.command_calls import RunCommand
from handlers.house_rules.levy_hint import levy_in_place_of_rule
from handlers.house_rules.named_settings import settings_named_in, without_season_unit, without_unused_bock_triggers
from handlers.house_rules.only_today import back_to_usual_button, change_for_today, exception_lines
from handlers.house_rules.open_evening import exceptions_in_force, pass_on_to_open_evening
from handlers.lists.closed_seasons import offer_after_new_rules
from handlers.lists.finding import may_switch_rules
from handlers.lists.todays_rules import Exceptions
from handlers.wording.rule_words import differing, rules_in_full, setting_line
from handlers.wording.text import dotted, lines, paragraphs, quoted
from skat.notation.house_rules.by_name import Wish, changed_rules
from skat.notation.house_rules.occasion import read_occasion
from skat.notation.house_rules.wishes import read_wishes, time_zones_in
from skat.presets import PRESETS
from skat.rule_declaration import Section, Setting
from skat.rules import SETTINGS, HouseRules
from storage.store import GroupSettings

_LONGEST_TEXT = 2000
_LONGEST_QUOTE = 100
_NO_HOUSE_RULES = "Einfache Liste. Nichts passiert von selbst, aber was ihr sagt, zählt: Kontra, Ramsch, `/bock`."
_HOW_TO_CHANGE = "Ändern geht per Taste oder in einem Satz: `/hausregeln kein Kontra, ein Cent pro Punkt`"


def _menu_button(label: str, *arguments: str) -> Button:
    """A tap acts as if /hausregeln had been typed with these arguments."""
    return button(label, Show("hausregeln", " ".join(arguments)))


async def _overview(request: Request, news: str = "") -> Reply:
    rule_lines = rules_in_full(request.rules) or [_NO_HOUSE_RULES]
    zone = request.store.settings.timezone
    zone_line = f"Zeitzone: {zone}" if zone != GroupSettings.timezone else None
    today_lines = exception_lines(await exceptions_in_force(request))
    text = paragraphs(
        news,
        lines("<b>Eure Hausregeln</b>", *rule_lines, zone_line),
        lines("<b>Nur heute</b>", *today_lines) if today_lines else None,
        None if news else _HOW_TO_CHANGE,
    )

    presets = [_menu_button(name.capitalize(), name) for name in PRESETS]
    sections = [button(f"{section} …", ShowRuleSection(section)) for section in Section]
    buttons = [presets, *in_rows(sections, width=3)]
    if today_lines:
        buttons.append([back_to_usual_button()])
    return Reply(text, buttons)


def _section_buttons(section: Section, rules: HouseRules) -> Buttons:
    rows = [[_setting_button(setting, rules)] for setting in SETTINGS.values() if setting.section is section]
    return [*rows, [_menu_button("‹ Hausregeln")]]


def _setting_button(setting: Setting, rules: HouseRules) -> Button:
    """Returns a button that toggles a setting with only one other choice, and else shows the setting's choices."""
    label = setting_line(setting, rules)
    other_choices = [choice for choice in setting.choices if choice != setting.shown(rules)]
    if len(other_choices) == 1:
        return _menu_button(label, setting.name, other_choices[0])
    return _menu_button(label, setting.name)


async def show_section(request: Request, tap: ShowRuleSection) -> Reply:
    return Reply(f"<b>{tap.section}</b>\nTipp an, was du ändern willst.", _section_buttons(tap.section, request.rules))


def _show_choices(request: Request, setting: Setting) -> Reply:
    choices = [_menu_button(choice.capitalize(), setting.name, choice) for choice in setting.choices]
    hint = f"Wähle, oder schreib: `/hausregeln {setting.name} {setting.choices[-1]}`"
    back = button("‹ Zurück", ShowRuleSection(setting.section))
    return Reply(f"<b>{setting_line(setting, request.rules)}</b>\n{hint}", [*in_rows(choices, width=4), [back]])


async def change_rules(request: Request) -> Reply | RunCommand:
    if len(request.args) > _LONGEST_TEXT:
        raise Refusal(f"Das ist zu lang: Ich lese höchstens {_LONGEST_TEXT} Zeichen auf einmal.")
    if levy := levy_in_place_of_rule(request):
        return levy
    occasion = read_occasion(request.cursor(names=False))
    if occasion.only_today or occasion.counts_for_season is not None:
        return await change_for_today(request, occasion)
    return await _change_for_good(request)


async def _change_for_good(request: Request) -> Reply:
    typed_zones = time_zones_in(request.args)
    wishes = read_wishes(request.args, request.answers)
    match wishes:
        case [] if not typed_zones:
            return await _show_rules(request)
        case [Wish(what=Setting() as setting, value=None)]:
            return _show_choices(request, setting)

    old = request.store.settings
    rules = changed_rules(wishes, old.rules, request.answers)
    timezone = await _timezone(typed_zones) if typed_zones else old.timezone
    await request.store.change_settings(replace(old, rules=rules, timezone=timezone))
    scope = await _apply_to_open_lists(request, wishes) if wishes else ""

    actor = escape(request.actor_name)
    named = settings_named_in(wishes)
    names_a_preset = len(named) < len(wishes)
    if names_a_preset:
        typed = ", ".join(request.args.splitlines())
        return await _overview(request, lines(f"{actor} stellt um auf {quoted(typed, _LONGEST_QUOTE)}.", scope))
    text = lines(
        f"<b>{actor} stellt ein:</b>",
        *_change_lines(named, rules, old.rules),
        f"Zeitzone: {timezone}" if typed_zones else None,
        scope,
    )
    return Reply(text, await _buttons_after_change(request, named, rules, old.rules))


async def _show_rules(request: Request) -> Reply:
    if await may_switch_rules(request):
        return await _overview(request)
    return await _overview(request, "Im laufenden Turnier gilt davon nur, was das Geld betrifft.")


def _change_lines(named: list[Setting], rules: HouseRules, old_rules: HouseRules) -> list[str]:
    """Returns one line for each setting that was named, or that has changed along with those."""
    worth_showing = without_season_unit(without_unused_bock_triggers(named, rules)) or named
    settings = {setting.name: setting for setting in [*worth_showing, *differing(rules, old_rules)]}
    return [setting_line(setting, rules) for setting in settings.values()]


async def _buttons_after_change(
    request: Request, named: list[Setting], rules: HouseRules, old_rules: HouseRules
) -> Buttons:
    """Returns the section's buttons after a tap in the menu, and else a button that leads to all rules."""
    if request.incoming.query_id and named:
        buttons = _section_buttons(named[0].section, rules)
    else:
        buttons = [[_menu_button("Alle Hausregeln")]]
    if offer_to_close_season := await offer_after_new_rules(request, old_rules):
        return [offer_to_close_season, *buttons]
    return buttons


async def _apply_to_open_lists(request: Request, wishes: list[Wish]) -> str:
    """Returns the text that says from when the change holds. A list that has ended or lies idle keeps its rules."""
    if all(_is_about_the_season(wish) for wish in wishes):
        return "Das gilt für jede Saison, auch für frühere, die nicht abgeschlossen sind: `/saison`"
    today = await exceptions_in_force(request)
    overridden = differing(today.over(request.rules), request.rules)
    still_different = Exceptions({setting.name: today.values[setting.name] for setting in overridden})
    today_lines = exception_lines(still_different)
    scope = await pass_on_to_open_evening(request, wishes)
    return lines(scope, f"Nur heute gilt weiter: {dotted(*today_lines)}" if today_lines else None)


def _is_about_the_season(wish: Wish) -> bool:
    return isinstance(wish.what, Setting) and wish.what.section is Section.SEASON


async def _timezone(typed: list[str]) -> str:
    name, *others = typed
    if others:
        raise Refusal(f"Ein Chat hat nur eine Zeitzone, hier stehen {quoted(name)} und {quoted(others[0])}.")
    zones = {zone.casefold(): zone for zone in await asyncio.to_thread(available_timezones)}
    if name.casefold() not in zones:
        raise Refusal(f"Die Zeitzone {quoted(name)} kenne ich nicht. So geht es: `/hausregeln zeitzone Europe/Vienna`")
    return zones[name.casefold()]
