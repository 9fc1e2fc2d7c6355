"""The one way to mention a command in a text: in backticks, with its arguments.

Telegram makes every /command tappable, and a tap sends it without its arguments. So only a harmless command that
stands alone becomes a link. Everything else becomes code, which a tap copies: also a command without backticks,
as in somebody's name.
"""

import re

from handlers.commands import COMMANDS

_LINKS = {f"/{command.name}" for command in COMMANDS.values() if command.harmless}
_MENTION = re.compile(
    r"(?P<markup><(?P<tag>pre|code)>.*?</(?P=tag)>|<[^>]*>)"
    r"|`(?P<in_backticks>/[^`<>\n]*)`"
    r"|(?<![\w/<])(?P<stray>/[A-Za-z0-9_]+)",
    re.DOTALL,
)


def with_safe_commands(html: str) -> str:
    return _MENTION.sub(_as_link_or_code, html)


def _as_link_or_code(match: re.Match[str]) -> str:
    if match["markup"]:
        return match["markup"]
    if match["in_backticks"] in _LINKS:
        return match["in_backticks"]
    command = match["in_backticks"] or match["stray"]
    return f"<code>{command}</code>"
