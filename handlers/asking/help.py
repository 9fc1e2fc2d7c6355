"""/hilfe and the greeting, from the table of commands."""

from collections.abc import Mapping, Sequence
from html import escape

from handlers.asking.rules import is_rule, show_rule
from handlers.core.messages import Button, in_rows
from handlers.core.turn import Command, Refusal, Turn
from handlers.wording.text import lines, paragraphs
from skat.notation.text import folded

Sections = Mapping[str, Sequence[Command]]


def _usage(command: Command, example: str) -> str:
    return f"/{command.name} {escape(example)}".strip()


def overview(everyday: Sequence[Command]) -> str:
    return paragraphs(
        "<b>Ich rechne eure Skatspiele aus und führe die Liste.</b>",
        *(lines(_usage(command, command.examples[0]), f"<i>{command.summary}</i>") for command in everyday),
        "Am Schluss: /ende. Alles Weitere:",
    )


async def show_help(turn: Turn, sections: Sections) -> None:
    """The first section holds the everyday commands."""
    (_, everyday), *others = sections.items()
    wanted, back = folded(turn.args).lstrip("/"), [Button("‹ Übersicht", "~hilfe")]
    if not wanted:
        turn.say(overview(everyday), in_rows([Button(title, f"~hilfe #{n}") for n, (title, _) in enumerate(others)], 2))
        return
    for command in (command for commands in sections.values() for command in commands):
        if wanted in (command.name, *command.aliases):
            examples = lines(*(_usage(command, example) for example in command.examples))
            turn.say(paragraphs(lines(f"<b>{command.summary}</b>", command.details), examples), [back])
            return
    for place, (title, commands) in enumerate(others):
        if wanted in (f"#{place}", folded(title)):
            rows = (f"{_usage(command, command.examples[0])} – <i>{command.summary}</i>" for command in commands)
            buttons = [Button(f"/{command.name}", f"~hilfe {command.name}") for command in commands]
            turn.say(lines(f"<b>{title}</b>", *rows), [*in_rows(buttons, 3), back])
            return
    if is_rule(wanted):
        await show_rule(turn)
        return
    raise Refusal(f"Den Befehl „{escape(turn.args[:40])}“ habe ich nicht. Alle zeigt /hilfe.")


async def greet(turn: Turn) -> None:
    turn.say(
        lines(
            "<b>Gut Blatt! Ich führe ab jetzt eure Skatliste.</b>",
            "Sag mir, wer spielt, in Sitzreihenfolge:",
            "/abend Anna Bernd Clara",
            "Danach sind es drei Tipper pro Spiel. Euer Gespräch speichere ich nicht.",
        ),
        [[Button("Hilfe", "/hilfe"), Button("Hausregeln", "/hausregeln")]],
    )
