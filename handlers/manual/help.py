"""How the bot presents itself: /hilfe, the greeting, and its descriptions in Telegram."""

from collections.abc import Mapping, Sequence
from html import escape
from itertools import chain

from handlers.core import Outcome, Refusal, Reply, Request, Run, Show, button, in_rows
from handlers.core.request import Command
from handlers.manual.rulebook import is_rule, show_rule
from handlers.wording.text import lines, paragraphs, quoted
from skat.notation.spelling import folded

Sections = Mapping[str, Sequence[Command]]

SHORT_DESCRIPTION = "Ich führe eure Skatliste: Spielwerte, Punktestand und Kasse. Frag mich einfach: „Wer gibt?“"
DESCRIPTION = paragraphs(
    "Ich führe eure Skatliste: Ich rechne jedes Spiel aus, kenne den Stand und weiß, wer wem was schuldet.",
    "Hol mich in eure Gruppe und sag mir, wer spielt. Befehle musst du nicht lernen. Antworte mir einfach:"
    " „wer gibt?“, „wie steht's?“, „was schulde ich?“",
    "Hier kannst du mich auch allein fragen: „Was ist Grand mit 3 wert?“",
)
_BACK = button("‹ Übersicht", Show("hilfe"))
_JUST_TALK = "Antworte mir einfach: „wer gibt?“, „wie steht's?“, „Dieter spielt mit“."


def _usage(command: Command, example: str) -> str:
    return f"`/{command.name} {escape(example)}`" if example else f"`/{command.name}`"


def _in_one_line(command: Command) -> str:
    return f"{_usage(command, command.examples[0])} – <i>{command.summary}</i>"


def overview(everyday: Sequence[Command]) -> str:
    return paragraphs(
        lines("<b>Ich führe eure Skatliste.</b>", _JUST_TALK),
        lines(*(_in_one_line(command) for command in everyday)),
        "Am Schluss: `/ende`. Alles Weitere zeigen die Tasten.",
    )


async def show_help(request: Request, topic: str, sections: Sections) -> Outcome:
    """Shows the overview, or the command, section or rule that `topic` names."""
    # The first section holds the everyday commands, which the overview lists itself.
    everyday_title, *other_titles = sections
    wanted = folded(topic).lstrip("/")
    if not wanted:
        text = paragraphs(overview(sections[everyday_title]), _privacy_hint(request))
        buttons = [button(title, Show("hilfe", f"#{index}")) for index, title in enumerate(other_titles)]
        return Reply(text, in_rows(buttons, 2))

    for command in chain.from_iterable(sections.values()):
        if wanted == command.name or wanted in command.aliases:
            return _command_help(command)
    for index, title in enumerate(other_titles):
        if wanted in (f"#{index}", folded(title)):
            return _section_help(title, sections[title])
    if is_rule(wanted):
        return await show_rule(request)
    raise Refusal(f"Den Befehl {quoted(topic)} kenne ich nicht. Alle zeigt `/hilfe`.")


def _command_help(command: Command) -> Reply:
    explanation = lines(f"<b>{command.summary}</b>", command.details)
    examples = [_usage(command, example) for example in command.examples]
    return Reply(paragraphs(explanation, lines(*examples)), [[_BACK]])


def _section_help(title: str, commands: Sequence[Command]) -> Reply:
    summaries = [_in_one_line(command) for command in commands]
    buttons = [button(f"/{command.name}", Show("hilfe", command.name)) for command in commands]
    return Reply(lines(f"<b>{title}</b>", *summaries), [*in_rows(buttons, 3), [_BACK]])


def _privacy_hint(request: Request) -> str:
    if request.incoming.private or not request.gateway.in_privacy_mode:
        return ""
    return (
        "Sicher erreicht ihr mich hier mit einer Antwort auf meine Nachricht. Oder macht mich zum Admin: Sonst kann"
        " Telegram anderes verschlucken. Gebucht ist nur, was ich bestätige."
    )


def greeting(request: Request) -> Reply:
    text = lines(
        "<b>Gut Blatt! Ich führe ab jetzt eure Skatliste.</b>",
        _JUST_TALK,
        "Sag mir zuerst, wer spielt, in Sitzreihenfolge:",
        "`/abend Anna Bernd Clara`",
        "Danach genügt pro Spiel dreimal Tippen. Euer Gespräch speichere ich nicht.",
    )
    return Reply(
        paragraphs(text, _privacy_hint(request)),
        [[button("Hilfe", Run("hilfe")), button("Hausregeln", Run("hausregeln"))]],
    )
