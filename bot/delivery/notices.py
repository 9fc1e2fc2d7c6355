"""Tells a chat that its update was turned away."""

from bot.delivery.background import Background
from bot.delivery.outbox import Outbox
from handlers.core.incoming import Incoming, IncomingKind
from handlers.core.outgoing import Post


class Notices:
    """Sends such notices. While one is on its way to a chat, the same is not sent again, so a flood causes no flood."""

    def __init__(self, outbox: Outbox, background: Background) -> None:
        self._outbox = outbox
        self._background = background
        self._on_their_way: set[tuple[int, str]] = set()

    def tell(self, incoming: Incoming, text: str) -> None:
        expects_answer = incoming.text or incoming.kind is IncomingKind.JOINED
        notice = (incoming.chat_id, text)
        if expects_answer and notice not in self._on_their_way:
            self._on_their_way.add(notice)
            self._background.start(self._send(incoming, text))

    async def _send(self, incoming: Incoming, text: str) -> None:
        try:
            await self._outbox.send(Post(text, quotes=True), incoming)
        finally:
            self._on_their_way.discard((incoming.chat_id, text))
