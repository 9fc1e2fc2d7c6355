"""The words of a game, in folded spelling."""

from enum import StrEnum
from typing import NamedTuple


class Word(StrEnum):
    """A Skat word, whatever its spelling. A word and a `Step` of the same text compare equal."""

    KARO = "Karo"
    HERZ = "Herz"
    PIK = "Pik"
    KREUZ = "Kreuz"
    GRAND = "Grand"
    NULL = "Null"
    REVOLUTION = "Revolution"
    RAMSCH = "Ramsch"
    PASSED = "eingepasst"
    MIT = "mit"
    OHNE = "ohne"
    ALLE = "allen"
    BUBEN = "Buben"
    SPITZE = "Spitze"
    EINFACH = "einfach"
    SPIEL = "Spiel"
    HAND = "Hand"
    SKAT = "Skat"
    SCHNEIDER = "Schneider"
    SCHWARZ = "Schwarz"
    ANGESAGT = "angesagt"
    OUVERT = "ouvert"
    WON = "gewonnen"
    LOST = "verloren"
    REACHED = "erreicht"
    FREE = "frei"
    OVERBID = "überreizt"
    BID = "gereizt"
    AUGEN = "Augen"
    SPLIT = "gespalten"
    KONTRA = "Kontra"
    RE = "Re"
    SUPRA = "Supra"
    HIRSCH = "Hirsch"
    BOCK = "Bock"
    JUNGFRAU = "Jungfrau"
    PUSHED = "geschoben"
    DURCHMARSCH = "Durchmarsch"
    NOT = "nicht"
    TIMES = "mal"
    EQUALS = "="
    MINUS = "minus"
    PLUS = "plus"
    # Classes of words, and turns of a sentence.
    BREAK = "<break>"  # ends a clause
    FILLER = "<filler>"
    COMMENT = "<comment>"
    WHOSE = "<whose>"  # a Schneider or Schwarz that may be either side's
    POSSESSIVE = "<possessive>"  # as in "Ottos Grand"
    PRONOUN = "<pronoun>"
    CORRECTS = "<corrects>"
    BOCK_NEXT = "<bock_next>"  # Bock from the next game on


TRUMP_WORDS = (Word.KARO, Word.HERZ, Word.PIK, Word.KREUZ, Word.GRAND)
NULL_WORDS = (Word.NULL, Word.REVOLUTION)
GAME_WORDS = (*TRUMP_WORDS, *NULL_WORDS, Word.RAMSCH, Word.PASSED)
CALL_WORDS = (Word.KONTRA, Word.RE, Word.SUPRA, Word.HIRSCH)
SEAT_WORDS = ("vorhand", "mittelhand", "hinterhand")


def _by_spelling(spellings_by_word: dict[Word, str]) -> dict[str, Word]:
    by_spelling = {}
    for word, spellings in spellings_by_word.items():
        for spelling in spellings.split():
            by_spelling[spelling] = word
    return by_spelling


