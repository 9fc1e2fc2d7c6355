"""The words of house-rule sentences. Looking one up gives it more senses, and never changes what was typed."""

from enum import StrEnum
from fnmatch import fnmatchcase
from functools import cache

from skat.notation.tokens import Token
from skat.rules import SETTINGS


class Role(StrEnum):
    """What a term does in any clause, whichever rule that is about."""

    FILLER = "<filler>"
    DENIAL = "<denial>"
    VALUE = "<value>"
    PARTING = "<parting>"
    DASH = "<dash>"  # stands apart before a number, and may be its minus
    TIME_ZONE = "<time zone>"


_SYNONYMS = {
    Role.DENIAL: """abgeschafft abschalten aus ausschalten entfaellt kein keine keinen keiner keins nein nicht nie
        ohne verboten weder weg""",
    Role.FILLER: """aber alle alles als also am an auch auf bei beide beim bekommen bekommt bitte bleibt bringt da dann
        darf das dem den der des die doch duerfen ein eine einem einen einer einschalten erlaubt erst es fuer fuers
        ganz geht gelten gespielt gibt gibts gilt haben halt hat heisst ihr im immer in ins ist ja je jede jedem jeden
        jeder jedes jetzt kommen kommt kosten kostet kriegen kriegt lass lassen loesen loest machen mal man mehr mir
        mit moeglich muss nach nase ne nen noch nur pkt pro punkt punkte punkten sagt schon sich sind sobald soll sollen
        spielen stell um uns unser unsere von wenn wer werden wie wieder wir wird zaehlen zaehlt zahlen zahlt zu zum zur
        s . : = ! ( ) - / " ' „ “ ” ‚ ‘ ’ » « • · *""",
    Role.PARTING: ", ; und oder sowie + &",
    "abend": "spieltag",
    "abende": "spieltage",
    "abenden": "spieltagen",
    "ausschuettung": "ausgeschuettet",
    "beitrag": "abendgeld tischgeld abendbeitrag mitgliedsbeitrag spielbeitrag",
    "besten": "beste top",
    "bock": "gebockt boecke",
    "eingepasst": "eingemischt",
    "fehlen": "fehlt gefehlt schwaenzen schwaenzt",
    "grand": "grossspiel",
    "kontra": "contra spritze spritzen gespritzt",
    "limit": "kappen gekappt deckel deckeln gedeckelt schmerzgrenze obergrenze",
    "mindestens": "mind minimum wenigstens",
    "minuspunkte": "miese miesen",
    "punkt": "pkt",
    "saison": "spieljahr skatjahr meisterschaft",
    "startgeld": "nenngeld teilnahmegebuehr startgebuehr",
    "streichergebnis": "streicher",
    "topf": "dose sparschwein schwein pott",
}


@cache
def _meanings_by_word() -> dict[str, set[str]]:
    meanings: dict[str, set[str]] = {}
    for meaning, words in _SYNONYMS.items():
        for word in words.split():
            meanings.setdefault(word, set()).add(meaning)
    return meanings


@cache
def _stems() -> frozenset[str]:
    """The senses with a star, such as "verloren*", that any way to say a rule uses."""
    senses = set[str]()
    for setting in SETTINGS.values():
        for way in setting.ways:
            senses.update(*way.needed, *way.optional)
    return frozenset(sense for sense in senses if "*" in sense)


def with_stems(senses: frozenset[str]) -> frozenset[str]:
    """The senses and each stem that matches one of them, such as "verloren*" for "verlorenem"."""
    return senses | {stem for stem in _stems() for sense in senses if fnmatchcase(sense, stem)}


def senses_of(token: Token) -> frozenset[str]:
    """The token's own senses, with its roles, the words that it is a synonym of, and its stems."""
    meanings = (_meanings_by_word().get(sense, ()) for sense in token.senses)
    return with_stems(token.senses.union(*meanings))
