"""The line of the preview that says what a whole round brings along besides its lists."""

from handlers.importing.chat_so_far import ChatSoFar
from handlers.importing.matching import briefly
from handlers.wording.text import counted, listed
from storage.moving_in import MoveIn
from storage.players import Player
from storage.whole_round import WholeRound


def what_travels(move: MoveIn, chat: ChatSoFar) -> str:
    """Names only what this round has, and returns "" if that is nothing."""
    arriving = move.round
    parts = []
    if move.takes_settings:
        parts += ["Haus- und Saisonregeln", f"die Zeitzone {arriving.settings.timezone}"]
    evening_names = [evening.name for evening in arriving.evenings.values() if evening.name]
    if evening_names:
        parts.append(f"die Namen der Abende ({briefly(evening_names)})")
    parts += _counted_parts(arriving, chat)
    if arriving.is_playing:
        parts.append("der Abend, der noch läuft")
    return f"<b>Mit dabei:</b> {listed(parts)}." if parts else ""


def _counted_parts(arriving: WholeRound, chat: ChatSoFar) -> list[str]:
    at_several_tables = {round_list.evening for round_list in arriving.lists.values() if round_list.table}
    outside_season = [evening for evening in arriving.evenings.values() if not evening.counts_for_season]
    struck = [booked for booked in arriving.cash if booked.struck_by]
    known = {player.id for player in chat.players}
    newcomers = [player for player in arriving.players if player.id not in known]
    new_nicknames = _count_nicknames(arriving.players) - _count_nicknames(chat.players)
    counts = [
        (len(at_several_tables), "Abend an mehreren Tischen", "Abende an mehreren Tischen"),
        (len(outside_season), "Abend außerhalb der Saison", "Abende außerhalb der Saison"),
        (len(arriving.seasons), "abgeschlossene Saison", "abgeschlossene Saisons"),
        (len(struck), "gestrichener Eintrag im Kassenbuch", "gestrichene Einträge im Kassenbuch"),
        (sum(player.guest for player in newcomers), "Gast", "Gäste"),
        (sum(player.retired for player in newcomers), "ausgeschiedener Spieler", "ausgeschiedene Spieler"),
        (new_nicknames, "Spitzname", "Spitznamen"),
    ]
    return [counted(count, singular, plural) for count, singular, plural in counts if count]


def _count_nicknames(players: list[Player]) -> int:
    return sum(len(player.nicknames) for player in players)
