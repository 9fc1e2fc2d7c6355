"""Reading the PDFs that the bot sends."""

from io import BytesIO

from pypdf import PdfReader

ROUND = "Grand <b>Hand</b> & Co"
FIRST = ["Werner", "Hans-Joachim", "Ute", "Friedrich Wilhelm", "Annemarie", "Karl-Heinz", "Jo"]
LAST = ["Becker", "Beckenbauer", "Schmidt", "Oberhuber", "Lüdenscheidt", "Adler", "Zimmermann"]
FIELD = [f"{first} {last}" for first in FIRST for last in LAST][:43]


def page_texts(pdf):
    """Returns the text of each page, on one line."""
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(pdf)).pages]


def pdf_text(pdf):
    return " ".join(page_texts(pdf))


async def printed(pub, command):
    """Sends the command in a group that is called `ROUND`, and returns the `page_texts` of the answer."""
    update = pub.typed("Anna", command)
    update["message"]["chat"]["title"] = ROUND
    await pub.send(update)
    return page_texts(pub.file.content)
