"""From Telegram's update to the little that the handlers need of it."""

from typing import Any

from telegram import Bot, ChatMember, Message, MessageEntity, Update, User

from bot.logs import log
from handlers.core.incoming import UNKNOWN_MESSAGE, Document, Incoming, IncomingKind, Sender

_PRESENT = (ChatMember.MEMBER, ChatMember.ADMINISTRATOR, ChatMember.RESTRICTED)


def _user(user: User) -> Sender:
    return Sender(user.id, user.first_name, user.username)


def parsed(data: Any, bot: Bot) -> Update | None:
    """Telegram's objects change faster than the library. One update that it cannot read must cost no other."""
    try:
        return Update.de_json(data, bot)
    except Exception as error:
        log.warning("Skipping an update that python-telegram-bot cannot read (%s)", type(error).__name__)
        return None


def migration_in(update: Update) -> tuple[int, int] | None:
    """The old and the new id of a group that became a supergroup."""
    message = update.message
    if message is None or not (message.migrate_to_chat_id or message.migrate_from_chat_id):
        return None
    return message.migrate_from_chat_id or message.chat_id, message.migrate_to_chat_id or message.chat_id


def incoming_from(update: Update, bot_id: int, now: int) -> Incoming | None:
    if message := update.message:
        return _from_message(message, IncomingKind.MESSAGE, bot_id)
    if message := update.edited_message:
        # Without a date of editing, somebody has only reacted to it.
        return _from_message(message, IncomingKind.EDIT, bot_id) if message.edit_date else None
    if (tap := update.callback_query) and tap.message:
        thread = _thread(tap.message) if isinstance(tap.message, Message) else None
        return Incoming(
            IncomingKind.TAP,
            tap.message.chat.id,
            _user(tap.from_user),
            at=now,
            text=tap.data or "",
            message_id=tap.message.message_id,
            thread_id=thread,
            query_id=tap.id,
            chat_title=tap.message.chat.title,
        )
    if query := update.inline_query:
        return Incoming(
            IncomingKind.INLINE, query.from_user.id, _user(query.from_user), now, query.query, query_id=query.id
        )
    if (change := update.my_chat_member) and change.chat.type in ("group", "supergroup"):
        added = change.old_chat_member.status not in _PRESENT and change.new_chat_member.status in _PRESENT
        return Incoming(IncomingKind.JOINED, change.chat.id, _user(change.from_user), now) if added else None
    return None


def _thread(message: Message) -> int | None:
    return message.message_thread_id if message.is_topic_message else None


def _replied_elsewhere(message: Message) -> int | None:
    """A reply across topics or chats comes without its message."""
    if (other := message.external_reply) is None:
        return None
    return other.message_id if other.chat == message.chat and other.message_id else UNKNOWN_MESSAGE


def _person_behind(message: Message) -> Sender | None:
    """Returns who wrote the message, or None if another bot did."""
    # Anonymous admins and channels come with a placeholder user that is marked as a bot, so they are asked for first.
    if message.sender_chat:
        return Sender(message.sender_chat.id, message.author_signature or "Anonym", anonymous=True)
    if message.from_user and not message.from_user.is_bot:
        return _user(message.from_user)
    return None


def _from_message(message: Message, kind: IncomingKind, bot_id: int) -> Incoming | None:
    # What is sent through inline mode is the bot's own answer, and a forwarded command was somebody's old one.
    if message.via_bot or (message.forward_origin and not message.document and message.chat_id < 0):
        return None
    sender = _person_behind(message)
    if sender is None:
        return None
    # In a forum, every message "replies" to the one that opened its topic.
    replied = message.reply_to_message
    replied = None if replied and replied.forum_topic_created else replied
    from_bot = replied and replied.from_user and replied.from_user.id == bot_id
    file = message.document or (replied.document if replied else None)
    mentions = message.parse_entities([MessageEntity.TEXT_MENTION]) if message.text else {}
    return Incoming(
        kind,
        message.chat_id,
        sender,
        at=int(message.date.timestamp()),
        text=message.text or message.caption or "",
        message_id=message.message_id,
        thread_id=_thread(message),
        reply_to=replied.message_id if replied else _replied_elsewhere(message),
        replies_to_bot=bool(from_bot),
        replied_text=(replied.text or "") if replied and not from_bot else "",
        document=Document(file.file_id, file.file_name or "Datei", file.file_size or 0) if file else None,
        edited_at=int(message.edit_date.timestamp()) if message.edit_date else None,
        mentions={text: entity.user.id for entity, text in mentions.items() if entity.user},
        chat_title=message.chat.title,
    )
