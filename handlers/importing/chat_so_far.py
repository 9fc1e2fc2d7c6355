"""What a chat has before an import, as plain data for the worker that plans it."""

from datetime import date
from typing import NamedTuple

from skat.periods import ALL_TIME, Period
from storage.cash import CashRecord
from storage.imports import KnownList
from storage.moving_out import round_settings
from storage.players import Player
from storage.store import Store
from storage.whole_round import RoundSettings


class ChatSoFar(NamedTuple):
    group_id: int
    today: date
    settings: RoundSettings
    players: list[Player]
    lists: list[KnownList]
    cash: list[CashRecord]
    closed_seasons: list[Period]
    is_playing: bool


async def chat_so_far(store: Store, today: date) -> ChatSoFar:
    return ChatSoFar(
        group_id=store.group_id,
        today=today,
        settings=await round_settings(store),
        players=list(store.players),
        lists=await store.imports.known_lists(),
        cash=await store.cash.within(ALL_TIME),
        closed_seasons=await store.seasons.closed(),
        is_playing=await store.evenings.current() is not None,
    )
