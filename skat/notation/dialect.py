"""Dialect and careless spellings, put into the standard words that the phrases and the lexicon know."""

import re

_SPELLINGS = {
    "hat": "hot hod hett het haett hatt haet",
    "hab": "hob hebb heff ham hann han hon hom hamm hend hem hebbt",
    "hatten": "hattn hadden harrn",
    "ich": "ick ik icke isch i ech",
    "wir": "mia wi",
    "ist": "is iss",
    "das": "dat det dit des dos et",
    "der": "dr dor de d dae",
    "ein": "a nen en ne nn oan aan",
    "und": "un unn u",
    "auch": "ooch aa au",
    "wieder": "widder wedder wieda widda",
    "nicht": "nich net ned nit nitt nisch nischt nech",
    "kein": "keen keene keenen koa koan kaan kei koi koin kenn",
    "mit": "mid met mitm mti imt mitt",
    "ohne": "ahn ohn ohni ohme ohnr ihne",
    "eins": "eem een eenem eenen eens eene oam oans oana oim oin ois eim einm",
    "zwei": "zwee zween zweie zwein zwoe zwoa zwoi zwaa zwai twee zweeen zwoan zweihen",
    "drei": "drein dree drai droi dreie drui",
    "vier": "viern veer viere vian",
    "fuenf": "fuenfe fuempf fief fuenfn",
    "gewonnen": "jewonnen jewonn jewonne gwonna gwunna gwunga gwunne gwonne gewonne gewonn gewunn gewunnen"
    " wunnen gewonnn",
    "verloren": "valorn valoren verlore verlora valoan verloan verloor verlorrn verluure verlurn volorn"
    " vorlorn verlohren",
    "gespielt": "jespielt gspuit gspielt gschpielt gspielt speelt jespillt gespillt gspuid",
    "gemacht": "jemacht gmacht maakt",
    "geschafft": "jeschafft gschafft",
    "gereizt": "jereizt greizt",
    "angesagt": "anjesacht angesacht ogsogt ogsagt angsogt agsagt anseggt anjesagt",
    "augen": "oogen ogen augn auga aung oochen",
    "hand": "hant",
    "schneider": "schneida snieder schnieder",
    "schwarz": "schwartz swatt schwatz schwoarz",
    "schellen": "schelln schella",
    "kreuz": "kruetz kreiz krueuez krueez kruezz",
    "herz": "hertz haerz harten haetz",
    "gruen": "grea gruenn gruener gruene",
    "schippen": "schippn schueppn schipp schoeppe",
    "eichel": "oachl oachel aichel",
    "karo": "ruten ecksteen",
    "grand": "jrand jrang",
    "gegangen": "jejangen jejange ganga gange",
    "gereicht": "glangt gelangt jereicht",
    "verspielt": "verspeelt verspuit",
    "ihren": "ihrn",
    "seinen": "sien singe",
    "jungfrau": "jumfer",
}
STANDARD_SPELLING = {each: word for word, spellings in _SPELLINGS.items() for each in spellings.split()}


def in_standard_german(folded_line: str) -> str:
    return re.sub(
        r"(?<![^\W\d])[a-z]+(?![^\W\d])", lambda found: STANDARD_SPELLING.get(found[0], found[0]), folded_line
    )
