"""What people say at the table without asking for anything. A sentence that is most like these gets silence."""

CHATTER = """
    hallo
    hallo zusammen
    moin
    moin moin
    servus
    guten Abend
    nabend allerseits
    grüß euch
    hi
    tach auch
    tschüss
    bis dann
    bis nächste Woche
    gute Nacht
    ciao
    kommt gut heim
    schlaft gut
    schönen Abend noch
    wie gehts euch?
    na, alles klar?
    lange nicht gesehen
    danke
    danke dir
    vielen Dank
    dankeschön
    danke fürs Aufschreiben
    merci
    bitte
    gern geschehen
    ok
    okay
    alles klar
    passt
    passt schon
    stimmt
    stimmt so
    genau
    richtig
    ja
    jo
    jawoll
    nein
    nö
    nee
    gut
    super
    prima
    top
    perfekt
    klasse
    sehr schön
    na also
    geht doch
    aha
    ach so
    hm
    naja
    egal
    von mir aus
    mal sehen
    keine Ahnung
    weiß nicht
    haha
    hahaha
    lol
    oh je
    oha
    mist
    verdammt
    so ein Käse
    ach du Schande
    echt jetzt?
    wirklich?
    wie bitte?
    was solls
    sorry
    Moment
    gleich
    warte mal
    prost
    zum Wohl
    noch ein Bier bitte
    wer will noch ein Bier?
    ich nehm ein Pils
    zwei Weizen und eine Cola
    die nächste Runde geht auf mich
    Bernd gibt einen aus
    wer holt Getränke
    mein Glas ist leer
    einen Schnaps darauf
    das Bier ist warm
    wo bleibt die Bedienung?
    für mich nur Wasser, ich fahre
    ich hab Durst
    noch ne Runde Korn
    was trinkst du?
    ich hab Hunger
    wer bestellt Pizza?
    das Schnitzel war gut
    gibt es noch Frikadellen
    was gibt es zu essen
    guten Appetit
    gib mal die Chips rüber
    die Küche macht gleich zu
    einmal Currywurst mit Pommes
    Kaffee wäre jetzt gut
    wie hat Bayern gespielt?
    Dortmund führt
    Tor!
    Schalke steigt wieder ab
    habt ihr das Länderspiel gesehen
    der Schiri ist blind
    morgen ist Fußball
    das war nie ein Elfmeter
    wie wird das Wetter morgen
    es regnet schon wieder
    ist das kalt hier
    mach mal das Fenster zu
    die Musik ist zu laut
    wie spät ist es?
    wann fährt der letzte Bus
    wer fährt mich heim?
    ich steh im Stau
    komme zehn Minuten später
    bin gleich da
    bin unterwegs
    wo bleibt ihr denn
    wo ist Bernd?
    ich such noch einen Parkplatz
    mein Akku ist fast leer
    wo ist meine Brille
    ich geh kurz eine rauchen
    muss mal aufs Klo
    kurze Pause
    bin gleich zurück
    Grüße an deine Frau
    meine Frau ruft an
    die Enkel kommen am Sonntag
    wie geht es deiner Mutter?
    alles Gute zum Geburtstag
    herzlichen Glückwunsch
    gute Besserung
    frohe Weihnachten
    guten Rutsch
    ich muss morgen früh raus
    wir fahren in den Urlaub
    mein Rücken tut weh
    ich war heute beim Arzt
    der Chef nervt
    das Auto ist in der Werkstatt
    der Hund muss noch raus
    schönes Foto
    ich bin müde
    Bernd, du alter Maurer
    Anna hat wieder Dusel
    Clara schummelt doch
    typisch Bernd
    du lernst es nie
    Anfängerglück
    Angeber
    selber schuld
    jetzt heul nicht
    das kriegst du zurück
    na warte
    Rache ist süß
    Bernd schläft gleich ein
    spiel endlich
    nun mach schon
    wird das heute noch was?
    Anna ist nicht zu stoppen
    gut gespielt
    stark, Clara
    Respekt
    Glückwunsch Anna
    bravo
    armer Bernd
    du Glückspilz
    braver Bot
    blöder Bot
    der Bot rechnet schneller als du
    der Computer hat immer recht
    du bist der Beste
    guck nicht in meine Karten
    gut Blatt
    Hosen runter
    wer schreibt, der bleibt
    Karte oder ein Stück Holz
    hinten kackt die Ente
    Pikus der Waldspecht
    Karo heißt der Hühnerhund
    ein Herz hat ein jeder
    beim Grand spielt man Ässe oder hält die Fresse
    dem Freunde kurz, dem Feinde lang
    Trumpf ist die Seele des Spiels
    aus jedem Dorf ein Köter
    es hat sich schon mal einer totgemischt
    Schneider sind auch Leute
    was liegt, das liegt
    die ersten Pflaumen sind madig
    Pech im Spiel, Glück in der Liebe
    abgerechnet wird zum Schluss
    neues Spiel, neues Glück
    wer nicht wagt, der nicht gewinnt
    oben sticht unten
    raus mit der Mutter an die frische Luft
    so ein Mistblatt
    ich krieg heute nur Luschen
    schon wieder keine Buben
    der Skat war Schrott
    zwei Buben im Skat, Wahnsinn
    das war knapp
    Glück gehabt
    Schwein gehabt
    so ein Pech
    schönes Spiel
    was für ein Grand
    den hätte ich auch gewonnen
    hätte ich bloß Herz gespielt
    warum hast du nicht gestochen?
    du hättest schmieren müssen
    die Trümpfe saßen alle auf einer Hand
    die Zehn war blank
    der war unverlierbar
    ein Omablatt
    heute läuft es
    heute ist nicht mein Tag
    ich hol euch noch ein
    wer hat denn so gemischt
    misch mal ordentlich
    die Karten kleben
    das tat weh
    verdient gewonnen
    endlich mal gewonnen
    immer verliere ich
    ich hätte höher reizen sollen
    der Null war mutig
    die Punkte nehm ich gern
    das sieht gut aus für mich
    ich hab keinen Bock mehr auf Regen
    null Ahnung
    Hand aufs Herz
    ich habs im Kreuz
    das wird teuer
    ihr macht mich arm
    Geld allein macht nicht glücklich
    davon kauf ich mir ein Eis
    die Kasse freut sich
    das Bier kostet jetzt 5 Euro
    alles wird teurer
    ich hab kein Kleingeld dabei
    kann jemand einen Zwanziger wechseln?
    da geht meine Rente hin
    Spielschulden sind Ehrenschulden
    Statistik ist was für Verlierer
    Regeln sind Regeln
    noch zwei Runden
    noch eine Runde, dann ist gut
    wir spielen bis elf
    gleich die letzte Runde
    nachher vielleicht noch Ramsch
    nächste Woche wieder?
    nächstes Mal bei mir
    ich kann nicht mehr vor Lachen
    das kann nicht wahr sein
    ich komme gleich
    ich kann das nicht glauben
    dafür kann ich nichts
    ich kann nicht mehr, so ein Blatt
    das glaub ich jetzt nicht
    weiß ich auch nicht
    morgen muss ich zum Arzt
    morgen soll es regnen
    am Sonntag kommt Fußball
    die Enkel waren am Samstag da
    bis nächste Woche dann
    bis morgen
    bis zum nächsten Mal
    nächstes Mal gibt es Revanche
    mir tut der Kopf weh
    ich hab die Brille nicht dabei
    wo ist Clara hin?
    den hätte ich glatt verloren
    das hätte ich nie gespielt
    ich kann nicht bedienen
    ich kann nichts dafür
    ich komme nie ans Spiel
    ich bin raus aus dem Schneider
    da hätte ich gepasst
    Dieter kommt vielleicht später
    Uwe lässt grüßen
    Emil ist krank
    ich bring nächstes Mal neue Karten mit
    war ein schöner Abend
    hat Spaß gemacht
    nächstes Mal gewinne ich
    morgen Revanche
    der Senf ist aber scharf
    die Bratkartoffeln sind ein Gedicht
    mein Nachbar baut einen Wintergarten
    die Tomaten sind dieses Jahr nichts geworden
    der Stuhl wackelt
    hier zieht es wie Hechtsuppe
    mein Knie macht wieder Ärger
    die Bahn streikt schon wieder
    der Tatort war langweilig
    unsere Katze hat Junge
    meine Tochter hat geheiratet
    der Diesel ist billiger geworden
    draußen ist es spiegelglatt
    schickes Hemd, Bernd
    Anna war beim Friseur
    Clara grinst schon so
    Bernd guckt wie sieben Tage Regenwetter
    da brat mir einer einen Storch
    mein lieber Scholli
    ich glaub, mein Schwein pfeift
    Donnerwetter
    ach du grüne Neune
    ja mei
    sakradi, so a Glump
    oans, zwoa, gsuffa
    des is a Gaudi
    ei verbibbsch
    nu gugge ma da
    dit is ja knorke
    mir is dit schnuppe
    ick lach mir schlapp
    et kütt wie et kütt
    et hätt noch immer jot jejange
    wat en Driss
    ein blindes Huhn findet auch mal ein Korn
    mit voller Hose ist gut stinken
    Kleinvieh macht auch Mist
    hätte, hätte, Fahrradkette
    Übung macht den Meister
    du spielst wie meine Oma
    mit dem Blatt gewinnt jeder
    lauter Siebenen und Achten
    da hab ich Blut und Wasser geschwitzt
    das Ass hatte ich ganz vergessen
    die Dame hat mich gerettet
    frech gereizt ist halb gewonnen
    mir raucht der Kopf
    der Wirt hat gute Laune
    am Nebentisch wird geknobelt
    die Kerze tropft
    mein Schwager hat ein neues Wohnmobil
    die Heizung gluckert
    ich hab mir das Bier über die Hose gekippt
    die Brezn ist trocken
    Union hat gestern stark gekämpft
    im Radio lief unser Lied
    der Rasen müsste gemäht werden
    ich hab drei Kilo abgenommen
    Gesundheit
    Lesebrille müsste man haben
"""
