"""What a line after /bezahlt, /einnahme, /ausgabe or /geldstrafe means for the cash book."""

import re
from dataclasses import replace
from html import escape

from handlers.core import Refusal, Request
from handlers.money.cash_line import EACH, TIN, CashLine, as_reason, split_by_player
from handlers.wording.cash import in_short
from handlers.wording.sheets import payment_words
from handlers.wording.text import day, euros, lines
from skat.cash.ledger import Accounts, CashEntry, CashKind
from skat.cash.settling import fewest_payments
from skat.notation.dates import date_within
from skat.notation.old_amounts import amounts_in, in_digits
from skat.notation.text import visible
from skat.sheet.entries import KITTY, PlayerId

_LONGEST_LINE = 300
_USAGE = {
    CashKind.INCOME: "`/einnahme 100 Anfangsbestand`",
    CashKind.EXPENSE: "`/ausgabe 12,50 Karten`",
    CashKind.PAYMENT: "`/bezahlt Anna 5` oder `/bezahlt Anna 5 an Bernd`",
    CashKind.FINE: "`/strafe Clara 50 cent vergeben`",
}


async def read_entries(request: Request, kind: CashKind, accounts: Accounts, typed: str) -> list[CashEntry]:
    """A line may name several players, and so make several entries."""
    if len(typed) > _LONGEST_LINE:
        raise Refusal(f"Die Zeile ist zu lang: Es gehen höchstens {_LONGEST_LINE} Zeichen.")
    named_day, text = date_within(typed := visible(typed), request.today)
    begins_with_day, text = typed.endswith(text), text if amounts_in(text) else in_digits(text)
    if kind in (CashKind.INCOME, CashKind.EXPENSE):
        entries = [_income_or_expense(CashLine(request, text, _USAGE[kind]), kind, accounts)]
    else:
        entries = []
        for line in (CashLine(request, part, _USAGE[kind]) for part in split_by_player(request, text)):
            entries += await (_payments(line, accounts) if kind is CashKind.PAYMENT else _fines(line))
    if named_day is None or named_day == request.today:
        return entries
    is_clear, options = begins_with_day and named_day < request.today, {day(named_day): True, "Heute": False}
    if is_clear or request.ask(f"day in {typed}", "Auf welchen Tag soll ich das buchen?", options):
        return [replace(entry, day=named_day) for entry in entries]
    return [replace(entry, reason=as_reason(f"{entry.reason} {day(named_day)}")) for entry in entries]


def _checked(line: CashLine, entries: list[CashEntry], doubtful: str) -> list[CashEntry]:
    """A name or a figure that ended up in the reason may have been meant as more."""
    if line.holds(doubtful):
        read = (escape(in_short(entry, line.request.names)) for entry in entries)
        line.ask("reading", lines("So lese ich das:", *read), {"Ja, so buchen": True})
    return entries


def _income_or_expense(line: CashLine, kind: CashKind, accounts: Accounts) -> CashEntry:
    """One that names a player may be his payment, or a payout to him."""
    cents, is_income = line.take_cents(), kind is CashKind.INCOME
    is_payout = not is_income and line.holds(r"aus(ge)?zahl|bekommt|kriegt|zurück")
    for player in map(line.player, re.findall(line.name, line.rest, re.IGNORECASE)):
        balance = max(0, -accounts.balances[player]) if is_income else accounts.credits.get(player, 0)
        state = f"{line.request.name(player)} hat {euros(balance)} {'offen' if is_income else 'gut'}."
        options = {"Ja, anrechnen": True, f"Nein, nur {kind}": False}
        if (balance or is_payout) and line.ask(f"account {player}", f"{state} Geht das auf dieses Konto?", options):
            return line.entry(CashKind.PAYMENT, cents, *((player, KITTY) if is_income else (KITTY, player)))
    return _checked(line, [line.entry(kind, cents)], rf"\b(an|für|je) (jeden|alle|spieler)\b|{EACH}\W*$")[0]


