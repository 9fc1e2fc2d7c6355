"""Names made short enough for a row of a table, so that each still means one player."""

from collections.abc import Iterator, Sequence

_TELLING_LETTERS = 4


def short_names(names: Sequence[str], room: int) -> list[str]:
    """A name that fits stays as it is, and so does one that no shorter form tells from the others."""
    taken = set(names)
    shown = []
    for name in names:
        if len(name) > room:
            forms = _shorter_forms(name, [other for other in names if other != name], room)
            name = next((form for form in forms if len(form) <= room and form not in taken), name)
            taken.add(name)
        shown.append(name)
    return shown


def _shared_letters(name: str, other: str) -> int:
    differences = (at for at, (own, theirs) in enumerate(zip(name, other, strict=False)) if own != theirs)
    return next(differences, min(len(name), len(other)))


def _shorter_forms(name: str, others: Sequence[str], room: int) -> Iterator[str]:
    """The best comes first: "Werner B.", then "Maximilia…", then "Maxim…lian" for names that begin alike."""
    shared = max((_shared_letters(name, other) for other in others), default=0)
    if " " in name:
        stem = name[: max(name.rindex(" ") + 1, shared) + 1]
        if stem[-1].isalpha():
            yield f"{stem}."
    if shared < room - 1:
        yield f"{name[: room - 1].rstrip()}…"
    telling = name[min(shared, len(name) - _TELLING_LETTERS) :][:_TELLING_LETTERS]
    if not name.endswith(telling):
        telling += "…"
    if (kept := room - len(telling) - 1) > 0:
        yield f"{name[:kept]}…{telling}"
