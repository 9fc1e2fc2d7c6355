"""/hausregeln: presets, typed settings and buttons."""

from dataclasses import replace
from html import escape
from zoneinfo import available_timezones

from handlers.core import Button, Buttons, Refusal, Reply, Request, Show, button, in_rows
from handlers.core.actions import ShowRuleSection
from handlers.lists.finding import is_finished, is_idle, tables
from handlers.wording.house_rules import differing, setting_line
from handlers.wording.text import lines, paragraphs, quoted
from skat.errors import SkatError
from skat.notation.settings import changed_rules, split_setting
from skat.notation.text import folded
from skat.rules import MONEY_FIELDS, PRESETS, SETTINGS, HouseRules, taking_from
from skat.setting import Section, Setting
from skat.sheet.entries import MOST_ENTRIES, RuleChange

_MOST_AT_ONCE = 30


def _choice(label: str, *typed: str) -> Button:
    return button(label, Show("hausregeln", " ".join(typed)))


def _overview(request: Request, news: str = "") -> Reply:
    changed = [setting_line(setting, request.rules) for setting in differing(request.rules)]
    plain = "Einfache Liste. Nichts passiert von selbst, aber was ihr sagt, zählt: Kontra, Ramsch, `/bock`."
    presets = [_choice(name.capitalize(), name) for name in PRESETS]
    sections = [button(f"{section} …", ShowRuleSection(section)) for section in Section]
    zone = request.store.settings.timezone
    text = lines(
        "<b>Eure Hausregeln</b>", *(changed or [plain]), "" if zone == "Europe/Berlin" else f"Zeitzone: {zone}"
    )
    return Reply(paragraphs(news, text), [presets, *in_rows(sections, 3)])


def _section_buttons(section: Section, rules: HouseRules) -> Buttons:
    rows = []
    for setting in SETTINGS.values():
        if setting.section is section and (not setting.needs or getattr(rules, setting.needs)):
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


async def change_rules(request: Request) -> Reply:
    texts = [line.strip() for line in request.args.splitlines() if line.strip()]
    if not texts:
        return _overview(request)
    if len(texts) > _MOST_AT_ONCE:
        raise Refusal(f"Das sind zu viele Zeilen: Ich nehme höchstens {_MOST_AT_ONCE} Hausregeln auf einmal.")
    for zone in [text for text in texts if folded(text).startswith("zeitzone")]:
        texts.remove(zone)
        reply = await _set_timezone(request, zone[len("zeitzone") :].strip())
        if not texts:
            return reply
    setting, value = _named_setting(texts[0]) if len(texts) == 1 else (None, "")
    if setting and not value:
        return _show_choices(request, setting)
    rules = _applied(texts, request.rules)
    await request.store.change_settings(replace(request.store.settings, rules=rules))
    scope, name = await _apply_to_open_lists(request, texts), escape(request.actor_name)
    if setting is None:
        return _overview(request, lines(f"{name} stellt um auf „{escape(', '.join(texts))}“.", scope))
    buttons = _section_buttons(setting.section, rules) if request.incoming.query_id else [[_choice("Alle Hausregeln")]]
    return Reply(lines(f"<b>{name} stellt ein:</b>", setting_line(setting, rules), scope), buttons)


def _named_setting(text: str) -> tuple[Setting | None, str]:
    if folded(text) in PRESETS:
        return None, ""
    try:
        return split_setting(text)
    except SkatError:
        return None, ""


def _applied(texts: list[str], rules: HouseRules) -> HouseRules:
    for text in texts:
        rules = changed_rules(text, rules)
    return rules


async def _apply_to_open_lists(request: Request, texts: list[str]) -> str:
    """Returns what that means for them. A list that has ended or lies idle keeps its rules."""
    if among := await tables(request):
        lists = await request.store.lists.of_tournament(among[0].tournament_id or 0)
        for stored in lists:
            old = stored.sheet.rules
            new = _applied(texts, taking_from(old, MONEY_FIELDS, request.rules))
            if (new := taking_from(new, MONEY_FIELDS, old)) != old:
                await stored.append(RuleChange(new), request.stamp)
        return "Im laufenden Turnier ändert sich nur, was das Geld betrifft."
    current = await request.store.lists.open()
    if current is None or is_finished(current) or is_idle(request, current) or len(current.records) >= MOST_ENTRIES:
        return "Das gilt ab der nächsten Liste."
    old = current.sheet.rules
    if old == request.rules:
        return ""
    await current.append(RuleChange(request.rules), request.stamp)
    whole = {setting.whole_list for setting in differing(request.rules, old)}
    if len(whole) > 1:
        return "Wertung und Geld gelten für die ganze offene Liste, der Rest ab dem nächsten Spiel."
    return "Das gilt für die ganze offene Liste." if whole.pop() else "Das gilt ab dem nächsten Spiel."


async def _set_timezone(request: Request, name: str) -> Reply:
    zones = {zone.casefold(): zone for zone in await request.in_background(available_timezones)}
    if name.casefold() not in zones:
        raise Refusal(f"Die Zeitzone {quoted(name)} kenne ich nicht. So geht es: `/hausregeln zeitzone Europe/Vienna`")
    await request.store.change_settings(replace(request.store.settings, timezone=zones[name.casefold()]))
    return Reply(f"Eure Zeitzone ist jetzt {zones[name.casefold()]}.")
