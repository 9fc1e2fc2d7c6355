"""/kassenbuch: what is in the tin, and how it got there."""

from handlers.core import Refusal, Reply, Request, Run, button, in_rows
from handlers.core.actions import StrikeCash
from handlers.core.rights import Right
from handlers.lists.finding import check_done, named_period
from handlers.money.cash_entries import book_cash, strike
from handlers.money.counting import is_a_count
from handlers.money.player_statement import named_account, show_account
from handlers.wording.cash_words import amount, in_short, purpose
from handlers.wording.text import day, dotted, euros, lines, shortened, table
from skat.notation.cursor import Cursor
from skat.notation.patterns import NUMBER, maybe
from skat.periods import whole_year
from storage.cash import CashRecord

_MOST_SHOWN = 12
_MOST_OFFERED = 1000


async def show_cash_book(request: Request) -> Reply:
    cursor = request.cursor(names=False)
    if cursor.take("streichen|storno"):
        return await _strike_named(request, cursor)
    if is_a_count(request):
        request.demand(Right.BOOK_CASH)
        return await book_cash(request)
    if account := named_account(request):
        return await show_account(request, account)
    period = named_period(request, request.args, f"`/kassenbuch {request.today.year}`") or whole_year(
        request.today.year
    )
    accounts = await request.store.accounts(period.last)
    records = await request.store.cash.within(period, _MOST_SHOWN + 1)
    carried = (await request.store.accounts_before(period.first)).cash_in_hand
    head = [["Bestand", euros(accounts.cash_in_hand)], ["Offen", euros(accounts.owed_to_kitty)]]
    head += [["Guthaben", euros(accounts.owed_by_kitty)]] if accounts.owed_by_kitty else []
    head += [["Übertrag", euros(carried)]] if carried else []
    text = lines(
        f"<b>Kassenbuch {period.title}</b>",
        table(head),
        f"Die letzten {_MOST_SHOWN} Einträge; alle stehen im PDF." if len(records) > _MOST_SHOWN else None,
        _entries(request, records[-_MOST_SHOWN:])
        if records
        else "Noch kein Eintrag. So geht es: `/einnahme 100 Anfangsbestand`, `/bezahlt Anna 5`,"
        " `/ausgabe 12,50 Karten`",
        dotted(
            "✎ gebucht von" if records else None,
            "( ) ging nicht durch die Kasse" if any(not r.entry.into_tin for r in records[-_MOST_SHOWN:]) else None,
        ),
    )
    files = [button(kind.upper(), Run("export", f"kassenbuch {period.title} {kind}")) for kind in ("pdf", "xlsx")]
    return Reply(text, [[*files, button("Streichen …", Run("kassenbuch", "streichen"))]] if records else [])


async def _strike_named(request: Request, cursor: Cursor) -> Reply:
    """Strikes the entry "12" or the entries "12-14". Without a number, it asks."""
    first, last = cursor.capture(maybe("nr", maybe(".")), NUMBER, maybe("-", NUMBER)) or (None, None)
    check_done(cursor, "`/kassenbuch streichen`")
    if first is None:
        first = await _ask_which(request)
    return await strike(request, StrikeCash(first, last or first))


def _entries(request: Request, records: list[CashRecord]) -> str:
    rows = [[day(each.entry.day)[:6], "gestrichen" if each.struck_by else amount(each.entry)] for each in records]
    below = [
        f"{(in_short if each.struck_by else purpose)(each.entry, request.names)} ✎\xa0{each.stamp.name}"
        for each in records
    ]
    return table(rows, below=below)


async def _ask_which(request: Request) -> int:
    records = [each for each in await request.store.cash.newest(_MOST_OFFERED) if not each.struck_by]
    pages = in_rows([each for each in records if not each.evening_id], _MOST_SHOWN)
    for page in pages:
        options = {
            shortened(f"Nr. {each.id} · {day(each.entry.day)[:6]} · {in_short(each.entry, request.names)}"): each.id
            for each in page
        }
        older = {} if page is pages[-1] else {"Ältere ›": 0}
        if meant := request.ask(f"entry from {page[0].id}", "Welchen Eintrag soll ich streichen?", options | older):
            return meant
    raise Refusal("Im Kassenbuch steht nichts, was ich streichen könnte.")
