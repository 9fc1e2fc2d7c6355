"""Yearly dues and fees for being absent sound like house rules, but are levies."""

from html import escape

from handlers.core import Refusal, Request
from handlers.core.command_calls import RunCommand
from handlers.wording.text import lines
from skat.notation.cash import levy_words
from skat.notation.cash.line import CashLine
from skat.notation.cash.sums import sums_in

_NO_RULE = "Das ist keine Hausregel, sondern eine Umlage: Ich buche sie einmal, wenn ihr es sagt, und nie von selbst."


def levy_in_place_of_rule(request: Request) -> RunCommand | None:
    """Offers /umlage for "Jahresbeitrag 60 Euro" or "wer fehlt, zahlt 3 Euro" after /hausregeln."""
    line = CashLine(request.cursor().tokens)
    if not levy_words.speaks_of_a_levy(line):
        return None
    stands_alone = len(sums_in(line).candidates) == 1 and "\n" not in request.args
    if not stands_alone:
        raise Refusal(lines(_NO_RULE, "Schick sie für sich, so: `/umlage 60 Jahresbeitrag`. Geändert habe ich nichts."))
    whom = "Fehlenden" if line.first(levy_words.ABSENT) else "Mitgliedern"
    question = lines(_NO_RULE, f"Das geht mit /umlage {escape(request.args)}", "Die Hausregeln bleiben, wie sie sind.")
    request.confirm("levy", question, f"Umlage jetzt den {whom} berechnen")
    return RunCommand("umlage", request.args)
