"""Where the real Telegram is less friendly than a stand-in: its limits, its rights and its odd updates."""

import asyncio
import time

import pytest

from bot.delivery.pace import TELEGRAM_PACE, Pace
from bot.local_telegram import BOT, buttons_of, user
from tests.bot.delivery.faults import fail_once, hold_up
from tests.harness import Pub, until

OPEN = "/abend Anna Bernd Clara"
ONE_NULL = {"Anna": 23, "Bernd": 0, "Clara": 0}

SUPERGROUP = -(10**12) - 5
# Ticks never come due, as when somebody taps quickly.
QUICK_FINGERS = TELEGRAM_PACE._replace(tick_delay=3600)


def calls(pub, method):
    return [parameters for name, parameters in pub.telegram.calls if name == method]


def joined(pub, chat):
    out, within = ({"user": BOT, "status": status} for status in ("left", "member"))
    change = {"chat": {"id": chat, "type": "supergroup"}, "from": user("Anna"), "date": 1}
    return pub.telegram.update(my_chat_member=change | {"old_chat_member": out, "new_chat_member": within})


def reject(pub, *methods):
    async def fault(name, _):
        return {"error_code": 400, "description": "Bad Request: TOPIC_CLOSED"} if name in methods else None

    pub.telegram.faults.append(fault)


async def test_a_tapped_game_costs_two_calls_and_its_keys_never_move(tmp_path):
    async with Pub(tmp_path / "db", pace=QUICK_FINGERS) as pub:
        await pub.play("/abend Anna Bernd Clara Dieter")
        keys = pub.labels
        for name in ("Bernd", "Clara", "Dieter"):
            assert f"{name} +30" in await pub.tap("Anna", name, "Herz", "mit 2", "Gewonnen")
            assert pub.labels == keys
        assert len(pub.telegram.counted[-100]) == 1 + 3 * 2


async def test_cosmetics_leave_half_of_the_groups_calls_to_answers(tmp_path):
    async with Pub(tmp_path / "db", pace=TELEGRAM_PACE._replace(tick_delay=0)) as pub:
        await pub.play(OPEN)
        for number in range(1, 13):
            assert f"{number} · Bernd +30" in await pub.tap("Anna", "Bernd", "Herz", "mit 2", "Gewonnen")
        assert len(pub.telegram.counted[-100]) <= 20
        assert len(calls(pub, "sendMessage")) == 13  # none had to be tried again


async def test_buttons_that_had_to_wait_go_behind_the_next_answers(tmp_path):
    async with Pub(tmp_path / "db", pace=Pace(8, 0.5, 0)) as pub:
        await pub.play(OPEN, "/s Null", "/storno", "/hausregeln", "/s Null", "/s Null", "/s Null")
        keypad = pub.messages(BOT)[-1]["message_id"]
        for _ in range(2):
            await asyncio.sleep(0.5)  # until the group has calls to spare again
            await pub.play("/geber wer")
        assert [message["message_id"] for message in pub.messages(BOT) if buttons_of(message)] == [keypad]


async def test_sign_ups_are_answered_at_once_and_shown_in_one_edit(tmp_path):
    async with Pub(tmp_path / "db", pace=QUICK_FINGERS) as pub:
        await pub.play("/turnier")
        for number in range(1, 29):
            assert await pub.tap(f"Gast{number}", "dabei") == f"Du bist dabei, als Nummer {number}."
        assert "Tisch 7" in await pub.tap("Anna", "Auslosen")
        assert len(pub.telegram.counted[-100]) == 2


async def test_taps_are_answered_while_the_chat_is_held_up_and_waiting_edits_merge(pub):
    await pub.play(OPEN, "/regeln")
    taps = [pub.tapped("Anna", label) for label in ("Herz", "Spitzen", "Stufen", "Bierlachs")]
    released = hold_up(pub, -100)
    await pub.dispatcher.receive([pub.typed("Anna", "/stand"), *taps])
    await until(lambda: len(calls(pub, "answerCallbackQuery")) == 4)
    released.set()
    await pub.dispatcher.idle()
    assert calls(pub, "answerCallbackQuery")[0]["text"] == "Anna: Herz"
    assert [edit["text"].split()[0] for edit in calls(pub, "editMessageText")] == ["<b>Bierlachs</b>"]


async def test_a_game_retyped_while_its_answer_is_held_back_gets_a_question(pub):
    await pub.play(OPEN)
    fail_once(pub, {"error_code": 429, "parameters": {"retry_after": 1}})
    await pub.dispatcher.receive([pub.typed("Anna", "/s Null")])
    await until(lambda: not pub.telegram.faults)
    assert "❓ Meine Antwort kam spät" in await pub.play("/s null")
    assert await pub.totals() == ONE_NULL


async def test_so_does_one_retyped_while_the_bot_was_down_but_not_a_quick_second_game(pub):
    await pub.play(OPEN)
    first = int(time.time()) - 600
    answers = await pub.send(*(pub.typed("Anna", "/s Null", date=first + later) for later in (0, 2, 200)))
    assert (answers.count("Anna +23\n"), answers.count("❓")) == (2, 1)


