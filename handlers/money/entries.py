"""/bezahlt, /einnahme, /ausgabe and fines, and taking them back."""

import re
from html import escape

from handlers.core import Refusal, Reply, Request, Run, button
from handlers.core.actions import StrikeCash
from handlers.lists.offices import check_treasurer
from handlers.money.balances import show_view
from handlers.wording.cash import in_short
from handlers.wording.text import euros, lines, quoted
from skat.cash.ledger import LONGEST_REASON, MOST_CENTS_PER_ENTRY, CashEntry, CashKind
from skat.notation.amounts import Amount, amounts_in
from skat.periods import ALL_TIME
from skat.sheet.entries import KITTY, PlayerId
from storage.cash import CashRecord

_TIN = r"(?:in |aus )?(?:de[nmr] |die )?(?:topf|kasse|pott)"
_LONGEST_LINE = 300
_SAME_ENTRY_WITHIN = 120


def _amount(request: Request, usage: str) -> tuple[int, Amount]:
    if len(request.args) > _LONGEST_LINE or "\n" in request.args.strip():
        raise Refusal(f"Ich buche einen Betrag je Nachricht, in einer Zeile bis {_LONGEST_LINE} Zeichen: {usage}")
    found = amounts_in(request.args)
    if not found:
        raise Refusal(f"Da finde ich keinen Betrag in Euro. So geht es: {usage}")
    options = {each.typed: each for each in reversed(found)}
    is_clear = len(options) == 1 or all(re.fullmatch(r"(19|20)\d\d", each.typed) for each in found[1:])
    amount = found[0] if is_clear else request.ask("amount", "Was davon ist der Betrag?", options)
    if not amount.cents or not 0 < amount.cents <= MOST_CENTS_PER_ENTRY:
        limit = f"nur ganze Cent von 0,01 € bis {MOST_CENTS_PER_ENTRY // 100} €"
        raise Refusal(f"{quoted(amount.typed)} geht nicht, {limit}: {usage}")
    return amount.cents, amount


def _reason(text: str) -> str:
    if len(text := text.strip(" ,:")) > LONGEST_REASON:
        raise Refusal(f"Der Grund ist zu lang: Es gehen höchstens {LONGEST_REASON} Zeichen.")
    return re.sub(r"(?i)^für ", "", text)


def _take_party(request: Request, text: str) -> tuple[PlayerId, str]:
    """The player or the kitty that the text begins with, and the rest."""
    if tin := re.match(rf"{_TIN}\b", text, re.IGNORECASE):
        return KITTY, text[tin.end() :].strip()
    words = text.split()
    lengths = (n for n in range(len(words), 1, -1) if request.store.players.named(" ".join(words[:n]).rstrip(",:")))
    length = next(lengths, 1)
    return request.find_player(" ".join(words[:length]).rstrip(",:")), " ".join(words[length:])


async def income(request: Request) -> Reply:
    return await _without_player(request, CashKind.INCOME, "`/einnahme 100 Anfangsbestand`")


async def expense(request: Request) -> Reply:
    return await _without_player(request, CashKind.EXPENSE, "`/ausgabe 12,50 Karten`")


async def _without_player(request: Request, kind: CashKind, usage: str) -> Reply:
    await check_treasurer(request)
    cents, amount = _amount(request, usage)
    return await _book(
        request, CashEntry(request.today, kind, cents, reason=_reason(f"{amount.before} {amount.after}"))
    )


async def payment(request: Request) -> Reply:
    await check_treasurer(request)
    cents, amount = _amount(request, "`/bezahlt Anna 5` oder `/bezahlt Anna 5 an Bernd`")
    text = re.sub(r"(?i)\b(von|hat|habe?|zahlt|bezahlt|gezahlt)\b", "", f"{amount.before} {amount.after}")
    text, payer = " ".join(text.split()), request.own_player
    if text and not re.match(r"(?i)(an|in|für) ", text):
        payer, text = _take_party(request, text)
    if payer is None:
        raise Refusal("Wer hat bezahlt? So geht es: `/bezahlt Anna 5`")
    payee = KITTY
    if re.match(rf"(?i)an |{_TIN}\b", text):
        payee, text = _take_party(request, re.sub(r"(?i)^an ", "", text))
    elif named := request.store.players.named(text):
        options = {f"An {named.name}": named.id, "In den Topf": KITTY}
        payee = request.ask("payee", "Wer hat das Geld bekommen?", options)
        text = "" if payee else text
    if payer == payee:
        raise Refusal("Zahler und Empfänger sind derselbe. So geht es: `/bezahlt Anna 5 an Bernd`")
    is_ahead = payee == KITTY and cents > -(await request.store.accounts()).balances[payer]
    kind = CashKind.ADVANCE if is_ahead else CashKind.PAYMENT
    return await _book(request, CashEntry(request.today, kind, cents, payer, payee, _reason(text)))


