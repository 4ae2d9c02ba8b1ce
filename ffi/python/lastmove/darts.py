"""Darts: where to aim to reach exactly 0 in this round, with a last dart in a double."""

from dataclasses import asdict, dataclass
from enum import Enum
from typing import Final

from ._c import call, lib, refusal, workspace
from ._errors import Error
from ._inputs import Input, instance, integer
from ._state import Stateful

__all__ = [
    "BULL",
    "CERTAIN",
    "MAX_DARTS",
    "MAX_SCORE",
    "Aim",
    "Percentages",
    "Ring",
    "Table",
    "Target",
]

MAX_SCORE: Final[int] = lib.LASTMOVE_DARTS_MAX_SCORE
MAX_DARTS: Final[int] = lib.LASTMOVE_DARTS_MAX_DARTS
CERTAIN: Final[int] = lib.LASTMOVE_DARTS_CERTAIN
"""The chance of a sure finish: chances are in millionths."""
BULL: Final[int] = lib.LASTMOVE_DARTS_BULL
"""The number of the bull."""


@dataclass(frozen=True)
class Percentages(Input):
    """Where a player's darts land, in whole percent.

    An `adjacent` figure is that of each of the two neighbouring sectors in the same ring, so it
    counts twice towards the 100 of its throw.
    """

    triple_hit: int
    triple_adjacent: int
    """The rest land in the single of the sector aimed at."""
    double_hit: int
    double_adjacent: int
    double_to_single: int
    """The rest miss the board."""
    single_hit: int
    single_adjacent: int
    """The rest land in the double of the sector aimed at."""
    single_bull_hit: int
    """The rest land in the double bull."""
    double_bull_hit: int
    """The rest land in the single bull."""


class Ring(Enum):
    """Its value is what a target's number is multiplied by."""

    SINGLE = lib.LASTMOVE_DARTS_SINGLE
    DOUBLE = lib.LASTMOVE_DARTS_DOUBLE
    TRIPLE = lib.LASTMOVE_DARTS_TRIPLE


@dataclass(frozen=True)
class Target:
    """A place on the board."""

    ring: Ring
    number: int
    """A sector from 1 to 20, or BULL."""


@dataclass(frozen=True)
class Aim:
    """The best throw of a position that can be finished."""

    target: Target
    chance: int
    """The exact chance of finishing in this round, from 1 to CERTAIN."""


def _fullest_throw(figures: dict[str, int]) -> str:
    """Names the throw whose chances add up highest, since C does not say which it refused."""
    throws = [
        [
            (name, 2 if name.endswith("adjacent") else 1)
            for name in figures
            if name.startswith(ring) and "bull" not in name
        ]
        for ring in ("triple", "double", "single")
    ]
    fullest = max(throws, key=lambda throw: sum(figures[name] * times for name, times in throw))
    return " + ".join(
        f"{name}={figures[name]}{' twice' if times == 2 else ''}" for name, times in fullest
    )


class Table(Stateful):
    """The best aim of one player in every position, solved once."""

    def __init__(self, percentages: Percentages) -> None:
        instance("percentages", percentages, Percentages)
        figures = {name: integer(name, n, 0, 100) for name, n in asdict(percentages).items()}
        self._cells = workspace("darts_workspace_len", "uint32_t")
        try:
            call("darts_solve", accuracy=figures, workspace=self._cells)
        except Error as error:
            raise refusal(error.status, _fullest_throw(figures)) from None

    def aim(self, score: int, darts: int) -> Aim | None:
        """Where to aim with `score` points and `darts` darts left, or None if no aim can finish."""
        score, darts = integer("score", score, 1, MAX_SCORE), integer("darts", darts, 1, MAX_DARTS)
        raw = call("darts_aim", workspace=self._cells, score=score, darts=darts)
        return Aim(Target(Ring(raw.ring), raw.number), raw.chance) if raw.chance else None
