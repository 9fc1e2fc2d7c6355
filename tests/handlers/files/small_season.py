"""Three evenings that are small enough to work out by hand.

          06.03.  13.03.  20.03.   sum   won  lost
Anna        96     -72     -46     -22    2    2
Bernd      -40     142      30     132    3    1
Clara       23       -      84     107    3    0
Dieter       -      18       -      18    1    0
"""

MARCH_6 = 1_772_823_600  # 2026, 20:00
WEEK = 7 * 86_400
FIRST_EVENING = (
    "/abend Anna Bernd Clara",
    "/s Anna Grand mit 2",  # 72
    "/s Bernd Herz mit 1 verloren",  # -40
    "/s Clara Null",  # 23
    "/s Anna Kreuz mit 1",  # 24
)
SECOND_EVENING = (
    "/abend Anna Bernd Dieter",
    "/s Bernd Grand mit 4",  # 120
    "/s Anna Kreuz mit 2 verloren",  # -72
    "/s Dieter Karo mit 1",  # 18
    "/s Bernd Pik mit 1",  # 22
)
THIRD_EVENING = (
    "/abend Anna Bernd Clara",
    "/s Clara Grand mit 1",  # 48
    "/s Anna Null verloren",  # -46
    "/s Bernd Herz mit 2",  # 30
    "/s Clara Kreuz mit 2",  # 36
)


async def play_small_season(pub):
    for week, evening in enumerate([FIRST_EVENING, SECOND_EVENING, THIRD_EVENING]):
        pub.clock = MARCH_6 + week * WEEK
        await pub.play(*evening, "/ende")
