"""Dates as people say them, on Tuesday, 8 January 2036, at noon."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from skat.notation.times.appointments import read_appointment
from skat.notation.times.clock_times import TIMES

NOON = int(datetime(2036, 1, 8, 12, tzinfo=ZoneInfo("Europe/Berlin")).timestamp())
READINGS = {
    "morgen": "Mittwoch, 09.01.",
    "übermorgen um 7": "Donnerstag, 10.01. · 19:00 Uhr",
    "bei Bernd, 19:30, nächsten Freitag": "Freitag, 11.01. · 19:30 Uhr\nbei Bernd",
    "nächsten Dienstag": "Dienstag, 15.01.",
    "übernächsten Freitag": "Freitag, 18.01.",
    "Freitag nächste Woche": "Freitag, 18.01.",
    "in zwei Wochen": "Dienstag, 22.01.",
    "Fr 19": "Freitag, 11.01. · 19:00 Uhr",
    "Fr., 11.1., 19.30 Uhr": "Freitag, 11.01. · 19:30 Uhr",
    "Freitag 19.30": "Freitag, 11.01. · 19:30 Uhr",
    "Freitag, den 18.": "Freitag, 18.01.",
    "Freitagabend halb acht": "Freitag, 11.01. · 19:30 Uhr",
    "Freitag so gegen 8": "Freitag, 11.01. · 20:00 Uhr",
    "So um 10 Frühschoppen": "Sonntag, 13.01. · 10:00 Uhr\nFrühschoppen",
    "morgen früh um 9": "Mittwoch, 09.01. · 09:00 Uhr",
    "heute Abend um 10": "Dienstag, 08.01. · 22:00 Uhr",
    "7.1.": "Mittwoch, 07.01.2037",
    "19.10": "Sonntag, 19.10.",
    "8. Februar 19 Uhr": "Freitag, 08.02. · 19:00 Uhr",
    "8.2. 19:30": "Freitag, 08.02. · 19:30 Uhr",
    "8 Feb": "Freitag, 08.02.",
    "8.2.36 um 19.10": "Freitag, 08.02. · 19:10 Uhr",
    "Samstag 19-23 Uhr": "Samstag, 12.01. · 19:00 Uhr\nbis 23 Uhr",
    "Sa Hauptstr. 12, Startgeld 12.50 €": "Samstag, 12.01.\nHauptstr. 12, Startgeld 12.50 €",
    "Samstag bei Herrn Freitag, ab 3 Leuten": "Samstag, 12.01.\nbei Herrn Freitag, ab 3 Leuten",
    "Samstag 19 Uhr, Anmeldung bis Freitag": "Samstag, 12.01. · 19:00 Uhr\nAnmeldung bis Freitag",
}
REFUSALS = {
    "gestern": "07.01.2036 ist schon vorbei",
    "8.1.2035": "08.01.2035 ist schon vorbei",
    "heute 11 Uhr": "11:00 Uhr ist heute schon vorbei",
    "Freitag 12.1.": "ist ein Samstag, kein Freitag",
    "31.2.": "„31.2.“ gibt es nicht",
    "Freitag 25:00": "„25:00“ gibt es nicht",
    "Freitag oder Samstag": "mehrere Tage",
    "19 Uhr": "keinen Tag",
    "nächste Woche": "keinen Tag",
    "8.1.2063": "mehr als zwei Jahre",
    "Freitag " + "lang " * 80: "zu lang",
}


@pytest.mark.parametrize("line", READINGS)
async def test_a_date_is_read_as_people_say_it(pub, line):
    pub.clock = NOON
    answer = await pub.play(f"/termin {line}")
    assert answer.partition("\n\n")[0] == f"Skat am {READINGS[line]}"


@pytest.mark.parametrize("line", REFUSALS, ids=range(len(REFUSALS)))
async def test_a_date_that_cannot_be_is_refused_with_the_cause(pub, line):
    pub.clock = NOON
    answer = await pub.play(f"/termin {line}")
    assert answer.startswith("⚠")
    assert REFUSALS[line] in answer


@pytest.mark.parametrize(("text", "clock"), [example for phrase in TIMES for example in phrase.examples.items()])
def test_each_example_of_a_time(text, clock):
    said = read_appointment(text)
    assert f"{said.time.on_the_clock(None):%H:%M}" == clock
    assert said.note == ""
