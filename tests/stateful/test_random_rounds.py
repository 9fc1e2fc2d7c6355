"""A round does random things through the real handlers, and its books are audited after each of them.

A failure prints its dialogue.
"""

from tests.dialogue_lines import act
from tests.stateful.books import audited_books, check_closed_seasons
from tests.stateful.moves import Moves
from tests.strict_telegram import all_buttons

MOVES = 90
# How the answers begin that must leave the books as they were.
DECLINED = ("⚠", "❓", "Abgebrochen")
# The keypad belongs to a list, so it opens the one that the players have just agreed to.
KEYPAD = "❓ Tipp das Spiel fertig."
UNDO_LABELS = ("Rückgängig", "Doch nicht bezahlt")
SHARE_UNDONE = 0.25


def is_declined(answer):
    return answer.startswith(DECLINED) and not answer.startswith(KEYPAD)


def offered_undo(shown_things):
    """Returns the label of the undo button under the last of the answers, if there is one."""
    answers = [shown.message for shown in shown_things if shown.text]
    if not answers:
        return None
    labels = [button["text"] for button in all_buttons(answers[-1])]
    return next((label for label in labels if label in UNDO_LABELS), None)


class AuditedRound:
    def __init__(self, pub, books):
        self.pub = pub
        self.books = books

    async def do(self, line):
        """Plays a line and audits the books. Returns the label of the button that undoes it, if there is one."""
        print(line)
        before = self.books
        shown_before = len(self.pub.telegram.shown)
        answer = await act(self.pub, line)
        first_line = answer.partition("\n")[0]
        print(" ", first_line)

        self.books = await audited_books(self.pub)
        check_closed_seasons(before, self.books)
        if is_declined(answer):
            assert self.books.rows == before.rows, "a refusal or a question wrote something"
        if line == "restart":
            assert self.books.rows == before.rows, "a restart changed something"
        return offered_undo(self.pub.telegram.shown[shown_before:])

    async def undo(self, label, before):
        await self.do(f"Anna taps: {label}")
        assert self.books.outcome == before.outcome, "undoing did not restore"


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
