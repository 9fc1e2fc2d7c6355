"""What erasing a group covers, in the database and in backups of any format."""

from collections.abc import Iterable

from storage.database import Row

# Each table with the column that says whose its rows are: the group if it has one, else the chat.
OWNER_COLUMNS = """SELECT t.name, max(c.name) FROM sqlite_master t, pragma_table_info(t.name) c
                   WHERE t.type = 'table' AND c.name IN ('chat_id', 'group_id')
                   AND t.name NOT IN ('moved_chats', 'erasures') GROUP BY t.name"""
_ITS_CHATS = "(SELECT ?1 UNION SELECT chat_id FROM moved_chats WHERE group_id = ?1)"
# Only for backups: the running bot still has to answer these.
DELETE_WAITING_UPDATES = f"DELETE FROM inbox WHERE json_extract(incoming, '$.chat_id') IN {_ITS_CHATS}"


def deletions(owner_columns: Iterable[Row]) -> list[str]:
    """Each statement takes the group's id."""
    conditions = {"group_id": "group_id = ?1", "chat_id": f"chat_id IN {_ITS_CHATS}"}
    owned = (f"DELETE FROM {table} WHERE {conditions[column]}" for table, column in owner_columns)
    return [*owned, "DELETE FROM groups WHERE id = ?1"]
