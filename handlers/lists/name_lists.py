"""Reading a list of names: where one name ends, what is only talk, and who is marked as a guest."""

from collections.abc import Callable, Collection
from dataclasses import replace
from itertools import pairwise

from handlers.core import Refusal, Request
from handlers.refusals import not_understood
from handlers.wording.text import listed, quoted, shortened
from skat.notation.patterns import END, GAP, any_of, either, in_order, many, maybe
from skat.notation.people.full_names import NameParts, is_full_name, mostly_full_names
from skat.notation.people.guests import TypedName, with_marks_attached
from skat.notation.people.name_splitting import is_listed, name_before_talk, split_names
from skat.notation.people.names import Roster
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
_SEPARATOR = either(",", in_order(GAP, "und", GAP))


def known_names(request: Request, text: str) -> list[str]:
    """Splits a text that can only name players whom the round already has."""
    return split_names(text, _with_mentions(request))


def typed_names(request: Request, text: str) -> list[str]:
    """Splits a list of names that may hold new ones. A guest's name keeps its mark "(Gast)", for `enrol`."""
    names = _with_full_names(request, text, _marked_names(request, text))
    return [name.text for name in names]


def names_of_seating(request: Request, text: str) -> list[str]:
    """Finds the names in a sentence like "heute spielen Anna Heinz und Werner". Asks about doubtful words."""
    cursor = request.cursor(text)
    cursor.take(_TALK)
    listing = cursor.until(_TALK, END)
    names = _without_stray_words(request, text, _marked_names(request, listing))
    if len(names) >= SMALLEST_TABLE:  # fewer are no table, however they are read
        names = _with_full_names(request, listing, names)
    return [name.text for name in names]


def one_or_several(request: Request, text: str) -> list[str]:
    """Takes the text as one name, unless it has a comma, an "und", or several known full names."""
    has_separator = request.cursor(text).take(_SEPARATOR, anywhere=True)
    full_names = [typed for typed in _marked_names(request, text) if is_full_name(typed.name)]
    if has_separator or len(full_names) > 1:
        return typed_names(request, text)
    return [text]


def without_talk(request: Request, text: str) -> str:
    """Returns the name in a text like "Emil ist jetzt da", after asking whether the rest is only talk."""
    name = name_before_talk(text)
    if name == text or folded(text) in _with_mentions(request).by_whole_name:
        return text
    return request.ask(f"name in {text}", "Wie ist der Name?", {name: name, shortened(text): text})


def _with_mentions(request: Request) -> Roster:
    """Returns the roster with those whom the message mentions, so that a stranger's name is not split."""
    roster = request.roster_with_retired()
    strangers = dict.fromkeys(request.incoming.mentions, _NO_PLAYER_YET)
    return replace(roster, aliases={**strangers, **roster.aliases})


def _marked_names(request: Request, text: str) -> list[TypedName]:
    """Splits the text into names, each of which knows whether it was marked as a guest's."""
    roster = _with_mentions(request)
    is_separated_by_spaces = not is_listed(text)
    names = with_marks_attached(split_names(text, roster), roster.by_whole_name, are_words=is_separated_by_spaces)
    unknown = [folded(typed.name) for typed in names if folded(typed.name) not in roster.by_whole_name]
    has_mark_without_name = "" in unknown
    if has_mark_without_name or any(map(_says_guests, unknown)):
        raise Refusal("Wer ist Gast? Schreib es hinter jeden Namen: Anna, Peter (Gast), Paul (Gast)")
    ends_in_guest = len(names) > 1 and folded(names[-1].name) == "gast"
    if ends_in_guest and "gast" in unknown and is_separated_by_spaces:
        return _ask_about_last_word(request, names)
    return names


def _says_guests(folded_name: str) -> bool:
    """Whether the name holds the plural "Gäste", which leaves open to how many names it applies."""
    return any(word.strip("():") == "gaeste" for word in folded_name.split())


def _ask_about_last_word(request: Request, names: list[TypedName]) -> list[TypedName]:
    """In "Anna Bernd Peter Gast", the last word may mark Peter, or stand for somebody whose name nobody knows."""
    *others, before, _ = names
    options = {
        f"{shortened(before.name)} ist Gast": [*others, before._replace(is_guest=True)],
        "Ein Spieler namens Gast": names,
    }
    return request.ask(f"guest {before.name}", "Was bedeutet das „Gast“ am Ende?", options)


