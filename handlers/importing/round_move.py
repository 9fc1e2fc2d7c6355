"""What a whole round adds to a chat besides its lists: evenings, seasons, players and settings."""

from collections.abc import Iterable, Set
from dataclasses import replace
from html import escape

from handlers.importing.chat_so_far import ChatSoFar
from handlers.importing.draft import Ask
from handlers.importing.matching import Matching, briefly
from handlers.refusals import Refusal
from handlers.wording.text import lines
from skat.notation.spelling import folded
from skat.periods import Period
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
_MOST_RULES_SHOWN = 12


class Move:
    """Narrows a round down to what the chat lacks. `notes` say what is left out on the way."""

    def __init__(self, whole: WholeRound, chat: ChatSoFar, matching: Matching) -> None:
        self._whole = whole
        self._chat = chat
        self._ids = matching.ids
        self.notes: list[str] = []

    def planned(self, new_list_numbers: Iterable[int], new_cash: list[RoundCash], ask: Ask) -> MoveIn:
        lists = {number: self._whole.lists[number] for number in new_list_numbers}
        new_evenings = {round_list.evening for round_list in lists.values() if round_list.evening}
        already_here = [round_list for number, round_list in self._whole.lists.items() if number not in lists]
        if any(round_list.evening in new_evenings for round_list in already_here):
            raise Refusal(ALREADY_OTHERWISE)
        has_played_here = any(known.file_name is None for known in self._chat.lists)
        if has_played_here:
            # Commands without a date go on meaning what was played here.
            lists = {number: replace(round_list, played=not round_list.closed) for number, round_list in lists.items()}
        evenings = {number: evening for number, evening in self._whole.evenings.items() if number in new_evenings}
        seasons = self._closed_seasons(lists.keys())
        lacking = WholeRound(self._whole.settings, self._players(), evenings, lists, new_cash, seasons)
        if lacking.is_playing and self._chat.is_playing:
            raise Refusal("Hier läuft noch ein Abend, und in der Datei auch. Beende erst einen von beiden mit `/ende`.")
        return MoveIn(lacking, self._takes_settings(ask))

    def _closed_seasons(self, new_list_numbers: Set[int]) -> list[ClosedSeason]:
        """A season arrives closed only if the chat has no list from it yet."""
        closed_here = {period.title for period in self._chat.closed_seasons}
        seasons = []
        for season in self._whole.seasons:
            title = season.period.title
            if title in closed_here:
                continue
            is_all_new = season.lists.keys() <= new_list_numbers
            if is_all_new and not self._chat_has_lists_in(season.period):
                seasons.append(season.with_players(self._ids))
            else:
                self.notes.append(f"Die Saison {escape(title)} kommt offen an, weil hier schon Listen aus ihr sind.")
        return seasons

    def _chat_has_lists_in(self, period: Period) -> bool:
        return any(period.first <= known.day <= period.last for known in self._chat.lists if known.players)

    def _players(self) -> list[Player]:
        """Whoever is in the chat already stays as he is, and only gains nicknames."""
        players = {player.id: player for player in self._chat.players}
        owners = self._owners_of_names()
        with_other_status = []
        for in_file in self._whole.players:
            player_id = self._ids[in_file.id]
            here = players.get(player_id) or replace(in_file, id=player_id, nicknames=())
            nicknames = here.nicknames + self._claim_nicknames(in_file, owners)
            players[player_id] = replace(here, nicknames=nicknames)
            if here.guest != in_file.guest or here.retired != in_file.retired:
                with_other_status.append(here.name)
        if with_other_status:
            names = briefly(with_other_status)
            self.notes.append(f"Ob Gast, Mitglied oder ausgeschieden, bleibt wie hier bei: {names}")
        return list(players.values())

    def _owners_of_names(self) -> dict[str, PlayerId]:
        owners = {}
        for player in self._chat.players:
            for name in (player.name, *player.nicknames):
                owners[folded(name)] = player.id
        for player in self._whole.players:
            owners[folded(player.name)] = self._ids[player.id]
        return owners

    def _claim_nicknames(self, player: Player, owners: dict[str, PlayerId]) -> tuple[str, ...]:
        """Returns those of the player's nicknames that nobody has yet, and enters them in `owners`."""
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
        takes_settings = ask("rules", question, {"Regeln aus der Datei": True, "Unsere Regeln behalten": False})
        if not takes_settings:
            self.notes.append("Eure Haus- und Saisonregeln und die Zeitzone bleiben, wie sie sind.")
        return takes_settings


def _differences(here: RoundSettings, there: RoundSettings) -> list[str]:
    values = {setting.label: (setting.shown(here.rules), setting.shown(there.rules)) for setting in SETTINGS.values()}
    values["Zeitzone"] = (here.timezone, there.timezone)
    differences = []
    for label, (value_here, value_there) in values.items():
        if value_here != value_there:
            differences.append(escape(f"{label}: hier {value_here}, dort {value_there}"))
    return differences
