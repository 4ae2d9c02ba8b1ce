"""The worst inputs of matchmaking."""

import random
from collections.abc import Callable


def lobby(accepts: Callable[[random.Random, int], tuple[int, int]]) -> Callable[[int], str]:
    def make(shrink: int) -> str:
        players, rng = 200_000 // shrink, random.Random(1)
        ranges = (sorted(accepts(rng, players)) for _ in range(players))
        return f"{players}\n" + "".join(f"{fewest} {most}\n" for fewest, most in ranges)

    return make


def among_a_crowd(rng: random.Random, players: int) -> tuple[int, int]:
    return (2, 2) if rng.random() < 0.5 else (rng.randint(players // 2, players), players - 1)


WORST = {
    "a pool that stays full": lobby(lambda r, n: (r.randint(n // 2, n), r.randint(n // 2, n))),
    "pairs beside a full pool": lobby(among_a_crowd),
    "one group of everyone": lobby(lambda r, n: (r.randint(2 * n // 3, n), n)),
    "one deep heap": lobby(lambda r, n: (n // 2, r.randint(n // 2, n))),
    "random ranges": lobby(lambda r, n: (r.randint(1, n), r.randint(1, n))),
}
