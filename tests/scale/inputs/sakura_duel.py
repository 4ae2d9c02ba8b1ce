"""The size of a duel is its attacks times its life, so only the attacks shrink."""

import random


def two_sided(shrink: int) -> str:
    rng = random.Random(1)
    count = 5000 // shrink
    attacks = (f"{rng.randrange(600_000)} {rng.randint(1, 4)}\n" for _ in range(count))
    return f"{count} {10**9 // shrink} 5000\n" + "".join(attacks)


WORST = {"5,000 two-sided attacks on 5,000 life": two_sided}
