"""The work grows with the number of upgrades that are tried."""


def dear_upgrades(shrink: int) -> str:
    most = 100_000 // shrink
    return f"1 1 {most} {most} {most}\n"


def cheap_upgrades(shrink: int) -> str:
    most = 100_000 // shrink
    return f"1 1 1 {most} {most}\n"


WORST = {"the highest prices and rating": dear_upgrades, "an upgrade every turn": cheap_upgrades}
