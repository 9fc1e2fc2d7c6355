"""What erasing a group covers, in the database and in backups of any format."""

from collections.abc import Iterable

from storage.database import Row

# Gives each table with the column that says who owns its rows: `group_id` if it has that, else `chat_id`.
OWNER_COLUMNS = """SELECT t.name, max(c.name) FROM sqlite_master t, pragma_table_info(t.name) c
                   WHERE t.type = 'table' AND c.name IN ('chat_id', 'group_id')
                   AND t.name NOT IN ('moved_chats', 'erasures') GROUP BY t.name"""
_CHATS_OF_GROUP = "(SELECT ?1 UNION SELECT chat_id FROM moved_chats WHERE group_id = ?1)"
# Only for backups: the running bot still has to answer these.
DELETE_WAITING_UPDATES = f"DELETE FROM inbox WHERE json_extract(incoming, '$.chat_id') IN {_CHATS_OF_GROUP}"


def deletions(owner_columns: Iterable[Row]) -> list[str]:
    """Returns the statements that erase a group, given the rows of `OWNER_COLUMNS`. Each takes the group's id."""
    conditions = {"group_id": "group_id = ?1", "chat_id": f"chat_id IN {_CHATS_OF_GROUP}"}
    owned = (f"DELETE FROM {table} WHERE {conditions[column]}" for table, column in owner_columns)
    return [*owned, "DELETE FROM groups WHERE id = ?1"]
