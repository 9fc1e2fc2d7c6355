"""The few commands that Telegram's menu shows. All others work too, and /hilfe lists them."""

from handlers.commands import COMMANDS

IN_GROUPS = ("abend", "spiel", "stand", "storno", "wert", "liste", "kasse", "ende", "termin", "hilfe")
FOR_GROUP_ADMINS = (*IN_GROUPS, "hausregeln", "spieler")
IN_PRIVATE = ("wert", "reizen", "blatt", "regeln", "stand", "liste", "kasse", "saison", "statistik", "termin", "hilfe")


def with_summaries(names: tuple[str, ...]) -> list[tuple[str, str]]:
    return [(name, COMMANDS[name].summary) for name in names]
