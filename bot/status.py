"""`skatbot status`: whether all is well, judged from the files alone."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from importlib.metadata import version
from pathlib import Path

from bot.heartbeat import Contact, last_contact
from bot.settings import Settings
from storage.copies import backup_folder, daily_copies
from storage.database_errors import StorageError
from storage.inspecting import checked_contents
from storage.start_up import is_in_use

# Even a poll without updates returns twice a minute.
_LONGEST_SILENCE = timedelta(minutes=3)
# A running bot writes a backup each day.
_OLDEST_BACKUP = timedelta(hours=26)


@dataclass(frozen=True)
class Finding:
    text: str
    is_wrong: bool = False

    def __str__(self) -> str:
        verdict = "PROBLEM" if self.is_wrong else "ok"
        return f"{verdict:8}{self.text}"


def findings(settings: Settings, now: datetime) -> list[Finding]:
    path = settings.database_path()
    is_running = is_in_use(path)
    contact = last_contact(path)
    return [
        Finding(f"Version: skatbot {version('skatbot')}"),
        _database(path),
        _backup(path, now, is_due=is_running and settings.backups > 0),
        _process(is_running, is_meant_to_run=bool(settings.token or contact)),
        _telegram(contact, now, is_running),
    ]


def _database(path: Path) -> Finding:
    try:
        contents = checked_contents(path)
    except StorageError as error:
        return Finding(f"Database: {path}: {error}", is_wrong=True)
    return Finding(f"Database: {path} (format {contents.format}), {contents}")


def _backup(database: Path, now: datetime, is_due: bool) -> Finding:
    copies = daily_copies(database)
    if not copies:
        return Finding(f"Last backup: none in {backup_folder(database)}", is_wrong=is_due)
    newest = copies[-1]
    try:
        contents = checked_contents(newest)
    except StorageError as error:
        return Finding(f"Last backup: {newest}: {error}", is_wrong=True)
    written = datetime.fromtimestamp(newest.stat().st_mtime, UTC)
    text = f"Last backup: {newest}, written {_local_time(written)}, {contents}"
    if is_due and now - written > _OLDEST_BACKUP:
        return Finding(f"{text}. It is overdue; the log says why", is_wrong=True)
    return Finding(text)


def _process(is_running: bool, is_meant_to_run: bool) -> Finding:
    if is_running:
        return Finding("Bot: running")
    return Finding("Bot: not running", is_wrong=is_meant_to_run)


def _telegram(contact: Contact | None, now: datetime, is_running: bool) -> Finding:
    if contact is None:
        return Finding("Telegram: never heard from", is_wrong=is_running)
    text = f"Telegram: last heard from {_local_time(contact.at)}"
    if contact.by_webhook:
        return Finding(f"{text}. A webhook hears nothing while nobody writes")
    if is_running and now - contact.at > _LONGEST_SILENCE:
        return Finding(f"{text}. That is too long ago; the log says why", is_wrong=True)
    return Finding(text)


def _local_time(moment: datetime) -> str:
    return f"{moment.astimezone():%Y-%m-%d %H:%M:%S}"
