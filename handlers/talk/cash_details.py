"""What a plain sentence says about money: how much, what for, and who has to pay."""

from handlers.talk.player_details import players_in
from handlers.talk.sentence import Sentence, Value, as_values
from handlers.wording.text import euros
from skat.notation.cash import levy_words
from skat.notation.cash.amounts import AMOUNT, Amount
from skat.notation.cash.line import CashLine
from skat.notation.game.excerpts import GAME_NUMBER
from skat.notation.patterns import END, NAME, NUMBER, either

_MOST_AMOUNTS = 2
# A reason may be left out, so a form that has a place for it still fits.
_NO_REASON = Value("", "")
_BEFORE_A_REASON = "fuer|wegen"
_AFTER_A_REASON = either(
    ",|.|!|?|aus|genommen|ausgegeben|bezahlt|gekauft|gegeben|bekommen|ausgelegt|vorgestreckt|hat|zahlen", END
)


def amount(sentence: Sentence) -> list[Value]:
    cursor = sentence.request.cursor()
    cursor.take(GAME_NUMBER.pattern, anywhere=True)
    amounts: list[Amount] = []
    while captured := cursor.capture(AMOUNT.pattern, anywhere=True):
        amounts.append(captured[0])
    likeliest = [candidate for candidate in amounts if candidate.looks_like_money] or amounts
    in_cents = [candidate.cents() for candidate in likeliest[:_MOST_AMOUNTS]]
    in_euros = [euros(int(cents)) for cents in in_cents if cents.denominator == 1]
    return as_values(*in_euros)


def reason(sentence: Sentence) -> list[Value]:
    """The words after "für" or "wegen", unless they hold a name or a number."""
    request = sentence.request
    cursor = request.cursor()
    words_before = cursor.until(_BEFORE_A_REASON)
    if words_before == request.cursor().rest() or not cursor.take(_BEFORE_A_REASON):
        return [_NO_REASON]
    words = cursor.until(_AFTER_A_REASON)
    if request.cursor(words).take(either(NAME, NUMBER), anywhere=True):
        return [_NO_REASON]
    return [Value(words, words)]


def charged(sentence: Sentence) -> list[Value]:
    """Who has to pay a levy. Beside a name, all members are offered too, since the name may belong to the reason."""
    line = CashLine(sentence.request.cursor().tokens)
    exempt = line.first(levy_words.EXEMPT)
    exception = f" {line.typed(exempt)}" if exempt else ""
    if line.first(levy_words.ABSENT):
        return [Value(f"wer fehlt{exception}", f"alle Fehlenden{exception}")]
    everybody = Value(f"alle{exception}", f"alle Mitglieder{exception}")
    if exempt:
        return [everybody]
    named = ", ".join(players_in(sentence, with_sender=False))
    return [*as_values(named), everybody]


def levy_reason(sentence: Sentence) -> list[Value]:
    line = CashLine(sentence.request.cursor().tokens)
    noun = line.first(levy_words.LEVY_NOUN)
    if noun and line.typed(noun).casefold() != "umlage":
        return as_values(line.typed(noun))
    if line.first(levy_words.ABSENT):
        return [_NO_REASON]
    return reason(sentence)
