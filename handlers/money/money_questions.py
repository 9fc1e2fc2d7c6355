"""The questions that any line about money may need: which sum, which players, and whether a doubtful word is a note."""

from collections.abc import Mapping
from html import escape
from typing import TypeVar

from handlers.core import Refusal, Request
from handlers.money.edited_entries import players_before_edit, was_reseated_since
from handlers.wording.cash_words import summaries
from handlers.wording.list_words import named
from handlers.wording.text import euros, lines, quoted
from skat.cash.ledger import LONGEST_REASON, MOST_CENTS_PER_ENTRY, CashEntry, CashKind
from skat.notation.cash.amounts import Amount, Unit
from skat.notation.cash.doubtful_reasons import Cue, Doubt, doubts_beside, doubts_in
from skat.notation.cash.line import CashLine
from skat.notation.cash.parties import EACH, EVERYBODY, LEADING, Who
from skat.notation.cash.sums import is_year, sums_in, with_its_signs, with_loose_cents
from skat.notation.phrases import Match
from skat.notation.tokens import as_typed
from skat.sheet.entries import KITTY, PlayerId

T = TypeVar("T")
USAGE = {
    CashKind.INCOME: "`/einnahme 100 Anfangsbestand`",
    CashKind.EXPENSE: "`/ausgabe 12,50 Karten`",
    CashKind.PAYMENT: "`/bezahlt Anna 5` oder `/bezahlt Anna 5 an Bernd`",
    CashKind.FINE: "`/strafe Clara 50 cent vergeben`",
    CashKind.LEVY: "`/umlage 60 Jahresbeitrag`",
    CashKind.WAIVER: "`/bezahlt Anna 5 erlassen`",
    CashKind.SHORTFALL: "`/kassenbuch gezählt 78,50`",
}
_WHY_I_ASK = {
    Cue.PROMISE: "klingt, als käme das Geld erst noch. Ich buche es als schon geflossen.",
    Cue.DENIAL: "klingt, als sei nichts zu buchen.",
    Cue.WAIVER: "klingt, als fließe dafür kein Geld. Ich buche aber genau das, was oben steht.",
    Cue.LAID_OUT: "klingt, als sei das Geld nicht durch die Kasse gegangen. Ich schreibe dafür niemandem etwas gut.",
    Cue.EACH: "klingt, als gelte der Betrag mehrmals. Ich buche nur, was oben steht.",
    Cue.OTHER_SUM: "rechne ich nicht mit.",
    Cue.PAID: "ist für mich nur eine Notiz. Der Betrag bleibt offen, bis du die Zahlung mit `/bezahlt` einträgst.",
    Cue.PERSON: "ist für mich nur eine Notiz und ändert kein weiteres Konto.",
    Cue.UNKNOWN: "ist für mich nur eine Notiz. Ich buche das Geld als bezahlt.",
}


