"""Decides where replies go: into new messages, in place of an old one, or into a toast."""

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
    without_markup = plain(with_safe_commands(text))
    return shortened(_MARKS[tone] + without_markup, _LONGEST_TOAST)


def as_response(outcome: Reply | list[Reply] | Toast, incoming: Incoming, replacing: int | None) -> Response:
    if isinstance(outcome, Toast):
        return _toast_response(outcome, incoming)
    replies = outcome if isinstance(outcome, list) else [outcome]
    return Response(as_posts(replies, incoming, replacing))


def _toast_response(toast: Toast, incoming: Incoming) -> Response:
    posts = []
    if toast.then:
        posts = as_posts([toast.then], incoming, replacing=incoming.message_id)
    for post in posts:
        post.can_wait = True
    return Response(posts, as_toast(toast.text))


def as_posts(replies: list[Reply], incoming: Incoming, replacing: int | None = None) -> list[Post]:
    """The first reply takes the place of the message `replacing`. If it is a file, that message loses its buttons."""
    posts = []
    for reply in replies:
        posts += _posts_of(reply, incoming)
    if not replacing or not posts:
        return posts
    if posts[0].file:
        return [Post(text=None, edit=replacing), *posts]
    posts[0].edit = replacing
    return posts


def _posts_of(reply: Reply, incoming: Incoming) -> list[Post]:
    """A long text takes several posts, of which the last carries the buttons."""
    if reply.text is None:
        posts = [Post(text=None, edit=incoming.message_id)]
    else:
        text = _MARKS[reply.tone] + with_safe_commands(reply.text)
        parts = [text] if reply.file else split_message(text)
        chat, thread = reply.to_chat or (None, None)
        posts = [Post(part, file=reply.file, other_chat=chat, other_thread=thread) for part in parts]

    # A refusal or question quotes what it is about; other answers save the room.
    posts[0].quotes = reply.tone is not Tone.ANSWER
    last = posts[-1]
    last.buttons = reply.buttons
    if any(reply.buttons) and not reply.lasting:
        last.button_life = _BUTTON_LIFE[reply.tone]
    if reply.keypad:
        last.keypad = (reply.keypad.list_id, reply.keypad.token)
    return posts
