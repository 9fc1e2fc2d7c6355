"""How people ask for balances, and to book money."""

from handlers.core.meanings import Form, question, request
from skat.notation.patterns import either
from skat.notation.sentences.negations import EXCEPTION

KASSE = (
    question(
        Form("Kasse: {holder}", "{holder}"),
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
            ich muss gleich los und wüsste gern, was ich zu zahlen habe
            bevor der Kellner kommt, wer bekommt von wem Geld
            was muss ich berappen
            wie viel muss ich löhnen
            was hab ich abzudrücken
            wer muss wie viel rausrücken
            bin ich mit Bernd quitt
            bin ich mit allen im Reinen
            sind Anna und ich glatt
            ist bei mir alles ausgeglichen
            steht von mir noch was aus
            hab ich noch was gut
            wer ist im Rückstand mit dem Zahlen
            Außenstände bitte
            wer ist säumig
            wie hoch ist meine Zeche beim Skat
            was ist mein Schaden in Euro
            krieg ich noch Kohle
            wie viel Knete schuldet Clara
            wos bin i schuldig
            wer kriagt no a Geld
            wat krieg ick noch
            was muss isch bezahln
            wat ben ich schöldich
            schuden
            was schulde ih
            abrechung bitte
            was muss ich zahlen Fragezeichen
            wem muss ich was überweisen
            ist Bernd schuldenfrei
            hat Anna noch Altlasten
            sind wir alle quitt oder fehlt noch was
            was springt für mich an Geld raus
            dröselt mal einer auf, wer wem was zahlt
            bei wem stehe ich in der Schuld
            mit wie viel hänge ich drin
            wer muss den Geldbeutel zücken
            ist zwischen Clara und mir noch was offen
            komme ich auf plus minus null Euro raus
            welche Forderungen habe ich
            muss ich noch was nachzahlen
            wer hat bei mir noch Schulden
            wie teuer wird es heute für Bernd
            Bernd hat noch nicht bezahlt
            Anna hat ihre 5 Euro nicht gezahlt
            Clara hat noch nichts eingezahlt
            ich habe noch nicht gezahlt
            von Bernd kam noch kein Geld
            es haben noch nicht alle bezahlt
            Clara zahlt erst nächste Woche
            Anna will später zahlen
        """,
    ),
)

KASSENBUCH = (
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
            wir planen einen Ausflug und wüssten gern, wie viel Geld da ist
            Kassensturz
            was gibt die Kasse her
            wie schwer ist das Sparschwein
            wie viel steckt in der Büchse
            was ist in der Blechdose
            herrscht Ebbe in der Kasse
            wie flüssig ist die Runde
            wie groß ist unser Vermögen
            was haben wir auf der hohen Kante
            langt der Topf für ein Essen
            wiavui is in da Kass
            wat ham wa im Pott
            was issn in dor Gasse drinne
            wat es en dr Kass
            kassenstant
            kasenbuch
            wie viel ist in der Kasse Fragezeichen
            was müsste in der Schatulle liegen
            Stand der Gemeinschaftskasse
            was ging zuletzt aus dem Topf raus
            wie viel hat sich angesammelt
            Rücklagen?
            Belege für die Kassenprüfung zeigen
            was klimpert in der Spardose
            können wir uns vom Topf eine Runde leisten
            wie viel Bares verwahrt der Kassenwart
            wie steht es um unsere Reisekasse
            ist noch was im Säckel
        """,
    ),
    request(
        Form("Gezählt: {amount}, mit dem Buch vergleichen", "gezählt {amount}"),
        sentences="""
            ich habe 78,50 gezählt
            Kasse gezählt, 120 Euro
            in der Dose liegen tatsächlich 64 Euro
            nachgezählt: 95,20 €
            Kassensturz ergibt 210 Euro
            hab die Kasse nachgezählt, es sind 43 Euro
            beim Zählen kamen 88 Euro raus
            gezählter Bestand 150 €
            ich komme beim Nachzählen auf 71,30
            die Zählung ergab 56 Euro
            vergleich das Buch mit gezählten 99 Euro
            wir haben das Geld gezählt, 134 Euro
            Istbestand 77 Euro
            Bargeld gezählt 18,40
            der Kassenprüfer zählt 305 Euro
            ich zähle 62 Euro in der Kasse
            gleich die Kasse ab, drin sind 81 Euro
            Kassensturz 145,60
            Kassensturz 90
            Kassensturz: 52 €
            Kassenstand gezählt 230,10
        """,
    ),
)

