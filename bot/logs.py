"""Logs that hold neither the token nor anything that people wrote."""

import logging
import traceback
from types import TracebackType

log = logging.getLogger("skatbot")


class _DiscreetFormatter(logging.Formatter):
    """An exception's message may quote a user or a URL, so only its type and stack are logged."""

    def __init__(self, secrets: list[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._secrets = [secret for secret in secrets if secret]

    def formatException(
        self, error: tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]
    ) -> str:
        _, exception, trace = error
        stack = "".join(traceback.format_tb(trace))
        return f"Traceback (most recent call last):\n{stack}{type(exception).__name__}"

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        for secret in self._secrets:
            text = text.replace(secret, "***")
        return text


def set_up_logging(*secrets: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_DiscreetFormatter(list(secrets)))
    # The libraries log URLs with the token and whole updates; what matters of theirs is logged here.
    handler.addFilter(lambda record: record.name == log.name)
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    log.setLevel(logging.INFO)
