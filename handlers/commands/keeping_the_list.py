"""The commands that show, correct and close a list."""

from handlers.core.request import Command
from handlers.evening import booking, corrections, seats
from handlers.evening.standings import show_list
from handlers.evening.start_and_end import end_evening

_LISTE = Command(
    "liste",
    show_list,
    summary="Alle Spiele der Liste",
    examples=("", "heute"),
    details="Mit Datum auch eine frühere.",
    harmless=True,
    at_desk=True,
)

_ENDE = Command(
    "ende",
    end_evening,
    summary="Liste abschließen",
    details="Im Turnier endet dein Tisch, mit `/ende Turnier` alles.",
    changes=True,
    at_desk=True,
)

_EINGEPASST = Command(
    "eingepasst",
    booking.book_passed,
    summary="Alle haben gepasst",
    changes=True,
    at_desk=True,
)

_KORREKTUR = Command(
    "korrektur",
    corrections.correct,
    summary="Ein Spiel ersetzen",
    examples=("2 Anna Herz mit 2", "2 verloren", "2 Clara"),
    details=(
        "Es ändert sich nur, was du nennst. Du kannst auch auf die Buchung antworten („nee, mit 3“) oder"
        " deine Nachricht bearbeiten."
    ),
    changes=True,
    at_desk=True,
)

_NACHTRAG = Command(
    "nachtrag",
    corrections.insert,
    summary="Vergessenes Spiel einfügen",
    examples=("2 Clara Null",),
    details="Die Spiele danach rutschen eins nach hinten.",
    changes=True,
    at_desk=True,
)

_GEBER = Command(
    "geber",
    seats.set_dealer,
    summary="Sagen, wer gibt",
    examples=("Anna",),
    changes=True,
    at_desk=True,
)

SECTION = (_LISTE, _ENDE, _EINGEPASST, _KORREKTUR, _NACHTRAG, _GEBER)
