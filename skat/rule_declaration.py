"""How a house rule is declared: its name, its label, its sentence, and the ways to say it."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field, fields, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple

from skat.rule_formats import SWITCH, ValueFormat

# In a way to say a rule, these stand for an amount with its unit, and for a day of the year.
MONEY = "<money>"
A_DAY = "<day>"
# In a mapping of sentences, this key stands for every value that has no sentence of its own.
OTHER_VALUES = ""


class Section(StrEnum):
    """A page of /hausregeln."""

    SCORING = "Wertung"
    GAMES = "Spiele"
    BOCK = "Bock"
    BOCK_TRIGGERS = "Bock-Anlässe"
    RAMSCH = "Ramsch"
    MONEY = "Geld"
    SEASON = "Saison"


@dataclass(frozen=True)
class Way:
    """A way to say a rule: all of `words` in any order, with any of `also`, and none of `unless`.

    Words are folded and parted by spaces. "a|b" is either word, and a star stands for the rest of a word.
    `value` is what the words mean if the clause names no value.
    """

    words: str
    _: KW_ONLY
    also: str = ""
    value: str = ""
    unless: str = ""

    @cached_property
    def needed(self) -> list[list[str]]:
        return [word.split("|") for word in self.words.split()]

    @cached_property
    def optional(self) -> list[list[str]]:
        return [word.split("|") for word in self.also.split()]


class Wording(NamedTuple):
    """A label and a sentence that take the place of a setting's own."""

    label: str
    sentence: str | Mapping[str, str]


@dataclass(frozen=True, kw_only=True)
class Setting:
    """All that the bot knows about one house rule, apart from its effect on the scoring."""

    # The field of `HouseRules` that holds the value.
    field: str
    section: Section
    # The word by which chats and exports name the rule, so it may never change.
    name: str
    label: str
    # The sentence that states the rule, with "{}" for the value. A mapping has a sentence for each value.
    sentence: str | Mapping[str, str]
    # The ways to say the rule, beside its name and label.
    ways: tuple[Way, ...] = ()
    # Sentences that test those ways, each with the value that it sets.
    examples: Mapping[str, str]
    format: ValueFormat = SWITCH
    # The values that are offered as buttons.
    choices: tuple[str, ...] = ("an", "aus")
    # The key in databases, so it may never change. If it is not given, it is the name.
    stored_as: str = ""
    # A switch without which this rule means nothing.
    needs: str | None = None
    # The names of the settings that contradict this one.
    excludes: tuple[str, ...] = ()
    # Whether a change applies to the whole list, and not just from the next game on.
    whole_list: bool = False
    # How the rule is worded where the season counts series instead of evenings.
    for_series: Wording | None = None

    def worded_for(self, unit: str) -> "Setting":
        """The setting with the label and sentence that fit the season's unit, "abend" or "serie"."""
        if unit == "serie" and self.for_series:
            return replace(self, label=self.for_series.label, sentence=self.for_series.sentence)
        return self

    def shown(self, rules: object) -> str:
        """The value that the setting has in these house rules, as text."""
        return self.format.write(getattr(rules, self.field))

    def sentence_for(self, value: str) -> str:
        """What holds with that value, such as "Der Punkt kostet 2 Cent." It is empty for a value without a sentence."""
        if isinstance(self.sentence, str):
            template = self.sentence
        elif value in self.sentence:
            template = self.sentence[value]
        else:
            template = self.sentence.get(OTHER_VALUES, "")
        return template.format(self.format.in_a_sentence(value))


def declaring(section: Section, **shared: Any) -> Callable[..., Any]:
    """Returns a function that declares a rule of that section as a dataclass field.

    That function takes the rule's default and the fields of `Setting`, all by name. `shared` are those fields that all
    rules of the section have in common, unless one says otherwise.
    """

    def declare(*, default: object, **details: Any) -> Any:
        # The field's name is not known until the class exists; `declared_settings` fills it in.
        setting = Setting(field="", section=section, **(shared | details))
        return field(default=default, metadata={Setting: setting})

    return declare


def declared_settings(rules_class: type) -> dict[str, Setting]:
    """The settings of a dataclass whose fields were made by `declaring`, by name and in the order of the fields."""
    settings = {}
    for rule in fields(rules_class):
        setting = rule.metadata[Setting]
        settings[setting.name] = replace(setting, field=rule.name, stored_as=setting.stored_as or setting.name)
    return settings
