"""An ordinary member tries every command and button in a round that has both offices."""

import sqlite3
from contextlib import closing
from datetime import date

import pytest

from bot.local_telegram import BOT, buttons_of, user
from handlers.commands import ACTIONS, CALLS, COMMANDS
from handlers.core import actions, button, command_calls
from handlers.core.rights import Right
from skat.rule_declaration import Section
from skat.rules import MONEY_FIELDS, SEASON_FIELDS
from storage.codec import decode_rules

SOME_DAY = date(2026, 5, 28)
MOST_QUESTIONS = 3
REFUSED_FOR_RIGHTS = "nur Admins"

# Bernd is the member. Clara is the treasurer, Gerd the director, and Anna an admin.
PAST = (
    "/hausregeln einsatz 1, startgeld 5",
    "/abend 1.5.2025 Anna Dieter Clara",
    "/s Dieter Grand mit 2\nClara Null",
    "/ende",
    "/einnahme 50 Anfangsbestand",
)
SCENES = {
    "one table": ("/abend Anna Bernd Clara", "/s Anna Null\nBernd Pik mit 1"),
    "tournament": (
        "/turnier Anna Bernd Clara / Dieter Emil Gerd",
        "/s Anna Null\nBernd Pik mit 1",
        "/s Dieter Null\nEmil Herz mit 1",
    ),
}
FINISHED_LIST = 1
OTHER_TABLE = 3

# A new command belongs into one of these three.
NEVER_FOR_MEMBERS = {"bezahlt", "einnahme", "ausgabe", "geldstrafe", "umlage", "serie", "import", "loeschen"}
PARTLY_FOR_MEMBERS = {
    *("abend", "turnier", "ende", "spiel", "storno", "korrektur", "nachtrag", "ergebnis", "eingepasst"),
    *("geber", "dazu", "weg", "ich", "spieler", "bock", "ramschrunde", "strafe", "hausregeln"),
    *("kassenbuch", "kassenwart", "spielleiter", "saison"),
}
ALWAYS_FOR_MEMBERS = {
    *("stand", "liste", "wert", "reizen", "blatt", "regeln", "kasse", "termin", "abende", "duell", "rueckblick"),
    *("statistik", "verlauf", "export", "vordruck", "datenschutz", "hilfe"),
}

# A new kind of button belongs into one of these two.
REFUSED_BUTTONS = [
    actions.MarkPaid(1, 2, 10, "", 0),
    actions.StrikeCash(1, 1),
    actions.ApproveKeeper(OTHER_TABLE, 7),
    actions.Reopen(OTHER_TABLE),
    actions.Run("einnahme", "5 Spende"),
    actions.Show("hausregeln", "einsatz 5"),
    actions.RunInRound("serie", "auslosen"),
    actions.ShowInRound("hausregeln", "beste 1"),
]
OPEN_BUTTONS = [
    actions.ShowRuleSection(Section.MONEY),
    actions.Attend(SOME_DAY, True),
    actions.RestoreMeeting(SOME_DAY, None),
    actions.SignUp(True),
    actions.Tick(1, True, 0),
    actions.TickLastTime(0),
    actions.TurnTickPage(0),
]
# These name an entry, a keypad or a question of the running chat, so each has a test of its own below.
BUTTONS_WITH_OWN_TESTS = {
    actions.Answer,
    actions.PressKey,
    actions.Restore,
    actions.Strike,
    actions.KeepAsPlayed,
    actions.DiscardGames,
}

CALL_RIGHTS = {
    command_calls.EndEvening: Right.DRAW_AND_END,
    command_calls.ResumeEvening: Right.DRAW_AND_END,
    command_calls.JoinNextDraw: Right.DRAW_AND_END,
    command_calls.StrikeCashEntries: Right.BOOK_CASH,
    command_calls.BookFine: Right.BOOK_CASH,
    command_calls.BookTapped: None,
}


async def set_up(pub, scene, *more):
    pub.telegram.admins.add("Anna")
    for line in (*PAST, *SCENES[scene], *more, "/kassenwart Clara", "/spielleiter Gerd"):
        answer = await pub.say("Anna", line)
        if "hat hier noch nicht gespielt" in answer:
            answer = await pub.tap("Anna", "Ja")
        assert answer[0] not in "⚠❓"


def rows(pub, sql):
    with closing(sqlite3.connect(pub.path)) as connection:
        return connection.execute(sql).fetchall()


