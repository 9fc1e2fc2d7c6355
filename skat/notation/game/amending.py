"""A correction changes only what it names: the rest of its slots come from the game as it was booked."""

from skat.cards import ALL_AUGEN
from skat.games import AnyRamsch, BarePoints, Declared, Durchmarsch, Ramsch, RamschWon, TrumpGame
from skat.notation.game.facts import Figure, Person, Role
from skat.notation.game.lexicon import TRUMP_WORDS, Word
from skat.notation.game.slots import CALL_WORDS, Slots
from skat.sheet.entries import Deal
from skat.value import Step

_MARGINS = frozenset({Step.SCHNEIDER, Step.SCHWARZ})


def names_only_a_player(slots: Slots) -> bool:
    beside = Slots(
        people=slots.people, steps=slots.steps & {Step.SPIEL}, flags=slots.flags & {Word.CORRECTS, Word.WHOSE}
    )
    return bool(slots.people) and slots == beside


def complete(slots: Slots, old: Deal, written: Slots) -> None:
    """`written` are the slots of the old game's own line. A line that is a whole game is left as it is."""
    game = old.game
    unsigned = not any(figure.signed for figure in slots.figures)
    if isinstance(game, TrumpGame) and game.augen is not None and slots.is_bare_number and unsigned and not slots.games:
        slots.augen = slots.figures.pop().value
    if isinstance(game, AnyRamsch) and not slots.games and slots.spitzen is None and unsigned:
        _complete_ramsch(slots, game, old)
    elif isinstance(game, BarePoints) and not slots.games and not slots.figures and slots.won is not None:
        is_as_before = slots.won == (game.points > 0)
        slots.figures.append(Figure(game.points, signed=True) if is_as_before else Figure(abs(game.points)))
    elif isinstance(game, Declared) and (
        _names_only_the_trump(slots, game) or not (slots.games or slots.is_bare_number)
    ):
        _complete_declared(slots, written)


def _names_only_the_trump(slots: Slots, old: Declared) -> bool:
    is_trump = len(slots.games) == 1 and slots.games[0] in TRUMP_WORDS
    return is_trump and isinstance(old, TrumpGame) and slots.spitzen is None and Word.EINFACH not in slots.flags


def _complete_declared(new: Slots, old: Slots) -> None:
    turns_the_result = new.won is not None and new.won != (old.won is not False)
    has_new_outcome = turns_the_result or new.has_augen or not _MARGINS.isdisjoint({*new.steps, *new.denied})
    dropped: set[str] = {*new.denied, Word.OVERBID}
    if Word.ANGESAGT in new.denied:
        dropped |= {Step.SCHNEIDER_ANGESAGT, Step.SCHWARZ_ANGESAGT}
    if new.has_augen or _MARGINS & new.steps or (has_new_outcome and old.has_augen):
        dropped |= _MARGINS
    if Word.SCHWARZ in new.denied and Step.SCHWARZ in old.steps and Step.SCHNEIDER not in dropped:
        new.steps.add(Step.SCHNEIDER)
    if Word.RE in new.denied and Word.KONTRA not in new.denied and old.call:
        new.flags.add(Word.KONTRA)
    if Word.KONTRA in new.denied or new.call:
        dropped |= set(CALL_WORDS)
    if new.spitzen is None and not new.side and Word.EINFACH not in new.flags:
        new.spitzen = old.spitzen
    new.games = new.games or old.games
    new.steps |= {step for step in old.steps if step not in dropped}
    new.flags |= {flag for flag in old.flags if flag not in dropped}
    if new.bid is None and Word.OVERBID not in new.denied:
        new.bid = old.bid
    if new.won is None and not new.has_augen:
        new.won = old.won
    if not has_new_outcome:
        new.augen = old.augen
        new.denied |= old.denied


def _complete_ramsch(slots: Slots, game: AnyRamsch, old: Deal) -> None:
    slots.games = [Word.RAMSCH]
    kept = {Word.BOCK} if game.bock else set()
    if game.call and not slots.call and Word.KONTRA not in slots.denied:
        kept.add(Word[game.call.name])
    if isinstance(game, Durchmarsch) and not slots.figures:
        kept.add(Word.DURCHMARSCH)
        slots.figures = [Figure(ALL_AUGEN)]
    elif not isinstance(game, Durchmarsch) and Word.DURCHMARSCH not in slots.flags:
        if game.jungfrau:
            kept.add(Word.JUNGFRAU)
        _keep_outcome(slots, game, old)
    slots.flags |= kept - slots.denied
    slots.pushes = 0 if Word.PUSHED in slots.denied else slots.pushes or game.pushes


def _keep_outcome(slots: Slots, game: Ramsch | RamschWon, old: Deal) -> None:
    if isinstance(game, RamschWon):
        slots.won = slots.won is not False
    elif slots.figures:
        return
    else:
        slots.figures = [Figure(game.augen)] * game.losers
        slots.denied.add(Word.DURCHMARSCH)
    if len(old.players) > 1 and not slots.players(Role.DECLARER):
        slots.people += [Person(player, Role.SHARING) for player in old.players]
