"""House rules as people say them: "Bock nach Schneider, ein halber Cent pro Punkt".

A part whose words are all explained is taken. With words left over, what it might mean is offered as a question.
"""

import re
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

from skat.errors import Answers, Cause, Unreadable
from skat.notation.rule_words import DENIALS, FILLER, VALUE, plain, words_in
from skat.notation.settings import Wish, as_shown, unknown_setting
from skat.notation.text import folded
from skat.presets import PRESETS
from skat.rules import DEFAULT_RULES, SCORING_WORDS, SETTINGS
from skat.setting import Section, Setting

_LEAVE_OUT = "Weglassen"
_MOST_OFFERS = 4
# Commas and "und" within these part nothing.
_JOINED = {
    r"(?:platz\w*|preise|aussch\w+)[:= ]+\d+(?: ?%?[ ,]+\d+(?! ?(?:€|ct|cent|eur|\d)))*": ",",
    r"\b(?:erste[rn]?|\w*sieger)\b[^,;\n\d]*\d+[^,;\n\d]*(?:(?:,| und) (?:der |dem )?(?:zweite|dritte|vierte|fünfte)"
    r"[^,;\n\d]*\d+[^,;\n\d]*?(?=,| und|$))+": ",| und",
    r"\bbock und ramsch(?=.*wechsel)|\b[kc]ontra(?:,| und) re\b|\bmit oder ohne\b": ",| und| oder",
    r"\b(?:max|mind|min|ca|u)\.": r"\.",
}
_WHOLE_SECTIONS = {each.needs for each in SETTINGS.values()}
_TRIGGERS = [each for each in SETTINGS.values() if each.section is Section.BOCK_TRIGGERS]
_LEAD = re.compile(r"^(?:kein )?bock\w* (?:nur )?(?:nach|bei|wenn)\b|\b(?:kein\w*|ohne)(?= \S+$)")
_PARTING = re.compile(
    r"([\n;]|,(?![\d-])|(?<!\d),|(?<!\d)\.(?:\s|$)|\s(?:und|oder|sowie|u|\+|&|aber(?! ohne| nur))\s)", re.IGNORECASE
)


class _Way(NamedTuple):
    setting: Setting
    patterns: list[str]
    value: str


class _Fit(NamedTuple):
    """`left` are the words that this wish does not explain."""

    setting: Setting
    value: str | None
    left: list[str]


@cache
def _ways() -> list[_Way]:
    ways = []
    for setting in SETTINGS.values():
        label = " ".join(word for word in words_in(plain(setting.label)) if word not in FILLER | {"und"})
        for way in filter(None, [setting.name, label, *setting.said.split(" / ")]):
            patterns, _, value = way.partition(" = ")
            ways.append(_Way(setting, patterns.split(), value))
    return ways


def _unexplained(way: _Way, words: list[str]) -> list[str] | None:
    """None if one of the way's own words is missing."""
    left = list(words)
    for pattern in sorted(way.patterns, key=lambda each: each[0] == "?"):
        found = next((word for word in left if re.fullmatch(pattern.lstrip("?"), word)), None)
        if found is None and pattern[0] != "?":
            return None
        left = [word for word in left if word != found]
    return left


def _value_for(way: _Way, typed: str, denied: bool) -> str | None:
    if way.value:
        turned = "an" if way.value == "aus" else way.setting.shown(DEFAULT_RULES)
        return turned if denied else typed or way.value
    return typed or ("aus" if denied else "an" if "an" in way.setting.choices else None)


def _takes(setting: Setting, value: str | None) -> bool:
    return value is None or as_shown(setting, value) is not None


def _fits(part: str) -> list[_Fit]:
    """Best first."""
    line, fits = plain(part), []
    typed, words = " ".join(VALUE.findall(line)), words_in(line)
    for way in _ways():
        rest = _unexplained(way, words)
        # A way whose words are all optional needs one of them, or an amount with its unit.
        if rest is not None and (rest != words or re.search("[c€e]", typed)):
            left = [word for word in rest if word not in DENIALS | FILLER]
            fits.append(_Fit(way.setting, _value_for(way, typed, bool(DENIALS & set(rest))), left))
    return sorted(fits, key=lambda fit: (len(fit.left), not _takes(fit.setting, fit.value), fit.value is None))


def _by_name(part: str) -> tuple[Setting, str | None] | None:
    """A setting's own name, also in two words ("bock ab 100"), and its value."""
    words = re.sub("[:=]", " ", part).split()
    for length in (3, 2, 1):
        if len(words) >= length and (setting := SETTINGS.get(folded("".join(words[:length])))):
            return setting, " ".join(words[length:]) or None
    return None


def _clear_wish(part: str) -> Wish | None:
    if folded(part) in PRESETS:
        return Wish(folded(part))
    if folded(part) in SCORING_WORDS:
        return Wish(SETTINGS["wertung"], part)
    if (named := _by_name(part)) and _takes(*named):
        return Wish(*named)
    if (fits := _fits(part)) and not fits[0].left:
        return Wish(fits[0].setting, fits[0].value)
    is_plainly_named = named and (len(part.split()) == 2 or re.fullmatch(r"[\d %/-]+", named[1] or ""))
    return Wish(*named) if named and is_plainly_named else None  # then refused with the values that would work


