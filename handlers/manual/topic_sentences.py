"""How people ask about each topic of the rulebook, by its title: one sentence to a line."""

TOPIC_SENTENCES = {
    "Grundwerte": """
        wie viel zählt Kreuz
        was ist Karo wert
        welche Farbe ist am teuersten
        zählt der Grand 24 oder 20
        wie rechnet man aus, was ein Spiel wert ist
        ist Pik mehr wert als Herz
        womit wird multipliziert
        welchen Wert haben die Farben
        wie berechnet sich der Spielwert
        was zählt Eichel, Grün, Rot und Schellen
        wie viel bringt ein Grand
        was ist das billigste Farbspiel
        wie kommt man bei Kreuz auf 36
        welchen Grundwert hat Herz
        wie viel ist ein Farbspiel wert
    """,
    "Reizen": """
        wie geht das Reizen
        was kommt nach 24
        darf man Zahlen überspringen
        alle haben gepasst, was jetzt
        keiner will spielen, gibt derselbe noch einmal
        ich habe schon weg gesagt, darf ich wieder einsteigen
        muss ich spielen, was ich gereizt habe
        beide halten 18, wer bekommt das Spiel
        kann man 19 bieten
        ich habe 23 gesagt, muss ich jetzt Null spielen
        wie hoch darf ich bieten
        er hat gepasst und will doch noch mitreizen
        was ist das höchste Gebot
        niemand sagt 18
        darf ich nach dem Reizen eine andere Farbe wählen
    """,
    "Sitze": """
        wer kommt raus
        wer spielt die erste Karte
        wer fängt an
        wer muss als Nächster geben
        wer sagt wem zuerst
        wer ist vorne
        wer setzt zu viert aus
        wie spielt man zu fünft
        spielt der Geber mit, wenn wir vier sind
        kommt der Alleinspieler raus oder der links vom Geber
        in welche Richtung geht es herum
        was heißt geben, hören, sagen
        wo sitzt Mittelhand
        wer fängt mit dem Reizen an
        wer spielt zum ersten Stich aus
    """,
    "Ablauf": """
        wie spielt man Skat
        wie viele Karten bekommt jeder
        muss ich stechen, wenn ich die Farbe nicht habe
        ist die Zehn höher als der König
        wem gehören die gedrückten Augen
        muss man einen Stich übernehmen
        gehört der Bube zur Farbe oder zum Trumpf
        darf ich abwerfen, wenn ich nicht bedienen kann
        darf man Asse oder Trumpf drücken
        welche Karte ist die höchste
        wer bekommt den Stich
        gibt es Stichzwang
        welcher Bube sticht welchen
        muss ich auf einen Buben Trumpf zugeben
        was ist beim Grand Trumpf
    """,
    "Spitzen": """
        was heißt mit zweien
        was bedeutet ohne drei
        zählt der Bube im Skat mit
        wie zählt man die Buben
        ich habe Kreuz und Herz Bube, mit wie vielen ist das
        ich habe gar keinen Buben, ohne wie viele spiele ich
        zählt das Trumpf Ass nach den vier Buben weiter
        geht mit fünf oder mehr
        ist das mit einem oder mit zweien
        zählt der Skat bei Hand für die Spitzen
        wie viele Spitzen habe ich
        mir fehlt der Alte, spiele ich dann ohne
        zählt ohne genauso viel wie mit
        was ist, wenn in der Reihe der Trümpfe eine Lücke ist
        was sind Matadore
    """,
    "Stufen": """
        was bringt es, aus der Hand zu spielen
        darf ich Schneider ansagen, wenn ich den Skat aufgenommen habe
        Schneider angesagt und nur 85 Augen gemacht
        er hat Schwarz angesagt und einen Stich abgegeben
        was heißt ouvert
        muss ich beim offenen Grand alle Stiche machen
        Ansage nicht geschafft, ist das verloren
        wie viel zählt eine Ansage extra
        kann man ein Farbspiel offen spielen
        was ist ein Handspiel
        er hat reingenommen und will trotzdem Schwarz ansagen
        welche Gewinnstufen gibt es
        was zählt Grand ouvert
        ich lasse den Skat liegen, zählt das mehr
        Schneider angesagt und Schwarz gespielt
    """,
    "Schneider": """
        sind 30 Augen noch Schneider
        ab wann ist man aus dem Schneider
        die Gegner haben genau 30
        reichen 90 Augen für Schneider
        brauchen wir 30 oder 31, um raus zu sein
        wir haben einen Stich ohne Augen, ist das Schwarz
        die anderen haben keinen einzigen Stich gemacht
        kann der Alleinspieler selbst Schneider werden
        ich habe alle 120 Augen, aber sie haben einen leeren Stich
        wann ist man schwarz
        der Spieler hat nur 28 Augen, kostet das mehr
        gibt es extra, wenn ich alle Stiche mache
        mit 89 Augen schon Schneider
        sind wir mit dreißig frei
        zählt Schneider auch ohne Ansage
    """,
    "Null": """
        wie geht ein Nullspiel
        wo steht die Zehn beim Null
        sind Buben beim Null Trumpf
        was zählt Null ouvert
        ich habe beim Null einen Stich bekommen
        wie viel ist Null Hand wert
        das Spiel, bei dem man keinen Stich machen darf
        ist beim Null ein Stich ohne Augen auch verloren
        Reihenfolge der Karten im Null
        darf ich bei Null ouvert den Skat aufnehmen
        ist die Dame bei Null höher als die Zehn
        wann ist der Null gewonnen
        gibt es Schneider beim Null
        was bringt ein offener Null aus der Hand
        welche Nullspiele gibt es
    """,
    "Überreizt": """
        Null überreizt
        ich habe zu hoch gereizt
        er hat bis 30 gereizt und sein Spiel ist nur 20 wert
        im Skat lag der Kreuz Bube und jetzt reicht der Wert nicht mehr
        genug Augen, aber das Spiel ist weniger wert als das Gebot
        ohne drei gereizt und einen Buben gefunden
        ich habe mich verreizt
        bis 27 gegangen und dann einfachen Null gespielt
        rettet Schneider ein zu hoch gereiztes Spiel
        was wird aufgeschrieben, wenn der Reizwert nicht erreicht ist
        er hat mehr geboten, als sein Blatt hergibt
        Grand überreizt, wie viel Minus
        gewonnen, aber ich komme nicht auf das, was ich gereizt habe
        Hand gespielt und der Alte liegt drin, jetzt ist es zu wenig
        hilft Kontra, um das Gebot zu erreichen
        sie hat 36 gehalten, das Spiel zählt aber nur 33
    """,
    "Wertung": """
        beide haben 60 Augen, wer hat gewonnen
        60 zu 60
        wie viele Augen braucht man zum Gewinnen
        reichen 60 für den Alleinspieler
        zählt ein verlorenes Spiel doppelt
        wie viele Augen zählt die Dame
        was zählen Ass, Zehn und König
        wie wird aufgeschrieben
        wird ein verlorenes Handspiel auch verdoppelt
        es steht unentschieden, jede Partei hat die Hälfte
        wie viel Minus bekomme ich, wenn ich verliere
        bekommen die Gegner auch Punkte
        habe ich mit 61 gewonnen
        wie viele Augen sind im Spiel
        das Spiel ist gespalten, sechzig sechzig
    """,
    "Seeger-Fabian": """
        wie wird beim Turnier gewertet
        wofür gibt es die 50 Punkte extra
        warum bekomme ich 40, wenn ein anderer verliert
        wer liegt bei gleicher Punktzahl vorn
        wie viele Spiele hat eine Serie
        bekommt der Geber auch die 30 Punkte
        wie rechnet man beim Preisskat ab
        was ist die erweiterte Wertung
        zwei sind am Ende punktgleich
        gibt es einen Bonus für gewonnene Spiele
        wie zählt man im Verein
        welchen Zuschlag gibt es am Vierertisch
        werden für ein verlorenes Spiel noch 50 abgezogen
        wie lang ist eine Turnierliste
        was bekommen die Gegenspieler im Turnier gutgeschrieben
    """,
    "Bierlachs": """
        wie spielt man um eine Runde Bier
        wer muss die Runde zahlen
        wir schreiben nur Miese
        was passiert bei 501
        bis wohin geht ein Lachs
        wie geht die Liste nur mit Minuspunkten
        wer gibt am Ende einen aus
        wir spielen bis 301
        warum bekommen die anderen Minus, wenn ich gewinne
        wie geht Bierskat
        wer hat den Lachs verloren
        wir spielen die Getränke aus
        wann ist die Minusliste zu Ende
        wer zuerst am Limit ist, zahlt
        wie schreibt man beim Bierlachs an
    """,
    "Kontra": """
        wann darf man Kontra sagen
        was bedeutet Re
        er hat mir eine Spritze gegeben
        können die Gegner das Spiel verdoppeln
        was kommt nach Re
        zählt Kontra und Re vierfach
        ist Kontra offiziell erlaubt
        wer darf Re geben
        sie gibt Kontra nach dem ersten Stich
        was kostet ein verlorenes Spiel mit Kontra
        darf ich Kontra geben, wenn ich gepasst habe
        was ist Supra und Hirsch
        der Alleinspieler will zurück verdoppeln
        bis wann kann man spritzen
        gilt mein Kontra auch für den Partner
    """,
    "Bock": """
        wann gibt es eine Bockrunde
        wie lange zählt alles doppelt
        wie viele Spiele dauert der Bock
        gibt es nach 60 zu 60 Bock
        was ist, wenn zwei Bockrunden zusammenkommen
        löst ein Grand Hand eine doppelte Runde aus
        was heißt Bock
        eine ganze Runde mit doppelten Punkten
        werden Böcke gestapelt oder angehängt
        wir sind schon im Bock und es kommt noch einer
        Bock nach verlorenem Kontra
        wodurch wird die doppelte Runde ausgelöst
        zählt im Bock auch Minus doppelt
        was ist Doppelbock
        müssen wir jetzt Bock spielen
    """,
    "Ramsch": """
        wie geht Ramsch
        wer verliert, wenn jeder für sich spielt
        zwei haben im Ramsch gleich viele Augen
        einer hat beim Ramsch keinen Stich
        ich habe im Ramsch alle Stiche gemacht
        was bringt ein Durchmarsch
        darf ich den Skat ungesehen weitergeben
        wer bekommt beim Ramsch den Skat
        verdoppelt jedes Schieben
        darf man in der Ramschrunde Grand Hand spielen
        wer die meisten Augen hat, verliert
        wird geramscht, wenn keiner reizt
        was ist Schieberamsch
        sie ist Jungfrau geblieben
        wie viele Miese gibt es beim Ramschen
    """,
    "Geld": """
        wie rechnen wir in Euro ab
        wer zahlt an wen
        wir spielen um einen halben Cent
        wie wird aus Punkten Geld
        was kommt in den Pott
        was kostet ein Punkt
        muss ich für ein verlorenes Spiel extra zahlen
        wie viel kann ich höchstens verlieren
        wie funktioniert der Einsatz
        zahlt auch, wer aussetzt
        wie wird am Ende ausgezahlt
        zahlen die Verlierer in die Kasse
        wir spielen um die Zehntel
        wie berechnen sich die Schulden
        bekommt der Gewinner das Geld
    """,
    "Strafe": """
        wie gebe ich jemandem Strafpunkte
        kann man einem Punkte abziehen
        zählt eine Strafe als Spiel
        wir wollen ihn bestrafen
        wie trage ich einen Punktabzug ein
        gibt es Abzug fürs Meckern
        ändert eine Strafe den Geber
        wie hoch ist die Strafe
        er soll 50 Miese als Denkzettel bekommen
        wird eine Strafe im Bock verdoppelt
        Punkte zur Strafe wegnehmen
        wie ahnden wir einen Verstoß
        Strafpunkte aufschreiben
        darf der Schiedsrichter Punkte abziehen
        wie bestraft man Schummeln
    """,
    "Seltenes": """
        was ist eine Revolution
        dürfen die Gegner ihre Karten tauschen
        früher zählte der Grand 20
        zählten verlorene Handspiele früher einfach
        welche alten Regeln gibt es
        Null, bei dem die Gegner sich beraten
        wie viel zählt Revolution
        mein Opa spielt nach der alten Regel
        gibt es exotische Varianten
        welche Sonderspiele kennst du
        was galt früher anders
        das Spiel mit 92 Punkten
        ungewöhnliche Hausregeln
        darf man Revolution spielen
        Hand verloren nur einfach wie damals
    """,
}
