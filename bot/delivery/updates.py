"""From Telegram's update to the little that the handlers need of it."""

from typing import Any, NamedTuple

from telegram import (
    Bot,
    CallbackQuery,
    ChatMember,
    ChatMemberUpdated,
    InlineQuery,
    Message,
    MessageEntity,
    Update,
    User,
)

from bot.logs import log
from handlers.core.incoming import UNKNOWN_MESSAGE, Document, Incoming, IncomingKind, Sender

_PRESENT = (ChatMember.MEMBER, ChatMember.ADMINISTRATOR, ChatMember.RESTRICTED)


class ChatMove(NamedTuple):
    """A group has become a supergroup, and has a new id."""

    old_chat: int
    new_chat: int


def _sender(user: User) -> Sender:
    return Sender(user.id, user.first_name, user.username)


def parsed(data: Any, bot: Bot) -> Update | None:
    """Parses an update, or returns None if the library cannot, so that the other updates of its batch still count.

    That can happen because Telegram's objects change faster than the library.
    """
    try:
        return Update.de_json(data, bot)
    except Exception as error:
        log.warning("Skipping an update that python-telegram-bot cannot read (%s)", type(error).__name__)
        return None


def migration_in(update: Update) -> ChatMove | None:
    """Returns the move that the update reports, if any. Both chats get a report, which names only the other one."""
    message = update.message
    if message is None:
        return None
    if not message.migrate_to_chat_id and not message.migrate_from_chat_id:
        return None
    return ChatMove(
        old_chat=message.migrate_from_chat_id or message.chat_id,
        new_chat=message.migrate_to_chat_id or message.chat_id,
    )


def incoming_from(update: Update, bot_id: int, now: int) -> Incoming | None:
    """Returns None for an update that is of no concern to the bot."""
    if message := update.message:
        return _from_message(message, IncomingKind.MESSAGE, bot_id)
    if message := update.edited_message:
        if not message.edit_date:  # somebody has only reacted to it
            return None
        return _from_message(message, IncomingKind.EDIT, bot_id)
    if update.callback_query:
        return _from_tap(update.callback_query, now)
    if update.inline_query:
        return _from_inline_query(update.inline_query, now)
    if update.my_chat_member:
        return _from_change_of_membership(update.my_chat_member, now)
    return None


def _from_tap(tap: CallbackQuery, now: int) -> Incoming | None:
    if not tap.message:
        return None
    thread = _thread(tap.message) if isinstance(tap.message, Message) else None
    return Incoming(
        IncomingKind.TAP,
        tap.message.chat.id,
        _sender(tap.from_user),
        at=now,
        text=tap.data or "",
        message_id=tap.message.message_id,
        thread_id=thread,
        query_id=tap.id,
        chat_title=tap.message.chat.title,
    )


def _from_inline_query(query: InlineQuery, now: int) -> Incoming:
    sender = _sender(query.from_user)
    return Incoming(IncomingKind.INLINE, sender.id, sender, at=now, text=query.query, query_id=query.id)


def _from_change_of_membership(change: ChatMemberUpdated, now: int) -> Incoming | None:
    """Returns None unless the bot has just been added to a group."""
    if change.chat.type not in ("group", "supergroup"):
        return None
    was_present = change.old_chat_member.status in _PRESENT
    is_present = change.new_chat_member.status in _PRESENT
    if was_present or not is_present:
        return None
    return Incoming(IncomingKind.JOINED, change.chat.id, _sender(change.from_user), at=now)


def _thread(message: Message) -> int | None:
    return message.message_thread_id if message.is_topic_message else None


def _replied_message(message: Message) -> Message | None:
    replied = message.reply_to_message
    # In a forum, every message "replies" to the one that opened its topic.
    if replied and replied.forum_topic_created:
        return None
    return replied


def _replied_elsewhere(message: Message) -> int | None:
    """Returns the id that a reply across topics or chats refers to. Such a reply comes without its message."""
    other = message.external_reply
    if other is None:
        return None
    if other.chat == message.chat and other.message_id:
        return other.message_id
    return UNKNOWN_MESSAGE


def _document(message: Message, replied: Message | None) -> Document | None:
    """Returns the message's own file, or else that of the message to which it replies."""
    file = message.document
    if not file and replied:
        file = replied.document
    if not file:
        return None
    return Document(file.file_id, file.file_name or "Datei", file.file_size or 0)


def _mentions(message: Message) -> dict[str, int]:
    """Maps each name that is linked to an account to that account's id."""
    if not message.text:
        return {}
    entities = message.parse_entities([MessageEntity.TEXT_MENTION])
    return {text: entity.user.id for entity, text in entities.items() if entity.user}


def _person_behind(message: Message) -> Sender | None:
    """Returns who wrote the message, or None if another bot did."""
    # Anonymous admins and channels come with a placeholder user that is marked as a bot, so they are asked for first.
    if message.sender_chat:
        return Sender(message.sender_chat.id, message.author_signature or "Anonym", anonymous=True)
    if message.from_user and not message.from_user.is_bot:
        return _sender(message.from_user)
    return None


def _from_message(message: Message, kind: IncomingKind, bot_id: int) -> Incoming | None:
    if message.via_bot:  # what is sent through inline mode is the bot's own answer
        return None
    is_in_group = message.chat_id < 0
    if is_in_group and message.forward_origin and not message.document:  # a forwarded command is somebody's old one
        return None
    sender = _person_behind(message)
    if sender is None:
        return None
    replied = _replied_message(message)
    replies_to_bot = bool(replied and replied.from_user and replied.from_user.id == bot_id)
    replied_text = ""
    if replied and not replies_to_bot:
        replied_text = replied.text or ""
    return Incoming(
        kind,
        message.chat_id,
        sender,
        at=int(message.date.timestamp()),
        text=message.text or message.caption or "",
        message_id=message.message_id,
        thread_id=_thread(message),
        reply_to=replied.message_id if replied else _replied_elsewhere(message),
        replies_to_bot=replies_to_bot,
        replied_text=replied_text,
        document=_document(message, replied),
        edited_at=int(message.edit_date.timestamp()) if message.edit_date else None,
        mentions=_mentions(message),
        chat_title=message.chat.title,
    )
