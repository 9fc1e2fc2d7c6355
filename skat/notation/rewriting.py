"""Rewrites turns of speech into the plain words of the lexicon: "Gegner hatten 45" is "75 augen".

The line is folded, and each name is one private-use character. Capitals name a `Word` that has no spelling.
"""

import re
from collections.abc import Callable

from skat.cards import ALL_AUGEN
from skat.notation.buben import with_buben_as_spitzen
from skat.notation.dialect import in_standard_german
from skat.notation.lexicon import BY_EAR, GAME_WORDS, LEXICON, TRUMP_WORDS, Word
from skat.notation.numbers import ARTICLES, NUMBER_WORDS

Rule = tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]
FIRST_NAME_MARK = 0xE000
NAME = "[\ue000-\uefff]"


def _any_of(*meanings: Word) -> str:
    spellings = LEXICON | {spelling: (word,) for spelling, word in BY_EAR.items()}
    return f"(?:{'|'.join(each for each, words in spellings.items() if words[0] in meanings and len(each) > 2)})"


def _rule(pattern: str, plain: str | Callable[[re.Match[str]], str] = "") -> Rule:
    """Matches whole words. The line has one space between words, and around commas."""
    return re.compile(rf"(?<!\S)(?:{pattern})(?!\S)"), plain


_GAME, _WON, _LOST = _any_of(*GAME_WORDS), _any_of(Word.WON), _any_of(Word.LOST)
_NULL, _RAMSCH = rf"(?:{_any_of(Word.NULL)}\w*|noh?|nho?)", _any_of(Word.RAMSCH, Word.DURCHMARSCH, Word.JUNGFRAU)
_SUIT = _any_of(*TRUMP_WORDS[:4])
_PERSON = f"(?:{NAME}|ich)"
_PAIR = f"{_PERSON} (?:und|&|\\+) {_PERSON}"
_OPPONENTS = (
    rf"(?P<who>(?:(?:die|der|den|meine|seine|ihre) )?(?:gegner(?:n|innen)?|gegenspielern?|gegenpartei|gegenseite"
    rf"|(?:beiden )?ander[e]?n(?: beiden| 2)?)|die beiden|wir(?: beide| 2)?|uns|{_PAIR})"
)
_HAVE = (
    "(?:(?:hat|hatte|hatten|hab|haben|kamen|kam|kommen|bekamen|bekommen|kriegen|kriegten|machen|machten|holen|holten"
    "|blieben|bleiben|sind|waren|wurden|auf|nur|mit|bei|im|zusammen|noch|genau|gerade|mal|bloss|knapp|aber|am ende"
    "|immerhin|leider|ganze|doch|dann|auch|schon|sogar|frueh|gleich|sofort|:) )*"
)
_AUGEN = r"(?: (?:augen|aug|punkten?|pkt))?"
_GOT = "(?: (?:gemacht|bekommen|gekriegt|geholt|gehabt|gesehen|kassiert|gekommen))?"
_NO_TRICK = r"(?:ohne|kein\w*|nicht ein\w*|nicht 1|0|null) (?:ein\w* |1 )?(?:einzigen )?stiche?"
_ALL_TRICKS = r"(?:alle (?:10 )?stiche|jeden stich|allen stichen|10 stiche)"
_A_TRICK = r"(?:ein|einen|einem|den|[1-9]) (?:letzten |einzigen )?stiche?"
_OUT_OF_SCHNEIDER = r"(?:aus dem schneider(?: ?ge?kommen| raus\w*)?|schneider ?frei)"
_MARGIN = "(?P<margin>schneider|schwarz)"
_OOPS = (
    r"(?:, )*(?:(?:aeh|aehm|nee|ne|ein|nein|noe|quatsch|sorry|ach|halt|moment|stopp|ich meine?|doch|falsch"
    r"|verzaehlt) (?:, )*)+"
)
_ALMOST = "(?:(?:haette|waere) (?:er |sie |ich |es )?)?(?:fast|beinahe?|um ein haar)(?: noch| sogar)?"


