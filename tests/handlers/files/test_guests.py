"""Guests on paper and in files."""

from io import BytesIO

from pypdf import PdfReader

EVENING = (
    "/hausregeln beitrag 2",
    "/abend Anna Bernd Peter (Gast)",
    "/s Peter Grand mit 4",
    "/s Peter Grand mit 3",
    "/s Bernd Karo mit 1",
    "/ende",
)


async def test_the_review_gives_a_guest_neither_a_place_nor_a_record(pub):
    await pub.play(*EVENING, "/rueckblick")
    text = "\n".join(page.extract_text() for page in PdfReader(BytesIO(pub.file[1])).pages)
    assert "Es führt: Bernd" in text
    assert "Peter" not in text


async def test_an_export_brings_its_guests_into_another_chat(pub):
    await pub.play(*EVENING, "/export csv gesamt")
    content = pub.file[1]
    pub.chat = -200
    await pub.upload("Anna", content)
    await pub.tap("Anna", "bernehmen")
    assert await pub.totals("/kasse gesamt") == {"Anna": -2, "Bernd": -2, "Peter": 0, "Topf": 4}
    assert "Peter (Gast)" in await pub.say("Anna", "/spieler")
