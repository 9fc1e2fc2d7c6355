"""A pub round at several tables, where a dialogue cannot go."""

from bot.local_telegram import user


async def test_a_table_of_a_pub_round_is_kept_in_private(pub):
    await pub.say("Emil", "/abend Anna Bernd Clara / Dieter Emil Gerd")
    start = "/start " + pub.button("privat")[1]["url"].partition("start=")[2]
    await pub.say("Anna", "/stand")
    group = pub.chat
    pub.chat = user("Anna")["id"]
    await pub.say("Anna", start)
    assert "Bernd +72" in await pub.say("Anna", "/s Bernd Kreuz mit 2 Kontra")
    assert "Den ganzen Abend beendet ihr in der Gruppe" in await pub.say("Anna", "/ende Abend")
    pub.chat = group
    assert (await pub.totals())["Bernd"] == 72


async def test_a_game_that_waited_for_a_list_goes_to_its_table(pub):
    assert "Wer spielt mit?" in await pub.play("/s Gerd Null")
    assert "Tisch 2: Gerd 23" in await pub.play("/abend Anna Bernd Clara / Dieter Emil Gerd")
