"""The longest input of Halli Galli."""


def strawberries(shrink: int) -> str:
    count = 100_000 // shrink
    return f"{count}\n" + "STRAWBERRY 5\n" * count


WORST = {"100,000 cards": strawberries}
