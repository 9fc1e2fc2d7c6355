"""Finding the amount and the players in a line about money, with a question where that is unclear."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import TypeVar

from handlers.core import Refusal, Request
from handlers.lists.finding import shown_tournament
from handlers.wording.sheets import named
from handlers.wording.text import euros, quoted
from skat.cash.ledger import LONGEST_REASON, MOST_CENTS_PER_ENTRY, CashEntry, CashKind
from skat.notation.old_amounts import amounts_in
from skat.sheet.entries import KITTY, PlayerId

T = TypeVar("T")
TIN = r"(?:in |aus )?(?:de[nmr] |die )?(?:topf|kasse|pott)\b"
EACH = r"\b(?:je|jeweils|jeder)\b"


def any_name(request: Request) -> str:
    """A pattern whose one group is a player's whole name."""
    names = sorted(map(re.escape, request.store.players.names.values()), key=len, reverse=True)
    return rf"(?<!\w)({'|'.join(names) or '(?!)'})(?!\w)"


def split_by_player(request: Request, text: str) -> list[str]:
    """Two parts for "Anna 2 Emil 3"."""
    payer = rf"(?i)(?<!an )(?<!von )(?<!für )(?:{any_name(request)}|\bich)(?::| nur)? ?€? ?\d"
    starts = [found.start() for found in re.finditer(payer, text)]
    cuts = pairwise([0, *starts[1:], len(text)])
    return [re.sub(r"(?i)[,; ]*(\bund )?$", "", text[start:end]) for start, end in cuts]


class CashLine:
    """Each `take_` removes its words from `rest`. What is left at the end is the reason."""

    def __init__(self, request: Request, text: str, usage: str) -> None:
        self.request, self.rest, self.usage = request, text, usage
        self.name = any_name(request)
        self.has_currency = False
        self._typed = text

    def ask(self, key: str, question: str, options: Mapping[str, T]) -> T:
        return self.request.ask(f"{key} in {self._typed}", question, options)

    def holds(self, pattern: str) -> re.Match[str] | None:
        return re.search(pattern, self.rest, re.IGNORECASE)

    def reword(self, pattern: str, replacement: str = "", count: int = 0) -> None:
        self.rest = " ".join(re.sub(pattern, replacement, self.rest, count=count, flags=re.IGNORECASE).split())

    def take(self, pattern: str) -> re.Match[str] | None:
        found = self.holds(pattern)
        self.reword(pattern, " ", count=1)
        return found

    def player(self, name: str) -> PlayerId:
        return KITTY if re.fullmatch(TIN, name, re.IGNORECASE) else self.request.find_player(name)

    def no_amount(self) -> Refusal:
        return Refusal(f"Da finde ich keinen Betrag in Euro. So geht es: {self.usage}")

    def take_cents(self) -> int:
        if not (found := amounts_in(self.rest)):
            raise self.no_amount()
        options = {each.typed: each for each in reversed(found)}
        is_clear = len(options) == 1 or all(re.fullmatch(r"(19|20)\d\d", each.typed) for each in found[1:])
        amount = found[0] if is_clear else self.ask("amount", "Was davon ist der Betrag?", options)
        cents = amount.cents or 0
        if cents > 0 and amount.times > 1:
            question = f"Sind das {amount.times} × {euros(cents)}, oder ist das die Summe?"
            cents = self.ask("sum", question, {euros(each): each for each in (amount.times * cents, cents)})
        if not 0 < cents <= MOST_CENTS_PER_ENTRY:
            limit = f"nur ganze Cent von 0,01 € bis {MOST_CENTS_PER_ENTRY // 100} €"
            raise Refusal(f"{quoted(amount.typed)} geht nicht, {limit}: {self.usage}")
        self.rest, self.has_currency = f"{amount.before} {amount.after}".strip(), amount.has_currency
        return cents

    def take_player(self, pattern: str) -> PlayerId | None:
        """The one in the last group that matched."""
        found = self.take(rf"(?<!\S)(?:{pattern})")
        return self.player(found[found.lastindex or 0]) if found else None

    async def take_leading_players(self) -> list[PlayerId]:
        """Those of "Anna", "Anna und Bernd" or "alle außer Clara"."""
        if everybody := self.take(r"^(?:alle|jeder)\b ?(außer|ausser|bis auf|ohne)?"):
            spared = await self.take_leading_players() if everybody[1] else []
            return [player for player in await self._last_round() if player not in spared]
        if not (first := self.take(rf"^(?:{self.name}|{TIN}|[^\s,:]+)")):
            return []
        # "Anna Bernd je 2" lists two, but in "Anna und Bernd Clara je 2", Clara gets the money.
        is_bare_list = self.holds(EACH) and not self.holds(r"^(,|und )")
        players, joint = [self.player(first[0])], r"(?:,|und |[&+])" + ("?" if is_bare_list else "")
        while another := self.take(rf"^{joint} ?(?:{self.name}|(ich)\b)"):
            players.append(self.player(another[1] or another[2]))
        self.rest = self.rest.strip(" ,:")
        return [*dict.fromkeys(players)]

    async def _last_round(self) -> list[PlayerId]:
        latest = await self.request.store.lists.latest()
        lists = await shown_tournament(self.request) or ([latest] if latest else [])
        return [*dict.fromkeys(player for stored in lists for player in stored.sheet.players)]

    def take_each(self, players: list[PlayerId], cents: int) -> None:
        """Without a "je", the amount might be for all together."""
        if len(players) > 1 and not self.take(EACH):
            question = f"Gilt der Betrag für jeden: {named(players, self.request.names)}?"
            self.ask(f"each of {players}", question, {f"Ja, je {euros(cents)}": True})

    def entry(self, kind: CashKind, cents: int, player: PlayerId = KITTY, payee: PlayerId = KITTY) -> CashEntry:
        return CashEntry(self.request.today, kind, cents, player, payee, as_reason(self.rest))


def as_reason(text: str) -> str:
    if len(text := text.strip(" ,:")) > LONGEST_REASON:
        raise Refusal(f"Der Grund ist zu lang: Es gehen höchstens {LONGEST_REASON} Zeichen.")
    return re.sub(r"(?i)^für ", "", text)
