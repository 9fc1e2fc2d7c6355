"""From typed names to players."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from handlers.core import Refusal, Request
from handlers.refusals import not_understood
from handlers.wording.text import lines, listed, quoted, shortened
from skat.notation.names import Roster, check_distinct, clean_name, name_before_talk, split_names
from skat.notation.patterns import END, GAP, any_of, either, in_order, many, maybe
from skat.notation.small_talk import LITTLE_WORDS, TALK_WORDS
from skat.notation.text import folded, visible
from skat.sheet.entries import PlayerId

MOST_PLAYERS = 1000
_MOST_QUOTED = 5
_NO_PLAYER_YET = -1
_ABOUT_PLAYING = """
wir es heute abend jetzt nun spielen spielt zocken kloppen skat sind ist sitzen dabei da mit wieder bitte
spieler mitspieler teilnehmer neue neuer liste runde
"""
_TALK_WORD = in_order(
    either(any_of(*_ABOUT_PLAYING.split()), "am tisch", "zu dritt|viert|fuenft"), maybe(":|,|.|!"), GAP
)
# What people say before and after the names: "heute spielen", "sind dabei".
_TALK = in_order(GAP, _TALK_WORD, many(_TALK_WORD))


def typed_names(request: Request, text: str) -> list[str]:
    return split_names(text, _with_mentions(request))


def _with_mentions(request: Request) -> Roster:
    """Someone who is mentioned need not be a player yet, but his name is one name."""
    roster = request.roster_with_retired()
    strangers = dict.fromkeys(request.incoming.mentions, _NO_PLAYER_YET)
    return replace(roster, aliases={**strangers, **roster.aliases})


def names_of_seating(request: Request, text: str) -> list[str]:
    """The names in a sentence like "heute spielen Anna Heinz und Werner". Asks about a word that may be either."""
    cursor = request.cursor(text)
    cursor.take(_TALK)
    names = typed_names(request, cursor.until(_TALK, END))
    known = _with_mentions(request).by_whole_name
    unknown = [name for name in names if folded(name) not in known]
    if any(folded(name) in ("ohne", "nicht", "ausser") for name in unknown):
        raise not_understood(text, "Nenn nur die, die mitspielen.")
    doubtful = [name for name in unknown if _sounds_like_talk(name)]
    if not doubtful:
        return names
    question = f"{listed(map(quoted, doubtful[:_MOST_QUOTED]))} klingt nicht nach einem Namen. Wer spielt mit?"
    words = shortened(listed(doubtful))
    options = {f"Ohne {words}": [name for name in names if name not in doubtful], f"Mit {words}": names}
    return request.ask(f"talk {words}", question, options)


def _sounds_like_talk(word: str) -> bool:
    """With a capital, "Opa" and "König" are names."""
    return folded(word) in LITTLE_WORDS or (folded(word) in TALK_WORDS and word.islower())


def without_talk(request: Request, text: str) -> str:
    """Asks whether "Emil ist jetzt da" is Emil."""
    name = name_before_talk(text)
    if name == text or folded(text) in _with_mentions(request).by_whole_name:
        return text
    return request.ask(f"name in {text}", "Wie ist der Name?", {name: name, shortened(text): text})


def look_alikes(request: Request, seats: Sequence[PlayerId], known_before: Collection[PlayerId]) -> str:
    """A hint for each new name that is nearly that of somebody who is not at the table."""
    absent = Roster({player: request.names[player] for player in known_before if player not in seats})
    return lines(
        *(
            f"{request.name(new)} ist neu. Falls das {request.name(old)} ist:"
            f" `/spieler {request.name(new)} ist {request.name(old)}`"
            for new in seats
            if new not in known_before
            for old in absent.similar_to(folded(request.names[new]))[:1]
        )
    )


def check_player_count(request: Request) -> None:
    if len(request.store.players) > MOST_PLAYERS:
        raise Refusal(f"Mehr als {MOST_PLAYERS} Spieler kann ich mir in einem Chat nicht merken.")


def enrol(request: Request, typed: Sequence[str]) -> tuple[PlayerId, ...]:
    """The players of those names or mentions. New names become players."""
    players, known = request.store.players, request.roster_with_retired().by_whole_name
    own = request.own_player
    if not request.incoming.sender.anonymous:
        known = {"ich": own} | known if own else known
        typed = [request.incoming.sender.name if folded(name) == "ich" and not own else name for name in typed]
    typed = [without_talk(request, name) for name in typed]
    names = [request.names[known[folded(name)]] if folded(name) in known else clean_name(name) for name in typed]
    check_distinct(names)
    seated = [players.put(replace(players.enrol(name), retired=False)) for name in names]
    check_player_count(request)
    mentions = {visible(name): user_id for name, user_id in request.incoming.mentions.items()}
    for name, player in zip(typed, seated, strict=True):
        user_id = mentions.get(visible(name))
        if user_id and not player.user_id and not players.linked_to(user_id):
            players.link(player.id, user_id, None)
    return tuple(player.id for player in seated)
