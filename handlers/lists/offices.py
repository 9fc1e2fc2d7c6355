"""The treasurer and the director: who may do what once a round has named them."""

from handlers.core import Refusal, Request
from skat.sheet.entries import KITTY


async def check_treasurer(request: Request) -> None:
    if not await request.may_act_for(treasurer := request.store.settings.treasurer):
        raise Refusal(f"Die Kasse führt {request.name(treasurer or KITTY)}. Sonst buchen nur Admins Geld.")
