"""What holds for any line. `common_words.txt` is model-written: everyday German words, then first names."""

import random
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skat.errors import SkatError
from skat.notation.game.choices import every_way
from skat.notation.game.lexicon import LEXICON, SHORT_FORMS
from skat.notation.game.phrasebooks import Purpose
from skat.notation.game.scanning import LineScanner
from skat.notation.game.verdict import MOST_OFFERS, Doubtful
from skat.notation.spelling import folded, visible
from skat.notation.tokens import as_typed
from skat.rules import DEFAULT_RULES
from skat.value import score
from tests.skat.notation.game.table import NAMES, READER, booking

WORDS = Path(__file__).with_name("common_words.txt").read_text(encoding="utf-8").split()
GAMES = ["Herz mit 2", "Grand ohne 1", "Kreuz Hand mit 1", "Null", "Null ouvert", "Karo mit dreien"]
PARTS = "verloren|gewonnen|Schneider|Kontra|Bock|Hand|75 Augen|55|Otto|Paul|ich|er|wir|Gegner|Vorhand|Konrad"
PARTS += "|nicht|kein|fast|wenn|auch|aber|und|hat|war|knapp|leider|gibt|von|gegen|sollte|🍺|😭"
BREAKS = [" ", " ", " ", ", ", ". ", "! ", " - ", ": "]
NEGATIONS = {"not lost", "nearly lost"}


def generated_lines(seed, count, always=()):
    chance = random.Random(seed)
    for _ in range(count):
        parts = [chance.choice(GAMES), *always, *chance.sample(PARTS.split("|"), chance.randint(0, 3))]
        parts += chance.sample(WORDS, chance.choice([0, 0, 1]))
        chance.shuffle(parts)
        yield "".join(part + chance.choice(BREAKS) for part in parts)


def booked_at_once(lines):
    for line in lines:
        with suppress(SkatError):
            yield line, READER.read(line)


def scans(line):
    scanner = LineScanner(line, READER.roster, READER.company.seat_words, Purpose.BOOKING)
    return [scanned.line for _, scanned in every_way(scanner.scan)]


def test_each_typed_sign_of_a_line_that_is_booked_at_once_was_taken_by_a_phrase():
    def taken(scanned):
        return "".join(as_typed(scanned.tokens[match.start : match.end]) for match in scanned.matches)

    lines = [line for line, _ in booked_at_once(generated_lines(1, 1500))]
    assert 300 < len(lines) < 1000
    for line in lines:
        assert visible(line).replace(" ", "") in [taken(each).replace(" ", "") for each in scans(line)]


def test_verloren_is_never_a_win_unasked_unless_a_phrase_took_its_negation():
    booked = list(booked_at_once(generated_lines(2, 2000, always=["verloren"])))
    wins = [line for line, reading in booked if score(reading.game, DEFAULT_RULES).won]
    assert len(booked) > 300
    assert wins
    for line in wins:
        assert NEGATIONS & {match.phrase.name for match in scans(line)[0].matches}, line


async def test_a_button_books_what_it_says(pub):
    chance = random.Random(3)
    await pub.say("Lena", "/hausregeln kneipe")
    await pub.say("Lena", "/abend Lena Otto Paul")
    tapped = 0
    for line in generated_lines(3, 120):
        if "Ich lese" not in await pub.say("Lena", f"/s {line}"):
            continue
        *bookings, keys, _ = pub.labels
        assert keys == "Tasten"
        assert len(bookings) <= MOST_OFFERS
        label = chance.choice(bookings)
        head = (await pub.tap("Lena", label)).partition("\n")[0]
        assert head.partition(" · ")[2] == label.partition(" · ")[0]
        tapped += 1
    assert tapped > 40


@pytest.mark.parametrize("form", ["Herz mit 2 {}", "{} Otto Grand ohne 1 verloren", "Null {}", "Otto Ramsch 70 {}"])
def test_no_common_word_or_first_name_changes_a_booking_unasked(form):
    plain = booking(READER.read(form.format("")))
    strangers = [word for word in WORDS if not any(folded(name).startswith(folded(word)) for name in NAMES.values())]
    assert len(strangers) > 2900
    changed = {line for line, reading in booked_at_once(map(form.format, strangers)) if booking(reading) != plain}
    assert changed <= {form.format("Spritze")}  # which is a word for Kontra


words = st.sampled_from([*LEXICON, *SHORT_FORMS, "Otto", "Paul", "die", ":", "♣B", "♥A10K"])
any_words = st.lists(words | st.integers(-5, 130).map(str) | st.text(max_size=4), max_size=7).map(" ".join)


@given(st.sampled_from(["", "Herz mit 2 ", "Null ", "Ramsch "]), any_words)
def test_any_line_is_booked_offered_or_refused(start, rest):
    try:
        readings = [READER.read(start + rest)]
    except Doubtful as unclear:
        readings = unclear.readings
        assert unclear.doubts
    except SkatError:
        return
    assert 0 < len(readings) <= MOST_OFFERS
    assert all(set(reading.players) <= NAMES.keys() for reading in readings)
