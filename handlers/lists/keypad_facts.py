"""Between the keypad and the reader: what the tapped keys say, and the keys for what a line has said."""

from handlers.core.actions import Slot
from handlers.lists.keypad_draft import Draft, Finish, Screen
from skat.cards import ALL_AUGEN, spitzen_words
from skat.games import EVEN_RAMSCH
from skat.notation.game.facts import LOST, WON, Augen, Bid, Denied, Fact, Facts, Figure, Person, Pushes, Role, Spitzen
from skat.notation.game.lexicon import TRUMP_WORDS, Word
from skat.notation.game.slots import Slots
from skat.value import Step

# These keys book without regard to what else is chosen.
_WHOLE_DEALS: dict[Finish, Facts] = {
    Finish.PASSED: (Word.PASSED,),
    Finish.NO_RAMSCH: (Word.PASSED, Denied(Word.RAMSCH)),
    Finish.EVEN_RAMSCH: (Word.RAMSCH, *[Figure(EVEN_RAMSCH)] * 3),
}
_RESULTS: dict[Finish, Facts] = {Finish.WON: (WON,), Finish.LOST: (LOST,), Finish.SPLIT: (Augen(ALL_AUGEN // 2),)}
_IN_A_DURCHMARSCH = (Slot.PLAYER, Slot.PUSHES, Slot.CALL, Slot.BOCK)
_STEP_SLOTS = {
    Step.HAND: Slot.HAND,
    Step.SCHNEIDER: Slot.MARGIN,
    Step.SCHWARZ: Slot.MARGIN,
    Step.SCHNEIDER_ANGESAGT: Slot.LEVEL,
    Step.SCHWARZ_ANGESAGT: Slot.LEVEL,
    Step.OUVERT: Slot.LEVEL,
}


def tapped_facts(draft: Draft, finish: Finish) -> Facts:
    if finish in _WHOLE_DEALS:
        return _WHOLE_DEALS[finish]
    keys = {slot: _fact(slot, draft.chosen[slot]) for slot in Slot if slot in draft.chosen}
    if finish is Finish.DURCHMARSCH:
        return (Word.RAMSCH, Word.DURCHMARSCH, *(keys[slot] for slot in _IN_A_DURCHMARSCH if slot in keys))
    if finish in (Finish.PLUS, Finish.MINUS):
        points = int(draft.digits) if finish is Finish.PLUS else -int(draft.digits)
        player = [keys[Slot.PLAYER]] if Slot.PLAYER in keys else []
        return (*player, Figure(points, signed=True))
    facts = [*keys.values(), *_RESULTS.get(finish, ())]
    if draft.is_ramsch:
        facts.append(Word.RAMSCH)
    if draft.digits:
        augen = int(draft.digits)
        facts.append(Figure(augen) if draft.is_ramsch else Augen(augen))
    return tuple(facts)


def _fact(slot: Slot, value: str) -> Fact:
    """A key's value is its stored form, in old buttons and drafts too."""
    number = int("".join(filter(str.isdecimal, value)) or 0)
    match slot:
        case Slot.PLAYER:
            return Person(number)
        case Slot.TIED:
            return Person(number, Role.SHARING)
        case Slot.SPITZEN:
            return Spitzen(number if value.startswith(Word.MIT) else -number)
        case Slot.HAND | Slot.LEVEL | Slot.MARGIN:
            return Step(value)
        case Slot.SPITZE:
            return Step.SPITZE
        case Slot.AUGEN:
            return Figure(number)
        case Slot.PUSHES:
            return Pushes(number)
        case Slot.BID:
            return Bid(number)
    return Word(value)


def draft_of(slots: Slots, is_ramsch: bool) -> Draft:
    """With all keys chosen that the line has settled, but for the result, which books."""
    players = slots.players(Role.DECLARER, Role.SHARING) or slots.players(Role.BESIDE)
    chosen = {Slot.PLAYER: str(players[0])} if players else {}
    if slots.call:
        chosen[Slot.CALL] = slots.call.name.capitalize()
    if Word.BOCK in slots.flags:
        chosen[Slot.BOCK] = Word.BOCK
    if is_ramsch:
        return Draft(chosen | _ramsch_keys(slots), Screen.RAMSCH)
    digits = str(slots.augen) if slots.augen is not None and slots.augen <= ALL_AUGEN else ""
    return Draft(chosen | _game_keys(slots), digits=digits)


def _ramsch_keys(slots: Slots) -> dict[Slot, str]:
    sharing = slots.players(Role.SHARING)
    chosen = {Slot.TIED: str(sharing[0])} if sharing else {}
    if augen := [figure.value for figure in slots.figures if EVEN_RAMSCH < figure.value <= ALL_AUGEN]:
        chosen[Slot.AUGEN] = f"{max(augen)} Augen"
    if Word.JUNGFRAU in slots.flags:
        chosen[Slot.JUNGFRAU] = Word.JUNGFRAU
    if slots.pushes:
        chosen[Slot.PUSHES] = f"{slots.pushes}x geschoben"
    return chosen


def _game_keys(slots: Slots) -> dict[Slot, str]:
    chosen: dict[Slot, str] = {slot: step for step, slot in _STEP_SLOTS.items() if step in slots.steps}
    if slots.games and slots.games[0] in (*TRUMP_WORDS, Word.NULL, Word.REVOLUTION):
        chosen[Slot.GAME] = slots.games[0]
    if slots.spitzen and Word.NULL not in slots.games:
        chosen[Slot.SPITZEN] = spitzen_words(slots.spitzen)
    if slots.bid:
        chosen[Slot.BID] = f"gereizt {slots.bid}"
    return chosen
