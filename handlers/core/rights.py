"""Who may do what. A command, button or call names the right it `needs`, and the router checks it."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from handlers.refusals import Question
from skat.sheet.entries import PlayerId
from storage.store import GroupSettings


class Office(StrEnum):
    TREASURER = "treasurer"
    DIRECTOR = "director"


class Right(StrEnum):
    """An open question may store one, so the values must not change."""

    ADMINISTER = "administer"
    BOOK_CASH = "book cash"
    CHANGE_MONEY_RULES = "change money rules"
    CHANGE_WHO_PAYS_DUES = "change who pays dues"
    DRAW_AND_END = "draw and end"
    CHANGE_OTHER_LISTS = "change other lists"
    BACKDATE = "backdate"
    CHANGE_SEASON = "change season"
    CHANGE_OTHER_PLAYERS = "change other players"
    APPROVE_ACCOUNT = "approve account"
    CHANGE_OFFICER = "change officer"


# These are the admins' whether or not the round has an office.
_ONLY_ADMINS = (Right.ADMINISTER, Right.CHANGE_OFFICER)
_TREASURER = (Office.TREASURER,)
_DIRECTOR = (Office.DIRECTOR,)
_EITHER = (Office.TREASURER, Office.DIRECTOR)


class _Grant(NamedTuple):
    offices: tuple[Office, ...]  # those that have the right
    activity: str  # ends the refusal "Sonst dürfen nur Admins …"


_GRANTS = {
    Right.BOOK_CASH: _Grant(_TREASURER, "Geld, Strafen und Umlagen buchen"),
    Right.CHANGE_MONEY_RULES: _Grant(_TREASURER, "die Regeln fürs Geld ändern"),
    Right.CHANGE_WHO_PAYS_DUES: _Grant(_TREASURER, "ändern, wer Gast ist und damit keinen Beitrag zahlt"),
    Right.DRAW_AND_END: _Grant(_DIRECTOR, "losen und den Abend beenden"),
    Right.CHANGE_OTHER_LISTS: _Grant(_DIRECTOR, "über fremde Tische und fertige Listen bestimmen"),
    Right.BACKDATE: _Grant(_DIRECTOR, "einen Abend mit früherem Datum eröffnen"),
    Right.CHANGE_SEASON: _Grant(_DIRECTOR, "die Saison abschließen oder ändern, wer und was für sie zählt"),
    Right.CHANGE_OTHER_PLAYERS: _Grant(_EITHER, "andere Spieler umbenennen oder zusammenlegen"),
    Right.APPROVE_ACCOUNT: _Grant(_EITHER, "bestätigen, zu wem ein Konto gehört"),
}
_INTRODUCTIONS = {Office.TREASURER: "Die Kasse führt", Office.DIRECTOR: "Spielleiter ist"}


class MissingRight(Exception):
    """Ends a command for which the actor's offices are not enough.

    The router then asks Telegram whether he is an admin. Asking here would hold up the open transaction.
    """

    def __init__(self, right: Right) -> None:
        self.right = right


class Approval(Question):
    """A question that only someone with that right can answer or cancel."""

    def __init__(self, key: str, text: str, yes: str, right: Right) -> None:
        super().__init__(key, text, [yes])
        self.right = right


def officers(settings: GroupSettings) -> dict[Office, PlayerId]:
    """Returns the holder of each office that the round has filled."""
    holders = {Office.TREASURER: settings.treasurer, Office.DIRECTOR: settings.director}
    return {office: player for office, player in holders.items() if player is not None}


def offices_of(player: PlayerId | None, settings: GroupSettings) -> frozenset[Office]:
    return frozenset(office for office, holder in officers(settings).items() if holder == player)


def officers_with(right: Right, settings: GroupSettings) -> dict[Office, PlayerId]:
    entitled = _GRANTS[right].offices
    return {office: player for office, player in officers(settings).items() if office in entitled}


def is_granted(right: Right, held: frozenset[Office], settings: GroupSettings) -> bool:
    """Whether a non-admin with the offices `held` has the right. If nobody holds an office for it, everybody has."""
    if right in _ONLY_ADMINS:
        return False
    in_charge = officers_with(right, settings)
    return not in_charge or not held.isdisjoint(in_charge)


def who_may(right: Right, settings: GroupSettings, names: Mapping[PlayerId, str]) -> str:
    """Returns the text that refuses someone without the right. The names are HTML."""
    if right is Right.ADMINISTER:
        return "Das dürfen nur Admins dieser Gruppe. Bist du anonymer Admin, antworte anonym."
    if right is Right.CHANGE_OFFICER:
        return "Wer hier ein Amt hat, ändert seinen Namen und sein Konto selbst. Sonst dürfen das nur Admins."
    in_charge = officers_with(right, settings)
    introductions = ", ".join(f"{_INTRODUCTIONS[office]} {names[player]}" for office, player in in_charge.items())
    return f"{introductions}. Sonst dürfen nur Admins {_GRANTS[right].activity}."
