"""Answers a sentence that names no command."""

from handlers.core import Outcome, Request
from handlers.core.calls import RunCommand


async def answer_plain(request: Request) -> Outcome:
    return RunCommand("hilfe")
