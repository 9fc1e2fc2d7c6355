"""House rules as people say them: "Bock nach Schneider, ein halber Cent pro Punkt". Exports spell out every one."""

import re
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple, TypeVar

from skat.errors import Answers, Cause, Impossible, Unreadable
from skat.notation.lexicon import ARTICLES, NUMBER_WORDS
from skat.notation.text import as_typed, folded
from skat.presets import PRESETS, with_preset
from skat.rules import DEFAULT_RULES, SCORING_WORDS, SETTINGS, HouseRules
from skat.setting import Setting

T = TypeVar("T")
_NO = {"kein", "keine", "keinen", "keins", "keiner", "ohne", "nicht", "nie", "aus", "nein", "weg"}
_NO |= {"abschalten", "ausschalten", "verboten"}
_LITTLE = """
    alle als am an auch auf bei beim bitte da das dem den der des die doch ein eine einem einen einer einschalten
    erlaubt es fuer geht gespielt gibt gilt gelten haben hat ihr im immer in ist ja je jede jedem jeden jeder jedes
    kostet kosten man mehr mit nach nur pro punkt punkte punkten sich sind spielen um uns von wenn wer werden wir wird
    zaehlen zaehlt zahlen zahlt zu zum zur
"""
_FRACTIONS = {"halb": "1/2", "viertel": "1/4", "achtel": "1/8", "zehntel": "1/10"}
_VALUE = re.compile(r"(?<![^\s(])[-+]?[\d.,]*\d[\d.,/-]*(?: ?(?:€|%|euro?|cent|ct|c)(?!\w))?(?![^\W\d])")
_PLACES = re.compile(r"(?:platzpunkte|preise)[:= ]+\d+(?: ?%?[ ,]+\d+(?! ?(?:€|ct|cent|eur|\d)))*", re.IGNORECASE)
_PARTING = re.compile(r"([\n;]|,(?![\d-])|(?<!\d),|(?<!\d)\.(?:\s|$)|\s(?:und|oder|sowie)\s)", re.IGNORECASE)


class Wish(NamedTuple):
    """A preset's name, or a setting with its value as typed. Without a value, it asks what there is to choose."""

    what: str | Setting
    value: str | None = None


class _Way(NamedTuple):
    setting: Setting
    patterns: list[str]
    value: str


@cache
def _ways() -> list[_Way]:
    ways = []
    for setting in SETTINGS.values():
        label = " ".join(word for word in _words(_VALUE.sub("", _plain(setting.label))) if word not in _LITTLE.split())
        for way in filter(None, [setting.name, label, *setting.said.split(" / ")]):
            patterns, _, value = way.partition(" = ")
            ways.append(_Way(setting, patterns.split(), value))
    return ways


def _words(text: str) -> list[str]:
    return re.findall(r"\w+(?:-\w+)*", text)


def _plain(text: str) -> str:
    """Folded, with amounts in digits."""
    line = re.sub(r"\b60 ?(:|zu|/|-) ?60\b", "spaltarsch", folded(text).replace("⁄", "/"))
    line = re.sub(r"[:=]", " ", line.replace("4. ", "vierten ") if "ab dem 4. " in line else line)
    line = re.sub(
        rf"\b(?:ein\w* )?({'|'.join(_FRACTIONS)})(?:e[nrm]?)? ?(?=cent|euro|ct)", lambda f: f"{_FRACTIONS[f[1]]} ", line
    )
    line = re.sub(r"\b(?:ein|eine[nm]?) (?=cent|euro|ct)", "1 ", line)
    return " ".join(
        word if word in ARTICLES or word == "vierten" else str(NUMBER_WORDS.get(word, word)) for word in line.split()
    )


def _left_over(way: _Way, words: list[str]) -> list[str] | None:
    """The words that this way to say it does not explain; None if one of its own is missing."""
    left = list(words)
    for pattern in sorted(way.patterns, key=lambda each: each[0] == "?"):
        found = next((word for word in left if re.fullmatch(pattern.lstrip("?"), word)), None)
        if found is None and pattern[0] != "?":
            return None
        left = [word for word in left if word != found]
    return [word for word in left if word not in _NO and word not in _LITTLE.split()]


def _value_for(way: _Way, typed: str, denied: bool) -> str | None:
    if way.value:
        turned = "an" if way.value == "aus" else way.setting.shown(DEFAULT_RULES)
        return turned if denied else typed or way.value
    return typed or ("aus" if denied else "an" if "an" in way.setting.choices else None)


def _takes(setting: Setting, value: str | None) -> bool:
    try:
        return value is None or _applied(setting, value, DEFAULT_RULES) is not None
    except Impossible:
        return False


def _said(part: str) -> Wish:
    line = _plain(part)
    typed, words = " ".join(_VALUE.findall(line)), _words(_VALUE.sub(" ", line))
    left = [(way, rest) for way in _ways() if (rest := _left_over(way, words)) is not None]
    # A way whose words are all optional needs one of them, or an amount with its unit.
    left = [
        (way, rest)
        for way, rest in left
        if _left_over(way._replace(patterns=[]), words) != rest or re.search("[c€e]", typed)
    ]
    wishes = [(way, _value_for(way, typed, bool(_NO & set(words)))) for way, rest in left if not rest]
    wishes.sort(key=lambda pair: (not _takes(pair[0].setting, pair[1]), pair[1] is None))
    if wishes:
        return Wish(wishes[0][0].setting, wishes[0][1])
    unknown = min((rest for _, rest in left), key=len, default=[word for word in words if word not in _LITTLE.split()])
    close = get_close_matches("".join(words), [*SETTINGS, *PRESETS], n=1)
    named = " ".join(as_typed(word, part) for word in unknown) or part
    raise Unreadable(Cause.UNKNOWN_SETTING, word=named, part=part, example=close[0] if close else "Bock nach Schneider")


