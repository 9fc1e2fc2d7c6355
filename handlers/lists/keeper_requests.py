"""Remembers who has asked the director to keep the list of a table at which he does not sit."""

from msgspec import Struct

from handlers.core import Request
from storage.stored_list import StoredList


class Keeper(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    is_approved: bool = False


def _key(stored: StoredList, user_id: int) -> str:
    return f"keeper:{stored.id}:{user_id}"


async def find(request: Request, stored: StoredList, user_id: int) -> Keeper | None:
    return await request.store.conversation.note(_key(stored, user_id), Keeper)


async def remember(request: Request, stored: StoredList, user_id: int, keeper: Keeper) -> None:
    await request.store.conversation.put_note(_key(stored, user_id), keeper)


async def is_approved(request: Request, stored: StoredList) -> bool:
    """Whether the director has let the actor keep that table."""
    keeper = await find(request, stored, request.actor.id)
    return keeper is not None and keeper.is_approved
