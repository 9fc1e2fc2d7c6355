"""/umlage charges the members with dues, a levy or a fee for being absent."""

from dataclasses import replace
from math import ceil

from handlers.core import Refusal, Request
from handlers.money.line_reader import LineReader
from handlers.wording.list_words import named
from handlers.wording.text import day, euros, quoted
from skat.cash.ledger import ABSENCE, CashEntry, CashKind
from skat.notation.cash import levy_words
from skat.notation.cash.doubtful_reasons import Cue, Doubt
from skat.notation.cash.levy_words import Sharing
from skat.sheet.entries import PlayerId
from storage.evenings import StoredEvening

# A larger amount may as well be a bill that the round shares.
_MOST_CENTS_PER_HEAD_UNASKED = 1000


async def read_levy(reader: LineReader) -> list[CashEntry]:
    """Reads a line after /umlage. Its amount is for each payer, but where it may be their total, this asks."""
    line = reader.line
    is_per_head = line.first(levy_words.PER_HEAD, levy_words.ABSENT) is not None
    sharing = _take_sharing(reader)
    cents = reader.take_cents()
    entries = await levy_on_each(reader, cents)
    if sharing:
        return _shared_unless_declined(reader, entries, sharing)
    if len(entries) == 1 or is_per_head:
        return reader.confirmed(entries)

    if cents > _MOST_CENTS_PER_HEAD_UNASKED:
        reader.note_doubt(Doubt(Cue.TOTAL, euros(cents)))
    shares = _as_shares(entries)
    return reader.ask_about_doubts(entries, {f"Aufteilen: je {euros(shares[0].cents)}": shares}) or entries


def _take_sharing(reader: LineReader) -> Sharing | None:
    """Takes all words like "insgesamt" and "geteilt durch 8", so that the 8 is not mistaken for the amount."""
    line = reader.line
    matches = line.all(levy_words.SHARED, levy_words.SHARED_BY)
    if not matches:
        return None
    reader.note_doubt(Doubt(Cue.SHARED, " ".join(line.typed(match) for match in matches)))
    for match in reversed(matches):
        line.consume(match)
    return max((match.meaning for match in matches), key=lambda sharing: sharing.heads or 0)


def _shared_unless_declined(reader: LineReader, entries: list[CashEntry], sharing: Sharing) -> list[CashEntry]:
    if sharing.heads and sharing.heads != len(entries):
        payers = named([entry.player for entry in entries], reader.request.names)
        raise Refusal(
            f"Du teilst durch {sharing.heads}, aber die Umlage gilt für {len(entries)}: {payers}."
            " Nenn alle, die zahlen: `/umlage 30 insgesamt, Anna, Bernd und Clara`"
        )
    shares = _as_shares(entries)
    in_full = {f"Nicht aufteilen: je {euros(entries[0].cents)}": entries} if len(entries) > 1 else {}
    return reader.ask_about_doubts(shares, in_full) or shares


def _as_shares(entries: list[CashEntry]) -> list[CashEntry]:
    """Divides the amount among the payers. It is rounded up, so that all pay the same and the total is covered."""
    return [replace(entry, cents=ceil(entry.cents / len(entries))) for entry in entries]


async def levy_on_each(reader: LineReader, cents: int) -> list[CashEntry]:
    """Reads who pays, and why. The caller must take the amount from the line first, and confirm the entries after."""
    line = reader.line
    reader.kind = CashKind.LEVY
    is_for_absence = line.take(levy_words.ABSENT)
    exempt_names = line.take(levy_words.EXEMPT) or ()
    exempt = [reader.player(name) for name in exempt_names]
    line.take_all(levy_words.EVERY_MEMBER)
    members = [player.id for player in reader.request.store.players.members]
    if is_for_absence:
        return await _fees_for_absence(reader, cents, members, exempt)
    return await _levy(reader, cents, members, exempt)


async def _levy(reader: LineReader, cents: int, members: list[PlayerId], exempt: list[PlayerId]) -> list[CashEntry]:
    players = _take_named_payers(reader, members, cents) or await reader.everybody(members, exempt)
    if not players:
        raise Refusal("Ich kenne kein Mitglied, das zahlen müsste. Alle Namen zeigt `/spieler`.")
    return [reader.entry(CashKind.LEVY, cents, player) for player in players]


async def _fees_for_absence(
    reader: LineReader, cents: int, members: list[PlayerId], exempt: list[PlayerId]
) -> list[CashEntry]:
    """Charges the members who missed the open or last evening. Without a typed reason, the entries name its day."""
    evening = await reader.request.store.evenings.latest()
    if evening is None:
        raise Refusal("Ihr habt noch keinen Abend gespielt. Nenn die Namen: `/umlage 3 Anna, Bernd gefehlt`")
    present = await _present_on_day_of(reader.request, evening)
    absent = [member for member in members if member not in present]
    players = await reader.everybody(absent, exempt)
    if not players:
        raise Refusal("Von den Mitgliedern hat niemand gefehlt. Alle Namen zeigt `/spieler`.")

    usual_reason = await _reason_before_edit(reader.request) or f"{ABSENCE} am {day(evening.billing.day)}"
    entries = [reader.entry(CashKind.LEVY, cents, player) for player in players]
    return [replace(entry, reason=entry.reason or usual_reason) for entry in entries]


async def _present_on_day_of(request: Request, evening: StoredEvening) -> set[PlayerId]:
    on_same_day = await request.store.evenings.on_day(evening.billing.day)
    present: set[PlayerId] = set()
    for stored in [evening, *on_same_day]:
        whole = await stored.whole()
        present.update(whole.players)
    return present


async def _reason_before_edit(request: Request) -> str | None:
    """An edited fee still names the evening that it was charged for."""
    for record in await request.store.cash.made_by(request.incoming.origin):
        if record.entry.reason.startswith(ABSENCE):
            return record.entry.reason
    return None


def _take_named_payers(reader: LineReader, members: list[PlayerId], cents: int) -> list[PlayerId]:
    """Returns nobody if the line has no names, or if they belong to its reason."""
    line = reader.line
    match = line.first(levy_words.CHARGED)
    if match is None:
        return []
    players = reader.players(match.meaning)
    if not levy_words.surely_names_payers(line, match.start):
        question = f"Im Grund steht {quoted(line.typed(match))}. Wer zahlt die {euros(cents)}?"
        are_payers = reader.ask("charged", question, {"Nur die Genannten": True, "Alle Mitglieder": False})
        if not are_payers:
            line.settle(match)
            return []
    line.consume(match)
    return _ask_about_non_members(reader, players, members)


def _ask_about_non_members(reader: LineReader, players: list[PlayerId], members: list[PlayerId]) -> list[PlayerId]:
    """Returns those of the players who are to be charged."""
    non_members = [player for player in players if player not in members]
    if not non_members:
        return players
    options = {}
    if named_members := [player for player in players if player in members]:
        options["Nur den Mitgliedern berechnen"] = named_members
    options["Trotzdem berechnen"] = players
    question = f"Kein Mitglied: {named(non_members, reader.request.names)}. Eine Umlage zahlen sonst nur Mitglieder."
    return reader.ask("no members", question, options)
