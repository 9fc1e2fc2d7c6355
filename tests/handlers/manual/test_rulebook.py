"""/regeln explains the very rule that is named, on one screen."""

import pytest

from handlers.manual.topics import TOPICS
from skat.rules import DEFAULT_RULES, SETTINGS

ONE_SCREEN = 600  # characters
# These house rules are explained by a topic. Each of the others has a page of its own.
TOPICS_OF_SETTINGS = {
    "wertung": "Wertung",
    "serie": "Seeger-Fabian",
    "kontra": "Kontra",
    "spitzen": "Spitzen",
    "grand": "Grundwerte",
    "bock": "Bock",
    "ramsch": "Ramsch",
    "jungfrau": "Ramsch",
    "schieben": "Ramsch",
    "durchmarsch": "Ramsch",
    "einsatz": "Geld",
    "topf": "Geld",
}


@pytest.mark.parametrize("topic", TOPICS, ids=lambda topic: topic.title)
async def test_each_topic_is_explained(pub, topic):
    answer = await pub.play(f"/regeln {topic.title}")
    assert answer.startswith(f"{topic.title}\n")
    assert len(answer) < ONE_SCREEN


@pytest.mark.parametrize(("name", "title"), TOPICS_OF_SETTINGS.items())
async def test_a_house_rule_that_belongs_to_a_topic_leads_there(pub, name, title):
    assert await pub.play(f"/regeln {name}") == await pub.play(f"/regeln {title}")


@pytest.mark.parametrize("name", [name for name in SETTINGS if name not in TOPICS_OF_SETTINGS])
async def test_each_other_house_rule_is_explained_with_the_rounds_value(pub, name):
    setting = SETTINGS[name]
    answer = await pub.play(f"/regeln {name}")
    assert answer.startswith(f"{setting.label}\nHausregel: ")
    assert answer.endswith(f"Bei euch: {setting.shown(DEFAULT_RULES)}.")
    assert len(answer) < ONE_SCREEN
