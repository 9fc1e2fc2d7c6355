"""The note on what the statistics leave out, for the chat and for paper."""

from skat.sheet.statistics import Career


def left_out(career: Career) -> str:
    """Says in plain text how many lists lack their single games. It is empty if every game was entered."""
    count = career.lists_without_games
    if not count:
        return ""
    missing = "fehlt 1 Liste, von der" if count == 1 else f"fehlen {count} Listen, von denen"
    return f"In den Zahlen zu einzelnen Spielen {missing} nur Papierergebnisse oder Summen eingetragen sind."
