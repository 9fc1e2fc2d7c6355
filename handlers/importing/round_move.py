"""What a whole round adds to a chat besides its lists, and what the preview says about that."""

from collections.abc import Iterable
from dataclasses import replace
from html import escape

from handlers.importing.chat_so_far import ChatSoFar
from handlers.importing.draft import Ask
from handlers.importing.matching import Matching
from handlers.refusals import Refusal
from handlers.wording.text import counted, lines, listed, shortened
from skat.notation.spelling import folded
from skat.rules import SETTINGS
from skat.sheet.entries import PlayerId
from storage.moving_in import MoveIn
from storage.players import Player
from storage.store import GroupSettings
from storage.whole_round import ClosedSeason, RoundCash, RoundSettings, WholeRound

ALREADY_OTHERWISE = (
    "Einen Abend an mehreren Tischen aus dieser Datei habe ich schon, aber in einem anderen Stand. Damit nichts doppelt"
    " zählt, übernehme ich nichts. Kam er mit einem früheren Import, nimm den erst zurück: `/import zurück`"
)
_LONGEST_NOTE = 200
_MOST_RULES_SHOWN = 12


class Move:
    """Narrows a round down to what the chat lacks. `notes` say what is left out on the way."""

    def __init__(self, whole: WholeRound, chat: ChatSoFar, matching: Matching) -> None:
        self._whole = whole
        self._chat = chat
        self._ids = matching.ids
        self.notes: list[str] = []

    def planned(self, new_lists: Iterable[int], new_cash: list[RoundCash], ask: Ask) -> MoveIn:
        """`new_lists` are numbers of the round's lists."""
        lists = {number: self._whole.lists[number] for number in new_lists}
        brought = {each.evening for each in lists.values() if each.evening}
        if any(each.evening in brought for number, each in self._whole.lists.items() if number not in lists):
            raise Refusal(ALREADY_OTHERWISE)
        if any(each.file_name is None for each in self._chat.lists):
            # Commands without a date go on meaning what was played here.
            lists = {number: replace(each, played=not each.closed) for number, each in lists.items()}
        evenings = {number: each for number, each in self._whole.evenings.items() if number in brought}
        seasons = [each.with_players(self._ids) for each in self._whole.seasons if self._comes_closed(each, lists)]
        lacking = WholeRound(self._whole.settings, self._players(), evenings, lists, new_cash, seasons)
        if lacking.is_playing and self._chat.is_playing:
            raise Refusal("Hier läuft noch ein Abend, und in der Datei auch. Beende erst einen von beiden mit `/ende`.")
        return MoveIn(lacking, self._takes_settings(ask))

    def _comes_closed(self, season: ClosedSeason, new_lists: Iterable[int]) -> bool:
        period = season.period
        if any(closed.title == period.title for closed in self._chat.closed_seasons):
            return False
        is_shared = any(period.first <= each.day <= period.last and each.players for each in self._chat.lists)
        if is_shared or not season.lists.keys() <= set(new_lists):
            self.notes.append(f"Die Saison {escape(period.title)} kommt offen an, weil hier schon Listen aus ihr sind.")
            return False
        return True

    def _players(self) -> list[Player]:
        """Whoever is in the chat already stays as he is, and only gains nicknames."""
        players = {player.id: player for player in self._chat.players}
        owners = {folded(name): each.id for each in self._chat.players for name in (each.name, *each.nicknames)}
        owners |= {folded(each.name): self._ids[each.id] for each in self._whole.players}
        unlike = []
        for each in self._whole.players:
            player = self._ids[each.id]
            here = players.get(player) or replace(each, id=player, nicknames=())
            players[player] = replace(here, nicknames=here.nicknames + self._free_nicknames(each, owners))
            if (here.guest, here.retired) != (each.guest, each.retired):
                unlike.append(here.name)
        if unlike:
            self.notes.append(f"Ob Gast, Mitglied oder ausgeschieden, bleibt wie hier bei: {_briefly(unlike)}")
        return list(players.values())

    def _free_nicknames(self, player: Player, owners: dict[str, PlayerId]) -> tuple[str, ...]:
        free = []
        for nickname in player.nicknames:
            if folded(nickname) not in owners:
                owners[folded(nickname)] = self._ids[player.id]
                free.append(nickname)
            elif owners[folded(nickname)] != self._ids[player.id]:
                self.notes.append(f"Den Spitznamen „{escape(nickname)}“ lasse ich weg, so heißt hier ein anderer.")
        return tuple(free)

    def _takes_settings(self, ask: Ask) -> bool:
        here = self._chat.settings
        differences = _differences(here, self._whole.settings)
        is_untouched = GroupSettings(here.rules, here.timezone) == GroupSettings()
        if is_untouched and not self._chat.lists:
            return True
        if not differences:
            return False
        unshown = len(differences) - _MOST_RULES_SHOWN
        question = lines(
            "Die Datei bringt andere Regeln mit, als hier gelten:",
            *differences[:_MOST_RULES_SHOWN],
            f"… und {unshown} weitere" if unshown > 0 else None,
            "Welche sollen ab jetzt gelten? Jede Liste behält die, nach denen sie gespielt wurde.",
        )
        takes = ask("rules", question, {"Regeln aus der Datei": True, "Unsere Regeln behalten": False})
        if not takes:
            self.notes.append("Eure Haus- und Saisonregeln und die Zeitzone bleiben, wie sie sind.")
        return takes


