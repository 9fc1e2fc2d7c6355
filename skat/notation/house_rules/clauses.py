"""Splits a line into clauses, one per rule. A clause may go on past a comma, or borrow words from the one before."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from skat.notation.house_rules.by_name import Wish
from skat.notation.house_rules.fitting import clear_wish, named_with_value, valid_wish
from skat.notation.house_rules.terms import Clause, Term, has, terms_in
from skat.notation.house_rules.vocabulary import Role
from skat.rule_declaration import MONEY, Section, Setting

_PLACES = ("erste*", "zweite*", "dritte*", "vierte*", "fuenfte*")
_BY_PLACE = ("platz", "platzpunkte", "platzierung", "preise", "preisgeld*", "ausschuettung")
_LONGEST_JOINED_CLAUSE = 30  # terms; each joining reads the whole clause again
_AND = ("und", "oder", "sowie", "&", "+")


class Statement(NamedTuple):
    """A clause and what it asks for. `wish` is None if the clause has a term that nothing explains."""

    clause: Clause
    wish: Wish | None


class _Piece(NamedTuple):
    """The terms between two partings, such as a comma or an "und", and the partings before them."""

    partings: list[Term]
    terms: list[Term]


def is_bock_trigger(wish: Wish | None) -> bool:
    """Whether the wish switches on an occasion for a Bock round."""
    if wish is None or not isinstance(wish.what, Setting):
        return False
    return wish.what.section is Section.BOCK_TRIGGERS and wish.value != "aus"


def _pieces(line: str) -> Iterator[_Piece]:
    piece = _Piece([], [])
    for term in terms_in(line):
        if not term.means(Role.PARTING, Role.TIME_ZONE):
            piece.terms.append(term)
        elif piece.terms:
            yield piece
            piece = _Piece([term], [])
        else:
            piece.partings.append(term)
    if piece.terms:
        yield piece


def _may_continue(piece: _Piece) -> bool:
    """Whether the piece may belong to the clause before it. After a full stop, a semicolon or an "aber" it may not."""
    return all(term.means(",", *_AND, Role.FILLER) for term in piece.partings)


def _is_next_place(row: Clause, piece: _Piece) -> bool:
    """Whether the piece adds a place to a row, as in "preise 50, 30, 20" and "der Sieger bekommt 5, der Zweite 3"."""
    is_bare_figure = all(term.means(Role.VALUE) and not term.means(MONEY) for term in piece.terms)
    if is_bare_figure and has(row, *_BY_PLACE):
        return True
    places_so_far = len([term for term in row if term.means(Role.VALUE)])
    is_row_of_places = has(row, _PLACES[0], "*sieger") and 0 < places_so_far < len(_PLACES)
    return is_row_of_places and has(piece.terms, _PLACES[places_so_far])


def _with_places_joined(pieces: Iterable[_Piece]) -> list[_Piece]:
    joined: list[_Piece] = []
    for piece in pieces:
        if joined and _may_continue(piece) and _is_next_place(joined[-1].terms, piece):
            joined[-1].terms.extend([*piece.partings, *piece.terms])
        else:
            joined.append(piece)
    return joined


def _is_condition(last: Statement, piece: _Piece, joined: Clause) -> bool:
    """Whether a comma only sets off a condition: "Ramsch, wenn alle passen", "wenn alle passen, gibt es Ramsch"."""
    if not has(piece.partings, ","):
        return False
    piece_is_dependent = piece.terms[0].means("wenn", "dann", "falls")
    last_is_condition = last.clause[0].means("wenn", "wer", "falls")
    if not (piece_is_dependent or last_is_condition):
        return False
    last_is_complete = last.wish is not None and bool(last.wish.value)
    if last_is_complete:
        return piece.terms[0].means("wenn") and valid_wish(joined) is not None
    return valid_wish(joined) is not None or valid_wish(piece.terms) is None


def _is_pair(last: Statement, piece: _Piece) -> bool:
    """Whether two names make one rule, as in "Kontra und Re" and "Bock und Ramsch im Wechsel"."""
    if last.clause[-1].means("kontra", "re", "supra") and piece.terms[0].means("re", "supra", "hirsch"):
        return not is_bock_trigger(last.wish)
    takes_turns = has([*last.clause, *piece.terms], "abwechselnd", "wechsel")
    neighbours = [last.clause[-1], piece.terms[0]]
    return takes_turns and has(neighbours, "bock*") and has(neighbours, "ramsch*")


def _continued(last: Statement, piece: _Piece) -> Clause | None:
    """The last clause together with this piece, if they are one."""
    joined = [*last.clause, *piece.partings, *piece.terms]
    if not _may_continue(piece) or len(joined) > _LONGEST_JOINED_CLAUSE:
        return None
    is_one = _is_pair(last, piece) or _is_condition(last, piece, joined)
    return joined if is_one else None


def _lead_of(clause: Clause) -> Clause:
    """The words that may hold for the next clause too: "kein Bock nach", or the "ohne" of "ohne Bock"."""
    words = [term for term in clause if not term.means("nur", Role.DENIAL)]
    if len(words) > 1 and words[0].means("bock*") and words[1].means("nach", "bei", "wenn"):
        preposition_at = clause.index(words[1])
        return clause[: preposition_at + 1]
    if len(clause) > 1 and clause[-2].means("ohne", "kein", "keine", "keinen"):
        return [clause[-2]]
    return []


def _leaning_wish(lead: Clause, last: Statement, piece: _Piece) -> Wish | None:
    """The wish of a piece that borrows words from the clause before it.

    Examples are "Bock nach Schneider und Null ouvert", "ab 120 gibt es Bock, bei Re auch" and "ohne Bock und Ramsch".
    """
    if not lead and is_bock_trigger(last.wish) and piece.terms[0].means("bei", "nach", "wenn", "ab"):
        lead = terms_in("Bock")
    if not lead or has(piece.terms, Role.DENIAL) or named_with_value(piece.terms):
        return None
    if has(lead, "bock*"):
        leans = has(piece.partings, ",", "aber", *_AND) and not has(piece.terms, "ramsch*", "geramscht")
    else:
        leans = has(piece.partings, *_AND) and len(piece.terms) == 1
    return valid_wish([*lead, *piece.terms]) if leans else None


def _is_denied_at_its_end(statement: Statement) -> bool:
    """Whether the last word switches the rule off, as in "Ramsch gibt es nicht", but not in "kein Ramsch"."""
    is_off = statement.wish is not None and statement.wish.value == "aus"
    return is_off and statement.clause[-1].means(Role.DENIAL)


def _deny_names_before(statements: list[Statement]) -> None:
    """Applies the "aus" of "Kontra, Bock und Ramsch aus" to each bare name before the last statement."""
    for place in reversed(range(len(statements) - 1)):
        clause, wish = statements[place]
        if wish is None or wish.value or not isinstance(wish.what, Setting):
            return
        statements[place] = Statement(clause, Wish(wish.what, "aus"))


def _add(statements: list[Statement], piece: _Piece, lead: Clause) -> Clause:
    """Adds the piece to the last statement, or as a new one. Returns the lead that holds for the next piece."""
    if statements:
        last = statements[-1]
        if joined := _continued(last, piece):
            statements[-1] = Statement(joined, clear_wish(joined))
            return _lead_of(joined)
        if wish := _leaning_wish(lead, last, piece):
            statements.append(Statement(piece.terms, wish))
            return lead
    statements.append(Statement(piece.terms, clear_wish(piece.terms)))
    return _lead_of(piece.terms)


def statements_in(line: str) -> list[Statement]:
    statements: list[Statement] = []
    lead: Clause = []
    for piece in _with_places_joined(_pieces(line)):
        lead = _add(statements, piece, lead)
        if has(piece.partings, *_AND) and _is_denied_at_its_end(statements[-1]):
            _deny_names_before(statements)
    return statements
