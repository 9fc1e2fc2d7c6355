"""Buben named in words, as far as they settle the Spitzen."""

import re

_BUBE = r"(?:buben?|bauern?|jungen?|jungs|wenzeln?|untern?)"
_PLACES = {"kreuz": 0, "eichel": 0, "pik": 1, "gruen": 1, "gras": 1, "herz": 2, "rot": 2, "karo": 3, "schellen": 3}
_SUIT = f"(?:{'|'.join(_PLACES)})"
_THE = r"(?:(?:de[mnr]|die) )?"
_ONE = rf"{_THE}(?:{_SUIT} ?-? ?{_BUBE}|(?<=de[mnr] )alten?|alten)"
# "Kreuz- und Pik-Bube", "Kreuz und Pik Bube", "der Alte und der Herzbube"
_NAMED = (
    rf"(?:(?:{_ONE}|{_SUIT} ?-|(?<=mit ){_SUIT}|(?<=ohne ){_SUIT}) ?(?:, |und ))*{_ONE}(?! (?:hat|war|lag|sass))|{_ONE}"
)
_COLOURED = rf"{_THE}(?:(?:beiden|2) (?:schwarzen?|roten?)(?: {_BUBE})?|(?:schwarzen?|roten?) {_BUBE})"
_TOP = (
    rf"{_THE}(?:(?:[234]|beiden) (?:hoechsten|obersten|oberen|ersten|besten|groessten)|ersten (?:[234]"
    rf"|beiden))(?: {_BUBE})?"
)
_PHRASE = re.compile(
    rf"(?:(?P<side>mit|ohne) )?(?P<only>(?:nur|bloss) (?:mit )?|(?:einziger|hoechster) (?:{_BUBE} )?(?:war|ist) )?"
    rf"(?P<except>allen? (?:4 )?(?:{_BUBE} )?(?:ausser|bis auf) )?\b(?P<which>{_NAMED}|{_COLOURED}|{_TOP})\b"
)
_SAID_SPITZEN = re.compile(r"\b(mit|ohne|m|o) ?(\d|1[01])\b")


def _places(which: str) -> set[int]:
    """From the Kreuz-Bube's 0 down."""
    if re.fullmatch(_TOP, which):
        return set(range(int(re.sub(r"\D", "", which) or 2)))
    if re.fullmatch(_COLOURED, which):
        return {0, 1} if "schwarz" in which else {2, 3}
    return {_PLACES[suit] for suit in re.findall(_SUIT, which)} | ({0} if "alte" in which else set())


def with_buben_as_spitzen(line: str) -> str:
    """What neither settles the Spitzen nor agrees with them is marked as unread."""
    said = _SAID_SPITZEN.search(_PHRASE.sub(" ", line))

    def rewritten(found: re.Match[str]) -> str:
        named, lacks = _places(found["which"]), bool(found["except"]) != (found["side"] == "ohne")
        if said:
            size, has_top = int(said[2]), said[1][0] == "m"
            agrees = all((place < size) == (has_top != lacks) for place in named if place <= size)
            return " " if agrees else f" UNREAD {found['which'].split()[-1].replace('-', '')} "
        held = set(range(4)) - named if lacks else named
        run = next((place for place in range(4) if (place in held) != (0 in held)), 4)
        names_all = (
            (found["only"] and not (0 in named and "hoechster" in found["only"])) or found["except"] or len(named) > 1
        )
        side = "mit" if 0 in held else "ohne"
        return f" {side} {run} " if names_all and run < 4 else f" {side} allen " if run == 4 else " "

    return _PHRASE.sub(rewritten, line)
