"""Taking a name from a cursor as text, since it may be new or unknown."""

from skat.notation.cursor import Cursor
from skat.notation.patterns import END, Part, Pattern, Tokens, Ways, in_order, many
from skat.notation.tokens import as_typed

SENTENCE_ENDS = in_order(many(".|!"), END)


def text_before(cursor: Cursor, stop: Part) -> str:
    """Takes all up to the first match of `stop`, or all that is left. A known name is one token and stays whole."""
    pattern = in_order(stop)

    def ways(tokens: Tokens, at: int) -> Ways:
        stops = (place for place in range(at, len(tokens)) if any(pattern.ways(tokens, place)))
        end = next(stops, len(tokens))
        yield end, (as_typed(tokens[at:end]),)

    [text] = cursor.capture(Pattern(ways, None, captures=1, may_be_empty=True)) or [""]
    return str(text)
