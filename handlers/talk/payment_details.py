"""Who has paid, whom, and how much each, according to a plain sentence."""

from collections.abc import Sequence

from handlers.talk.player_details import other_than_subject, players_in, sender, several_players, subject
from handlers.talk.sentence import Sentence, Value, as_values
from handlers.wording.text import euros, listed
from skat.notation.cash import levy_words, parties
from skat.notation.cash.amounts import AMOUNT
from skat.notation.cash.doubtful_reasons import PROMISE
from skat.notation.cash.line import CashLine
from skat.notation.patterns import NAME, Part, either, in_order, many, maybe
from skat.notation.sentences.negations import EXCEPTION, negations_in
from skat.notation.tokens import Kind

_GETS = "bekommt|bekomme|bekommen|kriegt|kriege|krieg|gekriegt|erhaelt|erhalten|kassiert"
_PAYOUT = either(
    _GETS,
    "gib|zahl|erstatte|erstattet|ausgezahlt|auszahlen|auszahlung|zurueckbekommen",
    in_order("an", Kind.NAME),
)
_FROM_SOMEBODY = in_order("von|vom", maybe("der|dem"), parties.KNOWN)
_SEVERAL = in_order(parties.KNOWN, many(maybe(","), NAME), "und|&|+", parties.KNOWN)
_SOMEBODY_TOO = in_order(Kind.NAME, "auch|ebenfalls|ebenso")
_SHARE = in_order(parties.KNOWN, many(either(Kind.WORD, ":"), most=3), AMOUNT.pattern)


def _has(sentence: Sentence, words: Part) -> bool:
    return sentence.request.cursor().take(words, anywhere=True)


def _is_yet_to_be_paid(sentence: Sentence) -> bool:
    return _has(sentence, PROMISE.pattern)


def payer(sentence: Sentence) -> list[Value]:
    """The one player who has paid. In "Clara hat von Anna 7 Euro bekommen", that is not the subject."""
    if _is_yet_to_be_paid(sentence) or payers(sentence) or shares(sentence):
        return []
    if giver := sentence.request.cursor().capture(_FROM_SOMEBODY, anywhere=True):
        return as_values(*_names_of(sentence, giver))
    if _sender_gives(sentence):
        return sender(sentence)
    subject_gets_money = _has(sentence, _GETS) or refunded(sentence) == subject(sentence)
    return [] if subject_gets_money else subject(sentence)


def _sender_gives(sentence: Sentence) -> bool:
    """The verb tells who pays, even if a name comes first or "ich" is left out: "hab dem Bernd 5 gegeben"."""
    return _has(sentence, "hab|habe") and not _has(sentence, either("hat", _GETS))


def payee(sentence: Sentence) -> list[Value]:
    players = subject(sentence) + other_than_subject(sentence)
    others = [player for player in players if player not in payer(sentence)]
    return others[:1]


def payers(sentence: Sentence) -> list[Value]:
    """Several players who have paid alike: "Emil und Frieda haben bezahlt", or "Emil hat bezahlt, Frieda auch"."""
    if _is_yet_to_be_paid(sentence) or _has(sentence, _GETS):
        return []
    if _has(sentence, _SOMEBODY_TOO):
        return several_players(sentence)
    cursor = sentence.request.cursor()
    cursor.until(_SEVERAL)
    captured = cursor.capture(parties.NAMES)
    if not captured:
        return []
    first, more = captured
    return as_values(listed(_names_of(sentence, [first, *more])))


def shares(sentence: Sentence) -> list[Value]:
    """Several players who each have an amount of their own, as in "Gerd hat 5 bezahlt und Hans 10"."""
    if _is_yet_to_be_paid(sentence) or _has(sentence, _GETS):
        return []
    cursor = sentence.request.cursor()
    payments = []
    while captured := cursor.capture(_SHARE, anywhere=True):
        player, amount = captured[0], captured[-1]
        cents = amount.cents()
        if cents.denominator != 1:
            return []
        payments += [f"{name} {euros(int(cents))}" for name in _names_of(sentence, [player])]
    if len(payments) <= 1:
        return []
    return [Value("\n".join(payments), ", ".join(payments))]


def everybody(sentence: Sentence) -> list[Value]:
    """All players, or all but some. A sentence that names somebody otherwise is not about all."""
    if _is_yet_to_be_paid(sentence):
        return []
    line = CashLine(sentence.request.cursor().tokens)
    exempt = line.take(levy_words.EXEMPT) or ()
    names = _names_of(sentence, exempt)
    has_unread_exception = any(negation.goes_with(EXCEPTION) for negation in negations_in(line.rest))
    if line.first(parties.PLAYER) or has_unread_exception:
        return []
    return as_values(f"Alle außer {listed(names)}" if names else "Alle")


def refunded(sentence: Sentence) -> list[Value]:
    """The player who gets money, if no other is named from whom it may come."""
    named = players_in(sentence, with_sender=False)
    if len(named) > 1 or _has(sentence, _FROM_SOMEBODY) or not _has(sentence, _PAYOUT):
        return []
    return as_values(*named) or subject(sentence)


def _names_of(sentence: Sentence, people: Sequence[parties.Who]) -> list[str]:
    """The "ich" of somebody who is no player has no name."""
    request = sentence.request
    players = [request.own_player if isinstance(who, str) else who for who in people]
    return [request.names[player] for player in players if player]
