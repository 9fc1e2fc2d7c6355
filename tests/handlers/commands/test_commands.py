import random
import re

import pytest

from bot.local_telegram import BOT, buttons_of, user
from handlers.commands import COMMANDS
from handlers.core.several_lines import MOST_LINES
from handlers.manual.topics import TOPICS
from handlers.wording.causes import TEXTS
from handlers.wording.text import PHONE_WIDTH, plain
from skat.errors import Cause
from skat.notation.game.lexicon import LEXICON
from skat.rules import SETTINGS

OPEN = "/abend Anna Bernd Clara"


def test_every_cause_has_its_german():
    assert TEXTS.keys() == set(Cause)


@pytest.mark.parametrize("keyword", [*(topic.title for topic in TOPICS), *SETTINGS])
async def test_each_rule_is_explained_on_one_screen(pub, keyword):
    answer = await pub.play(f"/regeln {keyword}")
    assert "⚠" not in answer
    assert 50 < len(answer) < 600


async def test_tables_fit_a_phone_with_long_names(pub):
    names = ["Maximiliane von Hohenzollern", "Karl-Heinz Müller", "Jo"]
    games = "\n".join(f"{name} Grand ouvert mit 4 Kontra verloren" for name in names * 4)
    await pub.play("/hausregeln wertung seeger\neinsatz 2", f"/abend {', '.join(names)}", f"/s {games}")
    await pub.play("/stand", "/stand gesamt", "/kasse", "/statistik", "/reizen", "/reizen tabelle", "/ende")
    await pub.play("/blatt ♣A10K97 ♠A8 ♦7 ♥87")
    sent = "".join(parameters.get("text") or parameters.get("caption", "") for _, parameters in pub.telegram.calls)
    rows = [row for table in re.findall("<pre>(.*?)</pre>", sent, re.DOTALL) for row in plain(table).splitlines()]
    assert len(rows) > 40
    assert max(map(len, rows)) <= PHONE_WIDTH


async def test_long_answers_are_split_and_too_many_lines_refused(pub):
    await pub.play(OPEN)
    assert "höchstens 200" in await pub.play("/s " + "Null\n" * (MOST_LINES + 1))
    assert f"{MOST_LINES} · Anna +20" in await pub.play("/s " + "Herz mit 1\n" * MOST_LINES)
    assert len(re.findall("Anna +Herz mit 1", await pub.play("/liste"))) == MOST_LINES


async def test_the_keypad_edits_one_message_and_a_double_tap_books_once(pub):
    await pub.play(OPEN)
    await pub.send(pub.tapped("Bernd", "Kreuz"), pub.tapped("Bernd", "Kreuz"), pub.tapped("Clara", "Herz"))
    await pub.tap("Bernd", "mit 2")
    assert len(pub.messages(BOT)) == 1
    await pub.send(pub.tapped("Bernd", "Gewonnen"), pub.tapped("Bernd", "Gewonnen"))
    assert [bool(buttons_of(message)) for message in pub.messages(BOT)] == [False, True]
    assert await pub.totals() == {"Anna": 0, "Bernd": 36, "Clara": 0}


async def test_a_double_tap_on_an_answer_or_a_payment_counts_once(pub):
    await pub.play("/hausregeln einsatz 1", OPEN, "/s Herz")
    await pub.send(pub.tapped("Anna", "ohne 2"), pub.tapped("Anna", "ohne 2"))
    await pub.play("/kasse")
    await pub.send(pub.tapped("Anna", "von Bernd"), pub.tapped("Anna", "von Bernd"))
    assert await pub.totals("/kasse gesamt") == {"Anna": 0.30, "Bernd": 0, "Clara": -0.30}


async def test_another_chats_buttons_do_nothing_here(pub):
    await pub.play("/hausregeln einsatz 1", OPEN, "/s Null\nNull", "/storno", "/kasse", "/s Herz")
    stolen = [each["callback_data"] for message in pub.messages(BOT) for row in buttons_of(message) for each in row]
    before = await pub.play("/liste"), await pub.play("/kasse gesamt")
    pub.chat = -200
    await pub.play("/hilfe")
    seen = [await pub.send(pub.telegram.tap(user("Anna"), pub.messages(BOT)[0], data)) for data in stolen]
    assert len(seen) > 20
    assert not [answer for answer in seen if re.search(r"Bernd\W+\d|\+23", answer)]
    pub.chat = -100
    assert (await pub.play("/liste"), await pub.play("/kasse gesamt")) == before


async def test_mentions_name_players(pub):
    await pub.play(OPEN)
    await pub.say("B1960", "/ich Bernd", **{"from": user("B1960") | {"username": "skatkoenig"}})
    assert "1 · Bernd +23" in await pub.play("/s @SkatKoenig Null")
    mention = {"type": "text_mention", "offset": 6, "length": 7, "user": user("B1960")}
    assert "2 · Bernd +35" in await pub.say("Anna", "/s 🎉 Der Opa Null Hand", entities=[mention])


async def test_inline_mode_gives_values(pub):
    query = {"id": "1", "from": user("Anna"), "query": "k mit 2", "offset": ""}
    await pub.send(pub.telegram.update(inline_query=query))
    assert [result["title"] for result in pub.telegram.calls[-1][1]["results"]] == ["Karo mit 2: 27", "Kreuz mit 2: 36"]


ODD = [
    *(
        "Anna",
        "Bernd",
        "Clara",
        "Tisch 1",
        "gesamt",
        "heute",
        "31.2.",
        "1.1.0001",
        "2026",
        "zurück",
        "heißt",
        "ist",
        "/",
    ),
    *("0", "1", "2", "-1", "48", "9" * 30, "²", "٣", "1/0", "0,5", "<b>", "&", "'", '"', "%s", "{0}", "@", "\\", "\n"),
    *(
        "\u202e",
        "\x00",
        "İ",
        "ß" * 40,
        "🃏" * 50,
        "♣B",
        "♥A10K97",
        ":",
        ",",
        "Null",
        "Herz mit 1",
        "x" * 500,
        *SETTINGS,
    ),
]


@pytest.mark.parametrize("seed", range(6))
async def test_no_text_or_tap_ends_in_silence_or_a_traceback(pub, seed):
    chance, words = random.Random(seed), sorted(LEXICON)
    commands = sorted(COMMANDS.keys() - {"statistik", "verlauf", "export", "vordruck"}) + ["s"] * 10
    pub.telegram.admins.add("Anna")
    await pub.play("/turnier Anna Bernd Clara / Emil Gerd Hans" if seed % 3 == 0 else OPEN)
    for _ in range(250):
        name = chance.choice(["Anna", "Bernd", "Wirt"])
        text = " ".join(chance.choice(chance.choice([ODD, ODD, words])) for _ in range(chance.choice([0, 1, 1, 2, 4])))
        line = f"/{chance.choice(commands)} {text}"
        assert "schiefgegangen" not in (answer := await pub.say(name, line)), line
        assert answer, line
        if chance.random() < 0.2:
            assert "schiefgegangen" not in await pub.edit(name, f"/{chance.choice(commands)} {text} 1"), line
        for _ in range(chance.randrange(5)):
            message = chance.choice(pub.messages(BOT)[-2:])
            offered = [each.get("callback_data", "") for row in buttons_of(message) for each in row]
            forged = re.sub(r"\d+", chance.choice(["0", "7", "-1", "9" * 30]), chance.choice([*offered, text]))
            data = chance.choice([*offered * 3, forged])
            if not re.search("export|verlauf", data):
                assert "schiefgegangen" not in await pub.send(pub.telegram.tap(user(name), message, data)), data
