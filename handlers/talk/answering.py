"""Answers a plain question, and offers what a plain request asks for. A wrong guess costs no point and no cent."""

from itertools import product
from string import Formatter
from typing import NamedTuple

from handlers.core import Outcome, Reply, Request, Run, button
from handlers.core.command_calls import RunCommand
from handlers.core.meanings import Form
from handlers.talk.complaints import ask_what_is_wrong, objects_to_booking
from handlers.talk.details import values_of
from handlers.talk.player_details import players_named_by
from handlers.talk.sentence import Sentence, Value
from handlers.talk.understanding import Intent, negation_against, understand
from handlers.wording.text import quoted, shortened

_MOST_BUTTONS = 4
_EVERYDAY = {"Stand": "stand", "Liste": "liste", "Kasse": "kasse", "Hilfe": "hilfe"}


class Offer(NamedTuple):
    label: str
    run: RunCommand
    waits_for_a_tap: bool


async def answer_plain(request: Request) -> Outcome:
    sentence = await Sentence.of(request)
    if objects_to_booking(sentence):
        return ask_what_is_wrong(sentence)
    understanding = await understand(request.args, request.roster())
    if not understanding.intents:
        text = "Das habe ich nicht verstanden. Frag mich zum Beispiel „wer gibt?“ oder „was schulde ich?“."
        return _with_everyday_buttons(text)

    likeliest = understanding.intents[0]
    intents = [intent for intent in understanding.intents if not negation_against(intent.meaning, sentence.tokens)]
    if negation := negation_against(likeliest.meaning, sentence.tokens):
        # The other commands were only guesses. The same command's other meanings may be just what is meant.
        intents = [intent for intent in intents if intent.command == likeliest.command]
        if not _offers_of(intents, sentence):
            return _with_everyday_buttons(f"Da steht {quoted(negation.typed)}, also ändere ich nichts.")

    offers = _offers_or_help(intents, sentence)
    best = offers[0]
    has_no_rival = all(offer.run == best.run for offer in offers)
    # Where a player only looks at his round, a request is refused, and so needs no tap first.
    needs_a_tap = best.waits_for_a_tap and not request.only_looks
    if not needs_a_tap and (understanding.is_sure or has_no_rival):
        return best.run
    return _ask_which(request, offers)


def _with_everyday_buttons(text: str) -> Reply:
    buttons = [button(label, Run(command)) for label, command in _EVERYDAY.items()]
    return Reply(text, [buttons])


def _offers_of(intents: list[Intent], sentence: Sentence) -> list[Offer]:
    offers = []
    for intent in intents:
        offers += _offers_for(intent, sentence)
    return offers


def _offers_or_help(intents: list[Intent], sentence: Sentence) -> list[Offer]:
    """If the sentence lacks the details for its likeliest command, the first offer is that command's help."""
    offers = _offers_of(intents, sentence)
    likeliest = intents[0].command
    if all(offer.run.name != likeliest for offer in offers):
        offers.insert(0, Offer(f"So geht /{likeliest}", RunCommand("hilfe", likeliest), waits_for_a_tap=False))
    return offers


def _offers_for(intent: Intent, sentence: Sentence) -> list[Offer]:
    """Takes the first form whose details the sentence gives, and fills it with each combination of their values."""
    for form in intent.meaning.forms:
        details = details_in(form)
        possible_values = [values_of(detail, sentence) for detail in details]
        offers = []
        for combination in product(*possible_values):
            values = dict(zip(details, combination, strict=True))
            offers.append(_filled_in(intent, form, values))
        if offers:
            return [offer for offer in offers if not _leaves_somebody_out(offer, sentence)]
    return []


def _leaves_somebody_out(offer: Offer, sentence: Sentence) -> bool:
    """Whether a request is for only some of the players whom the sentence names, like "Anna geht" for two who go."""
    included = players_named_by(sentence.request.cursor(offer.run.args).tokens)
    left_out = players_named_by(sentence.tokens) - included
    return offer.waits_for_a_tap and bool(included) and bool(left_out)


def details_in(form: Form) -> list[str]:
    """Returns the names of the form's placeholders, each once."""
    details = []
    for template in (form.label, form.args):
        for _literal, placeholder, _format, _conversion in Formatter().parse(template):
            if placeholder and placeholder not in details:
                details.append(placeholder)
    return details


def _filled_in(intent: Intent, form: Form, values: dict[str, Value]) -> Offer:
    label = form.label.format_map({detail: value.label for detail, value in values.items()})
    args = form.args.format_map({detail: value.arg for detail, value in values.items()})
    run = RunCommand(intent.command, args.strip(), as_reply="replied" in values)
    return Offer(shortened(label.strip(" :·,")), run, intent.meaning.waits_for_a_tap)


def _ask_which(request: Request, offers: list[Offer]) -> RunCommand:
    """The labels are made anew after the tap, so a button that would now do something else does nothing."""
    options: dict[str, RunCommand] = {}
    for offer in offers:
        if len(options) < _MOST_BUTTONS and offer.run not in options.values():
            options.setdefault(offer.label, offer.run)
    text = "Soll ich das tun?" if len(options) == 1 else "Was davon meinst du?"
    return request.ask("meaning", text, options)
