"""`make bench`: the real process beside a bare echo bot, on loopback with 50 ms latency. Linux only.

`python -m tools.benchmark heavy start` runs only the parts named. Each part has a bot and a database of its own.
"""
