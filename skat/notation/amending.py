"""A correction changes only what it names: the rest of its slots come from the game as it was booked."""

from skat.cards import ALL_AUGEN
from skat.games import AnyRamsch, BarePoints, Declared, Durchmarsch, Game, Ramsch, RamschWon, TrumpGame
from skat.notation.game_tokens import Number
from skat.notation.lexicon import TRUMP_WORDS, Word
from skat.notation.slots import Slots
from skat.sheet.entries import PlayerId


def complete(slots: Slots, old: Game, old_players: tuple[PlayerId, ...], written: Slots) -> None:
    """`written` are the slots of the old game's own line. A line that is a whole game is left as it is."""
    unsigned = not any(number.signed for number in slots.numbers)
    if isinstance(old, TrumpGame) and old.augen is not None and slots.is_bare_number and unsigned and not slots.games:
        slots.augen.append(slots.numbers.pop().value)
    if isinstance(old, AnyRamsch) and not slots.games and slots.spitzen is None and unsigned:
        _complete_ramsch(slots, old, old_players)
    elif isinstance(old, BarePoints) and not (slots.games or slots.numbers) and slots.won is not None:
        slots.numbers.append(
            Number(old.points, signed=True) if slots.won == (old.points > 0) else Number(abs(old.points))
        )
    elif isinstance(old, Declared) and (_names_only_the_trump(slots, old) or not (slots.games or slots.is_bare_number)):
        slots.complete_from(written)


def _names_only_the_trump(slots: Slots, old: Declared) -> bool:
    is_trump = len(slots.games) == 1 and slots.games[0] in TRUMP_WORDS
    return is_trump and isinstance(old, TrumpGame) and slots.spitzen is None and Word.EINFACH not in slots.flags


def _complete_ramsch(slots: Slots, old: AnyRamsch, old_players: tuple[PlayerId, ...]) -> None:
    slots.games = [Word.RAMSCH]
    slots.numbers += map(Number, slots.augen)
    slots.augen = []
    kept = {Word.BOCK} if old.bock else set()
    if old.call and not slots.call and Word.KONTRA not in slots.denied:
        kept.add(Word[old.call.name])
    if isinstance(old, RamschWon) and Word.DURCHMARSCH not in slots.flags:
        kept |= {Word.JUNGFRAU} if old.jungfrau else set()
        slots.players, slots.won = slots.players or list(old_players), slots.won is not False
    elif not slots.numbers and isinstance(old, Durchmarsch):
        kept.add(Word.DURCHMARSCH)
        slots.numbers = [Number(ALL_AUGEN)]
    elif isinstance(old, Ramsch) and Word.DURCHMARSCH not in slots.flags:
        kept |= {Word.JUNGFRAU} if old.jungfrau else set()
        if not slots.numbers:
            slots.numbers = [Number(old.augen)] * old.losers
            slots.players = slots.players or list(old_players)
            slots.denied.add(Word.DURCHMARSCH)
    slots.flags |= kept - slots.denied
    slots.pushes = 0 if Word.PUSHED in slots.denied else slots.pushes or old.pushes
