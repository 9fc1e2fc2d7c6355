"""The command line. Each command imports what it needs, so that the bot starts quickly."""

import argparse
import sys
from collections.abc import Coroutine
from datetime import datetime
from io import TextIOWrapper
from pathlib import Path
from typing import Any

from bot.settings import DoNotRestart, Settings, SetupError, load_settings
from storage.copies import back_up
from storage.database_errors import Damaged, StorageError

NO_TOKEN = "TELEGRAM_BOT_TOKEN is not set. Get one from @BotFather in Telegram (/newbot) and put it into .env."
_EXIT_QUESTION_OPEN = 2
_EXIT_INTERRUPTED = 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "skatbot", description="A Telegram bot for Skat rounds. Without a command: serve if a token is set, else chat."
    )
    parser.add_argument("--version", action="store_true", help="show the version")
    commands = parser.add_subparsers(dest="command")
    commands.add_parser("serve", help="run the Telegram bot")
    commands.add_parser("chat", help="talk to the bot in this terminal, without token or network")
    backup = commands.add_parser("backup", help="copy the database, also while the bot runs")
    backup.add_argument("file", type=Path)
    restore = commands.add_parser("restore", help="check a backup and put it in place, keeping the old database")
    restore.add_argument("file", type=Path)
    commands.add_parser("status", help="show whether all is well; the exit code is 1 if not")
    preview = commands.add_parser("preview", help="show what /import would understand")
    preview.add_argument("file", type=Path)
    preview.add_argument(
        "answers",
        nargs="*",
        help="answers to its questions, in order: a number or the answer's words; 'nein' rejects a preview",
    )
    return parser


def main() -> int:
    arguments = _parser().parse_args()
    if arguments.version:
        return _show_version()
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        return _run_command(arguments)
    except (SetupError, StorageError, OSError) as error:
        print(f"skatbot: {error}", file=sys.stderr)
        return error.exit_code if isinstance(error, DoNotRestart) else 1
    except KeyboardInterrupt:
        return _EXIT_INTERRUPTED


def _run_command(arguments: argparse.Namespace) -> int:
    """Returns the exit code."""
    if arguments.command == "preview":  # it needs no settings
        return _preview(arguments.file, arguments.answers)
    settings = load_settings()
    match arguments.command:
        case "status":
            return _status(settings)
        case "backup":
            _backup(settings, arguments.file)
        case "restore":
            _restore(settings, arguments.file)
        case "serve":
            _serve(settings)
        case "chat":
            _chat(settings, explain=False)
        case None if settings.token:
            _serve(settings)
        case None:
            _chat(settings, explain=True)
    return 0


def _show_version() -> int:
    from importlib.metadata import version

    print(f"skatbot {version('skatbot')}")
    return 0


def _run_in_event_loop(bot: Coroutine[Any, Any, None]) -> None:
    from handlers.workers import kill_workers

    if sys.platform == "win32":
        from asyncio import run
    else:
        from uvloop import run

    try:
        run(bot)
    finally:
        kill_workers()  # or the exit would wait for a long export


def _serve(settings: Settings) -> None:
    if not settings.token:
        raise SetupError(NO_TOKEN)
    from bot.serve import serve

    _run_in_event_loop(serve(settings))


def _chat(settings: Settings, explain: bool) -> None:
    from bot.terminal import chat

    if explain:
        print(f"{NO_TOKEN}\nUntil then, here is the bot in your terminal.\n")
    _run_in_event_loop(chat(settings))


def _backup(settings: Settings, target: Path) -> None:
    source = settings.database_path()
    if not source.exists():
        raise SetupError(f"There is no database at {source} to copy. Is SKATBOT_DB set as it is for the bot?")
    if target.exists():
        raise SetupError(f"{target} exists already; choose a new name for the backup.")
    try:
        back_up(source, target)
    except StorageError as error:
        target.unlink(missing_ok=True)
        raise SetupError(f"Cannot copy the database {source} to {target}: {error}") from None
    print(f"Copied {source} to {target}")


def _restore(settings: Settings, backup: Path) -> None:
    from storage.inspecting import checked_contents
    from storage.restoring import restore

    database = settings.database_path()
    try:
        contents = checked_contents(backup)
    except Damaged:
        raise SetupError(f"Cannot restore {backup}: it is damaged, or no database. Choose another backup.") from None
    except StorageError as error:
        raise SetupError(f"Cannot restore {backup}: {error}") from None
    try:
        kept = restore(backup, database, datetime.now().astimezone())
    except StorageError as error:
        raise SetupError(f"Cannot replace the database {database}: {error}") from None
    print(f"Restored {backup} to {database} ({contents})")
    if kept:
        print(f"The old database is kept as {kept}")


def _status(settings: Settings) -> int:
    from bot.status import findings

    report = findings(settings, datetime.now().astimezone())
    print(*report, sep="\n")
    return 1 if any(finding.is_wrong for finding in report) else 0


def _preview(file: Path, answers: list[str]) -> int:
    from handlers.importing.objections import settled_draft
    from handlers.importing.preview import preview
    from handlers.importing.scripted_answers import answering_with, objecting_with
    from handlers.importing.source import check_size
    from handlers.refusals import Question, Refusal
    from handlers.wording.text import plain
    from skat.rules import DEFAULT_RULES

    today = datetime.now().astimezone().date()
    unused_answers = iter(answers)
    try:
        check_size(file.stat().st_size)
        ask = answering_with(unused_answers)
        objection = objecting_with(unused_answers)
        draft = settled_draft(file.read_bytes(), DEFAULT_RULES, today, ask, objection)
    except Question as question:
        print(f"❓ {plain(question.text)}")
        for number, option in enumerate(question.options, start=1):
            print(f"[{number}] {option}")
        print("Häng die Nummer deiner Antwort an den Befehl an.")
        return _EXIT_QUESTION_OPEN
    except Refusal as refusal:
        print(f"⚠ {plain(refusal.text)}", file=sys.stderr)
        return 1
    print(plain(preview(draft, most_doubts=None)))
    return 0
