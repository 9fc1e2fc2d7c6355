"""What commands ask Telegram while they run."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from telegram import ChatMember
from telegram.constants import ChatAction
from telegram.error import BadRequest, Forbidden, InvalidToken, TelegramError

from bot.delivery.courier import Courier
from bot.logs import log
from handlers.core.incoming import Incoming
from handlers.refusals import Refusal

# All in seconds.
_PATIENCE = 10
_DOWNLOAD_TIMEOUT = 60
_RENEW_TYPING_AFTER = 4.5  # Telegram shows it for five


def _try_again(what: str) -> Refusal:
    return Refusal(f"Ich komme gerade nicht an {what}. Versuch es gleich noch einmal.")


class TelegramGateway:
    def __init__(self, courier: Courier) -> None:
        self._bot = courier.bot
        self._call = partial(courier.call, patience=_PATIENCE)

    @property
    def bot_name(self) -> str:
        return self._bot.username

    @property
    def in_privacy_mode(self) -> bool:
        return self._bot.bot.can_read_all_group_messages is False

    async def _member(self, chat_id: int, user_id: int) -> ChatMember:
        look_up = partial(self._bot.get_chat_member, chat_id, user_id, read_timeout=_PATIENCE)
        return await self._call("a look-up", chat_id, look_up)

    async def is_admin(self, chat_id: int, user_id: int) -> bool:
        with suppress(TelegramError):
            look_up = partial(self._bot.get_chat_administrators, chat_id, read_timeout=_PATIENCE)
            admins = await self._call("a look-up", chat_id, look_up)
            return any(admin.user.id == user_id for admin in admins)
        # Telegram has not given the list of admins, but may still tell about this one member.
        try:
            member = await self._member(chat_id, user_id)
        except (BadRequest, Forbidden):
            raise Refusal(
                "Ich kann nicht prüfen, ob du Admin bist. Mach mich zum Admin, oder schreib anonym als die Gruppe."
            ) from None
        except TelegramError:
            raise _try_again("die Liste der Admins") from None
        return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)

    async def is_member(self, chat_id: int, user_id: int) -> bool | None:
        """Whether the user is in the chat, or None if Telegram will not say. An error never means that he has left."""
        try:
            member = await self._member(chat_id, user_id)
        except (BadRequest, Forbidden):
            return None
        except TelegramError:
            raise _try_again("die Liste der Mitglieder") from None
        if member.status in (ChatMember.LEFT, ChatMember.BANNED):
            return False
        return getattr(member, "is_member", True)  # somebody who is restricted may have left as well

    async def download(self, file_id: str) -> bytes:
        """Fetches a file. From a self-hosted server in `--local` mode, the library reads it straight from the disk."""

        async def fetch() -> bytes:
            file = await self._bot.get_file(file_id)
            return bytes(await file.download_as_bytearray(read_timeout=_DOWNLOAD_TIMEOUT))

        try:
            return await self._call("a download", chat=0, request=fetch)
        except (InvalidToken, OSError):  # the library's word for a 404, and a path that cannot be read
            log.error("A self-hosted Bot API server serves no files: run it with --local, and let skatbot read --dir")
            raise Refusal(
                "Ich komme nicht an die Datei heran. Wer mich betreibt, findet im Log, was am Server fehlt."
            ) from None
        except TelegramError:
            raise _try_again("die Datei") from None

    @asynccontextmanager
    async def typing(self, incoming: Incoming) -> AsyncIterator[None]:
        async def keep_showing() -> None:
            while True:
                with suppress(TelegramError):
                    await self._bot.send_chat_action(incoming.chat_id, ChatAction.TYPING, incoming.thread_id)
                await asyncio.sleep(_RENEW_TYPING_AFTER)

        showing = asyncio.create_task(keep_showing())
        try:
            yield
        finally:
            showing.cancel()
