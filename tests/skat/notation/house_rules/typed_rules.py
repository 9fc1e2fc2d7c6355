"""House rules from the words that someone types."""

from skat.errors import NO_ANSWERS
from skat.notation.house_rules.by_name import changed_rules
from skat.notation.house_rules.wishes import read_wishes
from skat.rules import DEFAULT_RULES


def rules(text, before=DEFAULT_RULES):
    return changed_rules(read_wishes(text, NO_ANSWERS), before, NO_ANSWERS)
