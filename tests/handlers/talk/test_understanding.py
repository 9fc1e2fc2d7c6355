"""Holds each declared sentence against all the others."""

from collections import Counter

import pytest

from handlers.commands import COMMANDS
from handlers.talk.answering import details_in
from handlers.talk.details import DETAILS
from handlers.talk.understanding import example_tokens, examples, negation_against, trained_on, understood_by
from skat.notation.spelling import folded

FOLDS = 5


@pytest.fixture(scope="module")
def held_out():
    """Each sentence's command, and the commands offered by a model that has not seen it."""
    results = []
    for fold in range(FOLDS):
        others = {
            intent: [each for place, each in enumerate(sentences) if place % FOLDS != fold]
            for intent, sentences in examples().items()
        }
        model = trained_on(others)
        for intent, sentences in examples().items():
            for sentence in sentences[fold::FOLDS]:
                offered = [each.command for each in understood_by(model, example_tokens(sentence)).intents]
                results.append((intent and intent.command, offered[:4]))
    return results


def test_most_sentences_are_understood_from_the_others(held_out):
    found = [command in offered for command, offered in held_out if command]
    assert sum(found) > 0.7 * len(found)


def test_no_command_is_drowned_by_the_others(held_out):
    sentences = Counter(command for command, _ in held_out if command)
    found = Counter(command for command, offered in held_out if command in offered)
    assert [command for command in sentences if found[command] < sentences[command] / 3] == []


def test_most_chatter_is_known_from_the_rest(held_out):
    silent = [not offered for command, offered in held_out if command is None]
    assert sum(silent) > 0.65 * len(silent)


def test_no_sentence_is_declared_twice():
    counts = Counter(folded(sentence) for sentences in examples().values() for sentence in sentences)
    assert [sentence for sentence, count in counts.items() if count > 1] == []


def test_every_command_has_meanings_whose_details_exist():
    assert [name for name, command in COMMANDS.items() if not command.meanings] == []
    forms = [form for command in COMMANDS.values() for meaning in command.meanings for form in meaning.forms]
    assert {detail for form in forms for detail in details_in(form)} <= DETAILS.keys()


def test_no_request_is_ruled_out_by_a_negation_in_its_own_examples():
    ruled_out = []
    for intent, sentences in examples().items():
        if intent:
            ruled_out += [text for text in sentences if negation_against(intent.meaning, example_tokens(text))]
    assert ruled_out == []
