"""The command for the round's next date."""

from handlers.commands.sentences import date_sentences
from handlers.core.request import Command
from handlers.meeting.arranging import arrange

TERMIN = Command(
    "termin",
    arrange,
    summary="Nächster Termin, und wer kommt",
    examples=("Samstag 19 Uhr bei Bernd", "8.1. halb acht", "", "aus"),
    details=(
        "Alle antworten mit „Dabei“ oder „Nicht dabei“, und am Tag davor erinnere ich einmal. Für jemanden ohne"
        " Telegram: `/termin dazu Kurt` oder `/termin weg Kurt`. Mit `/termin auf Sonntag` bleiben Uhrzeit und Ort."
    ),
    changes=True,
    shown_in_private=True,
    harmless=True,
    meanings=date_sentences.TERMIN,
)
