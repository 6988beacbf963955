"""Sunrise and sunset on the game clock, which the rules leave open: at six and eighteen o'clock."""

DAY = 86_400
SUNRISE = 6 * 3600


def next_sunrise(clock: int) -> int:
    return clock + DAY - (clock - SUNRISE) % DAY


def next_sunrise_or_sunset(clock: int) -> int:
    return clock + DAY // 2 - (clock - SUNRISE) % (DAY // 2)
