"""Answers a reply which says that a booking is wrong, but which the bot cannot turn into a correction."""

from handlers.core import Outcome, Reply
from handlers.core.command_calls import RunCommand
from handlers.talk.sentence import Sentence
from skat.notation.sentences.complaint_words import corrects_cash_entry, is_complaint

WHAT_IS_WRONG = "what is wrong"
_ABOUT_A_GAME = "Was stimmt nicht? Antworte mit dem, was anders war, etwa „mit 3“ oder „verloren“."
_ABOUT_CASH = (
    "Der Eintrag im Kassenbuch steht noch wie gebucht. Bearbeite den Befehl dazu, dann ändere ich ihn."
    " Oder streich ihn, und schick ihn neu."
)


def objects_to_booking(sentence: Sentence) -> bool:
    text = sentence.request.args
    if is_complaint(text):
        return True
    return sentence.replies_to_cash and corrects_cash_entry(text, sentence.roster)


def ask_what_is_wrong(sentence: Sentence) -> Outcome:
    request = sentence.request
    if sentence.replied_entry:
        text = _ABOUT_CASH if sentence.replies_to_cash else _ABOUT_A_GAME
        strike = RunCommand("storno", as_reply=True)
        return request.ask(WHAT_IS_WRONG, text, {f"{sentence.replied_entry} streichen": strike})
    return Reply("Was stimmt nicht? Antworte auf die falsche Buchung mit dem, was anders war, oder mit „streichen“.")