def _opponents(plain: str) -> Callable[[re.Match[str]], str]:
    """Those who are spoken of as the opponents did not declare."""

    def rewritten(found: re.Match[str]) -> str:
        others = " ".join(f"OPPONENT {name}" for name in re.findall(NAME, found["who"]))
        others += " BYSTANDER" if re.search(r"\b(wir|uns|ich)\b", found["who"]) else ""
        augen = found.groupdict().get("augen")
        return f"{others} {found.expand(plain).format(own=ALL_AUGEN - int(augen or 0))}"

    return rewritten


def _rest_of_augen(found: re.Match[str]) -> str:
    return f"{ALL_AUGEN - int(found['augen'])} augen"


_UP_TO_120 = r"(?P<augen>\d\d?|1[01]\d|120)"
_EVERY_GAME = (
    _rule(rf"(mit|ohne) \d\d? {_OOPS}(\d\d?)(?! augen)", r"\1 \2"),
    _rule(rf"(?:mit|ohne) \d\d? {_OOPS}((?:mit|ohne) \d\d?)", r"\1"),
    _rule(rf"{_GAME} (?:mit|ohne) \d\d? {_OOPS}(?<! ein )({_GAME} (?:mit|ohne) \d\d?)", r"\1"),
    _rule(r"mit (?:und |oder |/ )?ohne|\d ?: ?\d(?! augen)"),
    _rule(
        r"ohne (?:einen |ein |1 )?(?:einzigen|jeden|jegliche\w*)(?= bube| bauer| jung| unter| wenzel)|(?:kein"
        r"|keinen|keine)(?: einzigen)?(?= bube| bauer| jung| unter| wenzel)",
        "ohne",
    ),
    _rule(r"(?:keiner|niemand) (?:hat |gab |gibt )?(kontra|contra)", r"kein \1"),
    _rule(r"(?:laesst|liess|lasse?) (?:den )?skat liegen", "hand"),
    _rule(r"(?:von|fuer|bei) mir", "ich"),
    _rule(r"bei(?! (?:mit )?\d)|bis(?! \d)"),
    *(_rule(rf"{kind} {_OOPS}(?<! ein )({kind})", r"\1") for kind in (_GAME, NAME, f"(?:{_WON}|{_LOST})")),
    _rule(r"60 ?(?::|zu|/|-|,)? ?60(?: augen)?(?<!6060)|gespaltene[nr]? arsch|arsch gespalten", "SIXTY_EACH"),
    _rule(
        r"(?:ohne|kein\w*) (?:skat ?)?aufnahme|skat (?:nicht (?:aufgenommen|angefasst|angeruehrt|genommen"
        r"|angeschaut|angeguckt)|liegen ?(?:ge)?lassen|blieb liegen)",
        "hand",
    ),
    _rule(
        r"ohne (?:in )?(?:den )?skat (?:zu (?:gucken|schauen|sehen|nehmen)|aufzunehmen|anzufassen|anzuschauen)"
        r"|ohne (?:rein|aufzunehmen|reinzu\w+)",
        "hand",
    ),
    _rule(r"(?:im|in den|aus dem) skat|auf der hand|in der (?:vor|mittel|hinter) ?hand|kein bock mehr|ha ha(?: ha)*"),
    _rule(
        r"(?:mit|und) ach und krach|nix besonderes|nichts besonderes|(?:kein|ohne) probleme?|gerade so"
        r"|wer gibt(?: \?)?|was fuer ein blatt|gott sei dank|oh (?:mann|man|gott|je)"
    ),
    _rule(
        r"(?:gute|schoene|super|tolle|starke|geile|mein|sein|ihr|dem|das|so ein)[sm]? blatt|(?<!\d )mal wieder"
        r"|(?:schreib|trag|notier|buch)e? mal"
    ),
    _rule(r"(?:trag|trage) ((?:\S+ )*?)ein(?= ,|$| :)", r"\1"),
    _rule(
        rf"mit (?:einem|einer|nem|dem|seinem|ihrem|meinem) (?={_GAME} (?:\S+ ){{0,2}}(?:mit|ohne)\b|{_NULL}\b)(\S+)",
        r"\1",
    ),
    _rule(r"(mit|ohne|m|o) (?:einem|einer|einen|eine|ein|nem)(?! (?:\w+ )?(?:stich|auge|paar))", r"\1 1"),
    _rule(rf"({_GAME}) (?:mir|mut|mot|nicht|mi|mt) ([1-9])", r"\1 mit \2"),
    _rule(r"(kontra|contra)( (?:und|,))? reh", r"\1 re"),
    _rule(r"oh (\d\d?)", r"ohne \1"),
    _rule(r"null augen", "0 augen"),
    _rule(
        r"(?:bis|auf|bei|mit) (\d\d+) (?:hoch)?(?:gehalten|gereizt|gegangen|mitgegangen)|(\d\d+) (?:gehalten|geboten)",
        r"gereizt \1\2",
    ),
    _rule(r"(?:auf|bei|mit) (\d\d+) ueberreizt|ueberreizt (?:auf|mit) (\d\d+)(?! aug)", r"gereizt \1\2 ueberreizt"),
    _rule(r"(?:bei|bis) (\d\d+) (augen)", r"\1 \2"),
    _rule(rf"gegen {_OPPONENTS}", _opponents("")),
    _rule(r"(?<!spitze )(?<!schneider )(?<!schwarz )(?<!ansage )(?<!angesagt )(?<!knapp )(?<!aber )verpasst", "GLOOM"),
    _rule(r"ein paar(?: buben| jungs)?|ohne alles|nicht mein tag"),
    _rule(rf"wir (?:haben )?gegen ((?:\S+ ){{1,6}}?){_LOST}", r"BYSTANDER \1 gewonnen"),
    _rule(rf"wir (?:haben )?gegen ((?:\S+ ){{1,6}}?){_WON}", r"BYSTANDER \1 verloren"),
    _rule(rf"({NAME} (?:hat|gab|gibt) (?:kontra|contra))(?: gegeben| gesagt)? und (?:{_WON}|{_LOST})", r"\1 GLOOM"),
    _rule(rf"(?:nicht {_PERSON}|ich nicht)(?= .*{_PERSON})|nicht (?:mit|ohne) \d\d?|sondern"),
    _rule(rf"({_PERSON} (?:\S+ ){{0,6}}?)nicht {_PERSON}", r"\1"),
    _rule("2 jungfrauen|2 jungfern", "durchmarsch"),
    _rule(
        r"spitze (?:angesagt )?(?:, )?(?:aber )?(?:verpasst|verfehlt|gefangen|gestochen|nicht (?:gemacht|geschafft))",
        "spitze verloren",
    ),
    _rule(r"verreizt|zu hoch gereizt", "ueberreizt"),
    _rule(r"alle (?:3 )?(?:haben )?geschoben", "3x geschoben"),
    _rule(
        r"(?:alle (?:3 )?(?:weg|passen|gepasst|haben gepasst|passe)|(?:keiner|niemand) (?:will|wollte|spielt"
        r"|reizt|hat gereizt)(?: spielen)?)",
        "eingepasst",
    ),
    _rule(rf"{_ALMOST} (?:{_WON}|geschafft|gereicht)", "verloren"),
    _rule(rf"{_ALMOST} (?:{_LOST}|ueberreizt|schief ?gegangen|(?:ein )?durchmarsch|kontra)"),
    _rule(
        rf"(?:{_ALMOST}|nicht ganz|kurz vor|kurz vorm) {_MARGIN}(?! angesagt)(?: gespielt| geworden| gemacht)?",
        r"kein \g<margin>",
    ),
    _rule(rf"(?:am|an) {_MARGIN} vorbei(?:geschrammt)?", r"kein \g<margin>"),
    _rule(
        r"(?:baden|floeten|schief|daneben|kaputt|unter|ab|hops|drauf) ?ge?gangen|(?:ging|geht) (?:\w+ )?(?:baden"
        r"|schief|daneben|floeten)|in die (?:hose|binsen|grube)(?: gegangen)?|in den sand(?: gesetzt)?|(?:gegen"
        r"|an|vor) die wand(?: gefahren)?|(?:im|in den) (?:keller|eimer|arsch)|auf die (?:nase|schnauze"
        r"|fresse)(?: gefallen| geflogen)?|den bach runter",
        "verloren",
    ),
    _rule(
        r"nicht (?:ganz )?(?:gereicht|geklappt|gepackt|hingehauen|funktioniert)|(?:reicht|reichte|klappt"
        r"|klappte) (?:leider )?nicht",
        "nicht geschafft",
    ),
    _rule(
        r"nach hause? (?:gebracht|geschaukelt|gefahren|geholt)|in trockenen tuechern|im sack|ueber die (?:linie"
        r"|ziellinie|runden)(?: gebracht| gerettet)?|(?:ging|geht) (?:glatt |locker )?durch",
        "gewonnen",
    ),
    _rule(
        rf"{_OPPONENTS} {_HAVE}(?:geschenkt|abgeschenkt|aufgegeben|schenken|geben auf|gaben auf|verloren|verlieren)",
        _opponents("gewonnen"),
    ),
    _rule(
        r"(?:wir )?((?:\S+ ){0,8}?)(?:wir )?(?:umgebogen|kaputt gemacht|kaputtgemacht|zerlegt|umgelegt)", r"\1 verloren"
    ),
    _rule(rf"{_OPPONENTS} {_HAVE}{_WON}", _opponents("verloren")),
    _rule(rf"(?:von |vom )?{_OPPONENTS} {_HAVE}(?:geben |gaben )?(?P<call>kontra|contra)", _opponents(r"\g<call>")),
    _rule(rf"(?P<call>kontra|contra) (?:von|vom|der) {_OPPONENTS}", _opponents(r"\g<call>")),
)
_TRUMP_GAME = (
    _rule(
        rf"{_OPPONENTS} {_HAVE}(?:\S+ stiche?|schneider) (?:mit |und )?(?P<augen>[12]?\d|30) augen",
        _opponents("{own} augen"),
    ),
    _rule(rf"{_OPPONENTS} {_HAVE}\S+ stiche? (?:mit |und )?{_UP_TO_120} augen", _opponents("{own} augen")),
    _rule(rf"{_OPPONENTS} {_HAVE}{_UP_TO_120}(?! (?:VERSUS|zu|:|stich)){_AUGEN}{_GOT}", _opponents("{own} augen")),
    _rule(
        rf"(?<!mit )(?<!ohne ){_UP_TO_120}{_AUGEN} (?:abgegeben|hergegeben|gelassen)",
        _rest_of_augen,
    ),
    _rule(rf"(?<!\d\d )gegen {_UP_TO_120}{_AUGEN}", _rest_of_augen),
    _rule(rf"{_UP_TO_120}{_AUGEN} (?:fuer|bei) {_OPPONENTS}", _opponents("{own} augen")),
    _rule(
        r"(?:mit )?(\d{2,3}|\d(?=\D*1[01]\d|\D*120))(?: augen)? ?(?::|zu|/|-|gegen) ?(\d{1,3})" + _AUGEN,
        r"\1 VERSUS \2",
    ),
    _rule(rf"(?:kam|kommt|komme|gekommen) (?:\w+ )?auf (\d\d+){_AUGEN}|auf (\d\d+){_AUGEN} gekommen", r"\1\2 augen"),
    _rule(
        rf"(?:hatte|nur|er|sie) (\d\d+)(?! VERSUS| gereizt){_AUGEN}|(\d\d+){_AUGEN} (?:gehabt|geholt|gezaehlt)",
        r"\1\2 augen",
    ),
    _rule(r"mit (\d\d+) (?:punkten|pkt)", r"\1 augen"),
    _rule(rf"{_OPPONENTS} {_HAVE}(?:{_NO_TRICK}|stichlos){_GOT}", _opponents("schwarz gewonnen")),
    _rule(rf"{_OPPONENTS} {_HAVE}{_ALL_TRICKS}{_GOT}", _opponents("schwarz verloren")),
    _rule(rf"{_OPPONENTS} {_HAVE}{_A_TRICK}{_GOT}", _opponents("nicht schwarz")),
    _rule(
        rf"{_NO_TRICK} (?:abgegeben|gelassen|hergegeben|abzugeben|verloren)|{_NO_TRICK} fuer {_OPPONENTS}",
        "schwarz gewonnen",
    ),
    _rule(rf"{_ALL_TRICKS} (?:abgegeben|verloren)", "schwarz verloren"),
    _rule(rf"(?:mit )?{_ALL_TRICKS}{_GOT}", "schwarz"),
    _rule(rf"(?:hab|habe|macht|mache|selbst|selber) {_NO_TRICK}{_GOT}", "schwarz verloren"),
    _rule(rf"{_NO_TRICK}{_GOT}", "WHOSE schwarz"),
    _rule(rf"{_A_TRICK} (?:abgegeben|hergegeben|verloren)", "nicht schwarz"),
    _rule(
        rf"{_OPPONENTS} {_HAVE}nicht (?:aus dem schneider|raus|schneiderfrei)(?: ?ge?kommen| raus\w*)?",
        _opponents("schneider gewonnen"),
    ),
    _rule(r"nicht (?:mal )?aus dem schneider(?: ?ge?kommen| raus\w*)?", "WHOSE schneider"),
    _rule(rf"{_OPPONENTS} {_HAVE}{_OUT_OF_SCHNEIDER}", _opponents("kein schneider")),
    _rule(_OUT_OF_SCHNEIDER, "kein schneider GLOOM"),
    _rule(rf"{_OPPONENTS} {_HAVE}(?:nicht|kein) {_MARGIN}", _opponents(r"kein \g<margin>")),
    _rule(rf"((?:sogar|angesagt) (?:\S+ ){{0,3}}?){_MARGIN} (?:geworden|worden)", r"\1 WHOSE \g<margin>"),
    _rule(rf"{_MARGIN} (?:, )?(?:(?:nee|nein|doch) (?:, )?)+(?:nicht|kein) (?P=margin)", r"kein \g<margin>"),
    _rule(r"(?:ein |einen |den )?leere[nr] stich", "nicht schwarz"),
    _rule(rf"{_MARGIN} an", r"\g<margin> angesagt"),
    _rule(r"nur schneider(?! (?:mit )?an)", "schneider nicht schwarz"),
    _rule(
        rf"(?:angesagte[mnrs]|(?<!schneider )(?<!schwarz )ansage|(?:^|(?<=, ))angesagt)(?: :)? {_MARGIN}(?! ge)",
        r"\g<margin> angesagt",
    ),
    _rule(
        rf"{_OPPONENTS} {_HAVE}{_MARGIN}(?! an| fr)(?: geworden| geblieben| gespielt| gemacht)?",
        _opponents(r"\g<margin> gewonnen"),
    ),
    _rule(
        rf"(?:(?:selbst|selber|eigene[nmr]?|eigen) (?:noch |im |auch )?{_MARGIN}(?: geworden)?)", r"\g<margin> verloren"
    ),
    _rule(
        rf"(?<!nicht )(?<!kein ){_MARGIN} (?:(?:gespielt|gemacht) )?(?:geworden|worden|selbst|selber)",
        r"\g<margin> verloren",
    ),
    _rule(
        r"(?:mit |ohne )?(?:(?:nur|noch) )?(?:[5-9]|1[01]) (?:truempfe|truempfen)|(?:mit )?\d (?:asse|assen"
        r"|zehnen|luschen)"
    ),
)
_NULL_GAME = (
    _rule(rf"{_NO_TRICK}{_GOT}|stichlos|dicht|wasserdicht", "gewonnen"),
    _rule(rf"(?:(?:im|beim|am) )?(?:\w+ten |\d , )stich|{_A_TRICK}", "TRICK"),
    _rule(
        r"TRICK(?: \w+)? (?:bekommen|gekriegt|kassiert|gemacht|genommen|nehmen|gefangen|erwischt|reingedrueckt)",
        "verloren",
    ),
    _rule(r"(?:kriegt|bekommt|bekam|macht|kassiert) (?:\w+ )?TRICK", "verloren"),
    _rule("TRICK", "GLOOM"),
)
_RAMSCH_GAME = (
    _rule("SIXTY_EACH", "60 60"),
    _rule(rf"{_NO_TRICK}{_GOT}|stichlos", "jungfrau"),
    _rule(rf"{_ALL_TRICKS}{_GOT}|durchmarschiert", "durchmarsch"),
    _rule(
        r"kriegt|bekommt|kassiert|nimmt|faengt|frisst|schluckt|erwischt|blieb|bleibt|geblieben|meisten|verlierer"
        r"|beide|jeweils|gefangen"
    ),
    _rule(r"(?:ein|eine) ?(?:mal|x) (geschoben)", r"1x \1"),
)
_CARD = _rule(rf"(?:{_SUIT} ?-? ?(?:ass?|koenig|dame|lusche|ober|sau|daus|10|[789])|blanken? (?:10|[789]))")
_US = _rule("uns", "BYSTANDER")
_NOT_THAT_GAME = _rule(f"nicht {_GAME}")
_PASSER = _rule(rf"{_PERSON} (?:passt|passte|hat gepasst|hab gepasst|ist weg)")
_IRREALIS = re.compile(r"\b(?:haette\w*|waere?n?|wollte|sollte|koennte|wuerde|wenn|sonst)\b")


