"""The size of a duel is the product of its hit points."""


def full_health(shrink: int) -> str:
    return f"100 2 -2 2\n{100 // shrink} 2 -2 2\n"


WORST = {"100 hit points each": full_health}
