"""The commands for debts, payments and the kitty."""

from handlers.core.meanings import Form, question, request
from handlers.core.request import Command
from handlers.money import balances
from handlers.money import entries as cash
from handlers.money.cash_book import show_cash_book
from handlers.players import offices

_KASSE = Command(
    "kasse",
    balances.show_money,
    summary="Wer zahlt wem?",
    examples=("", "gesamt", "Bernd"),
    details="Was offen bleibt, nehme ich zum nächsten Abend mit.",
    shown_in_private=True,
    harmless=True,
    meanings=(
        question(
            Form("Kasse: {named}", "{named}"),
            Form("Wer zahlt wem?"),
            sentences="""
                schulden
                abrechnung
                geld
                saldo
                zahlen
                rechnung
                was schulde ich
                was muss ich zahlen?
                wie viel muss ich bezahlen
                wer zahlt wem
                wer schuldet wem was?
                was schuldet Bernd
                wieviel muss Anna noch zahlen?
                hab ich noch Schulden
                was ist noch offen
                wer hat noch nicht bezahlt?
                was kriege ich
                bekomme ich noch Geld?
                wie viel bekommt Clara raus
                was kostet mich der Abend
                was bin ich schuldig
                wer muss blechen
                wat muss ick zahlen
                wos muass i zoin
                Sag mir bitte, wie viel ich zu zahlen habe.
                offene Beträge
                wie viel Euro habe ich verloren
                habe ich Guthaben?
                wie stehe ich finanziell
                wem schulde ich Geld
                hat Bernd schon bezahlt?
                was macht das in Euro
                wer steht in der Kreide
                was hab ich auf dem Deckel
                zeig die Schulden
                sind wir quitt?
                wer kriegt wie viel Geld
                was muss jeder zahlen
            """,
        ),
    ),
)

_KASSENBUCH = Command(
    "kassenbuch",
    show_cash_book,
    summary="Was ist in der Kasse?",
    examples=("", "2026"),
    details="Das ganze Jahr zum Ausdrucken: `/export kassenbuch`",
    shown_in_private=True,
    harmless=True,
    changes=True,
    meanings=(
        question(
            Form("Kassenbuch {period}", "{period}"),
            Form("Kassenbuch"),
            sentences="""
                topf
                kassenstand
                kassenbestand
                kassenbericht
                pott
                ausgaben
                was ist in der Kasse
                wie viel ist im Topf?
                wieviel Geld haben wir in der Kasse
                wie voll ist die Skatkasse
                was liegt im Pott
                was ist im Sparschwein drin
                wie viel haben wir gespart?
                wofür haben wir Geld ausgegeben
                was wurde dieses Jahr ausgegeben?
                zeig die Einnahmen und Ausgaben
                wo ist das Geld aus der Kasse hin
                wer hat was eingezahlt
                Ich hätte gern den Kassenbericht.
                reicht die Kasse für den Ausflug?
                wie hoch ist der Bestand
                was hat die Kasse 2025 eingenommen
                alle Buchungen der Kasse
                wat is inne Kasse
                wie viel ist schon zusammengekommen
                was haben wir in der Dose
                kontostand der Skatkasse
            """,
        ),
    ),
)

_BEZAHLT = Command(
    "bezahlt",
    cash.book_cash,
    summary="Zahlung eintragen",
    examples=("Anna 5", "Anna 2,50 an Bernd", "Anna und Bernd je 2", "Topf 5 an Bernd"),
    details=(
        "Ohne „an“ geht es in den Topf. Zu viel Gezahltes bleibt als Guthaben stehen."
        " Ohne Betrag, auch mit „alle“, hake ich ab, was offen ist."
    ),
    changes=True,
    meanings=(
        request(
            Form("{player} zahlt {amount}", "{player} {amount}"),
            Form("{player} hat alles bezahlt", "{player}"),
            sentences="""
                einzahlen
                zahlung
                Bernd hat 5 Euro bezahlt
                Anna hat bezahlt
                ich habe bezahlt
                ich hab 10 € eingezahlt
                Clara zahlt 3,50
                Bernd hat 2 Euro in die Kasse getan
                Anna hat 5 € in den Topf geworfen
                trag ein, dass Clara 4 Euro gezahlt hat
                Bernd hat seine Schulden beglichen
                meine Schulden sind bezahlt
                hak Anna ab, sie hat gezahlt
                Clara hat alles gezahlt
                5 Euro von Bernd erhalten
                von Anna kamen 7,20 €
                Bernd hat überwiesen
                ich zahle jetzt 6 Euro ein
                Bitte 12 Euro für Clara als bezahlt buchen.
                der Bernd hat geblecht
                Anna hod zoit
                hab grad 80 Cent reingelegt
                Bernd ist quitt
                Clara hat ihren Anteil bar bezahlt
                Zahlung eintragen
                Bernd legt 10 Euro in den Pott
            """,
        ),
        request(
            Form("{player} an {other}: {amount}", "{player} {amount} an {other}"),
            sentences="""
                Anna hat Bernd 5 Euro gegeben
                Bernd zahlt 3 € an Clara
                ich habe Anna 2,50 gegeben
                Clara hat 4 Euro an Bernd gezahlt
                ich hab Bernd 10 Euro überwiesen
                Anna gibt Clara 1,20 €
                5 Euro von Bernd an Anna
                Bernd hat mir 6 Euro gegeben
                Clara hat Anna 3 Euro zurückgezahlt
                Anna hat ihre 2 Euro an Bernd bezahlt
                trag 7 € von Clara an Anna ein
                Bernd hat Clara 80 Cent rübergeschoben
                ich habe an Clara 4,50 bezahlt
                Anna hat Bernd 8 Euro per Paypal geschickt
                Clara hat mir 5 € überwiesen
                Bernd an Anna 2 Euro
            """,
        ),
        request(
            Form("Alle haben bezahlt", "alle"),
            sentences="""
                alle haben bezahlt
                alles bezahlt
                wir haben alle gezahlt
                alle Schulden sind beglichen
                jeder hat bezahlt
                hak alle ab
                alles ist beglichen
                wir sind alle quitt
                setz die Schulden auf null, alle haben gezahlt
                das Geld ist von allen da
                alles als bezahlt markieren
                haben alle bar ausgeglichen
            """,
        ),
    ),
)

