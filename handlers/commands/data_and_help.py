"""The commands about the bot itself: what it stores, and how it is used."""

from handlers.club import private_keeping
from handlers.commands.sentences import help_sentences
from handlers.core import Outcome, Request
from handlers.core.request import Command
from handlers.core.rights import Right
from handlers.manual import privacy
from handlers.manual.help import Sections, show_help

_DATENSCHUTZ = Command(
    "datenschutz",
    privacy.show_privacy,
    summary="Was ich speichere",
    aliases=("privacy",),
    harmless=True,
    meanings=help_sentences.DATENSCHUTZ,
)

_LOESCHEN = Command(
    "loeschen",
    privacy.erase,
    summary="Alles löschen (Admins)",
    aliases=("löschen",),
    needs=Right.ADMINISTER,
    changes=True,
    meanings=help_sentences.LOESCHEN,
)


def section(all_sections: Sections) -> tuple[Command, ...]:
    """This section is made by a function, because /hilfe shows all sections and is itself in one of them."""

    async def show(request: Request) -> Outcome:
        if list_id := private_keeping.list_id_in_link(request.incoming):
            return await private_keeping.open_private_table(request, list_id)
        is_deep_link = request.incoming.text.startswith("/start")
        topic = "" if is_deep_link else request.args
        return await show_help(request, topic, all_sections)

    hilfe = Command(
        "hilfe",
        show,
        summary="Alle Befehle",
        examples=("", "spiel"),
        aliases=("start", "help"),
        harmless=True,
        meanings=help_sentences.HILFE,
    )
    return (_DATENSCHUTZ, _LOESCHEN, hilfe)
