"""One spelling for the many ways in which people put a house rule."""

import re

from skat.notation.numbers import ARTICLES, NUMBER_WORDS
from skat.notation.text import folded

_DENIALS = """
abgeschafft abschalten aus ausschalten entfaellt kein keine keinen keiner keins nein nicht nie ohne verboten weg
"""
_FILLER = """
aber alle alles als also am an auch auf bei beide beim bekommen bekommt bitte bleibt bringt da dann darf das dem den
der des die doch duerfen ein eine einem einen einer einschalten erlaubt erst es fuer fuers ganz geht gelten gespielt
gibt gibts gilt haben halt hat heisst ihr im immer in ins ist ja je jede jedem jeden jeder jedes jetzt kommen kommt
kosten kostet kriegen kriegt lassen machen mal man mehr mir mit moeglich muss nach nase ne nen noch nur pro punkt
punkte punkten sagt schon sich sind sobald soll sollen spielen um uns unser unsere von wenn wer werden wie wieder wir
wird zaehlen zaehlt zahlen zahlt zu zum zur
"""
DENIALS, FILLER = frozenset(_DENIALS.split()), frozenset(_FILLER.split())
VALUE = re.compile(r"(?<![^\s(])[-+]?[\d.,]*\d[\d.,/-]*(?: ?(?:€|%|euro?|cent|ct|c)(?!\w))?(?![^\W\d])")
_FRACTIONS = {"anderthalb": "1,5", "eineinhalb": "1,5", "drei ?viertel": "3/4"}
_FRACTIONS |= {"halb": "1/2", "viertel": "1/4", "achtel": "1/8", "zehntel": "1/10"}
_MONTHS = ["jan", "feb", "mae", "apr", "mai", "jun", "jul", "aug", "sep", "okt", "nov", "dez"]
_BEFORE_NUMBERS = {
    r"\b60 ?(:|zu|/|-) ?60\b": "spaltarsch",
    r"\bab dem 4\. ": "ab dem vierten ",
    r"[:=]": " ",
    **{rf"\b(?:ein\w* |nen? )?{word}(?:e[nrm]?)? ?(?=cent|euro|ct)": f"{part} " for word, part in _FRACTIONS.items()},
    r"\b(?:ein|eine[nm]?|nen|volle[n]?|ganze[n]?) (?=cent|euro|ct|streichergebnis)": "1 ",
    **{rf"\b(\d\d?)\. ?{month}[a-z]*": rf"\1.{number}." for number, month in enumerate(_MONTHS, 1)},
    **{rf"\b(?:im|ab|anfang) {month}[a-z]*": f"ab 1.{number}." for number, month in enumerate(_MONTHS, 1)},
    r"\bab (heute|sofort|jetzt)\b": "",
}
_AFTER_NUMBERS = {
    r"(\d)er\b": r"\1",
    r"(?<![\d-])(\d+) (minuspunkte\w*|miese\w*|minus)\b": r"-\1",
    r"\bminus (\d)": r"-\1",
    r"(\d) von \d+": r"\1",
    r"\bmiesen?\b": "minuspunkte",
    r"\b(keiner|niemand) (reizt|spielen will|will( spielen)?|spielt)\b": "alle passen",
    r"\b(keiner|niemand|nicht|nie)( \w+)? mehr als\b": r"hoechstens\2",
    r"\b(gebockt|boecke)\b": "bock",
    r"\brunde (bock|ramsch)\b": r"\1runde",
    r"\b(loest|loesen) (.*) aus\b": r"\2",
    r"\bnach oben offen\b": "ohne limit",
    r"\b(mind|minimum|wenigstens)\b": "mindestens",
    r"\bnich\b|\bweder\b": "nicht",
    r"\b(ohne|kein) re\b": r"\1-re",  # one word, so that it does not deny Kontra too
    r"\brevolution \(?92\)?": "revolution",
    r"\bausgeschuettet\b": "ausschuettung",
    r"\berweiterte\w* (wertung|system)\b": "seeger",
    r"\bpkt\b": "punkt",
    r"\bgh\b": "grand hand",
    r"\bgrossspiel\b": "grand",
    r"\b(spritzen?|gespritzt)\b": "kontra",
    r"\beingemischt\b": "eingepasst",
    r"\b(dose|sparschwein|schwein)\b": "topf",
    r"\b(nenngeld|teilnahmegebuehr)\b": "startgeld",
    r"\b(spieljahr|skatjahr|meisterschaft)\b": "saison",
    r"\bspieltag(en?)?\b": r"abend\1",
    r"\b(abendgeld|tischgeld)\b": "beitrag",
    r"\bstreicher\b": "streichergebnis",
    r"\btop\b": "besten",
    r"\b(kappen|gekappt|deckeln|schmerzgrenze|obergrenze)\b": "limit",
    r"\bschwaenzen\b": "fehlen",
}


def plain(text: str) -> str:
    """Folded, with amounts and dates in digits."""
    line = folded(text).replace("⁄", "/")
    for pattern, spelling in _BEFORE_NUMBERS.items():
        line = re.sub(pattern, spelling, line)
    line = " ".join(
        word if word in ARTICLES or word == "vierten" else str(NUMBER_WORDS.get(word, word)) for word in line.split()
    )
    for pattern, spelling in _AFTER_NUMBERS.items():
        line = re.sub(pattern, spelling, line)
    return line


def words_in(text: str) -> list[str]:
    return re.findall(r"\w+(?:-\w+)*", VALUE.sub(" ", text))
