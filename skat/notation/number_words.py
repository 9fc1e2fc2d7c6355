"""Numbers in words, in folded spelling."""

from skat.notation.spelling import with_endings

_UNITS = "ein zwei drei vier fuenf sechs sieben acht neun"
_TEENS = "zehn elf zwoelf dreizehn vierzehn fuenfzehn sechzehn siebzehn achtzehn neunzehn"
_TENS = "zwanzig dreissig vierzig fuenfzig sechzig siebzig achtzig neunzig"
_HUNDREDS = {"hundert": 100, "einhundert": 100, "zweihundert": 200}
_HIGHEST_DECLINED = 11  # as in "mit zweien" and "alle viere"
_IRREGULAR = {"einem": 1, "einer": 1, "nem": 1, "zwo": 2, "funf": 5}
_ORDINAL_STEMS = "erst zweit dritt viert fuenft sechst siebt acht neunt zehnt elft zwoelft"


def _numbered(words: str, start: int, step: int = 1) -> dict[str, int]:
    return {word: start + place * step for place, word in enumerate(words.split())}


def _below_a_hundred() -> dict[str, int]:
    units = _numbered(_UNITS, start=1)
    words = units | _numbered(_TEENS, start=10) | {"eins": 1}
    for ten, tens_value in _numbered(_TENS, start=20, step=10).items():
        words[ten] = tens_value
        for unit, value in units.items():
            words[f"{unit}und{ten}"] = tens_value + value
    return words


def _number_words() -> dict[str, int]:
    below_a_hundred = _below_a_hundred()
    words = dict(below_a_hundred)
    for hundred, hundreds_value in _HUNDREDS.items():
        words[hundred] = hundreds_value
        for word, value in below_a_hundred.items():
            words[hundred + word] = hundreds_value + value
    declinable = {word: value for word, value in words.items() if value <= _HIGHEST_DECLINED}
    return words | with_endings(declinable, "en", "e") | _IRREGULAR


NUMBER_WORDS = _number_words()
ARTICLES = ("ein", "eine", "einen", "einem", "einer", "nem")
ORDINALS = with_endings(_numbered(_ORDINAL_STEMS, start=1), "e", "en", "es", "er")