def protected(pub):
    """All that no member may change. Bernd is player 4, and sits at list 2."""
    [(rules, *offices)] = rows(pub, "SELECT rules, treasurer, director FROM groups")
    return {
        "offices": offices,
        "rules": [getattr(decode_rules(rules), field) for field in MONEY_FIELDS + SEASON_FIELDS],
        "cash": rows(pub, "SELECT * FROM cash WHERE evening_id IS NULL"),
        "evenings": rows(pub, "SELECT * FROM evenings"),
        "lists": rows(pub, "SELECT id, day, closed AND (id != 2 OR table_number IS NULL) FROM lists"),
        "other lists": rows(pub, "SELECT * FROM entries WHERE list_id != 2"),
        "players": rows(pub, "SELECT id, name, user_id, guest FROM players WHERE id IN (1, 2, 3)"),
        "own status": rows(pub, "SELECT guest FROM players WHERE id = 4"),
        "nicknames": rows(pub, "SELECT * FROM nicknames WHERE player != 4"),
        "tonight": rows(pub, "SELECT * FROM notes WHERE key GLOB 'exceptions*'"),
    }


async def insist(pub, line):
    """Bernd says it, and taps the first answer to each question. Gives all that he gets to see."""
    answers = [await pub.say("Bernd", line)]
    while answers[-1].startswith("❓") and len(answers) <= MOST_QUESTIONS:
        answers.append(await pub.tap("Bernd", pub.labels[0]))
    return "\n".join(answers)


async def press(pub, name, action):
    return await pub.send(pub.telegram.tap(user(name), pub.messages(BOT)[-1], button("", action).data))


def test_every_command_is_accounted_for():
    accounted = [*NEVER_FOR_MEMBERS, *PARTLY_FOR_MEMBERS, *ALWAYS_FOR_MEMBERS]
    assert sorted(accounted) == sorted({command.name for command in COMMANDS.values()})


def test_every_kind_of_button_is_accounted_for():
    tried = {type(action) for action in REFUSED_BUTTONS + OPEN_BUTTONS} | BUTTONS_WITH_OWN_TESTS
    assert tried >= {*ACTIONS, *actions.Action.__subclasses__()}


def test_every_call_is_accounted_for():
    assert {call: call.needs or COMMANDS[call.command].needs for call in CALLS} == CALL_RIGHTS


@pytest.mark.parametrize("scene", SCENES)
@pytest.mark.parametrize("name", sorted(PARTLY_FOR_MEMBERS))
async def test_a_member_changes_nothing_that_is_an_officers(pub, name, scene):
    await set_up(pub, scene)
    before = protected(pub)
    for example in COMMANDS[name].examples:
        assert await insist(pub, f"/{name} {example}")
        assert protected(pub) == before, example


@pytest.mark.parametrize("name", sorted(NEVER_FOR_MEMBERS | ALWAYS_FOR_MEMBERS))
async def test_a_member_is_refused_always_or_never(pub, name):
    await set_up(pub, "tournament")
    before = protected(pub)
    for example in COMMANDS[name].examples:
        answer = await insist(pub, f"/{name} {example}")
        is_refused = "⚠" in answer and REFUSED_FOR_RIGHTS in answer
        assert is_refused == (name in NEVER_FOR_MEMBERS), example
        assert protected(pub) == before, example


async def test_a_member_taps_every_kind_of_button(pub):
    await set_up(pub, "tournament", "/ende Tisch 2")
    before = protected(pub)
    for action in REFUSED_BUTTONS + OPEN_BUTTONS:
        answer = await press(pub, "Bernd", action)
        assert (REFUSED_FOR_RIGHTS in answer) == (action in REFUSED_BUTTONS), action
        assert protected(pub) == before, action


@pytest.mark.parametrize(
    ("lines", "labels", "kind"),
    [
        (["/storno Tisch 2"], ["Rückgängig"], actions.Restore),
        (["/dazu Kurt für Emil"], ["Rückgängig"], actions.Strike),
        (["/spiel Tisch 2"], ["Dieter", "Kreuz", "mit 2", "Gewonnen"], actions.PressKey),
        (["/ende Turnier"], ["Turnier beenden"], actions.Answer),
        (["/ende Turnier"], ["Abbrechen"], actions.Answer),
    ],
)
async def test_a_member_cannot_use_the_directors_buttons(pub, lines, labels, kind):
    await set_up(pub, "tournament")
    for line in lines:
        await pub.say("Gerd", line)
    before = protected(pub)
    assert type(actions.action_in(pub.button(labels[-1])[1]["callback_data"])) is kind
    assert REFUSED_FOR_RIGHTS in await pub.tap("Bernd", *labels)
    assert protected(pub) == before


