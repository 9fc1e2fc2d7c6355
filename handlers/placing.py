"""Decides where replies go: into new messages, in place of an old one, or into a toast."""

from handlers.core import Refusal, Reply
from handlers.core.incoming import Incoming
from handlers.core.outgoing import Post, Response
from handlers.core.replies import Tone
from handlers.wording.text import plain, shortened, split_message

_MARKS = {Tone.ANSWER: "", Tone.REFUSAL: "⚠ ", Tone.QUESTION: "❓ "}
# Telegram takes 200 UTF-16 units, and a name may be all emoji.
_LONGEST_TOAST = 140


def as_toast(refusal: Refusal) -> Response:
    return Response(toast=shortened(_MARKS[Tone.REFUSAL] + plain(refusal.text), _LONGEST_TOAST))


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
        parts = [reply.text] if reply.file else split_message(_MARKS[reply.tone] + reply.text)
        posts = [Post(part, file=reply.file, other_chat=reply.to_chat) for part in parts]
    # A refusal or question quotes what it is about; other answers save the room.
    posts[0].quotes = reply.tone is not Tone.ANSWER
    posts[-1].buttons = reply.buttons
    posts[-1].keypad = (reply.keypad.list_id, reply.keypad.token) if reply.keypad else None
    return posts