BEZAHLT = (
    request(
        Form("Bezahlt: {shares}", "{shares}"),
        Form("{payers} zahlen je {amount}", "{payers} je {amount}"),
        Form("{payers} haben alles bezahlt", "{payers}"),
        Form("{payer} zahlt {amount}", "{payer} {amount}"),
        Form("{payer} hat alles bezahlt", "{payer}"),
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
            Bernd hat mir 5 Euro für die Kasse gegeben
            Anna hat mir 10 € für den Topf in die Hand gedrückt
            Clara hat mir eben 3 Euro für die Skatkasse zugesteckt
            Bernd hat mir 8 Euro für die Kasse überwiesen
            ich habe von Anna 4 Euro für die Kasse bekommen
            Clara gab mir 2,50 fürs Sparschwein
            von Bernd 6 Euro für den Pott kassiert
            bevor ich es vergesse, Anna hat 7 Euro eingeworfen
            Clara hat 5 Euro in die Dose gesteckt
            Bernd füttert das Sparschwein mit 2 Euro
            Anna hat 9 Euro abgedrückt
            Clara hat gelöhnt
            Bernd hat seinen Deckel ausgelöst
            Anna hat ihren Rückstand ausgeglichen
            da Bernd hod 5 Euro in d Kass do
            Clara hat 4 Euro jezahlt
            Anna hat ihre 3 Euro neingelegt
            dä Bernd hät betaalt
            bernd hat bezalt
            anna 5 euro eingezalt
            Clara hat fünf Euro eingezahlt Punkt
            quittier Bernd 10 Euro
            Zahlungseingang von Anna, 12 Euro
            Clara hat ihren Beitrag von 5 Euro entrichtet
            meine 4 Euro liegen in der Büchse
            schreib Bernd 3 Euro gut, er hat bar gezahlt
            Anna hat mir 20 Euro für die Kasse dagelassen
            Bernd hat bei mir 4 Euro für den Topf abgegeben
            Clara hat mir für die Kasse 6,50 gegeben
            Bernd hat 3 Euro in die Kasse nachgezahlt
            Anna hat 15 Euro im Voraus eingezahlt
            Clara hat 2 Euro in die Büchse geschmissen
            Anna und Bernd haben gezahlt
            Bernd, Clara und ich haben bezahlt
            Clara und Anna zahlen je 4 Euro
            Anna hat 3 Euro gezahlt, Bernd 6
            Anna 5, Bernd 10
            Clara 5
        """,
    ),
    request(
        Form("{payer} an {payee}: {amount}", "{payer} {amount} an {payee}"),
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
            Bernd hat Anna 4 Euro zugesteckt
            Clara hat Bernd direkt 2 Euro ausgezahlt
            ich habe meine 3 Euro bei Anna beglichen
            Anna hod am Bernd 5 Euro gebn
            Bernd hat Clara 6 Euro jejeben
            Clara hat von Anna 7 Euro bekommen
            Bernd hat Anna 2 € gepaypalt
        """,
    ),
    request(
        Form("{everybody} haben bezahlt", "{everybody}"),
        negations=either(EXCEPTION, "schuldet"),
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
            sämtliche Rückstände sind erledigt
            jeder hat seinen Teil hingelegt
            olle ham zoit
            alle ham jeblecht
            ich habe bei allen abkassiert
            keiner schuldet mehr was, bitte abhaken
            alle haben bezalt
            alle außer Bernd haben gezahlt
            bis auf Anna haben alle bezahlt
            alle haben bezahlt außer Clara
        """,
    ),
    request(
        Form("{amount} aus dem Topf an {refunded}", "Topf {amount} an {refunded}"),
        sentences="""
            Anna bekommt 5 Euro zurück
            Bernd kriegt 12 € aus der Kasse zurück
            ich bekomme 3 Euro aus dem Topf
            Clara hat 4 Euro zurückbekommen
            zahl Bernd 10 Euro aus
            gib Anna ihre 6 Euro zurück
            Rückzahlung an Clara, 7 Euro
            Auszahlung von 20 € an Bernd
            erstatte Anna 9,50
            Clara kriegt ihr Guthaben von 2 Euro wieder
            15 Euro aus der Kasse an Bernd
            Anna hat 8 Euro aus dem Topf erhalten
            Bernd bekommt seine Auslagen von 14 Euro erstattet
            5 Euro zurück an Clara
        """,
    ),
    request(
        Form("{named}: {amount} erlassen", "{named} {amount} erlassen"),
        Form("{named}: alles erlassen", "{named} erlassen"),
        negations="muss|braucht",
        sentences="""
            erlass Anna 5 Euro
            wir erlassen Bernd seine Schulden
            Clara werden 3 Euro erlassen
            Anna muss die 4 Euro nicht zahlen
            Bernds Schulden sind erlassen
            schenk Clara die 2 Euro
            wir verzichten auf die 6 Euro von Bernd
            Schuldenerlass für Anna
            Bernd braucht nichts mehr zu zahlen
            schreib die Schulden von Clara ab
            Anna bekommt 10 € erlassen
            die 50 Cent schenken wir Bernd
            Clara ist der Beitrag erlassen
            bitte Anna den Rest erlassen
            ich erlasse Bernd 2,50
            Annas 8 Euro werden abgeschrieben
            der Topf verzichtet bei Clara auf 5 Euro
            Bernd 7 Euro erlassen
            Clara muss nicht zahlen
        """,
    ),
)

EINNAHME = (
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
            ein Gast hat 5 Euro für den Topf spendiert
            Erlös vom Preisskat 70 Euro
            die Brauerei sponsert 50 Euro
            aus der alten Dose kommen 35 Euro Übertrag
            6 Euro Pfandgeld fließen in die Kasse
        """,
    ),
)

