"""Lets a group go on after Telegram has turned its chat into a supergroup, which has a new id."""

from storage.database import UnitOfWork
from storage.store import Store


async def move_chat(work: UnitOfWork, old_chat: int, new_chat: int) -> None:
    """Lets a group go on in its new chat.

    Telegram reports a move twice, and commands in the new chat can come before either report.
    """
    sql = "INSERT INTO moved_chats VALUES (?, ?) ON CONFLICT DO NOTHING RETURNING chat_id"
    is_first_report = await work.write_returning(sql, new_chat, old_chat)
    if is_first_report:
        await _absorb(await Store.open(work, old_chat), await Store.open(work, new_chat))


async def _absorb(group: Store, early: Store) -> None:
    """Moves into `group` all that `early` holds: what was stored under the new chat's id before the move was known."""
    new_ids = {player.id: group.players.enrol(player.name).id for player in early.players}
    lists = await early.lists.all()
    if await early.lists.open():
        # A group has one open list, and it is the one that people are writing on now.
        await _end_play(group)
    for stored in lists:
        stored.group_id = group.group_id
        await stored.exchange_players(new_ids)
        await stored.save()
    await group.cash.take_over(early.group_id, new_ids)
    await group.meetings.take_over(early.meetings, new_ids)
    for table in ("evenings", "imports", "exchanges", "notes"):
        sql = f"UPDATE OR REPLACE {table} SET group_id = ? WHERE group_id = ?"
        await group.work.write(sql, group.group_id, early.group_id)
    await group.save()
    await early.erase()


async def _end_play(group: Store) -> None:
    while open_list := await group.lists.open():
        await open_list.close()
    if evening := await group.evenings.current():
        await group.evenings.end(evening)
