"""Answers a plain question, and offers what a plain request asks for. A wrong guess costs no point and no cent."""

from itertools import product
from string import Formatter
from typing import NamedTuple

from handlers.core import Outcome, Reply, Request, Run, button
from handlers.core.command_calls import RunCommand
from handlers.core.meanings import Form
from handlers.talk.details import Details
from handlers.talk.understanding import Intent, understand
from handlers.wording.text import shortened

_MOST_BUTTONS = 4
_EVERYDAY = {"Stand": "stand", "Liste": "liste", "Kasse": "kasse", "Hilfe": "hilfe"}


class Offer(NamedTuple):
    label: str
    run: RunCommand
    waits_for_a_tap: bool


async def answer_plain(request: Request) -> Outcome:
    understanding = await understand(request.args, request.roster())
    if not understanding.intents:
        text = "Das habe ich nicht verstanden. Frag mich zum Beispiel „wer gibt?“ oder „was schulde ich?“."
        return Reply(text, [[button(label, Run(command)) for label, command in _EVERYDAY.items()]])
    details = await Details.of(request)
    offers = [offer for intent in understanding.intents for offer in _offers(intent, details)]
    likeliest = understanding.intents[0]
    if all(offer.run.name != likeliest.command for offer in offers):
        offers.insert(0, _help_for(likeliest))
    is_the_only_one = len({offer.run for offer in offers}) == 1
    # Where a player only looks at his round, a request is refused, and so needs no tap first.
    needs_a_tap = offers[0].waits_for_a_tap and not request.only_looks
    if not needs_a_tap and (understanding.is_sure or is_the_only_one):
        return offers[0].run
    return _chosen(request, offers)


def _chosen(request: Request, offers: list[Offer]) -> RunCommand:
    """The labels are made anew after the tap, so a button that would now do something else does nothing."""
    options: dict[str, RunCommand] = {}
    for offer in offers:
        if len(options) < _MOST_BUTTONS and offer.run not in options.values():
            options.setdefault(offer.label, offer.run)
    text = "Soll ich das tun?" if len(options) == 1 else "Was davon meinst du?"
    return request.ask("meaning", text, options)


def _help_for(intent: Intent) -> Offer:
    return Offer(f"So geht /{intent.command}", RunCommand("hilfe", intent.command, as_reply=False), False)


def details_in(form: Form) -> list[str]:
    fields = (field for text in form for _, field, _, _ in Formatter().parse(text))
    return list(dict.fromkeys(field for field in fields if field))


def _offers(intent: Intent, details: Details) -> list[Offer]:
    """By the first form whose details the sentence gives."""
    for form in intent.meaning.forms:
        names = details_in(form)
        offers = []
        for values in product(*map(details.get, names)):
            label = form.label.format_map({name: value.label for name, value in zip(names, values, strict=True)})
            args = form.args.format_map({name: value.arg for name, value in zip(names, values, strict=True)})
            run = RunCommand(intent.command, args.strip(), as_reply="replied" in names)
            offers.append(Offer(shortened(label.strip(" :·,")), run, intent.meaning.waits_for_a_tap))
        if offers:
            return offers
    return []
