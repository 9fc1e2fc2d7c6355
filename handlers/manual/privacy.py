"""/datenschutz says what is stored about a chat, and /loeschen erases it."""

from handlers.core import InSteps, Reply, Request
from handlers.wording.text import paragraphs
from storage.jobs import Erase

_WHAT_IS_STORED = paragraphs(
    "<b>Was ich zu diesem Chat speichere</b>\n"
    "• Listen, Spiele, Kassenbuch, Hausregeln und die Namen der Spieler\n"
    "• Telegram-ID und Benutzername verknüpfter Spieler\n"
    "• euren Termin mit Ort, Zusagen und Absagen (Name und Telegram-ID), bis eine Woche danach\n"
    "• wer wann gebucht oder korrigiert hat, mit Vorname und ID\n"
    "• die Chat-ID, die Nummern eurer Befehle und die Namen importierter Dateien\n"
    "• einen Befehl oder eine Bitte an mich, bis ich geantwortet habe; offene Rückfragen, Anmeldungen"
    " und das zuletzt erfragte Spiel eine Woche",
    "Euer Gespräch speichere ich nicht, auch kein Geplauder in einer Antwort an mich, und keine hochgeladenen Dateien."
    " Was du mir in eigenen Worten sagst, behalte ich nicht länger als einen Befehl. Das gilt auch für den Namen"
    " eurer Gruppe, den ich auf PDFs drucke.",
    "Wer mit einem Spieler verknüpft ist, sieht Listen, Kasse, Statistik und Termin seiner Runde auch im privaten"
    " Chat mit mir, solange er Mitglied der Gruppe ist. Andere Chats sehen nichts davon.",
    "Die Daten liegen bei dem, der mich betreibt. Auch aus meinen täglichen Sicherungen entfernt sie `/loeschen`; nur"
    " an Kopien, die der Betreiber selbst angelegt hat, komme ich nicht heran.",
    "Mitnehmen: `/export xlsx gesamt`\nAlles löschen (Admins): `/loeschen`",
)


async def show_privacy(request: Request) -> Reply:
    return Reply(_WHAT_IS_STORED)


async def erase(request: Request) -> InSteps:
    question = (
        "Soll ich alle Listen, Spieler, Hausregeln und das Kassenbuch dieses Chats löschen? Sichern kannst"
        " du vorher mit `/export xlsx gesamt`."
    )
    request.confirm("erase", question, "Endgültig löschen", final=True)
    # A command that has stepped aside, such as a chart, would store something after the erasing.
    await request.turn.wait_for_those_aside()
    return InSteps(Erase(), Reply("Alles gelöscht. Eine neue Liste beginnt mit `/abend`."))