def _without_stray_words(request: Request, text: str, names: list[TypedName]) -> list[TypedName]:
    """Asks whether unknown words that sound like talk are players. Refuses "ohne Anna" and the like."""
    known = _with_mentions(request).by_whole_name
    unknown = [typed.name for typed in names if folded(typed.name) not in known]
    if any(folded(name) in ("ohne", "nicht", "ausser") for name in unknown):
        raise not_understood(text, "Nenn nur die, die mitspielen.")
    doubtful = [name for name in unknown if _sounds_like_talk(name)]
    if not doubtful:
        return names
    question = f"{_first_few_quoted(doubtful)} klingt nicht nach einem Namen. Wer spielt mit?"
    words = shortened(listed(doubtful))
    sure_names = [typed for typed in names if typed.name not in doubtful]
    options = {f"Ohne {words}": sure_names, f"Mit {words}": names}
    return request.ask(f"talk {words}", question, options)


def _first_few_quoted(words: list[str]) -> str:
    return listed(map(quoted, words[:_MOST_QUOTED]))


def _sounds_like_talk(word: str) -> bool:
    if folded(word) in LITTLE_WORDS:
        return True
    # With a capital, "Opa" and "König" are names.
    return folded(word) in TALK_WORDS and word.islower()


def _with_full_names(request: Request, text: str, names: list[TypedName]) -> list[TypedName]:
    """Where only spaces part the names, asks whether "Karl H." or, among full names, "Lothar Herz" is one player."""
    if is_listed(text):
        return names
    roster = _with_mentions(request)
    names = _ask_about_pairs(request, names, _with_initials_joined(names, roster))
    if not mostly_full_names([player.name for player in request.store.players.members]):
        return names
    parts = NameParts(roster.names)
    whole_names = {*roster.by_whole_name, "ich"}
    # The unknown pair comes first, so that "Werner Lothar Herz" does not offer a Werner Lothar.
    for belong_together in (parts.are_both_unknown, parts.may_be_one_name):
        joined = _with_pairs_joined(text, names, whole_names, belong_together)
        names = _ask_about_pairs(request, names, joined)
    return names


def _with_initials_joined(names: list[TypedName], roster: Roster) -> list[TypedName]:
    """Joins each single letter that is nobody's name to the word before it."""
    joined = names[:1]
    for first, second in pairwise(names):
        is_initial = _is_one_letter(second.name) and folded(second.name) not in roster.by_whole_name
        if is_initial and not _is_one_letter(first.name):
            joined[-1] = TypedName(f"{first.name} {second.name}", first.is_guest or second.is_guest)
        else:
            joined.append(second)
    return joined


def _is_one_letter(name: str) -> bool:
    letters = name.removesuffix(".")
    return len(letters) == 1 and letters.isupper()


def _with_pairs_joined(
    text: str, names: list[TypedName], whole_names: Collection[str], belong_together: Callable[[str, str], bool]
) -> list[TypedName]:
    """Joins each two words that stand side by side in the text, are nobody's whole name, and belong together."""
    folded_text = folded(text)
    joined = names[:1]
    for second in names[1:]:
        first = joined[-1]
        full_name = f"{first.name} {second.name}"
        are_loose = all(" " not in word and folded(word) not in whole_names for word in (first.name, second.name))
        if are_loose and folded(full_name) in folded_text and belong_together(first.name, second.name):
            joined[-1] = TypedName(full_name, first.is_guest or second.is_guest)
        else:
            joined.append(second)
    return joined


def _ask_about_pairs(request: Request, apart: list[TypedName], joined: list[TypedName]) -> list[TypedName]:
    unjoined = set(apart)
    pairs = [typed.name for typed in joined if typed not in unjoined]
    if not pairs:
        return apart
    shown = _first_few_quoted(pairs)
    if len(pairs) == 1:
        question = f"Ist {shown} ein Spieler, oder sind das zwei?"
        options = {"Ein Spieler": joined, "Zwei Spieler": apart}
    else:
        others = " und die übrigen Paare" if len(pairs) > _MOST_QUOTED else ""
        question = f"Sind {shown}{others} je ein Spieler? Stimmt das nur zum Teil, trenn die Namen mit Kommas."
        options = {"Je ein Spieler": joined, "Je zwei Spieler": apart}
    return request.ask(f"full names {listed(pairs)}", question, options)