def _by_name(part: str) -> Wish | None:
    """A setting's own name, also in two words ("bock ab 100"), and its value."""
    words = re.sub("[:=]", " ", part).split()
    for length in (3, 2, 1):
        if len(words) >= length and (setting := SETTINGS.get(folded("".join(words[:length])))):
            return Wish(setting, " ".join(words[length:]) or None)
    return None


def _wish(part: str) -> Wish:
    if folded(part) in PRESETS:
        return Wish(folded(part))
    if folded(part) in SCORING_WORDS:
        return Wish(SETTINGS["wertung"], part)
    named = _by_name(part)
    if named and isinstance(named.what, Setting) and _takes(named.what, named.value):
        return named
    try:
        return _said(part)
    except Unreadable:
        if named and (len(part.split()) == 2 or re.fullmatch(r"[\d %/-]+", named.value or "")):
            return named  # whose value is then refused with those that would work
        raise


def _leaning(lead: str, part: str) -> Wish | None:
    try:
        wish = _wish(f"{lead} {part}")
    except Unreadable:
        return None
    return wish if isinstance(wish.what, Setting) and _takes(wish.what, wish.value) else None


def read_wishes(text: str) -> list[Wish]:
    """A part may lean on the one before it: "Bock nach Schneider und Null ouvert", "ohne Bock und Ramsch"."""
    before = ""
    text = _PLACES.sub(lambda found: found[0].replace(",", " "), text)
    pieces, wishes, lead = (
        ["\n", *_PARTING.split(re.sub(r"(?i)\b(bock) und (ramsch)(?=.*wechsel)", r"\1 \2", text))],
        list[Wish](),
        "",
    )
    for parting, part in zip(pieces[::2], map(str.strip, pieces[1::2]), strict=True):
        if not part:
            continue
        if re.match(r"wenn\b", folded(part)) and wishes and "," in parting:
            wishes.pop()
            part = f"{before} {part}"
        is_and = bool(re.search(r"\w", parting))
        leans = lead and (is_and or ("," in parting and "bock" in lead)) and ("bock" in lead or len(part.split()) == 1)
        leaning = _leaning(lead, part) if leans and not _NO & set(_words(folded(part))) else None
        wishes.append(leaning or _wish(part))
        opening = re.search(r"^(?:kein )?bock\w* (?:nach|bei|wenn)\b|\b(?:kein\w*|ohne)(?= \S+$)", folded(part))
        lead, before = opening[0] if opening else lead if leaning else "", part
    return wishes


def _applied(setting: Setting, text: str, rules: HouseRules) -> HouseRules:
    try:
        return replace(rules, **{setting.field: setting.format.read(folded(text))})
    except (ValueError, KeyError):
        raise Impossible(Cause.BAD_SETTING, word=text[:40], setting=setting.name, choices=setting.choices) from None


def changed_rules(wishes: Sequence[Wish], rules: HouseRules, answers: Answers) -> HouseRules:
    """All or none. Settings that contradict each other get a question."""
    given: dict[str, str] = {}
    for what, value in sorted(wishes, key=lambda wish: isinstance(wish.what, Setting)):
        if isinstance(what, str):
            rules = with_preset(rules, what)
            continue
        changed = _applied(what, value or "an", rules)
        if given.setdefault(what.name, shown := what.shown(changed)) != shown:
            changed = _applied(
                what, _settled({f"{what.label}: {each}": each for each in (given[what.name], shown)}, answers), rules
            )
        rules = replace(changed, fee_from_fourth=0) if what.field == "fee" and not changed.fee else changed
    for setting in (SETTINGS[name] for name in given):
        rules = _without_conflict(setting, rules, answers)
    return rules


def _settled(options: dict[str, T], answers: Answers) -> T:
    first, second = options
    return options[answers.choose(Cause.SETTINGS_CONFLICT, [first, second], word=first, other=second)]


def _without_conflict(setting: Setting, rules: HouseRules, answers: Answers) -> HouseRules:
    if not getattr(rules, setting.field):
        return rules
    if setting.needs and not getattr(rules, setting.needs):
        word = setting.needs.capitalize()
        answers.choose(Cause.SETTING_NEEDS, [f"{word} einschalten"], setting=setting.label, word=word)
        rules = _applied(SETTINGS[setting.needs], "an", rules)
    for other in (SETTINGS[name] for name in setting.excludes if getattr(rules, SETTINGS[name].field)):
        rules = _applied(_settled({setting.label: other, other.label: setting}, answers), "aus", rules)
    return rules


def write_rules(rules: HouseRules) -> str:
    return " | ".join(f"{setting.name} {setting.shown(rules)}" for setting in SETTINGS.values())


def read_rules(text: str) -> HouseRules:
    rules = DEFAULT_RULES
    for name, _, value in (part.strip().partition(" ") for part in text.split("|")):
        if folded(name) not in SETTINGS:
            raise Unreadable(Cause.UNKNOWN_SETTING, word=name, part=name, example="einsatz 0,5")
        rules = _applied(SETTINGS[folded(name)], value, rules)
    return rules
