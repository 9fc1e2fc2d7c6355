"""What the conversation has to remember: notes, keypads, and which answer belongs to which message."""

from dataclasses import astuple, dataclass
from typing import TypeVar

from storage.codec import from_json, to_json
from storage.database import UnitOfWork

T = TypeVar("T")
KEPT_FOR = 7 * 24 * 3600  # seconds
_NEVER_OLD = 2**62  # a time so far ahead that a note stamped with it is never forgotten


@dataclass(frozen=True)
class Keypad:
    """The keypad that a list has now. `token` tells it from the list's earlier ones."""

    list_id: int
    token: str
    draft: str | None = None


@dataclass(frozen=True)
class Exchange:
    """A command and its answer. `digest` tells whether an edit changed the text, which is not kept."""

    origin: str
    group_id: int
    chat_id: int
    answer_id: int | None
    digest: int
    settled: bool  # the command took effect
    at: int
    asked: bool = False  # the answer is a question


class Conversation:
    def __init__(self, work: UnitOfWork, group_id: int) -> None:
        self._work = work
        self._group_id = group_id

    async def note(self, key: str, kind: type[T]) -> T | None:
        rows = await self._work.read("SELECT value FROM notes WHERE group_id = ? AND key = ?", self._group_id, key)
        return from_json(rows[0][0], kind) if rows else None

    async def notes(self, pattern: str, kind: type[T]) -> list[T]:
        sql = "SELECT value FROM notes WHERE group_id = ? AND key GLOB ?"
        return [from_json(value, kind) for (value,) in await self._work.read(sql, self._group_id, pattern)]

    async def put_note(self, key: str, value: object) -> None:
        sql = "REPLACE INTO notes VALUES (?, ?, ?, strftime('%s'))"
        await self._work.write(sql, self._group_id, key, to_json(value))

    async def put_lasting_note(self, key: str, value: object) -> None:
        """Keeps a note until it is dropped or replaced. It must hold nothing that people have typed."""
        sql = "REPLACE INTO notes VALUES (?, ?, ?, ?)"
        await self._work.write(sql, self._group_id, key, to_json(value), _NEVER_OLD)

    async def drop_note(self, key: str) -> None:
        await self._work.write("DELETE FROM notes WHERE group_id = ? AND key = ?", self._group_id, key)

    async def keypad(self, list_id: int) -> Keypad | None:
        sql = "SELECT keypads.* FROM keypads JOIN lists ON id = list_id WHERE group_id = ? AND id = ?"
        row = await self._work.read_first(sql, self._group_id, list_id)
        return Keypad(*row) if row else None

    async def put_keypad(self, keypad: Keypad) -> None:
        await self._work.write("REPLACE INTO keypads VALUES (?, ?, ?)", *astuple(keypad))

    async def drop_keypad(self, list_id: int) -> None:
        await self._work.write("DELETE FROM keypads WHERE list_id = ?", list_id)

    async def shows_keypad(self, chat_id: int, message_id: int) -> bool:
        sql = "SELECT 1 FROM buttoned_messages JOIN keypads USING (list_id, token) WHERE chat_id = ? AND message_id = ?"
        return bool(await self._work.read(sql, chat_id, message_id))

    async def exchange(self, origin: str) -> Exchange | None:
        sql = "SELECT * FROM exchanges WHERE group_id = ? AND origin = ?"
        row = await self._work.read_first(sql, self._group_id, origin)
        return Exchange(*row) if row else None

    async def changed_since(self, exchange: Exchange) -> bool:
        """Says whether another command in the same chat has taken effect after that one."""
        sql = "SELECT 1 FROM exchanges WHERE group_id = ? AND answer_id > ? AND chat_id = ? AND settled LIMIT 1"
        return bool(await self._work.read(sql, self._group_id, exchange.answer_id or 0, exchange.chat_id))

    async def origin_of_answer(self, chat_id: int, message_id: int) -> str | None:
        exchange = await exchange_answered_by(self._work, chat_id, message_id)
        if exchange is None or exchange.group_id != self._group_id:
            return None
        return exchange.origin


async def exchange_answered_by(work: UnitOfWork, chat_id: int, message_id: int) -> Exchange | None:
    sql = "SELECT * FROM exchanges WHERE chat_id = ? AND answer_id = ? ORDER BY settled DESC"
    row = await work.read_first(sql, chat_id, message_id)
    return Exchange(*row) if row else None


async def remember_exchange(work: UnitOfWork, exchange: Exchange) -> None:
    """Stores the exchange, or updates it after an edit.

    Once a command has taken effect, its answer stays, even if a later edit of the command is refused.
    """
    sql = """INSERT INTO exchanges VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (origin) DO UPDATE
             SET digest = excluded.digest, settled = settled OR excluded.settled,
                 answer_id = iif(settled > excluded.settled, answer_id, excluded.answer_id),
                 asked = excluded.asked AND NOT settled"""
    await work.write(sql, *astuple(exchange))


async def note_buttons(
    work: UnitOfWork, chat_id: int, message_id: int, keypad: tuple[int, str] | None, life: int | None
) -> None:
    """Notes which buttons a message that was just sent or edited carries, so that they can be removed later.

    A keypad goes when its list has another, and buttons with a `life` go after that many new keypads. Others stay.
    """
    sql = "REPLACE INTO buttoned_messages VALUES (?, ?, ?, ?, ?)"
    if keypad:
        list_id, token = keypad
        await work.write(sql, chat_id, message_id, list_id, token, None)
    elif life:
        await work.write(sql, chat_id, message_id, None, None, life)
    else:
        await work.write("DELETE FROM buttoned_messages WHERE chat_id = ? AND message_id = ?", chat_id, message_id)


async def age_buttons(work: UnitOfWork, chat_id: int) -> None:
    await work.write("UPDATE buttoned_messages SET life = life - 1 WHERE chat_id = ?", chat_id)


async def take_stale_buttons(work: UnitOfWork, chat_id: int) -> list[int]:
    """Returns the messages whose buttons should go, and forgets them, so that each is reported once."""
    # Buttons with a life are stale once it is used up. A keypad has none, and is stale once its list has another.
    sql = """DELETE FROM buttoned_messages AS shown WHERE chat_id = ? AND coalesce(life < 1, NOT EXISTS
             (SELECT 1 FROM keypads WHERE list_id = shown.list_id AND token = shown.token)) RETURNING message_id"""
    return [message for (message,) in await work.write_returning(sql, chat_id)]


async def forget_old_conversation(work: UnitOfWork, now: int) -> None:
    """Forgets old notes, and old exchanges unless they booked something."""
    await work.write("DELETE FROM notes WHERE at < ?", now - KEPT_FOR)
    sql = """DELETE FROM exchanges WHERE at < ? AND NOT EXISTS (SELECT 1 FROM entries WHERE origin = exchanges.origin)
             AND NOT EXISTS (SELECT 1 FROM cash WHERE origin = exchanges.origin)"""
    await work.write(sql, now - KEPT_FOR)