async def fine(request: Request) -> Reply:
    """It is a debt and no cash, so anyone may write it down."""
    usage = "`/strafe Clara 50 cent vergeben`"
    cents, amount = _amount(request, usage)
    text = re.sub(r"(?i)^(für|an) ", "", f"{amount.before} {amount.after}".strip())
    player, reason = _take_party(request, text) if text else (KITTY, "")
    if player == KITTY or not amount.has_currency:
        raise Refusal(f"Für eine Geldstrafe brauche ich Namen und Betrag: {usage}")
    return await _book(request, CashEntry(request.today, CashKind.FINE, cents, player, reason=_reason(reason)))


async def _book(request: Request, entry: CashEntry) -> Reply:
    """An edited message strikes what it had booked."""
    book, before = request.store.cash, await request.store.cash.made_by(request.incoming.origin)
    if before and before.struck_by:
        raise Refusal("Dieser Eintrag ist gestrichen. Schick ihn als neue Nachricht.")
    await _check_not_booked_already(request, entry, before)
    in_hand = (await request.store.accounts()).cash_in_hand - (before.entry.into_tin if before else 0)
    if entry.into_tin < 0 and entry.cents > in_hand:
        question = f"In der Kasse sind nur {euros(in_hand)}. Soll ich trotzdem {euros(entry.cents)} ausbuchen?"
        request.confirm("overdraft", question, "Trotzdem buchen")
    if before:
        await _check_may_strike(request, before)
        await book.strike(before, request.stamp)
    entry_id = await book.add(entry, request.stamp)
    kind = f"{entry.kind} · " if entry.reason and not entry.moves else ""
    text = lines(
        f"<b>{kind}{escape(in_short(entry, request.names))}</b>",
        f"Korrigiert, vorher: {escape(in_short(before.entry, request.names))}" if before else None,
        await _state_after(request, entry),
    )
    return Reply(text, [[button("Rückgängig", StrikeCash(entry_id)), button("Kassenbuch", Run("kassenbuch"))]])


async def _check_not_booked_already(request: Request, entry: CashEntry, before: CashRecord | None) -> None:
    """Payer and payee may both write the same payment down."""
    for last in () if before else await request.store.cash.within(ALL_TIME, most=1):
        is_same = last.entry.moves == entry.moves and last.entry.into_tin == entry.into_tin
        is_same &= bool(entry.moves) or last.entry.reason == entry.reason
        is_doubt = last.stamp.user_id != request.incoming.sender.id or last.stamp.origin in request.incoming.unanswered
        if is_same and is_doubt and not last.struck_by and request.incoming.at - last.stamp.at <= _SAME_ENTRY_WITHIN:
            question = f"{escape(last.stamp.name)} hat das eben schon gebucht. Ist das ein zweites Mal?"
            request.confirm("again", question, "Ja, noch einmal")


async def _state_after(request: Request, entry: CashEntry) -> str:
    accounts, told = await request.store.accounts(), []
    for player in (player for player in entry.moves if player != KITTY):
        name, cents = request.name(player), accounts.balances[player]
        state = f"hat noch {euros(-cents)} offen" if cents < 0 else f"hat {euros(cents)} gut" if cents else "ist quitt"
        told.append(f"{name} {state}.")
    return lines(*told, f"In der Kasse: {euros(accounts.cash_in_hand)}" if entry.into_tin else None)


async def _check_may_strike(request: Request, record: CashRecord) -> None:
    if record.entry.kind is not CashKind.FINE or record.stamp.user_id != request.actor.id:
        await check_treasurer(request)


async def strike(request: Request, tap: StrikeCash) -> Reply:
    record = await request.store.cash.by_id(tap.entry_id)
    if record is None or record.struck_by or record.tournament_id:
        raise Refusal("Das ist schon zurückgenommen. Was gilt, zeigt `/kassenbuch`.")
    await _check_may_strike(request, record)
    await request.store.cash.strike(record, request.stamp)
    news = f"<b>{escape(request.actor_name)} streicht</b> {escape(in_short(record.entry, request.names))}."
    if tap.view:
        return await show_view(request, tap.view, news)
    return Reply(lines(news, await _state_after(request, record.entry)))


BOOKING_COMMANDS = {"einnahme": income, "ausgabe": expense, "bezahlt": payment, "strafe": fine, "geldstrafe": fine}