async def _payments(line: CashLine, accounts: Accounts) -> list[CashEntry]:
    line.reword(rf"^(?:ich )?habe? {line.name}", r"ich an \1")
    line.reword(r"\b(hat|haben?|hab|zahlt|zahlen|(?:be|ge|einge)zahlt|gegeben)\b")
    line.reword(r"(?<!von )(?<!außer )\b(mir|an mich)\b", "an mich")
    line.reword(rf"{line.name} (?:kriegt|bekommt)\b", r"an \1")
    if not line.holds(r"\d"):
        return await _all_that_is_open(line, accounts)
    cents = line.take_cents()
    payers = await _take_payers(line)
    line.take_each(payers, cents)
    payee = line.take_player(rf"an {line.name}|an (mich)\b|(?:an |(?=in )|^)({TIN})|^an ([^\s,:]+)")
    doubtful = r"\b(alle|jeden|ich|mich|nicht|hälfte)\b|(?<!\d)\d{1,3}(?!\d)"
    if len(payers) == 1 and (debtor := line.take_player(f"für {line.name}")):
        payers = [_credited(line, payers[0], debtor)]
    elif payee is None and line.holds(line.name):
        payee = _asked_payee(line)
    else:
        doubtful += f"|{line.name}"
    if payers == [payee or KITTY]:
        raise Refusal("Zahler und Empfänger sind derselbe. So geht es: `/bezahlt Anna 5 an Bernd`")
    entries = [line.entry(CashKind.PAYMENT, cents, payer, payee or KITTY) for payer in payers if payer != payee]
    return _checked(line, entries, doubtful)


async def _take_payers(line: CashLine) -> list[PlayerId]:
    if (payer := line.take_player(rf"von {line.name}(?! und )|(?=aus )({TIN})")) is not None:
        return [payer]
    if line.holds(r"^(an |in |für |$)"):
        payers = [own] if (own := line.request.own_player) else []
    else:
        line.take("^von ")
        payers = await line.take_leading_players()
    if not payers:
        raise Refusal("Wer hat bezahlt? So geht es: `/bezahlt Anna 5`")
    return payers


def _credited(line: CashLine, payer: PlayerId, debtor: PlayerId) -> PlayerId:
    """Who pays for another may be treating him, or lending."""
    names = line.request.names
    options = {names[each]: each for each in (debtor, payer)}
    credited = line.ask("debtor", "Wem schreibe ich das gut?", options) if debtor != payer else payer
    if debtor != payer:
        line.rest += f" von {names[payer]}" if credited == debtor else f" (für {names[debtor]})"
    return credited


def _asked_payee(line: CashLine) -> PlayerId:
    name = re.findall(line.name, line.rest, re.IGNORECASE)[0]
    payee = line.ask("payee", "Wer hat das Geld bekommen?", {f"An {name}": line.player(name), "In den Topf": KITTY})
    if payee:
        line.take(line.name)
    return payee


async def _all_that_is_open(line: CashLine, accounts: Accounts) -> list[CashEntry]:
    line.reword(r"\b(alles|von)\b")
    due = fewest_payments(accounts.due)
    if not line.take("^alle$"):
        payers = await _take_payers(line)
        due = [each for each in due if each.player in payers]
    if line.rest:
        raise line.no_amount()
    if not due:
        raise Refusal(f"Da ist nichts offen. Mit Betrag geht es so: {line.usage}")
    question = lines("Ist das bezahlt?", *(escape(payment_words(each, line.request.names)) for each in due))
    line.ask(f"paid {[*map(tuple, due)]}", question, {"Ja, bezahlt": True})
    return [line.entry(CashKind.PAYMENT, each.cents, each.player, each.payee) for each in due]


async def _fines(line: CashLine) -> list[CashEntry]:
    cents = line.take_cents()
    line.take("^(für|an) ")
    names_one = len(re.findall(line.name, line.rest, re.IGNORECASE)) == 1 and not line.holds(r"^(alle|jeder|ich)\b")
    players = [line.take_player(line.name) or KITTY] if names_one else await line.take_leading_players()
    if not players or KITTY in players:
        raise Refusal(f"Für eine Geldstrafe brauche ich Namen und Betrag: {line.usage}")
    if not line.has_currency:
        cents = line.ask("unit", "Euro oder Cent?", {euros(each): each for each in (cents, cents // 100)})
    line.take_each(players, cents)
    entries = [line.entry(CashKind.FINE, cents, player) for player in players]
    return _checked(line, entries, rf"{line.name}|{EACH}|\bich\b|^und\b")
