"""From what people type after /bezahlt, /einnahme, /ausgabe and /geldstrafe to entries of the cash book."""

import re
from dataclasses import replace
from html import escape
from itertools import pairwise
from typing import TypeVar

from handlers.core import Refusal, Request
from handlers.lists.finding import shown_tournament
from handlers.wording.sheets import named, payment_words
from handlers.wording.text import day, euros, lines, quoted
from skat.cash.ledger import LONGEST_REASON, MOST_CENTS_PER_ENTRY, Accounts, CashEntry, CashKind
from skat.cash.settling import fewest_payments
from skat.notation.amounts import Amount, amounts_in
from skat.notation.dates import date_within
from skat.notation.text import folded, visible
from skat.sheet.entries import KITTY, PlayerId

T = TypeVar("T")
_LONGEST_LINE = 300
_TIN = r"(?:in |aus )?(?:de[nmr] |die )?(?:topf|kasse|pott)\b"
_PAYING = r"(?i)\b(hat|haben?|hab|zahlt|zahlen|(?:be|ge|einge)zahlt|gegeben)\b"
_EACH = r"(?i)\b(je|jeweils|jeder)\b"
_USAGE = {
    CashKind.INCOME: "`/einnahme 100 Anfangsbestand`",
    CashKind.EXPENSE: "`/ausgabe 12,50 Karten`",
    CashKind.PAYMENT: "`/bezahlt Anna 5` oder `/bezahlt Anna 5 an Bernd`",
    CashKind.FINE: "`/strafe Clara 50 cent vergeben`",
}


