"""Phrases for who played. A name proves the declarer only where a sentence has its subject."""

from skat.notation.game.facts import SENDER, Facts, Person, Role
from skat.notation.game.filler import GREETINGS
from skat.notation.game.lexicon import GAME_WORDS, SEAT_WORDS, Word
from skat.notation.game.phrasebooks.parts import (
    ARTICLE,
    CALL_GIVEN,
    CLAUSE_END,
    FILLERS,
    GAME_FOLLOWS,
    ONE,
    OPPONENTS,
    RESULT,
    GamePhrase,
    declarer,
    earlier_in_line,
    opponents,
    says,
)
from skat.notation.patterns import (
    NAME,
    Tokens,
    any_of,
    before,
    either,
    in_order,
    many,
    maybe,
    not_after,
    not_before,
    standing_for,
    where,
)
from skat.notation.tokens import Kind
from skat.sheet.entries import PlayerId

WRITE_DOWN = any_of("schreib", "schreibe", "trag", "trage", "notier", "notiere", "buch", "buche")
_SEAT = any_of(*SEAT_WORDS)
_ME = standing_for(SENDER, "mir|mich")
_LEAD_IN = in_order(maybe("von|vom|fuer|alleinspieler|alleinspielerin|spieler", maybe(":")), maybe(ARTICLE, maybe("'")))
_SUBJECT = in_order(not_after(*GREETINGS), _LEAD_IN, maybe("@"), NAME)
_GAME_WAS_NAMED = earlier_in_line(*GAME_WORDS)
_KONTRA = any_of(Word.KONTRA, Word.SUPRA)
_GIVES = any_of("gibt", "gab", "gebe", "geb", "sagt", "sagte", "hat", "hatte", "hab", "habe", "haben", "geben", "gaben")
_VERB_OF_THE_DECLARER = any_of("hat", "hats", "hatte", "ist", "war", "spielt", "gewinnt", "verliert", "kam")


def _follows_no_comment(tokens: Tokens, at: int) -> bool:
    """Whether no comment precedes the place. The Otto of "gewonnen, danke, Otto" is only spoken to."""
    previous = next((token for token in reversed(tokens[:at]) if Word.BREAK not in token.senses), None)
    return previous is None or Word.COMMENT not in previous.senses


def _kontra_from(player: PlayerId) -> Facts:
    return (Word.KONTRA, *opponents(player))