async def test_a_member_cannot_keep_a_finished_list_as_played(pub):
    await set_up(pub, "one table")
    before = protected(pub)
    [(revision,)] = rows(pub, f"SELECT revision FROM lists WHERE id = {FINISHED_LIST}")
    answer = await press(pub, "Bernd", actions.KeepAsPlayed(FINISHED_LIST, revision, 3, ((3,), 0, 0, 0)))
    assert REFUSED_FOR_RIGHTS in answer
    assert protected(pub) == before


async def test_a_second_person_of_an_officers_first_name_gets_nothing(pub):
    await set_up(pub, "one table")
    await pub.say("Clara", "/einnahme 5 Spende")
    before = protected(pub)
    namesake = user("Clara") | {"id": 4711}
    for line, expected in (("/ausgabe 5 Bier", "⚠ Die Kasse führt Clara"), ("/ich Clara", "❓")):
        message = pub.telegram.message(pub.chat, namesake, text=line)
        assert (await pub.send(pub.telegram.update(message=message))).startswith(expected)
    assert protected(pub) == before


async def test_a_mention_links_nobody_to_an_officer(pub):
    await set_up(pub, "one table")
    await pub.say("Gerd", "/ende")
    mention = {"type": "text_mention", "offset": 7, "length": 5, "user": user("Wirt")}
    assert "Neue Liste: Clara" in await pub.say("Gerd", "/abend Clara Anna Dieter", entities=[mention])
    assert (await pub.say("Wirt", "/ausgabe 5 Bier")).startswith("⚠ Die Kasse führt Clara")


async def test_a_table_is_kept_in_private_only_by_its_players_or_with_approval(pub):
    await set_up(pub, "tournament")
    for name in ("Bernd", "Emil"):
        await pub.say(name, "/stand")
    group = pub.chat
    link = f"/start tisch{OTHER_TABLE}"
    before = protected(pub)
    pub.chat = user("Bernd")["id"]
    assert "muss der Spielleiter zustimmen" in await pub.say("Bernd", link)
    await pub.say("Bernd", "/korrektur 1 verloren")
    assert protected(pub) == before

    pub.chat = group
    assert REFUSED_FOR_RIGHTS in await pub.tap("Bernd", "Erlauben")
    assert "Gerd lässt Bernd Tisch 2 führen" in await pub.tap("Gerd", "Erlauben")
    assert not buttons_of(pub.messages(BOT)[-1])

    pub.chat = user("Bernd")["id"]
    assert "Du führst Tisch 2" in await pub.say("Bernd", link)
    assert "−46" in await pub.say("Bernd", "/korrektur 1 verloren")
    pub.chat = user("Emil")["id"]
    assert "Du führst Tisch 2" in await pub.say("Emil", link)

    pub.chat = group
    told = [message["text"] for message in pub.messages(BOT)[-2:]]
    assert told == ["Bernd führt Tisch 2 im privaten Chat.", "Emil führt Tisch 2 im privaten Chat."]
    assert "Von Bernd korrigiert: Spiel 1" in await pub.say("Gerd", "/liste Tisch 2")


async def test_only_the_director_closes_and_reopens_a_season(pub):
    await set_up(pub, "one table")
    assert REFUSED_FOR_RIGHTS in await insist(pub, "/saison abschließen 2025")
    assert "Meister" in await pub.say("Gerd", "/saison abschließen 2025")
    assert REFUSED_FOR_RIGHTS in await insist(pub, "/saison öffnen 2025")
    assert rows(pub, "SELECT title FROM closed_seasons") == [("2025",)]


async def test_a_keeper_keeps_his_table_if_telegram_will_not_say_whether_he_has_left(pub):
    async def will_not_say(method, _):
        return {"error_code": 400} if method == "getChatMember" else None

    await set_up(pub, "tournament")
    await pub.say("Emil", "/stand")
    pub.chat = user("Emil")["id"]
    link = f"/start tisch{OTHER_TABLE}"
    await pub.say("Emil", link)
    pub.telegram.faults.append(will_not_say)
    assert "Emil +23" in await pub.say("Emil", "/s Emil Null")
    assert "Telegram sagt mir nicht" in await pub.say("Emil", link)
    pub.telegram.faults.clear()
    assert "Tisch 2" in await pub.say("Emil", "/liste")
