"""Which commands a sentence may mean, learned from the sentences that the commands declare."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from handlers.commands import SECTIONS
from handlers.commands.sentences.chatter import CHATTER
from handlers.core.meanings import Meaning
from skat.notation.people.names import Roster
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


def example_tokens(sentence: str) -> list[Token]:
    return [token for token in _PLAYERS.with_names_marked(tokenise(sentence)) if token.text not in _NEWCOMERS]


def examples() -> dict[Intent | None, list[str]]:
    """None stands for chatter."""
    commands = [command for section in SECTIONS.values() for command in section]
    found: dict[Intent | None, list[str]] = {
        Intent(command.name, meaning): meaning.examples for command in commands for meaning in command.meanings
    }
    return found | {None: [line.strip() for line in CHATTER.strip().splitlines()]}


def trained_on(sentences: Mapping[Intent | None, list[str]]) -> "Classifier[Intent | None]":
    from skat.notation.sentences.classifier import Classifier  # loads numpy, which a round that only books never needs

    return Classifier({intent: map(example_tokens, each) for intent, each in sentences.items()})


@cache
def _model() -> "Classifier[Intent | None]":
    return trained_on(examples())


def is_known_word(word: str) -> bool:
    """Whether any example has it. Call `understand` first, so that this does not have to train the model."""
    return _model().rarity.knows(word)


async def understand(text: str, roster: Roster) -> Understanding:
    if len(text) > LONGEST_LINE or not any(map(str.isalpha, text)):
        return Understanding([])
    model = await asyncio.to_thread(_model)
    return understood_by(model, roster.with_names_marked(tokenise(text)))


def understood_by(model: "Classifier[Intent | None]", tokens: Sequence[Token]) -> Understanding:
    ranked = model.ranked(tokens)
    of_command = defaultdict[str | None, float](float)
    for intent, chance in ranked:
        of_command[intent.command if intent else None] += chance
    of_command[None] *= _DOUBT_OF_CHATTER
    command, chance = max(of_command.items(), key=lambda each: each[1])
    if command is None or chance < _MEANS_SOMETHING:
        return Understanding([])
    is_sure = chance >= _SURE
    intents = [intent for intent, own in ranked if intent and own >= _WORTH_OFFERING]
    intents = [intent for intent in intents if intent.command == command or not is_sure]
    return Understanding(intents, is_sure and bool(intents))