def _apply(line: str, *rules: Rule) -> str:
    for pattern, plain in rules:
        line, count = pattern.subn(plain, line)
        line = " ".join(line.split()) if count else line
    return line


def _names_game(text: str, kind: str = _GAME) -> bool:
    return bool(re.search(rf"\b{kind}\b", text))


def _without_irrealis(line: str) -> str:
    """A clause about what might have been says nothing, provided that the game stands in another."""
    clauses = re.split(r" (?:,|aber) ", line)
    if not any(_names_game(clause) and not _IRREALIS.search(clause) for clause in clauses):
        return line
    told = (
        ("GLOOM" if re.search("gew[io]nn|reich|schaff|klapp|besser|sollen", clause) else "")
        if _IRREALIS.search(clause) and not re.search(r"\d", clause)
        else clause
        for clause in clauses
    )
    return " , ".join(told) if _IRREALIS.search(line) else line


def in_plain_words(line: str) -> str:
    line = re.sub(r"^\d{1,3}[.)] (?=\D)", "", line)
    line = re.sub(r"(?<=[a-z]{2})-(?=\d{2,}$)", " -", line)
    line = re.sub(
        r"\b(?:komma|ausrufezeichen|weil|obwohl|und jetzt)\b|[,;.!()]",
        " , ",
        re.sub(r"(?<!\d):|:(?!\d)|[^\w\s,;.!():/+*=-]", r" \g<0> ", line),
    )
    words = in_standard_german(line).split()
    line = " ".join(word if word in ARTICLES else str(NUMBER_WORDS.get(word, word)) for word in words)
    line = _apply(_without_irrealis(with_buben_as_spitzen(line)), *_EVERY_GAME)
    if _names_game(without_asides := _apply(line, _CARD, _PASSER, _NOT_THAT_GAME)):
        line = without_asides
    is_null = _names_game(line, _NULL) and not re.search(r"\b(mit|ohne) \d", line)
    kind = _RAMSCH_GAME if _names_game(line, _RAMSCH) else _NULL_GAME if is_null else _TRUMP_GAME
    return _apply(line, *kind, _US).replace("SIXTY_EACH", "60 augen")
