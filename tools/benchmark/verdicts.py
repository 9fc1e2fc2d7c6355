"""Prints each figure beside its limit, and remembers those that miss it."""

missed: list[str] = []


def report(what: str, figures: str, value: float, limit: float, at_least: bool = False) -> None:
    """The limit is an upper one, unless `at_least` is set. `figures` says what the value was worked out from."""
    if at_least:
        sign = "≥"
        is_met = value >= limit
    else:
        sign = "≤"
        is_met = value <= limit
    if not is_met:
        missed.append(what)
    verdict = "ok" if is_met else "MISSED"
    print(f"{what:40} {figures:28} {value:7.2f} {sign} {limit:<5g} {verdict}", flush=True)


def report_ratio(what: str, seconds: float, yardstick: float, limit: float) -> None:
    report(what, f"{seconds * 1000:.0f} ms / {yardstick * 1000:.0f} ms", seconds / yardstick, limit)
