"""The worst inputs of brue-marble."""

import random

TURNS = 10**9


def game(board: list[str], latest: int) -> str:
    """As many operations as cells, half of them events up to the turn `latest`."""
    rows, columns, rng = len(board), len(board[0]), random.Random(1)
    lines = [f"{rows} {columns} {TURNS} {rows * columns}", *board]
    for _ in range(rows * columns):
        cell = f"{rng.randint(1, rows)} {rng.randint(1, columns)}"
        event = f"1 {rng.randint(1, latest)} {cell} {rng.randint(0, 10**9)}"
        lines.append(event if rng.random() < 0.5 else f"2 {cell}")
    return "\n".join(lines) + "\n"


def path(shrink: int) -> str:
    cells = 10**6 // shrink
    return game(["D" * (cells - 1) + "A"], cells // 2)


def cycle(shrink: int) -> str:
    half = 10**6 // shrink // 2
    return game(["D" * (half - 1) + "X", "W" + "A" * (half - 1)], TURNS)


def scattered(shrink: int) -> str:
    rows, columns, rng = 1000 // shrink, 1000, random.Random(2)

    def arrow(row: int, column: int) -> str:
        banned = "QWE" * (row == 0) + "ZXC" * (row == rows - 1)
        banned += "QAZ" * (column == 0) + "EDC" * (column == columns - 1)
        return rng.choice([key for key in "QWEADZXC" if key not in banned])

    return game(["".join(arrow(r, c) for c in range(columns)) for r in range(rows)], 4)


WORST = {
    "a path a million cells long": path,
    "a cycle a million cells long": cycle,
    "a random grid": scattered,
}
