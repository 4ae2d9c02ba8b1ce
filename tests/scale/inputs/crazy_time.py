"""The longest game of Crazy Time."""


def hourglasses(shrink: int) -> str:
    count = 1000 // shrink
    return f"{count}\n" + "".join(f"HOURGLASS {i % 12 + 1}\n" for i in range(count))


WORST = {"1,000 hourglasses": hourglasses}
