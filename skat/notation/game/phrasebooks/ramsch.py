"""Phrases for a Ramsch: whose Augen, the Jungfrau, the pushes and the Durchmarsch."""

from skat.games import MOST_PUSHES
from skat.notation.game.facts import SENDER, Facts, Figure, Person, Pushes, Role
from skat.notation.game.lexicon import Word
from skat.notation.game.phrasebooks.parts import (
    ALL_TRICKS,
    ARTICLE,
    CLAUSE_END,
    FILLERS,
    GOT,
    NO_TRICK,
    ONE,
    POINTS,
    GamePhrase,
    declarer,
    says,
)
from skat.notation.patterns import (
    NAME,
    NUMBER,
    after,
    any_of,
    either,
    in_order,
    many,
    maybe,
    not_after,
    not_before,
    number,
    standing_for,
)
from skat.notation.phrases import Phrase
from skat.notation.tokens import Kind
from skat.sheet.entries import PlayerId

_JUNGFRAU = either(Word.JUNGFRAU, in_order(NO_TRICK, GOT))
_STAYS = many(either(any_of(Word.FILLER), "blieb|bleibt|bin|ist|war"), most=3)
_HOW_OFTEN = either(
    in_order(NUMBER, maybe("-"), Word.TIMES),
    standing_for(1, ONE, Word.TIMES),
    standing_for(2, "doppelt"),
    standing_for(MOST_PUSHES, Word.ALLE, maybe("3"), maybe("haben")),
)
_PUSHES = Phrase[int](
    "how often the skat was pushed",
    [
        either(
            in_order(either(_HOW_OFTEN, number(most=MOST_PUSHES)), Word.PUSHED),
            in_order(Word.PUSHED, either(_HOW_OFTEN, in_order(maybe(Word.TIMES), number(most=MOST_PUSHES)))),
            standing_for(1, Word.PUSHED),
        )
    ],
    lambda count: count,
    examples={},
).pattern


def _sharing(first: PlayerId, second: PlayerId) -> Facts:
    return (Person(first), Person(second, Role.SHARING))


# These apply in any line. They make it a Ramsch even without that word, and no other game can have them.
RAMSCH_MARKS = (
    GamePhrase(
        "a Jungfrau",
        [maybe(Word.MIT), maybe(either(ONE, "1")), Word.JUNGFRAU],
        says(Word.JUNGFRAU),
        examples={"Ramsch 68 mit Jungfrau": "Ramsch 68, Jungfrau"},
    ),
    GamePhrase(
        "pushes",
        [_PUSHES],
        lambda count: (Pushes(count),),
        examples={
            "Ramsch 77 zweimal geschoben": "Ramsch 77, 2x geschoben",
            "Ramsch 68, alle geschoben": "Ramsch 68, 3x geschoben",
        },
    ),
    GamePhrase(
        "a Durchmarsch",
        [either(Word.DURCHMARSCH, in_order("2", Word.JUNGFRAU))],
        says(Word.DURCHMARSCH),
        examples={"Otto Durchmarsch": "Otto: Ramsch Durchmarsch"},
    ),
)

# These apply only in the line of a Ramsch.
RAMSCH = (
    GamePhrase(
        "a player in a Ramsch",
        [
            not_after(Word.COMMENT),
            maybe("von|fuer|an|bei|verlierer", maybe(":")),
            maybe(ARTICLE),
            maybe("@"),
            either(NAME, standing_for(SENDER, "mich|mir")),
            not_before(FILLERS, Word.KONTRA),
            not_before(FILLERS, _PUSHES),
        ],
        declarer,
        examples={"Ramsch Otto 25 Paul 61 ich 34": "Paul: Ramsch 61"},
    ),
    GamePhrase(
        "two with the same Augen",
        [
            NAME,
            maybe("und|&|+"),
            NAME,
            not_before(_STAYS, _JUNGFRAU),
            not_before(FILLERS, maybe("haben"), _PUSHES),
            maybe("haben|hatten"),
            maybe("je|jeweils|beide"),
        ],
        _sharing,
        examples={"Ramsch Otto und Paul je 45": "Otto, Paul: Ramsch 45"},
    ),
    GamePhrase(
        "a player's Augen",
        [
            many("mit|je|nur", most=2),
            NUMBER,
            not_before(either(Word.TIMES, Word.PUSHED)),
            maybe(either(Word.AUGEN, POINTS)),
            GOT,
        ],
        lambda augen: (Figure(augen),),
        examples={"Otto verliert den Ramsch mit 71 Augen": "Otto: Ramsch 71"},
    ),
    GamePhrase(
        "taking the Augen",
        [either("kriegt|bekommt|kassiert|nimmt|faengt|schluckt", in_order("die|den meisten", maybe(Word.AUGEN)))],
        says(),
        examples={"geramscht, Otto kriegt 71": "Otto: Ramsch 71"},
    ),
    GamePhrase(
        "a player is Jungfrau",
        [
            either(
                in_order(maybe(ARTICLE), NAME, _STAYS, _JUNGFRAU, not_before(NAME, CLAUSE_END)),
                in_order(not_after(Kind.NAME), Word.JUNGFRAU, NAME, CLAUSE_END),
            ),
            maybe("geblieben"),
        ],
        lambda player: (Word.JUNGFRAU, Person(player, Role.BESIDE), Person(player, Role.JUNGFRAU)),
        examples={
            "Ramsch Otto 80, Paul ohne Stich": "Otto: Ramsch 80, Jungfrau",
            "Ramsch 68, Otto war Jungfrau": "?",
            "Ramsch Otto 80, Otto Jungfrau": "?",
        },
    ),
    GamePhrase(
        "a player pushed",
        [NAME, FILLERS, _PUSHES],
        lambda player, count: (Pushes(count), Person(player, Role.BESIDE)),
        examples={"Ramsch Otto 55, Paul hat geschoben": "Otto: Ramsch 55, 1x geschoben"},
    ),
    GamePhrase(
        "pushed by a player",
        [_PUSHES, "von", NAME],
        lambda count, player: (Pushes(count), Person(player, Role.BESIDE)),
        examples={"Ramsch Otto 55, geschoben von Paul": "Otto: Ramsch 55, 1x geschoben"},
    ),
    GamePhrase(
        "every trick in a Ramsch",
        [either(in_order(ALL_TRICKS, GOT), in_order(after(Kind.NAME), "durch", CLAUSE_END))],
        says(Word.DURCHMARSCH),
        examples={"Ramsch, Otto hat alle Stiche": "Otto: Ramsch Durchmarsch"},
    ),
)
