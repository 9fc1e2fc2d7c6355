"""Which commands a sentence may mean, learned from the sentences that the commands declare."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from handlers.commands import SECTIONS
from handlers.commands.sentences.chatter import CHATTER
from handlers.commands.sentences.evening_sentences import STRIKING
from handlers.core.meanings import Meaning
from skat.notation.game.talk import is_strike
from skat.notation.people.names import Roster
from skat.notation.sentences.negations import Negation, negations_in
from skat.notation.tokens import LONGEST_LINE, Token, tokenise

if TYPE_CHECKING:
    from skat.notation.sentences.classifier import Classifier

# The examples' known players. Their newcomers are left out, since a real one has a name that no example has.
_PLAYERS = Roster({1: "Anna", 2: "Bernd", 3: "Clara"})
_NEWCOMERS = ("dieter", "emil", "uwe", "erika")
# The chances from which a sentence means anything at all, a meaning is offered, and a command is sure.
_MEANS_SOMETHING = 0.1
_WORTH_OFFERING = 0.04
_SURE = 0.6
# Chatter has far more examples than any meaning, so strange words lean towards it.
_DOUBT_OF_CHATTER = 0.6


class Intent(NamedTuple):
    command: str
    meaning: Meaning


class Understanding(NamedTuple):
    """`intents` is empty for chatter, and has the likeliest first."""

    intents: list[Intent]
    is_sure: bool = False


def negation_against(meaning: Meaning, tokens: Sequence[Token]) -> Negation | None:
    """Returns a negation that may turn the request into its opposite. A question changes nothing, and so has none."""
    if not meaning.waits_for_a_tap:
        return None
    for negation in negations_in(tokens):
        asks_for_it = meaning.negations is not None and negation.goes_with(meaning.negations)
        if negation.forbids_a_change or not asks_for_it:
            return negation
    return None


def example_tokens(sentence: str) -> list[Token]:
    return [token for token in _PLAYERS.with_names_marked(tokenise(sentence)) if token.text not in _NEWCOMERS]


def examples() -> dict[Intent | None, list[str]]:
    """Returns the declared sentences of each intent, and under None those of chatter."""
    sentences: dict[Intent | None, list[str]] = {}
    for section in SECTIONS.values():
        for command in section:
            for meaning in command.meanings:
                sentences[Intent(command.name, meaning)] = meaning.examples
    sentences[None] = [line.strip() for line in CHATTER.strip().splitlines()]
    return sentences


def trained_on(sentences: Mapping[Intent | None, list[str]]) -> "Classifier[Intent | None]":
    from skat.notation.sentences.classifier import Classifier  # loads numpy, which a round that only books never needs

    return Classifier({intent: map(example_tokens, texts) for intent, texts in sentences.items()})


@cache
def _model() -> "Classifier[Intent | None]":
    return trained_on(examples())


def is_known_word(word: str) -> bool:
    """Tells whether any example has the word. Call `understand` first, so that this need not train the model."""
    return _model().rarity.knows(word)


async def understand(text: str, roster: Roster) -> Understanding:
    if len(text) > LONGEST_LINE or not any(map(str.isalpha, text)):
        return Understanding([])
    model = await asyncio.to_thread(_model)
    if is_strike(text):
        # The model knows the word "Storno" mostly from sentences that take one back.
        return Understanding([Intent("storno", STRIKING)], is_sure=True)
    return understood_by(model, roster.with_names_marked(tokenise(text)))


def understood_by(model: "Classifier[Intent | None]", tokens: Sequence[Token]) -> Understanding:
    ranked = model.ranked(tokens)
    # A command's chance is the sum of its meanings' chances. None stands for chatter.
    chances = defaultdict[str | None, float](float)
    for intent, chance in ranked:
        command = intent.command if intent else None
        chances[command] += chance
    chances[None] *= _DOUBT_OF_CHATTER

    likeliest = max(chances, key=lambda command: chances[command])
    if likeliest is None or chances[likeliest] < _MEANS_SOMETHING:
        return Understanding([])
    intents = [intent for intent, chance in ranked if intent and chance >= _WORTH_OFFERING]
    if chances[likeliest] < _SURE:
        return Understanding(intents)
    intents = [intent for intent in intents if intent.command == likeliest]
    return Understanding(intents, is_sure=bool(intents))
