"""Reads one line after /bezahlt, /einnahme, /ausgabe, /umlage or /geldstrafe into entries for the cash book."""

from dataclasses import replace
from datetime import date

from handlers.core import Refusal, Request
from handlers.money.counting import read_count
from handlers.money.levies import levy_on_each, read_levy
from handlers.money.line_reader import USAGE, LineReader
from handlers.money.payments import read_payments
from handlers.wording.text import day, euros, quoted
from skat.cash.ledger import Accounts, CashEntry, CashKind
from skat.notation.cash import parties, without_cash
from skat.notation.cash.days import day_in
from skat.notation.cash.doubtful_reasons import Cue, Doubt
from skat.notation.cash.line import CashLine
from skat.notation.cash.sums import TABLE_OF_A_FINE
from skat.sheet.entries import KITTY, PlayerId

_LONGEST_LINE = 300


async def read_entries(request: Request, kind: CashKind, accounts: Accounts, typed: str) -> list[CashEntry]:
    """A line may name several players, and so make several entries."""
    if len(typed) > _LONGEST_LINE:
        raise Refusal(f"Die Zeile ist zu lang: Es gehen höchstens {_LONGEST_LINE} Zeichen.")
    reader = LineReader(request, CashLine(request.cursor(typed).tokens), kind)
    if kind is CashKind.SHORTFALL:
        return await read_count(reader, accounts)

    when = _take_day(reader)
    match kind:
        case CashKind.INCOME | CashKind.EXPENSE:
            entries = await _income_or_expense(reader, accounts)
        case CashKind.LEVY:
            entries = await _levies(reader)
        case _:
            entries = await _payments_or_fines(reader, accounts)
    return [replace(entry, day=when) for entry in entries]


async def _levies(whole: LineReader) -> list[CashEntry]:
    entries = []
    for part in parties.one_part_per_payer(whole.line):
        entries += await read_levy(LineReader(whole.request, part, whole.kind))
    return entries


async def _payments_or_fines(whole: LineReader, accounts: Accounts) -> list[CashEntry]:
    """Reads each payer's part. In "Anna 2, Emil 3 erlassen", the last word may be meant for both, as may "zurück"."""
    is_refund = whole.line.first(parties.REFUND) is not None
    waiver = whole.line.first(without_cash.WAIVED)
    parts = parties.one_part_per_payer(whole.line)
    entries = []
    for part in parts:
        reader = LineReader(whole.request, part, whole.kind)
        if waiver and not part.first(without_cash.WAIVED):
            reader.note_doubt(Doubt(Cue.WAIVER, whole.line.typed(waiver)))
        if whole.kind is CashKind.PAYMENT:
            entries += await read_payments(reader, accounts, is_refund)
        else:
            entries += await _fines(reader)
    return entries


def _take_day(reader: LineReader) -> date:
    """Takes the day on which to book the entry, which is today unless the line names another."""
    today = reader.request.today
    named_day = day_in(reader.line)
    if named_day is None:
        return today
    match = named_day.match
    if named_day.may_be_the_sum and not _says_it_is_a_day(reader, reader.line.typed(match)):
        return today

    when = match.meaning.on(today)
    # A past day at the start of the line is the entry's. Anywhere else, a day may belong to the reason.
    if named_day.may_be_the_sum or (match.start == 0 and when <= today):
        is_day_of_entry = True
    elif when == today:
        is_day_of_entry = False
    else:
        is_day_of_entry = reader.ask("day", "Auf welchen Tag soll ich das buchen?", {day(when): True, "Heute": False})

    if is_day_of_entry:
        reader.line.consume(match)
        return when
    reader.line.settle(match)
    return today


def _says_it_is_a_day(reader: LineReader, typed: str) -> bool:
    """Asks about a figure like "5.12", which may be a date or an amount."""
    options = {f"Das Datum {typed}.": True, f"Der Betrag {typed} €": False}
    return reader.ask("day or sum", f"Ist {quoted(typed)} das Datum oder der Betrag?", options)


