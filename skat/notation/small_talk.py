"""Everyday German words in folded spelling, which tell talk from names."""

# Articles, pronouns, auxiliary verbs and other words that say little by themselves.
_LITTLE = """
ab aber alles als also am an ans auch auf aus beim bekommen bin bist bitte da dabei dafuer damit dann das dass davon
dazu dem den denn dennoch der des die dies diese diesem diesen dieser dieses diesmal doch du durch eben einem einer
eines er erneut es farbe farbspiel fuer gab ganz gegeben gegen gekriegt gell gerade gesagt gewesen gibt glatt grad hab
habe haben habs hast hat hats hatte hatten ihm ihn ihr ihre ihrem ihren ihrer ihrs im in ins ist ja je jetzt kam klar
knapp komma kostet lag lagen mein meine meinem meinen meiner meins mir nach ne noch nochmal normal normale normalem
normalen normaler normales nu nun nur pkt punkt punkte punkten sagt sagte schon sein seine seinem seinen seiner seins
sich sicher sie sind so soeben sogar solo spielwert trotz trotzdem truempfe truempfen trumpf ueber um und viel vom von
vor vorhin wa war waren wars was wert wie wieder wieviel wird worden wurde wurden zaehlt zu zum zur
gern gut hier mal man mich rein wer will wir
"""
# Words of remarks at the table, such as "prost" and "endlich".
_TALK = """
abend absolut ach aeh aehm ah aha allein alleine alleinspieler alleinspielerin alter anfaenger anfaengerglueck anfang
angefangen anscheinend applaus arg ass asse assen aufgeschrieben aufgespielt aufschreiben ausgegeben ausgespielt
ausnahmsweise ausspiel baeh bald bam basst beiblatt beide beides bekam bekommt bereits besonderes besser beste
bestellen bestellt bester bestes bier bierchen billige billigen billiger bisschen blank blanke blanken bleibt bloss
boah bombe bombenblatt bot brav bravo bringt buch buche buchen chef cool dame danach dank danke dankeschoen davor
deutlich dich dicke dicken dicker dickes digga dir direkt dran dritte dritten dritter durst dusel easy echt egal eh
ehrlich eigentlich eindeutig eingetragen einsame einsamer eintrag eintragen einwandfrei einzutragen eiskalt ende
endlich eng enge enges entspannt ergebnis ernsthaft erst erste ersten erster erstes erstmal erwartet erwartungsgemaess
essen etwas euch ey feiert fein fertig fette fetten fetter fettes folge frau frech freu freut frueh ganze ganzen gar
gebe geben geber gefunden gehabt gehoert geht gehts geil geiler geiles gelaufen gemischt gemuetlich genau gern gerne
geschmiert geschnitten geschrieben gestern gestochen gezaehlt gezogen ging glatte glatten glatter glattes glaub glaubt
glueck gluecklich glueckspilz glueckwunsch gott grandios gratulation gratuliere grinst grosse grossen grosser grosses
gruss guck guckt gude gugge gut gute guten guter gutes haarscharf haha hahaha halleluja hallo halt hammer hauchduenn
hehe held herr herrlich heut heute hey hi hier hihi hinten hintereinander hinterhand hm hmm hoer hoert hol hole holen
holt hui hurra immer immerhin immerzu inzwischen irre jawohl jawoll jo joa jubelt juhu jup karte karten kassiert
kellner kellnerin kiek klare klarer klares klasse klassiker kleine kleinen kleiner kleines klo knappe knappen knapper
knappes koenig kollege komm kommen kommt korn krass kriegt krimi kurz lacht laeuft lang lange langen langer langweilig
lauf legt leicht letzte letzten letzter letztes leute liebe lieber lieblingsspiel lief liste locker lockeren lockerer
lockeres lol los lusche luschen mach maedels maenner mama man mann mega mei meinerseits meister mensch mischen mischt
mittelhand moin morgen muehe muehelos musik mutig na nacheinander nachgezaehlt nacht naechste naechsten naechster
naechstes naja natuerlich nett neue neuer neues notier notiere notieren notiz oha ohnehin oho ok okay olle ollen oller
oma omablatt omaspiel onkel opa ordentlich paar papa pause perfekt perfekte pflichtspiel pils prima problemlos profi
prost puh radler rauchen raucherpause raus respekt restlichen richtig riesen routine ruhig runde runden sache sag
sagts sah sakra sauber saubere sauberer schatz schau schaun schluss schnaps schnell scho schoen schoene schoenen
schoener schoenes schreib schreibe schreiben schreibt schwein sehr sei seite selbstlaeufer servas servus sichere
sicherer sicheres sieh siehst sieht skatbot solide souveraen sowas sowieso spaet spannend spielen spieler standard
stark starke starkes steht stolz strahlt super tag tante tapfer tatsaechlich teure teuren teurer tisch tja toilette
toll tolle tolles top total trag trage traum traumblatt tschuess typisch ueblich uebrigens uff uhr unfassbar
unglaublich unverlierbar verdient vergessen verstand voellig voll vorhand vorn vorne wahnsinn weil wein weisst weiter
weizen wirklich wirt wirtin wisst wohl wow wunderbar yay yeah yes zack zaehlen zahlt ziemlich zigarette zittern
zitterpartie zuerst zwar zweite zweiten zweiter zwischendurch
"""
LITTLE_WORDS = frozenset(_LITTLE.split())
TALK_WORDS = frozenset(_TALK.split())
