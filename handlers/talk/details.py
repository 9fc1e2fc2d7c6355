"""The details that a sentence gives for a command: players, an amount, a game's number, a period and so on."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from handlers.core import Request
from handlers.lists.finding import LAST_TIME, own_open_list
from handlers.lists.message_entries import replied_origin, replied_to
from handlers.talk.date_details import appointments_in
from handlers.talk.understanding import is_known_word
from handlers.wording.rule_words import setting_line
from handlers.wording.text import day, euros
from skat.bidding import bids
from skat.cards import spitzen_words
from skat.errors import Answers, SkatError, Unclear
from skat.notation.cash import levy_words
from skat.notation.cash.amounts import AMOUNT, Amount
from skat.notation.cash.line import CashLine
from skat.notation.game.excerpts import GAME_NUMBER, change_in, game_in
from skat.notation.game.reader import GameReader
from skat.notation.game.writing import game_name
from skat.notation.house_rules.by_name import Wish, changed_rules
from skat.notation.house_rules.wishes import read_wishes
from skat.notation.patterns import END, NAME, NUMBER, either, not_before, which_of
from skat.notation.people.names import LONGEST_NAME
from skat.notation.small_talk import LITTLE_WORDS, TALK_WORDS
from skat.notation.tokens import Kind, Token
from skat.rule_declaration import Setting
from skat.sheet.entries import Deal, PlayerId
from skat.sheet.table import SMALLEST_TABLE

_ME = frozenset({"ich", "mir", "mich", "mein", "meine", "meinen", "meiner", "meins", "hab", "habe", "bin"})
_FORMATS = {"pdf": "pdf", "drucken": "pdf", "ausdrucken": "pdf", "csv": "csv", "xlsx": "xlsx", "excel": "xlsx"}
_MOST_NEWCOMERS = 2
_MOST_READINGS_OF_RULES = 3


class Value(NamedTuple):
    """A detail as the command takes it, and as a button shows it."""

    arg: str
    label: str


def _values(*words: object) -> list[Value]:
    return [Value(str(word), str(word)) for word in words if word]


@dataclass(frozen=True)
class Details:
    """Each detail gives its possible values, the likeliest first, and none if the sentence lacks it."""

    request: Request
    seats: tuple[PlayerId, ...]
    deals: Sequence[Deal]
    last_number: int | None
    replied_entry: str | None

    @classmethod
    async def of(cls, request: Request) -> "Details":
        stored = await own_open_list(request) or await request.store.lists.latest()
        seats = stored.sheet.table.seats if stored and not stored.closed else ()
        deals = [line.deal for line in stored.sheet.lines] if stored else []
        replied = await replied_to(request, (Deal,))
        origin = await replied_origin(request)
        if replied and not replied[1][-1].struck:
            number = replied[0].line_of(replied[1][-1]).number
            return cls(request, seats, deals, number if replied[0] is stored else None, f"Spiel {number}")
        is_cash = origin is not None and await request.store.cash.made_by(origin)
        return cls(request, seats, deals, len(deals), "Eintrag im Kassenbuch" if is_cash else None)

    def get(self, name: str) -> list[Value]:
        with suppress(SkatError):
            return DETAILS[name](self)
        return []

    @cached_property
    def _tokens(self) -> list[Token]:
        """With names marked, also in "Claras"."""
        names = self.request.roster(self.seats).by_key
        tokens = []
        for token in self.request.cursor(seated=self.seats).tokens:
            owner = names.get(token.text.removesuffix("s")) if Kind.WORD in token.senses else None
            tokens.append(replace(token, senses=frozenset({Kind.NAME}), value=owner) if owner else token)
        return tokens

    def _players(self, with_sender: bool) -> list[str]:
        """In the order in which the sentence names them."""
        own = self.request.own_player
        players = []
        for token in self._tokens:
            if Kind.NAME in token.senses:
                players.append(token.value)
            elif with_sender and own and not _ME.isdisjoint(token.senses):
                players.append(own)
        return [self.request.names[player] for player in dict.fromkeys(players)]

    def player(self) -> list[Value]:
        """In "zeig mir Bernds Statistik" and "schreib mir den Null von Bernd auf", the sender only listens."""
        subjects = [token for token in self._tokens if Kind.NAME in token.senses or "ich" in token.senses]
        leads = bool(subjects) and Kind.NAME in subjects[0].senses
        return _values(*self._players(with_sender=not leads)[:1])

    def named(self) -> list[Value]:
        return _values(*self._players(with_sender=False)[:1])

    def other(self) -> list[Value]:
        first = [value.arg for value in self.player()]
        return _values(*[name for name in self._players(with_sender=True) if name not in first][:1])

    def sender(self) -> list[Value]:
        own = self.request.own_player
        return _values(own and self.request.names[own])

    def _strange_words(self) -> list[Token]:
        return [
            token
            for token in self._tokens
            if Kind.WORD in token.senses and 1 < len(token.typed) <= LONGEST_NAME
            if not is_known_word(token.text) and token.senses.isdisjoint(LITTLE_WORDS | TALK_WORDS)
        ]

    def newcomer(self) -> list[Value]:
        """A player who is not at the table, or a word that no example has. A capital counts, unless it begins."""
        away = [token.typed for token in self._tokens if Kind.NAME in token.senses and token.value not in self.seats]
        strange = self._strange_words()[::-1]  # in "mein Schwager Uwe", the name comes last
        strange.sort(key=lambda token: (token.typed.islower(), token.gap == "\n"))
        names = dict.fromkeys([*away, *(token.typed[0].upper() + token.typed[1:] for token in strange)])
        return _values(*list(names)[:_MOST_NEWCOMERS])

    def names(self) -> list[Value]:
        strangers = [token for token in self._strange_words() if not token.typed.islower()]
        found = [token.typed for token in self._tokens if Kind.NAME in token.senses or token in strangers]
        if any("ich" in token.senses for token in self._tokens):
            found = [value.arg for value in self.sender()] + found
        names = list(dict.fromkeys(found))
        return _values(", ".join(names)) if len(names) >= SMALLEST_TABLE else []

    def amount(self) -> list[Value]:
        cursor = self.request.cursor()
        cursor.take(GAME_NUMBER.pattern, anywhere=True)
        amounts: list[Amount] = []
        while found := cursor.capture(AMOUNT.pattern, anywhere=True):
            amounts.append(found[0])
        likeliest = [amount for amount in amounts if amount.looks_like_money] or amounts
        return _values(*(euros(int(each.cents())) for each in likeliest[:2] if each.cents().denominator == 1))

    def count(self) -> list[Value]:
        found = self.request.cursor().capture(NUMBER, anywhere=True)
        return _values(found and found[0])

    def number(self) -> list[Value]:
        cursor = self.request.cursor()
        if cursor.take("vorletzte|vorletzten|vorletztes", anywhere=True) and self.last_number:
            return _values(self.last_number - 1)
        found = cursor.capture(GAME_NUMBER.pattern, anywhere=True)
        return _values(found[0]) if found else self._numbers_of_the_described_game()

    def _numbers_of_the_described_game(self) -> list[Value]:
        """Of "Claras Null", the latest two."""
        reader = GameReader(roster=self.request.roster(self.seats))
        games = reader.understood(self.request.args).games
        players = {token.value for token in self._tokens if Kind.NAME in token.senses}
        numbers = [
            number
            for number, deal in enumerate(self.deals, 1)
            if players.intersection(deal.players) and game_name(deal.game).split()[0] in games
        ]
        return _values(*numbers[::-1][:2])

    def replied(self) -> list[Value]:
        return _values(self.replied_entry)

    def last(self) -> list[Value]:
        return _values(self.last_number)

    def period(self) -> list[Value]:
        period = self.request.cursor().period(anywhere=True)
        return _values(period and period.title)

    def date(self) -> list[Value]:
        cursor = self.request.cursor()
        if cursor.take(either(LAST_TIME, "letzte|vorige woche"), anywhere=True):
            return _values("letztes Mal")
        when = cursor.day(anywhere=True)
        return _values(day(when)) if when and when != self.request.today else []

    def when(self) -> list[Value]:
        return _values(*appointments_in(self.request))

    def _beside_the_number(self) -> str:
        cursor = self.request.cursor()
        cursor.take(GAME_NUMBER.pattern, anywhere=True)
        return cursor.rest()

    def game(self) -> list[Value]:
        return _values(game_in(self._beside_the_number(), self.request.roster(self.seats)))

    def change(self) -> list[Value]:
        return _values(change_in(self._beside_the_number(), self.request.roster(self.seats)))

    def spitzen(self) -> list[Value]:
        spitzen = GameReader(booking=False).understood(self.request.args).spitzen
        return _values(spitzen and spitzen_words(spitzen))

    def bid(self) -> list[Value]:
        lowest = min(bids(self.request.rules))
        cursor = self.request.cursor()
        while found := cursor.capture(NUMBER, not_before("augen"), anywhere=True):
            if found[0] >= lowest:
                return _values(found[0])
        return []

    def rules(self) -> list[Value]:
        """Where the reader of house rules would ask, each of its answers."""
        readings = _readings_of_rules(self.request.args, {})[:_MOST_READINGS_OF_RULES]
        return [self._rules_value(wishes) for wishes in readings if wishes]

    def _rules_value(self, wishes: list[Wish]) -> Value:
        rules = changed_rules(wishes, self.request.rules, Answers())
        args, labels = [], []
        for what, _ in wishes:
            args.append(f"{what.name} {what.shown(rules)}" if isinstance(what, Setting) else what)
            labels.append(setting_line(what, rules) if isinstance(what, Setting) else what.capitalize())
        return Value("\n".join(args), ", ".join(labels))

    def reason(self) -> list[Value]:
        cursor = self.request.cursor()
        if cursor.until("fuer|wegen") == self.request.cursor().rest() or not cursor.take("fuer|wegen"):
            return [Value("", "")]
        reason = cursor.until(
            either(
                ",|.|!|?|aus|genommen|ausgegeben|bezahlt|gekauft|gegeben|bekommen|ausgelegt|vorgestreckt|hat|zahlen",
                END,
            )
        )
        is_plain = not self.request.cursor(reason).take(either(NAME, NUMBER), anywhere=True)
        return [Value(reason, reason) if is_plain else Value("", "")]

    def charged(self) -> list[Value]:
        """Whom a levy is for. Beside a name, all members are offered too, since it may belong to the reason."""
        line = CashLine(self.request.cursor().tokens)
        exempt = line.first(levy_words.EXEMPT)
        but = f" {line.typed(exempt)}" if exempt else ""
        if line.first(levy_words.ABSENT):
            return [Value(f"wer fehlt{but}", f"alle Fehlenden{but}")]
        everybody = Value(f"alle{but}", f"alle Mitglieder{but}")
        players = "" if exempt else ", ".join(self._players(with_sender=False))
        return [*_values(players), everybody]

    def levy_reason(self) -> list[Value]:
        line = CashLine(self.request.cursor().tokens)
        noun = line.first(levy_words.LEVY_NOUN)
        if noun and line.typed(noun).casefold() != "umlage":
            return _values(line.typed(noun))
        return [Value("", "")] if line.first(levy_words.ABSENT) else self.reason()

    def file_format(self) -> list[Value]:
        found = self.request.cursor().capture(which_of(_FORMATS), anywhere=True)
        return [Value(found[0], found[0].upper())] if found else []

    def text(self) -> list[Value]:
        return _values(self.request.args)


def _readings_of_rules(text: str, given: dict[str, str]) -> list[list[Wish]]:
    try:
        return [read_wishes(text, Answers(given))]
    except Unclear as doubt:
        if len(given) == _MOST_READINGS_OF_RULES:
            return []
        return [each for option in doubt.options for each in _readings_of_rules(text, given | {doubt.key: option})]


DETAILS: dict[str, Callable[[Details], list[Value]]] = {
    "player": Details.player,
    "named": Details.named,
    "other": Details.other,
    "sender": Details.sender,
    "newcomer": Details.newcomer,
    "names": Details.names,
    "amount": Details.amount,
    "count": Details.count,
    "number": Details.number,
    "replied": Details.replied,
    "last": Details.last,
    "period": Details.period,
    "day": Details.date,
    "when": Details.when,
    "game": Details.game,
    "change": Details.change,
    "spitzen": Details.spitzen,
    "bid": Details.bid,
    "rules": Details.rules,
    "reason": Details.reason,
    "charged": Details.charged,
    "levy_reason": Details.levy_reason,
    "format": Details.file_format,
    "text": Details.text,
}
