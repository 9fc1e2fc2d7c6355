from collections import Counter

import pytest

from handlers.manual.disputes import DISPUTES
from handlers.manual.rule_finder import NO_RULE, RuleFinder, examples
from handlers.manual.rulebook import RULE_TEXTS
from handlers.manual.topics import TOPICS


def test_every_rule_has_its_sentences():
    assert examples().keys() == {NO_RULE, *(rule.title for rule in (*TOPICS, *DISPUTES))}
    assert all(len(set(sentences)) >= 15 for sentences in examples().values())


def test_each_sentence_is_found_from_the_others():
    """Each round leaves out one sentence of every rule, which needs far fewer builds than one at a time."""
    all_sentences = examples()
    outcomes = Counter()
    for index in range(max(map(len, all_sentences.values()))):
        others = {title: each[:index] + each[index + 1 :] for title, each in all_sentences.items()}
        finder = RuleFinder(others, RULE_TEXTS)
        for title, each in all_sentences.items():
            for sentence in each[index : index + 1]:
                found = finder.titles(sentence)
                outcomes["found"] += title in found
                outcomes["at once"] += found == [title]
                outcomes["wrong at once"] += len(found) == 1 and found != [title]
                outcomes["all"] += 1
    assert outcomes["found"] >= 0.7 * outcomes["all"], outcomes
    assert outcomes["at once"] >= 0.12 * outcomes["all"], outcomes
    assert outcomes["wrong at once"] <= 0.02 * outcomes["all"], outcomes


@pytest.mark.parametrize("dispute", DISPUTES, ids=lambda dispute: dispute.title)
async def test_a_title_or_keyword_gives_its_ruling(pub, dispute):
    for words in (dispute.title, *dispute.keywords.split()):
        assert dispute.ruling in await pub.play(f"/regeln {words}")
