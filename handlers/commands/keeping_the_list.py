"""The commands that show, correct and close a list."""

from handlers.commands.sentences import list_sentences
from handlers.core.request import Command
from handlers.evening import booking, corrections, forgotten_games, seats
from handlers.evening.end import end_list_or_evening
from handlers.evening.list_views import show_list

_LISTE = Command(
    "liste",
    show_list,
    summary="Alle Spiele der Liste",
    examples=("", "heute"),
    details="Mit Datum auch eine frühere.",
    shown_in_private=True,
    harmless=True,
    at_private_table=True,
    meanings=list_sentences.LISTE,
)

_ENDE = Command(
    "ende",
    end_list_or_evening,
    summary="Liste abschließen",
    details="An mehreren Tischen endet deiner, mit `/ende Abend` oder `/ende Turnier` alles.",
    changes=True,
    at_private_table=True,
    meanings=list_sentences.ENDE,
)

_EINGEPASST = Command(
    "eingepasst",
    booking.book_passed,
    summary="Alle haben gepasst",
    changes=True,
    at_private_table=True,
    meanings=list_sentences.EINGEPASST,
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
    at_private_table=True,
    meanings=list_sentences.KORREKTUR,
)

_NACHTRAG = Command(
    "nachtrag",
    forgotten_games.insert_forgotten_game,
    summary="Vergessenes Spiel einfügen",
    examples=("2 Clara Null",),
    details="Die Spiele danach rutschen eins nach hinten.",
    changes=True,
    at_private_table=True,
    meanings=list_sentences.NACHTRAG,
)

_GEBER = Command(
    "geber",
    seats.set_dealer,
    summary="Sagen, wer gibt",
    examples=("Anna", "wer"),
    details="Mit „wer“ ändere ich nichts und sage nur, wer gibt und wer rauskommt.",
    changes=True,
    at_private_table=True,
    meanings=list_sentences.GEBER,
)

SECTION = (_LISTE, _ENDE, _EINGEPASST, _KORREKTUR, _NACHTRAG, _GEBER)
