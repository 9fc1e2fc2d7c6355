"""The table of details that a command's forms may ask of a sentence, such as {player} or {amount}.

Each detail's function returns its possible values, the likeliest first, and none if the sentence lacks it.
"""

from collections.abc import Callable

from handlers.talk import cash_details, date_details, game_details, payment_details, player_details, rule_details
from handlers.talk.sentence import Sentence, Value, as_values
from skat.errors import SkatError
from skat.notation.paper_reports import read_report, read_totals, split_reports
from skat.notation.patterns import NUMBER, which_of
from skat.notation.people.names import Roster
from skat.notation.spelling import folded

_FORMATS = {"pdf": "pdf", "drucken": "pdf", "ausdrucken": "pdf", "csv": "csv", "xlsx": "xlsx", "excel": "xlsx"}


def _count(sentence: Sentence) -> list[Value]:
    captured = sentence.request.cursor().capture(NUMBER, anywhere=True)
    return as_values(captured[0]) if captured else []


def _file_format(sentence: Sentence) -> list[Value]:
    captured = sentence.request.cursor().capture(which_of(_FORMATS), anywhere=True)
    if not captured:
        return []
    file_format = captured[0]
    return [Value(file_format, file_format.upper())]


def _paper_results(sentence: Sentence) -> list[Value]:
    """The whole text, if it is nothing but players and their results, as in "Frieda 320 8 1"."""
    text = sentence.request.args
    typed_lines = text.splitlines()
    for line in typed_lines:
        for part in split_reports(line):
            if not _is_a_result(part, sentence.roster):
                return []
    return [Value(text, ", ".join(typed_lines))]


def _is_a_result(text: str, roster: Roster) -> bool:
    report = read_report(text, roster)
    reports = [report] if report else read_totals(text, roster) or []
    return bool(reports) and all(folded(report.name) in roster.by_key for report in reports)


def _whole_text(sentence: Sentence) -> list[Value]:
    return as_values(sentence.request.args)


DETAILS: dict[str, Callable[[Sentence], list[Value]]] = {
    "player": player_details.subject,
    "named": player_details.first_named,
    "other": player_details.other_than_subject,
    "sender": player_details.sender,
    "newcomer": player_details.newcomer,
    "arriving": player_details.arriving_sender,
    "seat": player_details.seat,
    "players": player_details.several_players,
    "holder": player_details.account_holder,
    "payer": payment_details.payer,
    "payee": payment_details.payee,
    "payers": payment_details.payers,
    "shares": payment_details.shares,
    "everybody": payment_details.everybody,
    "refunded": payment_details.refunded,
    "names": player_details.table_of_names,
    "number": game_details.game_number,
    "replied": game_details.replied_entry,
    "last": game_details.last_number,
    "game": game_details.game,
    "change": game_details.change,
    "spitzen": game_details.spitzen,
    "bid": game_details.bid,
    "period": date_details.period,
    "day": date_details.other_day,
    "when": date_details.appointments,
    "amount": cash_details.amount,
    "reason": cash_details.reason,
    "charged": cash_details.charged,
    "levy_reason": cash_details.levy_reason,
    "rules": rule_details.rule_changes,
    "count": _count,
    "format": _file_format,
    "results": _paper_results,
    "text": _whole_text,
}


def values_of(detail: str, sentence: Sentence) -> list[Value]:
    """A detail that cannot be read counts as missing."""
    try:
        return DETAILS[detail](sentence)
    except SkatError:
        return []
