"""A correction changes only what it names: the rest of its slots come from the game as it was booked."""

from skat.cards import ALL_AUGEN
from skat.games import AnyRamsch, BarePoints, Declared, Durchmarsch, Game, RamschWon, TrumpGame
from skat.notation.game.facts import Figure, Person, Role
from skat.notation.game.lexicon import CALL_WORDS, TRUMP_WORDS, Word
from skat.notation.game.slots import MARGINS, Slots
from skat.sheet.entries import Deal
from skat.value import Step

_MARGIN_STEPS = frozenset(MARGINS)
_ANNOUNCEMENTS = frozenset({Step.SCHNEIDER_ANGESAGT, Step.SCHWARZ_ANGESAGT})


def names_only_a_player(correction: Slots) -> bool:
    """Whether the correction says no more than "nee, Otto hat gespielt"."""
    only_the_player = Slots(
        people=correction.people,
        steps=correction.steps & {Step.SPIEL},
        flags=correction.flags & {Word.CORRECTS, Word.WHOSE},
    )
    return bool(correction.people) and correction == only_the_player


def complete_correction(correction: Slots, deal: Deal, booked: Slots) -> None:
    """Adds to the correction what it leaves unsaid. A correction that is a whole game is left as it is.

    `booked` holds the slots of the line that `write_game` gives for the deal's game.
    """
    game = deal.game
    if _gives_new_augen(correction, game):
        correction.augen = correction.figures.pop().value

    if isinstance(game, Declared) and _changes_a_detail_of_declared(correction, game):
        _complete_declared(correction, booked)
    elif isinstance(game, AnyRamsch) and _changes_a_detail_of_ramsch(correction):
        _complete_ramsch(correction, game, deal)
    elif isinstance(game, BarePoints) and _gives_only_a_result(correction):
        _complete_bare_points(correction, game)


def _gives_new_augen(correction: Slots, game: Game) -> bool:
    """For a game that was booked with its Augen, a lone number without a sign means Augen, not points."""
    booked_with_augen = isinstance(game, TrumpGame) and game.augen is not None
    is_lone_number = correction.is_bare_number and not correction.games
    return booked_with_augen and is_lone_number and not correction.has_signed_figure


# A suit game, Grand or Null


def _changes_a_detail_of_declared(correction: Slots, game: Declared) -> bool:
    """Whether the correction amends the booked game instead of replacing it.

    A new trump without Spitzen amends it. Any other game, or bare points, replace it.
    """
    if not correction.games:
        return not correction.is_bare_number
    names_a_trump = len(correction.games) == 1 and correction.games[0] in TRUMP_WORDS
    names_spitzen = correction.spitzen is not None or Word.EINFACH in correction.flags
    return isinstance(game, TrumpGame) and names_a_trump and not names_spitzen


def _complete_declared(correction: Slots, booked: Slots) -> None:
    # This has to be judged before the correction takes anything over.
    has_new_outcome = _has_new_outcome(correction, booked)

    if not correction.games:
        correction.games = booked.games
    if not correction.has_spitzen_or_side and Word.EINFACH not in correction.flags:
        correction.spitzen = booked.spitzen
    if correction.bid is None and Word.OVERBID not in correction.denied:
        correction.bid = booked.bid
    _keep_steps(correction, booked, has_new_outcome)
    _keep_flags(correction, booked)
    if correction.won is None and not correction.has_augen:
        correction.won = booked.won
    if not has_new_outcome:
        correction.augen = booked.augen
        correction.denied |= booked.denied


def _has_new_outcome(correction: Slots, booked: Slots) -> bool:
    """Whether the correction turns the result round, gives Augen, or speaks of Schneider or Schwarz."""
    was_won = booked.won is not False
    turns_the_result = correction.won is not None and correction.won != was_won
    speaks_of_a_margin = not _MARGIN_STEPS.isdisjoint({*correction.steps, *correction.denied})
    return turns_the_result or correction.has_augen or speaks_of_a_margin


