"""House rules as people type them: "einsatz 0,5". One table serves commands, buttons and exports."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from decimal import Decimal
from difflib import get_close_matches
from fractions import Fraction
from typing import Any, NamedTuple

from skat.errors import Cause, Impossible, Unreadable
from skat.notation.text import folded
from skat.rules import PRESETS, HouseRules, Scoring, with_preset

_OFF = ("aus", "nein", "kein", "keiner", "keins", "ohne", "0")
_ON = ("an", "ein", "ja", "1", "")
MOST_STAKE = 100
MOST_CENTS = 100_000


class Kind(NamedTuple):
    """`read` raises ValueError or KeyError for a value that it does not take."""

    read: Callable[[str], Any]
    write: Callable[[Any], str]


def _number(least: int, most: int, optional: bool = False) -> Kind:
    def read(text: str) -> int:
        if optional and text in _OFF:
            return 0
        if not least <= (number := int(text.removesuffix("punkte"))) <= most:
            raise ValueError(text)
        return number

    return Kind(read, lambda number: str(number or "aus"))


def _cents(text: str, bare_unit: int, most: int) -> Fraction:
    if text in _OFF:
        return Fraction(0)
    found = re.fullmatch(r"(\d{0,6}[.,]?\d{1,4}|\d{1,3}/[1-9]\d{0,2}) ?(€|euro?|ct|cent|c)?( (pro|je) \w+)?", text)
    if not found:
        raise ValueError(text)
    unit = bare_unit if not found[2] else 100 if found[2][0] in "€e" else 1
    if (cents := Fraction(found[1].replace(",", ".")) * unit) > most:
        raise ValueError(text)
    return cents


def _euros(most: int) -> Kind:
    def read(text: str) -> int:
        if (cents := _cents(text, 100, most)).denominator != 1:
            raise ValueError(text)
        return int(cents)

    return Kind(read, lambda cents: f"{cents // 100},{cents % 100:02} €" if cents else "aus")


def _write_stake(stake: Fraction) -> str:
    if not stake:
        return "aus"
    decimal = Decimal(stake.numerator) / stake.denominator
    return f"{decimal:f} Cent".replace(".", ",") if 10**4 % stake.denominator == 0 else f"{stake} Cent"


_SCORINGS = {scoring.value: scoring for scoring in Scoring} | {
    "seeger-fabian": Scoring.SEEGER,
    "seeger fabian": Scoring.SEEGER,
    "turnier": Scoring.SEEGER,
    "einfach": Scoring.LIST,
    "lachs": Scoring.BIERLACHS,
}
_SWITCH = Kind((dict.fromkeys(_ON, True) | dict.fromkeys(_OFF, False)).__getitem__, lambda on: "an" if on else "aus")
_STAKE = Kind(lambda text: _cents(text.replace("⁄", "/"), 1, MOST_STAKE), _write_stake)
_GRAND = Kind({"24": 24, "20": 20}.__getitem__, str)


@dataclass(frozen=True)
class Setting:
    """`needs` names a switch without which this setting means nothing."""

    name: str
    field: str
    kind: Kind = _SWITCH
    choices: tuple[str, ...] = ("an", "aus")
    needs: str | None = None

    def shown(self, rules: HouseRules) -> str:
        return self.kind.write(getattr(rules, self.field))

    def applied(self, text: str, rules: HouseRules) -> HouseRules:
        try:
            value = self.kind.read(folded(text))
        except (ValueError, KeyError):
            raise Impossible(Cause.BAD_SETTING, word=text[:40], setting=self.name, choices=self.choices) from None
        return replace(rules, **{self.field: value})


SETTINGS = {
    setting.name: setting
    for setting in (
        Setting("wertung", "scoring", Kind(_SCORINGS.__getitem__, str), tuple(Scoring)),
        Setting("serie", "series"),
        Setting("lachslimit", "bierlachs_limit", _number(1, 99_999), ("301", "401", "501")),
        Setting("kontra", "kontra"),
        Setting("bock", "bock"),
        Setting("bockstapeln", "bock_stacks", needs="bock"),
        Setting("bock60", "bock_on_split", needs="bock"),
        Setting("bockgrandhand", "bock_on_grand_hand", needs="bock"),
        Setting("bockkontra", "bock_on_lost_kontra", needs="bock"),
        Setting("bockre", "bock_on_re", needs="bock"),
        Setting("bockab", "bock_from_value", _number(18, 264, True), ("aus", "96", "100", "120"), "bock"),
        Setting("ramsch", "ramsch"),
        Setting("passramsch", "ramsch_when_passed", needs="ramsch"),
        Setting("ramschrunde", "ramsch_after_bock", needs="ramsch"),
        Setting("ramschlimit", "ramsch_cap", _number(1, 99_999, True), ("aus", "120", "250", "500"), "ramsch"),
        Setting("jungfrau", "jungfrau", needs="ramsch"),
        Setting("schieben", "schieben", needs="ramsch"),
        Setting("durchmarsch", "durchmarsch", _number(1, 9_999), ("120", "150", "240"), "ramsch"),
        Setting("einsatz", "stake", _STAKE, ("aus", "0,1", "0,25", "0,5", "1", "2", "5")),
        Setting("topf", "kitty"),
        Setting("verlustlimit", "loss_cap", _euros(MOST_CENTS), ("aus", "5 €", "10 €", "20 €")),
        Setting("verlustgeld", "fee", _euros(1000), ("aus", "0,50 €", "1 €")),
        Setting("verlustgeld4", "fee_from_fourth", _euros(1000), ("aus", "1 €", "2 €")),
        Setting("revolution", "revolution"),
        Setting("grand", "grand_base", _GRAND, ("24", "20")),
        Setting("handeinfach", "hand_loss_single"),
    )
}
_ALIASES = {"limit": "lachslimit", "contra": "kontra", "kasse": "topf", "abreizgeld": "verlustgeld"}
_ALIASES |= {"bierlachs": "lachslimit", "bierlachslimit": "lachslimit", "stapeln": "bockstapeln"}


def split_setting(text: str) -> tuple[Setting, str]:
    """The setting that a text names, also in two words ("bock ab 100"), and its value."""
    words = re.sub("[:=]", " ", text).split()
    for length in (3, 2, 1):
        name = folded("".join(words[:length]))
        if len(words) >= length and (setting := SETTINGS.get(_ALIASES.get(name, name))):
            return setting, " ".join(words[length:])
    word = "".join(words[:1])[:40]
    close = get_close_matches(folded(word), [*SETTINGS, *PRESETS], n=1)
    raise Unreadable(Cause.UNKNOWN_SETTING, word=word, example=close[0] if close else "einsatz 0,5")


def changed_rules(text: str, rules: HouseRules) -> HouseRules:
    """The rules after a preset or one typed setting."""
    if folded(text) in PRESETS:
        return with_preset(rules, folded(text))
    if folded(text) in _SCORINGS:
        return replace(rules, scoring=_SCORINGS[folded(text)])
    setting, value = split_setting(text)
    changed = setting.applied(value, rules)
    if setting.needs and not getattr(rules, setting.needs) and getattr(changed, setting.field):
        raise Impossible(Cause.FORBIDDEN, word=setting.needs.capitalize(), setting=setting.needs)
    if setting.field == "fee" and not changed.fee:
        return replace(changed, fee_from_fourth=0)
    return changed


def write_rules(rules: HouseRules) -> str:
    return " | ".join(f"{setting.name} {setting.shown(rules)}" for setting in SETTINGS.values())


def read_rules(text: str) -> HouseRules:
    rules = HouseRules()
    for part in text.split("|"):
        setting, value = split_setting(part)
        rules = setting.applied(value, rules)
    return rules
