"""/kassenbuch: what is in the tin, and how it got there."""

import re

from handlers.core import Refusal, Reply, Request, Run, button
from handlers.core.actions import StrikeCash
from handlers.lists.finding import named_period
from handlers.money.entries import strike
from handlers.wording.cash import amount, in_short, purpose
from handlers.wording.text import day, euros, lines, shortened, table
from skat.notation.text import folded
from skat.periods import ALL_TIME, whole_year
from skat.sheet.entries import KITTY
from storage.cash import CashRecord

_MOST_SHOWN = 12


async def show_cash_book(request: Request) -> Reply:
    if meant := re.fullmatch(r"(?:streichen|storno)(?: #(\d{1,18}))?", folded(request.args)):
        return await strike(request, StrikeCash(int(meant[1]) if meant[1] else await _ask_which(request)))
    period = named_period(request, request.args, f"`/kassenbuch {request.today.year}`") or whole_year(
        request.today.year
    )
    accounts = await request.store.accounts(period.last)
    records = await request.store.cash.within(period, _MOST_SHOWN + 1)
    carried = await request.store.cash_in_hand_before(period.first)
    credits = sum(accounts.credits.values())
    head = [["Bestand", euros(accounts.cash_in_hand)], ["Offen", euros(max(0, accounts.due[KITTY]))]]
    head += [["Guthaben", euros(credits)]] if credits else []
    head += [["Übertrag", euros(carried)]] if carried else []
    text = lines(
        f"<b>Kassenbuch {period.title}</b>",
        table(head),
        f"Die letzten {_MOST_SHOWN} Einträge; alle stehen im PDF." if len(records) > _MOST_SHOWN else None,
        _entries(request, records[-_MOST_SHOWN:])
        if records
        else "Noch kein Eintrag. So geht es: `/einnahme 100 Anfangsbestand`, `/bezahlt Anna 5`,"
        " `/ausgabe 12,50 Karten`",
        "In Klammern: ging nicht durch die Kasse." if any(not r.entry.into_tin for r in records[-_MOST_SHOWN:]) else "",
    )
    files = [button(kind.upper(), Run("export", f"kassenbuch {period.title} {kind}")) for kind in ("pdf", "xlsx")]
    return Reply(text, [[*files, button("Streichen …", Run("kassenbuch", "streichen"))]] if records else [])


def _entries(request: Request, records: list[CashRecord]) -> str:
    rows = [
        [
            day(each.entry.day)[:6],
            shortened(each.stamp.name, 11),
            "gestrichen" if each.struck_by else amount(each.entry),
        ]
        for each in records
    ]
    below = [(in_short if each.struck_by else purpose)(each.entry, request.names) for each in records]
    return table(rows, left=2, below=below)


async def _ask_which(request: Request) -> int:
    records = await request.store.cash.within(ALL_TIME, 40)
    options = {
        shortened(f"{each.id}. {day(each.entry.day)[:6]} {in_short(each.entry, request.names)}"): each.id
        for each in reversed(records)
        if not each.struck_by and not each.tournament_id
    }
    if not options:
        raise Refusal("Im Kassenbuch steht nichts, was ich streichen könnte.")
    return request.ask("entry", "Welchen Eintrag soll ich streichen?", dict([*options.items()][:_MOST_SHOWN]))
