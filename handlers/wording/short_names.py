"""Names made short enough for a row of a table, so that each still means one player."""

from collections.abc import Iterator, Sequence

# So many letters are kept from the point where a name begins to differ from the others.
_TELLING_LETTERS = 4


def short_names(names: Sequence[str], room: int) -> list[str]:
    """Shortens the names to `room` characters. One that no shorter form tells from the others stays as it is."""
    taken = set(names)
    shown = []
    for name in names:
        if len(name) <= room:
            shown.append(name)
            continue
        others = [other for other in names if other != name]
        usable = (form for form in _shorter_forms(name, others, room) if len(form) <= room and form not in taken)
        short_name = next(usable, name)
        taken.add(short_name)
        shown.append(short_name)
    return shown


def _shared_letters(name: str, other: str) -> int:
    """How many letters the two names have in common at their start."""
    for position, (letter, other_letter) in enumerate(zip(name, other, strict=False)):
        if letter != other_letter:
            return position
    return min(len(name), len(other))


def _shorter_forms(name: str, others: Sequence[str], room: int) -> Iterator[str]:
    """Yields the best form first: "Werner B.", then "Maximilia…", then "Maxim…lian" for names that begin alike."""
    shared = max((_shared_letters(name, other) for other in others), default=0)

    if " " in name:
        last_word_start = name.rindex(" ") + 1
        stem = name[: max(last_word_start, shared) + 1]
        if stem[-1].isalpha():
            yield f"{stem}."

    room_before_dots = room - 1
    if shared < room_before_dots:
        yield f"{name[:room_before_dots].rstrip()}…"

    telling_start = min(shared, len(name) - _TELLING_LETTERS)
    telling = name[telling_start:][:_TELLING_LETTERS]
    if not name.endswith(telling):
        telling += "…"
    room_for_start = room_before_dots - len(telling)
    if room_for_start > 0:
        yield f"{name[:room_for_start]}…{telling}"
