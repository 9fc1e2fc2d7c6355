"""How people ask about the next date, set it, and say whether they come."""

from handlers.core.meanings import Form, question, request
from skat.notation.patterns import either

_ASKING = question(
    Form("Nächster Termin"),
    sentences="""
        termine
        nächster Termin
        wann spielen wir wieder?
        wann ist der nächste Skatabend?
        wann treffen wir uns?
        wo spielen wir nächstes Mal?
        wo treffen wir uns?
        bei wem spielen wir?
        bei wem sind wir am Freitag?
        um wie viel Uhr geht es los?
        wann fangen wir morgen an?
        wer kommt?
        wer kommt alles am Freitag?
        wer kommt morgen?
        wer hat zugesagt?
        wer hat abgesagt?
        wer hat noch nicht geantwortet?
        wer ist nächstes Mal dabei?
        kriegen wir drei zusammen?
        sind wir genug Leute für Donnerstag?
        wie viele Zusagen haben wir?
        kommt Bernd am Samstag?
        hat Clara schon zugesagt?
        steht der Termin schon?
        gibt es schon einen neuen Termin?
        bleibt es bei Freitag?
        findet Skat diese Woche statt?
        wann und wo ist das nächste Treffen?
        zeig mal den Termin
        wann ist wieder Skat
    """,
)

_SETTING = request(
    Form("Termin: {when}", "{when}"),
    sentences="""
        nächster Termin ist Freitag 19 Uhr
        wir spielen am Freitag um 19 Uhr bei Bernd
        wir treffen uns morgen um 7
        trag Samstag als Termin ein
        neuer Termin am 8.1.
        nächster Skatabend ist am 15. Januar
        Freitag 20 Uhr bei Clara
        Donnerstag halb acht im Vereinsheim
        nächstes Mal am Mittwoch bei Anna
        mach einen Termin für Dienstag
        setz den nächsten Abend auf den 12.3.
        lasst uns nächsten Freitag spielen
        Skat am Sonntag um 15 Uhr
        übermorgen 19:30 in der Linde
        merk dir den 5. Februar für Skat
        Termin festlegen
        Termin eintragen
        plan Montag Abend ein
        nächste Woche Donnerstag spielen wir wieder
        das nächste Treffen ist am Samstag bei mir
        in zwei Wochen wieder, 19 Uhr
        wir sehen uns Freitag um acht zum Skat
        leg einen Skattermin für morgen an
        Bitte den 20.11. um 18 Uhr vormerken.
        am Dienstag wird wieder gekloppt
        Samstag ab 18 Uhr Skat bei Bernd
    """,
)

_MOVING = request(
    Form("Termin verlegen: {when}", "auf {when}"),
    sentences="""
        verschieben
        Termin verschieben
        verschieb den Termin auf Samstag
        wir verschieben auf nächsten Freitag
        der Skatabend wird auf den 9.1. verlegt
        verleg das Treffen auf Donnerstag
        Samstag statt Freitag
        statt Montag lieber Dienstag
        wir fangen erst um 20 Uhr an
        Beginn ist schon um 18 Uhr
        ändere die Uhrzeit auf 19:30
        der Termin ist jetzt am Sonntag
        schieb den Abend von Freitag auf Samstag
        können wir auf Mittwoch verschieben?
        Terminänderung: Donnerstag 19 Uhr
        neue Uhrzeit halb acht
        wir treffen uns doch erst um acht
        wir treffen uns doch bei Clara
        der Treffpunkt ist jetzt bei Bernd
        Ort ändern, wir sind im Vereinsheim
        Skat ist auf morgen vorverlegt
        zieh den Termin auf Dienstag vor
        wir vertagen uns auf den 22. Januar
        Bitte den Termin auf Freitag ändern.
        doch lieber am Sonntag
    """,
)