_SPELLINGS = {
    Word.KARO: "karo karos ka kar schellen schelle schell eckstein carreau raute ♦ ♢ ◆ ◇ 🔔 🔶 🔷 💎",
    Word.HERZ: "herz he hz rot roten rotes coeur cœur ♥ ♡ ❤ 💓 💖 💗",
    Word.PIK: "pik piks pi pk p gruen gruenen gruenes gras laub blatt schippe schippen schueppe schueppen"
    " pique ♠ ♤ 🍃 🌿",
    Word.KREUZ: "kreuz kr krz eichel eicheln ei eckern ecker treff trefle ♣ ♧ 🌰 ☘ 🍀",
    Word.GRAND: "grand grd gd grossspiel grosspiel",
    Word.NULL: "null nullspiel nuller n",
    Word.REVOLUTION: "revolution revo",
    Word.RAMSCH: "ramsch geramscht schieberamsch",
    Word.PASSED: "eingepasst gepasst eingemischt passe passen",
    Word.MIT: "mit m",
    Word.OHNE: "ohne",
    Word.ALLE: "allen alle",
    Word.BUBEN: "buben bube bauern bauer jungen jungs junge wenzel wenzeln unter untern spitzen",
    Word.SPITZE: "spitze",
    Word.EINFACH: "einfach einfache einfachem einfachen einfacher einfaches",
    Word.SPIEL: "spiel spielt spiele sp gespielt spielte",
    Word.HAND: "hand hd ha handspiel ✋ 🖐 🤚",
    Word.SKAT: "skat",
    Word.SCHNEIDER: "schneider schn schnei schneid geschneidert ✂",
    Word.SCHWARZ: "schwarz schw",
    Word.ANGESAGT: "angesagt angesagter angesagtem angesagten angesagtes ang anges angsagt ansage",
    Word.OUVERT: "ouvert ouv ov offen offener offenen offenes offene aufgedeckt aufgedeckten",
    Word.WON: "gewonnen gewinnt gewinne gewann gew gwonnen gewunne sieg siegt gesiegt durchgebracht eingefahren"
    " heimgebracht heimgefahren durchgekriegt durchbekommen durchgegangen durchgekommen durchgezogen eingetuetet"
    " eingesackt gewonnener gewonnenen gewonnenes ✅",
    Word.LOST: "verloren verliert verliere verlor verl v verlorn verlorener verlorenen verlorenes verlust"
    " verspielt vergeigt versemmelt verkackt abgegangen abgegeben abgeschenkt vermasselt verbockt versaut"
    " verhauen vergurkt verzockt verbaselt verdaddelt versiebt verpatzt vergeigte abgesoffen abgeschmiert abgekackt"
    " abgestuerzt verreckt gescheitert geplatzt niederlage verratzt verjeigt",
    Word.REACHED: "erreicht geschafft gemacht erfuellt gereicht reicht reichte geklappt gepackt geholt gehalten",
    Word.FREE: "frei",
    Word.OVERBID: "ueberreizt verreizt",
    Word.BID: "gereizt reizwert reiz reizung reizen gebot geboten ger",
    Word.AUGEN: "augen auge aug",
    Word.SPLIT: "gespalten spaltarsch",
    Word.KONTRA: "kontra contra ko kontriert spritze gespritzt",
    Word.RE: "re rekontra recontra",
    Word.SUPRA: "supra",
    Word.HIRSCH: "hirsch",
    Word.BOCK: "bock bockspiel 🐐",
    Word.JUNGFRAU: "jungfrau jungfer jungfrauen jungfern jf",
    Word.PUSHED: "geschoben schieben schiebt schub gesch",
    Word.DURCHMARSCH: "durchmarsch durchmarschiert dm",
    Word.NOT: "nicht kein keine keinen keinem",
    Word.TIMES: "mal x × * fach",
    Word.EQUALS: "= gleich macht ergibt ergab",
    Word.MINUS: "minus miese",
    Word.PLUS: "plus",
}
_SPELLINGS_OF_SEVERAL_WORDS: dict[str, tuple[Word, ...]] = {
    "no": (Word.NULL, Word.OUVERT),
    "nh": (Word.NULL, Word.HAND),
    "noh": (Word.NULL, Word.OUVERT, Word.HAND),
    "nho": (Word.NULL, Word.OUVERT, Word.HAND),
    "gh": (Word.GRAND, Word.HAND),
    "go": (Word.GRAND, Word.OUVERT),
    "verfehlt": (Word.NOT, Word.REACHED),
    "verpasst": (Word.NOT, Word.REACHED),
}
LEXICON: dict[str, tuple[Word, ...]] = {spelling: (word,) for spelling, word in _by_spelling(_SPELLINGS).items()}
LEXICON.update(_SPELLINGS_OF_SEVERAL_WORDS)

# These are spelled by ear. Unlike the words above, they give way to a player's name.
_BY_EAR = {
    Word.KARO: "caro",
    Word.HERZ: "herzen",
    Word.PIK: "pick piek peak grun pic",
    Word.KREUZ: "kreutz",
    Word.GRAND: "grant grang gran grande",
    Word.NULL: "nul",
    Word.OUVERT: "ouver overt over uwaer uwer ouvertuere uvert ouwert uwehr",
    Word.OHNE: "one",
    Word.OVERBID: "uberreizt",
}
BY_EAR = _by_spelling(_BY_EAR)

# Beside another game, these are everyday words rather than a second game.
ALSO_EVERYDAY = {*BY_EAR, "blatt", "gras", "laub", "ei", "n", "no", "go", "he", "ka", "p", "pi", "passe", "passen"}
# Before the game, these may be the last name of whoever played it.
ALSO_SURNAMES = {"schneider", "schwarz", "bock", "hirsch"}
# Beside another game, these are ornaments.
PICTURES = set("🔔🔶🔷💎❤💓💖💗🍃🌿🌰☘🍀")


class ShortForm(NamedTuple):
    """What a few letters may mean as the game itself, and what beside a game that is already named."""

    as_a_game: tuple[str, ...] = ()
    beside_a_game: tuple[str, ...] = ()


SHORT_FORMS = {
    "g": ShortForm(as_a_game=("Grand",), beside_a_game=("gewonnen",)),
    "h": ShortForm(as_a_game=("Herz",), beside_a_game=("Hand",)),
    "e": ShortForm(as_a_game=("Kreuz",)),
    "k": ShortForm(as_a_game=("Karo", "Kreuz"), beside_a_game=("Kontra",)),
    "r": ShortForm(as_a_game=("Herz", "Ramsch"), beside_a_game=("gereizt", "Re")),
    "s": ShortForm(as_a_game=("Karo", "Pik"), beside_a_game=("Schneider", "Schwarz")),
    "gr": ShortForm(as_a_game=("Grand", "Pik")),
    "sch": ShortForm(as_a_game=("Karo", "Pik"), beside_a_game=("Schneider", "Schwarz")),
    "sa": ShortForm(beside_a_game=("Schneider angesagt", "Schwarz angesagt")),
}
