"""/hausregeln: presets, typed settings and buttons."""

import asyncio
from dataclasses import replace
from html import escape
from zoneinfo import available_timezones

from handlers.core import Button, Buttons, Refusal, Reply, Request, Show, button, in_rows
from handlers.core.actions import ShowRuleSection
from handlers.core.command_calls import RunCommand
from handlers.house_rules.levy_hint import levy_in_place_of_rule
from handlers.house_rules.only_today import change_for_today, exception_lines, way_back
from handlers.house_rules.open_evening import exceptions_in_force, pass_on
from handlers.lists.closed_seasons import offer_after_new_rules
from handlers.lists.finding import may_switch_rules
from handlers.lists.todays_rules import Exceptions
from handlers.wording.rule_words import differing, rules_for_the_wall, setting_line
from handlers.wording.text import dotted, lines, paragraphs, quoted
from skat.notation.house_rules.by_name import Wish, changed_rules
from skat.notation.house_rules.occasion import read_occasion
from skat.notation.house_rules.wishes import read_wishes, time_zones_in
from skat.presets import PRESETS
from skat.rule_declaration import Section, Setting
from skat.rules import SETTINGS, HouseRules
from storage.store import GroupSettings

_LONGEST_TEXT = 2000


def _choice(label: str, *typed: str) -> Button:
    return button(label, Show("hausregeln", " ".join(typed)))


async def _overview(request: Request, news: str = "") -> Reply:
    plain = "Einfache Liste. Nichts passiert von selbst, aber was ihr sagt, zählt: Kontra, Ramsch, `/bock`."
    presets = [_choice(name.capitalize(), name) for name in PRESETS]
    sections = [button(f"{section} …", ShowRuleSection(section)) for section in Section]
    zone = request.store.settings.timezone
    wall = [
        *(rules_for_the_wall(request.rules) or [plain]),
        "" if zone == GroupSettings.timezone else f"Zeitzone: {zone}",
    ]
    hint = "Ändern geht per Taste oder in einem Satz: `/hausregeln kein Kontra, ein Cent pro Punkt`"
    today = exception_lines(await exceptions_in_force(request))
    text = paragraphs(
        news,
        lines("<b>Eure Hausregeln</b>", *wall),
        lines("<b>Nur heute</b>", *today) if today else None,
        "" if news else hint,
    )
    return Reply(text, [presets, *in_rows(sections, 3), *([[way_back()]] if today else [])])


def _section_buttons(section: Section, rules: HouseRules) -> Buttons:
    rows = []
    for setting in SETTINGS.values():
        if setting.section is section:
            other = [choice for choice in setting.choices if choice != setting.shown(rules)]
            rows.append([_choice(setting_line(setting, rules), setting.name, *(other if len(other) == 1 else []))])
    return [*rows, [_choice("‹ Hausregeln")]]


async def show_section(request: Request, tap: ShowRuleSection) -> Reply:
    return Reply(f"<b>{tap.section}</b>\nTipp an, was du ändern willst.", _section_buttons(tap.section, request.rules))


def _show_choices(request: Request, setting: Setting) -> Reply:
    choices = [_choice(choice.capitalize(), setting.name, choice) for choice in setting.choices]
    hint = f"Wähle, oder schreib: `/hausregeln {setting.name} {setting.choices[-1]}`"
    back = button("‹ Zurück", ShowRuleSection(setting.section))
    return Reply(f"<b>{setting_line(setting, request.rules)}</b>\n{hint}", [*in_rows(choices, 4), [back]])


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
    zones = time_zones_in(request.args)
    wishes = read_wishes(request.args, request.answers)
    match wishes:
        case [] if not zones:
            is_club = not await may_switch_rules(request)
            return await _overview(
                request, "Im laufenden Turnier gilt davon nur, was das Geld betrifft." if is_club else ""
            )
        case [Wish(Setting() as setting, None)]:
            return _show_choices(request, setting)
    rules, before = changed_rules(wishes, request.rules, request.answers), request.store.settings
    timezone = await _timezone(zones) if zones else before.timezone
    await request.store.change_settings(replace(before, rules=rules, timezone=timezone))
    scope = await _apply_to_open_lists(request, wishes) if wishes else ""
    name, named = escape(request.actor_name), [wish.what for wish in wishes if isinstance(wish.what, Setting)]
    if len(named) < len(wishes):
        return await _overview(
            request, lines(f"{name} stellt um auf {quoted(', '.join(request.args.splitlines()), 100)}.", scope)
        )
    # "Bock nur nach …" switches all other occasions off, most of which never were on.
    is_news = {each.name: each.section is not Section.BOCK_TRIGGERS or getattr(rules, each.field) for each in named}
    shown = [each for each in named if is_news[each.name]] or named
    told = {each.name: setting_line(each, rules) for each in [*shown, *differing(rules, before.rules)]}
    text = lines(f"<b>{name} stellt ein:</b>", *told.values(), f"Zeitzone: {timezone}" if zones else None, scope)
    in_menu = request.incoming.query_id and named
    buttons = _section_buttons(named[0].section, rules) if in_menu else [[_choice("Alle Hausregeln")]]
    closing = await offer_after_new_rules(request, before.rules)
    return Reply(text, [closing, *buttons] if closing else buttons)


async def _apply_to_open_lists(request: Request, wishes: list[Wish]) -> str:
    """Returns what that means for them. A list that has ended or lies idle keeps its rules."""
    if all(isinstance(what, Setting) and what.section is Section.SEASON for what, _ in wishes):
        return "Das gilt für jede Saison, auch für frühere, die nicht abgeschlossen sind: `/saison`"
    today = await exceptions_in_force(request)
    usual = differing(today.over(request.rules), request.rules)
    kept = exception_lines(Exceptions({each.name: today.values[each.name] for each in usual}))
    return lines(await pass_on(request, wishes), f"Nur heute gilt weiter: {dotted(*kept)}" if kept else None)


async def _timezone(typed: list[str]) -> str:
    name, *others = typed
    if others:
        raise Refusal(f"Ein Chat hat nur eine Zeitzone, hier stehen {quoted(name)} und {quoted(others[0])}.")
    zones = {zone.casefold(): zone for zone in await asyncio.to_thread(available_timezones)}
    if name.casefold() not in zones:
        raise Refusal(f"Die Zeitzone {quoted(name)} kenne ich nicht. So geht es: `/hausregeln zeitzone Europe/Vienna`")
    return zones[name.casefold()]
