"""Numbers in words, in folded spelling."""


def _number_words() -> dict[str, int]:
    units = ["ein", "zwei", "drei", "vier", "fuenf", "sechs", "sieben", "acht", "neun"]
    teens = "zehn elf zwoelf dreizehn vierzehn fuenfzehn sechzehn siebzehn achtzehn neunzehn"
    tens = "zwanzig dreissig vierzig fuenfzig sechzig siebzig achtzig neunzig"
    words = {word: n for n, word in enumerate([*units, *teens.split()], 1)} | {"eins": 1}
    for ten, word in enumerate(tens.split(), 2):
        words[word] = ten * 10
        words |= {f"{unit}und{word}": ten * 10 + n for n, unit in enumerate(units, 1)}
    for word, hundreds in (("hundert", 100), ("einhundert", 100), ("zweihundert", 200)):
        below = {"": 0} | {rest: n for rest, n in words.items() if n < 100}
        words |= {word + rest: hundreds + n for rest, n in below.items()}
    declined = {f"{word}{ending}": n for word, n in words.items() if n <= 11 for ending in ("en", "e")}
    return words | declined | {"einem": 1, "einer": 1, "nem": 1, "zwo": 2, "funf": 5}


NUMBER_WORDS = _number_words()
ARTICLES = ("ein", "eine", "einen", "einem", "einer", "nem")
_ORDINAL_STEMS = "erst zweit dritt viert fuenft sechst siebt acht neunt zehnt elft zwoelft"
ORDINALS = {
    stem + ending: place for place, stem in enumerate(_ORDINAL_STEMS.split(), 1) for ending in ("e", "en", "es", "er")
}
