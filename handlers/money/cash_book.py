"""/kassenbuch shows what is in the tin and how it got there, and strikes entries."""

from dataclasses import replace
from datetime import date
from itertools import groupby

from handlers.core import Refusal, Reply, Request, Run, button, in_rows
from handlers.core.actions import StrikeCash
from handlers.core.rights import Right
from handlers.lists.finding import check_done, only_named_period
from handlers.money.cash_entries import book_cash, strike
from handlers.money.counting import is_a_count
from handlers.money.player_statement import named_account, show_account
from handlers.wording.cash_words import amount, charge_on_several, in_short, purpose
from handlers.wording.text import dotted, euros, lines, shortened, table
from skat.cash.ledger import CashKind
from skat.notation.cursor import Cursor
from skat.notation.patterns import NUMBER, maybe
from skat.periods import Period, whole_year
from skat.sheet.entries import KITTY
from storage.cash import CashRecord

_MOST_SHOWN = 12
_MOST_OFFERED = 1000
_MOST_READ = 1000  # enough records for all that is shown, even if each item is a levy on a large club
_WHAT_IS_OPEN = "„Offen“ ist nur, was dem Topf zusteht. Was ihr einander schuldet, zeigt `/kasse gesamt`."
_NO_ENTRY_YET = (
    "Noch kein Eintrag. So geht es: `/einnahme 100 Anfangsbestand`, `/bezahlt Anna 5`, `/ausgabe 12,50 Karten`"
)


async def show_cash_book(request: Request) -> Reply:
    cursor = request.cursor(names=False)
    if cursor.take("streichen|storno"):
        return await _strike_named(request, cursor)
    if is_a_count(request):
        request.demand(Right.BOOK_CASH)
        return await book_cash(request)
    if account := named_account(request):
        return await show_account(request, account)
    this_year = request.today.year
    period = only_named_period(request, request.args, f"`/kassenbuch {this_year}` oder `/kassenbuch gezählt 78,50`")
    return await _show_period(request, period or whole_year(this_year))


async def _show_period(request: Request, period: Period) -> Reply:
    heading = f"<b>Kassenbuch {period.title}</b>"
    totals = await _totals_table(request, period)
    records = await request.store.cash.within(period, _MOST_READ)
    if not records:
        return Reply(lines(heading, totals, _NO_ENTRY_YET))

    items = [list(alike) for _, alike in groupby(records, key=_item_key)]
    shown = items[-_MOST_SHOWN:]
    has_cashless_entry = any(not item[0].entry.into_tin for item in shown)
    legend = dotted("✎ gebucht von", "Beträge in Klammern gingen nicht durch die Kasse" if has_cashless_entry else None)
    text = lines(
        heading,
        totals,
        f"Die letzten {_MOST_SHOWN} Einträge; alle stehen im PDF." if len(items) > _MOST_SHOWN else None,
        _entries_table(request, shown),
        legend,
    )
    buttons = [
        button("PDF", Run("export", f"kassenbuch {period.title} pdf")),
        button("XLSX", Run("export", f"kassenbuch {period.title} xlsx")),
        button("Streichen …", Run("kassenbuch", "streichen")),
    ]
    return Reply(text, [buttons])


async def _totals_table(request: Request, period: Period) -> str:
    at_end = await request.store.accounts(period.last)
    at_start = await request.store.accounts_before(period.first)
    rows = [["Bestand", euros(at_end.cash_in_hand)], ["Offen", euros(at_end.owed_to_kitty)]]
    if at_end.owed_by_kitty:
        rows.append(["Guthaben", euros(at_end.owed_by_kitty)])
    if at_start.cash_in_hand:
        rows.append(["Übertrag", euros(at_start.cash_in_hand)])
    return lines(table(rows), _WHAT_IS_OPEN if at_end.players_await_money else None)


def _item_key(record: CashRecord) -> object:
    """The levy of one message is one item, and so are the entry fees of one evening. Other entries stand alone."""
    entry = record.entry
    if entry.kind not in (CashKind.LEVY, CashKind.ENTRY_FEE):
        return record.id
    source = record.evening_id or record.stamp.origin
    if source is None:
        return record.id
    return replace(entry, player=KITTY), source, record.struck_by


def _entries_table(request: Request, items: list[list[CashRecord]]) -> str:
    rows = []
    remarks = []
    for item in items:
        first = item[0]
        entries = [record.entry for record in item]
        if len(entries) > 1:
            description = charge_on_several(entries)
        elif first.struck_by:
            description = in_short(first.entry, request.names)
        else:
            description = purpose(first.entry, request.names)
        total = replace(first.entry, cents=sum(entry.cents for entry in entries))
        figure = "gestrichen" if first.struck_by else amount(total)
        rows.append([_day_and_month(first.entry.day), figure])
        remarks.append(f"{description} ✎\N{NO-BREAK SPACE}{first.stamp.name}")
    return table(rows, below=remarks)


def _day_and_month(when: date) -> str:
    return f"{when:%d.%m.}"


async def _strike_named(request: Request, cursor: Cursor) -> Reply:
    """Strikes the entry "12" or the entries "12-14". Without a number, it asks."""
    first, last = cursor.capture(maybe("nr", maybe(".")), NUMBER, maybe("-", NUMBER)) or (None, None)
    check_done(cursor, "`/kassenbuch streichen`")
    if first is None:
        first = await _ask_which_to_strike(request)
    return await strike(request, StrikeCash(first, last or first))


async def _ask_which_to_strike(request: Request) -> int:
    """Offers the entries page by page, the newest first, and returns the id of the chosen one."""
    newest = await request.store.cash.newest(_MOST_OFFERED)
    strikable = [record for record in newest if not record.struck_by and not record.evening_id]
    pages = in_rows(strikable, _MOST_SHOWN)
    for page in pages:
        options: dict[str, int | None] = {_button_label(request, record): record.id for record in page}
        if page is not pages[-1]:
            options["Ältere ›"] = None
        entry_id = request.ask(f"entry from {page[0].id}", "Welchen Eintrag soll ich streichen?", options)
        if entry_id is not None:
            return entry_id
    raise Refusal("Im Kassenbuch steht nichts, was ich streichen könnte.")


def _button_label(request: Request, record: CashRecord) -> str:
    entry = record.entry
    return shortened(f"Nr. {record.id} · {_day_and_month(entry.day)} · {in_short(entry, request.names)}")
