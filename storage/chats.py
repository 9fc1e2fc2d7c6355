"""Which chat belongs to which group, through the change to a supergroup."""

from storage.database import UnitOfWork
from storage.store import Store


async def group_of(work: UnitOfWork, chat_id: int) -> int:
    """A group keeps the id of its first chat, also after Telegram has moved it to a supergroup."""
    rows = await work.read("SELECT group_id FROM moved_chats WHERE chat_id = ?", chat_id)
    return int(rows[0][0]) if rows else chat_id


async def chat_of(work: UnitOfWork, group_id: int) -> int:
    rows = await work.read("SELECT chat_id FROM moved_chats WHERE group_id = ?", group_id)
    return int(rows[0][0]) if rows else group_id


async def rounds_of_account(work: UnitOfWork, user_id: int) -> dict[int, int]:
    """Maps each group in which the account is linked to a player to its present chat. Private chats are left out."""
    sql = """SELECT group_id, coalesce(chat_id, group_id) FROM players LEFT JOIN moved_chats USING (group_id)
             WHERE user_id = ? AND group_id < 0 ORDER BY group_id DESC"""
    return await work.read_dict(sql, user_id)


async def keeps_books(work: UnitOfWork, group_id: int) -> bool:
    """Whether the group has a list or an entry in its cash book."""
    sql = "SELECT 1 FROM lists WHERE group_id = ?1 UNION ALL SELECT 1 FROM cash WHERE group_id = ?1 LIMIT 1"
    return bool(await work.read(sql, group_id))


async def move_chat(work: UnitOfWork, old_chat: int, new_chat: int) -> None:
    """Lets a group go on in its new chat.

    Telegram reports a move twice, and commands in the new chat can come before either report.
    """
    sql = "INSERT INTO moved_chats VALUES (?, ?) ON CONFLICT DO NOTHING RETURNING chat_id"
    is_first_report = await work.write_returning(sql, new_chat, old_chat)
    if is_first_report:
        await _absorb(await Store.open(work, old_chat), await Store.open(work, new_chat))


async def _absorb(group: Store, early: Store) -> None:
    """Gives the group all that was stored `early`, under the new chat's id, before the move was reported."""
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