def _valid_wish(part: str) -> Wish | None:
    wish = _clear_wish(part)
    return wish if wish and isinstance(wish.what, Setting) and _takes(wish.what, wish.value) else None


def _offers(part: str) -> dict[str, Wish]:
    """Talk may hold a "kein" of its own, so a denied switch is offered both ways."""
    offers = dict[str, Wish]()
    for setting, value, _ in _fits(part):
        # "Bock bei Vollmond" is about some Bock rule, and no wish to have Bock at all.
        if value is None or (setting.name in _WHOLE_SECTIONS and value != "aus"):
            continue
        is_in_doubt = value == "aus" and "an" in setting.choices and setting.name not in _WHOLE_SECTIONS
        for each in (value, "an") if is_in_doubt else (value,):
            if shown := as_shown(setting, each):
                offers[f"{setting.label}: {shown}"] = Wish(setting, each)
    return dict([*offers.items()][:_MOST_OFFERS])


def _unknown(part: str) -> Unreadable:
    words = words_in(plain(part))

    def nearness(way: _Way) -> tuple[int, int]:
        needed = [pattern for pattern in way.patterns if pattern[0] != "?"]
        found = sum(any(re.fullmatch(pattern, word) for word in set(words) - FILLER) for pattern in needed)
        return found, found - len(needed)

    specific = (way for way in _ways() if way.setting.name not in _WHOLE_SECTIONS)
    close = get_close_matches("".join(words), SETTINGS, n=1, cutoff=0.75)
    return unknown_setting(part, SETTINGS[close[0]] if close else max(specific, key=nearness).setting)


def _parts(text: str) -> list[tuple[str, Wish | None]]:
    for phrase, parting in _JOINED.items():
        for found in re.findall(phrase, text, re.IGNORECASE):
            text = text.replace(found, " ".join(re.sub(parting, " ", found).split()))
    pieces, parts, lead = ["\n", *_PARTING.split(text)], list[tuple[str, Wish | None]](), ""
    for parting, part in zip(pieces[::2], map(str.strip, pieces[1::2]), strict=True):
        if not part:
            continue
        if parts and "," in parting and _continues(*parts[-1], part):
            part = f"{parts.pop()[0]} {part}"
        leaning = _leaning(lead, parting, part, bool(parts) and _is_trigger(parts[-1][1]))
        parts.append((part, leaning or _clear_wish(part)))
        opening = _LEAD.search(folded(part))
        lead = opening[0] if opening else lead if leaning else ""
    return parts


def _continues(before: str, its_wish: Wish | None, part: str) -> bool:
    """As in "Ramsch, wenn alle passen" and "wenn alle passen, gibt es Ramsch"."""
    its_wish = its_wish if its_wish and its_wish.value else None
    is_clause = re.match(r"(wenn|dann|falls)\b", folded(part)) or re.match(r"(wenn|wer|falls)\b", folded(before))
    if not is_clause or (its_wish and not re.match(r"wenn\b", folded(part))):
        return False
    return bool(_valid_wish(f"{before} {part}") or not (its_wish or _valid_wish(part)))


def _leaning(lead: str, parting: str, part: str, after_trigger: bool) -> Wish | None:
    """A part may lean on the one before it: "Bock nach Schneider und Null ouvert", "ohne Bock und Ramsch"."""
    words, named = words_in(folded(part)), _by_name(part)
    if after_trigger and words[:1] in (["bei"], ["nach"], ["wenn"], ["ab"]):
        lead = lead or "bock"
    if not lead or DENIALS & set(words) or (named and named[1] and _takes(*named)):
        return None
    is_and = bool(re.search(r"\w", parting))
    if "bock" in lead:
        leans = (is_and or "," in parting) and "ramsch" not in folded(part)
    else:
        leans = is_and and len(words) == 1
    return _valid_wish(f"{lead} {part}") if leans else None


def _is_trigger(wish: Wish | None) -> bool:
    return bool(wish and wish.what in _TRIGGERS and wish.value != "aus")


def _implied(part: str, wish: Wish, wishes: list[Wish]) -> list[Wish]:
    """What "Bock nur nach Grand Hand" and "Bierlachs bis 301" say beside their own setting."""
    words, named = set(words_in(plain(part))), [each.what for each in wishes]
    if "nur" in words and _is_trigger(wish):
        return [Wish(each, "aus") for each in _TRIGGERS if each not in named]
    if wish.what is SETTINGS["lachslimit"] and wish.value and words & {"bierlachs", "lachs", "minusliste"}:
        return [Wish(SETTINGS["wertung"], "bierlachs")]
    return []


def read_wishes(text: str, answers: Answers) -> list[Wish]:
    parts = [(part, wish, {} if wish else _offers(part)) for part, wish in _parts(text)]
    if parts and not any(wish or offers for _, wish, offers in parts):
        raise _unknown(max((part for part, *_ in parts), key=len))
    settled = []
    for part, wish, offers in parts:
        if wish is None:
            options = [*offers, _LEAVE_OUT] if len(parts) > 1 else [*offers]
            wish = offers.get(answers.choose(Cause.WHICH_SETTING if offers else Cause.NO_SETTING, options, word=part))
        settled += [(part, wish)] if wish else []
    wishes = [wish for _, wish in settled]
    return [*wishes, *(each for part, wish in settled for each in _implied(part, wish, wishes))]
