"""What a line after /bezahlt, /einnahme, /ausgabe or /geldstrafe means for the cash book."""

from dataclasses import replace
from datetime import date

from handlers.core import Refusal, Request
from handlers.money.counting import read_count
from handlers.money.levies import read_levy
from handlers.money.money_questions import USAGE, Asking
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


def _cash_line(request: Request, typed: str) -> CashLine:
    if len(typed) > _LONGEST_LINE:
        raise Refusal(f"Die Zeile ist zu lang: Es gehen höchstens {_LONGEST_LINE} Zeichen.")
    return CashLine(request.cursor(typed).tokens)


async def read_entries(request: Request, kind: CashKind, accounts: Accounts, typed: str) -> list[CashEntry]:
    """A line may name several players, and so make several entries."""
    line = _cash_line(request, typed)
    if kind is CashKind.SHORTFALL:
        return await read_count(Asking(request, line, kind), accounts)
    when = _take_day(Asking(request, line, kind))
    asking = Asking(request, line, kind)
    match kind:
        case CashKind.INCOME | CashKind.EXPENSE:
            entries = await _income_or_expense(asking, accounts)
        case CashKind.LEVY:
            entries = []
            for part in parties.one_part_per_payer(line):
                levy = Asking(request, part, kind)
                entries += await read_levy(levy, levy.take_cents())
        case _:
            entries = await _payments_or_fines(asking, accounts)
    return [replace(entry, day=when) for entry in entries]


async def _payments_or_fines(whole: Asking, accounts: Accounts) -> list[CashEntry]:
    """In "Anna 2, Emil 3 erlassen", the last word may be meant for both."""
    waiver = whole.line.first(without_cash.WAIVED)
    parts = parties.one_part_per_payer(whole.line)
    entries = []
    for part in parts:
        asking = Asking(whole.request, part, whole.kind)
        if waiver and not part.first(without_cash.WAIVED):
            asking.note_doubt(Doubt(Cue.WAIVER, whole.line.typed(waiver)))
        entries += await (read_payments(asking, accounts) if whole.kind is CashKind.PAYMENT else _fines(asking))
    return entries


def _take_day(asking: Asking) -> date:
    """A past day at the start of the line is the entry's. Anywhere else, a day may belong to the reason."""
    line = asking.line
    today = asking.request.today
    found = day_in(line)
    if found is None:
        return today
    if found.may_be_the_sum:
        typed = line.typed(found.match)
        question = f"Ist {quoted(typed)} das Datum oder der Betrag?"
        if not asking.ask("day or sum", question, {f"Das Datum {typed}.": True, f"Der Betrag {typed} €": False}):
            return today
    when = found.match.meaning.on(today)
    is_clear = found.may_be_the_sum or (found.match.start == 0 and when <= today)
    options = {day(when): True, "Heute": False}
    if is_clear or (when != today and asking.ask("day", "Auf welchen Tag soll ich das buchen?", options)):
        line.consume(found.match)
        return when
    line.settle(found.match)
    return today


async def _income_or_expense(asking: Asking, accounts: Accounts) -> list[CashEntry]:
    """One that names a player may be his payment, a payout to him or his outlay. One for each may be a levy."""
    cents = asking.take_cents()
    line = asking.line
    is_expense = asking.kind is CashKind.EXPENSE
    if is_expense and (lender := line.take(without_cash.LAID_OUT_BY)):
        asking.kind = CashKind.OUTLAY
        return asking.confirmed([asking.entry(CashKind.OUTLAY, cents, asking.player(lender))])
    outlays = _possible_outlays(asking, cents) if is_expense else {}
    is_plain_cash = all(doubt.cue in (Cue.PERSON, Cue.LAID_OUT) for doubt in asking.doubts)
    named = line.all(parties.PLAYER)
    if is_plain_cash and len(named) == 1:
        player = asking.player(named[0].meaning)
        if question := _question_about_account(asking, accounts, player):
            line.settle(named[0])
            payer, payee = (KITTY, player) if is_expense else (player, KITTY)
            options = {
                "Ja, anrechnen": asking.entry(CashKind.PAYMENT, cents, payer, payee),
                f"Nein, nur {asking.kind}": asking.entry(asking.kind, cents),
            }
            entry = asking.ask("account", question, options | outlays)
            return [entry] if entry.moves else asking.confirmed([entry])
    plain = [asking.entry(asking.kind, cents)]
    if not is_expense and asking.suspects(Cue.EACH):
        is_levy = asking.instead_of(plain, {f"Als Umlage: jedes Mitglied schuldet {euros(cents)}": True})
        return await read_levy(asking, cents) if is_levy else plain
    outlay = asking.instead_of(plain, outlays)
    return [outlay] if outlay else plain


def _possible_outlays(asking: Asking, cents: int) -> dict[str, CashEntry]:
    """A button for each player who may have paid the expense: those named, or else the writer."""
    request = asking.request
    players = [asking.player(match.meaning) for match in asking.line.all(parties.PLAYER)]
    if request.own_player and (asking.suspects(Cue.LAID_OUT) or (asking.suspects(Cue.PERSON) and not players)):
        players.append(request.own_player)
    return {f"{request.names[each]} hat es ausgelegt": asking.entry(CashKind.OUTLAY, cents, each) for each in players}


def _question_about_account(asking: Asking, accounts: Accounts, player: PlayerId) -> str | None:
    if asking.kind is CashKind.INCOME:
        state = f"{euros(max(0, -accounts.balances[player]))} offen"
    elif player in accounts.credits or asking.line.first(parties.PAYOUT):
        state = f"{euros(accounts.credits.get(player, 0))} gut"
    else:
        return None
    return f"{asking.request.name(player)} hat {state}. Geht das auf dieses Konto?"


async def _fines(asking: Asking) -> list[CashEntry]:
    asking.line.take(TABLE_OF_A_FINE)
    cents = asking.take_cents()
    players = await _take_fined(asking)
    if not players or KITTY in players:
        raise Refusal(f"Für eine Geldstrafe brauche ich Namen und Betrag: {USAGE[CashKind.FINE]}")
    asking.take_each(players, cents)
    return asking.confirmed([asking.entry(CashKind.FINE, cents, player) for player in players])


async def _take_fined(asking: Asking) -> list[PlayerId]:
    """Those that the line begins with, or else the only player that it names."""
    line = asking.line
    named = line.all(parties.FINED)
    if len(named) == 1 and not line.first(parties.EVERYBODY):
        return [asking.player(line.consume(named[0]))]
    return await asking.take_leading_players()