async def test_a_name_that_looks_like_a_command_is_no_link(pub):
    await pub.play("/abend /ende, /storno zurück, Clara")
    assert "<code>/ende</code>" in calls(pub, "sendMessage")[-1]["text"]


async def test_a_group_that_forbids_files_hears_why(pub, caplog):
    await pub.play(OPEN, "/s Null")
    pub.telegram.no_media.add(-100)
    assert (await pub.play("/export")).startswith("⚠ Ich darf hier keine Dateien senden")
    assert (await pub.play("/verlauf")).startswith("⚠ Ich darf hier keine Bilder senden")
    assert "100 % gewonnen" in await pub.play("/statistik Anna")
    assert "not enough rights" in caplog.text.lower()


async def test_a_rejected_call_is_logged_with_its_reason(pub, caplog):
    reject(pub, "sendMessage")
    await pub.play(OPEN)
    assert "a message in chat -100: Topic_closed" in caplog.text


async def test_an_unreadable_update_costs_no_other_of_its_batch(pub, caplog):
    odd = pub.typed("Anna", None, sticker={"file_id": "of a new kind"})
    assert "1 · Anna +23" in await pub.send(pub.typed("Anna", OPEN), odd, [], pub.typed("Anna", "/s Null"))
    assert caplog.text.count("Skipping an update") == 2


async def test_a_new_supergroup_is_greeted_and_an_upgraded_one_is_not(pub):
    await pub.play(OPEN)
    await pub.dispatcher.receive([joined(pub, SUPERGROUP), joined(pub, SUPERGROUP - 1)])
    await pub.send(pub.typed("Anna", None, migrate_to_chat_id=SUPERGROUP))
    assert [message["chat_id"] for message in calls(pub, "sendMessage")] == [-100, SUPERGROUP - 1]


async def test_the_group_hears_of_privacy_mode(tmp_path, monkeypatch):
    monkeypatch.setitem(BOT, "can_read_all_group_messages", False)
    async with Pub(tmp_path / "db") as pub:
        assert "macht mich zum Admin" in await pub.send(joined(pub, -100))
        assert "macht mich zum Admin" in await pub.play("/hilfe")
        assert "mit einer Antwort" in await pub.play("/hilfe")


async def test_a_reply_from_another_topic_never_strikes_the_last_game_unasked(pub):
    await pub.play(OPEN, "/s Herz mit 1", "/s Null")
    booking = pub.messages(BOT)[1]
    elsewhere = {"origin": {"type": "user", "date": 1, "sender_user": BOT}}
    assert "❓" in await pub.say("Anna", "/storno", external_reply=elsewhere)
    await pub.say("Anna", "/storno", external_reply=elsewhere | {key: booking[key] for key in ("chat", "message_id")})
    assert await pub.totals() == ONE_NULL


@pytest.mark.parametrize("edited", [{}, {"edit_date": int(time.time())}])
async def test_a_reaction_to_an_old_command_is_no_edit(pub, edited):
    await pub.play(OPEN, "/s Null")
    old = pub.telegram.message(-100, user("Anna"), text="/storno", date=int(time.time()) - 30 * 86400, **edited)
    assert await pub.send(pub.telegram.update(edited_message=old)) == ""


async def test_an_admin_whom_telegram_does_not_name_confirms_anonymously(pub):
    await pub.play(OPEN, "/s Null")
    anonymous = {"sender_chat": {"id": -100, "type": "group"}}
    reject(pub, "getChatAdministrators", "getChatMember")
    assert "Mach mich zum Admin, oder schreib anonym" in await pub.play("/loeschen")
    assert "Anonym bestätigst du" in await pub.say("Group", "/loeschen", **anonymous)
    question = pub.messages(BOT)[-1]
    assert "ob du Admin bist" in await pub.say("Bernd", "Endgültig löschen", reply_to_message=question)
    assert "Alles gelöscht" in await pub.say("Group", "endgültig löschen", reply_to_message=question, **anonymous)


async def test_news_from_a_private_table_reach_the_tournaments_topic(pub):
    await pub.say("Anna", "/turnier Anna Bernd Clara / Dieter Emil Gerd", message_thread_id=7, is_topic_message=True)
    start = "/start " + pub.button("privat")[1]["url"].partition("start=")[2]
    pub.chat = user("Anna")["id"]
    await pub.play(start, "Bernd Null", "/ende")
    assert [each["message_thread_id"] for each in calls(pub, "sendMessage") if each["chat_id"] == -100] == [7, 7]


async def test_a_self_hosted_server_hands_over_files_on_its_disk(pub, tmp_path, caplog):
    (file := tmp_path / "file_0.csv").write_text("Spieler;Punkte\nLena;48\n")
    pub.telegram.admins.add("Anna")
    document = {"file_id": str(file), "file_unique_id": "a"}
    assert "Lena" in await pub.say("Anna", None, caption="/import", document=document)
    file.unlink()
    fail_once(pub, {"error_code": 404}, method=file.name)
    assert "⚠ Ich komme nicht an die Datei" in await pub.say("Anna", None, caption="/import", document=document)
    assert "--local" in caplog.text
