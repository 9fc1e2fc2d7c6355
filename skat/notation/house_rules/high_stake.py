"""Asks back about a stake such as "0,5 €", which is a hundred times the usual half cent and most likely a slip."""

from skat.errors import Answers, Cause
from skat.notation.cash.amounts import Unit
from skat.notation.house_rules.by_name import Wish, as_shown
from skat.rule_formats import amount_of_a_rule
from skat.rules import SETTINGS

_STAKE = SETTINGS["einsatz"]
_LEAST_DOUBTFUL_CENTS = 10


def with_stake_confirmed(wish: Wish, answers: Answers) -> Wish:
    """Asks whether a high stake that was given in euros is meant in cents. Any other wish stays as it is."""
    if wish.what is not _STAKE or wish.value is None:
        return wish
    amount = amount_of_a_rule(wish.value)
    if amount is None or amount.unit is not Unit.EURO or amount.cents() < _LEAST_DOUBTFUL_CENTS:
        return wish
    as_typed = as_shown(_STAKE, wish.value)
    if as_typed is None:  # It is too high to be set at all, and will be refused.
        return wish
    in_cents = _STAKE.format.write(amount.size)
    stakes = {f"{stake} je Punkt": stake for stake in (in_cents, as_typed)}
    chosen = answers.choose(Cause.HIGH_STAKE, list(stakes), word=wish.value, stake=as_typed)
    return Wish(_STAKE, stakes[chosen])