async def _income_or_expense(reader: LineReader, accounts: Accounts) -> list[CashEntry]:
    """A line that names a player may be his payment, a payout to him or his outlay. One "für jeden" may be a levy."""
    cents = reader.take_cents()
    is_expense = reader.kind is CashKind.EXPENSE
    outlays = {}
    if is_expense:
        if lender := reader.line.take(without_cash.LAID_OUT_BY):
            reader.kind = CashKind.OUTLAY
            return reader.confirmed([reader.entry(CashKind.OUTLAY, cents, reader.player(lender))])
        outlays = _possible_outlays(reader, cents)

    if entry := _entry_after_asking_about_account(reader, accounts, cents, outlays):
        # The tap has confirmed an entry that moves a balance. Any other may still have doubtful words.
        return [entry] if entry.moves else reader.confirmed([entry])

    as_typed = [reader.entry(reader.kind, cents)]
    if not is_expense and reader.suspects(Cue.EACH):
        levy_option = {f"Als Umlage: jedes Mitglied schuldet {euros(cents)}": True}
        if reader.ask_about_doubts(as_typed, levy_option):
            return reader.confirmed(await levy_on_each(reader, cents))
        return as_typed
    outlay = reader.ask_about_doubts(as_typed, outlays)
    return [outlay] if outlay else as_typed


def _entry_after_asking_about_account(
    reader: LineReader, accounts: Accounts, cents: int, outlays: dict[str, CashEntry]
) -> CashEntry | None:
    """If the line names one player, asks whether the money counts for his account. None if there is nothing to ask."""
    doubts_only_who = all(doubt.cue in (Cue.PERSON, Cue.LAID_OUT) for doubt in reader.doubts)
    names = reader.line.all(parties.PLAYER)
    if not doubts_only_who or len(names) != 1:
        return None
    [name] = names
    player = reader.player(name.meaning)
    question = _question_about_account(reader, accounts, player, cents)
    if question is None:
        return None

    reader.line.settle(name)
    if reader.kind is CashKind.EXPENSE:
        payment = reader.entry(CashKind.PAYMENT, cents, player=KITTY, payee=player)
    else:
        payment = reader.entry(CashKind.PAYMENT, cents, player=player, payee=KITTY)
    options = {"Ja, anrechnen": payment, f"Nein, nur {reader.kind}": reader.entry(reader.kind, cents)}
    return reader.ask("account", question, options | outlays)


def _possible_outlays(reader: LineReader, cents: int) -> dict[str, CashEntry]:
    """Returns an option for each player who may have paid the expense: those named, and perhaps the writer."""
    request = reader.request
    players = [reader.player(match.meaning) for match in reader.line.all(parties.PLAYER)]
    if writer := request.own_player:
        hints_at_unnamed_person = reader.suspects(Cue.PERSON) and not players
        if reader.suspects(Cue.LAID_OUT) or hints_at_unnamed_person:
            players.append(writer)
    return {
        f"{request.names[player]} hat es ausgelegt": reader.entry(CashKind.OUTLAY, cents, player) for player in players
    }


def _question_about_account(reader: LineReader, accounts: Accounts, player: PlayerId, cents: int) -> str | None:
    name = reader.request.name(player)
    if reader.kind is CashKind.INCOME:
        debt = -accounts.balances[player]
        how_much = euros(debt) if debt > 0 else "nichts"
        return f"{name} hat {how_much} offen. Geht das auf dieses Konto?"
    if player in accounts.credits:
        return f"{name} hat {euros(accounts.credits[player])} gut. Geht das auf dieses Konto?"
    if reader.line.first(parties.PAYOUT):
        return f"{name} hat im Topf kein Guthaben. Soll ich das Konto trotzdem mit {euros(cents)} belasten?"
    return None


async def _fines(reader: LineReader) -> list[CashEntry]:
    reader.line.take(TABLE_OF_A_FINE)
    cents = reader.take_cents()
    players = await _take_fined(reader)
    if not players or KITTY in players:
        raise Refusal(f"Für eine Geldstrafe brauche ich Namen und Betrag: {USAGE[CashKind.FINE]}")
    reader.confirm_amount_is_for_each(players, cents)
    return reader.confirmed([reader.entry(CashKind.FINE, cents, player) for player in players])


async def _take_fined(reader: LineReader) -> list[PlayerId]:
    """Takes the only player that the line names, or else the players that it begins with."""
    line = reader.line
    named = line.all(parties.FINED)
    if len(named) == 1 and not line.first(parties.EVERYBODY):
        return [reader.player(line.consume(named[0]))]
    return await reader.take_leading_players()
