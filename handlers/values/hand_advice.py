"""/blatt gives advice on a hand of ten cards, or of twelve with the Skat."""

from handlers.core import Button, Refusal, Reply, Request
from handlers.lists.finding import rules_in_force
from handlers.wording.causes import EXAMPLE_HAND
from handlers.wording.text import paragraphs
from skat.bidding import check_bid
from skat.cards import HAND_SIZE
from skat.notation.cards.hand_question import HandQuestion, read_hand
from skat.rules import HouseRules


async def show_hand(request: Request) -> Reply:
    if not request.args:
        raise Refusal(f"Da fehlen die Karten. So geht es: `/blatt {EXAMPLE_HAND}`")
    asked = read_hand(request.args, request.answers)
    rules = await rules_in_force(request)
    if asked.bid is not None:
        check_bid(asked.bid, rules)
    answer = await request.in_background(advice_on, asked, rules)
    if request.incoming.private:
        return Reply(answer)
    link = f"https://t.me/{request.gateway.bot_name}"
    warning = f'Hier sehen die anderen deine Karten. Frag mich lieber <a href="{link}">privat</a>.'
    return Reply(paragraphs(answer, warning), [[Button("Zum privaten Chat", url=link)]])


def advice_on(asked: HandQuestion, rules: HouseRules) -> str:
    # Imported late, because it loads numpy.
    from handlers.wording.hand_words import ten_cards, twelve_cards

    if len(asked.cards) == HAND_SIZE:
        return ten_cards(asked, rules)
    return twelve_cards(asked, rules)
