"""The table costs the same for every player, so only the number of queries varies."""


def every_position(shrink: int) -> str:
    count = 540 // shrink
    queries = "".join(f"{at % 180 + 1} {3 - at // 180}\n" for at in range(count))
    return f"{count}\n23 11 31 7 29 67 13 41 19\n{queries}"


WORST = {"every score and number of darts": every_position}
