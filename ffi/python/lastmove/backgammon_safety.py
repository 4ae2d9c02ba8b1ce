"""Backgammon: a move after which no point holds exactly one checker."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final, SupportsIndex

from ._c import call, lib
from ._inputs import entries, integer

__all__ = ["MAX_CHECKERS", "MAX_POINT", "Move", "safe_move"]

MAX_POINT: Final[int] = lib.LASTMOVE_BACKGAMMON_SAFETY_MAX_POINT
"""The highest number of a point. The first is 0."""
MAX_CHECKERS: Final[int] = lib.LASTMOVE_BACKGAMMON_SAFETY_MAX_CHECKERS
"""The most checkers on a point before the move."""


@dataclass(frozen=True)
class Move:
    """The move of one checker."""

    from_point: int
    to_point: int


def safe_move(checkers: Iterable[SupportsIndex], die: int) -> Move | None:
    """The safe move forward by `die` points that starts lowest, or None if none is safe.

    Point i holds `checkers[i]`, and the die is from 1 to the number of the last point.
    """
    points = entries("checkers", checkers, 2, MAX_POINT + 1)
    track = bytes(integer(*entry, 0, MAX_CHECKERS) for entry in points)
    die = integer("die", die, 1, len(track) - 1)
    raw, found = call("backgammon_safety_safe_move", checkers=track, die=die)
    return Move(raw.from_point, raw.to_point) if found else None
