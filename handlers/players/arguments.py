"""Takes a name from a cursor as plain text, since the name may be new or unknown."""

from skat.notation.cursor import Cursor
from skat.notation.patterns import END, Part, Pattern, Tokens, Ways, in_order, many
from skat.notation.tokens import as_typed

SENTENCE_ENDS = in_order(many(".|!"), END)


def text_before(cursor: Cursor, stop: Part) -> str:
    """Takes the text up to the first match of `stop`, or to the end. A known name is one token and stays whole."""
    stop_pattern = in_order(stop)

    def up_to_stop(tokens: Tokens, at: int) -> Ways:
        stops = (place for place in range(at, len(tokens)) if any(stop_pattern.ways(tokens, place)))
        end = next(stops, len(tokens))
        yield end, (as_typed(tokens[at:end]),)

    pattern = Pattern(up_to_stop, None, captures=1, may_be_empty=True)
    [text] = cursor.capture(pattern) or [""]
    return str(text)
