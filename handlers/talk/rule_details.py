"""The changes of house rules that a plain sentence asks for."""

from handlers.talk.sentence import Sentence, Value
from handlers.wording.rule_words import setting_line
from skat.errors import Answers, Unclear
from skat.notation.house_rules.by_name import Wish, changed_rules
from skat.notation.house_rules.occasion import read_occasion
from skat.notation.house_rules.wishes import read_wishes
from skat.rule_declaration import Setting
from skat.rules import HouseRules

_MOST_READINGS = 3
_MOST_DOUBTS = 3


def rule_changes(sentence: Sentence) -> list[Value]:
    """Where the reader of house rules would ask back, each of the possible answers gives a value."""
    occasion = read_occasion(sentence.request.cursor(names=False))
    readings = _readings(occasion.rules, answers={})
    return [_as_value(wishes, sentence.request.rules) for wishes in readings[:_MOST_READINGS] if wishes]


def _readings(text: str, answers: dict[str, str]) -> list[list[Wish]]:
    try:
        return [read_wishes(text, Answers(answers))]
    except Unclear as doubt:
        if len(answers) == _MOST_DOUBTS:
            return []
        readings = []
        for option in doubt.options:
            readings += _readings(text, answers | {doubt.key: option})
        return readings


def _as_value(wishes: list[Wish], current_rules: HouseRules) -> Value:
    rules = changed_rules(wishes, current_rules, Answers())
    args = []
    labels = []
    for setting_or_preset, _ in wishes:
        if isinstance(setting_or_preset, Setting):
            args.append(f"{setting_or_preset.name} {setting_or_preset.shown(rules)}")
            labels.append(setting_line(setting_or_preset, rules))
        else:
            args.append(setting_or_preset)
            labels.append(setting_or_preset.capitalize())
    return Value("\n".join(args), ", ".join(labels))
