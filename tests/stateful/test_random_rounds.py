"""A round does random things through the real handlers, and its books are audited after each of them.

A failure prints its dialogue. `SKATBOT_SEEDS=100-200 pytest tests/stateful` tries more rounds than CI does.
"""

import os
import time
from random import Random
from types import SimpleNamespace

import pytest

from bot.local_telegram import buttons_of
from handlers.lists import seating
from tests.stateful.books import audited_books, check_closed_seasons
from tests.stateful.moves import Moves
from tests.test_dialogues import act

FIRST_SEED, LAST_SEED = map(int, os.environ.get("SKATBOT_SEEDS", "1-4").split("-"))
MOVES = 90
DECLINED = ("⚠", "❓", "Abgebrochen")
# The keypad belongs to a list, so it opens the one that the players have just agreed to.
KEYPAD = "❓ Tipp das Spiel fertig."
UNDO_LABELS = ("Rückgängig", "Doch nicht bezahlt")
SHARE_UNDONE = 0.25


class AuditedRound:
    def __init__(self, pub, books):
        self.pub = pub
        self.books = books

    async def do(self, line):
        """Gives the label of the button that undoes it, if the answer has one."""
        print(line)
        before = self.books
        shown_before = len(self.pub.telegram.shown)
        answer = await act(self.pub, line)
        print(" ", answer.partition("\n")[0])
        self.books = await audited_books(self.pub)
        check_closed_seasons(before, self.books)
        if answer.startswith(DECLINED) and not answer.startswith(KEYPAD):
            assert self.books.rows == before.rows, "a refusal or a question wrote something"
        if line == "restart":
            assert self.books.rows == before.rows, "a restart changed something"
        answers = [shown.message for shown in self.pub.telegram.shown[shown_before:] if shown.text]
        labels = [each["text"] for message in answers[-1:] for row in buttons_of(message) for each in row]
        return next((label for label in labels if label in UNDO_LABELS), None)

    async def undo(self, label, before):
        await self.do(f"Anna taps: {label}")
        assert self.books.outcome == before.outcome, "undoing did not restore"


@pytest.fixture(params=range(FIRST_SEED, LAST_SEED + 1))
def dice(request, pub, monkeypatch):
    """Makes a run repeatable: the seed also draws the tables, and a tap, which has no date, follows the pub's clock."""
    seeded = Random(request.param)
    real_time = time.time
    monkeypatch.setattr(seating, "random", SimpleNamespace(Random=lambda: seeded, sample=seeded.sample))
    monkeypatch.setattr(time, "time", lambda: pub.clock or real_time())
    return seeded


async def test_the_books_hold_whatever_a_round_does(pub, dice):
    moves = Moves(pub, dice)
    audited = AuditedRound(pub, await audited_books(pub))
    for line in moves.beginning():
        await audited.do(line)
    for _ in range(MOVES):
        before = audited.books
        line = moves.next()
        undo_label = await audited.do(line)
        if undo_label and dice.random() < SHARE_UNDONE:
            await audited.undo(undo_label, before)
    assert audited.books.rows["entries"], "the round never got to play"
