"""Reading a list of names: where one name ends, what is only talk, and who is marked as a guest."""

from collections.abc import Callable, Collection
from dataclasses import replace

from handlers.core import Refusal, Request
from handlers.refusals import not_understood
from handlers.wording.text import listed, quoted, shortened
from skat.notation.patterns import END, GAP, any_of, either, in_order, many, maybe
from skat.notation.people.full_names import NameParts, is_full_name, mostly_full_names
from skat.notation.people.guests import TypedName, with_marks_attached
from skat.notation.people.names import Roster, is_listed, name_before_talk, split_names
from skat.notation.small_talk import LITTLE_WORDS, TALK_WORDS
from skat.notation.spelling import folded
from skat.sheet.table import SMALLEST_TABLE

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


def known_names(request: Request, text: str) -> list[str]:
    """The names in a text that can only be about players whom the round has."""
    return split_names(text, _with_mentions(request))


def typed_names(request: Request, text: str) -> list[str]:
    """The names in a list that may hold new ones. A guest's keeps its mark, for `enrol`."""
    return [name.text for name in _with_full_names(request, text, _marked_names(request, text))]


def names_of_seating(request: Request, text: str) -> list[str]:
    """The names in a sentence like "heute spielen Anna Heinz und Werner". Asks about a word that may be either."""
    cursor = request.cursor(text)
    cursor.take(_TALK)
    listing = cursor.until(_TALK, END)
    names = _without_stray_words(request, text, _marked_names(request, listing))
    if len(names) >= SMALLEST_TABLE:  # fewer are no table, however they are read
        names = _with_full_names(request, listing, names)
    return [name.text for name in names]


def one_or_several(request: Request, text: str) -> list[str]:
    """Where one name is the rule, only a comma, "und" or several known full names make more of it."""
    are_parted = request.cursor(text).take(either(",", in_order(GAP, "und", GAP)), anywhere=True)
    full_names = [typed for typed in _marked_names(request, text) if is_full_name(typed.name)]
    return typed_names(request, text) if are_parted or len(full_names) > 1 else [text]


def without_talk(request: Request, text: str) -> str:
    """Asks whether "Emil ist jetzt da" is Emil."""
    name = name_before_talk(text)
    if name == text or folded(text) in _with_mentions(request).by_whole_name:
        return text
    return request.ask(f"name in {text}", "Wie ist der Name?", {name: name, shortened(text): text})


def _with_mentions(request: Request) -> Roster:
    """Someone who is mentioned need not be a player yet, but his name is one name."""
    roster = request.roster_with_retired()
    strangers = dict.fromkeys(request.incoming.mentions, _NO_PLAYER_YET)
    return replace(roster, aliases={**strangers, **roster.aliases})


def _marked_names(request: Request, text: str) -> list[TypedName]:
    roster = _with_mentions(request)
    names = with_marks_attached(split_names(text, roster), roster.by_whole_name, are_words=not is_listed(text))
    unknown = [folded(typed.name) for typed in names if folded(typed.name) not in roster.by_whole_name]
    says_guests = any(word.strip("():") == "gaeste" for name in unknown for word in name.split())
    if says_guests or "" in unknown:
        raise Refusal("Wer ist Gast? Schreib es hinter jeden Namen: Anna, Peter (Gast), Paul (Gast)")
    if len(names) > 1 and folded(names[-1].name) == "gast" and "gast" in unknown and not is_listed(text):
        return _ask_about_last_word(request, names)
    return names


def _ask_about_last_word(request: Request, names: list[TypedName]) -> list[TypedName]:
    """In "Anna Bernd Peter Gast", the last word may mark Peter, or stand for somebody whose name nobody knows."""
    *others, before, _ = names
    options = {
        f"{shortened(before.name)} ist Gast": [*others, before._replace(is_guest=True)],
        "Ein Spieler namens Gast": names,
    }
    return request.ask(f"guest {before.name}", "Was bedeutet das „Gast“ am Ende?", options)


def _without_stray_words(request: Request, text: str, names: list[TypedName]) -> list[TypedName]:
    known = _with_mentions(request).by_whole_name
    unknown = [typed.name for typed in names if folded(typed.name) not in known]
    if any(folded(name) in ("ohne", "nicht", "ausser") for name in unknown):
        raise not_understood(text, "Nenn nur die, die mitspielen.")
    doubtful = [name for name in unknown if _sounds_like_talk(name)]
    if not doubtful:
        return names
    question = f"{listed(map(quoted, doubtful[:_MOST_QUOTED]))} klingt nicht nach einem Namen. Wer spielt mit?"
    words = shortened(listed(doubtful))
    options = {f"Ohne {words}": [typed for typed in names if typed.name not in doubtful], f"Mit {words}": names}
    return request.ask(f"talk {words}", question, options)


def _sounds_like_talk(word: str) -> bool:
    """With a capital, "Opa" and "König" are names."""
    return folded(word) in LITTLE_WORDS or (folded(word) in TALK_WORDS and word.islower())


def _with_full_names(request: Request, text: str, names: list[TypedName]) -> list[TypedName]:
    """Where the round uses full names and only spaces part these, asks whether "Lothar Herz" is one player."""
    if is_listed(text) or not mostly_full_names([player.name for player in request.store.players.members]):
        return names
    roster = _with_mentions(request)
    parts = NameParts(roster.names)
    whole = {*roster.by_whole_name, "ich"}
    folded_text = folded(text)

    def are_neighbours(first: str, second: str) -> bool:
        return folded(f"{first} {second}") in folded_text

    # The unknown pair comes first, so that "Werner Lothar Herz" does not offer a Werner Lothar.
    for belong_together in (parts.are_both_unknown, parts.may_be_one_name):
        joined = _joined(names, whole, are_neighbours, belong_together)
        names = _ask_which(request, names, joined)
    return names


def _joined(names: list[TypedName], whole: Collection[str], *tests: Callable[[str, str], bool]) -> list[TypedName]:
    """Makes one name of each two single words that are nobody's whole name and pass all tests."""
    joined = names[:1]
    for second in names[1:]:
        first = joined[-1]
        are_loose = all(" " not in word and folded(word) not in whole for word in (first.name, second.name))
        if are_loose and all(test(first.name, second.name) for test in tests):
            joined[-1] = TypedName(f"{first.name} {second.name}", first.is_guest or second.is_guest)
        else:
            joined.append(second)
    return joined


def _ask_which(request: Request, apart: list[TypedName], joined: list[TypedName]) -> list[TypedName]:
    before = set(apart)
    pairs = [typed.name for typed in joined if typed not in before]
    if not pairs:
        return apart
    shown = listed(map(quoted, pairs[:_MOST_QUOTED]))
    if len(pairs) == 1:
        question = f"Ist {shown} ein Spieler, oder sind das zwei?"
        options = {"Ein Spieler": joined, "Zwei Spieler": apart}
    else:
        others = " und die übrigen Paare" if len(pairs) > _MOST_QUOTED else ""
        question = f"Sind {shown}{others} je ein Spieler? Stimmt das nur zum Teil, trenn die Namen mit Kommas."
        options = {"Je ein Spieler": joined, "Je zwei Spieler": apart}
    return request.ask(f"full names {listed(pairs)}", question, options)
