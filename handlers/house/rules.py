"""/hausregeln: presets, typed settings and buttons."""

from dataclasses import replace
from html import escape
from zoneinfo import available_timezones

from handlers.core.messages import Button, Buttons, in_rows
from handlers.core.turn import Refusal, Turn
from handlers.evening.finding import is_finished, is_idle, tables
from handlers.wording.rules import LABELS, SECTIONS, differences, setting_line
from handlers.wording.text import lines, paragraphs
from skat.errors import SkatError
from skat.notation.settings import SETTINGS, Setting, changed_rules, split_setting
from skat.notation.text import folded
from skat.rules import LIST_FIELDS, MONEY_FIELDS, PRESETS, HouseRules
from skat.sheet.entries import MOST_ENTRIES, RuleChange

ACTION = "rules"
_BACK = [Button("‹ Hausregeln", "~hausregeln")]
_MOST_AT_ONCE = 30


def _overview(turn: Turn, news: str = "") -> None:
    changed = differences(turn.rules)
    plain = "Einfache Liste. Nichts passiert von selbst, aber was ihr sagt, zählt: Kontra, Ramsch, /bock."
    presets = [Button(name.capitalize(), f"~hausregeln {name}") for name in PRESETS]
    sections = [Button(f"{title} …", f"{ACTION} {title}") for title in SECTIONS]
    zone = turn.store.settings.timezone
    text = lines("<b>Eure Hausregeln</b>", *(changed or [plain]), f"Zeitzone: {zone}" * (zone != "Europe/Berlin"))
    turn.say(paragraphs(news, text), [presets, *in_rows(sections, 3)])


def _section_buttons(title: str, rules: HouseRules) -> Buttons:
    rows = []
    for setting in (SETTINGS[name] for name in SECTIONS[title]):
        if setting.needs and not getattr(rules, setting.needs):
            continue
        other = [choice for choice in setting.choices if choice != setting.shown(rules)]
        data = f"~hausregeln {setting.name} {other[0]}" if len(other) == 1 else f"~hausregeln {setting.name}"
        rows.append([Button(setting_line(setting.name, rules), data)])
    return [*rows, _BACK]


def _section_of(setting: Setting) -> str:
    return next(title for title, names in SECTIONS.items() if setting.name in names)


async def tap_section(turn: Turn) -> None:
    if turn.args not in SECTIONS:
        raise Refusal("Diese Taste ist überholt. Schick /hausregeln.")
    turn.rewrite = turn.incoming.message_id
    turn.say(f"<b>{turn.args}</b>\nTipp an, was du ändern willst.", _section_buttons(turn.args, turn.rules))


def _show_choices(turn: Turn, setting: Setting) -> None:
    choices = [Button(choice.capitalize(), f"~hausregeln {setting.name} {choice}") for choice in setting.choices]
    text = (
        f"<b>{setting_line(setting.name, turn.rules)}</b>\nWähle, oder schreib: /hausregeln {setting.name}"
        f" {setting.choices[-1]}"
    )
    turn.say(text, [*in_rows(choices, 4), [Button("‹ Zurück", f"{ACTION} {_section_of(setting)}")]])


async def change_rules(turn: Turn) -> None:
    texts = [line.strip() for line in turn.args.splitlines() if line.strip()]
    if not texts:
        _overview(turn)
        return
    if len(texts) > _MOST_AT_ONCE:
        raise Refusal(f"Das sind zu viele Zeilen: Ich nehme höchstens {_MOST_AT_ONCE} Hausregeln auf einmal.")
    if folded(texts[0]).startswith("zeitzone"):
        await _set_timezone(turn, turn.args[len("zeitzone") :].strip())
        return
    setting, value = _named_setting(texts[0]) if len(texts) == 1 else (None, "")
    if setting and not value:
        _show_choices(turn, setting)
        return
    before, rules = turn.rules, _applied(texts, turn.rules)
    await turn.store.change_settings(replace(turn.store.settings, rules=rules))
    scope = await _apply_to_open_lists(turn, texts)
    news = [setting_line(setting.name, rules)] if setting else differences(rules, before) or ["Das galt schon so."]
    if setting:
        buttons = (
            _section_buttons(_section_of(setting), rules)
            if turn.rewrite
            else [[Button("Alle Hausregeln", "~hausregeln")]]
        )
        turn.say(lines(f"<b>{escape(turn.actor_name)} stellt ein:</b>", *news, scope), buttons)
    else:
        _overview(turn, lines(f"{escape(turn.actor_name)} stellt um auf „{escape(', '.join(texts))}“.", scope))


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


async def _apply_to_open_lists(turn: Turn, texts: list[str]) -> str:
    """Returns what that means for them. A list that has ended or lies idle keeps its rules."""
    if among := await tables(turn):
        lists = await turn.store.lists.of_tournament(among[0].tournament_id or 0)
        for stored in lists:
            old = stored.sheet.rules
            new = _applied(texts, replace(turn.rules, **{name: getattr(old, name) for name in MONEY_FIELDS}))
            if (new := replace(old, **{name: getattr(new, name) for name in MONEY_FIELDS})) != old:
                await stored.append(RuleChange(new), turn.stamp)
        return "Im laufenden Turnier ändert sich nur, was das Geld betrifft."
    current = await turn.store.lists.open()
    if current is None or is_finished(current) or is_idle(turn, current) or len(current.records) >= MOST_ENTRIES:
        return "Das gilt ab der nächsten Liste."
    old = current.sheet.rules
    if old == turn.rules:
        return ""
    await current.append(RuleChange(turn.rules), turn.stamp)
    changed = [name for name in LABELS if SETTINGS[name].shown(old) != SETTINGS[name].shown(turn.rules)]
    whole = {SETTINGS[name].field in LIST_FIELDS for name in changed}
    if len(whole) > 1:
        return "Wertung und Geld gelten für die ganze offene Liste, der Rest ab dem nächsten Spiel."
    return "Das gilt für die ganze offene Liste." if whole.pop() else "Das gilt ab dem nächsten Spiel."


async def _set_timezone(turn: Turn, name: str) -> None:
    zones = {zone.casefold(): zone for zone in await turn.in_background(available_timezones)}
    if name.casefold() not in zones:
        raise Refusal(
            f"Die Zeitzone „{escape(name[:40])}“ kenne ich nicht. So geht es: /hausregeln zeitzone Europe/Vienna"
        )
    await turn.store.change_settings(replace(turn.store.settings, timezone=zones[name.casefold()]))
    turn.say(f"Eure Zeitzone ist jetzt {zones[name.casefold()]}.")