def _differences(here: RoundSettings, there: RoundSettings) -> list[str]:
    pairs = {each.label: (each.shown(here.rules), each.shown(there.rules)) for each in SETTINGS.values()}
    pairs["Zeitzone"] = (here.timezone, there.timezone)
    return [escape(f"{label}: hier {own}, dort {other}") for label, (own, other) in pairs.items() if own != other]


def what_travels(move: MoveIn, chat: ChatSoFar) -> str:
    """Names only what this round has."""
    lacking = move.round
    named = [each.name for each in lacking.evenings.values() if each.name]
    at_tables = len({each.evening for each in lacking.lists.values() if each.table})
    outside = sum(not each.counts_for_season for each in lacking.evenings.values())
    struck = sum(bool(each.struck_by) for each in lacking.cash)
    known = {player.id for player in chat.players}
    newcomers = [player for player in lacking.players if player.id not in known]
    nicknames = _nicknames(lacking.players) - _nicknames(chat.players)
    counts = [
        (at_tables, "Abend an mehreren Tischen", "Abende an mehreren Tischen"),
        (outside, "Abend außerhalb der Saison", "Abende außerhalb der Saison"),
        (len(lacking.seasons), "abgeschlossene Saison", "abgeschlossene Saisons"),
        (struck, "gestrichener Eintrag im Kassenbuch", "gestrichene Einträge im Kassenbuch"),
        (sum(player.guest for player in newcomers), "Gast", "Gäste"),
        (sum(player.retired for player in newcomers), "ausgeschiedener Spieler", "ausgeschiedene Spieler"),
        (nicknames, "Spitzname", "Spitznamen"),
    ]
    parts = ["Haus- und Saisonregeln", f"die Zeitzone {lacking.settings.timezone}"] if move.takes_settings else []
    parts += [f"die Namen der Abende ({_briefly(named)})"] if named else []
    parts += [counted(count, one, many) for count, one, many in counts if count]
    parts += ["der Abend, der noch läuft"] if lacking.is_playing else []
    return f"<b>Mit dabei:</b> {listed(parts)}." if parts else ""


def _nicknames(players: list[Player]) -> int:
    return sum(len(player.nicknames) for player in players)


def _briefly(names: list[str]) -> str:
    return escape(shortened(", ".join(names), _LONGEST_NOTE))