class CashLine:
    """One line of a message. It may name several players, and so make several entries."""

    def __init__(self, request: Request, kind: CashKind, accounts: Accounts, text: str) -> None:
        if len(text) > _LONGEST_LINE:
            raise Refusal(f"Die Zeile ist zu lang: Es gehen höchstens {_LONGEST_LINE} Zeichen.")
        self._request, self._kind, self._accounts, self._typed = request, kind, accounts, visible(text)
        names = sorted(map(re.escape, request.store.players.names.values()), key=len, reverse=True)
        self._name = rf"(?<!\w)({'|'.join(names) or '(?!)'})(?!\w)"

    async def entries(self) -> list[CashEntry]:
        named_day, text = date_within(self._typed, self._request.today)
        if self._kind in (CashKind.INCOME, CashKind.EXPENSE):
            entries = [self._income_or_expense(text)]
        else:
            read = self._payments if self._kind is CashKind.PAYMENT else self._fines
            entries = [entry for part in self._by_player(text) for entry in await read(part)]
        if named_day is None or named_day == self._request.today:
            return entries
        options = {day(named_day): True, "Heute": False}
        is_opening = self._typed.endswith(text) and named_day < self._request.today
        if is_opening or self._ask("day", "Auf welchen Tag soll ich das buchen?", options):
            return [replace(entry, day=named_day) for entry in entries]
        return [replace(entry, reason=_reason(f"{entry.reason} {day(named_day)}")) for entry in entries]

    def _ask(self, key: str, text: str, options: dict[str, T]) -> T:
        return self._request.ask(f"{key} in {self._typed}", text, options)

    def _entry(
        self, kind: CashKind, cents: int, reason: str, player: PlayerId = KITTY, payee: PlayerId = KITTY
    ) -> CashEntry:
        return CashEntry(self._request.today, kind, cents, player, payee, _reason(reason))

    def _player(self, name: str) -> PlayerId:
        return KITTY if re.fullmatch(_TIN, name, re.IGNORECASE) else self._request.find_player(name)

    def _by_player(self, text: str) -> list[str]:
        """Two parts for "Anna 2 Emil 3"."""
        starts = [
            found.start() for found in re.finditer(rf"(?i)(?<!an )(?<!von )(?<!für ){self._name}:? ?€? ?\d", text)
        ]
        cuts = pairwise([0, *starts[1:], len(text)])
        return [re.sub(r"(?i)[,; ]*(\bund )?$", "", text[start:end]) for start, end in cuts]

    def _amount(self, text: str) -> tuple[int, Amount]:
        if not (found := amounts_in(text)):
            raise Refusal(f"Da finde ich keinen Betrag in Euro. So geht es: {_USAGE[self._kind]}")
        options = {each.typed: each for each in reversed(found)}
        is_clear = len(options) == 1 or all(re.fullmatch(r"(19|20)\d\d", each.typed) for each in found[1:])
        amount = found[0] if is_clear else self._ask(f"amount of {text}", "Was davon ist der Betrag?", options)
        cents = amount.cents or 0
        if cents > 0 and amount.times > 1:
            sums = {euros(each): each for each in (amount.times * cents, cents)}
            cents = self._ask(
                f"sum of {text}", f"Sind das {amount.times} × {euros(cents)}, oder ist das die Summe?", sums
            )
        if not 0 < cents <= MOST_CENTS_PER_ENTRY:
            limit = f"nur ganze Cent von 0,01 € bis {MOST_CENTS_PER_ENTRY // 100} €"
            raise Refusal(f"{quoted(amount.typed)} geht nicht, {limit}: {_USAGE[self._kind]}")
        return cents, amount

    def _income_or_expense(self, text: str) -> CashEntry:
        """One that names a player with an open balance may be his payment."""
        cents, amount = self._amount(text)
        reason, is_income = f"{amount.before} {amount.after}", self._kind is CashKind.INCOME
        for name in re.findall(self._name, reason, re.IGNORECASE):
            player = self._player(name)
            open_ = -self._accounts.balances[player] if is_income else self._accounts.credits.get(player, 0)
            question = f"{self._request.name(player)} hat {euros(open_)} {'offen' if is_income else 'gut'}."
            options = {"Ja, anrechnen": True, f"Nein, nur {self._kind}": False}
            if open_ > 0 and self._ask(name, f"{question} Soll ich das darauf anrechnen?", options):
                return self._entry(
                    CashKind.PAYMENT, cents, reason, *((player, KITTY) if is_income else (KITTY, player))
                )
        return self._entry(self._kind, cents, reason)

    async def _leading_players(self, text: str) -> tuple[list[PlayerId], str]:
        """Those of "Anna", "Anna und Bernd" or "alle", and the rest."""
        request = self._request
        if everybody := re.match(r"(?i)(alle|jeder)\b ?", text):
            latest = await request.store.lists.latest()
            lists = await shown_tournament(request) or ([latest] if latest else [])
            if players := [*dict.fromkeys(player for stored in lists for player in stored.sheet.players)]:
                return players, text[everybody.end() :]
        first = re.match(rf"(?i){self._name}|{_TIN}|[^\s,:]+", text)
        players, text = ([self._player(first[0])], text[first.end() :]) if first else ([], text)
        joint = r"(?:,| und| &|,? )" if re.search(_EACH, text) else r"(?:,| und| &)"
        while players and (another := re.match(rf"(?i){joint} ?{self._name}", text)):
            players, text = [*players, self._player(another[1])], text[another.end() :]
        return [*dict.fromkeys(players)], text.strip(" ,:")

    def _for_each(self, players: list[PlayerId], cents: int, text: str) -> str:
        """The text without its "je". Where that is missing, the amount might be for all together."""
        if len(players) > 1 and not re.search(_EACH, text):
            question = f"Gilt der Betrag für jeden: {named(players, self._request.names)}?"
            self._ask(f"each of {players}", question, {f"Ja, je {euros(cents)}": True})
        return re.sub(_EACH, "", text, count=1) if len(players) > 1 else text

    def _marked(self, pattern: str, text: str) -> tuple[PlayerId | None, str]:
        """The player in the pattern's last group, and the text without the match."""
        found = re.search(rf"(?i)(?<!\S)(?:{pattern})", text)
        if not found:
            return None, text
        return self._player(found[found.lastindex or 0]), " ".join(text.replace(found[0], "", 1).split())

    async def _payments(self, text: str) -> list[CashEntry]:
        request, text = self._request, " ".join(re.sub(_PAYING, "", text).split())
        if not amounts_in(text) and not re.search(r"\d", text):
            return await self._all_that_is_open(text)
        cents, amount = self._amount(text)
        text = f"{amount.before} {amount.after}".strip()
        payer, text = self._marked(rf"von {self._name}(?! und )|(?=aus )({_TIN})", text)
        payers = [] if payer is None else [payer]
        if text and not payers and not re.match(r"(?i)(an|in|für) ", text):
            payers, text = await self._leading_players(re.sub(r"(?i)^von ", "", text))
        if not (payers := payers or ([request.own_player] if request.own_player else [])):
            raise Refusal("Wer hat bezahlt? So geht es: `/bezahlt Anna 5`")
        text = self._for_each(payers, cents, text).strip()
        payee, text = self._marked(rf"an {self._name}|(?:an |(?=in )|^)({_TIN})|^an ([^\s,:]+)", text)
        debtor, rest = self._marked(f"für {self._name}", text)
        if debtor and [debtor] != payers and len(payers) == 1:
            options = {request.names[each]: each for each in (debtor, *payers)}
            if self._ask("debtor", "Wem schreibe ich das gut?", options) == debtor:
                payers, text = [debtor], f"{rest} von {request.names[payers[0]]}"
        elif payee is None and (other := re.search(self._name, text, re.IGNORECASE)):
            options = {f"An {other[1]}": self._player(other[1]), "In den Topf": KITTY}
            payee = self._ask("payee", "Wer hat das Geld bekommen?", options)
            text = text.replace(other[1], "", 1) if payee else text
        if payers == [payee or KITTY]:
            raise Refusal("Zahler und Empfänger sind derselbe. So geht es: `/bezahlt Anna 5 an Bernd`")
        return [self._entry(CashKind.PAYMENT, cents, text, each, payee or KITTY) for each in payers if each != payee]

    async def _all_that_is_open(self, text: str) -> list[CashEntry]:
        request, who = self._request, re.sub(r"(?i)\b(alles|von)\b", "", text).strip()
        due = fewest_payments(self._accounts.due)
        if folded(who) != "alle":
            payers, rest = await self._leading_players(who) if who else ([request.own_player or KITTY], "")
            due = [] if rest else [each for each in due if each.player in payers]
        if not due:
            raise Refusal(f"Da finde ich keinen Betrag in Euro, und offen ist nichts. So geht es: {_USAGE[self._kind]}")
        question = lines("Ist das bezahlt?", *(escape(payment_words(each, request.names)) for each in due))
        self._ask(f"paid {[*map(tuple, due)]}", question, {"Ja, bezahlt": True})
        return [self._entry(CashKind.PAYMENT, each.cents, "", each.player, each.payee) for each in due]

    async def _fines(self, text: str) -> list[CashEntry]:
        cents, amount = self._amount(text)
        text = re.sub(r"(?i)^(für|an) ", "", f"{amount.before} {amount.after}".strip())
        players, reason = await self._leading_players(text)
        if not players or KITTY in players:
            raise Refusal(f"Für eine Geldstrafe brauche ich Namen und Betrag: {_USAGE[self._kind]}")
        if not amount.has_currency:
            cents = self._ask(
                f"unit of {text}", "Euro oder Cent?", {euros(each): each for each in (cents, cents // 100)}
            )
        reason = self._for_each(players, cents, reason)
        return [self._entry(CashKind.FINE, cents, reason, player) for player in players]


def _reason(text: str) -> str:
    if len(text := " ".join(text.split()).strip(" ,:")) > LONGEST_REASON:
        raise Refusal(f"Der Grund ist zu lang: Es gehen höchstens {LONGEST_REASON} Zeichen.")
    return re.sub(r"(?i)^für ", "", text)