_EINNAHME = Command(
    "einnahme",
    cash.book_cash,
    summary="Geld kommt in die Kasse",
    examples=("100 Anfangsbestand",),
    changes=True,
    meanings=(
        request(
            Form("Einnahme: {amount} {reason}", "{amount} {reason}"),
            sentences="""
                spende
                einnahmen buchen
                20 Euro Spende für die Kasse
                der Wirt hat 10 Euro gespendet
                wir haben 50 € eingenommen
                trag 100 Euro Anfangsbestand ein
                in der Kasse waren schon 80 Euro
                30 Euro kommen in die Kasse
                buch eine Einnahme von 15 €
                die Kasse bekommt 25 Euro dazu
                5 Euro Zinsen gutschreiben
                Einnahme 40 Euro für die Tombola
                Bitte 60 € als Einnahme verbuchen.
                Zuschuss von 20 Euro erhalten
                Startguthaben 200 Euro
                es gab 12 Euro extra für den Topf
            """,
        ),
    ),
)

_AUSGABE = Command(
    "ausgabe",
    cash.book_cash,
    summary="Geld geht aus der Kasse",
    examples=("12,50 Karten",),
    changes=True,
    meanings=(
        request(
            Form("Ausgabe: {amount} {reason}", "{amount} {reason}"),
            sentences="""
                entnahme
                wir haben 12 Euro für Karten ausgegeben
                nimm 20 Euro aus der Kasse
                30 € aus dem Topf für Bier
                neue Karten gekauft für 4,50
                die Kasse zahlt 45 Euro fürs Essen
                buch eine Ausgabe von 15 €
                25 Euro entnommen für den Pokal
                zieh 10 Euro von der Kasse ab
                wir haben die Runde aus der Kasse bezahlt, 18 Euro
                Ausgabe 60 Euro für den Ausflug
                Bitte 8 € für Blumen als Ausgabe eintragen.
                50 Euro gehen aus der Kasse raus
                hab 7 Euro aus dem Pott genommen
                die Pizza für 32 Euro geht auf die Kasse
                Geld aus der Kasse nehmen
                100 € für die Weihnachtsfeier ausgegeben
                Saalmiete 40 Euro aus der Skatkasse
            """,
        ),
    ),
)

_GELDSTRAFE = Command(
    "geldstrafe",
    cash.book_cash,
    summary="Strafe für den Topf",
    examples=("Clara 50 cent vergeben",),
    changes=True,
    at_desk=True,
    meanings=(
        request(
            Form("Geldstrafe für {player}: {amount}", "{player} {amount} {reason}"),
            sentences="""
                strafgeld
                bußgeld
                Bernd zahlt 50 Cent Strafe
                1 Euro Strafe für Anna
                Clara muss 2 Euro Strafe zahlen wegen Zuspätkommen
                50 Cent Strafe für Bernd fürs Vergeben
                schreib Anna 1 € Strafgeld auf
                Geldstrafe für Clara, 20 Cent
                Bernd hat sich vergeben, das kostet 50 Cent
                brumm Anna 2 Euro auf
                ich zahle 1 Euro Strafe
                Bitte 5 € Strafe für Bernd wegen Handy eintragen.
                Clara kriegt 30 Cent Strafe
                Strafe Anna 1,50 €
                Bernd muss zur Strafe 1 Euro in den Topf
                verdonner Clara zu 2 Euro
                Strafgeld von 50 Cent für Anna
            """,
        ),
    ),
)

_KASSENWART = Command(
    "kassenwart",
    offices.name_treasurer,
    summary="Wer Geld buchen darf (Admins)",
    examples=("Clara", "aus"),
    changes=True,
    meanings=(
        request(
            Form("{player} wird Kassenwart", "{player}"),
            sentences="""
                Clara ist Kassenwart
                mach Bernd zum Kassenwart
                Anna führt ab jetzt die Kasse
                ich bin der Kassenwart
                Bernd soll die Kasse verwalten
                neuer Kassierer ist Clara
                Kassenwart festlegen
                Anna wird Schatzmeisterin
                nur Bernd darf Geld buchen
                ernenne Clara zur Kassenwartin
                Kassenwart wechseln
                Anna übernimmt die Kasse
            """,
        ),
    ),
)

SECTION = (_KASSE, _KASSENBUCH, _BEZAHLT, _EINNAHME, _AUSGABE, _GELDSTRAFE, _KASSENWART)
