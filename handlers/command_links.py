"""The one way to mention a command in a text: in backticks, with its arguments.

Telegram makes every /command tappable, and a tap sends it without its arguments. So only a harmless command that
stands alone becomes a link. Everything else becomes code, which a tap copies: also a command without backticks,
as in somebody's name.
"""

import re

from handlers.commands import COMMANDS

_LINKS = {f"/{command.name}" for command in COMMANDS.values() if command.harmless}
_MENTION = re.compile(r"(<(pre|code)>.*?</\2>|<[^>]*>)|`(/[^`<>\n]*)`|(?<![\w/<])(/[A-Za-z0-9_]+)", re.DOTALL)


def with_safe_commands(html: str) -> str:
    def rendered(found: re.Match[str]) -> str:
        markup, _, mentioned, stray = found.groups()
        return markup or (mentioned if mentioned in _LINKS else f"<code>{mentioned or stray}</code>")

    return _MENTION.sub(rendered, html)
