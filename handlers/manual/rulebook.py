"""/regeln: finds the topic, ruling or house rule that is asked about, and explains it."""

from difflib import get_close_matches
from functools import cache

from handlers.core import Button, Refusal, Reply, Request, Show, button, in_rows
from handlers.core.replies import Tone
from handlers.manual.disputes import DISPUTES, Dispute
from handlers.manual.rule_finder import STOP_WORDS, RuleFinder, examples
from handlers.manual.topics import TOPICS, Topic
from handlers.wording.rule_words import sentences
from handlers.wording.text import lines, quoted
from skat.errors import NO_ANSWERS
from skat.notation.house_rules.by_name import Wish, changed_rules
from skat.notation.small_talk import LITTLE_WORDS
from skat.notation.spelling import folded
from skat.notation.tokens import Kind, tokenise
from skat.rule_declaration import Setting
from skat.rules import DEFAULT_RULES, SETTINGS, HouseRules

Rule = Topic | Dispute


def _rules_by_keyword() -> dict[str, Rule]:
    rules: dict[str, Rule] = {}
    for topic in TOPICS:
        for word in folded(topic.words).split():
            rules[word] = topic
    for dispute in DISPUTES:
        for word in folded(dispute.keywords).split():
            rules[word] = dispute
    return rules


_RULES: tuple[Rule, ...] = (*TOPICS, *DISPUTES)
_BY_TITLE = {folded(rule.title): rule for rule in _RULES}
_BY_KEYWORD = _rules_by_keyword() | _BY_TITLE
_OVERBID = _BY_TITLE["ueberreizt"]
RULE_TEXTS = {
    **{topic.title: f"{topic.words}. {topic.text}" for topic in TOPICS},
    **{dispute.title: f"{dispute.keywords}. {dispute.ruling}" for dispute in DISPUTES},
}
_LONGEST_QUESTION = 400
_LIKE_A_TYPO = 0.8
# "Bedienen" is a topic, but "nicht bedienen" is a dispute.
_FILLERS = STOP_WORDS.union(LITTLE_WORDS) - {"nicht", *_BY_KEYWORD}
_ALL_RULES = button("Alle Regeln", Show("regeln"))
_ALL_DISPUTES = button("Streitfälle", Show("regeln", "Streitfälle"))


def is_rule(word: str) -> bool:
    return folded(word) in _BY_KEYWORD or folded(word) in SETTINGS


def _explain_setting(setting: Setting, rules: HouseRules) -> Reply:
    """Explains a house rule by the round's own value, or by an example value if the round has the default."""
    default_value = setting.shown(DEFAULT_RULES)
    own_value = setting.shown(rules)
    if own_value != default_value:
        example_value = own_value
    else:
        example_value = next(choice for choice in reversed(setting.choices) if choice != default_value)
    example_rules = changed_rules([Wish(setting, example_value)], DEFAULT_RULES, NO_ANSWERS)
    text = lines(
        f"<b>{setting.label}</b>",
        f"Hausregel: {sentences([setting], example_rules)}",
        f"Bei euch: {own_value}.",
    )
    return Reply(text, [[button("Einstellen", Show("hausregeln", setting.name)), _ALL_RULES]])


def _explain(rule: Rule) -> Reply:
    title = f"<b>{rule.title}</b>"
    if isinstance(rule, Dispute):
        return Reply(lines(title, rule.ruling, "<i>Im Zweifel entscheidet der Schiedsrichter.</i>"), [[_ALL_DISPUTES]])
    return Reply(lines(title, rule.text, *rule.worked_examples()), [[_ALL_RULES]])


def _rule_button(rule: Rule) -> Button:
    return button(rule.title, Show("regeln", rule.title))


def _named_rule(question: str) -> Rule | None:
    """Returns the rule if the question holds nothing but its title or its keywords. A single word may have a typo."""
    if folded(question) in _BY_TITLE:
        return _BY_TITLE[folded(question)]
    words = [token.text for token in tokenise(question) if Kind.SIGN not in token.senses and token.text not in _FILLERS]
    if len(words) == 1:
        words = get_close_matches(words[0], _BY_KEYWORD, n=1, cutoff=_LIKE_A_TYPO)
    if any(word not in _BY_KEYWORD for word in words):
        return None
    rules = {_BY_KEYWORD[word] for word in words}
    if _OVERBID in rules:
        return _OVERBID  # Its text covers every kind of game, as in "Null überreizt".
    return rules.pop() if len(rules) == 1 else None


@cache
def _finder() -> RuleFinder:
    """Builds the finder at the first question, so that the bot starts no slower."""
    return RuleFinder(examples(), RULE_TEXTS)


def _answer(question: str) -> Reply:
    if rule := _named_rule(question):
        return _explain(rule)
    nearest = [_BY_TITLE[folded(title)] for title in _finder().titles(question)]
    if not nearest:
        raise Refusal(f"Zu {quoted(question)} habe ich keine Regel. Alle Stichwörter zeigt `/regeln`.")
    if len(nearest) == 1:
        return _explain(nearest[0])
    text = "Da bin ich nicht sicher. Geht es um eine dieser Regeln? Alle anderen zeigt `/regeln`."
    return Reply(text, [[_rule_button(rule)] for rule in nearest], tone=Tone.QUESTION)


async def show_rule(request: Request) -> Reply:
    if not request.args:
        topic_buttons = [_rule_button(topic) for topic in TOPICS]
        text = "<b>Welche Regel soll ich erklären?</b>\nWas bei euch gilt, zeigt `/hausregeln`."
        return Reply(text, [[_ALL_DISPUTES], *in_rows(topic_buttons, 3)])
    wanted = folded(request.args)
    if wanted.isalpha() and wanted.startswith("streit"):
        dispute_buttons = [_rule_button(dispute) for dispute in DISPUTES]
        return Reply("<b>Worum geht der Streit?</b>", [*in_rows(dispute_buttons, 2), [_ALL_RULES]])
    setting_name = wanted.replace(" ", "")
    if setting_name in SETTINGS and setting_name not in _BY_KEYWORD:
        return _explain_setting(SETTINGS[setting_name], request.rules)
    return _answer(request.args[:_LONGEST_QUESTION])
