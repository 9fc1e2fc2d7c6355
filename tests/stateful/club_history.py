"""A year of a club that has used all that a round can have, as lines of a dialogue."""

from tests.dialogue_lines import act

CLUB_HISTORY = (
    "clock 2025-03-07 19:00",
    "admin Anna",
    "Anna: /hausregeln wertung seeger, beitrag 2, startgeld 5, saisonwertung schnitt, serie 3",
    "Anna: /hausregeln preise 60 40",
    "Anna: /hausregeln zeitzone Europe/Lisbon",
    "Anna: /abend Anna Bernd Peter (Gast)",
    "Anna: /spiel Bernd Kreuz mit 2\\nPeter Grand mit 4",
    "Anna: /ende",
    "clock 2025-04-04 19:00",
    "Anna: /abend Anna Bernd Otto",
    "Anna: /spiel Otto Null",
    "Anna: /hausregeln zählt nicht zur Saison",
    "Anna: /ende",
    "clock 2025-10-10 19:00",
    "Anna: /turnier Herbstpokal: Anna Bernd Clara / Dieter Emil Gerd",
    "Anna: /spiel Anna Null\\nBernd Karo mit 1\\nClara Karo mit 1",
    "Anna: /spiel Dieter Grand mit 1\\nEmil Herz mit 1\\nGerd Herz mit 1",
    "Anna: /serie",
    "Anna taps: Nach Stand setzen",
    "Anna: /spiel Dieter Grand mit 3\\nDieter Null\\nDieter Pik mit 1",
    "Anna: /spiel Clara Pik mit 1 verloren\\nClara Null\\nClara Herz mit 2",
    "Anna: /ende Turnier",
    "Anna: /umlage 10 Jahresbeitrag",
    "Anna: /bezahlt Anna 5",
    "Anna: /bezahlt Emil 2 € erlassen",
    "Anna: /ausgabe 3 € Karten, hat Clara ausgelegt",
    "Anna: /einnahme 7 € Spende",
    "Anna: /kassenbuch streichen",
    "Anna taps: Spende",
    "Anna: /kassenbuch gezählt 4,50 €",
    "Anna taps: Differenz buchen",
    "Anna: /spieler Bernd heißt auch Berni",
    "Anna: /spieler Otto Ruhestand",
    "Anna: /saison abschließen",
    "Anna: /spieler Peter ist Mitglied",
    "Anna: /spieler Gerd ist Gast",
)


async def play_club_history(pub):
    """Fails if the bot refuses a line or asks a question that the next line does not answer."""
    is_asked = False
    for line in CLUB_HISTORY:
        assert is_asked == line.startswith("Anna taps:"), line
        answer = await act(pub, line)
        assert not answer.startswith("⚠"), line
        is_asked = answer.startswith("❓")
    assert not is_asked
