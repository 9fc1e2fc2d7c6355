"""Decides where replies go: into new messages, in place of an old one, or into a toast."""

from msgspec import structs

from handlers.command_links import with_safe_commands
from handlers.core import Reply, Toast
from handlers.core.incoming import Incoming
from handlers.core.outgoing import Post, Response
from handlers.core.replies import Tone
from handlers.wording.splitting import split_message
from handlers.wording.text import plain, shortened

_MARKS = {Tone.ANSWER: "", Tone.REFUSAL: "⚠ ", Tone.QUESTION: "❓ "}
# Telegram takes 200 UTF-16 units, and a name may be all emoji.
_LONGEST_TOAST = 140
# "Rückgängig" outlasts two more bookings, and a question four.
_BUTTON_LIFE = {Tone.ANSWER: 3, Tone.REFUSAL: 3, Tone.QUESTION: 5}


def as_toast(text: str, tone: Tone = Tone.ANSWER) -> str:
    return shortened(_MARKS[tone] + plain(with_safe_commands(text)), _LONGEST_TOAST)


def as_response(outcome: Reply | list[Reply] | Toast, incoming: Incoming, replacing: int | None) -> Response:
    if not isinstance(outcome, Toast):
        return Response(as_posts(outcome if isinstance(outcome, list) else [outcome], incoming, replacing))
    posts = as_posts([outcome.then], incoming, incoming.message_id) if outcome.then else []
    return Response([structs.replace(post, can_wait=True) for post in posts], as_toast(outcome.text))


def as_posts(replies: list[Reply], incoming: Incoming, replacing: int | None = None) -> list[Post]:
    """The first reply takes the place of the message `replacing`. A file cannot, so that only loses its buttons."""
    posts = [post for reply in replies for post in _posts(reply, incoming)]
    if replacing and posts and posts[0].file:
        return [Post(None, edit=replacing), *posts]
    if replacing and posts:
        posts[0].edit = replacing
    return posts


def _posts(reply: Reply, incoming: Incoming) -> list[Post]:
    if reply.text is None:
        posts = [Post(None, edit=incoming.message_id)]
    else:
        text, (chat, thread) = _MARKS[reply.tone] + with_safe_commands(reply.text), reply.to_chat or (None, None)
        parts = [text] if reply.file else split_message(text)
        posts = [Post(part, file=reply.file, other_chat=chat, other_thread=thread) for part in parts]
    # A refusal or question quotes what it is about; other answers save the room.
    posts[0].quotes = reply.tone is not Tone.ANSWER
    posts[-1].buttons = reply.buttons
    posts[-1].button_life = _BUTTON_LIFE[reply.tone] if any(reply.buttons) and not reply.lasting else None
    posts[-1].keypad = (reply.keypad.list_id, reply.keypad.token) if reply.keypad else None
    return posts
