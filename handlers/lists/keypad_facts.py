"""Translating between the keypad and the game reader: tapped keys into facts, and a typed line into ticked keys."""

from collections.abc import Iterable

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
    Finish.EVEN_RAMSCH: (Word.RAMSCH, Figure(EVEN_RAMSCH), Figure(EVEN_RAMSCH), Figure(EVEN_RAMSCH)),
}
_RESULTS: dict[Finish, Facts] = {Finish.WON: (WON,), Finish.LOST: (LOST,), Finish.SPLIT: (Augen(ALL_AUGEN // 2),)}
_DURCHMARSCH_SLOTS = (Slot.PLAYER, Slot.PUSHES, Slot.CALL, Slot.BOCK)
_STEP_SLOTS = {
    Step.HAND: Slot.HAND,
    Step.SCHNEIDER: Slot.MARGIN,
    Step.SCHWARZ: Slot.MARGIN,
    Step.SCHNEIDER_ANGESAGT: Slot.LEVEL,
    Step.SCHWARZ_ANGESAGT: Slot.LEVEL,
    Step.OUVERT: Slot.LEVEL,
}


def tapped_facts(draft: Draft, finish: Finish) -> Facts:
    """Returns what the ticked keys and the booking key say, in the terms in which a typed game is read."""
    if finish in _WHOLE_DEALS:
        return _WHOLE_DEALS[finish]
    if finish is Finish.DURCHMARSCH:
        return (Word.RAMSCH, Word.DURCHMARSCH, *_ticked_facts(draft, _DURCHMARSCH_SLOTS))
    if finish in (Finish.PLUS, Finish.MINUS):
        points = int(draft.digits) if finish is Finish.PLUS else -int(draft.digits)
        return (*_ticked_facts(draft, [Slot.PLAYER]), Figure(points, signed=True))
    facts = _ticked_facts(draft, Slot)
    facts += _RESULTS.get(finish, ())
    if draft.is_ramsch:
        facts.append(Word.RAMSCH)
    if draft.digits:
        augen = int(draft.digits)
        facts.append(Figure(augen) if draft.is_ramsch else Augen(augen))
    return tuple(facts)


def _ticked_facts(draft: Draft, slots: Iterable[Slot]) -> list[Fact]:
    return [_fact(slot, draft.chosen[slot]) for slot in slots if slot in draft.chosen]


def _number_in(value: str) -> int:
    """Returns the number in a value like "mit 2" or "gereizt 18"."""
    digits = "".join(filter(str.isdecimal, value))
    return int(digits or 0)


def _fact(slot: Slot, value: str) -> Fact:
    """Reads one key's value. Old buttons and stored drafts hold these values too, so their form must not change."""
    number = _number_in(value)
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
    """Returns a draft with all keys ticked that a typed line has settled, except the result, which would book."""
    players = slots.players(Role.DECLARER, Role.SHARING) or slots.players(Role.BESIDE)
    chosen = {Slot.PLAYER: str(players[0])} if players else {}
    if slots.call:
        chosen[Slot.CALL] = slots.call.name.capitalize()
    if Word.BOCK in slots.flags:
        chosen[Slot.BOCK] = Word.BOCK
    if is_ramsch:
        return Draft(chosen | _ramsch_keys(slots), Screen.RAMSCH)
    has_augen = slots.augen is not None and slots.augen <= ALL_AUGEN
    digits = str(slots.augen) if has_augen else ""
    return Draft(chosen | _game_keys(slots), digits=digits)


def _ramsch_keys(slots: Slots) -> dict[Slot, str]:
    sharing = slots.players(Role.SHARING)
    chosen = {Slot.TIED: str(sharing[0])} if sharing else {}
    losing_augen = [figure.value for figure in slots.figures if EVEN_RAMSCH < figure.value <= ALL_AUGEN]
    if losing_augen:
        chosen[Slot.AUGEN] = f"{max(losing_augen)} Augen"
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
