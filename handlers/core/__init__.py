"""What every command stands on: the request, replies, buttons and questions."""

from handlers.core.actions import Run, Show, button, in_rows
from handlers.core.outgoing import Button, Buttons, File
from handlers.core.replies import InSteps, Outcome, Reply, Toast
from handlers.core.request import Request
from handlers.refusals import Refusal

__all__ = [
    "Button",
    "Buttons",
    "File",
    "InSteps",
    "Outcome",
    "Refusal",
    "Reply",
    "Request",
    "Run",
    "Show",
    "Toast",
    "button",
    "in_rows",
]
