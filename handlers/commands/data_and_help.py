"""The commands about the bot itself: what it stores, and how it is used."""

from handlers.club import desk
from handlers.core import Outcome, Request
from handlers.core.request import Command
from handlers.manual import privacy
from handlers.manual.help import Sections, show_help

_DATENSCHUTZ = Command(
    "datenschutz",
    privacy.show_privacy,
    summary="Was ich speichere",
    aliases=("privacy",),
    harmless=True,
)

_LOESCHEN = Command(
    "loeschen",
    privacy.erase,
    summary="Alles löschen (Admins)",
    aliases=("löschen",),
    admins_only=True,
    changes=True,
)


def section(all_sections: Sections) -> tuple[Command, ...]:
    """/hilfe shows all sections, and is itself in one of them."""

    async def show(request: Request) -> Outcome:
        if list_id := desk.linked_list(request.incoming):
            return await desk.open_desk(request, list_id)
        is_deep_link = request.incoming.text.startswith("/start")
        return await show_help(request, "" if is_deep_link else request.args, all_sections)

    hilfe = Command(
        "hilfe",
        show,
        summary="Alle Befehle",
        examples=("", "spiel"),
        aliases=("start", "help"),
        harmless=True,
    )
    return (_DATENSCHUTZ, _LOESCHEN, hilfe)