AUSGABE = (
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
            weil die alten Karten klebten, haben wir 6 Euro für neue aus der Kasse genommen
            der Topf spendiert Schnaps für 14 Euro
            5 Euro Trinkgeld aus der Dose
            wir haben 80 Euro aus der Kasse verfressen
            Sparschwein geplündert, 40 Euro fürs Grillen
            Kranz für 35 Euro vom Kassengeld besorgt
            Taxi 22 Euro zulasten der Kasse
            Unkosten 9 Euro für Blöcke
            mia ham 30 Euro für d Brotzeit ausgebn
            12 Euro für Buletten aus der Kasse jenommen
            20 Euro für Kölsch us dr Kass
            ausgabe 7 euro für kartn
            15 Euro ausgegebn für Knabberzeug
            Ausgabe zehn Euro für Getränke Punkt
            belaste den Topf mit 25 Euro für das Geschenk
            Startgeld 45 Euro wurde aus dem Pott bestritten
            wir haben 60 Euro aus der Kasse auf den Kopf gehauen
            Abgang 18 Euro Gravur
        """,
    ),
    request(
        Form("{player} hat {amount} ausgelegt", "{amount} {reason}, hat {player} ausgelegt"),
        sentences="""
            Bernd hat 12 Euro für Karten ausgelegt
            ich habe 20 Euro ausgelegt
            Anna hat 35 € für den Pokal vorgestreckt
            Clara hat 8 Euro aus eigener Tasche für Blöcke bezahlt
            Auslage von Bernd, 15 Euro
            ich hab 9,50 für Porto vorgeschossen
            die 30 Euro für Blumen hat Anna ausgelegt
            Bernd ist mit 40 Euro in Vorleistung gegangen
            schreib Clara 6 Euro Auslagen gut
            Karten für 4,50 hat Bernd privat gekauft
            Anna legt 25 Euro für die Runde aus
            ich habe die Saalmiete von 50 Euro vorgestreckt
            Clara hat 18 € verauslagt
            Auslage Anna 7 Euro
            Bernd hat die 22 Euro fürs Taxi vorgelegt
            hab 14 Euro für Preise ausgelegt
        """,
    ),
)

GELDSTRAFE = (
    request(
        Form("Geldstrafe für {players}: je {amount}", "{players} je {amount} {reason}"),
        Form("Geldstrafe für {player}: {amount}", "{player} {amount} {reason}"),
        negations="bedient|bekannt|zugegeben|aufgepasst",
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
            weil Bernd schon wieder zu spät kam, bekommt er 2 Euro Strafe
            Anna büßt mit 50 Cent fürs Kiebitzen
            knöpf Clara 1 Euro Strafe ab
            Knöllchen für Bernd, 50 Cent
            Ordnungsgeld 2 Euro gegen Anna
            fürs Fluchen sind bei Clara 20 Cent fällig
            da Bernd zoit 1 Euro Straf
            Anna muss 50 Cent Strafe latzen, wa
            50 cent strafe für clara wegen quatschn
            geldstafe Bernd 1 Euro
            Strafe für Anna Komma zwei Euro
            verhäng 1 € gegen Bernd wegen Nachkarten
            Claras Handy hat geklingelt, macht 1 Euro Strafe
            Verwarngeld Anna 30 Cent
            Bernd hat falsch bedient, dafür 50 Cent Buße
        """,
    ),
)

UMLAGE = (
    request(
        Form("Umlage: je {amount} für {charged}", "{charged}: {amount} {levy_reason}"),
        negations=either("ausser|ohne|wer", "bis auf"),
        sentences="""
            Jahresbeitrag 60 Euro
            der Jahresbeitrag ist fällig, 50 Euro
            jeder zahlt 10 Euro Umlage
            Umlage 15 € für die Weihnachtsfeier
            berechne allen 20 Euro Mitgliedsbeitrag
            Monatsbeitrag 5 Euro
            wir sammeln von jedem 8 Euro ein
            alle Mitglieder zahlen 25 Euro für die Skatfahrt
            zieh den Vereinsbeitrag von 40 Euro ein
            10 Euro pro Nase für das Geschenk
            Sonderumlage von 12 Euro
            stell jedem 30 Euro Jahresbeitrag in Rechnung
            alle außer Anna zahlen 5 Euro Umlage
            berechne Bernd 60 Euro Jahresbeitrag
            Quartalsbeitrag 15 Euro anschreiben
            wer fehlt, zahlt 3 Euro
            wer heute nicht da ist, zahlt 2 Euro
            alle Abwesenden zahlen 5 €
            Fehlgeld 3 Euro
            wer gefehlt hat, muss 4 Euro zahlen
            2 Euro für alle Fehlenden
            wer nicht kommt, zahlt 5 Euro in die Kasse
            Fehlen kostet 2,50
            wer schwänzt, zahlt 1 Euro
        """,
    ),
)

KASSENWART = (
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
)
