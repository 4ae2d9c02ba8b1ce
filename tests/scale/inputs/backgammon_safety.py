"""The longest track, on which every move has to be tried."""


def last_move(shrink: int) -> str:
    last = 1_000_000 // shrink
    return f"{last}\n" + "10 " * last + "1\n1\n"


WORST = {"a million points, only the last move safe": last_move}
