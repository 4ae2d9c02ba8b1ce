"""The players with the most multiples to visit."""


def smallest(shrink: int) -> str:
    count = 100_000 // shrink
    numbers = [*range(1, count), 1_000_000 // shrink]
    return f"{count}\n" + " ".join(map(str, numbers)) + "\n"


WORST = {"1 to 99,999 and a million": smallest}
