import sqlite3
from contextlib import closing

from bot.local_telegram import BOT
from handlers.talk.understanding import examples

BOOKS = ("lists", "entries", "cash", "players")


def dump(pub, tables):
    with closing(sqlite3.connect(pub.path)) as database:
        return [database.execute(f"SELECT * FROM {table}").fetchall() for table in tables]


async def test_no_sentence_changes_the_books_before_a_tap(pub):
    await pub.play("/hausregeln einsatz 1", "/abend Anna Bernd Clara", "/s Bernd Null", "/s Clara Pik mit 1")
    books, rules = dump(pub, BOOKS), await pub.play("/hausregeln")
    # A whole game is booked at once, and files take long to draw.
    spared = ("spiel", "eingepasst", "statistik", "verlauf", "export", "vordruck", "rueckblick", "blatt")
    for intent, sentences in examples().items():
        for sentence in sentences[:2] if intent and intent.command not in spared else ():
            assert await pub.play(f"@{BOT['username']} {sentence}"), sentence
            assert dump(pub, BOOKS) == books, sentence
    assert await pub.play("/hausregeln") == rules


async def test_chatter_is_neither_answered_nor_stored(pub):
    await pub.play("/abend Anna Bernd Clara")
    conversation = dump(pub, ("inbox", "notes", "exchanges"))
    assert await pub.reply("Bernd", "Prost, und danke fürs Bier") == ""
    assert dump(pub, ("inbox", "notes", "exchanges")) == conversation


async def test_the_bare_name_of_a_round_offers_to_begin_it_first(pub):
    await pub.play("/abend Anna Bernd Clara")
    for name in ("Ramschrunde", "Bockrunde"):
        await pub.play(f"@{BOT['username']} {name.lower()}")
        assert pub.labels[0] == f"{name} ansetzen"