_CALLING_OFF = request(
    Form("Termin für alle absagen", "aus"),
    negations="skat|skatabend|spielen|statt|wird",
    sentences="""
        Termin absagen
        sag den Termin ab
        der Termin fällt aus
        Freitag fällt aus
        Skat fällt diese Woche aus
        morgen ist kein Skat
        der Skatabend ist abgesagt
        lösch den Termin
        streich den nächsten Termin
        nimm den Termin wieder raus
        wir spielen am Freitag doch nicht
        das Treffen findet nicht statt
        wir lassen es diese Woche ausfallen
        blas den Abend am Samstag ab
        sag allen ab
        Donnerstag wird nichts, wir sind zu wenige
        nächste Woche kein Skat
        der nächste Abend entfällt
        Termin canceln
        Bitte das Treffen absagen.
        der Termin ist geplatzt
        wir müssen den Skatabend absagen
        vergiss den Termin
        Samstag muss leider ausfallen
        aus dem Treffen morgen wird nichts
    """,
)

_STAYING_AWAY = request(
    Form("Termin: {player} ist nicht dabei", "weg {player}"),
    Form("Termin: Ich bin nicht dabei", "weg ich"),
    negations=either(
        "kann|koennen|komme|komm|kommt|kommen|schaffe|schaff|schafft|geht|passt|klappt|wird|rechnen|rechnet",
        "dabei|da|zeit|ohne",
    ),
    sentences="""
        ich kann nicht
        ich kann am Freitag nicht
        kann leider nicht
        ich kann morgen doch nicht
        ich bin nicht dabei
        bin nächstes Mal nicht dabei
        ich komme nicht
        ich komme am Samstag nicht
        ich muss absagen
        ich sage für Donnerstag ab
        ich schaffe es morgen nicht
        Freitag geht bei mir nicht
        da hab ich keine Zeit
        Dienstag passt mir nicht
        ich bin da verhindert
        nächste Woche ohne mich
        meld mich für Freitag ab
        trag mich beim Termin aus
        bei mir klappt es diesmal nicht
        ich falle nächste Woche aus
        Bernd kann nicht
        Clara kann am Freitag nicht
        Anna hat abgesagt
        Bernd kommt morgen nicht
        Clara ist am Samstag verhindert
        Bernd hat nächste Woche keine Zeit
    """,
)

_COMING = request(
    Form("Termin: {player} ist dabei", "dazu {player}"),
    Form("Termin: {newcomer} ist dabei", "dazu {newcomer}"),
    Form("Termin: Ich bin dabei", "dazu ich"),
    sentences="""
        ich bin dabei
        bin dabei
        ich bin am Freitag dabei
        nächstes Mal bin ich dabei
        ich komme
        ich komme morgen
        ich komme am Samstag auch
        ich sage zu
        ich kann am Donnerstag
        ich kann doch
        Freitag passt mir
        Dienstag geht bei mir
        der Termin passt mir
        ich hab morgen Zeit
        ihr könnt mit mir rechnen
        plant mich ein
        meld mich für Freitag an
        trag mich für den Termin ein
        Zusage von mir
        bei mir klappt es
        Bernd hat zugesagt
        Clara kommt am Freitag
        Anna ist morgen dabei
        Uwe hat für Samstag zugesagt
        Dieter kommt nächste Woche auch
        Bernd kann am Mittwoch
    """,
)

_POLLING = request(
    Form("Termin: {when}", "{when}"),
    Form("Termin zeigen"),
    negations="vergisst",
    sentences="""
        umfrage
        erinnerung
        erinnere uns an den Skatabend
        erinner uns an Freitag 19 Uhr
        kannst du uns an den Termin erinnern?
        schick vorher eine Erinnerung
        erinnere alle einen Tag vorher
        stell eine Erinnerung für Samstag ein
        sag uns am Tag davor Bescheid
        Bitte an das Treffen am 8.1. erinnern.
        erinner mich ans nächste Mal
        damit keiner den Donnerstag vergisst, erinnere uns
        Reminder für Dienstag
        mach eine Umfrage
        mach eine Umfrage für Freitag
        starte eine Abstimmung, wer kommt
        frag mal, wer am Samstag kann
        frag die anderen, ob sie morgen Zeit haben
        frag in die Runde, wer Donnerstag dabei ist
        lass abstimmen, wer am 15.1. kommt
        Terminumfrage starten
        mach ein Doodle für Mittwoch
        sammel die Zusagen für Sonntag
        lad alle für Freitag um 19 Uhr ein
        Abfrage, wer nächsten Montag Zeit hat
    """,
)
TERMIN = (_ASKING, _SETTING, _MOVING, _CALLING_OFF, _STAYING_AWAY, _COMING, _POLLING)
