"""Which chat belongs to which group. Their ids differ once Telegram has turned the chat into a supergroup."""

from storage.database import UnitOfWork


async def group_of(work: UnitOfWork, chat_id: int) -> int:
    """Returns the chat's group. A group keeps the id of its first chat."""
    rows = await work.read("SELECT group_id FROM moved_chats WHERE chat_id = ?", chat_id)
    return int(rows[0][0]) if rows else chat_id


async def chat_of(work: UnitOfWork, group_id: int) -> int:
    """Returns the chat in which the group is now."""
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
