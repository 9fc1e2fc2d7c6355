"""How people ask for advice on a bid, or for a rule."""

from handlers.core.meanings import Form, question

REIZEN = (
    question(
        Form("Reizen {spitzen}", "{spitzen}"),
        Form("Reiztabelle", "tabelle"),
        sentences="""
            wie hoch kann ich mit 2 reizen
            wie weit darf ich ohne 3 gehen?
            ich habe mit 1, bis wohin kann ich reizen
            was kann ich ohne 2 reizen
            wie hoch komme ich mit 4
            mit zweien, wie weit geht das?
            bis wieviel darf ich mit drei Buben reizen
            ohne 1 wie hoch
            wie hoch darf ich reizen
            wie weit kann ich mitgehen mit 3
            reiztabelle
            grundwerte
            was sind die Grundwerte der Farben?
            zeig die Reiztabelle
            Tabelle mit den Spielwerten
            was zählen die Farben
            welchen Grundwert hat Pik
            Spickzettel zum Reizen
            was geht alles ohne 4
        """,
    ),
    question(
        Form("Reizwert {bid}", "{bid}"),
        Form("Alle Reizwerte"),
        sentences="""
            was kommt nach 24
            was kommt nach 36?
            nach 30 kommt was
            nächster Reizwert nach 40
            was sagt man nach 27
            wie gehts nach 48 weiter
            was ist das nächste Gebot nach 20
            gibt es 34 beim Reizen?
            kann man 25 reizen
            ist 44 ein Reizwert?
            was brauche ich für 36
            womit komme ich auf 40
            was muss ich bei 33 spielen
            gereizt bis 30, was reicht?
            welches Spiel reicht für 46
            wat kommt nach 22
            was kommt vor 35
            ich habe 27 gereizt, was geht da
            reicht das für 24
            18, 20, und dann?
        """,
    ),
    question(
        Form("Alle Reizwerte"),
        sentences="""
            reizwerte
            reizfolge
            gebote
            reizreihenfolge
            zeig alle Reizwerte
            welche Reizwerte gibt es?
            wie geht die Reihenfolge beim Reizen
            in welchen Schritten wird gereizt
            zähl mal die Reizwerte auf
            alle Gebote bitte
            wie sind die Reizstufen
            Liste der Reizwerte
            welche Zahlen kann man reizen
            was ist der höchste Reizwert
            ich kann mir die Reizzahlen nicht merken
            wie reizt man der Reihe nach
        """,
    ),
)

BLATT = (
    question(
        Form("Blatt bewerten"),
        sentences="""
            was soll ich mit diesem Blatt spielen
            bewerte mein Blatt
            was soll ich drücken?
            welche Karten soll ich drücken
            kannst du meine Karten einschätzen
            lohnt sich mit den Karten ein Spiel?
            soll ich mit der Hand reizen
            gib mir einen Tipp für mein Blatt
            wie gut ist mein Blatt?
            was würdest du mit diesen Karten spielen
            wie hoch ist meine Gewinnchance
            Blatt analysieren
            kartentipp
            was lege ich in den Skat
        """,
    ),
)

REGELN = (
    question(
        Form("Regel nachlesen", "{text}"),
        sentences="""
            skatregeln
            regel
            skatordnung
            wie geht Skat
            was ist Schneider?
            ab wann ist man Schneider
            was bedeutet schwarz
            was heißt ouvert
            was sind Spitzen?
            erklär mir Ramsch
            wie funktioniert Null
            was ist ein Handspiel
            wie geht Kontra und Re
            was ist eine Jungfrau
            was ist ein Durchmarsch?
            wie wird nach Seeger gerechnet
            wie viele Augen braucht man zum Gewinnen
            wie viele Augen zählt die Dame
            welcher Bube ist der höchste?
            was ist Trumpf beim Grand
            wie ist die Reihenfolge der Karten beim Null
            zählt der Skat bei den Spitzen mit?
            was versteht man unter Bierlachs
            Erkläre bitte, was überreizt bedeutet.
            was ist eine Bockrunde
            wie rechnet man den Spielwert
            sind 30 Augen Schneider?
            wer gewinnt bei 60 zu 60
        """,
    ),
    question(
        Form("Streitfall nachlesen", "{text}"),
        sentences="""
            streitfall
            schiedsrichter
            darf man den letzten Stich ansehen?
            darf ich nochmal in den Skat schauen
            muss man bedienen?
            muss ich stechen
            muss ich Trumpf bedienen?
            muss ich die Farbe zugeben
            darf ich abwerfen, obwohl ich bedienen kann?
            muss ich übernehmen, wenn ich höher kann?
            wann muss ich einen Buben bedienen
            was passiert, wenn einer falsch bedient
            Bernd hat nicht bedient, was nun?
            Anna hat falsch ausgespielt, was gilt jetzt
            was ist, wenn man sich überreizt hat
            vergeben, was machen wir jetzt?
            einer hat elf Karten, was tun
            beim Geben lag eine Karte offen, muss neu gegeben werden?
            er hat vergessen zu drücken, ist das verloren?
            drei Karten gedrückt, was passiert
            darf man eine gespielte Karte zurücknehmen
            ist es erlaubt, die Ansage zu ändern?
            darf man nach dem Passen noch reizen
            bis wann darf man Kontra sagen
            kann man ein Spiel aufgeben oder schenken?
            muss man abheben
            wer hat recht, wenn jemand den Skat zu früh aufnimmt
            was sagt die Skatordnung dazu
            darf der Geber in die Karten gucken
            ist Reden im Spiel verboten?
            gilt das, wenn man die Karten aufdeckt
            wie ist die Regel, wenn einer außer der Reihe spielt
            darf der das?
        """,
    ),
)
