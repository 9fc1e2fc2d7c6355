"""Which rulings and topics a sentence in everyday words is about."""

from collections.abc import Mapping, Sequence

from handlers.manual.dispute_sentences import DISPUTE_SENTENCES, WITHOUT_A_RULE
from handlers.manual.topic_sentences import TOPIC_SENTENCES
from skat.notation.sentences.likeness import Likeness
from skat.notation.tokens import Kind, Token, tokenise

NO_RULE = ""
# The likeness, between 0 and 1, from which a rule is offered, and from which it may be given without a question.
_NEAR = 0.09
_SURE = 0.18
# The factor by which the best rule must beat the second to be given without a question.
_CLEAR_LEAD = 2
# The factor by which the sentences without a rule must beat the best rule, so that none is offered.
_LEAD_OF_NO_RULE = 1.3
_MOST_OFFERED = 3
# Any dispute can be told with these words, so sharing them says nothing.
_STOP_WORD_TEXT = """
    ich du er sie es wir ihr man mir mich ihm ihn uns sich jemand mein meine meinen meinem sein seine seinen seinem
    ihre ihren ihrem der die das den dem des ein eine einen einem einer und oder aber dass ob wenn weil dann jetzt nun
    da so ja mal denn eigentlich auch ist sind bin war wird werden wurde hat habe hab haben hatte gibt darf kann muss
    was wie in im am an auf zu zum bei beim von vom fuer passiert gilt heisst bedeutet
"""
STOP_WORDS = frozenset(_STOP_WORD_TEXT.split())


def _telling_tokens(sentence: str) -> list[Token]:
    return [token for token in tokenise(sentence) if token.text not in STOP_WORDS and Kind.SIGN not in token.senses]


def examples() -> dict[str, list[str]]:
    """Returns the example sentences by their rule's title, and under `NO_RULE` those that no rule covers."""
    texts = DISPUTE_SENTENCES | TOPIC_SENTENCES | {NO_RULE: WITHOUT_A_RULE}
    return {title: [line.strip() for line in text.strip().splitlines()] for title, text in texts.items()}


class RuleFinder:
    def __init__(self, sentences: Mapping[str, Sequence[str]], texts: Mapping[str, str]) -> None:
        """Takes each rule's example sentences and its text, by title. The title and the text count as examples too."""
        tokenised = {}
        for title, rule_sentences in sentences.items():
            text_sentences = texts.get(title, "").split(". ")
            tokenised[title] = [_telling_tokens(sentence) for sentence in (title, *rule_sentences, *text_sentences)]
        self._likeness = Likeness(tokenised)

    def titles(self, sentence: str) -> list[str]:
        """Returns one title if it is sure, the nearest few if it is not, and none if no rule is near."""
        ranked = self._likeness.ranked(_telling_tokens(sentence))
        if len(ranked) <= _MOST_OFFERED or ranked[0].likeness < _NEAR:
            return []
        first, second = ranked[:2]
        if first.group == NO_RULE and first.likeness >= _LEAD_OF_NO_RULE * second.likeness:
            return []
        if first.likeness >= max(_SURE, _CLEAR_LEAD * second.likeness):
            return [first.group]
        titles = [like.group for like in ranked if like.group != NO_RULE]
        return titles[:_MOST_OFFERED]
