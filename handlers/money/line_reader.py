"""Takes from a line about money what any such line may have: its sum, its players, and its doubtful words."""

from collections.abc import Iterable, Mapping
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
    Cue.STRANGER: "nehme ich als Grund, denn so heißt hier kein Spieler.",
    Cue.TOTAL: "kann auch die Summe für alle zusammen sein.",
    Cue.SHARED: "heißt für mich: Ich teile den Betrag auf und runde auf ganze Cent auf.",
}


class LineReader:
    """Takes the parts of one entry from a line, and asks where the line leaves a choice.

    What is consumed leaves the line, and what remains at the end is the entry's reason. A word that is settled stays in
    the reason, but raises no more doubts.
    """

    def __init__(self, request: Request, line: CashLine, kind: CashKind) -> None:
        self.request = request
        self.line = line
        self.kind = kind
        self._doubts_beyond_reason: list[Doubt] = []

    def ask(self, key: str, question: str, options: Mapping[str, T]) -> T:
        """The line's words are part of the key, so that each line of a message has its own answers."""
        return self.request.ask(f"{key} in {as_typed(self.line.tokens)}", question, options)

    def confirm(self, key: str, question: str, yes: str) -> None:
        self.ask(key, question, {yes: True})

    def no_amount(self) -> Refusal:
        return Refusal(f"Da finde ich keinen Betrag in Euro. So geht es: {USAGE[self.kind]}")

    def take_cents(self) -> int:
        """Takes the amount from the line, and refuses a line that has none."""
        sums = sums_in(self.line)
        if not sums.candidates:
            raise self.no_amount()
        chosen = self._figures_of_the_amount(sums.candidates)
        if len(chosen) > 1:
            return self._sum_of(chosen)

        match = self._with_or_without_loose_cents(chosen[0])
        cents = self._cents_of(match)
        if sums.times > 1:
            question = f"Sind das {sums.times} × {euros(cents)}, oder ist das die Summe?"
            options = {euros(total): total for total in (sums.times * cents, cents)}
            cents = self.ask("sum", question, options)
        if len(sums.candidates) == 1 and sums.times == 1:
            self._doubts_beyond_reason += doubts_beside(self.line, match.start, match.end)
        self._consume_and_settle_others(match, sums.candidates)
        self._check_limits(cents, euros(cents))
        return cents

    def _figures_of_the_amount(self, candidates: list[Match[Amount]]) -> list[Match[Amount]]:
        """Returns the figure that is the amount, or several if the writer says that they add up to it."""
        if len(candidates) == 1:
            [figure] = candidates
            may_be_a_year = is_year(figure.meaning) and figure.start > 0
            if may_be_a_year:
                self.confirm("amount", "Ist das der Betrag?", f"Ja, {euros(self._cents_of(figure))}")
            return candidates

        options: dict[str, list[Match[Amount]]] = {}
        for figure in candidates:
            options.setdefault(self.line.typed(figure), [figure])
        if all(figure.meaning.looks_like_money for figure in candidates):
            total = sum(self._cents_of(figure) for figure in candidates)
            options[f"Zusammen {euros(total)}"] = candidates
        return self.ask("amount", "Was davon ist der Betrag?", options)

    def _with_or_without_loose_cents(self, match: Match[Amount]) -> Match[Amount]:
        """In "2 Euro 50 Porto", the 50 may be cents or count something, so the writer is asked."""
        longer = with_loose_cents(self.line, match)
        if longer is None:
            return match
        options = {euros(self._cents_of(figure)): figure for figure in (longer, match)}
        return self.ask("cents", f"Wie viel ist {quoted(self.line.typed(longer))}?", options)

    def _sum_of(self, parts: list[Match[Amount]]) -> int:
        """The parts stay in the reason, which then says what the sum is made of."""
        cents = sum(map(self._cents_of, parts))
        for part in reversed(parts):
            self.line.settle(part)
        self._check_limits(cents, euros(cents))
        return cents

    def _consume_and_settle_others(self, chosen: Match[Amount], candidates: list[Match[Amount]]) -> None:
        # Going backwards keeps the positions of the remaining figures valid.
        for figure in reversed(candidates):
            is_inside_chosen = chosen.start < figure.start < chosen.end
            if figure.start == chosen.start:
                self.line.consume(with_its_signs(self.line, chosen))
            elif not is_inside_chosen:
                self.line.settle(figure)

    def _cents_of(self, match: Match[Amount]) -> int:
        """A bare number means euros. Only for a fine may it mean cents too, so there the writer is asked."""
        amount = match.meaning
        exact = amount.cents()
        is_whole_cents = exact.denominator == 1
        cents = int(exact) if is_whole_cents else 0  # The check refuses 0.
        self._check_limits(cents, self.line.typed(match))
        if self.kind is CashKind.FINE and not amount.looks_like_money:
            read_as_cents = int(amount.cents(Unit.CENT))
            return self.ask("unit", "Euro oder Cent?", {euros(cents): cents, euros(read_as_cents): read_as_cents})
        return cents

    def _check_limits(self, cents: int, typed: str) -> None:
        if cents < 0 and self.kind in (CashKind.INCOME, CashKind.EXPENSE):
            raise Refusal(
                "Schreib den Betrag ohne Minus. Kommt Geld in die Kasse: `/einnahme 5 Pfand`."
                " Geht es hinaus: `/ausgabe 5 Karten`."
            )
        if not 0 < cents <= MOST_CENTS_PER_ENTRY:
            limit = f"nur ganze Cent von 0,01 € bis {MOST_CENTS_PER_ENTRY // 100} €"
            raise Refusal(f"{quoted(typed)} geht nicht, {limit}: {USAGE[self.kind]}")

    def player(self, who: Who) -> PlayerId:
        return self.request.find_player(who) if isinstance(who, str) else who

    def players(self, names: Iterable[Who]) -> list[PlayerId]:
        """Returns each player once, however often he is named."""
        return list(dict.fromkeys(self.player(name) for name in names))

    async def take_leading_players(self) -> list[PlayerId]:
        """Takes the players that the line begins with: "Anna", "Anna und Bernd" or "alle außer Clara"."""
        group = self.line.take(EVERYBODY, LEADING)
        if group is None:
            return []
        named_players = self.players(group.named)
        if group.everybody:
            return await self.everybody(await self._players_of_latest_evening(), exempt=named_players)
        return named_players

    async def everybody(self, candidates: list[PlayerId], exempt: list[PlayerId]) -> list[PlayerId]:
        """Returns whom "alle" means. An edited message keeps the players that it had, whoever has sat down since."""
        now = [player for player in candidates if player not in exempt]
        before = [player for player in await players_before_edit(self.request) if player not in exempt]
        if not before or set(before) == set(now):
            return now
        is_reseated = await was_reseated_since(self.request)
        if is_reseated and len(before) > 1:
            return before
        edit_only_adds_players = not is_reseated and set(before) < set(now)
        if edit_only_adds_players:
            return now
        names = self.request.names
        question = lines("Für wen gilt das?", f"Vorher: {named(before, names)}", f"Jetzt: {named(now, names)}")
        return self.ask(f"everybody of {now}", question, {"Wie vorher": before, "Für die von jetzt": now})

    async def _players_of_latest_evening(self) -> list[PlayerId]:
        stored = await self.request.store.evenings.latest()
        if stored is None:
            return []
        evening = await stored.whole()
        return evening.players

    def confirm_amount_is_for_each(self, players: list[PlayerId], cents: int) -> None:
        """Takes a "je" from the line, or asks: without it, the amount might be for all players together."""
        if len(players) > 1 and not self.line.take(EACH):
            question = f"Gilt der Betrag für jeden: {named(players, self.request.names)}?"
            self.confirm(f"each of {players}", question, f"Ja, je {euros(cents)}")

    def entry(self, kind: CashKind, cents: int, player: PlayerId = KITTY, payee: PlayerId = KITTY) -> CashEntry:
        return CashEntry(self.request.today, kind, cents, player, payee, checked_reason(self.line.reason))

    @property
    def doubts(self) -> list[Doubt]:
        doubts = self._doubts_beyond_reason + doubts_in(self.line, self.kind)
        return list(dict.fromkeys(doubts))

    def confirmed(self, entries: list[CashEntry]) -> list[CashEntry]:
        """Returns the entries, after asking for a tap if the line has doubtful words."""
        self.ask_about_doubts(entries, alternatives={})
        return entries

    def ask_about_doubts(self, entries: list[CashEntry], alternatives: Mapping[str, T]) -> T | None:
        """If the line has doubtful words, shows the entries and offers the alternatives beside them.

        Returns the chosen alternative, or None if the entries are to be booked as they are.
        """
        doubts = self.doubts
        if not doubts:
            return None
        question = lines(
            "So lese ich das:",
            *(escape(summary) for summary in summaries(entries, self.request.names)),
            *(f"{quoted(doubt.typed)} {_WHY_I_ASK[doubt.cue]}" for doubt in doubts),
        )
        options: dict[str, T | None] = {**alternatives, _label_for_booking(entries): None}
        return self.ask(f"reading as {self.kind}", question, options)

    def suspects(self, *cues: Cue) -> bool:
        return any(doubt.cue in cues for doubt in self.doubts)

    def note_doubt(self, doubt: Doubt) -> None:
        self._doubts_beyond_reason.append(doubt)


def _label_for_booking(entries: list[CashEntry]) -> str:
    if len(entries) > 1 and entries[0].kind is CashKind.LEVY:
        return f"Ja, so buchen: je {euros(entries[0].cents)}"
    into_tin = sum(entry.into_tin for entry in entries)
    if into_tin > 0:
        return f"Ja, so buchen: {euros(into_tin)} in die Kasse"
    if into_tin < 0:
        return f"Ja, so buchen: {euros(-into_tin)} aus der Kasse"
    return "Ja, so buchen"


def checked_reason(reason: str) -> str:
    if len(reason) > LONGEST_REASON:
        raise Refusal(f"Der Grund ist zu lang: Es gehen höchstens {LONGEST_REASON} Zeichen.")
    return reason
