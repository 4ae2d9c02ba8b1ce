"""Inputs for `judge kpk`."""

import random
from collections.abc import Iterator
from itertools import product

MOST = 331_352


def legal(black_squares: range) -> Iterator[str]:
    for pawn, white, black, side in product(range(8, 56), range(64), black_squares, "WB"):
        touch = abs(white % 8 - black % 8) <= 1 and abs(white // 8 - black // 8) <= 1
        check = black // 8 == pawn // 8 + 1 and abs(black % 8 - pawn % 8) == 1
        if pawn in (white, black) or touch or (check and side == "W"):
            continue
        cells = ["."] * 64
        cells[pawn], cells[white], cells[black] = "PKk"
        rows = ["".join(cells[start : start + 8]) for start in range(56, -1, -8)]
        yield "\n".join([*rows, side])


def text(positions: list[str]) -> str:
    return "\n".join([str(len(positions)), *positions, ""])


def every_position(divisor: int) -> str:
    return text(random.Random(1).sample(list(legal(range(64))), MOST // divisor))


def last_rank(divisor: int) -> str:
    """The black king's square decides how much of a block is decoded."""
    return text(random.Random(1).choices(list(legal(range(56, 64))), k=MOST // divisor))


WORST = {
    "all 331,352 positions, shuffled": every_position,
    "331,352 with the black king on rank 8": last_rank,
}
