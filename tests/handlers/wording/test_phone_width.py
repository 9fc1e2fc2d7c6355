"""Every table fits a phone's screen."""

import re

from handlers.wording.text import PHONE_WIDTH, plain


async def test_tables_fit_a_phone_with_long_names(pub):
    names = ["Maximiliane von Hohenzollern", "Karl-Heinz Müller", "Jo"]
    games = "\n".join(f"{name} Grand ouvert mit 4 Kontra verloren" for name in names * 4)
    await pub.play("/hausregeln wertung seeger\neinsatz 2", f"/abend {', '.join(names)}", f"/s {games}")
    await pub.play("/stand", "/stand gesamt", "/kasse", "/statistik", "/reizen", "/reizen tabelle", "/ende")
    await pub.play("/blatt ♣A10K97 ♠A8 ♦7 ♥87")
    sent = "".join(parameters.get("text") or parameters.get("caption", "") for _, parameters in pub.telegram.calls)
    rows = [row for table in re.findall("<pre>(.*?)</pre>", sent, re.DOTALL) for row in plain(table).splitlines()]
    assert len(rows) > 40
    assert max(map(len, rows)) <= PHONE_WIDTH
