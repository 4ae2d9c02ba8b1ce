"""Every card of the deck is sorted, and every card of the shop searches the boosters."""

import random


def shuffled(shrink: int) -> str:
    rng = random.Random(1)
    count = 200_000 // shrink

    def card() -> str:
        booster, drawer = f"Act {rng.randint(2, 3)} 0", f"Act 0 {rng.randint(2, 10**6)}"
        return rng.choice([booster, drawer, f"Point {rng.randint(0, 10_000)}"])

    deck = ["Act 1 2", *(card() for _ in range(count - 1))]
    shop = [f"Act {rng.randint(1, count // 3)} {rng.randint(0, 10**6)}" for _ in range(count)]
    return "\n".join([f"{count} {count}", *deck, *shop, ""])


WORST = {"200,000 shuffled cards and as many to buy": shuffled}
