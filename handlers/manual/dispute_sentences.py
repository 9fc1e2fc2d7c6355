"""How people describe each dispute, by its title: one sentence to a line."""

DISPUTE_SENTENCES = {
    "Falsch bedient": """
        er hat nicht bedient
        sie hat die Farbe nicht zugegeben, obwohl sie noch welche hatte
        der hat gestochen, obwohl er noch Pik auf der Hand hatte
        Karo war gefordert und er wirft Kreuz ab, hatte aber noch Karo
        ich habe aus Versehen abgeworfen statt zuzugeben
        Trumpf war ausgespielt und er hat seinen Buben zurückgehalten
        drei Stiche später kommt raus, dass sie doch noch Herz hatte
        mein Partner hat Farbe verleugnet
        Bedienen vergessen, was nun
        er hat die falsche Farbe draufgelegt, obwohl er die richtige hatte
        jemand hat nicht Farbe bekannt
        ich habe übersehen, dass ich noch einen Trumpf habe, und was anderes gelegt
        vorhin hat er Kreuz gestochen und jetzt spielt er selber Kreuz
        Gegner bedient nicht, wir hatten aber schon 60 Augen
        sie trumpft, dabei hätte sie bedienen können
        er hat keinen Trumpf zugegeben und hatte am Ende doch noch einen
        der Alleinspieler hat geschmiert, obwohl er hätte zugeben müssen
        sie hatte noch Kreuz, hat aber eine andere Farbe gespielt
        ich spiele Pik aus und er legt Herz, später taucht bei ihm noch Pik auf
        er dachte, der Bube zählt als Karo, und hat ihn nicht auf Trumpf gelegt
        ich habe gestochen und finde jetzt doch noch eine Karte der Farbe
        er hat die angespielte Farbe nicht gelegt, obwohl er konnte
        Farbe falsch zugegeben und erst hinterher gemerkt
        sie hat mein Ass weggestochen und hatte die Farbe noch
        er hätte Trumpf legen müssen, hat aber abgeschmissen
    """,
    "Falsch ausgespielt": """
        er hat ausgespielt, obwohl er nicht dran war
        der Falsche ist rausgekommen
        sie war gar nicht an der Reihe und legt eine Karte
        Mittelhand hat die erste Karte gespielt statt Vorhand
        ich bin rausgekommen, obwohl der Stich dem anderen gehörte
        Hinterhand hat vorgeworfen
        er spielt außer der Reihe
        mein Partner legt seine Karte, bevor ich gelegt habe
        unberechtigt ausgespielt
        der Alleinspieler kommt raus, obwohl er hinten sitzt
        jemand hat zu früh eine Karte auf den Tisch gelegt
        ich dachte, ich bin vorne, und habe angespielt
        sie hat sich vorgedrängelt und zuerst gespielt
        falsch rausgekommen, ist das Spiel jetzt verloren
        er spielt zum nächsten Stich auf, dabei war ich dran
        der Gegner hat angefangen, obwohl ich am Ausspiel war
        der Dritte wirft seine Karte vor dem Zweiten
        sie spielt aus, hatte den Stich aber gar nicht gemacht
        zwei sind gleichzeitig rausgekommen
        ich war zu schnell und habe vor meinem Vordermann gelegt
        der falsche Spieler hat den Stich eröffnet
        er hat losgelegt, obwohl ein anderer Vorhand war
        die Reihenfolge nicht eingehalten und vorher gespielt
        sie hat nicht gewartet, bis sie dran ist
    """,
    "Karte zurücknehmen": """
        darf ich eine gespielte Karte wieder zurücknehmen
        er hat die Karte schon hingelegt und will sie wiederhaben
        gilt was liegt, das liegt
        ich habe mich vergriffen und möchte eine andere Karte legen
        sie legt das Ass und nimmt es gleich wieder hoch
        die Karte lag schon auf dem Tisch, darf er sie noch tauschen
        ab wann gilt eine Karte als gespielt
        aus Versehen die falsche Karte gezogen, kann ich sie austauschen
        er zieht seine Zehn wieder zurück
        Tisch hat sein Recht
        ich hatte die Karte noch nicht losgelassen
        sie hat es sich anders überlegt und steckt die Karte wieder ein
        ich wollte eigentlich den König legen, darf ich das rückgängig machen
        liegt die Karte oder darf man sie noch wegnehmen
        er nimmt die ausgespielte Karte zurück auf die Hand
    """,
    "Falsch gedrückt": """
        er hat drei Karten gedrückt
        ich habe vergessen zu drücken
        sie hat nur eine Karte weggelegt
        im Skat liegen am Ende drei Karten
        der Alleinspieler hat nichts weggelegt und schon angesagt
        ich habe den Skat aufgenommen und mit zwölf Karten losgespielt
        er hat eine zu viel in den Skat gelegt
        zu wenig gedrückt
        ich habe mich verdrückt
        der Spieler hat elf Karten, weil er nur eine abgelegt hat
        nicht gedrückt und trotzdem ausgespielt
        sie hat keine zwei Karten zurückgelegt
        nach der Ansage merkt er, dass er noch nicht gedrückt hat
        im Stock liegt nur eine Karte, der Alleinspieler hat eine übrig
        er hat drei statt zwei Karten abgelegt
        zu viele Karten weggedrückt
        er hat vergessen, zwei Karten wegzulegen
        der Alleinspieler hat am Ende zwei Karten übrig und der Skat ist leer
        aus Versehen drei weggelegt, weil sie zusammenklebten
        ich habe nur eine in den Keller gelegt
        Spiel angesagt und erst danach gedrückt
        sie hat den Skat genommen und nichts wieder hingelegt
    """,
    "Vergeben": """
        einer hat elf Karten und einer neun
        der Geber hat sich beim Austeilen verzählt
        falsch gegeben
        ich habe eine Karte zu wenig bekommen
        sie hat zu viele Karten auf der Hand
        die Karten sind ungleich verteilt
        muss neu gegeben werden, wenn die Anzahl nicht stimmt
        mitten im Spiel merken wir, dass einem eine Karte fehlt
        am Schluss hat einer noch eine Karte übrig
        nach dem Geben liegen drei Karten in der Mitte
        ich habe nur neun Karten
        er hat falsch ausgeteilt
        nach dem Reizen fällt auf, dass jemand eine Karte zu viel hat
        die Kartenzahl stimmt nicht
        es geht am Ende nicht auf, einer hat keine Karte mehr
        der Geber hat sich vertan und mir eine mehr gegeben
        einer hat zwölf Karten bekommen und es gibt keinen Skat
        beim Verteilen ist eine Karte übrig geblieben
        nicht jeder hat zehn Karten gekriegt
        im letzten Stich fehlt einem Gegner eine Karte
        der Geber hat nur eine Karte in den Skat gegeben
        eine Karte lag unter dem Tisch, ich hatte nur neun
    """,
    "Karte aufgedeckt": """
        beim Geben ist eine Karte umgefallen
        der Geber hat beim Austeilen eine Karte aufgedeckt
        eine Karte lag beim Verteilen offen
        beim Geben hat sich ein Bube umgedreht
        alle haben beim Austeilen mein Ass gesehen
        eine Karte fliegt beim Geben vom Tisch und liegt mit dem Bild nach oben
        muss man neu geben, wenn eine Karte sichtbar war
        im Stapel lag eine Karte verkehrt herum
        Karte beim Geben aufgeworfen
        sie teilt aus und eine Karte dreht sich um
        beim Verteilen konnte man eine Karte sehen
        dem Geber ist eine Karte offen runtergefallen
        eine meiner Karten kam offen an
        er hat eine Karte offen ausgeteilt
        beim Austeilen landet eine Karte aufgedeckt auf dem Tisch
    """,
    "Mischen und Abheben": """
        es wurde nicht abgehoben
        muss man abheben
        er hat gegeben, ohne abheben zu lassen
        darf ich klopfen statt abzuheben
        wie viele Karten muss man mindestens abheben
        sie hebt nur eine Karte ab
        der Geber hat nicht richtig gemischt
        Abheben vergessen, die Karten sind schon verteilt
        wer hebt ab, wenn der Nachbar kurz draußen ist
        er hat beim Mischen die Karten geblättert
        in welchen Päckchen wird ausgeteilt
        er verteilt die Karten einzeln statt drei, Skat, vier, drei
        der Geber legt den Skat erst zum Schluss
        bis wann kann ich mich über das Mischen beschweren
        sie hat schlecht gemischt, ich will neue Karten
        er weigert sich abzuheben
    """,
    "Letzter Stich": """
        darf ich den letzten Stich noch einmal sehen
        er blättert in seinen alten Stichen
        darf man während des Spiels die Augen nachzählen
        sie dreht den vorigen Stich wieder um
        ich will nachgucken, was eben gefallen ist
        er schaut seinen Stapel durch
        darf ich nachsehen, welche Karten schon raus sind
        der Gegner zählt mitten im Spiel seine Stiche durch
        Stiche ansehen erlaubt
        kann ich mir den Stich von gerade zeigen lassen
        er will den vorletzten Stich angucken
        sie wühlt in ihrem Haufen, um die Punkte zu zählen
        der Stich ist schon umgedreht, darf ich noch mal reinschauen
        darf man frühere Stiche anschauen
        er guckt nach, ob das Ass schon gespielt wurde
        muss er mir die letzten drei Karten nochmal zeigen
        ich weiß nicht mehr, was in der Runde davor lag, darf ich nachschauen
        sie sieht sich ihre gewonnenen Karten noch einmal an
        er zählt zwischendurch, wie viele Punkte er schon hat
        darf ich in den abgelegten Stichen nach Trümpfen suchen
        wie weit darf man zurückblättern
        er deckt den vorherigen Stich nochmal auf
    """,
    "Skat angesehen": """
        er hat vor dem Reizen in den Skat geguckt
        sie hat den Skat zu früh aufgenommen
        der Geber schaut in den Skat
        jemand hat die zwei Karten in der Mitte angeschaut
        ich habe den Skat hochgenommen, obwohl noch gereizt wurde
        ein Gegner linst während des Spiels in den Skat
        Skat aus Versehen aufgedeckt
        er spielt Hand und hat trotzdem reingeschaut
        darf ich mir die gedrückten Karten noch einmal ansehen
        der Falsche hat den Skat genommen
        wer aussetzt, hat unter die beiden verdeckten Karten gesehen
        sie greift nach dem Stock, bevor alle gepasst haben
        darf man nach dem Passen in den Skat sehen
        er hat heimlich nachgesehen, was im Skat liegt
        mein Mitspieler hat den Skat umgedreht
        ich habe den Skat versehentlich zu meinen Karten gesteckt
        er hat die beiden Karten aufgehoben, obwohl er das Spiel gar nicht bekommen hat
        sie hat kurz unter den Skat gespickt
        der Kartengeber hat sich die Blinden angeguckt
        das Reizen war noch nicht fertig, da hatte er den Skat schon in der Hand
        darf der Aussetzer sehen, was in der Mitte liegt
        aus Neugier den Skat angehoben
    """,
    "Aufgeben": """
        darf ich mein Spiel aufgeben
        er schmeißt die Karten hin
        der Alleinspieler will nicht weiterspielen
        mein Partner will schenken, ich aber nicht
        sie wirft ihr Blatt offen auf den Tisch
        er legt die Karten auf und sagt, der Rest gehört mir
        müssen beide Gegner einverstanden sein, wenn wir abbrechen
        kann ich nach dem ersten Stich noch strecken
        der Spieler gibt auf, wir wollen ihn aber Schneider spielen
        Spiel abkürzen und Karten zeigen
        ich habe keine Chance und will das Spiel verloren geben
        einer hat vor Wut sein Blatt hingeworfen
        er deckt auf und behauptet, alle restlichen Stiche zu machen
        muss man ein aussichtsloses Spiel zu Ende spielen
        die Gegner geben sich geschlagen
        nach dem Aufnehmen sehe ich, dass es nichts wird, und will gleich abgeben
        er hat keine Lust mehr und legt sein Blatt weg
        darf ein Gegner allein das Handtuch werfen
        ich will mittendrin aufhören, weil ich sowieso verliere
        sie zeigt ihr Blatt und meint, sie hat eh gewonnen
        können wir dem Spieler das Spiel schenken
        er knallt die Karten auf den Tisch und sagt, das war es
    """,
}

# A sentence that is most like these gets no rule, instead of one that merely shares its words.
WITHOUT_A_RULE = """
    ein Spieler kommt zu spät
    wie wird das Wetter morgen
    wer holt das nächste Bier
    darf man am Tisch rauchen oder telefonieren
    wie geht Doppelkopf oder Schach
    er gibt seinem Partner Zeichen
    sie sagt ihrem Mitspieler, was er spielen soll
    darf man während des Spiels reden und Tipps geben
    er verrät laut, welche Karten er hat
    ein Zuschauer mischt sich ein und sagt vor
    mein Nachbar guckt mir in die Karten
    er hat sich versprochen und will seine Ansage ändern
    sie sagt Herz an und meinte Karo
    er überlegt ewig und spielt zu langsam
    eine Karte ist geknickt oder gezinkt
    einer will früher nach Hause gehen
"""