class Asking:
    """Takes the parts of one entry from a line, and asks where the line leaves a choice."""

    def __init__(self, request: Request, line: CashLine, kind: CashKind) -> None:
        self.request = request
        self.line = line
        self.kind = kind
        self._doubts_beyond_reason: list[Doubt] = []

    def ask(self, key: str, question: str, options: Mapping[str, T]) -> T:
        return self.request.ask(f"{key} in {as_typed(self.line.tokens)}", question, options)

    def no_amount(self) -> Refusal:
        return Refusal(f"Da finde ich keinen Betrag in Euro. So geht es: {USAGE[self.kind]}")

    def take_cents(self) -> int:
        sums = sums_in(self.line)
        if not sums.candidates:
            raise self.no_amount()
        chosen = self._which_sum(sums.candidates)
        if len(chosen) > 1:
            return self._sum_of(chosen)
        match = self._with_or_without_loose_cents(chosen[0])
        cents = self._cents_of(match)
        if sums.times > 1:
            question = f"Sind das {sums.times} × {euros(cents)}, oder ist das die Summe?"
            cents = self.ask("sum", question, {euros(each): each for each in (sums.times * cents, cents)})
        if len(sums.candidates) == 1 and sums.times == 1:
            self._doubts_beyond_reason += doubts_beside(self.line, match.start, match.end)
        self._consume_among(match, sums.candidates)
        return self._within_limit(cents, euros(cents))

    def _which_sum(self, candidates: list[Match[Amount]]) -> list[Match[Amount]]:
        first = candidates[0]
        may_be_a_year = is_year(first.meaning) and first.start > 0
        if len(candidates) == 1 and not may_be_a_year:
            return candidates
        options: dict[str, list[Match[Amount]]] = {}
        for candidate in candidates:
            options.setdefault(self.line.typed(candidate), [candidate])
        if len(candidates) > 1 and all(each.meaning.looks_like_money for each in candidates):
            options[f"Zusammen {euros(sum(map(self._cents_of, candidates)))}"] = candidates
        if len(candidates) == 1:
            return self.ask("amount", "Ist das der Betrag?", {f"Ja, {euros(self._cents_of(first))}": candidates})
        return self.ask("amount", "Was davon ist der Betrag?", options)

    def _with_or_without_loose_cents(self, match: Match[Amount]) -> Match[Amount]:
        longer = with_loose_cents(self.line, match)
        if longer is None:
            return match
        options = {euros(self._cents_of(each)): each for each in (longer, match)}
        return self.ask("cents", f"Wie viel ist {quoted(self.line.typed(longer))}?", options)

    def _sum_of(self, parts: list[Match[Amount]]) -> int:
        """The parts stay in the reason, which then says what the sum is made of."""
        cents = sum(map(self._cents_of, parts))
        for part in reversed(parts):
            self.line.settle(part)
        return self._within_limit(cents, euros(cents))

    def _consume_among(self, chosen: Match[Amount], candidates: list[Match[Amount]]) -> None:
        for candidate in reversed(candidates):
            if candidate.start == chosen.start:
                self.line.consume(with_its_signs(self.line, chosen))
            elif not chosen.start < candidate.start < chosen.end:
                self.line.settle(candidate)

    def _cents_of(self, match: Match[Amount]) -> int:
        amount = match.meaning
        exact = amount.cents()
        cents = self._within_limit(int(exact) if exact.denominator == 1 else 0, self.line.typed(match))
        if self.kind is CashKind.FINE and not amount.looks_like_money:
            options = {euros(each): each for each in (cents, int(amount.cents(Unit.CENT)))}
            return self.ask("unit", "Euro oder Cent?", options)
        return cents

    def _within_limit(self, cents: int, typed: str) -> int:
        if cents < 0 and self.kind in (CashKind.INCOME, CashKind.EXPENSE):
            raise Refusal(
                "Schreib den Betrag ohne Minus. Kommt Geld in die Kasse: `/einnahme 5 Pfand`."
                " Geht es hinaus: `/ausgabe 5 Karten`."
            )
        if not 0 < cents <= MOST_CENTS_PER_ENTRY:
            limit = f"nur ganze Cent von 0,01 € bis {MOST_CENTS_PER_ENTRY // 100} €"
            raise Refusal(f"{quoted(typed)} geht nicht, {limit}: {USAGE[self.kind]}")
        return cents

    def player(self, who: Who) -> PlayerId:
        return self.request.find_player(who) if isinstance(who, str) else who

    async def take_leading_players(self) -> list[PlayerId]:
        """Those of "Anna", "Anna und Bernd" or "alle außer Clara"."""
        group = self.line.take(EVERYBODY, LEADING)
        if group is None:
            return []
        players = [*dict.fromkeys(map(self.player, group.named))]
        return await self.everybody(await self._last_round(), players) if group.everybody else players

    async def everybody(self, today: list[PlayerId], exempt: list[PlayerId]) -> list[PlayerId]:
        """Whom "alle" means. An edited message keeps the players that it had, whoever has sat down since."""
        now = [player for player in today if player not in exempt]
        before = [player for player in await players_before_edit(self.request) if player not in exempt]
        if not before or set(before) == set(now):
            return now
        is_reseated = await was_reseated_since(self.request)
        if is_reseated and len(before) > 1:
            return before
        if not is_reseated and set(before) < set(now):
            return now
        names = self.request.names
        question = lines("Für wen gilt das?", f"Vorher: {named(before, names)}", f"Jetzt: {named(now, names)}")
        return self.ask(f"everybody of {now}", question, {"Wie vorher": before, "Für die von jetzt": now})

    async def _last_round(self) -> list[PlayerId]:
        evening = await self.request.store.evenings.latest()
        return (await evening.whole()).players if evening else []

    def take_each(self, players: list[PlayerId], cents: int) -> None:
        """Without a "je", the amount might be for all together."""
        if len(players) > 1 and not self.line.take(EACH):
            question = f"Gilt der Betrag für jeden: {named(players, self.request.names)}?"
            self.ask(f"each of {players}", question, {f"Ja, je {euros(cents)}": True})

    def entry(self, kind: CashKind, cents: int, player: PlayerId = KITTY, payee: PlayerId = KITTY) -> CashEntry:
        return CashEntry(self.request.today, kind, cents, player, payee, checked_reason(self.line.reason))

    @property
    def doubts(self) -> list[Doubt]:
        return [*dict.fromkeys(self._doubts_beyond_reason + doubts_in(self.line, self.kind))]

    def confirmed(self, entries: list[CashEntry]) -> list[CashEntry]:
        """Every entry with an amount passes here: one with a doubtful word in its reason takes a tap."""
        self.instead_of(entries, {})
        return entries

    def instead_of(self, entries: list[CashEntry], others: Mapping[str, T]) -> T | None:
        """Asks like `confirmed`, and offers other readings too. None if the entries are to be booked as they are."""
        if not self.doubts:
            return None
        read = map(escape, summaries(entries, self.request.names))
        why = (f"{quoted(doubt.typed)} {_WHY_I_ASK[doubt.cue]}" for doubt in self.doubts)
        options: dict[str, T | None] = {**others, _what_it_will_do(entries): None}
        return self.ask(f"reading as {self.kind}", lines("So lese ich das:", *read, *why), options)

    def suspects(self, *cues: Cue) -> bool:
        return any(doubt.cue in cues for doubt in self.doubts)

    def note_doubt(self, doubt: Doubt) -> None:
        self._doubts_beyond_reason.append(doubt)


def _what_it_will_do(entries: list[CashEntry]) -> str:
    into_tin = sum(entry.into_tin for entry in entries)
    if not into_tin:
        return "Ja, so buchen"
    return f"Ja, so buchen: {euros(abs(into_tin))} {'in die' if into_tin > 0 else 'aus der'} Kasse"


def checked_reason(reason: str) -> str:
    if len(reason) > LONGEST_REASON:
        raise Refusal(f"Der Grund ist zu lang: Es gehen höchstens {LONGEST_REASON} Zeichen.")
    return reason