def _keep_steps(correction: Slots, booked: Slots, has_new_outcome: bool) -> None:
    """Takes over Hand, ouvert, announcements and margins, unless the correction denies or replaces them."""
    dropped: set[str] = {*correction.denied}
    if Word.ANGESAGT in correction.denied:
        dropped |= _ANNOUNCEMENTS

    gives_a_new_margin = correction.has_augen or not _MARGIN_STEPS.isdisjoint(correction.steps)
    margin_goes_with_old_augen = has_new_outcome and booked.has_augen
    if gives_a_new_margin or margin_goes_with_old_augen:
        dropped |= _MARGIN_STEPS

    # A Schwarz that is taken back leaves its Schneider.
    takes_back_schwarz = Word.SCHWARZ in correction.denied and Step.SCHWARZ in booked.steps
    if takes_back_schwarz and Step.SCHNEIDER not in dropped:
        correction.steps.add(Step.SCHNEIDER)
    correction.steps |= booked.steps - dropped


def _keep_flags(correction: Slots, booked: Slots) -> None:
    """Takes over the call, Bock and "einfach", unless the correction denies or replaces them."""
    # A Re that is taken back leaves its Kontra.
    denies_only_re = Word.RE in correction.denied and Word.KONTRA not in correction.denied
    if denies_only_re and booked.call:
        correction.flags.add(Word.KONTRA)

    # Whether the corrected game is still overbid follows from its bid.
    dropped = {*correction.denied, Word.OVERBID}
    if Word.KONTRA in correction.denied or correction.call:
        dropped.update(CALL_WORDS)
    correction.flags |= booked.flags - dropped


# A Ramsch


def _changes_a_detail_of_ramsch(correction: Slots) -> bool:
    return not correction.games and correction.spitzen is None and not correction.has_signed_figure


def _complete_ramsch(correction: Slots, game: AnyRamsch, deal: Deal) -> None:
    correction.games = [Word.RAMSCH]
    _keep_ramsch_doublings(correction, game)
    if isinstance(game, Durchmarsch):
        if not correction.figures:
            _keep_flag(correction, Word.DURCHMARSCH)
            correction.figures = [Figure(ALL_AUGEN)]
        return
    if Word.DURCHMARSCH in correction.flags:
        return

    if game.jungfrau:
        _keep_flag(correction, Word.JUNGFRAU)
    if isinstance(game, RamschWon):
        if correction.won is None:
            correction.won = True
        _keep_tied_players(correction, deal)
    elif not correction.figures:
        correction.figures = [Figure(game.augen)] * game.losers
        correction.denied.add(Word.DURCHMARSCH)
        _keep_tied_players(correction, deal)


def _keep_ramsch_doublings(correction: Slots, game: AnyRamsch) -> None:
    if game.bock:
        _keep_flag(correction, Word.BOCK)
    if game.call and not correction.call and Word.KONTRA not in correction.denied:
        _keep_flag(correction, Word[game.call.name])
    if Word.PUSHED in correction.denied:
        correction.pushes = 0
    elif not correction.pushes:
        correction.pushes = game.pushes


def _keep_flag(correction: Slots, flag: Word) -> None:
    if flag not in correction.denied:
        correction.flags.add(flag)


def _keep_tied_players(correction: Slots, deal: Deal) -> None:
    if len(deal.players) > 1 and not correction.players(Role.DECLARER):
        correction.people += [Person(player, Role.SHARING) for player in deal.players]


# Points without a game


def _gives_only_a_result(correction: Slots) -> bool:
    return correction.won is not None and not correction.games and not correction.figures


def _complete_bare_points(correction: Slots, game: BarePoints) -> None:
    """Takes over the booked points. If the result is turned round, they lose their sign, as in "48 verloren"."""
    was_won = game.points > 0
    if correction.won == was_won:
        correction.figures.append(Figure(game.points, signed=True))
    else:
        correction.figures.append(Figure(abs(game.points)))