PEOPLE = (
    GamePhrase(
        "the declarer, before his game",
        [
            not_before(_GAME_WAS_NAMED),
            _SUBJECT,
            not_before(either(in_order(FILLERS, _KONTRA), in_order(maybe(","), FILLERS, WRITE_DOWN))),
        ],
        declarer,
        examples={"der Otto hat einen Null gewonnen": "Otto: Null", "Vorhand gewinnt Karo mit 1": "Otto: Karo mit 1"},
    ),
    GamePhrase(
        "the declarer, after his game",
        [
            _GAME_WAS_NAMED,
            where(_follows_no_comment),
            not_before(_SEAT),  # "Null Vorhand" may say where the sender sat
            _SUBJECT,
            either(
                CLAUSE_END,
                before(any_of(Word.HAND, Word.OUVERT, Word.RE)),
                before(any_of(Word.MIT, Word.OHNE), either(Kind.NUMBER, ONE)),
                before(many(any_of(Word.FILLER, Word.COMMENT, "ihn", "es")), either(RESULT, Word.SPIEL)),
            ),
        ],
        declarer,
        examples={"Pik mit 1 von Otto, verloren": "Otto: Pik mit 1, verloren", "Pik mit 1, Otto Schneider": "?"},
    ),
    GamePhrase(
        "the declarer, called so",
        [NAME, "ist|war|bin", "alleinspieler|alleinspielerin"],
        declarer,
        examples={"Pik mit 1, Otto war Alleinspieler": "Otto: Pik mit 1"},
    ),
    GamePhrase(
        "the sender's own game",
        [either("von|fuer mir|mich", in_order("mein|meinen|meinem|meine", GAME_FOLLOWS))],
        says(Person(SENDER)),
        examples={"meinen Null verloren": "Null, verloren"},
    ),
    GamePhrase(
        "a verb of the first person",
        ["hab|habe|habs|bin"],
        says(Person(SENDER, Role.SPEAKER)),
        examples={"hab Pik mit 1 verloren": "Pik mit 1, verloren", "Otto Pik mit 1, hab gewonnen": "?"},
    ),
    GamePhrase(
        "a pronoun for the one who was named",
        [
            earlier_in_line(Kind.NAME),
            either(
                in_order("er|sie", before(_VERB_OF_THE_DECLARER)),
                in_order("hat|hatte", "er|sie"),
                in_order("sein|seinen|seinem|ihr|ihren|ihrem", GAME_FOLLOWS),
            ),
        ],
        says(Word.PRONOUN),
        examples={"Otto hat seinen Null verloren": "Otto: Null, verloren", "sie hat Pik mit 1 verloren": "?"},
    ),
    GamePhrase(
        "the declarer's seat",
        ["in|als|aus", maybe("der"), _SEAT],
        says(),
        examples={"Paul Grand mit 1 in Vorhand": "Paul: Grand mit 1"},
    ),
    GamePhrase(
        "the next dealer",
        [either(in_order(NAME, "gibt|mischt", FILLERS, CLAUSE_END), standing_for(None, "wer gibt", maybe("?")))],
        says(),
        examples={"Herz mit 1, Otto gibt": "Herz mit 1"},
    ),
    GamePhrase(
        "against whom",
        ["gegen", not_before(Word.POSSESSIVE), either(NAME, _ME), maybe("und|&|+", either(NAME, _ME))],
        opponents,
        examples={"Ottos Herz mit 1 gegen Paul und mich": "Otto: Herz mit 1"},
    ),
    GamePhrase(
        "a call from a player",
        [
            maybe("mit|trotz"),
            Word.KONTRA,
            "von|vom",
            maybe(ARTICLE),
            either(NAME, _ME),
            not_before("hat|hatte|ist|war"),
        ],
        _kontra_from,
        examples={"Otto Herz mit 1, Kontra von Paul": "Otto: Herz mit 1, Kontra", "Herz mit 1, Kontra von mir": "?"},
    ),
    GamePhrase(
        "a player gives Kontra",
        [maybe(ARTICLE), NAME, _GIVES, FILLERS, Word.KONTRA, CALL_GIVEN, CLAUSE_END],
        _kontra_from,
        examples={"Herz mit 1, Otto hat Kontra gesagt": "Herz mit 1, Kontra"},
    ),
    GamePhrase(
        "the opponents give Kontra",
        [
            either(
                in_order(OPPONENTS, maybe(_GIVES), Word.KONTRA, CALL_GIVEN, CLAUSE_END),
                in_order(Word.KONTRA, "von|vom|der", OPPONENTS),
            )
        ],
        lambda others: (Word.KONTRA, *others),
        examples={"Null, die Gegner gaben Kontra": "Null, Kontra"},
    ),
    GamePhrase(
        "a name beside a Kontra",
        [
            either(
                in_order(NAME, Word.KONTRA),
                in_order(Word.KONTRA, NAME, not_before(any_of(Word.RE, Kind.NUMBER))),
                in_order(Word.KONTRA, NAME, before(Word.RE, Kind.NAME)),
            )
        ],
        lambda player: (Word.KONTRA, Person(player, Role.BESIDE)),
        examples={"Otto Null, Paul Kontra": "Otto: Null, Kontra", "Null Kontra Paul": "?"},
    ),
    GamePhrase(
        "the declarer's Re",
        [either(in_order(NAME, maybe(_GIVES), Word.RE, CALL_GIVEN), in_order(Word.RE, maybe("von"), NAME))],
        lambda player: (Word.RE, Person(player)),
        examples={"Null, Kontra von Paul, Re von Otto": "Otto: Null, Re"},
    ),
)
