"""Ticking off a club that fills several pages."""

from itertools import product

NAMES = [" ".join(name) for name in product(["Albert", "Berta", "Conrad", "Doris"], ["Esche", "Fichte", "Linde"])]
NAMES += [" ".join(name) for name in product(["Xaver", "Yvonne", "Zita"], ["Ahorn", "Birke", "Eibe", "Ulme", "Weide"])]
DAY = 24 * 60 * 60


async def test_pages_offer_each_member_once_and_last_times_first(pub):
    pub.clock = 1_800_000_000
    for start in range(0, len(NAMES), 3):
        table = NAMES[start : start + 3]
        await pub.play(f"/abend {', '.join(table)}", f"/s {table[0]} Null", "/ende")
        pub.clock += DAY
    await pub.say("Anna", "/turnier")
    offered = []
    for turn in ("Seite 2", "Seite 3", "Seite 2"):
        on_page = [label for label in pub.labels if label in NAMES]
        assert len(on_page) <= 10
        offered += on_page
        await pub.tap("Anna", turn)
    assert offered == NAMES[-3:] + NAMES[:-3]

    assert "Dabei (1): Doris Esche" in await pub.tap("Anna", "Doris Esche")
    assert "✓ Doris Esche" in pub.labels
