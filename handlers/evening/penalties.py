"""/strafe: points off on the list or, with an amount of money, a fine for the kitty."""

from html import escape

from handlers.core import Outcome, Refusal, Reply, Request
from handlers.core.command_calls import BookFine
from handlers.evening.seated_players import seated_player
from handlers.evening.undo_button import undo_row
from handlers.wording.list_words import totals_line, whats_next
from handlers.wording.text import lines, number, quoted
from skat.cash.ledger import LONGEST_REASON
from skat.notation.cash.amounts import Amount
from skat.notation.cash.line import CashLine
from skat.notation.cash.penalty_parts import penalty_at, says_points
from skat.notation.cash.sums import TABLE_OF_A_FINE, sums_in
from skat.notation.phrases import Match
from skat.notation.tokens import LONGEST_LINE
from skat.sheet.entries import Penalty

MOST_PENALTY = 9999
_USAGE = "Ich brauche Namen und Punkte: `/strafe Kalle 50 falsch bedient`"
_REASON_TOO_LONG = f"Der Grund ist zu lang: Es gehen höchstens {LONGEST_REASON} Zeichen."


async def penalise(request: Request) -> Outcome:
    is_edited_fine = bool(await request.store.cash.made_by(request.incoming.origin))
    if is_edited_fine:
        return BookFine()
    one_line = " ".join(request.args.split())
    line = CashLine(request.cursor(one_line).tokens)
    table = line.take(TABLE_OF_A_FINE)
    sums = sums_in(line)
    if _is_money(request, sums.candidates):
        return BookFine()
    if len(request.args) > LONGEST_LINE:
        raise Refusal(_REASON_TOO_LONG)

    figure = _figure_with_the_points(request, line, sums.candidates)
    points = _points(request, figure.meaning, sums.times)
    name, reason, words_after_name = penalty_at(line, figure)
    if not name:
        raise Refusal(_USAGE)
    if len(reason) > LONGEST_REASON:
        raise Refusal(_REASON_TOO_LONG)
    if not says_points(line, figure) and not await request.store.evenings.current():
        question = "Punkte kann ich nicht abziehen, denn es ist keine Liste offen. Ist das eine Geldstrafe?"
        request.confirm("fine", question, "Geldstrafe für den Topf")
        return BookFine()

    table_and_name = name if table is None else f"Tisch {table} {name}"
    stored, player = await seated_player(request, table_and_name, "Wer bekommt die Strafe?")
    if words_after_name:
        question = (
            f"Soll ich {request.name(player)} {points} Punkte abziehen?"
            f" {quoted(words_after_name)} ist dann nur eine Notiz."
        )
        request.confirm("penalty", question, f"Ja, {request.names[player]} {number(-points)}")

    record = await stored.append(Penalty(player, points, reason), request.stamp)
    text = lines(
        f"<b>Strafe · {request.name(player)} {number(-points)}</b>",
        escape(reason),
        totals_line(stored.sheet, request.names),
        whats_next(stored.sheet, request.names),
    )
    return Reply(text, [undo_row(stored, record)])


def _is_money(request: Request, figures: list[Match[Amount]]) -> bool:
    """Asks if only some of the line's figures look like money."""
    money_figures = [figure for figure in figures if figure.meaning.looks_like_money]
    if not money_figures:
        return False
    if len(money_figures) == len(figures):
        return True
    options = {"Punkte abziehen": False, "Geldstrafe für den Topf": True}
    return request.ask("points or money", "Geht es um Punkte oder um Geld?", options)


def _figure_with_the_points(request: Request, line: CashLine, figures: list[Match[Amount]]) -> Match[Amount]:
    """Prefers a figure that says "Punkte", and asks if several remain."""
    whole_numbers = [figure for figure in figures if _may_be_points(figure.meaning)]
    called_points = [figure for figure in whole_numbers if says_points(line, figure)]
    candidates = called_points or whole_numbers
    if not candidates:
        raise Refusal(_USAGE)
    options = {line.typed(figure): figure for figure in candidates}
    if len(options) == 1:
        return candidates[0]
    return request.ask("points", "Wie viele Strafpunkte sind es?", options)


def _may_be_points(amount: Amount) -> bool:
    return not amount.looks_like_money and amount.size.denominator == 1


def _points(request: Request, amount: Amount, times: int) -> int:
    """Returns the points to deduct. In "2x 50", `times` is 2, and this asks whether 50 is each penalty or their sum."""
    points = abs(int(amount.size))
    if times > 1:
        question = f"Sind das {times} × {points} Punkte, oder ist das die Summe?"
        options = {f"{total} Punkte": total for total in (times * points, points)}
        points = request.ask("sum", question, options)
    if not 0 < points <= MOST_PENALTY:
        raise Refusal(f"{points} Strafpunkte gehen nicht, nur 1 bis {MOST_PENALTY}: `/strafe Kalle 50`")
    return points
