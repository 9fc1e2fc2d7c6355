"""Answers that are too much for one message."""

from xml.etree import ElementTree

import pytest

from handlers.wording.splitting import split_message
from handlers.wording.text import plain


def entities(html):
    return len(list(ElementTree.fromstring(f"<all>{html}</all>").iter())) - 1 + html.count("/stand")


@pytest.mark.parametrize("between", ["\n", ", "])
@pytest.mark.parametrize("piece", ["<b>Anna {}</b>", "<code>/storno {}</code>", "<b><i>{}</i> x</b>", "{} /stand"])
def test_no_part_has_over_100_entities_and_no_word_is_lost(piece, between):
    html = between.join(piece.format(number) for number in range(250))
    parts = split_message(html)
    assert max(map(entities, parts)) <= 100
    assert len(parts) <= entities(html) // 90 + 1
    assert " ".join(parts).split() == html.split()


def test_a_long_table_is_closed_and_reopened():
    rows = [f"{number:4} Anna" for number in range(1000)]
    parts = split_message("<pre>" + "\n".join(rows) + "</pre>")
    assert [entities(part) for part in parts] == [1, 1, 1]
    assert max(len(plain(part)) for part in parts) <= 4096
    assert "\n".join(map(plain, parts)).split("\n") == rows


async def test_many_games_in_one_message_are_all_confirmed(pub):
    await pub.play("/abend Anna Bernd Clara")
    before = len(pub.telegram.calls)
    answer = await pub.say("Anna", "/s " + "Anna Null\n" * 120)
    sent = [parameters["text"] for method, parameters in pub.telegram.calls[before:] if method == "sendMessage"]
    assert sum(map(entities, sent)) > 100
    assert max(map(entities, sent)) <= 100
    assert "120 · Anna +23" in answer
    assert (await pub.totals())["Anna"] == 120 * 23
